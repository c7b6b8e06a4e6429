//! Seeded engagements, shared by the tests and the manual's table.

use std::f64::consts::TAU;

use glam::DVec2;
use leadshot::{Airframe, Guidance, Launch, Missile, MissileState, MissileStatus, MissileTarget};

pub const RADIUS: f64 = 8.0;
/// A target moves on this many steps a second, so its path is the same at every frame rate.
const FINE_RATE: u32 = 240;
/// The fastest turn of a weaving target, in radians a second.
const WEAVE: f64 = 1.2;

pub struct Random(pub u64);

impl Random {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * ((self.0 >> 11) as f64 / (1u64 << 53) as f64)
    }

    fn vector(&mut self, shortest: f64, longest: f64) -> DVec2 {
        unit(self.between(0.0, TAU)) * self.between(shortest, longest)
    }
}

pub fn unit(angle: f64) -> DVec2 {
    DVec2::new(libm::cos(angle), libm::sin(angle))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    Straight,
    Weaving,
    Circling,
}

/// A target, for a missile that starts at the origin. It turns at `turn·cos(frequency·t + phase)`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Engagement {
    pub position: DVec2,
    pub velocity: DVec2,
    pub turn: f64,
    pub frequency: f64,
    pub phase: f64,
}

impl Engagement {
    /// Shows `watch` the state after each of `rate` steps a second, until the missile hits or is spent.
    pub fn fly(&self, launch: Launch, rate: u32, mut watch: impl FnMut(MissileState)) -> MissileState {
        assert!(FINE_RATE.is_multiple_of(rate));
        let (mut missile, fine) = (Missile::new(launch).unwrap(), 1.0 / f64::from(FINE_RATE));
        let (mut position, mut velocity, mut time) = (self.position, self.velocity, 0.0);
        loop {
            let target = MissileTarget::new(position.to_array(), RADIUS).with_velocity(velocity.to_array());
            let state = missile.step(Some(target), 1.0 / f64::from(rate)).unwrap();
            watch(state);
            if state.status != MissileStatus::Flying {
                return state;
            }
            for _ in 0..FINE_RATE / rate {
                position += velocity * fine;
                time += fine;
                velocity =
                    unit(fine * self.turn * libm::cos(self.frequency * time + self.phase)).rotate(velocity);
            }
        }
    }

    pub fn hit_time(&self, launch: Launch, rate: u32) -> Option<f64> {
        let end = self.fly(launch, rate, drop);
        (end.status == MissileStatus::Hit).then_some(end.time)
    }
}

/// Targets in every direction, over the ranges and speeds of the cases.
pub fn draws(motion: Motion, count: usize) -> Vec<Engagement> {
    let mut random = Random(motion as u64 + 1);
    let draw = |_| {
        let (position, velocity) = (random.vector(40.0, 700.0), random.vector(0.0, 210.0));
        let (frequency, phase) = (random.between(0.5, 2.5), random.between(0.0, TAU));
        let straight = Engagement { position, velocity, ..Engagement::default() };
        match motion {
            Motion::Still => Engagement { velocity: DVec2::ZERO, ..straight },
            Motion::Straight => straight,
            Motion::Weaving => Engagement { turn: WEAVE, frequency, phase, ..straight },
            Motion::Circling => Engagement { turn: random.between(-WEAVE, WEAVE), ..straight },
        }
    };
    (0..count).map(draw).collect()
}

/// Each recorded engagement, and the floor on its time to hit from [`case_launch`].
pub fn cases() -> Vec<(Engagement, f64)> {
    let read = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let vector = |key| DVec2::from([0, 1].map(|axis| case["target"][key][axis].as_f64().unwrap()));
        assert_eq!(case["target"]["radius"].as_f64(), Some(RADIUS));
        let (position, velocity) = (vector("position"), vector("velocity"));
        (Engagement { position, velocity, ..Engagement::default() }, case["leastTime"].as_f64().unwrap())
    };
    include_str!("../cases/missile.jsonl").lines().map(read).collect()
}

/// Intercept at a steady 300 with no afterburner, on a turning circle of radius 150.
pub fn case_launch() -> Launch {
    let mut airframe = Airframe::default();
    (airframe.boost_speed, airframe.turn_rate, airframe.fuel, airframe.boost_burn) = (300.0, 2.0, 12.0, 1.0);
    Launch::new([0.0, 0.0], 0.0).with_speed(300.0).with_airframe(airframe)
}

/// Each law by name, from rest with every default.
pub fn laws() -> [(&'static str, Launch); 5] {
    [
        ("simple", Guidance::Simple(Default::default())),
        ("seeker", Guidance::Seeker(Default::default())),
        ("lead", Guidance::Lead(Default::default())),
        ("proportional", Guidance::Proportional(Default::default())),
        ("intercept", Guidance::Intercept(Default::default())),
    ]
    .map(|(name, guidance)| (name, Launch::new([0.0, 0.0], 0.0).with_guidance(guidance)))
}

/// The share that hit at 60 steps a second, and the mean time of those hits.
pub fn score(engagements: &[Engagement], launch: Launch) -> (f64, f64) {
    let times: Vec<f64> = engagements.iter().filter_map(|it| it.hit_time(launch, 60)).collect();
    (times.len() as f64 / engagements.len() as f64, times.iter().sum::<f64>() / times.len() as f64)
}

/// The share that [`case_launch`] hits within 2% of the least time.
pub fn near_least(cases: &[(Engagement, f64)]) -> f64 {
    share(cases, |(it, least)| it.hit_time(case_launch(), 60).is_some_and(|time| time <= 1.02 * least))
}

/// The share that hit at both 20 and 240 steps a second, at times within 20 ms.
pub fn agreement(engagements: &[Engagement], launch: Launch) -> f64 {
    share(engagements, |it| {
        it.hit_time(launch, 20).zip(it.hit_time(launch, 240)).is_some_and(|(a, b)| (a - b).abs() <= 0.02)
    })
}

pub fn share<T>(items: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| holds(item)).count() as f64 / items.len() as f64
}
