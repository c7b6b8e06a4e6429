//! Planned avoidance: when to plan, what to commit to, and how to fly it.

use glam::DVec2;

use super::berth::Berth;
use super::course::{Course, Knot, area_of};
use super::goal::{Goal, Manner};
use super::guide::{Advice, Guide};
use super::lookahead::{Care, Lookahead};
use super::manoeuvre::Manoeuvre;
use super::neighbours::Neighbours;
use super::scale::{CLEARANCE, Scale};
use super::search::Search;
use super::situation::Situation;
use crate::math::{Area, Limit, TICK, angle};
use crate::pilot::route::Walls;
use crate::pilot::{Controls, Ship, Surroundings};

/// The ticks between plans.
const PERIOD: u64 = 15;
/// The share of its margin by which a ship may leave its course before it plans again.
const DRIFT: f64 = 0.25;
/// The share of the cruise that the best manoeuvre may lose before the ship counts as hindered.
const HINDERED: f64 = 0.2;
/// However dear its last plan was, a ship waits at most so many ticks to pay for it.
const LONGEST_DEBT: u32 = 90;
/// In the ship's radii, the least clearance from walls. It takes this share of the room that its way has.
const LEAST_CLEARANCE: f64 = 0.06;
const SHARE_OF_ROOM: f64 = 0.7;

#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    pub course: Option<Course>,
    /// Whether it steers by the goal itself, which the course only predicts.
    pub tracking: bool,
    /// Where it makes for in place of the goal.
    pub via: Option<DVec2>,
    /// Whether that point is the way out of a berth.
    pub leaving: bool,
    /// Whether it must stand and face that point before it moves.
    pub pivoting: bool,
    /// Whether its last search found nothing nearly as good as going straight.
    pub is_hindered: bool,
    /// Whether it has missed its turn to plan.
    pub is_overdue: bool,
    /// The work that it has yet to pay for, before it may plan again.
    pub debt: u32,
    pub guide: Guide,
}

impl Planner {
    /// Gives a new ship the plan to stop, until it has had its turn.
    pub(super) fn begin(&mut self, ship: &Ship, tick: u64) {
        let (scale, mut knots) = (Scale::of(ship), vec![Knot::of(ship)]);
        scale.brake(&mut knots);
        self.course = Some(Course::new(tick as f64, scale.ticks, &knots));
        (self.tracking, self.is_overdue) = (false, true);
    }

    pub(super) fn steer(&mut self, ship: &Ship, goal: &Goal, world: &dyn Surroundings) -> Controls {
        let (knot, tick, traffic) = (Knot::of(ship), world.tick() as f64, world.traffic());
        let scale = &Scale::of(ship);
        let now = &Situation { ship, goal, scale, world };
        // Ships take turns by id, to spread the cost over the ticks.
        let turn = world.tick().wrapping_add(ship.id.0.into());
        let drift = self.course.as_ref().map_or(f64::INFINITY, |course| {
            let due = course.state(&ship.engine, tick);
            due.position.distance(knot.position) + due.velocity().distance(knot.velocity()) * scale.step
        }) / (scale.margin * DRIFT);
        let is_astray = self.tracking && drift > 1.0;
        self.is_overdue |= self.guide.way.search(now);
        self.debt = self.debt.saturating_sub(traffic.income);
        if drift > 2.0 {
            self.course = None;
        }
        if self.course.is_none() || is_astray || self.is_overdue || turn.is_multiple_of(PERIOD) {
            // With no course to fall back on, it cannot wait.
            let may_wait = self.course.is_some() && !is_astray;
            let is_thorough = turn.is_multiple_of(2 * PERIOD) || self.is_overdue;
            self.is_overdue = may_wait && (self.debt > 0 || traffic.is_exhausted());
            if !self.is_overdue {
                let before = traffic.spent();
                self.plan(now, is_thorough);
                self.debt =
                    self.debt.saturating_add(traffic.spent() - before).min(LONGEST_DEBT * traffic.income);
            }
        }
        match &self.course {
            Some(course) if !self.tracking => course.controls(&ship.engine, &knot, tick),
            _ => self.errand(goal).setpoint(&ship.engine, &knot, 0.0, TICK).controls(&ship.engine, &knot),
        }
    }

    /// What to steer for now.
    pub(super) fn errand(&self, goal: &Goal) -> Goal {
        let is_own = self.leaving || self.guide.courtesy.aside.is_some() || self.guide.home.is_some();
        match self.via {
            Some(point) if goal.travels() || is_own => {
                let manner = if self.pivoting { Manner::Face } else { Manner::Arrive { within: 0.0 } };
                // In a berth there is no room to turn about.
                Goal { point, velocity: DVec2::ZERO, manner, aims: self.leaving, ..*goal }
            }
            _ => *goal,
        }
    }

