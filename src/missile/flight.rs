//! A missile in flight.
//!
//! Guidance runs on a fixed clock counted from launch, and the flight between its ticks has a closed
//! form. So the path does not depend on how the caller cuts time into steps.

use glam::{DVec2, DVec3};

use super::command::{Command, Sight};
use super::frame::Frame;
use super::motion::Leg;
use super::watch::TurnDetector;
use super::{Airframe, Guidance, Launch, MissileTarget, Quarry, fuse};
use crate::math::{Pose, TICK, angle, check};
use crate::{Error, ErrorKind, Result, Vector};

/// Moments closer than this are one, so that rounding in a sum of steps moves no decision.
const INSTANT: f64 = 1e-9;
const LONGEST_STEP: f64 = 5.0;

/// Whether a missile is still a danger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MissileStatus {
    /// Under power and guidance.
    Flying,
    /// It has touched its target, and stays as it was at that moment.
    Hit,
    /// Out of fuel. It coasts, and hits nothing.
    Spent,
}

/// A missile at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissileState {
    /// Whether it is flying, has hit, or is spent.
    pub status: MissileStatus,
    /// Seconds since launch.
    pub time: f64,
    /// Where it is.
    pub position: Vector,
    /// Along its nose at its speed, plus its launcher's velocity.
    pub velocity: Vector,
    /// In radians from +x toward +y, within ±π.
    pub heading: f64,
    /// Where its nose points, as a unit vector, if it flies in three dimensions.
    pub direction: Option<Vector>,
    /// Along its nose, in units a second.
    pub speed: f64,
    /// What is left, in seconds of cruise.
    pub fuel: f64,
    /// Whether the afterburner is lit.
    pub boosting: bool,
}

/// A homing missile, to step from a game's own loop.
///
/// ```
/// use leadshot::{Launch, Missile, MissileStatus, MissileTarget};
///
/// let mut missile = Missile::new(Launch::new([0.0, 0.0], 0.0))?;
/// let target = MissileTarget::new([-200.0, 300.0], 8.0);
/// while missile.step(Some(target), 1.0 / 60.0)?.status == MissileStatus::Flying {}
/// assert_eq!(missile.state().status, MissileStatus::Hit);
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Missile {
    pub(crate) airframe: Airframe,
    pub(crate) guidance: Guidance,
    pub(crate) time: f64,
    /// How many decisions have been made.
    pub(crate) ticks: u64,
    /// The present stretch of flight: its motion, when it began, and the fuel then.
    pub(crate) leg: Leg,
    pub(crate) began: f64,
    pub(crate) fuel: f64,
    pub(crate) boosting: bool,
    pub(crate) hit: bool,
    pub(crate) watch: TurnDetector,
    /// In three dimensions, the axes of the leg.
    pub(crate) frame: Option<Frame>,
    /// The launcher's velocity. Legs are flown as seen from something that has moved at it since the launch.
    pub(crate) carried: DVec3,
}

impl Missile {
    /// Launches a missile.
    ///
    /// # Errors
    /// A number out of range, or a position off the plane with no direction.
    pub fn new(launch: Launch) -> Result<Self> {
        let Launch { airframe, guidance, .. } = launch;
        let (start, frame, carried) = launch.start()?;
        airframe.check().map_err(|error| error.within("airframe"))?;
        guidance.check().map_err(|error| error.within("guidance"))?;
        let (leg, fuel) = (Leg::coasting(start), airframe.fuel);
        Ok(Self {
            airframe,
            guidance: guidance.fitted_to(&airframe),
            time: 0.0,
            ticks: 0,
            leg,
            began: 0.0,
            fuel,
            boosting: false,
            hit: false,
            watch: TurnDetector::default(),
            frame,
            carried,
        })
    }

    /// Flies for `dt` seconds, or until it touches the target.
    ///
    /// The target is given as it is at the start of the step, and keeps its velocity through it. With
    /// none in sight, the missile flies straight.
    ///
    /// # Errors
    /// A `dt` below 0 or above 5 s, or a bad target. The missile is then unchanged.
    pub fn step(&mut self, target: Option<MissileTarget>, dt: f64) -> Result<MissileState> {
        if check::non_negative("dt", dt)? > LONGEST_STEP {
            let cause =
                format!("must be at most 5 seconds, got {}; is it in milliseconds?", check::quote(dt));
            return Err(Error::of(ErrorKind::OutOfRange, "dt", cause));
        }
        let quarry = target.map(|target| target.check(self.frame.is_some())).transpose();
        self.pursue(quarry.map_err(|error| error.within("target"))?, dt, true);
        Ok(self.state())
    }

    /// The missile now.
    pub fn state(&self) -> MissileState {
        let (pose, fuel) = (self.leg.at(self.time - self.began), self.fuel_at(self.time));
        let direction = self.frame.map(|frame| frame.vector(angle::unit(pose.heading)));
        let (mut position, mut velocity) = match self.frame {
            Some(frame) => (frame.point(pose.position), frame.vector(pose.velocity())),
            None => (pose.position.extend(0.0), pose.velocity().extend(0.0)),
        };
        if self.carried != DVec3::ZERO {
            (position, velocity) = (position + self.carried * self.time, velocity + self.carried);
        }
        MissileState {
            status: match (self.hit, fuel > 0.0) {
                (true, _) => MissileStatus::Hit,
                (false, true) => MissileStatus::Flying,
                (false, false) => MissileStatus::Spent,
            },
            time: self.time,
            position: Vector::of(position),
            velocity: Vector::of(velocity),
            heading: direction.map_or_else(|| angle::wrap(pose.heading), |nose| angle::of(nose.truncate())),
            direction: direction.map(Vector::of),
            speed: pose.speed,
            fuel,
            boosting: self.boosting && fuel > 0.0,
        }
    }

