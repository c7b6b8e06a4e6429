//! How a race is drawn and plotted.

use glam::{DVec2, DVec3};

use super::super::course::SetCourse;
use super::super::flight::{AFTERMATH, Flight, Frame};
use super::super::inks::TARGET;
use super::handles::rail;
use super::view::View;
use crate::math::angle;
use crate::missile::Quarry;
use crate::scene::draw::{Axes, Ink, Plots, Sketch, Solids, glyphs};
use crate::scene::pointer::arrow_tip;
use crate::scene::words::degrees;
use crate::{Guidance, Launch, LeadLaw, MissileStatus, ProportionalLaw, SeekerLaw, Vector};

pub(super) const BOOSTING: Ink = Ink::Gold;
pub(super) const PHASES: [(Ink, &str); 4] =
    [(Ink::Green, "Launch"), (Ink::Blue, "Cruise"), (BOOSTING, "Afterburner"), (Ink::Muted, "Spent")];
/// How many seconds of trail a missile leaves behind the pointer.
const TRAIL: f64 = 2.0;
/// A longer flight is drawn from some of its frames.
const MOST_DRAWN: usize = 1500;

type Quantity = fn(&Frame) -> f64;

fn ink(flight: &Flight, frame: &Frame, by_phase: bool) -> Ink {
    let state = &frame.state;
    match state.status {
        MissileStatus::Spent => PHASES[3].0,
        _ if !by_phase => flight.ink,
        _ if state.boosting => BOOSTING,
        _ => PHASES[usize::from(state.speed >= flight.launch.airframe.cruise_speed)].0,
    }
}

/// Every so many of `frames`, which are a part of `flight`'s, and the last.
fn thinned<'a>(flight: &Flight, frames: &'a [Frame]) -> impl Iterator<Item = &'a Frame> + use<'a> {
    frames.iter().step_by(flight.frames.len().div_ceil(MOST_DRAWN)).chain(frames.last())
}

/// The frames as runs of points in one colour, each joined to the one before.
fn runs<Point>(
    flight: &Flight,
    frames: &[&Frame],
    by_phase: bool,
    point: &dyn Fn(&Frame) -> Point,
) -> Vec<(Ink, Vec<Point>)> {
    let mut runs: Vec<(Ink, Vec<Point>)> = Vec::new();
    for pair in frames.windows(2) {
        let ink = ink(flight, pair[1], by_phase);
        match runs.last_mut() {
            Some(run) if run.0 == ink => run.1.push(point(pair[1])),
            _ => runs.push((ink, vec![point(pair[0]), point(pair[1])])),
        }
    }
    runs
}

fn nose(frame: &Frame) -> DVec3 {
    frame.state.direction.map_or(angle::unit(frame.state.heading).extend(0.0), Vector::xyz)
}

/// In space, the launcher, the target and the missiles as solids, over the shadows of their trails.
pub(super) fn solids(
    stage: &mut Sketch,
    view: &View,
    launch: &Launch,
    target: Quarry<DVec3>,
    flights: &mut dyn Iterator<Item = (&Flight, &Frame)>,
    time: f64,
) -> Solids {
    let pixel = stage.pixels(1.0);
    let mut solids = view.orbit.solids(view.floor, pixel);
    if !view.orbit.spatial {
        return solids;
    }
    // Half a missile's length. It shrinks on a narrow stage, where five would be a heap.
    let size = (stage.view.frame.size().x / 32.0).min(18.0) * pixel;
    let launcher = launch.position.xyz() + launch.launcher_velocity.xyz() * time;
    solids.turret(launcher, rail(launch, pixel).normalize_or_zero() * 1.35 * size, Ink::Muted);
    solids.round([target.position; 2], target.radius.max(3.0 * pixel), TARGET.line(1.0).filled(1.0));
    for (flight, now) in flights {
        let flown = thinned(flight, flight.until(time)).chain([now]).map(|frame| frame.state.position.xyz());
        view.orbit.track(stage, &flown.collect::<Vec<_>>(), view.floor, flight.ink);
        if now.state.status != MissileStatus::Hit {
            let (at, nose) = (now.state.position.xyz(), nose(now) * size);
            solids.missile(at, nose, ink(flight, now, false).line(0.75).filled(1.0), now.state.boosting);
        }
    }
    solids.paint(stage);
    solids
}

