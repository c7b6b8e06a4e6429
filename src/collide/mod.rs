//! Swept colliders: when and where two bodies that hold their course first touch.
//!
//! Build a [`Collider`] once from [`Part`]s: spheres, triangles and meshes. A [`Body`] places it and gives it a
//! velocity, and [`sweep`] gives the first [`Contact`] of two bodies. This is continuous collision detection: the
//! time is solved for, so nothing tunnels however fast or thin it is. A body may be turned, but does not spin
//! during a sweep.
//!
//! ```
//! use leadshot::collide::{Body, Collider, Part, Sweep, sweep};
//!
//! let ball = Collider::new([Part::sphere([0.0, 0.0, 0.0], 1.0)])?;
//! let floor = Collider::new([Part::triangle([-9.0, -9.0, 0.0], [9.0, -9.0, 0.0], [0.0, 9.0, 0.0])])?;
//! let falling = Body::new(&ball, [0.0, 0.0, 11.0]).with_velocity([0.0, 0.0, -1000.0]);
//! let contact = sweep(&Sweep::new(falling, Body::new(&floor, [0.0, 0.0, 0.0]), 1.0 / 60.0))?.unwrap();
//! assert!((contact.time - 0.01).abs() < 1e-12 && contact.normal.z == -1.0);
//! # Ok::<(), leadshot::Error>(())
//! ```
//!
//! Each collider has a bounding volume hierarchy (BVH), so only nearby parts are tested. Pairs with a sphere
//! have closed forms, and two triangles use the separating axis theorem.

mod ball;
pub(crate) mod collider;
mod distance;
mod encounter;
mod nearest;
mod outline;
mod pair;
mod piece;
mod query;
mod search;
#[cfg(test)]
mod tests;
mod touch;
mod tree;
mod triangles;

pub use collider::{Collider, Part};
pub(crate) use distance::closest;
pub(crate) use distance::tested_pairs;
pub use query::{Body, Contact, Rotation, Sweep};

use crate::Result;
use crate::math::check;
use encounter::Encounter;
use search::Mode;

const MOST_STEPS: u32 = 1_000_000;

/// The first contact of two moving bodies within the horizon, if there is one.
///
/// ```
/// use leadshot::{Body, Collider, Part, Sweep, sweep};
///
/// let ball = Collider::new([Part::sphere([0.0, 0.0], 1.0)])?;
/// let a = Body::new(&ball, [0.0, 0.0]).with_velocity([4.0, 0.0]);
/// let b = Body::new(&ball, [10.0, 0.0]);
/// let contact = sweep(&Sweep::new(a, b, 5.0))?.unwrap();
/// assert_eq!((contact.time, contact.exit_time), (2.0, Some(3.0)));
/// # Ok::<(), leadshot::Error>(())
/// ```
pub fn sweep(query: &Sweep) -> Result<Option<Contact>> {
    query.check()?;
    Ok(pair::of_plain_balls(query).unwrap_or_else(|| of_any_bodies(query)))
}

// Not inlined, so that two balls do not pay for its stack frame.
#[inline(never)]
fn of_any_bodies(query: &Sweep) -> Option<Contact> {
    search::first(&Encounter::new(query), Mode::Swept)
}

/// The classic method, for comparison: tests for overlap at `i · horizon / steps`, for `i` from 0 to
/// `steps`. It reports contacts late, and misses those that fall between two steps.
///
/// ```
/// use leadshot::{Body, Collider, Part, Sweep, sweep, sweep_stepped};
///
/// let ball = Collider::new([Part::sphere([0.0, 0.0], 1.0)])?;
/// let bullet = Body::new(&ball, [0.0, 0.0]).with_velocity([100.0, 0.0]);
/// let query = Sweep::new(bullet, Body::new(&ball, [15.0, 0.0]), 1.0);
/// assert!(sweep(&query)?.is_some() && sweep_stepped(&query, 10)?.is_none());
/// # Ok::<(), leadshot::Error>(())
/// ```
pub fn sweep_stepped(query: &Sweep, steps: u32) -> Result<Option<Contact>> {
    query.check()?;
    if !(1..=MOST_STEPS).contains(&steps) {
        return Err(check::refuse("steps", "from 1 to 1000000", steps.into()));
    }
    let encounter = Encounter::new(query);
    let time =
        |step| if step == steps { query.horizon } else { f64::from(step) * query.horizon / f64::from(steps) };
    Ok((0..=steps).find_map(|step| search::first(&encounter, Mode::Instant(time(step)))))
}
