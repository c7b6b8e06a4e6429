//! One tick: pilots think in the order of their ids, everything moves, and contacts are settled.

use glam::DVec3;

use super::contacts::{Cause, Incident};
use super::edge::confined;
use super::object::{Object, Role};
use super::stride::Stride;
use super::{Event, EventKind, World};
use crate::math::{Attitude, TICK, TICKS_A_SECOND};
use crate::missile::Quarry;
use crate::{Controls, Entity, MissileStatus, Vector};

impl World {
    pub(super) fn run_tick(&mut self, events: &mut Vec<Event>) {
        let (controls, level) = self.think(events);
        let mut strides = Vec::with_capacity(self.objects.len());
        let mut incidents = Vec::new();
        let mut quarries = self.move_solids(&controls, level, &mut strides);
        let walls = self.slide_along_walls(&mut strides, &mut quarries, &mut incidents);
        let solids = strides.len();
        self.move_projectiles(&quarries, &mut strides, &mut incidents);
        self.find_contacts(&strides, solids, &mut incidents);
        if let Some(walls) = walls {
            walls.find_strikes(&self.objects, &strides[solids..], &mut incidents);
        }
        self.find_interceptions(&strides[solids..], &mut incidents);
        if level.is_some() {
            self.find_clearings(&strides[..solids], &incidents);
        }
        self.settle(incidents, &strides[..solids], events);
        self.tick += 1;
    }

    pub(super) fn report(&self, kind: EventKind, events: &mut Vec<Event>) {
        events.push(Event { tick: self.tick + 1, kind });
    }

    /// Returns, for each object that is hunted, what a missile would chase through this tick. `level` is the level's
    /// digest, if that is up to date.
    fn move_solids(
        &mut self,
        controls: &[Controls],
        level: Option<u64>,
        strides: &mut Vec<Stride>,
    ) -> Vec<Option<Quarry<DVec3>>> {
        let mut quarries = Vec::new();
        for object in &self.objects {
            if let Role::Missile(homing) = &object.role
                && let Some(target) = self.find(homing.target).filter(|at| *at < controls.len())
            {
                quarries.resize(controls.len(), None);
                let Entity { position, velocity, radius, .. } = self.objects[target].entity;
                quarries[target] =
                    Some(Quarry { position: position.xyz(), velocity: velocity.xyz(), radius })
                        .filter(|_| self.objects[target].entity.can_be_shot());
            }
        }
        for (at, (object, controls)) in self.objects.iter_mut().zip(controls).enumerate() {
            let is_level = object.is_still(self.tick);
            let clearing =
                object.vessel().and_then(|vessel| vessel.clearing).filter(|it| Some(it.level) == level);
            let Object { entity, hull, role, turned_at, .. } = object;
            let Some(hull) = hull else { continue };
            let mut stride = Stride { swing: entity.spin * TICK, is_level, ..Stride::at_rest(at, entity) };
            if stride.swing != DVec3::ZERO {
                entity.set_attitude(stride.attitude(1.0));
            }
            let mut velocity = entity.velocity.xyz();
            match role {
                Role::Body(Some(track)) => track.follow(self.tick, entity, stride, strides),
                Role::Missile(_) | Role::Bullet(_) => continue,
                Role::Body(None) | Role::Ship(_) => {
                    let mut to = stride.from + velocity * TICK;
                    if let Role::Ship(vessel) = role {
                        let agent = vessel.agent(entity);
                        let state = agent.motion.advance(&agent.state, *controls);
                        to = state.position + vessel.slip.take().unwrap_or_default() * TICK;
                        (vessel.speed, stride.swing) =
                            (state.speed, vessel.engine.turn(&stride.attitude, *controls));
                        entity.set_attitude(stride.attitude(1.0));
                        if hull.lever > 0.0 && stride.swing != DVec3::ZERO {
                            *turned_at = Some(self.tick);
                        }
                        let track =
                            if vessel.engine.can_slip() { state.track } else { entity.attitude.nose() };
                        entity.velocity = Vector::of(track * state.speed);
                        velocity = (confined(to) - stride.from) * TICKS_A_SECOND;
                    }
                    entity.position = Vector::of(confined(to));
                    stride.travel = confined(to) - stride.from;
                    let is_clear_of_level = clearing.is_some_and(|clearing| clearing.holds(&stride));
                    // Written out field by field, which is quicker than a copy of the whole.
                    strides.push(Stride { is_clear_of_level, ..stride });
                }
            }
            if let Some(Some(quarry)) = quarries.get_mut(at) {
                let core = hull.core();
                let [before, after] = [stride.attitude, entity.attitude].map(|it| it.apply(core.center));
                let velocity = velocity + (after - before) * TICKS_A_SECOND;
                let radius = if core.is_solid { core.radius } else { 0.0 };
                *quarry = Quarry { position: stride.from + before, velocity, radius };
            }
        }
        quarries
    }

    fn move_projectiles(
        &mut self,
        quarries: &[Option<Quarry<DVec3>>],
        strides: &mut Vec<Stride>,
        incidents: &mut Vec<Incident>,
    ) {
        for at in 0..self.objects.len() {
            let target = match &self.objects[at].role {
                Role::Missile(homing) => self.find(homing.target),
                Role::Bullet(_) => None,
                Role::Body(_) | Role::Ship(_) => continue,
            };
            // A core that is not solid may be air. The hull's surface still stops the missile.
            let fused =
                target.filter(|it| self.objects[*it].hull.as_ref().is_none_or(|hull| hull.core().is_solid));
            let Object { entity, role, .. } = &mut self.objects[at];
            let mut stride = Stride { travel: entity.velocity.xyz() * TICK, ..Stride::at_rest(at, entity) };
            let (mut to, mut expired) = (stride.position(1.0), false);
            if let Role::Bullet(bullet) = role {
                stride.end = bullet.life.min(1.0);
                bullet.life -= 1.0;
                expired = bullet.life <= 0.0;
            } else if let Role::Missile(homing) = role {
                let quarry = target.and_then(|target| *quarries.get(target)?);
                let flight = homing.missile.fly_on(quarry, TICK);
                let state = homing.missile.state();
                (to, stride.end) = (state.position.xyz(), flight.powered);
                stride.travel = to - stride.from;
                entity.velocity = state.velocity;
                let attitude = state.direction.map(|nose| entity.attitude.facing(nose.xyz()));
                entity.set_attitude(attitude.unwrap_or_else(|| Attitude::level(state.heading)));
                entity.fuel = Some(state.fuel);
                expired = state.status == MissileStatus::Spent;
                // Its own fuse follows the true curve, and finds a target too small for the chord.
                if let Some(((time, point), target)) = flight.touch.zip(fused) {
                    incidents.push(Incident { time, object: at, cause: Cause::Strike(target, point) });
                }
            }
            entity.position = Vector::of(to);
            if expired || confined(to) != to || confined(entity.velocity.xyz()) != entity.velocity.xyz() {
                incidents.push(Incident { time: stride.end, object: at, cause: Cause::Expiry });
            }
            if stride.end > 0.0 {
                strides.push(stride);
            }
        }
    }
}
