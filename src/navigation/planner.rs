//! Planned avoidance for one ship: when to think, and by which method.

use glam::DVec3;

use super::agent::Agent;
use super::avoid::plan_course;
use super::berth::{self, Exit};
use super::environment::{Environment, Situation};
use super::flight::Flight;
use super::giving_way::Role;
use super::guide::{Aim, Guide};
use super::method::{Hazards, Method};
use super::motion::{Controls, Goal, Manner};
use super::progress::patience;
use super::shapes::guests;
use super::steering::{Orders, steer};
use super::traffic::{Intent, Member};
use super::tuning::{
    FARTHEST, LONGEST_DEBT, LONGEST_STEP, OPEN_STALL, PERIOD, ROUNDABOUT_THRIFT, THINKING_WORK,
    WIDE_ROUNDABOUT, YIELDING_SWING,
};
use crate::math::TICK;

#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    pub guide: Guide,
    /// `None` until its first tick, and after the game has moved it.
    pub flight: Option<Flight>,
    pub intent: Intent,
    /// The way out of a berth, while it takes that.
    pub exit: Option<Exit>,
    /// Whether what was in its way cost its last flight most of its speed.
    pub is_hindered: bool,
    /// Whether it only goes along its way, and so can think half as often.
    pub is_calm: bool,
    /// Whether it is to think as soon as the budget allows, and not wait for its turn.
    pub is_overdue: bool,
    /// The work that it has yet to pay for, before it may think again.
    pub debt: u32,
    /// The tick until which it does without courses, since they got it nowhere.
    pub steers_until: f64,
}

impl Planner {
    /// What it tells other ships.
    pub fn member(&self, agent: &Agent) -> Option<Member> {
        Some(Member {
            id: agent.id,
            position: agent.state.position,
            velocity: agent.state.velocity(),
            nose: agent.state.nose,
            patience: patience(agent),
            top_speed: agent.engine().max_speed,
            radius: agent.radius,
            roundabout: self.guide.roundabout,
            flight: self.flight.clone()?,
            intent: self.intent,
            claim: self.guide.courtesy.claim.clone(),
            hoped_at: self.guide.shared_hope(),
            aside: self.guide.aside,
            home: self.guide.home.map(|home| home.point),
            group: self.guide.membership.map(|it| it.point),
            has_settled: self.guide.membership.is_some_and(|it| it.has_settled),
        })
    }

    /// Gives a new ship the plan to stop, until it has had its turn.
    pub fn prepare(&mut self, agent: &Agent, tick: u64) {
        if self.flight.is_none() {
            (self.flight, self.is_overdue) = (Some(Flight::braking(agent, tick as f64)), true);
        }
    }

    /// The controls for this tick, and whether it has committed to a new flight.
    pub fn steer(&mut self, agent: &Agent, goal: &Goal, world: &dyn Environment) -> (Controls, bool) {
        let now = &Situation { agent, goal, world, ignored: &[] };
        let (tick, traffic) = (now.tick(), world.traffic());
        let is_astray = self.check_drift(now);
        let has_expired = self.flight.as_ref().is_some_and(|flight| flight.has_expired(tick));
        // Ships take turns by id, to spread the cost over the ticks.
        let turn = world.tick().wrapping_add(agent.id.0.into());
        let is_thorough = self.is_overdue || turn.is_multiple_of(2 * PERIOD);
        self.is_overdue = is_thorough
            || (turn.is_multiple_of(PERIOD) && !self.is_calm)
            || (has_expired && self.is_at_waypoint(agent));
        self.debt = self.debt.saturating_sub(traffic.income());
        let may_think = is_astray || (self.is_overdue && self.debt == 0 && !traffic.is_exhausted());
        let was_blocked = self.guide.blockage.is_some();
        let mut has_committed =
            (may_think && self.think(now, is_thorough)) || (has_expired && self.step(now));
        if !was_blocked && self.guide.blockage.is_some() {
            has_committed |= self.look_for_exit(now);
        }
        // A search knows only the ship's sphere, so it may find no way out of a berth that the hull is leaving.
        if matches!(self.exit, Some(Exit::Turning { .. } | Exit::Running { .. })) {
            self.guide.forget_dead_end();
        }
        let controls = self
            .exit
            .map(|exit| exit.controls(agent))
            .or_else(|| self.flight.as_ref()?.controls(agent, tick));
        (controls.unwrap_or_else(|| agent.pursue(&self.guide.aim.errand(now))), has_committed)
    }

    /// Begins an exit, if it stands in a berth and has one, before it says that it is blocked. Returns whether it did.
    fn look_for_exit(&mut self, now: &Situation) -> bool {
        let errand = &Situation { goal: &self.guide.aim.errand(now), ignored: &self.guide.ignored, ..*now };
        let Some(exit) = berth::begin(errand, false).filter(|it| !matches!(it, Exit::Waiting)) else {
            return false;
        };
        (self.exit, self.flight) = (Some(exit), Some(exit.flight(now.agent, now.tick())));
        true
    }

    /// Drops a course that the ship is far off. Returns whether it is so far off that it must think at once.
    fn check_drift(&mut self, now: &Situation) -> bool {
        let (agent, course) = (now.agent, self.flight.as_ref().and_then(Flight::course));
        let drift = course.map_or(0.0, |course| course.drift(&agent.state, &*agent.motion, now.tick()));
        let is_tracking = matches!(self.flight, Some(Flight::Tracking(_)));
        self.flight.take_if(|_| drift > 2.0);
        self.prepare(agent, now.world.tick());
        drift > if is_tracking { 1.0 } else { 2.0 }
    }

