//! How a missile starts.

use glam::{DVec2, DVec3};

use super::frame::Frame;
use super::{Airframe, Guidance};
use crate::math::{Pose, angle, check};
use crate::{Error, ErrorKind, Result, Vector};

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
    /// Where. Without a direction, it lies in the plane.
    pub position: Vector,
    /// In radians from +x toward +y.
    pub heading: f64,
    /// In place of the heading. With it the missile flies in three dimensions.
    pub direction: Option<Vector>,
    /// Along the nose.
    pub speed: f64,
    /// It keeps this for all of its flight, and its own velocity is added to it.
    pub launcher_velocity: Vector,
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
            direction: None,
            speed: 0.0,
            launcher_velocity: Vector::ZERO,
            airframe: Airframe::default(),
            guidance: Guidance::default(),
        }
    }

    /// The same in three dimensions, with the nose along `direction`.
    pub fn toward(position: impl Into<Vector>, direction: impl Into<Vector>) -> Self {
        Self { direction: Some(direction.into()), ..Self::new(position, 0.0) }
    }

    /// Sets [`launcher_velocity`](Self::launcher_velocity).
    #[must_use]
    pub fn with_launcher_velocity(self, velocity: impl Into<Vector>) -> Self {
        Self { launcher_velocity: velocity.into(), ..self }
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

    /// The checked pose, the frame that it is in, and the launcher's velocity.
    pub(super) fn start(&self) -> Result<(Pose, Option<Frame>, DVec3)> {
        let Some(direction) = self.direction else {
            let pose = Pose {
                position: check::planar("position", self.position)?,
                heading: angle::wrap(check::finite("heading", self.heading)?),
                speed: check::non_negative("speed", self.speed)?,
            };
            return Ok((pose, None, check::planar("launcherVelocity", self.launcher_velocity)?.extend(0.0)));
        };
        let (origin, nose) =
            (check::vector("position", self.position)?, check::vector("direction", direction)?);
        let Some(nose) = (nose / nose.abs().max_element()).try_normalize() else {
            return Err(Error::of(ErrorKind::OutOfRange, "direction", "must not be the zero vector"));
        };
        let pose =
            Pose { position: DVec2::ZERO, heading: 0.0, speed: check::non_negative("speed", self.speed)? };
        Ok((
            pose,
            Some(Frame::along(origin, nose)),
            check::vector("launcherVelocity", self.launcher_velocity)?,
        ))
    }
}
