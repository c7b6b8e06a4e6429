//! The input and the output of a batch.

use crate::aiming::query::{DEFAULT_HORIZON, DEFAULT_TOLERANCE};
use crate::math::check;
use crate::{Error, ErrorKind, Path, Query, Result, Shooter, Shot, Vector, aim};

/// What every target of [`aim_batch`](crate::aim_batch) shares.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BatchQuery {
    /// Who fires. It may move, and has no turret.
    pub shooter: Shooter,
    /// What is fired. It has only a speed.
    pub shot: Shot,
    /// The latest time of a hit. The default is 30.
    pub horizon: f64,
    /// A pass this close is a hit. The default is 1e-6.
    pub tolerance: f64,
}

impl BatchQuery {
    /// A query with the default settings.
    pub fn new(shooter: Shooter, shot: Shot) -> Self {
        Self { shooter, shot, horizon: DEFAULT_HORIZON, tolerance: DEFAULT_TOLERANCE }
    }

    /// Sets the latest time of a hit.
    #[must_use]
    pub fn with_horizon(self, horizon: f64) -> Self {
        Self { horizon, ..self }
    }

    /// Sets how close a pass must come to be a hit.
    #[must_use]
    pub fn with_tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    fn against<'a>(&self, target: &'a Path) -> Query<'a> {
        Query::new(self.shooter, target, self.shot).with_horizon(self.horizon).with_tolerance(self.tolerance)
    }

    pub(crate) fn check(&self, dimensions: usize) -> Result<()> {
        let refuse = |field, only| {
            Err(Error::of(ErrorKind::Unsupported, field, format!("may have only {only} in a batch; use aim")))
        };
        if self.shooter.turret.is_some() || self.shooter.mount.is_some() {
            return refuse("shooter", "a position and a velocity");
        }
        self.against(&Path::linear(Vector::ZERO, Vector::ZERO)?).check()?;
        if self.shot != Shot::new(self.shot.speed) {
            return refuse("shot", "a speed");
        }
        if dimensions == 2 {
            check::planar("shooter.position", self.shooter.position)?;
            check::planar("shooter.velocity", self.shooter.velocity)?;
        }
        Ok(())
    }

    /// The answer for one target, by the solver that knows every special case.
    #[cold]
    pub(super) fn aim_at(&self, index: usize, position: Vector, velocity: Vector) -> Result<crate::Aim> {
        for (name, vector) in [("positions", position), ("velocities", velocity)] {
            check::vector("", vector).map_err(|error| error.within(&format!("{name}[{index}]")))?;
        }
        aim(&self.against(&Path::linear(position, velocity)?))
    }
}

/// The answers of [`aim_batch`](crate::aim_batch) in `D` dimensions: the fields of [`Aim`](crate::Aim),
/// one item a target.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BatchAims<const D: usize> {
    /// Whether the shot comes within the tolerance. If not, the rest describes the closest pass.
    pub hit: Vec<bool>,
    /// When the shot meets or passes the target.
    pub time: Vec<f64>,
    /// When the shot leaves. Only [`aim_along`](crate::aim_along) fills it.
    pub fire_time: Vec<f64>,
    /// The unit vector to fire along.
    pub direction: Vec<[f64; D]>,
    /// Where the target is at `time`.
    pub point: Vec<[f64; D]>,
    /// How far apart shot and target are at `time`.
    pub miss_distance: Vec<f64>,
}

impl<const D: usize> BatchAims<D> {
    #[inline]
    pub(super) fn put(&mut self, index: usize, answer: &crate::Aim) {
        let array = |it: Vector| std::array::from_fn(|axis| [it.x, it.y, it.z][axis]);
        self.hit[index] = answer.hit;
        self.time[index] = answer.time;
        self.direction[index] = array(answer.direction);
        self.point[index] = array(answer.point);
        self.miss_distance[index] = answer.miss_distance;
    }

    pub(super) fn resize(&mut self, count: usize) {
        self.hit.resize(count, false);
        self.time.resize(count, 0.0);
        self.direction.resize(count, [0.0; D]);
        self.point.resize(count, [0.0; D]);
        self.miss_distance.resize(count, 0.0);
    }
}
