//! Planned avoidance: when to plan, what to commit to, and how to fly it.

use glam::DVec2;

use super::area::Area;
use super::berth::Berth;
use super::course::{Course, Knot, area_of};
use super::detour;
use super::goal::{Goal, Manner, Setpoint};
use super::manoeuvre::Manoeuvre;
use super::neighbours::Neighbours;
use super::queue::stand_in;
use super::scale::{CRUISE, Scale};
use super::search::{Search, TIGHT};
use crate::math::{TICK, angle};
use crate::pilot::{Controls, Engine, Ship, Surroundings};

/// The ticks between plans.
const PERIOD: u64 = 15;
/// The share of its margin by which a ship may leave its course before it plans again.
const DRIFT: f64 = 0.25;
/// The share of the cruise that the best manoeuvre may lose before a detour is looked for.
const HINDERED: f64 = 0.2;
/// A margin of up to this many of the ship's radii is not worth slowing down to shrink.
const SLIM: f64 = 0.5;
/// The most times that a ship halves its top speed to fit through a gap.
pub(crate) const MOST_CAUTION: u32 = 6;
/// A stand-in may lie just inside the goal, so it must be reached to within this share of the goal's radius.
const STAND_IN_REACH: f64 = 1.0 / 32.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    pub course: Option<Course>,
    /// Whether it steers by the goal itself, which the course only predicts.
    pub tracking: bool,
    /// Where it makes for in place of a goal that is hidden.
    pub via: Option<DVec2>,
    /// Whether that point is the way out of a berth.
    pub leaving: bool,
    /// Whether it must stand and face that point before it moves.
    pub pivoting: bool,
    /// How many times in a row it has looked for a detour.
    pub detours: u32,
    /// Where it goes in place of a goal that other ships are using.
    pub stand_in: Option<DVec2>,
    /// How many times it has halved its top speed, to need less room.
    pub caution: u32,
}

impl Planner {
    pub(super) fn steer(&mut self, ship: &Ship, goal: &Goal, world: &dyn Surroundings) -> Controls {
        let (now, tick) = (Knot::of(ship.pose), world.tick() as f64);
        let scale = Scale::of(&self.slowed(ship));
        // Ships take turns by id, to spread the cost over the ticks.
        let turn = world.tick().wrapping_add(ship.id.0.into());
        let drift = self.course.as_ref().map_or(f64::INFINITY, |course| {
            let due = course.state(tick);
            due.position.distance(now.position) + due.velocity().distance(now.velocity()) * scale.step
        }) / (scale.margin * DRIFT);
        if drift > 2.0 {
            self.course = None;
        }
        if turn.is_multiple_of(PERIOD) || self.course.is_none() || (self.tracking && drift > 1.0) {
            self.replan(ship, goal, turn.is_multiple_of(2 * PERIOD), world);
        }
        let setpoint = match &self.course {
            Some(course) if !self.tracking => {
                let due = course.state(tick + 1.0);
                Setpoint { nose: due.nose, speed: due.speed }
            }
            _ => self.errand(goal).setpoint(&self.slowed(ship).engine, &now, 0.0, TICK),
        };
        setpoint.controls(&ship.engine, &now)
    }

    /// The ship with its top speed lowered by `caution`.
    pub(super) fn slowed(&self, ship: &Ship) -> Ship {
        let max_speed = ship.engine.max_speed / f64::from(1 << self.caution);
        Ship { engine: Engine { max_speed, ..ship.engine }, ..*ship }
    }

    /// The goal, or its stand-in.
    fn destination(&self, goal: &Goal) -> Goal {
        match (self.stand_in, goal.manner) {
            (Some(point), Manner::Arrive { within }) => {
                Goal { point, manner: Manner::Arrive { within: within * STAND_IN_REACH }, ..*goal }
            }
            _ => *goal,
        }
    }

    /// What to steer for now: the next point of a detour or of the way out of a berth, or else the destination.
    pub(super) fn errand(&self, goal: &Goal) -> Goal {
        match self.via {
            Some(point) if goal.travels() || self.leaving => {
                let manner = if self.pivoting { Manner::Face } else { Manner::Arrive { within: 0.0 } };
                Goal { point, velocity: DVec2::ZERO, manner, ..*goal }
            }
            _ => self.destination(goal),
        }
    }

    /// Margins grow with speed, so a ship that is held up slows down, until a faster plan is as good.
    fn replan(&mut self, ship: &Ship, goal: &Goal, thorough: bool, world: &dyn Surroundings) {
        let bolder =
            (thorough && self.caution > 0).then(|| Self { caution: self.caution - 1, ..self.clone() });
        let bolder = bolder.and_then(|mut it| (!it.plan(ship, goal, true, world)).then_some(it));
        if let Some(bolder) = bolder {
            *self = bolder;
        } else if self.plan(ship, goal, thorough, world)
            && thorough
            && ship.pose.speed == 0.0
            && goal.travels()
        {
            let is_wide = Scale::of(&self.slowed(ship)).margin > SLIM * ship.radius;
            self.caution += u32::from(is_wide && self.caution < MOST_CAUTION);
        }
        let is_bound = matches!(goal.manner, Manner::Arrive { within } if goal.point.distance(ship.pose.position) > within);
        if let Some(course) = &mut self.course {
            course.bound_for = (is_bound && goal.velocity == DVec2::ZERO).then_some(goal.point);
        }
    }

