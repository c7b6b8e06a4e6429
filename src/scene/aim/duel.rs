//! The shooter, its weapon and its target, and where a shot is on the stage at any age.

use glam::{DVec2, DVec3};

use super::inks::{FRONT, RHO};
use super::params::{
    BARREL, DELAY, DRAG, FACING, GRAVITY, HORIZON, MOVING, SHOOTER, SHOOTER_VELOCITY, SPEED, THRUST, TICK,
    TOLERANCE, TURN_RATE, WIND,
};
use super::track::position;
use crate::math::angle;
use crate::scene::draw::{Ink, Orbit, Sketch, glyphs};
use crate::scene::params::Settings;
use crate::{Aim, Method, Path, Query, Shooter, Shot, Turret, Vector};

#[derive(Clone)]
pub(super) struct Duel {
    pub shooter: Shooter,
    pub shot: Shot,
    pub target: Path,
    pub horizon: f64,
    pub tolerance: f64,
    pub orbit: Orbit,
}

impl Duel {
    pub fn new(settings: &Settings, target: Path) -> Self {
        let (orbit, number) = (Orbit::of(settings), |key| settings.get(key));
        let vector = |key| Vector::of(orbit.admit(settings.get(key)));
        let facing = Vector::planar(angle::unit(settings.radians(&FACING)));
        Self {
            shooter: Shooter {
                position: vector(&SHOOTER),
                velocity: if settings.get(&MOVING) { vector(&SHOOTER_VELOCITY) } else { Vector::ZERO },
                turret: (number(&TURN_RATE) > 0.0)
                    .then(|| Turret::new(facing, number(&TURN_RATE).to_radians())),
            },
            shot: Shot {
                speed: number(&SPEED),
                gravity: Vector::new(0.0, number(&GRAVITY), 0.0),
                drag: number(&DRAG),
                wind: Vector::new(number(&WIND), 0.0, 0.0),
                thrust: number(&THRUST),
                barrel: number(&BARREL),
                delay: number(&DELAY),
                tick: Some(number(&TICK)).filter(|tick| *tick > 0.0),
            },
            horizon: number(&HORIZON),
            tolerance: number(&TOLERANCE),
            target,
            orbit,
        }
    }

    /// Where the shooter is at a scene time.
    pub fn muzzle(&self, time: f64) -> DVec3 {
        self.shooter.position.xyz() + self.shooter.velocity.xyz() * time
    }

    /// The question as it stands at the scene time `asked`.
    pub fn query(&self, asked: f64, method: Method) -> Query<'_> {
        let shooter = Shooter { position: Vector::of(self.muzzle(asked)), ..self.shooter };
        Query {
            shooter,
            target: &self.target,
            shot: self.shot,
            path_time: asked,
            horizon: self.horizon,
            tolerance: self.tolerance,
            method,
        }
    }

    /// The same duel once the moment of firing is settled, so that all its shots share one front.
    pub fn committed(&self, answer: &Aim) -> Self {
        Self {
            shooter: Shooter { turret: None, ..self.shooter },
            shot: Shot { delay: answer.fire_time, ..self.shot },
            ..self.clone()
        }
    }

    /// The front's centre and radius, `age` after the question. There is none before the shot leaves.
    fn front(&self, asked: f64, age: f64) -> (DVec3, f64) {
        if age < self.shot.delay {
            (DVec3::NAN, 0.0)
        } else {
            self.query(asked, Method::Earliest).front_at(age)
        }
    }

    pub fn shot_in_space(&self, asked: f64, direction: DVec3, age: f64) -> DVec3 {
        let (center, radius) = self.front(asked, age);
        center + direction * radius
    }

    /// Where a shot along `direction` is on the stage.
    pub fn shot(&self, asked: f64, direction: DVec3, age: f64) -> DVec2 {
        self.orbit.flat(self.shot_in_space(asked, direction, age))
    }

    /// Its way between two ages.
    pub fn trajectory(&self, asked: f64, direction: DVec3, from: f64, to: f64) -> Vec<DVec2> {
        let from = from.max(self.shot.delay).min(to);
        (0..=60)
            .map(|index| self.shot(asked, direction, from + (to - from) * f64::from(index) / 60.0))
            .collect()
    }

    /// Where the target is on the stage at a scene time.
    pub fn target_at(&self, time: f64) -> DVec2 {
        self.orbit.flat(position(&self.target, time))
    }

    pub fn rho(&self, asked: f64, age: f64) -> f64 {
        let (center, radius) = self.front(asked, age);
        (position(&self.target, asked + age).distance(center) - radius).abs()
    }

    pub fn outline_front(&self, stage: &mut Sketch, asked: f64, age: f64) {
        let (center, radius) = self.front(asked, age);
        stage.circle(self.orbit.flat(center), radius, FRONT.line(1.0).dashed());
    }

    /// The front at `age`, and ρ as the line from it to the target.
    pub fn draw_front(&self, stage: &mut Sketch, asked: f64, age: f64) {
        let ((center, radius), target) = (self.front(asked, age), position(&self.target, asked + age));
        let (nearest, target) =
            (self.shot(asked, (target - center).normalize_or(DVec3::X), age), self.orbit.flat(target));
        stage.circle(self.orbit.flat(center), radius, FRONT.line(1.5).filled(0.07));
        self.orbit.equator(stage, center, radius, FRONT);
        stage.curve(&self.trajectory(asked, DVec3::ZERO, 0.0, age), FRONT.line(1.0).dashed());
        stage.dot(self.orbit.flat(center), 2.5, FRONT.fill(1.0));
        stage.line(nearest, target, RHO.line(1.25));
        if nearest.distance(target) > stage.pixels(36.0) {
            stage.label(nearest.midpoint(target), "ρ", RHO);
        }
    }

    /// A shot with its trail. `outcome` is the age at which it hits, if it does.
    pub fn draw_shot(
        &self,
        stage: &mut Sketch,
        asked: f64,
        direction: DVec3,
        age: f64,
        outcome: Option<f64>,
        ink: Ink,
    ) {
        let flown = outcome.map_or(age, |hit| age.min(hit));
        stage.trail(
            &self.trajectory(asked, direction, age - stage.pixels(90.0) / self.shot.speed, flown),
            ink.line(3.0),
        );
        match outcome {
            Some(hit) if age >= hit => glyphs::flash(stage, self.shot(asked, direction, hit), age - hit, ink),
            _ => stage.dot(self.shot(asked, direction, age), 4.0, ink.fill(1.0)),
        }
    }

    /// The turret, `age` into its swing toward `aim`.
    pub fn draw_turret(&self, stage: &mut Sketch, time: f64, aim: DVec3, age: f64) {
        let (at, mut aim) = (self.orbit.flat(self.muzzle(time)), self.orbit.flat(aim));
        if let Some(turret) = self.shooter.turret {
            let facing = self.orbit.flat(turret.facing.xyz());
            let (start, swing) = (angle::of(facing), angle::between(facing, aim));
            stage.curve(&glyphs::arc(at, stage.pixels(34.0), start, swing), Ink::Muted.line(1.25).dashed());
            aim = angle::unit(start + swing.abs().min(turret.turn_rate * age).copysign(swing));
        }
        glyphs::turret(stage, at, aim);
    }
}
