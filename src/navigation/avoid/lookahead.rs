//! Tests a flight against all that it could meet: walls, other ships' flights, and whatever drifts.

use std::ops::Range;

use glam::DVec3;

use super::forecast::{Conflict, Forecast};
use super::scale::{MOVING, Scale};
use crate::math::capsule::{Capsule, entry};
use crate::math::{Area, Facet, TICK, greater, lesser};
use crate::navigation::environment::Situation;
use crate::navigation::flight::Course;
use crate::navigation::motion::State;
use crate::navigation::traffic::Member;
use crate::navigation::tuning::{CLEARANCE, LARGE, LONGEST_LEAD};

/// A flight is tested so many steps at a time, so that an early contact spares the rest.
const STRETCH: usize = 8;

/// How much room a flight must leave.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Care {
    /// None.
    Bare,
    /// For a course that is already made: as `Tight`, but none from ships that plan, since they have kept clear of it.
    Kept,
    /// Half the usual.
    Tight,
    /// The clearance, and what each step's curve strays from its chord.
    Usual,
    /// Enough for any step at top speed, since a ship that steers by its goal only roughly keeps to its course.
    Roomy,
}

impl Care {
    fn share(self) -> f64 {
        match self {
            Self::Bare => 0.0,
            Self::Kept | Self::Tight => 0.5,
            Self::Usual | Self::Roomy => 1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lookahead<'a> {
    pub now: &'a Situation<'a>,
    pub forecast: &'a Forecast,
    pub scale: &'a Scale,
}

/// Some steps of a flight. After its last knot the ship stands.
struct Stretch<'a> {
    knots: &'a [State],
    /// It is cut short at the first contact.
    steps: Range<usize>,
    end: usize,
    area: Area,
    care: Care,
    /// The most that a step strays from its chord: sideways, and in all.
    bulge: [f64; 2],
    longest_step: f64,
    /// The most that the ship is off an even flight from its first place to its last.
    stray: f64,
    first: Option<Conflict>,
}

impl Stretch<'_> {
    #[inline(always)]
    fn place(&self, index: usize) -> DVec3 {
        self.knots[index.min(self.knots.len() - 1)].position
    }

    /// How far to keep from something that is at `distance` now. The margin may shrink to what the ship has, but it
    /// keeps room for its own curve and for `mistiming`.
    fn reach(&self, touching: f64, margin: f64, distance: f64, mistiming: f64) -> f64 {
        let curve = if self.care == Care::Bare { 0.0 } else { lesser(self.bulge[0] + mistiming, margin) };
        greater(allowed(touching + margin, distance), allowed(touching, distance) + curve)
    }

    /// Later steps no longer matter.
    fn meet(&mut self, conflict: Conflict) {
        if self.first.is_none_or(|first| conflict.when < first.when) {
            (self.first, self.steps.end) = (Some(conflict), conflict.step + 1);
        }
    }
}

