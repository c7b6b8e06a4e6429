//! What can be changed in the pilots scene.

use crate::Gun;
use crate::scene::draw::{Ink, orbit};
use crate::scene::params::Domain::{Between, NonNegative, Positive};
use crate::scene::params::{Action, Choice, Param, Roster, Settings, Unit, choice, params};
use crate::wire::Value;

choice!(Layout {
    Ring = "ring" "Ring",
    Asteroids = "asteroids" "Asteroids",
    Dogfight = "dogfight" "Dogfight",
    Convoy = "convoy" "Convoy",
    Command = "command" "Your fleet",
    Fly = "fly" "Your ship",
    Faults = "faults" "Three faults",
    Swarm = "swarm" "Swarm",
    Door = "door" "Door",
    Maze = "maze" "Maze",
    Drift = "drift" "Two engines",
    Carrier = "carrier" "Carrier",
    Space = "space" "Battle in space",
    Hangar = "hangar" "Hangar",
});
choice!(Attack {
    ShootUntilClose = "shootUntilClose" "Shoot until close",
    ShootStanding = "shootStanding" "Shoot standing",
    Follow = "follow" "Follow",
});
choice!(Touch { Damage = "damage" "Does damage", Destroy = "destroy" "Destroys", Report = "report" "Is only reported", });
choice!(Beside { Nothing = "nothing" "Nothing", Shoot = "shoot" "Shoot an enemy", Wait = "wait" "Wait 8 s", });

pub(super) const CLASSIC: Ink = Ink::Gold;
/// The layouts are drawn up for ships of this radius.
pub(super) const USUAL_RADIUS: f64 = 10.0;
pub(super) const USUAL_GUN: Gun =
    Gun { speed: 300.0, range: 400.0, reload: 0.5, damage: 1.0, inherit: false };
const ENGINE: &str = "Engine";
const GUN: &str = "Gun";
const CAST: &str = "Add and remove";

pub(super) static LAYOUT: Param<Layout> = Param::choice("layout", "");
/// The layouts in space come last, and have a roster of their own.
pub(super) const IN_SPACE: &[(&str, &str)] = Layout::OPTIONS.split_at(Layout::Space as usize).1;
pub(super) static ROSTER: Roster = Roster::new(Layout::OPTIONS.split_at(Layout::Space as usize).0, &[PARAMS]);

