//! The laws that steer a missile, and what they see and say.

use glam::DVec2;

use super::{Airframe, InterceptLaw, LeadLaw, ProportionalLaw, Quarry, SeekerLaw, SimpleLaw, TICK};
use crate::Result;
use crate::math::Pose;
use crate::math::{angle, check};

/// How a missile steers. The default is [`Intercept`](Self::Intercept).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Guidance {
    /// Jerks round to face the target at intervals. The one law that ignores the turn limit.
    Simple(SimpleLaw),
    /// Turns toward the target, knowing only its bearing and range.
    Seeker(SeekerLaw),
    /// Turns toward where a straight shot would meet the target.
    Lead(LeadLaw),
    /// Turns in proportion to the rotation of the line of sight.
    Proportional(ProportionalLaw),
    /// Flies the soonest meeting that its turn limit allows.
    Intercept(InterceptLaw),
}

impl Default for Guidance {
    fn default() -> Self {
        Self::Intercept(InterceptLaw::default())
    }
}

impl Guidance {
    pub(super) fn check(&self) -> Result<()> {
        match self {
            Self::Simple(law) => check::positive("interval", law.interval).map(drop),
            Self::Seeker(law) => {
                law.field_of_view.map(|width| check::positive("fieldOfView", width)).transpose()?;
                law.afterburner.check()
            }
            Self::Lead(law) => law.afterburner.check(),
            Self::Proportional(law) => check::positive("gain", law.gain).and(law.afterburner.check()),
            Self::Intercept(_) => Ok(()),
        }
    }

    pub(super) fn command(&self, sight: &Sight) -> Command {
        match self {
            Self::Simple(law) => law.command(sight),
            Self::Seeker(law) => law.command(sight),
            Self::Lead(law) => law.command(sight),
            Self::Proportional(law) => law.command(sight),
            Self::Intercept(law) => law.command(sight),
        }
    }
}

/// When a classic law lights the afterburner: once both range and bearing are under these.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Afterburner {
    /// The default is 300. At 0 it never lights.
    pub range: f64,
    /// Radians to either side of the nose. The default is 0.3.
    pub angle: f64,
}

impl Default for Afterburner {
    fn default() -> Self {
        Self { range: 300.0, angle: 0.3 }
    }
}

impl Afterburner {
    fn check(&self) -> Result<()> {
        check::non_negative("boostRange", self.range)
            .and(check::non_negative("boostAngle", self.angle))
            .map(drop)
    }

    pub(super) fn lit(&self, sight: &Sight, bearing: f64) -> bool {
        sight.offset().length() < self.range && bearing.abs() < self.angle
    }
}

/// All that a law knows.
pub(super) struct Sight<'a> {
    pub airframe: &'a Airframe,
    pub pose: Pose,
    pub fuel: f64,
    pub quarry: Quarry,
    /// The target's rate of turn if that is steady, and how long ago its velocity was given.
    pub target_turn: f64,
    pub stale: f64,
    /// How many decisions came before this one.
    pub tick: u64,
}

impl Sight<'_> {
    /// From the missile to the target.
    pub fn offset(&self) -> DVec2 {
        self.quarry.position - self.pose.position
    }

    /// The turn that would point the nose along `direction`, within ±π.
    pub fn bearing(&self, direction: DVec2) -> f64 {
        angle::between(angle::unit(self.pose.heading), direction)
    }
}

/// What a law asks for until its next decision. The airframe then limits it.
#[derive(Clone, Copy)]
pub(super) struct Command {
    /// In radians a second.
    pub turn: f64,
    pub boost: bool,
    /// A turn made at once.
    pub snap: f64,
}

impl Command {
    pub const STRAIGHT: Self = Self { turn: 0.0, boost: false, snap: 0.0 };

    /// Turns through `angle` as fast as it may, and no further.
    pub fn turn_by(angle: f64, boost: bool) -> Self {
        Self { turn: angle / TICK, boost, snap: 0.0 }
    }
}
