//! The limits of a gun's aim, and its two axes.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DVec2, DVec3};

use super::answer::direction;
use crate::math::{Limit, angle, check};
use crate::{Error, ErrorKind, Result, Vector};

/// An aim that is outside a limit by less than this, in radians, is only rounded.
const ANGLE_SLACK: f64 = 1e-12;

/// Limits on the aim. Angles are in radians.
///
/// ```
/// use leadshot::{MissReason, Mount, Path, Query, Shooter, Shot, aim};
///
/// let casemate = Shooter::at([0.0, 0.0]).with_mount(Mount::new([1.0, 0.0]).with_traverse([-0.5, 0.5]));
/// let behind = Path::linear([-90.0, 0.0], [0.0, 0.0])?;
/// assert_eq!(aim(&Query::new(casemate, &behind, Shot::new(50.0)))?.reason, Some(MissReason::Mount));
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mount {
    /// Where the traverse is 0.
    pub forward: Vector,
    /// The axis of the traverse. The default is +z.
    pub up: Vector,
    /// The least and the most angle from `forward`, right-handed about `up`, within ±π. A turret never
    /// passes outside them. Without them it can go round for ever.
    pub traverse: Option<[f64; 2]>,
    /// The least and the most angle above the plane normal to `up`, within ±π/2.
    pub elevation: Option<[f64; 2]>,
}

impl Mount {
    pub(crate) const UP: Vector = Vector::new(0.0, 0.0, 1.0);

    /// A mount with no limits yet.
    pub fn new(forward: impl Into<Vector>) -> Self {
        Self { forward: forward.into(), up: Self::UP, traverse: None, elevation: None }
    }

    /// Sets the axis of the traverse.
    #[must_use]
    pub fn with_up(self, up: impl Into<Vector>) -> Self {
        Self { up: up.into(), ..self }
    }

    /// Limits the traverse.
    #[must_use]
    pub fn with_traverse(self, traverse: [f64; 2]) -> Self {
        Self { traverse: Some(traverse), ..self }
    }

    /// Limits the elevation.
    #[must_use]
    pub fn with_elevation(self, elevation: [f64; 2]) -> Self {
        Self { elevation: Some(elevation), ..self }
    }

    pub(super) fn check(&self) -> Result<()> {
        let [forward, up] = [("shooter.mount.forward", self.forward), ("shooter.mount.up", self.up)]
            .map(|(field, vector)| check_direction(field, vector));
        if forward?.cross(up?).length() < 1e-9 {
            return Err(Error::of(ErrorKind::OutOfRange, "shooter.mount.forward", "must not lie along up"));
        }
        // π as an `f32` is a little more than π.
        check_limits("shooter.mount.traverse", self.traverse, [-PI - 1e-6, PI + 1e-6], "−π to π")?;
        let quarter = FRAC_PI_2 + 1e-6;
        check_limits("shooter.mount.elevation", self.elevation, [-quarter, quarter], "−π/2 to π/2")
    }
}

/// Gives the unit vector.
pub(crate) fn check_direction(field: &str, vector: Vector) -> Result<DVec3> {
    match check::vector(field, vector)? {
        DVec3::ZERO => Err(Error::of(ErrorKind::OutOfRange, field, "must not be the zero vector")),
        vector => Ok(direction(vector).xyz()),
    }
}

pub(crate) fn check_limits(
    field: &str,
    limits: Option<[f64; 2]>,
    domain: [f64; 2],
    words: &str,
) -> Result<()> {
    let Some([least, most]) = limits else { return Ok(()) };
    if domain[0] <= least && least <= most && most <= domain[1] {
        return Ok(());
    }
    let [least, most] = [least, most].map(check::quote);
    let cause = format!("must be [least, most], each from {words}, got [{least}, {most}]");
    Err(Error::of(ErrorKind::OutOfRange, field, cause))
}

/// The least and the most traverse, and then the same for elevation.
pub(super) type Patch = [[f64; 2]; 2];

/// A mount, ready to measure with.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    forward: DVec3,
    left: DVec3,
    pub up: DVec3,
    pub limits: Patch,
}

