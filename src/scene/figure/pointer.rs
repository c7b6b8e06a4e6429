//! What pointers and keys do on the stage and the plots. Positions arrive in CSS pixels.

use glam::DVec2;

use super::Figure;
use crate::scene::draw::{Bounds, Camera};
use crate::scene::model::{Click, StageUse, Timeline};
use crate::scene::params::Settings;
use crate::scene::recording::{Deed, Input};

/// A press that moves no more than this many pixels is a click.
const CLICK_SLOP: f64 = 4.0;
const HOVER_REACH: f64 = 10.0;
const MOST_STROKE_POINTS: usize = 4000;

pub(super) enum Gesture {
    None,
    /// Pressed on the stage, and not yet moved.
    Pressed(DVec2),
    /// Holding a point of the world. `before` is the camera, and whether it was steered.
    Pan {
        held: DVec2,
        before: (Camera, bool),
    },
    Stroke {
        points: Vec<DVec2>,
        before: Settings,
    },
    /// `offset` runs from the pointer to the handle, so that it does not jump when grabbed.
    Drag {
        handle: String,
        offset: DVec2,
        /// Where it was pressed, until it has moved and so is no click.
        pressed: Option<DVec2>,
    },
}

impl Figure {
    /// A press on a handle, or on the stage if there is none of that id.
    pub fn press(&mut self, pixel: DVec2, handle: &str) {
        self.commit();
        self.peek(None);
        self.goal = self.camera;
        self.gesture = match self.handle_position(handle) {
            Some(at) => Gesture::Drag {
                handle: handle.into(),
                offset: at - self.view().world(pixel),
                pressed: Some(pixel),
            },
            None => Gesture::Pressed(pixel),
        };
        if matches!(self.gesture, Gesture::Pressed(_)) {
            self.follow(Deed::Move, pixel);
        }
    }

    /// The handle that moves whatever is drawn at a pixel, or "".
    pub fn handle_under(&self, pixel: DVec2) -> String {
        self.model.handle_under(self.view().world(pixel)).unwrap_or_default()
    }

    pub fn point(&mut self, pixel: DVec2) {
        let view = self.view();
        let at = view.world(pixel);
        let stage_use = self.model.stage_use();
        match &mut self.gesture {
            Gesture::Drag { pressed: Some(start), .. } if start.distance(pixel) <= CLICK_SLOP => {}
            Gesture::Drag { handle, offset, pressed } => {
                *pressed = None;
                let (handle, to) = (handle.clone(), at + *offset);
                self.move_handle(&handle, to);
            }
            _ if stage_use.follows() => self.follow(Deed::Move, pixel),
            Gesture::None if !self.clock.playing => {
                self.peek(self.model.time_near(at, HOVER_REACH / self.camera.zoom));
            }
            Gesture::Pressed(start) if start.distance(pixel) > CLICK_SLOP => {
                let start = view.world(*start);
                self.gesture = match stage_use {
                    StageUse::Stroke => {
                        Gesture::Stroke { points: vec![start], before: self.document.settings.clone() }
                    }
                    _ => Gesture::Pan { held: start, before: (self.camera, self.steered) },
                };
                self.point(pixel);
            }
            Gesture::None | Gesture::Pressed(_) => {}
            Gesture::Pan { held, .. } => {
                let center = self.camera.center + *held - at;
                self.steer(Camera { center, ..self.camera });
            }
            Gesture::Stroke { points, before } => {
                points.truncate(MOST_STROKE_POINTS);
                points.push(at);
                let mut settings = before.clone();
                self.model.stroke(points, &mut settings);
                self.try_edit(settings);
            }
        }
    }

    pub fn release(&mut self, shift: bool) {
        match std::mem::replace(&mut self.gesture, Gesture::None) {
            Gesture::Pressed(pixel) => self.click(pixel, "", shift),
            Gesture::Drag { handle, pressed: Some(pixel), .. } => self.click(pixel, &handle, shift),
            Gesture::Drag { .. } | Gesture::Stroke { .. } => self.bring_into_view(),
            _ => {}
        }
        self.commit();
    }

    fn click(&mut self, pixel: DVec2, handle: &str, shift: bool) {
        let (at, mut settings) = (self.view().world(pixel), self.document.settings.clone());
        let recorded = self.model.click(&Click { at, handle, shift }, &mut settings);
        self.respond(settings, recorded.then_some(at));
    }

