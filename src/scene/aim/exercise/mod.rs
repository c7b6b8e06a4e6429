//! The reader's own aiming code.

mod cases;
mod mistakes;
mod params;
mod shot;
mod starters;

use super::duel::model::Range;
use super::shared::gun::SHOOTER;
use crate::scene::exercise::{Exercise, Subject};
use crate::scene::{Download, Imports, Layout, Preset};

pub(super) static LAYOUT: Layout = Layout::new(&params::ROSTER, &[PRESET], Download::WHOLE, |settings| {
    Ok(Box::new(Exercise::new(&SUBJECT, settings)?))
})
.importing(Imports::PlanarPath);

const PRESET: Preset = Preset {
    name: "your-code",
    title: "Your code",
    note: "Paste your own aiming code, or choose a starter, and press Run. It is graded on the same cases for \
           everyone, and the stage tries it on any path and speed that you set.",
    settings: r#"{"layout":"your-code","path":"straight","speed":180,"horizon":20,"code":"// Return a direction { x, y }, or null for no shot.\n// at(t) is where the target will be in t seconds.\nfunction aim({ shooter, speed, position, velocity, at }) {\n  return {\n    x: position.x - shooter.x,\n    y: position.y - shooter.y,\n  };\n}\n"}"#,
};

pub(in crate::scene) static SUBJECT: Subject = Subject {
    function: "aim",
    noun: "shot",
    chapter: "aiming.html",
    first_section: "aim-where-it-will-be",
    roster: &params::ROSTER,
    preset: &PRESET,
    first_starter: "No lead",
    starters: starters::STARTERS,
    families: cases::FAMILIES,
    mapped: &SHOOTER,
    trial: |settings| Ok(Box::new(shot::Shooting::new(settings)?)),
    ours: |settings| Ok(Box::new(Range::new(&shot::plain(settings)?, None)?)),
};
