//! The living things of a world.

use std::sync::Arc;

use glam::{DVec2, DVec3};

use super::edge::{EDGE, inside};
use super::hull::Hull;
use super::spec::{Fittings, MOST_GUNS};
use super::track::PathFollower;
use crate::math::{Pose, angle, check};
use crate::navigation::{Agent, Motion, State};
use crate::pilot::battery::Battery;
use crate::pilot::{Cockpit, Ship};
use crate::{Controls, Engine, Entity, EntityKind, Error, ErrorKind, Gun, Id, Missile, Result, Team, Vector};

/// The ticks for which a body that has been turned is taken to spin.
const SPIN: u64 = 60;

#[derive(Clone)]
pub(crate) struct Object {
    /// What callers and pilots see of it.
    pub entity: Entity,
    /// Bodies and ships have one. Missiles and bullets are points.
    pub hull: Option<Arc<Hull>>,
    pub role: Role,
    /// For a body, the tick at which the game last turned it.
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
    pub gun: Option<Gun>,
    /// The first tick at which the gun can fire.
    pub loaded_at: u64,
    /// If it was placed since the last tick, the part of its velocity that is not along its nose.
    pub slip: Option<DVec2>,
    /// What its pilot asked for in the last tick. It decides nothing, so it is not saved.
    pub controls: Controls,
    /// A heading and its unit vector, which only saves work.
    pub facing: (f64, DVec2),
    pub clearing: Option<Clearing>,
    /// `None` only while its pilot thinks, when it is taken out so that the world can be borrowed.
    pub cockpit: Option<Box<Cockpit>>,
}

/// A disc that holds no part of any still body. It only saves work.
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
    if engine.is_walker() { Ok(()) } else { bounded("engine.turnRate", engine.turn_rate) }
}

pub(crate) fn check_spin(rate: f64) -> Result<f64> {
    bounded("angularVelocity", check::finite("angularVelocity", rate)?.abs()).map(|()| rate)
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
    pub fn new(speed: f64, engine: Engine, gun: Option<Gun>, cockpit: Cockpit) -> Result<Box<Self>> {
        check_engine(&engine)?;
        bounded("speed", speed)?;
        gun.as_ref().map(Gun::check).transpose().map_err(|error| error.within("gun"))?;
        Ok(Box::new(Self {
            speed,
            engine,
            gun,
            loaded_at: 0,
            slip: None,
            controls: Controls::default(),
            facing: (0.0, DVec2::X),
            clearing: None,
            cockpit: Some(Box::new(cockpit)),
        }))
    }

    #[inline]
    fn nose(&self, heading: f64) -> DVec2 {
        if heading.to_bits() == self.facing.0.to_bits() { self.facing.1 } else { angle::unit(heading) }
    }

    /// Its nose at a new heading.
    pub fn face(&mut self, heading: f64) -> DVec2 {
        self.facing = (heading, self.nose(heading));
        self.facing.1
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
    pub position: DVec2,
    pub velocity: DVec2,
    pub heading: f64,
    pub team: Option<Team>,
}

impl Start {
    pub fn entity(self, id: Id, kind: EntityKind, radius: f64) -> Entity {
        Entity {
            id,
            kind,
            position: Vector::planar(self.position),
            velocity: Vector::planar(self.velocity),
            heading: angle::wrap(self.heading),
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

    pub fn fitted(self, Fittings { guns, touch_damage }: Fittings) -> Result<Self> {
        if guns.len() > MOST_GUNS {
            return Err(Error::of(ErrorKind::OverLimit, "guns", "must hold at most 64"));
        }
        for (index, gun) in guns.iter().enumerate() {
            inside("position", gun.position)
                .and(gun.check())
                .map_err(|error| error.within(&format!("guns[{index}]")))?;
        }
        check::non_negative("touchDamage", touch_damage.unwrap_or(0.0))?;
        Ok(Self { batteries: guns.into_iter().map(Battery::new).collect(), touch_damage, ..self })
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

    /// A ship, as navigation knows it.
    #[inline]
    pub fn agent(&self) -> Option<Agent> {
        let (vessel, Entity { id, position, velocity, heading, radius, .. }) = (self.vessel()?, self.entity);
        let nose = vessel.nose(heading).extend(0.0);
        let slips = Motion::of(vessel.engine).can_slip();
        let (track, speed) =
            if slips { vessel.engine.split(velocity.xyz(), nose) } else { (nose, vessel.speed) };
        Some(Agent::new(id, State { position: position.xyz(), nose, track, speed }, radius, vessel.engine))
    }

    /// Whether it has an angular velocity, or the game has lately turned it and may go on doing so.
    pub fn spins(&self, tick: u64) -> bool {
        (self.entity.angular_velocity != 0.0 || self.turned_at.is_some_and(|at| tick < at + SPIN))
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
        let (&Vessel { engine, gun, .. }, agent) = (self.vessel()?, self.agent()?);
        let Entity { id, position, heading, radius, team, health, .. } = self.entity;
        let pose = Pose { position: position.xy(), heading, speed: agent.state.speed };
        // Without a gun of its own, it aims the first that is fixed to fire ahead.
        let ahead = || {
            self.batteries
                .iter()
                .map(|it| it.hardpoint)
                .find(|it| it.turn_rate.is_none() && it.heading == 0.0)
        };
        let gun = gun.or_else(|| ahead().map(|it| it.gun));
        Some(Ship { id, pose, agent, radius, engine, gun, team, health: health? })
    }
}
