//! What can be changed in a lob.

use super::super::shared::gun::{DEGREES, GRAVITY, HORIZON, SHOOTER};
use super::super::shared::target::{ENDS, KNOWN_PATH, PATH_RATE, SHAPES};
use crate::scene::draw::Ink;
use crate::scene::params::Domain::{Between, NonNegative, Positive};
use crate::scene::params::{Param, Roster, Unit, choice, params};

choice!(Fixed {
    Apex = "apex" "Apex",
    Angle = "angle" "Angle",
    Time = "time" "Time of flight",
});

pub static ROSTER: Roster = Roster::new(
    &[("lob", "Lob")],
    &[
        THROW,
        &[&KNOWN_PATH.spec],
        SHAPES,
        ENDS,
        &[&SHOOTER.spec, &GRAVITY.spec, &PATH_RATE.spec, &HORIZON.spec],
    ],
);

params! {
    THROW {
        LOB_BY: Fixed = Param::choice("lobBy", "Fix the").ink(Ink::Blue);
        APEX: f64 = Param::number("apex", "Apex", 220.0, [0.0, 600.0, 1.0], Unit::DISTANCE, NonNegative).when(|s| s.get(&LOB_BY) == Fixed::Apex);
        LOB_ANGLE: f64 = Param::number("angle", "Angle", 55.0, [-89.0, 89.0, 1.0], DEGREES, Between(-89.9, 89.9)).when(|s| s.get(&LOB_BY) == Fixed::Angle);
        FLIGHT: f64 = Param::number("flightTime", "Time of flight", 2.5, [0.1, 8.0, 0.01], Unit::SECONDS, Positive).when(|s| s.get(&LOB_BY) == Fixed::Time || s.get(&GRAVITY) == 0.0);
    }
}
