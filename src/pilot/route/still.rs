//! The bodies that stand still, with the charts that all ships share.

use std::sync::{Arc, Mutex, PoisonError};

use glam::DVec2;

use super::chart::{Cell, Cells, Key};
use super::{Chart, Outline, Walls};
use crate::Collider;
use crate::math::angle;
use crate::math::capsule::Capsule;
use crate::math::random::mix;
use crate::pilot::Entity;

/// Each doubling of a ship's size takes four.
const MOST_CHARTS: usize = 32;

#[derive(Default)]
pub(crate) struct Still {
    pub walls: Walls,
    /// It changes when any wall does, and is small enough to be saved as a number.
    pub digest: u64,
    /// One for each outline.
    stamps: Vec<u64>,
    charts: Mutex<Vec<Chart>>,
}

/// A body's parts change only along with its radius.
fn stamp(Entity { id, position, heading, radius, .. }: &Entity) -> u64 {
    [position.x, position.y, *heading, *radius]
        .iter()
        .fold(id.0.into(), |state, it| mix(state, (it + 0.0).to_bits()))
}

impl Still {
    pub fn is_of<'a>(&self, bodies: impl Iterator<Item = &'a Entity>) -> bool {
        bodies.map(stamp).eq(self.stamps.iter().copied())
    }

    /// The same for other bodies, in the order of their ids. It keeps the outlines and takes the cells that hold.
    pub fn revised<'a>(&self, bodies: impl Iterator<Item = (&'a Entity, &'a Collider)>) -> Self {
        let mut old = self.walls.outlines.iter().zip(&self.stamps).peekable();
        let (mut outlines, mut stamps, mut changed) = (Vec::new(), Vec::new(), Vec::new());
        for (entity, collider) in bodies {
            let stamp = stamp(entity);
            while let Some((gone, _)) = old.next_if(|(it, old)| it.owner <= entity.id && **old != stamp) {
                changed.push(gone.clone());
            }
            let kept = old.next_if(|(_, old)| **old == stamp).map(|(outline, _)| outline.clone());
            outlines.push(kept.unwrap_or_else(|| {
                let outline = placed(entity, collider);
                changed.push(outline.clone());
                outline
            }));
            stamps.push(stamp);
        }
        changed.extend(old.map(|(gone, _)| gone.clone()));
        let changed = Walls::new(changed);
        let mut charts = std::mem::take(&mut *self.charts.lock().unwrap_or_else(PoisonError::into_inner));
        for chart in &mut charts {
            chart.forget(&|area| {
                let mut is_near = false;
                changed.space().within(area, &mut |_, _| is_near = true);
                is_near
            });
        }
        let digest = stamps.iter().fold(0, |state, stamp| mix(state, *stamp)) >> 16;
        Self { walls: Walls::new(outlines), digest, stamps, charts: Mutex::new(charts) }
    }

    pub fn with_chart(&self, grain: f64, work: &mut dyn FnMut(&mut Chart)) {
        let mut charts = self.charts.lock().unwrap_or_else(PoisonError::into_inner);
        let known = charts.iter().position(|chart| chart.grain == grain);
        let mut chart = known.map_or_else(|| Chart::new(grain), |index| charts.remove(index));
        work(&mut chart);
        charts.truncate(MOST_CHARTS);
        charts.insert(0, chart);
    }
}

fn placed(entity: &Entity, collider: &Collider) -> Arc<Outline> {
    let (center, turn) = (entity.position.xy(), angle::unit(entity.heading));
    Outline::new(entity.id, rim(collider).iter().map(|capsule| capsule.placed(center, turn)).collect())
}

/// A planar collider's discs, and those edges of its triangles that have no triangle on their other side.
fn rim(collider: &Collider) -> Vec<Capsule> {
    let name = |point: DVec2| mix(mix(0, (point.x + 0.0).to_bits()), (point.y + 0.0).to_bits()) as i64;
    let key = |from, to| Key { level: 0, x: name(from), y: name(to) };
    let (mut edges, mut solid_on_left) = (Vec::new(), Cells::default());
    for (corners, radius) in collider.pieces() {
        let [p, q, r] = corners.map(|corner| corner.truncate());
        let turn = (q - p).perp_dot(r - p);
        let [q, r] = if turn < 0.0 { [r, q] } else { [q, r] };
        for (from, to) in [(p, q), (q, r), (r, p)].into_iter().take(if q == r { 1 } else { 3 }) {
            edges.push((from, to, radius, turn != 0.0));
            if turn != 0.0 {
                solid_on_left.insert(key(from, to), Cell::default());
            }
        }
    }
    edges.retain(|&(from, to, _, has_inside)| !(has_inside && solid_on_left.contains_key(&key(to, from))));
    edges.into_iter().map(|(start, end, radius, _)| Capsule { start, axis: end - start, radius }).collect()
}
