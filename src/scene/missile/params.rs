//! What can be changed in the missile scene, and the launch that it describes.

use glam::DVec3;

use super::inks::TARGET;
use crate::scene::draw::{Ink, Orbit, orbit};
use crate::scene::params::Domain::{Between, NonNegative, Positive};
use crate::scene::params::{Action, Choice, Domain, Param, Roster, Settings, Unit, choice, params};
use crate::scene::recording::USUAL_FIELD;
use crate::{
    Afterburner, Airframe, Guidance, InterceptLaw, Launch, LeadLaw, ProportionalLaw, SeekerLaw, SimpleLaw,
    Vector,
};

// The values of `layout` that are races.
choice!(Variant {
    Single = "single" "One missile",
    Chase = "chase" "Chase the pointer",
    DeadZone = "dead-zone" "Dead zones",
    FlyThrough = "fly-through" "Two hit tests",
    Race = "race" "Race of all laws",
    Reach = "reach" "Map of reach",
    Space = "space" "Race in space",
});
choice!(Law {
    Intercept = "intercept" "Intercept",
    Simple = "simple" "Simple",
    Seeker = "seeker" "Seeker",
    Lead = "lead" "Lead",
    Proportional = "proportional" "Proportional",
});
choice!(Colouring { Phase = "phase" "Phase", Law = "law" "Missile", });

impl Law {
    pub fn ink(self) -> Ink {
        match self {
            Self::Intercept => Ink::Blue,
            Self::Simple => Ink::Text,
            Self::Seeker => Ink::Gold,
            Self::Lead => Ink::Green,
            Self::Proportional => Ink::Purple,
        }
    }
}

const AIRFRAME: &str = "Airframe";
const GUIDANCE: &str = "Guidance";
const LOOK: &str = "Drawing";
const DEGREES: Unit = Unit::Other("°");
const RADIANS_A_SECOND: Unit = Unit::Other("rad/s");

pub(super) static VARIANT: Param<Variant> = Param::choice("layout", "");
pub(super) static ROSTER: Roster =
    Roster::new(Variant::OPTIONS, &[CHOICE, START, QUARRY, POINTER, AIRCRAFT, TUNING, LOOKS]);

params! {
    CHOICE {
        LAW: Law = Param::choice("law", "Guidance").when(one_law);
        FRAME_RATE: f64 = Param::number("frameRate", "Frames a second", 15.0, [5.0, 100.0, 1.0], Unit::NONE, Between(0.2, 1e5))
            .when(|s| s.get(&VARIANT) == Variant::FlyThrough);
    }
    START {
        LAUNCHER: DVec3 = Param::point("launcher", "Launcher", [-330.0, -150.0]).ink(Ink::Text);
        HEADING: f64 = Param::angle("heading", "Heading", 20.0).ink(Ink::Text).when(|s| !in_space(s));
        DIRECTION: DVec3 = Param::point("direction", "Direction", [1.0, 0.0]).ink(Ink::Text).when(in_space);
        LAUNCHER_VELOCITY: DVec3 = Param::point("launcherVelocity", "Launcher’s velocity", [0.0, 0.0]).ink(Ink::Text).when(in_space);
        SPEED: f64 = Param::number("speed", "Launch speed", 0.0, [0.0, 800.0, 1.0], Unit::SPEED, NonNegative);
    }
    QUARRY {
        POSITION: DVec3 = Param::point("position", "Target", [150.0, 120.0]).ink(TARGET).when(|s| !chasing(s));
        VELOCITY: DVec3 = Param::point("velocity", "Target’s velocity", [0.0, 0.0]).ink(TARGET).when(|s| !chasing(s));
        RADIUS: f64 = Param::number("radius", "Target’s radius", 10.0, [0.5, 60.0, 0.5], Unit::DISTANCE, NonNegative)
            .ink(TARGET);
        WEAVE: f64 = Param::number("weave", "Target weaves at", 0.0, [0.0, 3.0, 0.1], RADIANS_A_SECOND, Domain::Any)
            .ink(TARGET)
            .when(|s| !chasing(s));
    }
    POINTER {
        FIELD: f64 = Param::number("field", "Field width", USUAL_FIELD, [100.0, 2000.0, 10.0], Unit::DISTANCE, Positive).when(chasing);
        AUTO: bool = Param::flag("auto", "Launch automatically", true).when(chasing);
        LAUNCH: Action = Param::action("launch", "Launch one").when(chasing);
    }
    AIRCRAFT {
        TURN_RATE: f64 = Param::number("turnRate", "Turn rate", 3.0, [0.2, 10.0, 0.1], RADIANS_A_SECOND, NonNegative);
        CRUISE_SPEED: f64 = Param::number("cruiseSpeed", "Cruise speed", 300.0, [50.0, 800.0, 1.0], Unit::SPEED, Positive);
        BOOST: f64 = Param::number("boost", "Afterburner adds", 180.0, [0.0, 1200.0, 1.0], Unit::SPEED, NonNegative)
            .group(AIRFRAME);
        ACCELERATION: f64 = Param::number("acceleration", "Acceleration", 600.0, [50.0, 3000.0, 10.0], Unit::ACCELERATION, Positive)
            .group(AIRFRAME);
        FUEL: f64 = Param::number("fuel", "Fuel", 8.0, [0.1, 20.0, 0.1], Unit::SECONDS, NonNegative).group(AIRFRAME);
        BOOST_BURN: f64 = Param::number("boostBurn", "Afterburner burns", 2.5, [1.0, 10.0, 0.1], Unit::Other("×"), Positive)
            .group(AIRFRAME)
            .when(can_boost);
    }
    TUNING {
        INTERVAL: f64 = Param::number("interval", "Simple: turns every", 0.35, [0.02, 1.5, 0.01], Unit::SECONDS, Positive)
            .group(GUIDANCE)
            .when(|s| uses(s, Law::Simple));
        FIELD_OF_VIEW: f64 = Param::number("fieldOfView", "Seeker’s field of view", 360.0, [10.0, 360.0, 1.0], DEGREES, Positive)
            .group(GUIDANCE)
            .when(|s| uses(s, Law::Seeker));
        GAIN: f64 = Param::number("gain", "Proportional gain", 4.0, [0.5, 10.0, 0.1], Unit::NONE, Positive)
            .group(GUIDANCE)
            .when(|s| uses(s, Law::Proportional));
        BOOST_RANGE: f64 = Param::number("boostRange", "Boost within range", 300.0, [0.0, 1000.0, 1.0], Unit::DISTANCE, NonNegative)
            .group(GUIDANCE)
            .when(has_thresholds);
        BOOST_ANGLE: f64 = Param::number("boostAngle", "Boost within bearing", 17.0, [0.0, 180.0, 1.0], DEGREES, NonNegative)
            .group(GUIDANCE)
            .when(has_thresholds);
        AFTERBURNER: bool = Param::flag("afterburner", "Intercept may boost", true)
            .group(GUIDANCE)
            .when(|s| can_boost(s) && uses(s, Law::Intercept));
    }
    LOOKS {
        COLOUR: Colouring = Param::choice("colour", "Colour by").group(LOOK).when(|s| !in_space(s));
        GUIDES: bool = Param::flag("guides", "Turning circles and cones", true).group(LOOK).when(|s| !in_space(s));
        SPACE: bool = orbit::SPACE.group(LOOK).when(in_space);
        YAW: f64 = orbit::YAW.group(LOOK);
        PITCH: f64 = orbit::PITCH.group(LOOK);
    }
}