    fn has_course(&self) -> bool {
        self.flight.as_ref().is_some_and(|flight| flight.course().is_some())
    }

    fn is_at_waypoint(&self, Agent { state, radius, .. }: &Agent) -> bool {
        let Aim::Waypoint { point, .. } = self.guide.aim else { return false };
        state.speed > 0.0 && point.distance(state.position) < radius + state.speed * LONGEST_STEP * TICK
    }

    /// Asks the guide, and plans a course if one suits. Returns whether it has a new flight.
    fn think(&mut self, now: &Situation, is_thorough: bool) -> bool {
        let traffic = now.world.traffic();
        let spent = traffic.spent();
        traffic.spend(THINKING_WORK);
        // An exit is checked against every hull.
        let guests = if self.exit.is_some() { Vec::new() } else { guests(now) };
        self.guide.advise(now, &guests, self.is_hindered, is_thorough);
        let now = &Situation { ignored: &self.guide.ignored.clone(), ..*now };
        let (errand, hazards) = (&self.guide.aim.errand(now), Hazards::near(now));
        let (patience, waited) =
            (patience(now.agent), self.guide.progress.map_or(0.0, |it| it.wait(now.tick())));
        if waited > patience * if self.is_hindered { OPEN_STALL } else { 1.0 } {
            self.steers_until = now.tick() + patience;
        }
        let method = Method::choose(now, &self.guide, &hazards, now.tick() < self.steers_until);
        let plan = (method == Method::Course && self.exit.is_none())
            .then(|| plan_course(now, errand, self.flight.as_ref(), is_thorough));
        self.is_hindered = plan.as_ref().and_then(|it| it.is_hindered).unwrap_or(self.is_hindered);
        let (courtesy, is_quiet) =
            (&self.guide.courtesy, !hazards.are_near && now.goal.velocity == DVec3::ZERO);
        self.is_calm = is_quiet
            && matches!(now.goal.manner, Manner::Arrive { .. })
            && courtesy.ticket.is_none()
            && courtesy.role == Role::Going;
        let is_in_crowd =
            self.guide.roundabout.is_some_and(|it| it.radius > WIDE_ROUNDABOUT * now.agent.radius);
        let price = if is_quiet && is_in_crowd { ROUNDABOUT_THRIFT } else { 1 };
        (self.debt, self.is_overdue) =
            ((traffic.spent() - spent).saturating_mul(price).min(LONGEST_DEBT * traffic.income()), false);
        let Some(flight) = plan.and_then(|it| it.flight) else {
            return method == Method::Steering && self.has_course() && self.step(now);
        };
        let moves = flight.end() != now.position();
        // A parked ship goes back to its place once it has dodged.
        self.guide.leave_home(now, moves && now.goal.manner == Manner::Rest);
        let way = if errand.travels() { errand.point - now.position() } else { DVec3::ZERO };
        let (heading, range) = (way.normalize_or_zero(), way.length().min(FARTHEST));
        self.exit = berth::begin(&Situation { goal: errand, ..*now }, moves);
        self.commit(
            now,
            flight,
            Intent { heading, velocity: now.agent.state.velocity(), range, ..Intent::default() },
        )
    }

    /// In a berth, its exit stands in for the flight. Returns true, since it has a new one.
    fn commit(&mut self, now: &Situation, flight: Flight, intent: Intent) -> bool {
        self.flight = Some(self.exit.map_or(flight, |exit| exit.flight(now.agent, now.tick())));
        // One that has long had no way out presses the parked ships round it to leave first.
        let is_shut_in = matches!(self.exit, Some(Exit::Waiting)) && self.guide.is_held(now);
        self.intent =
            if is_shut_in { Intent { velocity: DVec3::ZERO, push: Some(0), ..intent } } else { intent };
        true
    }

    /// Steers for a short step, unless that would give up a course for something less safe.
    fn step(&mut self, now: &Situation) -> bool {
        let (guide, errand) = (&self.guide, self.guide.aim.errand(now));
        let errand = &Situation { goal: &errand, ignored: &guide.ignored, ..*now };
        self.exit = self.exit.and_then(|exit| berth::go_on(errand, exit));
        if let Some(exit) = self.exit {
            self.flight = Some(exit.flight(now.agent, now.tick()));
            return true;
        }
        let orders = Orders {
            claim: guide.courtesy.claim.as_ref(),
            heeds: &guide.courtesy.heeds,
            spare: match guide.aim {
                Aim::Waypoint { spare, .. } => Some(spare),
                _ => (guide.courtesy.role != Role::Going).then_some(YIELDING_SWING * now.agent.radius),
            },
            may_push: !guide.routing.falls_short() && !matches!(guide.courtesy.role, Role::Waiting { .. }),
            is_patient: !guide.is_held(now),
        };
        let decision = steer(errand, &orders, &self.intent);
        let course = self.flight.as_ref().and_then(Flight::course);
        if let Some(course) = course.filter(|it| !decision.was_safe && it.ahead(now.tick()).next().is_some())
        {
            self.flight = Some(Flight::Following(course.clone()));
            return false;
        }
        if decision.is_overlapped {
            self.exit = berth::begin(errand, decision.intent.velocity != DVec3::ZERO);
        }
        self.guide.hope(decision.hoped_at);
        self.guide.leave_home(now, now.goal.manner == Manner::Rest && decision.intent.presses());
        self.is_hindered = decision.is_hindered;
        self.commit(now, decision.flight, decision.intent)
    }
}
