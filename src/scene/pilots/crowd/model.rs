//! A crowd on the stage.

use glam::DVec2;

use super::super::{call, pacing};
use super::commands::{self, Command, Verb};
use super::history::History;
use super::moment::{Moment, Unit};
use super::params::{FREE, UNIT_KIND, UnitKind};
use super::picture;
use crate::Result;
use crate::math::TICKS_A_SECOND;
use crate::scene::draw::{Bounds, Plots, Sketch};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::readout::Readout;
use crate::scene::recording::Recording;
use crate::wire::Value;

pub(super) struct Crowd {
    pub settings: Settings,
    pub history: History,
    /// Those of the present moment, which the picture and the sentence share.
    pub units: Vec<Unit>,
    time: f64,
    furthest: f64,
}

impl Crowd {
    pub fn new(settings: &Settings) -> Result<Self> {
        let history = History::new(Moment::new(settings)?, commands::read(settings)?);
        let units = history.now().units();
        Ok(Self { settings: settings.clone(), history, units, time: 0.0, furthest: 0.0 })
    }

    pub fn now(&self) -> &Moment {
        self.history.now()
    }

    pub fn is_behind(&self) -> bool {
        self.now().tick() < pacing::tick_at(self.time)
    }

    pub fn selected(&self) -> usize {
        self.units.iter().filter(|unit| unit.is_selected).count()
    }

    fn latest(&self, verbs: &[Verb]) -> Option<&Command> {
        self.history.past_commands().iter().rfind(|command| verbs.contains(&command.verb))
    }

    /// The latest goal, or else the level's middle.
    pub fn goal(&self) -> DVec2 {
        let order = self.latest(&[Verb::Send, Verb::Queue]);
        order.map_or(self.now().level.size() / 2.0, |order| order.points[0]) * self.now().tile_size
    }

    /// Those of the latest box, or else of the level.
    pub fn corners(&self) -> [DVec2; 2] {
        let whole = [DVec2::ZERO, self.now().level.size()];
        let corners = self.latest(&[Verb::Select]).map_or(whole, |it| [it.points[0], it.points[1]]);
        corners.map(|corner| corner * self.now().tile_size)
    }
}

impl Model for Crowd {
    fn revise(&mut self, settings: &Settings) -> bool {
        match commands::read(settings) {
            Ok(commands) if settings.same_but(&self.settings, FREE) => self.history.revise(commands),
            _ => return false,
        }
        (self.settings, self.units) = (settings.clone(), self.now().units());
        true
    }

    fn is_simulation(&self) -> bool {
        true
    }

    fn seek(&mut self, time: f64, _: &Recording) {
        (self.time, self.furthest) = (time, self.furthest.max(time));
        self.history.seek(pacing::tick_at(time));
        self.units = self.now().units();
    }

    fn refine(&mut self, recording: &Recording) -> bool {
        self.is_behind().then(|| self.seek(self.time, recording)).is_some()
    }

    fn timeline(&self) -> Timeline {
        pacing::open_ended(self.furthest, 1.0)
    }

    fn action(&self) -> Bounds {
        Bounds::of([DVec2::ZERO, self.now().level.size() * self.now().tile_size, self.goal()])
    }

    fn backdrop(&self, stage: &mut Sketch) {
        picture::floor(stage, self.now());
    }

    fn draw(&self, stage: &mut Sketch) {
        picture::walls(stage, self.now());
        picture::units(stage, &self.units, self.settings.get(&UNIT_KIND) == UnitKind::Walker);
        picture::goals(stage, self.now(), &self.units);
        picture::contacts(stage, self.now());
        if let Some(selection) = self.latest(&[Verb::Select]) {
            picture::selection(stage, Bounds::of(self.corners()), self.now().tick() - selection.tick);
        }
    }

    fn plot(&self, plots: &mut Plots) {
        picture::progress(plots, &self.history.samples, pacing::page(self.time, 1.0), self.units.len());
    }

    fn readout(&self) -> Readout {
        self.account()
    }

    fn call(&self) -> (&'static str, Value) {
        let start = &self.now().last_touched;
        call::world(start, self.now().tick() - start.tick())
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.now().latest_contacts.iter().map(|&(tick, at)| (tick as f64 / TICKS_A_SECOND, at)).collect()
    }
}
