//! Steering at close quarters, a few ticks at a time.
//!
//! The ship takes the velocity nearest to the one that it wants, among those that give way where it must (`priority`,
//! `velocity_obstacle`) and that slide along whatever is in the way. The `corridor` has the last word.

mod bounds;
mod corridor;
mod outlook;
mod priority;
mod step;
mod velocity_obstacle;

use glam::DVec3;

use self::bounds::Bounds;
use self::corridor::Corridor;
use self::outlook::Outlook;
use self::priority::{Priority, priority};
use self::step::{braking_step, safest_step, setpoint};
use super::environment::Situation;
use super::flight::Flight;
use super::id::Id;
use super::shapes::outlined_ship;
use super::traffic::{Claim, Intent, Member};
use super::tuning::{
    CUSHION, DEEPEST_PUSH, HINDERED, LEAST_URGENCY, LOOKOUT, MOST_NEIGHBOURS, SHIP_MARGIN, URGENCY_SHARE,
    WALL_MARGIN,
};
use crate::math::capsule::Capsule;
use crate::math::{greater, lesser};

/// What the ship's guide has settled.
pub(crate) struct Orders<'a> {
    pub claim: Option<&'a Claim>,
    /// The ships whose lanes it keeps out of.
    pub heeds: &'a [Id],
    /// How far it may swing off its line, if walls limit that.
    pub spare: Option<f64>,
    /// Whether it may push parked ships aside.
    pub may_push: bool,
    /// Whether it has yet to wait long.
    pub is_patient: bool,
}

pub(crate) struct Decision {
    pub flight: Flight,
    pub intent: Intent,
    /// Whether it could have braked clear of everything.
    pub was_safe: bool,
    /// Whether the step was chosen with its sphere inside something else.
    pub is_overlapped: bool,
    /// Whether things in its way cost it most of its speed.
    pub is_hindered: bool,
    /// The latest hope of the ships that are just ahead of it.
    pub hoped_at: f64,
}

/// Decides the next step. `last` is the ship's intent in the step before.
pub(crate) fn steer(now: &Situation, orders: &Orders, last: &Intent) -> Decision {
    let (outlook, radius) = (&Outlook::of(now), now.agent.radius);
    let (mut corridor, mut bounds) = (Corridor::new(outlook.braking, outlook.leeway), Bounds::new(outlook));
    let reserve = Capsule { radius: outlook.leeway, ..outlook.braking };
    let area = reserve.area().grown((1.0 + SHIP_MARGIN) * radius);
    bounds.dodge_hazards(&mut corridor);
    now.space().within(area, &mut |_, wall| {
        corridor.exclude(wall.grown((1.0 + WALL_MARGIN) * radius));
        true
    });
    let walls = corridor.len();

    // In a crush it is too slow to need a long view.
    let ahead = outlook.wanted * outlook.horizon * if last.push.is_some() { HINDERED } else { 1.0 };
    let view = Capsule {
        start: now.position(),
        axis: ahead.clamp_length_max(outlook.range),
        radius: LOOKOUT * radius,
    };
    let (mut others, outlined) =
        (now.world.traffic().near(area.union(view.area()), MOST_NEIGHBOURS), outlined_ship(now));
    if others.len() == MOST_NEIGHBOURS {
        let (flight, intent) = (braking_step(outlook), Intent::default());
        return Decision {
            flight,
            intent,
            was_safe: false,
            is_overlapped: false,
            is_hindered: true,
            hoped_at: 0.0,
        };
    }
    others.retain(|other| now.avoids(other.id) && outlined.is_none_or(|ship| ship.id != other.id));
    for other in &others {
        let reach = radius + other.radius + SHIP_MARGIN * lesser(radius, other.radius).max(radius / 4.0);
        other.flight.sweep(other.position, now.tick(), &mut |leg| {
            corridor.exclude(Capsule { radius: leg.radius + reach, ..leg }.into())
        });
    }
    let (heading, range) = (outlook.wanted.normalize_or_zero(), outlook.range);
    let mut intent = Intent { heading, velocity: outlook.wanted, range, ..Intent::default() };
    if others.is_empty()
        && bounds.hazards.is_empty()
        && bounds.moving.is_empty()
        && walls == 0
        && orders.spare.is_none()
        && now.goal.travels()
    {
        let flight = Flight::Roaming { reserve, until: now.tick() + outlook.step.ticks };
        return Decision {
            flight,
            intent,
            was_safe: true,
            is_overlapped: false,
            is_hindered: false,
            hoped_at: 0.0,
        };
    }

    let faces = |faces| corridor.bounds(faces, CUSHION * radius, outlook.commitment);
    bounds.fixed.extend(faces(0..walls));
    (intent.push, intent.urgency) =
        give_way(&mut bounds, &others, orders, &Intent { push: last.push, urgency: last.urgency, ..intent });
    if intent.urgency == 0.0 {
        bounds.keep_out_of_lanes(orders.heeds);
    }
    // Its intent allows only for those that it gives way to. Its velocity must slide along every ship.
    let all = Vec::from_iter(bounds.fixed.iter().copied().chain(faces(walls..corridor.len())));
    let possible = |intended: DVec3| bounds.possible(intended, &all);
    let is_slow = |velocity: DVec3| velocity.dot(outlook.wanted) < HINDERED * outlook.wanted.length_squared();
    intent.velocity = bounds.best(true);
    let mut velocity = possible(intent.velocity);
    if orders.may_push && is_slow(velocity) {
        intent.push = Some(0);
        if !bounds.parked.is_empty() {
            intent.velocity = bounds.best(false);
            velocity = possible(intent.velocity);
        }
    }
    Decision {
        flight: safest_step(outlook, &corridor, setpoint(outlook, velocity, orders.spare)),
        intent,
        was_safe: corridor.least_gap > -WALL_MARGIN * radius / 2.0,
        is_overlapped: corridor.least_gap < -SHIP_MARGIN * radius / 4.0,
        is_hindered: is_slow(velocity),
        hoped_at: hope_ahead(outlook, &others, walls > 0),
    }
}

