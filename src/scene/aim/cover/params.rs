//! What can be changed for a mortar behind a hill.

use glam::DVec3;

use super::super::shared::gun::{GRAVITY, GUN, SEARCH};
use super::super::shared::target::{ENDS, KNOWN_PATH, PATH_RATE, SHAPES};
use crate::scene::draw::Ink;
use crate::scene::params::Domain::Positive;
use crate::scene::params::{Param, Roster, Unit, params};

pub static ROSTER: Roster = Roster::new(
    &[("cover", "Cover")],
    &[TERRAIN, &[&KNOWN_PATH.spec], SHAPES, ENDS, GUN, &[&GRAVITY.spec, &PATH_RATE.spec], SEARCH],
);

params! {
    TERRAIN {
        HILL: DVec3 = Param::point("hill", "Top of the hill", [30.0, 20.0]).ink(Ink::Muted);
        HILL_WIDTH: f64 = Param::number("hillWidth", "Its width", 300.0, [10.0, 600.0, 1.0], Unit::DISTANCE, Positive);
    }
}
