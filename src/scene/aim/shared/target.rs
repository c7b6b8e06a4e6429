//! The target's parameters.

use glam::DVec3;

use super::inks::TARGET;
use crate::path::parameters_in;
use crate::scene::draw::orbit::in_space;
use crate::scene::params::Domain::{Any, NonNegative, Positive};
use crate::scene::params::{Action, Choice, Param, Settings, Unit, choice, params};
use crate::wire::Value;

choice!(Course {
    Formula = "formula" "Formula",
    Straight = "straight" "Straight line",
    Circle = "circle" "Circle",
    Drawn = "drawn" "Drawn",
    Pointer = "pointer" "Your pointer",
    Bezier = "bezier" "Bézier curves",
});

pub const LIMITS: &str = "Limits";
const CURVE_POINTS: &str = "Curve’s points";

pub static PATH: Param<Course> = Param::choice("path", "Path").ink(TARGET);
/// For a layout that must know the path beforehand.
pub static KNOWN_PATH: Param<Course> = PATH.among(&[
    Course::Straight.option(),
    Course::Formula.option(),
    Course::Circle.option(),
    Course::Drawn.option(),
    Course::Bezier.option(),
]);
pub static PATH_RATE: Param<f64> =
    Param::number("pathRate", "Target’s pace", 1.0, [0.0, 3.0, 0.01], Unit::Other("×"), Any).group(LIMITS);

params! {
    /// Those of each kind of path.
    SHAPES {
        X: String = Param::formula("x", "x(t)", "-380 + 95t").when(formula);
        Y: String = Param::formula("y", "y(t)", "110 + 70 sin(2.7t)").when(formula);
        Z: String = Param::formula("z", "z(t)", "150 sin(1.2t)").when(|s| formula(s) && in_space(s));
        A: f64 = Param::number("a", "a", 70.0, [-300.0, 300.0, 0.1], Unit::DISTANCE, Any).when(|s| uses(s, &A));
        B: f64 = Param::number("b", "b", 2.7, [-10.0, 10.0, 0.01], Unit::NONE, Any).when(|s| uses(s, &B));
        C: f64 = Param::number("c", "c", 1.0, [-10.0, 10.0, 0.01], Unit::NONE, Any).when(|s| uses(s, &C));
        VALUES: Value = Param::data("values", "{}").when(formula);
        POSITION: DVec3 = Param::point("position", "Target", [-300.0, 90.0]).ink(TARGET).when(straight);
        VELOCITY: DVec3 = Param::point("velocity", "Target’s velocity", [110.0, 20.0]).ink(TARGET).when(straight);
        CENTER: DVec3 = Param::point("center", "Centre", [120.0, 30.0]).ink(TARGET).when(circle);
        RADIUS: f64 =
            Param::number("radius", "Radius", 150.0, [0.0, 600.0, 1.0], Unit::DISTANCE, NonNegative).when(circle);
        ANGULAR_SPEED: f64 =
            Param::number("angularSpeed", "Turning", 1.3, [-6.0, 6.0, 0.01], Unit::Other("rad/s"), Any).when(circle);
        PHASE: f64 = Param::angle("phase", "Starts at", 60.0).when(circle);
        POINTS: Value = Param::data(
            "points",
            "[[-340,40],[-230,160],[-90,130],[-60,20],[-150,10],[-120,120],[60,170],[200,60],[340,130]]",
        );
        CURVE: Value = Param::data("curve", "[[-380,120],[-150,260],[-260,-140],[0,-40],[190,35],[130,210],[380,110]]")
            .group(CURVE_POINTS)
            .when(bezier);
        ADD_ANCHOR: Action = Param::action("addAnchor", "Add an anchor").group(CURVE_POINTS).when(bezier);
        REMOVE_ANCHOR: Action = Param::action("removeAnchor", "Remove the last anchor").group(CURVE_POINTS).when(bezier);
        TIMES: Value = Param::data("times", "null");
        TARGET_SPEED: f64 =
            Param::number("targetSpeed", "Target speed", 170.0, [10.0, 800.0, 1.0], Unit::SPEED, Positive)
                .when(|s| drawn(s) && !is_timed(s) || bezier(s));
        UNTIME: Action = Param::action("untime", "Use one speed, not the path’s times").when(|s| drawn(s) && is_timed(s));
        SMOOTH: bool = Param::flag("smooth", "Smooth", true).when(drawn);
        SKETCH: bool = Param::flag("sketch", "A drag draws a new path", true).when(|s| drawn(s) && !in_space(s));
    }
    /// What happens at a route's end.
    ENDS {
        LOOP: bool = Param::flag("loop", "Loop", false).when(route);
        VANISH: bool = Param::flag("vanish", "Vanishes at the end", false).when(|s| route(s) && !s.get(&LOOP));
    }
}

impl Course {
    pub const fn option(self) -> (&'static str, &'static str) {
        Self::OPTIONS[self as usize]
    }
}

/// The formula parameters that are settings of their own. Any other has its value in [`VALUES`].
pub static LETTERS: [&Param<f64>; 3] = [&A, &B, &C];

/// The names of the parameters that the formulas use.
pub fn formula_parameters(settings: &Settings) -> Vec<String> {
    let texts = [&X, &Y, &Z].map(|axis| settings.get(axis));
    let axes = if in_space(settings) { 3 } else { 2 };
    parameters_in(&texts.each_ref().map(String::as_str)[..axes], &LETTERS.map(|letter| letter.spec.name))
}

pub fn is_timed(settings: &Settings) -> bool {
    *settings.data(&TIMES) != Value::Null
}

fn uses(settings: &Settings, letter: &Param<f64>) -> bool {
    formula(settings) && formula_parameters(settings).iter().any(|name| letter.is(name))
}

pub fn formula(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Formula
}

pub fn straight(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Straight
}

fn circle(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Circle
}

pub fn drawn(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Drawn
}

pub fn bezier(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Bezier
}

fn route(settings: &Settings) -> bool {
    drawn(settings) || bezier(settings)
}
