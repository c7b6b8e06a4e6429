//! Seeded attacks on one target, shared by the tests and the manual's table.

use std::f64::consts::{PI, TAU};

use leadshot::{
    Avoidance, BodySpec, Collider, Controls, Engine, EntityKind, EventKind, Gun, Id, Part, Path, Pilot,
    Placement, ShipSpec, Team, World,
};

#[derive(Clone, Copy, Debug)]
pub enum Quarry {
    StillBody,
    StillShip,
    CirclingBody,
    /// It shares no plan, and never gives way.
    CirclingShip,
    /// It circles the attacker's start.
    OrbitingBody,
}

pub const QUARRIES: [Quarry; 5] =
    [Quarry::StillBody, Quarry::StillShip, Quarry::CirclingBody, Quarry::CirclingShip, Quarry::OrbitingBody];

/// How 20 seconds of attack went.
#[derive(Debug)]
pub struct Outcome {
    pub first_hit: Option<f64>,
    pub shots: u32,
    pub hits: u32,
    pub crashed: bool,
}

impl Outcome {
    pub fn is_success(&self) -> bool {
        self.first_hit.is_some() && !self.crashed
    }
}

pub fn disc(radius: f64) -> Collider {
    Collider::new([Part::sphere([0.0, 0.0], radius)]).unwrap()
}

pub fn ship(position: [f64; 2], heading: f64, pilot: Pilot) -> ShipSpec {
    ShipSpec::new(position, heading, disc(10.0), Engine::new(60.0, 40.0, PI / 6.0), pilot)
}

pub fn gunship(position: [f64; 2], heading: f64, pilot: Pilot) -> ShipSpec {
    ship(position, heading, pilot).with_gun(Gun::new(300.0, 400.0, 0.5)).with_team(Team(1))
}

/// An attacker at rest at the origin, and a target that cannot be shot down.
pub fn duel(quarry: Quarry, avoidance: Avoidance, seed: u64) -> Outcome {
    duel_with(Engine::new(60.0, 40.0, PI / 6.0), quarry, avoidance, seed)
}

pub fn duel_with(engine: Engine, quarry: Quarry, avoidance: Avoidance, seed: u64) -> Outcome {
    let mut state = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut between = |low: f64, high: f64| {
        state = (state ^ state >> 29)
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * ((state >> 11) as f64 / (1u64 << 53) as f64)
    };
    // Near targets are the hard ones, so ranges are spread evenly in their logarithm.
    let (range, bearing) = (libm::exp(between(libm::log(60.0), libm::log(500.0))), between(0.0, TAU));
    let (hull, speed, circle) = (disc(between(5.0, 30.0)), between(5.0, 25.0), between(30.0, 150.0));
    let (phase, way) = (between(0.0, TAU), between(-1.0, 1.0).signum());
    let start = [range * libm::cos(bearing), range * libm::sin(bearing)];

    let mut world = World::new(seed);
    let pilot = Pilot::aggressive().with_avoidance(avoidance);
    let attacker = world.add_ship(gunship([0.0, 0.0], between(-PI, PI), pilot)).unwrap();
    world.set(attacker, Placement::default().with_engine(engine)).unwrap();
    let on_circle = |center: [f64; 2], radius: f64, phase| {
        BodySpec::on_path(Path::circle(center, radius, way * speed / radius, phase).unwrap(), hull.clone())
    };
    let target_ship = |pilot| {
        let (heading, engine) = (phase + way * PI / 2.0, Engine::new(speed, 40.0, speed / circle));
        ShipSpec::new(start, heading, hull.clone(), engine, pilot).with_team(Team(2)).with_health(1e6)
    };
    let center = [start[0] - circle * libm::cos(phase), start[1] - circle * libm::sin(phase)];
    let target = match quarry {
        Quarry::StillBody => world.add_body(BodySpec::new(start, hull.clone()).with_team(Team(2))),
        Quarry::StillShip => world.add_ship(target_ship(Pilot::player())),
        Quarry::CirclingBody => world.add_body(on_circle(center, circle, phase).with_team(Team(2))),
        Quarry::CirclingShip => world.add_ship(target_ship(Pilot::player())),
        Quarry::OrbitingBody => world.add_body(on_circle([0.0, 0.0], range, bearing).with_team(Team(2))),
    };
    let target = target.unwrap();
    if let Quarry::CirclingShip = quarry {
        world.control(target, Controls::new(1.0, way, false)).unwrap();
    }
    let outcome = watch(&mut world, target, 20);
    // A bullet that still flies has neither hit nor missed.
    let flying = world.entities().filter(|entity| entity.kind == EntityKind::Bullet).count() as u32;
    Outcome { shots: outcome.shots - flying, ..outcome }
}

pub fn watch(world: &mut World, victim: Id, seconds: u32) -> Outcome {
    let mut outcome = Outcome { first_hit: None, shots: 0, hits: 0, crashed: false };
    for event in world.step(seconds * 60).unwrap() {
        match event.kind {
            EventKind::Shot { .. } => outcome.shots += 1,
            EventKind::Hit { target, .. } if target == victim => {
                outcome.hits += 1;
                outcome.first_hit.get_or_insert(event.tick as f64 / 60.0);
            }
            EventKind::Collision { .. } => outcome.crashed = true,
            _ => {}
        }
    }
    outcome
}
