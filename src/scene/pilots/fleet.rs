//! A world on the stage: what is selected in it, the orders given, and what to say about it.

use glam::DVec2;

use super::cast::{Cast, OURS};
use super::picture::{self, CLASSIC, ENEMY, PLAN, REJECTED, SHIP};
use super::run::{Run, Sample, TICKS_A_SECOND};
use super::script::{self, Deed};
use super::stick::nearest_enemy;
use crate::data::{Reader, Value};
use crate::math::angle;
use crate::pilot::{Insight, JobState};
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch};
use crate::scene::model::{Click, Handle, Model, Readout, StageUse, Table, Timeline};
use crate::scene::params::Settings;
use crate::scene::recording::Recording;
use crate::scene::words::count;
use crate::{Avoidance, Entity, EntityKind, EventKind, Id, Job, Result, Vector};

/// Changing any of these leaves the world's past as it was.
const LIVE_PARAMS: [&str; 5] = ["selected", "script", "onEnemy", "parallel", "queue"];
/// A layout that runs this long is played in, and its plots turn pages of so many seconds.
const OPEN_ENDED: f64 = 300.0;
const PAGE: f64 = 30.0;
const MOST_JOB_LINES: usize = 9;

pub(super) struct Fleet {
    settings: Settings,
    script: Vec<Deed>,
    run: Run,
    classic: Option<Run>,
    selected: Id,
    insight: Option<Insight>,
    time: f64,
    furthest: f64,
}

fn selection(settings: &Settings, star: Id) -> Id {
    Reader::new(settings.value("selected")).integer().map_or(star, Id)
}

impl Fleet {
    pub fn new(settings: &Settings) -> Result<Self> {
        let start = |avoidance| Ok(Run::new(Cast::new(settings, avoidance)?, settings.is("layout", "fly")));
        let run: Run = start(Avoidance::Planned)?;
        Ok(Self {
            classic: settings.flag("compare").then(|| start(Avoidance::Classic)).transpose()?,
            script: script::read(settings)?,
            selected: selection(settings, run.cast.star),
            settings: settings.clone(),
            insight: None,
            time: 0.0,
            furthest: 0.0,
            run,
        })
    }

    fn runs(&mut self) -> impl Iterator<Item = &mut Run> {
        [&mut self.run].into_iter().chain(&mut self.classic)
    }

    fn tick(&self) -> u64 {
        (self.time * TICKS_A_SECOND + 1e-6) as u64
    }

    fn is_behind(&self) -> bool {
        [&self.run].into_iter().chain(&self.classic).any(|run| run.world.tick() < self.tick())
    }

    fn living(&self, id: Id) -> Option<Entity> {
        self.run.world.get(id).ok().filter(|entity| entity.alive)
    }

    fn handled(&self, handle: &str) -> Option<Entity> {
        self.living(Id(handle.parse().ok()?))
    }

    fn record(&self, verb: &'static str, id: Id, at: DVec2, job: Option<Job>, settings: &mut Settings) {
        let deed =
            Deed { tick: self.run.world.tick(), verb, id, at, job: job.map(|job| job.to_value()).into() };
        script::add(&self.script, &deed, settings);
    }

    /// The job that a click on `target`, or on the point `at`, gives to `ship`.
    fn job(&self, ship: &Entity, target: Option<Id>, at: DVec2) -> Job {
        let job = match (target, self.settings.text("onEnemy")) {
            (None, _) => Job::fly(Vector::planar(at.round())),
            (Some(target), "follow") => Job::follow(target, 70.0),
            (Some(target), "shootStanding") => Job::shoot_standing(target),
            (Some(target), _) => Job::shoot_until_close(target, 90.0),
        };
        job.with_parallel(match self.settings.text("parallel") {
            "shoot" => nearest_enemy(&self.run.world, ship).map(|enemy| Job::shoot_standing(enemy.id)),
            "wait" => Some(Job::wait(8.0)),
            _ => None,
        })
    }

