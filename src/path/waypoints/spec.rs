//! A route as the caller describes it.

use crate::Vector;

pub(crate) const MOST_POINTS: usize = 250_000;

/// A description of a route, for [`Path::waypoints`](crate::Path::waypoints) and [`Path::bezier`](crate::Path::bezier).
///
/// ```
/// use leadshot::{Path, Waypoints};
///
/// let corners = [[0.0, 0.0], [30.0, 0.0], [30.0, 40.0]];
/// let patrol = Path::waypoints(Waypoints::at_speed(corners, 10.0).looped(true))?;
/// assert_eq!(patrol.duration(), Some(12.0));
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoints {
    pub(crate) points: Vec<Vector>,
    pub(crate) pace: Pace,
    pub(crate) smooth: bool,
    pub(crate) looped: bool,
    pub(crate) end: PathEnd,
}

/// What becomes of a target at the end of its route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathEnd {
    /// It stops there.
    #[default]
    Stay,
    /// It is gone, and cannot be hit.
    Vanish,
}

/// What a route's points are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Through,
    /// Anchors, with two controls between each and the next.
    Bezier,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pace {
    Times(Vec<f64>),
    Speed(f64),
}

impl Waypoints {
    /// The target is at each point at its time. Times must increase.
    pub fn timed(
        points: impl IntoIterator<Item = impl Into<Vector>>,
        times: impl IntoIterator<Item = f64>,
    ) -> Self {
        // Two more than the limit are enough to be refused, and an endless iterator ends.
        Self::new(points, Pace::Times(times.into_iter().take(MOST_POINTS + 2).collect()))
    }

    /// The target leaves the first point at time 0, and keeps one speed along its route.
    pub fn at_speed(points: impl IntoIterator<Item = impl Into<Vector>>, speed: f64) -> Self {
        Self::new(points, Pace::Speed(speed))
    }

    /// Joins the points by a centripetal Catmull–Rom curve in place of straight lines.
    #[must_use]
    pub fn smooth(self, smooth: bool) -> Self {
        Self { smooth, ..self }
    }

    /// Returns to the first point and repeats for ever, in place of stopping at the last.
    ///
    /// With times, one extra time says when the target is back. Without it the way back is taken at
    /// the mean speed of the rest, and takes no time if the last point is the first.
    #[must_use]
    pub fn looped(self, looped: bool) -> Self {
        Self { looped, ..self }
    }

    /// The same as [`smooth`](Self::smooth), named like every other builder.
    #[must_use]
    pub fn with_smooth(self, smooth: bool) -> Self {
        self.smooth(smooth)
    }

    /// The same as [`looped`](Self::looped), named like every other builder.
    #[must_use]
    pub fn with_looped(self, looped: bool) -> Self {
        self.looped(looped)
    }

    /// Sets what becomes of the target at the end.
    #[must_use]
    pub fn with_end(self, end: PathEnd) -> Self {
        Self { end, ..self }
    }

    fn new(points: impl IntoIterator<Item = impl Into<Vector>>, pace: Pace) -> Self {
        let points = points.into_iter().take(MOST_POINTS + 1).map(Into::into).collect();
        Self { points, pace, smooth: false, looped: false, end: PathEnd::Stay }
    }
}
