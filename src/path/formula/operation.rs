//! The operations of a tape, at a single time. NaN marks "undefined", and every operation passes it on.

/// An operation on `a` and `b`. Those with one operand ignore `b`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    Add,
    Multiply,
    Divide,
    Square,
    Power,
    /// A power whose exponent is known to be whole, so any base will do: `(-1)^floor(t)`.
    WholePower,
    Sqrt,
    Exp,
    Ln,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
    Abs,
    Max,
    Floor,
    Mod,
    /// The distance to the nearest whole number. Built from `Mod`, it would seem to jump.
    Zigzag,
}

impl Operation {
    #[inline]
    pub(super) fn value(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Multiply => a * b,
            Self::Divide if b == 0.0 => f64::NAN,
            Self::Divide => a / b,
            Self::Square => a * a,
            Self::Power | Self::WholePower if a == 0.0 && b < 0.0 => f64::NAN,
            Self::Power | Self::WholePower => power(a, b),
            Self::Sqrt => a.sqrt(),
            Self::Exp => libm::exp(a),
            Self::Ln => libm::log(a),
            Self::Sin => libm::sin(a),
            Self::Cos => libm::cos(a),
            Self::Tan => libm::tan(a),
            Self::Asin => libm::asin(a),
            Self::Acos => libm::acos(a),
            Self::Atan => libm::atan(a),
            Self::Atan2 => libm::atan2(a, b),
            Self::Abs => a.abs(),
            Self::Max if a >= b || a.is_nan() => a,
            Self::Max => b,
            Self::Floor => a.floor(),
            Self::Mod => modulo(a, b),
            Self::Zigzag => (a - a.round()).abs(),
        }
    }

    #[inline]
    pub(super) fn value_and_slope(self, (a, da): (f64, f64), (b, db): (f64, f64)) -> (f64, f64) {
        // An operand at rest adds nothing, even where the operation is infinitely steep.
        let chain = |outer: f64, inner: f64| if inner == 0.0 { 0.0 } else { outer * inner };
        if matches!(self, Self::Sin | Self::Cos) {
            let (sin, cos) = libm::sincos(a);
            return if self == Self::Sin { (sin, cos * da) } else { (cos, -sin * da) };
        }
        let value = self.value(a, b);
        let slope = match self {
            Self::Add => da + db,
            Self::Multiply => da * b + a * db,
            Self::Divide => (da - value * db) / b,
            Self::Square => 2.0 * a * da,
            Self::Power | Self::WholePower => {
                let by_base = if da == 0.0 || b == 0.0 { 0.0 } else { b * power(a, b - 1.0) * da };
                by_base + if db == 0.0 || value == 0.0 { 0.0 } else { value * libm::log(a) * db }
            }
            Self::Sqrt => chain(0.5 / value, da),
            Self::Exp => value * da,
            Self::Ln => da / a,
            Self::Tan => (1.0 + value * value) * da,
            Self::Asin => chain(1.0 / ((1.0 - a) * (1.0 + a)).sqrt(), da),
            Self::Acos => chain(-1.0 / ((1.0 - a) * (1.0 + a)).sqrt(), da),
            Self::Atan => da / (1.0 + a * a),
            Self::Atan2 => chain(1.0 / (a * a + b * b), b * da - a * db),
            Self::Abs => slope_of_greater((a, da), (-a, -da)),
            Self::Max => slope_of_greater((a, da), (b, db)),
            Self::Mod => da - chain(periods(a, b, value), db),
            Self::Zigzag if is_whole(2.0 * a) => chain(f64::NAN, da),
            Self::Zigzag => (a - a.round()).signum() * da,
            // Sines and cosines were answered above.
            Self::Floor | Self::Sin | Self::Cos => 0.0,
        };
        (value, slope)
    }
}

fn slope_of_greater((a, da): (f64, f64), (b, db): (f64, f64)) -> f64 {
    if a > b || da == db {
        da
    } else if a < b {
        db
    } else {
        f64::NAN
    }
}

pub(super) fn is_whole(x: f64) -> bool {
    x.floor() == x
}

/// `base` to the `exponent`, with the common small exponents by multiplication.
pub(super) fn power(base: f64, exponent: f64) -> f64 {
    let square = base * base;
    match exponent {
        1.0 => base,
        2.0 => square,
        3.0 => square * base,
        4.0 => square * square,
        // `pow` would hide an undefined operand in NaN⁰ = 1, and give (−∞)^½ a value.
        _ if base.is_nan() || exponent.is_nan() || (base < 0.0 && !is_whole(exponent)) => f64::NAN,
        _ => libm::pow(base, exponent),
    }
}

/// The remainder with the divisor's sign.
pub(super) fn modulo(a: f64, b: f64) -> f64 {
    let rest = libm::fmod(a, b);
    if rest != 0.0 && (rest < 0.0) != (b < 0.0) { rest + b } else { rest }
}

/// ⌊a/b⌋ from the exact remainder, since `a / b` can round up to the next whole number.
pub(super) fn periods(a: f64, b: f64, remainder: f64) -> f64 {
    ((a - remainder) / b + 0.5).floor()
}
