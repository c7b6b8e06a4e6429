//! From a description of a route to its curves and their times.

use glam::DVec3;

use super::cubic::Cubic;
use super::{MOST_POINTS, Pace, PathEnd, Shape, Waypoints};
use crate::math::check;
use crate::{Error, ErrorKind, Result};

/// A smooth route of up to this many legs gets the finest accuracy. A longer one trades it for memory.
const ROOMY_LEGS: f64 = 5000.0;
/// How far a piece may stray from the true curve, as a share of its leg's chord.
const FINEST: f64 = 1e-7;
const COARSEST: f64 = 1e-3;

/// Curve `i` is travelled from `times[i]` to `times[i + 1]`, at an even rate of its parameter.
pub(super) struct Schedule {
    pub curves: Vec<Cubic>,
    pub times: Vec<f64>,
    pub destination: DVec3,
}

pub(super) fn schedule(spec: &Waypoints, shape: Shape) -> Result<Schedule> {
    let given = checked_points(spec)?;
    if spec.looped && spec.end == PathEnd::Vanish {
        return Err(Error::of(
            ErrorKind::Unsupported,
            "end",
            "cannot be \"vanish\" on a loop, which has none",
        ));
    } else if shape == Shape::Bezier && given.len() % 3 != 1 {
        let rule = "an anchor, and then two controls and an anchor for each curve: 4, 7, 10 or so on in all";
        return Err(check::refuse("points", rule, given.len() as f64).with_kind(ErrorKind::Malformed));
    }
    let mut points: Vec<_> =
        given.iter().step_by(if shape == Shape::Bezier { 3 } else { 1 }).copied().collect();
    let count = points.len();
    let has_return_time = matches!(&spec.pace, Pace::Times(times) if times.len() > count);
    if spec.looped && (has_return_time || points[0] != points[count - 1]) {
        points.push(points[0]);
    }
    let mut curves: Vec<_> = points.windows(2).map(|pair| Cubic::line(pair[0], pair[1] - pair[0])).collect();
    if shape == Shape::Bezier {
        for (curve, at) in curves.iter_mut().zip(given.windows(4).step_by(3)) {
            *curve = Cubic::hermite(at[0], at[3] - at[0], [3.0 * (at[1] - at[0]), 3.0 * (at[3] - at[2])]);
        }
    } else if spec.smooth {
        round_off(&mut curves, spec.looped);
    }
    let destination = points[points.len() - 1];
    let schedule = match &spec.pace {
        Pace::Times(times) => {
            let mut times = checked_times(times, count, spec.looped)?;
            if times.len() < points.len() {
                let (way_back, rest) = (curves[count - 1].length(1.0), &curves[..count - 1]);
                let share = way_back / rest.iter().map(|curve| curve.length(1.0)).sum::<f64>().max(1e-300);
                times.push(times[count - 1] + (times[count - 1] - times[0]) * share);
            }
            Schedule { curves, times, destination }
        }
        &Pace::Speed(speed) => at_speed(&curves, check::positive("speed", speed)?, destination, shape),
    };
    if schedule.times[schedule.curves.len()] > 1e100 {
        return Err(Error::of(ErrorKind::OutOfRange, "speed", "is too small for so long a route"));
    }
    Ok(schedule)
}

fn checked_points(spec: &Waypoints) -> Result<Vec<DVec3>> {
    if spec.points.is_empty() {
        return Err(Error::new("points", "must hold at least one point"));
    } else if spec.points.len() > MOST_POINTS {
        return Err(Error::of(
            ErrorKind::OverLimit,
            "points",
            format!("must hold at most {MOST_POINTS} points"),
        ));
    }
    let mut points = Vec::with_capacity(spec.points.len() + 1);
    for (index, &point) in spec.points.iter().enumerate() {
        points.push(check::vector("", point).map_err(|error| error.within(&format!("points[{index}]")))?);
    }
    Ok(points)
}

