//! A ball that starts at the origin, against a ball or a triangle at rest.

use glam::DVec3;

use super::nearest::{self, NEGLIGIBLE, Triangle};
use super::touch::{Approach, First, Touch, to_close};
use super::triangles;
use crate::math::{greater, lesser};

/// How a point that leaves the origin passes a sphere.
///
/// Solving |center − v·t| = radius about the nearest approach keeps the digits that b² − 4ac loses on a
/// long cast.
pub(super) struct Pass {
    /// The time of the nearest approach.
    middle: f64,
    /// From the point to the centre, then.
    miss: DVec3,
    /// Half the time spent inside.
    pub half: f64,
}

impl Pass {
    /// `None` with no motion, or if the whole line stays clear.
    #[inline(always)]
    pub fn new(center: DVec3, radius: f64, velocity: DVec3, slop: f64) -> Option<Self> {
        let speed_squared = velocity.length_squared();
        if speed_squared < NEGLIGIBLE {
            return None;
        }
        let middle = center.dot(velocity) / speed_squared;
        let miss = center - velocity * middle;
        if miss.length_squared() > (radius + slop) * (radius + slop) {
            return None;
        }
        // At an exact graze, the square root would turn an error of ε into one of √ε.
        let depth = radius * radius - miss.length_squared();
        let grazes = depth <= 4.0 * f64::EPSILON * radius * center.abs().max_element();
        Some(Self { middle, miss, half: if grazes { 0.0 } else { (depth / speed_squared).sqrt() } })
    }

    /// The time of entry, and the vector from the point to the centre then.
    #[inline(always)]
    pub fn entry(&self, radius: f64, velocity: DVec3, motion: &Approach) -> Option<(f64, DVec3)> {
        let time = self.middle - self.half;
        if self.middle <= 0.0 {
            None
        } else if time <= motion.horizon {
            Some((greater(time, 0.0), self.miss + velocity * self.half))
        } else {
            let (toward, reach) =
                (self.miss + velocity * (self.middle - motion.horizon), radius + motion.slop);
            (toward.length_squared() <= reach * reach).then_some((motion.horizon, toward))
        }
    }

    #[inline]
    pub fn exit(&self) -> f64 {
        self.middle + self.half
    }
}

/// The unit vector along `toward`, if that is `reach` long but for rounding. One Newton step spares the root.
#[inline(always)]
pub(super) fn normal(toward: DVec3, reach: f64) -> Option<DVec3> {
    let rough = toward * reach.recip();
    ((rough.length_squared() - 1.0).abs() < 1e-9).then(|| rough * (1.5 - 0.5 * rough.length_squared()))
}

/// The contact, and the time at which the balls part.
// Inlining keeps the answer in registers. The wasm builds keep one copy.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn against_ball(
    radius: f64,
    center: DVec3,
    other_radius: f64,
    motion: &Approach,
) -> Option<(Touch, Option<f64>)> {
    let Approach { velocity, slop, .. } = *motion;
    let reach = radius + other_radius;
    let pass = Pass::new(center, reach, velocity, slop);
    let at_start = center.length_squared() <= (reach + slop) * (reach + slop);
    let (time, toward) =
        if at_start { (0.0, center) } else { pass.as_ref()?.entry(reach, velocity, motion)? };
    let (normal, depth) = if let Some(normal) = normal(toward, reach).filter(|_| !at_start && reach > slop) {
        (normal, radius)
    } else {
        // Where the centres coincide, two points meet head on, and from there any motion leads apart.
        let distance = toward.length();
        let along = if distance > slop {
            toward
        } else if at_start {
            -velocity
        } else {
            velocity
        };
        // The contact point is the middle of the overlap, along the line of centres.
        let depth =
            (greater(distance - other_radius, -radius) + lesser(distance + other_radius, radius)) / 2.0;
        (along.normalize_or(DVec3::X), depth)
    };
    let exit = pass.map_or(time, |pass| pass.exit());
    let exit = (velocity != DVec3::ZERO).then_some(greater(exit, time));
    Some((Touch { time, point: velocity * time + normal * depth, normal, at_start }, exit))
}

