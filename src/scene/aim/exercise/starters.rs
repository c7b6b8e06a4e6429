//! The usual snippets, each with the faults that it usually has.

pub(super) const STARTERS: &[(&str, &str)] = &[
    (
        "The textbook quadratic",
        "// Solves |offset + velocity·t| = speed·t for t.
function aim({ shooter, speed, position, velocity }) {
  const x = position.x - shooter.x;
  const y = position.y - shooter.y;
  const a = velocity.x ** 2 + velocity.y ** 2 - speed ** 2;
  const b = 2 * (x * velocity.x + y * velocity.y);
  const c = x * x + y * y;
  const t = (-b - Math.sqrt(b * b - 4 * a * c)) / (2 * a);
  return { x: x + velocity.x * t, y: y + velocity.y * t };
}
",
    ),
    (
        "Five fixed-point steps",
        "// Each guess at the time of flight gives a better one.
function aim({ shooter, speed, at }) {
  let point = at(0);
  for (let step = 0; step < 5; step++) {
    const x = point.x - shooter.x;
    const y = point.y - shooter.y;
    point = at(Math.hypot(x, y) / speed);
  }
  return { x: point.x - shooter.x, y: point.y - shooter.y };
}
",
    ),
    (
        "Golden section",
        "// Narrows in on a time at which the gap is least.
function aim({ shooter, speed, at }) {
  const offset = (t) => {
    const { x, y } = at(t);
    return { x: x - shooter.x, y: y - shooter.y };
  };
  const gap = (t) => {
    const { x, y } = offset(t);
    return Math.abs(Math.hypot(x, y) - speed * t);
  };
  let [low, high] = [0, 10];
  while (high - low > 1e-7) {
    const step = 0.382 * (high - low);
    if (gap(low + step) < gap(high - step)) high -= step;
    else low += step;
  }
  return gap(low) < 0.01 ? offset(low) : null;
}
",
    ),
];
