//! The race of all laws, in three dimensions.

use glam::{DVec2, DVec3};

use super::course::WEAVE_FREQUENCY;
use super::flight::{AFTERMATH, Flight, Frame, squadron};
use super::inks::TARGET;
use super::params::{DIRECTION, LAUNCHER, Law, POSITION, RADIUS, VELOCITY, WEAVE};
use super::{account, call, picture};
use crate::math::{Limit, angle};
use crate::missile::Quarry;
use crate::scene::draw::{Bounds, Floor, Ink, Orbit, Plots, Sketch, glyphs};
use crate::scene::form::Form;
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, HandleStyle, LEVER, Pointer, StageUse, arrow_tip};
use crate::scene::readout::{Readout, Values};
use crate::scene::recording::Recording;
use crate::scene::scale::{beat, round_to};
use crate::scene::words::Ruler;
use crate::wire::Value;
use crate::{Launch, MissileStatus, Result};

/// The most points of a trail, and how many of them are drawn at one width.
const TRAIL: usize = 240;
const STROKE: usize = 8;

/// The target's way: a straight line, with a level weave.
#[derive(Clone, Copy)]
struct Way {
    start: Quarry<DVec3>,
    sway: DVec3,
}

impl Way {
    fn at(&self, time: f64) -> Quarry<DVec3> {
        let (wave, straight) = (angle::unit(WEAVE_FREQUENCY * time), self.start.after(time));
        let velocity = straight.velocity + self.sway * (WEAVE_FREQUENCY * wave.y);
        Quarry { position: straight.position + self.sway * (1.0 - wave.x), velocity, ..straight }
    }
}

pub(super) struct Space {
    orbit: Orbit,
    way: Way,
    launch: Launch,
    flights: Vec<Flight>,
    now: Vec<Frame>,
    /// What the view should hold.
    places: Vec<DVec3>,
    floor: Floor,
    /// The depths of the farthest and the nearest of them.
    depths: [f64; 2],
    beat: f64,
    time: f64,
}

impl Space {
    pub fn new(settings: &Settings) -> Result<Self> {
        let orbit = Orbit::of(settings);
        let [position, velocity] = [&POSITION, &VELOCITY].map(|key| orbit.admit(settings.get(key)));
        let aside = if orbit.spatial { DVec3::Y } else { DVec3::Z }.cross(velocity);
        let sway = aside * settings.get(&WEAVE) / (WEAVE_FREQUENCY * WEAVE_FREQUENCY);
        let way = Way { start: Quarry { position, velocity, radius: settings.get(&RADIUS) }, sway };
        let unflown = Flight::under(settings, Law::Intercept)?;
        let mut flights = squadron(settings, &unflown)?;
        flights.iter_mut().for_each(|flight| flight.fly_until(f64::INFINITY, &|time| way.at(time)));
        let last_hit = flights.iter().filter_map(Flight::hit).reduce(f64::max);
        let beat = beat(last_hit.unwrap_or(flights.iter().map(Flight::length).fold(0.0, f64::max)));
        // A missile that flies off need not be followed.
        let hitting =
            flights.iter().filter(|flight| flight.hit().is_some()).flat_map(|flight| thinned(&flight.frames));
        let starts = [unflown.launch.position.xyz(), position, position + velocity * beat];
        let places: Vec<_> = hitting.chain(starts).collect();
        let depth =
            |pick: fn(f64, f64) -> f64| places.iter().map(|&place| orbit.depth(place)).fold(f64::NAN, pick);
        let (floor, depths) = (Floor::under(places.iter().copied()), [depth(f64::min), depth(f64::max)]);
        Ok(Self {
            orbit,
            way,
            launch: unflown.launch,
            flights,
            now: Vec::new(),
            places,
            floor,
            depths,
            beat,
            time: 0.0,
        })
    }

    fn duration(&self) -> f64 {
        self.flights.iter().map(Flight::length).fold(0.0, f64::max) + AFTERMATH * self.beat
    }

    fn ruler(&self) -> Ruler {
        Ruler::new(self.action().span(), self.orbit.spatial)
    }

