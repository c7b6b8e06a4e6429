//! What avoidance remembers between ticks.

use glam::DVec2;

use crate::Error;
use crate::math::TICK;
use crate::pilot::avoid::Navigator;
use crate::pilot::avoid::classic::{Classic, LONGEST};
use crate::pilot::avoid::course::{Course, Knot};
use crate::pilot::avoid::guide::Guide;
use crate::pilot::avoid::planner::Planner;
use crate::wire::{Flat, List, Nullable, Optional, Sparse};

/// More than any plan has.
const MOST_KNOTS: usize = 64;
const NUMBERS_A_KNOT: usize = 5;

record!(
    struct SavedNavigator {
        planned: Optional<Planner>,
        classic: Optional<Classic>,
    }
);

via! {
    Navigator = SavedNavigator,
    |saved, _| match (saved.planned, saved.classic) {
        (Some(planner), None) => Ok(Navigator::Planned(Box::new(planner))),
        (None, Some(classic)) => Ok(Navigator::Classic(classic)),
        (None, None) => Ok(Navigator::None),
        (Some(_), Some(_)) => Err(Error::new("", "must be planned or classic, not both")),
    },
    |navigator| match navigator.clone() {
        Navigator::Planned(planner) => SavedNavigator { planned: Some(*planner), classic: None },
        Navigator::Classic(classic) => SavedNavigator { planned: None, classic: Some(classic) },
        Navigator::None => SavedNavigator { planned: None, classic: None },
    },
}

record! {
    Classic { heading: f64, left: u32 } then |classic| match f64::from(classic.left) > LONGEST / TICK {
        true => Err(Error::new("left", "is longer than any evasion")),
        false => Ok(classic),
    }
}

record! {
    Planner {
        course: Nullable<Course>,
        tracking: bool,
        via: Nullable<DVec2>,
        leaving: bool = false,
        pivoting: bool,
        is_hindered as "hindered": Sparse<bool>,
        is_overdue as "overdue": Sparse<bool>,
        debt: Sparse<u32>,
        guide: Flat<Outdated>,
    }
}

record! {
    /// Version 1 had three more fields, which a planner now works out afresh.
    struct SavedGuide {
        guide: Flat<Guide>,
        detours: Optional<u32>,
        stand_in: Optional<DVec2>,
        caution: Optional<u32>,
    }
}

via! {
    record struct Outdated: Guide = SavedGuide,
    |saved, _| Ok(saved.guide),
    |guide| SavedGuide { guide: guide.clone(), detours: None, stand_in: None, caution: None },
}

record! {
    struct SavedCourse {
        start: f64,
        step: f64,
        knots: List<f64, { MOST_KNOTS * NUMBERS_A_KNOT }>,
        /// With inertia, each knot's direction of travel.
        tracks: Sparse<List<DVec2, MOST_KNOTS>>,
        /// Only in version 1.
        bound_for: Optional<DVec2>,
    }
}

via! {
    Course = SavedCourse,
    |SavedCourse { start, step, knots, tracks, .. }, _| {
        let (rows, rest) = knots.as_chunks::<NUMBERS_A_KNOT>();
        let knot = |(index, &[x, y, cos, sin, speed]): (usize, &[f64; _])| {
            Knot { position: DVec2::new(x, y), nose: DVec2::new(cos, sin), speed, track: tracks.get(index).copied() }
        };
        let knots: Vec<Knot> = rows.iter().enumerate().map(knot).collect();
        let is_sound = |knot: &Knot| knot.nose.is_normalized() && knot.track.is_none_or(DVec2::is_normalized) && knot.speed >= 0.0;
        if step < 1.0 {
            Err(Error::new("step", "must be at least 1"))
        } else if knots.is_empty() || !rest.is_empty() || !knots.iter().all(is_sound) {
            Err(Error::new("knots", "must hold a position, a unit vector and a speed for each knot"))
        } else {
            Ok(Course::new(start, step, &knots))
        }
    },
    |course| {
        let row = |Knot { position, nose, speed, .. }: &Knot| [position.x, position.y, nose.x, nose.y, *speed];
        let knots = course.knots.iter().flat_map(row).collect();
        let tracks = course.knots.iter().filter_map(|knot| knot.track).collect();
        SavedCourse { start: course.start, step: course.step, knots, tracks, bound_for: None }
    },
}
