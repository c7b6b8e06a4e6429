//! The two bodies swept against each other.

use glam::{DVec2, DVec3};

use super::super::actor::Actor;
use super::super::params::{BODY, HORIZON, IGNORE_SEPARATING, NAIVE, PAIRS, SIDES, STEPPING, STEPS};
use super::future::{Beyond, beyond, each_pair, parting_time, passing_time};
use crate::collide::{closest, tested_pairs};
use crate::scene::draw::{Bounds, Floor, Orbit, Plots, Sketch};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, Pointer, StageUse};
use crate::scene::readout::Readout;
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::Ruler;
use crate::wire::types::collide::SweepQuery;
use crate::wire::{Reader, Value, Wire};
use crate::{Contact, Result, Sweep, sweep, sweep_stepped};

const SAMPLES: u32 = 200;
/// More instants of stepping than this would be a smear.
const MOST_INSTANTS: f64 = 120.0;

pub(super) struct Stepping {
    pub steps: u32,
    pub found: Option<Contact>,
}

pub(super) struct Encounter {
    pub actors: [Actor; 2],
    pub orbit: Orbit,
    pub floor: Floor,
    pub horizon: f64,
    /// The seconds that are shown. A long horizon would crush the action.
    pub duration: f64,
    beat: f64,
    action: Bounds,
    ignore_separating: bool,
    pub time: f64,
    pub contact: Option<Contact>,
    /// When the bodies are clear of each other again, if that is known.
    pub parting: Option<f64>,
    /// It is looked for only if there is no contact.
    pub beyond: Option<Beyond>,
    /// Whether a contact at the start was ignored, because the bodies do not move deeper.
    pub ignored: bool,
    pub stepping: Option<Stepping>,
    /// What judging each pair of parts alone finds, if that is shown.
    pub naive: Option<Option<Contact>>,
    /// The pairs of parts that pass the cheap test, if they are shown.
    pub tested: Option<Vec<(usize, usize)>>,
    /// The distance between the bodies against time, and its lowest point.
    pub gaps: Vec<DVec2>,
    pub closest: DVec2,
    /// The body that the buttons edit.
    selected: usize,
}

/// The lowest point of `gap` round the lowest of its samples, by ternary search.
fn lowest(samples: &[DVec2], gap: &dyn Fn(f64) -> DVec2) -> DVec2 {
    let least = (0..samples.len())
        .fold(0, |least, index| if samples[index].y < samples[least].y { index } else { least });
    let (mut from, mut to) =
        (samples[least.saturating_sub(1)].x, samples[(least + 1).min(samples.len() - 1)].x);
    for _ in 0..40 {
        let [early, late] = [1.0, 2.0].map(|thirds| from + (to - from) * thirds / 3.0);
        if gap(early).y <= gap(late).y { to = late } else { from = early }
    }
    Some(gap(from)).filter(|found| found.y < samples[least].y).unwrap_or(samples[least])
}

/// The first contact of any two parts that are swept on their own, and so know nothing of the floor beside them.
fn pair_by_pair(query: &Sweep) -> Result<Option<Contact>> {
    let mut first = None::<Contact>;
    each_pair(query, &mut |pair| {
        first = sweep(pair)?.filter(|it| first.is_none_or(|first| it.time < first.time)).or(first);
        Ok(())
    })?;
    Ok(first)
}