    /// A place near the edge of the field with room around it.
    fn vacancy(&self) -> DVec2 {
        let reach = self.run.cast.field.size() * 0.36;
        let spot = |index: usize| (angle::unit(2.4 * (self.script.len() + index + 1) as f64) * reach).round();
        let free = |at: &DVec2| {
            self.run.world.entities().all(|other| other.position.xy().distance(*at) > other.radius + 80.0)
        };
        (0..40).map(spot).find(free).unwrap_or(spot(0))
    }

    fn tally(&self, run: &Run) -> String {
        let events = |wanted: fn(&EventKind) -> bool| {
            run.past_events().iter().filter(|event| wanted(&event.kind)).count()
        };
        let collisions = count(events(|kind| matches!(kind, EventKind::Collision { .. })), "collision");
        let hits = count(events(|kind| matches!(kind, EventKind::Hit { .. })), "hit");
        let done = events(|kind| matches!(kind, EventKind::JobDone { .. }));
        match self.settings.text("layout") {
            "ring" | "asteroids" => format!("{done} of {} arrived, {collisions}", run.samples[0].ships.len()),
            "convoy" => collisions,
            "swarm" => {
                let flying = |kind| run.world.entities().filter(|entity| entity.kind == kind).count();
                let (ships, missiles) = (flying(EntityKind::Ship), flying(EntityKind::Missile));
                format!("{} and {}, {hits}, {collisions}", count(ships, "ship"), count(missiles, "missile"))
            }
            "faults" => format!("{hits}, {collisions}"),
            _ => format!(
                "{hits}, {collisions}, {} destroyed",
                events(|kind| matches!(kind, EventKind::Destroyed { .. }))
            ),
        }
    }

    fn sentence(&self) -> String {
        let ours = self.tally(&self.run);
        let tally = self
            .classic
            .as_ref()
            .map_or(format!("{ours}."), |run| format!("Planned: {ours}. Classic: {}.", self.tally(run)));
        let ship = match (self.living(self.selected), &self.insight) {
            _ if self.is_behind() => " Catching up…".into(),
            (None, _) if self.settings.is("layout", "fly") => {
                " You are gone. Scrub back, or press Reset.".into()
            }
            (None, _) => " The selected one is gone.".into(),
            (_, None) => String::new(),
            (_, Some(Insight { pilot, doing, foresight, .. })) => {
                let rejected = foresight.rejected.len();
                let dodging = if rejected > 0 {
                    format!(", and rejects {}", count(rejected, "manoeuvre"))
                } else {
                    String::new()
                };
                format!(" Ship {} ({pilot}) is {doing}{dodging}.", self.selected.0)
            }
        };
        tally + &ship
    }

    fn job_table(insight: &Insight) -> Table {
        let rows = insight.jobs.iter().take(MOST_JOB_LINES).map(|job| {
            let (ink, state) = match job.state {
                JobState::Helm => (PLAN, "has the helm"),
                JobState::Running => (SHIP, "running"),
                JobState::Done => (Ink::Muted, "done"),
                JobState::Queued => (Ink::Muted, "queued"),
            };
            let branch = if job.depth > 0 { "  ".repeat(job.depth - 1) + "└ " } else { String::new() };
            (Some(ink), vec![branch + &job.text, state.into()])
        });
        Table { columns: &["Jobs", "State"], rows: rows.collect() }
    }
}

impl Model for Fleet {
    fn revise(&mut self, settings: &Settings) -> bool {
        let mut changed = self.settings.iter().zip(settings.iter()).filter(|(old, new)| old.1 != new.1);
        let same_world = changed.all(|(old, _)| LIVE_PARAMS.contains(&old.0.name));
        drop(changed);
        let Some(script) = script::read(settings).ok().filter(|_| same_world) else { return false };
        let shared = self.script.iter().zip(&script).take_while(|(old, new)| old == new).count();
        if let Some(tick) = self.script[shared..].iter().chain(&script[shared..]).map(|deed| deed.tick).min()
        {
            self.runs().for_each(|run| run.forget_after(tick));
        }
        (self.script, self.selected, self.settings) =
            (script, selection(settings, self.run.cast.star), settings.clone());
        true
    }

