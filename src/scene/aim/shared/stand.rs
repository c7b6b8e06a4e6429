//! The model of a layout that fires once, at time 0, in the plane. It owns the target, the handles and the timeline, and
//! the layout gives only its [`Volley`].

use glam::DVec2;

use super::duel::Duel;
use super::inks::TARGET;
use super::miss::report_hidden;
use super::track::sample;
use super::{editing, handles};
use crate::Result;
use crate::scene::draw::{Bounds, Plots, Sketch, glyphs};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, Pointer, StageUse};
use crate::scene::readout::Readout;
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::Ruler;
use crate::wire::{Reader, Value};

/// How many beats a result stays before play starts again.
pub const REST: f64 = 1.5;

/// What a layout fires.
pub trait Volley {
    fn outcome(&self) -> Outcome;

    fn draw(&self, stage: &mut Sketch, time: f64);

    /// `action` is what the view holds.
    fn plot(&self, plots: &mut Plots, time: f64, action: Bounds);

    /// With no word of the target in its legend, or of the horizon's button.
    fn readout(&self, action: Bounds) -> Readout;

    /// See [`Model::call`].
    fn call(&self) -> (&'static str, Value);

    /// A handle of its own. `pixel` is the world length of one.
    fn knob(&self, _ruler: Ruler, _pixel: f64) -> Option<Handle> {
        None
    }

    fn drag_knob(&self, _drag: &Drag, _settings: &mut Settings) {}
}

pub struct Outcome {
    /// Where the barrel points.
    pub aim: DVec2,
    /// The seconds until the last shot lands or passes.
    pub lasts: f64,
    /// The time and the place of the hit.
    pub hit: Option<(f64, DVec2)>,
    /// When it would hit, if only the horizon stops it.
    pub hidden: Option<f64>,
    /// What the view should hold, beside the target and the handles.
    pub places: Vec<DVec2>,
}

pub struct Stand {
    settings: Settings,
    duel: Duel,
    volley: Box<dyn Volley>,
    outcome: Outcome,
    track: Vec<DVec2>,
    action: Bounds,
    time: f64,
}

impl Stand {
    pub fn open(settings: &Settings, volley: Box<dyn Volley>) -> Result<Box<dyn Model>> {
        let (duel, outcome) = (Duel::of(settings)?, volley.outcome());
        let mut track = duel.route();
        let core = Bounds::of(track.iter().chain(&outcome.places).copied()).holding([duel.target_at(0.0)]);
        if track.is_empty() {
            let shown = sample(&|time| duel.target_at(time), [0.0, 4.0 * outcome.lasts], &[]);
            track.extend(shown.iter().map(|sample| sample.1));
        }
        let grips = handles::grips(settings, beat(outcome.lasts), core.span() / 500.0);
        let knob = volley.knob(Ruler::new(1.0, false), 0.0).map(|knob| knob.at);
        let action = core.holding(grips.iter().map(|grip| grip.at.truncate())).holding(knob);
        Ok(Box::new(Self { settings: settings.clone(), duel, volley, outcome, track, action, time: 0.0 }))
    }

    fn ruler(&self) -> Ruler {
        Ruler::new(self.action.span(), false)
    }
}

impl Model for Stand {
    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        let end = self.outcome.lasts + REST * self.beat();
        Timeline::Loop { again: end, end }
    }

    fn beat(&self) -> f64 {
        beat(self.outcome.lasts)
    }

    fn action(&self) -> Bounds {
        self.action
    }

    fn draw(&self, stage: &mut Sketch) {
        stage.curve(&self.track, TARGET.line(1.25).dashed().faded(0.6));
        handles::draw(&self.settings, stage);
        self.volley.draw(stage, self.time);
        self.duel.draw_dart(stage, self.time);
        glyphs::turret(stage, self.duel.shooter.position.xy(), self.outcome.aim);
    }

    fn plot(&self, plots: &mut Plots) {
        self.volley.plot(plots, self.time, self.action);
    }

    fn readout(&self) -> Readout {
        let mut readout = self.volley.readout(self.action);
        readout.legend.insert(0, (TARGET, "Target"));
        readout.values.add("hit", self.outcome.hit.is_some());
        report_hidden(self.outcome.hidden.as_slice(), 0.0, &mut readout);
        readout
    }

    fn call(&self) -> (&'static str, Value) {
        self.volley.call()
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.outcome.hit.into_iter().collect()
    }
}

impl Pointer for Stand {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let mut handles = handles::handles(&self.settings, self.ruler(), self.beat(), pixel);
        handles.extend(self.volley.knob(self.ruler(), pixel));
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        if self.volley.knob(self.ruler(), 0.0).is_some_and(|knob| knob.id == handle) {
            self.volley.drag_knob(drag, settings);
        } else {
            handles::drag(handle, drag, settings);
        }
    }

    fn stage_use(&self) -> StageUse {
        editing::stage_use(&self.settings)
    }

    fn sketch(&self, points: &[DVec2], pixel: f64, settings: &mut Settings) {
        editing::sketch(points, pixel, settings);
    }
}

impl Form for Stand {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        editing::act(action, settings);
        false
    }

    fn fields(&self) -> Vec<Field> {
        editing::fields(&self.settings)
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        editing::enter(id, value, settings)
    }

    fn title(&self, path: &str) -> Option<String> {
        editing::title(path)
    }
}
