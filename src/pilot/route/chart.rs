//! The free space as a quadtree, for ships of about one size. A cell is worked out when it is first asked for.
//!
//! A cell depends only on the walls near it. So it is the same whether or not it was kept, and a world that is
//! restored without its charts goes on identically.

use std::hash::{BuildHasherDefault, Hasher};

use glam::DVec2;

use super::Space;
use crate::math::{Area, Limit};

/// In grains, a grain being the side of the smallest cell. A cell measures room up to this far beyond its corners.
pub(super) const SIGHT: f64 = 2.5;
/// The point of a smallest cell moves from its centre by at most the second, to get the first of room.
const WANTED_ROOM: f64 = 1.75;
const FARTHEST_NUDGE: f64 = 0.75;
/// A chart with more cells than this starts again, which bounds its memory.
const MOST_CELLS: usize = 1 << 21;

/// A square of 2^level grains, counted from the origin.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub level: i64,
    pub x: i64,
    pub y: i64,
}

impl Key {
    fn parent(self) -> Self {
        Self { level: self.level + 1, x: self.x >> 1, y: self.y >> 1 }
    }
}

/// A multiplicative hash. Keys are small whole numbers, and the usual hash would cost more than a cell does.
#[derive(Default)]
pub(super) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0xf135_7aea_2e62_a9c5);
    }
}

#[expect(clippy::disallowed_types, reason = "its hasher is fixed, and nothing depends on its order")]
pub(super) type Cells = std::collections::HashMap<Key, Cell, BuildHasherDefault<KeyHasher>>;

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// Where a route passes through it.
    pub point: DVec2,
    /// From there to the nearest wall.
    pub room: f64,
    /// Whether all of it is a grain clear of the walls.
    is_open: bool,
}

pub(crate) struct Chart {
    pub(super) grain: f64,
    cells: Cells,
}

impl Chart {
    pub fn new(grain: f64) -> Self {
        Self { grain, cells: Cells::default() }
    }

    pub(super) fn side(&self, level: i64) -> f64 {
        self.grain * (1_u64 << level) as f64
    }

    pub(super) fn key(&self, point: DVec2, level: i64) -> Key {
        let [x, y] = (point / self.side(level)).to_array().map(|axis| axis.floor().limit(-1e18, 1e18) as i64);
        Key { level, x, y }
    }

    /// Forgets the cells that could see into `changed`.
    pub(super) fn forget(&mut self, changed: &dyn Fn(Area) -> bool) {
        let grain = self.grain;
        self.cells.retain(|key, cell| {
            !changed(Area::around(cell.point, grain * ((1_u64 << key.level) as f64 + 2.0 * SIGHT)))
        });
    }

    fn cell(&mut self, space: &Space, key: Key) -> Cell {
        if let Some(cell) = self.cells.get(&key) {
            return *cell;
        } else if self.cells.len() > MOST_CELLS {
            self.cells.clear();
        }
        let side = self.side(key.level);
        let (mut point, corner) = ((DVec2::new(key.x as f64, key.y as f64) + 0.5) * side, 0.7072 * side);
        let sight = corner + SIGHT * self.grain;
        let (mut room, away) = space.nearest(point, sight);
        let is_open = room >= corner + self.grain;
        if key.level == 0 && !is_open {
            // Away from the wall, but no further than the medial axis, so that the points in a gap see each other.
            let (center, start) = (point, room);
            let mut nudge = (WANTED_ROOM * self.grain - room).min(FARTHEST_NUDGE * self.grain);
            for _ in 0..6 {
                let (there, other) = space.nearest(center + away * nudge, sight);
                if there > start {
                    (point, room) = (center + away * nudge, there);
                }
                // Newton's method on where the two walls are equally far.
                let excess = start + nudge - there;
                if excess < 1e-3 * self.grain {
                    break;
                }
                nudge = (nudge - excess / (1.0 - other.dot(away))).limit(0.0, nudge);
            }
        }
        let cell = Cell { point, room, is_open };
        self.cells.insert(key, cell);
        cell
    }

    /// Visits the leaves that make up `key` or hold it, no larger than level `top`. Of its parts, only those
    /// count that border on a cell from which it lies in the direction `toward`.
    pub(super) fn leaves(
        &mut self,
        space: &Space,
        mut key: Key,
        toward: [i64; 2],
        top: i64,
        visit: &mut dyn FnMut(Key, Cell),
    ) {
        let mut cell = self.cell(space, key);
        if cell.is_open || key.level == 0 {
            while cell.is_open && key.level < top {
                let parent = self.cell(space, key.parent());
                if !parent.is_open {
                    break;
                }
                (key, cell) = (key.parent(), parent);
            }
            return visit(key, cell);
        }
        for [x, y] in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            if toward[0] != 2 * x - 1 && toward[1] != 2 * y - 1 {
                let part = Key {
                    level: key.level - 1,
                    x: key.x.saturating_mul(2) + x,
                    y: key.y.saturating_mul(2) + y,
                };
                self.leaves(space, part, toward, part.level, visit);
            }
        }
    }
}
