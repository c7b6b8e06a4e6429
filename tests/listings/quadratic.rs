/// The time of the first hit, and the unit vector to fire along.
/// r: target minus shooter, v: target's velocity, u: shot's speed.
pub fn lead_quadratic(r: [f64; 2], v: [f64; 2], u: f64) -> Option<(f64, [f64; 2])> {
    let a = v[0] * v[0] + v[1] * v[1] - u * u;
    let b = 2.0 * (v[0] * r[0] + v[1] * r[1]);
    let c = r[0] * r[0] + r[1] * r[1];
    if c == 0.0 {
        return Some((0.0, [1.0, 0.0])); // Any aim will do.
    }
    let d = b * b - 4.0 * a * c;
    let gains = -a > 1e-6 * u * u; // Faster by more than rounding.
    if d < 0.0 || (b >= 0.0 && !gains) {
        return None;
    }
    let t = if b < 0.0 { 2.0 * c / (d.sqrt() - b) } else { (d.sqrt() + b) / (-2.0 * a) };
    Some((t, [(r[0] / t + v[0]) / u, (r[1] / t + v[1]) / u]))
}
