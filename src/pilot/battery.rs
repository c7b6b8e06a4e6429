//! A hardpoint at work: it picks a target, turns to its lead, and fires when a shot would land.

use std::f64::consts::PI;

use glam::DVec2;

use super::gunnery::{Prediction, TurnEstimate, is_enemy};
use super::{Barrel, Engine, Entity, EntityKind, Hardpoint, Id, Ship, Surroundings, Targets};
use crate::Vector;
use crate::math::{Limit, Pose, TICK, angle};
use crate::navigation::{Agent, State};

/// The ticks between looks for a target.
const LOOK_EVERY: u64 = 6;
/// It starts to track what is within this many times its range.
const WATCH: f64 = 1.5;
/// Another target takes over only when it is this much nearer.
const LOYALTY: f64 = 0.7;

#[derive(Clone, Copy)]
pub(crate) struct Battery {
    pub hardpoint: Hardpoint,
    /// How far it has turned from rest.
    pub swing: f64,
    /// The first tick at which it can fire.
    pub loaded_at: u64,
    pub target: Option<Id>,
    pub watch: Option<TurnEstimate>,
}

impl Battery {
    pub fn new(hardpoint: Hardpoint) -> Self {
        Self { hardpoint, swing: 0.0, loaded_at: 0, target: None, watch: None }
    }

    pub fn barrel(&self, owner: &Entity) -> Barrel {
        let position = owner.position.xy() + angle::unit(owner.heading).rotate(self.hardpoint.position.xy());
        let heading = angle::wrap(owner.heading + self.hardpoint.heading + self.swing);
        Barrel { position: Vector::planar(position), heading, target: self.target }
    }

    /// The gun alone, as a ship that points along it. So it aims just as pilots do.
    pub fn as_ship(&self, owner: &Entity) -> Ship {
        let Barrel { position, heading, .. } = self.barrel(owner);
        let arm = position.xy() - owner.position.xy();
        let velocity = owner.velocity.xy() + arm.perp() * owner.angular_velocity;
        let (track, speed) = velocity.extend(0.0).normalize_and_length();
        let (state, engine) =
            (State { position: position.xyz(), nose: track, track, speed }, Engine::new(0.0, 0.0, 0.0));
        Ship {
            id: owner.id,
            pose: Pose { position: position.xy(), heading, speed },
            agent: Agent::new(owner.id, state, owner.radius, engine),
            radius: owner.radius,
            engine,
            gun: Some(self.hardpoint.gun),
            team: owner.team,
            health: 0.0,
        }
    }

    /// Returns whether it wants to fire. A body has no trigger, so even its fixed guns decide for themselves.
    pub fn tick(&mut self, owner: &Entity, trigger: bool, world: &dyn Surroundings) -> bool {
        if self.hardpoint.turn_rate.is_none() && owner.kind == EntityKind::Ship {
            return trigger;
        }
        let target = self.pick(owner, world);
        if target.map(|target| target.id) != self.target {
            (self.target, self.watch) = (target.map(|target| target.id), None);
        }
        let Some(target) = target else {
            self.turn_to(0.0);
            return false;
        };
        let (prediction, gun) = (Prediction::watching(world, target, &mut self.watch), self.as_ship(owner));
        let lead = prediction.lead(&gun);
        self.turn_to(self.bearing(&gun, lead.point));
        self.loaded_at <= world.tick() && prediction.would_hit(&self.as_ship(owner), &lead)
    }

    /// From its heading at rest.
    fn bearing(&self, gun: &Ship, point: DVec2) -> f64 {
        angle::between(angle::unit(gun.pose.heading - self.swing), point - gun.pose.position)
    }

    fn traverse(&self) -> f64 {
        self.hardpoint.traverse.unwrap_or(PI).min(PI)
    }

    /// With a limit on its traverse it may have to go the long way round.
    fn turn_to(&mut self, bearing: f64) {
        let (limit, most) = (self.traverse(), self.hardpoint.turn_rate.unwrap_or(0.0) * TICK);
        let turn = if limit < PI {
            bearing.limit(-limit, limit) - self.swing
        } else {
            angle::wrap(bearing - self.swing)
        };
        self.swing = angle::wrap(self.swing + turn.limit(-most, most));
    }

    fn pick(&self, owner: &Entity, world: &dyn Surroundings) -> Option<Entity> {
        let (gun, range) = (self.as_ship(owner), WATCH * self.hardpoint.gun.range);
        let kept = self.target.and_then(|id| world.entity(id));
        let is_due = (world.tick() + u64::from(owner.id.0)).is_multiple_of(LOOK_EVERY);
        if !is_due && kept.is_some() == self.target.is_some() {
            return kept;
        }
        let arc = if self.hardpoint.turn_rate.unwrap_or(0.0) > 0.0 { self.traverse() } else { 0.0 };
        let distance = |other: &Entity| other.position.xy().distance(gun.pose.position);
        let is_open = |other: &Entity| {
            // A missile of no side is an enemy to the side that it homes on.
            let prey = || other.target.and_then(|id| world.entity(id)).filter(|_| other.team.is_none());
            let is_ours =
                |prey: Entity| prey.id == owner.id || prey.team.is_some() && prey.team == owner.team;
            other.can_be_shot() && (is_enemy(&gun, other) || prey().is_some_and(is_ours)) && {
                let prediction = Prediction::glimpsed(world, *other);
                let lead = prediction.lead(&gun);
                let width = other.radius / lead.point.distance(gun.pose.position);
                self.bearing(&gun, lead.point).abs() <= arc + width && prediction.is_in_view(&gun, &lead)
            }
        };
        let nearest = |kind: EntityKind| {
            let kept = kept.filter(|it| it.kind == kind && distance(it) <= range + it.radius && is_open(it));
            let range = kept.map_or(range, |kept| LOYALTY * distance(&kept));
            world.nearest(gun.pose.position, range, &|it| it.kind == kind && is_open(it)).or(kept)
        };
        match self.hardpoint.targets {
            Targets::Ships => nearest(EntityKind::Ship),
            Targets::Missiles => nearest(EntityKind::Missile),
            Targets::All => nearest(EntityKind::Missile).or_else(|| nearest(EntityKind::Ship)),
        }
    }
}
