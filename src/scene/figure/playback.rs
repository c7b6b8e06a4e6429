//! Playing, pausing and scrubbing.

use glam::DVec2;

use super::Figure;
use super::clock::{Clock, LATEST};
use super::gesture::Gesture;
use crate::math::Limit;
use crate::scene::model::Timeline;
use crate::scene::recording::Recording;
use crate::scene::scale::{power_below, round_to};

/// How much of a live scene's past can be scrubbed, in seconds.
const LIVE_WINDOW: f64 = 60.0;
/// How long an input can go on having an effect in a live scene.
const LIVE_MEMORY: f64 = 40.0;
/// A frame that took longer was a stall, and the scene should not leap.
const LONGEST_FRAME: f64 = 0.1;
/// The camera closes this many e-folds of its distance a second.
const EASING: f64 = 12.0;
const MOST_EXTENSIONS: usize = 32;

impl Figure {
    pub fn set_playing(&mut self, playing: bool) {
        self.clock.playing = playing;
        self.peek(None);
        // A key may have been let go during the pause.
        if playing && self.recording.end().is_some_and(|end| end <= self.clock.time) {
            self.record_keys();
        }
    }

    /// Lets a frame of `seconds` pass, with the scene running at `rate` beats a second.
    /// Returns the hits on the way.
    pub fn tick(&mut self, seconds: f64, rate: f64) -> Vec<(f64, DVec2)> {
        let seconds = seconds.limit(0.0, LONGEST_FRAME);
        self.camera = self.camera.toward(self.goal, 1.0 - libm::exp(-EASING * seconds));
        self.work();
        if !self.running() {
            return Vec::new();
        }
        let before = self.clock.time;
        // Rounded, so that recorded times are short to write.
        let beat = self.model.pace();
        self.clock.time = round_to(before + seconds * rate * beat, power_below(1.5e-4 * beat));
        match self.model.timeline() {
            Timeline::Loop { again, .. } if self.clock.time > again.min(LATEST) => self.rewind(),
            Timeline::Loop { .. } => {}
            Timeline::Live => self.reach(self.clock.time),
        }
        self.show_time();
        let passed =
            |time: f64| time <= self.clock.time && (time > before || before == 0.0 && self.clock.time > 0.0);
        self.model.hits().into_iter().filter(|hit| passed(hit.0)).collect()
    }

    /// Does a frame's share of slow work, such as a map or a long seek. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        self.refining = self.refining && !self.is_held() && self.model.refine(&self.recording);
        self.refining
    }

    /// Seeks, also on a timeline that grows with the recording, or as it is reached.
    pub fn jump(&mut self, time: f64) {
        if self.span()[1] < time {
            self.clock.time = 0.0;
            self.show_time();
        }
        // A seek to the end of a journey lengthens it by a little.
        for _ in 0..MOST_EXTENSIONS {
            let end = self.span()[1];
            self.seek(time);
            if self.clock.time == time || self.span()[1] <= end {
                break;
            }
        }
    }

    pub fn seek(&mut self, time: f64) {
        match self.model.timeline() {
            Timeline::Live => self.reach(time.min(self.clock.furthest + LIVE_WINDOW)),
            Timeline::Loop { again, end } if end < time.min(again) => {
                self.model.seek(time.min(again), &self.recording);
            }
            Timeline::Loop { .. } => {}
        }
        self.clock.time = time;
        self.peek(None);
    }

    pub(super) fn peek(&mut self, time: Option<f64>) {
        self.clock.peek = time;
        self.show_time();
    }

    fn reach(&mut self, time: f64) {
        self.clock.furthest = self.clock.furthest.max(time);
        self.recording.forget_before(self.clock.furthest - LIVE_WINDOW - LIVE_MEMORY);
    }

    pub(super) fn running(&self) -> bool {
        self.clock.playing && self.clock.peek.is_none() && !self.is_held()
    }

    /// A simulation stands still under a drag. It shows each revision as best it can, and seeks once it is let go.
    fn is_held(&self) -> bool {
        matches!(self.gesture, Gesture::Drag { .. } | Gesture::Sketch { .. }) && self.model.is_simulation()
    }

    pub(super) fn rewind(&mut self) {
        self.clock = Clock { playing: self.clock.playing, ..Clock::default() };
        self.recording = Recording::default();
    }

    /// The times that can be scrubbed to.
    pub(super) fn span(&self) -> [f64; 2] {
        match self.model.timeline() {
            Timeline::Loop { end, .. } => [0.0, end.min(LATEST)],
            Timeline::Live => [(self.clock.furthest - LIVE_WINDOW).max(0.0), self.clock.furthest],
        }
    }

    pub(super) fn show_time(&mut self) {
        let [start, end] = self.span();
        self.clock.time = self.clock.time.max(start).min(end);
        self.clock.peek = self.clock.peek.map(|time| time.max(start).min(end));
        if !self.is_held() {
            self.model.seek(self.clock.shown(), &self.recording);
        }
        self.refining = true;
        if self.model.subject().is_some() {
            self.refit();
        }
    }
}
