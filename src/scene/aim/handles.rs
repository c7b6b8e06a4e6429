//! The handles of the turret and the target, and what dragging them sets.

use glam::{DVec2, DVec3};

use super::inks::TARGET;
use super::params::{
    CENTER, Course, FACING, MOVING, PATH, PHASE, POSITION, RADIUS, SHOOTER, SHOOTER_VELOCITY, TURN_RATE,
    VELOCITY,
};
use crate::math::angle;
use crate::scene::draw::{Ink, Orbit};
use crate::scene::params::{Param, Settings};
use crate::scene::pointer::{Drag, Handle, HandleStyle, LEVER, arrow_tip};
use crate::scene::words::{Ruler, degrees};

/// What a handle sets.
#[derive(Clone, Copy)]
enum Sets {
    Place(&'static Param<DVec3>),
    /// A velocity, and the place of its owner.
    Velocity(&'static Param<DVec3>, &'static Param<DVec3>),
    Facing,
    /// The circle's radius, and where on it the target starts.
    Spoke,
}

pub(super) struct Grip {
    pub id: &'static str,
    label: &'static str,
    pub ink: Ink,
    sets: Sets,
    pub at: DVec3,
    /// For a velocity, where its arrow starts and whether it is zero.
    pub arrow: Option<(DVec3, bool)>,
}

pub(super) fn grips(settings: &Settings, beat: f64, pixel: f64) -> Vec<Grip> {
    let point = |key| Orbit::of(settings).admit(settings.get(key));
    let spoke = |key, length: f64| (angle::unit(settings.radians(key)) * length).extend(0.0);
    let grip = |label, ink, sets| {
        let (id, at, arrow) = match sets {
            Sets::Place(key) => (key.spec.name, point(key), None),
            Sets::Velocity(key, owner) => {
                let arrow = (point(owner), point(key) == DVec3::ZERO);
                (key.spec.name, point(owner) + arrow_tip(point(key), beat, pixel), Some(arrow))
            }
            Sets::Facing => (FACING.spec.name, point(&SHOOTER) + spoke(&FACING, LEVER * pixel), None),
            Sets::Spoke => (RADIUS.spec.name, point(&CENTER) + spoke(&PHASE, settings.get(&RADIUS)), None),
        };
        Grip { id, label, ink, sets, at, arrow }
    };
    let mut grips = vec![grip("Turret", Ink::Text, Sets::Place(&SHOOTER))];
    if settings.get(&MOVING) {
        grips.push(grip("Turret’s velocity", Ink::Text, Sets::Velocity(&SHOOTER_VELOCITY, &SHOOTER)));
    }
    if settings.get(&TURN_RATE) > 0.0 {
        grips.push(grip("Turret’s facing", Ink::Text, Sets::Facing));
    }
    match settings.get(&PATH) {
        Course::Straight => grips.extend([
            grip("Target’s start", TARGET, Sets::Place(&POSITION)),
            grip("Target’s velocity", TARGET, Sets::Velocity(&VELOCITY, &POSITION)),
        ]),
        Course::Circle => grips.extend([
            grip("Circle’s centre", TARGET, Sets::Place(&CENTER)),
            grip("Target’s start", TARGET, Sets::Spoke),
        ]),
        Course::Formula | Course::Drawn | Course::Pointer => {}
    }
    grips
}

pub(super) fn handles(settings: &Settings, ruler: Ruler, beat: f64, pixel: f64) -> Vec<Handle> {
    let handle = |grip: Grip| {
        let reading = match grip.sets {
            Sets::Place(key) => ruler.point(settings.get(key)),
            Sets::Velocity(key, _) => ruler.vector(settings.get(key)) + " /s",
            Sets::Facing => degrees(settings.radians(&FACING)),
            Sets::Spoke => {
                format!(
                    "radius {}, at {}",
                    ruler.length(settings.get(&RADIUS)),
                    degrees(settings.radians(&PHASE))
                )
            }
        };
        let handle = Handle::knob(grip.id, grip.label, reading, Orbit::of(settings).flat(grip.at), grip.ink);
        if SHOOTER.is(grip.id) { handle.styled(HandleStyle::Body) } else { handle }
    };
    grips(settings, beat, pixel).into_iter().map(handle).collect()
}

/// A rider on the thing whose start is `key`, now that it is `at` another place.
pub(super) fn rider(handles: &[Handle], key: &Param<DVec3>, at: DVec2) -> Option<Handle> {
    handles.iter().find(|handle| key.is(&handle.id))?.rider(at)
}

pub(super) fn drag(handle: &str, drag: &Drag, settings: &mut Settings) {
    let Some(grip) = grips(settings, drag.beat, drag.snap.pixel).into_iter().find(|grip| grip.id == handle)
    else {
        return;
    };
    let orbit = Orbit::of(settings);
    let to = orbit.dragged(grip.at, drag.to);
    match grip.sets {
        Sets::Place(key) => settings.set(key, orbit.keeping(drag.snap.point(to), settings.get(key))),
        Sets::Velocity(key, owner) => {
            settings.set(key, orbit.keeping(drag.velocity(to - settings.get(owner)), settings.get(key)));
        }
        Sets::Facing => settings.set(&FACING, drag.snap.degrees((to - settings.get(&SHOOTER)).truncate())),
        Sets::Spoke => {
            let spoke = (to - settings.get(&CENTER)).truncate();
            settings.set(&RADIUS, drag.snap.length(spoke.length()));
            settings.set(&PHASE, drag.snap.degrees(spoke));
        }
    }
}
