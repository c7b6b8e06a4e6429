//! What a collider holds: its pieces, their tree, and its measures.

use glam::DVec3;

use super::convex::Block;
use super::part::Part;
use super::piece::{Piece, length};
use super::seams::Joints;
use super::tree::{self, Node, Tree};

pub(super) struct Geometry {
    pub parts: Vec<Part>,
    /// In the order of their parts and triangles.
    pub pieces: Vec<Piece>,
    /// If the shape is one sphere about the body's position, its radius.
    pub ball: Option<f64>,
    pub nodes: Vec<Node>,
    pub snug: Vec<Block>,
    pub twins: Vec<[u32; 2]>,
    pub joints: Joints,
    pub radius: f64,
    /// Half the diagonal of its box, which unlike the radius does not depend on where its position is.
    pub size: f64,
    pub planar: bool,
    /// Whether it is only points and lines.
    pub is_wire: bool,
}

impl Geometry {
    /// There must be at least one piece. Its joints are left to be found.
    pub fn new(parts: Vec<Part>, pieces: Vec<Piece>) -> Self {
        let (mut radius, mut planar) = (0.0_f64, true);
        for piece in &pieces {
            for &corner in piece.core().corners() {
                radius = radius.max(length(corner) + piece.radius());
                planar &= corner.z == 0.0;
            }
        }
        let Tree { nodes, snug, twins } = tree::build(&pieces);
        let is_ball = pieces.len() == 1 && pieces[0].is_sphere() && pieces[0].center == DVec3::ZERO;
        let (ball, size) = (is_ball.then(|| pieces[0].bound), length(nodes[0].half));
        let (joints, is_wire) = (Joints::default(), pieces.iter().all(Piece::is_wire));
        Self { parts, pieces, ball, nodes, snug, twins, joints, radius, size, planar, is_wire }
    }
}
