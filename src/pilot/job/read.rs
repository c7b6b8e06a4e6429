//! Jobs to and from plain data.

use super::{Job, JobKind, MAX_DEPTH, MAX_SIZE, too_large};
use crate::Result;
use crate::data::{Reader, Value};
use crate::pilot::saved::{point_value, whole};
use crate::pilot::{Id, Registry};

/// Only a snapshot may hold the last.
const KINDS: [&str; 6] = ["fly", "follow", "shootUntilClose", "shootStanding", "wait", "custom"];

impl Job {
    pub(crate) fn read(input: &Reader) -> Result<Self> {
        Self::read_with(input, None)
    }

    pub(in crate::pilot) fn read_with(input: &Reader, registry: Option<&Registry>) -> Result<Self> {
        Self::read_tree(input, registry, 1, &mut 0)
    }

    /// It counts as it goes, because a JavaScript tree may hold itself.
    fn read_tree(
        input: &Reader,
        registry: Option<&Registry>,
        depth: usize,
        size: &mut usize,
    ) -> Result<Self> {
        *size += 1;
        if depth > MAX_DEPTH || *size > MAX_SIZE {
            return Err(input.fail(too_large()));
        }
        let job = Self::read_root(input, registry)?;
        job.kind.check().map_err(|error| input.locate(error))?;
        let mut parallel = Vec::new();
        if let Some(list) = input.optional("parallel")? {
            for item in list.items(MAX_SIZE)? {
                parallel.push(Self::read_tree(&item, registry, depth + 1, size)?);
            }
        }
        Ok(job.with_parallel(parallel))
    }

    fn read_root(input: &Reader, registry: Option<&Registry>) -> Result<Self> {
        let target = || input.get("target")?.integer().map(Id);
        let number = |key| input.get(key)?.number();
        let kind = input.kind(&KINDS[..KINDS.len() - usize::from(registry.is_none())])?;
        Ok(match (kind, registry) {
            ("fly", _) => {
                input.object(&["kind", "to", "within", "parallel"])?;
                let within = input.maybe("within", |within| within.number())?;
                Self::of(JobKind::Fly { to: input.get("to")?.vector()?, within })
            }
            ("follow" | "shootUntilClose", _) => {
                input.object(&["kind", "target", "distance", "parallel"])?;
                let build = if kind == "follow" { Self::follow } else { Self::shoot_until_close };
                build(target()?, number("distance")?)
            }
            ("shootStanding", _) => {
                input.object(&["kind", "target", "parallel"])?;
                Self::shoot_standing(target()?)
            }
            ("custom", Some(registry)) => {
                Self::own(registry.job(input.object(&["kind", "name", "state", "parallel"])?)?)
            }
            _ => {
                input.object(&["kind", "seconds", "parallel"])?;
                Self::wait(number("seconds")?)
            }
        })
    }

    /// The shape that [`read`](Self::read) takes.
    pub(crate) fn to_value(&self) -> Value {
        let kind = match self.kind {
            JobKind::Fly { .. } => "fly",
            JobKind::Follow { .. } => "follow",
            JobKind::ShootUntilClose { .. } => "shootUntilClose",
            JobKind::ShootStanding { .. } => "shootStanding",
            JobKind::Wait { .. } => "wait",
            JobKind::Custom => "custom",
        };
        let mut fields = vec![("kind", Value::from(kind))];
        if let Some(target) = self.kind.target() {
            fields.push(("target", whole(target.0.into())));
        }
        match self.kind {
            JobKind::Fly { to, within } => {
                fields.push(("to", point_value(to)));
                if let Some(within) = within {
                    fields.push(("within", within.into()));
                }
            }
            JobKind::Follow { distance, .. } | JobKind::ShootUntilClose { distance, .. } => {
                fields.push(("distance", distance.into()));
            }
            JobKind::Wait { seconds } => fields.push(("seconds", seconds.into())),
            JobKind::ShootStanding { .. } | JobKind::Custom => {}
        }
        if let Some(custom) = self.as_custom() {
            fields.push(("name", custom.kind().into()));
            fields.push(("state", custom.save().into()));
        }
        if !self.parallel.is_empty() {
            fields.push(("parallel", Value::List(self.parallel.iter().map(Self::to_value).collect())));
        }
        Value::object(fields)
    }
}
