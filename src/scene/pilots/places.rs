//! The layouts that are made of walls.

use std::f64::consts::PI;

use super::cast::Cast;
use super::walls;
use crate::math::random::Random;
use crate::scene::draw::Bounds;
use crate::{Id, Pilot, Result};

/// The cells of the maze, and the side of each.
const ACROSS: usize = 10;
const UP: usize = 5;
const CELL: f64 = 80.0;

impl Cast {
    fn wall(&mut self, from: [f64; 2], to: [f64; 2]) -> Result<()> {
        let ends = [from, to].map(|[x, y]| self.at(x, y));
        self.world.add_body(walls::spec(ends, self.unit)?).map(drop)
    }

    fn room(&mut self, x: f64, y: f64) -> Result<()> {
        self.field = Bounds::around(self.at(0.0, 0.0), self.at(x, y));
        let corners = [[-x, -y], [x, -y], [x, y], [-x, y], [-x, -y]];
        corners.windows(2).try_for_each(|side| self.wall(side[0], side[1]))
    }

    fn traveller(&mut self, from: [f64; 2], heading: f64, [x, y]: [f64; 2]) -> Result<()> {
        let id = self.civilian(from, heading, Pilot::remote([self.fly(x, y)]))?;
        self.travellers.push(id);
        Ok(())
    }

    pub(super) fn door(&mut self, each_way: u32) -> Result<Id> {
        self.allow(600.0, 900.0 * f64::from(each_way));
        for place in (0..each_way).map(f64::from) {
            let y = (place - f64::from(each_way - 1) / 2.0) * (320.0 / f64::from(each_way.max(4))).round();
            self.traveller([-250.0 - 12.0 * place, y], 0.0, [350.0, y])?;
            self.traveller([265.0 + 6.0 * place, y], PI, [-350.0, y])?;
        }
        for side in [-1.0, 1.0] {
            self.wall([0.0, 24.0 * side], [0.0, 200.0 * side])?;
            self.wall([-50.0, 24.0 * side], [50.0, 24.0 * side])?;
        }
        self.room(400.0, 200.0).map(|()| self.travellers[0])
    }

    /// Kruskal's algorithm: a wall is left out wherever it would part cells that are not yet joined.
    pub(super) fn maze(&mut self, random: &mut Random) -> Result<Id> {
        let half = [ACROSS, UP].map(|count| count as f64 * CELL / 2.0);
        let [x, y] = half.map(|half| half - CELL / 2.0);
        self.allow(2.0 * x, 4.0 * x);
        self.traveller([-x, -y], 0.0, [x, y])?;
        let cells = (0..ACROSS * UP).flat_map(|cell| [(cell, cell + UP), (cell, cell + 1)]);
        let mut pairs: Vec<_> =
            cells.filter(|&(a, b)| b < ACROSS * UP && (b == a + UP || b % UP > 0)).collect();
        let mut groups: Vec<_> = (0..ACROSS * UP).collect();
        while !pairs.is_empty() {
            let (a, b) =
                pairs.swap_remove((random.between(0.0, pairs.len() as f64) as usize).min(pairs.len() - 1));
            let (from, to) = (groups[a], groups[b]);
            groups.iter_mut().filter(|group| **group == from).for_each(|group| *group = to);
            if from == to {
                let [x, y] = [(b / UP) as f64 * CELL - half[0], (b % UP) as f64 * CELL - half[1]];
                self.wall([x, y], if b == a + UP { [x, y + CELL] } else { [x + CELL, y] })?;
            }
        }
        self.room(half[0], half[1]).map(|()| self.travellers[0])
    }
}