/// Adds what the ship owes each of the `others`. Gives the depth of the push that moves it, if any, and its urgency.
fn give_way(bounds: &mut Bounds, others: &[&Member], orders: &Orders, intent: &Intent) -> (Option<u32>, f64) {
    let (now, mut push) = (bounds.outlook.now, DEEPEST_PUSH);
    let mut urgency = bounds.urgency();
    for other in others {
        let priority = priority(now.position(), intent, orders.claim, other);
        if priority == Priority::Ours
            || (priority != Priority::Urgent && intent.heading == DVec3::ZERO && holds_ground(now, other))
        {
            continue;
        }
        let bound = bounds.owed(other, priority);
        let pressure = other.intent.push.filter(|_| bound.least > 0.0);
        if priority == Priority::Urgent && bound.least > 0.0 {
            urgency = greater(urgency, lesser(bound.least, URGENCY_SHARE * other.intent.urgency));
        }
        // A clumsy ship in a queue only slows down, since it would be long turning back.
        if priority == Priority::Queue && !now.agent.is_nimble() && (pressure.is_none() || orders.is_patient)
        {
            bounds.stay_behind(other);
        } else {
            push = pressure.map_or(push, |depth| push.min(depth + 1));
            if priority == Priority::Parked { &mut bounds.parked } else { &mut bounds.moving }.push(bound);
        }
    }
    let is_urgent = urgency * now.agent.reaction_time() > LEAST_URGENCY * now.agent.radius;
    ((push < DEEPEST_PUSH).then_some(push), if is_urgent { urgency } else { 0.0 })
}

/// Whether a parked ship stays put for `other`. One that is at home does so for one that only goes back to its own
/// place, or two that have changed order in a corridor would push each other to and fro for ever.
fn holds_ground(now: &Situation, other: &Member) -> bool {
    let is_homeward = other.home.is_some() && other.claim.is_none() && other.intent.push == Some(0);
    now.stands_firm(other)
        || (is_homeward && now.world.traffic().member(now.agent.id).is_some_and(|own| own.home.is_none()))
}

/// The latest hope of the ships that are just ahead, or none if a wall hides the ship that has it.
fn hope_ahead(outlook: &Outlook, others: &[&Member], is_by_wall: bool) -> f64 {
    let reach = (1.0 + LOOKOUT) * outlook.now.agent.radius + outlook.braking.axis.length();
    let is_ahead = |other: &&&Member| {
        let offset = other.position - outlook.now.position();
        offset.dot(outlook.wanted) > 0.0 && offset.length() < reach + other.radius
    };
    // One behind a wall is not what it waits for.
    let is_in_sight = |other: &&&Member| {
        !is_by_wall
            || outlook.now.space().is_clear(outlook.now.position(), other.position, 1e-3 * other.radius)
    };
    let latest = others.iter().filter(is_ahead).max_by(|a, b| a.hoped_at.total_cmp(&b.hoped_at));
    latest.filter(is_in_sight).map_or(0.0, |other| other.hoped_at)
}
