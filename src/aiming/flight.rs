//! Where one shot goes.

use glam::DVec3;

use super::drag::Air;
use super::front::Front;
use super::mount::check_direction;
use super::{Aim, Query};
use crate::math::check;
use crate::{Path, Result, Vector, Waypoints};

/// A trajectory strays from the flight by no more than about this share of its size.
const ACCURACY: f64 = 1e-9;
/// A stretch is halved at most this many times.
const MOST_HALVINGS: u32 = 10;
/// A flight of more ticks than this has a point at only some of them.
const MOST_TICKS: f64 = 2048.0;

/// The path of the shot of `answer`, from the moment of firing, which is its time 0, until `answer.time`.
///
/// ```
/// use leadshot::{Path, Query, Shooter, Shot, aim, trajectory};
///
/// let bunker = Path::linear([300.0, 0.0], [0.0, 0.0])?;
/// let shell = Shot::new(90.0).with_gravity([0.0, -9.81]).with_quadratic_drag(0.001);
/// let query = Query::new(Shooter::at([0.0, 0.0]), &bunker, shell);
/// let answer = aim(&query)?;
/// let flight = trajectory(&query, &answer)?;
/// assert!(flight.at(answer.time / 2.0)?.y > 10.0 && flight.at(answer.time)?.distance(answer.point) < 1e-3);
/// # Ok::<(), leadshot::Error>(())
/// ```
///
/// # Errors
/// A number out of range.
pub fn trajectory(query: &Query, answer: &Aim) -> Result<Path> {
    query.trajectory(answer.direction, answer.fire_time, answer.time)
}

impl Query<'_> {
    /// The position and the velocity of a shot along the unit vector `aim`.
    pub(crate) fn shot_at(&self, aim: DVec3, fire_time: f64, age: f64) -> (DVec3, DVec3) {
        if self.is_plain() {
            return (self.shooter.position.xyz() + aim * (self.shot.speed * age), aim * self.shot.speed);
        }
        let mut fired = self.without_turret();
        fired.shooter.position += self.shooter.velocity * fire_time;
        fired.shot.delay = 0.0;
        let sphere = if self.shot.quadratic_drag > 0.0 {
            Air::new(&fired).fly(aim, age)
        } else {
            Front::new(&fired).at(age)
        };
        (sphere.center + aim * sphere.radius, sphere.velocity + aim * sphere.growth)
    }

    /// [`Query::front_at`] under quadratic drag: the sphere that matches the true front toward `point`.
    pub(crate) fn front_toward(&self, point: DVec3, t: f64) -> (DVec3, f64) {
        let air = Air::new(self);
        let sphere =
            air.reach((point - air.muzzle).normalize_or(DVec3::X), t - self.shot.delay, point, 1e-6).sphere;
        (sphere.center, sphere.radius)
    }

    pub(crate) fn trajectory(&self, aim: Vector, fire_time: f64, time: f64) -> Result<Path> {
        self.check()?;
        self.check_weapon()?;
        let aim = check_direction("answer.direction", aim)?;
        let length = check::finite("answer.time", time)? - check::non_negative("answer.fireTime", fire_time)?;
        if length < 0.0 {
            return Err(check::refuse("answer.time", "at least answer.fireTime", time));
        }
        let (shot, at) = (&self.shot, |age: f64| self.shot_at(aim, fire_time, age));
        let is_forced = shot.gravity != Vector::ZERO || shot.thrust > 0.0;
        let is_steady = shot.drag + shot.quadratic_drag == 0.0 && shot.burnout() >= length;
        if length == 0.0 || is_steady && !(is_forced && shot.tick.is_some()) {
            let [position, velocity, push] = [at(0.0).0, at(0.0).1, aim * shot.thrust].map(Vector::of);
            return Path::accelerating(position, velocity, shot.gravity + push);
        }
        if let Some(tick) = shot.tick {
            let stride = tick * (length / tick / MOST_TICKS).ceil();
            let ticks = (0..).map(|index| f64::from(index) * stride).take_while(|age| *age < length);
            let ages: Vec<_> = ticks.chain([length]).collect();
            return Path::waypoints(Waypoints::timed(
                ages.iter().map(|age| Vector::of(at(*age).0)),
                ages.clone(),
            ));
        }
        let mut curve = Curve { points: vec![at(0.0).0], ages: vec![0.0] };
        let error = ACCURACY * (at(0.0).0.distance(at(length).0) + at(0.0).0.distance(at(0.5 * length).0));
        for ages in [[0.0, shot.burnout().min(length)], [shot.burnout(), length]] {
            if ages[0] < ages[1] {
                curve.fit(&at, ages, ages.map(at), error, MOST_HALVINGS);
            }
        }
        Path::bezier(Waypoints::timed(curve.points.into_iter().map(Vector::of), curve.ages))
    }
}

/// Bézier curves, with the ages of their anchors.
struct Curve {
    points: Vec<DVec3>,
    ages: Vec<f64>,
}

type Motion = (DVec3, DVec3);

impl Curve {
    /// Adds the cubic that has the flight's position and velocity at both ends, or two if its middle strays.
    fn fit(
        &mut self,
        at: &dyn Fn(f64) -> Motion,
        [from, to]: [f64; 2],
        ends: [Motion; 2],
        error: f64,
        halvings: u32,
    ) {
        let ([(start, leaving), (end, arriving)], age) = (ends, from.midpoint(to));
        let middle = at(age);
        let fitted = start.midpoint(end) + (leaving - arriving) * ((to - from) / 8.0);
        if halvings > 0 && fitted.distance(middle.0) > error && from < age && age < to {
            self.fit(at, [from, age], [ends[0], middle], error, halvings - 1);
            self.fit(at, [age, to], [middle, ends[1]], error, halvings - 1);
        } else {
            let third = (to - from) / 3.0;
            self.points.extend([start + leaving * third, end - arriving * third, end]);
            self.ages.push(to);
        }
    }
}
