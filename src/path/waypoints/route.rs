//! A built route: its position at a time, and its extent over a stretch, each in logarithmic time.

use std::sync::Arc;

use glam::DVec3;

use super::cubic::Cubic;
use super::timetable::Timetable;
use super::{Pace, PathEnd, Shape, Waypoints, legs};
use crate::math::Dimensions;
use crate::math::{Limit, check, roots};
use crate::path::bounds::{Bounds, Extent};
use crate::path::curve::Curve;
use crate::{Error, ErrorKind, Result};

/// Pieces to a leaf of the tree of extents.
const BLOCK: usize = 4;
/// A stretch of more pieces than this is rounded out to whole leaves, which is looser but far quicker.
const WIDE: usize = 4 * BLOCK;
/// The tree knows nothing of directions, so bounds along an axis visit each piece, up to so many.
const MOST_WALKED: usize = 256;

pub(crate) struct Route {
    /// In time order. A route that does not loop starts and ends with an endless rest.
    pieces: Vec<Piece>,
    timetable: Timetable,
    /// A segment tree: node `i` covers nodes `2i` and `2i + 1`, and the second half is leaves.
    tree: Vec<Extent>,
    departure: f64,
    duration: f64,
    length: f64,
    top_speed: f64,
    speed: Option<f64>,
    looped: bool,
    pub spec: Waypoints,
}

/// It fills two lines of the cache, which are fetched as a pair.
#[repr(align(128))]
struct Piece {
    curve: Cubic,
    start: f64,
    /// One over the duration, or 0 for an endless rest.
    rate: f64,
    /// The distance travelled before it.
    travelled: f64,
    starts_at_corner: bool,
}

/// A time, as a lap, a piece and that piece's parameter.
struct Place {
    lap: f64,
    index: usize,
    x: f64,
}

impl Piece {
    #[inline(always)]
    fn velocity(&self, x: f64) -> DVec3 {
        self.curve.tangent(x) * self.rate
    }

    /// From its start, corner included, to `x`.
    fn extent_until(&self, x: f64) -> Extent {
        let extent = self.curve.extent(0.0, x, self.rate);
        if self.starts_at_corner { Extent { acceleration: f64::INFINITY, ..extent } } else { extent }
    }
}

impl Curve for Arc<Route> {
    fn motion(&self, t: f64) -> (DVec3, DVec3) {
        self.at(t)
    }

    fn bounds(&self, from: f64, to: f64, origin: DVec3) -> Bounds {
        self.extent(from, to).seen_from(origin)
    }

    fn most_along(&self, from: f64, to: f64, axis: DVec3) -> [f64; 2] {
        let (from, to, count) = (self.place(from), self.place(to), self.pieces.len());
        let last = to.index + (to.lap - from.lap).min(2.0) as usize * count;
        if last > from.index + MOST_WALKED {
            return [f64::INFINITY; 2];
        }
        (from.index..=last.max(from.index)).fold([f64::NEG_INFINITY; 2], |most, index| {
            let (low, high) =
                (if index == from.index { from.x } else { 0.0 }, if index == last { to.x } else { 1.0 });
            let piece = &self.pieces[index % count];
            let own = piece.curve.most_along(low, high, piece.rate, axis);
            [most[0].max(own[0]), most[1].max(own[1])]
        })
    }

    fn has_local_bounds(&self) -> bool {
        true
    }

    fn cost(&self) -> usize {
        10
    }

    fn in_world(&self, dimensions: Dimensions) -> Result<Self> {
        if self.spec.end == PathEnd::Vanish {
            return Err(Error::of(
                ErrorKind::Unsupported,
                "end",
                "cannot be \"vanish\" in a world; remove the body when it arrives",
            ));
        }
        for (index, &point) in self.spec.points.iter().enumerate() {
            dimensions.check("", point).map_err(|error| error.within(&format!("points[{index}]")))?;
        }
        Ok(self.clone())
    }
}

impl Route {
    pub fn new(spec: &Waypoints, shape: Shape) -> Result<Self> {
        let legs::Schedule { curves, times, destination } = legs::schedule(spec, shape)?;
        let (departure, arrival) = (times[0], times[curves.len()]);
        let speed = if let Pace::Speed(speed) = spec.pace { Some(speed) } else { None };
        let piece =
            |curve, start, rate, travelled| Piece { curve, start, rate, travelled, starts_at_corner: true };
        let (mut pieces, mut length) = (Vec::with_capacity(curves.len() + 2), 0.0);
        for (curve, span) in curves.iter().zip(times.windows(2)) {
            let duration = span[1] - span[0];
            if duration > 1e-100 {
                pieces.push(piece(*curve, span[0], 1.0 / duration, length));
                length += speed.map_or_else(|| curve.length(1.0), |speed| speed * duration);
            }
        }
        let looped = spec.looped && !pieces.is_empty();
        if !looped {
            let rest =
                |point, start, travelled| piece(Cubic::line(point, DVec3::ZERO), start, 0.0, travelled);
            pieces.insert(0, rest(spec.points[0].xyz(), -1e300, 0.0));
            pieces.push(rest(destination, arrival, length));
        }
        mark_corners(&mut pieces);
        let tree = tree_of_extents(&pieces);
        Ok(Self {
            timetable: Timetable::new(departure, arrival, pieces.iter().map(|piece| piece.start).collect()),
            pieces,
            top_speed: tree[1].speed,
            tree,
            departure,
            duration: arrival - departure,
            length,
            speed,
            looped,
            spec: spec.clone(),
        })
    }

    /// Position and velocity.
    #[inline(always)]
    pub fn at(&self, t: f64) -> (DVec3, DVec3) {
        let Place { index, x, .. } = self.locate(t);
        let piece = &self.pieces[index];
        (piece.curve.start() + piece.curve.offset(x), piece.velocity(x))
    }

