//! What goes into a world, and what comes out.

use crate::math::check;
use crate::wire::{Flat, List, Optional, Sparse};
use crate::world::spec::{Fittings, MOST_GUNS};
use crate::{
    Barrel, Blockage, BodySpec, Collider, Engine, Entity, EntityKind, Error, ErrorKind, Event, EventKind,
    Gun, Hardpoint, Id, Job, Launch, MissileSpec, Path, Pilot, Placement, ShipSpec, Team, Vector,
};

/// JavaScript's largest safe integer.
const LARGEST_SEED: f64 = 9_007_199_254_740_991.0;

record! {
    /// How a world starts.
    struct WorldOptions as "WorldOptions" {
        /// Any safe integer. The default is 0.
        seed: f64 = 0.0,
    } then |options| match options.seed.fract() == 0.0 && options.seed.abs() <= LARGEST_SEED {
        true => Ok(options),
        false => Err(check::refuse("seed", "a safe integer", options.seed)),
    }
}

record! {
    Fittings {
        /// Guns at places on its hull.
        guns: Sparse<List<Hardpoint, MOST_GUNS>>,
        /// The health that it takes from a ship that touches it. By default it takes all, or if it is solid none. At 0 a touch is only reported.
        touch_damage: Optional<f64>,
    }
}

record! {
    /// Something indestructible that holds its course whatever happens.
    struct BodyOptions as "BodyOptions" {
        position: Optional<Vector>,
        velocity: Sparse<Vector>,
        /// Its time counts from when the body is added. It cannot be a callback.
        path: Optional<Path> => "Exclude<PathInput, CallbackSpec>",
        parts: Collider,
        /// How the parts are turned. The default is 0.
        heading: Sparse<f64>,
        /// In radians a second, about its position. The default is 0.
        angular_velocity: Sparse<f64>,
        /// Whether it stops ships. They slide along it, unharmed unless it has a `touchDamage`. The default is false.
        solid: Sparse<bool>,
        team: Optional<Team>,
        fittings: Flat<Fittings>,
    } either [["position", "velocity"], ["path"]]
}

via! {
    BodySpec = BodyOptions,
    |BodyOptions { position, velocity, path, parts, heading, team, angular_velocity, solid, fittings }, _| match (position, &path) {
        (None, None) => Err(Error::new("position", "is missing; give a position or a path")),
        (Some(_), Some(_)) => Err(Error::of(ErrorKind::Unsupported, "position", "cannot be given with a path")),
        _ => Ok(BodySpec { position: position.unwrap_or_default(), velocity, heading, path, collider: parts, team, angular_velocity, solid, fittings }),
    },
    |spec| {
        let BodySpec { position, velocity, heading, path, collider, team, angular_velocity, solid, fittings } = spec.clone();
        BodyOptions { position: path.is_none().then_some(position), velocity, path, parts: collider, heading, team, angular_velocity, solid, fittings }
    },
}

record! {
    /// A ship, as it is added.
    ShipSpec as "ShipOptions" {
        position: Vector,
        /// In radians from +x toward +y.
        heading: f64,
        /// Along the heading. The default is 0.
        speed: Sparse<f64>,
        /// With the nose along +x.
        collider as "parts": Collider,
        engine: Engine,
        pilot: Pilot,
        gun: Optional<Gun>,
        /// The damage that destroys it. The default is 1.
        health: f64 = 1.0,
        team: Optional<Team>,
        fittings: Flat<Fittings>,
    }
}

record! {
    MissileSpec {
        launch: Flat<Launch>,
        /// The health that it takes. By default it takes all.
        damage: Optional<f64>,
        /// Its size to bullets and to missiles that home on it. At the default of 0 it cannot be shot down.
        radius: Sparse<f64>,
        /// With a radius, the damage that destroys it. The default is 1.
        health: Optional<f64>,
        /// It passes through this team's ships, unless one is its target.
        team: Optional<Team>,
    }
}

record! {
    /// A missile, as it is launched in a world.
    struct AimedMissile as "WorldMissileOptions" {
        /// A ship, a body, or a missile that has a radius. Once that is gone, the missile flies straight.
        target: Id,
        spec: Flat<MissileSpec>,
    }
}

record! {
    /// What `World.set` changes.
    Placement as "Placement" {
        /// It gets there without passing through what lies between.
        position: Optional<Vector>,
        /// Without a heading too, all but a body or a ship with inertia turn to face along it.
        velocity: Optional<Vector>,
        heading: Optional<f64>,
        /// For a body, in radians a second.
        angular_velocity: Optional<f64>,
        /// For a ship, or a missile that has a radius. It is above 0.
        health: Optional<f64>,
        /// For a ship.
        engine: Optional<Engine>,
        /// For a missile.
        target: Optional<Id>,
    }
}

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
    Entity {
        id: Id,
        kind: EntityKind,
        position: Vector,
        velocity: Vector,
        /// In radians from +x toward +y, within ±π.
        heading: f64,
        /// Of a circle about its position that holds all its parts.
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
        /// For a body that spins, in radians a second.
        angular_velocity: Sparse<f64>,
        /// For a bullet: the ship or body that fired it.
        by: Optional<Id>,
        /// For a missile: what it homes on.
        target: Optional<Id>,
    }
}

record! {
    /// One thing in a world, at one tick.
    struct EntityReport as "Entity" {
        entity: Flat<Entity>,
        /// For a ship: its queue, with the present job first.
        jobs: Optional<List<Job>> => "Job<Vector>[]",
        /// For a ship or a body that has `guns`.
        guns: Sparse<List<Barrel>>,
    }
}

kinds! {
    EventKind {
        /// A ship touched a ship or a body. A touch that lasts is reported once.
        "collision" => Collision { a: Id, b: Id, point: Vector },
        "shot" => Shot { by: Id },
        "hit" => Hit {
            /// The ship or body that fired the bullet, or the missile itself.
            by: Id,
            target: Id,
            point: Vector,
        },
        "destroyed" => Destroyed { id: Id },
        /// A missile ran out of fuel, and is gone.
        "spent" => Spent { id: Id },
        "jobDone" => JobDone { ship: Id, job: Job => "Job<Vector>" },
        /// A ship has found that its job cannot get on. The job stays first in its queue.
        "blocked" => Blocked { ship: Id, job: Job => "Job<Vector>", cause: Blockage },
    }
}

record! {
    /// Something that happened.
    Event as "WorldEvent" {
        kind: Flat<EventKind>,
        /// The world's tick once it had happened: 1 for the first step.
        tick: u64,
    }
}
