//! Pilots: their settings, and the small policies by which they choose jobs.

mod aggressive;
mod coward;
mod hunt;
mod sight;
pub(crate) mod stick;
mod trader;

pub(crate) use self::aggressive::Attack;
pub(super) use self::coward::flee;
pub(super) use self::hunt::quarry;
pub(super) use self::stick::Stick;
pub(super) use self::trader::trade;
use super::custom::OwnPilot;
use super::plan::MAX_QUEUE;
use super::{Avoidance, CustomPilot, Job, Plan};
use crate::math::{Dimensions, check};
use crate::{Error, ErrorKind, Result, Vector};

/// Who flies a ship. Its settings are checked when the ship is added to a world.
///
/// Orders come before a personality's own jobs, except that a coward flees first.
///
/// ```
/// use leadshot::{Job, Pilot};
///
/// let guard = Pilot::aggressive().with_range(500.0);
/// let hauler = Pilot::trader([[0.0, 0.0], [800.0, 200.0]]);
/// let drone = Pilot::remote([Job::fly([100.0, 0.0]), Job::wait(2.0)]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pilot {
    pub(crate) role: Personality,
    pub(crate) avoidance: Avoidance,
    pub(crate) range: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Personality {
    Aggressive,
    Rammer,
    Passive,
    Coward,
    Trader(Vec<Vector>),
    /// Its first orders, until a cockpit takes them.
    Remote(Vec<Job>),
    Player,
    Network,
    Custom(OwnPilot),
}

impl Pilot {
    fn of(role: Personality) -> Self {
        Self { role, avoidance: Avoidance::Planned, range: None }
    }

    /// Makes attack runs on the nearest enemy.
    pub fn aggressive() -> Self {
        Self::of(Personality::Aggressive)
    }

    /// Flies into the nearest enemy, and avoids everything else.
    pub fn rammer() -> Self {
        Self::of(Personality::Rammer)
    }

    /// Rests until it gets orders.
    pub fn passive() -> Self {
        Self::of(Personality::Passive)
    }

    /// Flees enemies that are armed or approach, and missiles that approach. Then it resumes its orders.
    pub fn coward() -> Self {
        Self::of(Personality::Coward)
    }

    /// Flies to each point in turn, over and over.
    pub fn trader(route: impl IntoIterator<Item = impl Into<Vector>>) -> Self {
        Self::of(Personality::Trader(route.into_iter().take(MAX_QUEUE + 1).map(Into::into).collect()))
    }

    /// Does these jobs, and any that it is given later.
    pub fn remote(orders: impl IntoIterator<Item = Job>) -> Self {
        Self::of(Personality::Remote(orders.into_iter().take(MAX_QUEUE + 1).collect()))
    }

    /// Holds the controls that it was last given, and avoids nothing.
    pub fn player() -> Self {
        Self::of(Personality::Player)
    }

    /// A player whose controls are stamped with a tick, and may arrive late or out of order.
    pub fn network() -> Self {
        Self::of(Personality::Network)
    }

    /// A pilot of your own.
    pub fn custom(pilot: impl CustomPilot + Clone) -> Self {
        Self::of(Personality::Custom(OwnPilot::new(pilot)))
    }

    /// Sets how it keeps from crashing. The default is [`Avoidance::Planned`].
    #[must_use]
    pub fn with_avoidance(self, avoidance: Avoidance) -> Self {
        Self { avoidance, ..self }
    }

    /// Sets how far an aggressive pilot or a rammer looks for enemies, which is without limit by default,
    /// or how near a coward lets a threat come, which is 8 seconds at its top speed by default.
    #[must_use]
    pub fn with_range(self, range: f64) -> Self {
        Self { range: Some(range), ..self }
    }

    pub(super) fn kind(&self) -> &'static str {
        match self.role {
            Personality::Aggressive | Personality::Rammer => "aggressive",
            Personality::Passive => "passive",
            Personality::Coward => "coward",
            Personality::Trader(_) => "trader",
            Personality::Remote(_) => "remote",
            Personality::Player => "player",
            Personality::Network => "network",
            Personality::Custom(_) => "custom",
        }
    }

    /// Whether it sets the controls, and so has no jobs.
    pub(crate) fn is_manual(&self) -> bool {
        matches!(self.role, Personality::Player | Personality::Network)
    }

    pub(crate) fn check(&self, dimensions: Dimensions) -> Result<()> {
        if let Some(range) = self.range {
            check::non_negative("range", range)?;
            if !matches!(self.role, Personality::Aggressive | Personality::Rammer | Personality::Coward) {
                return Err(Error::of(
                    ErrorKind::Unsupported,
                    "range",
                    "is only for an aggressive pilot or a coward",
                ));
            }
        }
        match &self.role {
            Personality::Trader(route) if !(1..=MAX_QUEUE).contains(&route.len()) => {
                let kind = if route.is_empty() { ErrorKind::Malformed } else { ErrorKind::OverLimit };
                Err(Error::of(kind, "route", format!("must have from 1 to {MAX_QUEUE} points")))
            }
            Personality::Trader(route) => route.iter().enumerate().try_for_each(|(index, point)| {
                dimensions
                    .check("", *point)
                    .map(drop)
                    .map_err(|error| error.within(&format!("route[{index}]")))
            }),
            Personality::Remote(orders) => {
                Plan::empty(dimensions).admit(orders).map_err(|error| error.within("orders"))
            }
            Personality::Aggressive
            | Personality::Rammer
            | Personality::Passive
            | Personality::Coward
            | Personality::Player
            | Personality::Network
            | Personality::Custom(_) => Ok(()),
        }
    }
}
