//! How a missile starts.

use super::{Airframe, Guidance};
use crate::Vector;

/// How a missile starts.
///
/// ```
/// use leadshot::{Launch, Missile};
///
/// let missile = Missile::new(Launch::new([0.0, 0.0], 1.5).with_speed(120.0))?;
/// assert_eq!(missile.state().speed, 120.0);
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Launch {
    /// Where, in the plane.
    pub position: Vector,
    /// In radians from +x toward +y.
    pub heading: f64,
    /// Along the heading.
    pub speed: f64,
    /// What it can do.
    pub airframe: Airframe,
    /// How it steers.
    pub guidance: Guidance,
}

impl Launch {
    /// From rest, with the default airframe and intercept guidance.
    pub fn new(position: impl Into<Vector>, heading: f64) -> Self {
        Self {
            position: position.into(),
            heading,
            speed: 0.0,
            airframe: Airframe::default(),
            guidance: Guidance::default(),
        }
    }

    /// Sets [`speed`](Self::speed).
    #[must_use]
    pub fn with_speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// Sets [`airframe`](Self::airframe).
    #[must_use]
    pub fn with_airframe(self, airframe: Airframe) -> Self {
        Self { airframe, ..self }
    }

    /// Sets [`guidance`](Self::guidance).
    #[must_use]
    pub fn with_guidance(self, guidance: Guidance) -> Self {
        Self { guidance, ..self }
    }
}
