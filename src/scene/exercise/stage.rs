//! An exercise's stage: the scene with our own answer, and the reader's drawn over it.

use std::any::Any;

use glam::DVec2;

use super::diagnosis::within;
use super::subject::{CODE, MAP, Subject};
use super::{Attempt, Exam, Trial};
use crate::Result;
use crate::scene::draw::{Axes, Bounds, Ink, Map, Plots, Sketch, glyphs};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, Pointer, StageUse};
use crate::scene::readout::Readout;
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::seconds;
use crate::wire::{Reader, Value};

const YOURS: Ink = Ink::Gold;
const OURS: Ink = Ink::Blue;
/// An action that ends in a number loads that case.
const CASE: &str = "case ";
/// The view closes in on an answer that would fill less than this share of the scene.
const SMALLEST_SHARE: f64 = 0.3;

pub(crate) struct Exercise {
    subject: &'static Subject,
    settings: Settings,
    scene: Box<dyn Model>,
    trial: Box<dyn Trial>,
    ours: Attempt,
    cutoff: Option<f64>,
    /// There is none until the reader presses Run.
    pub exam: Option<Exam>,
    time: f64,
}

impl Exercise {
    pub(in crate::scene) fn new(subject: &'static Subject, settings: &Settings) -> Result<Self> {
        let (scene, trial) = ((subject.ours)(settings)?, (subject.trial)(settings)?);
        let place = settings.get(subject.mapped).truncate();
        let (ours, cutoff) = (trial.ours(place), trial.cutoff(place));
        Ok(Self { subject, settings: settings.clone(), scene, trial, ours, cutoff, exam: None, time: 0.0 })
    }

    /// The model as an exercise, if it is one.
    pub(in crate::scene) fn of(model: &dyn Model) -> Option<&Self> {
        (model as &dyn Any).downcast_ref()
    }

    pub(in crate::scene) fn of_mut(model: &mut dyn Model) -> Option<&mut Self> {
        (model as &mut dyn Any).downcast_mut()
    }

    pub fn start(&mut self) -> Result<()> {
        Exam::new(self.subject, &self.settings, self.scene.action()).map(|exam| self.exam = Some(exam))
    }

    /// What the editor needs. `www/exercise/report.ts` has the types.
    pub fn report(&self) -> Result<Value> {
        let first = self.subject.preset_settings()?.get(&CODE);
        let starters = [(self.subject.first_starter, first.as_str())];
        let starter =
            |&(title, code): &(&str, &str)| Value::object([("title", title.into()), ("code", code.into())]);
        Ok(Value::object([
            ("name", self.subject.function.into()),
            ("code", self.settings.get(&CODE).into()),
            ("map", self.settings.get(&MAP).into()),
            ("starters", Value::List(starters.iter().chain(self.subject.starters).map(starter).collect())),
            ("exam", self.exam.as_ref().map(Exam::report).into()),
        ]))
    }

    fn yours(&self) -> Option<&Attempt> {
        Some(&self.exam.as_ref()?.shown.as_ref()?.attempt)
    }

    fn map(&self) -> Option<&Map> {
        self.exam.as_ref()?.map.as_ref()
    }

    fn target(&self, time: f64) -> DVec2 {
        self.trial.target(self.place(), time)
    }

    fn place(&self) -> DVec2 {
        self.settings.get(self.subject.mapped).truncate()
    }

    /// The start and our own flight, if the scene's view is too wide to show the code's answer, as at point-blank.
    fn close_up(&self) -> Option<Bounds> {
        let ours = self.ours.way.iter().map(|moment| moment.position);
        let bounds = Bounds::of([self.place(), self.target(0.0)]).holding(ours);
        let share = bounds.size().max_element() / self.scene.action().span();
        (self.yours().is_some() && share > 0.0 && share < SMALLEST_SHARE).then_some(bounds)
    }

    fn draw_yours(&self, stage: &mut Sketch, attempt: &Attempt) {
        let Some((now, heading)) = attempt.at(self.time) else { return };
        let way: Vec<_> = attempt.way.iter().map(|moment| moment.position).collect();
        let flown = attempt.way.partition_point(|moment| moment.time <= self.time);
        stage.curve(&way, YOURS.line(1.25).dashed().faded(0.7));
        stage.curve(&[&way[..flown], &[now.position]].concat(), YOURS.line(2.5));
        match attempt.hit.filter(|hit| *hit <= self.time) {
            Some(hit) => glyphs::flash(stage, now.position, self.time - hit, YOURS),
            None if way.len() > 2 => {
                glyphs::missile(stage, now.position, heading, YOURS.fill(1.0), now.is_boosting)
            }
            None => stage.dot(now.position, 4.0, YOURS.fill(1.0)),
        }
        glyphs::beacon(stage, now.position, YOURS);
        let (time, gap) = attempt.closest;
        if let Some((closest, _)) = attempt.at(time).filter(|_| attempt.hit.is_none() && time > 0.0) {
            glyphs::miss(stage, closest.position, self.target(time), gap, YOURS);
        }
    }

