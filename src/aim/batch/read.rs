//! A batch's query from plain data.

use super::BatchQuery;
use crate::Result;
use crate::aim::read::{shooter, shot};
use crate::data::Reader;
use crate::math::check;

const FIELDS: &[&str] =
    &["shooter", "shot", "positions", "velocities", "dimensions", "horizon", "tolerance", "out"];

impl BatchQuery {
    /// The checked query and its dimensions. The arrays are left to JavaScript.
    pub(crate) fn read(input: &Reader) -> Result<(Self, u32)> {
        input.object(FIELDS)?;
        let shooter = shooter(&input.get("shooter")?)?;
        let implied = if input.had_z() { 3 } else { 2 };
        let mut query = Self::new(shooter, shot(&input.get("shot")?)?);
        query.horizon = input.maybe("horizon", |it| it.number())?.unwrap_or(query.horizon);
        query.tolerance = input.maybe("tolerance", |it| it.number())?.unwrap_or(query.tolerance);
        let dimensions = input.maybe("dimensions", |it| it.integer())?.unwrap_or(implied);
        if !matches!(dimensions, 2 | 3) {
            return Err(check::refuse("dimensions", "2 or 3", dimensions.into()));
        }
        query.check(dimensions as usize)?;
        Ok((query, dimensions))
    }
}
