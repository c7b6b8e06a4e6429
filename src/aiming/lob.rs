//! Throws whose speed is free: the time of flight t fixes the velocity, (P(t) − S)/t − G·t/2.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use super::answer::direction;
use super::mount::check_direction;
use super::probe::Probe;
use super::query::DEFAULT_HORIZON;
use crate::math::{angle, check, roots};
use crate::{Error, ErrorKind, Path, Query, Result, Shooter, Shot, Vector};

/// Samples are at least this share of the time apart, so a briefer graze may be passed over.
const LEAST_STEP: f64 = 1.0 / 512.0;
/// The shortest flight that is tried, in seconds.
const BRIEFEST: f64 = 1e-9;

/// What is fixed about a lob. Up is against gravity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LobShape {
    /// The greatest height above the shooter. The hit comes after it.
    Apex(f64),
    /// The elevation of the barrel, in radians between ±π/2.
    Angle(f64),
    /// The time of flight.
    Time(f64),
}

/// The input of [`lob()`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LobQuery<'a> {
    /// Who throws. It may move, and has no turret or mount.
    pub shooter: Shooter,
    /// How the target moves.
    pub target: &'a Path,
    /// A steady acceleration.
    pub gravity: Vector,
    /// What is fixed.
    pub shape: LobShape,
    /// How far along its path the target is now. The default is 0.
    pub path_time: f64,
    /// How many seconds of its path the target covers in one. The default is 1.
    pub path_rate: f64,
    /// The latest time of a hit. The default is 30.
    pub horizon: f64,
}

impl<'a> LobQuery<'a> {
    /// A query with the default settings.
    pub fn new(shooter: Shooter, target: &'a Path, gravity: impl Into<Vector>, shape: LobShape) -> Self {
        let gravity = gravity.into();
        Self { shooter, target, gravity, shape, path_time: 0.0, path_rate: 1.0, horizon: DEFAULT_HORIZON }
    }

    /// Sets how far along its path the target is now.
    #[must_use]
    pub fn with_path_time(self, path_time: f64) -> Self {
        Self { path_time, ..self }
    }

    /// Sets how many seconds of its path the target covers in one.
    #[must_use]
    pub fn with_path_rate(self, path_rate: f64) -> Self {
        Self { path_rate, ..self }
    }

    /// Sets the latest time of a hit.
    #[must_use]
    pub fn with_horizon(self, horizon: f64) -> Self {
        Self { horizon, ..self }
    }
}

/// A throw. When `hit` is false it still goes to `point`, but not in the shape that was asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lob {
    /// Whether a throw of that shape meets the target within the horizon.
    pub hit: bool,
    /// The time of flight.
    pub time: f64,
    /// The shot's whole velocity as it leaves.
    pub velocity: Vector,
    /// The size of that velocity less the shooter's.
    pub speed: f64,
    /// The unit vector of the same.
    pub direction: Vector,
    /// Where the target is at `time`.
    pub point: Vector,
}

