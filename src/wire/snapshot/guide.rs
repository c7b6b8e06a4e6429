//! A ship's route, and its dealings with other ships. What is empty is left out.

use std::sync::Arc;

use glam::DVec3;

use super::object::Amount;
use crate::math::Facet;
use crate::math::capsule::Capsule;
use crate::navigation::giving_way::{Courtesy, MOST_POINTS, Role, Ticket};
use crate::navigation::guide::routing::{Kind, Request, Route, Routing};
use crate::navigation::guide::{Aim, Guide, Home, Membership};
use crate::navigation::progress::Progress;
use crate::navigation::route::{Destination, Line, Query};
use crate::navigation::traffic::{Aside, Claim, Rank, Reason, Roundabout};
use crate::navigation::tuning::DEEPEST_PUSH;
use crate::wire::{Flat, List, Optional, Sparse};
use crate::{Blockage, Error, Id};

record! {
    Guide {
        aim: Aim,
        routing: Flat<Routing>,
        courtesy: Flat<Courtesy>,
        progress: Optional<Progress>,
        home: Optional<Home>,
        aside: Optional<Aside>,
        membership: Optional<Membership>,
        ignored: Sparse<List<Id>>,
        roundabout: Optional<Roundabout>,
        blockage: Optional<Blockage>,
    }
}

kinds! {
    Aim {
        "goal" => Goal {},
        "halt" => Halt {},
        "target" => Target { within: Amount },
        "waypoint" => Waypoint { point: DVec3, overrun: Amount, spare: Amount },
        "tangent" => Tangent { point: DVec3 },
        "spot" => Spot { point: DVec3 },
    }
}

record!(Home { point: DVec3, wanted_at: f64 });
record!(Aside { body: Id, velocity: DVec3, from: DVec3, point: DVec3, until: f64 });
record!(Roundabout { center: DVec3, radius: Amount });
record!(Membership { point: DVec3, size: u32, place: Optional<DVec3>, has_settled as "settled": Sparse<bool> });
record!(Progress { goal: DVec3, remaining: f64, least: f64, hoped_at: f64, looked_at: f64, attempts: Sparse<u32> });
record!(Routing { route: Sparse<Route>, request: Sparse<Request> });
record!(Route { line: Line, kind: Kind, goal: DVec3, level: u64, unchecked: Sparse<usize>, bends: Sparse<u32> });

names! {
    Kind as "" {
        "plain" => Plain,
        "detour" => Detour,
        "noWay" => NoWay,
        "gaveUp" => GaveUp,
    }
}

kinds! {
    Request {
        "none" => None {},
        "asking" => Asking(Query),
        "waiting" => Waiting { since: f64, goal: DVec3, is_detour: bool },
        "refused" => Refused { until: f64 },
    }
}

record!(Query { destination: Flat<Destination>, radius: Size, obstacles: Obstacles });
record!(Destination { point: DVec3, within: Amount, body: Optional<Id>, bulk: Amount });
record!(Capsule { start: DVec3, axis: DVec3, radius: Amount });
record!(Facet { start: DVec3, axis: DVec3, span: Sparse<DVec3>, radius: Amount, seams: Sparse<u32>, is_outer as "outer": Sparse<bool> });
record!(Courtesy { role: Sparse<Role>, ticket: Optional<Ticket>, claim: Optional<Claim>, heeds: Sparse<List<Id, MOST_POINTS>> });
record!(Ticket { tick: f64, until: f64, is_narrow as "narrow": bool });

kinds! {
    Role {
        "going" => Going {},
        "waiting" => Waiting { cause: Id },
        "makingWay" => MakingWay { cause: Id, line: Line, since: f64 },
        "cornered" => Cornered { cause: Id },
        "shuffling" => Shuffling { point: DVec3 },
    }
}

record!(Claim { rank: Flat<Rank>, reason: Reason, lane: Lane });
record!(Rank { ticket: f64, owner: Id, depth: Depth });

kinds! {
    Reason {
        "narrow" => Narrow { gate: DVec3, along: DVec3 },
        "heldUp" => HeldUp {},
        "yielding" => Yielding { to: Id },
        "shuffling" => Shuffling {},
    }
}

via!(Line = List<DVec3>, |corners, _| Ok(Line { corners }), |line| line.corners.clone());
via!(struct Obstacles: Arc<[Facet]> = List<Facet>, |facets, _| Ok(facets.into()), |facets| facets.to_vec());

via! {
    struct Size: f64 = f64,
    |radius, _| if radius >= 1e-12 { Ok(radius) } else { Err(Error::new("", "is smaller than any ship is taken to be")) },
    |radius| *radius,
}

via! {
    struct Depth: u32 = u32,
    |depth, _| if depth <= DEEPEST_PUSH { Ok(depth) } else { Err(Error::new("", "is more ships than anything is handed down through")) },
    |depth| *depth,
}

via! {
    struct Lane: Arc<[DVec3]> = List<DVec3, MOST_POINTS>,
    |points, _| if points.len() > 1 { Ok(points.into()) } else { Err(Error::new("", "must hold two points or more")) },
    |points| points.to_vec(),
}
