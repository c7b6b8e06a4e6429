//! Guns fire once every pilot has decided, and before anything moves.

use super::edge::{EDGE, confined};
use super::lookout::{Index, Lookout};
use super::object::{Bullet, Object, Role, Start};
use super::{Event, EventKind, MOST_WITH_BULLETS, World};
use crate::math::{Limit, TICKS_A_SECOND, angle};
use crate::pilot::Ship;
use crate::{Controls, Id};

/// The longest reload, in ticks. It keeps counts of ticks exact in JSON.
const NEVER: f64 = 1e15;

impl World {
    /// `controls` holds one for each object.
    pub(super) fn fire_guns(&mut self, controls: &[Controls], index: &Index, events: &mut Vec<Event>) {
        for (at, controls) in controls.iter().enumerate() {
            let object = &self.objects[at];
            if controls.fire
                && object.vessel().is_some_and(|vessel| vessel.gun.is_some() && vessel.loaded_at <= self.tick)
                && let Some(loaded_at) = object.ship().and_then(|ship| self.fire(&ship, events))
                && let Some(vessel) = self.objects[at].vessel_mut()
            {
                vessel.loaded_at = loaded_at;
            }
            for slot in 0..self.objects[at].batteries.len() {
                let (owner, mut battery) = (self.objects[at].entity, self.objects[at].batteries[slot]);
                if battery.tick(&owner, controls.fire, &Lookout { world: self, index })
                    && battery.loaded_at <= self.tick
                {
                    battery.loaded_at =
                        self.fire(&battery.as_ship(&owner), events).unwrap_or(battery.loaded_at);
                }
                self.objects[at].batteries[slot] = battery;
            }
        }
    }

    /// If there is room for a bullet, fires one and returns when the gun is loaded again.
    fn fire(&mut self, ship: &Ship, events: &mut Vec<Event>) -> Option<u64> {
        let id = self.issued.checked_add(1).filter(|_| self.objects.len() < MOST_WITH_BULLETS)?;
        let (gun, heading) = (ship.gun?, ship.pose.heading);
        let speed = gun.speed.min(EDGE);
        let velocity = confined(angle::unit(heading) * speed + ship.carried());
        let start = Start { position: confined(ship.pose.position), velocity, heading, team: ship.team };
        let life = (gun.range * TICKS_A_SECOND / speed).min(NEVER);
        self.issued = id;
        let bullet = Bullet { owner: ship.id, damage: gun.damage, life };
        self.objects.push(Object::new(Id(id), start, None, Role::Bullet(bullet)));
        self.report(EventKind::Shot { by: ship.id }, events);
        // Rounding must not add a tick to a reload such as 0.1.
        Some(self.tick + (gun.reload * TICKS_A_SECOND - 1e-9).ceil().limit(1.0, NEVER) as u64)
    }
}
