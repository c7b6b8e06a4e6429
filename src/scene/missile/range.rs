//! A launcher, a target, and the missiles between them.

use glam::{DVec2, DVec3};

use super::course::SetCourse;
use super::flight::{AFTERMATH, Flight, Frame, squadron};
use super::inks::TARGET;
use super::params::{
    AUTO, COLOUR, Colouring, FIELD, GUIDES, HEADING, LAUNCHER, LAW, LAYOUT, Layout, POSITION, VELOCITY,
    can_boost,
};
use super::picture::{self, BOOSTING, PHASES};
use super::{account, call};
use crate::math::{Limit, angle};
use crate::missile::Quarry;
use crate::scene::draw::{Bounds, Ink, Map, Plots, Sketch, glyphs};
use crate::scene::form::Form;
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, HandleStyle, LEVER, Pointer, StageUse, arrow_tip};
use crate::scene::readout::{Readout, Values};
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::{Ruler, count, degrees};
use crate::wire::Value;
use crate::{MissileStatus, Result};

const RELOAD: f64 = 2.2;
const MOST_MISSILES: usize = 120;
/// The least and the most seconds for which a missile that chases the pointer is kept.
const KEPT: [f64; 2] = [20.0, 38.0];
/// A live plot shows so many seconds, and then turns the page.
const PAGE: f64 = 8.0;
const POINTER_MEMORY: f64 = 0.12;

pub(super) struct Range {
    settings: Settings,
    course: SetCourse,
    /// Whether the target is the pointer.
    live: bool,
    /// The chosen law, before launch.
    unflown: Flight,
    flights: Vec<Flight>,
    /// Each flight at the present time.
    now: Vec<Frame>,
    target: Quarry,
    map: Option<Map>,
    beat: f64,
    action: Bounds,
    time: f64,
}

impl Range {
    /// `map` is one that still holds, if its field does.
    pub fn new(settings: &Settings, map: Option<&mut Option<Map>>) -> Result<Self> {
        let (unflown, course) = (Flight::under(settings, settings.get(&LAW))?, SetCourse::new(settings));
        let mut flights = squadron(settings, &unflown)?;
        flights.iter_mut().for_each(|flight| flight.fly_until(f64::INFINITY, &|time| course.at(time).into()));
        let last_hit = flights.iter().filter_map(Flight::hit).reduce(f64::max);
        let mut range = Self {
            beat: beat(last_hit.unwrap_or(flights.iter().map(Flight::length).fold(0.0, f64::max))),
            live: settings.get(&LAYOUT) == Layout::Chase,
            settings: settings.clone(),
            action: Bounds::of([]),
            map: None,
            now: Vec::new(),
            target: course.start,
            time: 0.0,
            course,
            unflown,
            flights,
        };
        range.action = range.framed();
        range.map = (settings.get(&LAYOUT) == Layout::Reach).then(|| {
            let field = range.map_field();
            let kept = map.and_then(|map| map.take_if(|map| map.field == field));
            kept.unwrap_or_else(|| Map::new(field, &|at| course.survey(&range.unflown, at)))
        });
        Ok(range)
    }

    fn launcher(&self) -> DVec2 {
        self.unflown.launch.position.xy()
    }

    /// Three turning radii, or as far as the fuel lasts.
    fn turning_room(&self) -> f64 {
        let airframe = self.unflown.launch.airframe;
        airframe.cruise_speed * (3.0 / airframe.turn_rate).min(airframe.fuel)
    }

    fn framed(&self) -> Bounds {
        let (launcher, start) = (self.launcher(), self.course.start);
        let core = if self.live {
            Bounds::around(DVec2::ZERO, DVec2::new(0.5, 0.275) * self.settings.get(&FIELD))
                .holding([launcher])
        } else {
            // A missile that flies off need not be followed.
            let near = self.turning_room().max(launcher.distance(start.position));
            let followed = self
                .flights
                .iter()
                .filter(|flight| flight.end().unwrap_or(flight.last()).offset.length() < near);
            let powered = followed
                .flat_map(|flight| &flight.frames)
                .filter(|frame| frame.state.status != MissileStatus::Spent);
            Bounds::around(start.position, DVec2::splat(start.radius))
                .holding([launcher, start.after(self.beat).position])
                .holding(powered.map(|frame| frame.state.position.xy()))
        };
        core.holding([launcher + angle::unit(self.unflown.launch.heading) * 0.08 * core.span()])
    }

    fn map_field(&self) -> Bounds {
        let reach = (self.course.start.position - self.launcher()).abs();
        Map::field_round(Bounds::around(self.launcher(), reach.max(DVec2::X * self.turning_room())))
    }

    fn duration(&self) -> f64 {
        self.flights.iter().map(Flight::length).fold(0.0, f64::max) + AFTERMATH * self.beat
    }

    fn ruler(&self) -> Ruler {
        Ruler::new(self.action.span(), false)
    }