pub(super) fn against_triangle(
    radius: f64,
    triangle: &Triangle,
    motion: &Approach,
    planar: bool,
) -> Option<Touch> {
    let Approach { velocity, horizon, slop } = *motion;
    let face = nearest::face_normal(triangle);
    // With no gap between centre and triangle to give a normal, the separating axes give it.
    let as_point =
        |slop| triangles::touch(&[DVec3::ZERO; 3], triangle, &Approach { slop, ..*motion }, planar);

    let height = face.map_or(0.0, |face| face.dot(triangle[0]));
    let gap = height.abs() - radius;
    if let Some(face) = face.filter(|_| gap > slop) {
        let normal = face * height.signum();
        let rate = normal.dot(velocity);
        if gap - slop > rate * horizon {
            return None;
        }
        let time = lesser(to_close(gap, 1.0) / rate, horizon);
        let point = velocity * time + normal * radius;
        if nearest::is_over(point, triangle, face) {
            return Some(Touch { time, point, normal, at_start: false });
        }
    } else {
        let over = face.filter(|&face| nearest::is_over(DVec3::ZERO, triangle, face));
        let point = over.map_or_else(|| nearest::on_outline(DVec3::ZERO, triangle), |face| face * height);
        if point.length_squared() <= slop * slop {
            return as_point(2.0 * slop);
        } else if point.length_squared() <= (radius + slop) * (radius + slop) && radius > slop {
            return Some(Touch { time: 0.0, point, normal: point.normalize(), at_start: true });
        }
    }
    let near = near_edges(radius + slop, triangle, velocity)?;
    if radius <= slop {
        return as_point(slop + radius);
    }
    let touch = against_outline(radius, triangle, near, motion)?;
    // With so small a radius, the offset from the centre to the contact is mostly rounding, and gives no normal.
    let as_speck = if radius < 1e-9 { as_point(slop + radius) } else { None };
    Some(Touch { normal: as_speck.map_or(touch.normal, |speck| speck.normal), ..touch })
}

/// When a point that leaves the origin comes within `radius` of `corner`, and the way to it then.
#[inline]
pub(super) fn enter_corner(
    radius: f64,
    corner: DVec3,
    velocity: DVec3,
    motion: &Approach,
) -> Option<(f64, DVec3)> {
    Pass::new(corner, radius, velocity, motion.slop)?.entry(radius, velocity, motion)
}

/// The same for the cylinder about an edge, with the share of the edge at which it enters.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn enter_edge(
    radius: f64,
    (corner, edge): (DVec3, DVec3),
    velocity: DVec3,
    motion: &Approach,
) -> Option<(f64, DVec3, f64)> {
    if edge.length_squared() <= NEGLIGIBLE {
        return None;
    }
    let per_length = edge * edge.length_squared().recip();
    let (start, rate) = (corner.dot(per_length), velocity.dot(per_length));
    let (time, toward) = enter_corner(radius, corner - edge * start, velocity - edge * rate, motion)?;
    let share = rate * time - start;
    (0.0..=1.0).contains(&share).then(|| (time, toward - edge * toward.dot(per_length), share))
}

/// Seen along the motion, which edges' lines may come within `reach` of the origin. `None` if one of them shows that
/// the whole triangle does not. It takes no root and no division, and so spares most of those of the exact tests.
fn near_edges(reach: f64, triangle: &Triangle, velocity: DVec3) -> Option<[bool; 3]> {
    let mut near = [true; 3];
    for (i, edge) in nearest::edges(triangle).into_iter().enumerate() {
        let axis = edge.cross(velocity);
        let (own, opposite) = (axis.dot(triangle[i]), axis.dot(triangle[(i + 2) % 3]));
        // The speed and the distances are about 1, so the second term is far above any rounding.
        let limit = reach * reach * axis.length_squared() + 1e-10 * edge.length_squared() + NEGLIGIBLE;
        near[i] = own * own <= limit;
        if !near[i] & (own * opposite > 0.0) & (opposite * opposite > limit) {
            return None;
        }
    }
    Some(near)
}

/// The centre enters a cylinder about an edge that is `near`, or a sphere about the corner between two.
fn against_outline(radius: f64, triangle: &Triangle, near: [bool; 3], motion: &Approach) -> Option<Touch> {
    let mut first = First::default();
    for (i, edge) in nearest::edges(triangle).into_iter().enumerate().filter(|(i, _)| near[*i]) {
        let corner = triangle[i];
        if let Some((time, toward, share)) = enter_edge(radius, (corner, edge), motion.velocity, motion) {
            first.offer(time, corner + edge * share, toward);
        }
        if near[(i + 2) % 3]
            && let Some((time, toward)) = enter_corner(radius, corner, motion.velocity, motion)
        {
            first.offer(time, corner, toward);
        }
    }
    first.touch()
}
