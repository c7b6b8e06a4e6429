//! What a scene does with a pointer: its handles, and drags and clicks on its stage.

use glam::{DVec2, DVec3};

use super::draw::{Ink, grid_step};
use super::params::Settings;
use super::scale::{power_below, round_to};
use crate::math::angle;

/// How far a handle that sets only a direction stands from its owner, in pixels.
pub(super) const LEVER: f64 = 52.0;

pub(super) trait Pointer {
    /// `pixel` is the world length of one pixel.
    fn handles(&self, _pixel: f64) -> Vec<Handle> {
        Vec::new()
    }

    fn drag(&self, _handle: &str, _drag: &Drag, _settings: &mut Settings) {}

    /// The handle that moves whatever is drawn at a point, for things that are larger than their handles.
    fn handle_under(&self, _at: DVec2) -> Option<String> {
        None
    }

    fn stage_use(&self) -> StageUse {
        StageUse::Pan
    }

    /// Whether the left and right keys turn something, so that they swap when the y axis is flipped.
    fn keys_turn(&self) -> bool {
        true
    }

    /// Whether it takes the keys for roll and throttle too, and the pointer is a stick that springs back.
    fn flies_in_space(&self) -> bool {
        false
    }

    /// A drag on the stage itself, for the uses that draw. `settings` are as they were at its start.
    fn sketch(&self, _points: &[DVec2], _pixel: f64, _settings: &mut Settings) {}

    /// A click on the stage. It may edit the settings, and says whether to record the click.
    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        false
    }

    /// The time at which something passes within `reach` of a point, for hovering on the stage.
    fn time_near(&self, _at: DVec2, _reach: f64) -> Option<f64> {
        None
    }
}

/// What a pointer does where there is no handle.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StageUse {
    Pan,
    /// A drag turns the view of space.
    Orbit,
    /// A drag goes to [`Pointer::sketch`].
    Sketch,
    /// The same, with only its two ends, which snap.
    Line,
    /// The same, for a box. A finger that sets off up or down scrolls the page instead.
    Select,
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
    pub snap: Snap,
}

pub(super) struct Drag {
    pub to: DVec2,
    pub snap: Snap,
    /// The scene's beat when the drag began, so that an arrow's length keeps its meaning.
    pub beat: f64,
    /// Whether an arrow key made it.
    pub is_nudge: bool,
}

impl Drag {
    /// The velocity whose arrow is `arrow`.
    pub fn velocity(&self, arrow: DVec3) -> DVec3 {
        Snap { pixel: self.snap.pixel / self.beat, ..self.snap }.point(arrow / self.beat)
    }
}

/// Rounds what a pointer sets: to the grid if snapping is on, and otherwise by too little to see.
#[derive(Clone, Copy)]
pub(super) struct Snap {
    /// The world length of one pixel.
    pub pixel: f64,
    pub to_grid: bool,
}

impl Snap {
    pub fn step(self) -> f64 {
        if self.to_grid { grid_step(self.pixel) } else { power_below(0.14 * self.pixel) }
    }

    pub fn length(self, length: f64) -> f64 {
        round_to(length, self.step())
    }

    pub fn point(self, point: DVec3) -> DVec3 {
        point.map(|axis| self.length(axis))
    }

    pub fn flat(self, point: DVec2) -> DVec2 {
        point.map(|axis| self.length(axis))
    }

    /// The angle of a direction, in degrees.
    pub fn degrees(self, direction: DVec2) -> f64 {
        let degrees = angle::of(direction).to_degrees();
        if self.to_grid { (degrees / 15.0).round() * 15.0 + 0.0 } else { round_to(degrees, 0.1) }
    }
}

/// Something to drag.
pub(super) struct Handle {
    pub id: String,
    pub label: String,
    /// Its numbers, which show while it is held.
    pub reading: String,
    pub at: DVec2,
    pub ink: Ink,
    pub style: HandleStyle,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HandleStyle {
    Knob,
    /// It sits on a drawn object, and so needs only a halo.
    Body,
    /// One of a crowd, which shows only on hover.
    Quiet,
    /// A quiet one that claims no room round it: a press finds it only through [`Pointer::handle_under`].
    Flush,
    /// It rides on a moving thing, and drags the handle of the same id, where that thing starts.
    Rider,
}

impl Handle {
    pub fn knob(id: &str, label: &str, reading: String, at: DVec2, ink: Ink) -> Self {
        Self { id: id.into(), label: label.into(), reading, at, ink, style: HandleStyle::Knob }
    }

    pub fn styled(self, style: HandleStyle) -> Self {
        Self { style, ..self }
    }

    /// A rider for this handle, if its owner has moved to another place.
    pub fn rider(&self, at: DVec2) -> Option<Self> {
        let rider = || Self::knob(&self.id, &self.label, self.reading.clone(), at, self.ink);
        (at != self.at && at.is_finite()).then(|| rider().styled(HandleStyle::Rider))
    }
}

/// Where a velocity has its handle, from its owner: one `beat` of travel. A short arrow would hide under the
/// owner's own handle, so it stands aside.
pub(super) fn arrow_tip(velocity: DVec3, beat: f64, pixel: f64) -> DVec3 {
    let arrow = velocity * beat;
    if arrow.length() < 8.0 * pixel { velocity.normalize_or(DVec3::X) * 30.0 * pixel } else { arrow }
}
