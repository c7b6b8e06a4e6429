//! Attack runs: line up, run in firing, break off, and line up again.

use std::f64::consts::{FRAC_PI_3, PI};

use glam::DVec2;

use crate::Result;
use crate::data::{Reader, Value};
use crate::math::check::LARGEST;
use crate::math::{Limit, angle};
use crate::pilot::gunnery::Track;
use crate::pilot::job::closest_approach;
use crate::pilot::plan::fly_toward;
use crate::pilot::saved::{read_tick, whole};
use crate::pilot::{Entity, Job, JobKind, Plan, Ship, TICK, View};

/// The seconds on target that a ship wants before it breaks off of its own accord.
const BURST: f64 = 1.0;
/// The seconds of a run at top speed that a break-off makes room for.
const RUN_IN: f64 = 1.5;
/// A run starts once the nose is within this many radians of the lead.
const LINED_UP: f64 = 0.3;

/// How an attack is going. Its phase is the kind of the running job.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::pilot) struct Attack {
    /// Spent in this phase.
    ticks: u64,
    /// Spent with the nose on target, since the last break-off.
    aimed: u64,
}

impl Attack {
    /// `side` is ±1, the way to break when nothing else decides.
    pub fn press(&mut self, view: &View, target: Entity, side: f64, plan: &mut Plan) {
        let (ship, id) = (view.ship, target.id);
        let sight = Sight::new(view, target);
        self.ticks += 1;
        self.aimed += u64::from(sight.error * sight.distance <= target.radius.max(sight.distance / 100.0));
        let has_fired = self.aimed as f64 * TICK >= BURST;
        let is_stale = self.ticks as f64 * TICK > 1.5 * PI / ship.engine.turn_rate + 4.0 * BURST;
        let has_room = sight.distance > sight.break_distance;
        let run = || Job::shoot_until_close(id, sight.break_distance.limit(0.0, LARGEST));
        let line_up = || if ship.gun.is_some() { Job::shoot_standing(id) } else { run() };
        let running = plan.tasks.front().map(|task| (task.job.kind(), task.is_done(0)));
        let next = match running {
            Some((JobKind::Fly { .. }, arrived)) => {
                (arrived || is_stale || sight.is_clear(ship)).then(line_up)
            }
            Some((JobKind::ShootStanding { .. }, _)) if has_room => {
                (sight.error < LINED_UP || is_stale).then(run)
            }
            Some((JobKind::ShootStanding { .. }, _)) => {
                let is_outturned = sight.sweep > ship.engine.turn_rate && sight.error > LINED_UP;
                (has_fired || is_stale || is_outturned).then(|| sight.break_off(ship, side))
            }
            Some(_) => None,
            // A run has ended, or the attack begins.
            None if has_room => Some(if sight.error < LINED_UP { run() } else { line_up() }),
            None if has_fired || ship.gun.is_none() || ship.pose.speed > ship.engine.max_speed / 2.0 => {
                Some(sight.break_off(ship, side))
            }
            None => Some(line_up()),
        };
        if let Some(job) = next {
            let aimed = if matches!(job.kind(), JobKind::Fly { .. }) { 0 } else { self.aimed };
            *self = Self { ticks: 0, aimed };
            plan.set(job);
        }
    }

    pub fn save(self) -> Value {
        Value::object([("ticks", whole(self.ticks)), ("aimed", whole(self.aimed))])
    }

    pub fn restore(input: &Reader) -> Result<Self> {
        input.object(&["ticks", "aimed"])?;
        Ok(Self { ticks: read_tick(&input.get("ticks")?)?, aimed: read_tick(&input.get("aimed")?)? })
    }
}

/// The target, as an attacker measures it.
struct Sight {
    target: Entity,
    toward: DVec2,
    distance: f64,
    /// The angle from the nose to the lead.
    error: f64,
    /// How fast the target's own motion turns the line of sight.
    sweep: f64,
    /// Where a run ends.
    break_distance: f64,
    /// Where the next one can start.
    run_distance: f64,
}

impl Sight {
    fn new(view: &View, target: Entity) -> Self {
        let Ship { pose, engine, gun, .. } = *view.ship;
        let (nose, offset) = (angle::unit(pose.heading), target.position.xy() - pose.position);
        let (toward, distance) = (offset.normalize_or(nose), offset.length());
        let lead = Track::glimpsed(view.world, target).lead(view.ship).point - pose.position;
        let velocity = target.velocity.xy();
        let reach = gun.map_or(f64::INFINITY, |gun| gun.range);

        // A turn of radius R passes a point d ahead at √(d² + R²) − R.
        let clearance = closest_approach(view.ship, &target);
        let swerve = (clearance * (clearance + 2.0 * engine.max_speed / engine.turn_rate)).sqrt();
        let stop = clearance + stopping_distance(view.ship, engine.max_speed);
        let oncoming = (-velocity.dot(toward)).max(0.0) * BURST;
        let break_distance = (swerve.max(stop) + oncoming).min(reach / 2.0).max(clearance);
        // From here the target cannot cross faster than half the turn rate.
        let trackable = (2.0 * velocity.length() / engine.turn_rate).min(reach);
        Self {
            target,
            toward,
            distance,
            error: angle::between(nose, lead).abs(),
            sweep: toward.perp_dot(velocity).abs() / distance.max(clearance),
            break_distance,
            run_distance: (break_distance + engine.max_speed * RUN_IN).max(trackable),
        }
    }

    /// Whether braking now would leave room for a run.
    fn is_clear(&self, ship: &Ship) -> bool {
        let receding = -angle::unit(ship.pose.heading).dot(self.toward);
        receding > 0.0
            && self.distance + receding * stopping_distance(ship, ship.pose.speed) >= self.run_distance
    }

    /// A flight past the target, behind it if it crosses, that fires if the nose happens to bear.
    fn break_off(&self, ship: &Ship, side: f64) -> Job {
        let off_nose = angle::between(self.toward, angle::unit(ship.pose.heading));
        let crossing = self.toward.perp_dot(self.target.velocity.xy());
        let swerve = if off_nose.abs() > FRAC_PI_3 {
            off_nose
        } else if off_nose.abs() > LINED_UP {
            FRAC_PI_3.copysign(off_nose)
        } else {
            FRAC_PI_3.copysign(if crossing == 0.0 { side } else { -crossing })
        };
        // Where that line leaves the circle of the run's start, with a little to spare.
        let (along, radius) = (angle::unit(swerve), self.run_distance + 2.0 * ship.radius);
        let foot = along * self.distance;
        let length = foot.x + (radius * radius - foot.y * foot.y).max(0.0).sqrt();
        let length = length.max(ship.engine.max_speed + 2.0 * ship.radius);
        fly_toward(ship.pose.position + along.rotate(self.toward) * length)
            .with_parallel(ship.gun.map(|_| Job::shoot_standing(self.target.id)))
    }
}

fn stopping_distance(ship: &Ship, speed: f64) -> f64 {
    speed * speed / (2.0 * ship.engine.acceleration)
}
