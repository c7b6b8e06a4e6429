//! One thing that the user did to a ship, a rock or a wall.

use glam::{DVec2, DVec3};

use super::cast::{Cast, ball, rock};
use super::names::{Kind, Name};
use super::walls;
use crate::math::angle;
use crate::scene::params::{Choice, choice, vector_value};
use crate::scene::scale::tidy;
use crate::wire::{Reader, Value, Wire};
use crate::{Id, Job, JobKind, Pilot, Placement, Result, Vector, World};

choice!(Verb {
    Move = "move" "",
    Remove = "remove" "",
    AddShip = "addShip" "",
    AddRock = "addRock" "",
    Order = "order" "",
    Enqueue = "enqueue" "",
    Redirect = "redirect" "",
    Skip = "skip" "",
    Turn = "turn" "",
    Push = "push" "",
    Resize = "resize" "",
    AddWall = "addWall" "",
    Span = "span" "",
});

impl Verb {
    /// What it adds, if anything.
    pub fn adds(self) -> Option<Kind> {
        match self {
            Self::AddShip => Some(Kind::Ship),
            Self::AddRock => Some(Kind::Rock),
            Self::AddWall => Some(Kind::Wall),
            _ => None,
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Deed {
    /// It is 0 for a rock or a wall, since the level is the same at every time.
    pub tick: u64,
    pub verb: Verb,
    pub name: Name,
    /// A place or, for a push, a velocity.
    pub at: DVec3,
    /// For an order, the job as plain data.
    pub job: Value,
    /// For a turn the heading in degrees, and for a resize the radius.
    pub amount: Option<f64>,
    /// For a wall, its other end.
    pub to: Option<DVec2>,
}

impl Deed {
    pub fn new(tick: u64, verb: Verb, name: Name, at: DVec3) -> Self {
        let tick = if name.kind == Kind::Ship { tick } else { 0 };
        Self { tick, verb, name, at, job: Value::Null, amount: None, to: None }
    }

    /// Reads all but its `id`, for which `name` stands.
    pub fn read(input: &Reader, name: Name) -> Result<Self> {
        input.object(&["tick", "do", "id", "at", "job", "amount", "to"])?;
        let verbs: Vec<_> = Verb::ALL.iter().map(|verb| verb.name()).collect();
        let verb = Verb::ALL[input.get("do")?.choice_index(&verbs)?];
        let tick = input.maybe("tick", |tick| tick.integer())?.unwrap_or(0);
        Ok(Self {
            job: input.maybe("job", Job::read)?.as_ref().map(Job::write).into(),
            amount: input.maybe("amount", |amount| amount.number())?,
            to: input.maybe("to", |to| to.vector())?.map(Vector::xy),
            ..Self::new(tick.into(), verb, name, input.get("at")?.vector()?.xyz())
        })
    }

    pub fn value(&self) -> Value {
        let fields = [
            ("tick", (!self.is_of_level()).then_some(self.tick as usize).into()),
            ("do", self.verb.name().into()),
            ("id", self.name.into()),
            ("at", vector_value(self.at)),
            ("job", self.job.clone()),
            ("amount", self.amount.into()),
            ("to", self.to.map(|to| vector_value(to.extend(0.0))).into()),
        ];
        Value::object(fields).pruned()
    }

    pub fn is_of_level(&self) -> bool {
        self.name.kind != Kind::Ship
    }

    /// Where it puts or sends something.
    pub fn place(&self) -> Option<DVec3> {
        matches!(self.verb, Verb::Move | Verb::Order | Verb::Enqueue | Verb::Redirect).then_some(self.at)
    }

    pub fn scale(&mut self, ratio: f64) {
        let scaled = |length: f64| tidy(length * ratio, 12);
        (self.at, self.to) = (self.at.map(scaled), self.to.map(|to| to.map(scaled)));
        self.amount =
            self.amount.map(|amount| if self.verb == Verb::Resize { scaled(amount) } else { amount });
        scale_job(&mut self.job, false, &scaled);
    }

    pub fn job(&self) -> Result<Job> {
        Job::read(&Reader::new(&self.job))
    }

    /// Returns what it placed, if anything. It can fail once the world has changed under it, as when its ship is gone.
    pub fn apply(&self, cast: &Cast, world: &mut World) -> Result<Option<Id>> {
        // No entity has the id 0, so the world refuses it.
        let id = self.name.id(world).unwrap_or(Id(0));
        let (flat, amount) = (self.at.truncate(), self.amount.unwrap_or(0.0));
        let at = cast.dimensions().pick(Vector::planar(flat), Vector::of(self.at));
        let (placed, place) = (|()| Some(id), Placement::default());
        let ends = [flat, self.to.unwrap_or(flat)];
        let added = match self.verb {
            Verb::AddWall => world.add_body(cast.obstacle(walls::spec(ends, cast.unit)?))?,
            Verb::AddRock => world.add_body(cast.obstacle(rock(at, 32.0 * cast.unit)?))?,
            Verb::AddShip => {
                let shuttle = Pilot::trader([-flat, flat].map(Vector::planar));
                world.add_ship(cast.spec(flat, angle::of(-flat), shuttle)?)?
            }
            Verb::Move => return world.set(id, place.with_position(at)).map(placed),
            Verb::Turn => return world.set(id, place.with_heading(amount.to_radians())).map(placed),
            Verb::Push => return world.set(id, place.with_velocity(at)).map(placed),
            Verb::Resize => return world.reshape(id, ball(amount)?).map(placed),
            Verb::Span => return walls::span(world, id, ends, cast.unit).map(placed),
            Verb::Remove => return world.remove(id).map(|()| None),
            Verb::Order => return world.order(id, [self.job()?]).map(|()| None),
            Verb::Enqueue => return world.enqueue(id, [self.job()?]).map(|()| None),
            Verb::Redirect => return world.order(id, redirected(world.jobs(id)?, at)).map(|()| None),
            Verb::Skip => return world.order(id, world.jobs(id)?.into_iter().skip(1)).map(|()| None),
        };
        // A name has one owner. While a wall is being drawn, each stroke replaces the last.
        world.remove(id).ok();
        self.name.give(world, added);
        Ok(Some(added))
    }
}

/// The queue with another goal for the flight at its head, or with a flight put there.
fn redirected(mut jobs: Vec<Job>, to: Vector) -> Vec<Job> {
    match jobs.first_mut().filter(|job| matches!(job.kind(), JobKind::Fly { .. })) {
        Some(flight) => *flight = Job::fly(to).with_parallel(flight.parallel().to_vec()),
        None => jobs.insert(0, Job::fly(to)),
    }
    jobs
}

/// Scales the lengths in a job's plain data, and in that of its parallel jobs.
fn scale_job(data: &mut Value, is_length: bool, scaled: &dyn Fn(f64) -> f64) {
    match data {
        Value::Number(number) if is_length => *number = scaled(*number),
        Value::List(items) => items.iter_mut().for_each(|item| scale_job(item, is_length, scaled)),
        Value::Object(fields) => fields.iter_mut().for_each(|(name, field)| {
            scale_job(
                field,
                is_length || ["to", "distance", "offset", "within"].contains(&name.as_str()),
                scaled,
            );
        }),
        _ => {}
    }
}
