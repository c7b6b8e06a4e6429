//! Solid bodies, called walls here, which stop ships.
//!
//! Every ship first moves as if there were none. One whose stride then meets a wall is moved again, by sliding, and the
//! legs of that slide take the place of its stride. So every later contact of the tick follows the way that it really went.

mod level;
mod passage;
mod step;
mod touches;
mod walls;

use glam::DVec3;

use self::passage::Passage;
use self::walls::Walls;
use super::World;
use super::contacts::Incident;
use super::edge::EDGE;
use super::object::{Object, Role};
use super::stride::Stride;
use crate::Vector;
use crate::math::{Limit, TICKS_A_SECOND};
use crate::missile::Quarry;

/// A ship that goes where its nose points starts to stall once a wall leaves it less than this share of its speed.
/// That is at 60° to the wall.
const STALL: f64 = 0.5;
/// No wall flings a ship faster than this, which is safely within what a snapshot may hold.
const FASTEST: f64 = EDGE / 2.0;

impl World {
    /// Takes the walls' strides out of `strides`, and slides the ships that meet them.
    pub(super) fn slide_along_walls(
        &mut self,
        strides: &mut Vec<Stride>,
        quarries: &mut [Option<Quarry<DVec3>>],
        incidents: &mut Vec<Incident>,
    ) -> Option<Walls> {
        let walls = Walls::take(&self.objects, strides)?;
        let room = Vec::with_capacity(strides.len());
        for free in std::mem::replace(strides, room) {
            let may_meet = !(free.is_clear_of_level && walls.are_level);
            let Some(passage) = may_meet.then(|| Passage::of(&self.objects, &walls, free)).flatten() else {
                strides.push(free);
                continue;
            };
            incidents.extend(passage.touches.incidents(free.object));
            if passage.is_deflected {
                self.objects[free.object].follow(&passage);
                if let Some(Some(quarry)) = quarries.get_mut(free.object) {
                    redirect(quarry, &free, &passage);
                }
                strides.extend(passage.legs);
            } else {
                strides.push(free);
            }
        }
        self.prolong_touches(incidents);
        Some(walls)
    }
}

impl Object {
    /// Puts a ship where its slide ends.
    fn follow(&mut self, passage: &Passage) {
        let Self { entity, role: Role::Ship(vessel), .. } = self else { return };
        let wanted = entity.velocity.xyz();
        let velocity = (passage.velocity * TICKS_A_SECOND).clamp_length_max(FASTEST);
        entity.position = Vector::of(passage.ahead.from);
        entity.set_attitude(passage.ahead.attitude);
        entity.velocity = Vector::of(velocity + 0.0);
        if passage.drifts {
            vessel.speed = velocity.length();
        } else if wanted != DVec3::ZERO {
            // Taking the wall's share from its speed at every tick would compound, and soon leave it crawling.
            let kept = (velocity.dot(wanted) / wanted.length_squared()).limit(0.0, 1.0).sqrt();
            if kept < STALL {
                vessel.speed = vessel.speed.min(vessel.engine.max_speed * kept / STALL);
            }
        }
        vessel.cockpit.iter_mut().for_each(|cockpit| cockpit.displaced());
    }
}

/// Has missiles chase a ship along the chord of its slide.
fn redirect(quarry: &mut Quarry<DVec3>, free: &Stride, passage: &Passage) {
    let from = passage.legs.first().map_or(free.from, |leg| leg.from);
    quarry.position += from - free.from;
    quarry.velocity += (passage.ahead.from - from - free.travel) * TICKS_A_SECOND;
    // A fuse must not go off where the ship never was. The legs still stop the missile.
    if passage.legs.len() > 1 {
        quarry.radius = 0.0;
    }
}
