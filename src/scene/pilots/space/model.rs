//! A fleet in space on the stage, seen from an orbit or from behind the player.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::super::deed::Deed;
use super::super::fleet::Fleet;
use super::super::params::Layout;
use super::hangar::Hangar;
use super::params::DOOR_WIDTH;
use super::{chase, levels, picture};
use crate::scene::draw::{Bounds, Floor, Lens, Orbit, Plots, Sketch};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::readout::Readout;
use crate::scene::recording::Recording;
use crate::wire::{Reader, Value};
use crate::{Entity, Result};

pub(super) struct Space {
    pub fleet: Fleet,
    pub hangar: Option<Hangar>,
}

impl Space {
    pub fn new(settings: &Settings) -> Result<Self> {
        let fleet = Fleet::new(settings, levels::cast)?;
        let cast = &fleet.run.cast;
        let hangar =
            (cast.layout == Layout::Hangar).then(|| Hangar::new(settings.get(&DOOR_WIDTH), cast.unit));
        Ok(Self { fleet, hangar })
    }

    /// The ship that the camera follows, which may be a wreck.
    pub fn player(&self) -> Option<Entity> {
        let run = &self.fleet.run;
        run.world.get(run.cast.star).ok().filter(|_| run.cast.layout == Layout::Fly)
    }

    pub fn orbit(&self) -> Orbit {
        Orbit::of(&self.fleet.settings)
    }

    pub fn lens(&self) -> Lens {
        self.player().map_or_else(|| self.orbit().lens(), |ship| chase::lens(&ship, self.fleet.run.cast.unit))
    }

    fn floor(&self) -> Floor {
        Floor::under(&levels::extent(&self.fleet.run.cast))
    }
}

impl Model for Space {
    fn revise(&mut self, settings: &Settings) -> bool {
        self.fleet.revise(settings)
    }

    fn is_simulation(&self) -> bool {
        true
    }

    fn seek(&mut self, time: f64, recording: &Recording) {
        self.fleet.seek(time, recording);
    }

    fn refine(&mut self, recording: &Recording) -> bool {
        self.fleet.refine(recording)
    }

    fn timeline(&self) -> Timeline {
        self.fleet.timeline()
    }

    fn beat(&self) -> f64 {
        self.fleet.beat()
    }

    /// The level, and whatever was put or sent outside it.
    fn action(&self) -> Bounds {
        let (cast, orbit) = (&self.fleet.run.cast, self.orbit());
        if cast.layout == Layout::Fly {
            return chase::frame(cast.unit);
        }
        let mut points: Vec<_> = self.fleet.edits.all().filter_map(Deed::place).collect();
        match &self.hangar {
            Some(hangar) => points.extend(hangar.panels.iter().flat_map(|panel| panel.corners)),
            // A battle leaves the corners of its box empty, so this holds the middle of each edge.
            None => {
                let [low, high] = levels::extent(cast);
                for mask in
                    DVec3::AXES.into_iter().flat_map(|axis| [DVec3::ONE - axis, axis.zxy() - axis.yzx()])
                {
                    points.extend([low * mask, high * mask]);
                }
            }
        }
        Bounds::of(orbit.flatten(&points))
    }

    fn backdrop(&self, stage: &mut Sketch) {
        if self.hangar.is_none() {
            self.floor().draw(stage, &self.lens());
        }
    }

    fn draw(&self, stage: &mut Sketch) {
        let (lens, run) = (self.lens(), &self.fleet.run);
        let floor = if self.hangar.is_some() { 0.0 } else { self.floor().height() };
        picture::fleet(stage, lens, floor, &self.fleet, self.hangar.as_ref());
        if let Some(player) = self.player().filter(|player| player.alive) {
            chase::gunsight(stage, &lens, &player, &run.cast, &run.world);
        }
    }

    fn plot(&self, plots: &mut Plots) {
        self.fleet.plot(plots);
    }

    fn readout(&self) -> Readout {
        self.fleet.readout()
    }

    fn call(&self) -> (&'static str, Value) {
        self.fleet.call()
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let lens = self.lens();
        // What is behind a chase camera has no place on the stage.
        self.fleet
            .recent_hits(&|point| Some(lens.flat(point)).filter(|at| at.is_finite()).unwrap_or_default())
    }
}

impl Form for Space {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        self.fleet.act(action, settings)
    }

    fn fields(&self) -> Vec<Field> {
        self.fleet.fields()
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        self.fleet.enter(id, value, settings)
    }
}
