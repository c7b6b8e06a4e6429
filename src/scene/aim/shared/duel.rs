//! The shooter, its weapon and its target, and where a shot is on the stage at any age.

use glam::{DVec2, DVec3};

use super::gun::{
    ARC, Arc, BARREL, BURN, DELAY, DRAG, ELEVATION_FROM, ELEVATION_TO, ENGINE, EXPLICIT, Engine, FACING,
    FORWARD, GRAVITY, HORIZON, LEAST_RANGE, LIFETIME, MOST_RANGE, MOUNTED, MOVING, QUADRATIC_DRAG, SHOOTER,
    SHOOTER_VELOCITY, SPEED, THRUST, TICK, TOLERANCE, TRAVERSE_FROM, TRAVERSE_TO, TURN_RATE, WIND,
};
use super::inks::{FRONT, RHO, TARGET};
use super::path::path;
use super::target::PATH_RATE;
use super::track::{position, route};
use crate::math::angle;
use crate::scene::draw::{Ink, Orbit, Sketch, glyphs};
use crate::scene::params::Settings;
use crate::{Aim, Integrator, Method, Mount, Path, Query, Result, Shooter, Shot, ShotArc, Turret, Vector};

/// A range that stands for none.
const ENDLESS: f64 = 1e15;

#[derive(Clone)]
pub struct Duel {
    pub shooter: Shooter,
    pub shot: Shot,
    pub target: Path,
    pub path_rate: f64,
    pub range: Option<[f64; 2]>,
    pub arc: Option<ShotArc>,
    pub horizon: f64,
    pub tolerance: f64,
    pub orbit: Orbit,
}

/// In the plane the traverse is about +z. In space it is about +y, which is up there.
fn mount(settings: &Settings, is_spatial: bool) -> Mount {
    let limits = |keys: [_; 2]| {
        let [a, b] = keys.map(|key| settings.radians(key));
        [a.min(b), a.max(b)]
    };
    let (forward, traverse) =
        (angle::unit(settings.radians(&FORWARD)), limits([&TRAVERSE_FROM, &TRAVERSE_TO]));
    if !is_spatial {
        return Mount::new(forward.to_array()).with_traverse(traverse);
    }
    let mount = Mount::new([forward.x, 0.0, -forward.y]).with_up([0.0, 1.0, 0.0]);
    mount.with_traverse(traverse).with_elevation(limits([&ELEVATION_FROM, &ELEVATION_TO]))
}

fn integrator(settings: &Settings) -> Integrator {
    match settings.get(&ENGINE) {
        _ if settings.get(&TICK) == 0.0 => Integrator::SemiImplicit,
        Engine::Own if settings.get(&EXPLICIT) => Integrator::Explicit,
        Engine::Own => Integrator::SemiImplicit,
        Engine::Godot => Integrator::Godot,
        Engine::Physx => Integrator::Physx,
        Engine::Box2d2 => Integrator::Box2d2,
        Engine::Box2d3 => Integrator::Box2d3,
        Engine::Rapier => Integrator::Rapier,
    }
}

impl Duel {
    /// Against the path that the settings give.
    pub fn of(settings: &Settings) -> Result<Self> {
        Ok(Self::new(settings, path(settings)?))
    }

