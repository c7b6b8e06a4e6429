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
    pub step: usize,
    /// The index of what it meets, among the forecast's passes.
    pass: usize,
    /// How far through the step it is.
    share: f64,
}

pub(super) struct Forecast {
    /// The passes of each step in turn, and then the lanes: where drifting bodies go after the last step.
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
        for (place, pass) in
            (self.groups[index]..).zip(&self.passes[self.groups[index]..self.groups[index + 1]])
        {
            let shape = Capsule { radius: pass.shape.radius + pass.margin * care, ..pass.shape };
            if let Some(share) = shape.entry(from, travel - pass.travel)
                && first.is_none_or(|first| index as f64 + share < first.when)
            {
                first = Some(Conflict {
                    when: index as f64 + share,
                    is_target: pass.is_target,
                    step: index,
                    pass: place,
                    share,
                });
            }
        }
        first
    }

    /// Where the ship is at a conflict, and the nearest point of the other's centre line.
    pub(super) fn places(
        &self,
        &Conflict { pass, share, .. }: &Conflict,
        from: DVec2,
        to: DVec2,
    ) -> [DVec2; 2] {
        let (pass, travel) = (&self.passes[pass], to - from);
        [
            from + travel * share,
            pass.shape.nearest(from + (travel - pass.travel) * share) + pass.travel * share,
        ]
    }

    /// Whether a drifting body would reach a ship parked here after the forecast ends.
    pub(super) fn in_lane(&self, place: DVec2) -> bool {
        self.conflict(WATCHED, place, place, 1.0).is_some()
    }
}
