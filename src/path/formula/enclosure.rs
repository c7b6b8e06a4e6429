//! The operations of a tape over a span of time: bounds on a value and its first two derivatives.
//!
//! This is forward-mode automatic differentiation in interval arithmetic. A jump makes the first derivative
//! (the slope) unbounded and a corner the second (the bend), and the chain rule carries that outward.

use std::f64::consts::{FRAC_PI_2, PI};

use super::operation::{Operation, is_whole, modulo, periods};
use super::ranges;
use super::tape::{Step, Term};
use crate::math::interval::Interval;

const ZERO: Interval = Interval::ZERO;
const ONE: Interval = Interval { lo: 1.0, hi: 1.0 };
const ENTIRE: Interval = Interval::ENTIRE;

/// Where in a span a formula has a finite value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defined {
    Everywhere,
    /// Perhaps not everywhere. A shorter span may settle it.
    Partly,
    Nowhere,
}

/// What a formula can do over a span of time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Enclosure {
    /// Holds every finite result of `Expression::value`.
    pub value: Interval,
    /// Bounded only if the formula is continuous. At a corner it holds the slopes of both sides.
    pub slope: Interval,
    /// The second derivative. Bounded only if there is no corner or jump inside the span.
    pub bend: Interval,
    pub defined: Defined,
}

impl Enclosure {
    pub(super) fn new(jet: Jet, mut defined: Defined) -> Self {
        defined.doubt(!jet.value.is_bounded());
        defined.deny(jet.value.lo == f64::INFINITY || jet.value.hi == f64::NEG_INFINITY);
        let Jet { value, slope, bend } = match defined {
            Defined::Everywhere => jet,
            Defined::Partly => Jet::broken(jet.value),
            Defined::Nowhere => Jet::broken(ENTIRE),
        };
        Self { value: value.widened(), slope: slope.widened(), bend: bend.widened(), defined }
    }
}

impl Defined {
    fn doubt(&mut self, maybe_undefined: bool) {
        if maybe_undefined && *self == Self::Everywhere {
            *self = Self::Partly;
        }
    }

    fn deny(&mut self, always_undefined: bool) {
        if always_undefined {
            *self = Self::Nowhere;
        }
    }

    /// The part of `x` within a function's domain.
    fn restrict(&mut self, x: Interval, lo: f64, hi: f64) -> Interval {
        self.doubt(x.lo < lo || x.hi > hi);
        self.deny(x.hi < lo || x.lo > hi);
        x.clamped(lo, hi)
    }

    fn exclude_zero(&mut self, x: Interval) {
        self.doubt(x.contains(0.0));
        self.deny(x == ZERO);
    }

    /// For functions that have no limit at an operand that overflowed.
    fn exclude_infinity(&mut self, x: Interval) {
        self.doubt(!x.is_bounded());
        self.deny(x.abs().lo == f64::INFINITY);
    }
}

/// Bounds on one intermediate result and its derivatives by time.
#[derive(Clone, Copy)]
pub(super) struct Jet {
    value: Interval,
    slope: Interval,
    bend: Interval,
}

impl Jet {
    pub(super) fn time(span: Interval) -> Self {
        Self { value: span, slope: ONE, bend: ZERO }
    }

    fn steady(value: Interval) -> Self {
        Self { value, slope: ZERO, bend: ZERO }
    }

    /// A result that may jump.
    fn broken(value: Interval) -> Self {
        Self { value, slope: ENTIRE, bend: ENTIRE }
    }

    pub(super) fn through(self, term: Term) -> Self {
        let Term { scale, offset, .. } = term;
        let offset = Interval { lo: offset, hi: offset };
        if scale == 0.0 {
            return Self::steady(offset);
        }
        Self { value: self.value * scale + offset, slope: self.slope * scale, bend: self.bend * scale }
    }

    /// f of this, from the ranges of f, f′ and f″: (f∘u)″ = f″·u′² + f′·u″.
    fn chain(self, value: Interval, first: Interval, second: Interval) -> Self {
        Self { value, slope: first * self.slope, bend: second * self.slope.square() + first * self.bend }
    }

    fn negated(self) -> Self {
        Self { value: -self.value, slope: -self.slope, bend: -self.bend }
    }

    fn times(self, other: Self) -> Self {
        Self {
            value: self.value * other.value,
            slope: self.slope * other.value + self.value * other.slope,
            bend: self.bend * other.value + self.slope * other.slope * 2.0 + self.value * other.bend,
        }
    }

