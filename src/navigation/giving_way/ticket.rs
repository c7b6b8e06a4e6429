//! A ship's place in the queue for a narrow place, and the lane that goes with it.

use glam::DVec3;

use super::lanes::Claimed;
use super::passage::{next_passage, stretch};
use crate::math::{TICK, lesser};
use crate::navigation::environment::Situation;
use crate::navigation::progress::patience;
use crate::navigation::traffic::Reason;
use crate::navigation::tuning::{CONVOY_TIME, LONGEST_LANE, MOUTH, NEARBY};

/// A place in the queue, which a ship keeps until it is through.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ticket {
    pub tick: f64,
    /// How much of its way will be left when it is through.
    pub until: f64,
    pub is_narrow: bool,
}

/// How a ship is getting on.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    /// The length of its way.
    pub remaining: f64,
    /// Whether things in its way have stopped it, and none of them is getting anywhere.
    pub is_stalled: bool,
    pub may_claim: bool,
}

/// Takes, keeps or drops its ticket, and gives the lane that goes with it.
pub(super) fn renew_ticket(
    slot: &mut Option<Ticket>,
    now: &Situation,
    way: &[DVec3],
    Standing { remaining, is_stalled, may_claim }: Standing,
) -> (Vec<DVec3>, Reason) {
    let (agent, mouth) = (now.agent, MOUTH * now.agent.radius);
    if !may_claim || way.len() < 2 {
        *slot = None;
        return (Vec::new(), Reason::HeldUp);
    }
    let speed = agent.engine().max_speed;
    let notice = agent.state.speed * (agent.reaction_time() / 2.0 + agent.motion.turn_time(1.0));
    let sight = 2.0 * mouth + agent.motion.stopping_distance(agent.state.speed) + notice;
    let passage = next_passage(way, &now.space(), agent.radius, sight);
    let kept = slot.filter(|ticket| {
        remaining > ticket.until && remaining < ticket.until + 2.0 * LONGEST_LANE * agent.radius
    });
    let fresh = match passage {
        Some([entrance, exit]) => Some(Ticket {
            tick: now.tick() + entrance / speed / TICK,
            until: remaining - exit - mouth / 2.0,
            is_narrow: true,
        }),
        None => is_stalled.then_some(Ticket {
            tick: now.tick(),
            until: remaining - 2.0 * mouth,
            is_narrow: false,
        }),
    };
    // A passage that begins where the old ticket ends is the next one, and waits its turn.
    let is_next = |kept: &Ticket| passage.is_some_and(|[entrance, _]| remaining - entrance < kept.until);
    *slot = match (kept, fresh) {
        (Some(kept), Some(fresh)) if fresh.is_narrow && !is_next(&kept) => {
            Some(Ticket { tick: kept.tick, ..fresh })
        }
        _ => kept.or(fresh),
    };
    let Some(ticket) = *slot else { return (Vec::new(), Reason::HeldUp) };
    let entrance = passage.filter(|_| !is_next(&ticket)).map_or(0.0, |[entrance, _]| entrance);
    let inside = stretch(way, [entrance, entrance + mouth]);
    let narrow = Reason::Narrow { gate: inside[0], along: inside[inside.len() - 1] - inside[0] };
    let lane = stretch(
        way,
        [
            if is_stalled { 0.0 } else { entrance - mouth },
            remaining - ticket.until
                + lesser(mouth + speed * agent.motion.turn_time(1.0), NEARBY * agent.radius),
        ],
    );
    (lane, if ticket.is_narrow { narrow } else { Reason::HeldUp })
}

/// A ship close behind another that goes the same way shares its ticket, so that they pass as a convoy. The gain is
/// limited, or a stream could hold the passage for ever.
pub(super) fn join_convoy(slot: &mut Option<Ticket>, now: &Situation, reason: Reason, claims: &[Claimed]) {
    let (agent, Some(ticket)) = (now.agent, slot) else { return };
    let gap = NEARBY * agent.radius + agent.motion.stopping_distance(agent.state.speed);
    let earliest = ticket.tick - CONVOY_TIME * patience(agent);
    for (other, claim) in claims {
        if other.position.distance(now.position()) < gap + other.radius
            && claim.rank.ticket > earliest
            && reason.merge_point(claim.reason).is_some()
        {
            ticket.tick = ticket.tick.min(claim.rank.ticket);
        }
    }
}
