//! Lead aiming.
//!
//! Whatever the aim, at time t a shot lies on a sphere, the front. The gap g(t) is the target's
//! distance outside that sphere, so a hit is a zero of g.

mod answer;
mod ballistics;
mod batch;
mod earliest;
mod front;
mod golden;
mod outrun;
mod precision;
mod probe;
mod quadratic;
mod quartic;
pub(crate) mod query;
mod solve;
mod step;
mod straight;
mod trace;
pub(crate) mod tracker;
mod turret;
mod vector;
mod weapon;

pub use self::answer::{Aim, Hits};
pub use self::batch::{BatchAims, BatchQuery, aim_batch};
pub use self::query::{Method, Query};
pub(crate) use self::solve::aim_straight;
pub use self::solve::{aim, aim_all};
pub(crate) use self::step::Step;
pub(crate) use self::trace::trace;
pub use self::tracker::{Motion, Tracker};
pub use self::weapon::{Shooter, Shot, Turret};
