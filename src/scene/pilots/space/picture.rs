//! How a fleet in space is drawn.

use glam::{DMat3, DVec2, DVec3};

use super::super::fleet::Fleet;
use super::super::inks::{FLAME, PLAN, REJECTED, ROUTE};
use super::super::names::Name;
use super::super::params::{Layout, USUAL_RADIUS};
use super::super::picture::{cross, drawn_radius, events, gauge, ink};
use super::super::run::Run;
use super::super::walls;
use super::hangar::{Hangar, Look, Panel, STORE};
use crate::math::TICKS_A_SECOND;
use crate::pilot::{Insight, JobState};
use crate::scene::draw::{Ink, Lens, Pen, Sketch, Solids, glyphs};
use crate::{Blockage, Entity, EntityKind, Targets, Vector};

/// A trail's length, in samples.
const TRAIL: usize = 20;

/// The hangar's opaque panels.
fn building(solids: &mut Solids, hangar: &Hangar) {
    solids.relief = 0.25;
    for Panel { look, corners } in hangar.panels.iter().filter(|panel| panel.look != Look::Store) {
        solids.one_sided = *look != Look::Inner;
        solids.face(corners, Ink::Muted.fill(if *look == Look::Inner { 0.55 } else { 0.14 }));
    }
    (solids.one_sided, solids.relief) = (false, 1.0);
}

/// Where a click at a place on the stage sends a ship, if it is on the building.
pub(super) fn destination(lens: Lens, hangar: &Hangar, at: DVec2, pixel: f64) -> Option<DVec3> {
    let mut solids = Solids::new(lens, None, pixel);
    building(&mut solids, hangar);
    for panel in hangar.panels.iter().filter(|panel| panel.look == Look::Store) {
        solids.face(&panel.corners, Ink::Red.fill(1.0));
    }
    solids.pick(at).map(|point| hangar.beside(point, -lens.ray(at).1))
}

/// Its see-through panels, and the rims of its openings.
fn glass(stage: &mut Sketch, lens: &Lens, hangar: &Hangar, unit: f64) {
    for Panel { look, corners } in &hangar.panels {
        let pen = match look {
            Look::Store => Ink::Red.line(1.0).filled(0.15).faded(0.6),
            // The door's wall must show, for the door to. The others would only veil the rooms.
            Look::Outer if corners[0].x > 0.0 => Ink::Sky.fill(0.16),
            Look::Outer | Look::Deck => Ink::Muted.line(1.0).faded(0.5),
            Look::Inner => continue,
        };
        stage.polygon(&corners.map(|corner| lens.flat(corner)), pen);
    }
    for corners in &hangar.openings {
        stage.polygon(&corners.map(|corner| lens.flat(corner)), Ink::Gold.line(2.0));
    }
    stage.label(lens.flat(STORE * unit), "sealed store", Ink::Red);
}

/// `size` is its radius as drawn.
fn solid(solids: &mut Solids, run: &Run, thing: &Entity, size: f64) {
    let (at, nose, unit) = (thing.position.xyz(), thing.attitude.nose(), run.cast.unit);
    let pen = match thing.kind {
        EntityKind::Bullet => return,
        EntityKind::Missile => return solids.missile(at, nose * 7.0 * unit, ink(thing).fill(1.0), false),
        EntityKind::Body => Ink::Muted.fill(0.45),
        EntityKind::Ship => ink(thing).line(0.75).filled(0.85),
    };
    let [x, y, z] = DVec3::AXES.map(|axis| thing.attitude.apply(axis) * (size / thing.radius));
    for part in walls::parts(&run.world, thing.id) {
        solids.part(part, at, DMat3::from_cols(x, y, z), pen);
    }
    let Some(object) = run.world.find(thing.id).map(|index| &run.world.objects[index]) else { return };
    for battery in object.batteries.iter().filter(|battery| battery.hardpoint.turn_rate.is_some()) {
        let barrel = battery.barrel(thing);
        let length = if battery.hardpoint.targets == Targets::Ships { 0.24 } else { 0.15 } * size;
        solids.turret(barrel.position.xyz(), barrel.direction.unwrap_or_default().xyz() * length, Ink::Gold);
    }
    if let Some(vessel) = object.vessel().filter(|it| it.engine.inertia && it.controls.throttle > 0.03) {
        let root = at - nose * 0.6 * size;
        let tip = root - nose * size * (0.4 + 1.6 * vessel.controls.throttle);
        for out in [y, z].map(|axis| axis * 0.25 * thing.radius) {
            solids.face(&[root + out, tip, root - out], FLAME.fill(0.9));
        }
    }
}

/// A line that shows faintly through what hides it.
fn thread(stage: &mut Sketch, solids: &Solids, points: &[DVec3], pen: Pen) {
    solids.lens.curve(stage, points, pen.faded(0.3));
    solids.curve(stage, points, pen);
}

