//! What a caller puts into a world.

use crate::pilot::Facing;
use crate::{Collider, Engine, Gun, Hardpoint, Id, Launch, Path, Pilot, Rotation, Team, Vector};

pub(crate) const MOST_GUNS: usize = 64;

/// What bodies and ships can both have.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fittings {
    pub guns: Vec<Hardpoint>,
    pub touch_damage: Option<f64>,
}

/// A body: indestructible, and it holds its course whatever happens.
///
/// ```
/// use leadshot::{BodySpec, Collider, Part, Path, World};
///
/// let moon = Collider::new([Part::sphere([0.0, 0.0], 30.0)])?;
/// World::new(1).add_body(BodySpec::on_path(Path::circle([0.0, 0.0], 400.0, 0.1, 0.0)?, moon))?;
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BodySpec {
    pub(crate) position: Vector,
    pub(crate) velocity: Vector,
    pub(crate) facing: Facing,
    pub(crate) path: Option<Path>,
    pub(crate) collider: Collider,
    pub(crate) team: Option<Team>,
    pub(crate) angular_velocity: Vector,
    pub(crate) solid: bool,
    pub(crate) fittings: Fittings,
}

impl BodySpec {
    /// A body at rest.
    pub fn new(position: impl Into<Vector>, collider: Collider) -> Self {
        let position = position.into();
        Self {
            position,
            velocity: Vector::ZERO,
            facing: Facing::default(),
            path: None,
            collider,
            team: None,
            angular_velocity: Vector::ZERO,
            solid: false,
            fittings: Fittings::default(),
        }
    }

    /// A body that follows `path`, whose time counts from when the body is added.
    pub fn on_path(path: Path, collider: Collider) -> Self {
        Self { path: Some(path), ..Self::new(Vector::ZERO, collider) }
    }

    /// Its constant velocity. A body on a path cannot have one.
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<Vector>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// How fast it spins about its position, in radians a second from +x toward +y.
    #[must_use]
    pub fn with_angular_velocity(self, angular_velocity: f64) -> Self {
        self.with_spin([0.0, 0.0, angular_velocity])
    }

    /// In three dimensions, its angular velocity about the world's axes.
    #[must_use]
    pub fn with_spin(self, angular_velocity: impl Into<Vector>) -> Self {
        Self { angular_velocity: angular_velocity.into(), ..self }
    }

    /// Adds guns at places on its hull, up to 64.
    #[must_use]
    pub fn with_guns(mut self, guns: impl IntoIterator<Item = Hardpoint>) -> Self {
        self.fittings.guns.extend(guns.into_iter().take(MOST_GUNS + 1));
        self
    }

    /// The health that it takes from a ship that touches it, in place of all. At 0 a touch is only reported.
    #[must_use]
    pub fn with_touch_damage(mut self, damage: f64) -> Self {
        self.fittings.touch_damage = Some(damage);
        self
    }

    /// Whether it stops ships. They slide along it, unharmed unless it has a touch damage. The default is false.
    #[must_use]
    pub fn with_solid(self, solid: bool) -> Self {
        Self { solid, ..self }
    }

    /// How its parts are turned. The default is 0.
    #[must_use]
    pub fn with_heading(self, heading: f64) -> Self {
        Self { facing: self.facing.with_heading(heading), ..self }
    }

    /// Its side. The default is none.
    #[must_use]
    pub fn with_team(self, team: Team) -> Self {
        Self { team: Some(team), ..self }
    }
}

