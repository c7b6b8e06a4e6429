//! The distances of an attack, from the engine, the gun and the target's motion.

use std::f64::consts::{FRAC_PI_3, PI};

use glam::DVec3;

use crate::math::angle;
use crate::math::turn::{Turn, angle_between, turned};
use crate::navigation::THINKING_TIME;
use crate::pilot::job::closest_approach;
use crate::pilot::plan::fly_toward;
use crate::pilot::prediction::Prediction;
use crate::pilot::{Entity, Job, Ship, View};

/// The seconds on target that a ship wants before it breaks off of its own accord.
pub(super) const BURST: f64 = 1.0;
/// A run starts once the nose is within this many radians of the lead.
pub(super) const LINED_UP: f64 = 0.3;
/// The seconds of a run at top speed that a break-off makes room for.
const RUN_IN: f64 = 1.5;
/// The radians by which a target that shares no plan may turn toward the attacker.
const VEER: f64 = 1.0;

/// The target, as an attacker measures it.
pub(super) struct Sight {
    target: Entity,
    toward: DVec3,
    pub distance: f64,
    /// The angle from the nose to the lead.
    pub error: f64,
    /// Whether the ship could turn on the spot, fire, and still get out of the target's way.
    pub can_stand: bool,
    /// Whether the target moves without giving way, but is still too far off to run the ship down.
    pub is_far_menace: bool,
    /// Where a run ends.
    pub break_distance: f64,
    /// Where the next one can start.
    run_distance: f64,
}

impl Sight {
    pub fn new(view: &View, target: Entity) -> Self {
        let (ship, engine, gun) = (view.ship, view.ship.engine, view.ship.gun());
        let (nose, offset) = (ship.nose(), target.position.xyz() - ship.position());
        let (toward, distance) = (offset.normalize_or(nose), offset.length());
        let (velocity, reach) = (target.velocity.xyz(), gun.map_or(f64::INFINITY, |gun| gun.range));
        let clearance = closest_approach(view, &target);
        let motion = view.ship.agent.motion;
        let (sidestep, about_turn) = (motion.sidestep(clearance), motion.turn_time(PI));

        // A target that shares no plan will not give way, and may turn this way.
        let heedless_speed =
            if view.world.traffic().member(target.id).is_none() { velocity.length() } else { 0.0 };
        let off_course = (angle_between(velocity, -toward) - VEER).max(0.0);
        let menace = heedless_speed * angle::unit(off_course).x.max(0.0);

        let lead = ship.lead(&Prediction::glimpsed(view.world, &target));
        let Turn { axis, angle: error } = Turn::between(nose, lead - ship.position(), ship.attitude.top());
        let gain = engine.turn_rate - axis.dot(toward.cross(velocity)) / distance.max(clearance);
        let aiming = error / gain.max(engine.turn_rate / 16.0);
        let can_aim = error < LINED_UP || aiming <= 1.5 * about_turn;

        // A turn of radius R passes a point d ahead at √(d² + R²) − R.
        let swerve = (clearance * (clearance + 2.0 * engine.max_speed / engine.turn_rate)).sqrt();
        let stop = clearance + motion.stopping_distance(engine.max_speed);
        let oncoming = (heedless_speed * sidestep).max(-velocity.dot(toward) * BURST);
        let break_distance = (swerve.max(stop) + oncoming).min(reach / 2.0).max(clearance);
        // Beyond `trackable` the target's bearing changes at under half the turn rate. Beyond `unhurried` there is
        // time to turn about, fire a burst and step aside before it arrives.
        let trackable = 2.0 * velocity.length() / engine.turn_rate;
        let unhurried = clearance + heedless_speed * (1.25 * about_turn + BURST + sidestep);
        let unseen = (ship.speed() + heedless_speed) * THINKING_TIME;
        let safe = clearance + heedless_speed * sidestep + unseen + motion.stopping_distance(ship.speed());
        Self {
            target,
            toward,
            distance,
            error,
            can_stand: can_aim && menace * (aiming + sidestep) <= (distance - clearance).max(0.0),
            is_far_menace: heedless_speed > 0.0 && distance > safe,
            break_distance,
            run_distance: (break_distance + engine.max_speed * RUN_IN)
                .max(trackable.max(unhurried).min(reach)),
        }
    }

    /// Whether braking now would leave room for a run.
    pub fn is_clear(&self, ship: &Ship) -> bool {
        let receding = -ship.way().dot(self.toward);
        receding > 0.0
            && self.distance + receding * ship.agent.motion.stopping_distance(ship.speed())
                >= self.run_distance
    }

    /// A flight past the target, behind it if it crosses, that fires if the nose happens to bear.
    pub fn break_off(&self, ship: &Ship, side: f64) -> Job {
        let off_nose = Turn::between(self.toward, ship.way(), ship.attitude.top());
        let behind = self.target.velocity.xyz().cross(self.toward);
        let axis = if off_nose.angle > LINED_UP {
            off_nose.axis
        } else {
            behind.normalize_or(ship.agent.top(self.toward) * side)
        };
        // Where that line leaves the sphere of the run's start, with a little to spare.
        let (along, radius) =
            (angle::unit(off_nose.angle.max(FRAC_PI_3)), self.run_distance + 2.0 * ship.radius);
        let foot = along * self.distance;
        let length = foot.x + (radius * radius - foot.y * foot.y).max(0.0).sqrt();
        // A target that moves may follow. The flight is cut short as soon as there is room.
        let chase = self.target.velocity.xyz().length() * 2.0 * PI / ship.engine.turn_rate;
        let length = length.max(ship.engine.max_speed + 2.0 * ship.radius) + chase;
        fly_toward(ship.position() + turned(self.toward, axis, along) * length)
            .with_parallel(ship.gun().map(|_| Job::shoot_standing(self.target.id)))
    }
}
