//! Lead aiming: which way to fire so that a shot meets a moving target.
//!
//! Describe a [`Shooter`], a [`Shot`] and the target's [`Path`](crate::Path) in a [`Query`]. Then [`aim()`]
//! gives the earliest hit, or a miss and its reason, and [`aim_all`] gives every hit. [`aim_batch`]
//! answers many straight-line targets at once, and a [`Tracker`] makes a path from positions that were seen.
//! [`aim_along`] answers many targets on one path, [`lob()`] solves for the speed, and [`trajectory`] draws a shot.
//!
//! ```
//! use leadshot::aiming::{Query, Shooter, Shot, aim};
//! use leadshot::path::Path;
//!
//! let orbiter = Path::circle([300.0, 0.0], 80.0, 1.0, 0.0)?;
//! let shell = Shot::new(200.0).with_gravity([0.0, -10.0]).with_drag(0.1);
//! let answer = aim(&Query::new(Shooter::at([0.0, 0.0]), &orbiter, shell))?;
//! assert!(answer.hit && answer.proven);
//! assert!(answer.point.distance(orbiter.at(answer.time)?) < 1e-9);
//! # Ok::<(), leadshot::Error>(())
//! ```
//!
//! # How it works
//!
//! Whatever the aim, at time t a shot lies on one sphere, the *front*. The *gap* g(t) is the target's distance
//! outside that sphere, so a hit is a zero of g, and the direction follows from where the target is then.
//!
//! For constant velocities that is a quadratic. Otherwise the search is conservative advancement: bounds on the
//! target's speed and acceleration show how far ahead g cannot reach zero, and each step goes that far. No hit
//! is skipped, which is what [`Aim::proven`] reports.

mod answer;
mod ballistics;
mod batch;
mod chase;
mod clipped;
mod direct_fire;
mod drag;
mod earliest;
mod fixed;
mod flight;
mod front;
mod golden;
mod integrator;
mod limits;
mod lob;
mod miss;
mod mount;
mod near_pass;
mod outrun;
mod precision;
mod probe;
mod quadratic;
mod quartic;
pub(crate) mod query;
mod reason;
mod shot_search;
mod shots;
mod solve;
mod sphere;
mod step;
mod straight;
mod swing;
mod taylor;
mod trace;
pub(crate) mod tracker;
mod vector;
mod weapon;

pub use self::answer::{Aim, Hits, MissReason};
pub use self::batch::{BatchAims, BatchQuery, aim_along, aim_batch};
pub use self::flight::trajectory;
pub use self::integrator::Integrator;
pub use self::lob::{Lob, LobQuery, LobShape, lob};
pub use self::mount::Mount;
pub(crate) use self::mount::{check_direction, check_limits};
pub use self::query::{Method, Query, ShotArc};
pub use self::solve::{aim, aim_all};
pub(crate) use self::sphere::aim_straight;
pub(crate) use self::step::Step;
pub(crate) use self::trace::trace;
pub use self::tracker::{Motion, Tracker};
pub use self::weapon::{Shooter, Shot, Turret};
