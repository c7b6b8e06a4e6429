//! Tests a flight against all that it could meet: walls, other ships' courses and lanes, and whatever drifts.

use std::ops::Range;

use glam::DVec2;

use super::course::Knot;
use super::forecast::{Conflict, Forecast};
use super::obstacle::{LARGE, LONGEST_LEAD};
use super::scale::{CLEARANCE, MOVING};
use super::situation::Situation;
use crate::math::capsule::{Capsule, entry};
use crate::math::{Area, TICK, greater, lesser};
use crate::pilot::route::{Space, Walls};
use crate::pilot::traffic::Member;

/// A flight is tested so many steps at a time, so that an early contact spares the rest.
const STRETCH: usize = 8;
/// In the ship's radii, the room that it leaves beside a lane.
const LANE_ROOM: f64 = 0.4;

/// How much room a flight must leave.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Care {
    /// None.
    Bare,
    /// Half the usual, which a course must keep once it is made. It may enter others' lanes.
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
            Self::Tight => 0.5,
            Self::Usual | Self::Roomy => 1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lookahead<'a> {
    pub now: &'a Situation<'a>,
    pub forecast: &'a Forecast,
    pub lanes: &'a Walls,
    /// The clearance from walls, which is less than the usual where the way is narrower.
    pub clearance: f64,
}

/// Some steps of a flight. After its last knot the ship stands.
struct Stretch<'a> {
    knots: &'a [Knot],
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
    fn place(&self, index: usize) -> DVec2 {
        self.knots[index.min(self.knots.len() - 1)].position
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
    pub fn contact(&self, knots: &[Knot], steps: Range<usize>, care: Care) -> Option<Conflict> {
        let (last, mut from) = (knots.len() - 1, steps.start);
        while from < steps.end {
            let to = if from + STRETCH < last { steps.end.min(from + STRETCH) } else { steps.end };
            let flown = &knots[from.min(last)..=to.min(last)];
            let (mut area, mut bulge, mut fastest) = (Area::at(flown[0].position), [0.0; 2], flown[0].speed);
            for pair in flown.windows(2) {
                let [aside, along] = pair[0].bulge(&pair[1], self.now.scale.step);
                bulge = [greater(aside, bulge[0]), greater(aside + along, bulge[1])];
                (area, fastest) = (area.with(pair[1].position), greater(pair[1].speed, fastest));
            }
            let longest_step = fastest * self.now.scale.step;
            let (scale, ends) = (self.now.scale, [flown[0].position, flown[flown.len() - 1].position]);
            let pace = (ends[1] - ends[0]) * (scale.step / (scale.time(to) - scale.time(from)));
            let off =
                |(index, knot): (usize, &Knot)| knot.position.distance_squared(ends[0] + pace * index as f64);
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
        let (Situation { ship, goal, scale, world }, care) = (*self.now, stretch.care);
        let margin = |usual: f64| if care == Care::Roomy { scale.margin } else { usual * care.share() };
        if stretch.longest_step > 0.0 {
            self.walls(
                stretch,
                self.now.space().without(goal.ignore),
                margin(self.clearance + 2.0 * stretch.bulge[0]),
            );
            if care >= Care::Usual {
                self.walls(stretch, self.lanes.space(), LANE_ROOM * ship.radius);
            }
        }
        let (reach, mut work) =
            (ship.radius + margin(CLEARANCE * ship.radius + stretch.bulge[1]), STRETCH as u32 / 2);
        let stays_put = stretch.place(0) == stretch.place(MOVING);
        world.traffic().crossing(stretch.area.grown(reach), &mut |other| {
            // A large ship that stays put does not dodge small ones: they keep clear of it.
            let is_left_to_dodge = stays_put && ship.radius > LARGE * other.radius;
            if other.id != ship.id
                && !is_left_to_dodge
                && Some(other.id) != goal.ignore
                && Some(other.id) != self.forecast.outlined
            {
                work += self.ship(stretch, other, reach + other.radius + other.course.slack * care.share());
            }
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

    fn walls(&self, stretch: &mut Stretch, space: Space, margin: f64) {
        let (Situation { ship, goal, .. }, mut work) = (self.now, 0);
        space.within(stretch.area.grown(ship.radius + margin), &mut |owner, wall| {
            let shape = Capsule {
                radius: allowed(wall.radius + ship.radius + margin, wall.distance(ship.pose.position)),
                ..*wall
            };
            work += 4;
            for step in stretch.steps.start..stretch.steps.end.min(stretch.knots.len() - 1) {
                let (from, to) = (stretch.place(step), stretch.place(step + 1));
                if let Some(share) = shape.entry(from, to - from) {
                    let other = wall.nearest(from.lerp(to, share));
                    return stretch.meet(Conflict::new(step, share, other, Some(owner) == goal.target));
                }
            }
        });
        self.now.world.traffic().spend(work);
    }

    /// Conservative advancement: it skips the steps in which the two cannot close their gap. Returns the work.
    fn ship(&self, stretch: &mut Stretch, other: &Member, wanted: f64) -> u32 {
        let (Situation { ship, goal, scale, .. }, tick) = (self.now, self.now.tick());
        let place = |step: usize| other.course.position(tick + scale.time(step) * (1.0 / TICK));
        let closing = stretch.longest_step + other.course.top_speed * scale.step;
        let (mut step, mut work) = (stretch.steps.start, 0);
        let mut there = place(step);
        // Most are ruled out at once: neither strays far from its chord over the whole stretch.
        let (end, span) = (stretch.end, scale.time(stretch.end) - scale.time(step));
        let offset = stretch.place(step) - there;
        let stray = stretch.stray + other.course.top_acceleration * span * span / 8.0;
        if entry(offset, stretch.place(end) - place(end) - offset, wanted + stray).is_none() {
            return 1;
        }
        while step < stretch.steps.end {
            let offset = stretch.place(step) - there;
            let clear = (offset.length() - wanted) / closing;
            work += 1;
            if clear * scale.step > scale.time(stretch.steps.end) - scale.time(step) {
                break;
            } else if clear >= 1.0 && step < MOVING {
                step = MOVING.min(step + clear as u32 as usize);
                there = place(step);
                continue;
            }
            let next = place(step + 1);
            let travel = stretch.place(step + 1) - next - offset;
            if entry(offset, travel, wanted).is_some()
                && let Some(share) =
                    entry(offset, travel, allowed(wanted, place(0).distance(stretch.place(0))))
            {
                let lead = other.radius + ship.radius + LONGEST_LEAD * other.course.top_speed;
                let is_target = Some(other.id) == goal.target || other.position.distance(goal.point) <= lead;
                stretch.meet(Conflict::new(step, share, there.lerp(next, share), is_target));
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