    fn by_phase(&self) -> bool {
        self.settings.get(&COLOUR) == Colouring::Phase
    }

    fn flying(&self) -> impl Iterator<Item = (&Flight, &Frame)> {
        self.flights.iter().zip(&self.now).filter(|(_, now)| now.state.status == MissileStatus::Flying)
    }

    /// Keeps one flight for each recent launch, oldest first.
    fn relaunch(&mut self, recording: &Recording) {
        let mut known = std::mem::take(&mut self.flights);
        let reload = self.settings.get(&AUTO).then_some(RELOAD);
        let recent = self.unflown.launch.airframe.fuel.limit(KEPT[0], KEPT[1]) + AFTERMATH;
        for launched in recording.triggers(self.time, recent, reload).take(MOST_MISSILES) {
            let kept = known
                .iter()
                .position(|flight| flight.launched == launched)
                .map(|index| known.swap_remove(index));
            let place = self.flights.partition_point(|flight| flight.launched < launched);
            self.flights.insert(place, kept.unwrap_or_else(|| Flight { launched, ..self.unflown.clone() }));
        }
    }

    /// The sentence, and the same as numbers.
    fn outcome(&self) -> (String, Values) {
        let mut values = Values::default();
        if self.live {
            let (flying, last) =
                (self.flying().count(), self.flights.iter().rfind(|flight| flight.end().is_some()));
            values.count("flying", flying);
            account::report(last, &[], &mut values);
            let fate = last.map(|flight| format!(" The last to finish {}.", account::fate(flight)));
            return (format!("{} in the air.{}", count(flying, "missile"), fate.unwrap_or_default()), values);
        }
        let winner = account::winner(&self.flights);
        account::report(winner.map(|winner| winner.1).or(self.flights.first()), &self.flights, &mut values);
        self.map.iter().for_each(|map| map.report(&mut values));
        let sentence = match self.settings.get(&LAYOUT) {
            Layout::Race => account::race(&self.flights),
            _ => {
                account::fates(&self.flights).join(". ")
                    + "."
                    + &self
                        .map
                        .as_ref()
                        .map(|map| map.sentence() + &account::map_limit(&self.unflown))
                        .unwrap_or_default()
            }
        };
        (sentence, values)
    }
}

impl Model for Range {
    /// A map is of every start of the target, so it outlasts a drag of the target.
    fn revise(&mut self, settings: &Settings) -> bool {
        let holds = self.map.is_some()
            && settings.same_but(&self.settings, &[&POSITION.spec, &GUIDES.spec, &COLOUR.spec]);
        let revised = holds.then(|| Self::new(settings, Some(&mut self.map)).ok()).flatten();
        revised.map(|revised| *self = revised).is_some()
    }

    fn seek(&mut self, time: f64, recording: &Recording) {
        let (set, live, field) = (self.course, self.live, self.settings.get(&FIELD));
        let pointer = |time| Quarry {
            position: recording.target(time, field),
            velocity: recording.target_velocity(time, field, POINTER_MEMORY),
            ..set.start
        };
        let course = |time| if live { pointer(time) } else { set.at(time) };
        self.time = time;
        if live {
            self.relaunch(recording);
            self.flights.iter_mut().for_each(|flight| flight.fly_until(time, &|time| course(time).into()));
        }
        self.now = self.flights.iter().map(|flight| flight.at(time, &|time| course(time).into())).collect();
        self.target = course(time);
    }

    fn refine(&mut self, _recording: &Recording) -> bool {
        self.map.as_mut().is_some_and(|map| map.refine(&|at| self.course.survey(&self.unflown, at)))
    }

    fn timeline(&self) -> Timeline {
        if self.live {
            Timeline::Live
        } else {
            Timeline::Loop { again: self.duration(), end: self.duration() }
        }
    }

    fn beat(&self) -> f64 {
        self.beat
    }

    fn action(&self) -> Bounds {
        self.map.as_ref().map_or(self.action, |map| map.field)
    }

    fn draw(&self, stage: &mut Sketch) {
        let (launcher, nose, start) =
            (self.launcher(), angle::unit(self.unflown.launch.heading), self.course.start);
        self.map.iter().for_each(|map| map.draw(stage));
        if !self.live {
            let course =
                (0..=400).map(|index| self.course.at(self.duration() * f64::from(index) / 400.0).position);
            stage.curve(&course.collect::<Vec<_>>(), TARGET.line(1.25).dashed().faded(0.6));
            stage.circle(start.position, start.radius, TARGET.line(1.0).faded(0.6));
            let arrow = arrow_tip(start.velocity.extend(0.0), self.beat, stage.pixels(1.0)).truncate();
            glyphs::velocity(
                stage,
                start.position,
                start.position + arrow,
                start.velocity == DVec2::ZERO,
                TARGET,
            );
        }
        stage.line(launcher, launcher + nose * stage.pixels(LEVER), Ink::Text.line(1.0).faded(0.35));
        glyphs::turret(stage, launcher, nose);
        if let Some((flight, now)) = self.flying().next().filter(|_| self.settings.get(&GUIDES)) {
            picture::guides(stage, flight, now);
        }
        let radius = self.target.radius.max(stage.pixels(3.0));
        stage.circle(self.target.position, radius, TARGET.line(1.5).filled(0.3));
        glyphs::beacon(stage, self.target.position, TARGET);
        for (flight, now) in self.flights.iter().zip(&self.now) {
            picture::flight(stage, flight, now, self.time, self.by_phase(), self.live);
            let is_named = !self.live && self.flights.len() > 1 && self.time > 0.4 * self.beat;
            if is_named && now.state.status != MissileStatus::Hit {
                stage.label(
                    now.state.position.xy(),
                    flight.name,
                    if self.by_phase() { Ink::Muted } else { flight.ink },
                );
            }
        }
        self.map.iter().for_each(|map| map.draw_scale(stage));
    }

