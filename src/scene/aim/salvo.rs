//! One moment of firing: each method's answer, and how to draw and describe it.

use glam::DVec2;

use super::RHO;
use super::duel::Duel;
use super::target::{position, sample};
use crate::scene::draw::{Axes, Ink, Sketch, glyphs};
use crate::scene::model::Table;
use crate::scene::words::{count, degrees, distance, fixed, seconds};
use crate::{Aim, Method, Result, aim, aim_all};

/// More zeros than this would only smear the plot.
const MOST_ZEROS: usize = 200;
const MOST_LATER_SHOTS: usize = 3;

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
    /// The scene time of the question. The shots may leave later.
    pub fired: f64,
    /// With the moment of firing settled.
    pub duel: Duel,
    /// The chosen method's answer, then those that it is compared with.
    pub answers: Vec<(Method, Aim)>,
    /// Hits after the first, if those are fired too.
    later: Vec<Aim>,
    /// Every scene time at which a shot could hit.
    zeros: Vec<f64>,
    /// ρ against scene time.
    curve: Vec<DVec2>,
}

impl Salvo {
    /// `methods` must not be empty. With `every_hit`, the later solutions are fired too.
    pub fn new(duel: &Duel, fired: f64, methods: &[Method], every_hit: bool) -> Result<Self> {
        let answer = |&method: &Method| Ok((method, aim(&duel.query(fired, method))?));
        let answers: Vec<_> = methods.iter().map(answer).collect::<Result<_>>()?;
        let duel = duel.committed(&answers[0].1);
        let hits = aim_all(&duel.query(fired, Method::Earliest))?.hits;
        let later = hits.iter().skip(1).take(if every_hit { MOST_LATER_SHOTS } else { 0 }).copied().collect();
        let zeros: Vec<_> = hits.iter().take(MOST_ZEROS).map(|hit| fired + hit.time).collect();
        let rho = |time: f64| DVec2::new(time, duel.rho(fired, time - fired));
        let curve =
            sample(&rho, [fired, fired + duel.horizon], &zeros).into_iter().map(|sample| sample.1).collect();
        Ok(Self { fired, duel, answers, later, zeros, curve })
    }

    pub fn chosen(&self) -> &Aim {
        &self.answers[0].1
    }

    /// Every shot with its ink, the chosen one last.
    pub fn shots(&self) -> impl Iterator<Item = (Ink, &Aim)> {
        let later = self.later.iter().map(|answer| (ink(Method::Earliest), answer));
        later.chain(self.answers.iter().rev().map(|(method, answer)| (ink(*method), answer)))
    }

    pub fn trajectory(&self, answer: &Aim) -> Vec<DVec2> {
        self.duel.trajectory(self.fired, answer.direction.xyz(), 0.0, answer.time)
    }

    /// When the last of its shots has hit or made its closest pass.
    pub fn over(&self) -> f64 {
        self.shots().fold(self.fired, |latest, (_, answer)| latest.max(self.fired + answer.time))
    }

    /// The line of fire and the lead marker of each method.
    pub fn draw_aim(&self, stage: &mut Sketch) {
        for (ink, answer) in self.shots() {
            let (way, point) = (self.trajectory(answer), self.duel.orbit.flat(answer.point.xyz()));
            let reached = way[way.len() - 1];
            stage.curve(&way, ink.line(1.25).dashed().faded(0.8));
            glyphs::crosshair(stage, point, ink);
            if !answer.hit {
                glyphs::miss(stage, reached, point, answer.miss_distance, ink);
            } else if std::ptr::eq(answer, self.chosen()) || self.later.contains(answer) {
                stage.label(point, format!("hit at {}", seconds(self.fired + answer.time)), ink);
            }
        }
    }

    pub fn draw_shots(&self, stage: &mut Sketch, time: f64) {
        for (ink, answer) in self.shots() {
            let outcome = answer.hit.then_some(answer.time);
            self.duel.draw_shot(stage, self.fired, answer.direction.xyz(), time - self.fired, outcome, ink);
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

    pub fn sentence(&self) -> String {
        let (method, chosen) = &self.answers[0];
        let miss = distance(chosen.miss_distance);
        let after = seconds(chosen.time);
        let mut sentence = if chosen.hit {
            let sight = position(&self.duel.target, self.fired) - self.duel.muzzle(self.fired);
            let lead =
                libm::atan2(sight.cross(chosen.direction.xyz()).length(), sight.dot(chosen.direction.xyz()));
            let leading =
                if lead.is_finite() { format!(", leading by {}", degrees(lead)) } else { String::new() };
            format!("Hits after {after}{leading}.")
        } else if chosen.proven {
            format!("No shot can hit. The closest pass is {miss}, after {after}.")
        } else {
            format!("{} stopped at {after} and misses by {miss}.", title(*method))
        };
        if chosen.fire_time > 0.0 {
            sentence += &format!(" The shot leaves at {}.", seconds(chosen.fire_time));
        }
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
