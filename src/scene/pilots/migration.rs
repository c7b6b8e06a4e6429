//! Reads the edits of scene version 1, which had one script for everything, and named things by the world's ids.
//!
//! Stored scenes hold that form, and so do the `params` of published pages, which have no version.

use super::cast::Cast;
use super::deed::{Deed, Verb};
use super::edits::{Edits, MOST_DEEDS};
use super::names::Name;
use super::params::{COMPARE, SCRIPT, SELECTED, armed};
use crate::math::TICKS_A_SECOND;
use crate::scene::download::{Download, lacking};
use crate::scene::params::Settings;
use crate::wire::{Reader, Value};
use crate::{Avoidance, Id, Result, World};

/// How many ship-ticks are replayed at most, which takes a few seconds.
const MOST_WORK: u64 = 250_000;

/// Leaves settings that use names as they are.
pub(super) fn migrate(settings: &mut Settings) -> Result<()> {
    let selected = Reader::new(settings.data(&SELECTED)).integer().ok().map(Id);
    let deeds = read_numbered(settings.data(&SCRIPT)).map_err(|error| error.within("script"))?;
    if selected.is_none() && deeds.is_empty() {
        return Ok(());
    }
    // Only the planar fleets were in version 1, and replaying one takes their download.
    if !settings.has(&COMPARE) {
        return Ok(());
    } else if !Download::PILOTS.is_here() {
        return Err(lacking());
    }
    let cast = Cast::new(settings, Avoidance::Planned)?;
    let mut replay = Replay { world: cast.world.clone(), work: 0, newest: None };
    // Only a replay can tell which id an addition got, and only shots make that uncertain.
    let mentioned = deeds.iter().filter(|old| old.1.verb.adds().is_none()).map(|old| old.0).chain(selected);
    let needs_replay =
        (armed(settings) || cast.missiles > 0) && mentioned.max() > Some(Id(cast.world.issued));
    let last_addition = deeds.iter().rfind(|old| old.1.verb.adds().is_some()).map_or(0, |old| old.1.tick);

    let mut edits = Edits::default();
    for (id, old) in &deeds {
        if needs_replay {
            replay.run_to(old.tick.min(last_addition), &cast);
        }
        let added = old.verb.adds().map(|kind| edits.new_name(kind));
        replay.newest = added.or(replay.newest);
        let mut deed = Deed { name: added.unwrap_or_else(|| replay.name(*id)), ..old.clone() };
        deed.apply(&cast, &mut replay.world).ok();
        if deed.is_of_level() {
            deed.tick = 0;
        }
        // A drifting rock starts wherever brings it to the same place at that tick.
        if deed.is_of_level() && matches!(deed.verb, Verb::Move | Verb::AddRock) {
            let is_push =
                |it: &&(Id, Deed)| it.1.verb == Verb::Push && Some(it.0) == deed.name.id(&replay.world);
            let own = deed.name.living(&cast.world).map(|rock| rock.velocity.xyz());
            let velocity = deeds.iter().rfind(is_push).map(|push| push.1.at).or(own).unwrap_or_default();
            deed.at -= velocity * (old.tick as f64 / TICKS_A_SECOND);
        }
        // Only a body has ends or a radius, so otherwise the id had gone stale and the deed did nothing.
        if deed.is_of_level() || !matches!(deed.verb, Verb::Span | Verb::Resize) {
            edits.insert(deed);
        }
    }
    if !deeds.is_empty() {
        edits.write(settings);
    }
    selected.into_iter().for_each(|id| settings.set_data(&SELECTED, replay.name(id)));
    Ok(())
}

/// Each deed with its id. There are none if the script uses names.
fn read_numbered(script: &Value) -> Result<Vec<(Id, Deed)>> {
    let script = Reader::new(script);
    let items = script.items(MOST_DEEDS)?;
    if !items.first().is_some_and(|first| first.get("id").is_ok_and(|id| id.is_number())) {
        return Ok(Vec::new());
    }
    let read = |input: &Reader| {
        let id = Id(input.get("id")?.integer()?);
        Ok((id, Deed::read(input, Name::of_ship(id))?))
    };
    items.iter().map(read).collect()
}

/// The world as version 1 ran it.
struct Replay {
    world: World,
    work: u64,
    /// The latest addition.
    newest: Option<Name>,
}

impl Replay {
    fn run_to(&mut self, tick: u64, cast: &Cast) {
        while self.world.tick() < tick && self.work < MOST_WORK {
            cast.launch_missiles(&mut self.world);
            self.world.step(1).ok();
            self.work += cast.work_a_tick(self.world.entities().filter(|it| it.health.is_some()).count());
        }
    }

    /// A deed for an id that names nothing did nothing, and is kept as one for a ship that is not there. But if
    /// the replay was cut short, the id is most likely the latest addition's.
    fn name(&self, id: Id) -> Name {
        let guess = self.newest.filter(|_| self.work >= MOST_WORK);
        Name::of(&self.world, id).or(guess).unwrap_or(Name::of_ship(id))
    }
}
