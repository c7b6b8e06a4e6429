//! Finds ships that are jammed, gives them a joint plan, and sees it through.

use glam::DVec3;

use super::fleet::{Fleet, way};
use crate::math::Area;
use crate::navigation::agent::Agent;
use crate::navigation::giving_way::joint::{self, Candidate};
use crate::navigation::giving_way::shuffle::Shuffle;
use crate::navigation::giving_way::{Attempt, MOST_POINTS, Role};
use crate::navigation::guide::Aim;
use crate::navigation::planner::Planner;
use crate::navigation::progress::patience;
use crate::navigation::route::Level;
use crate::navigation::traffic::{Claim, Rank, Reason, Traffic};
use crate::navigation::tuning::{DEADLOCK, MOST_NEIGHBOURS, NEARBY};

pub(super) fn advance_shuffles(shuffles: &mut Vec<Shuffle>, fleet: &mut Fleet, tick: f64) {
    shuffles.retain_mut(|shuffle| {
        // A ship that is gone, or has been given other orders, takes the plan with it.
        let is_in = |id| {
            fleet.get(id).is_some_and(|(_, it)| matches!(it.guide.courtesy.role, Role::Shuffling { .. }))
        };
        let is_whole = shuffle.posts.iter().all(|post| is_in(post.ship));
        let members: Vec<_> = shuffle.posts.iter().filter_map(|post| fleet.find(post.ship)).collect();
        let has_flown = is_whole
            && shuffle.advance(&|id| fleet.get(id).map_or(DVec3::ZERO, |(agent, _)| agent.state.position));
        let is_moving =
            members.iter().any(|it| fleet.0[*it].0.state.speed > 0.0 && !fleet.0[*it].1.is_hindered);
        if has_flown || is_moving {
            shuffle.deadline =
                tick + 2.0 * members.iter().map(|it| patience(&fleet.0[*it].0)).fold(0.0, f64::max);
        }
        let goes_on = is_whole && tick < shuffle.deadline && !shuffle.legs.is_empty();
        for index in members {
            let (agent, planner) = &mut fleet.0[index];
            direct(agent, planner, goes_on.then_some(&*shuffle));
            planner.guide.hope(if has_flown { tick } else { 0.0 });
        }
        goes_on
    });
}

/// Seeks a joint plan for the ship that has waited longest for one.
pub(super) fn begin_shuffle(
    shuffles: &mut Vec<Shuffle>,
    fleet: &mut Fleet,
    level: &Level,
    traffic: &Traffic,
    tick: f64,
) {
    let mut is_called = vec![false; fleet.0.len()];
    for (_, planner) in &fleet.0 {
        if let Role::Cornered { cause } = planner.guide.courtesy.role {
            fleet.find(cause).iter().for_each(|index| is_called[*index] = true);
        }
    }
    let need = |index: usize| {
        let (agent, Planner { guide, is_hindered, .. }) = (&fleet.0[index].0, &*fleet.0[index].1);
        let progress = guide.progress?;
        let is_held = is_called[index] || *is_hindered || guide.courtesy.role.cause().is_some();
        let is_free = !matches!(guide.courtesy.role, Role::Shuffling { .. }) && guide.aim != Aim::Halt;
        (is_held && is_free && !guide.routing.falls_short()).then_some(())?;
        let due = DEADLOCK * patience(agent) * (1.0 + f64::from(progress.attempts) / 2.0);
        let need =
            if is_called[index] && progress.attempts == 0 { f64::MAX } else { progress.wait(tick) / due };
        (need > 1.0).then_some((need, index, progress.attempts))
    };
    let Some((_, first, attempt)) =
        (0..fleet.0.len()).filter_map(need).reduce(|a, b| if b.0 > a.0 { b } else { a })
    else {
        return;
    };
    let agent = fleet.0[first].0;
    let near = traffic.near(Area::around(agent.state.position, 4.0 * NEARBY * agent.radius), MOST_NEIGHBOURS);
    let others = near.iter().filter_map(|other| fleet.find(other.id)).filter(|index| *index != first);
    let candidate = |index: usize| {
        let (agent, planner) = &fleet.0[index];
        let is_free = !matches!(planner.guide.courtesy.role, Role::Shuffling { .. })
            && !traffic
                .member(agent.id)
                .zip(traffic.member(fleet.0[first].0.id))
                .is_some_and(|(it, first)| it.has_gathered_with(first));
        Candidate {
            id: agent.id,
            radius: agent.radius,
            way: way(agent, planner),
            is_free,
            is_parked: planner.guide.home.is_some() || planner.guide.progress.is_none(),
        }
    };
    let ships: Vec<_> = [first].into_iter().chain(others).map(candidate).collect();
    let shuffle = joint::plan(level, &ships, &Attempt::new(attempt, traffic.is_busy()));
    // Its neighbours would only ask the same question.
    for (other, planner) in &mut fleet.0 {
        if other.state.position.distance(agent.state.position) < NEARBY * agent.radius {
            planner
                .guide
                .progress
                .iter_mut()
                .for_each(|it| it.attempts = it.attempts.max(attempt.saturating_add(1)));
        }
    }
    let Some(shuffle) = shuffle else {
        // The jam may be too tight to plan from. With another ship first, it is pushed into another shape.
        let is_near =
            |other: &Agent| other.state.position.distance(agent.state.position) < NEARBY * agent.radius;
        let tickets = fleet
            .0
            .iter_mut()
            .filter(|it| is_near(&it.0))
            .filter_map(|it| it.1.guide.courtesy.ticket.as_mut());
        return tickets
            .reduce(|a, b| if b.tick < a.tick { b } else { a })
            .into_iter()
            .for_each(|first| first.tick = tick);
    };
    for index in shuffle.posts.iter().filter_map(|post| fleet.find(post.ship)).collect::<Vec<_>>() {
        let (agent, planner) = &mut fleet.0[index];
        direct(agent, planner, Some(&shuffle));
    }
    shuffles.push(Shuffle { deadline: tick + 2.0 * patience(&agent), ..shuffle });
}

/// Tells a ship its part in a joint plan, or that it has none.
fn direct(agent: &Agent, planner: &mut Planner, shuffle: Option<&Shuffle>) {
    let courtesy = &mut planner.guide.courtesy;
    let post =
        shuffle.and_then(|shuffle| Some((shuffle, shuffle.posts.iter().find(|post| post.ship == agent.id)?)));
    let Some((shuffle, post)) = post else {
        if let Role::Shuffling { .. } = courtesy.role {
            (courtesy.role, courtesy.claim, planner.is_overdue) = (Role::Going, None, true);
        }
        return;
    };
    planner.is_overdue |= !matches!(courtesy.role, Role::Shuffling { point } if point == post.point);
    let legs = shuffle.legs.iter().filter(|leg| leg.ship == agent.id).map(|leg| leg.to);
    let lane = [agent.state.position, post.point].into_iter().chain(legs).take(MOST_POINTS).collect();
    let rank = Rank { ticket: -1.0, owner: agent.id, depth: 0 };
    (courtesy.role, courtesy.claim) =
        (Role::Shuffling { point: post.point }, Some(Claim { rank, reason: Reason::Shuffling, lane }));
    courtesy.heeds.clear();
}
