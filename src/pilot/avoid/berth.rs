//! Leaving a berth: a place where bounding circles overlap, so that only the real hulls say what is clear.

use std::f64::consts::PI;

use glam::DVec2;

use super::goal::Goal;
use super::obstacle::visit_capsules;
use super::scale::Scale;
use crate::math::capsule::Capsule;
use crate::math::{Pose, angle};
use crate::pilot::{Entity, EntityKind, Ship, Silhouette, Surroundings};

/// The turns that are tried to each side, a twelfth of a half turn apart.
const TURNS: i32 = 11;
/// The longest way out, in strides of half the radius of the largest ship there.
const STRIDES: u32 = 16;

pub(super) struct Berth<'a> {
    ship: &'a Ship,
    world: &'a dyn Surroundings,
    near: Vec<Entity>,
    capsules: Vec<Capsule>,
    stride: f64,
    margin: f64,
    /// The circles of ships that are moving or turning, whose hulls could be anywhere inside.
    busy: Vec<Capsule>,
}

impl<'a> Berth<'a> {
    /// `None` if the ship is in the open.
    pub(super) fn of(
        ship: &'a Ship,
        goal: &Goal,
        scale: &Scale,
        world: &'a dyn Surroundings,
    ) -> Option<Self> {
        let position = ship.pose.position;
        let is_other = |other: &Entity| other.id != ship.id && Some(other.id) != goal.ignore;
        let mut largest = None;
        world.solids_near(position, ship.radius, 0.0, &mut |other| {
            world.traffic().spend(1);
            let is_ship = other.kind == EntityKind::Ship;
            let is_exact = |id| world.silhouette(id) == Silhouette::Round;
            if !is_other(other) || (is_exact(ship.id) && (!is_ship || is_exact(other.id))) {
                return;
            }
            visit_capsules(ship, goal, other, ship.radius, world, &mut |capsule| {
                if capsule.distance(position) < capsule.radius {
                    let radius = if is_ship { other.radius } else { 0.0 };
                    largest = Some(radius.max(largest.unwrap_or(ship.radius)));
                }
            });
        });
        let stride = largest? / 2.0;
        let reach = stride * f64::from(STRIDES) + ship.radius + scale.margin;
        let (mut near, mut capsules, mut busy) = (Vec::new(), Vec::new(), Vec::new());
        world.solids_near(position, reach, 0.0, &mut |other| {
            if is_other(other) {
                near.push(*other);
                let plans_to_move = world.course(other.id).is_some_and(|course| course.moves());
                if other.kind == EntityKind::Ship && (plans_to_move || other.velocity.xy() != DVec2::ZERO) {
                    busy.push(Capsule::circle(other.position.xy(), other.radius + ship.radius));
                }
                visit_capsules(ship, goal, other, reach, world, &mut |capsule| capsules.push(capsule));
            }
        });
        Some(Self { ship, world, near, capsules, stride, margin: scale.margin, busy })
    }

    fn is_clear(&self, poses: [Pose; 2]) -> bool {
        !self.near.iter().any(|other| self.world.touches(self.ship.id, poses, other))
    }

    /// Whether the ship can face `point` from where it stands.
    pub(super) fn can_face(&self, point: DVec2) -> bool {
        let now = self.ship.pose;
        let turn = angle::between(angle::unit(now.heading), point - now.position);
        now.speed == 0.0 && self.is_clear([now, Pose { heading: now.heading + turn, ..now }])
    }

    /// A point in the open that the ship can reach by the least turn on the spot and then a straight run, and
    /// whether it needs that turn.
    pub(super) fn way_out(&self) -> Option<(DVec2, bool)> {
        let now = self.ship.pose;
        let is_open =
            |point: &DVec2| self.capsules.iter().all(|it| it.distance(*point) > it.radius + self.margin);
        let turns = if now.speed > 0.0 { 1 } else { 2 * TURNS + 1 };
        (1..=turns).find_map(|index| {
            let turn = f64::from(index / 2 * if index % 2 == 0 { 1 } else { -1 }) * PI / f64::from(TURNS + 1);
            let turned = Pose { heading: now.heading + turn, ..now };
            let stride =
                if now.speed > 0.0 { self.ship.way() } else { angle::unit(turned.heading) } * self.stride;
            let position =
                (1..=STRIDES).map(|count| now.position + stride * f64::from(count)).find(is_open)?;
            let is_way =
                self.busy.iter().all(|circle| circle.entry(now.position, position - now.position).is_none())
                    && self.is_clear([turned, Pose { position, ..turned }])
                    && self.is_clear([now, turned]);
            is_way.then_some((position, index > 1))
        })
    }
}
