//! Each round is aimed for its own model of drag, and all fly through the same air.

use glam::DVec2;

use super::super::shared::call::aim_call;
use super::super::shared::duel::Duel;
use super::super::shared::inks::TARGET;
use super::super::shared::miss::{Miss, after, extended};
use super::super::shared::stand::{Outcome, Volley};
use crate::math::angle;
use crate::math::roots::GoldenSection;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch};
use crate::scene::params::Settings;
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::words::{amount, precise_degrees, precise_seconds, seconds};
use crate::wire::Value;
use crate::{Aim, Method, Query, Result, Shot, aim};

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
    /// With the real shot.
    duel: Duel,
    /// The last is aimed for the real air.
    rounds: Vec<Round>,
    miss: Option<Miss>,
}

impl Rifle {
    pub fn new(settings: &Settings) -> Result<Self> {
        let given = Duel::of(settings)?;
        let Shot { speed, gravity, wind, drag, quadratic_drag, .. } = given.shot;
        let bare = Shot::new(speed).with_gravity(gravity).with_wind(wind);
        let shot = bare.with_quadratic_drag(quadratic_drag);
        let duel = Duel { shot, ..given };
        let rounds = [
            (Ink::Gold, "No drag", "noDrag", bare),
            (Ink::Purple, "Linear drag", "linearDrag", bare.with_drag(drag)),
            (Ink::Blue, "Quadratic drag", "quadraticDrag", shot),
        ];
        let rounds =
            rounds.into_iter().map(|(ink, name, key, model)| Self::fire(&duel, ink, name, key, model));
        Ok(Self {
            rounds: rounds.collect::<Result<_>>()?,
            miss: Miss::of(&duel.query(0.0, Method::Earliest)),
            duel,
        })
    }

    fn fire(duel: &Duel, ink: Ink, name: &'static str, key: &'static str, model: Shot) -> Result<Round> {
        let query = Query { shot: model, ..duel.query(0.0, Method::Earliest) };
        // Only the real shot is held to the horizon. The others are there to be compared with it.
        let answer = aim(&if model == duel.shot { query } else { extended(&query) })?;
        let (direction, muzzle) = (answer.direction.xyz(), duel.muzzle(0.0));
        let mut apart = |age: f64| duel.shot(0.0, direction, age).distance(duel.target_at(age));
        let mut section = GoldenSection::new(&mut apart, 0.0, 4.0 * answer.time);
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

impl Volley for Rifle {
    fn outcome(&self) -> Outcome {
        let real = self.real();
        Outcome {
            aim: real.direction.xy(),
            lasts: real.time,
            hit: real.hit.then_some((real.time, real.point.xy())),
            hidden: self.miss.and_then(|miss| miss.hidden),
            places: self.rounds.iter().flat_map(|round| round.way.clone()).collect(),
        }
    }

    fn draw(&self, stage: &mut Sketch, time: f64) {
        for round in &self.rounds {
            stage.curve(&round.way, round.ink.line(1.25).faded(0.7));
            let outcome = (round.miss <= self.duel.tolerance).then_some(round.passes);
            self.duel.draw_shot(stage, 0.0, round.answer.direction.xyz(), time, outcome, round.ink);
        }
    }

    fn plot(&self, plots: &mut Plots, time: f64, _action: Bounds) {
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
                    let now = self.duel.shot(0.0, round.answer.direction.xyz(), time.min(round.passes));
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

    fn readout(&self, action: Bounds) -> Readout {
        let (real, mut values) = (self.real(), Values::default());
        values.add("time", real.time);
        values.add("missDistance", real.miss_distance);
        values.vector("point", real.point);
        values.vector("direction", real.direction);
        let mut sentence = match self.miss {
            None => format!("Aimed for quadratic drag, it hits after {}.", seconds(real.time)),
            Some(miss) => miss.sentence("shot", &after),
        };
        // The others are compared only with a shot that hits.
        for round in self.rounds[..2].iter().filter(|_| real.hit) {
            values.add(&format!("{}Miss", round.key), round.miss);
            let fate = match round.answer.hit {
                false => "sees no way to hit".into(),
                true if round.miss <= self.duel.tolerance => "hits too".into(),
                true => format!("misses by {}", amount(round.miss)),
            };
            sentence += &format!(" Aimed for {}, it {fate}.", round.name.to_ascii_lowercase());
        }
        let row = |round: &Round| {
            let expects = if round.answer.hit { precise_seconds(round.answer.time) } else { "none".into() };
            let miss = amount(if round.miss < 1e-8 * action.span() { 0.0 } else { round.miss });
            let raised = precise_degrees(angle::of(round.answer.direction.xy()));
            (Some(round.ink), vec![round.name.into(), expects, raised, miss])
        };
        Readout {
            hint: "Drag the rifle or the target, and watch the plots.",
            sentence,
            values,
            offer: None,
            legend: self.rounds.iter().map(|round| (round.ink, round.name)).collect(),
            tables: vec![Table {
                columns: &["Aimed for", "Expects (s)", "Angle", "Miss"],
                rows: self.rounds.iter().map(row).collect(),
                footnote: "Every bullet really flies under the quadratic drag.".into(),
            }],
        }
    }

    fn call(&self) -> (&'static str, Value) {
        aim_call(&self.duel.query(0.0, Method::Earliest), &[Method::Earliest], false)
    }
}
