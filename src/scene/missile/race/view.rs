//! How a race is seen. The plane is seen from straight on, with no floor.

use glam::{DVec2, DVec3};

use crate::math::Limit;
use crate::scene::draw::{Bounds, Floor, Ink, Orbit, Pen, Sketch};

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
        let floor = Floor::under(places.iter().copied());
        let shadows = places.iter().filter(|_| orbit.spatial).map(|place| floor.below(*place));
        let action = Bounds::of(places.iter().copied().chain(shadows).map(|place| orbit.flat(place)));
        let depth =
            |pick: fn(f64, f64) -> f64| places.iter().map(|&place| orbit.depth(place)).fold(f64::NAN, pick);
        Self { orbit, floor, action, depths: [depth(f64::min), depth(f64::max)] }
    }

    pub fn flat(&self, place: DVec3) -> DVec2 {
        self.orbit.flat(place)
    }

    pub fn stalk(&self, stage: &mut Sketch, place: DVec3, ink: Ink) {
        self.orbit.stalk(stage, place, self.floor, ink);
    }

    /// A short piece of a trail. In space it is bolder where it is nearer, and has a shadow.
    pub fn stroke(&self, stage: &mut Sketch, places: &[DVec3], ink: Ink, opacity: f64) {
        let mut curve = |pen: Pen, moved: &dyn Fn(DVec3) -> DVec3| {
            stage.curve(&places.iter().map(|&place| self.flat(moved(place))).collect::<Vec<_>>(), pen);
        };
        let mut pen = ink.line(2.25).faded(opacity);
        if let Some(&start) = places.first().filter(|_| self.orbit.spatial) {
            curve(ink.line(1.0).faded(0.28), &|place| self.floor.below(place));
            let [far, near] = self.depths;
            let nearness = ((self.orbit.depth(start) - far) / (near - far).max(1e-300)).limit(0.0, 1.0);
            pen = ink.line(1.25 + 2.0 * nearness as f32).faded(0.6 + 0.4 * nearness);
        }
        curve(pen, &|place| place);
    }
}
