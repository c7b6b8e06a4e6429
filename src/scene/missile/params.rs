//! What can be changed in the missile scene, and the launch that it describes.

use super::TARGET;
use crate::scene::draw::Ink;
use crate::scene::params::{Kind, Param, Settings};
use crate::{
    Afterburner, Airframe, Guidance, InterceptLaw, Launch, LeadLaw, ProportionalLaw, SeekerLaw, SimpleLaw,
    Vector,
};

const LAYOUTS: &[(&str, &str)] = &[
    ("chase", "Chase the pointer"),
    ("single", "One missile"),
    ("dead-zone", "Dead zones"),
    ("fly-through", "Two hit tests"),
    ("race", "Race of all laws"),
    ("reach", "Map of reach"),
    ("calibration", "Calibration"),
];
pub(super) const LAWS: &[(&str, &str)] = &[
    ("intercept", "Intercept"),
    ("simple", "Simple"),
    ("seeker", "Seeker"),
    ("lead", "Lead"),
    ("proportional", "Proportional"),
];
pub(super) const LAW_INKS: [Ink; 5] = [Ink::Blue, Ink::Text, Ink::Gold, Ink::Green, Ink::Purple];
pub(super) const MOST_FUEL: f64 = 20.0;
const AIRFRAME: &str = "Airframe";
const GUIDANCE: &str = "Guidance";
const LAUNCH: &str = "Launch and target";

fn flying(settings: &Settings) -> bool {
    !settings.is("layout", "calibration")
}

fn scripted(settings: &Settings) -> bool {
    flying(settings) && !settings.is("layout", "chase")
}

fn one_law(settings: &Settings) -> bool {
    flying(settings) && !matches!(settings.text("layout"), "race" | "dead-zone")
}

fn uses(settings: &Settings, law: &str) -> bool {
    match settings.text("layout") {
        "race" => true,
        "dead-zone" => matches!(law, "seeker" | "intercept"),
        _ => one_law(settings) && settings.is("law", law),
    }
}

fn has_thresholds(settings: &Settings) -> bool {
    ["seeker", "lead", "proportional"].iter().any(|law| uses(settings, law))
}

pub(super) const PARAMS: &[Param] = &[
    Param::new("layout", "Show", Kind::Choice(LAYOUTS)),
    Param::new("law", "Guidance", Kind::Choice(LAWS)).when(one_law),
    Param::new("launcher", "Launcher", Kind::Point(-330.0, -150.0)),
    Param::new("position", "Target", Kind::Point(150.0, 120.0)),
    Param::new("velocity", "Target’s velocity", Kind::Point(0.0, 0.0)),
    Param::number("frameRate", "Frames a second", 15.0, [5.0, 100.0, 1.0], "")
        .when(|s| s.is("layout", "fly-through")),
    Param::number("turnRate", "Turn rate", 3.0, [0.2, 10.0, 0.1], "rad/s").when(flying),
    Param::new("colour", "Colour by", Kind::Choice(&[("phase", "Phase"), ("law", "Missile")])).when(flying),
    Param::new("guides", "Turning circles and cones", Kind::Flag(true)).when(flying),
    Param::new("auto", "Launch automatically", Kind::Flag(true)).when(|s| s.is("layout", "chase")),
    Param::new("launch", "Launch one", Kind::Action).when(|s| s.is("layout", "chase")),
    Param::number("cruiseSpeed", "Cruise speed", 300.0, [50.0, 800.0, 1.0], "/s")
        .group(AIRFRAME)
        .when(flying),
    Param::number("boost", "Afterburner adds", 180.0, [0.0, 1200.0, 1.0], "/s").group(AIRFRAME).when(flying),
    Param::number("acceleration", "Acceleration", 600.0, [50.0, 3000.0, 10.0], "/s²")
        .group(AIRFRAME)
        .when(flying),
    Param::number("fuel", "Fuel", 8.0, [0.1, MOST_FUEL, 0.1], "s").group(AIRFRAME).when(flying),
    Param::number("boostBurn", "Afterburner burns", 2.5, [1.0, 10.0, 0.1], "×").group(AIRFRAME).when(flying),
    Param::number("interval", "Simple: turns every", 0.35, [0.02, 1.5, 0.01], "s")
        .group(GUIDANCE)
        .when(|s| uses(s, "simple")),
    Param::number("fieldOfView", "Seeker’s field of view", 360.0, [10.0, 360.0, 1.0], "°")
        .group(GUIDANCE)
        .when(|s| uses(s, "seeker")),
    Param::number("gain", "Proportional gain", 4.0, [0.5, 10.0, 0.1], "")
        .group(GUIDANCE)
        .when(|s| uses(s, "proportional")),
    Param::number("boostRange", "Boost within range", 300.0, [0.0, 1000.0, 1.0], "")
        .group(GUIDANCE)
        .when(has_thresholds),
    Param::number("boostAngle", "Boost within bearing", 17.0, [0.0, 180.0, 1.0], "°")
        .group(GUIDANCE)
        .when(has_thresholds),
    Param::new("afterburner", "Intercept may boost", Kind::Flag(true))
        .group(GUIDANCE)
        .when(|s| uses(s, "intercept")),
    Param::number("heading", "Heading", 20.0, [-180.0, 180.0, 1.0], "°").group(LAUNCH),
    Param::number("speed", "Launch speed", 0.0, [0.0, 800.0, 1.0], "/s").group(LAUNCH).when(flying),
    Param::number("radius", "Target’s radius", 10.0, [0.5, 60.0, 0.5], "")
        .group(LAUNCH)
        .ink(TARGET)
        .when(flying),
    Param::number("weave", "Target weaves at", 0.0, [0.0, 3.0, 0.1], "rad/s")
        .group(LAUNCH)
        .ink(TARGET)
        .when(scripted),
];

/// A launch under the law of this name.
pub(super) fn launch(settings: &Settings, law: &str) -> Launch {
    let (number, angle) = (|name| settings.number(name), |name| settings.number(name).to_radians());
    let afterburner = Afterburner { range: number("boostRange"), angle: angle("boostAngle") };
    let field_of_view = (number("fieldOfView") < 360.0).then(|| angle("fieldOfView"));
    Launch {
        position: Vector::planar(settings.point("launcher")),
        heading: angle("heading"),
        speed: number("speed"),
        airframe: Airframe {
            cruise_speed: number("cruiseSpeed"),
            boost_speed: number("cruiseSpeed") + number("boost"),
            acceleration: number("acceleration"),
            turn_rate: number("turnRate"),
            fuel: number("fuel"),
            boost_burn: number("boostBurn"),
        },
        guidance: match law {
            "simple" => Guidance::Simple(SimpleLaw { interval: number("interval") }),
            "seeker" => Guidance::Seeker(SeekerLaw { afterburner, field_of_view }),
            "lead" => Guidance::Lead(LeadLaw { afterburner }),
            "proportional" => Guidance::Proportional(ProportionalLaw { gain: number("gain"), afterburner }),
            _ => Guidance::Intercept(InterceptLaw { afterburner: settings.flag("afterburner") }),
        },
    }
}