    /// From the launcher to the handle of its direction.
    fn rail(&self, pixel: f64) -> DVec3 {
        self.flights[0].frames[0].state.direction.unwrap_or_default().xyz() * 1.4 * LEVER * pixel
    }

    /// A line through space, which is bolder where it is nearer, and its shadow.
    fn trace(&self, stage: &mut Sketch, points: &[DVec3], ink: Ink) {
        let flat = |points: &[DVec3]| points.iter().map(|&point| self.orbit.flat(point)).collect::<Vec<_>>();
        if self.orbit.spatial {
            let shadow: Vec<_> = points.iter().map(|&point| self.floor.below(point)).collect();
            stage.curve(&flat(&shadow), ink.line(1.0).faded(0.28));
        }
        let [far, near] = self.depths;
        for from in (0..points.len()).step_by(STROKE) {
            let nearness =
                ((self.orbit.depth(points[from]) - far) / (near - far).max(1e-300)).limit(0.0, 1.0);
            let pen = ink.line(1.25 + 2.0 * nearness as f32).faded(0.6 + 0.4 * nearness);
            stage.curve(&flat(&points[from..points.len().min(from + STROKE + 1)]), pen);
        }
    }

    fn draw_flight(&self, stage: &mut Sketch, flight: &Flight, Frame { state, .. }: &Frame) {
        let (place, ink) = (state.position.xyz(), flight.ink);
        self.trace(stage, &thinned(flight.until(self.time)).chain([place]).collect::<Vec<_>>(), ink);
        let at = self.orbit.flat(place);
        if state.status == MissileStatus::Hit {
            stage.dot(at, 3.0, ink.fill(1.0));
            return glyphs::flash(stage, at, self.time - state.time, ink);
        }
        self.orbit.stalk(stage, place, self.floor, ink);
        let nose = self.orbit.flat(state.direction.unwrap_or_default().xyz()).normalize_or(DVec2::X);
        let opacity = if state.status == MissileStatus::Flying { 1.0 } else { 0.4 };
        glyphs::missile(stage, at, nose, ink.fill(opacity), state.boosting);
        if self.time > 0.4 * self.beat {
            stage.label(at, flight.name, ink);
        }
    }
}

fn thinned(frames: &[Frame]) -> impl Iterator<Item = DVec3> {
    frames.iter().step_by(frames.len().div_ceil(TRAIL)).map(|frame| frame.state.position.xyz())
}

impl Model for Space {
    fn seek(&mut self, time: f64, _: &Recording) {
        self.now = self.flights.iter().map(|flight| flight.at(time, &|time| self.way.at(time))).collect();
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        Timeline::Loop { again: self.duration(), end: self.duration() }
    }

    fn beat(&self) -> f64 {
        self.beat
    }

    fn action(&self) -> Bounds {
        let both = |&place: &DVec3| [place, if self.orbit.spatial { self.floor.below(place) } else { place }];
        let core = Bounds::of(self.places.iter().flat_map(both).map(|place| self.orbit.flat(place)));
        core.grown(0.05 * core.span() + self.way.start.radius)
    }

    fn backdrop(&self, stage: &mut Sketch) {
        self.orbit.backdrop(stage, self.floor);
    }

    fn draw(&self, stage: &mut Sketch) {
        let (orbit, start, target) = (self.orbit, self.way.start, self.way.at(self.time));
        let course = (0..=200)
            .map(|index| orbit.flat(self.way.at(self.duration() * f64::from(index) / 200.0).position));
        stage.curve(&course.collect::<Vec<_>>(), TARGET.line(1.25).dashed().faded(0.6));
        stage.circle(orbit.flat(start.position), start.radius, TARGET.line(1.0).faded(0.6));
        let tip = start.position + arrow_tip(start.velocity, self.beat, stage.pixels(1.0));
        glyphs::velocity(
            stage,
            orbit.flat(start.position),
            orbit.flat(tip),
            start.velocity == DVec3::ZERO,
            TARGET,
        );

        let (launcher, rail) = (self.launch.position.xyz(), self.rail(stage.pixels(1.0)));
        let drifted = launcher + self.launch.launcher_velocity.xyz() * self.time;
        orbit.stalk(stage, launcher, self.floor, Ink::Text);
        stage.line(orbit.flat(launcher), orbit.flat(launcher + rail), Ink::Text.line(1.0).faded(0.35));
        stage.line(orbit.flat(launcher), orbit.flat(drifted), Ink::Text.line(1.0).dashed().faded(0.35));
        glyphs::turret(stage, orbit.flat(drifted), orbit.flat(rail).normalize_or(DVec2::X));

        let radius = target.radius.max(stage.pixels(3.0));
        orbit.stalk(stage, target.position, self.floor, TARGET);
        stage.circle(orbit.flat(target.position), radius, TARGET.line(1.5).filled(0.3));
        orbit.equator(stage, target.position, radius, TARGET);
        glyphs::beacon(stage, orbit.flat(target.position), TARGET);
        self.flights.iter().zip(&self.now).for_each(|(flight, now)| self.draw_flight(stage, flight, now));
    }

