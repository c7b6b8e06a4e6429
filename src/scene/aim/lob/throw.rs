//! The throw, and the speed that each time of flight would need.

use glam::DVec2;

use super::super::shared::duel::Duel;
use super::super::shared::miss::{Miss, after};
use super::super::shared::stand::{Outcome, Volley};
use super::params::{APEX, FLIGHT, Fixed, LOB_ANGLE, LOB_BY};
use crate::math::{Limit, angle};
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, LEVER};
use crate::scene::readout::{Readout, Table};
use crate::scene::words::{Ruler, amount, degrees, precise_degrees, precise_seconds, seconds};
use crate::wire::types::lob::OwnedLobQuery;
use crate::wire::{Value, Wire};
use crate::{Lob, LobQuery, LobShape, Result, Shooter, lob};

const SHOT: Ink = Ink::Blue;

pub(super) struct Throw {
    duel: Duel,
    query: OwnedLobQuery,
    throw: Lob,
    miss: Option<Miss>,
}

impl Throw {
    pub fn new(settings: &Settings) -> Result<Self> {
        let duel = Duel::of(settings)?;
        let shape = match settings.get(&LOB_BY) {
            // Without gravity there is no up, and so only the time can be fixed.
            _ if duel.shot.gravity.y == 0.0 => LobShape::Time(settings.get(&FLIGHT)),
            Fixed::Apex => LobShape::Apex(settings.get(&APEX)),
            Fixed::Angle => LobShape::Angle(settings.radians(&LOB_ANGLE)),
            Fixed::Time => LobShape::Time(settings.get(&FLIGHT)),
        };
        let query = LobQuery::new(Shooter::at(duel.shooter.position), &duel.target, duel.shot.gravity, shape);
        let query = query.with_horizon(duel.horizon).with_path_rate(duel.path_rate);
        let throw = lob(&query)?;
        Ok(Self { throw, miss: Miss::of_lob(&query, &throw), query: OwnedLobQuery::of(&query), duel })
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

    /// The launch speed that meets the target after a flight of `time`.
    fn speed_for(&self, time: f64) -> f64 {
        let offset = self.duel.target_at(time) - self.duel.shooter.position.xy();
        (offset / time - self.duel.shot.gravity.xy() * (0.5 * time)).length()
    }
}

impl Volley for Throw {
    fn outcome(&self) -> Outcome {
        let Lob { hit, time, direction, point, .. } = self.throw;
        Outcome {
            aim: direction.xy(),
            lasts: time,
            hit: hit.then_some((time, point.xy())),
            hidden: self.miss.and_then(|miss| miss.hidden),
            places: self.way(time),
        }
    }

    fn draw(&self, stage: &mut Sketch, time: f64) {
        let (throw, from) = (&self.throw, self.duel.shooter.position.xy());
        let ruler = Ruler::new(Bounds::of(self.way(throw.time)).span(), false);
        if let Some(knob) = self.knob(ruler, stage.pixels(1.0)) {
            let foot = if APEX.is(&knob.id) { DVec2::new(knob.at.x, from.y) } else { from };
            stage.line(foot, knob.at, Ink::Muted.line(1.0).dashed());
            stage.label(knob.at, format!("{} {}", knob.label.to_ascii_lowercase(), knob.reading), Ink::Muted);
        }
        if throw.hit {
            stage.curve(&self.way(throw.time), SHOT.line(1.25).dashed().faded(0.8));
            stage.trail(&self.way(time.min(throw.time)), SHOT.line(2.5));
            stage.dot(self.shot(time.min(throw.time)), 4.0, SHOT.fill(1.0));
            glyphs::crosshair(stage, throw.point.xy(), SHOT);
            glyphs::flash(stage, throw.point.xy(), time - throw.time, SHOT);
        }
    }

    fn plot(&self, plots: &mut Plots, _time: f64, _action: Bounds) {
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

    fn readout(&self, _action: Bounds) -> Readout {
        let Lob { time, speed, direction, point, velocity, .. } = self.throw;
        let (hint, legend) = ("Drag the thrower, the target, or the blue handle.", vec![(SHOT, "Throw")]);
        let (mut readout, raised) =
            (Readout { hint, legend, ..Readout::default() }, angle::of(direction.xy()));
        if let Some(miss) = self.miss {
            readout.sentence = miss.sentence("throw of that shape", &after);
        } else {
            readout.values.add("time", time);
            readout.values.add("speed", speed);
            readout.values.vector("point", point);
            readout.values.vector("direction", direction);
            readout.sentence = format!(
                "Thrown at a speed of {}, toward {}, it hits after {}.",
                amount(speed),
                degrees(raised),
                seconds(time)
            );
            let velocity = Ruler::new(speed, false).point(velocity.xyz());
            readout.tables.push(Table {
                columns: &["Hit", "Time (s)", "Velocity", "Angle"],
                rows: vec![(
                    Some(SHOT),
                    vec!["Throw".into(), precise_seconds(time), velocity, precise_degrees(raised)],
                )],
                footnote: "Angles run from +x toward +y.".into(),
            });
        }
        if self.duel.shot.gravity.y == 0.0 {
            readout.sentence += " Without gravity, only the time can be fixed.";
        }
        readout
    }

    fn call(&self) -> (&'static str, Value) {
        ("lob", OwnedLobQuery::write(&self.query))
    }

    /// The handle of whatever is fixed, if it has one.
    fn knob(&self, ruler: Ruler, pixel: f64) -> Option<Handle> {
        let from = self.duel.shooter.position.xy();
        match self.query.shape {
            LobShape::Apex(apex) => {
                let rising = (self.throw.velocity.y / self.duel.shot.gravity.y).abs().min(self.throw.time);
                let at = DVec2::new(self.shot(rising).x, from.y + self.up() * apex);
                Some(Handle::knob(APEX.spec.name, "Apex", ruler.length(apex), at, SHOT))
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

    fn drag_knob(&self, drag: &Drag, settings: &mut Settings) {
        let offset = (drag.to - self.duel.shooter.position.xy()) * DVec2::new(1.0, self.up());
        if let LobShape::Apex(_) = self.query.shape {
            settings.set(&APEX, drag.snap.length(offset.y.max(0.0)));
        } else {
            settings
                .set(&LOB_ANGLE, drag.snap.degrees(DVec2::new(offset.x.abs(), offset.y)).limit(-89.0, 89.0));
        }
    }
}
