//! The reader's own steering code.

mod cases;
mod mistakes;
mod steering;

use super::params::{self, AIRCRAFT, COLOUR, Colouring, GUIDES, HEADING, LAUNCHER, POSITION, QUARRY, SPEED};
use super::race::model::Range;
use crate::Result;
use crate::scene::exercise::{Exercise, Subject};
use crate::scene::params::{Param, Roster, Settings, params};
use crate::scene::{Download, Layout, Preset};

params! {
    PROGRAM {
        CODE: String = Param::code();
        MAP: bool = Param::flag("map", "Map failures", false).unlisted();
    }
}

static ROSTER: Roster = Roster::new(
    &[("your-code", "Your code")],
    &[PROGRAM, &[&LAUNCHER.spec, &HEADING.spec, &SPEED.spec], QUARRY, AIRCRAFT],
);

pub(super) static LAYOUT: Layout = Layout::new(&ROSTER, &[PRESET], Download::WHOLE, |settings| {
    Ok(Box::new(Exercise::new(&SUBJECT, settings)?))
});

const PRESET: Preset = Preset {
    name: "your-code",
    title: "Your code",
    note: "Paste your own steering code, or choose a starter, and press Run. It is graded on the same cases for \
           everyone, and the stage tries it on any airframe and target that you set.",
    settings: r#"{"layout":"your-code","heading":-25,"speed":300,"position":[-40,170],"velocity":[190,-30],"code":"// Called 60 times a second. turn is from -1 to 1,\n// where 1 is the hardest turn from +x toward +y.\nfunction steer({ position, heading, speed, fuel, target, dt }) {\n  const x = target.position.x - position.x;\n  const y = target.position.y - position.y;\n  const off = Math.atan2(y, x) - heading;\n  const bearing = Math.atan2(Math.sin(off), Math.cos(off));\n  const turn = Math.max(-1, Math.min(1, 10 * bearing));\n  return { turn, boost: false };\n}\n"}"#,
};

const PROPORTIONAL: &str = "// Turns four times as fast as the line of sight does.
const TURN_RATE = 3; // radians a second, at turn = 1

function steer({ position, heading, speed, target }) {
  const x = target.position.x - position.x;
  const y = target.position.y - position.y;
  const vx = target.velocity.x - speed * Math.cos(heading);
  const vy = target.velocity.y - speed * Math.sin(heading);
  const sightRate = (x * vy - y * vx) / (x * x + y * y);
  const share = (4 * sightRate) / TURN_RATE;
  const turn = Math.max(-1, Math.min(1, share));
  return { turn, boost: false };
}
";

pub(in crate::scene) static SUBJECT: Subject = Subject {
    function: "steer",
    noun: "missile",
    chapter: "missiles.html",
    first_section: "point-at-the-target",
    roster: &ROSTER,
    preset: &PRESET,
    first_starter: "Pure pursuit",
    starters: &[("Proportional navigation", PROPORTIONAL)],
    families: cases::FAMILIES,
    mapped: &POSITION,
    trial: |settings| Ok(Box::new(steering::Steering::new(&single(settings)?)?)),
    ours: |settings| Ok(Box::new(Range::new(&single(settings)?, None)?)),
};

/// One missile under Intercept, with the same launch and airframe.
fn single(settings: &Settings) -> Result<Settings> {
    let mut single = settings.recast(&params::ROSTER)?;
    single.set(&COLOUR, Colouring::Law);
    single.set(&GUIDES, false);
    Ok(single)
}
