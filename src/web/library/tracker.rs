//! The methods of `Tracker`.

use super::instances::{self, Class, Owned};
use crate::path::Kind;
use crate::wire::types::tracker::NewTracker;
use crate::wire::{Unread, Wire};
use crate::{Motion, Path, Tracker};

impl Class for Tracker {
    const KEY: &str = "tracker";
    const NAME: &str = "Tracker";
}

exports! {
    /// `new Tracker(options)`
    fn tracker_new(input) -> usize {
        Ok(instances::keep(Owned::new(NewTracker::read(input)?), input))
    }

    /// `tracker.observe(time, position)`
    fn tracker_observe(input) -> Unread {
        let (time, position) = (input.get("time")?.number()?, input.get("position")?.vector()?);
        Tracker::with(input, |tracker| tracker.observe(time, position))
    }

    /// `tracker.path(now)`
    fn tracker_path(input) -> Kind {
        let now = input.maybe("now", f64::read)?;
        let Path(mut kind) = Tracker::with(input, |tracker| tracker.estimate(now)?.path())?;
        // An axis would give every answer about this path a z.
        if let (Kind::Circle(circle), false) = (&mut kind, input.had_z()) {
            circle.axis = None;
        }
        Ok(kind)
    }

    /// `tracker.motion`
    fn tracker_motion(input) -> Motion {
        Tracker::with(input, |tracker| Ok(tracker.motion()))
    }

    /// `tracker.clear()`
    fn tracker_clear(input) -> Unread {
        let owned = Tracker::owned(input)?;
        owned.value()?.clear();
        owned.has_z.set(false);
        Ok(())
    }
}
