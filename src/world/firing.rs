//! Guns fire once every pilot has decided, and before anything moves.

use super::edge::{EDGE, confined};
use super::lookout::{Index, Lookout};
use super::object::{Bullet, Object, Role, Start};
use super::{Event, EventKind, MOST_WITH_BULLETS, World};
use crate::math::{Attitude, Limit, TICKS_A_SECOND};
use crate::pilot::Muzzle;
use crate::pilot::battery::Carrier;
use crate::{Controls, Id};

/// The longest reload, in ticks. It keeps counts of ticks exact in JSON.
const NEVER: f64 = 1e15;

impl World {
    /// `controls` holds one for each object.
    pub(super) fn fire_guns(&mut self, controls: &[Controls], index: &Index, events: &mut Vec<Event>) {
        for (at, &controls) in controls.iter().enumerate() {
            for slot in 0..self.objects[at].batteries.len() {
                let (object, battery) = (&self.objects[at], &self.objects[at].batteries[slot]);
                let (entity, is_automatic) = (&object.entity, battery.is_automatic(&object.entity));
                if !(is_automatic || controls.fire && battery.loaded_at <= self.tick) {
                    continue;
                }
                let turning =
                    object.vessel().map_or(entity.spin, |it| it.engine.turning(&entity.attitude, controls));
                let (carrier, mut battery) = (&Carrier { entity, turning }, *battery);
                if !is_automatic || battery.track(carrier, &Lookout { world: self, index }) {
                    let loaded_at = self.fire(&battery.muzzle(carrier), entity.attitude, events);
                    battery.loaded_at = loaded_at.unwrap_or(battery.loaded_at);
                }
                self.objects[at].batteries[slot] = battery;
            }
        }
    }

    /// If there is room for a bullet, fires one and returns when the gun is loaded again. `attitude` is its owner's.
    fn fire(&mut self, muzzle: &Muzzle, attitude: Attitude, events: &mut Vec<Event>) -> Option<u64> {
        let id = self.issued.checked_add(1).filter(|_| self.objects.len() < MOST_WITH_BULLETS)?;
        let &Muzzle { gun, position, direction, carried, owner, team, .. } = muzzle;
        let speed = gun.speed.min(EDGE);
        let velocity = confined(direction * speed + carried);
        let start =
            Start { position: confined(position), velocity, attitude: attitude.facing(direction), team };
        let life = (gun.range * TICKS_A_SECOND / speed).min(NEVER);
        self.issued = id;
        self.objects.push(Object::new(
            Id(id),
            start,
            None,
            Role::Bullet(Bullet { owner, damage: gun.damage, life }),
        ));
        self.report(EventKind::Shot { by: owner }, events);
        // Rounding must not add a tick to a reload such as 0.1.
        Some(self.tick + (gun.reload * TICKS_A_SECOND - 1e-9).ceil().limit(1.0, NEVER) as u64)
    }
}
