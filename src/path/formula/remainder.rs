//! The exact remainder of two floats.

/// As `libm::fmod`, whose 128-bit division would add a kilobyte to each download.
pub(super) fn fmod(a: f64, b: f64) -> f64 {
    if a.abs() < b.abs() {
        return a;
    } else if !(a.is_finite() && b.abs() > 0.0) {
        return f64::NAN;
    }
    let split = |number: f64| {
        let bits = number.abs().to_bits();
        let exponent = (bits >> 52).max(1);
        (bits - ((exponent - 1) << 52), exponent)
    };
    let ((dividend, high), (divisor, low)) = (split(a), split(b));
    let (mut rest, mut left) = (dividend % divisor, high - low);
    // Long division. A significand leaves 11 bits of a u64 free.
    while left > 0 {
        let shift = left.min(11);
        (rest, left) = ((rest << shift) % divisor, left - shift);
    }
    (rest as f64 * (b.abs() / divisor as f64)).copysign(a)
}

#[cfg(test)]
mod tests {
    use super::fmod;

    #[test]
    fn it_has_the_bits_of_libm() {
        let mut numbers = vec![0.0, 5e-324, 3e-310, f64::MIN_POSITIVE, f64::MAX, f64::INFINITY, f64::NAN];
        for index in 1..300_u32 {
            let scattered = u64::from(index).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            numbers.extend([f64::from(index), f64::from(index) / 10.0, f64::from_bits(scattered)]);
        }
        numbers.extend(numbers.clone().iter().map(|number| -number));
        for (&a, &b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
            let (ours, theirs) = (fmod(a, b), libm::fmod(a, b));
            assert!(ours.to_bits() == theirs.to_bits() || ours.is_nan() && theirs.is_nan(), "{a} % {b}");
        }
    }
}
