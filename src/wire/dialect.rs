//! How a JavaScript caller has spoken to a world, so that it is answered alike, after a snapshot too.

use std::sync::Arc;

use super::data::Value;
use crate::{Error, ErrorKind, Result, Team, World};

pub(crate) const MOST_NAMES: usize = 65_536;
/// In characters.
pub(crate) const LONGEST_NAME: usize = 256;
/// Whole numbers below this are teams as they stand. The teams from here up stand for other names.
const FIRST_NAMED: u32 = 1 << 31;

#[derive(Clone, Default)]
pub(crate) struct Dialect {
    /// Whether any vector had a `z`.
    pub has_z: bool,
    /// Texts and numbers.
    pub team_names: Arc<Vec<Value>>,
}

impl Dialect {
    pub fn of(world: &World) -> Self {
        world.attachment.as_deref().and_then(|it| it.downcast_ref()).cloned().unwrap_or_default()
    }

    pub fn edit(world: &mut World, change: impl FnOnce(&mut Self)) {
        let mut dialect = Self::of(world);
        // Letting go first spares a copy of the names.
        world.attachment = None;
        change(&mut dialect);
        world.attachment = Some(Arc::new(dialect));
    }

    /// The team that a name stands for, and whether the name is new and has yet to be learnt.
    pub fn team(&self, name: &Value) -> Result<(Team, bool)> {
        if let Value::Number(number) = *name
            && f64::from(number as u32 % FIRST_NAMED) == number
        {
            return Ok((Team(number as u32), false));
        }
        let known = self.team_names.iter().position(|known| known == name);
        match known.unwrap_or(self.team_names.len()) {
            MOST_NAMES.. => Err(Error::of(
                ErrorKind::OverLimit,
                "team",
                "is one too many: a world has at most 65536 names",
            )),
            index => Ok((Team(FIRST_NAMED + index as u32), known.is_none())),
        }
    }

    pub fn learn(&mut self, name: Value) {
        Arc::make_mut(&mut self.team_names).push(name);
    }

    /// None for a team that is its own number.
    pub fn name(&self, Team(team): Team) -> Option<&Value> {
        self.team_names.get(team.checked_sub(FIRST_NAMED)? as usize)
    }
}
