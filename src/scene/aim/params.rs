//! What can be changed in the aim scene.

use glam::DVec3;

use super::inks::{FRONT, TARGET};
use crate::path::parameters_in;
use crate::scene::draw::{Ink, orbit};
use crate::scene::params::Domain::{Any, NonNegative, Positive};
use crate::scene::params::{Action, Param, Settings, Unit, choice, params};
use crate::scene::recording::USUAL_FIELD;
use crate::wire::Value;

choice!(Course {
    Formula = "formula" "Formula",
    Straight = "straight" "Straight line",
    Circle = "circle" "Circle",
    Drawn = "drawn" "Drawn",
    Pointer = "pointer" "Your pointer",
});
choice!(Solver {
    Earliest = "earliest" "Earliest",
    Golden = "golden" "Golden section",
    Quadratic = "quadratic" "Quadratic",
    Vector = "vector" "Vector",
});
choice!(Lesson {
    Nothing = "nothing" "Nothing",
    Naive = "naive" "No lead",
    Search = "search" "Search steps",
    Parabola = "parabola" "Parabola",
    Triangle = "triangle" "Velocity triangle",
    Textbook = "textbook" "Textbook formula",
    Past = "past" "Shots into the past",
});

const WEAPON: &str = "Weapon";
const VIEW: &str = "Space";
const SOLVER: &str = "Solver";
const PER_SECOND: Unit = Unit::Other("/s");

params! {
    PATH: Course = Param::choice("path", "Path").ink(TARGET);
    X: String = Param::formula("x", "x(t)", "-380 + 95t").when(formula);
    Y: String = Param::formula("y", "y(t)", "110 + 70 sin(2.7t)").when(formula);
    Z: String = Param::formula("z", "z(t)", "150 sin(1.2t)").when(|s| formula(s) && s.get(&SPACE));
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
    TIMES: Value = Param::data("times", "null");
    TARGET_SPEED: f64 =
        Param::number("targetSpeed", "Target speed", 170.0, [10.0, 800.0, 1.0], Unit::SPEED, Positive)
            .when(|s| drawn(s) && !is_timed(s));
    UNTIME: Action = Param::action("untime", "Use one speed, not the path’s times").when(|s| drawn(s) && is_timed(s));
    SMOOTH: bool = Param::flag("smooth", "Smooth", true).when(drawn);
    LOOP: bool = Param::flag("loop", "Loop", false).when(drawn);
    FIELD: f64 =
        Param::number("field", "Field width", USUAL_FIELD, [100.0, 2000.0, 10.0], Unit::DISTANCE, Positive)
            .when(pointer);
    SHOOTER: DVec3 = Param::point("shooter", "Shooter", [0.0, -150.0]).ink(Ink::Text);
    SPEED: f64 = Param::number("speed", "Shot speed", 120.0, [1.0, 1000.0, 1.0], Unit::SPEED, Positive)
        .ink(FRONT)
        .when(|s| lesson(s) != Lesson::Textbook);
    EXCESS: f64 = Param::number("excess", "Shot is faster by", 0.0, [-500.0, 500.0, 1.0], Unit::Other("×10⁻⁶"), Any)
        .ink(FRONT)
        .when(|s| lesson(s) == Lesson::Textbook);
    MEMORY: f64 =
        Param::number("memory", "Tracker’s memory", 0.4, [0.05, 2.0, 0.01], Unit::SECONDS, Positive).when(pointer);
    METHOD: Solver = Param::choice("method", "Method").when(known_path);
    EXPLAIN: Lesson = Param::choice("explain", "Explain").when(known_path);
    STEP: u32 = Param::count("step", "Step", 1, [1, 100, 1_000_000]).when(searching);
    PREVIOUS: Action = Param::action("previous", "Previous step").when(searching);
    NEXT: Action = Param::action("next", "Next step").when(searching);
    COMPARE: bool = Param::flag("compare", "Compare methods", true).when(known_path);
    AUTO: bool = Param::flag("auto", "Fire automatically", true);
    FIRE: Action = Param::action("fire", "Fire now").when(|s| !s.get(&AUTO));
    GRAVITY: f64 = Param::number("gravity", "Gravity, along y", 0.0, [-400.0, 400.0, 1.0], Unit::ACCELERATION, Any)
        .help("Negative pulls toward −y. In metres, Earth’s is −9.81.")
        .featured(WEAPON);
    DRAG: f64 = Param::number("drag", "Drag", 0.0, [0.0, 3.0, 0.01], PER_SECOND, NonNegative).featured(WEAPON);
    WIND: f64 =
        Param::number("wind", "Wind, felt through drag", 0.0, [-300.0, 300.0, 1.0], Unit::SPEED, Any).featured(WEAPON);
    THRUST: f64 =
        Param::number("thrust", "Thrust", 0.0, [0.0, 400.0, 1.0], Unit::ACCELERATION, NonNegative).group(WEAPON);
    BARREL: f64 = Param::number("barrel", "Barrel", 0.0, [0.0, 200.0, 1.0], Unit::DISTANCE, NonNegative).group(WEAPON);
    DELAY: f64 =
        Param::number("delay", "Firing delay", 0.0, [0.0, 3.0, 0.01], Unit::SECONDS, NonNegative).group(WEAPON);
    TICK: f64 = Param::number("tick", "Engine’s step (0 is exact)", 0.0, [0.0, 0.3, 0.01], Unit::SECONDS, NonNegative)
        .group(WEAPON);
    TURN_RATE: f64 =
        Param::number("turnRate", "Turn rate (0 is instant)", 0.0, [0.0, 360.0, 1.0], Unit::Other("°/s"), NonNegative)
            .featured(WEAPON);
    FACING: f64 = Param::angle("facing", "Facing", 180.0).featured(WEAPON).when(|s| s.get(&TURN_RATE) > 0.0);
    MOVING: bool = Param::flag("moving", "The shooter moves", false).featured(WEAPON).when(known_path);
    SHOOTER_VELOCITY: DVec3 = Param::point("shooterVelocity", "Shooter’s velocity", [110.0, 0.0])
        .featured(WEAPON)
        .when(|s| known_path(s) && s.get(&MOVING));
    ARCS: bool = Param::flag("arcs", "Fire the later hits too", false).group(SOLVER).when(known_path);
    MAP: bool = Param::flag("map", "Map every turret position", false).group(SOLVER).when(known_path);
    HORIZON: f64 = Param::number("horizon", "Horizon", 8.0, [0.5, 60.0, 0.1], Unit::SECONDS, NonNegative)
        .help("Hits later than this are not looked for.")
        .group(SOLVER)
        .when(known_path);
    TOLERANCE: f64 =
        Param::number("tolerance", "Counts as a hit within", 0.01, [0.0, 50.0, 0.01], Unit::DISTANCE, NonNegative)
            .group(SOLVER)
            .when(known_path);
    PIECES: u32 =
        Param::count("pieces", "Golden pieces", 1, [1, 20, 10_000]).group(SOLVER).ink(Ink::Gold).when(known_path);
    DIGITS: u32 =
        Param::count("digits", "Golden precision, in digits", 9, [1, 12, 30]).group(SOLVER).ink(Ink::Gold).when(known_path);
    SPACE: bool = orbit::SPACE.group(VIEW).when(known_path);
    YAW: f64 = orbit::YAW.group(VIEW);
    PITCH: f64 = orbit::PITCH.group(VIEW);
}