/// A ship. Its parts are given with the nose along +x and the top along +z.
///
/// ```
/// use leadshot::{Collider, Engine, Gun, Part, Pilot, ShipSpec, Team, World};
///
/// let hull = Collider::new([Part::triangle([12.0, 0.0], [-8.0, 7.0], [-8.0, -7.0])])?;
/// let fighter = ShipSpec::new([0.0, 0.0], 0.0, hull, Engine::new(90.0, 60.0, 2.0), Pilot::aggressive());
/// World::new(1).add_ship(fighter.with_gun(Gun::new(300.0, 400.0, 0.5)).with_team(Team(1)))?;
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ShipSpec {
    pub(crate) position: Vector,
    pub(crate) facing: Facing,
    pub(crate) speed: f64,
    pub(crate) collider: Collider,
    pub(crate) engine: Engine,
    pub(crate) pilot: Pilot,
    pub(crate) gun: Option<Gun>,
    pub(crate) health: f64,
    pub(crate) team: Option<Team>,
    pub(crate) fittings: Fittings,
}

impl ShipSpec {
    /// An unarmed ship at rest.
    pub fn new(
        position: impl Into<Vector>,
        heading: f64,
        collider: Collider,
        engine: Engine,
        pilot: Pilot,
    ) -> Self {
        let position = position.into();
        Self {
            position,
            facing: Facing::heading(heading),
            speed: 0.0,
            collider,
            engine,
            pilot,
            gun: None,
            health: 1.0,
            team: None,
            fittings: Fittings::default(),
        }
    }

    /// The same in three dimensions, with its nose along `direction`.
    pub fn toward(
        position: impl Into<Vector>,
        direction: impl Into<Vector>,
        collider: Collider,
        engine: Engine,
        pilot: Pilot,
    ) -> Self {
        Self::new(position, 0.0, collider, engine, pilot).with_direction(direction)
    }

    /// Its speed along its nose.
    #[must_use]
    pub fn with_speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// Adds a gun at its centre that fires along its nose. It is the last of its guns, and the one that its pilot aims.
    #[must_use]
    pub fn with_gun(self, gun: Gun) -> Self {
        Self { gun: Some(gun), ..self }
    }

    /// Adds guns at places on its hull, up to 64.
    #[must_use]
    pub fn with_guns(mut self, guns: impl IntoIterator<Item = Hardpoint>) -> Self {
        self.fittings.guns.extend(guns.into_iter().take(MOST_GUNS + 1));
        self
    }

    /// The health that it takes from a ship that touches it, in place of all. At 0 a touch is only reported.
    #[must_use]
    pub fn with_touch_damage(mut self, damage: f64) -> Self {
        self.fittings.touch_damage = Some(damage);
        self
    }

    /// The damage that destroys it. The default is 1.
    #[must_use]
    pub fn with_health(self, health: f64) -> Self {
        Self { health, ..self }
    }

    /// Its side. The default is none.
    #[must_use]
    pub fn with_team(self, team: Team) -> Self {
        Self { team: Some(team), ..self }
    }
}

/// A missile in a world. A plain [`Launch`] converts to one.
///
/// ```
/// use leadshot::{Launch, MissileSpec, Team};
///
/// let spec = MissileSpec::new(Launch::new([0.0, 0.0], 0.0)).with_damage(50.0).with_team(Team(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MissileSpec {
    pub(crate) launch: Launch,
    pub(crate) damage: Option<f64>,
    pub(crate) radius: f64,
    pub(crate) health: Option<f64>,
    pub(crate) team: Option<Team>,
    pub(crate) launcher: Option<Id>,
}

impl MissileSpec {
    /// A missile that destroys any ship that it hits.
    pub fn new(launch: Launch) -> Self {
        Self { launch, damage: None, radius: 0.0, health: None, team: None, launcher: None }
    }

    /// What launches it. It passes through that, unless that is its target. By default it is guessed from where it starts.
    #[must_use]
    pub fn with_launcher(self, launcher: Id) -> Self {
        Self { launcher: Some(launcher), ..self }
    }

    /// The health that it takes, in place of all.
    #[must_use]
    pub fn with_damage(self, damage: f64) -> Self {
        Self { damage: Some(damage), ..self }
    }

    /// Its size to bullets and to missiles that home on it. At the default of 0 it cannot be shot down.
    #[must_use]
    pub fn with_radius(self, radius: f64) -> Self {
        Self { radius, ..self }
    }