    fn longer_flight(&self) -> f64 {
        self.yours().map_or(0.0, Attempt::duration).max(self.ours.duration())
    }

    fn duration(&self) -> f64 {
        self.longer_flight() + self.pace()
    }
}

impl Model for Exercise {
    fn revise(&mut self, settings: &Settings) -> bool {
        let Ok(mut revised) = Self::new(self.subject, settings) else { return false };
        revised.exam = self.exam.take().and_then(|exam| exam.revised(settings, revised.scene.action()));
        *self = revised;
        true
    }

    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
        self.scene.seek(time, &Recording::default());
    }

    fn timeline(&self) -> Timeline {
        Timeline::Loop { again: self.duration(), end: self.duration() }
    }

    fn beat(&self) -> f64 {
        self.scene.beat()
    }

    fn pace(&self) -> f64 {
        self.close_up().map_or(self.beat(), |_| beat(self.longer_flight()).min(self.beat()))
    }

    fn action(&self) -> Bounds {
        if let Some(map) = self.map() {
            return map.field;
        }
        let action = self.close_up().unwrap_or(self.scene.action());
        let Some(yours) = self.yours() else { return action };
        // What flies far off need not be followed, unless it goes on to hit or to its closest pass.
        let (near, shown) = (action.grown(0.4 * action.span()), yours.hit.unwrap_or(yours.closest.0));
        let way = yours.way.iter().filter(|moment| moment.time <= shown || near.contains(moment.position));
        let pass = yours.at(shown).map(|(moment, _)| [moment.position, self.target(shown)]);
        action.holding(way.map(|moment| moment.position).chain(pass.into_iter().flatten()))
    }

    fn backdrop(&self, stage: &mut Sketch) {
        self.map().iter().for_each(|map| map.draw(stage));
        self.scene.backdrop(stage);
    }

    fn draw(&self, stage: &mut Sketch) {
        self.scene.draw(stage);
        stage.circle(self.target(self.time), self.trial.radius(), Ink::Red.line(1.0));
        self.yours().iter().for_each(|attempt| self.draw_yours(stage, attempt));
        self.map().iter().for_each(|map| map.draw_scale(stage));
    }

    fn plot(&self, plots: &mut Plots) {
        let span = self.close_up().unwrap_or(self.scene.action()).span();
        let axes = Axes::over_time("range (units)", [0.0, self.duration()], span);
        plots.add(&axes, &mut |plot| {
            for (name, ink, attempt) in [("Ours", OURS, Some(&self.ours)), ("Your code", YOURS, self.yours())]
            {
                let Some(attempt) = attempt else { continue };
                let times = (0..=240).map(|index| attempt.duration() * f64::from(index) / 240.0);
                let range =
                    |time| Some(DVec2::new(time, attempt.at(time)?.0.position.distance(self.target(time))));
                plot.series(name, &times.filter_map(range).collect::<Vec<_>>(), ink.line(1.5));
            }
        });
    }

    fn readout(&self) -> Readout {
        let Readout { mut values, mut legend, offer, sentence: account, .. } = self.scene.readout();
        let sentence = match &self.exam {
            Some(exam) => exam.account(&mut values),

            None => {
                let ours = match self.ours.hit {
                    Some(hit) => format!("hits after {}", seconds(hit)),
                    None => format!("cannot hit{}", within(self.cutoff)),
                };
                let hidden = if offer.is_some() { account + " " } else { String::new() };
                format!(
                    "Our {} {ours}. {hidden}The code has not run: read it, and press Run.",
                    self.subject.noun
                )
            }
        };
        legend.iter_mut().filter(|entry| entry.0 == OURS).for_each(|entry| entry.1 = "Ours");
        legend.push((YOURS, "Your code"));
        legend.extend(
            self.map().iter().flat_map(|_| [(Map::HIT, "Time to hit"), (Map::FAIL, "Only ours hits")]),
        );
        let hint = "Run the code, then drag the scene or click a fault on the report card.";
        Readout { hint, sentence, values, legend, offer, ..Readout::default() }
    }

    fn call(&self) -> (&'static str, Value) {
        self.scene.call()
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let yours = self.yours().and_then(|it| Some((it.hit?, it.way.last()?.position)));
        self.scene.hits().into_iter().chain(yours).collect()
    }
}

impl Pointer for Exercise {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        self.scene.handles(pixel)
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        self.scene.drag(handle, drag, settings);
    }

    fn stage_use(&self) -> StageUse {
        self.scene.stage_use()
    }

    fn sketch(&self, points: &[DVec2], pixel: f64, settings: &mut Settings) {
        self.scene.sketch(points, pixel, settings);
    }
}

impl Form for Exercise {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        match action.strip_prefix(CASE).and_then(|index| self.subject.case(index.parse().ok()?).ok()) {
            Some(mut case) => {
                case.set(&CODE, settings.get(&CODE));
                case.set(&MAP, settings.get(&MAP));
                settings.apply(&case.to_value()).ok();
            }
            None => drop(self.scene.act(action, settings)),
        }
        false
    }

    fn fields(&self) -> Vec<Field> {
        self.scene.fields()
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        self.scene.enter(id, value, settings)
    }
}
