//! How targets move: a [`Path`] is a position for every time.
//!
//! | Motion | Made by |
//! |---|---|
//! | Constant velocity or acceleration | [`Path::linear`], [`Path::accelerating`] |
//! | A circle | [`Path::circle`], [`Path::circle_about`] |
//! | Text in `t` | [`Path::formula`], [`Path::formula_3d`] |
//! | Through points, straight or smooth | [`Path::waypoints`] |
//! | Cubic Bézier curves | [`Path::bezier`] |
//! | Your own function | [`Path::callback`] |
//!
//! The built-in kinds also bound their own speed and acceleration, which is what lets [`aim`](crate::aim())
//! prove its answers. A callback has only the bounds that you give it. Build a path once and reuse it.
//!
//! ```
//! use leadshot::path::{Path, Waypoints};
//!
//! let route = Path::waypoints(Waypoints::timed([[0.0, 0.0], [40.0, 0.0]], [0.0, 4.0]))?;
//! let formula = Path::formula("speed t", "0", &[("speed", 10.0)])?;
//! assert_eq!(route.at(1.0)?, formula.at(1.0)?);
//! # Ok::<(), leadshot::Error>(())
//! ```

mod bounds;
pub(crate) mod callback;
pub(crate) mod circle;
pub(crate) mod coordinates;
mod curve;
pub(crate) mod formula;
pub(crate) mod linear;
pub(crate) mod waypoints;

use std::sync::Arc;

use glam::DVec3;

pub(crate) use self::bounds::Bounds;
pub(crate) use self::callback::Callback;
use self::circle::Circle;
use self::coordinates::Formula;
use self::curve::Curve;
pub(crate) use self::formula::parameters_in;
use self::linear::Linear;
pub use self::waypoints::{PathEnd, Waypoints};
use self::waypoints::{Route, Shape};
use crate::math::check;
use crate::{Error, ErrorKind, Result, Vector};

/// Where a target is at each time. It is cheap to clone.
///
/// ```
/// let path = leadshot::Path::formula("100 + 20t", "a sin(t)", &[("a", 50.0)])?;
/// assert_eq!(path.at(0.0)?.x, 100.0);
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone)]
pub struct Path(pub(crate) Kind);

/// Declares `Kind`, and `on_curve!`, which reaches whichever [`Curve`] a path holds with no indirect call.
macro_rules! kinds {
    ($($name:ident($curve:ty),)*) => {
        #[derive(Clone)]
        pub(crate) enum Kind { $($name($curve)),* }

        macro_rules! on_curve {
            ($path:expr, $it:ident => $work:expr) => { match &$path.0 { $(Kind::$name($it) => $work),* } };
        }

        impl Path {
            /// The same path as a world keeps it. It is an error if it leaves a planar world, or is a callback.
            pub(crate) fn in_world(&self, dimensions: crate::math::Dimensions) -> Result<Self> {
                match &self.0 { $(Kind::$name(curve) => curve.in_world(dimensions).map(Kind::$name)),* }.map(Self)
            }
        }

        impl std::fmt::Debug for Path {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let name = match self.0 { $(Kind::$name(_) => stringify!($name)),* };
                write!(out, "Path({})", name.to_ascii_lowercase())
            }
        }
    };
}

kinds! {
    Linear(Linear),
    Circle(Circle),
    Formula(Arc<Formula>),
    Waypoints(Arc<Route>),
    Bezier(Arc<Route>),
    Callback(Callback),
}

