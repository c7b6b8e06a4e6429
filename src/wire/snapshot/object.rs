//! One entity.

use std::sync::Arc;

use glam::{DVec2, DVec3};

use super::cockpit::SavedCockpit;
use crate::math::{Attitude, Dimensions, check};
use crate::pilot::Armament;
use crate::pilot::battery::Battery;
use crate::pilot::prediction::TurnEstimate;
use crate::wire::types::collide::Spin;
use crate::wire::types::entity::Quaternion;
use crate::wire::{Flat, List, Nullable, Optional, Sparse};
use crate::world::MOST_WITH_BULLETS;
use crate::world::edge::inside;
use crate::world::hull::Hull;
use crate::world::object::{Bullet, Homing, Object, Role, Start, Vessel, check_spin, missile_health};
use crate::world::spec::MOST_GUNS;
use crate::world::track::PathFollower;
use crate::{Engine, Entity, Error, Gun, Hardpoint, Id, Missile, Path, Result, Team, Vector, World};

/// Half a million years, which leaves room to count on exactly.
pub(super) const LAST_TICK: u64 = 1_000_000_000_000_000;

via!(struct Inside: DVec3 = Vector, |vector, _| inside("", vector, Dimensions::Three), |vector| Vector::of(*vector));
via!(struct Amount: f64 = f64, |amount, _| check::non_negative("", amount), |amount| *amount);

record!(
    struct SavedStart {
        position: Inside,
        velocity: Inside,
        heading: Optional<f64>,
        rotation: Optional<Quaternion>,
        team: Nullable<Team>,
    }
);

impl SavedStart {
    pub(super) fn of(&Entity { position, velocity, heading, attitude, team, .. }: &Entity) -> Self {
        let rotation = Quaternion::of(attitude);
        let heading = rotation.is_none().then_some(heading);
        Self { position: position.xyz(), velocity: velocity.xyz(), heading, rotation, team }
    }

    pub(super) fn restore(self, dimensions: Dimensions) -> Result<Start> {
        let Self { position, velocity, heading, rotation, team } = self;
        dimensions.check("position", Vector::of(position))?;
        dimensions.check("velocity", Vector::of(velocity))?;
        let attitude = match (dimensions, heading, rotation) {
            (Dimensions::Two, Some(heading), None) => Attitude::level(heading),
            (Dimensions::Three, None, Some(rotation)) => rotation.attitude()?,
            _ => {
                return Err(Error::new(
                    dimensions.pick("heading", "rotation"),
                    "must be what says how it is turned",
                ));
            }
        };
        Ok(Start { position, velocity, attitude, team })
    }
}

record!(Bullet { owner: Id, damage: Amount, life: Amount });

record! {
    Homing {
        target: Id,
        damage: Nullable<Amount>,
        spared: List<Id, MOST_WITH_BULLETS>,
        missile as "flight": Missile,
    }
}

record!(
    struct SavedBattery {
        hardpoint: Hardpoint,
        swing: f64,
        elevation: Sparse<f64>,
        loaded_at: u64,
        target: Nullable<Id>,
        watch: Nullable<TurnEstimate>,
    }
);

impl SavedBattery {
    fn of(
        &Battery { hardpoint, angles, loaded_at, target, watch, mount: _, rest: _, resting: _ }: &Battery,
    ) -> Self {
        Self { hardpoint, swing: angles.x, elevation: angles.y, loaded_at, target, watch }
    }

    fn restore(self, dimensions: Dimensions) -> Result<Battery> {
        let Self { hardpoint, swing, elevation, loaded_at, target, watch } = self;
        inside("position", hardpoint.position, dimensions)?;
        let (fresh, loaded_at) =
            (Battery::new(hardpoint, dimensions)?, check_ticks("loadedAt", loaded_at, 3 * LAST_TICK)?);
        let angles = DVec2::new(check::finite("swing", swing)?, check::finite("elevation", elevation)?);
        Ok(Battery { angles: angles.with_y(fresh.allowed(angles).y), loaded_at, target, watch, ..fresh })
    }
}

via!(record Box<Homing> = Homing, |homing, _| Ok(Box::new(homing)), |homing| (**homing).clone());

kinds! {
    enum SavedRole {
        "body" => Body { began: Nullable<u64>, angular_velocity: Sparse<Spin>, solid: Sparse<bool> },
        "ship" => Ship {
            speed: f64,
            health: f64,
            engine: Engine,
            aims: Optional<usize>,
            /// Versions 1 and 2 keep these two apart from the other guns.
            gun: Optional<Gun>,
            loaded_at: Sparse<u64>,
            slip: Nullable<Inside>,
            cockpit: Nullable<SavedCockpit>,
        },
        "missile" => Missile { homing: Flat<Box<Homing>>, radius: Sparse<f64>, health: Optional<f64> },
        "bullet" => Bullet { bullet: Flat<Bullet> },
    }
}

record! {
    /// `hull` is an index into the snapshot's hulls.
    struct SavedObject {
        id: Id,
        start: Flat<SavedStart>,
        turned_at: Optional<u64>,
        role: Flat<SavedRole>,
        guns: Optional<List<SavedBattery, { MOST_GUNS + 1 }>>,
        touch_damage: Optional<f64>,
        hull: Optional<usize>,
        path: Optional<Path>,
    }
}

pub(super) fn check_ticks(field: &str, ticks: u64, most: u64) -> Result<u64> {
    if ticks <= most {
        return Ok(ticks);
    }
    Err(check::refuse(field, &format!("at most {}", check::quote(most as f64)), ticks as f64))
}

