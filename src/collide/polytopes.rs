//! Any two cores, without their radii: their separating axes, and where they meet.

use glam::DVec3;

use super::convex::Core;
use super::nearest::{across, edges};
use super::separating::{self, Shadows};
use super::touch::{Approach, Touch};
use super::triangles;

/// Two cores, of which the second is a box.
struct WithBox<'a>(&'a Core, &'a Core);

impl Shadows for WithBox<'_> {
    #[inline]
    fn each_axis(&self, planar: bool, visit: &mut impl FnMut(DVec3) -> Option<()>) -> Option<()> {
        let mut visit = |axis: DVec3| if axis.abs().element_sum() > 1e-100 { visit(axis) } else { Some(()) };
        let theirs = self.1.block?.directions();
        let own = self.0.block.map_or_else(|| edges(&self.0.triangle()), |block| block.directions());
        if planar {
            // A box that is collapsed to a segment may be rolled about it, and still needs the axis along it.
            theirs.into_iter().try_for_each(|direction| visit(direction.with_z(0.0)))?;
            return theirs.into_iter().chain(own).try_for_each(|direction| visit(DVec3::Z.cross(direction)));
        }
        // A triangle's face comes first, so that it wins a tie at a seam.
        match self.0.block {
            None => visit(across(own[0], own[1]))?,
            Some(_) => own.into_iter().try_for_each(&mut visit)?,
        }
        theirs.into_iter().try_for_each(&mut visit)?;
        own.into_iter().try_for_each(|edge| theirs.into_iter().try_for_each(|side| visit(across(edge, side))))
    }

    #[inline]
    fn range(&self, axis: DVec3) -> (f64, f64) {
        let (own, theirs) = (self.0.shadow(axis), self.1.shadow(axis));
        (theirs.0 - own.1, theirs.1 - own.0)
    }

    fn shared_point(&self, slop: f64) -> DVec3 {
        self.0.nearest(self.1, 4.0 * slop)[1]
    }

    fn meeting_point(&self, shift: DVec3, normal: DVec3, slop: f64) -> DVec3 {
        let lone_leader = |core: &Core, axis: DVec3| {
            let front = core.shadow(axis).1 - 1e10 * slop;
            let mut leading = core.corners().iter().copied().filter(|corner| corner.dot(axis) >= front);
            leading.next().filter(|first| leading.all(|other| other == *first))
        };
        let corner = lone_leader(self.1, -normal).or_else(|| Some(lone_leader(self.0, normal)? + shift));
        corner.unwrap_or_else(|| WithBox(&self.0.moved(shift), self.1).shared_point(slop))
    }
}

/// If either is a box, the second must be.
pub(super) fn touch(a: &Core, b: &Core, motion: &Approach, planar: bool) -> Option<Touch> {
    match b.block {
        Some(_) => separating::touch(&WithBox(a, b), motion, planar),
        None => triangles::touch(&a.triangle(), &b.triangle(), motion, planar),
    }
}

/// The axis that parts them best. If either is a box, the second must be.
pub(super) fn widest(a: &Core, b: &Core, planar: bool) -> DVec3 {
    match b.block {
        Some(_) => separating::widest(&WithBox(a, b), planar),
        None => separating::widest(&[&a.triangle(), &b.triangle()], planar),
    }
}
