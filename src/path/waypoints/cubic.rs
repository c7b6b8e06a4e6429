//! A cubic curve over the parameter range 0..=1.

use glam::DVec3;

use crate::path::bounds::Extent;

/// The coefficients of 1, x, x² and x³.
#[derive(Clone, Copy)]
pub(super) struct Cubic([DVec3; 4]);

/// Five-point Gauss–Legendre quadrature on −1..=1: nodes and weights.
const QUADRATURE: [(f64, f64); 5] = [
    (-0.906_179_845_938_664, 0.236_926_885_056_189_08),
    (-0.538_469_310_105_683_1, 0.478_628_670_499_366_47),
    (0.0, 0.568_888_888_888_888_9),
    (0.538_469_310_105_683_1, 0.478_628_670_499_366_47),
    (0.906_179_845_938_664, 0.236_926_885_056_189_08),
];

impl Cubic {
    pub fn line(start: DVec3, chord: DVec3) -> Self {
        Self([start, chord, DVec3::ZERO, DVec3::ZERO])
    }

    /// From `start` to `start + chord`, with the given derivatives at the two ends.
    pub fn hermite(start: DVec3, chord: DVec3, [leaving, arriving]: [DVec3; 2]) -> Self {
        let (early, late) = (leaving - chord, arriving - chord);
        Self([start, leaving, -2.0 * early - late, early + late])
    }

    pub fn is_line(&self) -> bool {
        self.0[2] == DVec3::ZERO && self.0[3] == DVec3::ZERO
    }

    pub fn start(&self) -> DVec3 {
        self.0[0]
    }

    /// The position less the start, which keeps its precision far from the origin.
    #[inline(always)]
    pub fn offset(&self, x: f64) -> DVec3 {
        (self.0[1] + (self.0[2] + self.0[3] * x) * x) * x
    }

    #[inline(always)]
    pub fn tangent(&self, x: f64) -> DVec3 {
        self.0[1] + (self.0[2] * 2.0 + self.0[3] * (3.0 * x)) * x
    }

    fn bend(&self, x: f64) -> DVec3 {
        self.0[2] * 2.0 + self.0[3] * (6.0 * x)
    }

    /// The arc length of a part short enough for one quadrature.
    pub fn short_length(&self, from: f64, to: f64) -> f64 {
        let half = 0.5 * (to - from);
        let term = |&(node, weight): &(f64, f64)| weight * self.tangent(from + half * (1.0 + node)).length();
        half * QUADRATURE.iter().map(term).sum::<f64>()
    }

    /// The arc length from the start to `x`.
    pub fn length(&self, x: f64) -> f64 {
        const PANELS: u8 = 8;
        if self.is_line() {
            return self.0[1].length() * x;
        }
        let edge = |panel| x * f64::from(panel) / f64::from(PANELS);
        (0..PANELS).map(|panel| self.short_length(edge(panel), edge(panel + 1))).sum()
    }

    /// The most velocity and acceleration along `axis` on `from..=to`, by the same control points as in `extent`.
    pub fn most_along(&self, from: f64, to: f64, rate: f64, axis: DVec3) -> [f64; 2] {
        let ([leaving, arriving], bend) =
            ([from, to].map(|x| self.tangent(x).dot(axis)), self.bend(from).dot(axis));
        let midway = leaving + bend * (0.5 * (to - from));
        [leaving.max(midway).max(arriving) * rate, bend.max(self.bend(to).dot(axis)) * rate * rate]
    }

    /// Limits on `from..=to` when the parameter grows at `rate`. A curve and each of its
    /// derivatives lie in the hull of their Bézier control points.
    pub fn extent(&self, from: f64, to: f64, rate: f64) -> Extent {
        let width = to - from;
        let [a, d] = [from, to].map(|x| self.start() + self.offset(x));
        let (leaving, arriving, bend) = (self.tangent(from), self.tangent(to), self.bend(from));
        let (b, c) = (a + leaving * (width / 3.0), d - arriving * (width / 3.0));
        let longer = |p: DVec3, q: DVec3| p.length_squared().max(q.length_squared());
        let midway = leaving + bend * (0.5 * width);
        Extent {
            low: a.min(b).min(c).min(d),
            high: a.max(b).max(c).max(d),
            speed: longer(leaving, arriving).max(midway.length_squared()).sqrt() * rate,
            acceleration: longer(bend, self.bend(to)).sqrt() * rate * rate,
        }
    }
}
