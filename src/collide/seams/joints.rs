//! Works out, when a collider is built, which pieces bury the faces, edges and corners of each other piece.
//!
//! A mark on each side would not do: a tall box beside a short one is buried only in part, and a fold in a mesh only from
//! some directions. So each keeps what buries it, and a contact is put to those few pieces.

use glam::DVec3;

use crate::collide::piece::{Piece, Shape};
use crate::collide::tree::Node;

/// Levels are made in `f32`, so a piece may be off by this share of its coordinates: about eight roundings.
pub(super) const ROUNDING: f64 = 5e-7;
/// A piece with more neighbours than this is crowded, and so is one whose search takes more nodes. All the triangles of
/// a fan are neighbours, so to list them would take n² steps.
const MOST_NEIGHBOURS: usize = 48;
pub(super) const MOST_NODES: usize = 512;

/// A set of the faces of a box, +x, +y, +z, −x, −y, −z, or of the edges of a triangle. What lies between is named by
/// several: a box's corner by three.
pub(super) type Sides = u32;
const SIDE_BITS: u32 = 6;
const EDGES: Sides = 0b111;

/// A node of the tree, and the sides of a piece that it buries.
#[derive(Clone, Copy)]
struct Joint(u32);

impl Joint {
    /// A crowded piece has this one joint, to the root.
    const CROWDED: Self = Self((1 << SIDE_BITS) - 1);
}

#[derive(Default)]
pub(in crate::collide) struct Joints {
    /// Where each piece's joints start in `all`, and where the last end.
    starts: Vec<u32>,
    all: Vec<Joint>,
}

impl Joints {
    pub fn new(pieces: &[Piece], nodes: &[Node], planar: bool) -> Self {
        let (mut starts, mut all, mut near) = (vec![0], Vec::new(), Vec::new());
        for (index, piece) in pieces.iter().enumerate() {
            if let Some(rim) = Rim::of(piece, planar).filter(|_| nodes.len() > 1) {
                near.clear();
                if neighbours(piece, nodes, &mut near) {
                    for &leaf in near.iter().filter(|&&leaf| nodes[leaf].lowest as usize != index) {
                        let sides = rim.buried_by(&pieces[nodes[leaf].lowest as usize]);
                        all.extend((sides != 0).then_some(Joint((leaf as u32) << SIDE_BITS | sides)));
                    }
                } else {
                    all.push(Joint::CROWDED);
                }
            }
            starts.push(all.len() as u32);
        }
        Self { starts, all }
    }

    /// The leaves that may bury any of these sides of a piece, or the root if it is crowded.
    #[inline]
    pub(super) fn at(&self, piece: u32, sides: Sides) -> impl Iterator<Item = usize> {
        let [start, end] = [piece, piece + 1].map(|at| self.starts[at as usize] as usize);
        self.all[start..end].iter().filter(move |it| it.0 & sides != 0).map(|it| (it.0 >> SIDE_BITS) as usize)
    }
}

/// How far rounding may have moved a piece.
pub(super) fn rounding(piece: &Piece) -> f64 {
    ROUNDING * (piece.center.abs().max_element() + piece.bound)
}

/// Finds the leaves whose boxes touch a piece's. It gives false if the piece is crowded.
fn neighbours(piece: &Piece, nodes: &[Node], found: &mut Vec<usize>) -> bool {
    let shadows = DVec3::AXES.map(|axis| piece.shadow(axis));
    let [low, high] = [0, 1].map(|end| DVec3::from(shadows.map(|it| it[end])));
    let (center, half) = (high.midpoint(low), (high - low) / 2.0 + 4.0 * rounding(piece));
    let (mut stack, mut top) = ([0; 32], 1);
    for _ in 0..MOST_NODES {
        if top == 0 {
            return found.len() <= MOST_NEIGHBOURS;
        }
        top -= 1;
        let (at, node) = (stack[top], &nodes[stack[top]]);
        if (center - node.center).abs().cmpgt(half + node.half).any() {
            continue;
        } else if node.is_leaf() {
            found.push(at);
        } else {
            (stack[top], stack[top + 1], top) = (node.second as usize, at + 1, top + 2);
        }
    }
    false
}

/// The planes round a box or a triangle. A round piece has none, and nothing buries it.
pub(super) struct Rim<'a> {
    piece: &'a Piece,
    planar: bool,
    /// The outward normals of its first three [`Sides`], each with the piece's shadow on it.
    slabs: [(DVec3, [f64; 2]); 3],
}

impl<'a> Rim<'a> {
    pub fn of(piece: &'a Piece, planar: bool) -> Option<Self> {
        let normals = match &piece.shape {
            Shape::Sphere | Shape::Capsule(_) => return None,
            Shape::Box(block) => block.directions(),
            Shape::Triangle => {
                let face = piece.face().unwrap_or_default();
                piece.directions().map(|it| it.cross(face).normalize_or_zero())
            }
        };
        Some(Self { piece, planar, slabs: normals.map(|normal| (normal, piece.shadow(normal))) })
    }

    /// The sides that another piece may bury, wholly or in part: it is joined to this one, and reaches their planes.
    pub fn buried_by(&self, other: &Piece) -> Sides {
        let is_box = matches!(self.piece.shape, Shape::Box(_));
        // Most joints are those of a mesh, whose triangles share their corners.
        if self.piece.triangle.and(other.triangle).is_some()
            && self.piece.corners.iter().any(|it| other.corners.contains(it))
        {
            return EDGES;
        }
        let (tolerance, mut sides) = (2.0 * (rounding(self.piece) + rounding(other)), 0);
        // A box must be reached past. A triangle's edge may be buried by a fold, and a box's face by a mesh that it
        // stands on, neither of which need reach past it.
        let least = if is_box && other.triangle.is_none() { tolerance / 4.0 } else { -tolerance };
        for (at, &(normal, [low, high])) in self.slabs.iter().enumerate() {
            let [from, to] = other.shadow(normal);
            if from > high + tolerance || to < low - tolerance {
                return 0;
            }
            sides |=
                (Sides::from(to - high >= least) | Sides::from(is_box && low - from >= least) << 3) << at;
        }
        if sides != 0 && other.radius() == 0.0 && self.is_joined_to(other, tolerance) { sides } else { 0 }
    }

    /// Whether a face of one is level with the other, or against it. Pieces that merely cross have no seam, and nor
    /// has one with no face.
    fn is_joined_to(&self, other: &Piece, tolerance: f64) -> bool {
        let is_level = |face: DVec3| {
            let ([low, high], [from, to]) = (self.piece.shadow(face), other.shadow(face));
            [low - from, low - to, high - from, high - to].iter().any(|step| step.abs() <= tolerance)
        };
        let mut faces = [self.piece, other].map(|piece| piece.faces(self.planar).peekable());
        faces.iter_mut().all(|faces| faces.peek().is_some()) && faces.into_iter().flatten().any(is_level)
    }
}
