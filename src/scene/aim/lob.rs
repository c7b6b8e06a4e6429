//! A throw whose speed is solved for.

use glam::DVec2;

use super::duel::Duel;
use super::framing::REST;
use super::inks::TARGET;
use super::params::{APEX, FLIGHT, Fixed, LOB_ANGLE, LOB_BY};
use super::track::sample;
use super::{handles, target};
use crate::math::{Limit, angle};
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, LEVER, Pointer};
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::{Ruler, amount, degrees, precise_degrees, precise_seconds, seconds};
use crate::wire::types::lob::OwnedLobQuery;
use crate::wire::{Reader, Value, Wire};
use crate::{Lob, LobQuery, LobShape, Result, Shooter, lob};

const SHOT: Ink = Ink::Blue;

pub(super) struct Thrower {
    settings: Settings,
    duel: Duel,
    query: OwnedLobQuery,
    throw: Lob,
    time: f64,
}

impl Thrower {
    pub fn new(settings: &Settings) -> Result<Self> {
        let duel = Duel::planar(settings)?;
        let shape = match settings.get(&LOB_BY) {
            // Without gravity there is no up, and so only the time can be fixed.
            _ if duel.shot.gravity.y == 0.0 => LobShape::Time(settings.get(&FLIGHT)),
            Fixed::Apex => LobShape::Apex(settings.get(&APEX)),
            Fixed::Angle => LobShape::Angle(settings.radians(&LOB_ANGLE)),
            Fixed::Time => LobShape::Time(settings.get(&FLIGHT)),
        };
        let query = LobQuery::new(Shooter::at(duel.shooter.position), &duel.target, duel.shot.gravity, shape);
        let query = query.with_horizon(duel.horizon).with_path_rate(duel.path_rate);
        Ok(Self {
            throw: lob(&query)?,
            query: OwnedLobQuery::of(&query),
            settings: settings.clone(),
            duel,
            time: 0.0,
        })
    }

    fn shot(&self, age: f64) -> DVec2 {
        self.duel.shooter.position.xy()
            + (self.throw.velocity.xy() + self.duel.shot.gravity.xy() * (0.5 * age)) * age
    }

    fn way(&self, until: f64) -> Vec<DVec2> {
        (0..=60).map(|index| self.shot(until * f64::from(index) / 60.0)).collect()
    }

    /// 1 if up is +y, and −1 if gravity pulls that way.
    fn up(&self) -> f64 {
        -self.duel.shot.gravity.y.signum()
    }

    /// The handle of whatever is fixed, if it has one.
    fn knob(&self, pixel: f64) -> Option<Handle> {
        let from = self.duel.shooter.position.xy();
        match self.query.shape {
            LobShape::Apex(apex) => {
                let rising = (self.throw.velocity.y / self.duel.shot.gravity.y).abs().min(self.throw.time);
                let at = DVec2::new(self.shot(rising).x, from.y + self.up() * apex);
                Some(Handle::knob(APEX.spec.name, "Apex", self.ruler().length(apex), at, SHOT))
            }
            LobShape::Angle(raised) => {
                let along = angle::unit(raised) * DVec2::new(self.throw.direction.x.signum(), self.up());
                Some(Handle::knob(
                    LOB_ANGLE.spec.name,
                    "Angle",
                    degrees(raised),
                    from + along * 1.5 * LEVER * pixel,
                    SHOT,
                ))
            }
            LobShape::Time(_) => None,
        }
    }

    fn ruler(&self) -> Ruler {
        Ruler::new(Bounds::of(self.way(self.throw.time)).span(), false)
    }

    /// The launch speed that meets the target after a flight of `time`.
    fn speed_for(&self, time: f64) -> f64 {
        let offset = self.duel.target_at(time) - self.duel.shooter.position.xy();
        (offset / time - self.duel.shot.gravity.xy() * (0.5 * time)).length()
    }
}

