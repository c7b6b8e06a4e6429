//! One ship's route: when to ask for one, and what is left of it.

use glam::DVec3;

use crate::navigation::environment::{Silhouette, Situation};
use crate::navigation::route::{Answer, Destination, Line, Outcome, Query, Space, Walls};
use crate::navigation::shapes::{immovables, is_slow};
use crate::navigation::tuning::{DETOUR_RANGE, LARGE, MOST_BENDS, PLAIN_SIGHT, SHARED_GOAL, SIGHT_ROOM};

/// After a change of the level, a route is checked so many legs at a time.
const LEGS_CHECKED: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Routing {
    pub route: Route,
    pub request: Request,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Route {
    pub line: Line,
    pub kind: Kind,
    /// The goal that it was found for.
    pub goal: DVec3,
    /// The digest of the level that it is good for, but for so many legs at its end.
    pub level: u64,
    pub unchecked: usize,
    /// How many corners it has gained by following a goal that moves.
    pub bends: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Kind {
    /// Over the level.
    #[default]
    Plain,
    /// Round slow things too, which will not make way.
    Detour,
    /// As near as it can get, since the level leaves no way.
    NoWay,
    /// As near as the search got, before it ran out of memory.
    GaveUp,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Request {
    #[default]
    None,
    /// The router has yet to take it.
    Asking(Query),
    Waiting {
        since: f64,
        goal: DVec3,
        is_detour: bool,
    },
    /// No detour was found, and none is sought before this tick.
    Refused {
        until: f64,
    },
}

fn destination(now: &Situation) -> Destination {
    let body = now.goal.target.and_then(|id| now.world.obstacle(id)).filter(|it| !it.is_ship);
    Destination {
        point: now.goal.point,
        within: now.goal.reach(),
        body: body.map(|it| it.id),
        bulk: body.map_or(0.0, |it| it.radius),
    }
}

impl Routing {
    /// Whether its route leads only as near to the goal as it can get.
    pub fn falls_short(&self) -> bool {
        matches!(self.route.kind, Kind::NoWay | Kind::GaveUp)
    }

    pub fn receive(&mut self, Answer { line, outcome, level, .. }: Answer, retry_at: f64) {
        let Request::Waiting { goal, is_detour, .. } = std::mem::take(&mut self.request) else { return };
        let kind = match outcome {
            Outcome::Found if is_detour => Kind::Detour,
            Outcome::Found => Kind::Plain,
            _ if is_detour => return self.request = Request::Refused { until: retry_at },
            Outcome::NoWay => Kind::NoWay,
            Outcome::GaveUp => Kind::GaveUp,
        };
        self.route = Route { line, kind, goal, level, unchecked: 0, bends: 0 };
    }

    /// The points to fly through before the goal, the first of which is in sight. `None` until it knows the way.
    pub fn ahead(&mut self, now: &Situation, is_stalled: bool) -> Option<Vec<DVec3>> {
        let (destination, radius) = (destination(now), now.agent.radius);
        let is_outdated = match self.request {
            Request::Waiting { goal, .. } => {
                goal.distance(destination.point) > goal.distance(now.position()) / 2.0
            }
            Request::Refused { until } => until <= now.tick(),
            Request::None | Request::Asking(_) => false,
        };
        if is_outdated {
            self.request = Request::None;
        }
        let range = DETOUR_RANGE * now.agent.engine().max_speed * now.agent.reaction_time();
        if self.route.kind == Kind::Detour {
            let walls = Walls::of(immovables(now, range));
            if let Some(ahead) = self.route.follow(now, &now.space().and(&walls), &destination) {
                return Some(ahead);
            }
        }
        let (ahead, is_stale) = if self.falls_short()
            && destination.in_sight(&now.space(), now.position(), SIGHT_ROOM * radius).is_none()
        {
            let point = self.route.line.follow(&now.space(), radius, now.position());
            let has_moved = self.route.goal.distance(destination.point) > SHARED_GOAL * radius;
            let is_stale = point.is_none() || has_moved || self.route.level != now.world.level().digest;
            (point.map(|point| self.route.line.onward(point).collect()), is_stale)
        } else {
            let ahead = self.route.follow(now, &now.space(), &destination);
            let is_stale = ahead.is_none();
            (ahead, is_stale)
        };
        let is_free = matches!(self.request, Request::None);
        if is_stale && (is_free || matches!(self.request, Request::Refused { .. })) {
            self.request = Request::Asking(Query { destination, radius, obstacles: [].into() });
        } else if let Some(ahead) = ahead.as_ref().filter(|_| is_free && !self.falls_short()) {
            let next = ahead.first().copied().unwrap_or(destination.edge(now.position()));
            if is_stalled || has_large_hazard(now, range) {
                let obstacles = immovables(now, range);
                let walls = Walls::of(obstacles.iter().copied());
                if !walls.space(now.dimensions()).is_clear(now.position(), next, SIGHT_ROOM * radius) {
                    self.request =
                        Request::Asking(Query { destination, radius, obstacles: obstacles.into() });
                }
            }
        }
        ahead
    }
}

/// Whether something slow is near whose shape could trap a ship that only dodges.
fn has_large_hazard(now: &Situation, range: f64) -> bool {
    let mut has_one = false;
    now.world.hazards_near(now.position(), range, 0.0, &mut |other| {
        has_one |= !other.is_ship
            && other.silhouette != Silhouette::Round
            && other.radius > LARGE * now.agent.radius
            && is_slow(now.agent, other);
    });
    has_one
}

impl Route {
    /// The points before the destination, if the route still leads there. If not, it is dropped.
    fn follow(&mut self, now: &Situation, space: &Space, destination: &Destination) -> Option<Vec<DVec3>> {
        let (radius, from) = (now.agent.radius, now.position());
        if destination.in_sight(space, from, PLAIN_SIGHT * radius).is_some() {
            *self = Self::default();
            return Some(Vec::new());
        }
        let is_good = matches!(self.kind, Kind::Plain | Kind::Detour)
            && self.is_open(now, space, destination)
            && self.bend(space, radius, destination).is_some();
        let point =
            is_good.then(|| self.line.follow(&space.toward(destination.body), radius, from)).flatten();
        let is_last = point.is_none() || point == self.line.end();
        if point.is_none() {
            *self = Self::default();
        }
        if is_last && destination.in_sight(space, from, SIGHT_ROOM * radius).is_some() {
            return Some(Vec::new());
        }
        Some(self.line.onward(point?).collect())
    }

    /// Whether the legs that it checks now, if the level has changed, are still clear.
    fn is_open(&mut self, now: &Situation, space: &Space, destination: &Destination) -> bool {
        let (corners, digest) = (&self.line.corners, now.world.level().digest);
        let legs = corners.len().saturating_sub(1);
        if std::mem::replace(&mut self.level, digest) != digest || self.kind == Kind::Detour {
            self.unchecked = legs;
        }
        let first = legs.saturating_sub(self.unchecked);
        self.unchecked = (legs - first).saturating_sub(LEGS_CHECKED);
        let space = space.toward(destination.body);
        corners
            .windows(2)
            .skip(first.max(1))
            .take(LEGS_CHECKED)
            .all(|leg| space.is_clear(leg[0], leg[1], now.agent.radius))
    }

    /// Bends its end to a destination that has moved, or that it was not found for.
    fn bend(&mut self, space: &Space, radius: f64, destination: &Destination) -> Option<()> {
        let (end, corners) = (self.line.end()?, &mut self.line.corners);
        if destination.distance(end) > 1e-6 * radius {
            let before = corners[corners.len().saturating_sub(2)];
            if let Some(edge) =
                destination.in_sight(space, before, PLAIN_SIGHT * radius).filter(|_| corners.len() > 2)
            {
                corners.pop();
                corners.push(edge);
            } else if destination.distance(end) < 2.5 * SHARED_GOAL * radius && self.bends < MOST_BENDS {
                self.bends += 1;
                corners.push(destination.in_sight(space, end, SIGHT_ROOM * radius)?);
            } else {
                return None;
            }
        }
        Some(())
    }
}
