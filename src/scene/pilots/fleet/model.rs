//! A world on the stage, and what is selected in it.

use glam::{DVec2, DVec3};

use super::super::cast::Cast;
use super::super::deed::Deed;
use super::super::edits::Edits;
use super::super::inks::SHIP;
use super::super::names::{Kind, Name};
use super::super::params::{
    CLASSIC, COMPARE, DRAW_WALLS, LEVEL, Layout, MAX_SPEED, ON_ENEMY, PARALLEL, QUEUE, SCRIPT, SELECTED,
};
use super::super::run::{Run, Sample};
use super::super::{pacing, picture, walls};
use super::tally;
use crate::math::TICKS_A_SECOND;
use crate::pilot::Insight;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs, orbit};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::readout::Readout;
use crate::scene::recording::Recording;
use crate::scene::words::Ruler;
use crate::wire::{Reader, Value};
use crate::{Avoidance, Entity, EventKind, Id, Result};

/// How many beats the ships rest after the last arrival.
const REST: f64 = 2.0;
/// A journey that is still unfinished after this many times its allowance starts again.
const PATIENCE: f64 = 8.0;
/// No run is longer than this many beats, since all of it is kept.
const LONGEST: f64 = 1800.0;

pub(in crate::scene::pilots) struct Fleet {
    pub settings: Settings,
    pub edits: Edits,
    pub run: Run,
    pub classic: Option<Run>,
    pub selected: Name,
    pub insight: Option<Insight>,
    time: f64,
    furthest: f64,
}

fn selection(settings: &Settings, star: Id) -> Name {
    let stored = Name::read(&Reader::new(settings.data(&SELECTED))).ok();
    stored.filter(|_| settings.has(&SELECTED)).unwrap_or(Name::of_ship(star))
}

impl Fleet {
    pub fn new(settings: &Settings, cast: fn(&Settings, Avoidance) -> Result<Cast>) -> Result<Self> {
        let edits = Edits::read(settings)?;
        let start = |avoidance| cast(settings, avoidance).map(|cast| Run::new(cast, &edits.level));
        let run = start(Avoidance::Planned)?;
        Ok(Self {
            classic: settings.get(&COMPARE).then(|| start(Avoidance::Classic)).transpose()?,
            edits,
            selected: selection(settings, run.cast.star),
            settings: settings.clone(),
            insight: None,
            time: 0.0,
            furthest: 0.0,
            run,
        })
    }

    fn tick(&self) -> u64 {
        pacing::tick_at(self.time)
    }

    pub fn is_behind(&self) -> bool {
        [&self.run].into_iter().chain(&self.classic).any(|run| run.world.tick() < self.tick())
    }

    fn living(&self, id: Id) -> Option<Entity> {
        self.run.world.get(id).ok().filter(|entity| entity.alive)
    }

    /// What is selected, while it is there.
    pub fn chosen(&self) -> Option<Entity> {
        self.selected.living(&self.run.world)
    }

    /// The ship whose plan is shown. While a rock or a wall is selected, that is the layout's first choice.
    pub fn watched(&self) -> Name {
        if self.selected.kind == Kind::Ship { self.selected } else { Name::of_ship(self.run.cast.star) }
    }

    pub fn watched_ship(&self) -> Option<Entity> {
        self.watched().living(&self.run.world)
    }

    pub fn ruler(&self) -> Ruler {
        Ruler::new(self.run.cast.field.span(), self.run.world.dimensions() == 3).brief()
    }

    fn update_insight(&mut self) {
        self.insight = self.watched_ship().and_then(|ship| self.run.world.insight(ship.id));
    }

    fn player(&self) -> Option<Entity> {
        self.living(self.run.cast.star).filter(|_| self.run.cast.layout == Layout::Fly)
    }

