//! Spares the sweep against the level for a ship that is known to be well clear of it. It changes no result.

use super::World;
use super::contacts::{Cause, Incident};
use super::object::Clearing;
use super::stride::Stride;

/// A clearing is sought up to so many of the ship's radii.
const WIDEST: f64 = 8.0;

impl Clearing {
    pub(super) fn holds(&self, stride: &Stride) -> bool {
        let (center, radius) = stride.bounds();
        self.center.distance(center) + radius < self.radius
    }
}

impl World {
    /// Finds new clearings for the ships that have left theirs. A ball that no rim enters is all inside a body or all
    /// outside, and it is outside if a ship in it has touched nothing.
    pub(super) fn find_clearings(&mut self, strides: &[Stride], incidents: &[Incident]) {
        let mut has_touched = vec![false; self.objects.len()];
        for incident in incidents {
            if let Cause::Crash(other, _) = incident.cause {
                (has_touched[incident.object], has_touched[other]) = (true, true);
            }
        }
        for stride in strides.iter().filter(|stride| !stride.is_clear_of_level && !has_touched[stride.object])
        {
            let center = self.objects[stride.object].entity.position.xyz();
            if let Some(vessel) = self.objects[stride.object].vessel_mut() {
                let room = self.level.space().nearest(center, WIDEST * stride.radius).0;
                vessel.clearing = (room > stride.radius).then_some(Clearing {
                    center,
                    radius: 0.99 * room,
                    level: self.level.digest,
                });
            }
        }
    }
}
