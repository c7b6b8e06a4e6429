//! Where everything near a ship will be, step by step, and whether a move touches any of it.

use glam::DVec2;

use super::scale::WATCHED;
use crate::math::capsule::Capsule;

/// One thing's move over one step, with the ship shrunk to a point.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    /// Where they would touch, at the step's start.
    pub shape: Capsule,
    pub travel: DVec2,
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
    /// Where the ship is then, and the nearest point of the other's centre line.
    #[cfg(feature = "playground")]
    pub places: [DVec2; 2],
}

pub(super) struct Forecast {
    /// Those of each step in turn, and then the lanes beyond the watch.
    pub passes: Vec<Pass>,
    /// Where each of those groups begins, and the last ends.
    pub groups: [usize; WATCHED + 2],
    /// How many ships plan to be in the way ahead, other than by going the same way.
    pub crowd: u32,
}

impl Forecast {
    /// The first contact of a ship that flies straight over step `index`, keeping `care` times the margins.
    pub(super) fn conflict(&self, index: usize, from: DVec2, to: DVec2, care: f64) -> Option<Conflict> {
        let travel = to - from;
        let mut first: Option<Conflict> = None;
        for pass in &self.passes[self.groups[index]..self.groups[index + 1]] {
            let shape = Capsule { radius: pass.shape.radius + pass.margin * care, ..pass.shape };
            if let Some(share) = shape.entry(from, travel - pass.travel)
                && first.is_none_or(|first| index as f64 + share < first.when)
            {
                first = Some(Conflict {
                    when: index as f64 + share,
                    is_target: pass.is_target,
                    #[cfg(feature = "playground")]
                    places: [
                        from + travel * share,
                        shape.nearest(from + (travel - pass.travel) * share) + pass.travel * share,
                    ],
                });
            }
        }
        first
    }

    /// Whether a ship that stopped here would have to move again after the watch.
    pub(super) fn in_lane(&self, place: DVec2) -> bool {
        self.conflict(WATCHED, place, place, 1.0).is_some()
    }
}