    fn is_simulation(&self) -> bool {
        true
    }

    fn seek(&mut self, time: f64, recording: &Recording) {
        (self.time, self.furthest) = (time, self.furthest.max(time));
        let tick = self.tick();
        for run in [&mut self.run].into_iter().chain(&mut self.classic) {
            run.seek(tick, &self.script, recording);
        }
        self.insight = self.run.world.insight(self.selected);
    }

    fn refine(&mut self, recording: &Recording) -> bool {
        let was_behind = self.is_behind();
        if was_behind {
            self.seek(self.time, recording);
        }
        was_behind
    }

    fn timeline(&self) -> Timeline {
        let again = self.run.cast.duration;
        Timeline::Loop {
            again,
            end: if again < OPEN_ENDED {
                again
            } else {
                ((self.furthest / PAGE).floor() * PAGE + 2.0 * PAGE).min(again)
            },
        }
    }

    fn action(&self) -> Bounds {
        self.run.cast.field
    }

    fn draw(&self, stage: &mut Sketch) {
        let journeys = matches!(self.settings.text("layout"), "ring" | "asteroids" | "faults");
        let trail = if journeys && self.run.samples[0].ships.len() <= 24 { 300 } else { 45 };
        for (at, caption) in &self.run.cast.captions {
            stage.label(*at, *caption, Ink::Text);
        }
        if let Some(classic) = &self.classic {
            picture::run(stage, classic, trail, Some(CLASSIC));
        }
        if let Some(chosen) = self.living(self.selected) {
            self.insight.iter().for_each(|insight| picture::insight(stage, &chosen, insight));
            stage.circle(chosen.position.xy(), chosen.radius + stage.pixels(7.0), Ink::Text.line(1.25));
        }
        if let Some(player) = self.living(self.run.cast.star).filter(|_| self.settings.is("layout", "fly")) {
            picture::gunsight(stage, &player, &self.run.world.entities().collect::<Vec<_>>());
        }
        picture::run(stage, &self.run, trail, None);
        for (ship, name) in
            self.run.cast.names.iter().filter_map(|(id, name)| Some((self.living(*id)?, *name)))
        {
            stage.label(ship.position.xy(), name, picture::ink(&ship));
        }
    }

    fn plot(&self, plots: &mut Plots) {
        let (duration, page) = (self.run.cast.duration, (self.time / PAGE).floor() * PAGE);
        let span = if duration < OPEN_ENDED { [0.0, duration] } else { [page, page + PAGE] };
        let speed = |sample: &Sample| sample.ship(self.selected).map_or(f64::NAN, |ship| ship.2);
        let clearance = |sample: &Sample| sample.clearance;
        plots.expect(2);
        for (title, top, value) in [
            ("least room round any ship (units)", 150.0, &clearance as &dyn Fn(&Sample) -> f64),
            ("selected ship’s speed (units/s)", self.settings.number("maxSpeed"), &speed),
        ] {
            plots.add(&Axes::over_time(title, span, top), &mut |plot| {
                for (run, ink) in self.classic.iter().map(|run| (run, CLASSIC)).chain([(&self.run, SHIP)]) {
                    let points = run
                        .samples
                        .iter()
                        .map(|sample| DVec2::new(sample.tick as f64 / TICKS_A_SECOND, value(sample)));
                    plot.curve(&points.collect::<Vec<_>>(), ink.line(1.5));
                }
            });
        }
    }

