//! The ways in which a caller can say how something is turned.

use glam::DVec3;

use crate::aiming::check_direction;
use crate::math::{Attitude, Dimensions, angle, check};
use crate::{Error, ErrorKind, Result, Rotation, Vector};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Facing {
    pub heading: Option<f64>,
    pub direction: Option<Vector>,
    pub up: Option<Vector>,
    pub rotation: Option<Rotation>,
}

impl Facing {
    pub fn heading(heading: f64) -> Self {
        Self { heading: Some(heading), ..Self::default() }
    }

    pub fn rotation(rotation: Rotation) -> Self {
        Self { rotation: Some(rotation), ..Self::default() }
    }

    /// It keeps only its `up`.
    pub fn with_heading(self, heading: f64) -> Self {
        Self { up: self.up, ..Self::heading(heading) }
    }

    /// It keeps only its `up`.
    pub fn with_direction(self, direction: Vector) -> Self {
        Self { direction: Some(direction), up: self.up, ..Self::default() }
    }

    /// What is left unsaid stays as near as it can to the `present` attitude or, with none, to the world's axes.
    pub fn attitude(&self, dimensions: Dimensions, present: Option<Attitude>) -> Result<Attitude> {
        self.check(dimensions)?;
        let unchanged = present.unwrap_or(Attitude::unturned(dimensions));
        if dimensions == Dimensions::Two {
            return Ok(self.heading.map_or(unchanged, Attitude::level));
        } else if let Some(rotation) = self.rotation {
            return rotation.check().map(|()| Attitude::Free(rotation.scaled().normalize()));
        }
        let direction = self.direction.map(|it| check_direction("direction", it)).transpose()?;
        let nose = direction.or(self.heading.map(|heading| angle::unit(heading).extend(0.0)));
        let Some(up) = self.up.map(|it| check_direction("up", it)).transpose()? else {
            // A heading is a turn about z, whatever it was before.
            let present = present.filter(|_| self.heading.is_none());
            let turned = |nose| present.map_or(Attitude::spanned(nose, DVec3::Z), |it| it.facing(nose));
            return Ok(nose.map_or(unchanged, turned));
        };
        let nose = nose.unwrap_or(unchanged.nose());
        if nose.cross(up).length() < 1e-6 {
            return Err(Error::of(ErrorKind::OutOfRange, "up", "must not lie along the direction"));
        }
        Ok(Attitude::spanned(nose, up))
    }

    pub fn check(&self, dimensions: Dimensions) -> Result<()> {
        check::finite("heading", self.heading.unwrap_or(0.0))?;
        let [heading, direction, up, rotation] =
            [self.heading.is_some(), self.direction.is_some(), self.up.is_some(), self.rotation.is_some()];
        let spatial =
            [("direction", direction), ("up", up), ("rotation", rotation)].into_iter().find(|it| it.1);
        let (field, cause) = match spatial {
            Some((field, _)) if dimensions == Dimensions::Two => return Err(needs_space(field, "a heading")),
            _ if direction && heading => ("direction", "cannot be given with a heading"),
            _ if rotation && (heading || direction || up) => {
                ("rotation", "takes the place of heading, direction and up, so leave those out")
            }
            _ => return Ok(()),
        };
        Err(Error::of(ErrorKind::Unsupported, field, cause))
    }
}

/// The error for a `field` that only three dimensions have, with what to give `instead`.
#[cold]
pub(crate) fn needs_space(field: &str, instead: &str) -> Error {
    let cause = format!(
        "cannot be given, since this world is planar; give {instead}, or make a world of 3 dimensions"
    );
    Error::of(ErrorKind::Unsupported, field, cause)
}
