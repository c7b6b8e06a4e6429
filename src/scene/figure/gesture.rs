//! What a pressed pointer is doing.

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
