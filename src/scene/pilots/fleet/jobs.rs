//! A ship's jobs in words, and why one of them holds up the queue.

use super::super::inks::{PLAN, SHIP};
use super::super::names::mention;
use super::super::run::Run;
use crate::pilot::{Insight, JobLine, JobState, NoShot};
use crate::scene::draw::Ink;
use crate::scene::readout::Table;
use crate::scene::words::{Ruler, amount};
use crate::{Blockage, Entity, JobKind, World};

const MOST_LINES: usize = 100;

fn describe(kind: JobKind, reckless: bool, world: &World, ruler: Ruler) -> String {
    let name = |target| mention(world, target);
    match kind {
        JobKind::Fly { to, .. } => format!("Fly to {}", ruler.point(to.xyz())),
        JobKind::Follow { target, .. } if reckless => format!("Ram {}", name(target)),
        JobKind::Follow { target, offset: Some(_), .. } => format!("Keep station on {}", name(target)),
        JobKind::Follow { target, distance, .. } => {
            format!("Follow {} at {}", name(target), amount(distance))
        }
        JobKind::ShootUntilClose { target, .. } if reckless => format!("Chase and shoot {}", name(target)),
        JobKind::ShootUntilClose { target, distance } => {
            format!("Shoot at {} until within {}", name(target), amount(distance))
        }
        JobKind::ShootStanding { target } => format!("Shoot at {}", name(target)),
        JobKind::Wait { seconds } => format!("Wait {} s", amount(seconds)),
        JobKind::Custom => "A job of the game’s own".into(),
    }
}

pub(super) fn table(insight: &Insight, world: &World, ruler: Ruler) -> Table {
    let row = |job: &JobLine| {
        let (ink, state) = match job.state {
            JobState::Helm => (PLAN, "has the helm"),
            JobState::Running => (SHIP, "running"),
            JobState::Done => (Ink::Muted, "done"),
            JobState::Queued => (Ink::Muted, "queued"),
        };
        let branch = if job.depth > 0 { "\u{2003}".repeat(job.depth - 1) + "└ " } else { String::new() };
        (Some(ink), vec![branch + &describe(job.kind, insight.reckless, world, ruler), state.into()])
    };
    let jobs = insight.jobs.len();
    Table {
        columns: &["Jobs", "State"],
        rows: insight.jobs.iter().take(MOST_LINES).map(row).collect(),
        footnote: if jobs > MOST_LINES {
            format!("These are the first {MOST_LINES} of {jobs}.")
        } else {
            String::new()
        },
    }
}

/// Why the ship's present job cannot finish, as its pilot has found. It continues "The ship is held up:".
pub(super) fn holdup(run: &Run, ship: &Entity, insight: &Insight) -> Option<String> {
    let job = insight.jobs.iter().find(|job| job.state == JobState::Helm)?;
    let name = |id| mention(&run.world, id);
    // `blocked` is only for goals that stand still, but a ship also looks for routes to those that move.
    let has_no_route = run.world.guide(ship.id).is_some_and(|guide| guide.routing.falls_short());
    // Such a route leads as near as the ship can get, which may be near enough.
    let nearest = insight.foresight.route.last().map_or(ship.position.xyz(), |end| *end);
    let falls_short = |distance| job.point.is_some_and(|target| nearest.distance(target) > distance);
    Some(match (job.kind, ship.blocked) {
        (_, Some(Blockage::Obstructed)) => "what is in its way cannot or will not move".into(),
        (JobKind::Fly { to, .. }, Some(Blockage::NoWay)) => match run.world.body_at(to) {
            Some(body) => format!("its goal is inside {}", name(body)),
            None => "there is no way to its goal that is wide enough".into(),
        },
        (JobKind::ShootUntilClose { target, distance }, _) if has_no_route && falls_short(distance) => {
            format!("there is no way to {} that is wide enough", name(target))
        }
        (JobKind::Follow { target, .. }, _) if has_no_route => {
            format!("there is no way to its place by {} that is wide enough", name(target))
        }
        // A personality's own jobs do not wait for a shot, or for each other.
        _ if !insight.has_orders => return None,
        (JobKind::ShootStanding { target }, _) => match insight.no_shot? {
            NoShot::Screened(screen) => format!("{} blocks its line of fire", name(screen)),
            NoShot::OutOfRange => format!(
                "a shot would have to meet {} beyond its gun’s range of {}, and this job never flies closer",
                name(target),
                amount(run.cast.gun.range)
            ),
        },
        (JobKind::Follow { target, .. }, _)
            if insight.jobs.iter().any(|job| job.state == JobState::Queued) =>
        {
            format!("it follows {} for as long as that lasts, and the queue waits", name(target))
        }
        _ => return None,
    })
}