impl Encounter {
    pub fn new(settings: &Settings) -> Result<Self> {
        let (orbit, horizon) = (Orbit::of(settings), settings.get(&HORIZON));
        let actors = [Actor::new(settings, &SIDES[0])?, Actor::new(settings, &SIDES[1])?];
        let [a, b] = actors.each_ref().map(Actor::body);
        let query = Sweep::new(a, b, horizon).with_ignore_separating(settings.get(&IGNORE_SEPARATING));
        let contact = sweep(&query)?;
        let steps = settings.get(&STEPS);
        let stepped = settings.get(&STEPPING).then(|| sweep_stepped(&query, steps)).transpose()?;

        let passed = passing_time(&actors);
        let duration = if horizon > 0.0 { horizon.min(4.0 * passed) } else { passed.min(1.0) };
        let turning =
            actors.iter().filter(|it| it.spins()).map(|it| 2.0 / it.spin.length()).fold(passed, f64::min);
        let beat = beat(turning.max(duration / 60.0).min(passed).min(duration));

        let gap = |time: f64| DVec2::new(time, closest(&a, &b, time).distance);
        let mut gaps: Vec<_> = (0..=SAMPLES)
            .map(|index| gap(duration.min(horizon) * f64::from(index) / f64::from(SAMPLES)))
            .collect();
        let closest = contact.map_or_else(|| lowest(&gaps, &gap), |contact| gap(contact.time));
        gaps.insert(gaps.partition_point(|sample| sample.x < closest.x), closest);

        let last =
            contact.filter(|_| stepped.is_none()).map_or(duration.min(1.5 * passed), |contact| contact.time);
        let pieces = || actors.iter().flat_map(|actor| actor.all_placed(0.0).chain(actor.all_placed(last)));
        let bodies = Bounds::of(pieces().flat_map(|piece| piece.outline(&orbit)));
        let handles = actors
            .iter()
            .flat_map(|actor| actor.handles(Ruler::new(1.0, false), beat, bodies.span() / 600.0));
        let mut corners = Vec::new();
        pieces().for_each(|piece| piece.extremes(&mut corners));
        let floor = Floor::under(&corners);
        Ok(Self {
            parting: contact.and_then(|contact| match actors.iter().any(Actor::is_compound) {
                true => parting_time(&actors, contact.time),
                false => contact.exit_time,
            }),
            beyond: contact.is_none().then(|| beyond(&actors, &query)),
            ignored: gaps[0].y == 0.0
                && query.ignore_separating
                && !contact.is_some_and(|it| it.starts_in_contact),
            stepping: stepped.map(|found| Stepping { steps, found }),
            naive: (query.ignore_separating && settings.get(&NAIVE))
                .then(|| pair_by_pair(&query))
                .transpose()?,
            tested: settings.get(&PAIRS).then(|| tested_pairs(&query)),
            action: orbit.framing(
                bodies.holding(handles.map(|handle| handle.at)).grown(0.02 * bodies.span()),
                floor,
                &corners,
            ),
            floor,
            selected: settings.get(&BODY) as usize,
            ignore_separating: query.ignore_separating,
            time: 0.0,
            actors,
            orbit,
            horizon,
            duration,
            beat,
            contact,
            gaps,
            closest,
        })
    }

    /// The time of the contact that a longer horizon would find.
    pub fn hidden(&self) -> Option<f64> {
        if let Some(Beyond::Contact(contact)) = self.beyond { Some(contact.time) } else { None }
    }

    pub fn is_compound(&self) -> bool {
        self.actors.iter().any(Actor::is_compound) && self.stepping.is_none()
    }

    /// Whether the naive test stops before the true contact.
    pub fn is_caught(&self, naive: Option<Contact>) -> bool {
        naive.is_some_and(|naive| self.contact.is_none_or(|contact| naive.time < contact.time * (1.0 - 1e-9)))
    }

    /// Hulls of many parts stop where they touch, since one through the other cannot be read.
    pub fn halt(&self) -> Option<f64> {
        self.contact
            .filter(|contact| self.is_compound() && !contact.starts_in_contact)
            .map(|contact| contact.time)
    }

    /// The time at which the bodies are drawn.
    pub fn moment(&self) -> f64 {
        self.halt().map_or(self.time, |halt| halt.min(self.time))
    }

