//! A pilot at work: it edits the plan, lets the jobs act, and flies their wish clear of everything.

pub(super) mod insight;

use glam::DVec3;

use super::aim::Steadiness;
use super::job::task::{Task, Verdict};
use super::personality::{Attack, Personality, Stick, flee, quarry, trade};
use super::{Job, Pilot, Plan, Ship, Surroundings, View};
use crate::math::{Dimensions, Limit};
use crate::navigation::planner::Planner;
use crate::navigation::{Avoidance, Blockage, Controls, Goal, Id, Manner, Navigator};
use crate::{Error, ErrorKind, Result};

/// The ticks between looks for enemies and threats.
const LOOK_EVERY: u64 = 15;
/// The most trees that can finish in one tick.
const MOST_FINISHED: usize = 16;

#[derive(Clone)]
pub(crate) struct Cockpit {
    pub pilot: Pilot,
    /// Random bits from the seed. They stagger the ships' searches over the ticks, and pick the side to break to.
    pub quirk: u32,
    /// Whether it has made its first search for enemies and threats.
    pub is_awake: bool,
    pub orders: Plan,
    /// The personality's own job. It runs first, so all but a coward drop it when they have orders.
    pub impulse: Plan,
    pub target: Option<Id>,
    pub attack: Attack,
    /// Whether avoidance ignores the target, because the attack keeps clear of it. It is decided each tick.
    pub overlooks: bool,
    /// The point of its route that a trader is bound for.
    pub leg: usize,
    pub stick: Stick,
    pub navigator: Navigator,
}

