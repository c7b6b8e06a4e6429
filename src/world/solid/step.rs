//! Cutting a tick into steps that a slide can take. Times are shares of the tick, and velocities are per tick.
//!
//! A slide takes a level at rest and a shape that does not turn. So in each step the walls and the ship's attitude stand as
//! they will at its end. A wall that pushes the ship may carry it along first, which holds at any speed. All other motion
//! must be so slight that the slide pushes the ship back out on the side that it came from. Mostly a tick is one step.

use glam::DVec3;

use super::level::{Level, Survey};
use super::walls::{Wall, Walls};
use crate::math::turn::Turn;
use crate::world::hull::Hull;
use crate::world::object::Object;
use crate::world::stride::Stride;

/// A step this short is not halved again, which bounds the work.
const SHORTEST: f64 = 1.0 / 256.0;
/// In one step, a wall may move into a ship by this share of its thickness.
const DEEPEST: f64 = 0.5;
/// A thin hull is taken to have a thickness of this share of its radius.
const THINNEST: f64 = 1.0 / 16.0;

/// A ship among walls.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub objects: &'a [Object],
    pub walls: &'a Walls,
    pub hull: &'a Hull,
}

pub(super) struct Step<'a> {
    pub end: f64,
    pub level: Level<'a>,
    /// Where the slide starts: where the ship is, or where the wall that pushes it carries it to.
    pub from: DVec3,
}

impl<'a> Setting<'a> {
    /// How far a wall may move into the ship in one step.
    pub fn leeway(&self) -> f64 {
        DEEPEST * self.hull.thickness.max(THINNEST * self.hull.collider.radius())
    }

    /// The longest safe step at the start of `ahead`, found by halving.
    pub fn first_step(&self, ahead: &Stride) -> Step<'a> {
        let (Self { objects, walls, .. }, start, pusher) = (*self, ahead.start, self.pusher(ahead));
        let push = pusher.map_or(DVec3::ZERO, |wall| wall.velocity_at(ahead.from, start));
        let mut end = ahead.end;
        loop {
            let span = end - start;
            // A slide stays within the sphere that has its move for a diameter.
            let (center, radius) = Stride { end, ..*ahead }.bounds();
            let reach = radius + self.leeway() + push.length() * span;
            let bend = self.next_bend((center, reach), start);
            if bend < end {
                end = bend;
                continue;
            }
            let level = Survey { objects, walls, center, reach, start, end, only_still: false }.gather();
            let is_safe = |frame| self.intrusion(&level, ahead, frame) <= self.leeway();
            if is_safe(DVec3::ZERO) {
                return Step { end, level, from: ahead.from };
            } else if is_safe(push) || span <= SHORTEST {
                let carried = |wall: Wall| {
                    let arm = ahead.from - wall.stride.position(start);
                    wall.stride.position(end) + Turn::of(wall.swing() * span).apply(arm)
                };
                return Step { end, level, from: pusher.map_or(ahead.from, carried) };
            }
            end = start + span / 2.0;
        }
    }

    /// The moving wall that the ship meets first, or of several at once the fastest.
    fn pusher(&self, ahead: &Stride) -> Option<Wall<'a>> {
        let (mut pusher, mut best) = (None, (f64::INFINITY, 0.0));
        self.walls.near(self.objects, ahead.bounds(), |wall| {
            if wall.moves()
                && wall.is_current(ahead.start)
                && let Some((time, _)) = wall.touch_in_step(ahead, self.hull)
            {
                let rank = (time, -wall.velocity_at(ahead.from, ahead.start).length());
                if rank < best {
                    (pusher, best) = (Some(wall), rank);
                }
            }
        });
        pusher
    }

    /// When a wall near a sphere next changes from one stride of its path to another.
    fn next_bend(&self, sphere: (DVec3, f64), after: f64) -> f64 {
        let mut bend = f64::INFINITY;
        self.walls.near(self.objects, sphere, |Wall { stride, .. }| {
            bend = [stride.start, stride.end].into_iter().filter(|time| *time > after).fold(bend, f64::min);
        });
        bend
    }

    /// A bound on how far the walls and the turning hull move into each other, as seen at the velocity `frame`.
    fn intrusion(&self, level: &Level, ahead: &Stride, frame: DVec3) -> f64 {
        let span = level.survey.end - ahead.start;
        let reach = ahead.radius + (ahead.travel.length() + frame.length()) * span;
        let turning = ahead.swing.length() * self.hull.lever;
        let speed = |wall: &Wall| {
            wall.velocity_at(ahead.from, ahead.start).distance(frame)
                + wall.swing().length() * reach
                + turning
        };
        level.owners.iter().map(speed).fold(0.0, f64::max) * span
    }
}
