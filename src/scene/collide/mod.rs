//! The collide scene: two bodies that hold their course, and where they first touch.

mod actor;
mod editing;
mod encounter;
mod picture;
mod presets;
#[cfg(test)]
mod tests;

use super::Scene;
use super::draw::{Ink, Orbit};
use super::params::{Kind, Param, Settings};

const INKS: [Ink; 2] = [Ink::Blue, Ink::Red];
const CONTACT: Ink = Ink::Green;
const STEPPING: Ink = Ink::Gold;
const TESTED: Ink = Ink::Purple;

pub(super) const SCENE: Scene = Scene {
    name: "collide",
    title: "Collide",
    params: PARAMS,
    presets: presets::PRESETS,
    opening: "sphere-triangle",
    build: |settings| Ok(Box::new(encounter::Encounter::new(settings)?)),
};

fn spatial(settings: &Settings) -> bool {
    settings.flag("space")
}

const TURN: [f64; 3] = [-180.0, 180.0, 1.0];
const PARTS: &str = "Parts";
const SWEEP: &str = "Sweep";
const SPACE: &str = "Space";

const PARAMS: &[Param] = &[
    Param::new("positionA", "A", Kind::Point(-280.0, -70.0)),
    Param::new("velocityA", "A’s velocity", Kind::Point(130.0, 35.0)),
    Param::new("partsA", "A’s parts", Kind::Data(r#"[{"kind":"sphere","center":[0,0],"radius":45}]"#)),
    Param::new("positionB", "B", Kind::Point(230.0, -50.0)),
    Param::new("velocityB", "B’s velocity", Kind::Point(-95.0, 55.0)),
    Param::new("partsB", "B’s parts", Kind::Data(r#"[{"kind":"sphere","center":[0,0],"radius":65}]"#)),
    Param::number("rotationA", "A’s rotation", 0.0, TURN, "°").ink(INKS[0]),
    Param::number("rotationB", "B’s rotation", 0.0, TURN, "°").ink(INKS[1]),
    Param::new("stepping", "Compare with stepping", Kind::Flag(false)).ink(STEPPING),
    Param::number("steps", "Steps", 8.0, [1.0, 100.0, 1.0], "").ink(STEPPING).when(|s| s.flag("stepping")),
    Param::new("pairs", "Show the cheap test", Kind::Flag(false)).ink(TESTED),
    Param::new("body", "Body", Kind::Choice(&[("a", "A"), ("b", "B")])).group(PARTS),
    Param::number("part", "Selected part", 0.0, [0.0, actor::MOST_PARTS as f64 - 1.0, 1.0], "").group(PARTS),
    Param::new("addSphere", "Add a sphere", Kind::Action).group(PARTS),
    Param::new("addTriangle", "Add a triangle", Kind::Action).group(PARTS),
    Param::new("removePart", "Remove the selected part", Kind::Action).group(PARTS),
    Param::number("horizon", "Horizon", 3.5, [0.1, 10.0, 0.1], "s").group(SWEEP),
    Param::new("ignoreSeparating", "Ignore a separating start", Kind::Flag(false)).group(SWEEP),
    Param::new("space", "Three dimensions", Kind::Flag(false)).group(SPACE),
    Param::number("tiltA", "A’s tilt", 0.0, TURN, "°").ink(INKS[0]).group(SPACE).when(spatial),
    Param::number("tiltB", "B’s tilt", 0.0, TURN, "°").ink(INKS[1]).group(SPACE).when(spatial),
    Orbit::YAW.group(SPACE),
    Orbit::PITCH.group(SPACE),
];
