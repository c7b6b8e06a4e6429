//! The jobs that go somewhere.

use glam::{DVec2, DVec3};

use super::{Wish, closest_approach};
use crate::math::turn::{pivot, turned};
use crate::math::{Attitude, Dimensions, TICK};
use crate::navigation::dispatcher::gathering::room_for;
use crate::navigation::{Company, Manner};
use crate::pilot::prediction::{Prediction, TurnEstimate};
use crate::pilot::{Entity, Ship, View};

/// How near its station a follower must be, as a share of its distance. Tighter means more corrections.
const STATION_REACH: f64 = 1.0 / 32.0;
/// The share of the follower's top speed from which its target is under way.
const UNDER_WAY: f64 = 0.05;
/// The furthest from dead astern that a station then lies: about 53°, as a unit vector.
const QUARTER: DVec2 = DVec2::new(0.6, 0.8);

/// The share of its top speed from which a leader that can slip has a course. Slower, it is only manoeuvring.
const ON_COURSE: f64 = 0.25;
/// A leader points along its course if the cosine between them is above this.
const ALIGNED: f64 = 0.9;

/// How near to its point a flight must come. No ship can stop on a point exactly.
pub(in crate::pilot) fn arrival_distance(ship: &Ship, within: Option<f64>) -> f64 {
    let step = ship.engine.max_speed * TICK;
    within.unwrap_or(ship.radius.max(step)).max(step / 10.0)
}

pub(super) fn fly(ship: &Ship, to: DVec3, within: Option<f64>) -> Wish {
    let within = arrival_distance(ship, within);
    if ship.position().distance(to) <= within {
        return Wish::done();
    }
    Wish::steer(to, DVec3::ZERO, Manner::Arrive { within })
}

/// A `fly` for each of a group of `size`. It is over once the ship has `gathered_at` its point, unless `within`
/// has room for them all.
pub(super) fn gather(
    ship: &Ship,
    to: DVec3,
    within: Option<f64>,
    size: u32,
    gathered_at: Option<DVec3>,
) -> Wish {
    if within.is_some_and(|within| within >= room_for(size as usize, ship.radius, ship.attitude.dimensions()))
    {
        return fly(ship, to, within);
    }
    if gathered_at == Some(to) {
        return Wish::done();
    }
    Wish::steer(to, DVec3::ZERO, Manner::Arrive { within: arrival_distance(ship, within) })
        .in_company(Company::Group(size))
}

/// Its station is the nearest point at `distance` from the target that, if the target is under way, is behind it.
pub(super) fn follow(view: &View, target: &Entity, distance: f64) -> Wish {
    let (ship, velocity) = (view.ship, target.velocity.xyz());
    let distance = distance.max(closest_approach(view, target));
    let mut away = (ship.position() - target.position.xyz()).normalize_or(-ship.nose());
    let astern = -velocity.normalize_or_zero();
    if velocity.length() > UNDER_WAY * ship.engine.max_speed && away.dot(astern) < QUARTER.x {
        away = turned(astern, pivot(astern, away, target.attitude.top()), QUARTER);
    }
    let station = target.position.xyz() + away * distance;
    Wish::steer(station, target.velocity.xyz(), Manner::Arrive { within: distance * STATION_REACH })
        .in_company(Company::Escort)
}

/// `follow` with an offset. A leader that can slip points wherever it burns or shoots, so its formation turns with its course.
pub(super) fn keep_station(
    view: &View,
    leader: &Entity,
    offset: DVec3,
    within: f64,
    watch: &mut Option<TurnEstimate>,
) -> Wish {
    let velocity = leader.velocity.xyz();
    let bearing = match view.world.engine(leader.id).filter(|engine| engine.can_slip()) {
        Some(engine) => {
            let (last, least) =
                (watch.map_or(leader.attitude, |last| last.bearing), ON_COURSE * engine.max_speed);
            let mut course = if velocity.length() > least { last.facing(velocity) } else { last };
            // While the leader points along that, its top says how it has rolled.
            if course.dimensions() == Dimensions::Three && course.nose().dot(leader.attitude.nose()) > ALIGNED
            {
                course = Attitude::spanned(course.nose(), leader.attitude.top());
            }
            // The formation trails its course by a length, so that a last small correction does not swing it round.
            let share = (velocity.length().max(least) * TICK / (2.0 * leader.radius)).min(1.0);
            watch.map_or(course, |last| course.turned(course.turn_to(&last.bearing) * (1.0 - share)))
        }
        None => leader.attitude,
    };
    let seen = watch.insert(TurnEstimate::after(*watch, view.tick(), bearing));
    let arm = bearing.apply(offset);
    let within = within.max(offset.length() * STATION_REACH);
    // A turn that has ended must not leave the station creeping for ever.
    let turn = seen.turn.filter(|turn| turn.length() > 1e-4).unwrap_or_default();
    let velocity = (velocity + turn.cross(arm)).clamp_length_max(view.ship.engine.max_speed);
    let wish = Wish::steer(leader.position.xyz() + arm, velocity, Manner::Arrive { within });
    Wish { top: bearing.dimensions().pick(None, Some(bearing.top())), ..wish.in_company(Company::Escort) }
}

/// A reckless `follow`: it steers for where it would meet the target at top speed.
pub(super) fn ram(view: &View, prediction: &Prediction) -> Wish {
    let (position, engine) = (view.ship.position(), view.ship.engine);
    // Getting up to speed costs this much time.
    let lag = (engine.max_speed - view.ship.speed()).max(0.0) / engine.max_speed;
    let delay = lag * lag * engine.max_speed / (2.0 * engine.acceleration);
    let flight = position.distance(prediction.target.position.xyz()) / engine.max_speed;
    let meeting = prediction.meeting(position, engine.max_speed, delay.min(flight), 4.0 * flight);
    Wish::steer(meeting.point, DVec3::ZERO, Manner::Pass)
}
