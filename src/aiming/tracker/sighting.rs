//! What a tracker is given, and the models that it can fit.

use glam::DVec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sighting {
    pub time: f64,
    pub position: DVec3,
}

/// A model of how a tracked target moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// A constant velocity, which may be zero.
    Straight,
    /// A constant acceleration.
    Accelerating,
    /// A circle at a constant speed, in any plane.
    Turning,
}
