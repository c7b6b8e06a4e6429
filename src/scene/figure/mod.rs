//! One running figure: a scene, its clock and camera, and the edits that can be undone.

mod clock;
mod picture;
mod pointer;
mod report;
mod state;

use glam::DVec2;

use super::draw::{Camera, Projection};
use super::model::Model;
use super::params::{Settings, find};
use super::recording::Recording;
use super::{Preset, SCENES, Scene};
use crate::Result;
use crate::data::Value;
use clock::Clock;
pub(crate) use picture::Style;
use pointer::Gesture;
pub(crate) use report::{Look, catalogue};

const MOST_UNDOS: usize = 100;

/// What an undo brings back.
#[derive(Clone)]
struct Document {
    scene: &'static Scene,
    preset: &'static Preset,
    settings: Settings,
}

impl Document {
    /// An empty name means the default.
    fn named(scene: &str, preset: &str) -> Result<Self> {
        let scenes: Vec<_> = SCENES.iter().map(|scene| scene.name).collect();
        let scene = SCENES[if scene.is_empty() { 0 } else { find("scene", scene, &scenes)? }];
        let presets: Vec<_> = scene.presets.iter().map(|preset| preset.name).collect();
        let preset =
            &scene.presets[find("preset", if preset.is_empty() { scene.opening } else { preset }, &presets)?];
        let mut settings = Settings::new(scene.params)?;
        settings.apply(&Value::parse(preset.settings)?)?;
        Ok(Self { scene, preset, settings })
    }

    fn build(&self) -> Result<Box<dyn Model>> {
        (self.scene.build)(&self.settings)
    }

    fn same_as(&self, other: &Self) -> bool {
        self.same_preset(other) && self.settings == other.settings
    }

    fn same_preset(&self, other: &Self) -> bool {
        (self.scene.name, self.preset.name) == (other.scene.name, other.preset.name)
    }
}

pub(crate) struct Figure {
    document: Document,
    /// What a reset goes back to, if an author has set that.
    home: Option<Document>,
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
    /// Counts messages from other tabs, which change the picture and not the document.
    heard: usize,
    gesture: Gesture,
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
            gesture: Gesture::None,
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

    pub fn load(&mut self, scene: &str, preset: &str) -> Result<()> {
        self.open(Document::named(scene, preset)?)
    }

    /// Runs `document` from time 0, as one step of undo.
    fn open(&mut self, document: Document) -> Result<()> {
        self.editing = false;
        if self.document.same_as(&document) {
            self.install(document)?;
        } else {
            self.change(document)?;
        }
        self.editing = false;
        self.start_over();
        Ok(())
    }

    /// Makes the present settings the ones to reset to, with nothing before them to undo.
    pub fn make_home(&mut self) {
        (self.home, self.editing, self.camera) = (Some(self.document.clone()), false, self.goal);
        self.undos.clear();
        self.redos.clear();
    }

    /// Puts the preset back as it was, or as the author had it.
    pub fn reset(&mut self) -> Result<()> {
        match self.home.clone().filter(|home| home.same_preset(&self.document)) {
            Some(home) => self.open(home),
            None => self.load(self.document.scene.name, self.document.preset.name),
        }
    }

    /// Checks that each word names a parameter.
    pub fn check_names(&self, words: &str) -> Result<()> {
        let names: Vec<_> = self.document.scene.params.iter().map(|param| param.name).collect();
        words.split_ascii_whitespace().try_for_each(|word| find("controls", word, &names).map(drop))
    }

    /// Changes parameters. After an error the last good scene keeps running.
    pub fn set(&mut self, changes: &Value) -> Result<()> {
        let mut settings = self.document.settings.clone();
        settings.apply(changes)?;
        self.edit(settings)?;
        self.refit();
        Ok(())
    }

    /// Ends a run of edits that undo as one.
    pub fn commit(&mut self) {
        self.editing = false;
    }

    pub fn undo(&mut self) -> Result<()> {
        let Some(earlier) = self.undos.pop() else { return Ok(()) };
        self.revisit(earlier).map(|replaced| self.redos.push(replaced))
    }

    pub fn redo(&mut self) -> Result<()> {
        let Some(later) = self.redos.pop() else { return Ok(()) };
        self.revisit(later).map(|replaced| self.undos.push(replaced))
    }

    fn revisit(&mut self, document: Document) -> Result<Document> {
        let replaced = self.install(document)?;
        self.editing = false;
        if replaced.same_preset(&self.document) {
            self.refit()
        } else {
            self.start_over()
        }
        Ok(replaced)
    }

    fn edit(&mut self, settings: Settings) -> Result<()> {
        self.change(Document { settings, ..self.document })
    }

    fn change(&mut self, document: Document) -> Result<()> {
        if self.document.same_as(&document) {
            return Ok(());
        }
        let replaced = self.install(document)?;
        if !std::mem::replace(&mut self.editing, true) {
            self.undos.drain(..(self.undos.len() + 1).saturating_sub(MOST_UNDOS));
            self.undos.push(replaced);
        }
        self.redos.clear();
        Ok(())
    }

    /// Runs `document`, and returns the one that it replaces.
    fn install(&mut self, document: Document) -> Result<Document> {
        let same_preset = document.same_preset(&self.document);
        if !(same_preset && self.model.revise(&document.settings)) {
            let simulated = std::mem::replace(&mut self.model, document.build()?).is_simulation();
            if simulated || !same_preset {
                self.rewind();
            }
        }
        self.revision += 1;
        self.show_time();
        Ok(std::mem::replace(&mut self.document, document))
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
        if !self.steered {
            self.goal = Camera::fitting(self.model.action(), self.stage_size);
        }
    }

    fn view(&self) -> Projection {
        self.camera.projection(self.stage_size, self.style.y_down)
    }

    /// Messages for other tabs, if this scene talks to any.
    pub fn outbox(&mut self) -> Option<Vec<Value>> {
        self.model.outbox()
    }

    pub fn receive(&mut self, own_name: &str, from: &str, message: &Value) {
        self.heard += 1;
        self.model.receive(own_name, from, message);
    }
}
