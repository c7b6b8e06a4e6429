//! Which kind of avoidance suits a ship now.

use super::environment::Situation;
use super::giving_way::Role;
use super::guide::{Aim, Guide};
use super::motion::Manner;
use super::progress::patience;
use super::shapes::pace;
use super::tuning::{DEADLOCK, LARGE, LOOKOUT, NEARBY, SLOW, SQUAD, THRONG};
use crate::math::Area;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    /// Short steps, which thread any gap and any crowd.
    Steering,
    /// A course, which sees far and needs room.
    Course,
}

/// What moves nearby without sharing a plan, in about the time that a course takes.
pub(super) struct Hazards {
    pub are_near: bool,
    /// The gap that the nearest body among them could leave. It is infinite if there is none.
    drifter: f64,
}

impl Hazards {
    pub fn near(now: &Situation) -> Self {
        let (agent, mut hazards) = (now.agent, Self { are_near: false, drifter: f64::INFINITY });
        let seconds = 4.0 * (agent.reaction_time() + agent.motion.turn_time(1.0));
        now.world.hazards_near(now.position(), agent.engine().max_speed * seconds, seconds, &mut |other| {
            let gap =
                other.position.distance(now.position()) - other.radius - other.velocity.length() * seconds;
            hazards.are_near |= now.avoids(other.id);
            // A large body that is as good as still has corners to thread, like a wall.
            let is_wall = other.radius > LARGE * agent.radius && pace(agent, other) < SLOW * SLOW;
            if now.avoids(other.id) && !other.is_ship && !is_wall {
                hazards.drifter = hazards.drifter.min(gap);
            }
        });
        hazards
    }
}

impl Method {
    /// A course suits a clumsy ship in the open, and any that is in no crowd among drifting bodies. `is_stalled` says whether
    /// courses have lately got it nowhere.
    pub fn choose(now: &Situation, guide: &Guide, hazards: &Hazards, is_stalled: bool) -> Self {
        let (agent, has_drifter) = (now.agent, hazards.drifter.is_finite());
        let within = |radii: f64, most| {
            now.world.traffic().near(Area::around(now.position(), radii * agent.radius), most)
        };
        let has_more_than = |others: usize, radii| within(radii, others + 2).len() > others + 1;
        let is_alone = || !has_more_than(0, 2.0 * LOOKOUT);
        let is_pushed =
            || within(2.0 * LOOKOUT, 16).iter().any(|other| other.id != agent.id && other.intent.presses());
        let is_threatened = hazards.drifter < NEARBY * agent.radius;
        let has_waited_long =
            guide.progress.is_some_and(|it| it.wait(now.tick()) > DEADLOCK * patience(agent));
        let is_under_way = now.goal.travels() && guide.home.is_none() && !has_waited_long;
        let is_in_squad = || is_under_way && !has_more_than(SQUAD, 2.0 * NEARBY);
        let is_confined = guide.courtesy.ticket.is_some_and(|it| it.is_narrow)
            || matches!(guide.courtesy.role, Role::Shuffling { .. });
        let is_staying = now.goal.manner == Manner::Rest || guide.aside.is_some();
        let suits_course = match guide.aim {
            _ if is_confined => false,
            _ if agent.is_nimble() => {
                has_drifter && (is_alone() || is_in_squad()) && guide.courtesy.role == Role::Going
            }
            _ if has_drifter && is_staying && has_more_than(THRONG, 2.0 * NEARBY) => false,
            // Only a course can get a clumsy ship out of a body's way in time.
            _ if is_threatened
                && (!has_waited_long || is_alone())
                && (now.goal.travels() || guide.home.is_some() || !is_pushed()) =>
            {
                true
            }
            _ if is_stalled || guide.courtesy.role != Role::Going => false,
            Aim::Waypoint { .. } | Aim::Spot { .. } => has_drifter && !is_pushed(),
            _ if now.goal.manner == Manner::Rest || guide.aim == Aim::Halt => {
                hazards.are_near && !is_pushed()
            }
            Aim::Goal | Aim::Target { .. } | Aim::Tangent { .. } | Aim::Halt => true,
        };
        if suits_course { Self::Course } else { Self::Steering }
    }
}
