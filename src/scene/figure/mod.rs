//! One running figure: a scene, its clock and camera, and the edits that can be undone.

#[cfg(feature = "playground")]
mod catalogue;
mod clock;
mod document;
mod editing;
#[cfg(feature = "playground")]
mod exercise;
mod gesture;
mod handover;
mod history;
mod panel;
mod picture;
mod playback;
mod pointer;
mod recorder;
mod refusal;
#[cfg(test)]
mod refusal_tests;
mod report;
mod state;
mod style;
#[cfg(test)]
mod tests;

use glam::DVec2;

use super::draw::{Bounds, Camera, Projection};
#[cfg(feature = "playground")]
use super::exercise::Exercise;
use super::model::Model;
use super::params::find;
use super::recording::Recording;
use crate::Result;
use crate::wire::Value;
#[cfg(feature = "playground")]
pub(crate) use catalogue::catalogue;
use clock::Clock;
use document::{Document, Home};
use gesture::{Gesture, Refusal};
pub(crate) use style::Style;

pub(crate) struct Figure {
    document: Document,
    /// What a reset goes back to, if an author has set that.
    home: Option<Home>,
    style: Style,
    model: Box<dyn Model>,
    recording: Recording,
    clock: Clock,
    undos: Vec<Document>,
    redos: Vec<Document>,
    /// Whether the next edit joins the last as one step of undo, as the moves of one drag do.
    editing: bool,
    /// Counts changes to the document, so that the page knows when to refresh the panel.
    revision: usize,
    /// Whether the model may have slow work left.
    refining: bool,
    /// Counts refusals, and messages from other tabs and the sandbox, which change the picture and not the document.
    heard: usize,
    refusal: Option<Refusal>,
    gesture: Gesture,
    snapping: bool,
    /// The keys that are really held, a bit for each. A replay may hold others.
    keys: u16,
    stage_size: DVec2,
    plot_size: DVec2,
    camera: Camera,
    /// Where the camera is easing to.
    goal: Camera,
    /// Whether the user has panned or zoomed. The view then stays as they left it.
    steered: bool,
    timed_plots: Vec<Projection>,
    plot_rows: usize,
}

/// All that a picture depends on. While it stays the same, there is nothing to draw.
#[derive(PartialEq)]
pub(crate) struct Look(usize, f64, bool, bool, Camera, Camera);

impl Figure {
    pub fn new(scene: &str, preset: &str) -> Result<Self> {
        let document = Document::named(scene, preset)?;
        let camera = Camera { center: DVec2::ZERO, zoom: 1.0 };
        let mut figure = Self {
            model: document.build()?,
            document,
            home: None,
            style: Style::default(),
            recording: Recording::default(),
            clock: Clock::default(),
            undos: Vec::new(),
            redos: Vec::new(),
            editing: false,
            revision: 0,
            refining: true,
            heard: 0,
            refusal: None,
            gesture: Gesture::None,
            snapping: false,
            keys: 0,
            stage_size: DVec2::new(800.0, 450.0),
            plot_size: DVec2::new(800.0, 170.0),
            camera,
            goal: camera,
            steered: false,
            timed_plots: Vec::new(),
            plot_rows: 1,
        };
        figure.start_over();
        Ok(figure)
    }

    /// The first scene's first sight or, if this download lacks that, a preset that it has.
    pub fn first() -> Result<Self> {
        let mut layouts = super::scenes().flat_map(|scene| scene.layouts);
        let held = layouts.find(|layout| layout.build.is_some()).map_or("", |layout| layout.presets[0].name);
        Self::new("", "").or_else(|_| Self::new("", held))
    }

    pub fn load(&mut self, scene: &str, preset: &str) -> Result<()> {
        self.open(Document::named(scene, preset)?)
    }

    /// A copy with the same view, which can be played without disturbing this one.
    pub fn twin(&self) -> Result<Self> {
        let mut twin = Self::first()?;
        twin.restore(&self.state())?;
        #[cfg(feature = "playground")]
        if let Some(exercise) = Exercise::of_mut(&mut *twin.model) {
            exercise.exam = Exercise::of(&*self.model).and_then(|original| original.exam.clone());
        }
        twin.set_style(self.style.clone());
        twin.resize(self.stage_size, self.plot_size);
        (twin.camera, twin.goal, twin.steered) = (self.goal, self.goal, self.steered);
        Ok(twin)
    }

    /// Checks that each word names a parameter.
    pub fn check_names(&self, words: &str) -> Result<()> {
        let names = self.document.settings.names();
        words.split_ascii_whitespace().try_for_each(|word| find("controls", word, &names).map(drop))
    }

    fn start_over(&mut self) {
        self.gesture = Gesture::None;
        self.rewind();
        self.show_time();
        self.fit();
        self.camera = self.goal;
    }

    pub fn resize(&mut self, stage: DVec2, plots: DVec2) {
        self.plot_size = plots.max(DVec2::ONE);
        let stage = stage.max(DVec2::ONE);
        if std::mem::replace(&mut self.stage_size, stage) != stage {
            self.refit();
            self.camera = self.goal;
        }
    }

    /// Eases the view to fit the action, and keeps it so through later edits.
    pub fn fit(&mut self) {
        self.steered = false;
        self.refit();
    }

    fn refit(&mut self) {
        if self.steered {
            return;
        }
        let Bounds { min, max } = self.model.action();
        let slide = self.model.subject().map_or(DVec2::ZERO, |subject| subject - subject.max(min).min(max));
        self.goal = Camera::fitting(Bounds::new(min + slide, max + slide), self.stage_size);
    }

    pub(super) fn view(&self) -> Projection {
        self.camera.projection(self.stage_size, self.style.y_down)
    }

    /// Messages for other tabs, if this scene talks to any.
    pub fn outbox(&mut self) -> Option<Vec<Value>> {
        self.model.peer().map(|peer| peer.outbox())
    }

    pub fn receive(&mut self, own_name: &str, from: &str, message: &Value) {
        self.heard += 1;
        self.model.peer().into_iter().for_each(|peer| peer.receive(own_name, from, message));
    }
}
