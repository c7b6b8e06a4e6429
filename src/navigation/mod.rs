//! How a ship gets where it is asked to go, without touching anything. It knows no jobs, guns or worlds.
//!
//! | Layer | Says | Where |
//! |---|---|---|
//! | Motion | What an engine can do | `motion` |
//! | Route | Which way leads there | `route`, and the `guide` that follows it |
//! | Giving way | Who goes first, and where a group stands | `giving_way`, `dispatcher` |
//! | Avoidance | How to move now | `steering` at close quarters, `avoid` in the open, `berth` among hulls that lie too close to turn |
//!
//! A ship's `planner` runs these for it, and the `dispatcher` does what is shared. Safety rests on one rule: each ship
//! has committed to a `flight` that ends in a stop, and takes a new one only if that is clear of everyone else's.
//! The numbers that tune it are in `tuning`.

mod agent;
pub(crate) mod avoid;
pub(crate) mod berth;
pub(crate) mod dispatcher;
mod environment;
pub(crate) mod flight;
mod foresight;
pub(crate) mod giving_way;
pub(crate) mod guide;
mod id;
mod method;
mod motion;
mod navigator;
pub(crate) mod planner;
pub(crate) mod progress;
pub(crate) mod route;
mod shapes;
mod steering;
pub(crate) mod traffic;
pub(crate) mod tuning;

pub(crate) use self::agent::Agent;
pub(crate) use self::environment::{Environment, Obstacle, Silhouette};
pub(crate) use self::foresight::Foresight;
pub use self::guide::Blockage;
pub use self::id::Id;
pub(crate) use self::motion::{Company, Goal, Manner, State};
pub use self::motion::{Controls, Engine};
pub use self::navigator::Avoidance;
pub(crate) use self::navigator::Navigator;
pub(crate) use self::shapes::lies_open;
pub(crate) use self::tuning::THINKING_TIME;
