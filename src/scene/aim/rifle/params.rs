//! What can be changed for a rifle.

use super::super::shared::gun::{AIR, GUN, SEARCH};
use super::super::shared::target::{ENDS, KNOWN_PATH, PATH_RATE, SHAPES};
use crate::scene::params::Roster;

pub static ROSTER: Roster = Roster::new(
    &[("rifle", "Rifle")],
    &[&[&KNOWN_PATH.spec], SHAPES, ENDS, GUN, AIR, &[&PATH_RATE.spec], SEARCH],
);