    fn plot(&self, plots: &mut Plots) {
        let page = (self.time / PAGE).floor() * PAGE;
        let span = if self.live { [page, page + PAGE] } else { [0.0, self.duration()] };
        picture::plots(plots, &self.flights, &self.unflown.launch, span, self.action.span(), self.by_phase());
    }

    fn readout(&self) -> Readout {
        let mut legend = vec![(TARGET, "Target")];
        if self.by_phase() {
            legend
                .extend(PHASES.into_iter().filter(|phase| phase.0 != BOOSTING || can_boost(&self.settings)));
        } else {
            let flights = self.flights.iter().take(if self.live { 1 } else { usize::MAX });
            legend.extend(flights.map(|flight| (flight.ink, flight.name)));
        }
        legend.extend(self.map.iter().flat_map(|_| [(Map::HIT, "Time to hit"), (Map::FAIL, "No hit")]));
        let hint = if self.live {
            "Move your pointer to be the target. Click to launch."
        } else {
            "Drag the launcher, its heading, the target or its arrow."
        };
        let (sentence, values) = self.outcome();
        let tables = (!self.live).then(|| account::table(&self.flights, self.ruler())).into_iter().collect();
        Readout { hint, sentence, values, offer: None, legend, tables }
    }

    /// Every flight or, against the pointer, one at the target as it is now.
    fn call(&self) -> (&'static str, Value) {
        if self.live {
            call::flights(std::slice::from_ref(&self.unflown), self.target.into(), DVec3::ZERO)
        } else {
            call::flights(&self.flights, self.course.start.into(), self.course.sway.extend(0.0))
        }
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let hit =
            |flight: &Flight| Some((flight.launched + flight.hit()?, flight.last().state.position.xy()));
        self.flights.iter().filter_map(hit).collect()
    }
}

impl Pointer for Range {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let (launcher, heading, ruler) = (self.launcher(), self.unflown.launch.heading, self.ruler());
        let body = |id, label, at: DVec2, ink| {
            Handle::knob(id, label, ruler.point(at.extend(0.0)), at, ink).styled(HandleStyle::Body)
        };
        let rail = launcher + angle::unit(heading) * LEVER * pixel;
        let mut handles = vec![
            body(LAUNCHER.spec.name, "Launcher", launcher, Ink::Text),
            Handle::knob(HEADING.spec.name, "Launch heading", degrees(heading), rail, Ink::Text),
        ];
        if !self.live {
            let (start, velocity) = (self.course.start.position, self.course.start.velocity.extend(0.0));
            let (target, tip) = (
                body(POSITION.spec.name, "Target", start, TARGET),
                start + arrow_tip(velocity, self.beat, pixel).truncate(),
            );
            let rider = target.rider(self.target.position);
            handles.extend([
                target,
                Handle::knob(
                    VELOCITY.spec.name,
                    "Target’s velocity",
                    ruler.vector(velocity) + " /s",
                    tip,
                    TARGET,
                ),
            ]);
            handles.extend(rider);
        }
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        if HEADING.is(handle) {
            settings.set(&HEADING, drag.snap.degrees(drag.to - self.launcher()));
        } else if VELOCITY.is(handle) {
            settings.set(&VELOCITY, drag.velocity((drag.to - self.course.start.position).extend(0.0)));
        } else {
            settings.set(
                if LAUNCHER.is(handle) { &LAUNCHER } else { &POSITION },
                drag.snap.flat(drag.to).extend(0.0),
            );
        }
    }

    fn stage_use(&self) -> StageUse {
        if self.live { StageUse::Follow } else { StageUse::Pan }
    }

    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        self.live
    }

    fn time_near(&self, at: DVec2, reach: f64) -> Option<f64> {
        let mut frames = self.flights.iter().flat_map(|flight| &flight.frames);
        frames.find(|frame| frame.state.position.xy().distance(at) < reach).map(|frame| frame.state.time)
    }
}

impl Form for Range {
    fn act(&self, _action: &str, _settings: &mut Settings) -> bool {
        self.live
    }
}
