//! A fitted model, ready to become a path.

use crate::{Error, ErrorKind, Path, Result, Vector};

/// The arguments of a built-in path.
#[derive(Clone, Copy)]
pub(crate) enum Estimate {
    Linear { position: Vector, velocity: Vector, acceleration: Vector },
    Circle { center: Vector, radius: f64, angular_speed: f64, phase: f64, axis: Vector },
}

impl Estimate {
    pub fn path(self) -> Result<Path> {
        let path = match self {
            Self::Linear { position, velocity, acceleration } => {
                Path::accelerating(position, velocity, acceleration)
            }
            Self::Circle { center, radius, angular_speed, phase, axis } => {
                Path::circle_about(center, radius, angular_speed, phase, axis)
            }
        };
        path.map_err(|error| {
            Error::of(ErrorKind::OutOfRange, "tracker", format!("estimates a path whose {error}"))
        })
    }
}