impl Axes {
    /// A traverse without limits is counted from −π to π about `facing`.
    pub fn new(mount: &Mount, facing: Vector) -> Self {
        let up = direction(mount.up.xyz()).xyz();
        let left = direction(up.cross(direction(mount.forward.xyz()).xyz())).xyz();
        let (forward, facing) = (left.cross(up), facing.xyz());
        let traverse = mount.traverse.unwrap_or_else(|| {
            let middle = libm::atan2(facing.dot(left), facing.dot(forward));
            [middle - PI, middle + PI]
        });
        let limits = [traverse, mount.elevation.unwrap_or([-FRAC_PI_2, FRAC_PI_2])];
        Self { forward, left, up, limits }
    }

    /// Traverse and elevation. The traverse is within π of the middle of its limits.
    pub fn angles(&self, aim: DVec3) -> [f64; 2] {
        let (ahead, aside, above) = (aim.dot(self.forward), aim.dot(self.left), aim.dot(self.up));
        let middle = self.limits[0][0].midpoint(self.limits[0][1]);
        let level = (ahead * ahead + aside * aside).sqrt();
        [middle + angle::wrap(libm::atan2(aside, ahead) - middle), libm::atan2(above, level)]
    }

    /// The traverse and the elevation in `patch` that are nearest to `aim`, or `None` if that is in it.
    pub fn nearest(&self, aim: DVec3, [[right, left], [low, high]]: Patch) -> Option<[f64; 2]> {
        let [traverse, elevation] = self.angles(aim);
        let holds =
            |angle: f64, least: f64, most: f64| least - ANGLE_SLACK <= angle && angle <= most + ANGLE_SLACK;
        if holds(traverse, right, left) {
            return (!holds(elevation, low, high)).then(|| [traverse, elevation.limit(low, high)]);
        }
        let is_right = angle::wrap(traverse - right).abs() < angle::wrap(traverse - left).abs();
        let side = if is_right { right } else { left };
        if low == high {
            return Some([side, low]);
        }
        // Along that edge, the nearest point is the foot of the perpendicular, or an end.
        let foot = libm::atan2(aim.dot(self.up), aim.dot(self.aim([side, 0.0])));
        let nearer_end =
            if angle::wrap(foot - low).abs() < angle::wrap(foot - high).abs() { low } else { high };
        Some([side, if holds(foot, low, high) { foot } else { nearer_end }])
    }

    pub fn aim(&self, [traverse, elevation]: [f64; 2]) -> DVec3 {
        let [round, raised] = [traverse, elevation].map(angle::unit);
        (self.forward * round.x + self.left * round.y) * raised.x + self.up * raised.y
    }
}

/// A mount's limits alone. It decides most level aims without trigonometry.
pub(super) struct Fence {
    axes: Axes,
    /// The middle of the traverse, and a quarter turn on from it.
    middle: DVec3,
    across: DVec3,
    /// The cosine and the sine of half the traverse.
    half: DVec2,
}

impl Fence {
    pub fn new(mount: &Mount) -> Self {
        let axes = Axes::new(mount, mount.forward);
        let [right, left] = axes.limits[0];
        let middle = axes.aim([right.midpoint(left), 0.0]);
        Self {
            axes,
            middle,
            across: axes.up.cross(middle),
            half: angle::unit((0.5 * (left - right)).min(PI)),
        }
    }

    /// The allowed unit vector that is nearest to the unit vector `aim`, or `None` if that is allowed.
    pub fn confine(&self, aim: DVec3) -> Option<DVec3> {
        let (aside, [low, high]) = (aim.dot(self.across), self.axes.limits[1]);
        // The sine of the angle by which the aim is past the nearer stop.
        let past = aside.abs() * self.half.x - aim.dot(self.middle) * self.half.y;
        // A question in the plane gets an answer in the plane.
        let is_level = aim.dot(self.axes.up) == 0.0 && low <= 0.0 && 0.0 <= high;
        if is_level && past.abs() > 1e-9 {
            return (past > 0.0)
                .then(|| self.middle * self.half.x + self.across * self.half.y.copysign(aside));
        }
        let patch = [self.axes.limits[0], if is_level { [0.0; 2] } else { [low, high] }];
        self.axes.nearest(aim, patch).map(|angles| self.axes.aim(angles))
    }
}
