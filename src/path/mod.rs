//! How targets move.

mod bounds;
mod callback;
mod circle;
mod coordinates;
mod formula;
mod read;
mod waypoints;
mod write;

use std::sync::Arc;

use glam::DVec3;

pub(crate) use self::bounds::Bounds;
pub(crate) use self::callback::Callback;
use self::circle::Circle;
use self::coordinates::Coordinates;
#[cfg(feature = "playground")]
pub(crate) use self::formula::parameters_in;
use self::waypoints::Route;
pub use self::waypoints::Waypoints;
use crate::math::check;
use crate::{Error, Result, Vector};

/// Where a target is at each time. It is cheap to clone.
///
/// ```
/// let path = leadshot::Path::formula("100 + 20t", "a sin(t)", &[("a", 50.0)])?;
/// assert_eq!(path.at(0.0)?.x, 100.0);
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone)]
pub struct Path(Kind);

#[derive(Clone)]
enum Kind {
    Linear { position: DVec3, velocity: DVec3, acceleration: DVec3 },
    Circle(Circle),
    Formula(Arc<Coordinates>),
    Waypoints(Arc<Route>),
    Callback(Callback),
}

impl Path {
    /// A straight line at a constant velocity, through `position` at time 0.
    #[inline]
    pub fn linear(position: impl Into<Vector>, velocity: impl Into<Vector>) -> Result<Self> {
        Self::accelerating(position, velocity, Vector::ZERO)
    }

    /// A constant acceleration, from `position` and `velocity` at time 0.
    #[inline]
    pub fn accelerating(
        position: impl Into<Vector>,
        velocity: impl Into<Vector>,
        acceleration: impl Into<Vector>,
    ) -> Result<Self> {
        Ok(Self(Kind::Linear {
            position: check::vector("position", position.into())?,
            velocity: check::vector("velocity", velocity.into())?,
            acceleration: check::vector("acceleration", acceleration.into())?,
        }))
    }

    /// A circle in the plane, at the angle `phase + angular_speed·t` from +x toward +y.
    pub fn circle(center: impl Into<Vector>, radius: f64, angular_speed: f64, phase: f64) -> Result<Self> {
        Self::circle_about(center, radius, angular_speed, phase, [0.0, 0.0, 1.0])
    }

    /// [`Path::circle`], tilted by the shortest turn that takes +z to `axis`.
    pub fn circle_about(
        center: impl Into<Vector>,
        radius: f64,
        angular_speed: f64,
        phase: f64,
        axis: impl Into<Vector>,
    ) -> Result<Self> {
        Ok(Self(Kind::Circle(Circle::new(center.into(), radius, angular_speed, phase, axis.into())?)))
    }

    /// Each coordinate as text in `t`, which may use the named numbers in `params`.
    pub fn formula(x: &str, y: &str, params: &[(&str, f64)]) -> Result<Self> {
        Ok(Self(Kind::Formula(Arc::new(Coordinates::parse(&[x, y], params)?))))
    }

    /// [`Path::formula`] with a third coordinate.
    pub fn formula_3d(x: &str, y: &str, z: &str, params: &[(&str, f64)]) -> Result<Self> {
        Ok(Self(Kind::Formula(Arc::new(Coordinates::parse(&[x, y, z], params)?))))
    }

    /// A route through points.
    pub fn waypoints(waypoints: Waypoints) -> Result<Self> {
        Ok(Self(Kind::Waypoints(Arc::new(Route::new(&waypoints)?))))
    }

    /// Any function of time. Answers are proven only if it comes with a bound on its speed or on
    /// its acceleration. A path with corners has no bound on its acceleration.
    pub fn callback(
        at: impl Fn(f64) -> Vector + Send + Sync + 'static,
        max_speed: Option<f64>,
        max_acceleration: Option<f64>,
    ) -> Result<Self> {
        Self::fallible_callback(move |t| Ok(at(t)), max_speed, max_acceleration)
    }

    /// The first error from `at` ends a solve, and is returned unchanged.
    pub(crate) fn fallible_callback(
        at: impl Fn(f64) -> Result<Vector> + Send + Sync + 'static,
        max_speed: Option<f64>,
        max_acceleration: Option<f64>,
    ) -> Result<Self> {
        Ok(Self(Kind::Callback(Callback::new(Arc::new(at), max_speed, max_acceleration)?)))
    }

    /// The position at time `t`. It is an error where a formula is undefined.
    pub fn at(&self, t: f64) -> Result<Vector> {
        let position = self.position(check::finite("t", t)?, "")?;
        match position.to_array().iter().position(|coordinate| !coordinate.is_finite()) {
            None => Ok(Vector::of(position)),
            Some(axis) => {
                Err(Error::new(coordinates::AXES[axis], format!("is undefined at t = {}", check::quote(t))))
            }
        }
    }

