//! What a scene gives the framework once it is built from its settings.

use glam::DVec2;

use super::draw::{Bounds, Ink, Plots, Sketch, grid};
use super::params::{Settings, point_value};
use super::recording::Recording;
use crate::data::Value;

/// A scene with its settings applied. An edit builds a new one.
///
/// What it shows depends only on the settings, the recording and the time. That is why the timeline
/// scrubs backwards exactly.
pub(super) trait Model {
    /// Takes new settings in place, if it can do so and keep work that a new model would repeat.
    fn revise(&mut self, _settings: &Settings) -> bool {
        false
    }

    /// Whether each moment grows from the last. Then a new model starts from time 0, and time waits for a drag.
    fn is_simulation(&self) -> bool {
        false
    }

    /// Moves to `time`, forwards or backwards.
    fn seek(&mut self, time: f64, recording: &Recording);

    /// Does a frame's share of slow work, such as a map. Returns whether there was any.
    fn refine(&mut self, _recording: &Recording) -> bool {
        false
    }

    fn timeline(&self) -> Timeline;

    /// The part of the world that the view should fit.
    fn action(&self) -> Bounds;

    fn backdrop(&self, stage: &mut Sketch) {
        grid(stage);
    }

    fn draw(&self, stage: &mut Sketch);

    fn plot(&self, plots: &mut Plots);

    fn readout(&self) -> Readout;

    /// The library call that gives the scene's result: its kind and its input. See `www/figure/export/call.ts`.
    fn call(&self) -> (&'static str, Value);

    /// The times and places of recent hits.
    fn hits(&self) -> Vec<(f64, DVec2)> {
        Vec::new()
    }

    fn handles(&self) -> Vec<Handle>;

    /// Moves a handle. By default its id is the name of a point parameter.
    fn drag(&self, handle: &str, to: DVec2, settings: &mut Settings) {
        settings.set(handle, point_value(to));
    }

    /// The handle that moves whatever is drawn at a point, for things that are larger than their handles.
    fn handle_under(&self, _at: DVec2) -> Option<String> {
        None
    }

    fn stage_use(&self) -> StageUse {
        StageUse::Pan
    }

    /// A drag on the stage itself, for [`StageUse::Stroke`]. `settings` are as they were at its start.
    fn stroke(&self, _points: &[DVec2], _settings: &mut Settings) {}

    /// A click on the stage. It may edit the settings, and says whether to record the click.
    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        false
    }

    /// A button in the panel. Like a click, it may edit the settings or be recorded as one.
    fn act(&self, _action: &str, _settings: &mut Settings) -> bool {
        false
    }

    /// Its messages for figures in other tabs. `None` if it talks to none.
    fn outbox(&mut self) -> Option<Vec<Value>> {
        None
    }

    /// A message from another tab. Both tabs have random names.
    fn receive(&mut self, _own_name: &str, _from: &str, _message: &Value) {}

    /// The time at which something passes within `reach` of a point, for hovering on the stage.
    fn time_near(&self, _at: DVec2, _reach: f64) -> Option<f64> {
        None
    }
}

#[derive(Clone, Copy)]
pub(super) enum Timeline {
    /// It can be scrubbed up to `end`, and play starts again on reaching `again`.
    Loop { again: f64, end: f64 },
    /// It runs for ever, and the last minute can be scrubbed.
    Live,
}

/// What a pointer does where there is no handle.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StageUse {
    Pan,
    /// A drag goes to [`Model::stroke`].
    Stroke,
    /// Its every move is recorded.
    Follow,
    /// The same, and so are the keys.
    Fly,
}

impl StageUse {
    pub fn follows(self) -> bool {
        matches!(self, Self::Follow | Self::Fly)
    }
}

pub(super) struct Click<'a> {
    pub at: DVec2,
    /// The id of the handle under it, or "".
    pub handle: &'a str,
    pub shift: bool,
}

/// Something to drag.
pub(super) struct Handle {
    pub id: String,
    pub label: String,
    pub at: DVec2,
    pub ink: Ink,
    /// Its CSS class.
    pub style: &'static str,
}

impl Handle {
    pub fn knob(id: &str, label: &str, at: DVec2, ink: Ink) -> Self {
        Self { id: id.into(), label: label.into(), at, ink, style: "knob" }
    }

    /// One that sits on a drawn object, and so needs only a halo.
    pub fn body(id: &str, label: &str, at: DVec2, ink: Ink) -> Self {
        Self { style: "body", ..Self::knob(id, label, at, ink) }
    }

    /// One of a crowd, which shows only on hover.
    pub fn quiet(id: &str, label: &str, at: DVec2, ink: Ink) -> Self {
        Self { style: "quiet", ..Self::knob(id, label, at, ink) }
    }
}

/// The words around the stage.
#[derive(Default)]
pub(super) struct Readout {
    /// One line on what to drag.
    pub hint: &'static str,
    /// What happened. Screen readers get this too.
    pub sentence: String,
    pub legend: Vec<(Ink, &'static str)>,
    pub tables: Vec<Table>,
}

pub(super) struct Table {
    pub columns: &'static [&'static str],
    pub rows: Vec<(Option<Ink>, Vec<String>)>,
}
