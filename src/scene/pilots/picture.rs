//! How a world is drawn.

use glam::{DVec2, DVec3};

use super::cast::{HEALTH, HULL, OURS};
use super::inks::{ENEMY, FLAME, LANE, PLAN, REJECTED, ROUTE, SHIP};
use super::params::USUAL_RADIUS;
use super::run::Run;
use super::{carrier, fittings, stick, walls};
use crate::math::TICKS_A_SECOND;
use crate::math::capsule::Capsule;
use crate::math::{Limit, angle};
use crate::navigation::giving_way::Role;
use crate::pilot::{Insight, JobState};
use crate::scene::draw::{Ink, Sketch, glyphs};
use crate::{Blockage, Entity, EntityKind, EventKind, Gun, World};

/// A ship that would be a speck is drawn at up to this many times its size, and between these many pixels in radius.
const MAGNIFIED: f64 = 2.4;
const LEAST_SHIP: [f64; 2] = [5.0, 11.0];

pub(super) fn ink(entity: &Entity) -> Ink {
    match (entity.team, entity.kind) {
        (Some(team), _) if team != OURS => ENEMY,
        (None, EntityKind::Body) => Ink::Muted,
        (None, EntityKind::Missile | EntityKind::Bullet) => Ink::Text,
        _ => SHIP,
    }
}

/// A wall's corners, with `spare` more on every side.
pub(super) fn corners(wall: &Capsule, spare: f64) -> [DVec2; 4] {
    let along = wall.axis.truncate().normalize_or(DVec2::X) * (wall.radius + spare);
    let (from, to) = (wall.start.truncate() - along, wall.end().truncate() + along);
    [from - along.perp(), to - along.perp(), to + along.perp(), from + along.perp()]
}

fn flat(points: &[DVec3]) -> Vec<DVec2> {
    points.iter().map(|point| point.truncate()).collect()
}

/// The lanes that ships have claimed, and who is giving way. Among many, words would hide the ships.
pub(super) fn claims(stage: &mut Sketch, world: &World, is_worded: bool) {
    for (ship, guide) in world.entities().filter_map(|ship| Some((ship, world.guide(ship.id)?))) {
        let role = &guide.courtesy.role;
        if let Some(claim) = guide.courtesy.claim.as_ref().filter(|_| !matches!(role, Role::Waiting { .. })) {
            let width = 2.0 * ship.radius / stage.pixels(1.0);
            stage.curve(&flat(&claim.lane), LANE.line(width as f32).faded(0.22));
        }
        let words = match (ship.blocked, role) {
            (Some(Blockage::NoWay), _) => Some(("no way", ENEMY)),
            (Some(Blockage::Obstructed), _) => Some(("obstructed", ENEMY)),
            (None, Role::MakingWay { .. }) if is_worded => Some(("makes way", Ink::Muted)),
            (None, Role::Waiting { .. } | Role::Cornered { .. }) if is_worded => Some(("waits", Ink::Muted)),
            (None, Role::Shuffling { .. }) if is_worded => Some(("takes turns", Ink::Muted)),
            (None, _) => None,
        };
        words.into_iter().for_each(|(words, ink)| stage.label(ship.position.xy(), words, ink));
    }
}

pub(super) fn drawn_radius(stage: &Sketch, entity: &Entity) -> f64 {
    let magnified =
        (MAGNIFIED * entity.radius).limit(stage.pixels(LEAST_SHIP[0]), stage.pixels(LEAST_SHIP[1]));
    if entity.kind == EntityKind::Ship { entity.radius.max(magnified) } else { entity.radius }
}

pub(super) fn entity(stage: &mut Sketch, entity: &Entity, ink: Ink, crowded: bool) {
    let (at, nose) = (entity.position.xy(), angle::unit(entity.heading));
    match entity.kind {
        EntityKind::Body if carrier::is_flare(entity) => stage.dot(at, 4.5, FLAME.line(1.0).filled(0.9)),
        EntityKind::Body => stage.circle(at, entity.radius, ink.line(1.25).filled(0.22).faded(0.8)),
        EntityKind::Bullet => {
            stage.line(at, at - entity.velocity.xy().normalize_or_zero() * stage.pixels(9.0), ink.line(2.0))
        }
        // Among a thousand, a streak says as much.
        EntityKind::Missile if crowded => {
            stage.line(at, at - nose * stage.pixels(6.0), ENEMY.line(1.0));
        }
        EntityKind::Missile => glyphs::missile(stage, at, nose, ink.fill(0.9), false),
        EntityKind::Ship => {
            let scale = drawn_radius(stage, entity) / USUAL_RADIUS;
            stage.polygon(
                &HULL.map(|corner| at + nose.rotate(corner.into()) * scale),
                if crowded { ink.fill(1.0) } else { ink.line(1.0).filled(1.0) },
            );
        }
    }
}

/// A ship's health, once it is hurt.
pub(super) fn gauge(stage: &mut Sketch, ship: &Entity, at: DVec2, full: f64, ink: Ink) {
    if let Some(health) = ship.health.filter(|&health| ship.kind == EntityKind::Ship && health < full) {
        let below = (ship.radius / 2.0 - stage.pixels(11.0)).max(0.0) * stage.view.scale.y.signum();
        glyphs::gauge(stage, at + DVec2::Y * below, health / full, ink);
    }
}

