//! The mortar takes the low arc if a sweep finds that clear, and else the high one.

use glam::DVec2;

use super::super::shared::duel::Duel;
use super::super::shared::miss::{Miss, after};
use super::super::shared::stand::{Outcome, Volley};
use super::call::CoverCall;
use super::params::{HILL, HILL_WIDTH};
use super::shells::Shell;
use crate::math::angle;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle};
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::scale::{horizon_for, tidy};
use crate::scene::words::{Ruler, amount, degrees, precise_degrees, precise_seconds, seconds};
use crate::wire::types::aim::AimQuery;
use crate::wire::{Value, Wire};
use crate::{Collider, Method, Part, Result, ShotArc, Vector};

/// Where nothing hits, the shot's speed is tried at these multiples.
const FASTER: [f64; 5] = [1.2, 1.5, 2.0, 4.0, 10.0];

fn look(arc: ShotArc) -> (Ink, &'static str) {
    if arc == ShotArc::Low { (Ink::Blue, "Low arc") } else { (Ink::Green, "High arc") }
}

pub(super) struct Mortar {
    duel: Duel,
    top: DVec2,
    hill: Vec<DVec2>,
    /// Those that would land within the horizon.
    shells: Vec<Shell>,
    /// Why none is fired, unless that is the hill.
    miss: Option<Miss>,
    /// If no horizon would help, a speed that was found to, and when that shell lands.
    better_speed: Option<(f64, f64)>,
}

impl Mortar {
    pub fn new(settings: &Settings) -> Result<Self> {
        let duel = Duel::of(settings)?;
        let (top, half) = (settings.get(&HILL).truncate(), settings.get(&HILL_WIDTH) / 2.0);
        let (ground, query) = (duel.shooter.position.y, duel.query(0.0, Method::Earliest));
        let corner = |share: f64| {
            let height = (1.0 - share * share) * (1.0 - share * share);
            DVec2::new(top.x + half * share, ground + (top.y - ground) * height)
        };
        let hill: Vec<_> = (-16..=16).map(|index| corner(f64::from(index) / 16.0)).collect();
        let terrain = Collider::new([Part::polygon(hill.iter().map(|corner| Vector::planar(*corner)))])?;
        let mut shells = Shell::on_each_arc(&query, &terrain)?;
        let clear = shells.iter().filter(|shell| shell.stop.is_none());
        let soonest = clear.min_by(|a, b| a.answer.time.total_cmp(&b.answer.time));
        let miss = match soonest {
            Some(shell) => Miss::of(&query.with_arc(shell.arc)),
            None => Miss::of(&query).filter(|_| shells.is_empty()),
        };
        let clears = |speed: f64| {
            let mut query = query;
            query.shot.speed = speed;
            let shells = Shell::on_each_arc(&query, &terrain).ok()?;
            Some((speed, shells.iter().find(|shell| shell.stop.is_none())?.answer.time))
        };
        let speeds = FASTER.into_iter().filter(|_| soonest.is_none());
        let better_speed = speeds.map(|times| tidy(times * duel.shot.speed, 2)).find_map(clears);
        shells.retain(|shell| shell.answer.time <= duel.horizon);
        Ok(Self { duel, top, hill, shells, miss, better_speed })
    }

    fn fired(&self) -> Option<&Shell> {
        self.shells.iter().find(|shell| shell.stop.is_none())
    }

    fn sentence(&self) -> String {
        let name = |shell: &Shell| look(shell.arc).1.to_ascii_lowercase();
        let first = self.shells.first().filter(|shell| shell.stop.is_some());
        let blocked =
            first.map(|shell| format!("The {} meets the hill after {}. ", name(shell), seconds(shell.end())));
        let verdict = match (self.fired(), self.miss) {
            (Some(shell), _) => format!(
                "{}The {} is clear, so the mortar fires at {}, and hits after {}.",
                blocked.unwrap_or_default(),
                name(shell),
                degrees(angle::of(shell.answer.direction.xy())),
                seconds(shell.end())
            ),
            (None, Some(miss)) => blocked.unwrap_or_default() + &miss.sentence("shell", &after),
            (None, None) => "The hill blocks every arc.".into(),
        };
        let advice = self.better_speed.map(|(speed, lands)| {
            let horizon = (lands > self.duel.horizon)
                .then(|| format!(" and a horizon of {}\u{a0}s", amount(horizon_for(lands))));
            format!(" With a shot speed of {}{}, it hits.", amount(speed), horizon.unwrap_or_default())
        });
        verdict + &advice.unwrap_or_default()
    }
}

