//! Records what the user does, and hands a replay over to them.

use glam::DVec2;

use super::Figure;
use crate::scene::model::Timeline;
use crate::scene::pointer::StageUse;
use crate::scene::recording::{Deed, Input, Key};
use crate::scene::scale::{round_step, round_to};

/// The action of the offer that ends a replay.
pub(super) const PRESENT: &str = "present";

/// The same keys, with `first` and the one after it in each other's places.
fn swapped(keys: u16, first: Key) -> u16 {
    let differs = (keys ^ keys >> 1) & 1 << first as u16;
    keys ^ (differs | differs << 1)
}

impl Figure {
    /// The keys now held, a bit for each.
    pub fn hold_keys(&mut self, keys: u16) {
        let keys = keys & if self.model.flies_in_space() { 0x1ff } else { 0b11111 };
        // With y down the picture is mirrored, and so are turns: in the plane left and right, and in space pitch and roll.
        self.keys = match self.style.y_down {
            true if self.model.flies_in_space() => swapped(swapped(keys, Key::Up), Key::RollLeft),
            true if self.model.keys_turn() => swapped(keys, Key::Left),
            _ => keys,
        };
        if self.model.stage_use() == StageUse::Fly && (keys != 0 || self.running()) {
            self.clock.playing = true;
            self.peek(None);
            self.record(Deed::Keys(self.keys), DVec2::ZERO);
        }
    }

    /// Records the pointer, in a scene that follows it.
    pub(super) fn follow(&mut self, deed: Deed, pixel: DVec2) {
        let changes_something = deed == Deed::Move || self.recording.pointer(self.clock.time).is_some();
        if self.model.stage_use().follows() && self.running() && changes_something {
            self.record(deed, self.view().world(pixel));
        }
    }

    /// During a replay this starts a new future or, in a game whose past is shared, returns to the present.
    pub(super) fn record(&mut self, deed: Deed, at: DVec2) {
        if self.model.peer().is_some() {
            self.clock.time = self.clock.furthest;
        }
        self.record_keys();
        // Rounded to a pixel or less, so that it is short to write.
        let at = at.map(|axis| round_to(axis, round_step(0.4 * self.camera.pixel())));
        self.recording.add(Input { time: self.clock.time, deed, at });
        if matches!(self.model.timeline(), Timeline::Live) {
            self.clock.furthest = self.clock.time;
        }
        self.show_time();
    }

    /// Lets go of the keys that only the recording holds.
    pub(super) fn record_keys(&mut self) {
        if self.recording.keys(self.clock.time) != self.keys && self.model.stage_use() == StageUse::Fly {
            self.recording.add(Input { time: self.clock.time, deed: Deed::Keys(self.keys), at: DVec2::ZERO });
        }
    }

    /// The latest moment that has been played, in a scene that follows the pointer.
    fn present(&self) -> Option<f64> {
        match self.model.timeline() {
            Timeline::Live => Some(self.clock.furthest),
            Timeline::Loop { .. } => self.recording.end().filter(|_| self.model.stage_use().follows()),
        }
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.present().is_some_and(|present| self.clock.time < present)
    }

    pub(super) fn go_to_present(&mut self) {
        self.seek(self.present().unwrap_or(self.clock.time));
        self.set_playing(true);
    }
}
