//! The first half of a tick: what is shared is worked out, and then pilots decide in the order of their ids.

use super::lookout::{Index, Lookout};
use super::object::{Object, Role};
use super::{Event, EventKind, World};
use crate::math::Dimensions;
use crate::math::capsule::Capsule;
use crate::navigation::dispatcher::{Bystander, Dispatcher, Fleet};
use crate::navigation::traffic::Traffic;
use crate::{Controls, Entity};

impl World {
    /// Returns the controls of each object that was there before the guns fired, and the level's digest if pilots had
    /// it brought up to date.
    pub(super) fn think(&mut self, events: &mut Vec<Event>) -> (Vec<Controls>, Option<u64>) {
        let (mut index, mut done) = (self.dispatch(), Vec::new());
        let mut controls = vec![Controls::default(); self.objects.len()];
        for (at, controls) in controls.iter_mut().enumerate() {
            let object = &mut self.objects[at];
            let Some(ship) = &object.ship() else { continue };
            let Some(mut cockpit) = object.vessel_mut().and_then(|it| it.cockpit.take()) else { continue };
            let has_committed;
            (*controls, has_committed) =
                cockpit.tick(ship, &Lookout { world: self, index: &index }, &mut done);
            // Only a damaged snapshot could hold a plan that leaves the plane.
            if self.level.dimensions == Dimensions::Two {
                (controls.pitch, controls.lift) = (0.0, 0.0);
            }
            if let Some(planner) = cockpit.planner().filter(|_| has_committed) {
                planner
                    .flight
                    .iter()
                    .for_each(|flight| index.traffic.update(ship.id, flight, planner.intent));
            }
            for job in done.drain(..) {
                self.report(EventKind::JobDone { ship: ship.id, job }, events);
            }
            let blockage = cockpit.blockage();
            if let Some((cause, job)) = blockage.filter(|it| Some(it.0) != self.objects[at].entity.blocked) {
                self.report(EventKind::Blocked { ship: ship.id, job: job.clone(), cause }, events);
            }
            self.objects[at].entity.blocked = blockage.map(|(cause, _)| cause);
            if let Some(vessel) = self.objects[at].vessel_mut() {
                (vessel.cockpit, vessel.controls) = (Some(cockpit), *controls);
            }
        }
        self.fire_guns(&controls, &index, events);
        (
            controls,
            (!index.traffic.members().is_empty() && !self.level.stamps.is_empty())
                .then_some(self.level.digest),
        )
    }

    /// Lets the dispatcher work, and gives what pilots will look things up in.
    fn dispatch(&mut self) -> Index {
        if self.objects.iter().any(Object::is_planning) {
            self.level = self.current_level();
        }
        let ships = self.objects.iter().filter(|object| object.vessel().is_some()).count();
        let (mut fleet, mut members) = (Fleet(Vec::with_capacity(ships)), Vec::with_capacity(ships));
        let bystanders = if Dispatcher::musters_at(self.tick) { self.bystanders() } else { Vec::new() };
        for Object { entity, role, .. } in &mut self.objects {
            let Role::Ship(vessel) = role else { continue };
            let agent = vessel.agent(entity);
            let Some(planner) = vessel.cockpit.as_mut().and_then(|cockpit| cockpit.planner_mut()) else {
                continue;
            };
            // A ship that the game moves does not keep to its pilot's plan.
            if vessel.slip.is_none() {
                planner.prepare(&agent, self.tick);
                members.extend(planner.member(&agent));
            }
            fleet.0.push((agent, planner));
        }
        let traffic = Traffic::new(members);
        self.dispatcher.work(&mut fleet, &bystanders, &self.level, &traffic, self.tick);
        Index::new(self, traffic, self.level.clone())
    }

    fn bystanders(&self) -> Vec<Bystander> {
        let is_one = |it: &&Object| it.hull.is_some() && !it.is_planning() && !it.is_still(self.tick);
        let bystander = |&Object { entity: Entity { position, velocity, radius, .. }, .. }: &Object| {
            Bystander { hull: Capsule::sphere(position.xyz(), radius), speed: velocity.length() }
        };
        self.objects.iter().filter(is_one).map(bystander).collect()
    }
}

impl Object {
    fn is_planning(&self) -> bool {
        self.cockpit().is_some_and(|cockpit| cockpit.planner().is_some())
    }
}