/// The target's way for so many seconds, and its start.
pub(super) fn course(stage: &mut Sketch, view: &View, solids: &Solids, course: &SetCourse, seconds: f64) {
    let way: Vec<_> = (0..=400).map(|index| course.at(seconds * f64::from(index) / 400.0).position).collect();
    let (start, at) = (course.start, view.flat(way[0]));
    solids.curve(stage, &way, TARGET.line(1.25).dashed().faded(0.6));
    stage.circle(at, start.radius, TARGET.line(1.0).faded(0.6));
    let tip = start.position + arrow_tip(start.velocity, stage.beat, stage.pixels(1.0));
    glyphs::velocity(stage, at, view.flat(tip), start.velocity == DVec3::ZERO, TARGET);
}

pub(super) fn target(
    stage: &mut Sketch,
    view: &View,
    solids: &Solids,
    Quarry { position, radius, .. }: Quarry<DVec3>,
) {
    solids.stalk(stage, position, TARGET);
    if !view.orbit.spatial {
        stage.circle(view.flat(position), radius.max(stage.pixels(3.0)), TARGET.line(1.5).filled(0.3));
    }
    glyphs::beacon(stage, view.flat(position), TARGET);
}

pub(super) fn launcher(stage: &mut Sketch, view: &View, solids: &Solids, launch: &Launch, time: f64) {
    let (start, rail) = (launch.position.xyz(), rail(launch, stage.pixels(1.0)));
    let now = start + launch.launcher_velocity.xyz() * time;
    solids.stalk(stage, now, Ink::Text);
    solids.curve(stage, &[start, start + rail], Ink::Text.line(1.0).faded(0.35));
    solids.curve(stage, &[start, now], Ink::Text.line(1.0).dashed().faded(0.35));
    if view.orbit.spatial {
        glyphs::beacon(stage, view.flat(now), Ink::Text);
    } else {
        glyphs::turret(stage, view.flat(now), view.flat(rail).normalize_or(DVec2::X));
    }
}

/// A missile with its trail and fuel bar. In a `live` scene the trail fades, and no future is known.
pub(super) fn flight(
    stage: &mut Sketch,
    view: &View,
    solids: &Solids,
    (flight, now): (&Flight, &Frame),
    time: f64,
    by_phase: bool,
    live: bool,
) {
    let (age, in_space) = (time - flight.launched, |frame: &Frame| frame.state.position.xyz());
    let place = |frame: &Frame| view.flat(in_space(frame));
    let since_end = flight.end().map_or(0.0, |end| (age - end.state.time).max(0.0));
    let opacity = if live { 1.0 - since_end / AFTERMATH } else { 1.0 };
    if opacity <= 0.0 {
        return;
    }
    let flown = flight.until(time);
    let ahead: Vec<_> = thinned(flight, &flight.frames[flown.len() - 1..]).map(in_space).collect();
    solids.curve(stage, &ahead, if by_phase { Ink::Muted } else { flight.ink }.line(1.0).dashed().faded(0.4));
    let trail: Vec<_> =
        thinned(flight, flown).filter(|frame| !live || age - frame.state.time < TRAIL).chain([now]).collect();
    for start in (0..trail.len()).step_by(12) {
        let fresh = if live { (1.0 - (age - trail[start].state.time) / TRAIL).max(0.0) } else { 0.9 };
        for (ink, points) in runs(flight, &trail[start..trail.len().min(start + 13)], by_phase, &in_space) {
            view.stroke(stage, solids, &points, ink, fresh * opacity);
        }
    }
    for frame in flown.iter().take(MOST_DRAWN).filter(|_| !flight.swept) {
        stage.dot(place(frame), 2.75, flight.ink.fill(1.0));
    }
    let (at, ink) = (place(now), ink(flight, now, by_phase));
    if now.state.status == MissileStatus::Hit {
        stage.dot(at, 3.5, ink.fill(1.0).faded(opacity));
        return glyphs::flash(stage, at, since_end, ink);
    }
    solids.stalk(stage, in_space(now), ink);
    if !view.orbit.spatial {
        let heading = view.flat(nose(now)).normalize_or(DVec2::X);
        glyphs::missile(stage, at, heading, ink.fill(1.0).faded(opacity), now.state.boosting);
    }
    if now.state.status == MissileStatus::Flying {
        glyphs::beacon(stage, at, ink);
        glyphs::gauge(stage, at, now.state.fuel / flight.launch.airframe.fuel, ink);
    }
}

