//! What can be changed for the reader's code, which is told of a plain shot in the plane.

use super::super::shared::gun::{GUN, HORIZON};
use super::super::shared::inks::TARGET;
use super::super::shared::target::{KNOWN_PATH, LOOP, SHAPES};
use crate::scene::params::Domain::Positive;
use crate::scene::params::{Param, Roster, Unit, params};

pub static ROSTER: Roster = Roster::new(
    &[("your-code", "Your code")],
    &[PROGRAM, &[&KNOWN_PATH.spec], SHAPES, &[&LOOP.spec], GUN, GRADING, &[&HORIZON.spec]],
);

params! {
    PROGRAM {
        CODE: String = Param::code();
    }
    GRADING {
        TARGET_RADIUS: f64 =
            Param::number("targetRadius", "Target’s radius", 2.0, [0.1, 20.0, 0.1], Unit::DISTANCE, Positive).ink(TARGET);
        MAP: bool = Param::flag("map", "Map failures", false).unlisted();
    }
}
