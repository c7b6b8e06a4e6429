//! What the user did to the world, and at which tick. It is a setting, so it replays and can be undone.

use glam::DVec2;

use super::cast::{Cast, ball, rock};
use super::params::SCRIPT;
use super::walls;
use crate::math::angle;
use crate::scene::params::{Choice, Settings, choice, vector_value};
use crate::wire::{Reader, Value, Wire};
use crate::{Id, Job, Pilot, Placement, Result, Vector, World};

const MOST_DEEDS: usize = 2000;
/// Ships, rocks and walls. Each has a handle, and a line in the menu.
const MOST_ADDED: usize = 100;

choice!(Verb {
    Move = "move" "",
    Remove = "remove" "",
    AddShip = "addShip" "",
    AddRock = "addRock" "",
    Order = "order" "",
    Enqueue = "enqueue" "",
    Skip = "skip" "",
    Turn = "turn" "",
    Push = "push" "",
    Resize = "resize" "",
    AddWall = "addWall" "",
    Span = "span" "",
});

#[derive(Clone, PartialEq)]
pub(super) struct Deed {
    pub tick: u64,
    pub verb: Verb,
    pub id: Id,
    /// A place or, for a push, a velocity.
    pub at: DVec2,
    /// For an order, the job as plain data.
    pub job: Value,
    /// For a turn the heading in degrees, and for a resize the radius.
    pub amount: Option<f64>,
    /// For a wall, its other end.
    pub to: Option<DVec2>,
}

impl Deed {
    pub fn new(tick: u64, verb: Verb, id: Id, at: DVec2) -> Self {
        Self { tick, verb, id, at, job: Value::Null, amount: None, to: None }
    }

    fn read(input: &Reader) -> Result<Self> {
        input.object(&["tick", "do", "id", "at", "job", "amount", "to"])?;
        let verb = input.get("do")?.choice(&Verb::ALL.iter().map(|verb| verb.name()).collect::<Vec<_>>())?;
        Ok(Self {
            tick: input.get("tick")?.integer()?.into(),
            verb: Verb::ALL.iter().copied().find(|known| known.name() == verb).unwrap_or(Verb::Move),
            id: Id(input.get("id")?.integer()?),
            at: input.get("at")?.vector()?.xy(),
            job: input.maybe("job", Job::read)?.as_ref().map(Job::write).into(),
            amount: input.maybe("amount", |amount| amount.number())?,
            to: input.maybe("to", |to| to.vector())?.map(Vector::xy),
        })
    }

    fn value(&self) -> Value {
        let fields = [
            ("tick", (self.tick as usize).into()),
            ("do", self.verb.name().into()),
            ("id", (self.id.0 as usize).into()),
            ("at", vector_value(self.at.extend(0.0))),
            ("job", self.job.clone()),
        ];
        let (amount, to) = (
            self.amount.map(|it| ("amount", it.into())),
            self.to.map(|it| ("to", vector_value(it.extend(0.0)))),
        );
        Value::object(fields.into_iter().chain(amount).chain(to))
    }

    pub fn adds(&self) -> bool {
        matches!(self.verb, Verb::AddShip | Verb::AddRock | Verb::AddWall)
    }

    /// Where it puts or sends something.
    pub fn place(&self) -> Option<DVec2> {
        matches!(self.verb, Verb::Move | Verb::Order | Verb::Enqueue).then_some(self.at)
    }

    pub fn job(&self) -> Result<Job> {
        Job::read(&Reader::new(&self.job))
    }

    /// Returns what it placed, if anything. It can fail once the world has changed under it, as when its ship is gone.
    pub fn apply(&self, cast: &Cast, world: &mut World) -> Result<Option<Id>> {
        let (id, at, amount) = (self.id, Vector::planar(self.at), self.amount.unwrap_or(0.0));
        let (placed, place) = (|()| Some(id), Placement::default());
        let ends = [self.at, self.to.unwrap_or(self.at)];
        match self.verb {
            Verb::Move => world.set(id, place.with_position(at)).map(placed),
            Verb::Turn => world.set(id, place.with_heading(amount.to_radians())).map(placed),
            Verb::Push => world.set(id, place.with_velocity(at)).map(placed),
            Verb::Resize => world.reshape(id, ball(amount)?).map(placed),
            Verb::AddWall => walls::add(world, ends, cast.unit).map(Some),
            Verb::Span => walls::span(world, id, ends, cast.unit).map(placed),
            Verb::AddRock => world.add_body(rock(self.at, 32.0 * cast.unit)?).map(Some),
            Verb::AddShip => {
                let shuttle = Pilot::trader([-self.at, self.at].map(Vector::planar));
                world.add_ship(cast.spec(self.at, angle::of(-self.at), shuttle)?).map(Some)
            }
            Verb::Remove => world.remove(id).map(|()| None),
            Verb::Order => world.order(id, [self.job()?]).map(|()| None),
            Verb::Enqueue => world.enqueue(id, [self.job()?]).map(|()| None),
            Verb::Skip => world.order(id, world.jobs(id)?.into_iter().skip(1)).map(|()| None),
        }
    }
}

/// The deeds in order of their ticks.
pub(super) fn read(settings: &Settings) -> Result<Vec<Deed>> {
    let script = Reader::new(settings.data(&SCRIPT));
    let deeds =
        script.items(MOST_DEEDS).and_then(|items| items.iter().map(Deed::read).collect::<Result<Vec<_>>>());
    let ordered = |deeds: Vec<Deed>| match deeds.is_sorted_by_key(|deed| deed.tick) {
        true if deeds.iter().filter(|deed| deed.adds()).count() > MOST_ADDED => {
            Err(script.fail(format!("can add at most {MOST_ADDED} ships, rocks and walls")))
        }
        true => Ok(deeds),
        false => Err(script.fail("must be in order of its ticks")),
    };
    deeds.and_then(ordered).map_err(|error| error.within("script"))
}

/// Adds a deed of the present. Later ones belong to a future that is now gone.
pub(super) fn add(deed: Deed, settings: &mut Settings) -> Result<()> {
    let mut script = read(settings)?;
    script.retain(|old| old.tick <= deed.tick);
    store(script, deed, settings);
    Ok(())
}

/// Puts a deed into the past, and keeps what followed.
pub(super) fn amend(deed: Deed, settings: &mut Settings) -> Result<()> {
    read(settings).map(|script| store(script, deed, settings))
}

/// A deed that sets something replaces one that set the same at that tick, so one drag is one move.
fn store(mut script: Vec<Deed>, deed: Deed, settings: &mut Settings) {
    let sets =
        matches!(deed.verb, Verb::Move | Verb::Turn | Verb::Push | Verb::Resize | Verb::Span | Verb::Order);
    script.retain(|old| !sets || (old.tick, old.id, old.verb) != (deed.tick, deed.id, deed.verb));
    script.insert(script.partition_point(|old| old.tick <= deed.tick), deed);
    settings.set_data(&SCRIPT, script.iter().map(Deed::value).collect::<Vec<_>>());
}
