//! A still turret with a plain shot, by a search in one unknown.
//!
//! The time t of the hit fixes both the aim and the shot's age, |P(t) − S|/u. So each limit is a function of t
//! that must not be above 0, and the swing is one more: age + swing time − t. While any of them is above 0,
//! bounds on the target's motion show for how long it must stay so, and the search steps that far.

use std::f64::consts::{FRAC_PI_3, PI};

use glam::DVec3;

use crate::aiming::earliest::Floor;
use crate::aiming::limits::SLACK;
use crate::aiming::mount::ANGLE_SLACK;
use crate::aiming::probe::{Probe, Sample};
use crate::aiming::swing::{Free, Mounted, angle_between};
use crate::{Aim, Query, Shooter, Shot, Turret, Vector};

const MOST_STEPS: u32 = 400;
/// A shot that is late by less than this share of the time is only rounded.
const TIME_SLACK: f64 = 1e-14;

pub(super) enum Outcome {
    Hit(Aim),
    /// It is proved that there is no exact hit.
    Never,
    Unsure,
}

/// By how much a limit is broken, and how fast that can change.
#[derive(Clone, Copy)]
struct Excess {
    value: f64,
    slope: f64,
    /// The most that the slope can fall in a second, and for how long that holds.
    bend: f64,
    bend_lasts: f64,
    /// The most that the value can fall in a second, and for how long that holds.
    rate: f64,
    rate_lasts: f64,
}

impl Excess {
    fn lasting(value: f64, slope: f64, bend: f64, rate: f64) -> Self {
        Self { value, slope, bend, rate, bend_lasts: f64::INFINITY, rate_lasts: f64::INFINITY }
    }

    /// How far an angle is from `from`, to either side, less `room`.
    fn away(self, from: f64, room: f64) -> Self {
        let off = self.value - from;
        Self { value: off.abs() - room, slope: self.slope * off.signum(), ..self }
    }

    /// The time to turn through this angle, and then `flight`.
    fn then(self, turn_rate: f64, flight: Self) -> Self {
        let sum = |angle: f64, time: f64| angle / turn_rate + time;
        let (value, slope) = (sum(self.value, flight.value), sum(self.slope, flight.slope));
        Self { value, slope, bend: sum(self.bend, flight.bend), rate: sum(self.rate, flight.rate), ..self }
    }

    /// For how long it surely stays above `level`.
    fn lasts(&self, level: f64) -> f64 {
        let curved = Floor { height: self.value, slope: self.slope, bend: self.bend }.reach(level);
        curved.min(self.bend_lasts).max(((self.value - level) / self.rate).min(self.rate_lasts))
    }
}

/// The target as the turret sees it, with the most that its speed and acceleration can be.
struct Sight {
    offset: DVec3,
    velocity: DVec3,
    distance: f64,
    speed: f64,
    acceleration: f64,
}

impl Sight {
    /// An angle that changes by at most 1/`arm` for each unit moved, and curves as a circle of radius `lever`.
    /// The bounds hold until the target has closed half of those.
    fn angle(&self, value: f64, slope: f64, arm: f64, lever: f64) -> Excess {
        let (bend_lasts, rate_lasts) = (0.5 * lever / self.speed, 0.5 * arm / self.speed);
        let bend = 2.0 * self.acceleration / lever + 1.0 / (bend_lasts * bend_lasts);
        Excess { value, slope, bend, bend_lasts, rate: 1.0 / rate_lasts, rate_lasts }
    }

    /// The target's distance from the line along `axis`, and how fast its angle from `axis` grows.
    fn tilt(&self, axis: DVec3) -> (f64, f64) {
        let (along, across) = (self.offset.dot(axis), self.offset - axis * self.offset.dot(axis));
        let outward = across.normalize_or_zero().dot(self.velocity);
        let lever = across.length();
        (lever, (along * outward - lever * self.velocity.dot(axis)) / (self.distance * self.distance))
    }

    fn off_facing(&self, facing: DVec3) -> Excess {
        let (value, (lever, slope)) = (angle_between(self.offset, facing), self.tilt(facing));
        // Near the facing, the angle curves only upward.
        self.angle(value, slope, self.distance, if value < FRAC_PI_3 { self.distance } else { lever })
    }

    /// The traverse and the elevation, and how soon the traverse may jump from one end of its turn to the other.
    fn on_mount(&self, Mounted { axes, .. }: &Mounted) -> ([Excess; 2], f64) {
        let ([traverse, elevation], (lever, sinking)) = (axes.angles(self.offset), self.tilt(axes.up));
        let turning = self.offset.cross(self.velocity).dot(axes.up) / (lever * lever);
        let mut round = self.angle(traverse, turning, lever, lever);
        let wraps = (PI - (traverse - axes.limits[0][0].midpoint(axes.limits[0][1])).abs()) / round.rate;
        round.bend_lasts = round.bend_lasts.min(wraps);
        ([round, self.angle(elevation, -sinking, self.distance, lever)], wraps)
    }
}

/// Bounds on the target's speed and acceleration, which hold until `end`.
struct Window {
    end: f64,
    width: f64,
    limits: [f64; 2],
}

