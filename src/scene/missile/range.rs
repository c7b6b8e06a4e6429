//! A launcher, a target, and the missiles between them.

use glam::DVec2;

use super::TARGET;
use super::flight::{AFTERMATH, Flight, Frame};
use super::params::{LAW_INKS, LAWS, MOST_FUEL, launch};
use super::picture::{self, PHASES};
use crate::data::Value;
use crate::math::angle;
use crate::missile::Quarry;
use crate::scene::draw::{Bounds, Ink, Map, Plots, Sketch, glyphs};
use crate::scene::model::{Click, Handle, Model, Readout, StageUse, Table, Timeline};
use crate::scene::params::{Settings, point_value};
use crate::scene::recording::Recording;
use crate::scene::words::{count, distance, fixed, seconds};
use crate::{Guidance, MissileStatus, Result, SeekerLaw};

const RELOAD: f64 = 2.2;
const MOST_MISSILES: usize = 120;
/// A live plot shows so many seconds, and then turns the page.
const PAGE: f64 = 8.0;
pub(super) const WEAVE_FREQUENCY: f64 = 1.5;
const POINTER_MEMORY: f64 = 0.12;
/// How far from the launcher its heading's handle is.
const RAIL: f64 = 70.0;

/// The target's set course: a straight line, with a sine across it.
#[derive(Clone, Copy)]
struct Script {
    start: Quarry,
    /// The sine's reach, which gives the wanted rate of turn.
    sway: DVec2,
}

impl Script {
    fn at(&self, time: f64) -> Quarry {
        let wave = angle::unit(WEAVE_FREQUENCY * time);
        let Quarry { position, velocity, radius } = self.start.after(time);
        let swing = self.sway * (WEAVE_FREQUENCY * wave.y);
        Quarry { position: position + self.sway * (1.0 - wave.x), velocity: velocity + swing, radius }
    }

    /// How `unflown` fares against this course, moved to start at `position`.
    fn survey(mut self, unflown: &Flight, position: DVec2) -> (Option<f64>, usize) {
        self.start.position = position;
        let mut flight = unflown.clone();
        flight.fly_until(flight.launch.airframe.fuel, &|time| self.at(time));
        let planning = matches!(flight.launch.guidance, Guidance::Intercept(_));
        (flight.hit(), flight.frames.len() / if planning { 1 } else { 6 })
    }
}

pub(super) struct Range {
    settings: Settings,
    script: Script,
    live: bool,
    /// The chosen law, before launch.
    unflown: Flight,
    flights: Vec<Flight>,
    /// Each flight at the present time.
    now: Vec<Frame>,
    target: Quarry,
    map: Option<Map>,
    time: f64,
}

fn squadron(settings: &Settings, chosen: &Flight) -> Result<Vec<Flight>> {
    let named = |name, ink, law| Flight::new(name, ink, launch(settings, law));
    match settings.text("layout") {
        "chase" => Ok(Vec::new()),
        "race" => LAWS.iter().zip(LAW_INKS).map(|((law, name), ink)| named(name, ink, law)).collect(),
        "dead-zone" => {
            let mut wide = launch(settings, "seeker");
            if let Guidance::Seeker(SeekerLaw { field_of_view, .. }) = &mut wide.guidance {
                *field_of_view = None;
            }
            let narrow = named("Narrow seeker", Ink::Purple, "seeker")?;
            Ok(vec![
                Flight::new("Seeker", Ink::Gold, wide)?,
                narrow,
                named("Intercept", Ink::Blue, "intercept")?,
            ])
        }
        "fly-through" => {
            let period = 1.0 / settings.number("frameRate");
            let sampled =
                Flight { name: "Once a frame", ink: Ink::Purple, period, swept: false, ..chosen.clone() };
            Ok(vec![Flight { name: "Swept", ink: Ink::Green, period, ..chosen.clone() }, sampled])
        }
        _ => Ok(vec![chosen.clone()]),
    }
}

impl Range {
    pub fn new(settings: &Settings) -> Result<Self> {
        let law = LAWS.iter().position(|law| settings.is("law", law.0)).unwrap_or(0);
        let unflown = Flight::new(LAWS[law].1, LAW_INKS[law], launch(settings, LAWS[law].0))?;
        let (position, velocity) = (settings.point("position"), settings.point("velocity"));
        let start = Quarry { position, velocity, radius: settings.number("radius") };
        let sway = velocity.perp() * settings.number("weave") / (WEAVE_FREQUENCY * WEAVE_FREQUENCY);
        let script = Script { start, sway };
        let mut flights = squadron(settings, &unflown)?;
        flights.iter_mut().for_each(|flight| flight.fly_until(f64::INFINITY, &|time| script.at(time)));
        Ok(Self {
            map: settings.is("layout", "reach").then(|| Map::new(1100.0, &|at| script.survey(&unflown, at))),
            live: settings.is("layout", "chase"),
            settings: settings.clone(),
            now: Vec::new(),
            target: start,
            time: 0.0,
            script,
            unflown,
            flights,
        })
    }

