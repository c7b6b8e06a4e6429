//! What ships, rocks and walls are called. A world's ids will not do for that: bullets use them up, so a thing's
//! id depends on all that happened before it was added.

use std::fmt;
use std::sync::Arc;

use super::walls;
use crate::scene::params::{Choice, choice};
use crate::wire::{Reader, Value};
use crate::{Entity, EntityKind, Id, Result, World};

choice!(Kind { Ship = "ship" "", Rock = "rock" "", Wall = "wall" "", });

/// Such as "wall 3" or "added rock 1". What the user adds is counted apart, since a layout's counts can change.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Name {
    pub kind: Kind,
    pub is_added: bool,
    pub number: u32,
}

/// In order of id. It is the world's attachment, so that every checkpoint has its own.
type Register = Vec<(Name, Id)>;

impl Name {
    /// A layout's ship is numbered by its id, which is how a job names its target.
    pub fn of_ship(id: Id) -> Self {
        Self { kind: Kind::Ship, is_added: false, number: id.0 }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let added = text.strip_prefix("added ");
        let (noun, number) = added.unwrap_or(text).split_once(' ')?;
        let kind = *Kind::ALL.iter().find(|kind| kind.name() == noun)?;
        Some(Self { kind, is_added: added.is_some(), number: number.parse().ok()? })
    }

    pub fn read(input: &Reader) -> Result<Self> {
        Self::parse(&input.text()?)
            .ok_or_else(|| input.fail("must be a name such as \"wall 3\" or \"added ship 1\""))
    }

    pub fn title(self) -> String {
        let mut title = self.to_string();
        title[..1].make_ascii_uppercase();
        title
    }

    /// `None` until it has been added.
    pub fn id(self, world: &World) -> Option<Id> {
        register(world).iter().rfind(|entry| entry.0 == self).map(|entry| entry.1)
    }

    pub fn living(self, world: &World) -> Option<Entity> {
        world.get(self.id(world)?).ok().filter(|entity| entity.alive)
    }

    /// It outlasts its owner. Bullets, missiles and flares have none.
    pub fn of(world: &World, id: Id) -> Option<Self> {
        let register = register(world);
        register.binary_search_by_key(&id, |entry| entry.1).ok().map(|index| register[index].0)
    }

    /// Names the world's newest entity.
    pub fn give(self, world: &mut World, id: Id) {
        world.attachment = Some(Arc::new([register(world), &[(self, id)]].concat()));
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{} {}", if self.is_added { "added " } else { "" }, self.kind.name(), self.number)
    }
}

impl From<Name> for Value {
    fn from(name: Name) -> Self {
        name.to_string().into()
    }
}

fn register(world: &World) -> &[(Name, Id)] {
    world.attachment.as_deref().and_then(|it| it.downcast_ref::<Register>()).map_or(&[], Vec::as_slice)
}

/// Names all that a layout has put in a new world.
pub(super) fn name_layout(world: &mut World) {
    let mut counts = [0; 3];
    let named = |entity: Entity| {
        if entity.kind == EntityKind::Ship {
            return (Name::of_ship(entity.id), entity.id);
        }
        let kind = if walls::is_wall(world, &entity) { Kind::Wall } else { Kind::Rock };
        counts[kind.index()] += 1;
        (Name { kind, is_added: false, number: counts[kind.index()] }, entity.id)
    };
    let register: Register = world.entities().map(named).collect();
    world.attachment = Some(Arc::new(register));
}

/// Every living ship, rock and wall.
pub(super) fn named(world: &World) -> impl Iterator<Item = (Name, Entity)> {
    world.entities().filter_map(|entity| Some((Name::of(world, entity.id)?, entity)))
}

/// What a sentence calls any entity.
pub(super) fn mention(world: &World, id: Id) -> String {
    Name::of(world, id).map_or("something".into(), |name| name.to_string())
}
