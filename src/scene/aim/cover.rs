//! A mortar behind a hill. It takes the low arc if a sweep finds that clear, and else the high one.

use glam::DVec2;

use super::call::AimCall;
use super::duel::Duel;
use super::framing::REST;
use super::inks::TARGET;
use super::params::{HILL, HILL_WIDTH};
use super::track::sample;
use super::{handles, target};
use crate::math::angle;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, Pointer};
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::{Ruler, degrees, precise_degrees, precise_seconds, seconds};
use crate::wire::types::aim::AimQuery;
use crate::wire::{Reader, Value, Wire};
use crate::{
    Aim, Body, Collider, Contact, Method, Part, Path, Result, ShotArc, Sweep, Vector, aim, sweep, trajectory,
};

const ARCS: [(ShotArc, &str, Ink); 2] =
    [(ShotArc::Low, "Low arc", Ink::Blue), (ShotArc::High, "High arc", Ink::Green)];

struct Shell {
    /// Its index in [`ARCS`].
    arc: usize,
    answer: Aim,
    path: Path,
    stop: Option<Contact>,
}

impl Shell {
    fn at(&self, time: f64) -> DVec2 {
        self.path.at(time.min(self.end())).map_or(DVec2::NAN, Vector::xy)
    }

    fn end(&self) -> f64 {
        self.stop.map_or(self.answer.time, |stop| stop.time)
    }

    fn way(&self, until: f64) -> Vec<DVec2> {
        (0..=80).map(|index| self.at(until * f64::from(index) / 80.0)).collect()
    }
}

pub(super) struct Cover {
    settings: Settings,
    duel: Duel,
    hill: Vec<DVec2>,
    /// Each arc that would hit on open ground, the low one first.
    shells: Vec<Shell>,
    time: f64,
}

impl Cover {
    pub fn new(settings: &Settings) -> Result<Self> {
        let duel = Duel::planar(&settings.only_shown()?)?;
        let (top, half) = (settings.get(&HILL).truncate(), settings.get(&HILL_WIDTH) / 2.0);
        let ground = duel.shooter.position.y;
        let corner = |share: f64| {
            let height = (1.0 - share * share) * (1.0 - share * share);
            DVec2::new(top.x + half * share, ground + (top.y - ground) * height)
        };
        let hill: Vec<_> = (-16..=16).map(|index| corner(f64::from(index) / 16.0)).collect();
        let terrain = Collider::new([Part::polygon(hill.iter().map(|corner| Vector::planar(*corner)))])?;
        let (point, mut shells) = (Collider::new([Part::sphere(Vector::ZERO, 0.0)])?, Vec::new());
        for (arc, kind) in ARCS.iter().enumerate().take(if duel.shot.gravity == Vector::ZERO { 1 } else { 2 })
        {
            let mut query = duel.query(0.0, Method::Earliest);
            query.arc = (duel.shot.gravity != Vector::ZERO).then_some(kind.0);
            let answer = aim(&query)?;
            if answer.hit {
                let path = trajectory(&query, &answer)?;
                let flight =
                    Sweep::new(Body::along(&point, &path), Body::new(&terrain, Vector::ZERO), answer.time);
                shells.push(Shell { arc, answer, stop: sweep(&flight.with_ignore_separating(true))?, path });
            }
        }
        Ok(Self { settings: settings.clone(), duel, hill, shells, time: 0.0 })
    }

    fn fired(&self) -> Option<&Shell> {
        self.shells.iter().find(|shell| shell.stop.is_none())
    }

    fn ruler(&self) -> Ruler {
        Ruler::new(self.action().span(), false)
    }

    fn sentence(&self) -> String {
        let blocked = |shell: &Shell| format!("meets the hill after {}", seconds(shell.end()));
        let hit = |shell: &Shell| {
            format!(
                "fires at {}, and hits after {}",
                degrees(angle::of(shell.answer.direction.xy())),
                seconds(shell.end())
            )
        };
        match (&self.shells[..], self.fired()) {
            ([], _) => "No shell can hit, even on open ground. Raise the shot speed, or the horizon.".into(),
            ([first, ..], Some(fired)) if first.arc != fired.arc => {
                format!(
                    "The low arc {}. The high arc is clear, so the mortar {}.",
                    blocked(first),
                    hit(fired)
                )
            }
            (_, Some(fired)) => format!(
                "The {} is clear, so the mortar {}.",
                ARCS[fired.arc].1.to_ascii_lowercase(),
                hit(fired)
            ),
            (_, None) => "The hill blocks every arc. A faster shell would fly higher.".into(),
        }
    }
}

