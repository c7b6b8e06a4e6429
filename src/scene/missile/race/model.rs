//! A launcher, a target, and the missiles between them.

use glam::{DVec2, DVec3};

use super::super::call;
use super::super::course::SetCourse;
use super::super::flight::{AFTERMATH, Flight, Frame, squadron};
use super::super::inks::TARGET;
use super::super::params::{
    AUTO, COLOUR, Colouring, FIELD, GUIDES, LAW, POSITION, VARIANT, Variant, can_boost, in_space, orbit,
};
use super::picture::{self, BOOSTING, PHASES};
use super::view::View;
use super::{account, handles};
use crate::math::Limit;
use crate::missile::Quarry;
use crate::scene::draw::{Bounds, Ink, Map, Plots, Sketch};
use crate::scene::form::Form;
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, Pointer, StageUse, arrow_tip};
use crate::scene::readout::{Readout, Values};
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::{Ruler, count};
use crate::wire::Value;
use crate::{MissileStatus, Result};

const RELOAD: f64 = 2.2;
const MOST_MISSILES: usize = 120;
/// The least and the most seconds for which a missile that chases the pointer is kept.
const KEPT: [f64; 2] = [20.0, 38.0];
/// A live plot shows so many seconds, and then turns the page.
const PAGE: f64 = 8.0;
const POINTER_MEMORY: f64 = 0.12;

pub struct Range {
    settings: Settings,
    course: SetCourse,
    /// Whether the target is the pointer.
    live: bool,
    /// The chosen law, before launch.
    unflown: Flight,
    flights: Vec<Flight>,
    /// Each flight at the present time.
    now: Vec<Frame>,
    target: Quarry<DVec3>,
    map: Option<Map>,
    beat: f64,
    view: View,
    time: f64,
}

impl Range {
    /// `map` is one that still holds, if its field does.
    pub fn new(settings: &Settings, map: Option<&mut Option<Map>>) -> Result<Self> {
        let (unflown, course) = (Flight::under(settings, settings.get(&LAW))?, SetCourse::new(settings));
        let mut flights = squadron(settings, &unflown)?;
        flights.iter_mut().for_each(|flight| flight.fly_until(f64::INFINITY, &|time| course.at(time)));
        let last_hit = flights.iter().filter_map(Flight::hit).reduce(f64::max);
        let mut range = Self {
            beat: beat(last_hit.unwrap_or(flights.iter().map(Flight::length).fold(0.0, f64::max))),
            live: settings.get(&VARIANT) == Variant::Chase,
            settings: settings.clone(),
            view: View::holding(orbit(settings), &[]),
            map: None,
            now: Vec::new(),
            target: course.start,
            time: 0.0,
            course,
            unflown,
            flights,
        };
        range.view = range.framed();
        range.map = (settings.get(&VARIANT) == Variant::Reach).then(|| {
            let field = range.map_field();
            let kept = map.and_then(|map| map.take_if(|map| map.field == field));
            kept.unwrap_or_else(|| Map::new(field, &|at| course.survey(&range.unflown, at)))
        });
        Ok(range)
    }

    fn launcher(&self) -> DVec3 {
        self.unflown.launch.position.xyz()
    }

    /// Three turning radii, or as far as the fuel lasts.
    fn turning_room(&self) -> f64 {
        let airframe = self.unflown.launch.airframe;
        airframe.cruise_speed * (3.0 / airframe.turn_rate).min(airframe.fuel)
    }

    fn framed(&self) -> View {
        let (launcher, start, orbit) = (self.launcher(), self.course.start, self.view.orbit);
        let mut places = vec![launcher];
        if self.live {
            let corner = DVec3::new(0.5, 0.275, 0.0) * self.settings.get(&FIELD);
            places.extend([corner, -corner]);
        } else {
            let corner = orbit.admit(DVec3::splat(start.radius));
            places.extend([
                start.position + corner,
                start.position - corner,
                start.after(self.beat).position,
            ]);
            // A missile that flies off need not be followed.
            let near = self.turning_room().max(launcher.distance(start.position));
            let followed = self
                .flights
                .iter()
                .filter(|flight| flight.end().unwrap_or(flight.last()).offset.length() < near);
            let powered = followed
                .flat_map(|flight| &flight.frames)
                .filter(|frame| frame.state.status != MissileStatus::Spent);
            places.extend(powered.map(|frame| frame.state.position.xyz()));
        }
        let span = View::holding(orbit, &places).action.span();
        places.push(launcher + handles::rail(&self.unflown.launch, 1.0).normalize_or_zero() * 0.08 * span);
        View::holding(orbit, &places)
    }

    fn map_field(&self) -> Bounds {
        let (launcher, reach) =
            (self.launcher().truncate(), (self.course.start.position - self.launcher()).abs());
        Map::field_round(Bounds::around(launcher, reach.truncate().max(DVec2::X * self.turning_room())))
    }

