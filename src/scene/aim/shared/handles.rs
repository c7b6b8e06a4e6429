//! The handles of the turret and the target, and what dragging them sets.

use glam::{DVec2, DVec3};

use super::curve;
use super::gun::{
    FACING, FORWARD, MOST_RANGE, MOVING, SHOOTER, SHOOTER_VELOCITY, TRAVERSE_FROM, TRAVERSE_TO, TURN_RATE,
    mounted,
};
use super::inks::TARGET;
use super::limits::FIELD_OF_FIRE;
use super::target::{CENTER, Course, PATH, PHASE, POSITION, RADIUS, VELOCITY};
use crate::math::angle;
use crate::scene::draw::{Ink, Orbit, Sketch, glyphs};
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
    /// A point of the Bézier path.
    Curve(usize),
    /// An end of the traverse.
    Stop(&'static Param<f64>),
    Range,
}

pub struct Grip {
    pub id: String,
    label: String,
    pub ink: Ink,
    sets: Sets,
    pub at: DVec3,
    /// For a velocity, where its arrow starts and whether it is zero.
    pub arrow: Option<(DVec3, bool)>,
}

pub fn grips(settings: &Settings, beat: f64, pixel: f64) -> Vec<Grip> {
    let point = |key| Orbit::of(settings).admit(settings.get(key));
    let spoke = |key, length: f64| (angle::unit(settings.radians(key)) * length).extend(0.0);
    let curve = curve::points(settings).unwrap_or_default();
    let grip = |label: &str, ink, sets| {
        let (id, at, arrow) = match sets {
            Sets::Place(key) => (key.spec.name, point(key), None),
            Sets::Velocity(key, owner) => {
                let arrow = (point(owner), point(key) == DVec3::ZERO);
                (key.spec.name, point(owner) + arrow_tip(point(key), beat, pixel), Some(arrow))
            }
            Sets::Facing => (FACING.spec.name, point(&SHOOTER) + spoke(&FACING, LEVER * pixel), None),
            Sets::Spoke => (RADIUS.spec.name, point(&CENTER) + spoke(&PHASE, settings.get(&RADIUS)), None),
            Sets::Curve(index) => (label, Orbit::of(settings).admit(curve[index]), None),
            Sets::Stop(key) => {
                let along = angle::unit(settings.radians(&FORWARD) + settings.radians(key));
                (key.spec.name, point(&SHOOTER) + (along * 2.0 * LEVER * pixel).extend(0.0), None)
            }
            Sets::Range => {
                (MOST_RANGE.spec.name, point(&SHOOTER) + spoke(&FORWARD, settings.get(&MOST_RANGE)), None)
            }
        };
        Grip { id: id.into(), label: label.into(), ink, sets, at, arrow }
    };
    let mut grips =
        Vec::from_iter(settings.has(&SHOOTER).then(|| grip("Turret", Ink::Text, Sets::Place(&SHOOTER))));
    grips.extend((0..curve.len()).map(|index| grip(&curve::point_name(index), TARGET, Sets::Curve(index))));
    if !Orbit::of(settings).spatial {
        let stops = [&TRAVERSE_FROM, &TRAVERSE_TO].into_iter().filter(|_| mounted(settings));
        grips.extend(stops.map(|key| grip(key.spec.label, FIELD_OF_FIRE, Sets::Stop(key))));
        grips.extend((settings.get(&MOST_RANGE) > 0.0).then(|| grip("Range", FIELD_OF_FIRE, Sets::Range)));
    }
    if settings.get(&MOVING) {
        grips.push(grip("Turret’s velocity", Ink::Text, Sets::Velocity(&SHOOTER_VELOCITY, &SHOOTER)));
    }
    if settings.has(&FACING) && settings.get(&TURN_RATE) > 0.0 {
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
        Course::Formula | Course::Drawn | Course::Bezier | Course::Pointer => {}
    }
    grips
}

/// The arrows of velocities, and the arms of a curve's controls.
pub fn draw(settings: &Settings, stage: &mut Sketch) {
    let flat = |point| Orbit::of(settings).flat(Orbit::of(settings).admit(point));
    for grip in grips(settings, stage.beat, stage.pixels(1.0)) {
        if let Some((tail, is_still)) = grip.arrow {
            glyphs::velocity(stage, flat(tail), flat(grip.at), is_still, grip.ink);
        }
    }
    for (index, pair) in curve::points(settings).unwrap_or_default().windows(2).enumerate() {
        if index % 3 != 1 {
            stage.line(flat(pair[0]), flat(pair[1]), TARGET.line(1.0).faded(0.35));
        }
    }
}

pub fn handles(settings: &Settings, ruler: Ruler, beat: f64, pixel: f64) -> Vec<Handle> {
    let handle = |grip: Grip| {
        let reading = match grip.sets {
            Sets::Place(key) => ruler.point(settings.get(key)),
            Sets::Velocity(key, _) => ruler.vector(settings.get(key)) + " /s",
            Sets::Curve(_) => ruler.point(grip.at),
            Sets::Stop(key) => degrees(settings.radians(key)),
            Sets::Range => ruler.length(settings.get(&MOST_RANGE)),
            Sets::Facing => degrees(settings.radians(&FACING)),
            Sets::Spoke => {
                format!(
                    "radius {}, at {}",
                    ruler.length(settings.get(&RADIUS)),
                    degrees(settings.radians(&PHASE))
                )
            }
        };
        let handle =
            Handle::knob(&grip.id, &grip.label, reading, Orbit::of(settings).flat(grip.at), grip.ink);
        if SHOOTER.is(&grip.id) { handle.styled(HandleStyle::Body) } else { handle }
    };
    grips(settings, beat, pixel).into_iter().map(handle).collect()
}

/// A rider on the thing whose start is `key`, now that it is `at` another place.
pub fn rider(handles: &[Handle], key: &Param<DVec3>, at: DVec2) -> Option<Handle> {
    handles.iter().find(|handle| key.is(&handle.id))?.rider(at)
}

pub fn drag(handle: &str, drag: &Drag, settings: &mut Settings) {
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
        Sets::Curve(index) => curve::move_point(index, drag.snap.point(to), settings),
        Sets::Stop(key) => {
            let offset = (to - settings.get(&SHOOTER)).truncate();
            settings.set(key, drag.snap.degrees(angle::unit(-settings.radians(&FORWARD)).rotate(offset)));
        }
        Sets::Range => {
            let offset = (to - settings.get(&SHOOTER)).truncate();
            settings.set(&MOST_RANGE, drag.snap.length(offset.length()));
            settings.set(&FORWARD, drag.snap.degrees(offset));
        }
        Sets::Facing => settings.set(&FACING, drag.snap.degrees((to - settings.get(&SHOOTER)).truncate())),
        Sets::Spoke => {
            let spoke = (to - settings.get(&CENTER)).truncate();
            settings.set(&RADIUS, drag.snap.length(spoke.length()));
            settings.set(&PHASE, drag.snap.degrees(spoke));
        }
    }
}