/// The formula parameters that are settings of their own. Any other has its value in [`VALUES`].
pub(super) static LETTERS: [&Param<f64>; 3] = [&A, &B, &C];

/// The names of the parameters that the formulas use.
pub(super) fn formula_parameters(settings: &Settings) -> Vec<String> {
    let texts = [&X, &Y, &Z].map(|axis| settings.get(axis));
    let axes = if settings.get(&SPACE) { 3 } else { 2 };
    parameters_in(&texts.each_ref().map(String::as_str)[..axes], &LETTERS.map(|letter| letter.spec.name))
}

/// Whether the shooter stands still, and the shot flies straight at once.
pub(super) fn is_plain(settings: &Settings) -> bool {
    let terms = [&GRAVITY, &DRAG, &WIND, &THRUST, &BARREL, &DELAY, &TICK, &TURN_RATE];
    !settings.get(&MOVING) && terms.iter().all(|term| settings.get(term) == 0.0)
}

/// The chosen lesson, if it applies. Most need a straight path and a plain shot, in the plane.
pub(super) fn lesson(settings: &Settings) -> Lesson {
    match settings.get(&EXPLAIN) {
        Lesson::Search => Lesson::Search,
        lesson if straight(settings) && is_plain(settings) && !settings.get(&SPACE) => lesson,
        _ => Lesson::Nothing,
    }
}

pub(super) fn is_timed(settings: &Settings) -> bool {
    *settings.data(&TIMES) != Value::Null
}

fn uses(settings: &Settings, letter: &Param<f64>) -> bool {
    formula(settings) && formula_parameters(settings).iter().any(|name| letter.is(name))
}

fn formula(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Formula
}

fn straight(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Straight
}

fn circle(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Circle
}

fn drawn(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Drawn
}

fn pointer(settings: &Settings) -> bool {
    settings.get(&PATH) == Course::Pointer
}

fn known_path(settings: &Settings) -> bool {
    !pointer(settings)
}

fn searching(settings: &Settings) -> bool {
    known_path(settings) && settings.get(&EXPLAIN) == Lesson::Search
}
