//! A rounded triangle: the one shape that ships see walls as. Collapsed, it is a capsule or a sphere.

use glam::DVec3;

use super::capsule::Capsule;
use super::{Area, Attitude, Limit};

/// Everything within `radius` of the triangle that `axis` and `span` make at `start`. With no span it is a capsule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Facet {
    pub start: DVec3,
    pub axis: DVec3,
    pub span: DVec3,
    pub radius: f64,
    /// One bit for each of its [`edges`](Self::edges), which is set if the surface goes on smoothly past that.
    pub seams: u32,
    /// Whether it is a face of a solid, which lies behind its [`normal`](Self::normal).
    pub is_outer: bool,
}

impl From<Capsule> for Facet {
    #[inline]
    fn from(Capsule { start, axis, radius }: Capsule) -> Self {
        Self { start, axis, span: DVec3::ZERO, radius, seams: 0, is_outer: false }
    }
}

impl Facet {
    /// A triangle with no thickness. If it is collapsed, it is its longest edge.
    pub fn triangle([p, q, r]: [DVec3; 3]) -> Self {
        let facet = Self { span: r - p, ..Capsule::between(p, q, 0.0).into() };
        let longest = facet.edges()[facet.longest_edge()];
        let is_collapsed = facet.normal().length() <= 1e-12 * longest.axis.length_squared();
        if is_collapsed { longest.into() } else { facet }
    }

    #[inline]
    pub fn is_triangle(&self) -> bool {
        self.span != DVec3::ZERO
    }

    #[inline]
    pub fn is_sphere(&self) -> bool {
        self.axis == DVec3::ZERO && !self.is_triangle()
    }

    /// All of it, unless it is a triangle.
    #[inline]
    pub fn capsule(&self) -> Capsule {
        Capsule { start: self.start, axis: self.axis, radius: self.radius }
    }

    pub fn corners(&self) -> [DVec3; 3] {
        [self.start, self.start + self.axis, self.start + self.span]
    }

    /// Each runs from one of its corners to the next.
    pub fn edges(&self) -> [Capsule; 3] {
        let Self { start, axis, span, radius, .. } = *self;
        [(start, axis), (start + axis, span - axis), (start + span, -span)].map(|(start, axis)| Capsule {
            start,
            axis,
            radius,
        })
    }

    pub fn longest_edge(&self) -> usize {
        DVec3::from(self.edges().map(|edge| edge.axis.length_squared())).max_position()
    }

    /// As long as twice its area.
    #[inline]
    pub fn normal(&self) -> DVec3 {
        self.axis.cross(self.span)
    }

    #[inline]
    pub fn grown(&self, room: f64) -> Self {
        Self { radius: self.radius + room, ..*self }
    }

    /// Turned to `attitude`, and then moved to `center`.
    pub fn placed(&self, center: DVec3, attitude: &Attitude) -> Self {
        let [start, axis, span] = [self.start, self.axis, self.span].map(|vector| attitude.apply(vector));
        Self { start: center + start, axis, span, ..*self }
    }

    #[inline]
    pub fn area(&self) -> Area {
        Area::at(self.start).with(self.start + self.axis).with(self.start + self.span).grown(self.radius)
    }

    /// The point of its core that is nearest to `point`.
    #[inline(always)]
    pub fn nearest(&self, point: DVec3) -> DVec3 {
        if self.is_triangle() {
            self.closest_on_triangle(&Capsule::sphere(point, 0.0))[1]
        } else {
            self.capsule().nearest(point)
        }
    }

    /// The distance from its core to `point`.
    #[inline]
    pub fn distance(&self, point: DVec3) -> f64 {
        point.distance(self.nearest(point))
    }

    /// The points of a capsule's segment and of its own core that are nearest to each other.
    #[inline(always)]
    pub fn closest(&self, other: &Capsule) -> [DVec3; 2] {
        if self.is_triangle() { self.closest_on_triangle(other) } else { other.closest(&self.capsule()) }
    }

    /// The distance to a capsule, which is negative if they overlap.
    #[inline]
    pub fn gap(&self, other: &Capsule) -> f64 {
        if !self.is_triangle() {
            return self.capsule().gap(other);
        }
        let [theirs, own] = self.closest_on_triangle(other);
        own.distance(theirs) - self.radius - other.radius
    }

