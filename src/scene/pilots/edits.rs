//! All that the user has done to a layout. It is kept in the settings, so it replays and can be undone.

use glam::DVec2;

use super::deed::{Deed, Verb};
use super::names::{Kind, Name};
use super::params::{LEVEL, SCRIPT};
use crate::scene::params::{Param, Settings};
use crate::wire::{Reader, Value};
use crate::{Error, Result};

pub(super) const MOST_DEEDS: usize = 2000;
/// Ships, rocks and walls. Each has a handle, and a line in the menu.
const MOST_ADDED: usize = 100;

#[derive(Default)]
pub(super) struct Edits {
    /// What was done to rocks and walls. It is all done before the first tick.
    pub level: Vec<Deed>,
    /// What was done to ships, in order of tick.
    pub script: Vec<Deed>,
}

impl Edits {
    pub fn read(settings: &Settings) -> Result<Self> {
        // `fly` keeps the edits of its plane while it is flown in space.
        if !settings.has(&SCRIPT) {
            return Ok(Self::default());
        }
        let read = |key: &Param<Value>, is_level: bool, owners: &str| {
            let deed = |input: &Reader| {
                let deed = Deed::read(input, Name::read(&input.get("id")?)?)?;
                let suits = deed.verb.adds().is_none_or(|kind| kind == deed.name.kind);
                match suits && deed.is_of_level() == is_level {
                    true => Ok(deed),
                    false => Err(input.fail(format!("must be done to {owners} that suits its \"do\""))),
                }
            };
            let list = Reader::new(settings.data(key));
            let deeds = list.items(MOST_DEEDS).and_then(|items| items.iter().map(deed).collect());
            deeds.map_err(|error: Error| error.within(key.spec.name))
        };
        let edits =
            Self { level: read(&LEVEL, true, "a rock or a wall")?, script: read(&SCRIPT, false, "a ship")? };
        if edits.additions().count() > MOST_ADDED {
            let key =
                if edits.script.iter().any(|deed| deed.verb.adds().is_some()) { &SCRIPT } else { &LEVEL };
            Err(Error::new(
                key.spec.name,
                format!("can add at most {MOST_ADDED} ships, rocks and walls in all"),
            ))
        } else if !edits.script.is_sorted_by_key(|deed| deed.tick) {
            Err(Error::new("script", "must be in order of its ticks"))
        } else {
            Ok(edits)
        }
    }

    pub fn write(&self, settings: &mut Settings) {
        for (key, deeds) in [(&LEVEL, &self.level), (&SCRIPT, &self.script)] {
            settings.set_data(key, deeds.iter().map(Deed::value).collect::<Vec<_>>());
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Deed> {
        self.level.iter().chain(&self.script)
    }

    fn additions(&self) -> impl Iterator<Item = Name> {
        self.all().filter(|deed| deed.verb.adds().is_some()).map(|deed| deed.name)
    }

    /// For the next thing of this kind to be added.
    pub fn new_name(&self, kind: Kind) -> Name {
        let last = self.additions().filter(|name| name.kind == kind).map(|name| name.number).max();
        Name { kind, is_added: true, number: last.unwrap_or(0).saturating_add(1) }
    }

    fn list_for(&mut self, deed: &Deed) -> &mut Vec<Deed> {
        if deed.is_of_level() { &mut self.level } else { &mut self.script }
    }

    /// A deed that sets something replaces one that set the same at that tick, so one drag is one move.
    pub fn insert(&mut self, deed: Deed) {
        let (deeds, is_cumulative) = (self.list_for(&deed), matches!(deed.verb, Verb::Enqueue | Verb::Skip));
        deeds.retain(|old| {
            is_cumulative || (old.tick, old.name, old.verb) != (deed.tick, deed.name, deed.verb)
        });
        deeds.insert(deeds.partition_point(|old| old.tick <= deed.tick), deed);
    }
}

fn change(settings: &mut Settings, edit: impl FnOnce(&mut Edits)) {
    if let Some(mut edits) = Edits::read(settings).ok().filter(|_| settings.has(&SCRIPT)) {
        edit(&mut edits);
        edits.write(settings);
    }
}

/// Adds a ship, a rock or a wall, under a new name. A wall runs from `at` to `to`.
pub(super) fn add(tick: u64, verb: Verb, at: DVec2, to: Option<DVec2>, settings: &mut Settings) {
    let Some(kind) = verb.adds() else { return };
    change(settings, |edits| {
        edits.insert(Deed { to, ..Deed::new(tick, verb, edits.new_name(kind), at.extend(0.0)) })
    });
}

/// Does a deed in the present. What was done to that ship later belongs to a future that is now gone.
pub(super) fn enact(deed: Deed, settings: &mut Settings) {
    // Removing what was added leaves no trace, and so makes room for another.
    let erases = deed.verb == Verb::Remove && deed.name.is_added;
    change(settings, |edits| {
        edits.list_for(&deed).retain(|old| old.name != deed.name || (old.tick <= deed.tick && !erases));
        if !erases {
            edits.insert(deed);
        }
    });
}

/// Puts a deed into the past, and keeps what followed.
pub(super) fn amend(deed: Deed, settings: &mut Settings) {
    change(settings, |edits| edits.insert(deed));
}

/// Makes every edit so many times as large, with the layout that it was made in.
pub(super) fn scale(ratio: f64, settings: &mut Settings) {
    change(settings, |edits| {
        edits.level.iter_mut().chain(&mut edits.script).for_each(|deed| deed.scale(ratio))
    });
}
