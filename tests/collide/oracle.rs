//! Contact by search on distance, which shares no method with the library.
//!
//! Every distance here is measured between real points of the two shapes, so a small one proves contact.

use glam::DVec3;

use crate::scene::{Scene, Shape};

fn to_segment(point: DVec3, from: DVec3, to: DVec3) -> f64 {
    let edge = to - from;
    (point - from).distance(edge * fraction((point - from).dot(edge), edge.length_squared()))
}

/// The ratio, held to 0..=1.
fn fraction(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 0.0 } else { (part / whole).clamp(0.0, 1.0) }
}

fn edges([p, q, r]: [DVec3; 3]) -> [[DVec3; 3]; 3] {
    [[p, q, r], [q, r, p], [r, p, q]]
}

/// A triangle's longest edge and opposite corner, and the altitude between them.
fn altitude(points: [DVec3; 3]) -> ([DVec3; 3], DVec3) {
    let length = |[p, q, _]: &[DVec3; 3]| p.distance_squared(*q);
    let [p, q, r] = edges(points).into_iter().max_by(|a, b| length(a).total_cmp(&length(b))).unwrap();
    let along = (q - p).normalize_or_zero();
    // Twice, so that it is square to the edge even in a sliver.
    ([p, q, r], (r - p).reject_from_normalized(along).reject_from_normalized(along))
}

fn to_triangle(point: DVec3, ([p, q, r], up): ([DVec3; 3], DVec3)) -> f64 {
    let height = fraction((point - p).dot(up), up.length_squared());
    let across = to_segment(point, p + (r - p) * height, q + (r - q) * height);
    across.min(to_segment(point, p, q)).min(to_segment(point, q, r)).min(to_segment(point, r, p))
}

/// An edge is nearest to a triangle at an end, where it crosses the plane, or where it passes an edge.
fn outline_to_triangle(outline: [DVec3; 3], triangle: [DVec3; 3]) -> f64 {
    let face @ ([corner, next, _], up) = altitude(triangle);
    let mut least = f64::MAX;
    for [from, to, _] in edges(outline) {
        let edge = to - from;
        let mut try_plane = |through: DVec3, normal: DVec3| {
            let along = fraction((through - from).dot(normal), edge.dot(normal));
            least = least.min(to_triangle(from + edge * along, face));
        };
        try_plane(from, edge);
        try_plane(corner, (next - corner).cross(up));
        for [p, q, _] in edges(triangle) {
            try_plane(p, edge.cross(q - p).cross(q - p));
        }
    }
    least
}

/// The distance between two shapes. Where a ball overlaps, it is below 0.
pub fn gap(a: Shape, b: Shape) -> f64 {
    let cores = match (a, b) {
        (Shape::Ball(center, _), other) | (other, Shape::Ball(center, _)) => {
            to_triangle(center, altitude(other.core()))
        }
        (Shape::Triangle(a), Shape::Triangle(b)) => outline_to_triangle(a, b).min(outline_to_triangle(b, a)),
    };
    cores - a.radius() - b.radius()
}

/// The first part of each body, seen from `b`'s position, so that a far origin costs no precision.
pub struct Pair {
    a: Shape,
    pub b: Shape,
    pub velocity: DVec3,
    horizon: f64,
    /// The two parts' size plus their travel.
    pub scale: f64,
    /// The error in the oracle's own distances.
    pub rounding: f64,
}

impl Pair {
    pub fn of(Scene { a, b, horizon, .. }: &Scene) -> Self {
        let (offset, velocity) = (a.position - b.position, a.velocity - b.velocity);
        let (first, second) = (a.shapes[0], b.shapes[0]);
        let extent = |shape: Shape| shape.core()[0].length() + shape.size();
        Self {
            a: first.map(|point| a.turn.apply(point) + offset),
            b: second.map(|point| b.turn.apply(point)),
            velocity,
            horizon: *horizon,
            scale: first.size() + second.size() + (a.velocity.length() + b.velocity.length()) * horizon,
            rounding: 4.0 * f64::EPSILON * (extent(first) + extent(second) + offset.length()),
        }
    }

    /// The widest pass that may count as a contact.
    pub fn allowance(&self) -> f64 {
        1e-9 * self.scale + 4.0 * self.rounding
    }

    pub fn a_at(&self, time: f64) -> Shape {
        self.a.map(|point| point + self.velocity * time)
    }

    pub fn gap(&self, time: f64) -> f64 {
        gap(self.a_at(time), self.b)
    }

    /// The gap is convex in time, so golden-section search finds its least, and bisection its first 0.
    pub fn first_touch(&self) -> Option<f64> {
        if self.gap(0.0) <= self.rounding {
            return Some(0.0);
        }
        let (mut apart, mut touching) = (0.0, self.any_touch()?);
        for _ in 0..40 {
            let middle = 0.5 * (apart + touching);
            *(if self.gap(middle) <= self.rounding { &mut touching } else { &mut apart }) = middle;
        }
        Some(touching)
    }

    fn any_touch(&self) -> Option<f64> {
        let (mut low, mut high) = (0.0, self.horizon);
        let (mut best, mut least) = (0.382 * high, self.gap(0.382 * high));
        for _ in 0..90 {
            // The gap shrinks no faster than the parts move.
            if least <= self.rounding || least > self.velocity.length() * (high - low) + self.rounding {
                break;
            }
            let time = best + 0.382 * (if high - best > best - low { high } else { low } - best);
            let gap = self.gap(time);
            if gap < least {
                *(if time > best { &mut low } else { &mut high }) = best;
                (best, least) = (time, gap);
            } else {
                *(if time > best { &mut high } else { &mut low }) = time;
            }
        }
        (least <= self.rounding).then_some(best)
    }
}
