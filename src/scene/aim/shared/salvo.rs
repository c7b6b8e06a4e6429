//! One moment of firing: each method's answer, and how it is drawn.

use glam::DVec2;

use super::duel::Duel;
use super::hits::{Hit, Hits};
use super::inks::RHO;

use super::track::sample;
use crate::scene::draw::{Axes, Ink, Sketch, glyphs};
use crate::scene::params::choice;
use crate::scene::words::seconds;
use crate::{Aim, Method, Result, ShotArc, aim};

choice!(Solver {
    Earliest = "earliest" "Earliest",
    Golden = "golden" "Golden section",
    Quadratic = "quadratic" "Quadratic",
    Vector = "vector" "Vector",
});

/// More hits than this would only smear the plot and flood the table.
pub const MOST_LISTED: usize = 200;
const MOST_LATER_SHOTS: usize = 3;

pub fn solver(method: Method) -> Solver {
    match method {
        Method::Earliest => Solver::Earliest,
        Method::Golden { .. } => Solver::Golden,
        Method::Quadratic => Solver::Quadratic,
        Method::Vector => Solver::Vector,
    }
}

pub fn ink(method: Method) -> Ink {
    match method {
        Method::Earliest => Ink::Blue,
        Method::Golden { .. } => Ink::Gold,
        Method::Quadratic => Ink::Purple,
        Method::Vector => Ink::Green,
    }
}

pub struct Salvo {
    /// The scene time of the question. The shots may leave later.
    pub fired: f64,
    /// With the moment of firing settled.
    pub duel: Duel,
    pub has_turret: bool,
    /// The chosen method's answer, then those that it is compared with.
    pub answers: Vec<(Method, Aim)>,
    pub hits: Hits,
    /// Hits after the first, if those are fired too.
    later: Vec<Hit>,
    /// ρ against scene time.
    curve: Vec<DVec2>,
}

impl Salvo {
    /// `methods` must not be empty. With `every_hit`, the later solutions are fired too.
    pub fn new(duel: &Duel, fired: f64, methods: &[Method], every_hit: bool) -> Result<Self> {
        let hits = Hits::new(duel, fired)?;
        let answer = |&method: &Method| Ok((method, aim(&duel.query(fired, method))?));
        let answers: Vec<_> = methods.iter().map(answer).collect::<Result<_>>()?;
        let later =
            hits.within.iter().skip(1).take(if every_hit { MOST_LATER_SHOTS } else { 0 }).copied().collect();
        let has_turret = duel.shooter.turret.is_some();
        Ok(Self {
            fired,
            duel: duel.committed(&answers[0].1),
            has_turret,
            answers,
            hits,
            later,
            curve: Vec::new(),
        })
    }

    /// With ρ worked out for the plot, for so many seconds.
    pub fn plotted(self, seconds: f64) -> Self {
        let rho = |time: f64| DVec2::new(time, self.duel.rho(self.fired, time - self.fired));
        let span = [self.fired, self.fired + seconds.max(self.latest()).min(self.duel.horizon)];
        let curve = sample(&rho, span, &self.zeros().collect::<Vec<_>>());
        Self { curve: curve.into_iter().map(|sample| sample.1).collect(), ..self }
    }

    /// The scene times at which a shot could hit.
    fn zeros(&self) -> impl Iterator<Item = f64> {
        self.hits.within.iter().take(MOST_LISTED).map(|hit| self.fired + hit.aim.time)
    }

    pub fn chosen(&self) -> &Aim {
        &self.answers[0].1
    }

    /// Every shot with its ink, the chosen one last.
    pub fn shots(&self) -> impl Iterator<Item = (Ink, &Aim)> {
        let later = self.later.iter().map(|hit| (ink(Method::Earliest), &hit.aim));
        later.chain(self.answers.iter().rev().map(|(method, answer)| (ink(*method), answer)))
    }

    pub fn trajectory(&self, answer: &Aim) -> Vec<DVec2> {
        self.duel.trajectory(self.fired, answer.direction.xyz(), 0.0, answer.time)
    }

