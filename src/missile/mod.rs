//! Homing missiles in the plane.
//!
//! Guidance runs on a fixed clock counted from launch, and the flight between its ticks has a closed
//! form. So the path does not depend on how the caller cuts time into steps.

mod afterburner;
mod airframe;
mod command;
mod flight;
mod fuse;
mod guidance;
mod hosted;
mod intercept;
mod launch;
mod lead;
pub(crate) mod motion;
mod proportional;
mod seeker;
mod simple;
mod target;
pub(crate) mod watch;

pub use self::afterburner::Afterburner;
pub use self::airframe::Airframe;
pub use self::flight::{Missile, MissileState, MissileStatus};
pub use self::guidance::Guidance;
pub use self::intercept::InterceptLaw;
pub use self::launch::Launch;
pub use self::lead::LeadLaw;
pub use self::proportional::ProportionalLaw;
pub use self::seeker::SeekerLaw;
pub use self::simple::SimpleLaw;
pub use self::target::MissileTarget;
pub(crate) use self::target::Quarry;