    /// When it starts again. A journey runs on, a quarter at a time, until everyone has arrived.
    fn duration(&self) -> Option<f64> {
        let (allowed, beat) = (self.run.cast.duration?, self.beat());
        let duration = match self.run.all_arrived {
            _ if self.run.cast.travellers.is_empty() => allowed,
            Some(tick) => allowed.max(tick as f64 / TICKS_A_SECOND + REST * beat),
            None => {
                allowed * (((self.furthest + 0.2 * beat) / allowed * 4.0).ceil() / 4.0).clamp(1.0, PATIENCE)
            }
        };
        Some(duration.min(LONGEST * beat))
    }

    /// `place` puts a point of the world on the stage.
    pub fn recent_hits(&self, place: &dyn Fn(DVec3) -> DVec2) -> Vec<(f64, DVec2)> {
        let recent =
            self.run.past_events().iter().rev().take_while(|event| event.tick + 60 > self.run.world.tick());
        let hit = |event: &crate::Event| match event.kind {
            EventKind::Hit { target, .. } if !tally::is_target(&self.run, target) => None,
            EventKind::Hit { point, .. } | EventKind::Collision { point, .. } => {
                Some((event.tick as f64 / TICKS_A_SECOND, place(point.xyz())))
            }
            _ => None,
        };
        recent.filter_map(hit).collect()
    }

    fn draw_selected(&self, stage: &mut Sketch, chosen: &Entity) {
        let at = chosen.position.xy();
        if self.commanded().is_some() {
            let range = self.run.cast.gun.range;
            stage.circle(at, range, SHIP.line(1.0).dashed().filled(0.04).faded(0.6));
            let inward = (stage.view.visible().center() - at).normalize_or(DVec2::X);
            stage.label(at + inward * range, "gun’s range", SHIP);
        }

        match walls::line(&self.run.world, chosen) {
            Some(wall) => stage.polygon(&picture::corners(&wall, stage.pixels(3.0)), Ink::Text.line(1.25)),
            None => stage.circle(
                at,
                picture::drawn_radius(stage, chosen) + stage.pixels(5.0),
                Ink::Text.line(1.25),
            ),
        }
        glyphs::beacon(stage, at, picture::ink(chosen));
    }
}

impl Model for Fleet {
    fn revise(&mut self, settings: &Settings) -> bool {
        // These leave the layout as it was.
        let free = [
            &SELECTED.spec,
            &LEVEL.spec,
            &SCRIPT.spec,
            &ON_ENEMY.spec,
            &PARALLEL.spec,
            &QUEUE.spec,
            &DRAW_WALLS.spec,
            &orbit::YAW.spec,
            &orbit::PITCH.spec,
        ];
        let Some(edits) = Edits::read(settings).ok().filter(|_| settings.same_but(&self.settings, &free))
        else {
            return false;
        };
        let (old, new) = (&self.edits.script, &edits.script);
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let changed_at = old[shared..].iter().chain(&new[shared..]).map(|deed| deed.tick).min();
        // The latest deed is the last of the level, or the last of the present tick.
        let latest = match edits.level == self.edits.level {
            true => new[shared..].iter().rfind(|deed| deed.tick == self.run.world.tick()),
            false => edits.level.last(),
        };
        for run in [&mut self.run].into_iter().chain(&mut self.classic) {
            changed_at.into_iter().for_each(|tick| run.forget_after(tick));
            latest.into_iter().for_each(|deed| run.preview(deed));
        }
        (self.edits, self.selected, self.settings) =
            (edits, selection(settings, self.run.cast.star), settings.clone());
        self.update_insight();
        true
    }

    fn is_simulation(&self) -> bool {
        true
    }

    fn seek(&mut self, time: f64, recording: &Recording) {
        (self.time, self.furthest) = (time, self.furthest.max(time));
        let tick = self.tick();
        for run in [&mut self.run].into_iter().chain(&mut self.classic) {
            run.seek(tick, &self.edits, recording);
        }
        self.update_insight();
    }

