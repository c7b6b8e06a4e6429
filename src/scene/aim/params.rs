//! What can be changed in the aim scene.

use super::lessons::Lesson;
use super::target::uses_parameter;
use super::{FRONT, TARGET};
use crate::scene::draw::{Ink, Orbit};
use crate::scene::params::{Kind, Param, Settings};

const PATHS: &[(&str, &str)] = &[
    ("formula", "Formula"),
    ("straight", "Straight line"),
    ("circle", "Circle"),
    ("drawn", "Drawn"),
    ("pointer", "Your pointer"),
];
const METHODS: &[(&str, &str)] = &[
    ("earliest", "Earliest"),
    ("golden", "Golden section"),
    ("quadratic", "Quadratic"),
    ("vector", "Vector"),
];
const LESSONS: &[(&str, &str)] = &[
    ("nothing", "Nothing"),
    ("naive", "No lead"),
    ("search", "Search steps"),
    ("parabola", "Parabola"),
    ("triangle", "Velocity triangle"),
    ("textbook", "Textbook formula"),
    ("past", "Shots into the past"),
];
const WEAPON: &str = "Weapon";
const SPACE: &str = "Space";
const SOLVER: &str = "Solver";

fn formula(settings: &Settings) -> bool {
    settings.is("path", "formula")
}

fn circle(settings: &Settings) -> bool {
    settings.is("path", "circle")
}

fn drawn(settings: &Settings) -> bool {
    settings.is("path", "drawn")
}

fn pointer(settings: &Settings) -> bool {
    settings.is("path", "pointer")
}

fn known_path(settings: &Settings) -> bool {
    !pointer(settings)
}

fn searching(settings: &Settings) -> bool {
    known_path(settings) && settings.is("explain", "search")
}

fn textbook(settings: &Settings) -> bool {
    Lesson::of(settings) == Lesson::Textbook
}

pub(super) const PARAMS: &[Param] = &[
    Param::new("shooter", "Shooter", Kind::Point(0.0, -150.0)),
    Param::new("path", "Path", Kind::Choice(PATHS)).ink(TARGET),
    Param::new("x", "x(t)", Kind::Formula("-380 + 95t")).when(formula),
    Param::new("y", "y(t)", Kind::Formula("110 + 70 sin(2.7t)")).when(formula),
    Param::new("z", "z(t)", Kind::Formula("150 sin(1.2t)")).when(|s| formula(s) && s.flag("space")),
    Param::number("a", "a", 70.0, [-300.0, 300.0, 0.1], "").when(|s| uses_parameter(s, "a")),
    Param::number("b", "b", 2.7, [-10.0, 10.0, 0.01], "").when(|s| uses_parameter(s, "b")),
    Param::number("c", "c", 1.0, [-10.0, 10.0, 0.01], "").when(|s| uses_parameter(s, "c")),
    Param::new("position", "Target", Kind::Point(-300.0, 90.0)),
    Param::new("velocity", "Target’s velocity", Kind::Point(110.0, 20.0)),
    Param::new("center", "Centre", Kind::Point(120.0, 30.0)),
    Param::number("radius", "Radius", 150.0, [0.0, 600.0, 1.0], "").when(circle),
    Param::number("angularSpeed", "Turning", 1.3, [-6.0, 6.0, 0.01], "rad/s").when(circle),
    Param::number("phase", "Starts at", 60.0, [-180.0, 180.0, 1.0], "°").when(circle),
    Param::new(
        "points",
        "Drawn path",
        Kind::Data(
            "[[-340,40],[-230,160],[-90,130],[-60,20],[-150,10],[-120,120],[60,170],[200,60],[340,130]]",
        ),
    ),
    Param::number("targetSpeed", "Target speed", 170.0, [10.0, 800.0, 1.0], "/s").when(drawn),
    Param::new("smooth", "Smooth", Kind::Flag(true)).when(drawn),
    Param::new("loop", "Loop", Kind::Flag(false)).when(drawn),
    Param::number("speed", "Shot speed", 120.0, [1.0, 1000.0, 1.0], "/s").ink(FRONT).when(|s| !textbook(s)),
    Param::number("excess", "Shot is faster by", 0.0, [-500.0, 500.0, 1.0], "×10⁻⁶")
        .ink(FRONT)
        .when(textbook),
    Param::number("memory", "Tracker’s memory", 0.4, [0.05, 2.0, 0.01], "s").when(pointer),
    Param::new("method", "Method", Kind::Choice(METHODS)).when(known_path),
    Param::new("explain", "Explain", Kind::Choice(LESSONS)).when(known_path),
    Param::number("step", "Step", 1.0, [1.0, 100.0, 1.0], "").when(searching),
    Param::new("previous", "Previous step", Kind::Action).when(searching),
    Param::new("next", "Next step", Kind::Action).when(searching),
    Param::new("compare", "Compare methods", Kind::Flag(true)).when(known_path),
    Param::new("auto", "Fire automatically", Kind::Flag(true)),
    Param::new("fire", "Fire now", Kind::Action).when(|s| !s.flag("auto")),
    Param::number("gravity", "Gravity, along y", 0.0, [-400.0, 400.0, 1.0], "/s²").group(WEAPON).featured(),
    Param::number("drag", "Drag", 0.0, [0.0, 3.0, 0.01], "/s").group(WEAPON).featured(),
    Param::number("wind", "Wind, felt through drag", 0.0, [-300.0, 300.0, 1.0], "/s")
        .group(WEAPON)
        .featured(),
    Param::number("thrust", "Thrust", 0.0, [0.0, 400.0, 1.0], "/s²").group(WEAPON),
    Param::number("barrel", "Barrel", 0.0, [0.0, 200.0, 1.0], "").group(WEAPON),
    Param::number("delay", "Firing delay", 0.0, [0.0, 3.0, 0.01], "s").group(WEAPON),
    Param::number("tick", "Engine’s step (0 is exact)", 0.0, [0.0, 0.3, 0.01], "s").group(WEAPON),
    Param::number("turnRate", "Turn rate (0 is instant)", 0.0, [0.0, 360.0, 1.0], "°/s")
        .group(WEAPON)
        .featured(),
    Param::number("facing", "Facing", 180.0, [-180.0, 180.0, 1.0], "°")
        .group(WEAPON)
        .when(|s| s.number("turnRate") > 0.0),
    Param::new("moving", "The shooter moves", Kind::Flag(false)).group(WEAPON).when(known_path),
    Param::new("shooterVelocity", "Shooter’s velocity", Kind::Point(110.0, 0.0)),
    Param::new("arcs", "Fire the later hits too", Kind::Flag(false)).group(SOLVER).when(known_path),
    Param::new("map", "Map every turret position", Kind::Flag(false)).group(SOLVER).when(known_path),
    Param::number("horizon", "Horizon", 8.0, [0.5, 60.0, 0.1], "s").group(SOLVER).when(known_path),
    Param::number("tolerance", "Counts as a hit within", 0.01, [0.0, 50.0, 0.01], "")
        .group(SOLVER)
        .when(known_path),
    Param::number("pieces", "Golden pieces", 1.0, [1.0, 20.0, 1.0], "")
        .group(SOLVER)
        .ink(Ink::Gold)
        .when(known_path),
    Param::number("digits", "Golden precision", 9.0, [1.0, 12.0, 1.0], "digits")
        .group(SOLVER)
        .ink(Ink::Gold)
        .when(known_path),
    Param::new("space", "Three dimensions", Kind::Flag(false)).group(SPACE).when(known_path),
    Orbit::YAW.group(SPACE),
    Orbit::PITCH.group(SPACE),
];
