//! The two characters through time, and what the pointer and the panel do to their level.

use glam::DVec2;

use super::super::actor::Actor;
use super::super::inks::SLIDER;
use super::super::params::{LEVEL, PART, START};
use super::rules::{Controller, Rules};
use super::steering::{Patrol, reader};
use super::walker::{Command, Walker};
use crate::math::{TICK, TICKS_A_SECOND};
use crate::scene::draw::{Bounds, Plots, Sketch};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, HandleStyle, Pointer, StageUse};
use crate::scene::readout::Readout;
use crate::scene::recording::Recording;
use crate::scene::words::Ruler;
use crate::wire::types::collide::SlideQuery;
use crate::wire::{Reader, Value, Wire};
use crate::{Error, Result};

/// Play starts again after this many seconds. An edit walks all of the past again, so it is kept short.
const DURATION: f64 = 60.0;
/// The timeline grows by this many seconds at a time.
const PAGE: f64 = 20.0;
/// A seek does at most this many ticks in one frame, so that the page never freezes.
const TICKS_AT_ONCE: usize = 1200;

pub(super) struct Moment {
    pub slider: Walker,
    pub naive: Walker,
    /// Whether the input was the reader's.
    pub steered: bool,
    patrol: Patrol,
}

impl Moment {
    fn after(&self, steering: Option<Command>, rules: &Rules) -> Result<Self> {
        let command = steering.unwrap_or(self.patrol.command());
        let slider = rules.advance(&self.slider, command, Controller::Slide)?;
        Ok(Self {
            naive: rules.advance(&self.naive, command, Controller::Naive)?,
            steered: steering.is_some(),
            patrol: if steering.is_some() { Patrol::default() } else { self.patrol.after(&slider, rules) },
            slider,
        })
    }
}

pub(in crate::scene::collide) struct Walk {
    settings: Settings,
    pub(super) rules: Rules,
    /// One for each tick up to now. Never empty.
    pub(super) past: Vec<Moment>,
    /// The error that a controller gave instead of the next moment.
    pub(super) refusal: Option<Error>,
    time: f64,
    furthest: f64,
}

impl Walk {
    pub fn new(settings: &Settings) -> Result<Self> {
        let rules = Rules::new(settings)?;
        let [slider, naive] = [rules.start; 2].map(Walker::at);
        // A tick of standing still finds what they start on.
        let placed = Moment { slider, naive, steered: false, patrol: Patrol::default() };
        let first = Moment { steered: false, ..placed.after(Some(Command::default()), &rules)? };
        Ok(Self {
            settings: settings.clone(),
            rules,
            past: vec![first],
            refusal: None,
            time: 0.0,
            furthest: 0.0,
        })
    }

    pub(super) fn now(&self) -> &Moment {
        &self.past[self.past.len() - 1]
    }

    fn tick(&self) -> usize {
        (self.time * TICKS_A_SECOND + 1e-6) as usize
    }

    pub(super) fn is_behind(&self) -> bool {
        self.past.len() <= self.tick() && self.refusal.is_none()
    }

    /// The last time that can be scrubbed to.
    pub(super) fn end(&self) -> f64 {
        (((self.furthest / PAGE + 0.1).floor() + 1.0) * PAGE).min(DURATION)
    }

    pub(super) fn ruler(&self) -> Ruler {
        Ruler::new(self.rules.bounds.span(), false)
    }
}

impl Model for Walk {
    /// Selecting a part leaves the characters where they are.
    fn revise(&mut self, settings: &Settings) -> bool {
        let is_selection = settings.same_but(&self.settings, &[&PART.spec]);
        is_selection && Actor::new(settings, &LEVEL).map(|level| self.rules.level = level).is_ok()
    }

    fn seek(&mut self, time: f64, recording: &Recording) {
        (self.time, self.furthest, self.refusal) = (time, self.furthest.max(time), None);
        // New input may follow, so what lay ahead is forgotten.
        self.past.truncate(self.tick() + 1);
        for tick in (self.past.len() - 1..self.tick()).take(TICKS_AT_ONCE) {
            let steering = reader(recording, tick as f64 * TICK, &self.now().slider, &self.rules);
            match self.now().after(steering, &self.rules) {
                Ok(next) => self.past.push(next),
                Err(error) => return self.refusal = Some(error),
            }
        }
    }

    fn refine(&mut self, recording: &Recording) -> bool {
        let was_behind = self.is_behind();
        if was_behind {
            self.seek(self.time, recording);
        }
        was_behind
    }

    fn timeline(&self) -> Timeline {
        Timeline::Loop { again: DURATION, end: self.end() }
    }

    fn action(&self) -> Bounds {
        self.rules.bounds
    }

    fn draw(&self, stage: &mut Sketch) {
        self.draw_stage(stage);
    }

    fn plot(&self, plots: &mut Plots) {
        self.draw_plot(plots);
    }

    fn readout(&self) -> Readout {
        self.account()
    }

    fn call(&self) -> (&'static str, Value) {
        let Walker { from, movement, .. } = self.now().slider;
        ("slide", SlideQuery::write(&SlideQuery::of(&self.rules.query(from, movement))))
    }
}

impl Pointer for Walk {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let (start, ruler) = (self.rules.start, self.ruler());
        let start =
            Handle::knob(START.spec.name, START.spec.label, ruler.point(start.extend(0.0)), start, SLIDER);
        self.rules.level.handles(ruler, 1.0, pixel).chain([start.styled(HandleStyle::Body)]).collect()
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        if START.is(handle) {
            settings.set(&START, drag.snap.flat(drag.to).extend(0.0));
        }
        self.rules.level.drag(handle, drag, settings);
    }

    fn handle_under(&self, at: DVec2) -> Option<String> {
        let level = &self.rules.level;
        (level.part_at(at, 0.0).map(|found| found.0) == level.open)
            .then(|| format!("{} centre", level.name()))
    }

    fn stage_use(&self) -> StageUse {
        StageUse::Fly
    }

    fn keys_turn(&self) -> bool {
        false
    }

    /// On a part it selects, and in the open it jumps.
    fn click(&self, click: &Click, settings: &mut Settings) -> bool {
        let part = self.rules.level.part_at(click.at, 0.0).map(|found| found.0);
        part.into_iter().for_each(|part| self.rules.level.select(part, settings));
        part.is_none() && click.handle.is_empty()
    }
}

impl Form for Walk {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        let bounds = self.rules.bounds;
        // New parts appear overhead, where a level has most room.
        let around = bounds.center() + DVec2::Y * 0.3 * bounds.size();
        self.rules.level.act(action, bounds.span(), around.extend(0.0), settings);
        false
    }

    fn fields(&self) -> Vec<Field> {
        self.rules.level.fields()
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        self.rules.level.enter(id, value, settings)
    }

    fn title(&self, path: &str) -> Option<String> {
        self.rules.level.title(path)
    }
}
