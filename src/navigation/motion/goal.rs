//! Where a ship is asked to go.

use glam::DVec3;

use crate::math::{greater, lesser};
use crate::navigation::id::Id;
use crate::navigation::tuning::{ARRIVAL_BRAKING, ARRIVAL_DEPTH};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    pub point: DVec3,
    /// The point's velocity.
    pub velocity: DVec3,
    pub manner: Manner,
    /// Whether its nose matters more than its velocity, where the engine lets the two differ.
    pub aims: bool,
    /// What not to avoid: a rammer's victim.
    pub ignore: Option<Id>,
    /// What it attacks or follows, and so needs no way round.
    pub target: Option<Id>,
    pub company: Company,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Manner {
    /// Get that close and then stop, or match the point's velocity.
    Arrive { within: f64 },
    /// Full speed, with the nose exactly on the point.
    Pass,
    /// Stand still with the nose exactly on the point.
    Face,
    /// Stop, but still dodge.
    Rest,
}

/// Who else decides where the flight really ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Company {
    Alone,
    /// The point is a station by the target, and is no use unless the target can be seen from it.
    Escort,
    /// So many ships gather round the point.
    Group(u32),
}

impl Goal {
    pub fn new(point: DVec3, velocity: DVec3, manner: Manner) -> Self {
        Self { point, velocity, manner, aims: false, ignore: None, target: None, company: Company::Alone }
    }

    /// A stop `within` this distance of another point, which stands still.
    pub fn diverted(&self, point: DVec3, within: f64) -> Self {
        Self { point, velocity: DVec3::ZERO, manner: Manner::Arrive { within }, aims: false, ..*self }
    }

    pub fn travels(&self) -> bool {
        matches!(self.manner, Manner::Arrive { .. } | Manner::Pass)
    }

    pub fn point_at(&self, time: f64) -> DVec3 {
        self.point + self.velocity * time
    }

    /// How far from the point the flight ends.
    pub fn reach(&self) -> f64 {
        if let Manner::Arrive { within } = self.manner { within * ARRIVAL_DEPTH } else { 0.0 }
    }

    /// How much of `distance` to the point has to be flown.
    pub fn gap(&self, distance: f64) -> f64 {
        greater(distance - self.reach(), 0.0)
    }

    /// Where a straight flight from `from` ends.
    pub fn edge(&self, from: DVec3) -> DVec3 {
        self.point + (from - self.point).clamp_length_max(self.reach())
    }
}

/// The speed to have after `step` seconds, from which brakes of this `acceleration` just stop within `gap`.
pub(crate) fn stopping_speed(acceleration: f64, gap: f64, closing: f64, step: f64) -> f64 {
    let braking = acceleration * ARRIVAL_BRAKING;
    let left = gap - greater(closing, 0.0) * step / 2.0;
    let half = braking * step / 2.0;
    let speed = 2.0 * braking * left / ((half * half + 2.0 * braking * left).sqrt() + half);
    if left > 1e-9 { lesser(speed, f64::MAX) } else { 0.0 }
}

/// The direction in which a point at `offset` lies once it has moved by `drift`, unless that takes it past.
pub(crate) fn sight_line(offset: DVec3, drift: DVec3) -> Option<DVec3> {
    Some(offset + drift).filter(|next| next.dot(offset) > 0.0)?.try_normalize()
}
