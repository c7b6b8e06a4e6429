//! The question that a sweep answers, and its answer.

use glam::{DMat3, DVec3, DVec4};

use super::Collider;
use crate::math::check;
use crate::{Error, ErrorKind, Result, Vector};

/// How a body is turned about its position. It stays so throughout a sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation(pub(crate) [f64; 4]);

impl Rotation {
    /// No rotation.
    pub const IDENTITY: Self = Self([0.0, 0.0, 0.0, 1.0]);

    /// A rotation in the plane, from +x toward +y.
    pub fn angle(radians: f64) -> Self {
        Self([0.0, 0.0, libm::sin(radians / 2.0), libm::cos(radians / 2.0)])
    }

    /// The quaternion `[x, y, z, w]`, of any length but 0.
    pub const fn quaternion(xyzw: [f64; 4]) -> Self {
        Self(xyzw)
    }

    /// An angle that gives this very rotation, if there is one.
    pub(crate) fn exact_angle(&self) -> Option<f64> {
        let angle = 2.0 * libm::atan2(self.0[2], self.0[3]);
        [angle, angle.next_up(), angle.next_down()].into_iter().find(|angle| Self::angle(*angle) == *self)
    }

    pub(super) fn is_planar(&self) -> bool {
        self.0[0] == 0.0 && self.0[1] == 0.0
    }

    pub(super) fn is_identity(&self) -> bool {
        self.is_planar() && self.0[2] == 0.0
    }

    /// Dividing by the squared length, with no root, keeps quarter turns such as `[0, 0, 1, 1]` exact.
    pub(super) fn matrix(&self) -> DMat3 {
        let q = DVec4::from_array(self.0);
        let q = q / q.abs().max_element();
        let [x, y, z, w] = q.to_array();
        let s = 2.0 / q.length_squared();
        DMat3::from_cols(
            DVec3::new(1.0 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)),
            DVec3::new(s * (x * y - z * w), 1.0 - s * (x * x + z * z), s * (y * z + x * w)),
            DVec3::new(s * (x * z + y * w), s * (y * z - x * w), 1.0 - s * (x * x + y * y)),
        )
    }
}

impl Default for Rotation {
    fn default() -> Self {
        Self::IDENTITY
    }
}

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
}

impl<'a> Body<'a> {
    /// A body that stands still, unturned.
    pub fn new(collider: &'a Collider, position: impl Into<Vector>) -> Self {
        Self { collider, position: position.into(), velocity: Vector::ZERO, rotation: Rotation::IDENTITY }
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

    /// One sum that passes nearly all good input, and no bad input.
    #[inline]
    fn is_plainly_valid(&self) -> bool {
        let turn = DVec4::from_array(self.rotation.0).abs().element_sum();
        let motion = (self.position.xyz().abs() + self.velocity.xyz().abs()).element_sum();
        turn > 0.0 && turn + motion <= check::LARGEST
    }

    #[cold]
    fn check(&self) -> Result<()> {
        check::vector("position", self.position)?;
        check::vector("velocity", self.velocity)?;
        for component in self.rotation.0 {
            check::finite("rotation", component)?;
        }
        if self.rotation.0 == [0.0; 4] {
            return Err(Error::of(ErrorKind::OutOfRange, "rotation", "must not be the zero quaternion"));
        }
        Ok(())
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
    /// Skips each pair of parts that starts in contact and does not move deeper. The default is false.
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

    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        for (name, body) in [("a", &self.a), ("b", &self.b)] {
            if !body.is_plainly_valid() {
                body.check().map_err(|error| error.within(name))?;
            }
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
    /// For two spheres, when they would part again, even after the horizon. `None` if they never do.
    pub exit_time: Option<f64>,
}
