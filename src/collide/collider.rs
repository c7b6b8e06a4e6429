//! A body's shape: checked, flattened and indexed once.

use std::fmt;
use std::sync::{Arc, LazyLock};

use glam::DVec3;

use super::geometry::Geometry;
use super::part::{Part, item};
use super::piece::Piece;
use super::polygon;
use super::seams::{self, Joints};
use crate::{Error, ErrorKind, Result};

/// The most pieces in a collider.
pub(crate) const MOST_PIECES: usize = 1_000_000;

/// The shape of a ray or a bullet.
pub(crate) static POINT: LazyLock<Collider> = LazyLock::new(|| {
    let (part, piece) = (Part::sphere([0.0; 3], 0.0), Piece::capsule([DVec3::ZERO; 2], 0.0, 0));
    Collider::of_pieces(vec![part], vec![piece])
});

/// The parts of a body, built once and swept many times. Clones share them.
///
/// ```
/// use leadshot::{Collider, Part};
///
/// let nose = Part::triangle([12.0, 0.0], [0.0, 5.0], [0.0, -5.0]);
/// let ship = Collider::new([Part::sphere([0.0, 0.0], 5.0), nose])?;
/// assert_eq!(ship.radius(), 12.0);
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone)]
pub struct Collider(pub(super) Arc<Geometry>);

impl Collider {
    /// Checks and indexes the parts: from 1 to 1,000,000 in all, where a mesh or a polygon counts as its triangles.
    pub fn new(parts: impl IntoIterator<Item = Part>) -> Result<Self> {
        Self::of_stored(parts.into_iter().take(MOST_PIECES + 1).collect())?.with_simple_polygons()
    }

    fn with_simple_polygons(self) -> Result<Self> {
        for (index, part) in self.parts().iter().enumerate() {
            if let Part::Polygon { points } = part {
                polygon::check_simple(points)
                    .map_err(|error| item(error.within("points"), "parts", index))?;
            }
        }
        Ok(self)
    }

    /// The same for a snapshot or a scene, which must open even if it holds a polygon that crosses itself.
    pub(crate) fn of_stored(parts: Vec<Part>) -> Result<Self> {
        let count = parts.iter().map(Part::piece_count).fold(0, usize::saturating_add);
        if parts.is_empty() {
            return Err(Error::new("parts", "must hold at least 1 part"));
        } else if count > MOST_PIECES {
            return Err(Error::of(
                ErrorKind::OverLimit,
                "parts",
                "must hold at most 1000000 spheres and triangles",
            ));
        }
        let mut pieces = Vec::with_capacity(count);
        for (index, part) in parts.iter().enumerate() {
            part.flatten(index as u32, &mut pieces).map_err(|error| item(error, "parts", index))?;
        }
        Ok(Self::of_pieces(parts, pieces))
    }

    fn of_pieces(parts: Vec<Part>, pieces: Vec<Piece>) -> Self {
        let mut shape = Geometry::new(parts, pieces);
        let welds = seams::welded(&shape);
        if !welds.is_empty() {
            welds.into_iter().for_each(|(index, piece)| shape.pieces[index] = piece);
            shape = Geometry::new(shape.parts, shape.pieces);
        }
        shape.joints = Joints::new(&shape.pieces, &shape.nodes, shape.planar);
        Self(Arc::new(shape))
    }

    /// The parts, as they were given.
    pub fn parts(&self) -> &[Part] {
        &self.0.parts
    }

    /// The radius of the smallest sphere about the body's position that holds every part.
    pub fn radius(&self) -> f64 {
        self.0.radius
    }
}

impl fmt::Debug for Collider {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Collider").field(&self.0.parts).finish()
    }
}