pub(super) fn in_space(settings: &Settings) -> bool {
    settings.get(&VARIANT) == Variant::Space
}

/// Any other race is in the plane.
pub(super) fn orbit(settings: &Settings) -> Orbit {
    if in_space(settings) { Orbit::of(settings) } else { Orbit::PLANE }
}

fn chasing(settings: &Settings) -> bool {
    settings.get(&VARIANT) == Variant::Chase
}

fn one_law(settings: &Settings) -> bool {
    !matches!(settings.get(&VARIANT), Variant::Race | Variant::Space | Variant::DeadZone)
}

fn uses(settings: &Settings, law: Law) -> bool {
    match settings.get(&VARIANT) {
        Variant::Race | Variant::Space => true,
        Variant::DeadZone => matches!(law, Law::Seeker | Law::Intercept),
        _ => one_law(settings) && settings.get(&LAW) == law,
    }
}

pub(super) fn can_boost(settings: &Settings) -> bool {
    settings.get(&BOOST) > 0.0
}

fn has_thresholds(settings: &Settings) -> bool {
    can_boost(settings)
        && [Law::Seeker, Law::Lead, Law::Proportional].into_iter().any(|law| uses(settings, law))
}

pub(super) fn launch(settings: &Settings, law: Law) -> Launch {
    let number = |key| settings.get(key);
    let afterburner =
        Afterburner::default().with_range(number(&BOOST_RANGE)).with_angle(settings.radians(&BOOST_ANGLE));
    let field_of_view = (number(&FIELD_OF_VIEW) < 360.0).then(|| settings.radians(&FIELD_OF_VIEW));
    let spatial = |key| in_space(settings).then(|| Vector::of(Orbit::of(settings).admit(settings.get(key))));
    Launch {
        position: spatial(&LAUNCHER).unwrap_or(Vector::planar(settings.get(&LAUNCHER).truncate())),
        heading: settings.radians(&HEADING),
        // A direction of nothing, as while it is being typed, is along x.
        direction: spatial(&DIRECTION)
            .map(|it| if it == Vector::ZERO { Vector::new(1.0, 0.0, 0.0) } else { it }),
        speed: number(&SPEED),
        launcher_velocity: spatial(&LAUNCHER_VELOCITY).unwrap_or_default(),
        airframe: Airframe {
            cruise_speed: number(&CRUISE_SPEED),
            boost_speed: number(&CRUISE_SPEED) + number(&BOOST),
            acceleration: number(&ACCELERATION),
            turn_rate: number(&TURN_RATE),
            fuel: number(&FUEL),
            boost_burn: number(&BOOST_BURN),
        },
        guidance: match law {
            Law::Simple => Guidance::Simple(SimpleLaw { interval: number(&INTERVAL) }),
            Law::Seeker => Guidance::Seeker(SeekerLaw { afterburner, field_of_view }),
            Law::Lead => Guidance::Lead(LeadLaw { afterburner }),
            Law::Proportional => Guidance::Proportional(ProportionalLaw { gain: number(&GAIN), afterburner }),
            Law::Intercept => Guidance::Intercept(InterceptLaw { afterburner: settings.get(&AFTERBURNER) }),
        },
    }
}
