//! Which walls a ship touches in a tick, and when a touch is over.

use std::collections::BTreeMap;

use super::level::Run;
use super::step::Setting;
use crate::Vector;
use crate::collide::{Support, closest};
use crate::world::World;
use crate::world::contacts::{Cause, Incident};
use crate::world::object::Object;
use crate::world::stride::Stride;

/// To find all that a ship slides over, its legs are swept this share of its radius inside the surface.
const SCRAPE: f64 = 1e-3;
/// A touch lasts until the ship is clear by this share of its radius. Sliding round a curve leaves smaller gaps.
const PARTED: f64 = 0.02;

/// When and where it first touched each wall, by the wall's place among the objects.
pub(super) struct Touches(BTreeMap<usize, (f64, Vector)>);

impl Touches {
    /// The first wall that a stride meets, if any, and the time of that.
    pub fn first(setting: &Setting, stride: &Stride) -> Option<(Self, f64)> {
        let (mut first, mut earliest) = (None, f64::INFINITY);
        setting.walls.near(setting.objects, stride.bounds(), |wall| {
            if earliest > 0.0
                && let Some(touch) = wall.first_touch(stride, Some(setting.hull)).filter(|it| it.0 < earliest)
            {
                (first, earliest) = (Some((wall.stride.object, touch)), touch.0);
            }
        });
        let (wall, touch) = first?;
        let mut touches = BTreeMap::new();
        touches.insert(wall, touch);
        Some((Self(touches), earliest))
    }

    /// Adds the walls that turned or stopped a slide.
    pub fn note(&mut self, run: &Run, course: &Stride) {
        for waypoint in run.trail.waypoints() {
            for support in &waypoint.supports {
                let touch = (course.time_at(waypoint.share), Vector::of(support.point));
                self.0.entry(run.wall(support).stride.object).or_insert(touch);
            }
        }
    }

    /// Adds the walls that a leg only slides over, since they are level with those that it starts on.
    pub fn scrape(&mut self, setting: &Setting, leg: &Stride, supports: &[Support]) {
        for support in supports {
            let sunk = Stride { from: leg.from - support.normal * (SCRAPE * leg.radius), ..*leg };
            setting.walls.near(setting.objects, sunk.bounds(), |wall| {
                let at = wall.stride.object;
                if self.0.get(&at).is_none_or(|known| known.0 > leg.start)
                    && let Some(touch) = wall.touch_in_step(&sunk, setting.hull)
                    && self.0.get(&at).is_none_or(|known| touch.0 < known.0)
                {
                    self.0.insert(at, touch);
                }
            });
        }
    }

    pub fn incidents(&self, ship: usize) -> impl Iterator<Item = Incident> {
        self.0.iter().map(move |(&wall, &(time, point))| Incident {
            time,
            object: ship,
            cause: Cause::Crash(wall, point),
        })
    }
}

impl World {
    /// Keeps up each touch of the last tick whose ship is still beside its wall, so that it is not reported again.
    pub(super) fn prolong_touches(&self, incidents: &mut Vec<Incident>) {
        for pair in &self.touching {
            let [Some(first), Some(second)] = pair.map(|id| self.find(id)) else { continue };
            let [ship, wall] = if self.objects[first].solid { [second, first] } else { [first, second] };
            if !self.objects[wall].solid {
                continue;
            }
            let [ours, theirs] = [ship, wall].map(|at| {
                let Object { entity, hull, .. } = &self.objects[at];
                Stride::at_rest(at, entity).body(hull.as_deref(), 0.0)
            });
            let nearest = closest(&ours, &theirs, 0.0);
            if nearest.distance <= PARTED * self.objects[ship].entity.radius {
                incidents.push(Incident {
                    time: 1.0,
                    object: ship,
                    cause: Cause::Crash(wall, Vector::of(nearest.on_b)),
                });
            }
        }
    }
}
