//! How a crowd is drawn.

use glam::DVec2;

use super::super::cast::HULL;
use super::super::params::USUAL_RADIUS;
use super::history::SAMPLE_EVERY;
use super::moment::{Census, Moment, Status, Unit};
use crate::JobKind;
use crate::math::{TICKS_A_SECOND, angle};
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs, grid};

pub(super) const GOAL: Ink = Ink::Text;
pub(super) const BOX: Ink = Ink::Text;
/// Each status, with its colour and its name.
pub(super) const KEYS: [(Status, Ink, &str); 5] = [
    (Status::UnderWay, Ink::Blue, "Under way"),
    (Status::Gathered, Ink::Green, "Gathered"),
    (Status::NoWay, Ink::Red, "No way"),
    (Status::Obstructed, Ink::Gold, "Obstructed"),
    (Status::Idle, Ink::Purple, "Idle"),
];
/// The opacity of a unit that is not selected.
const UNSELECTED: f32 = 0.4;
/// How many ticks the box of a selection takes to fade.
const BOX_LASTS: f64 = 30.0;
const MOST_GOALS: usize = 32;

fn corners(Bounds { min, max }: Bounds) -> Vec<DVec2> {
    vec![min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y)]
}

/// The usual grid, which gives way to the tiles' own inside the level.
pub(super) fn floor(stage: &mut Sketch, now: &Moment) {
    grid(stage);
    let (tiles, pen) = (now.level.size(), Ink::Grid.line(1.0));
    let size = tiles * now.tile_size;
    stage.polygon(&corners(Bounds::new(DVec2::ZERO, size)), Ink::Paper.fill(1.0));
    for (across, along) in [(DVec2::X, DVec2::Y), (DVec2::Y, DVec2::X)] {
        for line in 0..=tiles.dot(across) as u32 {
            let from = across * f64::from(line) * now.tile_size;
            stage.line(from, from + along * size, pen);
        }
    }
}

pub(super) fn walls(stage: &mut Sketch, now: &Moment) {
    let ring = |block: &Bounds| corners(Bounds::new(block.min * now.tile_size, block.max * now.tile_size));
    stage.region(&now.level.blocks().iter().map(ring).collect::<Vec<_>>(), Ink::Muted.fill(0.75));
}

/// A canvas is slow to change its colour, and slower to fill one path of a thousand rings. So each unit is a shape
/// of its own, and those of one colour come together.
pub(super) fn units(stage: &mut Sketch, units: &[Unit], are_walkers: bool) {
    for (status, ink, _) in KEYS {
        for (is_selected, pen) in [(false, ink.fill(UNSELECTED)), (true, ink.fill(1.0))] {
            for unit in units.iter().filter(|unit| (unit.status, unit.is_selected) == (status, is_selected)) {
                let (at, radius) = (unit.entity.position.xy(), unit.entity.radius.max(stage.pixels(1.0)));
                if are_walkers {
                    stage.circle(at, radius, pen);
                } else {
                    let nose = angle::unit(unit.entity.heading) * radius / USUAL_RADIUS;
                    stage.polygon(&HULL.map(|corner| at + nose.rotate(corner.into())), pen);
                }
            }
        }
    }
}

/// Every place that some unit still has to go to.
pub(super) fn goals(stage: &mut Sketch, now: &Moment, units: &[Unit]) {
    let mut goals = Vec::new();
    for job in units.iter().flat_map(|unit| now.world.jobs(unit.entity.id).unwrap_or_default()) {
        if let JobKind::Fly { to, .. } = job.kind()
            && goals.len() < MOST_GOALS
            && !goals.contains(&to.xy())
        {
            goals.push(to.xy());
            glyphs::crosshair(stage, to.xy(), GOAL);
            glyphs::beacon(stage, to.xy(), GOAL);
        }
    }
}

pub(super) fn contacts(stage: &mut Sketch, now: &Moment) {
    for &(tick, at) in &now.latest_contacts {
        glyphs::flash(stage, at, (now.tick() - tick) as f64 / TICKS_A_SECOND, Ink::Red);
    }
}

/// The box of a selection that was made so many ticks ago.
pub(super) fn selection(stage: &mut Sketch, area: Bounds, age: u64) {
    let left = 1.0 - age as f64 / BOX_LASTS;
    if left > 0.0 {
        stage.polygon(&corners(area), BOX.line(1.25).dashed().filled(0.06).faded(left));
    }
}

/// How many of the units have had each status, over a `span` of time.
pub(super) fn progress(plots: &mut Plots, samples: &[Census], span: [f64; 2], units: usize) {
    plots.add(&Axes::over_time("units", span, units as f64), &mut |plot| {
        for (status, ink, name) in KEYS {
            let point = |(index, census): (u64, &Census)| {
                DVec2::new((index * SAMPLE_EVERY) as f64 / TICKS_A_SECOND, census[status as usize] as f64)
            };
            // The first sample comes before any order.
            let points: Vec<_> = (0..).zip(samples).skip(1).map(point).collect();
            if points.iter().any(|point| point.y > 0.0) {
                plot.series(name, &points, ink.line(1.5));
            }
        }
    });
}
