//! The question that a slide answers, and its answer.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use crate::builders::builders;
use crate::collide::{Collider, Contact};
use crate::math::check;
use crate::{Error, ErrorKind, Result, Vector};

/// The input of [`slide`](crate::slide).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Slide<'a> {
    /// The character's shape.
    pub collider: &'a Collider,
    /// Where the character is.
    pub position: Vector,
    /// How far it would go if nothing were in the way, gravity included. JavaScript and errors call it `move`.
    pub movement: Vector,
    /// What it slides along, in world coordinates.
    pub level: &'a Collider,
    /// The direction away from the ground, of any length but 0. Without one, every surface is alike.
    pub up: Option<Vector>,
    /// The highest ledge that it climbs or descends. The default is 0.
    pub step: f64,
    /// The steepest face that is ground and not a wall, in radians. The default is 45°.
    pub max_slope: f64,
}

builders!(Slide<'_> { with_step(step: f64), with_max_slope(max_slope: f64) });

impl<'a> Slide<'a> {
    pub(crate) const MAX_SLOPE: f64 = FRAC_PI_4;

    /// Asks where a character ends up if it tries to move from `position` by `movement`.
    pub fn new(
        collider: &'a Collider,
        position: impl Into<Vector>,
        movement: impl Into<Vector>,
        level: &'a Collider,
    ) -> Self {
        let (position, movement) = (position.into(), movement.into());
        Self { collider, position, movement, level, up: None, step: 0.0, max_slope: Self::MAX_SLOPE }
    }

    /// Sets [`up`](Self::up).
    #[must_use]
    pub fn with_up(self, up: impl Into<Vector>) -> Self {
        Self { up: Some(up.into()), ..self }
    }

    /// The character's least half width. A point has none, so it takes its scale from the move.
    pub(super) fn size(&self) -> f64 {
        let widths = self.collider.0.nodes[0].half.to_array().into_iter().filter(|half| *half > 0.0);
        widths.reduce(f64::min).unwrap_or(self.movement.xyz().length() + self.step)
    }

    pub(super) fn check(&self) -> Result<()> {
        check::vector("position", self.position)?;
        check::vector("move", self.movement)?;
        check::non_negative("step", self.step)?;
        if !(0.0..=FRAC_PI_2).contains(&self.max_slope) {
            return Err(check::refuse("maxSlope", "in radians, from 0 to π/2", self.max_slope));
        }
        match self.up {
            Some(Vector::ZERO) => Err(Error::of(ErrorKind::OutOfRange, "up", "must not be zero")),
            Some(up) => check::vector("up", up).map(drop),
            None if self.step == 0.0 && self.max_slope == Self::MAX_SLOPE => Ok(()),
            None => Err(Error::new("up", "is missing, and step and maxSlope need it")),
        }
    }
}

/// Where a [`slide`](crate::slide) ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slid {
    /// The character's new position.
    pub position: Vector,
    /// Whether it stands on ground there. Without `up` it never does.
    pub grounded: bool,
    /// Each surface that it touched, once, in the order met. The level is `a` and the character is `b`, so normals
    /// point out of the level. A `time` is how far it had come by then, as a share of the move.
    pub contacts: Vec<Contact>,
}
