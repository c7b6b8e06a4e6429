//! What avoidance remembers between ticks.

use glam::DVec3;

use super::guide::Depth;
use super::object::Amount;
use super::outdated::OutdatedPlanner;
use crate::Error;
use crate::math::capsule::Capsule;
use crate::math::{TICK, angle};
use crate::navigation::avoid::classic::{Classic, LONGEST};
use crate::navigation::berth::Exit;
use crate::navigation::flight::{Course, Flight};
use crate::navigation::guide::Guide;
use crate::navigation::planner::Planner;
use crate::navigation::traffic::Intent;
use crate::navigation::{Navigator, State};
use crate::wire::{Flat, List, Optional, Sparse};

/// More than any course has.
const MOST_KNOTS: usize = 64;

record!(
    struct SavedNavigator {
        planner: Optional<Planner>,
        /// Only in versions 1 and 2.
        planned: Optional<OutdatedPlanner>,
        classic: Optional<SavedClassic>,
    }
);

via! {
    Navigator = SavedNavigator,
    |saved, _| match (saved.planner.or(saved.planned), saved.classic) {
        (Some(planner), None) => Ok(Navigator::Planned(Box::new(planner))),
        (None, Some(SavedClassic { direction, heading, left })) => {
            let direction = heading.map_or(direction, |heading| angle::unit(heading).extend(0.0));
            Ok(Navigator::Classic(Classic { direction, left }))
        }
        (None, None) => Ok(Navigator::None),
        (Some(_), Some(_)) => Err(Error::new("", "must be planned or classic, not both")),
    },
    |navigator| SavedNavigator {
        planner: navigator.planner().cloned(),
        planned: None,
        classic: match *navigator {
            Navigator::Classic(Classic { direction, left }) => Some(SavedClassic { direction, heading: None, left }),
            Navigator::Planned(_) | Navigator::None => None,
        },
    },
}

record! {
    /// Versions 1 and 2 have a `heading` in place of the direction.
    struct SavedClassic { direction: Sparse<DVec3>, heading: Optional<f64>, left: u32 }
    then |classic| match f64::from(classic.left) > LONGEST / TICK {
        true => Err(Error::new("left", "is longer than any evasion")),
        false => Ok(classic),
    }
}

record! {
    Planner {
        flight: Optional<Flight>,
        intent: Flat<Intent>,
        exit: Optional<Exit>,
        is_hindered as "hindered": Sparse<bool>,
        is_calm as "calm": Sparse<bool>,
        is_overdue as "overdue": Sparse<bool>,
        debt: Sparse<u32>,
        steers_until: Sparse<f64>,
        guide: Flat<Guide>,
    }
}

record!(Intent { heading: Sparse<DVec3>, velocity: Sparse<DVec3>, range: Sparse<f64>, push: Optional<Depth>, urgency: Sparse<f64> });

kinds! {
    Exit {
        "waiting" => Waiting {},
        "turning" => Turning { toward: DVec3 },
        "running" => Running { to: DVec3, stop: DVec3 },
    }
}

kinds! {
    Flight {
        "following" => Following(Course),
        "tracking" => Tracking(Course),
        "stepping" => Stepping { end: State, until: f64, stop: DVec3 },
        "roaming" => Roaming { reserve: Capsule, until: f64 },
    }
}

record!(
    struct SavedCourse {
        start: f64,
        step: f64,
        knots: List<State, MOST_KNOTS>,
        tolerance: Amount,
        slack: Amount,
    }
);

via! {
    record Course = SavedCourse,
    |SavedCourse { start, step, knots, tolerance, slack }, _| match (step >= 1.0, knots.is_empty()) {
        (false, _) => Err(Error::new("step", "must be at least 1")),
        (_, true) => Err(Error::new("knots", "must not be empty")),
        _ => Ok(Course::new(start, step, &knots, tolerance, slack)),
    },
    |&Course { start, step, ref knots, tolerance, slack, .. }| SavedCourse { start, step, knots: knots.to_vec(), tolerance, slack },
}

// The position, the nose, the direction of travel unless that is the nose, and the speed.
via! {
    State = List<f64, 10>,
    |row, _| {
        let state = match row.as_chunks() {
            (&[position, nose], &[speed]) => Some(([position, nose, nose], speed)),
            (&[position, nose, track], &[speed]) => Some(([position, nose, track], speed)),
            _ => None,
        };
        match state.map(|(vectors, speed)| (vectors.map(DVec3::from), speed)) {
            Some(([position, nose, track], speed)) if nose.is_normalized() && track.is_normalized() && speed >= 0.0 => {
                Ok(State { position, nose, track, speed })
            }
            _ => Err(Error::new("", "must hold a position, one or two unit vectors and a speed")),
        }
    },
    |&State { position, nose, track, speed }| {
        let vectors = [position, nose].into_iter().chain((track != nose).then_some(track));
        vectors.flat_map(|vector| vector.to_array()).chain([speed]).collect()
    },
}