/// Everything in a run, with trails of so many samples. An `overlay` is all in one ink, and leaves out the rocks.
pub(super) fn run(stage: &mut Sketch, run: &Run, trail: usize, overlay: Option<Ink>) {
    let samples = run.past_samples();
    let crowded = run.cast.missiles > 0;
    let window = &samples[samples.len().saturating_sub(trail)..];
    let stride = 2.0 * run.cast.engine.max_speed * run.sample_every() as f64 / TICKS_A_SECOND;
    // A wreck's trail stays until it has faded.
    let wrecks =
        window[0].ships.iter().filter_map(|ship| run.world.get(ship.id).ok()).filter(|ship| !ship.alive);
    for thing in
        wrecks.chain(run.world.entities()).filter(|thing| overlay.is_none() || thing.kind != EntityKind::Body)
    {
        let ink = overlay.unwrap_or(ink(&thing));
        if thing.kind == EntityKind::Ship && !crowded {
            let past = window.iter().filter_map(|sample| sample.ship(thing.id));
            let points: Vec<_> = past.map(|ship| ship.at.truncate()).chain([thing.position.xy()]).collect();
            // A drag is no flight.
            let start = points
                .windows(2)
                .rposition(|pair| pair[0].distance(pair[1]) > stride)
                .map_or(0, |jump| jump + 1);
            stage.trail(&points[start..], ink.line(1.5).faded(0.65));
        }
        if let Some(wall) = walls::line(&run.world, &thing) {
            stage.polygon(&corners(&wall, 0.0), ink.fill(1.0));
        } else if thing.alive {
            fittings::flames(stage, &run.world, &thing, drawn_radius(stage, &thing), ink);
            if !fittings::hull(stage, &run.world, &thing, ink) {
                entity(stage, &thing, ink, crowded);
            }
            fittings::turrets(stage, &run.world, &thing, ink);
            let full = run.cast.world.get(thing.id).ok().and_then(|start| start.health);
            gauge(stage, &thing, thing.position.xy(), full.unwrap_or(HEALTH), ink);
        }
    }
    events(stage, run, overlay, &DVec3::truncate);
}

/// Collisions, and the flashes of recent hits and wrecks. `place` puts a point of the world on the stage.
pub(super) fn events(stage: &mut Sketch, run: &Run, overlay: Option<Ink>, place: &dyn Fn(DVec3) -> DVec2) {
    let (samples, crowded) = (run.past_samples(), run.cast.missiles > 0);
    for event in run.past_events() {
        let age = (run.world.tick() - event.tick) as f64 / TICKS_A_SECOND;
        match event.kind {
            EventKind::Collision { point, .. } => {
                cross(stage, place(point.xyz()), 6.0, overlay.unwrap_or(ENEMY));
                glyphs::flash(stage, place(point.xyz()), age, overlay.unwrap_or(ENEMY));
            }
            EventKind::Hit { point, .. } if age < 0.25 && !crowded => {
                stage.dot(
                    place(point.xyz()),
                    4.0 + 30.0 * age,
                    Ink::Gold.line(1.5).filled(0.4).faded(1.0 - age / 0.25),
                );
            }
            EventKind::Destroyed { id } if age < glyphs::FLASH * stage.beat => {
                if let Some(last) = samples.iter().rev().find_map(|sample| sample.ship(id)) {
                    glyphs::flash(stage, place(last.at), age, Ink::Gold);
                }
            }
            _ => {}
        }
    }
}

pub(super) fn cross(stage: &mut Sketch, at: DVec2, pixels: f64, ink: Ink) {
    for arm in [DVec2::ONE, DVec2::new(1.0, -1.0)] {
        stage.line(at - arm * stage.pixels(pixels), at + arm * stage.pixels(pixels), ink.line(1.5));
    }
}

/// What the selected ship has in mind: its jobs' places, its plan, and what it rejected.
pub(super) fn insight(stage: &mut Sketch, ship: &Entity, insight: &Insight) {
    let (mut from, route) = (ship.position.xy(), flat(&insight.foresight.route));
    stage.curve(&[&[from], &route[..]].concat(), ROUTE.line(1.5).faded(0.7));
    from = route.last().copied().unwrap_or(from);
    for (depth, state, to) in
        insight.jobs.iter().filter_map(|job| Some((job.depth, job.state, job.point?.truncate())))
    {
        if state != JobState::Done {
            stage.line(from, to, Ink::Muted.line(1.0).dashed().faded(if depth == 0 { 0.7 } else { 0.35 }));
            stage.dot(to, 4.0, Ink::Muted.line(1.5));
            from = if depth == 0 { to } else { from };
        }
    }
    for (path, contact) in &insight.foresight.rejected {
        stage.curve(&flat(path), REJECTED.line(1.0).faded(0.6));
        cross(stage, contact.truncate(), 2.5, REJECTED);
    }
    stage.curve(&flat(&insight.foresight.planned), PLAN.line(2.25).dashed());
}

/// The line of fire, and the lead marker of each enemy in range.
pub(super) fn gunsight(stage: &mut Sketch, ship: &Entity, gun: Gun, others: &[Entity]) {
    let at = ship.position.xy();
    stage.line(at, at + angle::unit(ship.heading) * gun.range, ink(ship).line(1.0).dashed().faded(0.4));
    for enemy in others
        .iter()
        .filter(|other| other.kind == EntityKind::Ship && other.team.is_some() && other.team != ship.team)
    {
        glyphs::beacon(stage, enemy.position.xy(), ink(enemy));
        if let Some(lead) = stick::lead(ship, gun, enemy).map(DVec3::truncate) {
            stage.line(enemy.position.xy(), lead, ink(enemy).line(1.0).faded(0.5));
            glyphs::crosshair(stage, lead, ink(enemy));
        }
    }
}