    fn duration(&self) -> f64 {
        self.flights.iter().map(Flight::length).fold(0.0, f64::max) + AFTERMATH * self.beat
    }

    fn ruler(&self) -> Ruler {
        Ruler::new(self.view.action.span(), self.view.orbit.spatial)
    }

    fn by_phase(&self) -> bool {
        self.settings.get(&COLOUR) == Colouring::Phase && !in_space(&self.settings)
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
        let sentence = match self.settings.get(&VARIANT) {
            Variant::Race | Variant::Space => account::race(&self.flights),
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
            position: recording.target(time, field).extend(0.0),
            velocity: recording.target_velocity(time, field, POINTER_MEMORY).extend(0.0),
            ..set.start
        };
        let course = |time| if live { pointer(time) } else { set.at(time) };
        self.time = time;
        if live {
            self.relaunch(recording);
            self.flights.iter_mut().for_each(|flight| flight.fly_until(time, &|time| course(time)));
        }
        self.now = self.flights.iter().map(|flight| flight.at(time, &|time| course(time))).collect();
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
        self.map.as_ref().map_or(self.view.action, |map| map.field)
    }

    fn backdrop(&self, stage: &mut Sketch) {
        self.view.orbit.backdrop(stage, self.view.floor);
    }

    fn draw(&self, stage: &mut Sketch) {
        let view = &self.view;
        self.map.iter().for_each(|map| map.draw(stage));
        let flights = &mut self.flights.iter().zip(&self.now);
        let solids = &picture::solids(stage, view, &self.unflown.launch, self.target, flights, self.time);
        if !self.live {
            picture::course(stage, view, solids, &self.course, self.duration());
        }
        picture::launcher(stage, view, solids, &self.unflown.launch, self.time);
        let has_guides = self.settings.get(&GUIDES) && !in_space(&self.settings);
        if let Some((flight, now)) = self.flying().next().filter(|_| has_guides) {
            picture::guides(stage, flight, now);
        }
        picture::target(stage, view, solids, self.target);
        for (flight, now) in self.flights.iter().zip(&self.now) {
            picture::flight(stage, view, solids, (flight, now), self.time, self.by_phase(), self.live);
            let is_named = !self.live && self.flights.len() > 1 && self.time > 0.4 * self.beat;
            if is_named && now.state.status != MissileStatus::Hit {
                stage.label(
                    view.flat(now.state.position.xyz()),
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
        picture::plots(
            plots,
            &self.flights,
            &self.unflown.launch,
            span,
            self.view.action.span(),
            self.by_phase(),
        );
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
        } else if self.view.orbit.spatial {
            "Drag a handle, or the empty stage to orbit."
        } else {
            "Drag the launcher, its heading, the target or its arrow."
        };
        let (sentence, values) = self.outcome();
        let tables =
            (!self.live).then(|| account::table(&self.flights, self.ruler().brief())).into_iter().collect();
        Readout { hint, sentence, values, offer: None, legend, tables }
    }

    /// Every flight or, against the pointer, one at the target as it is now.
    fn call(&self) -> (&'static str, Value) {
        if self.live {
            call::flights(std::slice::from_ref(&self.unflown), self.target, DVec3::ZERO)
        } else {
            call::flights(&self.flights, self.course.start, self.course.sway)
        }
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let hit = |flight: &Flight| {
            Some((flight.launched + flight.hit()?, self.view.flat(flight.last().state.position.xyz())))
        };
        self.flights.iter().filter_map(hit).collect()
    }
}

impl Pointer for Range {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let (start, orbit) = (self.course.start, self.view.orbit);
        let mut handles = Vec::from(handles::of_launcher(&self.unflown.launch, orbit, self.ruler(), pixel));
        if !self.live {
            let target =
                handles::of_target(start, arrow_tip(start.velocity, self.beat, pixel), orbit, self.ruler());
            let rider = target[0].rider(orbit.flat(self.target.position));
            handles.extend(target.into_iter().chain(rider));
        }
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        handles::drag(handle, drag, &self.unflown.launch, self.course.start, self.view.orbit, settings);
    }

    fn stage_use(&self) -> StageUse {
        match self.view.orbit.spatial {
            true => StageUse::Orbit,
            false if self.live => StageUse::Follow,
            false => StageUse::Pan,
        }
    }

    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        self.live
    }

    fn time_near(&self, at: DVec2, reach: f64) -> Option<f64> {
        let mut frames = self.flights.iter().flat_map(|flight| &flight.frames);
        frames
            .find(|frame| self.view.flat(frame.state.position.xyz()).distance(at) < reach)
            .map(|frame| frame.state.time)
    }
}

impl Form for Range {
    fn act(&self, _action: &str, _settings: &mut Settings) -> bool {
        self.live
    }
}