    pub fn new(settings: &Settings, target: Path) -> Self {
        let (orbit, number) = (Orbit::of(settings), |key| settings.get(key));
        let vector = |key| Vector::of(orbit.admit(settings.get(key)));
        let facing = Vector::planar(angle::unit(settings.radians(&FACING)));
        let given = |key| Some(number(key)).filter(|number| *number > 0.0);
        let (near, far) = (number(&LEAST_RANGE), given(&MOST_RANGE));
        Self {
            shooter: Shooter {
                mount: settings.get(&MOUNTED).then(|| mount(settings, orbit.spatial)),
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
                tick: given(&TICK),
                integrator: integrator(settings),
                burn: given(&BURN),
                quadratic_drag: number(&QUADRATIC_DRAG),
                lifetime: given(&LIFETIME),
            },
            path_rate: number(&PATH_RATE),
            range: (near > 0.0 || far.is_some()).then(|| [near, far.map_or(ENDLESS, |far| far.max(near))]),
            arc: match settings.get(&ARC) {
                Arc::Either => None,
                Arc::Low => Some(ShotArc::Low),
                Arc::High => Some(ShotArc::High),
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
            path_time: asked * self.path_rate,
            path_rate: self.path_rate,
            range: self.range,
            arc: self.arc,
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
    pub fn front(&self, asked: f64, age: f64) -> (DVec3, f64) {
        if age < self.shot.delay {
            (DVec3::NAN, 0.0)
        } else if self.is_integrated() {
            self.query(asked, Method::Earliest).front_toward(self.target_in_space(asked + age), age)
        } else {
            self.query(asked, Method::Earliest).front_at(age)
        }
    }

    /// Whether shots must be flown one by one, because their front is not a sphere.
    pub fn is_integrated(&self) -> bool {
        self.shot.quadratic_drag > 0.0
    }

    pub fn shot_in_space(&self, asked: f64, direction: DVec3, age: f64) -> DVec3 {
        if self.is_integrated() && age >= self.shot.delay {
            return self
                .query(asked, Method::Earliest)
                .shot_at(direction, self.shot.delay, age - self.shot.delay)
                .0;
        }
        let (center, radius) = self.front(asked, age);
        center + direction * radius
    }

    /// Where a shot along `direction` is on the stage.
    pub fn shot(&self, asked: f64, direction: DVec3, age: f64) -> DVec2 {
        self.orbit.flat(self.shot_in_space(asked, direction, age))
    }

    /// Its way between two ages.
    pub fn way(&self, asked: f64, direction: DVec3, from: f64, to: f64) -> Vec<DVec3> {
        let from = from.max(self.shot.delay).min(to);
        (0..=60)
            .map(|index| self.shot_in_space(asked, direction, from + (to - from) * f64::from(index) / 60.0))
            .collect()
    }

    /// The same on the stage.
    pub fn trajectory(&self, asked: f64, direction: DVec3, from: f64, to: f64) -> Vec<DVec2> {
        self.orbit.flatten(&self.way(asked, direction, from, to))
    }

    /// Where the target is on the stage at a scene time.
    pub fn target_at(&self, time: f64) -> DVec2 {
        self.orbit.flat(self.target_in_space(time))
    }

    /// It is NaN where the target is absent or gone.
    pub fn target_in_space(&self, time: f64) -> DVec3 {
        let time = time * self.path_rate;
        if self.target.vanishes_at().is_some_and(|end| time > end) {
            DVec3::NAN
        } else {
            position(&self.target, time)
        }
    }

    /// On the stage, all of a route, wherever the horizon ends. Any other path has no end, and gives nothing.
    pub fn route(&self) -> Vec<DVec2> {
        self.orbit.flatten(&route(&self.target))
    }

    pub fn draw_dart(&self, stage: &mut Sketch, time: f64) {
        let at = |beats: f64| self.target_at((time + beats * stage.beat).max(0.0));
        let (at, heading) = (at(0.0), at(1e-3) - at(-1e-3));
        glyphs::dart(stage, at, heading, TARGET, 1.0);
    }

    pub fn rho(&self, asked: f64, age: f64) -> f64 {
        let (center, radius) = self.front(asked, age);
        (self.target_in_space(asked + age).distance(center) - radius).abs()
    }

    pub fn outline_front(&self, stage: &mut Sketch, asked: f64, age: f64) {
        let (center, radius) = self.front(asked, age);
        stage.circle(self.orbit.flat(center), radius, FRONT.line(1.0).dashed());
    }

    /// The front at `age`, and ρ as the line from it to the target.
    pub fn draw_front(&self, stage: &mut Sketch, asked: f64, age: f64) {
        let ((center, radius), target) = (self.front(asked, age), self.target_in_space(asked + age));
        let (nearest, target) =
            (self.shot(asked, (target - center).normalize_or(DVec3::X), age), self.orbit.flat(target));
        if self.is_integrated() && !self.orbit.spatial {
            let shots: Vec<_> = angle::around(72).map(|aim| self.shot(asked, aim.extend(0.0), age)).collect();
            stage.polygon(&shots, FRONT.line(1.5).filled(0.07));
        } else {
            stage.circle(self.orbit.flat(center), radius, FRONT.line(1.5).filled(0.07));
            self.orbit.globe(stage, center, radius, FRONT);
            stage.curve(&self.trajectory(asked, DVec3::ZERO, 0.0, age), FRONT.line(1.0).dashed());
            stage.dot(self.orbit.flat(center), 2.5, FRONT.fill(1.0));
        }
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
        if outcome.is_none() && self.shot.lifetime.is_some_and(|it| age > self.shot.delay + it) {
            return;
        }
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
            let stops = self.shooter.mount.map(|mount| mount.forward.xy()).filter(|_| !self.orbit.spatial);
            let by_way_of = |forward| angle::between(forward, aim) - angle::between(forward, facing);
            let (start, swing) = (angle::of(facing), stops.map_or(angle::between(facing, aim), by_way_of));
            stage.curve(&glyphs::arc(at, stage.pixels(34.0), start, swing), Ink::Muted.line(1.25).dashed());
            aim = angle::unit(start + swing.abs().min(turret.turn_rate * age).copysign(swing));
        }
        glyphs::turret(stage, at, aim);
    }
}
