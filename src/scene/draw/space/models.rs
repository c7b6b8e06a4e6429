//! The solids that scenes share: a collider's parts, and small craft.

use glam::{DMat3, DVec3};

use super::Solids;
use crate::collide::polygon::triangles;
use crate::scene::draw::{Ink, Pen};
use crate::{Part, Vector};

impl Solids {
    /// A part of a body that is at `position`, and turned by `turn`.
    pub fn part(&mut self, part: &Part, position: DVec3, turn: DMat3, pen: Pen) {
        let place = |point: &Vector| position + turn * point.xyz();
        match part {
            Part::Sphere { center, radius } => self.round([place(center); 2], *radius, pen),
            Part::Capsule { points: [from, to], radius } => {
                self.round([place(from), place(to)], *radius, pen)
            }
            Part::Triangle { points: [p, q, r] } => self.face(&[place(p), place(q), place(r)], pen),
            Part::Box { center, half_size, rotation } => {
                let axis =
                    |index: usize| turn * (rotation.matrix().col(index % 3) * half_size.xyz()[index % 3]);
                let one_sided = std::mem::replace(&mut self.one_sided, true);
                for side in 0..6 {
                    let sign = if side < 3 { 1.0 } else { -1.0 };
                    let (middle, u, v) =
                        (place(center) + axis(side) * sign, axis(side + 1) * sign, axis(side + 2));
                    self.face(&[middle + u + v, middle - u + v, middle - u - v, middle + u - v], pen);
                }
                self.one_sided = one_sided;
            }
            Part::Mesh { positions, indices } => {
                let corner = |at: usize| place(&positions[indices.as_ref().map_or(at, |it| it[at] as usize)]);
                for at in 0..indices.as_ref().map_or(positions.len(), Vec::len) / 3 {
                    self.face(&[corner(3 * at), corner(3 * at + 1), corner(3 * at + 2)], pen);
                }
            }
            Part::Polygon { points } => {
                // It may be concave, so it is filled by triangles, and outlined by a ghost.
                self.face(&points.iter().map(place).collect::<Vec<_>>(), pen.filled(0.0));
                for ear in triangles(points).unwrap_or_default() {
                    self.face(&ear.each_ref().map(place), Pen { width: 0.0, ..pen });
                }
            }
        }
    }

    /// A pointed body with four fins, whose nose is at `at + nose`.
    pub fn missile(&mut self, at: DVec3, nose: DVec3, pen: Pen, boosting: bool) {
        let length = nose.length();
        let aside = nose.cross(DVec3::Y).normalize_or(DVec3::X) * length;
        let above = aside.cross(nose) / length;
        self.round([at - nose * 0.7, at + nose * 0.8], 0.2 * length, pen);
        for out in [aside + above, aside - above, -aside - above, above - aside] {
            self.face(&[at, at - nose * 0.75, at - nose + out * 0.42], pen);
            if boosting {
                self.face(&[at - nose, at - nose * 1.1 + out * 0.16, at - nose * 2.0], Ink::Gold.fill(0.8));
            }
        }
    }

    /// A ball with a barrel, which reaches to `at + barrel`.
    pub fn turret(&mut self, at: DVec3, barrel: DVec3, ink: Ink) {
        let pen = ink.line(1.0).filled(1.0);
        self.round([at; 2], 0.45 * barrel.length(), pen);
        self.round([at + barrel * 0.5, at + barrel], 0.13 * barrel.length(), pen);
    }
}
