//! What can be changed in the collide scene.

use glam::DVec3;

use super::inks::{LEVEL as LEVEL_INK, NAIVE as NAIVE_INK, SLIDER, STEPPING as STEPPING_INK, TESTED};
use crate::Error;
use crate::scene::draw::{Ink, orbit};
use crate::scene::params::{Action, Domain, Param, Roster, Settings, Unit, choice, params};
use crate::wire::Value;

choice!(Shape { Capsule = "capsule" "Capsule", Box = "box" "Box", Sphere = "sphere" "Sphere", });
choice!(Which { A = "a" "A", B = "b" "B", });

pub(super) const MOST_PARTS: usize = 24;
const INK_A: Ink = Ink::Blue;
const INK_B: Ink = Ink::Red;
const MOTION: &str = "Start and jump";
const PARTS: &str = "Parts";
const SPIN: &str = "Spin";
const SWEEP: &str = "Sweep";
const VIEW: &str = "Space";

/// A low ceiling, a steep face, a ramp and its landing, three tiles, three stairs, a high ledge and two walls.
const USUAL_LEVEL: &str = r#"[
    {"kind":"box","center":[-35,70],"halfSize":[35,10]},
    {"kind":"polygon","points":[[180,-30],[260,-30],[260,140],[230,140],[180,44]]},
    {"kind":"polygon","points":[[10,-30],[130,-30],[130,44],[10,0]]},
    {"kind":"box","center":[155,7],"halfSize":[25,37]},
    {"kind":"box","center":[-10,-15],"halfSize":[20,15]},
    {"kind":"box","center":[-50,-15],"halfSize":[20,15]},
    {"kind":"box","center":[-90,-15],"halfSize":[20,15]},
    {"kind":"box","center":[-125,-8],"halfSize":[15,22]},
    {"kind":"box","center":[-155,-1],"halfSize":[15,29]},
    {"kind":"box","center":[-195,6],"halfSize":[25,36]},
    {"kind":"box","center":[-240,26],"halfSize":[20,56]},
    {"kind":"box","center":[-266,85],"halfSize":[6,115]},
    {"kind":"box","center":[266,85],"halfSize":[6,115]}]"#;

pub(super) static SWEEP_ROSTER: Roster =
    Roster::new(&[("sweep", "Two bodies")], &[BODIES, WHICH, EDITING, SEARCH]);
pub(super) static WALK_ROSTER: Roster =
    Roster::new(&[("walk", "A character on a level")], &[WALKING, EDITING]);

params! {
    BODIES {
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
    }
    WALKING {
        SHAPE: Shape = Param::choice("shape", "Character");
        WIDTH: f64 = length("width", "Width", 26.0, Domain::Positive);
        HEIGHT: f64 = length("height", "Height", 46.0, Domain::Positive).when(|s| s.get(&SHAPE) != Shape::Sphere);
        STEP: f64 = length("step", "Step", 16.0, Domain::NonNegative).ink(SLIDER);
        MAX_SLOPE: f64 = Param::number("maxSlope", "Max slope", 45.0, [0.0, 90.0, 1.0], Unit::Other("°"), Domain::Between(0.0, 90.0))
            .ink(SLIDER);
        SPEED: f64 = Param::number("speed", "Speed", 110.0, [0.0, 400.0, 1.0], Unit::SPEED, Domain::NonNegative);
        START: DVec3 = Param::point("start", "Start", [-90.0, 0.0]).help("Where the characters’ feet are.").group(MOTION);
        JUMP: f64 = length("jump", "Jump height", 56.0, Domain::NonNegative).group(MOTION);
        GRAVITY: f64 = Param::number("gravity", "Gravity", 900.0, [0.0, 3000.0, 10.0], Unit::ACCELERATION, Domain::NonNegative)
            .group(MOTION);
        LEVEL_PARTS: Value = Param::data("level", USUAL_LEVEL);
    }
    WHICH {
        BODY: Which = Param::choice("body", "Body").group(PARTS);
    }
    EDITING {
        PART: u32 = Param::count("part", "Selected part", 0, [0, MOST_PARTS as u32 - 1, MOST_PARTS as u32 - 1]).unlisted();
        ADD_SPHERE: Action = Param::action("addSphere", "Add a sphere").group(PARTS);
        ADD_TRIANGLE: Action = Param::action("addTriangle", "Add a triangle").group(PARTS);
        ADD_CAPSULE: Action = Param::action("addCapsule", "Add a capsule").group(PARTS);
        ADD_BOX: Action = Param::action("addBox", "Add a box").group(PARTS);
        ADD_POLYGON: Action = Param::action("addPolygon", "Add a polygon").group(PARTS);
        ADD_CORNER: Action = Param::action("addCorner", "Add a corner to the polygon").group(PARTS);
        REMOVE_PART: Action = Param::action("removePart", "Remove the selected part").group(PARTS);
    }
    SEARCH {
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
}

const fn spin(name: &'static str, label: &'static str) -> Param<f64> {
    Param::number(name, label, 0.0, [-360.0, 360.0, 1.0], Unit::Other("°/s"), Domain::Any)
}

const fn length(name: &'static str, label: &'static str, start: f64, domain: Domain) -> Param<f64> {
    let least = if matches!(domain, Domain::Positive) { 1.0 } else { 0.0 };
    Param::number(name, label, start, [least, 100.0, 1.0], Unit::DISTANCE, domain)
}

pub(super) fn walks(settings: &Settings) -> bool {
    settings.has(&LEVEL_PARTS)
}

/// The parameters of one body.
pub(super) struct Side {
    pub name: &'static str,
    pub ink: Ink,
    pub parts: &'static Param<Value>,
    /// A level has none: it stays at the origin, and is always the body that is selected.
    pub motion: Option<Motion>,
}

impl Side {
    /// Turns an error about a collider's `parts` into one about the parameter that holds them.
    pub fn blame(&self, error: Error) -> Error {
        error.outside("parts").within(self.parts.spec.name)
    }
}

pub(super) struct Motion {
    pub which: Which,
    pub position: &'static Param<DVec3>,
    pub velocity: &'static Param<DVec3>,
    pub rotation: &'static Param<f64>,
    pub tilt: &'static Param<f64>,
    pub spin: &'static Param<f64>,
    pub tumble: &'static Param<f64>,
}

pub(super) static SIDES: [Side; 2] = [
    Side {
        name: "A",
        ink: INK_A,
        parts: &PARTS_A,
        motion: Some(Motion {
            which: Which::A,
            position: &POSITION_A,
            velocity: &VELOCITY_A,
            rotation: &ROTATION_A,
            tilt: &TILT_A,
            spin: &SPIN_A,
            tumble: &TUMBLE_A,
        }),
    },
    Side {
        name: "B",
        ink: INK_B,
        parts: &PARTS_B,
        motion: Some(Motion {
            which: Which::B,
            position: &POSITION_B,
            velocity: &VELOCITY_B,
            rotation: &ROTATION_B,
            tilt: &TILT_B,
            spin: &SPIN_B,
            tumble: &TUMBLE_B,
        }),
    },
];

pub(super) static LEVEL: Side = Side { name: "Level", ink: LEVEL_INK, parts: &LEVEL_PARTS, motion: None };
