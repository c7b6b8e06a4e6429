//! Judges a shot by how near it passes to the target, with no help from the solver.

use std::cell::OnceCell;

use glam::DVec2;

use super::super::duel::params::{COMPARE, MAP, ROSTER};
use super::super::shared::duel::Duel;
use super::super::shared::gun::TOLERANCE;
use super::super::shared::track::position;
use super::mistakes::Problem;
use super::params::TARGET_RADIUS;
use crate::math::Limit;
use crate::scene::exercise::{Attempt, Evidence, Lesson, Moment, Trial};
use crate::scene::params::Settings;
use crate::{Aim, Method, MissReason, Result, Vector};

/// The target is taken to move straight for each of so many pieces of the horizon.
const PIECES: usize = 4000;

/// A duel with a plain shot in the plane, which is all that the code is told about.
pub(super) fn plain(settings: &Settings) -> Result<Settings> {
    let mut plain = settings.recast(&ROSTER)?;
    plain.set(&COMPARE, false);
    plain.set(&MAP, false);
    plain.set(&TOLERANCE, settings.get(&TARGET_RADIUS) / 100.0);
    Ok(plain)
}

pub(super) struct Shooting {
    duel: Duel,
    radius: f64,
    track: OnceCell<Vec<DVec2>>,
}

impl Shooting {
    pub fn new(settings: &Settings) -> Result<Self> {
        let duel = Duel::of(&plain(settings)?)?;
        Ok(Self { duel, radius: settings.get(&TARGET_RADIUS), track: OnceCell::new() })
    }

    pub fn solve(&self, shooter: DVec2, horizon: f64) -> Option<Aim> {
        let mut query = self.duel.query(0.0, Method::Earliest);
        (query.shooter.position, query.horizon) = (Vector::planar(shooter), horizon);
        crate::aim(&query).ok()
    }

    pub fn at(&self, time: f64) -> DVec2 {
        position(&self.duel.target, time).truncate()
    }

    fn velocity(&self) -> DVec2 {
        self.duel.target.motion(0.0).1.truncate()
    }

    fn problem(&self, shooter: DVec2) -> Problem<'_> {
        Problem {
            shooter,
            speed: self.duel.shot.speed,
            velocity: self.velocity(),
            is_straight: self.duel.target.as_straight().is_some(),
            trial: self,
        }
    }

    /// The time and distance of the first pass within the radius, or else of the closest.
    fn pass(&self, shooter: DVec2, velocity: DVec2) -> (f64, f64) {
        let step = self.duel.horizon / PIECES as f64;
        let track =
            self.track.get_or_init(|| (0..=PIECES).map(|index| self.at(index as f64 * step)).collect());
        let (mut when, mut least) = (0.0, f64::INFINITY);
        for (index, piece) in track.windows(2).enumerate() {
            let offset = piece[0] - shooter - velocity * (index as f64 * step);
            let travel = piece[1] - piece[0] - velocity * step;
            let share = (-offset.dot(travel) / travel.length_squared()).limit(0.0, 1.0);
            let square = (offset + travel * share).length_squared();
            if square < least {
                (when, least) = ((index as f64 + share) * step, square);
            } else if least <= self.radius * self.radius {
                break;
            }
        }
        (when, least.sqrt())
    }
}

impl Trial for Shooting {
    fn begin(&mut self, shooter: DVec2) -> Vec<f64> {
        let (position, velocity) = (self.at(0.0), self.velocity());
        vec![shooter.x, shooter.y, self.duel.shot.speed, position.x, position.y, velocity.x, velocity.y]
    }

    fn target(&self, _shooter: DVec2, time: f64) -> DVec2 {
        self.at(time)
    }

    fn radius(&self) -> f64 {
        self.radius
    }

    fn best(&self, shooter: DVec2) -> Option<f64> {
        self.solve(shooter, self.duel.horizon).filter(|answer| answer.hit).map(|answer| answer.time)
    }

    fn ours(&self, shooter: DVec2) -> Attempt {
        let answer = self.solve(shooter, self.duel.horizon).filter(|answer| answer.hit);
        answer.map(|answer| self.fly(shooter, &answer.direction.xy().to_array())).unwrap_or_default()
    }

    fn fly(&self, shooter: DVec2, moves: &[f64]) -> Attempt {
        let direction = match *moves {
            [] => return Attempt::default(),
            // Scaled first, so that a length which overflows or underflows is still a direction.
            [x, y] => (DVec2::new(x, y) / x.abs().max(y.abs())).try_normalize(),
            _ => None,
        };
        let Some(direction) = direction else { return Attempt { is_invalid: true, ..Attempt::default() } };
        let velocity = direction * self.duel.shot.speed;
        let closest @ (time, gap) = self.pass(shooter, velocity);
        let hit = (gap <= self.radius).then_some(time);
        let crossing = shooter.distance(self.at(0.0)) / self.duel.shot.speed;
        let end = hit.unwrap_or((1.5 * time.max(crossing)).min(self.duel.horizon));
        let moment = |time| Moment { time, position: shooter + velocity * time, is_boosting: false };
        Attempt { way: vec![moment(0.0), moment(end)], hit, closest, is_invalid: false }
    }

    fn cutoff(&self, shooter: DVec2) -> Option<f64> {
        let reason = self.solve(shooter, self.duel.horizon)?.reason;
        (reason == Some(MissReason::Horizon)).then_some(self.duel.horizon)
    }

    fn suspects(&self, shooter: DVec2, moves: &[f64]) -> Vec<Lesson> {
        self.problem(shooter).suspects(moves)
    }

    fn lesson(&self, shooter: DVec2, evidence: &Evidence) -> Lesson {
        self.problem(shooter).lesson(evidence)
    }
}