impl Cockpit {
    pub(crate) fn new(mut pilot: Pilot, seed: u64, dimensions: Dimensions) -> Result<Self> {
        pilot.check(dimensions)?;
        let mut orders = Plan::empty(dimensions);
        if let Personality::Remote(jobs) = &mut pilot.role {
            orders.append(std::mem::take(jobs));
        }
        Ok(Self {
            // Fibonacci hashing, so that neighbouring seeds differ.
            quirk: (seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32,
            is_awake: false,
            orders,
            impulse: Plan::default(),
            target: None,
            attack: Attack::default(),
            overlooks: false,
            leg: 0,
            stick: Stick::default(),
            navigator: Navigator::new(pilot.avoidance),
            pilot,
        })
    }

    /// One that has been read from a snapshot, checked against the world that it is in.
    pub(crate) fn restored(mut self, dimensions: Dimensions) -> Result<Self> {
        self.pilot.check(dimensions).map_err(|error| error.within("pilot"))?;
        for (field, plan) in [("orders", &mut self.orders), ("impulse", &mut self.impulse)] {
            plan.dimensions = dimensions;
            plan.jobs().try_for_each(|job| job.check(dimensions)).map_err(|error| error.within(field))?;
        }
        for controls in self.stick.waiting.iter().map(|it| it.1).chain([self.stick.held]) {
            controls.check(Controls::MOST_TURN, dimensions).map_err(|error| error.within("stick"))?;
        }
        Ok(self)
    }

    /// The controls for this tick, and whether it has a new flight to publish. `done` gets each queued job whose whole
    /// tree has finished.
    pub(crate) fn tick(
        &mut self,
        ship: &Ship,
        world: &dyn Surroundings,
        done: &mut Vec<Job>,
    ) -> (Controls, bool) {
        if self.pilot.is_manual() {
            // It may have been a walker when it was given these.
            let (held, most) = (self.stick.at(world.tick()), ship.engine.most_turn());
            let [turn, pitch] = [held.turn, held.pitch].map(|it| it.limit(-most, most));
            return (Controls { turn, pitch, ..held }, false);
        }
        let (verdict, agent) = (self.think(&View { ship, world }, done), &ship.agent);
        if !done.is_empty() {
            self.navigator.redirect();
        }
        let (mut controls, has_committed) = self.navigator.steer(agent, &self.goal(ship, &verdict), world);
        // In a berth there is no room to turn.
        let has_room = self.planner().is_none_or(|planner| planner.exit.is_none());
        if let Some(aim) = verdict.aim.filter(|_| has_room) {
            controls = agent.motion.aimed(&agent.state, controls, &aim);
        }
        if let Some(top) = verdict.top.filter(|_| has_room && ship.speed() > 0.0) {
            controls.roll = ship.roll_toward(top);
        }
        // A classic attacker never slows to turn, which is why it circles.
        if self.is_reckless()
            && matches!(self.pilot.role, Personality::Aggressive)
            && !agent.motion.can_slip()
        {
            controls.throttle = 1.0;
        }
        let is_steady = |it: Steadiness| it.allows(ship, ship.engine.turning(&ship.attitude, controls));
        (
            Controls { fire: verdict.fire && verdict.steadiness.is_none_or(is_steady), ..controls },
            has_committed,
        )
    }

    fn goal(&self, ship: &Ship, verdict: &Verdict) -> Goal {
        let rest = Goal::new(ship.agent.state.position, DVec3::ZERO, Manner::Rest);
        let victim = self.target.filter(|_| self.overlooks || matches!(self.pilot.role, Personality::Rammer));
        Goal { ignore: victim, ..verdict.goal.unwrap_or(rest) }
    }

    /// A job that finishes hands over within the tick, so that the ship does not flinch between jobs.
    fn think(&mut self, view: &View, done: &mut Vec<Job>) -> Verdict {
        if let Personality::Custom(custom) = &mut self.pilot.role {
            custom.get_mut().decide(view, &mut self.orders);
            // It may have put a new plan in the place of its own.
            self.orders.dimensions = view.ship.attitude.dimensions();
        }
        let is_due = (view.tick() + u64::from(self.quirk)).is_multiple_of(LOOK_EVERY);
        let mut looking = !std::mem::replace(&mut self.is_awake, true) || is_due;
        let mut fire = false;
        for _ in 0..MOST_FINISHED {
            self.decide(view, looking);
            let reckless = self.is_reckless();
            let plan = if self.impulse.is_empty() { &mut self.orders } else { &mut self.impulse };
            let Some(task) = plan.tasks.front_mut() else { break };
            let mut verdict = task.act(view, &self.navigator, reckless);
            fire |= verdict.fire;
            if !verdict.unfinished {
                done.extend(plan.cancel());
            }
            if verdict.busy {
                verdict.fire = fire;
                return verdict;
            }
            looking = true;
        }
        Verdict { fire, ..Verdict::default() }
    }

    fn decide(&mut self, view: &View, looking: bool) {
        match &self.pilot.role {
            Personality::Coward if looking => flee(view, self.pilot.range, &mut self.impulse),
            Personality::Trader(route) if self.orders.is_empty() => {
                trade(view, route, &mut self.leg, &mut self.impulse)
            }
            Personality::Aggressive | Personality::Rammer if self.orders.is_empty() => {
                self.hunt(view, looking)
            }
            Personality::Coward | Personality::Trader(_) | Personality::Aggressive | Personality::Rammer => {}
            // These choose no jobs here. A custom pilot has already had its turn.
            Personality::Passive
            | Personality::Remote(_)
            | Personality::Player
            | Personality::Network
            | Personality::Custom(_) => {}
        }
    }

    fn hunt(&mut self, view: &View, looking: bool) {
        let target = quarry(view, self.target, self.pilot.range.unwrap_or(f64::INFINITY), looking);
        if target.map(|target| target.id) != self.target {
            self.drop_impulse();
        }
        let Some(target) = target else { return };
        self.target = Some(target.id);
        if !self.is_reckless() {
            let side = if self.quirk >> 31 == 0 { 1.0 } else { -1.0 };
            self.overlooks = self.attack.press(view, target, side, &mut self.impulse);
        } else if self.impulse.is_empty() {
            let chase = if matches!(self.pilot.role, Personality::Rammer) {
                Job::follow
            } else {
                Job::shoot_until_close
            };
            self.impulse.set(chase(target.id, 0.0));
        }
    }

    /// Whether it is going for its target without a thought of breaking off.
    fn is_reckless(&self) -> bool {
        let is_classic = matches!(self.pilot.avoidance, Avoidance::Classic);
        self.target.is_some() && (is_classic || matches!(self.pilot.role, Personality::Rammer))
    }

    fn drop_impulse(&mut self) {
        self.impulse.clear();
        (self.target, self.attack) = (None, Attack::default());
    }

    pub(crate) fn planner(&self) -> Option<&Planner> {
        self.navigator.planner().filter(|_| !self.pilot.is_manual())
    }

    pub(crate) fn planner_mut(&mut self) -> Option<&mut Planner> {
        self.navigator.planner_mut().filter(|_| !self.pilot.is_manual())
    }

    /// Why it cannot get on, and with which job. A personality's passing aims are no job of the game's.
    pub(crate) fn blockage(&self) -> Option<(Blockage, &Job)> {
        let cause = self.planner()?.guide.blockage?;
        let is_route = matches!(self.pilot.role, Personality::Trader(_));
        let plan = if self.impulse.is_empty() { &self.orders } else { is_route.then_some(&self.impulse)? };
        Some((cause, plan.jobs().next()?))
    }

    /// Whether it would take these jobs, in place of its orders or after them.
    pub(crate) fn check_orders(&self, jobs: &[Job], replaces: bool) -> Result<()> {
        if self.pilot.is_manual() {
            return Err(self.refusal("takes controls, not jobs"));
        }
        if replaces { Plan::empty(self.orders.dimensions).admit(jobs) } else { self.orders.admit(jobs) }
            .map_err(|error| error.within("jobs"))
    }

    /// Takes jobs that have been checked, as one of a `group` if it is in one.
    pub(crate) fn give(&mut self, jobs: &[Job], replaces: bool, group: Option<u32>) {
        let first = |orders: &Plan| orders.tasks.front().map(|task| (task.job.clone(), task.group));
        let before = first(&self.orders);
        if replaces {
            self.orders.clear();
        }
        self.orders.tasks.extend(jobs.iter().map(|job| Task { group, ..Task::new(job.clone()) }));
        if before != first(&self.orders) {
            self.navigator.interrupt();
        }
        if !self.orders.is_empty() && !matches!(self.pilot.role, Personality::Coward) {
            self.drop_impulse();
        }
    }

    /// Takes controls for the coming tick or, over a network, for the one that they are stamped with.
    pub(crate) fn control(&mut self, controls: Controls, tick: Option<u64>, most_turn: f64) -> Result<()> {
        match (&self.pilot.role, tick) {
            (Personality::Network, _) | (Personality::Player, None) => {
                controls.check(most_turn, self.orders.dimensions)?;
                self.stick.receive(controls, tick)
            }
            (Personality::Player, Some(_)) => Err(self.refusal("takes no tick; a \"network\" pilot does")),
            _ => Err(self.refusal("takes jobs, not controls")),
        }
    }

    fn refusal(&self, cause: &str) -> Error {
        Error::of(
            ErrorKind::Unsupported,
            "id",
            format!("names a ship whose pilot is \"{}\", which {cause}", self.pilot.kind()),
        )
    }

    /// Starting with the one that runs.
    pub(crate) fn jobs(&self) -> Vec<Job> {
        self.impulse.jobs().chain(self.orders.jobs()).cloned().collect()
    }

    /// The ship was moved from outside, so its committed course no longer holds.
    pub(crate) fn displaced(&mut self) {
        self.navigator.forget();
    }
}
