//! What pointers do on the stage and the plots. Positions arrive in CSS pixels.

use glam::DVec2;

use super::Figure;
use super::gesture::Gesture;
use crate::math::check::LARGEST;
use crate::scene::draw::{Bounds, Camera, Orbit};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, Snap, StageUse};
use crate::scene::recording::Deed;

/// A press that moves no more than this many pixels is a click.
const CLICK_SLOP: f64 = 4.0;
const HOVER_REACH: f64 = 10.0;
const MOST_SKETCH_POINTS: usize = 4000;

impl Figure {
    pub fn set_snapping(&mut self, snapping: bool) {
        self.snapping = snapping;
    }

    fn snap(&self) -> Snap {
        Snap { pixel: self.camera.pixel(), to_grid: self.snapping }
    }

    pub(super) fn handles(&self) -> Vec<Handle> {
        self.model.handles(self.camera.pixel())
    }

    /// A press on a handle, or on the stage if there is none of that id.
    pub fn press(&mut self, pixel: DVec2, handle: &str) {
        self.commit();
        self.clear_refusal();
        self.peek(None);
        self.goal = self.camera;
        self.gesture = match self.handle_position(handle) {
            Some(at) => Gesture::Drag {
                handle: handle.into(),
                offset: at - self.view().world(pixel),
                beat: self.model.beat(),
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
        let (stage_use, snap) = (self.model.stage_use(), self.snap());
        match &mut self.gesture {
            Gesture::Drag { pressed: Some(start), .. } if start.distance(pixel) <= CLICK_SLOP => {}
            Gesture::Drag { handle, offset, beat, pressed } => {
                *pressed = None;
                let (handle, to, beat) = (handle.clone(), at + *offset, *beat);
                self.move_handle(&handle, to, beat);
            }
            _ if stage_use.follows() => self.follow(Deed::Move, pixel),
            Gesture::None if !self.clock.playing => {
                self.peek(self.model.time_near(at, HOVER_REACH * self.camera.pixel()));
            }
            &mut Gesture::Pressed(start) if start.distance(pixel) > CLICK_SLOP => {
                let before = self.document.settings.clone();
                self.gesture = match stage_use {
                    StageUse::Orbit => Gesture::Orbit { start, before },
                    StageUse::Sketch | StageUse::Line | StageUse::Select => {
                        Gesture::Sketch { points: vec![view.world(start)], before }
                    }
                    _ => Gesture::Pan { held: view.world(start), before: (self.camera, self.steered) },
                };
                self.point(pixel);
            }
            Gesture::None | Gesture::Pressed(_) => {}
            Gesture::Pan { held, .. } => {
                let center = self.camera.center + *held - at;
                self.steer(Camera { center, ..self.camera });
            }
            Gesture::Orbit { start, before } => {
                let (mut settings, center) = (before.clone(), self.model.action().center());
                Orbit::turn((pixel - *start) * view.scale.signum(), &mut settings);
                self.try_edit(settings, "");
                // The view turns about the origin, which may be far from the action.
                if center.length() > self.model.action().span() {
                    self.camera.center += self.model.action().center() - center;
                    self.goal = self.camera;
                }
            }
            Gesture::Sketch { points, before } => {
                points.truncate(MOST_SKETCH_POINTS);
                points.push(at);
                if stage_use != StageUse::Sketch {
                    *points = vec![snap.flat(points[0]), snap.flat(at)];
                }
                let mut settings = before.clone();
                self.model.sketch(points, self.camera.pixel(), &mut settings);
                self.try_edit(settings, "");
            }
        }
    }

    pub fn release(&mut self, shift: bool) {
        match std::mem::replace(&mut self.gesture, Gesture::None) {
            Gesture::Pressed(pixel) => self.click(pixel, "", shift),
            Gesture::Drag { handle, pressed: Some(pixel), .. } => self.click(pixel, &handle, shift),
            Gesture::Drag { .. } | Gesture::Orbit { .. } | Gesture::Sketch { .. } => {
                self.show_time();
                self.bring_into_view();
                // A simulation has only now worked out what follows from the drag.
                self.heard += 1;
            }
            Gesture::None | Gesture::Pan { .. } => {}
        }
        self.commit();
    }

    fn click(&mut self, pixel: DVec2, handle: &str, shift: bool) {
        let (at, mut settings) = (self.view().world(pixel), self.document.settings.clone());
        let recorded = self.model.click(&Click { at, handle, shift, snap: self.snap() }, &mut settings);
        self.respond(settings, recorded.then_some(at), "");
    }

    /// The pointer has gone, or the browser took it to scroll.
    pub fn leave(&mut self) {
        match std::mem::replace(&mut self.gesture, Gesture::None) {
            // What is being typed elsewhere stays unfinished.
            Gesture::None => {}
            Gesture::Pan { before: (camera, steered), .. } => {
                (self.camera, self.goal, self.steered) = (camera, camera, steered);
            }
            // A scroll begins like a box, and must select nothing.
            Gesture::Sketch { .. } if self.model.stage_use() == StageUse::Select => self.abandon(),
            _ => {
                self.commit();
                self.heard += 1;
            }
        }
        self.peek(None);
        self.follow(Deed::Leave, DVec2::ZERO);
    }

    /// Moves a handle by some pixels or, with snapping, to the next grid line. This is for the arrow keys.
    pub fn nudge(&mut self, handle: &str, pixels: DVec2) {
        if let Some(at) = self.handle_position(handle) {
            let shift = pixels / self.view().scale;
            let least = if self.snapping { self.snap().step() } else { 0.0 };
            let length = shift.length().max(least);
            self.move_handle(handle, at + shift.normalize_or_zero() * length, self.model.beat());
            self.bring_into_view();
        }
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

    pub(super) fn steer(&mut self, camera: Camera) {
        if camera.center.abs().max_element() < LARGEST {
            (self.camera, self.goal, self.steered) = (camera, camera, true);
        }
    }

    pub(super) fn bring_into_view(&mut self) {
        let (visible, action) = (self.view().visible(), self.model.action());
        if !(visible.contains(action.min) && visible.contains(action.max)) {
            self.refit();
        }
    }

    /// Riders come after the handles whose ids they share.
    fn handle_position(&self, id: &str) -> Option<DVec2> {
        self.handles().iter().find(|handle| handle.id == id).map(|handle| handle.at)
    }

    fn move_handle(&mut self, handle: &str, to: DVec2, beat: f64) {
        let mut settings = self.document.settings.clone();
        let is_nudge = matches!(self.gesture, Gesture::None);
        self.model.drag(handle, &Drag { to, snap: self.snap(), beat, is_nudge }, &mut settings);
        self.try_edit(settings, "");
    }

    /// A gesture or a `button` that would make a bad scene has no effect, as if it had met a stop, and says why.
    fn try_edit(&mut self, settings: Settings, button: &str) {
        match self.edit(settings) {
            Ok(()) => self.clear_refusal(),
            Err(error) => self.refuse(error, button),
        }
    }

    pub(super) fn respond(&mut self, settings: Settings, click: Option<DVec2>, button: &str) {
        self.try_edit(settings, button);
        if let Some(at) = click {
            self.set_playing(true);
            self.record(Deed::Click, at);
        }
    }
}
