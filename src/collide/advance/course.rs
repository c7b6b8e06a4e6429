//! Where a body is at any time, and what can be promised of its motion for a while after.

use glam::DVec3;

use crate::collide::Body;
use crate::{Path, Result, Vector};

/// As shares of the horizon: the step of a callback's differences, and the longest gap or jump that is stepped over.
const INSTANT: f64 = 1e-7;
const LEAP: f64 = 1e-10;
/// A callback with no stated bounds is sampled so often, and taken to bend at most so many times as hard as it was seen to.
const SAMPLES: u32 = 512;
const DOUBT: f64 = 4.0;

pub(in crate::collide) struct Course<'a> {
    pub body: Body<'a>,
    /// The name of its path, for a callback's errors.
    field: &'static str,
    instant: f64,
    /// The seconds between a callback's samples, and its acceleration at each once they have been taken.
    interval: f64,
    bends: Vec<DVec3>,
    /// For a callback that states no bounds, its acceleration.
    guess: Option<f64>,
}

impl<'a> Course<'a> {
    pub fn new(body: &Body<'a>, name: &str, horizon: f64) -> Result<Self> {
        let (field, instant) =
            (if name == "a" { "a.path" } else { "b.path" }, (INSTANT * horizon).max(1e-12));
        let interval = (horizon / f64::from(SAMPLES)).max(instant);
        let mut course = Self { body: *body, field, instant, interval, bends: Vec::new(), guess: None };
        if body.path.and_then(Path::as_callback).is_some_and(|it| !it.is_bounded()) {
            course.sample()?;
            course.guess = Some(course.bends.iter().fold(0.0, |most, bend| bend.length().max(most)));
        }
        Ok(course)
    }

    /// Takes a callback's samples, once.
    pub fn sample(&mut self) -> Result<()> {
        if let Some(path) =
            self.body.path.filter(|path| path.as_callback().is_some() && self.bends.is_empty())
        {
            let at = |index| path.position(f64::from(index) * self.interval, self.field);
            let places = (0..=SAMPLES).map(at).collect::<Result<Vec<_>>>()?;
            let scale = DOUBT / (self.interval * self.interval);
            self.bends = places.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]) * scale).collect();
        }
        Ok(())
    }

    /// When the body is gone.
    pub fn end(&self) -> f64 {
        self.body.path.and_then(|path| path.vanishes_at()).unwrap_or(f64::INFINITY)
    }

    /// The body with `time` as its time 0, and no path. There is none where its path is undefined.
    pub fn at(&self, time: f64) -> Result<Option<Body<'a>>> {
        let Body { position, velocity, rotation, angular_velocity, path, .. } = self.body;
        let (position, velocity) = match path {
            None => (position.xyz() + velocity.xyz() * time, velocity.xyz()),
            Some(path) if path.as_callback().is_some() => {
                let here = path.position(time, self.field)?;
                (here, (path.position(time + self.instant, self.field)? - here) / self.instant)
            }
            Some(path) => path.motion(time),
        };
        let velocity = Vector::of(if velocity.abs().max_element() < 1e100 { velocity } else { DVec3::ZERO });
        let rotation = rotation.turned(angular_velocity.xyz() * time);
        let body = Body { position: Vector::of(position), velocity, rotation, path: None, ..self.body };
        Ok((position.abs().element_sum() < 1e100 && time <= self.end()).then_some(body))
    }

    /// How it may stray from `body`'s straight line for `window` seconds. The slack is infinite if it may jump, and NaN
    /// if it is absent throughout.
    fn stray(&self, body: Option<&Body>, time: f64, window: f64) -> Stray {
        let Some(path) = self.body.path else { return Stray::default() };
        let bounds = path.bounds(time, time + window, DVec3::ZERO);
        let acceleration = self.guess.unwrap_or(bounds.acceleration);
        let slack = match body {
            _ if bounds.nearest == f64::INFINITY => f64::NAN,
            None => f64::INFINITY,
            Some(_) if acceleration.is_finite() => return self.bending(acceleration),
            Some(body) => bounds.speed + body.velocity.length(),
        };
        Stray { slack, acceleration: 0.0, top_speed: Some(bounds.speed) }
    }

    /// A callback's velocity is a difference, and so is a little off.
    fn bending(&self, acceleration: f64) -> Stray {
        let slack = if self.body.path.and_then(Path::as_callback).is_some() {
            acceleration * self.instant
        } else {
            0.0
        };
        Stray { slack, acceleration, top_speed: None }
    }

    /// The same along one unit vector alone, given how it strays in all.
    fn stray_along(&self, axis: DVec3, body: &Body, [from, to]: [f64; 2], all: Stray, trust: Trust) -> Stray {
        let Some(path) = self.body.path else { return all };
        let is_trusted =
            trust == Trust::AnySamples || trust == Trust::UnboundedSamples && self.guess.is_some();
        if is_trusted && !self.bends.is_empty() {
            let index = |time: f64| ((time / self.interval) as usize).min(self.bends.len() - 1);
            let near = &self.bends[index(from - 2.0 * self.interval)..=index(to + self.interval)];
            return self.bending(near.iter().fold(0.0, |most, bend| bend.dot(axis).max(most)));
        }
        let [speed, acceleration] = path.most_along(from, to, axis);
        match all.top_speed {
            Some(top) => Stray { slack: speed.min(top) - body.velocity.xyz().dot(axis), ..all },
            None => Stray { acceleration: acceleration.min(all.acceleration).max(0.0), ..all },
        }
    }
}

