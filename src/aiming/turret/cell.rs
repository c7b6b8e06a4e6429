//! How close a turret's shots can come over a box of meeting times t and ages τ.
//!
//! About the shooter, the target is at Q(t) and the front has the centre C(τ) and the radius R(τ). A shot
//! of that age left at t − τ, so it lies on the cap of the front that the turret could reach by then.

use glam::DVec3;

use crate::aiming::front::{Front, Sphere};
use crate::aiming::precision::rounding;
use crate::aiming::probe::Probe;
use crate::aiming::swing::Swing;
use crate::{Query, ShotArc};

/// Without bounds on the path, the horizon is sampled in at least this many stretches.
const LEAST_STRETCHES: f64 = 1024.0;

pub(super) struct Gun<'a> {
    /// The first moment at which it may fire.
    pub delay: f64,
    pub lifetime: f64,
    /// Ages shorter than this need no more digits than it has.
    pub briefest: f64,
    front: Front,
    position: DVec3,
    velocity: DVec3,
    swing: &'a dyn Swing,
    turn_rate: f64,
    range: [f64; 2],
    /// 1 for only the low arc, −1 for only the high one, or 0.
    arc: f64,
}

/// The target within `half` of `time`.
pub(super) struct Stretch {
    pub time: f64,
    half: f64,
    point: DVec3,
    /// Q and Q′.
    offset: DVec3,
    velocity: DVec3,
    /// How far Q can stray from its tangent, and from `offset`.
    bend: f64,
    pub reach: f64,
    /// The size of the terms in Q.
    scale: f64,
}

/// The best shot of one age at one time.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub time: f64,
    pub age: f64,
    /// Infinite where the target is absent.
    pub miss: f64,
    /// A miss this small is rounding.
    pub blur: f64,
    /// By what angle the turret falls short of the best aim.
    pub lag: f64,
    pub point: DVec3,
    /// D = Q − C.
    pub offset: DVec3,
}

/// The bound for one box of the branch and bound.
pub(super) struct Verdict {
    /// No shot comes closer.
    pub floor: f64,
    /// Whether the range of ages loosens that bound more than the range of times does, and so should be split.
    pub blames_age: bool,
}

impl<'a> Gun<'a> {
    pub fn new(query: &Query, swing: &'a dyn Swing, turn_rate: f64) -> Self {
        Self {
            delay: query.shot.delay.max(swing.ready()),
            lifetime: query.shot.lifetime.unwrap_or(f64::INFINITY),
            briefest: (1e-9 * query.horizon.min(1.0)).min(1e-6 / query.shot.speed),
            front: Front::new(query).seen_from_shooter(),
            position: query.shooter.position.xyz(),
            velocity: query.shooter.velocity.xyz(),
            range: query.range_limits(),
            arc: query.wanted_arc().map_or(0.0, |arc| if arc == ShotArc::Low { 1.0 } else { -1.0 }),
            swing,
            turn_rate,
        }
    }

    /// `None` if the target is absent throughout.
    pub fn stretch(&self, probe: &mut Probe, [from, to]: [f64; 2]) -> Option<Stretch> {
        let time = 0.5 * (from + to);
        let half = (to - time).max(time - from);
        let is_sampled = probe.path.as_callback().is_some() || !probe.can_prove();
        let first = (is_sampled && half > 0.0).then(|| probe.sample(from));
        let middle =
            if let Some(first) = &first { probe.sample_after(first, time) } else { probe.sample(time) };
        let (point, mut velocity) = (middle.position, middle.velocity - self.velocity);
        let (mut bend, mut reach) = (f64::INFINITY, f64::INFINITY);
        if half == 0.0 {
            (bend, reach) = (0.0, 0.0);
        } else if let Some(first) = first.filter(|_| !probe.can_prove()) {
            probe.proven = false;
            if LEAST_STRETCHES * (to - from) <= probe.horizon - self.delay {
                let last = probe.sample(to);
                let moved = first.position.distance(point).max(last.position.distance(point));
                reach = 2.0 * moved + self.velocity.length() * half;
                // The chord stands in for the tangent, with a wide margin on its sag.
                velocity = (last.position - first.position) / (to - from) - self.velocity;
                bend = reach.min(4.0 * point.distance(0.5 * (first.position + last.position)));
            }
        } else {
            let bounds =
                probe.bounds_about(from, to, if middle.is_present() { point } else { self.position });
            if bounds.nearest == f64::INFINITY {
                return None;
            }
            bend = bend.min((middle.doubt + 0.5 * bounds.acceleration * half) * half);
            reach = bounds.farthest.min(bounds.speed * half) + self.velocity.length() * half;
            reach = reach.min(velocity.length() * half + bend);
        }
        let (carried, is_known) = (self.velocity * time, velocity.is_finite());
        Some(Stretch {
            time,
            half,
            point,
            offset: point - self.position - carried,
            velocity: if is_known { velocity } else { DVec3::ZERO },
            bend: if is_known { bend } else { reach },
            reach,
            scale: (point.abs() + self.position.abs() + carried.abs()).element_sum(),
        })
    }

