//! Three ways to aim one rifle: for no drag, for linear drag and for quadratic drag. All fly through the same air.

use glam::DVec2;

use super::call::AimCall;
use super::duel::Duel;
use super::framing::REST;
use super::inks::TARGET;
use super::{handles, target};
use crate::math::angle;
use crate::math::roots::GoldenSection;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, Pointer};
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::recording::Recording;
use crate::scene::scale::beat;
use crate::scene::words::{Ruler, amount, precise_degrees, precise_seconds, seconds};
use crate::wire::types::aim::AimQuery;
use crate::wire::{Reader, Value, Wire};
use crate::{Aim, Method, Query, Result, Shooter, Shot, aim};

const POINTS: u32 = 60;

struct Round {
    ink: Ink,
    name: &'static str,
    /// The stem of its named numbers.
    key: &'static str,
    /// What its model of drag expects.
    answer: Aim,
    /// When the real bullet passes closest, and how close.
    passes: f64,
    miss: f64,
    /// The real bullet until then, and the speed that the model gives it on its way.
    way: Vec<DVec2>,
    believed: Vec<DVec2>,
}

pub(super) struct Rifle {
    settings: Settings,
    /// With the real shot.
    duel: Duel,
    /// The last is aimed for the real air.
    rounds: Vec<Round>,
    time: f64,
}

impl Rifle {
    pub fn new(settings: &Settings) -> Result<Self> {
        let given = Duel::planar(settings)?;
        let Shot { speed, gravity, wind, drag, quadratic_drag, .. } = given.shot;
        let bare = Shot::new(speed).with_gravity(gravity).with_wind(wind);
        let (shooter, shot) = (Shooter::at(given.shooter.position), bare.with_quadratic_drag(quadratic_drag));
        let duel = Duel { shooter, shot, range: None, arc: None, ..given };
        let rounds = [
            (Ink::Gold, "No drag", "noDrag", bare),
            (Ink::Purple, "Linear drag", "linearDrag", bare.with_drag(drag)),
            (Ink::Blue, "Quadratic drag", "quadraticDrag", shot),
        ];
        let rounds =
            rounds.into_iter().map(|(ink, name, key, model)| Self::fire(&duel, ink, name, key, model));
        Ok(Self { rounds: rounds.collect::<Result<_>>()?, settings: settings.clone(), duel, time: 0.0 })
    }

    fn fire(duel: &Duel, ink: Ink, name: &'static str, key: &'static str, model: Shot) -> Result<Round> {
        let query = Query { shot: model, ..duel.query(0.0, Method::Earliest) };
        let answer = aim(&query)?;
        let (direction, muzzle) = (answer.direction.xyz(), duel.muzzle(0.0));
        let mut apart = |age: f64| duel.shot(0.0, direction, age).distance(duel.target_at(age));
        let mut section = GoldenSection::new(&mut apart, 0.0, (4.0 * answer.time).min(duel.horizon));
        while section.is_wider_than(1e-10 * answer.time) {
            section.shrink(&mut apart);
        }
        let is_real = model == duel.shot || section.best().1.is_nan();
        let (passes, miss) = if is_real { (answer.time, answer.miss_distance) } else { section.best() };
        let believed = (0..=POINTS).map(|index| {
            let (at, velocity) =
                query.shot_at(direction, 0.0, answer.time * f64::from(index) / f64::from(POINTS));
            DVec2::new(at.distance(muzzle), velocity.length())
        });
        let (way, believed) = (duel.trajectory(0.0, direction, 0.0, passes), believed.collect());
        Ok(Round { ink, name, key, answer, passes, miss, way, believed })
    }

    fn real(&self) -> &Aim {
        &self.rounds[self.rounds.len() - 1].answer
    }

    /// A point as its distance along the line of sight, and its height above that line.
    fn sighted(&self, point: DVec2) -> DVec2 {
        let from = self.duel.shooter.position.xy();
        let sight = (self.real().point.xy() - from).normalize_or(DVec2::X);
        DVec2::new((point - from).dot(sight), sight.perp_dot(point - from) * sight.x.signum())
    }
}

