//! The quadratic method: |r + V·t| = u·t gives (V² − u²)t² + 2(V·r)t + r² = 0.
//!
//! The textbook roots divide by V² − u², which is 0 at equal speeds. With q = −(V·r) ± √D, signed so
//! that nothing cancels, the roots are r²/q and q/(V² − u²), and only a root that has really gone to
//! infinity divides by zero.

use super::straight::{NO_ZEROS, Straight, Zeros};

#[inline]
pub(super) fn zeros(chase: &Straight) -> Zeros {
    let (r, v, u) = (chase.offset, chase.velocity, chase.speed);
    let (a, half_b, c) = (v.length_squared() - u * u, v.dot(r), r.length_squared());
    // D = (V·r)² − (V² − u²)r². For a faster target that cancels, and u²r² − |V × r|² is the same.
    let discriminant =
        if a <= 0.0 { half_b * half_b - a * c } else { u * u * c - v.cross(r).length_squared() };
    if discriminant < 0.0 {
        NO_ZEROS
    } else if half_b < 0.0 {
        let q = discriminant.sqrt() - half_b;
        [c / q, if a > 0.0 { q / a } else { f64::INFINITY }]
    } else if a < 0.0 {
        [(discriminant.sqrt() + half_b) / -a, f64::INFINITY]
    } else {
        NO_ZEROS
    }
}