    pub fn vanishes_at(&self) -> Option<f64> {
        (self.spec.end == PathEnd::Vanish).then_some(self.departure + self.duration)
    }

    pub fn duration(&self) -> f64 {
        self.duration
    }

    pub fn top_speed(&self) -> f64 {
        self.top_speed
    }

    /// The end of the piece that holds `t`, if that is a corner.
    pub fn next_corner(&self, t: f64) -> Option<f64> {
        let Place { index, x, .. } = self.place(t);
        let (piece, next) = (&self.pieces[index], &self.pieces[(index + 1) % self.pieces.len()]);
        let corner = if piece.rate > 0.0 { t + (1.0 - x) / piece.rate } else { next.start };
        (next.starts_at_corner && corner > t).then_some(corner)
    }

    fn extent(&self, from: f64, to: f64) -> Extent {
        let (from, to, count) = (self.place(from), self.place(to), self.pieces.len());
        let (first, laps) = (&self.pieces[from.index], to.lap - from.lap);
        let between = if laps == 0.0 && from.index == to.index {
            return first.curve.extent(from.x, to.x, first.rate);
        } else if laps == 0.0 && to.index > from.index + WIDE {
            return self.extent_of_blocks(from.index / BLOCK, to.index / BLOCK + 1);
        } else if laps == 0.0 {
            self.extent_of_pieces(from.index + 1, to.index)
        } else if laps == 1.0 {
            self.extent_of_pieces(from.index + 1, count).union(self.extent_of_pieces(0, to.index))
        } else {
            self.tree[1]
        };
        between
            .union(first.curve.extent(from.x, 1.0, first.rate))
            .union(self.pieces[to.index].extent_until(to.x))
    }

    pub fn time_at_distance(&self, distance: f64) -> Result<f64> {
        if distance == 0.0 || self.length == 0.0 {
            return Ok(self.departure);
        }
        let distance = if self.looped { distance } else { distance.min(self.length) };
        let time = match self.speed {
            Some(speed) => distance / speed,
            None => {
                let laps = ((distance / self.length).ceil() - 1.0).max(0.0);
                laps * self.duration
                    + self.time_in_first_lap((distance - laps * self.length).min(self.length))
            }
        };
        if time.is_finite() { Ok(time) } else { Err(check::refuse("distance", "within reach", distance)) }
    }

    fn time_in_first_lap(&self, distance: f64) -> f64 {
        let Some(index) = self.pieces.partition_point(|piece| piece.travelled < distance).checked_sub(1)
        else {
            return self.departure;
        };
        let piece = &self.pieces[index];
        let mut excess = |x| piece.curve.length(x) - (distance - piece.travelled);
        let (low, high) = ((0.0, excess(0.0)), (1.0, excess(1.0)));
        let x = if high.1 > 0.0 { roots::sign_change(&mut excess, low, high)[1] } else { 1.0 };
        piece.start + x / piece.rate
    }

    /// [`locate`](Self::locate), for callers that are not worth a copy of it.
    #[inline(never)]
    fn place(&self, t: f64) -> Place {
        self.locate(t)
    }

    #[inline(always)]
    fn locate(&self, t: f64) -> Place {
        let lap = if self.looped { ((t - self.departure) / self.duration).floor() } else { 0.0 };
        let t = t - lap * self.duration;
        let index = self.timetable.piece_at(t);
        let piece = &self.pieces[index];
        Place { lap, index, x: ((t - piece.start) * piece.rate).limit(0.0, 1.0) }
    }

    /// The whole of the pieces in `from..to`.
    fn extent_of_pieces(&self, from: usize, to: usize) -> Extent {
        let (first_block, end_block) = (from.div_ceil(BLOCK), to / BLOCK);
        if first_block >= end_block {
            return extent_of(&self.pieces[from.min(to)..to]);
        }
        extent_of(&self.pieces[from..first_block * BLOCK])
            .union(extent_of(&self.pieces[end_block * BLOCK..to]))
            .union(self.extent_of_blocks(first_block, end_block))
    }

    fn extent_of_blocks(&self, from: usize, to: usize) -> Extent {
        let (mut extent, leaves) = (Extent::EMPTY, self.tree.len() / 2);
        let (mut left, mut right) = (leaves + from, leaves + to);
        while left < right {
            if left % 2 == 1 {
                extent = extent.union(self.tree[left]);
            }
            if right % 2 == 1 {
                extent = extent.union(self.tree[right - 1]);
            }
            (left, right) = (left.div_ceil(2), right / 2);
        }
        extent
    }
}

fn mark_corners(pieces: &mut [Piece]) {
    let mut arriving = pieces[pieces.len() - 1].velocity(1.0);
    for piece in pieces {
        let leaving = piece.velocity(0.0);
        // A smaller change of velocity may be only the rounding of the times.
        piece.starts_at_corner = leaving.distance(arriving) > 1e-12 * leaving.length();
        arriving = piece.velocity(1.0);
    }
}

fn extent_of(pieces: &[Piece]) -> Extent {
    pieces.iter().fold(Extent::EMPTY, |extent, piece| extent.union(piece.extent_until(1.0)))
}

fn tree_of_extents(pieces: &[Piece]) -> Vec<Extent> {
    let leaves = pieces.len().div_ceil(BLOCK);
    let mut tree = vec![Extent::EMPTY; leaves];
    tree.extend(pieces.chunks(BLOCK).map(extent_of));
    for node in (1..leaves).rev() {
        tree[node] = tree[2 * node].union(tree[2 * node + 1]);
    }
    tree
}
