//! The free space as a sparse octree, or in the plane a quadtree, for ships of about one size. A cell is worked out when
//! it is first asked for.
//!
//! A cell depends only on the walls. So it is the same whether or not it was kept, and a world that is restored
//! without its charts goes on identically.

use glam::DVec3;

use super::band::{GRAZE, bends};
use super::names::{Names, name};
use super::plain::is_one_wall;
use super::walls::Space;
use crate::math::{Dimensions, Limit};
use crate::navigation::tuning::{AMPLE_ROOM, LEAST_ROOM, MOST_CELLS, SIGHT_ROOM};

/// The level of the largest cells, which are wider than any world.
pub(crate) const TOP_LEVEL: i64 = 56;

/// Two walls that give less than this much room for each length moved face each other.
const LEAST_GAIN: f64 = 0.1;

/// A cube of 2^level grains, counted from the origin. In the plane it is a square, whose z is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Key {
    pub level: i64,
    pub at: [i64; 3],
}

impl Key {
    fn parent(self) -> Self {
        Self { level: self.level + 1, at: self.at.map(|axis| axis >> 1) }
    }

    fn shifted(self, by: [i64; 3]) -> Self {
        Self { at: [0, 1, 2].map(|axis| self.at[axis].saturating_add(by[axis])), ..self }
    }