impl Model for Thrower {
    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        let end = self.throw.time + REST * self.beat();
        Timeline::Loop { again: end, end }
    }

    fn beat(&self) -> f64 {
        beat(self.throw.time)
    }

    fn action(&self) -> Bounds {
        let ends = Bounds::of(self.way(self.throw.time)).holding([self.duel.target_at(0.0)]);
        let grips = handles::grips(&self.settings, self.beat(), ends.span() / 500.0);
        ends.holding(grips.iter().map(|grip| grip.at.truncate())).holding(self.knob(0.0).map(|knob| knob.at))
    }

    fn draw(&self, stage: &mut Sketch) {
        let (duel, throw, from) = (&self.duel, &self.throw, self.duel.shooter.position.xy());
        let track = sample(&|time| duel.target_at(time), [0.0, duel.horizon.min(4.0 * throw.time)], &[]);
        stage.curve(&track.iter().map(|it| it.1).collect::<Vec<_>>(), TARGET.line(1.25).dashed().faded(0.6));
        handles::draw(&self.settings, stage);
        if let Some(knob) = self.knob(stage.pixels(1.0)) {
            let foot = if APEX.is(&knob.id) { DVec2::new(knob.at.x, from.y) } else { from };
            stage.line(foot, knob.at, Ink::Muted.line(1.0).dashed());
            stage.label(knob.at, format!("{} {}", knob.label.to_ascii_lowercase(), knob.reading), Ink::Muted);
        }
        if throw.hit {
            stage.curve(&self.way(throw.time), SHOT.line(1.25).dashed().faded(0.8));
            stage.trail(&self.way(self.time.min(throw.time)), SHOT.line(2.5));
            stage.dot(self.shot(self.time.min(throw.time)), 4.0, SHOT.fill(1.0));
            glyphs::crosshair(stage, throw.point.xy(), SHOT);
            glyphs::flash(stage, throw.point.xy(), self.time - throw.time, SHOT);
        }
        duel.draw_dart(stage, self.time);
        glyphs::turret(stage, from, throw.direction.xy());
    }

    fn plot(&self, plots: &mut Plots) {
        let (end, top) = (2.5 * self.throw.time, 2.5 * self.throw.speed);
        let axes = Axes {
            x_title: "time of flight (s)",
            timed: false,
            ..Axes::over_time("speed needed (units/s)", [0.0, end], top)
        };
        plots.add(&axes, &mut |plot| {
            let times = (1..=200).map(|index| end * f64::from(index) / 200.0);
            let curve: Vec<_> = times.map(|time| DVec2::new(time, self.speed_for(time))).collect();
            plot.series("Speed needed", &curve, Ink::Text.line(1.75));
            if self.throw.hit {
                plot.dot(DVec2::new(self.throw.time, self.throw.speed), 4.5, SHOT.fill(1.0));
            }
        });
    }

    fn readout(&self) -> Readout {
        let (throw, mut values) = (&self.throw, Values::default());
        let (time, speed, raised) = (throw.time, throw.speed, angle::of(throw.direction.xy()));
        values.add("hit", throw.hit);
        let mut readout = Readout {
            hint: "Drag the thrower, the target, or the blue handle.",
            sentence: format!(
                "No throw of that shape hits within the horizon of {}.",
                seconds(self.duel.horizon)
            ),
            legend: vec![(TARGET, "Target"), (SHOT, "Throw")],
            ..Readout::default()
        };
        if throw.hit {
            values.add("time", time);
            values.add("speed", speed);
            values.vector("point", throw.point);
            values.vector("direction", throw.direction);
            readout.sentence = format!(
                "Thrown at a speed of {}, toward {}, it hits after {}.",
                amount(speed),
                degrees(raised),
                seconds(time)
            );
            let cells = vec![
                "Throw".into(),
                precise_seconds(time),
                self.ruler().vector(throw.velocity.xyz()),
                precise_degrees(raised),
            ];
            let footnote = "Angles run from +x toward +y.".into();
            readout.tables.push(Table {
                columns: &["Hit", "Time (s)", "Velocity", "Angle"],
                rows: vec![(Some(SHOT), cells)],
                footnote,
            });
        }
        if self.duel.shot.gravity.y == 0.0 {
            readout.sentence += " Without gravity, only the time can be fixed.";
        }
        Readout { values, ..readout }
    }

    fn call(&self) -> (&'static str, Value) {
        ("lob", OwnedLobQuery::write(&self.query))
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.throw.hit.then(|| (self.throw.time, self.throw.point.xy())).into_iter().collect()
    }
}

impl Pointer for Thrower {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let mut handles = handles::handles(&self.settings, self.ruler(), self.beat(), pixel);
        handles.extend(self.knob(pixel));
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        let offset = (drag.to - self.duel.shooter.position.xy()) * DVec2::new(1.0, self.up());
        if APEX.is(handle) {
            settings.set(&APEX, drag.snap.length(offset.y.max(0.0)));
        } else if LOB_ANGLE.is(handle) {
            settings
                .set(&LOB_ANGLE, drag.snap.degrees(DVec2::new(offset.x.abs(), offset.y)).limit(-89.0, 89.0));
        } else {
            handles::drag(handle, drag, settings);
        }
    }
}

impl Form for Thrower {
    fn fields(&self) -> Vec<Field> {
        target::fields(&self.settings)
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        target::enter(id, value, settings)
    }
}
