//! The scene's size and pace, and what the view should hold, all from its own numbers.

use glam::{DVec2, DVec3};

use super::super::shared::duel::Duel;
use super::super::shared::handles::grips;
use super::super::shared::salvo::Salvo;
use super::super::shared::stand::REST;
use super::super::shared::track::sample;
use crate::scene::draw::{Bounds, Floor, Map};
use crate::scene::params::Settings;
use crate::scene::scale::beat;

pub(super) struct Framing {
    pub beat: f64,
    /// The seconds that the timeline covers, and that the plot does. A long horizon would crush the action.
    pub duration: f64,
    pub plotted: f64,
    /// The target's path on the stage, with its times.
    pub track: Vec<(f64, DVec2)>,
    /// What is drawn of the path: all of a route, and else the same.
    pub way: Vec<DVec2>,
    pub action: Bounds,
    pub floor: Floor,
    /// The points of the path that cast a shadow.
    pub shadowed: Vec<DVec3>,
}

impl Framing {
    /// `landmark` is a point of the stage that a lesson needs, given the beat.
    pub fn new(settings: &Settings, opening: &Salvo, landmark: &dyn Fn(f64) -> Option<DVec2>) -> Self {
        let (duel, flat) = (&opening.duel, |point| opening.duel.orbit.flat(point));
        let ends =
            Bounds::of([flat(duel.muzzle(0.0)), duel.target_at(0.0), flat(opening.chosen().point.xyz())]);
        // With the turret dragged onto the target, the scene is still as large as the target's travel.
        let travel = duel.target_at(0.0).distance(duel.target_at(duel.horizon.min(1.0)));
        let size = ends.span().max(travel.min(20.0 * ends.span()));
        let pace = (size / duel.shot.speed).max(opening.latest());
        let beat = beat((size / duel.shot.speed).max(opening.landed().unwrap_or(0.0)));
        let shown = |seconds: f64| if duel.horizon > 0.0 { seconds.min(duel.horizon) } else { beat };
        let duration = shown((60.0 * beat).max(8.0 * pace));
        let track = sample(&|time| duel.target_at(time), [0.0, duration], &[]);

        let grips = grips(settings, beat, size / 500.0);
        let route = duel.route();
        let core = ends
            .holding(grips.iter().map(|grip| flat(grip.at)))
            .holding(landmark(beat))
            .holding(route.clone());
        let ways = opening.shots().filter(|(_, answer)| answer.hit || answer.miss_distance < 2.0 * size);
        let core = core.holding(ways.flat_map(|(_, answer)| opening.trajectory(answer)));
        // All of the path if that costs little, but a pole must not shrink the scene to a dot.
        let near = core.grown(core.span().max(3.0 * size.min(travel)));
        let until = |end: f64| track.iter().take_while(move |sample| sample.0 <= end).map(|sample| sample.1);
        let whole = core.holding(until(duration));
        let is_small =
            duel.target.as_straight().is_none() && near.contains(whole.min) && near.contains(whole.max);
        let followed = if is_small { duration } else { opening.chosen().time + REST * beat };
        let action = core.holding(until(followed).filter(|point| near.contains(*point)));

        // In space, the part of the path that is in view has a shadow, and the floor lies under that.
        let (mut shadowed, mut standing) = (Vec::new(), vec![opening.chosen().point.xyz()]);
        for &(time, at) in track.iter().filter(|_| duel.orbit.spatial) {
            shadowed.push(if action.contains(at) { duel.target_in_space(time) } else { DVec3::NAN });
        }
        standing.extend_from_slice(&shadowed);
        grips.iter().for_each(|grip| standing.push(grip.at));
        let floor = Floor::under(&standing);
        let action = duel.orbit.framing(action, floor, &standing);
        let way = if route.is_empty() { track.iter().map(|sample| sample.1).collect() } else { route };
        Self { beat, duration, plotted: shown(8.0 * pace), track, way, action, floor, shadowed }
    }

    /// The field of the map. While it can, it leaves the turret out of account, so that dragging that keeps the map.
    pub fn map_field(&self, duel: &Duel) -> Bounds {
        let (path, turret) =
            (Bounds::of(self.track.iter().map(|sample| sample.1)), duel.orbit.flat(duel.muzzle(0.0)));
        let round_path = Map::field_round(path.grown(0.18 * path.size().max_element()));
        let suits = round_path.contains(turret) && round_path.span() < 5.0 * self.action.span();
        if suits { round_path } else { Map::field_round(self.action) }
    }
}
