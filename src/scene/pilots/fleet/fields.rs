//! The selected ship, rock or wall in the panel. A field shows how it started or was last set, and changes that
//! moment, so what is typed gives the same flight whenever it is typed.

use glam::{DVec2, DVec3};

use super::super::deed::{Deed, Verb};
use super::super::names::{Kind, Name, named};
use super::super::params::{ADD_ROCK, ADD_SHIP, ADD_WALL, Layout, REMOVE, SCRIPT, SELECTED};
use super::super::{edits, picture, walls};
use super::model::Fleet;
use super::orders::{ENDS, SKIP, spanning};
use crate::math::Dimensions;
use crate::math::angle;
use crate::scene::form::{Field, Form, Widget};
use crate::scene::params::{Choice, Domain, Number, Settings};
use crate::scene::scale::{power_below, round_to, tidy};
use crate::wire::Reader;
use crate::world::inside;
use crate::{Entity, JobKind, Result, Vector, World};

const RADIUS: Number = Number::radius(100.0, Domain::Positive);
/// A longer menu is no way to choose, and costs every frame.
const MOST_CHOICES: usize = 200;

impl Fleet {
    /// A place near the edge of the field with room around it.
    fn vacancy(&self) -> DVec2 {
        let (reach, unit) = (self.run.cast.field.size() * 0.36, self.run.cast.unit);
        let spot = |index: usize| {
            let at = angle::unit(2.4 * (self.edits.all().count() + index + 1) as f64) * reach;
            at.map(|axis| round_to(axis, power_below(unit)))
        };
        let free = |at: &DVec2| {
            let mut shapes = named(&self.run.world).map(|other| walls::shape(&self.run.world, &other.1));
            shapes.all(|other| other.distance(at.extend(0.0)) > other.radius + 80.0 * unit)
        };
        (0..40).map(spot).find(free).unwrap_or(spot(0))
    }

    /// The tick of the selected ship's last order or skip, or its start, and where that sends it first.
    pub fn first_goal(&self) -> (u64, Option<Vector>) {
        let is_its = |deed: &&Deed| {
            matches!(deed.verb, Verb::Order | Verb::Redirect | Verb::Skip)
                && deed.name == self.selected
                && deed.tick <= self.run.world.tick()
        };
        let head = |world: &World| world.jobs(self.selected.id(world)?).ok()?.into_iter().next();
        let (tick, job) = match self.edits.script.iter().rfind(is_its) {
            Some(deed) if deed.verb == Verb::Redirect => return (deed.tick, Some(Vector::of(deed.at))),
            Some(skip) if skip.verb == Verb::Skip => (skip.tick, head(&self.run.world)),
            Some(order) => (order.tick, order.job().ok()),
            None => (0, head(&self.run.cast.world)),
        };
        (tick, job.and_then(|job| if let JobKind::Fly { to, .. } = job.kind() { Some(to) } else { None }))
    }

    /// What can be selected and dragged. In space a wall is the whole building, which stays where it is.
    pub fn movables(&self) -> impl Iterator<Item = (Name, Entity)> {
        named(&self.run.world).filter(|it| it.0.kind != Kind::Wall || self.run.world.dimensions() == 2)
    }

    fn menu(&self) -> Field {
        let names = self.movables().map(|it| it.0).enumerate();
        let listed =
            names.filter(|&(index, name)| index < MOST_CHOICES || name.is_added || name == self.selected);
        let mut options: Vec<_> = listed.map(|(_, name)| (name.to_string(), name.title())).collect();
        options.extend(self.chosen().is_none().then(|| (self.selected.to_string(), "Gone".into())));
        Field::new(&SELECTED, SELECTED.spec.name, "Selected", Widget::Choice(options), self.selected.into())
    }
}

