//! A wave on the stage and on the plot.

use glam::{DVec2, DVec3};

use super::super::shared::call::aim_call;
use super::super::shared::inks::TARGET;
use super::super::shared::limits::{FIELD_OF_FIRE, draw_sector};
use super::super::shared::stand::REST;
use super::super::shared::track::{position, route};
use super::super::shared::{editing, handles};
use super::account::{self, DESTROYED, SHOT};
use super::params::TOWERS;
use super::tower::{self, Tower};
use super::wave::{Creep, Firing, Wave};
use crate::math::{Limit, angle};
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, Pointer, StageUse};
use crate::scene::readout::Readout;
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::Ruler;
use crate::wire::{Reader, Value};
use crate::{Method, Result, Vector};

pub(super) struct Defence {
    settings: Settings,
    wave: Wave,
    road: Vec<DVec2>,
    time: f64,
}

impl Defence {
    pub fn new(settings: &Settings) -> Result<Self> {
        let wave = Wave::new(settings)?;
        let road = route(&wave.lane).into_iter().map(DVec3::truncate).collect();
        Ok(Self { settings: settings.clone(), wave, road, time: 0.0 })
    }

    fn place(&self, creep: &Creep, time: f64) -> DVec2 {
        position(&self.wave.lane, (time - creep.enters) * creep.pace).truncate()
    }

    /// Where a tower's barrel points now, on its way from one aim to the next.
    fn barrel(&self, index: usize) -> DVec2 {
        let (tower, forward) = (&self.wave.towers[index], self.wave.towers[index].ahead());
        let Some(firing) = self.latest(&|firing| firing.tower == index) else { return forward };
        let [from, to] = [firing.facing, firing.aim.direction].map(|aim| angle::between(forward, aim.xy()));
        let swing = if tower.arc < 360.0 { to - from } else { angle::wrap(to - from) };
        let turned = self.wave.turn_rate * (self.time - firing.asked);
        forward.rotate(angle::unit(from + swing.limit(-turned, turned)))
    }

    /// Of some firings, the one that was last begun by now.
    fn latest(&self, is_wanted: &dyn Fn(&Firing) -> bool) -> Option<&Firing> {
        let begun = self.wave.firings.iter().filter(|firing| firing.asked <= self.time && is_wanted(firing));
        begun.max_by(|a, b| a.asked.total_cmp(&b.asked))
    }
}