fn checked_times(times: &[f64], count: usize, looped: bool) -> Result<Vec<f64>> {
    if times.len() != count && !(looped && times.len() == count + 1) {
        let cause = format!("must hold one time for each of the {count} points, got {}", times.len());
        return Err(Error::new("times", cause));
    }
    let mut previous = f64::NEG_INFINITY;
    for (index, &time) in times.iter().enumerate() {
        let name = |error: Error| error.within(&format!("times[{index}]"));
        if check::finite("", time).map_err(name)? <= previous {
            let rule = format!("above the time before it, {}", check::quote(previous));
            return Err(name(check::refuse("", &rule, time)));
        }
        previous = time;
    }
    Ok(times.to_vec())
}

/// Bends straight legs into a centripetal Catmull–Rom curve. Repeated points stay as pauses, and an
/// open end leaves along its chord.
fn round_off(curves: &mut [Cubic], looped: bool) {
    let chords = curves.iter().map(|line| line.tangent(0.0)).enumerate();
    let moving: Vec<_> = chords.filter(|(_, chord)| chord.length() > 0.0).collect();
    let count = moving.len();
    for (place, &(index, chord)) in moving.iter().enumerate() {
        let before = if place > 0 || looped { moving[(place + count - 1) % count].1 } else { chord };
        let after = if place + 1 < count || looped { moving[(place + 1) % count].1 } else { chord };
        // Knots are √length apart. The tangent is that of the parabola through three of them.
        let tangents = [before, after].map(|neighbour| {
            let (own, other) = (chord.length().sqrt(), neighbour.length().sqrt());
            (chord * other + neighbour * (own * own / other)) / (own + other)
        });
        curves[index] = Cubic::hermite(curves[index].start(), chord, tangents);
    }
}

fn at_speed(curves: &[Cubic], speed: f64, destination: DVec3, shape: Shape) -> Schedule {
    // The error of a piece falls as its length⁴, so this keeps a long route's memory in check.
    let crowding = (curves.len() as f64 / ROOMY_LEGS).max(1.0);
    let accuracy = (FINEST * (crowding * crowding) * (crowding * crowding)).min(COARSEST);
    let mut schedule = Schedule { curves: Vec::new(), times: vec![0.0], destination };
    for curve in curves {
        if curve.is_line() {
            schedule.push(*curve, curve.length(1.0) / speed);
        } else {
            // A Bézier curve may end where it starts.
            let size = if shape == Shape::Bezier { curve.length(1.0) } else { curve.offset(1.0).length() };
            schedule.push_by_arc_length(curve, [0.0, 1.0], speed, accuracy * size);
        }
    }
    schedule
}

impl Schedule {
    fn push(&mut self, curve: Cubic, duration: f64) {
        self.times.push(self.times[self.curves.len()] + duration);
        self.curves.push(curve);
    }

    /// Covers part of `curve` with pieces whose parameter is arc length, to within `error`.
    fn push_by_arc_length(&mut self, curve: &Cubic, [from, to]: [f64; 2], speed: f64, error: f64) {
        let (start, middle) = (curve.offset(from), 0.5 * (from + to));
        let chord = curve.offset(to) - start;
        let marks = [from, 0.5 * (from + middle), middle, 0.5 * (middle + to), to];
        let mut lengths = [0.0; 5];
        for index in 1..5 {
            lengths[index] = lengths[index - 1] + curve.short_length(marks[index - 1], marks[index]);
        }
        let length = lengths[4];
        let tangents = [from, to].map(|x| {
            // Where the route doubles back the tangent vanishes, and only rounding is left of it.
            let tangent = curve.tangent(x);
            (if tangent.length() > 1e-9 * length { tangent } else { chord }).normalize_or_zero() * length
        });
        let piece = Cubic::hermite(curve.start() + start, chord, tangents);
        let strays = |index: usize| {
            (start + piece.offset(lengths[index] / length)).distance(curve.offset(marks[index])) > error
        };
        if to - from > 1e-4 && (1..4).any(strays) {
            self.push_by_arc_length(curve, [from, middle], speed, error);
            self.push_by_arc_length(curve, [middle, to], speed, error);
        } else {
            self.push(piece, length / speed);
        }
    }
}
