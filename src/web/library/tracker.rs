//! The methods of `Tracker`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::answer::respond;
use super::instances;
use crate::aim::Estimate;
use crate::data::Reader;
use crate::{Motion, Result, Tracker};

struct Track {
    tracker: RefCell<Tracker>,
    /// Whether any sighting since the last `clear` had a `z`.
    had_z: Cell<bool>,
}

/// `new Tracker(options)`
#[wasm_bindgen]
pub fn tracker_new(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let mut tracker = Tracker::new();
        if let Some(memory) = input.object(&["memory", "motion"])?.maybe("memory", |it| it.number())? {
            tracker = tracker.with_memory(memory)?;
        }
        if let Some(name) = input.maybe("motion", |it| it.choice(&["straight", "accelerating", "turning"]))? {
            tracker = tracker.with_motion(match name {
                "straight" => Motion::Straight,
                "accelerating" => Motion::Accelerating,
                _ => Motion::Turning,
            });
        }
        let track = Track { tracker: RefCell::new(tracker), had_z: Cell::new(false) };
        answer.number(instances::keep(Rc::new(track), false) as f64);
        Ok(())
    })
}

/// `tracker.observe(time, position)`
#[wasm_bindgen]
pub fn tracker_observe(kind: u32) -> *const f64 {
    respond(kind, |input, _| {
        let (time, position) = (input.get("time")?.number()?, input.get("position")?.vector()?);
        let track = track(input)?;
        track.tracker.borrow_mut().observe(time, position)?;
        track.had_z.set(input.had_z());
        Ok(())
    })
}

/// `tracker.path(now)`
#[wasm_bindgen]
pub fn tracker_path(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let now = input.maybe("now", |it| it.number())?;
        let estimate = track(input)?.tracker.borrow().estimate(now)?;
        // A spec that `aim` would refuse is refused here, where the cause is.
        estimate.path()?;
        answer.boolean(matches!(estimate, Estimate::Linear { .. }));
        match estimate {
            Estimate::Linear { position, velocity, acceleration } => {
                answer.vector(position);
                answer.vector(velocity);
                answer.vector(acceleration);
            }
            Estimate::Circle { center, radius, angular_speed, phase, axis } => {
                answer.vector(center);
                answer.number(radius);
                answer.number(angular_speed);
                answer.number(phase);
                answer.vector(axis);
            }
        }
        Ok(())
    })
}

/// `tracker.motion`
#[wasm_bindgen]
pub fn tracker_motion(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        answer.number((track(input)?.tracker.borrow().motion() as u8).into());
        Ok(())
    })
}

/// `tracker.clear()`
#[wasm_bindgen]
pub fn tracker_clear(kind: u32) -> *const f64 {
    respond(kind, |input, _| {
        let track = track(input)?;
        track.tracker.borrow_mut().clear();
        track.had_z.set(false);
        Ok(())
    })
}

fn track(input: &Reader) -> Result<Rc<Track>> {
    let owner = input.get("tracker")?;
    let track = owner.instance::<Track>()?.ok_or_else(|| owner.fail("must be a Tracker"))?;
    if track.had_z.get() {
        input.note_z();
    }
    Ok(track)
}
