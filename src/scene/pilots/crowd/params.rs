//! What can be changed in a crowd.

use glam::DVec3;

use crate::scene::params::Domain::{Between, Positive};
use crate::scene::params::{Action, Param, Roster, Settings, Spec, Unit, choice, params};
use crate::wire::Value;

choice!(Tool { Send = "send" "Select and send", Paint = "paint" "Paint walls", Erase = "erase" "Erase walls", });
choice!(UnitKind {
    Walker = "walker" "Walker",
    Ship = "ship" "Ship that turns",
    Inertia = "inertia" "Ship with inertia",
});

const BY_NUMBERS: &str = "Type a command";
const LEVEL: &str = "Level";

pub(super) static ROSTER: Roster = Roster::new(&[("crowd", "Crowd")], &[PARAMS]);
/// A change to these leaves the units and the clock as they are.
pub(super) static FREE: &[&Spec] = &[&TOOL.spec, &COMMANDS.spec, &BRUSH.spec];

// The engine's names and defaults are the fleet's too, with sliders that suit a crowd.
params! {
    PARAMS {
        TOOL: Tool = Param::choice("tool", "Tool");
        SELECT_ALL: Action = Param::action("selectAll", "Select all").when(|s| !paints(s));
        UNITS: u32 = Param::count("units", "Units", 200, [1, 1000, 1000]);
        UNIT_KIND: UnitKind = Param::choice("unitKind", "Kind");
        MAX_SPEED: f64 = Param::number("maxSpeed", "Top speed", 60.0, [20.0, 300.0, 1.0], Unit::SPEED, Positive);
        ACCELERATION: f64 = Param::number("acceleration", "Acceleration", 40.0, [20.0, 1200.0, 10.0], Unit::ACCELERATION, Positive);
        TURN_RATE: f64 = Param::number("turnRate", "Turn rate", 30.0, [30.0, 720.0, 5.0], Unit::Other("°/s"), Positive)
            .when(|s| s.get(&UNIT_KIND) != UnitKind::Walker);
        UNIT_WIDTH: f64 = Param::number("unitWidth", "Unit’s width", 0.5, [0.2, 1.5, 0.05], Unit::Other("tiles"), Between(0.05, 10.0));
        TILES: Value = Param::data("tiles", include_str!("rooms.json")).unlisted();
        TILE_SIZE: f64 = Param::number("tileSize", "Tile size", 32.0, [8.0, 128.0, 1.0], Unit::DISTANCE, Between(1e-6, 1e9))
            .help("The level and its units grow and shrink with it.")
            .group(LEVEL);
        CLEAR: Action = Param::action("clearWalls", "Erase the inner walls").group(LEVEL);
        RESTART: Action = Param::action("restart", "Start again on this level").group(LEVEL);
        COMMANDS: Value = Param::data("commands", r#"[{"tick":0,"do":"send","points":[[35.5,13]]}]"#).group(BY_NUMBERS);
        BRUSH: DVec3 = Param::point("brush", "Brush’s tile", [18.0, 12.0]).group(BY_NUMBERS).when(paints);
        DAB: Action = Param::action("dab", "Use the brush there").group(BY_NUMBERS).when(paints);
    }
}

pub(super) fn paints(settings: &Settings) -> bool {
    settings.get(&TOOL) != Tool::Send
}
