//! What a scene gives the framework once it is built from its settings.

use std::any::Any;

use glam::DVec2;

use super::draw::{Bounds, Plots, Sketch, grid};
use super::form::Form;
use super::params::Settings;
use super::pointer::Pointer;
use super::readout::Readout;
use super::recording::Recording;
use crate::wire::Value;

/// A scene with its settings applied. An edit builds a new one.
///
/// What it shows depends only on the settings, the recording and the time. That is why the timeline
/// scrubs backwards exactly.
pub(super) trait Model: Any + Pointer + Form {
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

    /// See [`beat`](super::scale::beat).
    fn beat(&self) -> f64 {
        1.0
    }

    /// The seconds that pass in one of real time.
    fn pace(&self) -> f64 {
        self.beat()
    }

    /// The part of the world that the view should fit.
    fn action(&self) -> Bounds;

    /// A moving point that the view should keep hold of.
    fn subject(&self) -> Option<DVec2> {
        None
    }

    fn backdrop(&self, stage: &mut Sketch) {
        grid(stage);
    }

    fn draw(&self, stage: &mut Sketch);

    fn plot(&self, plots: &mut Plots);

    fn readout(&self) -> Readout;

    /// The library call that gives the scene's result: its kind and its input. See `www/figure/export/call.ts`.
    /// The input is null if only the whole download can write it.
    fn call(&self) -> (&'static str, Value);

    /// The times and places of recent hits.
    fn hits(&self) -> Vec<(f64, DVec2)> {
        Vec::new()
    }

    fn peer(&mut self) -> Option<&mut dyn Peer> {
        None
    }
}

/// A model that plays with one in another tab. Its past can be watched, and never changed.
pub(super) trait Peer {
    /// The messages that wait to be sent.
    fn outbox(&mut self) -> Vec<Value>;

    /// A message from another tab. Both tabs have random names.
    fn receive(&mut self, own_name: &str, from: &str, message: &Value);

    /// A copy that will ask the other tab to take up this game again.
    fn resumed(&self) -> Box<dyn Model>;
}

#[derive(Clone, Copy)]
pub(super) enum Timeline {
    /// It can be scrubbed up to `end`, and play starts again on reaching `again`.
    Loop { again: f64, end: f64 },
    /// It runs for ever, and the last minute can be scrubbed.
    Live,
}