    fn duration(&self) -> f64 {
        let ends = self.flights.iter().filter_map(Flight::end);
        ends.fold(0.0, |latest, end| end.state.time.max(latest)) + AFTERMATH
    }

    /// Keeps one flight for each recent launch, oldest first.
    fn relaunch(&mut self, recording: &Recording) {
        let mut known = std::mem::take(&mut self.flights);
        let reload = self.settings.flag("auto").then_some(RELOAD);
        for launched in recording.triggers(self.time, MOST_FUEL + AFTERMATH, reload).take(MOST_MISSILES) {
            let kept = known
                .iter()
                .position(|flight| flight.launched == launched)
                .map(|index| known.swap_remove(index));
            let place = self.flights.partition_point(|flight| flight.launched < launched);
            self.flights.insert(place, kept.unwrap_or_else(|| Flight { launched, ..self.unflown.clone() }));
        }
    }

    fn sentence(&self) -> String {
        if !self.live {
            let fates: Vec<_> =
                self.flights.iter().map(|flight| format!("{} {}", flight.name, fate(flight))).collect();
            let by_time = self.flights.iter().filter_map(|flight| Some((flight.hit()?, flight.name)));
            let lawful = by_time.filter(|hit| hit.1 != "Simple").min_by(|a, b| a.0.total_cmp(&b.0));
            return match lawful.filter(|_| self.settings.is("layout", "race")) {
                Some((time, name)) => {
                    format!("{name} is first within the turn limit, after {}. {}.", seconds(time), fates[2])
                }
                None => fates.join(". ") + "." + &self.map.as_ref().map(Map::sentence).unwrap_or_default(),
            };
        }
        let flying = self.now.iter().filter(|frame| frame.state.status == MissileStatus::Flying).count();
        let last = self.flights.iter().rfind(|flight| flight.end().is_some());
        let outcome = last.map(|flight| format!(" The last to finish {}.", fate(flight)));
        format!("{} in the air.{}", count(flying, "missile"), outcome.unwrap_or_default())
    }

    fn table(&self) -> Table {
        let row = |flight: &Flight| {
            let time = flight.hit().map_or("none".into(), |time| fixed(time, 2));
            (Some(flight.ink), vec![flight.name.into(), time, fixed(flight.last().state.fuel, 1)])
        };
        Table {
            columns: &["Missile", "Hit (s)", "Fuel left (s)"],
            rows: self.flights.iter().map(row).collect(),
        }
    }
}

fn fate(flight: &Flight) -> String {
    let powered = flight.frames.iter().filter(|frame| frame.state.status == MissileStatus::Flying);
    let nearest = powered.fold(f64::INFINITY, |nearest, frame| frame.offset.length().min(nearest));
    match flight.hit() {
        Some(time) => format!("hits after {}", seconds(time)),
        None => format!("runs dry, {} away at best", distance(nearest)),
    }
}

impl Model for Range {
    fn seek(&mut self, time: f64, recording: &Recording) {
        let (script, live) = (self.script, self.live);
        let pointer = |time| Quarry {
            position: recording.target(time),
            velocity: recording.target_velocity(time, POINTER_MEMORY),
            ..script.start
        };
        let course = |time| if live { pointer(time) } else { script.at(time) };
        self.time = time;
        if live {
            self.relaunch(recording);
            self.flights.iter_mut().for_each(|flight| flight.fly_until(time, &course));
        }
        self.now = self.flights.iter().map(|flight| flight.at(time, &course)).collect();
        self.target = course(time);
    }

    fn refine(&mut self, _recording: &Recording) -> bool {
        self.map.as_mut().is_some_and(|map| map.refine(&|at| self.script.survey(&self.unflown, at)))
    }

    fn timeline(&self) -> Timeline {
        if self.live {
            Timeline::Live
        } else {
            Timeline::Loop { again: self.duration(), end: self.duration() }
        }
    }

    fn action(&self) -> Bounds {
        let launcher = Bounds::around(self.settings.point("launcher"), DVec2::splat(30.0));
        let least = match &self.map {
            Some(map) => map.field,
            None if self.live => Bounds::around(DVec2::ZERO, DVec2::new(400.0, 220.0)),
            None => launcher,
        };
        // A missile that flies off need not be followed.
        let followed =
            |flight: &&Flight| !self.live && flight.end().is_some_and(|end| end.offset.length() < 400.0);
        let frames = self.flights.iter().filter(followed).flat_map(|flight| &flight.frames);
        let tracks = frames
            .filter(|frame| frame.state.status != MissileStatus::Spent)
            .map(|frame| frame.state.position.xy());
        least
            .holding([launcher.min, launcher.max])
            .holding(self.handles().iter().map(|handle| handle.at))
            .holding(tracks)
    }