params! {
    PARAMS {
        SPACE: bool = orbit::SPACE.when(|s| s.get(&LAYOUT) == Layout::Fly);
        SHIPS: u32 = Param::count("ships", "Ships", 16, [1, 64, 500]).when(|s| s.get(&LAYOUT) == Layout::Ring);
        ROCKS: u32 = Param::count("rocks", "Rocks", 50, [0, 80, 500]).when(|s| matches!(s.get(&LAYOUT), Layout::Asteroids | Layout::Space));
        CROWD: u32 = Param::count("crowd", "Ships", 250, [1, 400, 1000]).when(|s| s.get(&LAYOUT) == Layout::Swarm);
        MISSILES: u32 = Param::count("missiles", "Missiles", 1000, [0, 2000, 10_000]).when(|s| s.get(&LAYOUT) == Layout::Swarm);
        EACH_WAY: u32 = Param::count("eachWay", "Ships each way", 3, [1, 8, 10]).when(|s| s.get(&LAYOUT) == Layout::Door);
        SEED: u32 = Param::count("seed", "Seed", 1, [0, 100, u32::MAX]).when(scattered);
        TURRETS: bool = Param::flag("turrets", "Turrets", true).when(in_raid);
        POINT_DEFENCE: bool = Param::flag("pointDefence", "Point defence", true).when(in_raid);
        FLARES: bool = Param::flag("flares", "Flares", true).when(on_carrier);
        TOUCH: Touch = Param::choice("touch", "A touch").when(on_carrier);
        SPIN: f64 = Param::number("spin", "Station’s spin", 0.3, [-1.5, 1.5, 0.05], Unit::Other("rad/s"), Between(-100.0, 100.0)).when(on_carrier);
        INERTIA: bool = Param::flag("inertia", "Inertia", false).when(|s| s.get(&LAYOUT) != Layout::Drift && !walks(s));
        STRAFE: f64 = Param::number("strafe", "Strafe", 0.0, [0.0, 200.0, 1.0], Unit::ACCELERATION, NonNegative)
            .help("Its thrust sideways and backwards.")
            .when(has_inertia);
        SOLID: bool = Param::flag("solid", "Solid rocks and walls", false)
            .help("You slide along them unharmed.")
            .when(|s| s.get(&LAYOUT) == Layout::Fly);
        ON_ENEMY: Attack = Param::choice("onEnemy", "On an enemy").when(commanding);
        PARALLEL: Beside = Param::choice("parallel", "In parallel").when(commanding);
        QUEUE: bool = Param::flag("queue", "Queue every order, as Shift does", false).when(commanding);
        COMPARE: bool = Param::flag("compare", "Overlay classic avoidance", false).ink(CLASSIC);
        DRAW_WALLS: bool = Param::flag("drawWalls", "Draw walls with the pointer", false).when(|s| s.get(&LAYOUT) != Layout::Fly);
        SELECTED: Value = Param::data("selected", "null");
        SCRIPT: Value = Param::data("script", "[]").help("These are as it starts, or as you last set them.");
        LEVEL: Value = Param::data("level", "[]").unlisted();
        WALKER: bool = Param::flag("walker", "Walker", false)
            .help("It accelerates in any direction, with no need to turn.")
            .group(ENGINE)
            .when(can_walk);
        MAX_SPEED: f64 = Param::number("maxSpeed", "Top speed", 60.0, [20.0, 200.0, 1.0], Unit::SPEED, Positive).group(ENGINE);
        ACCELERATION: f64 = Param::number("acceleration", "Acceleration", 40.0, [10.0, 200.0, 1.0], Unit::ACCELERATION, Positive)
            .group(ENGINE);
        TURN_RATE: f64 = Param::number("turnRate", "Turn rate", 30.0, [10.0, 240.0, 1.0], Unit::Other("°/s"), Positive)
            .group(ENGINE)
            .when(|s| !walks(s));
        SHIP_RADIUS: f64 = Param::number("shipRadius", "Ship radius", USUAL_RADIUS, [1.0, 40.0, 0.1], Unit::DISTANCE, Positive)
            .help("The whole layout grows and shrinks with it.")
            .group(ENGINE);
        GUN_SPEED: f64 = Param::number("gunSpeed", "Bullet speed", USUAL_GUN.speed, [50.0, 1000.0, 1.0], Unit::SPEED, Positive)
            .group(GUN)
            .when(armed);
        GUN_RANGE: f64 = Param::number("gunRange", "Gun’s range", USUAL_GUN.range, [50.0, 1000.0, 1.0], Unit::DISTANCE, Positive)
            .group(GUN)
            .when(armed);
        RELOAD: f64 = Param::number("reload", "Reload", USUAL_GUN.reload, [0.05, 2.0, 0.01], Unit::SECONDS, NonNegative)
            .group(GUN)
            .when(|s| armed(s) && s.get(&LAYOUT) != Layout::Fly);
        INHERIT: bool = Param::flag("inherit", "Bullets inherit velocity", false).group(GUN).when(armed);
        ADD_SHIP: Action = Param::action("addShip", "Add a ship").group(CAST);
        ADD_ROCK: Action = Param::action("addRock", "Add a rock").group(CAST);
        ADD_WALL: Action = Param::action("addWall", "Add a wall").group(CAST);
        REMOVE: Action = Param::action("remove", "Remove the selected one").group(CAST);
    }
}

impl Layout {
    /// Whether raiders attack a carrier.
    pub fn is_raid(self) -> bool {
        matches!(self, Self::Carrier | Self::Space)
    }
}

/// `drift` and `faults` show what goes wrong for engines that turn, and the controls of `fly` turn a ship.
fn can_walk(settings: &Settings) -> bool {
    !matches!(settings.get(&LAYOUT), Layout::Drift | Layout::Faults | Layout::Fly)
}

pub(super) fn walks(settings: &Settings) -> bool {
    settings.get(&WALKER) && can_walk(settings)
}

pub(super) fn has_inertia(settings: &Settings) -> bool {
    settings.get(&LAYOUT) == Layout::Drift || (settings.get(&INERTIA) && !walks(settings))
}

fn in_raid(settings: &Settings) -> bool {
    settings.get(&LAYOUT).is_raid()
}

fn on_carrier(settings: &Settings) -> bool {
    settings.get(&LAYOUT) == Layout::Carrier
}

fn commanding(settings: &Settings) -> bool {
    settings.get(&LAYOUT) == Layout::Command
}

pub(super) fn armed(settings: &Settings) -> bool {
    matches!(
        settings.get(&LAYOUT),
        Layout::Dogfight | Layout::Command | Layout::Fly | Layout::Faults | Layout::Carrier | Layout::Space
    )
}

fn scattered(settings: &Settings) -> bool {
    matches!(
        settings.get(&LAYOUT),
        Layout::Asteroids
            | Layout::Dogfight
            | Layout::Convoy
            | Layout::Fly
            | Layout::Swarm
            | Layout::Maze
            | Layout::Space
    )
}