    /// The logarithm of a result that is not negative.
    fn ln(self) -> Self {
        let slope = self.slope / self.value;
        let value = ranges::monotonic(libm::log, self.value);
        Self { value, slope, bend: self.bend / self.value - slope.square() }
    }
}

pub(super) fn apply(step: &Step, a: Jet, b: Jet, defined: &mut Defined) -> Jet {
    let (x, y) = (a.value, b.value);
    match step.operation {
        Operation::Add => {
            defined.doubt((x.hi + y.lo).is_nan() || (x.lo + y.hi).is_nan());
            Jet { value: x + y, slope: a.slope + b.slope, bend: a.bend + b.bend }
        }
        Operation::Multiply => {
            defined.doubt((!x.is_bounded() && y.contains(0.0)) || (!y.is_bounded() && x.contains(0.0)));
            let mut product = a.times(b);
            // `3t·t` is a multiple of a square, and keeps one sign.
            if step.a.slot() == step.b.slot() && step.a.offset == 0.0 && step.b.offset == 0.0 {
                let positive = (step.a.scale > 0.0) == (step.b.scale > 0.0);
                let (lo, hi) = if positive { (0.0, ENTIRE.hi) } else { (ENTIRE.lo, 0.0) };
                product.value = product.value.clamped(lo, hi);
            }
            product
        }
        Operation::Divide => {
            defined.exclude_zero(y);
            defined.doubt(!x.is_bounded() && !y.is_bounded());
            let value = x / y;
            let slope = (a.slope - value * b.slope) / y;
            Jet { value, slope, bend: (a.bend - slope * b.slope * 2.0 - value * b.bend) / y }
        }
        Operation::Square => a.chain(x.square(), x * 2.0, Interval::point(2.0)),
        Operation::Power | Operation::WholePower if y.lo == y.hi && y.is_bounded() => {
            fixed_power(a, y.lo, defined)
        }
        Operation::Power => varying_power(a, b, false, defined),
        Operation::WholePower => varying_power(a, b, true, defined),
        Operation::Sqrt => {
            let x = defined.restrict(x, 0.0, f64::INFINITY);
            let root = ranges::sqrt(x);
            let first = Interval::point(0.5) / root;
            a.chain(root, first, first * -0.5 / x)
        }
        Operation::Exp => {
            let value = ranges::monotonic(libm::exp, x);
            a.chain(value, value, value)
        }
        Operation::Ln => Jet { value: defined.restrict(x, 0.0, f64::INFINITY), ..a }.ln(),
        Operation::Sin | Operation::Cos => {
            defined.exclude_infinity(x);
            let (sin, cos) = ranges::sin_cos(x);
            if step.operation == Operation::Sin { a.chain(sin, cos, -sin) } else { a.chain(cos, -sin, -cos) }
        }
        Operation::Tan => {
            defined.exclude_infinity(x);
            if ranges::sin_cos(x).1.contains(0.0) {
                defined.doubt(true);
                return Jet::broken(ENTIRE);
            }
            let value = ranges::monotonic(libm::tan, x);
            let first = ONE + value.square();
            a.chain(value, first, value * first * 2.0)
        }
        Operation::Asin | Operation::Acos => {
            let x = defined.restrict(x, -1.0, 1.0);
            let size = x.abs();
            let rest = Interval::new((1.0 - size.hi) * (1.0 + size.hi), (1.0 - size.lo) * (1.0 + size.lo));
            let first = ONE / ranges::sqrt(rest);
            let second = x * first / rest;
            if step.operation == Operation::Asin {
                a.chain(ranges::monotonic(libm::asin, x).clamped(-FRAC_PI_2, FRAC_PI_2), first, second)
            } else {
                a.chain(ranges::monotonic(libm::acos, x).clamped(0.0, PI), -first, -second)
            }
        }
        Operation::Atan => {
            let first = ONE / (ONE + x.square());
            let value = ranges::monotonic(libm::atan, x).clamped(-FRAC_PI_2, FRAC_PI_2);
            a.chain(value, first, x * first * first * -2.0)
        }
        Operation::Atan2 => angle(a, b),
        Operation::Abs => Jet { value: x.abs(), ..greater(a, a.negated()) },
        Operation::Max => greater(a, b),
        Operation::Floor => {
            let value = Interval::new(x.lo.floor(), x.hi.floor());
            if value.lo == value.hi { Jet::steady(value) } else { Jet::broken(value) }
        }
        Operation::Mod => remainder(a, b, defined),
        Operation::Zigzag => {
            defined.exclude_infinity(x);
            zigzag(a)
        }
    }
}

