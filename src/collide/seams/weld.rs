//! Closes the cracks that rounding leaves between boxes, through which a ray along a seam would pass.

use glam::DVec3;

use super::buried::Side;
use super::joints::rounding;
use crate::collide::geometry::Geometry;
use crate::collide::piece::{Piece, Shape};
use crate::collide::touch::SLOP;

/// A crack wider than this share of a box is meant.
const WIDEST: f64 = 1e-3;

/// Each box that has a buried face which is not quite against what buries it, with that face moved a little way in.
pub(in crate::collide) fn welded(shape: &Geometry) -> Vec<(usize, Piece)> {
    let weld = |piece: &Piece| {
        let Shape::Box(block) = &piece.shape else { return None };
        let tolerance = rounding(piece).min(WIDEST * piece.bound);
        let ends = [-1.0, 1.0].map(|sign| block.center + block.axes * block.half * sign);
        let has_crack = |axis: DVec3| {
            let side = Side { shape, index: None, piece, axis, tolerance };
            let is_across_a_crack = |other: &Piece| {
                let gap = (piece.most(axis) + other.most(-axis)).abs();
                gap > SLOP * piece.bound && gap <= tolerance
            };
            let middle = block.center + axis * block.spread(axis);
            side.search(middle, &is_across_a_crack).is_some() && side.cover(ends).is_some()
        };
        let [ahead, behind] = [1.0, -1.0].map(|sign| {
            DVec3::from(block.directions().map(|axis| if has_crack(axis * sign) { tolerance } else { 0.0 }))
        });
        let (center, half) =
            (block.center + block.axes * (ahead - behind) / 2.0, block.half + (ahead + behind) / 2.0);
        (half != block.half).then(|| Piece::block(center, block.axes, half, piece.part))
    };
    shape.pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, weld(piece)?))).collect()
}