impl Form for Fleet {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        let verbs = [
            (ADD_SHIP.spec.name, Verb::AddShip),
            (ADD_ROCK.spec.name, Verb::AddRock),
            (ADD_WALL.spec.name, Verb::AddWall),
            (REMOVE.spec.name, Verb::Remove),
            (SKIP, Verb::Skip),
        ];
        match verbs.into_iter().find(|(name, _)| *name == action) {
            Some((_, verb)) if verb.adds().is_some() => {
                let (at, length) = (self.vacancy(), 60.0 * self.run.cast.unit);
                let to = (verb == Verb::AddWall).then_some(at.with_y(at.y - length.copysign(at.y)));
                edits::add(self.run.world.tick(), verb, at, to, settings);
            }
            Some((_, verb)) => {
                let name = if verb == Verb::Skip { self.watched() } else { self.selected };
                if name.id(&self.run.world).is_some_and(|id| self.run.world.get(id).is_ok()) {
                    edits::enact(self.deed(verb, name, DVec3::ZERO), settings);
                }
            }
            None => {}
        }
        false
    }

    fn fields(&self) -> Vec<Field> {
        if self.run.cast.layout == Layout::Fly {
            return Vec::new();
        }
        let Some((_, placed)) = self.run.placement(self.selected) else { return vec![self.menu()] };
        // What a layout made is shown briefly. What was typed keeps all but the rounding of a turn to radians.
        let digits = |verb| {
            if self.edits.all().any(|deed| (deed.verb, deed.name) == (verb, self.selected)) { 12 } else { 5 }
        };
        // Each is named for the deed that it makes.
        let point = |verb: Verb, label, at: Vector| {
            Field::point(&SCRIPT, verb.name(), label, at.xyz().map(|axis| tidy(axis, digits(verb))))
        };
        let number = |verb: Verb, label, number, value| {
            Field::number(&SCRIPT, verb.name(), label, number, tidy(value, digits(verb)))
        };
        let mut fields = vec![point(Verb::Move, "Position", placed.position)];
        if let Some(ends) = walls::ends(&self.run.world, &placed) {
            let field = |index: usize| {
                Field::point(&SCRIPT, ENDS[index], ["Start", "End"][index], ends[index].extend(0.0))
            };
            fields = vec![field(0), field(1)];
        } else if self.selected.kind == Kind::Rock {
            fields.extend([
                point(Verb::Push, "Velocity", placed.velocity),
                number(Verb::Resize, "Radius", RADIUS, placed.radius),
            ]);
        } else if self.run.cast.dimensions() == Dimensions::Two {
            fields.push(number(Verb::Turn, "Heading", Number::ANGLE, placed.heading.to_degrees()));
        }
        if self.selected == self.watched()
            && self.insight.as_ref().is_some_and(|insight| insight.pilot == "remote")
        {
            fields.push(point(Verb::Redirect, "Flies to", self.first_goal().1.unwrap_or(placed.position)));
        }
        [self.menu()]
            .into_iter()
            .chain(fields.into_iter().map(|field| field.ink(picture::ink(&placed))))
            .collect()
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        if SELECTED.is(id) {
            settings.set_data(&SELECTED, Name::read(value)?);
        }
        let end = ENDS.iter().position(|end| *end == id);
        let verb = end.map(|_| &Verb::Span).or(Verb::ALL.iter().find(|verb| verb.name() == id));
        let (Some(&verb), Some((tick, placed))) = (verb, self.run.placement(self.selected)) else {
            return Ok(());
        };
        // A deed that fails is passed over when it replays, so its numbers are checked now.
        let (deed, point) = (Deed::new(tick, verb, self.selected, DVec3::ZERO), || {
            let (point, dimensions) = (value.vector()?, self.run.cast.dimensions());
            inside("", dimensions.pick(Vector::planar(point.xy()), point), dimensions)
        });
        let deed = match (verb, end.zip(walls::ends(&self.run.world, &placed))) {
            (_, Some((end, ends))) => spanning(deed, ends, end, point()?.truncate()),
            (Verb::Move | Verb::Push, _) => Deed { at: point()?, ..deed },
            (Verb::Redirect, _) => Deed { tick: self.first_goal().0, at: point()?, ..deed },
            (Verb::Turn, _) => Deed { amount: Some(value.number()?), ..deed },
            (Verb::Resize, _) => Deed { amount: Some(RADIUS.domain.admit(value.number()?)?), ..deed },
            _ => return Ok(()),
        };
        edits::amend(deed, settings);
        Ok(())
    }
}
