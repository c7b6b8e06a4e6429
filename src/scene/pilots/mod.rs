//! The pilots scene: ships that follow orders, fight, and keep clear of each other.

mod cast;
mod fleet;
mod link;
mod picture;
mod presets;
mod run;
mod script;
mod stick;
mod swarm;
#[cfg(test)]
mod tests;

use super::Scene;
use super::params::{Kind, Param, Settings};

pub(super) const SCENE: Scene = Scene {
    name: "pilots",
    title: "Pilots",
    params: PARAMS,
    presets: presets::PRESETS,
    opening: "ring",
    build: |settings| {
        Ok(if linked(settings) {
            Box::new(link::Link::new()?)
        } else {
            Box::new(fleet::Fleet::new(settings)?)
        })
    },
};

const LAYOUTS: &[(&str, &str)] = &[
    ("ring", "Ring"),
    ("asteroids", "Asteroids"),
    ("dogfight", "Dogfight"),
    ("convoy", "Convoy"),
    ("command", "Your fleet"),
    ("fly", "Your ship"),
    ("faults", "Three faults"),
    ("two-tabs", "Two tabs"),
    ("swarm", "Swarm"),
];
const ON_ENEMY: &[(&str, &str)] =
    &[("shootUntilClose", "Shoot until close"), ("shootStanding", "Shoot standing"), ("follow", "Follow")];
const PARALLEL: &[(&str, &str)] =
    &[("nothing", "Nothing"), ("shoot", "Shoot an enemy"), ("wait", "Wait 8 s")];
const ENGINE: &str = "Engine";
const CAST: &str = "Add and remove";

fn linked(settings: &Settings) -> bool {
    settings.is("layout", "two-tabs")
}

fn local(settings: &Settings) -> bool {
    !linked(settings)
}

fn commanding(settings: &Settings) -> bool {
    settings.is("layout", "command")
}

fn scattered(settings: &Settings) -> bool {
    matches!(settings.text("layout"), "asteroids" | "dogfight" | "convoy" | "fly" | "swarm")
}

const PARAMS: &[Param] = &[
    Param::new("layout", "Show", Kind::Choice(LAYOUTS)),
    Param::number("ships", "Ships", 16.0, [2.0, 64.0, 1.0], "").when(|s| s.is("layout", "ring")),
    Param::number("rocks", "Rocks", 50.0, [0.0, 80.0, 1.0], "").when(|s| s.is("layout", "asteroids")),
    Param::number("crowd", "Ships", 250.0, [10.0, 400.0, 10.0], "").when(|s| s.is("layout", "swarm")),
    Param::number("missiles", "Missiles", 1000.0, [0.0, 2000.0, 10.0], "").when(|s| s.is("layout", "swarm")),
    Param::number("seed", "Seed", 1.0, [1.0, 100.0, 1.0], "").when(scattered),
    Param::new("onEnemy", "On an enemy", Kind::Choice(ON_ENEMY)).when(commanding),
    Param::new("parallel", "In parallel", Kind::Choice(PARALLEL)).when(commanding),
    Param::new("queue", "Queue every order, as Shift does", Kind::Flag(false)).when(commanding),
    Param::new("compare", "Overlay classic avoidance", Kind::Flag(false)).ink(picture::CLASSIC).when(local),
    Param::new("selected", "Selected", Kind::Data("null")),
    Param::new("script", "What you did, and when", Kind::Data("[]")),
    Param::new("addShip", "Add a ship", Kind::Action).group(CAST).when(local),
    Param::new("addRock", "Add a rock", Kind::Action).group(CAST).when(local),
    Param::new("remove", "Remove the selected one", Kind::Action).group(CAST).when(local),
    Param::number("maxSpeed", "Top speed", 60.0, [20.0, 200.0, 1.0], "/s").group(ENGINE).when(local),
    Param::number("acceleration", "Acceleration", 40.0, [10.0, 200.0, 1.0], "/s²").group(ENGINE).when(local),
    Param::number("turnRate", "Turn rate", 30.0, [10.0, 240.0, 1.0], "°/s").group(ENGINE).when(local),
];
