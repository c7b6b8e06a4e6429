//! What the user did to the world, and at which tick. It is a setting, so it replays and can be undone.

use glam::DVec2;

use super::cast::{Cast, rock};
use crate::data::{Reader, Value};
use crate::math::angle;
use crate::scene::params::{Settings, point_value};
use crate::{Id, Job, Pilot, Placement, Result, Vector, World};

const MOST_DEEDS: usize = 2000;
/// Ships and rocks. They can be piled in one place, where the cost grows as their square.
const MOST_ADDED: usize = 100;
const VERBS: [&str; 6] = ["move", "remove", "addShip", "addRock", "order", "enqueue"];

#[derive(Clone, PartialEq)]
pub(super) struct Deed {
    pub tick: u64,
    pub verb: &'static str,
    pub id: Id,
    pub at: DVec2,
    /// For an order, the job as plain data.
    pub job: Value,
}

impl Deed {
    fn read(input: &Reader) -> Result<Self> {
        input.object(&["tick", "do", "id", "at", "job"])?;
        Ok(Self {
            tick: input.get("tick")?.integer()?.into(),
            verb: input.get("do")?.choice(&VERBS)?,
            id: Id(input.get("id")?.integer()?),
            at: input.get("at")?.vector()?.xy(),
            job: input.maybe("job", Job::read)?.map(|job| job.to_value()).into(),
        })
    }

    fn value(&self) -> Value {
        Value::object([
            ("tick", (self.tick as usize).into()),
            ("do", self.verb.into()),
            ("id", (self.id.0 as usize).into()),
            ("at", point_value(self.at)),
            ("job", self.job.clone()),
        ])
    }

    pub fn adds(&self) -> bool {
        matches!(self.verb, "addShip" | "addRock")
    }

    /// It can fail once the world has changed under it, as when its ship is gone.
    pub fn apply(&self, cast: &Cast, world: &mut World) -> Result<()> {
        let job = || Job::read(&Reader::new(&self.job));
        match self.verb {
            "move" => world.set(self.id, Placement::default().with_position(Vector::planar(self.at))),
            "remove" => world.remove(self.id),
            "order" => world.order(self.id, [job()?]),
            "enqueue" => world.enqueue(self.id, [job()?]),
            "addRock" => world.add_body(rock(self.at, 32.0)?).map(drop),
            _ => {
                let shuttle = Pilot::trader([-self.at, self.at].map(Vector::planar));
                world.add_ship(cast.spec(self.at, angle::of(-self.at), shuttle)?).map(drop)
            }
        }
    }
}

/// The deeds in order of their ticks.
pub(super) fn read(settings: &Settings) -> Result<Vec<Deed>> {
    let script = Reader::new(settings.value("script"));
    let deeds =
        script.items(MOST_DEEDS).and_then(|items| items.iter().map(Deed::read).collect::<Result<Vec<_>>>());
    let ordered = |deeds: Vec<Deed>| match deeds.is_sorted_by_key(|deed| deed.tick) {
        true if deeds.iter().filter(|deed| deed.adds()).count() > MOST_ADDED => {
            Err(script.fail(format!("can add at most {MOST_ADDED} ships and rocks")))
        }
        true => Ok(deeds),
        false => Err(script.fail("must be in order of its ticks")),
    };
    deeds.and_then(ordered).map_err(|error| error.within("script"))
}

/// Adds a deed. Later ones belong to a future that is now gone, and one drag is one move.
pub(super) fn add(script: &[Deed], deed: &Deed, settings: &mut Settings) {
    let same_drag =
        |old: &Deed| (old.tick, old.id, old.verb, deed.verb) == (deed.tick, deed.id, "move", "move");
    let kept = script.iter().filter(|old| old.tick <= deed.tick && !same_drag(old));
    settings.set("script", kept.chain([deed]).map(Deed::value).collect::<Vec<_>>());
}