impl Window {
    fn cover(&mut self, probe: &mut Probe, here: &Sample) {
        if here.time < self.end && self.limits[1].is_finite() {
            return;
        }
        self.width *= if here.time < self.end { 0.5 } else { 3.0 };
        self.end = (here.time + self.width).min(probe.horizon);
        self.limits = probe.limits(here, self.end);
        let corner = self.limits[1].is_infinite().then(|| probe.before_next_corner(here.time)).flatten();
        if let Some(corner) =
            corner.filter(|corner| here.time + 1e-6 * self.width < *corner && *corner < self.end)
        {
            (self.end, self.limits) = (corner, probe.limits(here, corner));
        }
    }
}

pub(super) fn first(probe: &mut Probe, query: &Query, turret: Turret) -> Outcome {
    let Shot { speed, delay, lifetime, .. } = query.shot;
    let bare = Query {
        shooter: Shooter { turret: None, ..query.shooter },
        shot: query.shot.with_delay(0.0),
        ..*query
    };
    if !bare.is_plain() || query.target.as_callback().is_some() {
        return Outcome::Unsure;
    }
    let (origin, free) = (query.shooter.position.xyz(), Free::new(turret));
    let mounted = query.shooter.mount.map(|mount| Mounted::new(turret, &mount));
    let [near, far] = query.range.unwrap_or([0.0, f64::INFINITY]);
    let far = far.min(lifetime.map_or(f64::INFINITY, |lifetime| speed * lifetime));
    let tolerance = if query.has_limits() { 0.0 } else { query.tolerance };

    let (mut here, mut was_near) = (probe.sample(delay), false);
    let width = 0.5 * (here.position.distance(origin) / speed + 1.0 / free.rate);
    let mut window = Window { end: delay, width, limits: [0.0; 2] };
    for _ in 0..MOST_STEPS {
        let (time, offset) = (here.time, here.position - origin);
        let distance = offset.length();
        if !(distance > 0.0 && (distance + here.velocity.length_squared()).is_finite()) {
            break;
        }
        window.cover(probe, &here);
        let [top_speed, acceleration] = window.limits;
        let sight = Sight { offset, velocity: here.velocity, distance, speed: top_speed, acceleration };
        let (age, receding) = (distance / speed, offset.dot(here.velocity) / distance);
        // Distance is convex, so only the target's own acceleration bends it downward.
        let flight = Excess::lasting(
            age - time,
            receding / speed - 1.0,
            acceleration / speed,
            top_speed / speed + 1.0,
        );

        let mut late = [Excess { value: flight.value + delay, ..flight }; 3];
        let mut step = None;
        let mut heed = |excess: Excess, slack: f64, level: f64| {
            if excess.value > slack.max(level) {
                step = Some(excess.lasts(level).max(step.unwrap_or(0.0)));
            }
        };
        let slack = 0.5 * SLACK * distance;
        heed(Excess::lasting(distance - far, receding, acceleration, top_speed), slack, 0.0);
        let curl = top_speed * top_speed / distance;
        heed(Excess::lasting(near - distance, -receding, acceleration + curl, top_speed), slack, 0.0);
        if let Some(mounted) = &mounted {
            let (angles, wraps) = sight.on_mount(mounted);
            for (axis, angle) in angles.into_iter().enumerate() {
                let [least, most] = mounted.axes.limits[axis];
                heed(angle.away(least.midpoint(most), 0.5 * (most - least)), 0.5 * ANGLE_SLACK, 0.0);
                late[axis + 1] = angle.away(mounted.start[axis], 0.0).then(free.rate, flight);
            }
            // Across the back of a mount with stops, the swing changes from one way round to the other.
            if mounted.axes.has_stops {
                late[1].rate_lasts = late[1].rate_lasts.min(wraps);
            }
        } else {
            late[1] = sight.off_facing(free.facing).then(free.rate, flight);
        }

        // A shot within the tolerance is late by less than half of this. One that comes so near and then
        // loses ground may be a hit with no exact one, which the general search finds.
        let band = 2.0 * tolerance * (1.0 / speed + PI / (distance * free.rate));
        let worst = late.iter().fold(late[0], |worst, it| if it.value > worst.value { *it } else { worst });
        let is_near = tolerance > 0.0 && worst.value <= band;
        let level = if is_near { 0.0 } else { 0.5 * band };
        late.iter().for_each(|excess| heed(*excess, TIME_SLACK * time, level));
        let Some(step) = step else {
            let waits = time - age - delay > TIME_SLACK * time;
            return Outcome::Hit(Aim {
                fire_time: if waits { time - age } else { delay },
                direction: Vector::of(offset / distance),
                miss_distance: (distance - speed * age).abs(),
                ..probe.answer(&here, true)
            });
        };
        if if is_near { worst.slope >= 0.0 } else { was_near } {
            break;
        } else if time >= probe.horizon {
            return Outcome::Never;
        }
        let next = (time + step).min(window.end).max(time + probe.resolution(time)).min(probe.horizon);
        (here, was_near) = (probe.sample(next), is_near);
    }
    Outcome::Unsure
}