/// What the selected ship has in mind: its route, its jobs' places, its plan, and what it rejected.
fn insight(stage: &mut Sketch, solids: &Solids, ship: &Entity, insight: &Insight) {
    let route = [&[ship.position.xyz()], &insight.foresight.route[..]].concat();
    thread(stage, solids, &route, ROUTE.line(1.5).faded(0.7));
    let mut from = route[route.len() - 1];
    for to in insight.jobs.iter().filter(|job| job.state != JobState::Done).filter_map(|job| job.point) {
        thread(stage, solids, &[std::mem::replace(&mut from, to), to], Ink::Muted.line(1.0).dashed());
        if insight.has_orders {
            solids.stalk(stage, to, PLAN);
        }
    }
    for (path, contact) in &insight.foresight.rejected {
        solids.curve(stage, path, REJECTED.line(1.0).faded(0.6));
        cross(stage, solids.lens.flat(*contact), 2.5, REJECTED);
    }
    thread(stage, solids, &insight.foresight.planned, PLAN.line(2.25).dashed());
}

fn trail(stage: &mut Sketch, solids: &Solids, run: &Run, ship: &Entity) {
    let stride = 2.0 * run.cast.engine.max_speed * run.sample_every() as f64 / TICKS_A_SECOND;
    let mut from = ship.position.xyz();
    let past = run.past_samples().iter().rev().take(TRAIL).filter_map(|sample| sample.ship(ship.id));
    for (age, sighting) in past.enumerate() {
        // A drag is no flight.
        if from.distance(sighting.at) > stride {
            break;
        }
        let pen = ink(ship).line(1.5).faded(0.6 * (1.0 - age as f64 / TRAIL as f64));
        solids.curve(stage, &[std::mem::replace(&mut from, sighting.at), sighting.at], pen);
    }
}

/// Everything in a fleet's world, with shadows at the height `floor`.
pub(super) fn fleet(stage: &mut Sketch, lens: Lens, floor: f64, fleet: &Fleet, hangar: Option<&Hangar>) {
    let (run, mut solids) = (&fleet.run, Solids::new(lens, None, stage.pixels(1.0)));
    let (unit, is_chase) = (run.cast.unit, run.cast.layout == Layout::Fly);
    if let Some(hangar) = hangar {
        building(&mut solids, hangar);
        solids.paint(stage);
    }
    solids.floor = Some(floor);
    let things: Vec<_> = run.world.entities().filter(|it| !walls::is_wall(&run.world, it)).collect();
    // A carrier needs no magnifying, and in perspective size tells distance.
    let is_small = |it: &Entity| !is_chase && it.radius < 2.0 * USUAL_RADIUS * unit;
    let size = |stage: &Sketch, it: &Entity| if is_small(it) { drawn_radius(stage, it) } else { it.radius };
    things.iter().for_each(|thing| solid(&mut solids, run, thing, size(stage, thing)));
    solids.paint(stage);
    hangar.into_iter().for_each(|hangar| glass(stage, &lens, hangar, unit));

    for thing in &things {
        let (at, ink, place) = (thing.position.xyz(), ink(thing), lens.flat(thing.position.xyz()));
        if thing.kind == EntityKind::Bullet {
            solids.curve(
                stage,
                &[at, at - thing.velocity.xyz().normalize_or_zero() * 9.0 * unit],
                ink.line(2.0),
            );
        } else if is_chase && thing.id == run.cast.star {
            // Its own marks would only run off the stage toward the eye.
            continue;
        } else if thing.kind != EntityKind::Body || thing.velocity != Vector::ZERO {
            solids.stalk(stage, at, ink);
        }
        if thing.kind == EntityKind::Ship {
            trail(stage, &solids, run, thing);
            glyphs::beacon(stage, place, ink);
            let full = run.cast.world.get(thing.id).ok().and_then(|start| start.health);
            // A bar under every fighter would hide the battle.
            if !is_small(thing) || fleet.selected == Name::of_ship(thing.id) {
                gauge(stage, thing, place, full.unwrap_or(0.0), ink);
            }
            let name = run.cast.labels.iter().find(|label| label.0 == thing.id).map_or("", |label| label.1);
            match thing.blocked {
                Some(Blockage::NoWay) => stage.label(place, "no way", Ink::Red),
                Some(Blockage::Obstructed) => stage.label(place, "obstructed", Ink::Red),
                None => stage.label(place, name, ink),
            }
        }
    }
    if let Some((ship, thoughts)) = fleet.watched_ship().zip(fleet.insight.as_ref()) {
        insight(stage, &solids, &ship, thoughts);
    }
    if let Some(chosen) = fleet.chosen().filter(|_| !is_chase) {
        let radius = size(stage, &chosen) + stage.pixels(5.0);
        stage.circle(lens.flat(chosen.position.xyz()), radius, Ink::Text.line(1.25));
    }
    events(stage, run, None, &|point| lens.flat(point));
}