impl Model for Defence {
    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        let end = self.wave.end() + REST * self.beat();
        Timeline::Loop { again: end, end }
    }

    fn beat(&self) -> f64 {
        beat(0.5 * self.wave.lane.duration().unwrap_or_default())
    }

    fn action(&self) -> Bounds {
        let rims = self.wave.towers.iter().flat_map(|tower| {
            let (at, arc) = (tower.position.truncate(), tower.arc.to_radians());
            glyphs::arc(at, tower.range, tower.forward.to_radians() - 0.5 * arc, arc).into_iter().chain([at])
        });
        let grips = handles::grips(&self.settings, 1.0, 0.0);
        Bounds::of(self.road.clone()).holding(rims).holding(grips.iter().map(|grip| grip.at.truncate()))
    }

    fn draw(&self, stage: &mut Sketch) {
        stage.curve(&self.road, Ink::Muted.line(16.0).faded(0.16));
        handles::draw(&self.settings, stage);
        for (index, tower) in self.wave.towers.iter().enumerate() {
            let (at, arc) = (tower.position.truncate(), tower.arc.to_radians());
            draw_sector(
                stage,
                at,
                [0.0, tower.range],
                tower.forward.to_radians() - 0.5 * arc,
                arc,
                FIELD_OF_FIRE,
            );
            glyphs::turret(stage, at, self.barrel(index));
            stage.label(at, (index + 1).to_string(), Ink::Muted);
        }
        for creep in self.wave.creeps.iter().filter(|it| self.wave.is_destroyed(it) && it.leaves <= self.time)
        {
            let at = self.place(creep, creep.leaves);
            for arm in [DVec2::new(1.0, 1.0), DVec2::new(1.0, -1.0)].map(|arm| arm * stage.pixels(4.0)) {
                stage.line(at - arm, at + arm, DESTROYED.line(2.0));
            }
        }
        for creep in self.wave.creeps.iter().filter(|it| (it.enters..it.leaves).contains(&self.time)) {
            let (at, ahead) =
                (self.place(creep, self.time), self.place(creep, self.time + 1e-3 * stage.beat));
            glyphs::dart(stage, at, ahead - at, TARGET, 1.0);
            let taken = creep.hits.iter().filter(|hit| **hit <= self.time).count();
            glyphs::gauge(stage, at, 1.0 - taken as f64 / self.wave.health as f64, TARGET);
        }
        for firing in &self.wave.firings {
            let (aim, from) = (&firing.aim, self.wave.towers[firing.tower].position.truncate());
            if (aim.fire_time..aim.time).contains(&self.time) {
                let at = from.lerp(aim.point.xy(), (self.time - aim.fire_time) / (aim.time - aim.fire_time));
                stage.line(at, aim.point.xy(), SHOT.line(1.0).dashed().faded(0.5));
                stage.dot(at, 4.0, SHOT.fill(1.0));
            }
            glyphs::flash(stage, aim.point.xy(), 2.0 * (self.time - aim.time), SHOT);
        }
    }

    fn plot(&self, plots: &mut Plots) {
        let crossing = self.wave.lane.duration().unwrap_or_default();
        let span = [0.0, self.wave.end() + REST * self.beat()];
        plots.add(&Axes::over_time("share of the lane walked (%)", span, 100.0), &mut |plot| {
            for (index, creep) in self.wave.creeps.iter().enumerate() {
                let at = |time: f64| DVec2::new(time, 100.0 * (time - creep.enters) * creep.pace / crossing);
                let ink = if self.wave.is_destroyed(creep) { DESTROYED } else { TARGET };
                plot.series(
                    &format!("Creep {}", index + 1),
                    &[at(creep.enters), at(creep.leaves)],
                    ink.line(1.25),
                );
                creep.hits.iter().for_each(|hit| plot.dot(at(*hit), 2.5, SHOT.fill(1.0)));
            }
        });
    }

    fn readout(&self) -> Readout {
        account::readout(&self.wave)
    }

    /// The question behind the latest shot, or else the first tower's about the first creep.
    fn call(&self) -> (&'static str, Value) {
        let (wave, none) =
            (&self.wave, Tower { position: DVec3::ZERO, forward: 0.0, arc: 360.0, range: 0.0 });
        let first = wave.towers.first().unwrap_or(&none);
        let query = match self.latest(&|firing| firing.aim.fire_time <= self.time).or(wave.firings.first()) {
            Some(firing) => wave.query(&wave.towers[firing.tower], firing.creep, firing.asked, firing.facing),
            None => wave.query(first, 0, 0.0, Vector::planar(first.ahead())),
        };
        aim_call(&query, &[Method::Earliest], false)
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.wave.firings.iter().map(|firing| (firing.aim.time, firing.aim.point.xy())).collect()
    }
}

impl Pointer for Defence {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let ruler = Ruler::new(self.action().span(), false);
        let mut handles = handles::handles(&self.settings, ruler, self.beat(), pixel);
        handles.extend(
            self.wave.towers.iter().enumerate().flat_map(|(index, tower)| tower.handles(index, ruler)),
        );
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        if tower::drag(handle, drag, settings).is_none() {
            handles::drag(handle, drag, settings);
        }
    }

    fn stage_use(&self) -> StageUse {
        editing::stage_use(&self.settings)
    }

    fn sketch(&self, points: &[DVec2], pixel: f64, settings: &mut Settings) {
        editing::sketch(points, pixel, settings);
    }
}

impl Form for Defence {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        tower::act(action, Bounds::of(self.road.clone()), settings);
        editing::act(action, settings);
        false
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = editing::fields(&self.settings);
        fields.extend(self.wave.towers.iter().enumerate().flat_map(|(index, tower)| tower.fields(index)));
        fields
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        tower::enter(id, value, settings).unwrap_or_else(|| editing::enter(id, value, settings))
    }

    fn title(&self, path: &str) -> Option<String> {
        if TOWERS.is(path) { Some("The list of towers".into()) } else { editing::title(path) }
    }
}