impl Volley for Mortar {
    fn outcome(&self) -> Outcome {
        let ways = self.shells.iter().flat_map(|shell| shell.way(shell.end()));
        Outcome {
            aim: self.fired().map_or(DVec2::Y, |shell| shell.answer.direction.xy()),
            lasts: self.fired().or(self.shells.first()).map_or(0.0, |shell| shell.answer.time),
            hit: self.fired().map(|shell| (shell.end(), shell.answer.point.xy())),
            hidden: self.miss.and_then(|miss| miss.hidden),
            places: ways.chain(self.hill.iter().copied()).collect(),
        }
    }

    fn draw(&self, stage: &mut Sketch, time: f64) {
        stage.level(self.duel.shooter.position.y, Ink::Muted.line(1.0));
        stage.polygon(&self.hill, Ink::Muted.line(1.5).filled(0.3));
        for shell in &self.shells {
            let (ink, end) = (look(shell.arc).0, shell.at(shell.end()));
            stage.curve(&shell.way(shell.end()), ink.line(1.25).dashed().faded(0.8));
            if shell.stop.is_some() {
                stage.dot(end, 4.0, ink.line(2.0));
                stage.label(end, "blocked", ink);
            }
        }
        if let Some(shell) = self.fired() {
            let (ink, point) = (look(shell.arc).0, shell.answer.point.xy());
            stage.trail(&shell.way(time.min(shell.end())), ink.line(2.5));
            stage.dot(shell.at(time), 4.0, ink.fill(1.0));
            glyphs::crosshair(stage, point, ink);
            glyphs::flash(stage, point, time - shell.end(), ink);
        }
    }

    fn plot(&self, plots: &mut Plots, _time: f64, action: Bounds) {
        let (ground, end) =
            (self.duel.shooter.position.y, self.shells.last().map_or(1.0, |shell| shell.answer.time));
        plots.add(&Axes::over_time("height (units)", [0.0, end], action.size().y), &mut |plot| {
            for shell in &self.shells {
                let times = (0..=80).map(|index| shell.end() * f64::from(index) / 80.0);
                let curve: Vec<_> =
                    times.map(|time| DVec2::new(time, (shell.at(time).y - ground).abs())).collect();
                let (ink, name) = look(shell.arc);
                plot.series(name, &curve, ink.line(1.5));
            }
        });
    }

    fn readout(&self, _action: Bounds) -> Readout {
        let mut values = Values::default();
        if let Some(Shell { arc, answer, .. }) = self.fired() {
            values.add("highArc", *arc == ShotArc::High);
            values.add("time", answer.time);
            values.vector("point", answer.point);
            values.vector("direction", answer.direction);
        }
        let row = |shell: &Shell| {
            let ((ink, name), fate) = (look(shell.arc), shell.stop.map_or("hits", |_| "blocked"));
            let angle = precise_degrees(angle::of(shell.answer.direction.xy()));
            (Some(ink), vec![name.into(), angle, fate.into(), precise_seconds(shell.end())])
        };
        let table = (!self.shells.is_empty()).then(|| Table {
            columns: &["Arc", "Angle", "Fate", "After (s)"],
            rows: self.shells.iter().map(row).collect(),
            footnote: String::new(),
        });
        Readout {
            hint: "Drag the top of the hill, the mortar or the target.",
            sentence: self.sentence(),
            values,
            offer: None,
            legend: [ShotArc::Low, ShotArc::High].map(look).into(),
            tables: table.into_iter().collect(),
        }
    }

    fn call(&self) -> (&'static str, Value) {
        let query = AimQuery::of(&self.duel.query(0.0, Method::Earliest));
        (
            "cover",
            CoverCall::write(&CoverCall {
                query,
                hill: self.hill.iter().copied().map(Vector::planar).collect(),
            }),
        )
    }

    fn knob(&self, ruler: Ruler, _pixel: f64) -> Option<Handle> {
        Some(Handle::knob(
            HILL.spec.name,
            HILL.spec.label,
            ruler.point(self.top.extend(0.0)),
            self.top,
            Ink::Muted,
        ))
    }

    fn drag_knob(&self, drag: &Drag, settings: &mut Settings) {
        settings.set(&HILL, drag.snap.flat(drag.to).extend(0.0));
    }
}
