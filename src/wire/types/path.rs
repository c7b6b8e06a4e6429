//! Paths.

use std::sync::Arc;

use glam::DVec3;

use crate::path::Kind;
use crate::path::callback::{Callback, Function};
use crate::path::circle::Circle;
use crate::path::coordinates::Formula;
use crate::path::formula::LONGEST_TEXT;
use crate::path::linear::Linear;
use crate::path::waypoints::{MOST_POINTS, Pace, Route, Shape};
use crate::wire::{Entries, Flat, List, Optional, Reader, Sparse, Unread};
use crate::{Error, ErrorKind, Path, PathEnd, Vector, Waypoints};

kinds! {
    /// A path as plain data.
    Kind as "PathSpec" {
        "linear" => Linear(Linear),
        "circle" => Circle(Circle),
        "formula" => Formula(Arc<Formula>),
        "waypoints" => Waypoints(Arc<Route>),
        "bezier" => Bezier(BezierRoute),
        "callback" if Reader::has_functions => Callback(Callback),
    }
}

spelling! {
    Path: Path = Kind,
    read |input| match input.instance::<Path>()? {
        Some(path) => Ok(Path::clone(&path)),
        None => Kind::read(input).map(Path),
    },
    plain |path| path.0.clone(),
    shape alias! {
        /// Wherever a path is taken: plain data, or a {@link Path} that was parsed once.
        "PathInput" = Kind | "Path"
    },
}

record! {
    /// A straight line or, with an acceleration, a parabola.
    Linear as "LinearSpec" {
        /// Where the target is at time 0.
        position: DVec3,
        velocity: DVec3,
        acceleration: DVec3 = DVec3::ZERO,
    }
}

record! {
    /// A circle at a steady rate.
    struct PlainCircle as "CircleSpec" {
        center: Vector,
        radius: f64,
        /// In radians a second, from +x toward +y.
        angular_speed: f64,
        /// The angle at time 0. The default is 0.
        phase: f64 = 0.0,
        /// The axis it turns about. The default is +z.
        axis: Optional<Vector>,
    }
}

via! {
    record Circle = PlainCircle,
    |PlainCircle { center, radius, angular_speed, phase, axis }, input| {
        // An axis given as [x, y] stands the circle upright.
        axis.inspect(|_| input.note_z());
        Circle::new(center, radius, angular_speed, phase, axis)
    },
    |&Circle { center, radius, angular_speed, phase, axis, basis: _ }| {
        PlainCircle { center: Vector::of(center), radius, angular_speed, phase, axis }
    },
}

record! {
    /// Each coordinate as text in `t`, such as `"100 + 40 sin(2t)"`.
    struct PlainFormula as "FormulaSpec" {
        x: Expression,
        y: Expression,
        z: Optional<Expression>,
        /// Named numbers that the text may use.
        params: Entries<f64> = Vec::new(),
    }
}

via! {
    record Arc<Formula> = PlainFormula,
    |PlainFormula { x, y, z, params }, input| {
        z.as_ref().inspect(|_| input.note_z());
        let left_out = || Error::of(ErrorKind::Unsupported, "kind", "cannot be \"formula\" here, since this download leaves formulas out");
        input.context().formulas.ok_or_else(left_out)?([x, y].into_iter().chain(z).collect(), params)
    },
    |formula| {
        let text = |axis: usize| formula.texts.get(axis).cloned();
        let (x, y) = (text(0).unwrap_or_default(), text(1).unwrap_or_default());
        PlainFormula { x, y, z: text(2), params: formula.params.clone() }
    },
}

/// A formula's text, which is not even copied if it is far too long.
pub(crate) struct Expression;

spelling! {
    Expression: String = String,
    read |input| match input.is_far_longer_than(LONGEST_TEXT) {
        true => Err(input.fail(format!("is too long; the limit is {LONGEST_TEXT} characters")).with_kind(ErrorKind::OverLimit)),
        false => input.text(),
    },
    plain String::clone,
    shape String::shape(),
}

record! {
    /// A route through points, timed by either `times` or `speed`.
    Waypoints as "WaypointsSpec" {
        points: List<Vector, MOST_POINTS>,
        pace: Flat<Pace>,
        /// Curves through the points, as a centripetal Catmull–Rom spline.
        smooth: bool = false,
        /// Goes round again. Without it the target stops at the end.
        looped as "loop": bool = false,
        end: Sparse<PathEnd>,
    }
}

via!(record Arc<Route> = Waypoints, |spec, _| Route::new(&spec, Shape::Through).map(Arc::new), |route| route.spec.clone());

names! {
    /// At the end of its route a target stays, which is the default, or vanishes and cannot be hit.
    PathEnd as "PathEnd" {
        "stay" => Stay,
        "vanish" => Vanish,
    }
}

record! {
    /// A route of cubic Bézier curves, timed by either `speed` or the `times` of its anchors.
    struct PlainBezier as "BezierSpec" {
        /// An anchor, and then two controls and an anchor for each curve.
        points: List<Vector, MOST_POINTS>,
        pace: Flat<Pace>,
        /// Goes round again, by a straight line if the last anchor is not the first.
        looped as "loop": bool = false,
        end: Sparse<PathEnd>,
    }
}

via! {
    record struct BezierRoute: Arc<Route> = PlainBezier,
    |PlainBezier { points, pace, looped, end }, _| {
        Route::new(&Waypoints { points, pace, smooth: false, looped, end }, Shape::Bezier).map(Arc::new)
    },
    |route| {
        let Waypoints { points, pace, smooth: _, looped, end } = route.spec.clone();
        PlainBezier { points, pace, looped, end }
    },
}

record! {
    struct PlainPace {
        /// When the target is at each point, in rising order. A loop may have one more, for its return.
        times: Optional<List<f64, { MOST_POINTS + 1 }>> => "readonly number[] | Float32Array | Float64Array",
        /// One speed for the whole route.
        speed: Optional<f64>,
    } either [["times"], ["speed"]]
}

via! {
    record Pace = PlainPace,
    |pace, _| match (pace.times, pace.speed) {
        (Some(times), None) => Ok(Pace::Times(times)),
        (None, Some(speed)) => Ok(Pace::Speed(speed)),
        (Some(_), Some(_)) => Err(Error::of(ErrorKind::Unsupported, "speed", "cannot be given with times; choose one of them")),
        (None, None) => Err(Error::new("times", "is missing; give times or a speed")),
    },
    |pace| match pace {
        Pace::Times(times) => PlainPace { times: Some(times.clone()), speed: None },
        Pace::Speed(speed) => PlainPace { times: None, speed: Some(*speed) },
    },
}

record! {
    /// Any motion, as your own function. Answers are `proven` only if you give a bound.
    struct PlainCallback as "CallbackSpec" {
        /// Where the target is at time `t`. What this throws reaches the caller.
        at: Method => "(t: number) => VectorInput",
        /// A speed that the target never exceeds.
        max_speed: Optional<f64>,
        /// An acceleration that the target never exceeds.
        max_acceleration: Optional<f64>,
    }
}

via! {
    record Callback = PlainCallback,
    |PlainCallback { at, max_speed, max_acceleration }, _| Callback::new(at, max_speed, max_acceleration),
    |callback| {
        let [max_speed, max_acceleration] =
            [callback.max_speed, callback.max_acceleration].map(|bound| bound.is_finite().then_some(bound));
        PlainCallback { at: callback.at.clone(), max_speed, max_acceleration }
    },
}

/// A function of time, which no plain data can hold.
pub(crate) struct Method;

spelling!(Method: Function = Unread, read |input| input.method(), plain |_| (), shape Unread::shape());
