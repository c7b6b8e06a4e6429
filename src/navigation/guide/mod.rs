//! Where a ship should make for: along its route, aside for another ship, or back to where it was parked.

mod aim;
mod aside;
mod home;
mod inside;
mod roundabout;
pub(crate) mod routing;

use glam::DVec3;

pub(crate) use self::aim::Aim;
use self::aim::{station, toward};
pub(crate) use self::home::Home;
use self::inside::way_out;
use self::routing::{Kind, Routing};
use super::environment::Situation;
use super::giving_way::{Courtesy, Role, Standing};
use super::id::Id;
use super::motion::{Company, Goal, Manner};
use super::progress::{Progress, patience};
use super::route::length;
use super::traffic::{Aside, Roundabout};
use super::tuning::{FARTHEST, NEARBY, OPEN_STALL, PRECISION};
use crate::math::{Limit, greater};

/// Why a ship's job cannot get on. The job stays open, and goes on by itself once the cause is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blockage {
    /// The bodies that stand still leave no way that is wide enough. The ship goes as near as it can.
    NoWay,
    /// There may be a way, but the ship has long got no further along it, for things that cannot or will not move.
    Obstructed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Guide {
    pub aim: Aim,
    pub routing: Routing,
    pub courtesy: Courtesy,
    pub progress: Option<Progress>,
    pub home: Option<Home>,
    pub aside: Option<Aside>,
    pub membership: Option<Membership>,
    /// What it need not avoid.
    pub ignored: Vec<Id>,
    pub roundabout: Option<Roundabout>,
    pub blockage: Option<Blockage>,
}

/// A ship's part in a gathering.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Membership {
    pub point: DVec3,
    pub size: u32,
    pub place: Option<DVec3>,
    pub has_settled: bool,
}

impl Guide {
    /// For a new job, which is not blocked until it is found to be.
    pub fn redirect(&mut self) {
        (self.aim, self.blockage, self.aside) = (Aim::Goal, None, None);
        self.membership.take_if(|it| !it.has_settled);
        self.forget_dead_end();
    }

    /// Drops a route that falls short of the goal, so that it searches again.
    pub fn forget_dead_end(&mut self) {
        if self.routing.falls_short() {
            (self.routing, self.blockage) = (Routing::default(), None);
        }
    }

    /// Sets the aim. `is_hindered` says whether what was in its way cost its last flight most of its speed.
    /// `guests` are the small ships that it must not dodge.
    pub fn advise(&mut self, now: &Situation, guests: &[Id], is_hindered: bool, is_thorough: bool) {
        let mut ignored = now.world.overlapping(now.agent.id);
        ignored.retain(|id| now.world.contains(*id, now.position()));
        let hulls = ignored.len();
        ignored.extend(now.goal.ignore.iter().chain(guests));
        let (now, is_parked) = (&Situation { ignored: &ignored, ..*now }, now.goal.manner == Manner::Rest);
        self.aim = self.destination(now);
        self.step_aside(now, is_parked, is_hindered);
        let goal = self.aim.errand(now);
        let goal = &Goal { point: goal.point.map(|axis| axis.limit(-FARTHEST, FARTHEST)), ..goal };
        let (now, radius) = (&Situation { goal, ..*now }, now.agent.radius);

        let is_stalled = is_hindered && self.progress.is_some_and(|progress| progress.has_stalled(now));
        let way = self.way(now, &ignored[..hulls], is_stalled && self.is_held(now));
        let remaining = Some(length(&way)).filter(|length| *length > PRECISION * radius / 4.0).unwrap_or(0.0);
        self.progress = goal.travels().then(|| Progress::after(self.progress, now, remaining));
        self.go_round(now, is_thorough);
        // A place that others can have as well, or that is only the best on offer, is not worth pushing for.
        let is_makeshift =
            self.routing.falls_short() || (goal.company == Company::Escort && goal.velocity == DVec3::ZERO);
        let is_content = is_makeshift && remaining < 2.0 * NEARBY * radius;
        let has_halted = now.agent.state.speed == 0.0
            && self.progress.is_some_and(|it| it.wait(now.tick()) > 2.0 * patience(now.agent));
        if is_content && (is_stalled || has_halted) {
            self.aim = Aim::Halt;
        }

        let may_claim = matches!(goal.manner, Manner::Arrive { .. }) && !is_content && !is_parked;
        let way =
            if remaining < 2.0 * PRECISION * radius || self.aim == Aim::Halt { &way[..1] } else { &way };
        if self.aside.is_some() {
            // A body does not wait for ships to take turns.
            self.courtesy = Courtesy::default();
        } else if !guests.is_empty() && now.agent.state.speed == 0.0 {
            // They count on its hull as it lies.
            (self.aim, self.courtesy) = (Aim::Halt, Courtesy::default());
        } else if let Some(points) =
            self.courtesy.rule(now, way, Standing { remaining, is_stalled, may_claim })
        {
            self.aim = toward(now, &[&way[..1], &points].concat());
            self.leave_home(now, is_parked);
        }
        let cause = self.courtesy.role.cause().and_then(|id| now.world.traffic().member(id));
        self.hope(cause.map_or(0.0, |cause| cause.hoped_at));
        self.blockage = match self.routing.route.kind {
            _ if is_parked => None,
            Kind::NoWay => Some(Blockage::NoWay),
            Kind::GaveUp => Some(Blockage::Obstructed),
            Kind::Plain | Kind::Detour => {
                self.progress.filter(|it| !is_content && it.is_obstructed(now)).map(|_| Blockage::Obstructed)
            }
        };
        self.ignored = ignored;
    }

