//! The separating axis theorem, for one moving shape with flat faces against one at rest.
//!
//! Along any axis their projections, or shadows, overlap for one interval of time, and they touch when all
//! intervals do. No axis can hide a true contact, so a badly rounded one does no harm.

use glam::DVec3;

use super::touch::{Approach, SLIDING, Touch, to_close};
use crate::math::{greater, lesser};

pub(super) trait Shadows {
    /// Offers enough axes to part the two if they do not touch, until `visit` gives `None`. At most 20.
    fn each_axis(&self, planar: bool, visit: &mut impl FnMut(DVec3) -> Option<()>) -> Option<()>;

    /// The least and the most that the first can move along `axis` with the shadows overlapping.
    fn range(&self, axis: DVec3) -> (f64, f64);

    /// A point that they share.
    fn shared_point(&self, slop: f64) -> DVec3;

    /// The same once the first has moved by `shift`, when they just touch across a plane with this normal.
    fn meeting_point(&self, shift: DVec3, normal: DVec3, slop: f64) -> DVec3;
}

pub(super) fn touch(pair: &impl Shadows, motion: &Approach, planar: bool) -> Option<Touch> {
    // Shadows widened by the slop decide whether they meet, and the true shadows decide when.
    let (mut enter, mut exit, mut time) = (0.0, motion.horizon, 0.0);
    // The last axis to close, and how far `a` moves along it until it is more than just touching.
    let mut last: Option<(DVec3, f64)> = None;
    pair.each_axis(planar, &mut |axis| {
        let (rate, (least, most)) = (axis.dot(motion.velocity), pair.range(axis));
        let (sign, rate) = (1.0_f64.copysign(rate), rate.abs());
        let (near, far) = (lesser(least * sign, most * sign), greater(least * sign, most * sign));
        let length = axis.abs().element_sum();
        let (slop, per_rate) = (motion.slop * length, rate.recip());
        (enter, exit) = (greater((near - slop) * per_rate, enter), lesser((far + slop) * per_rate, exit));
        if enter > exit {
            return None;
        }
        if near > greater(rate * time, slop) {
            time = greater(to_close(near, length) / rate, time);
            // In a tie the earlier axis stays, so a shot at a seam gets the face's normal.
            if last.is_none_or(|(last, passed)| last.dot(motion.velocity) * time > passed) {
                last = Some((axis * sign, near + slop));
            }
        }
        Some(())
    })?;
    let Some((axis, _)) = last else {
        let point = pair.shared_point(motion.slop);
        return Some(Touch { time: 0.0, point, normal: way_out(pair, motion, planar), at_start: true });
    };
    let (time, normal) = (lesser(time, exit), axis.normalize());
    let point = pair.meeting_point(motion.velocity * time, normal, motion.slop);
    Some(Touch { time, point, normal, at_start: false })
}

/// The normal of shapes that start in contact: the direction of least penetration, and of several such
/// the one that closes slowest. They move deeper only if even that one closes.
fn way_out(pair: &impl Shadows, motion: &Approach, planar: bool) -> DVec3 {
    let Approach { velocity, slop, .. } = *motion;
    let sliding = SLIDING * velocity.length();
    let mut ways = [(DVec3::X, f64::INFINITY); 40];
    let (mut count, mut least, mut shared_plane) = (0, f64::INFINITY, None);
    pair.each_axis(planar, &mut |axis| {
        let axis = axis.normalize();
        let (near, far) = pair.range(axis);
        if far - near <= slop && axis.dot(velocity).abs() <= sliding {
            shared_plane = shared_plane.or(Some(axis));
        } else {
            (ways[count], ways[count + 1]) = ((axis, -near), (-axis, far));
            count += 2;
            least = least.min(-near).min(far);
        }
        Some(())
    });
    // Within a shared plane, faces that overlap slide on each other, but outlines that only touch can collide.
    if let Some(normal) = shared_plane.filter(|_| least > slop) {
        return normal;
    }
    let mut slowest = (f64::INFINITY, DVec3::X);
    for &(axis, depth) in &ways[..count] {
        if depth <= least.max(0.0) + slop && axis.dot(velocity) < slowest.0 {
            slowest = (axis.dot(velocity), axis);
        }
    }
    slowest.1
}

/// The axis along which they are furthest apart, or overlap least, from the first toward the second.
pub(super) fn widest(pair: &impl Shadows, planar: bool) -> DVec3 {
    let mut best = (f64::NEG_INFINITY, DVec3::X);
    pair.each_axis(planar, &mut |axis| {
        let ((near, far), scale) = (pair.range(axis), axis.length_recip());
        let (gap, sign) = if near >= -far { (near * scale, scale) } else { (-far * scale, -scale) };
        if gap > best.0 {
            best = (gap, axis * sign);
        }
        Some(())
    });
    best.1
}