impl Model for Cover {
    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        let end = self.fired().map_or(0.0, Shell::end) + REST * self.beat();
        Timeline::Loop { again: end, end }
    }

    fn beat(&self) -> f64 {
        beat(self.shells.first().map_or(1.0, |shell| shell.answer.time))
    }

    fn action(&self) -> Bounds {
        let ways = self.shells.iter().flat_map(|shell| shell.way(shell.end()));
        let all = Bounds::of(ways.chain(self.hill.iter().copied())).holding([self.duel.target_at(0.0)]);
        all.holding(
            handles::grips(&self.settings, self.beat(), all.span() / 500.0)
                .iter()
                .map(|grip| grip.at.truncate()),
        )
    }

    fn draw(&self, stage: &mut Sketch) {
        let (duel, from) = (&self.duel, self.duel.shooter.position.xy());
        stage.level(from.y, Ink::Muted.line(1.0));
        stage.polygon(&self.hill, Ink::Muted.line(1.5).filled(0.3));
        let track = sample(&|time| duel.target_at(time), [0.0, duel.horizon], &[]);
        stage.curve(&track.iter().map(|it| it.1).collect::<Vec<_>>(), TARGET.line(1.25).dashed().faded(0.6));
        handles::draw(&self.settings, stage);
        for shell in &self.shells {
            let (ink, end) = (ARCS[shell.arc].2, shell.at(shell.end()));
            stage.curve(&shell.way(shell.end()), ink.line(1.25).dashed().faded(0.8));
            if shell.stop.is_some() {
                stage.dot(end, 4.0, ink.line(2.0));
                stage.label(end, "blocked", ink);
            }
        }
        if let Some(shell) = self.fired() {
            let (ink, point) = (ARCS[shell.arc].2, shell.answer.point.xy());
            stage.trail(&shell.way(self.time.min(shell.end())), ink.line(2.5));
            stage.dot(shell.at(self.time), 4.0, ink.fill(1.0));
            glyphs::crosshair(stage, point, ink);
            glyphs::flash(stage, point, self.time - shell.end(), ink);
        }
        duel.draw_dart(stage, self.time);
        glyphs::turret(stage, from, self.fired().map_or(DVec2::Y, |shell| shell.answer.direction.xy()));
    }

    fn plot(&self, plots: &mut Plots) {
        let (ground, end) =
            (self.duel.shooter.position.y, self.shells.last().map_or(1.0, |shell| shell.answer.time));
        plots.add(&Axes::over_time("height (units)", [0.0, end], self.action().size().y), &mut |plot| {
            for shell in &self.shells {
                let times = (0..=80).map(|index| shell.end() * f64::from(index) / 80.0);
                let curve: Vec<_> =
                    times.map(|time| DVec2::new(time, (shell.at(time).y - ground).abs())).collect();
                plot.series(ARCS[shell.arc].1, &curve, ARCS[shell.arc].2.line(1.5));
            }
        });
    }

    fn readout(&self) -> Readout {
        let mut values = Values::default();
        values.add("hit", self.fired().is_some());
        if let Some(Shell { arc, answer, .. }) = self.fired() {
            values.add("highArc", *arc == 1);
            values.add("time", answer.time);
            values.vector("point", answer.point);
            values.vector("direction", answer.direction);
        }
        let row = |shell: &Shell| {
            let (_, name, ink) = ARCS[shell.arc];
            let (angle, fate) = (
                precise_degrees(angle::of(shell.answer.direction.xy())),
                shell.stop.map_or("hits", |_| "blocked"),
            );
            (Some(ink), vec![name.into(), angle, fate.into(), precise_seconds(shell.end())])
        };
        let rows = self.shells.iter().map(row).collect();
        Readout {
            hint: "Drag the top of the hill, the mortar or the target.",
            sentence: self.sentence(),
            values,
            offer: None,
            legend: [(TARGET, "Target")].into_iter().chain(ARCS.map(|(_, name, ink)| (ink, name))).collect(),
            tables: vec![Table {
                columns: &["Arc", "Angle", "Fate", "After (s)"],
                rows,
                footnote: String::new(),
            }],
        }
    }

    /// The aim of the arc that it fires.
    fn call(&self) -> (&'static str, Value) {
        let mut query = self.duel.query(0.0, Method::Earliest);
        query.arc =
            self.fired().filter(|_| self.duel.shot.gravity != Vector::ZERO).map(|shell| ARCS[shell.arc].0);
        let call = AimCall { query: AimQuery::of(&query), methods: vec![Method::Earliest], spatial: false };
        ("aim", AimCall::write(&call))
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.fired().map(|shell| (shell.end(), shell.answer.point.xy())).into_iter().collect()
    }
}

impl Pointer for Cover {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let (mut handles, top) =
            (handles::handles(&self.settings, self.ruler(), self.beat(), pixel), self.settings.get(&HILL));
        handles.push(Handle::knob(
            HILL.spec.name,
            "Top of the hill",
            self.ruler().point(top),
            top.truncate(),
            Ink::Muted,
        ));
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        if HILL.is(handle) {
            settings.set(&HILL, drag.snap.flat(drag.to).extend(0.0));
        } else {
            handles::drag(handle, drag, settings);
        }
    }
}

impl Form for Cover {
    fn fields(&self) -> Vec<Field> {
        target::fields(&self.settings)
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        target::enter(id, value, settings)
    }
}