    /// Commits to the way out of a berth, or to standing still in it. Returns whether the ship is in one.
    fn leave(&mut self, ship: &Ship, goal: &Goal, scale: &Scale, world: &dyn Surroundings) -> bool {
        let start = Knot::of(ship.pose);
        let may_leave = goal.manner != Manner::Rest && (self.leaving || start.speed == 0.0);
        let berth = may_leave.then(|| Berth::of(ship, goal, scale, world)).flatten();
        let Some(berth) = berth.filter(|berth| goal.manner != Manner::Face || !berth.can_face(goal.point))
        else {
            if self.leaving {
                (self.leaving, self.pivoting, self.via) = (false, false, None);
            }
            return false;
        };
        let is_aside = |via: DVec2| angle::between(start.nose, via - start.position).abs() > 1e-6;
        if !(self.leaving && self.pivoting && self.via.is_some_and(is_aside)) {
            let (via, pivoting) =
                berth.way_out().unwrap_or((start.position + start.nose * scale.reach(), true));
            (self.via, self.pivoting) = (Some(via), pivoting);
        }
        (self.leaving, self.tracking) = (true, true);
        let mut knots = Manoeuvre::DIRECT.fly(&self.errand(goal), scale, start);
        scale.brake(&mut knots);
        self.course = Some(Course::new(world.tick() as f64, scale.ticks, &knots));
        true
    }

    /// Returns whether the ship is hindered. A `thorough` plan searches even if the old course would do, and
    /// may look for a detour.
    fn plan(&mut self, ship: &Ship, goal: &Goal, thorough: bool, world: &dyn Surroundings) -> bool {
        let ship = &self.slowed(ship);
        let (start, scale, tick) = (Knot::of(ship.pose), &Scale::of(ship), world.tick() as f64);
        if self.leave(ship, goal, scale, world) {
            return false;
        }
        self.stand_in = stand_in(ship, goal, scale, world);
        let neighbours = Neighbours::gather(ship, goal, scale, world);
        let on_detour = self.via.is_some();
        if on_detour && thorough {
            self.find_detour(ship, goal, scale, world);
        }
        let errand = self.errand(goal);
        // Most plans go straight on or keep the old course, and need to know only what is near those.
        let direct = Manoeuvre::DIRECT.fly(&errand, scale, start);
        let area = area_of(&direct).grown(scale.stopping_distance(scale.top_speed.max(start.speed)));
        let forecast = neighbours.forecast(self.course.as_ref().map_or(area, |old| area.union(old.area)));
        let search = Search { goal: &errand, scale, forecast: &forecast, start };
        let was_tracking = self.tracking;
        let mut knots = search.direct(direct);
        self.tracking = knots.is_some();
        // Everyone else has kept clear of the old course, so it is the safe choice.
        let old_is_clear = || self.course.as_ref().is_some_and(|course| search.is_clear(course, tick));
        let mut hindered = false;
        if !self.tracking && (thorough || was_tracking || !old_is_clear()) {
            let search = Search { forecast: &neighbours.forecast(Area::EVERYWHERE), ..search };
            let best = search.best(1.0);
            let bearable = search.cost(&search.fly(&Manoeuvre::DIRECT)) + HINDERED * scale.time(CRUISE);
            hindered = ship.pose.speed == 0.0 || best.as_ref().is_none_or(|best| best.cost > bearable);
            knots = match best {
                Some(best) => Some(best.knots),
                None if old_is_clear() => None,
                None => Some(search.best(TIGHT).map_or_else(|| search.latest(), |best| best.knots)),
            };
        }
        if let Some(knots) = knots {
            self.course = Some(Course::new(tick, scale.ticks, &knots));
        }
        if thorough && !on_detour {
            if hindered {
                self.find_detour(ship, goal, scale, world);
            } else {
                self.detours = 0;
            }
        }
        hindered
    }

    fn find_detour(&mut self, ship: &Ship, goal: &Goal, scale: &Scale, world: &dyn Surroundings) {
        let goal = &self.destination(goal);
        self.via = if goal.travels() { detour::find(ship, goal, scale, self.detours, world) } else { None };
        // Waiting for a goal to come free is no reason to look ever wider.
        if self.via.is_some() || self.detours <= detour::PATIENCE {
            self.detours = self.detours.saturating_add(1);
        }
    }
}
