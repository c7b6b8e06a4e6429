//! What can be changed in space. Most of it is the planar fleet's.

use super::super::params::{
    ACCELERATION, GUN_RANGE, GUN_SPEED, IN_SPACE, INERTIA, INHERIT, LAYOUT, LEVEL, Layout, MAX_SPEED,
    POINT_DEFENCE, RELOAD, ROCKS, SCRIPT, SEED, SELECTED, SHIP_RADIUS, SOLID, SPACE, STRAFE, TURN_RATE,
    TURRETS,
};
use crate::scene::draw::orbit;
use crate::scene::params::Domain::Between;
use crate::scene::params::{Param, Roster, Spec, Unit, params};

pub(super) static ROSTER: Roster = Roster::new(
    IN_SPACE,
    &[
        &[&ROCKS.spec, &SEED.spec, &TURRETS.spec, &POINT_DEFENCE.spec],
        OWN,
        &[&INERTIA.spec, &STRAFE.spec, &SELECTED.spec, &SCRIPT.spec, &LEVEL.spec],
        SHIPS,
        VIEW,
    ],
);

/// It is stored as `fly` with `space` on.
pub(super) static FLIGHT_ROSTER: Roster = Roster {
    only_with: Some([SPACE.spec.name, "true"]),
    ..Roster::new(
        &[("fly", "")],
        &[&[&SPACE.spec, &SEED.spec, &INERTIA.spec, &STRAFE.spec, &SOLID.spec], SHIPS],
    )
};

static SHIPS: &[&Spec] = &[
    &MAX_SPEED.spec,
    &ACCELERATION.spec,
    &TURN_RATE.spec,
    &SHIP_RADIUS.spec,
    &GUN_SPEED.spec,
    &GUN_RANGE.spec,
    &RELOAD.spec,
    &INHERIT.spec,
];

params! {
    OWN {
        DOOR_WIDTH: f64 = Param::number("doorWidth", "Door’s width", 3.5, [0.0, 8.0, 0.1], Unit::Other("ships"), Between(0.0, 10.0))
            .when(|s| s.get(&LAYOUT) == Layout::Hangar);
        DRONE: bool = Param::flag("walker", "Drones", false).help("They accelerate in any direction, with no need to turn.");
    }
    VIEW {
        YAW: f64 = orbit::YAW.group("View");
        PITCH: f64 = orbit::PITCH.group("View");
    }
}
