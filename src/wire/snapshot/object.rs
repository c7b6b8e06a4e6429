//! One entity.

use std::sync::Arc;

use glam::DVec2;

use super::cockpit::SavedCockpit;
use crate::math::check;
use crate::pilot::battery::Battery;
use crate::pilot::gunnery::TurnEstimate;
use crate::wire::{Flat, List, Nullable, Optional, Sparse};
use crate::world::MOST_WITH_BULLETS;
use crate::world::edge::inside;
use crate::world::hull::Hull;
use crate::world::object::{Bullet, Homing, Object, Role, Start, Vessel, check_spin, missile_health};
use crate::world::spec::{Fittings, MOST_GUNS};
use crate::world::track::PathFollower;
use crate::{Engine, Entity, Error, Gun, Hardpoint, Id, Missile, Path, Result, Team, Vector, World};

/// Half a million years, which leaves room to count on exactly.
pub(super) const LAST_TICK: u64 = 1_000_000_000_000_000;

via!(struct Inside: DVec2 = Vector, |vector, _| inside("", vector), |vector| Vector::planar(*vector));
via!(struct Amount: f64 = f64, |amount, _| check::non_negative("", amount), |amount| *amount);

record!(Start { position: Inside, velocity: Inside, heading: f64, team: Nullable<Team> });
record!(Bullet { owner: Id, damage: Amount, life: Amount });

record! {
    Homing {
        target: Id,
        damage: Nullable<Amount>,
        spared: List<Id, MOST_WITH_BULLETS>,
        missile as "flight": Missile,
    }
}

record!(Battery { hardpoint: Hardpoint, swing: f64, loaded_at: u64, target: Nullable<Id>, watch: Nullable<TurnEstimate> });

via!(record Box<Homing> = Homing, |homing, _| Ok(Box::new(homing)), |homing| (**homing).clone());

kinds! {
    enum SavedRole {
        "body" => Body { began: Nullable<u64>, angular_velocity: Sparse<f64>, solid: Sparse<bool> },
        "ship" => Ship {
            speed: f64,
            health: f64,
            engine: Engine,
            gun: Nullable<Gun>,
            loaded_at: u64,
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
        start: Flat<Start>,
        turned_at: Optional<u64>,
        role: Flat<SavedRole>,
        guns: Optional<List<Battery, MOST_GUNS>>,
        touch_damage: Optional<f64>,
        hull: Optional<usize>,
        path: Optional<Path>,
    }
}

pub(super) fn start_of(entity: &Entity) -> Start {
    let Entity { position, velocity, heading, team, .. } = *entity;
    Start { position: position.xy(), velocity: velocity.xy(), heading, team }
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
                angular_velocity: entity.angular_velocity,
                solid: *solid,
            },
            Role::Ship(vessel) => {
                let Vessel {
                    speed,
                    engine,
                    gun,
                    loaded_at,
                    slip,
                    cockpit,
                    controls: _,
                    facing: _,
                    clearing: _,
                } = *vessel;
                let health = entity.health.unwrap_or_default();
                SavedRole::Ship { speed, health, engine, gun, loaded_at, slip, cockpit }
            }
            Role::Missile(homing) => {
                SavedRole::Missile { homing, radius: entity.radius, health: entity.health }
            }
            Role::Bullet(bullet) => SavedRole::Bullet { bullet },
        };
        let guns = (!batteries.is_empty()).then(|| batteries.clone());
        Self {
            id: entity.id,
            start: start_of(entity),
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
        if !is_body && (self.path.is_some() || self.turned_at.is_some()) {
            return Err(Error::new(
                if self.path.is_some() { "path" } else { "turnedAt" },
                "is only for a body",
            ));
        }
        let (mut spin, mut size) = (0.0, None);
        let (role, health) = match self.role {
            SavedRole::Body { began, angular_velocity, .. } => {
                spin = check_spin(angular_velocity)?;
                let track = |path| {
                    let began = check_ticks("began", began.ok_or_else(|| missing("began"))?, world.tick)?;
                    PathFollower::new(path, began).map_err(|error| error.within("path"))
                };
                (Role::Body(self.path.map(track).transpose()?), None)
            }
            SavedRole::Ship { speed, health, engine, gun, loaded_at, slip, cockpit } => {
                let mut vessel =
                    Vessel::new(speed, engine, gun, *cockpit.ok_or_else(|| missing("cockpit"))?)?;
                (vessel.loaded_at, vessel.slip) = (check_ticks("loadedAt", loaded_at, 3 * LAST_TICK)?, slip);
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
                if homing.missile.frame.is_some() {
                    return Err(Error::new("flight.space", "cannot be given, since a world is planar"));
                }
                (Role::Missile(homing), missile_health(radius, health)?)
            }
            SavedRole::Bullet { bullet } => {
                (world.check_issued("owner", bullet.owner).map(|()| Role::Bullet(bullet))?, None)
            }
        };
        world.check_issued("id", self.id)?;
        let batteries = self.guns.unwrap_or_default();
        for battery in &batteries {
            check_ticks("loadedAt", battery.loaded_at, 3 * LAST_TICK)?;
            check::finite("swing", battery.swing)?;
        }
        let fittings = Fittings {
            guns: batteries.iter().map(|it| it.hardpoint).collect(),
            touch_damage: self.touch_damage,
        };
        let mut object =
            Object { batteries, ..Object::new(self.id, self.start, hull.cloned(), role).fitted(fittings)? };
        let entity = &mut object.entity;
        (entity.health, entity.angular_velocity, entity.radius) =
            (health, spin, size.unwrap_or(entity.radius));
        object.note_blockage();
        object.turned_at =
            self.turned_at.map(|tick| check_ticks("turnedAt", tick, world.tick)).transpose()?;
        Ok(object.with_solid(is_solid))
    }
}
