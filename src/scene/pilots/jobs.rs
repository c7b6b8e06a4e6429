//! A ship's jobs in words, and why one of them holds up the queue.

use super::inks::{PLAN, SHIP};
use super::run::Run;
use super::walls;
use crate::math::Limit;
use crate::pilot::{Insight, JobLine, JobState};
use crate::scene::draw::Ink;
use crate::scene::readout::Table;
use crate::scene::words::{Ruler, amount};
use crate::{Blockage, Entity, EntityKind, Id, JobKind, World};

const MOST_LINES: usize = 100;

pub(super) fn noun(world: &World, entity: &Entity) -> &'static str {
    match entity.kind {
        EntityKind::Ship => "ship",
        EntityKind::Body if walls::line(world, entity).is_some() => "wall",
        EntityKind::Body => "rock",
        EntityKind::Missile | EntityKind::Bullet => "target",
    }
}

pub(super) fn name(world: &World, id: Id) -> String {
    let noun = world.get(id).map_or("target", |entity| noun(world, &entity));
    format!("{noun} {}", id.0)
}

fn describe(kind: JobKind, reckless: bool, world: &World, ruler: Ruler) -> String {
    let name = |target| name(world, target);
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

/// Why the ship's present order cannot finish, if it cannot. It continues "The ship is held up:".
pub(super) fn holdup(run: &Run, ship: &Entity, insight: &Insight) -> Option<String> {
    let job = insight.jobs.iter().find(|job| job.state == JobState::Helm && insight.has_orders)?;
    let (world, from) = (&run.world, ship.position.xy());
    let solids = || {
        world
            .entities()
            .filter(|other| other.id != ship.id && matches!(other.kind, EntityKind::Ship | EntityKind::Body))
    };
    match job.kind {
        JobKind::Fly { to, .. } => {
            let holds = |other: &Entity| {
                let shape = walls::shape(world, other);
                other.kind == EntityKind::Body && shape.distance(to.xy()) < shape.radius
            };
            Some(match (ship.blocked?, solids().find(holds)) {
                (Blockage::NoWay, Some(body)) => format!("its goal is inside {}", name(world, body.id)),
                (Blockage::NoWay, None) => "there is no way to its goal that is wide enough".into(),
                (Blockage::Obstructed, _) => "what is in its way cannot or will not move".into(),
            })
        }
        JobKind::ShootStanding { target } => {
            let target = world.get(target).ok()?;
            let (line, named) = (target.position.xy() - from, name(world, target.id));
            let screens = |other: &Entity| {
                let offset = other.position.xy() - from;
                let nearest = line * (offset.dot(line) / line.length_squared()).limit(0.0, 1.0);
                let is_enemy = other.health.is_some() && other.team.is_some() && other.team != ship.team;
                other.id != target.id && !is_enemy && nearest.distance(offset) < other.radius
            };
            if line.length() - target.radius > run.cast.gun.range {
                let (distance, range) = (amount(line.length()), amount(run.cast.gun.range));
                Some(format!(
                    "{named} is {distance} away, beyond its gun’s range of {range}, and this job never flies closer"
                ))
            } else {
                solids()
                    .find(screens)
                    .map(|screen| format!("{} blocks its line of fire", name(world, screen.id)))
            }
        }
        JobKind::Follow { target, .. } if insight.jobs.iter().any(|job| job.state == JobState::Queued) => {
            Some(format!("it follows {} for as long as that lasts, and the queue waits", name(world, target)))
        }
        _ => None,
    }
}
