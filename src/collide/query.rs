//! The question that a sweep answers, and its answer.

use glam::DVec2;

use super::{Collider, Rotation};
use crate::math::check;
use crate::{Path, Result, Vector};

/// A collider, placed and moving.
///
/// ```
/// use leadshot::{Body, Collider, Part, Rotation};
///
/// let hull = Collider::new([Part::sphere([2.0, 0.0], 1.0)])?;
/// let body = Body::new(&hull, [5.0, 0.0]).with_velocity([0.0, 3.0]).with_rotation(Rotation::angle(0.5));
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Body<'a> {
    /// Its shape.
    pub collider: &'a Collider,
    /// Where it is at time 0.
    pub position: Vector,
    /// Its constant velocity. The default is 0.
    pub velocity: Vector,
    /// How it is turned. The default is not at all.
    pub rotation: Rotation,
    /// How it spins about its position, in radians a second about the world's axes. The default is 0.
    pub angular_velocity: Vector,
    /// What its position follows, in place of `position` and `velocity`.
    pub path: Option<&'a Path>,
}

impl<'a> Body<'a> {
    /// A body that stands still, unturned.
    pub fn new(collider: &'a Collider, position: impl Into<Vector>) -> Self {
        let (position, velocity, angular_velocity) = (position.into(), Vector::ZERO, Vector::ZERO);
        Self { collider, position, velocity, rotation: Rotation::IDENTITY, angular_velocity, path: None }
    }

    /// A body whose position follows a path, from the path's time 0.
    pub fn along(collider: &'a Collider, path: &'a Path) -> Self {
        Self { path: Some(path), ..Self::new(collider, Vector::ZERO) }
    }

    /// Sets [`angular_velocity`](Self::angular_velocity).
    #[must_use]
    pub fn with_angular_velocity(self, angular_velocity: impl Into<Vector>) -> Self {
        Self { angular_velocity: angular_velocity.into(), ..self }
    }

    /// Sets it for a spin in the plane, from +x toward +y.
    #[must_use]
    pub fn with_spin(self, radians_a_second: f64) -> Self {
        self.with_angular_velocity([0.0, 0.0, radians_a_second])
    }

    /// Sets [`velocity`](Self::velocity).
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<Vector>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// Sets [`rotation`](Self::rotation).
    #[must_use]
    pub fn with_rotation(self, rotation: Rotation) -> Self {
        Self { rotation, ..self }
    }

    #[cold]
    fn check(&self) -> Result<()> {
        check::vector("position", self.position)?;
        check::vector("velocity", self.velocity)?;
        check::vector("angularVelocity", self.angular_velocity)?;
        self.rotation.check()
    }
}

/// The input of [`sweep`](crate::sweep).
///
/// ```
/// use leadshot::{Body, Collider, Part, Sweep, sweep};
///
/// let ball = Collider::new([Part::sphere([0.0, 0.0], 1.0)])?;
/// let leaving = Body::new(&ball, [2.0, 0.0]).with_velocity([1.0, 0.0]);
/// let query = Sweep::new(Body::new(&ball, [0.0, 0.0]), leaving, 1.0);
/// assert!(sweep(&query)?.is_some() && sweep(&query.with_ignore_separating(true))?.is_none());
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sweep<'a> {
    /// The body that normals point away from.
    pub a: Body<'a>,
    /// The body that normals point toward.
    pub b: Body<'a>,
    /// The latest time of a contact, at least 0.
    pub horizon: f64,
    /// Skips each pair of parts that starts in contact and does not move deeper, and the seams of the surface that
    /// they slide on. The default is false.
    pub ignore_separating: bool,
}

impl<'a> Sweep<'a> {
    /// Asks for the first contact from time 0 to `horizon`.
    pub fn new(a: Body<'a>, b: Body<'a>, horizon: f64) -> Self {
        Self { a, b, horizon, ignore_separating: false }
    }

    /// Sets [`ignore_separating`](Self::ignore_separating).
    #[must_use]
    pub fn with_ignore_separating(self, ignore_separating: bool) -> Self {
        Self { ignore_separating, ..self }
    }

    /// Whether it has neither spin nor path, and would pass `check`. It may say no to good input that is huge or tiny.
    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        // For speed, the squares are summed two numbers at a time, and spins are told from ±0 by their bits.
        let sums = |Body { position: p, velocity: v, angular_velocity: w, rotation, .. }: &Body| {
            let square = |x, y| DVec2::new(x, y) * DVec2::new(x, y);
            let [x, y, z, s] = rotation.0;
            let turn = square(x, y) + square(z, s);
            let size = square(p.x, p.y) + square(p.z, v.x) + (square(v.y, v.z) + turn);
            (size, turn.element_sum(), w.x.to_bits() | w.y.to_bits() | w.z.to_bits())
        };
        let ((size_a, turn_a, spin_a), (size_b, turn_b, spin_b)) = (sums(&self.a), sums(&self.b));
        (size_a + size_b).element_sum() + self.horizon <= check::LARGEST
            && turn_a * turn_b > 0.0
            && self.horizon >= 0.0
            && (spin_a | spin_b) << 1 == 0
            && self.a.path.is_none() & self.b.path.is_none()
    }

    #[inline(never)]
    pub(super) fn check(&self) -> Result<()> {
        if self.is_plain() {
            return Ok(());
        }
        for (name, body) in [("a", &self.a), ("b", &self.b)] {
            body.check().map_err(|error| error.within(name))?;
        }
        check::non_negative("horizon", self.horizon).map(drop)
    }
}

/// Where and when two bodies first touch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The first time at which they share a point.
    pub time: f64,
    /// Such a point, in world coordinates.
    pub point: Vector,
    /// A unit vector from `a` toward `b`. For an overlap, the shortest way to move `b`'s part clear.
    pub normal: Vector,
    /// The index of the part of `a` that touches.
    pub part_a: usize,
    /// The index of the part of `b` that touches.
    pub part_b: usize,
    /// If `a`'s part is a mesh, the index of its triangle.
    pub triangle_a: Option<usize>,
    /// If `b`'s part is a mesh, the index of its triangle.
    pub triangle_b: Option<usize>,
    /// Whether they touch or overlap at time 0.
    pub starts_in_contact: bool,
    /// How far `b` must move along the normal for the two parts to be clear. It is 0 unless they overlap at time 0.
    pub depth: f64,
    /// For two spheres, when they would part again, even after the horizon. `None` if they never do.
    pub exit_time: Option<f64>,
}
