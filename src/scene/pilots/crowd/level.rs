//! A grid of walls and floor. Lengths here are in tiles, from its bottom left corner.

use glam::DVec2;

use super::params::TILES;
use crate::Result;
use crate::scene::draw::Bounds;
use crate::scene::params::Settings;
use crate::wire::Reader;

/// The most rows, and the most tiles in a row.
pub(super) const LONGEST_SIDE: usize = 100;
const WALL: u8 = b'#';
const FLOOR: u8 = b'.';

#[derive(Clone, PartialEq)]
pub(super) struct Level {
    columns: usize,
    /// Row by row, from the bottom. Never empty.
    walls: Vec<bool>,
}

impl Level {
    /// It is stored as rows of text, with the top one first.
    pub fn read(settings: &Settings) -> Result<Self> {
        Self::from_rows(&Reader::new(settings.data(&TILES))).map_err(|error| error.within(TILES.spec.name))
    }

    fn from_rows(rows: &Reader) -> Result<Self> {
        let mut level = Self { columns: 0, walls: Vec::new() };
        for row in rows.items(LONGEST_SIDE)?.iter().rev() {
            let text = row.text()?;
            if !text.bytes().all(|tile| tile == WALL || tile == FLOOR) {
                return Err(row.fail("must hold only \"#\" for a wall and \".\" for floor"));
            } else if !(1..=LONGEST_SIDE).contains(&text.len()) {
                return Err(row.fail(format!("must have from 1 to {LONGEST_SIDE} tiles")));
            } else if level.columns != 0 && text.len() != level.columns {
                return Err(row.fail("must be as long as the last row"));
            }
            level.columns = text.len();
            level.walls.extend(text.bytes().map(|tile| tile == WALL));
        }
        if level.walls.is_empty() { Err(rows.fail("must have a row")) } else { Ok(level) }
    }

    pub fn write(&self, settings: &mut Settings) {
        let text = |row: &[bool]| -> String {
            row.iter().map(|&is_wall| char::from(if is_wall { WALL } else { FLOOR })).collect()
        };
        let rows: Vec<_> = self.walls.chunks(self.columns).rev().map(|row| text(row).into()).collect();
        settings.set_data(&TILES, rows);
    }

    pub fn size(&self) -> DVec2 {
        DVec2::new(self.columns as f64, (self.walls.len() / self.columns) as f64)
    }

    fn index(&self, at: DVec2) -> Option<usize> {
        let is_inside = at.cmpge(DVec2::ZERO).all() && at.cmplt(self.size()).all();
        is_inside.then(|| at.y as usize * self.columns + at.x as usize)
    }

    /// The bottom left corner of a tile, by which it is known.
    fn tile(&self, index: usize) -> DVec2 {
        DVec2::new((index % self.columns) as f64, (index / self.columns) as f64)
    }

    pub fn tiles(&self) -> impl Iterator<Item = DVec2> {
        (0..self.walls.len()).map(|index| self.tile(index))
    }

    pub fn holds(&self, at: DVec2) -> bool {
        self.index(at).is_some()
    }

    pub fn is_wall(&self, at: DVec2) -> bool {
        self.index(at).is_some_and(|index| self.walls[index])
    }

    /// There is nothing to set outside the level.
    pub fn set(&mut self, at: DVec2, is_wall: bool) {
        if let Some(index) = self.index(at) {
            self.walls[index] = is_wall;
        }
    }

    /// The walls that a disc overlaps.
    pub fn walls_under(&self, center: DVec2, radius: f64) -> impl Iterator<Item = DVec2> {
        let Bounds { min, max } = Bounds::around(center, DVec2::splat(radius));
        lattice(min.floor(), max, 1.0)
            .filter(move |&tile| self.is_wall(tile) && distance_to_tile(center, tile) < radius)
    }

    /// Places for discs of this radius, clear of the walls and of each other.
    pub fn places(&self, radius: f64) -> Vec<DVec2> {
        // Small units are spread out, which also bounds the number of places.
        let pitch = (2.0 * radius).max(0.5);
        lattice(DVec2::splat(radius), self.size() - radius, pitch)
            .filter(|&place| self.walls_under(place, radius).next().is_none())
            .collect()
    }

    /// The walls as a few rectangles: each run in a row, joined to an equal run just below it.
    pub fn blocks(&self) -> Vec<Bounds> {
        let (mut blocks, mut index) = (Vec::<Bounds>::new(), 0);
        for run in self.walls.chunks(self.columns).flat_map(|row| row.chunk_by(|a, b| a == b)) {
            let min = self.tile(index);
            let max = min + DVec2::new(run.len() as f64, 1.0);
            index += run.len();
            if !run[0] {
                continue;
            }
            match blocks.iter_mut().rfind(|below| below.min.x == min.x && below.max == max - DVec2::Y) {
                Some(below) => below.max = max,
                None => blocks.push(Bounds::new(min, max)),
            }
        }
        blocks
    }
}

pub(super) fn distance_to_tile(point: DVec2, tile: DVec2) -> f64 {
    point.distance(point.max(tile).min(tile + 1.0))
}

/// The points that are `pitch` apart, from `min` up to `max`.
fn lattice(min: DVec2, max: DVec2, pitch: f64) -> impl Iterator<Item = DVec2> {
    let [columns, rows] = (((max - min) / pitch).floor() + 1.0).to_array().map(|count| count as u32);
    (0..columns * rows)
        .map(move |index| min + DVec2::new((index % columns).into(), (index / columns).into()) * pitch)
}
