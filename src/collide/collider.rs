//! A body's shape: checked, flattened and indexed once.

use std::fmt;
use std::sync::Arc;

use glam::DVec3;

use super::piece::{Piece, length};
use super::tree::{self, Node};
use crate::math::check;
use crate::{Error, ErrorKind, Result, Vector};

/// The most spheres and triangles in a collider.
pub(crate) const MOST_PIECES: usize = 1_000_000;

/// One part of a body, relative to the body's position.
///
/// ```
/// use leadshot::{Collider, Part};
///
/// let corners = [[0.0, 0.0], [4.0, 0.0], [4.0, 3.0], [0.0, 3.0]];
/// let slab = Collider::new([Part::mesh(corners, Some(vec![0, 1, 2, 0, 2, 3]))])?;
/// assert_eq!(slab.radius(), 5.0);
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Part {
    /// A solid sphere, or in the plane a disc.
    Sphere {
        /// Its centre.
        center: Vector,
        /// At least 0.
        radius: f64,
    },
    /// A filled, two-sided triangle. It may be collapsed to a segment or a point.
    Triangle {
        /// Its corners, in any order.
        points: [Vector; 3],
    },
    /// Many triangles. It is a surface, with no inside.
    Mesh {
        /// The corners.
        positions: Vec<Vector>,
        /// Three for each triangle. Without them, every three positions make one.
        indices: Option<Vec<u32>>,
    },
}

impl Part {
    /// A solid sphere or disc.
    pub fn sphere(center: impl Into<Vector>, radius: f64) -> Self {
        Self::Sphere { center: center.into(), radius }
    }

    /// A filled triangle.
    pub fn triangle(p: impl Into<Vector>, q: impl Into<Vector>, r: impl Into<Vector>) -> Self {
        Self::Triangle { points: [p.into(), q.into(), r.into()] }
    }

    /// A mesh of triangles, each named by three indices, or without them by three positions in a row.
    pub fn mesh(positions: impl IntoIterator<Item = impl Into<Vector>>, indices: Option<Vec<u32>>) -> Self {
        Self::Mesh { positions: positions.into_iter().map(Into::into).collect(), indices }
    }

    fn piece_count(&self) -> usize {
        match self {
            Self::Mesh { positions, indices } => indices.as_ref().map_or(positions.len(), Vec::len) / 3,
            Self::Sphere { .. } | Self::Triangle { .. } => 1,
        }
    }

    fn flatten(&self, part: u32, pieces: &mut Vec<Piece>) -> Result<()> {
        match self {
            Self::Sphere { center, radius } => {
                let center = check::vector("center", *center)?;
                let bound = check::non_negative("radius", *radius)?;
                pieces.push(Piece {
                    corners: [center; 3],
                    center,
                    bound,
                    is_sphere: true,
                    part,
                    triangle: None,
                });
            }
            Self::Triangle { points } => {
                check_points("points", points)?;
                pieces.push(Piece::triangle(*points, part, None));
            }
            Self::Mesh { positions, indices } => {
                let (field, count) =
                    indices.as_ref().map_or(("positions", positions.len()), |i| ("indices", i.len()));
                if count == 0 || count % 3 != 0 {
                    let cause =
                        format!("must list 3 corners for each of 1 or more triangles, got {count} corners");
                    return Err(Error::new(field, cause));
                }
                check_points("positions", positions)?;
                let corner = |at: usize| {
                    let index = indices.as_ref().map_or(at, |indices| indices[at] as usize);
                    positions.get(index).copied().ok_or_else(|| {
                        let cause = format!(
                            "must be below {}, the number of positions, got {index}",
                            positions.len()
                        );
                        item(Error::of(ErrorKind::OutOfRange, "", cause), "indices", at)
                    })
                };
                for at in (0..count).step_by(3) {
                    let points = [corner(at)?, corner(at + 1)?, corner(at + 2)?];
                    pieces.push(Piece::triangle(points, part, Some((at / 3) as u32)));
                }
            }
        }
        Ok(())
    }
}

#[cold]
fn item(error: Error, list: &str, index: usize) -> Error {
    error.within(&format!("{list}[{index}]"))
}

fn check_points(field: &str, points: &[Vector]) -> Result<()> {
    for (index, &point) in points.iter().enumerate() {
        check::vector("", point).map_err(|error| item(error, field, index))?;
    }
    Ok(())
}

pub(super) struct Geometry {
    parts: Vec<Part>,
    /// In the order of their parts and triangles.
    pub pieces: Vec<Piece>,
    /// If the shape is one sphere about the body's position, its radius.
    pub ball: Option<f64>,
    pub nodes: Vec<Node>,
    pub radius: f64,
    pub planar: bool,
}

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
    /// Checks and indexes the parts: from 1 to 1,000,000 spheres and triangles in all.
    pub fn new(parts: impl IntoIterator<Item = Part>) -> Result<Self> {
        Self::build(parts.into_iter().take(MOST_PIECES + 1).collect())
    }

    fn build(parts: Vec<Part>) -> Result<Self> {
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
        let (mut radius, mut planar) = (0.0_f64, true);
        for piece in &pieces {
            for &corner in &piece.corners {
                radius = radius.max(length(corner) + piece.radius());
                planar &= corner.z == 0.0;
            }
        }
        let nodes = tree::build(&pieces);
        let ball =
            (count == 1 && pieces[0].is_sphere && pieces[0].center == DVec3::ZERO).then(|| pieces[0].bound);
        Ok(Self(Arc::new(Geometry { parts, pieces, ball, nodes, radius, planar })))
    }

    /// The parts, as they were given.
    pub fn parts(&self) -> &[Part] {
        &self.0.parts
    }

    /// The radius of the smallest sphere about the body's position that holds every part.
    pub fn radius(&self) -> f64 {
        self.0.radius
    }

    /// Each triangle or sphere: its corners or thrice its centre, and how far it extends beyond them.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = ([DVec3; 3], f64)> {
        self.0.pieces.iter().map(|piece| (piece.corners, piece.radius()))
    }
}

impl fmt::Debug for Collider {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Collider").field(&self.0.parts).finish()
    }
}
