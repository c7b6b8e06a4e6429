//! The free space as a quadtree, for ships of about one size. A cell is worked out when it is first asked for.
//!
//! A cell depends only on the walls. So it is the same whether or not it was kept, and a world that is restored
//! without its charts goes on identically.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::DVec3;

use super::names::{Names, name};
use super::walls::Space;
use crate::math::capsule::Capsule;
use crate::math::{Area, Limit};
use crate::navigation::motion::left;
use crate::navigation::tuning::{AMPLE_ROOM, LEAST_ROOM, MOST_CELLS};

/// The level of the largest cells, which are wider than any world.
pub(crate) const TOP_LEVEL: i64 = 56;

/// A square of 2^level grains, counted from the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Key {
    pub level: i64,
    pub at: [i64; 2],
}

impl Key {
    fn parent(self) -> Self {
        Self { level: self.level + 1, at: self.at.map(|axis| axis >> 1) }
    }

    fn shifted(self, by: [i64; 2]) -> Self {
        Self { at: [0, 1].map(|axis| self.at[axis].saturating_add(by[axis])), ..self }
    }

    pub fn name(self) -> u64 {
        name(&[self.level, self.at[0], self.at[1]].map(i64::cast_unsigned))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Filling {
    /// All of it is a grain clear of the walls.
    Open,
    /// It holds a stretch of one long wall and nothing else, so no way leads through it that does not also lead past.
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
fn steps(reach: i64) -> impl Iterator<Item = [i64; 2]> {
    (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |y| [x, y]))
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
        let (mut point, corner) =
            (DVec3::new(key.at[0] as f64 + 0.5, key.at[1] as f64 + 0.5, 0.0) * side, FRAC_1_SQRT_2 * side);
        let sight = corner + AMPLE_ROOM * self.grain;
        let (mut room, away) = space.nearest(point, sight);
        let filling = match key.level {
            _ if room >= corner + self.grain => Filling::Open,
            2.. if is_one_wall(space, point, side) => Filling::Wall,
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
            if filling != Filling::Open || key.level >= self.top {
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
    fn leaves(&mut self, space: &Space, key: Key, toward: [i64; 2], found: &mut Vec<u32>) {
        let index = self.largest(space, key);
        let Cell { filling, room, .. } = self.cells[index as usize];
        if filling == Filling::Mixed && key.level > 0 {
            let first = Key { level: key.level - 1, at: key.at.map(|axis| axis.saturating_mul(2)) };
            for part in [[0, 0], [0, 1], [1, 0], [1, 1]] {
                if (0..2).all(|axis| toward[axis] != 2 * part[axis] - 1) {
                    self.leaves(space, first.shifted(part), toward, found);
                }
            }
        } else if filling != Filling::Wall && room > 0.75 * self.grain && found.last() != Some(&index) {
            found.push(index);
        }
    }

    /// The free leaves about a point, which need not be in one.
    pub(super) fn around(&mut self, space: &Space, point: DVec3) -> Vec<u32> {
        let at = [point.x, point.y].map(|axis| (axis / self.grain).floor().limit(-1e18, 1e18) as i64);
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
        for step in steps(if is_open { 1 } else { 2 }) {
            self.leaves(space, own.shifted(step), step.map(i64::signum), &mut found);
        }
        found
    }

    /// The places in `links` of the free leaves that border on a cell.
    pub(super) fn links_of(&mut self, space: &Space, index: u32) -> std::ops::Range<usize> {
        let Cell { key, links, .. } = self.cells[index as usize];
        let [first, end] = links.unwrap_or_else(|| {
            let (first, mut found) = (self.links.len(), Vec::new());
            for step in steps(1).filter(|step| *step != [0, 0]) {
                self.leaves(space, key.shifted(step), step, &mut found);
            }
            found.retain(|cell| !self.is_along_wall(space, self.cells[*cell as usize].key));
            self.links.extend(found.into_iter().map(|cell| Link { cell, room: None }));
            *self.cells[index as usize].links.insert([first as u32, self.links.len() as u32])
        });
        first as usize..end as usize
    }

    /// Whether a cell is part of a far larger one that holds one long wall. A search that came in by the wall's end would
    /// otherwise crawl along all of it in small cells.
    fn is_along_wall(&mut self, space: &Space, key: Key) -> bool {
        let larger = key.parent().parent().parent();
        larger.level <= self.top && {
            let index = self.index(space, larger);
            self.cells[index as usize].filling == Filling::Wall
        }
    }

    /// Whether a link of the cell at `index` leaves so much `room`, which is at most a grain.
    pub(super) fn is_passable(&mut self, space: &Space, index: u32, link: usize, room: f64) -> bool {
        let link = &mut self.links[link];
        let (from, to) = (&self.cells[index as usize], &self.cells[link.cell as usize]);
        // Room changes no faster than the place does, so most links need no test.
        from.room + to.room - from.point.distance(to.point) >= 2.0 * room
            || *link.room.get_or_insert_with(|| space.room(from.point, to.point, self.grain)) >= room
    }
}

/// A point moved away from its nearest wall, by up to `most`, to get `wanted` room. It goes no further than the medial
/// axis, so that the points in a gap see each other. `nearest` is its room now, and the way from that wall.
pub(crate) fn nudged(
    space: &Space,
    center: DVec3,
    nearest: (f64, DVec3),
    [wanted, most]: [f64; 2],
) -> (DVec3, f64) {
    let (start, away) = nearest;
    let (mut best, mut nudge) = ((center, start), (wanted - start).limit(0.0, most));
    for _ in 0..6 {
        let (room, other) = space.nearest(center + away * nudge, start + 2.0 * nudge);
        if room > start {
            best = (center + away * nudge, room);
        }
        // Newton's method on where the two walls are equally far.
        let excess = start + nudge - room;
        if excess < 1e-3 * wanted {
            break;
        }
        nudge = (nudge - excess / (1.0 - other.dot(away))).limit(0.0, nudge);
    }
    best
}

/// Whether all that lies within three sides of a cell's centre is the middle of one wall, or of its two faces.
fn is_one_wall(space: &Space, center: DVec3, side: f64) -> bool {
    let (reach, mut faces, mut is_plain) = (3.0 * side, Vec::<Capsule>::new(), true);
    space.within(Area::around(center, reach), &mut |_, wall| {
        if (wall.distance(center) - wall.radius) < reach {
            // A disc is as good as straight once it is far larger than the cell.
            let is_long = [wall.start, wall.end()]
                .iter()
                .all(|end| end.distance(center) > reach + wall.radius.min(10.0 * reach));
            faces.push(*wall);
            is_plain &= is_long && faces.len() <= 2;
        }
        is_plain
    });
    let backs = |a: &Capsule, b: &Capsule| {
        a.radius == 0.0 && left(a.axis).dot(b.nearest(center) - a.nearest(center)) >= 0.0
    };
    is_plain
        && if let [a, b] = &faces[..] { backs(a, b) && backs(b, a) && a.axis.dot(b.axis) < 0.0 } else { true }
}