    fn plot(&self, plots: &mut Plots) {
        picture::plots(
            plots,
            &self.flights,
            &self.launch,
            [0.0, self.duration()],
            self.action().span(),
            false,
        );
    }

    fn readout(&self) -> Readout {
        let (mut values, winner) = (Values::default(), account::winner(&self.flights));
        account::report(winner.map(|winner| winner.1).or(self.flights.first()), &self.flights, &mut values);
        let laws = self.flights.iter().map(|flight| (flight.ink, flight.name));
        Readout {
            hint: "Drag a handle, or the empty stage to orbit.",
            sentence: account::race(&self.flights),
            values,
            offer: None,
            legend: [(TARGET, "Target")].into_iter().chain(laws).collect(),
            tables: vec![account::table(&self.flights, self.ruler())],
        }
    }

    fn call(&self) -> (&'static str, Value) {
        call::flights(&self.flights, self.way.start, self.way.sway)
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let hit =
            |flight: &Flight| Some((flight.hit()?, self.orbit.flat(flight.last().state.position.xyz())));
        self.flights.iter().filter_map(hit).collect()
    }
}

impl Pointer for Space {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let (launcher, Quarry { position, velocity, .. }, ruler) =
            (self.launch.position.xyz(), self.way.start, self.ruler());
        let knob = |id, label, reading, at, ink| Handle::knob(id, label, reading, self.orbit.flat(at), ink);
        let direction = Ruler::new(1.0, self.orbit.spatial).vector(self.rail(1.0).normalize_or_zero());
        let tip = position + arrow_tip(velocity, self.beat, pixel);
        vec![
            knob(LAUNCHER.spec.name, "Launcher", ruler.point(launcher), launcher, Ink::Text)
                .styled(HandleStyle::Body),
            knob(DIRECTION.spec.name, "Launch direction", direction, launcher + self.rail(pixel), Ink::Text),
            knob(POSITION.spec.name, "Target", ruler.point(position), position, TARGET)
                .styled(HandleStyle::Body),
            knob(VELOCITY.spec.name, "Target’s velocity", ruler.vector(velocity) + " /s", tip, TARGET),
        ]
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        let (launcher, Quarry { position, velocity, .. }) = (self.launch.position.xyz(), self.way.start);
        let (moved, pixel) = (|point| self.orbit.dragged(point, drag.to), drag.snap.pixel);
        let (key, value) = if DIRECTION.is(handle) {
            let direction = (moved(launcher + self.rail(pixel)) - launcher).normalize_or(DVec3::X);
            (&DIRECTION, direction.map(|axis| round_to(axis, 0.01)))
        } else if VELOCITY.is(handle) {
            (&VELOCITY, drag.velocity(moved(position + arrow_tip(velocity, self.beat, pixel)) - position))
        } else if LAUNCHER.is(handle) {
            (&LAUNCHER, drag.snap.point(moved(launcher)))
        } else {
            (&POSITION, drag.snap.point(moved(position)))
        };
        settings.set(key, self.orbit.keeping(value, settings.get(key)));
    }

    fn stage_use(&self) -> StageUse {
        if self.orbit.spatial { StageUse::Orbit } else { StageUse::Pan }
    }
}

impl Form for Space {}