/// The turning circles, the bearing, and the cones in which it sees and boosts.
pub(super) fn guides(stage: &mut Sketch, flight: &Flight, now: &Frame) {
    let (state, at, nose) = (&now.state, now.state.position.xy(), angle::unit(now.state.heading));
    let radius = state.speed / flight.launch.airframe.turn_limit(state.speed);
    for side in [nose.perp(), -nose.perp()] {
        stage.circle(at + side * radius, radius, Ink::Muted.line(1.0).dashed().faded(0.55));
    }
    let bearing = angle::between(nose, now.offset.truncate());
    stage.line(at, at + now.offset.truncate(), Ink::Muted.line(1.0).faded(0.4));
    stage.curve(&glyphs::arc(at, stage.pixels(34.0), state.heading, bearing), Ink::Text.line(1.25));
    stage.label(
        at + angle::unit(state.heading + bearing / 2.0) * stage.pixels(34.0),
        degrees(bearing),
        Ink::Text,
    );
    let sight = stage.pixels(110.0);
    let mut cone = |range: f64, half: f64, ink: Ink| {
        let half = half.min(std::f64::consts::PI);
        let rim = glyphs::arc(at, range, state.heading - half, 2.0 * half);
        stage.polygon(&[vec![at], rim].concat(), ink.line(1.0).filled(0.2).faded(0.35));
    };
    if let Guidance::Seeker(SeekerLaw { field_of_view: Some(width), .. }) = flight.launch.guidance {
        cone(sight, width / 2.0, Ink::Purple);
    }
    if let Guidance::Seeker(SeekerLaw { afterburner, .. })
    | Guidance::Lead(LeadLaw { afterburner })
    | Guidance::Proportional(ProportionalLaw { afterburner, .. }) = flight.launch.guidance
        && flight.launch.airframe.boost_speed > flight.launch.airframe.cruise_speed
    {
        cone(afterburner.range, afterburner.angle, BOOSTING);
    }
}

/// `size` is the scene's.
pub(super) fn plots(
    plots: &mut Plots,
    flights: &[Flight],
    launch: &Launch,
    span: [f64; 2],
    size: f64,
    by_phase: bool,
) {
    let quantities: [(&str, f64, Quantity); 3] = [
        ("range (units)", size, |frame| frame.offset.length()),
        ("speed (units/s)", launch.airframe.boost_speed.max(launch.speed), |frame| frame.state.speed),
        ("fuel (s of cruise)", launch.airframe.fuel, |frame| frame.state.fuel),
    ];
    plots.expect(quantities.len());
    for (title, top, value) in quantities {
        plots.add(&Axes::over_time(title, span, top), &mut |plot| {
            for flight in flights.iter().filter(|flight| flight.launched + flight.last().state.time > span[0])
            {
                let point = |frame: &Frame| DVec2::new(flight.launched + frame.state.time, value(frame));
                for (ink, points) in
                    runs(flight, &thinned(flight, &flight.frames).collect::<Vec<_>>(), by_phase, &point)
                {
                    plot.series(flight.name, &points, ink.line(1.5));
                }
            }
        });
    }
}