    /// A checked step in the plane. A missile that is not `armed` leaves the hit test to its caller.
    pub(crate) fn fly(&mut self, quarry: Option<Quarry>, dt: f64, armed: bool) {
        self.pursue(quarry.map(Quarry::into), dt, armed);
    }

    /// A target as it is at `time`, in the axes of the leg.
    fn view(&self, quarry: Quarry<DVec3>, time: f64) -> Quarry<DVec3> {
        let (position, velocity) = (quarry.position - self.carried * time, quarry.velocity - self.carried);
        let quarry = Quarry { position, velocity, ..quarry };
        self.frame.map_or(quarry, |frame| frame.view(quarry))
    }

    /// The same, in space too.
    pub(crate) fn pursue(&mut self, quarry: Option<Quarry<DVec3>>, dt: f64, armed: bool) {
        if dt == 0.0 || self.hit {
            return;
        }
        let (start, end) = (self.time, self.time + dt);
        self.watch.see(quarry.map_or(DVec3::ZERO, |quarry| quarry.velocity), start);
        if quarry.is_none() && self.fuel_at(start) > 0.0 && (self.leg.turn != 0.0 || self.boosting) {
            self.obey(start, Command::STRAIGHT);
        }
        while self.time < end {
            let (decision, dry) = (self.ticks as f64 * TICK, self.dry());
            if self.fuel_at(self.time) == 0.0 {
                if self.fuel > 0.0 {
                    let dry = dry.min(self.time);
                    self.begin(dry, Leg::coasting(self.leg.at(dry - self.began)), false);
                    self.fuel = 0.0;
                }
                self.time = end;
            } else if decision <= self.time {
                self.decide(decision, quarry.map(|quarry| quarry.after(decision - start)));
            } else {
                // A decision that is due as the step ends waits for the next step's target.
                let until = if decision > end - INSTANT { end } else { decision }.min(dry);
                let span = [self.time - self.began, until - self.began];
                let live =
                    quarry.filter(|_| armed).map(|it| self.view(it.after(self.began - start), self.began));
                if let Some(age) = live.and_then(|quarry| fuse::first_touch(&self.leg, quarry, span)) {
                    (self.time, self.hit) = ((self.began + age).max(self.time), true);
                    return;
                }
                self.time = until;
            }
        }
    }

    /// Makes the decision that is due, in place of its guidance. `turn` is a share of the limit.
    #[cfg(feature = "_figure")]
    pub(crate) fn steer(&mut self, turn: f64, boost: bool) {
        let turn = crate::math::Limit::limit(turn, -1.0, 1.0) * self.airframe.turn_limit(self.state().speed);
        self.obey(self.time, Command { turn, boost, ..Command::STRAIGHT });
        self.ticks += 1;
    }

    fn decide(&mut self, time: f64, quarry: Option<Quarry<DVec3>>) {
        if let Some(frame) = self.frame {
            let pose = self.leg.at(time - self.began);
            self.begin(time, Leg::coasting(Pose { position: DVec2::ZERO, heading: 0.0, ..pose }), false);
            self.frame = Some(frame.moved_to(pose));
        }
        let command = quarry.map_or(Command::STRAIGHT, |quarry| {
            let local = |vector| self.frame.map_or(vector, |frame| frame.local(vector));
            self.guidance.command(&Sight {
                airframe: &self.airframe,
                pose: self.leg.at(time - self.began),
                fuel: self.fuel_at(time),
                is_spatial: self.frame.is_some(),
                quarry: self.view(quarry, time),
                carried: local(self.carried),
                target_turn: local(self.watch.steady_turn()),
                stale: time - self.watch.time,
                tick: self.ticks,
            })
        });
        self.frame = self.frame.map(|frame| frame.rolled(command.roll));
        self.obey(time, command);
        self.ticks += 1;
    }

    /// Starts a leg that does as much of `command` as the airframe can.
    fn obey(&mut self, time: f64, command: Command) {
        let mut pose = self.leg.at(time - self.began);
        pose.heading = angle::wrap(pose.heading + command.snap);
        let boosting = command.boost && self.airframe.can_boost(pose.speed);
        self.begin(time, self.airframe.leg(pose, command.turn, boosting, TICK), boosting);
    }

    pub(super) fn begin(&mut self, time: f64, leg: Leg, boosting: bool) {
        (self.fuel, self.began, self.leg, self.boosting) = (self.fuel_at(time), time, leg, boosting);
    }

    fn burn(&self) -> f64 {
        if self.boosting { self.airframe.boost_burn } else { 1.0 }
    }

    /// When the fuel ends at the present rate.
    pub(super) fn dry(&self) -> f64 {
        self.began + self.fuel / self.burn()
    }

    /// Exactly 0 once spent, even where a sum of steps falls a rounding short of the end.
    pub(super) fn fuel_at(&self, time: f64) -> f64 {
        let left = self.fuel - (time - self.began) * self.burn();
        if left > 1e-12 && time < self.dry() { left } else { 0.0 }
    }
}
