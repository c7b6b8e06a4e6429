//! A ship's jobs in words, and why one of them holds up the queue.

use glam::DVec2;

use super::picture::{PLAN, SHIP};
use super::run::Run;
use crate::math::Limit;
use crate::math::TICKS_A_SECOND;
use crate::pilot::{Insight, JobLine, JobState};
use crate::scene::draw::Ink;
use crate::scene::readout::Table;
use crate::scene::words::{Ruler, amount};
use crate::{Entity, EntityKind, Id, JobKind, World};

const MOST_LINES: usize = 100;

pub(super) fn name(world: &World, id: Id) -> String {
    let noun = match world.get(id).map(|entity| entity.kind) {
        Ok(EntityKind::Ship) => "ship",
        Ok(EntityKind::Body) => "rock",
        _ => "target",
    };
    format!("{noun} {}", id.0)
}

fn describe(kind: JobKind, reckless: bool, world: &World, ruler: Ruler) -> String {
    let name = |target| name(world, target);
    match kind {
        JobKind::Fly { to, .. } => format!("Fly to {}", ruler.point(to.xyz())),
        JobKind::Follow { target, .. } if reckless => format!("Ram {}", name(target)),
        JobKind::Follow { target, distance } => format!("Follow {} at {}", name(target), amount(distance)),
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
            let room = |other: &Entity| other.position.xy().distance(to.xy()) - other.radius;
            let still = solids().filter(|other| other.velocity.xy() == DVec2::ZERO);
            match still.min_by(|a, b| room(a).total_cmp(&room(b))) {
                Some(rock) if rock.kind == EntityKind::Body && room(&rock) < 0.0 => {
                    Some(format!("its goal is inside {}", name(world, rock.id)))
                }
                _ if !has_stalled(run, ship) => None,
                Some(other) if room(&other) < 3.0 * ship.radius => {
                    Some(format!("its goal is too near {}", name(world, other.id)))
                }
                _ => Some("it finds no way to its goal".into()),
            }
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

/// Whether, with a job all the while, it has stayed put for as long as a turn about and a start would take.
fn has_stalled(run: &Run, ship: &Entity) -> bool {
    let engine = run.cast.engine;
    let start = (2.0 * ship.radius / engine.acceleration).sqrt() + ship.radius / engine.max_speed;
    let patience = 2.0 + std::f64::consts::PI / engine.turn_rate + 2.0 * start;
    let Some(since) = run.world.tick().checked_sub((patience * TICKS_A_SECOND) as u64) else { return false };
    let mut recent = run.past_samples().iter().rev().take_while(|sample| sample.tick >= since);
    recent.all(|sample| {
        sample
            .ship(ship.id)
            .is_some_and(|then| then.is_travelling && then.at.distance(ship.position.xy()) < ship.radius)
    })
}
