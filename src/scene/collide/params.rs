//! What can be changed in the collide scene.

use glam::DVec3;

use super::inks::{NAIVE as NAIVE_INK, STEPPING as STEPPING_INK, TESTED};
use crate::scene::draw::{Ink, orbit};
use crate::scene::params::{Action, Domain, Param, Unit, choice, params};
use crate::wire::Value;

choice!(Which { A = "a" "A", B = "b" "B", });

pub(super) const MOST_PARTS: usize = 24;
const INK_A: Ink = Ink::Blue;
const INK_B: Ink = Ink::Red;
const PARTS: &str = "Parts";
const SPIN: &str = "Spin";
const SWEEP: &str = "Sweep";
const VIEW: &str = "Space";

params! {
    POSITION_A: DVec3 = Param::point("positionA", "A’s position", [-280.0, -70.0]).ink(INK_A);
    VELOCITY_A: DVec3 = Param::point("velocityA", "A’s velocity", [130.0, 35.0]).ink(INK_A);
    ROTATION_A: f64 = Param::angle("rotationA", "A’s rotation", 0.0).ink(INK_A);
    SPIN_A: f64 = spin("spinA", "A’s spin").ink(INK_A).featured(SPIN);
    PARTS_A: Value = Param::data("partsA", r#"[{"kind":"sphere","center":[0,0],"radius":45}]"#);
    POSITION_B: DVec3 = Param::point("positionB", "B’s position", [230.0, -50.0]).ink(INK_B);
    VELOCITY_B: DVec3 = Param::point("velocityB", "B’s velocity", [-95.0, 55.0]).ink(INK_B);
    ROTATION_B: f64 = Param::angle("rotationB", "B’s rotation", 0.0).ink(INK_B);
    SPIN_B: f64 = spin("spinB", "B’s spin").ink(INK_B).featured(SPIN);
    PARTS_B: Value = Param::data("partsB", r#"[{"kind":"sphere","center":[0,0],"radius":65}]"#)
        .help("Centres and corners are measured from the body’s position, before it is turned.");
    STEPPING: bool = Param::flag("stepping", "Compare with stepping", false).ink(STEPPING_INK);
    STEPS: u32 = Param::count("steps", "Steps", 8, [1, 100, 1_000_000]).ink(STEPPING_INK).when(|s| s.get(&STEPPING));
    PAIRS: bool = Param::flag("pairs", "Show the cheap test", false).ink(TESTED);
    BODY: Which = Param::choice("body", "Body").group(PARTS);
    PART: u32 = Param::count("part", "Selected part", 0, [0, MOST_PARTS as u32 - 1, MOST_PARTS as u32 - 1]).unlisted();
    ADD_SPHERE: Action = Param::action("addSphere", "Add a sphere").group(PARTS);
    ADD_TRIANGLE: Action = Param::action("addTriangle", "Add a triangle").group(PARTS);
    ADD_CAPSULE: Action = Param::action("addCapsule", "Add a capsule").group(PARTS);
    ADD_BOX: Action = Param::action("addBox", "Add a box").group(PARTS);
    ADD_POLYGON: Action = Param::action("addPolygon", "Add a polygon").group(PARTS);
    ADD_CORNER: Action = Param::action("addCorner", "Add a corner to the polygon").group(PARTS);
    REMOVE_PART: Action = Param::action("removePart", "Remove the selected part").group(PARTS);
    HORIZON: f64 = Param::number("horizon", "Horizon", 3.5, [0.1, 10.0, 0.1], Unit::SECONDS, Domain::NonNegative)
        .help("Contacts later than this are not looked for.")
        .group(SWEEP);
    IGNORE_SEPARATING: bool = Param::flag("ignoreSeparating", "Ignore a separating start", false).group(SWEEP);
    NAIVE: bool = Param::flag("naive", "Compare with a naive test of seams", false)
        .ink(NAIVE_INK)
        .featured(SWEEP)
        .when(|s| s.get(&IGNORE_SEPARATING));
    SPACE: bool = orbit::SPACE.group(VIEW);
    TUMBLE_A: f64 = spin("tumbleA", "A’s spin about x").ink(INK_A).group(SPIN).when(orbit::in_space);
    TILT_A: f64 = Param::angle("tiltA", "A’s tilt", 0.0).ink(INK_A).group(VIEW).when(orbit::in_space);
    TUMBLE_B: f64 = spin("tumbleB", "B’s spin about x").ink(INK_B).group(SPIN).when(orbit::in_space);
    TILT_B: f64 = Param::angle("tiltB", "B’s tilt", 0.0).ink(INK_B).group(VIEW).when(orbit::in_space);
    YAW: f64 = orbit::YAW.group(VIEW);
    PITCH: f64 = orbit::PITCH.group(VIEW);
}

const fn spin(name: &'static str, label: &'static str) -> Param<f64> {
    Param::number(name, label, 0.0, [-360.0, 360.0, 1.0], Unit::Other("°/s"), Domain::Any)
}

/// The parameters of one body.
pub(super) struct Side {
    pub which: Which,
    pub ink: Ink,
    pub position: &'static Param<DVec3>,
    pub velocity: &'static Param<DVec3>,
    pub rotation: &'static Param<f64>,
    pub tilt: &'static Param<f64>,
    pub spin: &'static Param<f64>,
    pub tumble: &'static Param<f64>,
    pub parts: &'static Param<Value>,
}

pub(super) static SIDES: [Side; 2] = [
    Side {
        which: Which::A,
        ink: INK_A,
        position: &POSITION_A,
        velocity: &VELOCITY_A,
        rotation: &ROTATION_A,
        tilt: &TILT_A,
        spin: &SPIN_A,
        tumble: &TUMBLE_A,
        parts: &PARTS_A,
    },
    Side {
        which: Which::B,
        ink: INK_B,
        position: &POSITION_B,
        velocity: &VELOCITY_B,
        rotation: &ROTATION_B,
        tilt: &TILT_B,
        spin: &SPIN_B,
        tumble: &TUMBLE_B,
        parts: &PARTS_B,
    },
];
