//! A map of the time to hit over a field, filled in coarse to fine so that dragging stays smooth.

use glam::DVec2;

use super::{Bounds, Ink, Sketch};
use crate::scene::words::fixed;

const COLUMNS: usize = 80;
const ROWS: usize = 48;
/// The width in cells of the first, coarsest blocks.
const COARSEST: usize = 16;
/// About half a frame, in the units of a [`Survey`].
const WORK_A_FRAME: usize = 1600;
const SHADES: f64 = 8.0;

/// The time to hit at a point, if there is a hit, and the work spent in a unit of about 5 µs.
pub(crate) type Survey<'a> = &'a dyn Fn(DVec2) -> (Option<f64>, usize);

pub(crate) struct Map {
    pub field: Bounds,
    cells: Vec<Option<f64>>,
    /// The width of the blocks being filled, 0 once it is done, and the next of them.
    block: usize,
    next: usize,
}

impl Map {
    pub const HIT: Ink = Ink::Sky;
    pub const FAIL: Ink = Ink::Purple;

    /// The coarsest blocks are filled at once, unless they are very slow, so that a drag shows no empty field.
    pub fn new(width: f64, survey: Survey) -> Self {
        let field =
            Bounds::around(DVec2::ZERO, DVec2::new(width, width * ROWS as f64 / COLUMNS as f64) / 2.0);
        let mut map = Self { field, cells: vec![None; COLUMNS * ROWS], block: COARSEST, next: 0 };
        let mut spent = 0;
        while map.block == COARSEST && spent < 10 * WORK_A_FRAME {
            spent += map.fill_block(survey);
        }
        map
    }

    fn corner(&self, column: f64, row: f64) -> DVec2 {
        self.field.min + DVec2::new(column, row) * (self.field.size().x / COLUMNS as f64)
    }

    fn fill_block(&mut self, survey: Survey) -> usize {
        let (block, across) = (self.block, COLUMNS / self.block);
        let (column, row) = (self.next % across * block, self.next / across * block);
        let (time, work) =
            survey(self.corner(column as f64 + block as f64 / 2.0, row as f64 + block as f64 / 2.0));
        for line in self.cells.chunks_mut(COLUMNS).skip(row).take(block) {
            line[column..column + block].fill(time);
        }
        self.next += 1;
        if self.next == across * (ROWS / block) {
            (self.block, self.next) = (block / 2, 0);
        }
        work.max(1)
    }

    /// Does about half a frame's work. Returns whether there was any to do.
    pub fn refine(&mut self, survey: Survey) -> bool {
        let mut spent = 0;
        while self.block > 0 && spent < WORK_A_FRAME {
            spent += self.fill_block(survey);
        }
        spent > 0
    }

    fn slowest(&self) -> f64 {
        self.cells.iter().flatten().fold(1e-3, |slowest, time| time.max(slowest))
    }

    pub fn draw(&self, stage: &mut Sketch) {
        let slowest = self.slowest();
        let shade = |time: &Option<f64>| time.map(|time| (time / slowest * SHADES).ceil() / SHADES);
        for (row, line) in self.cells.chunks(COLUMNS).enumerate() {
            let mut column = 0.0;
            for run in line.chunk_by(|a, b| shade(a) == shade(b)) {
                let pen =
                    shade(&run[0]).map_or(Self::FAIL.fill(0.6), |shade| Self::HIT.fill(0.55).faded(shade));
                let end = column + run.len() as f64;
                stage.block(self.corner(column, row as f64), self.corner(end, row as f64 + 1.0), pen);
                column = end;
            }
        }
    }

    pub fn sentence(&self) -> String {
        if self.block > 0 {
            return " Filling in the map…".into();
        }
        let failures = self.cells.iter().filter(|cell| cell.is_none()).count();
        let share = fixed(100.0 * failures as f64 / self.cells.len() as f64, 1);
        format!(" It fails on {share}% of the map. The deepest shade is {}\u{a0}s.", fixed(self.slowest(), 1))
    }
}
