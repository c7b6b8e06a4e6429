//! What a world says of the things in it.

use glam::{DQuat, DVec3};

use super::collide::Spin;
use crate::math::{Attitude, Dimensions};
use crate::wire::shape::{Leaf, Shape};
use crate::wire::{Flat, List, Optional, Packet, Reader, Sparse, Value, Wire};
use crate::{Barrel, Blockage, Entity, EntityKind, Error, Id, Job, Result, Team, Vector};

names! {
    /// What an entity is.
    EntityKind as "EntityKind" {
        "body" => Body,
        "ship" => Ship,
        "missile" => Missile,
        "bullet" => Bullet,
    }
}

names! {
    /// Why a ship's job cannot get on.
    /// - `noWay`: the bodies that stand still leave no way that is wide enough.
    /// - `obstructed`: there is a way, but things that cannot or will not move have long held the ship up.
    Blockage as "Blockage" {
        "noWay" => NoWay,
        "obstructed" => Obstructed,
    }
}

record! {
    /// A rotation, of length 1.
    struct Quaternion as "Quaternion" { x: f64, y: f64, z: f64, w: f64 }
}

impl Quaternion {
    /// `None` in the plane.
    pub fn of(attitude: Attitude) -> Option<Self> {
        let Attitude::Free(DQuat { x, y, z, w }) = attitude else { return None };
        Some(Self { x, y, z, w })
    }

    /// With the very same bits, so that a world goes on identically.
    pub fn attitude(self) -> Result<Attitude> {
        let rotation = DQuat::from_xyzw(self.x, self.y, self.z, self.w);
        match (rotation.length_squared() - 1.0).abs() < 1e-9 {
            true => Ok(Attitude::Free(rotation)),
            false => Err(Error::new("rotation", "must have a length of 1")),
        }
    }
}

pub(crate) struct AngularVelocity(Vector, Dimensions);

impl Wire for AngularVelocity {
    type Of = Self;

    fn read(input: &Reader) -> Result<Self> {
        Ok(Self(Spin::read(input)?, if input.is_number() { Dimensions::Two } else { Dimensions::Three }))
    }

    fn write(Self(spin, dimensions): &Self) -> Value {
        dimensions.pick(spin.z.into(), Value::numbers(&[spin.x, spin.y, spin.z]))
    }

    fn pack(Self(spin, dimensions): &Self, out: &mut Packet) {
        out.boolean(*dimensions == Dimensions::Three);
        out.numbers.extend(&[spin.x, spin.y, spin.z][dimensions.pick(2, 0)..]);
    }

    /// The type of a result passes for either, since a program knows which kind of world it has made.
    fn shape() -> Shape {
        Shape::Leaf(Leaf {
            types: ["number | VectorInput", "number & Vector", "number | number[]"],
            decoder: "(answer.boolean() ? answer.vector() : answer.number()) as never",
        })
    }
}

record! {
    struct PlainEntity {
        id: Id,
        kind: EntityKind,
        position: Vector,
        velocity: Vector,
        /// In radians from +x toward +y, within ±π.
        heading: f64,
        /// In three dimensions, where its nose points, as a unit vector.
        direction: Optional<Vector>,
        /// In three dimensions, what takes its own axes, with the nose along +x and the top along +z, to the world's.
        rotation: Optional<Quaternion>,
        /// Of a sphere about its position that holds all its parts.
        radius: f64,
        /// False for a ship that has been destroyed.
        alive: bool,
        team: Optional<Team>,
        /// For a ship, and a missile that has a radius.
        health: Optional<f64>,
        /// For a missile, in seconds of cruise.
        fuel: Optional<f64>,
        /// For a ship that cannot get to where its job sends it.
        blocked: Optional<Blockage>,
        /// For a body that spins, in radians a second: a number in the plane, and a vector in three dimensions.
        angular_velocity: Optional<AngularVelocity>,
        /// For a bullet: the ship or body that fired it.
        by: Optional<Id>,
        /// For a missile: what it homes on.
        target: Optional<Id>,
    }
}

via! {
    record Entity = PlainEntity,
    |PlainEntity { id, kind, position, velocity, heading, direction: _, rotation, radius, alive, team, health, fuel, blocked, angular_velocity, by, target }, _| {
        let attitude = rotation.map_or(Ok(Attitude::level(heading)), Quaternion::attitude)?;
        let spin = angular_velocity.map_or(DVec3::ZERO, |it| it.0.xyz());
        let angular_velocity = spin.z;
        Ok(Entity { id, kind, position, velocity, heading, radius, alive, team, health, fuel, blocked, angular_velocity, by, target, attitude, spin })
    },
    |&Entity { id, kind, position, velocity, heading, radius, alive, team, health, fuel, blocked, angular_velocity: _, by, target, attitude, spin }| {
        let (rotation, dimensions) = (Quaternion::of(attitude), attitude.dimensions());
        let direction = rotation.is_some().then(|| Vector::of(attitude.nose()));
        let angular_velocity = (spin != DVec3::ZERO).then_some(AngularVelocity(Vector::of(spin), dimensions));
        PlainEntity { id, kind, position, velocity, heading, direction, rotation, radius, alive, team, health, fuel, blocked, angular_velocity, by, target }
    },
}

record! {
    /// One thing in a world, at one tick.
    struct EntityReport as "Entity" {
        entity: Flat<Entity>,
        /// For a ship: its queue, with the present job first.
        jobs: Optional<List<Job>> => "Job<Vector>[]",
        /// For a ship or a body that has guns. A ship's `gun` is the last.
        guns: Sparse<List<Barrel>>,
    }
}