/// Finds the speed and the aim of the earliest hit that has a given apex, angle or time.
///
/// ```
/// use leadshot::{LobQuery, LobShape, Path, Shooter, lob};
///
/// let runner = Path::linear([30.0, 0.0], [5.0, 0.0])?;
/// let throw = lob(&LobQuery::new(Shooter::at([0.0, 0.0]), &runner, [0.0, -10.0], LobShape::Apex(5.0)))?;
/// assert!(throw.hit && throw.velocity.distance([20.0, 10.0].into()) < 1e-9);
/// # Ok::<(), leadshot::Error>(())
/// ```
///
/// # Errors
/// A number out of range, a turret or a mount, no gravity for an apex or an angle, or a path that fails.
pub fn lob(lob: &LobQuery) -> Result<Lob> {
    if lob.shooter.turret.is_some() || lob.shooter.mount.is_some() {
        let cause = "may have only a position and a velocity in a lob";
        return Err(Error::of(ErrorKind::Unsupported, "shooter", cause));
    }
    let query = Query::new(lob.shooter, lob.target, Shot::new(1.0));
    let query = query.with_path_time(lob.path_time).with_path_rate(lob.path_rate).with_horizon(lob.horizon);
    query.check()?;
    query.check_weapon()?;
    let (origin, carried) = (lob.shooter.position.xyz(), lob.shooter.velocity.xyz());
    let gravity = check::vector("gravity", lob.gravity)?;
    let (pull, last) = (gravity.length(), query.last_time(query.presence()));
    let up = || check_direction("gravity", -lob.gravity);
    let mut probe = Probe::new(&query);
    let (time, is_met) = match lob.shape {
        LobShape::Time(time) => (check::positive("time", time)?, true),
        LobShape::Apex(apex) => {
            let (up, rising) = (up()?, (2.0 * check::non_negative("apex", apex)? / pull).sqrt());
            let above = |point: DVec3, t: f64| {
                (point - origin).dot(up) - apex + 0.5 * pull * (t - rising) * (t - rising)
            };
            first_zero(&mut probe, [rising, last], &above, [0.0, pull])
        }
        LobShape::Angle(angle) => {
            if check::finite("angle", angle)?.abs() >= FRAC_PI_2 {
                return Err(check::refuse("angle", "in radians, between −π/2 and π/2", angle));
            }
            let (up, barrel) = (up()?, angle::unit(angle));
            // How far the point to aim at is above the cone of barrels at that angle.
            let above = |point: DVec3, t: f64| {
                let aim = point - origin - carried * t - gravity * (0.5 * t * t);
                aim.dot(up) * barrel.x - aim.cross(up).length() * barrel.y
            };
            first_zero(&mut probe, [0.0, last], &above, [carried.length(), pull])
        }
    };
    let point = probe.sample(time).position;
    let velocity = (point - origin) / time - gravity * (0.5 * time);
    let answer = velocity.is_finite().then(|| Lob {
        hit: is_met && time <= last,
        time,
        velocity: Vector::of(velocity),
        speed: velocity.distance(carried),
        direction: direction(velocity - carried),
        point: Vector::of(point),
    });
    probe.finish(answer)
}

/// The first time at which `height` of the target is 0, and true. Or else the time at which the throw is nearest to
/// its shape, and false. `height` changes no faster than the target moves, plus `drift[0] + drift[1]·t`.
fn first_zero(
    probe: &mut Probe,
    [from, to]: [f64; 2],
    height: &dyn Fn(DVec3, f64) -> f64,
    drift: [f64; 2],
) -> (f64, bool) {
    let mut here = probe.sample(from.max(BRIEFEST));
    let mut value = height(here.position, here.time);
    let is_zero =
        |value: f64, point: DVec3, t: f64| value.abs() <= 1e-12 * (point.length() + drift[1] * t * t);
    if from > 0.0 && is_zero(value, here.position, from) {
        return (from, true);
    }
    let mut nearest = (here.time, value.abs() / here.time);
    while here.time < to && probe.samples_left() > 0 {
        let end = (4.0 * here.time).min(to);
        let rate = probe.limits(&here, end)[0] + drift[0] + drift[1] * end;
        let next = probe.sample((here.time + (value.abs() / rate).max(LEAST_STEP * here.time)).min(end));
        let next_value = height(next.position, next.time);
        if value * next_value <= 0.0 {
            let mut at = |t: f64| height(probe.sample(t).position, t);
            let ends = if next_value == 0.0 {
                [next.time; 2]
            } else {
                roots::sign_change(&mut at, (here.time, value), (next.time, next_value))
            };
            // A target that jumps across is not met.
            if at(ends[1]).abs() <= 1e-3 * (value - next_value).abs() {
                return (ends[1], true);
            }
        }
        (here, value) = (next, next_value);
        if value.abs() / here.time < nearest.1 || nearest.1.is_nan() {
            nearest = (here.time, value.abs() / here.time);
        }
    }
    (nearest.0, false)
}
