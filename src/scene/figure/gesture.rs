//! What a pressed pointer is doing, and why it did nothing.

use glam::DVec2;

use crate::scene::draw::Camera;
use crate::scene::params::Settings;

pub(super) enum Gesture {
    None,
    /// Pressed on the stage, and not yet moved.
    Pressed(DVec2),
    /// Holding a point of the world. `before` is the camera, and whether it was steered.
    Pan {
        held: DVec2,
        before: (Camera, bool),
    },
    /// From the pixel `start`.
    Orbit {
        start: DVec2,
        before: Settings,
    },
    Sketch {
        points: Vec<DVec2>,
        before: Settings,
    },
    /// `offset` runs from the pointer to the handle, so that it does not jump when grabbed.
    Drag {
        handle: String,
        offset: DVec2,
        beat: f64,
        /// Where it was pressed, until it has moved and so is no click.
        pressed: Option<DVec2>,
    },
}

/// Why the last drag or button did nothing. It is shown until the next press or edit.
pub(super) struct Refusal {
    /// The button's name, or "" for the stage.
    pub button: String,
    pub message: String,
    /// The figure's, at the time.
    pub revision: usize,
}
