//! What can be changed in a tower defence.

use super::super::shared::gun::{SPEED, TURN_RATE};
use super::super::shared::inks::TARGET;
use super::super::shared::target::{Course, LOOP, PATH, SHAPES, drawn};
use crate::scene::params::Domain::{Between, NonNegative};
use crate::scene::params::{Action, Param, Roster, Unit, params};
use crate::wire::Value;

const DEFENCE: &str = "Towers";

pub static ROSTER: Roster = Roster::new(
    &[("towers", "Towers")],
    &[&[&LANE.spec], SHAPES, WAVE, &[&SPEED.spec], GUNS, &[&TURN_RATE.spec]],
);

static LANE: Param<Course> = PATH.among(&[Course::Bezier.option(), Course::Drawn.option()]);

params! {
    WAVE {
        CLOSED: bool = LOOP.when(drawn);
        CREEPS: u32 = Param::count("creeps", "Creeps", 12, [1, 30, 40]).ink(TARGET);
        SPACING: f64 =
            Param::number("spacing", "One every", 0.8, [0.1, 3.0, 0.01], Unit::SECONDS, NonNegative);
        SECOND_PACE: f64 = pace("secondPace", "Second creep’s pace", 1.3);
        THIRD_PACE: f64 = pace("thirdPace", "Third creep’s pace", 0.8)
            .help("Creeps come in threes. The first of each has the lane’s own speed.");
        HEALTH: u32 = Param::count("health", "Hits to destroy one", 3, [1, 10, 20]);
    }
    GUNS {
        RELOAD: f64 = Param::number("reload", "Reload", 0.6, [0.1, 3.0, 0.01], Unit::SECONDS, NonNegative);
        TOWERS: Value = Param::data(
            "towers",
            r#"[{"position":[-310,10],"forward":45,"arc":120,"range":165},{"position":[-20,-150],"forward":100,"arc":100,"range":190},
                {"position":[290,20],"forward":130,"arc":150,"range":160}]"#,
        )
        .group(DEFENCE);
        ADD_TOWER: Action = Param::action("addTower", "Add a tower").group(DEFENCE);
        REMOVE_TOWER: Action = Param::action("removeTower", "Remove the last tower").group(DEFENCE);
    }
}

const fn pace(name: &'static str, label: &'static str, start: f64) -> Param<f64> {
    Param::number(name, label, start, [0.1, 3.0, 0.01], Unit::Other("×"), Between(0.001, 1000.0))
}