impl Model for Rifle {
    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        let end = self.real().time + REST * self.beat();
        Timeline::Loop { again: end, end }
    }

    fn beat(&self) -> f64 {
        beat(self.real().time)
    }

    fn action(&self) -> Bounds {
        let ways = Bounds::of(self.rounds.iter().flat_map(|round| round.way.clone()));
        let grips = handles::grips(&self.settings, self.beat(), ways.span() / 500.0);
        ways.holding([self.duel.target_at(0.0)]).holding(grips.iter().map(|grip| grip.at.truncate()))
    }

    fn draw(&self, stage: &mut Sketch) {
        handles::draw(&self.settings, stage);
        self.duel.draw_dart(stage, self.time);
        for round in &self.rounds {
            stage.curve(&round.way, round.ink.line(1.25).faded(0.7));
            let outcome = (round.miss <= self.duel.tolerance).then_some(round.passes);
            self.duel.draw_shot(stage, 0.0, round.answer.direction.xyz(), self.time, outcome, round.ink);
        }
        glyphs::turret(stage, self.duel.shooter.position.xy(), self.real().direction.xy());
    }

    fn plot(&self, plots: &mut Plots) {
        let reach = [0.0, 1.04 * self.sighted(self.real().point.xy()).x];
        let heights = Bounds::of(self.rounds.iter().flat_map(|round| &round.way).map(|at| self.sighted(*at)));
        let margin = 0.1 * heights.size().y + 1e-9 * reach[1];
        let axes = |y_title, y| Axes { x_title: "distance (units)", y_title, x: reach, y, timed: false };
        plots.expect(2);
        plots.add(
            &axes("height above the line of sight (units)", [heights.min.y - margin, heights.max.y + margin]),
            &mut |plot| {
                for round in &self.rounds {
                    let way: Vec<_> = round.way.iter().map(|at| self.sighted(*at)).collect();
                    plot.series(round.name, &way, round.ink.line(1.75));
                    let now = self.duel.shot(0.0, round.answer.direction.xyz(), self.time.min(round.passes));
                    plot.dot(self.sighted(now), 3.5, round.ink.fill(1.0));
                }
                plot.dot(self.sighted(self.real().point.xy()), 5.5, TARGET.line(1.75));
            },
        );
        plots.add(
            &axes("speed that each expects (units/s)", [0.0, 1.1 * self.duel.shot.speed]),
            &mut |plot| {
                self.rounds
                    .iter()
                    .for_each(|round| plot.series(round.name, &round.believed, round.ink.line(1.75)));
            },
        );
    }

    fn readout(&self) -> Readout {
        let (real, mut values) = (self.real(), Values::default());
        values.add("hit", real.hit);
        values.add("time", real.time);
        values.add("missDistance", real.miss_distance);
        values.vector("point", real.point);
        values.vector("direction", real.direction);
        let mut sentence = match real.hit {
            true => format!("Aimed for quadratic drag, it hits after {}.", seconds(real.time)),
            false => format!("No shot hits within the horizon of {}.", seconds(self.duel.horizon)),
        };
        for round in &self.rounds[..2] {
            values.add(&format!("{}Miss", round.key), round.miss);
            sentence += &format!(
                " Aimed for {}, it misses by {}.",
                round.name.to_ascii_lowercase(),
                amount(round.miss)
            );
        }
        let row = |round: &Round| {
            let miss = amount(if round.miss < 1e-8 * self.action().span() { 0.0 } else { round.miss });
            let raised = precise_degrees(angle::of(round.answer.direction.xy()));
            (Some(round.ink), vec![round.name.into(), precise_seconds(round.answer.time), raised, miss])
        };
        Readout {
            hint: "Drag the rifle or the target, and watch the plots.",
            sentence,
            values,
            offer: None,
            legend: [(TARGET, "Target")]
                .into_iter()
                .chain(self.rounds.iter().map(|it| (it.ink, it.name)))
                .collect(),
            tables: vec![Table {
                columns: &["Aimed for", "Expects (s)", "Angle", "Miss"],
                rows: self.rounds.iter().map(row).collect(),
                footnote: "Every bullet really flies under the quadratic drag.".into(),
            }],
        }
    }

    fn call(&self) -> (&'static str, Value) {
        let query = AimQuery::of(&self.duel.query(0.0, Method::Earliest));
        ("aim", AimCall::write(&AimCall { query, methods: vec![Method::Earliest], spatial: false }))
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.real().hit.then(|| (self.real().time, self.real().point.xy())).into_iter().collect()
    }
}

impl Pointer for Rifle {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        handles::handles(&self.settings, Ruler::new(self.action().span(), false), self.beat(), pixel)
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        handles::drag(handle, drag, settings);
    }
}

impl Form for Rifle {
    fn fields(&self) -> Vec<Field> {
        target::fields(&self.settings)
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        target::enter(id, value, settings)
    }
}