    /// The part that is seen at a point of the stage: as it is now, or else where it starts.
    fn part_at(&self, at: DVec2) -> Option<(&Actor, usize)> {
        let [a, b] = &self.actors;
        [self.moment(), 0.0].into_iter().find_map(|time| match (a.part_at(at, time), b.part_at(at, time)) {
            (Some(of_a), of_b) if of_b.is_none_or(|of_b| of_b.1 < of_a.1) => Some((a, of_a.0)),
            (_, of_b) => of_b.map(|of_b| (b, of_b.0)),
        })
    }

    pub fn ruler(&self) -> Ruler {
        Ruler::new(self.action.span(), self.orbit.spatial)
    }

    /// The instants that stepping tests, up to the one that finds an overlap. None if they are too many to draw.
    pub fn instants(&self, stepping: &Stepping) -> impl Iterator<Item = f64> {
        let step = self.horizon / f64::from(stepping.steps);
        let steps = (stepping.found.map_or(self.duration, |found| found.time) / step).round();
        (0..if steps <= MOST_INSTANTS { steps as u32 + 1 } else { 0 })
            .map(move |index| f64::from(index) * step)
    }
}

impl Model for Encounter {
    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        let again = self.halt().map_or(self.duration, |halt| self.duration.min(halt + 1.5 * self.beat));
        Timeline::Loop { again, end: self.duration.max(self.horizon.min(10.0 * self.beat)) }
    }

    fn beat(&self) -> f64 {
        self.beat
    }

    fn action(&self) -> Bounds {
        self.action
    }

    fn backdrop(&self, stage: &mut Sketch) {
        self.orbit.backdrop(stage, self.floor);
    }

    fn draw(&self, stage: &mut Sketch) {
        self.draw_stage(stage);
    }

    fn plot(&self, plots: &mut Plots) {
        self.draw_plots(plots);
    }

    fn readout(&self) -> Readout {
        self.account()
    }

    fn call(&self) -> (&'static str, Value) {
        let [a, b] = self.actors.each_ref().map(Actor::body);
        let query =
            SweepQuery::of(&Sweep::new(a, b, self.horizon).with_ignore_separating(self.ignore_separating));
        let steps = self.stepping.as_ref().map(|stepping| stepping.steps);
        ("sweep", SweepQuery::write(&SweepQuery { steps, ..query }))
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.contact.iter().map(|contact| (contact.time, contact.point.xy())).collect()
    }
}

impl Pointer for Encounter {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        self.actors.iter().flat_map(|actor| actor.handles(self.ruler(), self.beat, pixel)).collect()
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        self.actors.iter().for_each(|actor| actor.drag(handle, drag, settings));
    }

    fn handle_under(&self, at: DVec2) -> Option<String> {
        self.part_at(at).map(|(actor, _)| format!("{} position", actor.name()))
    }

    fn stage_use(&self) -> StageUse {
        if self.orbit.spatial { StageUse::Orbit } else { StageUse::Pan }
    }

    fn click(&self, click: &Click, settings: &mut Settings) -> bool {
        if let Some((actor, part)) = self.part_at(click.at) {
            actor.select(part, settings);
        }
        false
    }

    fn time_near(&self, at: DVec2, reach: f64) -> Option<f64> {
        self.actors.iter().find_map(|actor| {
            let (start, velocity) = (self.orbit.flat(actor.position), self.orbit.flat(actor.velocity));
            let time = (at - start).dot(velocity) / velocity.length_squared();
            ((0.0..=self.duration).contains(&time) && at.distance(start + velocity * time) < reach)
                .then_some(time)
        })
    }
}

impl Form for Encounter {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        self.actors[self.selected].act(action, self.action.span(), DVec3::ZERO, settings);
        false
    }

    fn fields(&self) -> Vec<Field> {
        self.actors.iter().flat_map(Actor::fields).collect()
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        self.actors.iter().try_for_each(|actor| actor.enter(id, value, settings))
    }

    fn title(&self, path: &str) -> Option<String> {
        self.actors.iter().find_map(|actor| actor.title(path))
    }
}