    fn draw(&self, stage: &mut Sketch) {
        let (by_phase, launcher) = (self.settings.is("colour", "phase"), self.settings.point("launcher"));
        let nose = angle::unit(self.unflown.launch.heading);
        self.map.iter().for_each(|map| map.draw(stage));
        if !self.live {
            let course =
                (0..=100).map(|index| self.script.at(self.duration() * f64::from(index) / 100.0).position);
            stage.curve(&course.collect::<Vec<_>>(), TARGET.line(1.25).dashed().faded(0.6));
            stage.circle(self.script.start.position, self.target.radius, TARGET.line(1.0).faded(0.6));
            glyphs::velocity(
                stage,
                self.script.start.position,
                self.script.start.after(1.0).position,
                TARGET,
            );
        }
        stage.line(launcher, launcher + nose * RAIL, Ink::Text.line(1.0).faded(0.35));
        glyphs::turret(stage, launcher, nose);
        let mut flying =
            self.flights.iter().zip(&self.now).filter(|(_, now)| now.state.status == MissileStatus::Flying);
        if let Some((flight, now)) = flying.next().filter(|_| self.settings.flag("guides")) {
            picture::guides(stage, flight, now);
        }
        stage.circle(
            self.target.position,
            self.target.radius.max(stage.pixels(2.0)),
            TARGET.line(1.5).filled(0.3),
        );
        for (flight, now) in self.flights.iter().zip(&self.now) {
            picture::flight(stage, flight, now, self.time, by_phase, self.live);
            if !self.live
                && self.flights.len() > 1
                && now.state.status != MissileStatus::Hit
                && self.time > 0.4
            {
                stage.label(
                    now.state.position.xy(),
                    flight.name,
                    if by_phase { Ink::Muted } else { flight.ink },
                );
            }
        }
    }

    fn plot(&self, plots: &mut Plots) {
        let page = (self.time / PAGE).floor() * PAGE;
        let span = if self.live { [page, page + PAGE] } else { [0.0, self.duration()] };
        picture::plots(plots, &self.flights, &self.unflown.launch, span, self.settings.is("colour", "phase"));
    }

    fn readout(&self) -> Readout {
        let mut legend = vec![(TARGET, "Target")];
        if self.settings.is("colour", "phase") {
            legend.extend(PHASES);
        } else {
            legend.extend(
                self.flights
                    .iter()
                    .take(if self.live { 1 } else { 5 })
                    .map(|flight| (flight.ink, flight.name)),
            );
        }
        legend.extend(self.map.iter().flat_map(|_| [(Map::HIT, "Time to hit"), (Map::FAIL, "No hit")]));
        Readout {
            hint: if self.live {
                "Move your pointer to be the target. Click to launch."
            } else {
                "Drag the launcher, its heading, the target or its arrow."
            },
            sentence: self.sentence(),
            legend,
            tables: (!self.live).then(|| self.table()).into_iter().collect(),
        }
    }

    /// The first missile's flight or, against the pointer, one at the target as it is now.
    fn call(&self) -> (&'static str, Value) {
        let flight = self.flights.first().unwrap_or(&self.unflown);
        let (target, sway) =
            if self.live { (self.target, DVec2::ZERO) } else { (self.script.start, self.script.sway) };
        super::call::flight(&flight.launch, target, sway, flight.period)
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let hit =
            |flight: &Flight| Some((flight.launched + flight.hit()?, flight.last().state.position.xy()));
        self.flights.iter().filter_map(hit).collect()
    }

    fn handles(&self) -> Vec<Handle> {
        let (launcher, start) = (self.settings.point("launcher"), self.script.start);
        let rail = launcher + angle::unit(self.unflown.launch.heading) * RAIL;
        let mut handles = vec![
            Handle::body("launcher", "Launcher", launcher, Ink::Text),
            Handle::knob("heading", "Launch heading", rail, Ink::Text),
        ];
        if !self.live {
            handles.push(Handle::body("position", "Target", start.position, TARGET));
            handles.push(Handle::knob(
                "velocity",
                "Target’s velocity",
                start.position + glyphs::arrow_tip(start.velocity),
                TARGET,
            ));
        }
        handles
    }

    fn drag(&self, handle: &str, to: DVec2, settings: &mut Settings) {
        match handle {
            "heading" => settings.set(handle, angle::of(to - settings.point("launcher")).to_degrees()),
            "velocity" => settings.set(handle, point_value(to - settings.point("position"))),
            _ => settings.set(handle, point_value(to)),
        }
    }

    fn stage_use(&self) -> StageUse {
        if self.live { StageUse::Follow } else { StageUse::Pan }
    }

    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        self.live
    }

    fn act(&self, _action: &str, _settings: &mut Settings) -> bool {
        self.live
    }

    fn time_near(&self, at: DVec2, reach: f64) -> Option<f64> {
        let mut frames = self.flights.iter().flat_map(|flight| &flight.frames);
        frames.find(|frame| frame.state.position.xy().distance(at) < reach).map(|frame| frame.state.time)
    }
}