    /// When the last of its shots has hit or made its closest pass.
    pub fn over(&self) -> f64 {
        self.shots().fold(self.fired, |latest, (_, answer)| latest.max(self.fired + answer.time))
    }

    /// When the last of its shots that hit does so.
    pub fn landed(&self) -> Option<f64> {
        let hits = self.shots().filter(|(_, answer)| answer.hit);
        hits.map(|(_, answer)| self.fired + answer.time).reduce(f64::max)
    }

    /// The seconds from the question to the last thing that it reports.
    pub fn latest(&self) -> f64 {
        self.zeros().fold(self.over(), f64::max) - self.fired
    }

    /// The line of fire and the lead marker of each method.
    pub fn draw_aim(&self, stage: &mut Sketch) {
        for (ink, answer) in self.shots() {
            let (way, point) = (self.trajectory(answer), self.duel.orbit.flat(answer.point.xyz()));
            stage.curve(&way, ink.line(1.25).dashed().faded(0.8));
            glyphs::crosshair(stage, point, ink);
            if !answer.hit {
                glyphs::miss(stage, way[way.len() - 1], point, answer.miss_distance, ink);
            } else if std::ptr::eq(answer, self.chosen()) || self.later.iter().any(|hit| hit.aim == *answer) {
                let time = format!("hit at {}", seconds(self.fired + answer.time));
                let arc =
                    self.hits.within.iter().find(|hit| hit.aim.time == answer.time).and_then(|hit| hit.arc);
                // Two arcs may end at one point, so each is named at its middle.
                match arc {
                    Some(arc) => {
                        let name = if arc == ShotArc::Low { "low" } else { "high" };
                        stage.label(way[way.len() / 2], format!("{name} arc, {time}"), ink);
                    }
                    None => stage.label(point, time, ink),
                }
            }
        }
    }

    pub fn draw_shots(&self, stage: &mut Sketch, time: f64) {
        for (ink, answer) in self.shots() {
            let outcome = answer.hit.then_some(answer.time);
            self.duel.draw_shot(stage, self.fired, answer.direction.xyz(), time - self.fired, outcome, ink);
        }
    }

    /// Axes that keep the valleys readable when ρ later runs away. `size` is the scene's.
    pub fn axes(&self, span: [f64; 2], size: f64) -> Axes<'static> {
        let highest = self.curve.iter().filter(|p| p.x <= span[1]).fold(0.0, |top, p| p.y.max(top));
        let start = self.curve.iter().map(|point| point.y).find(|rho| rho.is_finite()).unwrap_or(0.0);
        let worst_miss = self.answers.iter().fold(0.0, |worst, (_, answer)| answer.miss_distance.max(worst));
        let top = highest.min((1.5 * start).max(2.0 * worst_miss).max(0.3 * size));
        Axes::over_time("ρ, from target to front (units)", span, top)
    }

    pub fn plot(&self, plot: &mut Sketch) {
        plot.series("Target to front", &self.curve, RHO.line(1.75));
        for zero in self.zeros() {
            plot.dot(DVec2::new(zero, 0.0), 3.5, Ink::Paper.fill(1.0));
            plot.dot(DVec2::new(zero, 0.0), 3.5, RHO.line(1.5));
        }
        for (index, (method, answer)) in self.answers.iter().enumerate() {
            // Methods that agree stack their markers.
            let agrees = |other: &&(Method, Aim)| (other.1.time - answer.time).abs() < plot.pixels(3.0);
            let lift = 7.0 + 9.0 * self.answers[..index].iter().filter(agrees).count() as f32;
            let at = DVec2::new(self.fired + answer.time, answer.miss_distance);
            let marker = [[0.0, -lift], [5.5, -lift - 9.0], [-5.5, -lift - 9.0]];
            plot.glyph(at, DVec2::X, &marker, ink(*method).fill(1.0));
        }
    }
}
