//! The parts that bodies are made of, and the pieces that each is flattened into.

use super::piece::Piece;
use super::{Rotation, polygon};
use crate::math::check;
use crate::{Error, ErrorKind, Result, Vector};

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
    /// All that is within a radius of a segment.
    Capsule {
        /// The segment's ends, which may be the same.
        points: [Vector; 2],
        /// At least 0.
        radius: f64,
    },
    /// A solid box, or in the plane a filled rectangle.
    Box {
        /// Its centre.
        center: Vector,
        /// From the centre to a face, along each of its axes. Any may be 0.
        half_size: Vector,
        /// How it is turned about its centre.
        rotation: Rotation,
    },
    /// A filled, flat polygon. It may be concave, but may not cross itself.
    Polygon {
        /// Its corners, either way round.
        points: Vec<Vector>,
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

    /// A solid capsule.
    pub fn capsule(p: impl Into<Vector>, q: impl Into<Vector>, radius: f64) -> Self {
        Self::Capsule { points: [p.into(), q.into()], radius }
    }

    /// A solid box or rectangle.
    pub fn cuboid(center: impl Into<Vector>, half_size: impl Into<Vector>, rotation: Rotation) -> Self {
        Self::Box { center: center.into(), half_size: half_size.into(), rotation }
    }

    /// A filled polygon.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vector>>) -> Self {
        Self::Polygon { points: points.into_iter().map(Into::into).collect() }
    }

    pub(super) fn piece_count(&self) -> usize {
        match self {
            Self::Mesh { positions, indices } => indices.as_ref().map_or(positions.len(), Vec::len) / 3,
            Self::Polygon { points } => points.len(),
            Self::Sphere { .. } | Self::Triangle { .. } | Self::Capsule { .. } | Self::Box { .. } => 1,
        }
    }

    pub(super) fn flatten(&self, part: u32, pieces: &mut Vec<Piece>) -> Result<()> {
        match self {
            Self::Sphere { center, radius } => {
                let center = check::vector("center", *center)?;
                pieces.push(Piece::capsule([center; 2], check::non_negative("radius", *radius)?, part));
            }
            Self::Capsule { points, radius } => {
                check_points("points", points)?;
                pieces.push(Piece::capsule(
                    points.map(Vector::xyz),
                    check::non_negative("radius", *radius)?,
                    part,
                ));
            }
            Self::Box { center, half_size, rotation } => {
                let (center, half) =
                    (check::vector("center", *center)?, check::vector("halfSize", *half_size)?);
                check::non_negative("halfSize", half.min_element())?;
                rotation.check()?;
                pieces.push(Piece::block(center, rotation.matrix(), half, part));
            }
            Self::Polygon { points } => {
                check_points("points", points)?;
                let triangles = polygon::triangles(points).map_err(|error| error.within("points"))?;
                pieces.extend(triangles.into_iter().map(|points| Piece::triangle(points, part, None)));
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
pub(super) fn item(error: Error, list: &str, index: usize) -> Error {
    error.within(&format!("{list}[{index}]"))
}

fn check_points(field: &str, points: &[Vector]) -> Result<()> {
    for (index, &point) in points.iter().enumerate() {
        check::vector("", point).map_err(|error| item(error, field, index))?;
    }
    Ok(())
}
