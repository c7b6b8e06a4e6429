//! The living things of a world.

use std::sync::Arc;

use glam::DVec3;

use super::edge::{EDGE, inside};
use super::hull::Hull;
use super::spec::{Fittings, MOST_GUNS};
use super::track::PathFollower;
use crate::math::{Attitude, Dimensions, check};
use crate::navigation::{Agent, State};
use crate::pilot::battery::Battery;
use crate::pilot::{Armament, Cockpit, Ship, needs_space};
use crate::{
    Controls, Engine, Entity, EntityKind, Error, ErrorKind, Gun, Hardpoint, Id, Missile, Result, Team, Vector,
};

/// The ticks for which a body that has been turned is taken to spin.
const SPIN: u64 = 60;

#[derive(Clone)]
pub(crate) struct Object {
    /// What callers and pilots see of it.
    pub entity: Entity,
    /// Bodies and ships have one. Missiles and bullets are points.
    pub hull: Option<Arc<Hull>>,
    pub role: Role,
    /// The tick at which a ship last turned a hull that is not round, or the game last turned a body.
    pub turned_at: Option<u64>,
    pub batteries: Vec<Battery>,
    /// Without it, a ship that touches this is destroyed.
    pub touch_damage: Option<f64>,
    /// Whether it is a body that stops ships.
    pub solid: bool,
}

#[derive(Clone)]
pub(crate) enum Role {
    Body(Option<Arc<PathFollower>>),
    Ship(Box<Vessel>),
    Missile(Box<Homing>),
    Bullet(Bullet),
}

#[derive(Clone)]
pub(crate) struct Vessel {
    /// Along its nose. For a ship that can slip, the entity's velocity stands in its place.
    pub speed: f64,
    pub engine: Engine,
    /// Which of the ship's guns its pilot aims.
    pub aims: Option<usize>,
    /// If it was placed since the last tick, the part of its velocity that is not along its nose.
    pub slip: Option<DVec3>,
    /// What its pilot asked for in the last tick. It decides nothing, so it is not saved.
    pub controls: Controls,
    pub clearing: Option<Clearing>,
    /// `None` only while its pilot thinks, when it is taken out so that the world can be borrowed.
    pub cockpit: Option<Box<Cockpit>>,
}

/// A ball that holds no part of any still body. It only saves work.
#[derive(Clone, Copy)]
pub(crate) struct Clearing {
    pub center: DVec3,
    pub radius: f64,
    /// The digest of the level that it is in.
    pub level: u64,
}

fn bounded(field: &str, value: f64) -> Result<()> {
    if check::non_negative(field, value)? > EDGE {
        Err(check::refuse(field, "at most 1e15", value))
    } else {
        Ok(())
    }
}

pub(super) fn check_engine(engine: &Engine) -> Result<()> {
    engine.check().map_err(|error| error.within("engine"))?;
    bounded("engine.maxSpeed", engine.max_speed)?;
    bounded("engine.acceleration", engine.acceleration)?;
    bounded("engine.strafe", engine.strafe)?;
    bounded("engine.rollRate", engine.roll_rate.unwrap_or(0.0))?;
    if engine.is_walker() { Ok(()) } else { bounded("engine.turnRate", engine.turn_rate) }
}

pub(crate) fn check_spin(spin: Vector, dimensions: Dimensions) -> Result<DVec3> {
    for rate in [spin.x, spin.y, spin.z] {
        bounded("angularVelocity", check::finite("angularVelocity", rate)?.abs())?;
    }
    if dimensions == Dimensions::Two && (spin.x, spin.y) != (0.0, 0.0) {
        return Err(needs_space("angularVelocity", "a number in place of a vector"));
    }
    Ok(spin.xyz())
}

/// A missile's health, which it has only with a radius.
pub(crate) fn missile_health(radius: f64, health: Option<f64>) -> Result<Option<f64>> {
    bounded("radius", radius)?;
    if radius == 0.0 && health.is_some() {
        return Err(Error::of(
            ErrorKind::Unsupported,
            "health",
            "needs a radius, without which a missile cannot be hit",
        ));
    }
    (radius > 0.0).then(|| check::positive("health", health.unwrap_or(1.0))).transpose()
}

impl Vessel {
    pub fn new(speed: f64, engine: Engine, cockpit: Cockpit) -> Result<Box<Self>> {
        check_engine(&engine)?;
        bounded("speed", speed)?;
        let (controls, cockpit) = (Controls::default(), Some(Box::new(cockpit)));
        Ok(Box::new(Self { speed, engine, aims: None, slip: None, controls, clearing: None, cockpit }))
    }

    /// The ship that is this `entity`, as navigation knows it.
    #[inline]
    pub fn agent(&self, Entity { id, position, velocity, attitude, radius, .. }: &Entity) -> Agent {
        let (nose, engine) = (attitude.nose(), self.engine);
        let (track, speed) =
            if engine.can_slip() { engine.split(velocity.xyz(), nose) } else { (nose, self.speed) };
        let state = State { position: position.xyz(), nose, track, speed };
        Agent::new(*id, state, attitude.top(), *radius, engine)
    }
}

#[derive(Clone)]
pub(crate) struct Homing {
    pub missile: Missile,
    pub target: Id,
    /// Without it, a hit takes all health.
    pub damage: Option<f64>,
    /// What it was launched from, and passes through.
    pub spared: Vec<Id>,
}

#[derive(Clone, Copy)]
pub(crate) struct Bullet {
    pub owner: Id,
    pub damage: f64,
    /// The ticks that it has left, which need not be whole.
    pub life: f64,
}

