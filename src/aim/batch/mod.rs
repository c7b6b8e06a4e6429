//! One plain shot against many straight-line targets.

mod kernel;
#[cfg_attr(all(target_arch = "wasm32", any(feature = "_simd", target_feature = "simd128")), path = "simd.rs")]
mod lanes;
mod vectors;

use self::kernel::{Kernel, RUN};
use super::query::{DEFAULT_HORIZON, DEFAULT_TOLERANCE};
use crate::math::check;
use crate::{Error, Path, Query, Result, Shooter, Shot, Vector, aim};

/// What every target of [`aim_batch`] shares.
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
        let refuse =
            |field, only| Err(Error::new(field, format!("may have only {only} in a batch; use aim")));
        if self.shooter.turret.is_some() {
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
    fn aim_at(&self, index: usize, position: Vector, velocity: Vector) -> Result<crate::Aim> {
        for (name, vector) in [("positions", position), ("velocities", velocity)] {
            check::vector("", vector).map_err(|error| error.within(&format!("{name}[{index}]")))?;
        }
        aim(&self.against(&Path::linear(position, velocity)?))
    }
}

/// The answers of [`aim_batch`] in `D` dimensions: the fields of [`Aim`](crate::Aim), one item a target.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BatchAims<const D: usize> {
    /// Whether the shot comes within the tolerance. If not, the rest describes the closest pass.
    pub hit: Vec<bool>,
    /// When the shot meets or passes the target.
    pub time: Vec<f64>,
    /// The unit vector to fire along.
    pub direction: Vec<[f64; D]>,
    /// Where the target is at `time`.
    pub point: Vec<[f64; D]>,
    /// How far apart shot and target are at `time`.
    pub miss_distance: Vec<f64>,
}

impl<const D: usize> BatchAims<D> {
    fn resize(&mut self, count: usize) {
        self.hit.resize(count, false);
        self.time.resize(count, 0.0);
        self.direction.resize(count, [0.0; D]);
        self.point.resize(count, [0.0; D]);
        self.miss_distance.resize(count, 0.0);
    }
}

/// Aims at many targets of constant velocity, as [`aim`] would at each. `D` is 2 or 3, and `T` is `f32`
/// or `f64`. It resizes `out`, so one that is used again allocates nothing.
///
/// ```
/// use leadshot::{BatchAims, BatchQuery, Shooter, Shot, aim_batch};
///
/// let query = BatchQuery::new(Shooter::at([0.0, 0.0]), Shot::new(100.0));
/// let mut aims = BatchAims::default();
/// aim_batch(&query, &[[400.0, 0.0], [50.0, 0.0]], &[[0.0, 60.0], [200.0, 0.0]], &mut aims)?;
/// assert_eq!((aims.hit, aims.time[0]), (vec![true, false], 5.0));
/// # Ok::<(), leadshot::Error>(())
/// ```
///
/// # Errors
/// A number out of range, slices of unequal length, a turret, or a shot with more than a speed.
/// `out` may then be partly written.
pub fn aim_batch<T: Copy + Into<f64>, const D: usize>(
    query: &BatchQuery,
    positions: &[[T; D]],
    velocities: &[[T; D]],
    out: &mut BatchAims<D>,
) -> Result<()> {
    const { assert!(D == 2 || D == 3, "a batch has two or three dimensions") };
    query.check(D)?;
    let count = positions.len();
    if velocities.len() != count {
        return Err(check::refuse("velocities", "as long as positions", velocities.len() as f64));
    }
    out.resize(count);
    let kernel = Kernel::new(query);
    let vector = |it: &[T; D]| Vector::new(it[0].into(), it[1].into(), it.get(2).map_or(0.0, |&z| z.into()));
    let array = |it: Vector| std::array::from_fn(|axis| [it.x, it.y, it.z][axis]);
    for start in (0..count).step_by(RUN) {
        let run = start..count.min(start + RUN);
        if kernel.answer(positions, velocities, out, run.clone()) {
            continue;
        }
        for index in run {
            if !out.time[index].is_nan() {
                continue;
            }
            let answer = query.aim_at(index, vector(&positions[index]), vector(&velocities[index]))?;
            out.hit[index] = answer.hit;
            out.time[index] = answer.time;
            out.direction[index] = array(answer.direction);
            out.point[index] = array(answer.point);
            out.miss_distance[index] = answer.miss_distance;
        }
    }
    Ok(())
}