/// In s seconds, a body strays from its straight line by at most slack·s + acceleration·s²/2.
#[derive(Clone, Copy, Default)]
pub(super) struct Stray {
    pub slack: f64,
    pub acceleration: f64,
    /// Where the path may have a corner, all that is known.
    top_speed: Option<f64>,
}

impl Stray {
    fn plus(self, other: Self) -> Self {
        Self {
            slack: self.slack + other.slack,
            acceleration: self.acceleration + other.acceleration,
            top_speed: None,
        }
    }
}

/// Which callbacks are judged by their nearby samples. A bound that one states has no direction, so it cannot show that
/// a body stays on a floor.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    BoundsOnly,
    UnboundedSamples,
    AnySamples,
}

/// Both bodies now, and for `window` seconds.
pub(super) struct Stretch<'a> {
    pub courses: &'a [Course<'a>; 2],
    strays: [Stray; 2],
    pub trust: Trust,
    /// There are none if one is absent, or jumps.
    pub bodies: Option<[Body<'a>; 2]>,
    pub time: f64,
    pub window: f64,
}

impl<'a> Stretch<'a> {
    pub fn new(courses: &'a [Course<'a>; 2], time: f64, window: f64, horizon: f64) -> Result<Self> {
        let ([a, b], least) = ([courses[0].at(time)?, courses[1].at(time)?], LEAP * horizon);
        let has_path = courses.iter().any(|course| course.body.path.is_some());
        let mut window = if has_path { window.max(least).min(horizon - time) } else { horizon - time };
        loop {
            let strays =
                [courses[0].stray(a.as_ref(), time, window), courses[1].stray(b.as_ref(), time, window)];
            let slack = strays[0].slack + strays[1].slack;
            if slack != f64::INFINITY || window <= least {
                let bodies = a.zip(b).map(<[_; 2]>::from).filter(|_| slack.is_finite());
                return Ok(Self { courses, strays, trust: Trust::BoundsOnly, bodies, time, window });
            }
            window /= 4.0;
        }
    }

    /// How the two stray in all, in any direction.
    pub fn stray(&self) -> Stray {
        self.strays[0].plus(self.strays[1])
    }

    /// How they stray toward each other along a fixed unit vector, which points from `a` toward `b`.
    pub fn stray_along(&self, axis: DVec3) -> Stray {
        let Some(bodies) = &self.bodies else { return self.stray() };
        let times = [self.time, self.time + self.window];
        let own = |side: usize, axis| {
            self.courses[side].stray_along(axis, &bodies[side], times, self.strays[side], self.trust)
        };
        own(0, axis).plus(own(1, -axis))
    }
}