impl SavedObject {
    /// Without its hull and its path, which never change.
    pub(super) fn of(
        Object { entity, role, turned_at, batteries, touch_damage, solid, hull: _ }: &Object,
    ) -> Self {
        let role = match role.clone() {
            Role::Body(track) => SavedRole::Body {
                began: track.map(|track| track.began),
                angular_velocity: entity.spin(),
                solid: *solid,
            },
            Role::Ship(vessel) => {
                let Vessel { speed, engine, aims, slip, cockpit, controls: _, clearing: _ } = *vessel;
                let health = entity.health.unwrap_or_default();
                SavedRole::Ship { speed, health, engine, aims, gun: None, loaded_at: 0, slip, cockpit }
            }
            Role::Missile(homing) => {
                SavedRole::Missile { homing, radius: entity.radius, health: entity.health }
            }
            Role::Bullet(bullet) => SavedRole::Bullet { bullet },
        };
        let guns = (!batteries.is_empty()).then(|| batteries.iter().map(SavedBattery::of).collect());
        Self {
            id: entity.id,
            start: SavedStart::of(entity),
            turned_at: *turned_at,
            role,
            guns,
            touch_damage: *touch_damage,
            hull: None,
            path: None,
        }
    }

    /// Checks it against the rest of `world`.
    pub(super) fn restore(self, world: &World, hulls: &[Arc<Hull>]) -> Result<Object> {
        let dimensions = world.level.dimensions;
        let missing = |field| Error::new(field, "is missing");
        let is_body = matches!(self.role, SavedRole::Body { .. });
        let is_solid = matches!(self.role, SavedRole::Body { solid: true, .. });
        let hull = match (self.hull, is_body || matches!(self.role, SavedRole::Ship { .. })) {
            (Some(index), true) => {
                Some(hulls.get(index).ok_or_else(|| Error::new("hull", "is not among the hulls"))?)
            }
            (None, true) => return Err(missing("hull")),
            (Some(_), false) => return Err(Error::new("hull", "is only for a body or a ship")),
            (None, false) => None,
        };
        if !is_body && self.path.is_some() {
            return Err(Error::new("path", "is only for a body"));
        }
        if hull.is_none() && self.turned_at.is_some() {
            return Err(Error::new("turnedAt", "is only for a body or a ship"));
        }
        let battery = |(index, saved): (usize, SavedBattery)| {
            saved.restore(dimensions).map_err(|error| error.within(&format!("guns[{index}]")))
        };
        let mut batteries =
            self.guns.into_iter().flatten().enumerate().map(battery).collect::<Result<Vec<_>>>()?;
        let (mut spin, mut size) = (DVec3::ZERO, None);
        let (role, health) = match self.role {
            SavedRole::Body { began, angular_velocity, .. } => {
                spin = check_spin(angular_velocity, dimensions)?;
                let track = |path| {
                    let began = check_ticks("began", began.ok_or_else(|| missing("began"))?, world.tick)?;
                    PathFollower::new(path, began, dimensions).map_err(|error| error.within("path"))
                };
                (Role::Body(self.path.map(track).transpose()?), None)
            }
            SavedRole::Ship { speed, health, engine, mut aims, gun, loaded_at, slip, cockpit } => {
                let cockpit = cockpit.ok_or_else(|| missing("cockpit"))?.restored(dimensions);
                let mut vessel =
                    Vessel::new(speed, engine, cockpit.map_err(|error| error.within("cockpit"))?)?;
                if let Some(gun) = gun {
                    let hardpoint = Hardpoint::new(gun, Vector::ZERO);
                    let saved = SavedBattery {
                        hardpoint,
                        swing: 0.0,
                        elevation: 0.0,
                        loaded_at,
                        target: None,
                        watch: None,
                    };
                    aims = Some(batteries.len());
                    batteries.push(saved.restore(dimensions).map_err(|error| error.within("gun"))?);
                }
                if batteries.len() > MOST_GUNS + 1 || aims.is_some_and(|aims| aims >= batteries.len()) {
                    return Err(Error::new("guns", "must hold at most 65, among them the one that is aimed"));
                }
                vessel.aims = aims.or(Armament::first_ahead(&batteries));
                vessel.slip = slip.map(|slip| dimensions.check("slip", Vector::of(slip))).transpose()?;
                (Role::Ship(vessel), Some(check::positive("health", health)?))
            }
            SavedRole::Missile { homing, radius, health } => {
                size = Some(radius);
                world.check_issued("target", homing.target)?;
                if homing.missile.hit {
                    return Err(Error::new(
                        "flight.hit",
                        "must be false, since a missile that has hit is gone",
                    ));
                }
                if homing.missile.frame.is_some() != (dimensions == Dimensions::Three) {
                    return Err(Error::new(
                        "flight.space",
                        "must be given in three dimensions, and only there",
                    ));
                }
                (Role::Missile(homing), missile_health(radius, health)?)
            }
            SavedRole::Bullet { bullet } => {
                (world.check_issued("owner", bullet.owner).map(|()| Role::Bullet(bullet))?, None)
            }
        };
        world.check_issued("id", self.id)?;
        let touch_damage = self.touch_damage.map(|it| check::non_negative("touchDamage", it)).transpose()?;
        let start = self.start.restore(dimensions)?;
        let mut object =
            Object { batteries, touch_damage, ..Object::new(self.id, start, hull.cloned(), role) };
        let entity = &mut object.entity;
        (entity.health, entity.radius) = (health, size.unwrap_or(entity.radius));
        entity.set_spin(spin);
        object.note_blockage();
        object.turned_at =
            self.turned_at.map(|tick| check_ticks("turnedAt", tick, world.tick)).transpose()?;
        Ok(object.with_solid(is_solid))
    }
}
