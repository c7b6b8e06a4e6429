//! How a JavaScript caller has spoken to a world, so that it is answered alike, after a snapshot too.

use std::sync::Arc;

use crate::Result;
#[cfg(feature = "js")]
use crate::Team;
use crate::data::{Reader, Value};

const MOST_NAMES: usize = 65_536;
const LONGEST_NAME: usize = 256;
/// Whole numbers below this are teams as they stand. The teams from here up stand for other names.
#[cfg(feature = "js")]
const FIRST_NAMED: u32 = 1 << 31;

#[derive(Clone, Default)]
pub(crate) struct Dialect {
    /// Whether any vector had a `z`.
    pub has_z: bool,
    pub(super) team_names: Arc<Vec<Value>>,
}

impl Dialect {
    pub(super) fn restore(snapshot: &Reader) -> Result<Self> {
        let mut names = Vec::new();
        for name in &snapshot.get("teamNames")?.items(MOST_NAMES)? {
            // Here the length is in bytes, of which a character may take three.
            names.push(name_up_to(name, 3 * LONGEST_NAME)?);
        }
        Ok(Self { has_z: snapshot.get("hasZ")?.boolean()?, team_names: Arc::new(names) })
    }
}

#[cfg(feature = "js")]
impl Dialect {
    /// The team that a name stands for, and whether the name is new and has yet to be learnt.
    pub(crate) fn team(&self, name: &Value) -> Result<(Team, bool)> {
        if let Value::Number(number) = *name
            && f64::from(number as u32 % FIRST_NAMED) == number
        {
            return Ok((Team(number as u32), false));
        }
        let known = self.team_names.iter().position(|known| known == name);
        match known.unwrap_or(self.team_names.len()) {
            MOST_NAMES.. => {
                Err(crate::Error::new("team", "is one too many: a world has at most 65536 names"))
            }
            index => Ok((Team(FIRST_NAMED + index as u32), known.is_none())),
        }
    }

    pub(crate) fn learn(&mut self, name: Value) {
        Arc::make_mut(&mut self.team_names).push(name);
    }

    pub(crate) fn name(&self, Team(team): Team) -> Value {
        let named = team.checked_sub(FIRST_NAMED).and_then(|index| self.team_names.get(index as usize));
        named.cloned().unwrap_or(Value::Number(team.into()))
    }
}

#[cfg(feature = "js")]
pub(crate) fn team_name(input: &Reader) -> Result<Value> {
    name_up_to(input, LONGEST_NAME)
}

fn name_up_to(input: &Reader, limit: usize) -> Result<Value> {
    if input.is_number() {
        return input.number().map(Value::Number);
    }
    input.text_up_to(limit, "a string or a number").map(Value::Text)
}