fn greater(a: Jet, b: Jet) -> Jet {
    if a.value.lo >= b.value.hi {
        a
    } else if b.value.lo >= a.value.hi {
        b
    } else {
        let value = Interval::new(a.value.lo.max(b.value.lo), a.value.hi.max(b.value.hi));
        Jet { value, slope: a.slope.hull(b.slope), bend: ENTIRE }
    }
}

/// It has a corner at each whole number and each half, and is straight between them.
fn zigzag(a: Jet) -> Jet {
    let x = a.value;
    let halves = (2.0 * x.lo).floor();
    let corners = (2.0 * x.hi).floor() - halves;
    let rises = is_whole(halves / 2.0);
    let ends = || Interval::between(Operation::Zigzag.value(x.lo, 0.0), Operation::Zigzag.value(x.hi, 0.0));
    if corners == 0.0 {
        return Jet { value: ends(), ..if rises { a } else { a.negated() } };
    }
    let turn = Interval::point(if rises { 0.5 } else { 0.0 });
    let value = if corners == 1.0 { ends().hull(turn) } else { Interval::new(0.0, 0.5) };
    Jet { value, slope: a.slope.hull(-a.slope), bend: ENTIRE }
}

fn fixed_power(base: Jet, n: f64, defined: &mut Defined) -> Jet {
    let x = if is_whole(n) { base.value } else { defined.restrict(base.value, 0.0, f64::INFINITY) };
    if n < 0.0 {
        defined.exclude_zero(x);
    }
    let first = ranges::fixed_power(x, n - 1.0) * n;
    base.chain(ranges::fixed_power(x, n), first, ranges::fixed_power(x, n - 2.0) * (n * (n - 1.0)))
}

fn varying_power(base: Jet, exponent: Jet, whole: bool, defined: &mut Defined) -> Jet {
    let (x, y) = (base.value, exponent.value);
    defined.doubt(x.contains(0.0) && y.lo < 0.0);
    defined.deny(x == ZERO && y.hi < 0.0);
    // A negative base has only whole powers, of either sign.
    if x.lo < 0.0 && y.hi.floor() >= y.lo {
        defined.doubt(!whole);
        let size = ranges::any_power(x.abs(), y).hi;
        return Jet::broken(Interval::new(-size, size));
    }
    let x = defined.restrict(x, 0.0, f64::INFINITY);
    let value = ranges::any_power(x, y);
    if x == ZERO && y.lo > 0.0 {
        Jet::steady(value)
    } else if x.lo > 0.0 {
        // xʸ = exp(y·ln x)
        exponent.times(base.ln()).chain(value, value, value)
    } else {
        Jet::broken(value)
    }
}

/// θ′ = (x·y′ − y·x′)/r², and θ″ = (x·y″ − y·x″ − θ′·(r²)′)/r².
fn angle(y: Jet, x: Jet) -> Jet {
    let (value, continuous) = ranges::angle(y.value, x.value);
    if value.lo == value.hi {
        return Jet::steady(value);
    }
    if !continuous {
        return Jet::broken(value);
    }
    let radius_squared = x.value.square() + y.value.square();
    let growth = (x.value * x.slope + y.value * y.slope) * 2.0;
    let slope = (x.value * y.slope - y.value * x.slope) / radius_squared;
    Jet { value, slope, bend: (x.value * y.bend - y.value * x.bend - slope * growth) / radius_squared }
}

/// Between jumps, mod(a, b) = a − k·b for one whole k.
fn remainder(a: Jet, b: Jet, defined: &mut Defined) -> Jet {
    /// Beyond this many periods, rounding could miscount them.
    const COUNTABLE: f64 = 1e14;
    let (x, y) = (a.value, b.value);
    defined.exclude_zero(y);
    defined.exclude_infinity(x);
    let across_jumps = Jet::broken(y.hull(ZERO));
    if y.contains(0.0) {
        return across_jumps;
    }
    let count = periods(x.lo, y.lo, modulo(x.lo, y.lo));
    let mut value = Interval::point(modulo(x.lo, y.lo));
    let corners = [(x.hi, y.lo), (x.lo, y.hi), (x.hi, y.hi)];
    for &(x, y) in &corners[..if y.lo == y.hi { 1 } else { 3 }] {
        let rest = modulo(x, y);
        if periods(x, y, rest) != count || count.abs() > COUNTABLE {
            return across_jumps;
        }
        value = value.hull(Interval::point(rest));
    }
    Jet { value, slope: a.slope - b.slope * count, bend: a.bend - b.bend * count }
}
