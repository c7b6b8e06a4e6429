//! What a job asks of its ship for one tick.

use glam::DVec3;

use crate::Vector;
use crate::math::check;
use crate::navigation::{Company, Goal, Manner};
use crate::pilot::aim::Steadiness;

/// What a job asks of the helm and the trigger for one tick. The pilot flies it, and keeps clear of things.
///
/// A point that is not finite, or that is off the plane of a planar world, asks nothing of the helm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wish {
    pub(super) goal: Option<Goal>,
    pub(super) fire: bool,
    /// What its shot needs of the ship's turning.
    pub(super) steadiness: Option<Steadiness>,
    /// Where to roll its top to, in space.
    pub(super) top: Option<DVec3>,
    pub(super) done: bool,
}

impl Wish {
    /// The job goes on, and leaves the helm to others.
    pub fn idle() -> Self {
        Self { goal: None, fire: false, steadiness: None, top: None, done: false }
    }

    /// The job is over, and is not asked again.
    pub fn done() -> Self {
        Self { done: true, ..Self::idle() }
    }

    /// Flies to a stop `within` this distance of a point.
    pub fn arrive(point: impl Into<Vector>, within: f64) -> Self {
        Self::checked(point.into(), Manner::Arrive { within: check::non_negative("", within).unwrap_or(0.0) })
    }

    /// Flies at a point at full speed, after slowing to turn if it must.
    pub fn charge(point: impl Into<Vector>) -> Self {
        Self::checked(point.into(), Manner::Pass)
    }

    /// Stops, and turns the nose to a point.
    pub fn face(point: impl Into<Vector>) -> Self {
        Self::checked(point.into(), Manner::Face)
    }

    /// Sets whether the trigger is pulled.
    #[must_use]
    pub fn with_fire(self, fire: bool) -> Self {
        Self { fire, ..self }
    }

    /// The same, with the nose kept on the point.
    pub(super) fn aiming(self, steadiness: Steadiness) -> Self {
        Self { goal: self.goal.map(|goal| Goal { aims: true, ..goal }), steadiness: Some(steadiness), ..self }
    }

    pub(super) fn in_company(self, company: Company) -> Self {
        Self { goal: self.goal.map(|goal| Goal { company, ..goal }), ..self }
    }

    fn checked(point: Vector, manner: Manner) -> Self {
        check::vector("", point).map_or(Self::idle(), |point| Self::steer(point, DVec3::ZERO, manner))
    }

    pub(super) fn steer(point: DVec3, velocity: DVec3, manner: Manner) -> Self {
        Self { goal: Some(Goal::new(point, velocity, manner)), ..Self::idle() }
    }
}
