//! The handles of the launcher and the target, and what dragging them sets.

use glam::DVec3;

use super::super::inks::TARGET;
use super::super::params::{DIRECTION, HEADING, LAUNCHER, POSITION, VELOCITY};
use crate::Launch;
use crate::math::angle;
use crate::missile::Quarry;
use crate::scene::draw::{Ink, Orbit};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, HandleStyle, LEVER, arrow_tip};
use crate::scene::scale::round_to;
use crate::scene::words::{Ruler, degrees};

/// From the launcher to the handle that points it. `pixel` is the world length of one.
pub(super) fn rail(launch: &Launch, pixel: f64) -> DVec3 {
    // A rail in space is foreshortened, so it is longer.
    let along = launch
        .direction
        .map_or(angle::unit(launch.heading).extend(0.0), |it| 1.4 * it.xyz().normalize_or(DVec3::X));
    along * LEVER * pixel
}

pub(super) fn of_launcher(launch: &Launch, orbit: Orbit, ruler: Ruler, pixel: f64) -> [Handle; 2] {
    let (at, rail) = (launch.position.xyz(), rail(launch, pixel));
    let (id, label, reading) = match launch.direction {
        Some(_) => (DIRECTION.spec.name, "Launch direction", ruler.vector(rail.normalize_or_zero())),
        None => (HEADING.spec.name, "Launch heading", degrees(launch.heading)),
    };
    [
        Handle::knob(LAUNCHER.spec.name, "Launcher", ruler.point(at), orbit.flat(at), Ink::Text)
            .styled(HandleStyle::Body),
        Handle::knob(id, label, reading, orbit.flat(at + rail), Ink::Text),
    ]
}

/// `arrow` is that of its velocity.
pub(super) fn of_target(start: Quarry<DVec3>, arrow: DVec3, orbit: Orbit, ruler: Ruler) -> [Handle; 2] {
    let (at, speed) = (start.position, ruler.vector(start.velocity) + " /s");
    [
        Handle::knob(POSITION.spec.name, "Target", ruler.point(at), orbit.flat(at), TARGET)
            .styled(HandleStyle::Body),
        Handle::knob(VELOCITY.spec.name, "Target’s velocity", speed, orbit.flat(at + arrow), TARGET),
    ]
}

pub(super) fn drag(
    handle: &str,
    drag: &Drag,
    launch: &Launch,
    start: Quarry<DVec3>,
    orbit: Orbit,
    settings: &mut Settings,
) {
    let (launcher, Quarry { position, velocity, .. }) = (launch.position.xyz(), start);
    let (moved, pixel) = (|point| orbit.dragged(point, drag.to), drag.snap.pixel);
    let (key, value) = if HEADING.is(handle) {
        return settings.set(&HEADING, drag.snap.degrees(drag.to - launcher.truncate()));
    } else if DIRECTION.is(handle) {
        let direction = (moved(launcher + rail(launch, pixel)) - launcher).normalize_or(DVec3::X);
        (&DIRECTION, direction.map(|axis| round_to(axis, 0.01)))
    } else if VELOCITY.is(handle) {
        (&VELOCITY, drag.velocity(moved(position + arrow_tip(velocity, drag.beat, pixel)) - position))
    } else if LAUNCHER.is(handle) {
        (&LAUNCHER, drag.snap.point(moved(launcher)))
    } else {
        (&POSITION, drag.snap.point(moved(position)))
    };
    settings.set(key, orbit.keeping(value, settings.get(key)));
}
