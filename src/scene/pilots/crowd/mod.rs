//! A crowd on a level of tiles: paint its walls, select units with a box, and send them as a group.

mod account;
mod commands;
mod controls;
mod history;
mod level;
mod model;
mod moment;
mod params;
mod picture;
#[cfg(test)]
mod tests;

use crate::scene::params::Settings;
use crate::scene::{Download, Layout, Preset};
use params::{COMMANDS, FREE, ROSTER, TILES};

pub(super) static LAYOUT: Layout =
    Layout::new(&ROSTER, PRESETS, Download::CROWD, |settings| Ok(Box::new(model::Crowd::new(settings)?)));

const PRESETS: &[Preset] = &[Preset {
    name: "crowd",
    title: "Crowd",
    note: "One order sends the whole group. Its units share one search for the way, pour through the doors, and \
           gather round the goal.",
    settings: r#"{"layout":"crowd","maxSpeed":90,"acceleration":600,"turnRate":360}"#,
}];

/// Another setting starts the crowd again from time 0, when nothing was painted yet. So the paint joins the level.
pub(super) fn settle(before: &Settings, after: &mut Settings) {
    let is_given = [&TILES, &COMMANDS].iter().any(|key| after.differs(before, key));
    if Download::CROWD.is_here() && after.has(&TILES) && !is_given && !after.same_but(before, FREE) {
        commands::paint_from_start(after);
    }
}
