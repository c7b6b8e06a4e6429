//! The parameters of the shooter, its shot and its limits.

use glam::DVec3;

use super::inks::FRONT;
use super::target::LIMITS;
use crate::scene::draw::Ink;
use crate::scene::draw::orbit::in_space;
use crate::scene::params::Domain::{Any, Between, NonNegative, Positive};
use crate::scene::params::{Action, Param, Settings, Unit, choice, params};

choice!(Arc {
    Either = "either" "Whichever is first",
    Low = "low" "Low",
    High = "high" "High",
});
choice!(Engine {
    Own = "own" "Your own loop",
    Godot = "godot" "Godot",
    Physx = "physx" "PhysX",
    Box2d2 = "box2d-2" "Box2D 2, planck",
    Box2d3 = "box2d-3" "Box2D 3",
    Rapier = "rapier" "Rapier",
});

pub const WEAPON: &str = "Weapon";
pub const SOLVER: &str = "Solver";
pub const DEGREES: Unit = Unit::Other("°");
const PER_SECOND: Unit = Unit::Other("/s");

params! {
    GUN {
        SHOOTER: DVec3 = Param::point("shooter", "Shooter", [0.0, -150.0]).ink(Ink::Text);
        SPEED: f64 = Param::number("speed", "Shot speed", 120.0, [1.0, 1000.0, 1.0], Unit::SPEED, Positive)
            .ink(FRONT);
    }
    TRIGGER {
        AUTO: bool = Param::flag("auto", "Fire automatically", true);
        FIRE: Action = Param::action("fire", "Fire now").when(|s| !s.get(&AUTO));
    }
    AIR {
        GRAVITY: f64 = Param::number("gravity", "Gravity, along y", 0.0, [-400.0, 400.0, 1.0], Unit::ACCELERATION, Any)
            .help("Negative pulls toward −y. In metres, Earth’s is −9.81.")
            .featured(WEAPON);
        DRAG: f64 = Param::number("drag", "Drag", 0.0, [0.0, 3.0, 0.01], PER_SECOND, NonNegative).featured(WEAPON);
        QUADRATIC_DRAG: f64 =
            Param::number("quadraticDrag", "Quadratic drag", 0.0, [0.0, 0.005, 0.000_01], Unit::Other("/unit"), Between(0.0, 1000.0))
                .featured(WEAPON);
        WIND: f64 =
            Param::number("wind", "Wind, felt through drag", 0.0, [-300.0, 300.0, 1.0], Unit::SPEED, Any).featured(WEAPON);
    }
    LAUNCH {
        THRUST: f64 =
            Param::number("thrust", "Thrust", 0.0, [0.0, 400.0, 1.0], Unit::ACCELERATION, NonNegative).group(WEAPON);
        BURN: f64 = Param::number("burn", "Burn (0 is endless)", 0.0, [0.0, 5.0, 0.01], Unit::SECONDS, NonNegative)
            .group(WEAPON).when(|s| s.get(&THRUST) > 0.0);
        BARREL: f64 = Param::number("barrel", "Barrel", 0.0, [0.0, 200.0, 1.0], Unit::DISTANCE, NonNegative).group(WEAPON);
        DELAY: f64 =
            Param::number("delay", "Firing delay", 0.0, [0.0, 3.0, 0.01], Unit::SECONDS, NonNegative).group(WEAPON);
        TICK: f64 = Param::number("tick", "Engine’s step (0 is exact)", 0.0, [0.0, 0.3, 0.01], Unit::SECONDS, NonNegative)
            .help("Above 0, you can choose the engine. A fraction such as 1/60 can be typed.")
            .featured(WEAPON);
        ENGINE: Engine = Param::choice("engine", "Engine").help("Drag is its linear damping.").featured(WEAPON).when(stepped);
        EXPLICIT: bool = Param::flag("explicit", "It moves the shot first", false)
            .group(WEAPON)
            .when(|s| stepped(s) && s.get(&ENGINE) == Engine::Own);
        TURN_RATE: f64 =
            Param::number("turnRate", "Turn rate (0 is instant)", 0.0, [0.0, 360.0, 1.0], Unit::Other("°/s"), NonNegative)
                .featured(WEAPON);
        FACING: f64 = Param::angle("facing", "Facing", 180.0).featured(WEAPON).when(|s| s.get(&TURN_RATE) > 0.0);
    }
    MOTION {
        MOVING: bool = Param::flag("moving", "The shooter moves", false).featured(WEAPON);
        SHOOTER_VELOCITY: DVec3 = Param::point("shooterVelocity", "Shooter’s velocity", [110.0, 0.0])
            .featured(WEAPON).when(|s| s.get(&MOVING));
    }
    FIELD_LIMITS {
        LEAST_RANGE: f64 =
            Param::number("minRange", "Least range", 0.0, [0.0, 600.0, 1.0], Unit::DISTANCE, NonNegative).group(LIMITS);
        MOST_RANGE: f64 = Param::number("maxRange", "Range (0 is endless)", 0.0, [0.0, 800.0, 1.0], Unit::DISTANCE, NonNegative)
            .group(LIMITS);
        LIFETIME: f64 = Param::number("lifetime", "Lifetime (0 is endless)", 0.0, [0.0, 8.0, 0.01], Unit::SECONDS, NonNegative)
            .group(LIMITS);
        ARC: Arc = Param::choice("arc", "Arc").group(LIMITS).when(|s| s.get(&GRAVITY) != 0.0);
        MOUNTED: bool = Param::flag("mount", "A mount limits the aim", false).group(LIMITS);
        FORWARD: f64 = Param::angle("forward", "Forward", 90.0).group(LIMITS).when(mounted);
        TRAVERSE_FROM: f64 = turn("minTraverse", "Traverse from", -45.0, 180.0).when(mounted);
        TRAVERSE_TO: f64 = turn("maxTraverse", "Traverse to", 45.0, 180.0).when(mounted);
        ELEVATION_FROM: f64 = turn("minElevation", "Elevation from", -10.0, 90.0).when(|s| mounted(s) && in_space(s));
        ELEVATION_TO: f64 = turn("maxElevation", "Elevation to", 80.0, 90.0).when(|s| mounted(s) && in_space(s));
    }
    SEARCH {
        HORIZON: f64 = Param::number("horizon", "Horizon", 8.0, [0.5, 60.0, 0.1], Unit::SECONDS, NonNegative)
            .help("Hits later than this are not looked for.")
            .group(SOLVER);
        TOLERANCE: f64 =
            Param::number("tolerance", "Counts as a hit within", 0.01, [0.0, 50.0, 0.01], Unit::DISTANCE, NonNegative)
                .group(SOLVER);
    }
}

const fn turn(name: &'static str, label: &'static str, start: f64, most: f64) -> Param<f64> {
    Param::number(name, label, start, [-most, most, 1.0], DEGREES, Between(-most, most)).group(LIMITS)
}

fn stepped(settings: &Settings) -> bool {
    settings.get(&TICK) > 0.0
}

pub fn mounted(settings: &Settings) -> bool {
    settings.get(&MOUNTED)
}