/// Where something starts, once checked.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub position: DVec3,
    pub velocity: DVec3,
    pub attitude: Attitude,
    pub team: Option<Team>,
}

impl Start {
    pub fn entity(self, id: Id, kind: EntityKind, radius: f64) -> Entity {
        Entity {
            id,
            kind,
            position: Vector::of(self.position),
            velocity: Vector::of(self.velocity),
            heading: self.attitude.heading(),
            attitude: self.attitude,
            spin: DVec3::ZERO,
            radius,
            team: self.team,
            alive: true,
            health: None,
            fuel: None,
            blocked: None,
            angular_velocity: 0.0,
            by: None,
            target: None,
        }
    }
}

impl Object {
    pub fn new(id: Id, start: Start, hull: Option<Arc<Hull>>, role: Role) -> Self {
        let entity = |kind| start.entity(id, kind, hull.as_ref().map_or(0.0, |hull| hull.collider.radius()));
        let entity = match &role {
            Role::Body(_) => entity(EntityKind::Body),
            Role::Ship(_) => entity(EntityKind::Ship),
            Role::Missile(it) => Entity {
                fuel: Some(it.missile.state().fuel),
                target: Some(it.target),
                ..entity(EntityKind::Missile)
            },
            Role::Bullet(bullet) => Entity { by: Some(bullet.owner), ..entity(EntityKind::Bullet) },
        };
        Self { entity, hull, role, turned_at: None, batteries: Vec::new(), touch_damage: None, solid: false }
    }

    pub fn fitted(mut self, Fittings { guns, touch_damage }: Fittings) -> Result<Self> {
        if guns.len() > MOST_GUNS {
            return Err(Error::of(ErrorKind::OverLimit, "guns", "must hold at most 64"));
        }
        let dimensions = self.entity.attitude.dimensions();
        let battery = |(index, gun): (usize, Hardpoint)| {
            let battery = inside("position", gun.position, dimensions).and(Battery::new(gun, dimensions));
            battery.map_err(|error| error.within(&format!("guns[{index}]")))
        };
        self.batteries = guns.into_iter().enumerate().map(battery).collect::<Result<_>>()?;
        check::non_negative("touchDamage", touch_damage.unwrap_or(0.0))?;
        if let Role::Ship(vessel) = &mut self.role {
            vessel.aims = Armament::first_ahead(&self.batteries);
        }
        Ok(Self { touch_damage, ..self })
    }

    /// Once it is fitted, adds a ship's `gun`: the last of its guns, at its centre, and the one that its pilot aims.
    pub fn with_gun(mut self, gun: Option<Gun>) -> Result<Self> {
        if let (Some(gun), Role::Ship(vessel)) = (gun, &mut self.role) {
            let battery = Battery::new(Hardpoint::new(gun, Vector::ZERO), self.entity.attitude.dimensions());
            vessel.aims = Some(self.batteries.len());
            self.batteries.push(battery.map_err(|error| error.within("gun"))?);
        }
        Ok(self)
    }

    /// Once it is fitted. A solid body is harmless unless it has been given a touch damage.
    pub fn with_solid(self, solid: bool) -> Self {
        Self { solid, touch_damage: self.touch_damage.or(solid.then_some(0.0)), ..self }
    }

    pub fn vessel(&self) -> Option<&Vessel> {
        if let Role::Ship(vessel) = &self.role { Some(vessel) } else { None }
    }

    pub fn vessel_mut(&mut self) -> Option<&mut Vessel> {
        if let Role::Ship(vessel) = &mut self.role { Some(vessel) } else { None }
    }

    pub fn cockpit(&self) -> Option<&Cockpit> {
        self.vessel()?.cockpit.as_deref()
    }

    /// Whether it has an angular velocity, or has lately been turned and may go on turning.
    pub fn spins(&self, tick: u64) -> bool {
        (self.entity.spin != DVec3::ZERO || self.turned_at.is_some_and(|at| tick < at + SPIN))
            && self.hull.as_ref().is_some_and(|hull| hull.lever > 0.0)
    }

    pub fn is_still(&self, tick: u64) -> bool {
        matches!(self.role, Role::Body(None)) && self.entity.velocity == Vector::ZERO && !self.spins(tick)
    }

    /// Brings the entity's `blocked` up to date.
    pub fn note_blockage(&mut self) {
        self.entity.blocked = self.cockpit().and_then(Cockpit::blockage).map(|(cause, _)| cause);
    }

    pub fn track(&self) -> Option<&PathFollower> {
        if let Role::Body(track) = &self.role { track.as_deref() } else { None }
    }

    /// This as its pilot knows it.
    pub fn ship(&self) -> Option<Ship> {
        let vessel @ &Vessel { engine, aims, .. } = self.vessel()?;
        let Entity { id, attitude, radius, team, health, .. } = self.entity;
        let armament = aims.and_then(|aims| Armament::of(&self.batteries, aims, &attitude));
        Some(Ship {
            id,
            health: health?,
            agent: vessel.agent(&self.entity),
            attitude,
            radius,
            engine,
            armament,
            team,
        })
    }

    /// How far a point is from its hull, or from a missile's own radius. It is 0 inside.
    pub fn gap(&self, point: DVec3) -> f64 {
        let offset = point - self.entity.position.xyz();
        match self.hull.as_deref().filter(|hull| hull.lever > 0.0) {
            Some(hull) => hull.gap(self.entity.attitude.local(offset)),
            None => (offset.length() - self.entity.radius).max(0.0),
        }
    }
}
