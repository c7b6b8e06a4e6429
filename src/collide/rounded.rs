//! A moving ball or capsule against any piece at rest.
//!
//! They touch when their cores are the sum of the radii apart. Then an end is over a face, or a corner is on the
//! sphere or the cylinder about a corner or an edge, or two edges cross. Each has a closed form, and the first wins.

use glam::DVec3;

use super::ball::{enter_corner, enter_edge};
use super::convex::Core;
use super::touch::{Approach, First, Touch, to_close};
use super::{nearest, polytopes};
use crate::math::{greater, lesser};

pub(super) fn touch(a: &Core, b: &Core, motion: &Approach, planar: bool) -> Option<Touch> {
    let (Approach { velocity, slop, .. }, reach) = (*motion, a.radius + b.radius);
    // With no gap between the cores to give a normal, the separating axes give it.
    let as_bare = |slop| polytopes::touch(a, b, &Approach { slop, ..*motion }, planar);
    if reach <= slop {
        return as_bare(slop + reach);
    }
    let mut may_overlap = true;
    for face in b.faces() {
        let (own, theirs) = (a.shadow(face), b.shadow(face));
        let (normal, gap) =
            if theirs.0 > own.1 { (face, theirs.0 - own.1) } else { (-face, own.0 - theirs.1) };
        let [p, q, _] = a.triangle();
        let end = if p.dot(normal) >= q.dot(normal) { p } else { q };
        if gap > slop && (gap - reach).abs() <= slop && is_over(end + normal * gap, b, face) {
            // It stands on that face, as a character does in every frame.
            return Some(Touch { time: 0.0, point: end + normal * a.radius, normal, at_start: true });
        } else if gap - reach > slop {
            let time = closing_time(gap - reach, normal, motion)?;
            let point = end + velocity * time + normal * reach;
            if is_over(point, b, face) {
                return Some(Touch { time, point, normal, at_start: false });
            }
            may_overlap = false;
        }
    }
    if may_overlap {
        let [own, theirs] = a.nearest(b, slop);
        let distance = own.distance(theirs);
        if distance <= slop {
            return as_bare(2.0 * slop);
        } else if distance <= reach + slop {
            let normal = (theirs - own) / distance;
            let middle = greater(distance - b.radius, 0.0).midpoint(lesser(distance, a.radius));
            return Some(Touch { time: 0.0, point: own + normal * middle, normal, at_start: true });
        }
    }
    let touch = (motion.horizon > 0.0).then(|| against_outline(a, b, motion))??;
    // With so small a radius, the offset between the cores is mostly rounding, and gives no normal.
    let as_speck = if reach < 1e-9 { as_bare(slop + reach) } else { None };
    let normal = as_speck.map_or(touch.normal, |speck| speck.normal);
    Some(Touch { point: touch.point - touch.normal * b.radius, normal, ..touch })
}

/// When a gap along a unit vector closes, if it does within the horizon.
#[inline]
fn closing_time(gap: f64, normal: DVec3, motion: &Approach) -> Option<f64> {
    let rate = normal.dot(motion.velocity);
    (gap - motion.slop <= rate * motion.horizon).then(|| lesser(to_close(gap, 1.0) / rate, motion.horizon))
}

/// Whether a point in the plane of a face is within that face.
fn is_over(point: DVec3, core: &Core, face: DVec3) -> bool {
    match &core.block {
        None => nearest::is_over(point, &core.triangle(), face),
        Some(block) => {
            let (local, axes) = (block.local(point).abs(), block.directions());
            (0..3).all(|axis| axes[axis] == face || local[axis] < block.half[axis])
        }
    }
}

/// Its point is on `b`'s core.
fn against_outline(a: &Core, b: &Core, motion: &Approach) -> Option<Touch> {
    let (velocity, reach, mut first) = (motion.velocity, a.radius + b.radius, First::default());
    let (start, along) = a.edges().next()?;
    for (corner, edge) in b.edges() {
        if let Some(across) = nearest::across(along, edge).try_normalize() {
            let height = across.dot(corner - start);
            let (normal, gap) = (across * height.signum(), height.abs() - reach);
            if gap > motion.slop {
                // Until their lines are near enough, no feature of these two edges can touch.
                let Some(time) = closing_time(gap, normal, motion).filter(|it| first.would_take(*it)) else {
                    continue;
                };
                let [own, theirs] = nearest::of_segments(start + velocity * time, along, corner, edge);
                if (theirs - own).reject_from_normalized(normal).length() <= motion.slop {
                    first.offer(time, theirs, normal);
                    continue;
                }
            }
        }
        for &end in a.corners() {
            if let Some((time, toward, share)) = enter_edge(reach, (corner - end, edge), velocity, motion) {
                first.offer(time, corner + edge * share, toward);
            }
        }
    }
    for &corner in b.corners() {
        if let Some((time, toward, _)) = enter_edge(reach, (start - corner, along), -velocity, motion) {
            first.offer(time, corner, -toward);
        }
        for &end in a.corners() {
            if let Some((time, toward)) = enter_corner(reach, corner - end, velocity, motion) {
                first.offer(time, corner, toward);
            }
        }
    }
    first.touch()
}