    /// With a radius, the damage that destroys it. The default is 1.
    #[must_use]
    pub fn with_health(self, health: f64) -> Self {
        Self { health: Some(health), ..self }
    }

    /// Its side. It passes through that side's ships, unless one is its target.
    #[must_use]
    pub fn with_team(self, team: Team) -> Self {
        Self { team: Some(team), ..self }
    }
}

impl From<Launch> for MissileSpec {
    fn from(launch: Launch) -> Self {
        Self::new(launch)
    }
}

/// What [`World::set`](crate::World::set) changes. The default is nothing.
///
/// ```
/// use leadshot::{BodySpec, Collider, Part, Placement, World};
///
/// let mut world = World::new(1);
/// let rock = world.add_body(BodySpec::new([0.0, 0.0], Collider::new([Part::sphere([0.0, 0.0], 5.0)])?))?;
/// world.set(rock, Placement::default().with_position([20.0, 0.0]).with_velocity([1.0, 0.0]))?;
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub(crate) position: Option<Vector>,
    pub(crate) velocity: Option<Vector>,
    pub(crate) facing: Facing,
    pub(crate) angular_velocity: Option<Vector>,
    pub(crate) health: Option<f64>,
    pub(crate) engine: Option<Engine>,
    pub(crate) target: Option<Id>,
}

impl Placement {
    /// Puts it here, without passing through what lies between.
    #[must_use]
    pub fn with_position(self, position: impl Into<Vector>) -> Self {
        Self { position: Some(position.into()), ..self }
    }

    /// Gives it this velocity. Unless it is turned too, all but a body, a walker or a ship with inertia turn to face along it.
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<Vector>) -> Self {
        Self { velocity: Some(velocity.into()), ..self }
    }

    /// Turns it to this heading at once.
    #[must_use]
    pub fn with_heading(self, heading: f64) -> Self {
        Self { facing: self.facing.with_heading(heading), ..self }
    }

    /// Makes a body spin, in radians a second.
    #[must_use]
    pub fn with_angular_velocity(self, angular_velocity: f64) -> Self {
        self.with_spin([0.0, 0.0, angular_velocity])
    }

    /// In three dimensions, gives a body this angular velocity about the world's axes.
    #[must_use]
    pub fn with_spin(self, angular_velocity: impl Into<Vector>) -> Self {
        Self { angular_velocity: Some(angular_velocity.into()), ..self }
    }

    /// Gives a ship, or a missile with a radius, this health, which is above 0.
    #[must_use]
    pub fn with_health(self, health: f64) -> Self {
        Self { health: Some(health), ..self }
    }

    /// Gives a ship another engine.
    #[must_use]
    pub fn with_engine(self, engine: Engine) -> Self {
        Self { engine: Some(engine), ..self }
    }

    /// Gives a missile another target.
    #[must_use]
    pub fn with_target(self, target: Id) -> Self {
        Self { target: Some(target), ..self }
    }
}

macro_rules! facing_builders {
    ($($type:ty),+) => {$(
        impl $type {
            /// In three dimensions, points its nose along `direction`.
            #[must_use]
            pub fn with_direction(self, direction: impl Into<Vector>) -> Self {
                Self { facing: self.facing.with_direction(direction.into()), ..self }
            }

            /// In three dimensions, rolls it until its top is as near as it can be to `up`.
            #[must_use]
            pub fn with_up(self, up: impl Into<Vector>) -> Self {
                Self { facing: Facing { up: Some(up.into()), ..self.facing }, ..self }
            }

            /// In three dimensions, says how it is turned, in place of a direction and an up.
            #[must_use]
            pub fn with_rotation(self, rotation: impl Into<Rotation>) -> Self {
                Self { facing: Facing::rotation(rotation.into()), ..self }
            }
        }
    )+};
}

facing_builders!(BodySpec, ShipSpec, Placement);