    /// Takes its part when its crowd parts for a drifting body.
    fn step_aside(&mut self, now: &Situation, is_parked: bool, is_hindered: bool) {
        let from = self.aside.map_or(now.position(), |it| it.from);
        let place = self.membership.and_then(|it| it.place);
        let is_staying =
            is_parked || place.is_some_and(|it| it.distance(from) < 2.0 * NEARBY * now.agent.radius);
        self.aside = Aside::after(self.aside, now, is_staying, is_hindered);
        if let Some(Aside { point, .. }) = self.aside {
            self.aim = Aim::Spot { point };
            self.leave_home(now, is_parked);
        }
    }

    /// Joins, follows or leaves a roundabout. Only a ship with a clear way to a fixed goal takes one.
    fn go_round(&mut self, now: &Situation, may_look: bool) {
        let is_fixed = now.goal.velocity == DVec3::ZERO && matches!(now.goal.manner, Manner::Arrive { .. });
        let known = self.roundabout.take();
        let roundabout = (self.aim == Aim::Goal && is_fixed)
            .then(|| known.or_else(|| may_look.then(|| Roundabout::foresee(now))?));
        if let Some((roundabout, point)) = roundabout.flatten().and_then(|it| Some((it, it.tangent(now)?))) {
            (self.roundabout, self.aim) = (Some(roundabout), Aim::Tangent { point });
        }
    }

    /// Whether it has got no further for longer than a passing hindrance lasts.
    pub fn is_held(&self, now: &Situation) -> bool {
        self.progress.is_some_and(|it| it.wait(now.tick()) > OPEN_STALL * patience(now.agent))
    }

    /// What ships that wait for this one may hope for. Nothing, if it is only keeping its place.
    pub fn shared_hope(&self) -> f64 {
        self.progress.filter(|it| it.remaining > 0.0 && self.home.is_none()).map_or(0.0, |it| it.hoped_at)
    }

    pub fn hope(&mut self, tick: f64) {
        self.progress.iter_mut().for_each(|progress| progress.hoped_at = greater(progress.hoped_at, tick));
    }

    /// Remembers where a ship was parked, as it begins to make way.
    pub fn leave_home(&mut self, now: &Situation, is_parked: bool) {
        if is_parked && self.home.is_none() {
            self.home = Some(Home::here(now));
        }
    }

    /// Where its flight is to end.
    fn destination(&mut self, now: &Situation) -> Aim {
        let goal = now.goal;
        self.home = self.home.filter(|_| goal.manner == Manner::Rest);
        // A ship that has been taken far from its place is no longer one of that group.
        let is_far = |place: DVec3| place.distance(now.position()) > NEARBY * now.agent.radius;
        self.membership.take_if(|it| it.has_settled && self.home.is_none() && it.place.is_some_and(is_far));
        self.membership = match goal.company {
            Company::Group(size) => self
                .membership
                .filter(|it| it.point == goal.point)
                .or(Some(Membership { point: goal.point, size, place: None, has_settled: false })),
            Company::Alone | Company::Escort => {
                self.membership.filter(|it| it.has_settled && !goal.travels())
            }
        };
        match (self.membership.filter(|it| !it.has_settled).and_then(|it| it.place), goal.company) {
            (Some(point), _) => Aim::Spot { point },
            (None, Company::Escort) => station(now),
            (None, _) => self.homeward(now).map_or(Aim::Goal, |point| Aim::Spot { point }),
        }
    }

    /// A parked ship's own place, once that is free again.
    fn homeward(&mut self, now: &Situation) -> Option<DVec3> {
        let is_lost =
            self.routing.falls_short() || self.progress.is_some_and(|progress| progress.is_obstructed(now));
        let role = &self.courtesy.role;
        // While it moves aside, its route and progress say nothing of the way home.
        self.home.take_if(|home| {
            self.aside.is_none() && (is_lost || (*role == Role::Going && home.is_reached(now)))
        });
        self.home.as_mut().and_then(|home| home.is_free(now, role.cause().is_some()).then_some(home.point))
    }

    /// Its position and the points that it means to fly through. It sets the aim if that is not the last of them.
    fn way(&mut self, now: &Situation, hulls: &[Id], is_stalled: bool) -> Vec<DVec3> {
        let mut way = vec![now.position()];
        if !now.goal.travels() {
            self.routing = Routing::default();
            return way;
        }
        let ahead = if hulls.is_empty() {
            self.routing.ahead(now, is_stalled)
        } else {
            // No route leads out of a wall.
            self.routing = Routing::default();
            Some(Vec::from_iter(way_out(now, hulls)))
        };
        let Some(ahead) = ahead else {
            // Until it knows which way to go, a ship that has a fixed goal stays where it is.
            self.aim = if now.goal.velocity == DVec3::ZERO { Aim::Halt } else { self.aim };
            way.push(now.goal.edge(now.position()));
            return way;
        };
        let is_direct = ahead.is_empty();
        way.extend(ahead);
        let edge = now.goal.edge(way[way.len() - 1]);
        way.extend(Some(edge).filter(|edge| {
            !self.routing.falls_short()
                && (is_direct || edge.distance(way[way.len() - 1]) > 1e-3 * now.agent.radius)
        }));
        if !is_direct {
            self.aim = toward(now, &way);
        }
        way
    }
}
