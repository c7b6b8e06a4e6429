//! The question that the solvers answer.

use crate::math::check;
use crate::{Path, Result, Vector};

pub(super) const DEFAULT_TOLERANCE: f64 = 1e-6;
const MOST_PIECES: u32 = 10_000;

/// Who fires.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shooter {
    /// Where the shot starts.
    pub position: Vector,
}

impl Shooter {
    /// A shooter that stands still.
    pub fn at(position: impl Into<Vector>) -> Self {
        Self { position: position.into() }
    }
}

/// What is fired.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// The speed at which it leaves, above 0.
    pub speed: f64,
}

impl Shot {
    /// A shot that flies straight at a constant speed.
    pub fn new(speed: f64) -> Self {
        Self { speed }
    }
}

/// How to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// Steps only as far as provably holds no hit. It serves every path.
    #[default]
    Earliest,
    /// Solves the quadratic in time. For a constant velocity only.
    Quadratic,
    /// Matches the target's sideways speed. For a constant velocity only.
    Vector,
    /// The classic golden-section search. It can miss hits, and proves nothing.
    Golden {
        /// How many equal parts of the horizon to search, from 1 to 10,000. The usual choice is 5.
        pieces: u32,
        /// The bracket width, in seconds, at which a search stops. The usual choice is 1e-9.
        precision: f64,
    },
}

/// The input of [`aim`](crate::aim) and [`aim_all`](crate::aim_all).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query<'a> {
    /// Who fires.
    pub shooter: Shooter,
    /// How the target moves.
    pub target: &'a Path,
    /// What is fired.
    pub shot: Shot,
    /// How far along its path the target is now. The default is 0.
    pub path_time: f64,
    /// The latest time of a hit. The default is 30.
    pub horizon: f64,
    /// A pass this close is a hit. The default is 1e-6, and a game may give the target's radius.
    pub tolerance: f64,
    /// How to solve. The default is [`Method::Earliest`].
    pub method: Method,
}

impl<'a> Query<'a> {
    /// A query with the default settings.
    pub fn new(shooter: Shooter, target: &'a Path, shot: Shot) -> Self {
        let (tolerance, method) = (DEFAULT_TOLERANCE, Method::Earliest);
        Self { shooter, target, shot, path_time: 0.0, horizon: 30.0, tolerance, method }
    }

    /// Sets how far along its path the target is now.
    #[must_use]
    pub fn with_path_time(self, path_time: f64) -> Self {
        Self { path_time, ..self }
    }

    /// Sets the latest time of a hit.
    #[must_use]
    pub fn with_horizon(self, horizon: f64) -> Self {
        Self { horizon, ..self }
    }

    /// Sets how close a pass must come to be a hit.
    #[must_use]
    pub fn with_tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// Sets how to solve.
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        check::vector("shooter.position", self.shooter.position)?;
        check::positive("shot.speed", self.shot.speed)?;
        check::finite("pathTime", self.path_time)?;
        check::non_negative("horizon", self.horizon)?;
        check::non_negative("tolerance", self.tolerance)?;
        if let Method::Golden { pieces, precision } = self.method {
            if !(1..=MOST_PIECES).contains(&pieces) {
                return Err(check::refuse("pieces", "from 1 to 10000", pieces.into()));
            }
            check::positive("precision", precision)?;
        }
        Ok(())
    }
}