    pub fn name(self) -> u64 {
        name(&[self.level, self.at[0], self.at[1], self.at[2]].map(i64::cast_unsigned))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Filling {
    /// It is clear of the walls, and need not be divided.
    Open,
    /// It holds a stretch of one plain wall and nothing else, so no way leads through it that does not also lead past.
    Wall,
    Mixed,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub key: Key,
    pub name: u64,
    /// Where a route passes through it.
    pub point: DVec3,
    /// From there to the nearest wall.
    pub room: f64,
    filling: Filling,
    /// Where its links begin and end, once they are known.
    links: Option<[u32; 2]>,
}

pub(super) struct Link {
    pub cell: u32,
    /// The room on the straight way there, up to a grain, once it is known.
    room: Option<f64>,
}

pub(crate) struct Chart {
    /// The side of the smallest cells.
    pub grain: f64,
    /// The level of its largest cells.
    pub top: i64,
    pub(super) cells: Vec<Cell>,
    pub(super) links: Vec<Link>,
    known: Names,
}

/// The least room that a ship needs, rounded up to three bits so that ships can share charts.
pub(crate) fn grain_for(radius: f64) -> f64 {
    f64::from_bits(((LEAST_ROOM * radius).to_bits() | ((1 << 50) - 1)) + 1)
}

/// The steps to the cells that are at most `reach` away.
fn steps(reach: i64, dimensions: Dimensions) -> impl Iterator<Item = [i64; 3]> {
    let (width, depth) = (2 * reach + 1, dimensions.pick(1, 2 * reach + 1));
    let step = move |index: i64| {
        [index / depth / width - reach, index / depth % width - reach, index % depth - depth / 2]
    };
    (0..width * width * depth).map(step)
}

impl Chart {
    pub fn new(grain: f64, top: i64) -> Self {
        Self { grain, top, cells: Vec::new(), links: Vec::new(), known: Names::default() }
    }

    /// Starts again if it has grown too large, which bounds its memory.
    pub(super) fn trim(&mut self) {
        if self.cells.len() > 2 * MOST_CELLS {
            *self = Self::new(self.grain, self.top);
        }
    }

    pub(super) fn side(&self, level: i64) -> f64 {
        self.grain * (1_u64 << level) as f64
    }

    pub(super) fn index(&mut self, space: &Space, key: Key) -> u32 {
        let name = key.name();
        if let Some(index) = self.known.get(&name) {
            return *index;
        }
        let side = self.side(key.level);
        let middle = DVec3::new(0.5, 0.5, space.dimensions.pick(0.0, 0.5));
        let (mut point, corner) =
            ((DVec3::from(key.at.map(|axis| axis as f64)) + middle) * side, middle.length() * side);
        let sight = corner + AMPLE_ROOM * self.grain;
        let (mut room, away) = space.nearest(point, sight);
        let filling = match key.level {
            _ if room >= corner + self.grain => Filling::Open,
            // The smallest cells would lie three deep on every wall in space. Links are tested, so one layer is enough.
            1 if room >= side && space.dimensions == Dimensions::Three => Filling::Open,
            2.. if is_one_wall(space, point, side, self.grain) => Filling::Wall,
            _ => Filling::Mixed,
        };
        if key.level == 0 && filling == Filling::Mixed {
            (point, room) =
                nudged(space, point, (room, away), [1.75, 0.75].map(|grains| grains * self.grain));
        }
        self.known.insert(name, self.cells.len() as u32);
        self.cells.push(Cell { key, name, point, room, filling, links: None });
        self.cells.len() as u32 - 1
    }

    /// The largest undivided cell that holds `key`, or `key` itself if that is divided.
    fn largest(&mut self, space: &Space, key: Key) -> u32 {
        let mut index = self.index(space, key);
        loop {
            let Cell { key, filling, .. } = self.cells[index as usize];
            let may_be_held =
                filling == Filling::Open || (key.level == 0 && space.dimensions == Dimensions::Three);
            if !may_be_held || key.level >= self.top {
                return index;
            }
            let parent = self.index(space, key.parent());
            if self.cells[parent as usize].filling != Filling::Open {
                return index;
            }
            index = parent;
        }
    }

    /// Adds the free leaves that make up `key` or hold it. Of its parts, only those count that border on a cell from
    /// which it lies in the direction `toward`.
    fn leaves(&mut self, space: &Space, key: Key, toward: [i64; 3], found: &mut Vec<u32>) {
        let index = self.largest(space, key);
        let Cell { filling, room, .. } = self.cells[index as usize];
        if filling == Filling::Mixed && key.level > 0 {
            let first = Key { level: key.level - 1, at: key.at.map(|axis| axis.saturating_mul(2)) };
            for index in (0..8).step_by(space.dimensions.pick(2, 1)) {
                let part = [index >> 2, index >> 1 & 1, index & 1];
                if (0..3).all(|axis| toward[axis] != 2 * part[axis] - 1) {
                    self.leaves(space, first.shifted(part), toward, found);
                }
            }
        } else if filling != Filling::Wall && room > 0.75 * self.grain && found.last() != Some(&index) {
            found.push(index);
        }
    }

    /// The free leaves about a point, which need not be in one.
    pub(super) fn around(&mut self, space: &Space, point: DVec3) -> Vec<u32> {
        let at = point.to_array().map(|axis| (axis / self.grain).floor().limit(-1e18, 1e18) as i64);
        let (mut own, mut found) = (Key { level: 0, at }, Vec::new());
        let mut key = own;
        while key.level < self.top {
            key = key.parent();
            let index = self.index(space, key);
            match self.cells[index as usize].filling {
                Filling::Open | Filling::Wall => own = key,
                Filling::Mixed if key.level > 2 + own.level => break,
                Filling::Mixed => {}
            }
        }
        let index = self.index(space, own);
        let is_open = self.cells[index as usize].filling == Filling::Open;
        // From within a fold, open cells lie further off than from a flat wall.
        let is_folded = space.dimensions == Dimensions::Three && own.level > 1;
        for step in steps(if is_open { 1 } else { 2 + i64::from(is_folded) }, space.dimensions) {
            self.leaves(space, own.shifted(step), step.map(i64::signum), &mut found);
        }
        found
    }

    /// The places in `links` of the free leaves that border on a cell.
    pub(super) fn links_of(&mut self, space: &Space, index: u32) -> std::ops::Range<usize> {
        let Cell { key, links, .. } = self.cells[index as usize];
        let [first, end] = links.unwrap_or_else(|| {
            let (first, mut found) = (self.links.len(), Vec::new());
            for step in steps(1, space.dimensions).filter(|step| *step != [0; 3]) {
                self.leaves(space, key.shifted(step), step, &mut found);
            }
            found.retain(|cell| !self.is_along_wall(space, self.cells[*cell as usize].key));
            self.links.extend(found.into_iter().map(|cell| Link { cell, room: None }));
            *self.cells[index as usize].links.insert([first as u32, self.links.len() as u32])
        });
        first as usize..end as usize
    }

    /// Whether a cell is part of a far larger one that holds one plain wall. A search that came in by the wall's end would
    /// otherwise crawl along all of it in small cells.
    fn is_along_wall(&mut self, space: &Space, key: Key) -> bool {
        let larger = key.parent().parent().parent();
        larger.level <= self.top && {
            let index = self.index(space, larger);
            self.cells[index as usize].filling == Filling::Wall
        }
    }

    /// Whether a link of the cell at `index` leaves so much `room`, which is at most a grain. In space it may bend to.
    pub(super) fn is_passable(&mut self, space: &Space, index: u32, link: usize, room: f64) -> bool {
        let link = &mut self.links[link];
        let (from, to) = (&self.cells[index as usize], &self.cells[link.cell as usize]);
        // Room changes no faster than the place does, so most links need no test.
        if from.room + to.room - from.point.distance(to.point) >= 2.0 * room {
            return true;
        }
        let straight = *link.room.get_or_insert_with(|| space.room(from.point, to.point, self.grain));
        let is_grazing = space.dimensions == Dimensions::Three && straight > GRAZE * room;
        straight >= room
            || (is_grazing && bends(space, [from.point, to.point], room / LEAST_ROOM * SIGHT_ROOM).is_some())
    }
}

/// A point moved away from its nearest walls, by up to `most` from each, to get `wanted` room. It goes no further than the
/// medial axis, so that the points in a gap see each other. `nearest` is its room now, and the way from that wall.
pub(crate) fn nudged(
    space: &Space,
    center: DVec3,
    nearest: (f64, DVec3),
    [wanted, most]: [f64; 2],
) -> (DVec3, f64) {
    // It moves along `way`, and gains so much room from the walls behind it for each of its length.
    let (mut best, mut way, mut gain) = ((center, nearest.0), nearest.1, 1.0);
    let mut reached = best;
    // In space two walls leave a sheet between them, and it takes a third to find the middle line of a tunnel.
    for _ in 1..space.dimensions.count() {
        let ((from, start), mut met) = (reached, None);
        let mut nudge = ((wanted - start) / gain).limit(0.0, most);
        for _ in 0..6 {
            let (room, other) = space.nearest(from + way * nudge, start + 2.0 * nudge);
            // The next move starts from where this one settles, though an overshoot may have had more room.
            reached = (from + way * nudge, room);
            if room > start {
                best = reached;
            }
            // Newton's method on where the walls are equally far.
            let excess = start + gain * nudge - room;
            if excess < 1e-3 * wanted {
                break;
            }
            (nudge, met) = ((nudge - excess / (gain - other.dot(way))).limit(0.0, nudge), Some(other));
        }
        let Some((between, length)) = met.map(|other| (way + other).normalize_and_length()) else { break };
        (way, gain) = (between, length / 2.0);
        if gain < LEAST_GAIN {
            break;
        }
    }
    best
}
