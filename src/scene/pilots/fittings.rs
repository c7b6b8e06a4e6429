//! How flames, guns and hulls of unusual shapes are drawn.

use glam::DVec2;

use super::inks::FLAME;
use super::walls;
use crate::math::angle;
use crate::scene::draw::{Ink, Sketch, glyphs};
use crate::{Entity, Part, Vector, World};

/// Draws a hull of polygons or capsules as it is. Returns whether it is one.
pub(super) fn hull(stage: &mut Sketch, world: &World, entity: &Entity, ink: Ink) -> bool {
    let parts = walls::parts(world, entity.id);
    if !matches!(parts.first(), Some(Part::Polygon { .. } | Part::Capsule { .. })) {
        return false;
    }
    let placed = |point: &Vector| entity.position.xy() + angle::unit(entity.heading).rotate(point.xy());
    let pen = ink.line(1.25).filled(0.25);
    for part in parts {
        match part {
            Part::Polygon { points } => stage.polygon(&points.iter().map(placed).collect::<Vec<_>>(), pen),
            Part::Capsule { points: [from, to], radius } => {
                let (start, half) = (angle::of((placed(to) - placed(from)).perp()), std::f64::consts::PI);
                let ends = [
                    glyphs::arc(placed(from), *radius, start, half),
                    glyphs::arc(placed(to), *radius, start + half, half),
                ];
                stage.polygon(&ends.concat(), pen);
            }
            Part::Sphere { center, radius } => stage.circle(placed(center), *radius, ink.fill(0.8)),
            _ => {}
        }
    }
    true
}

/// The barrels of the guns that aim themselves.
pub(super) fn turrets(stage: &mut Sketch, world: &World, entity: &Entity, ink: Ink) {
    for battery in world.find(entity.id).iter().flat_map(|&index| &world.objects[index].batteries) {
        if battery.hardpoint.turn_rate.is_some() {
            let (barrel, is_main) =
                (battery.barrel(entity), battery.hardpoint.targets == crate::Targets::Ships);
            let (at, size) = (barrel.position.xy(), entity.radius * if is_main { 0.12 } else { 0.07 });
            stage.circle(at, size, ink.fill(1.0));
            stage.line(
                at,
                at + angle::unit(barrel.heading) * 2.6 * size,
                ink.line(if is_main { 3.0 } else { 1.75 }),
            );
        }
    }
}

/// For a ship with inertia: its thrust as flames, and where it is going. `size` is its radius as drawn.
pub(super) fn flames(stage: &mut Sketch, world: &World, ship: &Entity, size: f64, ink: Ink) {
    let vessel = world.find(ship.id).and_then(|index| world.objects[index].vessel());
    let Some(vessel) = vessel.filter(|vessel| vessel.engine.inertia) else { return };
    let (at, nose) = (ship.position.xy(), angle::unit(ship.heading));
    let (engine, controls) = (vessel.engine, vessel.controls);
    let weak = engine.strafe.min(engine.acceleration) / engine.acceleration;
    let astern = controls.throttle * if controls.throttle > 0.0 { 1.0 } else { weak };
    for thrust in [nose * astern, nose.perp() * controls.strafe * weak] {
        let out = -thrust.normalize_or_zero() * size;
        let (root, width) = (at + out * 0.5, out.perp() * 0.4 * thrust.length().sqrt());
        if thrust.length() > 0.03 {
            stage.polygon(
                &[root + width, root + out * (0.6 + 2.0 * thrust.length()), root - width],
                FLAME.fill(0.9),
            );
        }
    }
    let ahead = ship.velocity.xy() / engine.max_speed * 4.0 * size;
    if ahead != DVec2::ZERO {
        stage.line(at, at + ahead, ink.line(1.0).faded(0.6));
    }
}
