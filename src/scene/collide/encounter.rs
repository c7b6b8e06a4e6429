//! The two bodies swept against each other, and what the scene says about it.

use glam::DVec2;

use super::actor::Actor;
use super::{CONTACT, INKS, STEPPING, TESTED};
use crate::collide::{closest, tested_pairs};
use crate::data::Value;
use crate::scene::draw::{Bounds, Ink, Orbit, Plots, Sketch};
use crate::scene::model::{Click, Handle, Model, Readout, StageUse, Table, Timeline};
use crate::scene::params::Settings;
use crate::scene::recording::Recording;
use crate::scene::words::{count, distance, fixed, seconds};
use crate::{Contact, Result, Sweep, Vector, sweep, sweep_stepped};

const SAMPLES: u32 = 200;
/// The height of the floor, in space.
pub(super) const FLOOR: f64 = -120.0;

pub(super) struct Stepping {
    pub steps: u32,
    pub found: Option<Contact>,
}

pub(super) struct Encounter {
    pub actors: [Actor; 2],
    pub orbit: Orbit,
    pub horizon: f64,
    ignore_separating: bool,
    pub time: f64,
    pub contact: Option<Contact>,
    pub stepping: Option<Stepping>,
    /// The pairs of parts that pass the cheap test, if they are shown.
    pub tested: Option<Vec<(usize, usize)>>,
    /// The distance between the bodies against time.
    pub gaps: Vec<DVec2>,
    /// A body, and one of its parts.
    selection: (usize, usize),
}

impl Encounter {
    pub fn new(settings: &Settings) -> Result<Self> {
        let (orbit, horizon) = (Orbit::of(settings), settings.number("horizon"));
        let actors =
            [Actor::new(settings, "A", INKS[0], &orbit)?, Actor::new(settings, "B", INKS[1], &orbit)?];
        let (a, b) = (actors[0].body(), actors[1].body());
        let query = Sweep::new(a, b, horizon).with_ignore_separating(settings.flag("ignoreSeparating"));
        let contact = sweep(&query)?;
        let steps = settings.number("steps") as u32;
        let stepped = settings.flag("stepping").then(|| sweep_stepped(&query, steps)).transpose()?;
        let mut times: Vec<_> =
            (0..=SAMPLES).map(|index| horizon * f64::from(index) / f64::from(SAMPLES)).collect();
        if let Some(contact) = &contact {
            times.insert(times.partition_point(|time| *time < contact.time), contact.time);
        }
        let body = usize::from(settings.is("body", "b"));
        Ok(Self {
            stepping: stepped.map(|found| Stepping { steps, found }),
            tested: settings.flag("pairs").then(|| tested_pairs(&query)),
            gaps: times.into_iter().map(|time| DVec2::new(time, closest(&a, &b, time).distance)).collect(),
            selection: (body, (settings.number("part") as usize).min(actors[body].pieces.len() - 1)),
            ignore_separating: query.ignore_separating,
            time: 0.0,
            actors,
            orbit,
            horizon,
            contact,
        })
    }

    pub fn selected(&self, body: usize) -> Option<usize> {
        (self.selection.0 == body).then_some(self.selection.1)
    }

    /// The instants that stepping tests, up to the one that finds an overlap.
    pub fn instants(&self, stepping: &Stepping) -> impl Iterator<Item = f64> {
        let last = stepping.found.map_or(self.horizon, |found| found.time) + 1e-9;
        let instant = |step| self.horizon * f64::from(step) / f64::from(stepping.steps);
        (0..=stepping.steps).map(instant).take_while(move |time| *time <= last)
    }

    fn vector_text(&self, vector: Vector, decimals: u32) -> String {
        let z = if self.orbit.spatial { format!(", {}", fixed(vector.z, decimals)) } else { String::new() };
        format!("({}, {}{z})", fixed(vector.x, decimals), fixed(vector.y, decimals))
    }

    fn sentence(&self) -> String {
        let compound = self.actors.iter().any(|actor| actor.pieces.len() > 1) && self.stepping.is_none();
        let mut sentence = match &self.contact {
            Some(contact) if contact.starts_in_contact => "They are in contact from the start.".into(),
            Some(contact) => {
                let parts = format!("Part {} of A touches part {} of B", contact.part_a, contact.part_b);
                let exit = contact
                    .exit_time
                    .filter(|_| !compound)
                    .map(|time| format!(", and part at {}", seconds(time)));
                let (who, place) =
                    (if compound { &parts } else { "They touch" }, self.vector_text(contact.point, 0));
                format!("{who} after {} at {place}{}.", seconds(contact.time), exit.unwrap_or_default())
            }
            None => {
                let least = self
                    .gaps
                    .iter()
                    .fold(self.gaps[0], |least, gap| if gap.y < least.y { *gap } else { least });
                format!("No contact. They come within {}, after {}.", distance(least.y), seconds(least.x))
            }
        };
        if let (Some(Stepping { steps, found }), Some(contact)) = (&self.stepping, &self.contact) {
            let steps = count(*steps as usize, "step");
            sentence += &match found {
                Some(found) => {
                    format!(" With {steps}, stepping finds it {} late.", seconds(found.time - contact.time))
                }
                None => format!(" With {steps}, stepping sees no contact at all."),
            };
        }
        if let Some(tested) = &self.tested {
            let pairs = self.actors[0].pieces.len() * self.actors[1].pieces.len();
            sentence +=
                &format!(" The cheap test rejects {} of {}.", pairs - tested.len(), count(pairs, "pair"));
        }
        sentence
    }

