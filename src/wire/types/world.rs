//! What goes into a world, and the events that come out.

use super::collide::{Spin, Turn};
use crate::math::{Dimensions, check};
use crate::pilot::Facing;
use crate::wire::{Flat, List, Optional, Sparse};
use crate::world::spec::{Fittings, MOST_GUNS};
use crate::{
    Blockage, BodySpec, Collider, Engine, Error, ErrorKind, Event, EventKind, Gun, Hardpoint, Id, Job,
    Launch, MissileSpec, Path, Pilot, Placement, ShipSpec, Team, Vector,
};

/// JavaScript's largest safe integer.
const LARGEST_SEED: f64 = 9_007_199_254_740_991.0;

via! {
    Dimensions = f64,
    |count, _| match count {
        2.0 => Ok(Dimensions::Two),
        3.0 => Ok(Dimensions::Three),
        _ => Err(check::refuse("", "2 or 3", count)),
    },
    |dimensions| dimensions.count() as f64,
}

record! {
    Facing {
        /// In radians from +x toward +y. In three dimensions, give a direction or a rotation in its place.
        heading: Optional<f64>,
        /// In three dimensions, where its nose points.
        direction: Optional<Vector>,
        /// In three dimensions, its top is as near as it can be to this. By default that is +z or, for `set`, where it was.
        up: Optional<Vector>,
        /// In three dimensions, in place of a direction and an up.
        rotation: Optional<Turn>,
    }
}

record! {
    /// How a world starts.
    struct WorldOptions as "WorldOptions" {
        /// Any safe integer. The default is 0.
        seed: f64 = 0.0,
        /// 2, the default, or 3.
        dimensions: Dimensions = Dimensions::Two => "2 | 3",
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
        facing: Flat<Facing>,
        /// In radians a second, about its position: a number in the plane, or a vector in the world's axes. The default is 0.
        angular_velocity: Sparse<Spin>,
        /// Whether it stops ships. They slide along it, unharmed unless it has a `touchDamage`. The default is false.
        solid: Sparse<bool>,
        team: Optional<Team>,
        fittings: Flat<Fittings>,
    } either [["position", "velocity"], ["path"]]
}

via! {
    BodySpec = BodyOptions,
    |BodyOptions { position, velocity, path, parts, facing, team, angular_velocity, solid, fittings }, _| match (position, &path) {
        (None, None) => Err(Error::new("position", "is missing; give a position or a path")),
        (Some(_), Some(_)) => Err(Error::of(ErrorKind::Unsupported, "position", "cannot be given with a path")),
        _ => Ok(BodySpec { position: position.unwrap_or_default(), velocity, facing, path, collider: parts, team, angular_velocity, solid, fittings }),
    },
    |spec| {
        let BodySpec { position, velocity, facing, path, collider, team, angular_velocity, solid, fittings } = spec.clone();
        BodyOptions { position: path.is_none().then_some(position), velocity, path, parts: collider, facing, team, angular_velocity, solid, fittings }
    },
}

record! {
    /// A ship, as it is added. It needs a heading or, in three dimensions, a direction or a rotation.
    ShipSpec as "ShipOptions" {
        position: Vector,
        facing: Flat<Facing>,
        /// Along its nose. The default is 0.
        speed: Sparse<f64>,
        /// With the nose along +x and the top along +z.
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
        /// What launches it. It passes through that, unless that is its target. By default it is guessed from where it starts.
        launcher: Optional<Id>,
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
        /// Unless it is turned too, all but a body, a walker or a ship with inertia turn to face along it.
        velocity: Optional<Vector>,
        facing: Flat<Facing>,
        /// For a body, in radians a second: a number in the plane, or a vector in the world's axes.
        angular_velocity: Optional<Spin>,
        /// For a ship, or a missile that has a radius. It is above 0.
        health: Optional<f64>,
        /// For a ship.
        engine: Optional<Engine>,
        /// For a missile.
        target: Optional<Id>,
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
