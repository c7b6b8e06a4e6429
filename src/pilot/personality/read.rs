//! Pilots to and from plain data.

use super::{Pilot, Role};
use crate::Result;
use crate::data::{Reader, Value};
use crate::pilot::plan::MAX_QUEUE;
use crate::pilot::saved::point_value;
use crate::pilot::{Avoidance, Job, Registry};

/// Only a snapshot may hold the last.
const KINDS: [&str; 8] =
    ["aggressive", "passive", "coward", "trader", "player", "remote", "network", "custom"];

impl Pilot {
    #[cfg(feature = "js")]
    pub(crate) fn read(input: &Reader) -> Result<Self> {
        Self::read_with(input, None)
    }

    pub(in crate::pilot) fn read_with(input: &Reader, registry: Option<&Registry>) -> Result<Self> {
        let kind = input.kind(&KINDS[..KINDS.len() - usize::from(registry.is_none())])?;
        input.object(match kind {
            "aggressive" => &["kind", "avoidance", "range", "ram"],
            "coward" => &["kind", "avoidance", "range"],
            "trader" => &["kind", "avoidance", "route"],
            "remote" => &["kind", "avoidance", "orders"],
            "passive" => &["kind", "avoidance"],
            "custom" => &["kind", "avoidance", "name", "state"],
            _ => &["kind"],
        })?;
        let role = match (kind, registry) {
            ("aggressive", _) if input.maybe("ram", |ram| ram.boolean())? == Some(true) => Role::Rammer,
            ("aggressive", _) => Role::Aggressive,
            ("coward", _) => Role::Coward,
            ("trader", _) => Role::Trader(list(&input.get("route")?, |point| point.vector())?),
            ("remote", _) => {
                Role::Remote(input.maybe("orders", |jobs| list(jobs, Job::read))?.unwrap_or_default())
            }
            ("player", _) => Role::Player,
            ("network", _) => Role::Network,
            ("custom", Some(registry)) => Role::Custom(registry.pilot(input)?),
            _ => Role::Passive,
        };
        let avoidance = match input.maybe("avoidance", |name| name.choice(&["planned", "classic", "none"]))? {
            Some("classic") => Avoidance::Classic,
            Some("none") => Avoidance::None,
            _ => Avoidance::Planned,
        };
        let pilot = Self { role, avoidance, range: input.maybe("range", |range| range.number())? };
        pilot.check().map_err(|error| input.locate(error))?;
        Ok(pilot)
    }

    /// Its settings. A remote pilot's orders are saved with the plan.
    pub(in crate::pilot) fn save(&self) -> Value {
        let mut fields = vec![("kind", Value::from(self.kind()))];
        if !self.is_manual() {
            let name = match self.avoidance {
                Avoidance::Planned => "planned",
                Avoidance::Classic => "classic",
                Avoidance::None => "none",
            };
            fields.push(("avoidance", name.into()));
        }
        if let Some(range) = self.range {
            fields.push(("range", range.into()));
        }
        match &self.role {
            Role::Rammer => fields.push(("ram", true.into())),
            Role::Trader(route) => {
                fields.push(("route", Value::List(route.iter().copied().map(point_value).collect())));
            }
            Role::Custom(custom) => {
                fields.push(("name", custom.get().kind().into()));
                fields.push(("state", custom.get().save().into()));
            }
            _ => {}
        }
        Value::object(fields)
    }
}

fn list<T>(input: &Reader, read: fn(&Reader) -> Result<T>) -> Result<Vec<T>> {
    input.items(MAX_QUEUE)?.iter().map(read).collect()
}
