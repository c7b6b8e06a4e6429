//! One gun against many targets: on straight lines here, and on one path in `along`.

mod along;
mod kernel;
#[cfg_attr(all(target_arch = "wasm32", any(feature = "_simd", target_feature = "simd128")), path = "simd.rs")]
mod lanes;
mod query;
mod vectors;

pub use self::along::aim_along;
use self::kernel::{Kernel, RUN};
pub use self::query::{BatchAims, BatchQuery};
use crate::math::check;
use crate::{ErrorKind, Result, Vector};

/// Aims at many targets of constant velocity, as [`aim`](crate::aim()) would at each. `D` is 2 or 3, and `T` is `f32`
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
        return Err(check::refuse("velocities", "as long as positions", velocities.len() as f64)
            .with_kind(ErrorKind::Malformed));
    }
    out.resize(count);
    out.fire_time.clear();
    let kernel = Kernel::new(query);
    let vector = |it: &[T; D]| Vector::new(it[0].into(), it[1].into(), it.get(2).map_or(0.0, |&z| z.into()));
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
            out.put(index, &answer);
        }
    }
    Ok(())
}
