//! One moment of firing: each method's answer, and how to draw and describe it.

use glam::DVec2;

use super::target::{position, sample};
use super::{FRONT, RHO};
use crate::math::angle;
use crate::scene::draw::{Axes, Ink, Sketch, glyphs};
use crate::scene::model::Table;
use crate::scene::words::{count, degrees, distance, fixed, seconds};
use crate::{Aim, Method, Path, Query, Result, Shooter, Shot, Vector, aim, aim_all};

/// More zeros than this would only smear the plot.
const MOST_ZEROS: usize = 200;

/// The shooter, its target and the solver's settings.
pub(super) struct Duel {
    pub shooter: DVec2,
    pub target: Path,
    pub speed: f64,
    pub horizon: f64,
    pub tolerance: f64,
}

impl Duel {
    pub fn query(&self, fired: f64, method: Method) -> Query<'_> {
        let mut query =
            Query::new(Shooter::at(Vector::planar(self.shooter)), &self.target, Shot::new(self.speed));
        (query.path_time, query.horizon, query.tolerance, query.method) =
            (fired, self.horizon, self.tolerance, method);
        query
    }

    /// Where a shot along `direction` is at `age`.
    pub fn shot(&self, direction: DVec2, age: f64) -> DVec2 {
        self.shooter + direction * (self.speed * age)
    }

    /// The point of the front that is nearest to the target.
    pub fn nearest_on_front(&self, fired: f64, age: f64) -> DVec2 {
        self.shot((position(&self.target, fired + age) - self.shooter).normalize_or(DVec2::X), age)
    }

    pub fn rho(&self, fired: f64, age: f64) -> f64 {
        self.nearest_on_front(fired, age).distance(position(&self.target, fired + age))
    }

    /// The front at `age`, and ρ as the line from it to the target.
    pub fn draw_front(&self, stage: &mut Sketch, fired: f64, age: f64) {
        let (target, nearest) = (position(&self.target, fired + age), self.nearest_on_front(fired, age));
        stage.circle(self.shooter, self.speed * age, FRONT.line(1.5).filled(0.07));
        stage.line(nearest, target, RHO.line(1.25));
        if nearest.distance(target) > stage.pixels(36.0) {
            stage.label(nearest.midpoint(target), "ρ", RHO);
        }
    }

    /// A shot with its trail. `outcome` is the age at which it hits, if it does.
    pub fn draw_shot(&self, stage: &mut Sketch, direction: DVec2, age: f64, outcome: Option<f64>, ink: Ink) {
        let flown = outcome.map_or(age, |hit| age.min(hit));
        let tail = (age - stage.pixels(90.0) / self.speed).max(0.0);
        if tail < flown {
            let trail: Vec<_> =
                (0..=10).map(|i| self.shot(direction, tail + (flown - tail) * f64::from(i) / 10.0)).collect();
            stage.trail(&trail, ink.line(3.0));
        }
        match outcome {
            Some(hit) if age >= hit => glyphs::flash(stage, self.shot(direction, hit), age - hit, ink),
            _ => stage.dot(self.shot(direction, age), 4.0, ink.fill(1.0)),
        }
    }
}

pub(super) fn title(method: Method) -> &'static str {
    match method {
        Method::Earliest => "Earliest",
        Method::Golden { .. } => "Golden section",
        Method::Quadratic => "Quadratic",
        Method::Vector => "Vector",
    }
}

pub(super) fn ink(method: Method) -> Ink {
    match method {
        Method::Earliest => Ink::Blue,
        Method::Golden { .. } => Ink::Gold,
        Method::Quadratic => Ink::Purple,
        Method::Vector => Ink::Green,
    }
}

pub(super) struct Salvo {
    pub fired: f64,
    /// The chosen method's answer, then those that it is compared with.
    pub answers: Vec<(Method, Aim)>,
    /// Every scene time at which a shot could hit.
    zeros: Vec<f64>,
    /// ρ against scene time.
    curve: Vec<DVec2>,
}

impl Salvo {
    /// `methods` must not be empty.
    pub fn new(duel: &Duel, fired: f64, methods: &[Method]) -> Result<Self> {
        let answer = |&method: &Method| Ok((method, aim(&duel.query(fired, method))?));
        let answers = methods.iter().map(answer).collect::<Result<_>>()?;
        let hits = aim_all(&duel.query(fired, Method::Earliest))?.hits;
        let zeros: Vec<_> = hits.iter().take(MOST_ZEROS).map(|hit| fired + hit.time).collect();
        let rho = |time: f64| DVec2::new(time, duel.rho(fired, time - fired));
        let curve =
            sample(&rho, [fired, fired + duel.horizon], &zeros).into_iter().map(|sample| sample.1).collect();
        Ok(Self { fired, answers, zeros, curve })
    }

    pub fn chosen(&self) -> &Aim {
        &self.answers[0].1
    }

    /// When the last of its shots has hit or made its closest pass.
    pub fn over(&self) -> f64 {
        self.answers.iter().fold(self.fired, |latest, (_, answer)| latest.max(self.fired + answer.time))
    }

