//! Homing missiles in the plane or in space.
//!
//! A [`Launch`] joins an [`Airframe`], which is what the missile can do, with a [`Guidance`] law, which is how it
//! steers. Make a [`Missile`] from it, and [`step`](Missile::step) it each frame with the target's position and
//! velocity. Or hand the launch to a [`World`](crate::World), which does that for you.
//!
//! ```
//! use leadshot::missile::{Airframe, Launch, Missile, MissileStatus, MissileTarget, ProportionalLaw};
//!
//! let launch = Launch::new([0.0, 0.0], 0.0)
//!     .with_airframe(Airframe::cruising_at(200.0).with_fuel(6.0))
//!     .with_guidance(ProportionalLaw::default().with_gain(3.0).into());
//! let mut missile = Missile::new(launch)?;
//! let mut target = MissileTarget::new([500.0, 100.0], 10.0).with_velocity([0.0, 40.0]);
//! let dt = 1.0 / 30.0;
//! while missile.step(Some(target), dt)?.status == MissileStatus::Flying {
//!     target.position += target.velocity * dt;
//! }
//! assert_eq!(missile.state().status, MissileStatus::Hit);
//! # Ok::<(), leadshot::Error>(())
//! ```
//!
//! A missile decides 60 times a second on its own clock, whatever your frame rate, and its hit test is swept
//! along the curve that it flies.

mod afterburner;
mod airframe;
mod command;
mod flight;
pub(crate) mod frame;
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