    /// The share of `travel` after which a point that leaves `from` is first within `margin` of it.
    #[inline(always)]
    pub fn entry(&self, from: DVec3, travel: DVec3, margin: f64) -> Option<f64> {
        if self.is_triangle() {
            self.triangle_entry(from, travel, margin)
        } else {
            Capsule { radius: self.radius + margin, ..self.capsule() }.entry(from, travel)
        }
    }

    /// For each edge, a number that is negative if `point` lies beyond it, as seen along the normal.
    #[inline]
    fn insides(&self, point: DVec3) -> [f64; 3] {
        let (normal, offset) = (self.normal(), point - self.start);
        let [first, last] = [self.axis.cross(offset), offset.cross(self.span)].map(|it| it.dot(normal));
        [first, normal.length_squared() - first - last, last]
    }

    fn closest_on_triangle(&self, line: &Capsule) -> [DVec3; 2] {
        // If the segment's point that is nearest to the plane lies over the face, no other is nearer to the face.
        let normal = self.normal();
        let share = (self.start - line.start).dot(normal) / line.axis.dot(normal);
        let lowest = line.start + line.axis * share.limit(0.0, 1.0);
        let (insides, squared) = (self.insides(lowest), normal.length_squared());
        if squared > 0.0 && insides.iter().all(|inside| *inside >= 0.0) {
            return [lowest, lowest + normal * ((self.start - lowest).dot(normal) / squared)];
        }
        let (mut best, mut least) = ([line.start, self.start], f64::INFINITY);
        let is_point = line.axis == DVec3::ZERO;
        for (edge, inside) in self.edges().iter().zip(insides) {
            let pair = match is_point {
                true if inside > 0.0 => continue,
                true => [lowest, edge.nearest(lowest)],
                false => line.closest(edge),
            };
            if pair[0].distance_squared(pair[1]) < least {
                (best, least) = (pair, pair[0].distance_squared(pair[1]));
            }
        }
        best
    }

    /// The point must first enter the slab about its plane. If that is not over the face, it can only meet an edge.
    #[inline(never)]
    fn triangle_entry(&self, from: DVec3, travel: DVec3, margin: f64) -> Option<f64> {
        let normal = self.normal().normalize_or_zero();
        let height = normal.dot(from - self.start);
        let (above, descent) = (height.abs() - self.radius - margin, -normal.dot(travel) * height.signum());
        if above >= 0.0 && above >= descent {
            return None;
        }
        let share = if above > 0.0 { above / descent } else { 0.0 };
        if self.insides(from + travel * share).iter().all(|inside| *inside > 0.0) {
            return Some(share);
        }
        self.grown(margin).edges().iter().filter_map(|edge| edge.entry(from, travel)).reduce(f64::min)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;
    use crate::{Body, Collider, Part, Sweep, Vector, sweep};

    /// Whole coordinates make parallel segments and collapsed triangles common.
    fn lattice_point(random: &mut Random) -> DVec3 {
        DVec3::from([(); 3].map(|()| random.between(-3.0, 3.0))).round()
    }

    #[test]
    fn gaps_and_entries_agree_with_the_colliders() {
        let (mut random, mut entries, radius) = (Random(3), 0, 0.789);
        let ball = Collider::new([Part::sphere([0.0; 3], radius)]).unwrap();
        for _ in 0..4000 {
            let [p, q, r, from, travel] = [(); 5].map(|()| lattice_point(&mut random));
            let (facet, line) =
                (Facet::triangle([p, q, r]), Capsule { start: from, axis: travel, radius: 0.0 });
            let [p, q, r, start, end] = [p, q, r, from, line.end()].map(Vector::of);
            let [triangle, segment] = [Part::triangle(p, q, r), Part::capsule(start, end, 0.0)]
                .map(|part| Collider::new([part]).unwrap());
            let [triangle, segment] = [&triangle, &segment].map(|it| Body::new(it, Vector::ZERO));
            let distance = crate::collide::closest(&triangle, &segment, 0.0).distance;
            assert!((facet.gap(&line) - distance).abs() < 1e-9, "{facet:?}, {line:?}");

            let moving = Body::new(&ball, start).with_velocity(Vector::of(travel));
            let swept = sweep(&Sweep::new(moving, triangle, 1.0)).unwrap().map(|contact| contact.time);
            let found = facet.entry(from, travel, radius);
            assert!((found.unwrap_or(2.0) - swept.unwrap_or(2.0)).abs() < 1e-9, "{found:?}, {swept:?}");
            entries += u32::from(found.is_some());
        }
        assert!(entries > 500);
    }
}