    /// The line of fire and the lead marker of each method.
    pub fn draw_aim(&self, duel: &Duel, stage: &mut Sketch) {
        for (method, answer) in self.answers.iter().rev() {
            let (ink, reached) = (ink(*method), duel.shot(answer.direction.xy(), answer.time));
            stage.line(duel.shooter, reached, ink.line(1.25).dashed().faded(0.8));
            glyphs::crosshair(stage, answer.point.xy(), ink);
            if !answer.hit {
                stage.line(reached, answer.point.xy(), ink.line(2.0));
                stage.dot(reached, 2.5, ink.fill(1.0));
                stage.label(
                    reached.midpoint(answer.point.xy()),
                    format!("misses by {}", distance(answer.miss_distance)),
                    ink,
                );
            }
        }
        if self.chosen().hit {
            let text = format!("hit at {}", seconds(self.fired + self.chosen().time));
            stage.label(self.chosen().point.xy(), text, ink(self.answers[0].0));
        }
    }

    pub fn draw_shots(&self, duel: &Duel, stage: &mut Sketch, time: f64) {
        for (method, answer) in self.answers.iter().rev() {
            let outcome = answer.hit.then_some(answer.time);
            duel.draw_shot(stage, answer.direction.xy(), time - self.fired, outcome, ink(*method));
        }
    }

    /// Axes that keep the valleys readable when ρ later runs away.
    pub fn axes(&self, span: [f64; 2]) -> Axes<'static> {
        let highest =
            |until: f64| self.curve.iter().filter(|p| p.x <= until).fold(0.0, |top, p| p.y.max(top));
        let start = self.curve.iter().map(|point| point.y).find(|rho| rho.is_finite()).unwrap_or(0.0);
        let worst_miss = self.answers.iter().fold(0.0, |worst, (_, answer)| answer.miss_distance.max(worst));
        let top = highest(span[1]).min((1.5 * start).max(2.0 * worst_miss).max(200.0));
        Axes::over_time("ρ, from target to front (units)", span, top)
    }

    pub fn plot(&self, plot: &mut Sketch) {
        plot.curve(&self.curve, RHO.line(1.75));
        for zero in &self.zeros {
            plot.dot(DVec2::new(*zero, 0.0), 3.5, Ink::Paper.fill(1.0));
            plot.dot(DVec2::new(*zero, 0.0), 3.5, RHO.line(1.5));
        }
        for (index, (method, answer)) in self.answers.iter().enumerate() {
            // Methods that agree stack their markers.
            let below = self.answers[..index]
                .iter()
                .filter(|other| (other.1.time - answer.time).abs() < 0.02)
                .count();
            let lift = 7.0 + 9.0 * below as f32;
            let at = DVec2::new(self.fired + answer.time, answer.miss_distance);
            plot.glyph(
                at,
                DVec2::X,
                &[[0.0, -lift], [5.5, -lift - 9.0], [-5.5, -lift - 9.0]],
                ink(*method).fill(1.0),
            );
        }
    }

    pub fn sentence(&self, duel: &Duel) -> String {
        let (method, chosen) = &self.answers[0];
        let miss = distance(chosen.miss_distance);
        let after = seconds(chosen.time);
        let mut sentence = if chosen.hit {
            let sight = position(&duel.target, self.fired) - duel.shooter;
            let lead = angle::between(sight, chosen.direction.xy()).abs();
            let leading =
                if lead.is_finite() { format!(", leading by {}", degrees(lead)) } else { String::new() };
            format!("Hits after {after}{leading}.")
        } else if chosen.proven {
            format!("No shot can hit. The closest pass is {miss}, after {after}.")
        } else {
            format!("{} stopped at {after} and misses by {miss}.", title(*method))
        };
        if *method == Method::Earliest && !chosen.proven {
            sentence += " The work limit ran out, so this is not proven.";
        }
        for (other, answer) in &self.answers[1..] {
            let (name, after) = (title(*other), seconds(answer.time));
            if !answer.hit && (chosen.hit || answer.miss_distance > chosen.miss_distance + 0.5) {
                sentence +=
                    &format!(" {name} stopped at {after} and misses by {}.", distance(answer.miss_distance));
            } else if answer.hit && (!chosen.hit || (answer.time - chosen.time).abs() > 0.005) {
                sentence += &format!(" {name} hits after {after}.");
            }
        }
        if self.zeros.len() > 1 && self.zeros.len() < MOST_ZEROS {
            sentence += &format!(" There are {} in all.", count(self.zeros.len(), "possible hit"));
        }
        sentence
    }

    pub fn table(&self) -> Table {
        let row = |(method, answer): &(Method, Aim)| {
            let time = if answer.hit { fixed(answer.time, 3) } else { "none".into() };
            let miss = if answer.miss_distance < 5e-5 { "0".into() } else { distance(answer.miss_distance) };
            (Some(ink(*method)), vec![title(*method).into(), time, miss, answer.evaluations.to_string()])
        };
        Table {
            columns: &["Method", "Hit (s)", "Miss", "Evaluations"],
            rows: self.answers.iter().map(row).collect(),
        }
    }
}
