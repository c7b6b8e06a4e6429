//! The selected ship, rock or wall in the panel. A field shows how it started or was last set, and changes that
//! moment, so what is typed gives the same flight whenever it is typed.

use glam::DVec2;

use super::fleet::Fleet;
use super::orders::{ENDS, SKIP, spanning};
use super::params::{ADD_ROCK, ADD_SHIP, ADD_WALL, Layout, REMOVE, SCRIPT, SELECTED};
use super::script::{self, Deed, Verb};
use super::{picture, walls};
use crate::math::angle;
use crate::scene::form::{Field, Form, Widget};
use crate::scene::params::{Choice, Domain, Number, Settings};
use crate::scene::scale::{power_below, round_to, tidy};
use crate::wire::{Reader, Wire};
use crate::{EntityKind, Job, JobKind, Result, Vector};

const RADIUS: Number = Number::radius(100.0, Domain::Positive);
/// A longer menu is no way to choose, and costs every frame.
const MOST_CHOICES: usize = 200;

impl Fleet {
    /// A place near the edge of the field with room around it.
    fn vacancy(&self) -> DVec2 {
        let (reach, unit) = (self.run.cast.field.size() * 0.36, self.run.cast.unit);
        let spot = |index: usize| {
            let at = angle::unit(2.4 * (self.script.len() + index + 1) as f64) * reach;
            at.map(|axis| round_to(axis, power_below(unit)))
        };
        let free = |at: &DVec2| {
            let mut shapes = self.solids().map(|other| walls::shape(&self.run.world, &other));
            shapes.all(|other| other.distance(*at) > other.radius + 80.0 * unit)
        };
        (0..40).map(spot).find(free).unwrap_or(spot(0))
    }

    /// The tick of the selected ship's last order or its start, and where that sends it.
    fn errand(&self) -> (u64, Option<Vector>) {
        let is_its = |deed: &&Deed| {
            deed.verb == Verb::Order && deed.id == self.selected && deed.tick <= self.run.world.tick()
        };
        let (tick, job) = match self.script.iter().rfind(is_its) {
            Some(order) => (order.tick, order.job().ok()),
            None => {
                (0, self.run.cast.world.jobs(self.selected).ok().and_then(|jobs| jobs.into_iter().next()))
            }
        };
        (tick, job.and_then(|job| if let JobKind::Fly { to, .. } = job.kind() { Some(to) } else { None }))
    }

    fn menu(&self) -> Field {
        let listed =
            self.solids().enumerate().filter(|(index, it)| *index < MOST_CHOICES || it.id == self.selected);
        let mut options: Vec<_> = listed
            .map(|(_, entity)| (entity.id.0.to_string(), picture::title(&self.run.world, &entity)))
            .collect();
        options.extend(
            self.living(self.selected).is_none().then(|| (self.selected.0.to_string(), "Gone".into())),
        );
        Field::new(
            &SELECTED,
            SELECTED.spec.name,
            "Selected",
            Widget::Choice(options),
            self.selected.0.to_string().into(),
        )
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
        if let Some((_, verb)) = verbs.into_iter().find(|(name, _)| *name == action) {
            let (at, length) = (self.vacancy(), 60.0 * self.run.cast.unit);
            let to = (verb == Verb::AddWall).then_some(at.with_y(at.y - length.copysign(at.y)));
            script::add(Deed { to, ..self.deed(verb, self.selected, at) }, settings).ok();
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
            if self.script.iter().any(|deed| (deed.verb, deed.id) == (verb, self.selected)) { 12 } else { 5 }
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
            let scale = power_below(placed.radius) * 1e-9;
            let field = |index: usize| {
                let at = ends[index].map(|axis| round_to(axis, scale)).extend(0.0);
                Field::point(&SCRIPT, ENDS[index], ["Start", "End"][index], at)
            };
            fields = vec![field(0), field(1)];
        } else if placed.kind == EntityKind::Body {
            fields.extend([
                point(Verb::Push, "Velocity", placed.velocity),
                number(Verb::Resize, "Radius", RADIUS, placed.radius),
            ]);
        } else {
            fields.push(number(Verb::Turn, "Heading", Number::ANGLE, placed.heading.to_degrees()));
        }
        if self.insight.as_ref().is_some_and(|insight| insight.pilot == "remote") {
            fields.push(point(Verb::Order, "Flies to", self.errand().1.unwrap_or(placed.position)));
        }
        [self.menu()]
            .into_iter()
            .chain(fields.into_iter().map(|field| field.ink(picture::ink(&placed))))
            .collect()
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        if SELECTED.is(id) {
            settings.set_data(&SELECTED, value.text()?.parse::<usize>().ok());
        }
        let end = ENDS.iter().position(|end| *end == id);
        let verb = end.map(|_| &Verb::Span).or(Verb::ALL.iter().find(|verb| verb.name() == id));
        let (Some(&verb), Some((tick, placed))) = (verb, self.run.placement(self.selected)) else {
            return Ok(());
        };
        let deed = Deed::new(tick, verb, self.selected, DVec2::ZERO);
        let deed = match verb {
            Verb::Span => match end.zip(walls::ends(&self.run.world, &placed)) {
                Some((end, ends)) => spanning(deed, ends, end, value.vector()?.xy()),
                None => return Ok(()),
            },
            Verb::Turn => Deed { amount: Some(value.number()?), ..deed },
            Verb::Resize => Deed { amount: Some(RADIUS.domain.admit(value.number()?)?), ..deed },
            Verb::Order => {
                let at = value.vector()?.xy();
                Deed { tick: self.errand().0, at, job: Job::write(&Job::fly(Vector::planar(at))), ..deed }
            }
            _ => Deed { at: value.vector()?.xy(), ..deed },
        };
        // A deed that fails is passed over when it replays, so it is tried now.
        if self.living(self.selected).is_some() {
            deed.apply(&self.run.cast, &mut self.run.world.clone())?;
        }
        script::amend(deed, settings)
    }
}