impl Lookahead<'_> {
    /// The first contact in `steps` of a flight.
    pub fn contact(&self, knots: &[State], steps: Range<usize>, care: Care) -> Option<Conflict> {
        let (last, mut from) = (knots.len() - 1, steps.start);
        while from < steps.end {
            let to = if from + STRETCH < last { steps.end.min(from + STRETCH) } else { steps.end };
            let flown = &knots[from.min(last)..=to.min(last)];
            let (mut area, mut bulge, mut fastest) = (Area::at(flown[0].position), [0.0; 2], flown[0].speed);
            for pair in flown.windows(2) {
                let [aside, along] = self.scale.motion.bulge(&pair[0], &pair[1], self.scale.step.seconds);
                bulge = [greater(aside, bulge[0]), greater(aside + along, bulge[1])];
                (area, fastest) = (area.with(pair[1].position), greater(pair[1].speed, fastest));
            }
            let longest_step = fastest * self.scale.step.seconds;
            let (scale, ends) = (self.scale, [flown[0].position, flown[flown.len() - 1].position]);
            let pace = (ends[1] - ends[0]) * (scale.step.seconds / (scale.time(to) - scale.time(from)));
            let off = |(index, knot): (usize, &State)| {
                knot.position.distance_squared(ends[0] + pace * index as f64)
            };
            let stray = flown.iter().enumerate().map(off).fold(0.0, greater).sqrt();
            let mut stretch = Stretch {
                knots,
                steps: from..to,
                end: to,
                area,
                care,
                bulge,
                longest_step,
                stray,
                first: None,
            };
            self.test(&mut stretch);
            if stretch.first.is_some() {
                return stretch.first;
            }
            from = to;
        }
        None
    }

    fn test(&self, stretch: &mut Stretch) {
        let (Situation { agent, goal, world, .. }, care) = (*self.now, stretch.care);
        let usual = |bulge: f64| (CLEARANCE * agent.radius + bulge) * care.share();
        let margin = |bulge: f64| if care == Care::Roomy { self.scale.margin } else { usual(bulge) };
        let mut work = STRETCH as u32 / 2;
        if stretch.longest_step > 0.0 {
            let margin = margin(2.0 * stretch.bulge[0]);
            self.now.space().within(stretch.area.grown(agent.radius + margin), &mut |owner, wall| {
                work += self.wall(stretch, wall, margin, Some(owner) == goal.target);
                true
            });
        }
        let (margin, share) =
            if care == Care::Kept { (0.0, 0.0) } else { (margin(stretch.bulge[1]), care.share()) };
        let stays_put = stretch.place(0) == stretch.place(MOVING);
        world.traffic().crossing(stretch.area.grown(agent.radius + margin), &mut |other| {
            // A large ship that stays put does not dodge small ones: they keep clear of it.
            let is_left_to_dodge = stays_put && agent.radius > LARGE * other.radius;
            work += 1;
            if !self.now.avoids(other.id) || is_left_to_dodge || Some(other.id) == self.forecast.outlined {
                return true;
            }
            match other.flight.course() {
                Some(course) => work += self.ship(stretch, other, course, margin + course.slack * share),
                // One that has committed to only a short step may stop anywhere along it.
                None => other.flight.sweep(other.position, 0.0, &mut |leg| {
                    let hull = Capsule { radius: leg.radius + other.radius, ..leg };
                    work += self.wall(stretch, &hull.into(), margin, self.is_target(other));
                }),
            }
            true
        });
        if !self.forecast.passes.is_empty() {
            let conflict = |index| {
                self.forecast.conflict(index, stretch.place(index), stretch.place(index + 1), care.share())
            };
            if let Some(conflict) = stretch.steps.clone().find_map(conflict) {
                stretch.meet(conflict);
            }
            work += (self.forecast.groups[stretch.steps.end] - self.forecast.groups[stretch.steps.start])
                as u32
                / 4;
        }
        world.traffic().spend(work);
    }

    fn is_target(&self, other: &Member) -> bool {
        let lead = other.radius + self.now.agent.radius + LONGEST_LEAD * other.velocity.length();
        Some(other.id) == self.now.goal.target || other.position.distance(self.now.goal.point) <= lead
    }

    /// Tests against a shape that stays where it is. Returns the work.
    fn wall(&self, stretch: &mut Stretch, wall: &Facet, margin: f64, is_target: bool) -> u32 {
        let touching = wall.radius + self.now.agent.radius;
        let shape = Facet {
            radius: stretch.reach(touching, margin, wall.distance(self.now.position()), 0.0),
            ..*wall
        };
        for step in stretch.steps.start..stretch.steps.end.min(stretch.knots.len() - 1) {
            let (from, to) = (stretch.place(step), stretch.place(step + 1));
            if let Some(share) = shape.entry(from, to - from, 0.0) {
                stretch.meet(Conflict::new(step, share, wall.nearest(from.lerp(to, share)), is_target));
                break;
            }
        }
        4
    }

    /// Conservative advancement: it skips the steps in which the two cannot close their gap. Returns the work.
    fn ship(&self, stretch: &mut Stretch, other: &Member, course: &Course, margin: f64) -> u32 {
        let (scale, tick, touching) = (self.scale, self.now.tick(), self.now.agent.radius + other.radius);
        let wanted = touching + margin;
        let place = |step: usize| course.position(tick + scale.time(step) * (1.0 / TICK));
        let other_step = course.top_speed * scale.step.seconds;
        let closing = stretch.longest_step + other_step;
        // A ship that turns and then burns lags behind its chord, which matters only as far as the other one moves.
        let mistiming = lesser(stretch.bulge[1] - stretch.bulge[0], other_step)
            + lesser(course.slack, stretch.longest_step);
        let (mut step, mut work) = (stretch.steps.start, 0);
        let mut there = place(step);
        // Most are ruled out at once: neither strays far from its chord over the whole stretch.
        let (end, span) = (stretch.end, scale.time(stretch.end) - scale.time(step));
        let offset = stretch.place(step) - there;
        let stray = stretch.stray + course.top_acceleration() * span * span / 8.0;
        if entry(offset, stretch.place(end) - place(end) - offset, wanted + stray).is_none() {
            return 1;
        }
        while step < stretch.steps.end {
            let offset = stretch.place(step) - there;
            let clear = (offset.length() - wanted) / closing;
            work += 1;
            if clear * scale.step.seconds > scale.time(stretch.steps.end) - scale.time(step) {
                break;
            } else if clear >= 1.0 && step < MOVING {
                step = MOVING.min(step + clear as u32 as usize);
                there = place(step);
                continue;
            }
            let next = place(step + 1);
            let travel = stretch.place(step + 1) - next - offset;
            if entry(offset, travel, wanted).is_some()
                && let Some(share) = entry(
                    offset,
                    travel,
                    stretch.reach(touching, margin, place(0).distance(stretch.place(0)), mistiming),
                )
            {
                stretch.meet(Conflict::new(step, share, there.lerp(next, share), self.is_target(other)));
                break;
            } else if closing == 0.0 {
                break;
            }
            (step, there) = (step + 1, next);
        }
        work
    }
}

/// What is already too close may stay as close, or no move would be clear.
pub(super) fn allowed(wanted: f64, distance: f64) -> f64 {
    lesser(wanted, distance * (1.0 - 1e-9))
}