    /// Commits to the way out of a berth, or to standing still in it. Returns whether the ship is in one.
    fn leave(&mut self, now: &Situation) -> bool {
        let (Situation { ship, goal, scale, world }, start) = (*now, Knot::of(now.ship));
        let is_idle = goal.manner == Manner::Rest && self.guide.courtesy.aside.is_none();
        let may_leave = !is_idle && (self.leaving || start.speed == 0.0);
        let berth = may_leave.then(|| Berth::of(ship, goal, scale, world)).flatten();
        let Some(berth) = berth.filter(|berth| goal.manner != Manner::Face || !berth.can_face(goal.point))
        else {
            (self.leaving, self.pivoting) = (false, false);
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
        self.course = Some(Course::new(now.tick(), scale.ticks, &knots));
        true
    }

    fn plan(&mut self, now: &Situation, is_thorough: bool) {
        let Advice { via, lanes } = self.guide.advise(now, self.is_hindered, is_thorough);
        if !self.leave(now) {
            self.via = via;
            self.manoeuvre(now, &lanes, is_thorough);
        }
    }

    /// A thorough plan searches even if the old course would do.
    fn manoeuvre(&mut self, now: &Situation, lanes: &Walls, is_thorough: bool) {
        let (Situation { scale, .. }, start) = (*now, Knot::of(now.ship));
        let (errand, neighbours) = (self.errand(now.goal), Neighbours::gather(now));
        // Most plans go straight on or keep the old course, and need to know only what is near those.
        let direct = Manoeuvre::DIRECT.fly(&errand, scale, start);
        now.world.traffic().spend(2 * direct.len() as u32);
        let area = area_of(&direct).grown(scale.stopping_distance(scale.top_speed.max(start.speed)));
        let forecast = &neighbours.forecast(self.course.as_ref().map_or(area, |old| area.union(old.area)));
        let ahead = Lookahead { now, forecast, lanes, clearance: clearance(now, &errand) };
        let search = Search { goal: &errand, scale, ahead, start };
        let was_tracking = self.tracking;
        let mut knots = search.direct(direct.clone(), Care::Roomy);
        // With inertia, steering by eye strays from what was predicted, so only a gun is worth it.
        self.tracking = knots.is_some() && (!scale.engine.inertia || errand.aims);
        knots = knots.or_else(|| search.direct(direct, Care::Usual));
        self.is_hindered &= knots.is_none();
        // Everyone else has kept clear of the old course, so it is the safe choice.
        let old_is_clear = || self.course.as_ref().is_some_and(|course| search.is_clear(course));
        // A ship that stands sees its course through, or it could turn this way and that, or put off its start, for ever.
        let gains = |course: &Course| {
            course.end.distance(errand.point) < start.position.distance(errand.point) - scale.margin
        };
        let is_committed = start.speed == 0.0 && errand.travels() && self.course.as_ref().is_some_and(gains);
        if knots.is_none() && ((is_thorough && !is_committed) || was_tracking || !old_is_clear()) {
            let forecast = &neighbours.forecast(Area::EVERYWHERE);
            let search = Search { ahead: Lookahead { forecast, ..ahead }, ..search };
            let best = search.best(Care::Usual);
            let bearable = search.cost(&search.fly(&Manoeuvre::DIRECT)) + HINDERED * scale.cruise();
            let is_hindered = best.as_ref().is_none_or(|best| best.cost > bearable);
            knots = match best {
                Some(best) => Some(best.knots),
                None if old_is_clear() => None,
                None => Some(search.best(Care::Tight).map_or_else(|| search.latest(), |best| best.knots)),
            };
            self.is_hindered = is_hindered;
        }
        if let Some(knots) = knots {
            self.course = Some(Course::new(now.tick(), scale.ticks, &knots));
        }
    }
}

/// The clearance to keep from walls: the usual, or what the straight way to the errand allows.
pub(super) fn clearance(now: &Situation, errand: &Goal) -> f64 {
    let (radius, from) = (now.ship.radius, now.position());
    let to = if errand.travels() { errand.edge(from) } else { from };
    let room = now.space().without(errand.target).room(from, to, 2.0 * radius) - radius;
    if room > 0.0 {
        (SHARE_OF_ROOM * room).limit(LEAST_CLEARANCE * radius, CLEARANCE * radius)
    } else {
        CLEARANCE * radius
    }
}
