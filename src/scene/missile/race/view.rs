//! How a race is seen. The plane is seen from straight on, with no floor.

use glam::{DVec2, DVec3};

use crate::math::Limit;
use crate::scene::draw::{Bounds, Floor, Ink, Orbit, Sketch, Solids};

pub(super) struct View {
    pub orbit: Orbit,
    pub floor: Floor,
    /// What the stage should hold.
    pub action: Bounds,
    /// Those of the farthest and the nearest place.
    depths: [f64; 2],
}

impl View {
    /// One that holds `places`, and their shadows.
    pub fn holding(orbit: Orbit, places: &[DVec3]) -> Self {
        let floor = Floor::under(places);
        let action = orbit.framing(Bounds::of(places.iter().map(|place| orbit.flat(*place))), floor, places);
        let depth =
            |pick: fn(f64, f64) -> f64| places.iter().map(|&place| orbit.depth(place)).fold(f64::NAN, pick);
        Self { orbit, floor, action, depths: [depth(f64::min), depth(f64::max)] }
    }

    pub fn flat(&self, place: DVec3) -> DVec2 {
        self.orbit.flat(place)
    }

    /// A short piece of a trail. In space it is bolder where it is nearer.
    pub fn stroke(&self, stage: &mut Sketch, solids: &Solids, places: &[DVec3], ink: Ink, opacity: f64) {
        let mut pen = ink.line(2.25).faded(opacity);
        if let Some(&start) = places.first().filter(|_| self.orbit.spatial) {
            let [far, near] = self.depths;
            let nearness = ((self.orbit.depth(start) - far) / (near - far).max(1e-300)).limit(0.0, 1.0);
            pen = ink.line(1.25 + 2.0 * nearness as f32).faded(0.6 + 0.4 * nearness);
        }
        solids.curve(stage, places, pen);
    }
}