    fn refine(&mut self, recording: &Recording) -> bool {
        let was_behind = self.is_behind();
        if was_behind {
            self.seek(self.time, recording);
        }
        was_behind
    }

    fn timeline(&self) -> Timeline {
        let open_ended = pacing::open_ended(self.furthest, self.beat());
        self.duration().map_or(open_ended, |end| Timeline::Loop { again: end, end })
    }

    fn beat(&self) -> f64 {
        self.run.cast.beat
    }

    /// The field, and whatever was put or sent outside it.
    fn action(&self) -> Bounds {
        self.run.cast.field.holding(self.edits.all().filter_map(Deed::place).map(DVec3::truncate))
    }

    fn subject(&self) -> Option<DVec2> {
        self.player().map(|player| player.position.xy())
    }

    fn draw(&self, stage: &mut Sketch) {
        let cast = &self.run.cast;
        let journeys = matches!(
            cast.layout,
            Layout::Ring | Layout::Asteroids | Layout::Faults | Layout::Maze | Layout::Drift
        );
        let trail = if journeys && self.run.samples[0].ships.len() <= 24 { 300 } else { 45 };
        for (at, caption) in &cast.captions {
            stage.label(*at, *caption, Ink::Text);
        }
        if let Some(classic) = &self.classic {
            picture::run(stage, classic, trail, Some(CLASSIC));
        }
        if let Some((ship, insight)) = self.watched_ship().zip(self.insight.as_ref()) {
            picture::insight(stage, &ship, insight);
        }
        self.chosen().iter().for_each(|chosen| self.draw_selected(stage, chosen));
        if let Some(player) = self.player() {
            picture::gunsight(stage, &player, cast.gun, &self.run.world.entities().collect::<Vec<_>>());
        }
        if cast.layout != Layout::Swarm {
            picture::claims(stage, &self.run.world, self.run.samples[0].ships.len() <= 12);
        }
        picture::run(stage, &self.run, trail, None);
        for (ship, name) in cast.labels.iter().filter_map(|(id, name)| Some((self.living(*id)?, *name))) {
            stage.label(ship.position.xy(), name, picture::ink(&ship));
        }
    }

    fn plot(&self, plots: &mut Plots) {
        let span = self.duration().map_or(pacing::page(self.time, self.beat()), |duration| [0.0, duration]);
        let speed = |sample: &Sample, selected: Option<Id>| {
            selected.and_then(|id| sample.ship(id)).map_or(f64::NAN, |ship| ship.speed)
        };
        let clearance = |sample: &Sample, _| sample.clearance;
        plots.expect(2);
        for (title, top, value) in [
            (
                "least room round any ship (units)",
                150.0 * self.run.cast.unit,
                &clearance as &dyn Fn(&Sample, Option<Id>) -> f64,
            ),
            ("selected ship’s speed (units/s)", self.settings.get(&MAX_SPEED), &speed),
        ] {
            plots.add(&Axes::over_time(title, span, top), &mut |plot| {
                let classic = self.classic.iter().map(|run| (run, CLASSIC, "Classic"));
                for (run, ink, name) in classic.chain([(&self.run, SHIP, "Ship")]) {
                    let selected = self.watched().id(&run.world);
                    let point = |sample: &Sample| {
                        DVec2::new(sample.tick as f64 / TICKS_A_SECOND, value(sample, selected))
                    };
                    plot.series(name, &run.samples.iter().map(point).collect::<Vec<_>>(), ink.line(1.5));
                }
            });
        }
    }

    fn readout(&self) -> Readout {
        self.account()
    }

    /// The world as it was last changed from outside, and the ticks from then to now.
    fn call(&self) -> (&'static str, Value) {
        let start = self.run.last_touched(&self.edits.script);
        super::super::call::world(&start, self.run.world.tick() - start.tick())
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.recent_hits(&DVec3::truncate)
    }
}