    pub fn attempt(&self, target: &Stretch, age: f64) -> Attempt {
        let age = age.min(target.time - self.delay).min(self.lifetime);
        let sphere = self.front.at(age);
        let offset = target.offset - sphere.center;
        let (distance, lag) = (offset.length(), self.swing.lag(offset, target.time - age));
        let miss = to_cap(distance - sphere.radius, distance * sphere.radius, lag);
        // Times are floats too, so neither the meeting nor the swing can be placed more finely.
        let swing = if lag > 0.0 { (self.turn_rate * target.time).min(4.0) * sphere.radius } else { 0.0 };
        let moved = target.velocity.length() * target.time + (sphere.velocity.length() + sphere.growth) * age;
        let scale = target.scale + sphere.travel + sphere.radius + swing + moved;
        let is_legal = (self.range[0]..=self.range[1]).contains(&self.flown(target, age).length())
            && self.on_arc(&sphere, offset.normalize_or_zero()) >= 0.0;
        let (miss, blur) =
            if miss.is_finite() && is_legal { (miss, 8.0 * rounding(scale)) } else { (f64::INFINITY, 0.0) };
        Attempt { time: target.time, age, miss, blur, lag, point: target.point, offset }
    }

    pub fn judge(&self, target: &Stretch, [young, old]: [f64; 2]) -> Verdict {
        let (age, half) = (0.5 * (young + old), 0.5 * (old - young));
        let (sphere, bounds) = (self.front.at(age), self.front.bounds(young, old));
        let Sphere { center, velocity, radius, growth, .. } = sphere;
        let offset = target.offset - center;
        let distance = offset.length();
        if !(distance + target.reach).is_finite() {
            return Verdict { floor: 0.0, blames_age: false };
        }
        let (sight, gap) = (offset.normalize_or(DVec3::X), distance - radius);
        let tick = self.front.ballistics.tick;
        let is_straight = tick > 0.0 && self.front.straight_for(young, 1.0) > old - young;
        let bend = if is_straight { 0.0 } else { bounds.acceleration * half * (0.5 * half + tick) };
        let (drift, swell) = (bounds.drift * half, bounds.growth[1] * half);
        let nearest = distance - target.reach - drift;
        // How far D can move across the line of sight, with the time and with the age.
        let across = [
            target.reach.min(target.velocity.cross(sight).length() * target.half + target.bend),
            drift.min(velocity.cross(sight).length() * half + bend),
        ];
        let sideways = across[0] + across[1];
        let veer = if nearest > 0.0 { sideways / nearest } else { f64::INFINITY };

        let turning =
            bounds.acceleration * (half + tick) + (velocity + self.velocity).length() * veer.min(2.0);
        if self.on_arc(&sphere, sight) < -turning || self.is_out_of_range(target, age, half) {
            return Verdict { floor: f64::INFINITY, blames_age: false };
        }

        // Bound |gap| by its first-order Taylor expansion less the second-order terms. A norm is convex, so its
        // own curvature counts only inside the front.
        let side = if gap < 0.0 { -1.0 } else { 1.0 };
        let (by_time, by_age) = (side * sight.dot(target.velocity), -side * (sight.dot(velocity) + growth));
        let curl = if gap < 0.0 { 0.5 * veer } else { 0.0 };
        // Lagrangian relaxation: real shots have age ≤ t − delay, so adding a multiple of the excess keeps a bound.
        let excess = age - (target.time - self.delay);
        let plane = |weight: f64| {
            weight * excess - (by_time - weight).abs() * target.half - (by_age + weight).abs() * half
        };
        let slope = plane(0.0).max(plane(by_time.max(0.0))).max(plane((-by_age).max(0.0)));
        let curved = slope - target.bend - bend - curl * sideways;
        let radial = (gap.abs() + curved.max(-target.reach - drift - swell)).max(0.0);

        // A turret's reach only grows, so the latest shot has the most.
        let [lag, least_lag] =
            [0.0, target.half + half].map(|later| self.swing.lag(offset, target.time - age + later));
        let floor = to_cap(radial, nearest.max(0.0) * (radius - swell).max(0.0), least_lag - veer);

        let mut blurs = [
            target.reach.min(by_time.abs() * target.half + target.bend + curl * across[0]),
            (drift + swell).min(by_age.abs() * half + bend + curl * across[1]),
        ];
        if lag > 0.0 {
            let turn = radius * self.turn_rate;
            blurs = [blurs[0] + across[0] + turn * target.half, blurs[1] + across[1] + turn * half];
        }
        Verdict { floor, blames_age: blurs[1] > blurs[0] && (excess <= 0.0 || half > target.half) }
    }

    /// The attempt's aim: at the target, or as far toward it as the turret gets.
    pub fn direction(&self, attempt: &Attempt) -> DVec3 {
        self.swing.toward(attempt.offset, attempt.time - attempt.age)
    }

    /// From where the shooter was when it fired to the target.
    fn flown(&self, target: &Stretch, age: f64) -> DVec3 {
        target.offset + self.velocity * age
    }

    /// Whether that is too short or too long for the whole stretch, and all ages within `half` of `age`.
    fn is_out_of_range(&self, target: &Stretch, age: f64, half: f64) -> bool {
        let (flown, carried) = (self.flown(target, age), self.velocity.length() * half);
        let distance = flown.length();
        let along = flown.normalize_or_zero().dot(target.velocity).abs() * target.half + target.bend;
        // Moving sideways only lengthens it, and by no more than this.
        let curl = 0.5 * target.reach * target.reach / distance;
        distance - target.reach.min(along) - carried > self.range[1]
            || distance + target.reach.min(along + curl) + carried < self.range[0]
    }

    /// Negative if a shot along `aim` is on the arc that is not wanted.
    fn on_arc(&self, sphere: &Sphere, aim: DVec3) -> f64 {
        self.arc * (sphere.spread(aim) + self.velocity.dot(aim))
    }
}

/// The distance to a cap of the front, from the gap, the product |D|·R and the angle past the cap's rim.
fn to_cap(gap: f64, product: f64, lag: f64) -> f64 {
    if lag > 0.0 {
        let chord = 2.0 * libm::sin(0.5 * lag);
        (gap * gap + product * chord * chord).sqrt()
    } else {
        gap.abs()
    }
}
