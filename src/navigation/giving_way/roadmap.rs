//! A small graph of the free space about some ships.

use glam::DVec3;

use crate::navigation::route::{Costs, Level, Search, grain_for};

pub(super) struct Roadmap {
    pub points: Vec<DVec3>,
    pub links: Vec<Vec<usize>>,
    /// The points from this one on came from the chart, nearest first.
    pub charted: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub point: usize,
    /// From the root.
    pub distance: f64,
    pub parent: usize,
}

struct Flood;

impl Costs for Flood {
    fn estimate(&self, _: DVec3) -> f64 {
        0.0
    }
}

/// The first so many places that a ship of this `radius` reaches from `center`, about a radius apart.
pub(super) fn flood(level: &Level, center: DVec3, radius: f64, cells: usize) -> Vec<DVec3> {
    let (space, mut points) = (level.space(), Vec::<DVec3>::new());
    level.with_chart(radius, 0, &mut |chart| {
        let mut search = Search::from(center, radius, &space, chart);
        while points.len() < cells
            && let Some(index) = search.expand(&space, chart, &Flood)
        {
            // In a gap, several cells have their points on its middle line.
            let point = search.nodes[index].point;
            if points.iter().rev().take(64).all(|other| other.distance(point) > 0.2 * radius) {
                points.push(point);
            }
        }
    });
    points
}

impl Roadmap {
    /// Links the `places` of ships and goals, and the `cells` of a flood, wherever a ship can fly straight between two.
    pub fn new(level: &Level, radius: f64, places: Vec<DVec3>, cells: &[DVec3]) -> Self {
        let (charted, points) = (places.len(), [&places, cells].concat());
        let (space, reach, mut links) =
            (level.space(), 1.6 * grain_for(radius), vec![Vec::new(); points.len()]);
        for (first, from) in points.iter().enumerate() {
            for (second, to) in points.iter().enumerate().skip(first + 1) {
                if from.distance_squared(*to) < reach * reach && space.is_clear(*from, *to, radius) {
                    links[first].push(second);
                    links[second].push(first);
                }
            }
        }
        Self { points, links, charted }
    }

    /// A breadth-first search along the links that are free. It gives the points that it reaches, each after the one that
    /// it is reached from.
    pub fn tree(&self, root: usize, is_free: &dyn Fn(usize, usize) -> bool) -> Vec<Branch> {
        let (mut tree, mut is_seen, mut next) =
            (vec![Branch { point: root, distance: 0.0, parent: root }], vec![false; self.points.len()], 0);
        is_seen[root] = true;
        while let Some(&Branch { point: parent, distance, .. }) = tree.get(next) {
            for &point in &self.links[parent] {
                if !is_seen[point] && is_free(parent, point) {
                    is_seen[point] = true;
                    tree.push(Branch {
                        point,
                        distance: distance + self.points[parent].distance(self.points[point]),
                        parent,
                    });
                }
            }
            next += 1;
        }
        tree
    }
}
