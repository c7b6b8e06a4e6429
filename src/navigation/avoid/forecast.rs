//! Where the things near a ship that share no plan will be, step by step, and whether a move touches any of it.

use glam::DVec3;

use super::scale::WATCHED;
use crate::math::Facet;
use crate::math::capsule::entry;
use crate::navigation::id::Id;

/// One thing's move over one step, with the ship shrunk to a point.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    /// Where they would touch, at the step's start.
    pub shape: Facet,
    /// Most are, and asking the shape each time would slow the innermost loop.
    pub is_sphere: bool,
    pub travel: DVec3,
    /// The room wanted beyond that.
    pub margin: f64,
    /// Whether it is what the goal points at.
    pub is_target: bool,
}

/// A predicted contact.
#[derive(Clone, Copy)]
pub(super) struct Conflict {
    /// In steps from now.
    pub when: f64,
    pub is_target: bool,
    pub step: usize,
    /// The nearest point of the other's centre line.
    pub other: DVec3,
}

impl Conflict {
    /// `share` is how far through the step it is.
    pub fn new(step: usize, share: f64, other: DVec3, is_target: bool) -> Self {
        Self { when: step as f64 + share, is_target, step, other }
    }
}

pub(super) struct Forecast {
    /// The passes of each step in turn, and then the lanes: where drifting bodies go after the last step.
    pub passes: Vec<Pass>,
    /// Where each of those groups begins, and the last ends.
    pub groups: [usize; WATCHED + 2],
    /// A ship that is here as its outline, and so is not to be taken as a circle too.
    pub outlined: Option<Id>,
}

impl Forecast {
    /// The first contact of a ship that flies straight over step `index`, keeping `care` times the margins.
    pub(super) fn conflict(&self, index: usize, from: DVec3, to: DVec3, care: f64) -> Option<Conflict> {
        let travel = to - from;
        let mut first: Option<Conflict> = None;
        for pass in &self.passes[self.groups[index]..self.groups[index + 1]] {
            let (shape, closing, margin) = (&pass.shape, travel - pass.travel, pass.margin * care);
            let share = match pass.is_sphere {
                true => entry(from - shape.start, closing, shape.radius + margin),
                false => shape.entry(from, closing, margin),
            };
            if let Some(share) = share
                && first.is_none_or(|first| index as f64 + share < first.when)
            {
                let other = shape.nearest(from + closing * share) + pass.travel * share;
                first = Some(Conflict::new(index, share, other, pass.is_target));
            }
        }
        first
    }

    /// Whether anything comes near `place`.
    pub(super) fn sweeps(&self, place: DVec3) -> bool {
        !self.passes.is_empty() && (0..WATCHED).any(|index| self.conflict(index, place, place, 1.0).is_some())
    }

    /// Whether a drifting body would reach a ship parked here after the forecast ends.
    pub(super) fn in_lane(&self, place: DVec3) -> bool {
        self.conflict(WATCHED, place, place, 1.0).is_some()
    }
}