    /// The keys now held, a bit for each.
    pub fn hold_keys(&mut self, keys: u8) {
        if self.model.stage_use() == StageUse::Fly && (keys != 0 || self.running()) {
            self.set_playing(true);
            // With y down, a turn toward +y is to the right.
            let swapped = keys & 0b11100 | (keys & 1) << 1 | keys >> 1 & 1;
            self.record(Deed::Keys(if self.style.y_down { swapped } else { keys & 0b11111 }), DVec2::ZERO);
        }
    }

    /// The pointer has gone, or the browser took it to scroll.
    pub fn leave(&mut self) {
        if let Gesture::Pan { before: (camera, steered), .. } =
            std::mem::replace(&mut self.gesture, Gesture::None)
        {
            (self.camera, self.goal, self.steered) = (camera, camera, steered);
        }
        self.commit();
        self.peek(None);
        self.follow(Deed::Leave, DVec2::ZERO);
    }

    /// Moves a handle by some pixels, for the arrow keys.
    pub fn nudge(&mut self, handle: &str, pixels: DVec2) {
        if let Some(at) = self.handle_position(handle) {
            self.move_handle(handle, at + pixels / self.view().scale);
            self.bring_into_view();
        }
    }

    /// A button of the panel.
    pub fn act(&mut self, action: &str) {
        self.commit();
        let mut settings = self.document.settings.clone();
        let recorded = self.model.act(action, &mut settings);
        self.respond(settings, recorded.then_some(DVec2::ZERO));
        self.commit();
    }

    /// Zooms about a pixel, then slides the picture by `shift` pixels.
    pub fn zoom(&mut self, factor: f64, pixel: DVec2, shift: DVec2) {
        let zoomed = self.camera.zoomed(factor, self.view().world(pixel));
        let center = zoomed.center - shift / zoomed.projection(self.stage_size, self.style.y_down).scale;
        self.steer(Camera { center, ..zoomed });
    }

    /// Hovering on a plot shows that time. Dragging there pauses on it.
    pub fn point_at_plot(&mut self, pixel: DVec2, dragging: bool) {
        let distance = |frame: Bounds| pixel.distance(pixel.clamp(frame.min, frame.max));
        let reach = if dragging { 60.0 } else { 8.0 };
        let plot = self.timed_plots.iter().find(|plot| distance(plot.frame) < reach);
        match plot.map(|plot| plot.world(pixel.clamp(plot.frame.min, plot.frame.max)).x) {
            Some(time) if dragging => {
                self.clock.playing = false;
                self.seek(time);
            }
            time => self.peek(time),
        }
    }

    fn steer(&mut self, camera: Camera) {
        if camera.center.abs().max_element() < 1e9 {
            (self.camera, self.goal, self.steered) = (camera, camera, true);
        }
    }

    fn bring_into_view(&mut self) {
        let (visible, action) = (self.view().visible(), self.model.action());
        if !(visible.contains(action.min) && visible.contains(action.max)) {
            self.refit();
        }
    }

    fn handle_position(&self, id: &str) -> Option<DVec2> {
        self.model.handles().iter().find(|handle| handle.id == id).map(|handle| handle.at)
    }

    fn move_handle(&mut self, handle: &str, to: DVec2) {
        let mut settings = self.document.settings.clone();
        self.model.drag(handle, to, &mut settings);
        self.try_edit(settings);
    }

    /// A gesture that would make a bad scene has no effect, as if the handle had met a stop.
    fn try_edit(&mut self, settings: Settings) {
        self.edit(settings).ok();
    }

    fn respond(&mut self, settings: Settings, click: Option<DVec2>) {
        self.try_edit(settings);
        if let Some(at) = click {
            self.set_playing(true);
            self.record(Deed::Click, at);
        }
    }

    fn follow(&mut self, deed: Deed, pixel: DVec2) {
        let changes_something = deed == Deed::Move || self.recording.pointer(self.clock.time).is_some();
        if self.model.stage_use().follows() && self.running() && changes_something {
            self.record(deed, self.view().world(pixel));
        }
    }

    fn record(&mut self, deed: Deed, at: DVec2) {
        self.recording.add(Input { time: self.clock.time, deed, at: (at * 10.0).round() / 10.0 });
        if matches!(self.model.timeline(), Timeline::Live) {
            self.clock.furthest = self.clock.time;
        }
        self.show_time();
    }
}
