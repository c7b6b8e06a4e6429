//! What can be changed against the pointer. The turret stands still, in the plane.

use super::super::shared::gun::{AIR, FIELD_LIMITS, GUN, LAUNCH, TRIGGER};
use super::super::shared::target::{Course, PATH};
use crate::scene::params::Domain::Positive;
use crate::scene::params::{Param, Roster, Unit, params};
use crate::scene::recording::USUAL_FIELD;

/// It is stored as a duel whose path is the pointer.
pub static ROSTER: Roster = Roster {
    only_with: Some([PATH.spec.name, Course::Pointer.option().0]),
    ..Roster::new(&[("duel", "")], &[&[&PATH.spec], TRACKING, GUN, TRIGGER, AIR, LAUNCH, FIELD_LIMITS])
};

params! {
    TRACKING {
        FIELD: f64 =
            Param::number("field", "Field width", USUAL_FIELD, [100.0, 2000.0, 10.0], Unit::DISTANCE, Positive);
        MEMORY: f64 =
            Param::number("memory", "Tracker’s memory", 0.4, [0.05, 2.0, 0.01], Unit::SECONDS, Positive);
    }
}