    fn table(&self) -> Table {
        let row = |ink: Ink, name: &str, contact: Option<Contact>| {
            let time = contact.map_or("none".into(), |contact| fixed(contact.time, 4));
            let normal = contact.map_or("–".into(), |contact| self.vector_text(contact.normal, 2));
            (Some(ink), vec![name.into(), time, normal])
        };
        let mut rows = vec![row(CONTACT, "Sweep", self.contact)];
        rows.extend(self.stepping.as_ref().map(|stepping| row(STEPPING, "Stepping", stepping.found)));
        Table { columns: &["Method", "Contact (s)", "Normal"], rows }
    }
}

impl Model for Encounter {
    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        Timeline::Loop { again: self.horizon, end: self.horizon }
    }

    fn action(&self) -> Bounds {
        let last =
            self.contact.filter(|_| self.stepping.is_none()).map_or(self.horizon, |contact| contact.time);
        let pieces = self.actors.iter().flat_map(|actor| actor.all_placed(0.0).chain(actor.all_placed(last)));
        let start = self.orbit.flat(self.actors[0].position);
        let least = if self.orbit.spatial {
            Bounds::around(DVec2::new(0.0, -40.0), DVec2::new(300.0, 140.0))
        } else {
            Bounds::new(start, start)
        };
        least
            .holding(pieces.flat_map(|piece| piece.outline(&self.orbit)))
            .holding(self.handles().iter().map(|handle| handle.at))
            .grown(12.0)
    }

    fn backdrop(&self, stage: &mut Sketch) {
        self.orbit.backdrop(stage, FLOOR);
    }

    fn draw(&self, stage: &mut Sketch) {
        self.draw_stage(stage);
    }

    fn plot(&self, plots: &mut Plots) {
        self.draw_plots(plots);
    }

    fn readout(&self) -> Readout {
        let mut legend = vec![(INKS[0], "Body A"), (INKS[1], "Body B"), (CONTACT, "First contact")];
        legend.extend(self.stepping.as_ref().map(|_| (STEPPING, "Stepping")));
        legend.extend(self.tested.as_ref().map(|_| (TESTED, "Swept exactly")));
        let hint = match (self.orbit.spatial, self.actors.iter().any(|actor| actor.pieces.len() > 1)) {
            (true, _) => "Drag the handles, or the empty stage to orbit. Click a part to edit it.",
            (_, true) => "Drag the bodies, their arrows and levers. Click a part to edit it.",
            _ => "Drag the bodies, their arrows, rims and corners.",
        };
        Readout { hint, sentence: self.sentence(), legend, tables: vec![self.table()] }
    }

    fn call(&self) -> (&'static str, Value) {
        let [a, b] = self.actors.each_ref().map(Actor::value);
        let (horizon, ignore) = (self.horizon.into(), self.ignore_separating.into());
        ("sweep", Value::object([("a", a), ("b", b), ("horizon", horizon), ("ignoreSeparating", ignore)]))
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.contact.iter().map(|contact| (contact.time, contact.point.xy())).collect()
    }

    fn handles(&self) -> Vec<Handle> {
        (0..2).flat_map(|body| self.actors[body].handles(self.selected(body), &self.orbit)).collect()
    }

    fn drag(&self, handle: &str, to: DVec2, settings: &mut Settings) {
        for (body, actor) in self.actors.iter().enumerate() {
            actor.drag(handle, to, self.selected(body), &self.orbit, settings);
        }
    }

    fn handle_under(&self, at: DVec2) -> Option<String> {
        let under = |time| self.actors.iter().rfind(|actor| actor.part_at(at, time, &self.orbit).is_some());
        under(self.time).or_else(|| under(0.0)).map(|actor| format!("{} position", actor.name))
    }

    fn stage_use(&self) -> StageUse {
        if self.orbit.spatial { StageUse::Stroke } else { StageUse::Pan }
    }

    fn stroke(&self, points: &[DVec2], settings: &mut Settings) {
        Orbit::turn(points, settings);
    }

    fn click(&self, &Click { at, .. }: &Click, settings: &mut Settings) -> bool {
        for (actor, name) in self.actors.iter().zip(["a", "b"]) {
            if let Some(part) =
                [0.0, self.time].into_iter().find_map(|time| actor.part_at(at, time, &self.orbit))
            {
                settings.set("body", name);
                settings.set("part", part);
            }
        }
        false
    }

    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        self.actors[self.selection.0].act(action, self.selection.1, settings);
        false
    }

    fn time_near(&self, at: DVec2, reach: f64) -> Option<f64> {
        self.actors.iter().find_map(|actor| {
            let (start, velocity) = (self.orbit.flat(actor.position), self.orbit.flat(actor.velocity));
            let time = (at - start).dot(velocity) / velocity.length_squared();
            ((0.0..=self.horizon).contains(&time) && at.distance(start + velocity * time) < reach)
                .then_some(time)
        })
    }
}
