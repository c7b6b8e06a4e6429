//! Two tabs that fly one world in lockstep. It has no settings, since both must agree.

mod game;
mod model;

use crate::scene::params::Roster;
use crate::scene::{Download, Layout, Preset};

static ROSTER: Roster = Roster::new(&[("two-tabs", "Two tabs")], &[]);

pub(super) static LAYOUT: Layout =
    Layout::new(&ROSTER, PRESETS, Download::WHOLE, |_| Ok(Box::new(model::Link::new()?)));

const PRESETS: &[Preset] = &[Preset {
    name: "two-tabs",
    title: "Two tabs",
    note: "Open this preset in a second tab or window, and each flies one ship. They send each other only their \
               controls, yet their worlds hash the same at every tick.",
    settings: r#"{"layout":"two-tabs"}"#,
}];