    /// For waypoints, the time from the first point to the last, or of one lap.
    pub fn duration(&self) -> Option<f64> {
        if let Kind::Waypoints(route) = &self.0 { Some(route.duration()) } else { None }
    }

    /// For waypoints, the first time at which the target has travelled `distance` along its route.
    /// Past the end of a route that does not loop, it is the time of arrival.
    pub fn time_at_distance(&self, distance: f64) -> Result<f64> {
        match &self.0 {
            Kind::Waypoints(route) => route.time_at_distance(check::non_negative("distance", distance)?),
            _ => Err(Error::new("timeAtDistance", "needs a path of waypoints")),
        }
    }

    /// Not finite where the path is undefined. Only a callback fails, as a field of `parent`.
    #[inline]
    pub(crate) fn position(&self, t: f64, parent: &str) -> Result<DVec3> {
        Ok(match &self.0 {
            Kind::Formula(coordinates) => coordinates.position(t),
            Kind::Callback(callback) => callback.position(t, parent)?,
            Kind::Linear { .. } | Kind::Circle(_) | Kind::Waypoints(_) => self.motion(t).0,
        })
    }

    /// Position and velocity. A callback has no velocity to give, and is not called: both are NaN.
    #[inline]
    pub(crate) fn motion(&self, t: f64) -> (DVec3, DVec3) {
        match &self.0 {
            &Kind::Linear { position, velocity, acceleration } => {
                (position + (velocity + acceleration * (0.5 * t)) * t, velocity + acceleration * t)
            }
            Kind::Circle(circle) => circle.motion(t),
            Kind::Formula(coordinates) => coordinates.motion(t),
            Kind::Waypoints(route) => route.motion(t),
            Kind::Callback(_) => (DVec3::NAN, DVec3::NAN),
        }
    }

    /// What holds at all times in `from..=to`, with distances measured from `origin`.
    pub(crate) fn bounds(&self, from: f64, to: f64, origin: DVec3) -> Bounds {
        match &self.0 {
            Kind::Linear { acceleration, .. } => Bounds::anywhere(f64::INFINITY, acceleration.length()),
            Kind::Circle(circle) => circle.bounds(origin),
            Kind::Formula(coordinates) => coordinates.bounds(from, to, origin),
            Kind::Waypoints(route) => route.extent(from, to).seen_from(origin),
            Kind::Callback(callback) => Bounds::anywhere(callback.max_speed, callback.max_acceleration),
        }
    }

    /// Whether a shorter stretch of time can have tighter bounds.
    pub(crate) fn has_local_bounds(&self) -> bool {
        matches!(self.0, Kind::Formula(_) | Kind::Waypoints(_))
    }

    /// For waypoints, a speed that the target never exceeds.
    #[inline]
    pub(crate) fn top_speed(&self) -> Option<f64> {
        if let Kind::Waypoints(route) = &self.0 { Some(route.top_speed()) } else { None }
    }

    /// The next time after `t` at which the velocity may jump, if the path knows it.
    pub(crate) fn next_corner(&self, t: f64) -> Option<f64> {
        if let Kind::Waypoints(route) = &self.0 { route.next_corner(t) } else { None }
    }

    /// Position at time 0 and velocity, if the velocity is constant.
    #[inline]
    pub(crate) fn as_straight(&self) -> Option<(DVec3, DVec3)> {
        match self.0 {
            Kind::Linear { position, velocity, acceleration: DVec3::ZERO } => Some((position, velocity)),
            _ => None,
        }
    }

    /// The acceleration, if it is constant.
    #[inline]
    pub(crate) fn steady_acceleration(&self) -> Option<DVec3> {
        if let Kind::Linear { acceleration, .. } = self.0 { Some(acceleration) } else { None }
    }

    pub(crate) fn as_callback(&self) -> Option<&Callback> {
        if let Kind::Callback(callback) = &self.0 { Some(callback) } else { None }
    }

    /// The work of one evaluation, in the units of a formula's cost.
    pub(crate) fn cost(&self) -> usize {
        match &self.0 {
            Kind::Linear { .. } | Kind::Circle(_) => 4,
            Kind::Formula(coordinates) => coordinates.cost(),
            Kind::Waypoints(_) => 10,
            Kind::Callback(_) => 40,
        }
    }
}

impl std::fmt::Debug for Path {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self.0 {
            Kind::Linear { .. } => "Path(linear)",
            Kind::Circle(_) => "Path(circle)",
            Kind::Formula(_) => "Path(formula)",
            Kind::Waypoints(_) => "Path(waypoints)",
            Kind::Callback(_) => "Path(callback)",
        })
    }
}
