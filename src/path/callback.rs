//! A path that the caller computes.

use std::sync::Arc;

use glam::DVec3;

use super::bounds::Bounds;
use super::curve::Curve;
use crate::math::Dimensions;
use crate::math::check;
use crate::{Error, ErrorKind, Result, Vector};

/// The first error that it gives ends a solve, and is returned unchanged.
pub(crate) type Function = Arc<dyn Fn(f64) -> Result<Vector> + Send + Sync>;

/// A function of time, and the limits that its author vouches for. One not given is infinite.
#[derive(Clone)]
pub(crate) struct Callback {
    pub at: Function,
    pub max_speed: f64,
    pub max_acceleration: f64,
}

impl Callback {
    pub(crate) fn new(at: Function, max_speed: Option<f64>, max_acceleration: Option<f64>) -> Result<Self> {
        let limit = |field, given: Option<f64>| {
            given.map_or(Ok(f64::INFINITY), |value| check::non_negative(field, value))
        };
        Ok(Self {
            at,
            max_speed: limit("maxSpeed", max_speed)?,
            max_acceleration: limit("maxAcceleration", max_acceleration)?,
        })
    }

    pub fn is_bounded(&self) -> bool {
        self.max_speed.min(self.max_acceleration).is_finite()
    }
}

impl Curve for Callback {
    /// It has no velocity to give, and is not called.
    fn motion(&self, _t: f64) -> (DVec3, DVec3) {
        (DVec3::NAN, DVec3::NAN)
    }

    fn position(&self, t: f64, parent: &str) -> Result<DVec3> {
        let name = |error: Error| {
            error.within(&format!("at({})", check::quote(t))).within(parent).with_kind(ErrorKind::Undefined)
        };
        check::vector("", (self.at)(t)?).map_err(name)
    }

    fn bounds(&self, _from: f64, _to: f64, _origin: DVec3) -> Bounds {
        Bounds::anywhere(self.max_speed, self.max_acceleration)
    }

    /// The true cost is unknown. A high guess limits how often a slow function can be called.
    fn cost(&self) -> usize {
        40
    }

    fn in_world(&self, _: Dimensions) -> Result<Self> {
        Err(Error::of(
            ErrorKind::Unsupported,
            "",
            "cannot be a callback in a world, since no snapshot can hold one",
        ))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::{Method, Path, Query, Shooter, Shot, aim};

    #[test]
    fn the_first_error_ends_a_solve_and_comes_back_unchanged() {
        let golden = Method::Golden { pieces: 5, precision: 1e-9 };
        for (max_speed, method) in [(None, Method::Earliest), (Some(1.0), Method::Earliest), (None, golden)] {
            let has_failed = AtomicBool::new(false);
            let at = move |t| {
                assert!(!has_failed.swap(t > 1.0, Ordering::Relaxed), "called after an error");
                if t > 1.0 { Err(Error::new("mine", "broke")) } else { Ok(Vector::new(500.0, 0.0, 0.0)) }
            };
            let path =
                Path(crate::path::Kind::Callback(Callback::new(Arc::new(at), max_speed, None).unwrap()));
            let query = Query::new(Shooter::at([0.0, 0.0]), &path, Shot::new(100.0)).with_method(method);
            assert_eq!(aim(&query), Err(Error::new("mine", "broke")));
        }
    }
}
