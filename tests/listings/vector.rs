/// The time of the first hit, and the unit vector to fire along.
/// r: target minus shooter, v: target's velocity, u: shot's speed.
pub fn lead_vector(r: [f64; 2], v: [f64; 2], u: f64) -> Option<(f64, [f64; 2])> {
    let range = (r[0] * r[0] + r[1] * r[1]).sqrt();
    if range == 0.0 {
        return Some((0.0, [1.0, 0.0])); // Any aim will do.
    }
    let away = (r[0] * v[0] + r[1] * v[1]) / range;
    let across = (r[0] * v[1] - r[1] * v[0]) / range;
    let spare = u * u - (v[0] * v[0] + v[1] * v[1]);
    let gains = spare > 1e-6 * u * u; // Faster by more than rounding.
    if across.abs() > u || (away >= 0.0 && !gains) {
        return None;
    }
    let forward = (u * u - across * across).sqrt();
    let closing = if away < 0.0 { forward - away } else { spare / (forward + away) };
    let x = (forward * r[0] - across * r[1]) / (range * u);
    let y = (forward * r[1] + across * r[0]) / (range * u);
    Some((range / closing, [x, y]))
}
