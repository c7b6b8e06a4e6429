//! Which course to commit to.

use glam::DVec3;

use super::choice::Choice;
use super::lookahead::{Care, Lookahead};
use super::manoeuvre::Manoeuvre;
use super::neighbours::Neighbours;
use super::scale::Scale;
use crate::math::Area;
use crate::navigation::agent::Agent;
use crate::navigation::environment::Situation;
use crate::navigation::flight::{Course, Flight, area_of};
use crate::navigation::motion::{Goal, State};
use crate::navigation::tuning::{DETOUR_LOSS, GOOD_ENOUGH, NEARLY_ALONG, PERIOD};

pub(crate) struct Plan {
    /// `None` if it keeps its old flight.
    pub flight: Option<Flight>,
    /// Whether nothing is nearly as good as going straight, if it has looked.
    pub is_hindered: Option<bool>,
}

/// Plans toward `errand`, which stands in for the goal. A thorough plan searches even if the `old` course would do.
pub(crate) fn plan_course(now: &Situation, errand: &Goal, old: Option<&Flight>, is_thorough: bool) -> Plan {
    let (scale, start) = (&Scale::of(now.agent), now.agent.state);
    let (neighbours, course) = (Neighbours::gather(now, scale), old.and_then(Flight::course));
    let following = |knots: Vec<State>| Flight::Following(scale.course(now.tick(), &knots));
    // Most plans go straight on or keep the old course, and need to know only what is near those.
    let direct = Manoeuvre::DIRECT.fly(errand, scale, start);
    now.world.traffic().spend(2 * direct.len() as u32);
    let speed = scale.top_speed.max(start.speed);
    let area = area_of(&direct).grown(scale.motion.stopping_distance(speed) + speed * scale.step.seconds);
    let forecast = &neighbours.forecast(course.map_or(area, |old| area.union(old.area)));
    let choice = Choice { goal: errand, ahead: Lookahead { now, scale, forecast } };
    // With inertia, steering by eye strays from what was predicted, so only a gun is worth it. Once the plan turns away
    // to brake, the eye would turn back to the target, and lose the room for that.
    let bearing = |state: &State| state.nose.dot((errand.point - state.position).normalize_or_zero());
    let keeps_aim = || direct.get(1).is_none_or(|next| bearing(next) >= bearing(&start).min(NEARLY_ALONG));
    let by_eye = (scale.motion.lag(1.0) == 0.0 || (errand.aims && keeps_aim()))
        .then(|| choice.direct(direct.clone(), Care::Roomy))
        .flatten();
    let flight = by_eye.map(|knots| Flight::Tracking(scale.course(now.tick(), &knots)));
    if let Some(flight) = flight.or_else(|| choice.direct(direct, Care::Usual).map(following)) {
        return Plan { flight: Some(flight), is_hindered: Some(false) };
    }
    let is_old_clear = |care| course.is_some_and(|course| choice.is_clear(course, care));
    // A ship that stands sees its course through, or it could turn this way and that, or put off its start, for ever.
    let gains = |course: &Course| {
        course.end.distance(errand.point) < start.position.distance(errand.point) - scale.margin
    };
    // So does one in a first step that outlasts the time between thorough plans, since all so far may be turn and no burn.
    let is_starting = |course: &Course| {
        start.speed == 0.0 || (course.step > (2 * PERIOD) as f64 && now.tick() < course.start + course.step)
    };
    let is_committed = errand.travels() && course.is_some_and(|it| is_starting(it) && gains(it));
    if (!is_thorough || is_committed)
        && matches!(old, Some(Flight::Following(_)))
        && is_old_clear(Care::Tight)
    {
        return Plan { flight: None, is_hindered: None };
    }
    let forecast = &neighbours.forecast(Area::EVERYWHERE);
    let choice = Choice { ahead: Lookahead { forecast, ..choice.ahead }, ..choice };
    let ideal = choice.cost(&choice.fly(&Manoeuvre::DIRECT));
    // Most conflicts among ships need only a touch on the controls, and the few gentle manoeuvres are quick to try.
    let bargain = neighbours.is_empty().then(|| ideal + GOOD_ENOUGH * scale.cruise());
    let best =
        bargain.and_then(|_| choice.best(Care::Usual, bargain)).or_else(|| choice.best(Care::Usual, None));
    let bearable = ideal + DETOUR_LOSS * scale.cruise();
    let is_hindered = Some(best.as_ref().is_none_or(|best| best.cost > bearable));
    let flight = match best {
        Some(best) => Some(following(best.knots)),
        // Everyone else has kept clear of the old course, so it is the safe choice.
        None if is_old_clear(Care::Kept) => course.cloned().map(Flight::Following),
        None if course.is_none() && forecast.passes.is_empty() => None,
        None => {
            Some(following(choice.best(Care::Tight, None).map_or_else(|| choice.latest(), |best| best.knots)))
        }
    };
    Plan { flight, is_hindered }
}

fn positions(knots: &[State]) -> Vec<DVec3> {
    knots.iter().map(|knot| knot.position).collect()
}

/// Where a ship goes with nothing in the way, for drawing.
pub(crate) fn direct_path(agent: &Agent, goal: &Goal) -> Vec<DVec3> {
    positions(&Manoeuvre::DIRECT.fly(goal, &Scale::of(agent), agent.state))
}

/// Up to `most` manoeuvres that it would rather fly, each as far as its contact, and with that contact. The most wanted
/// comes first.
pub(crate) fn rejected_paths(now: &Situation, errand: &Goal, most: usize) -> Vec<(Vec<DVec3>, DVec3)> {
    let (scale, radius, mut rejected) = (&Scale::of(now.agent), now.agent.radius, Vec::<(_, DVec3)>::new());
    let forecast = &Neighbours::gather(now, scale).forecast(Area::EVERYWHERE);
    let choice = Choice { goal: errand, ahead: Lookahead { now, scale, forecast } };
    let mut open = choice.options(false);
    while let Some(option) = open.pop_cheapest().filter(|_| rejected.len() < most) {
        let Some(conflict) = choice.first_conflict(&option.knots, 0, Care::Usual) else { break };
        let [from, to] = [0, 1].map(|end| option.knots[conflict.step + end].position);
        let place = from.lerp(to, conflict.when - conflict.step as f64);
        let contact = place + (conflict.other - place).normalize_or_zero() * radius;
        // Many manoeuvres begin alike, and end at the same contact.
        if rejected.iter().all(|(_, known)| contact.distance(*known) > radius / 4.0) {
            rejected
                .push(([positions(&option.knots[..=conflict.when as usize]), vec![place]].concat(), contact));
        }
    }
    rejected
}