    fn readout(&self) -> Readout {
        let mut legend = vec![(SHIP, "Ship")];
        legend.extend(
            self.run
                .cast
                .world
                .entities()
                .any(|entity| picture::ink(&entity) == ENEMY)
                .then_some((ENEMY, "Enemy")),
        );
        legend.extend((self.run.cast.missiles > 0).then_some((ENEMY, "Missile")));
        legend.extend(self.classic.as_ref().map(|_| (CLASSIC, "Classic")));
        legend.extend([(PLAN, "Plan"), (REJECTED, "Rejected, with its contact")]);
        Readout {
            hint: match self.settings.text("layout") {
                "command" => "Click to order the selected ship there, or at an enemy. Shift-click to queue.",
                "fly" => "Point to steer and click to fire. Or click, then use the arrow keys and Space.",
                "swarm" => "Click a ship to see its plan, and then drag it.",
                _ => "Click a ship to see its plan. Drag any ship or rock.",
            },
            sentence: self.sentence(),
            legend,
            tables: self
                .insight
                .iter()
                .filter(|insight| !insight.jobs.is_empty())
                .map(Self::job_table)
                .collect(),
        }
    }

    fn call(&self) -> (&'static str, Value) {
        ("world", self.run.world.snapshot().into())
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let recent =
            self.run.past_events().iter().rev().take_while(|event| event.tick + 60 > self.run.world.tick());
        let hit = |event: &crate::Event| match event.kind {
            EventKind::Hit { point, .. } | EventKind::Collision { point, .. } => {
                Some((event.tick as f64 / TICKS_A_SECOND, point.xy()))
            }
            _ => None,
        };
        recent.filter_map(hit).collect()
    }

    fn handles(&self) -> Vec<Handle> {
        // The player's pointer is busy flying, and hundreds of moving buttons would cost more than the drawing.
        let (flying, crowded) = (self.settings.is("layout", "fly"), self.settings.is("layout", "swarm"));
        let entities =
            self.run.world.entities().filter(|entity| !flying && (!crowded || entity.id == self.selected));
        let handle = |entity: Entity| {
            let kind = match entity.kind {
                EntityKind::Ship => "Ship",
                EntityKind::Body => "Rock",
                _ => return None,
            };
            let id = entity.id.0.to_string();
            Some(Handle::quiet(&id, &format!("{kind} {id}"), entity.position.xy(), picture::ink(&entity)))
        };
        entities.filter_map(handle).collect()
    }

    fn drag(&self, handle: &str, to: DVec2, settings: &mut Settings) {
        if let Some(entity) = self.handled(handle) {
            self.record("move", entity.id, to, None, settings);
        }
    }

    fn stage_use(&self) -> StageUse {
        if self.settings.is("layout", "fly") { StageUse::Fly } else { StageUse::Pan }
    }

    fn click(&self, click: &Click, settings: &mut Settings) -> bool {
        let ships = self
            .run
            .world
            .entities()
            .filter(|entity| entity.health.is_some() && self.settings.is("layout", "swarm"));
        let range = |entity: &Entity| entity.position.xy().distance(click.at);
        let clicked =
            self.handled(click.handle).or_else(|| ships.min_by(|a, b| range(a).total_cmp(&range(b))));
        let commanded = self
            .living(self.selected)
            .filter(|ship| ship.team == Some(OURS) && self.settings.is("layout", "command"));
        match (commanded, clicked) {
            (Some(ship), _) if clicked.is_none_or(|other| picture::ink(&other) == ENEMY) => {
                let verb = if click.shift || self.settings.flag("queue") { "enqueue" } else { "order" };
                let job = self.job(&ship, clicked.map(|enemy| enemy.id), click.at);
                self.record(verb, ship.id, click.at, Some(job), settings);
            }
            (_, Some(entity)) => settings.set("selected", Value::from(entity.id.0 as usize)),
            _ => {}
        }
        self.settings.is("layout", "fly")
    }

    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        if let Some(verb) = ["addShip", "addRock", "remove"].into_iter().find(|verb| *verb == action) {
            self.record(verb, self.selected, self.vacancy(), None, settings);
        }
        false
    }
}