impl Path {
    /// At rest there.
    pub(crate) const ORIGIN: Self = Self(Kind::Linear(Linear {
        position: DVec3::ZERO,
        velocity: DVec3::ZERO,
        acceleration: DVec3::ZERO,
    }));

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
        Ok(Self(Kind::Linear(Linear {
            position: check::vector("position", position.into())?,
            velocity: check::vector("velocity", velocity.into())?,
            acceleration: check::vector("acceleration", acceleration.into())?,
        })))
    }

    /// A circle in the plane, at the angle `phase + angular_speed·t` from +x toward +y.
    pub fn circle(center: impl Into<Vector>, radius: f64, angular_speed: f64, phase: f64) -> Result<Self> {
        Ok(Self(Kind::Circle(Circle::new(center.into(), radius, angular_speed, phase, None)?)))
    }

    /// [`Path::circle`], tilted by the shortest turn that takes +z to `axis`.
    pub fn circle_about(
        center: impl Into<Vector>,
        radius: f64,
        angular_speed: f64,
        phase: f64,
        axis: impl Into<Vector>,
    ) -> Result<Self> {
        Ok(Self(Kind::Circle(Circle::new(center.into(), radius, angular_speed, phase, Some(axis.into()))?)))
    }

    /// Each coordinate as text in `t`, which may use the named numbers in `params`.
    pub fn formula(x: &str, y: &str, params: &[(&str, f64)]) -> Result<Self> {
        Self::parsed(&[x, y], params)
    }

    /// [`Path::formula`] with a third coordinate.
    pub fn formula_3d(x: &str, y: &str, z: &str, params: &[(&str, f64)]) -> Result<Self> {
        Self::parsed(&[x, y, z], params)
    }

    fn parsed(texts: &[&str], params: &[(&str, f64)]) -> Result<Self> {
        let params = params.iter().map(|&(name, value)| (name.to_owned(), value)).collect();
        Ok(Self(Kind::Formula(Formula::parse(texts.iter().map(|&text| text.to_owned()).collect(), params)?)))
    }

    /// A route through points.
    pub fn waypoints(waypoints: Waypoints) -> Result<Self> {
        Ok(Self(Kind::Waypoints(Arc::new(Route::new(&waypoints, Shape::Through)?))))
    }

    /// A route of cubic Bézier curves. Its points are an anchor, and then two controls and an anchor for each
    /// curve. Its times, if it has any, are those of the anchors.
    pub fn bezier(points: Waypoints) -> Result<Self> {
        Ok(Self(Kind::Bezier(Arc::new(Route::new(&points, Shape::Bezier)?))))
    }

    /// Any function of time. Answers are proven only if it comes with a bound on its speed or on
    /// its acceleration. A path with corners has no bound on its acceleration.
    pub fn callback(
        at: impl Fn(f64) -> Vector + Send + Sync + 'static,
        max_speed: Option<f64>,
        max_acceleration: Option<f64>,
    ) -> Result<Self> {
        Ok(Self(Kind::Callback(Callback::new(Arc::new(move |t| Ok(at(t))), max_speed, max_acceleration)?)))
    }

    /// The position at time `t`. It is an error where a formula is undefined.
    pub fn at(&self, t: f64) -> Result<Vector> {
        let position = self.position(check::finite("t", t)?, "")?;
        match position.to_array().iter().position(|coordinate| !coordinate.is_finite()) {
            None => Ok(Vector::of(position)),
            Some(axis) => Err(Error::of(
                ErrorKind::Undefined,
                coordinates::AXES[axis],
                format!("is undefined at t = {}", check::quote(t)),
            )),
        }
    }

    /// For a route, the time from the first point to the last, or of one lap.
    pub fn duration(&self) -> Option<f64> {
        self.route().map(Route::duration)
    }

    /// For a route, the first time at which the target has travelled `distance` along its route.
    /// Past the end of a route that does not loop, it is the time of arrival.
    pub fn time_at_distance(&self, distance: f64) -> Result<f64> {
        match self.route() {
            Some(route) => route.time_at_distance(check::non_negative("distance", distance)?),
            None => Err(Error::of(ErrorKind::Unsupported, "timeAtDistance", "needs a path of waypoints")),
        }
    }

    #[inline]
    pub(crate) fn position(&self, t: f64, parent: &str) -> Result<DVec3> {
        on_curve!(self, curve => curve.position(t, parent))
    }

    #[inline]
    pub(crate) fn motion(&self, t: f64) -> (DVec3, DVec3) {
        on_curve!(self, curve => curve.motion(t))
    }

    pub(crate) fn bounds(&self, from: f64, to: f64, origin: DVec3) -> Bounds {
        on_curve!(self, curve => curve.bounds(from, to, origin))
    }

    pub(crate) fn most_along(&self, from: f64, to: f64, axis: DVec3) -> [f64; 2] {
        on_curve!(self, curve => curve.most_along(from, to, axis))
    }

    pub(crate) fn has_local_bounds(&self) -> bool {
        on_curve!(self, curve => curve.has_local_bounds())
    }

    pub(crate) fn cost(&self) -> usize {
        on_curve!(self, curve => curve.cost())
    }

    /// A speed that the target never exceeds, if one is known without a search.
    #[inline]
    pub(crate) fn top_speed(&self) -> Option<f64> {
        match &self.0 {
            Kind::Circle(circle) => Some(circle.radius * circle.angular_speed.abs()),
            Kind::Linear(_) => self.as_straight().map(|(_, velocity)| velocity.length()),
            _ => self.route().map(Route::top_speed),
        }
    }

    /// The next time after `t` at which the velocity may jump, if the path knows it.
    pub(crate) fn next_corner(&self, t: f64) -> Option<f64> {
        self.route()?.next_corner(t)
    }

    /// Position at time 0 and velocity, if the velocity is constant.
    #[inline]
    pub(crate) fn as_straight(&self) -> Option<(DVec3, DVec3)> {
        match self.0 {
            Kind::Linear(Linear { position, velocity, acceleration: DVec3::ZERO }) => {
                Some((position, velocity))
            }
            _ => None,
        }
    }

    /// The acceleration, if it is constant.
    #[inline]
    pub(crate) fn steady_acceleration(&self) -> Option<DVec3> {
        if let Kind::Linear(linear) = &self.0 { Some(linear.acceleration) } else { None }
    }

    /// The time after which the path repeats itself, if it is known to.
    pub(crate) fn period(&self) -> Option<f64> {
        match &self.0 {
            Kind::Circle(circle) => Some(std::f64::consts::TAU / circle.angular_speed.abs()),
            _ => self.route().filter(|route| route.spec.looped).map(Route::duration),
        }
    }

    /// The time after which the target is gone, if there is one.
    #[inline]
    pub(crate) fn vanishes_at(&self) -> Option<f64> {
        self.route()?.vanishes_at()
    }

    #[inline]
    pub(crate) fn route(&self) -> Option<&Route> {
        if let Kind::Waypoints(route) | Kind::Bezier(route) = &self.0 { Some(route) } else { None }
    }

    pub(crate) fn as_callback(&self) -> Option<&Callback> {
        if let Kind::Callback(callback) = &self.0 { Some(callback) } else { None }
    }
}
