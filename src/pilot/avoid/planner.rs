//! Planned avoidance: when to plan, what to commit to, and how to fly it.

use glam::DVec2;

use super::area::Area;
use super::course::{Course, Knot, area_of};
use super::detour;
use super::goal::{Goal, Manner, Wish};
use super::manoeuvre::Manoeuvre;
use super::neighbours::Neighbours;
use super::scale::{CRUISE, Scale};
use super::search::{Search, TIGHT};
use crate::Result;
use crate::data::{Reader, Value};
use crate::pilot::{Controls, Ship, Surroundings, TICK};

/// The ticks between plans.
const PERIOD: u64 = 15;
/// The share of its margin by which a ship may leave its course before it plans again.
const DRIFT: f64 = 0.25;
/// The share of the cruise that the best manoeuvre may lose before a detour is looked for.
const HINDERED: f64 = 0.2;

#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    pub course: Option<Course>,
    /// Whether it steers by the goal itself, which the course only predicts.
    tracking: bool,
    /// Where it makes for in place of a goal that is hidden.
    via: Option<DVec2>,
    /// Whether it must stand and face that point before it moves.
    pivoting: bool,
    /// How many times in a row it has looked for a detour.
    detours: u32,
}

impl Planner {
    pub(super) fn steer(&mut self, ship: &Ship, goal: &Goal, world: &dyn Surroundings) -> Controls {
        let (now, scale, tick) = (Knot::of(ship.pose), Scale::of(ship), world.tick() as f64);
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
            self.plan(ship, goal, &scale, turn.is_multiple_of(2 * PERIOD), world);
        }
        let wish = match &self.course {
            Some(course) if !self.tracking => {
                let due = course.state(tick + 1.0);
                Wish { nose: due.nose, speed: due.speed }
            }
            _ => self.errand(goal).wish(&ship.engine, &now, 0.0, TICK),
        };
        wish.controls(&ship.engine, &now)
    }

    /// The goal, or the detour's stand-in for it.
    pub(super) fn errand(&self, goal: &Goal) -> Goal {
        match self.via {
            Some(point) if goal.travels() => {
                let manner = if self.pivoting { Manner::Face } else { Manner::Arrive { within: 0.0 } };
                Goal { point, velocity: DVec2::ZERO, manner, ..*goal }
            }
            _ => *goal,
        }
    }

    /// A `thorough` plan searches even if the old course would do, and may look for a detour.
    fn plan(&mut self, ship: &Ship, goal: &Goal, scale: &Scale, thorough: bool, world: &dyn Surroundings) {
        let (start, tick) = (Knot::of(ship.pose), world.tick() as f64);
        let neighbours = Neighbours::gather(ship, goal, scale, world);
        let on_detour = self.via.is_some() || neighbours.exit.is_some();
        if let Some(exit) = neighbours.exit {
            // The hull could be anywhere in the circle, and straight outward is the way least likely to meet it.
            self.via = Some(start.position + exit);
            self.pivoting =
                start.nose.dot(exit) < if start.speed > 0.0 { 0.98 } else { 0.999 } * exit.length();
        } else if on_detour && (thorough || self.pivoting) {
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
    }

    fn find_detour(&mut self, ship: &Ship, goal: &Goal, scale: &Scale, world: &dyn Surroundings) {
        self.via = if goal.travels() { detour::find(ship, goal, scale, self.detours, world) } else { None };
        self.pivoting = false;
        // Waiting for a goal to come free is no reason to look ever wider.
        if self.via.is_some() || self.detours <= detour::PATIENCE {
            self.detours = self.detours.saturating_add(1);
        }
    }

    pub(super) fn save(&self) -> Value {
        Value::object([
            ("course", self.course.as_ref().map(Course::save).into()),
            ("tracking", self.tracking.into()),
            ("via", self.via.map(|via| vec![Value::Number(via.x), Value::Number(via.y)]).into()),
            ("pivoting", self.pivoting.into()),
            ("detours", f64::from(self.detours).into()),
        ])
    }

    pub(super) fn restore(saved: &Reader) -> Result<Self> {
        saved.object(&["course", "tracking", "via", "pivoting", "detours"])?;
        Ok(Self {
            course: saved.optional("course")?.as_ref().map(Course::restore).transpose()?,
            tracking: saved.get("tracking")?.boolean()?,
            via: saved.optional("via")?.map(|via| via.vector()).transpose()?.map(crate::Vector::xy),
            pivoting: saved.get("pivoting")?.boolean()?,
            detours: saved.get("detours")?.integer()?,
        })
    }
}
