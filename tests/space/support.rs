//! Standard ships and seeded directions, shared by the tests and the `space_figures` example.

#[path = "../support/random.rs"]
mod random;

use std::f64::consts::{PI, TAU};

use leadshot::{Collider, Engine, EventKind, Id, Job, Part, Pilot, Rotation, ShipSpec, Vector, World};
pub use random::Random;

pub type Verdict<T = ()> = Result<T, String>;

pub const RADIUS: f64 = 10.0;
pub const SPEED: f64 = 60.0;

pub fn engines() -> [(&'static str, Engine); 3] {
    [
        ("turning", Engine::new(SPEED, 40.0, PI / 6.0)),
        ("inertia", Engine::new(SPEED, 40.0, PI).with_inertia(true)),
        ("drone", Engine::walker(SPEED, 40.0)),
    ]
}

pub fn ball(radius: f64) -> Collider {
    Collider::new([Part::sphere([0.0; 3], radius)]).unwrap()
}

pub fn vector(x: f64, y: f64, z: f64) -> Vector {
    Vector::new(x, y, z)
}

/// The unit vector at a height, so far round the z axis.
pub fn on_sphere(z: f64, angle: f64) -> Vector {
    let level = (1.0 - z * z).sqrt();
    vector(level * libm::cos(angle), level * libm::sin(angle), z)
}

impl Random {
    pub fn direction(&mut self) -> Vector {
        on_sphere(self.between(-1.0, 1.0), self.between(0.0, TAU))
    }

    pub fn point(&mut self, reach: f64) -> Vector {
        [(); 3].map(|()| self.between(-reach, reach)).into()
    }

    pub fn rotation(&mut self) -> Rotation {
        let (axis, half) = (self.direction(), self.between(0.0, PI));
        let axis = axis * libm::sin(half);
        Rotation::quaternion([axis.x, axis.y, axis.z, libm::cos(half)])
    }
}

/// For a quaternion of length 1.
pub fn rotated(rotation: Rotation, vector: Vector) -> Vector {
    let [x, y, z, w] = rotation.to_array();
    let axis = Vector::new(x, y, z);
    vector + axis.cross(axis.cross(vector) + vector * w) * 2.0
}

/// Adds a standard ship that faces its goal.
pub fn send(world: &mut World, engine: Engine, [from, to]: [Vector; 2]) -> Id {
    let pilot = Pilot::remote([Job::fly(to)]);
    world.add_ship(ShipSpec::toward(from, to - from, ball(RADIUS), engine, pilot)).unwrap()
}

/// Steps until each of `ships` has ended a job, with nothing else happening. Gives the seconds that it took.
pub fn finish(world: &mut World, ships: &[Id], seconds: f64) -> Verdict<f64> {
    let (start, mut left) = (world.tick(), ships.to_vec());
    let elapsed = |world: &World| (world.tick() - start) as f64 / 60.0;
    while let Some(&first) = left.first() {
        if elapsed(world) >= seconds {
            let position = world.get(first).unwrap().position;
            return Err(format!("{} left after {seconds:.0} s, {first:?} at {position:.1?}", left.len()));
        }
        for event in world.step(1).unwrap() {
            let due = |id: &Id| matches!(event.kind, EventKind::JobDone { ship, .. } if ship == *id);
            left.remove(left.iter().position(due).ok_or_else(|| format!("{event:.1?}"))?);
        }
    }
    Ok(elapsed(world))
}
