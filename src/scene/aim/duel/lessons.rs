//! The closed forms for a straight path, laid open, with the ways that their textbook versions fail.

use glam::DVec2;

use super::super::shared::duel::Duel;
use super::super::shared::gun::{SHOOTER, SPEED, TOLERANCE};
use super::super::shared::inks::TARGET;
use super::super::shared::target::{POSITION, VELOCITY};
use super::params::{EXCESS, Lesson, lesson};
use crate::math::angle;
use crate::scene::draw::{Axes, Ink, Plots, Sketch, glyphs};
use crate::scene::params::Settings;
use crate::scene::readout::Values;
use crate::scene::words::{amount, degrees, seconds};

const QUADRATIC: Ink = Ink::Purple;
const VECTOR: Ink = Ink::Green;
const NAIVE: Ink = Ink::Muted;
/// The unit of the `excess` slider, and its reach.
const MILLIONTH: f64 = 1e-6;
const MOST_EXCESS: i32 = 500;

/// A target at `shooter + r + v·t`, and a shot of this speed.
#[derive(Clone, Copy)]
pub(super) struct Straight {
    lesson: Lesson,
    shooter: DVec2,
    r: DVec2,
    v: DVec2,
    pub speed: f64,
    excess: f64,
    tolerance: f64,
}

impl Straight {
    /// `None` unless the lesson is about a straight path.
    pub fn new(settings: &Settings) -> Option<Self> {
        let [shooter, position, v] = [&SHOOTER, &POSITION, &VELOCITY].map(|key| settings.get(key).truncate());
        let (lesson, speed, tolerance) = (lesson(settings), settings.get(&SPEED), settings.get(&TOLERANCE));
        let plain = Self { lesson, shooter, r: position - shooter, v, speed, excess: 0.0, tolerance };
        match lesson {
            Lesson::Nothing | Lesson::Search => None,
            Lesson::Textbook => Some(plain.faster_by(settings.get(&EXCESS))),
            _ => Some(plain),
        }
    }

    fn faster_by(self, excess: f64) -> Self {
        let equal = if self.v == DVec2::ZERO { 1.0 } else { self.v.length() };
        Self { speed: equal + excess * MILLIONTH, excess, ..self }
    }

    /// a, b and c of (v² − u²)t² + 2(v·r)t + r² = 0.
    fn coefficients(&self) -> [f64; 3] {
        [self.v.length_squared() - self.speed * self.speed, 2.0 * self.v.dot(self.r), self.r.length_squared()]
    }

    /// (−b − √D)/2a in 32-bit floats, as a game would copy it.
    fn textbook_time(&self) -> Option<f64> {
        let (r, v, u) = (self.r.as_vec2(), self.v.as_vec2(), self.speed as f32);
        let (a, b, c) = (v.dot(v) - u * u, 2.0 * v.dot(r), r.dot(r));
        Some(f64::from((-b - (b * b - 4.0 * a * c).sqrt()) / (2.0 * a))).filter(|time| time.is_finite())
    }

    /// The direction that matches the target's sideways speed, and the speed at which the range then closes.
    fn matched(&self) -> Option<(DVec2, f64)> {
        let sight = self.r.try_normalize()?;
        let sin = sight.perp_dot(self.v) / self.speed;
        let cos = Some((1.0 - sin * sin).sqrt()).filter(|cos| cos.is_finite())?;
        Some((sight.rotate(DVec2::new(cos, sin)), self.speed * cos - self.v.dot(sight)))
    }

    /// The vector method's direction and time, with no check that the time is ahead.
    fn unchecked(&self) -> Option<(DVec2, f64)> {
        let (direction, closing) = self.matched()?;
        Some((direction, self.r.length() / closing)).filter(|(_, time)| time.is_finite())
    }

    fn shot_into_the_past(&self) -> Option<(DVec2, f64)> {
        self.unchecked().filter(|(_, time)| self.lesson == Lesson::Past && *time < 0.0)
    }

    fn target(&self, time: f64) -> DVec2 {
        self.shooter + self.r + self.v * time
    }

    /// A shot at where the target starts: its direction, and the time and distance of its closest pass.
    fn without_lead(&self) -> (DVec2, f64, f64) {
        let direction = self.r.normalize_or(DVec2::X);
        let drift = self.v - direction * self.speed;
        let time = (-self.r.dot(drift) / drift.length_squared()).max(0.0);
        (direction, time, (self.r + drift * time).length())
    }

    /// A point that the view should hold.
    pub fn landmark(&self, beat: f64) -> Option<DVec2> {
        self.shot_into_the_past().filter(|(_, time)| *time > -20.0 * beat).map(|(_, time)| self.target(time))
    }

    pub fn legend(&self) -> Option<(Ink, &'static str)> {
        match self.lesson {
            Lesson::Naive => Some((NAIVE, "No lead")),
            Lesson::Textbook => Some((QUADRATIC, "Textbook formula")),
            Lesson::Past => Some((QUADRATIC, "Unchecked formula")),
            _ => None,
        }
    }

    pub fn draw(&self, duel: &Duel, stage: &mut Sketch, time: f64) {
        match self.lesson {
            Lesson::Naive => {
                let (direction, nearest, miss) = self.without_lead();
                let (passing, hit) = (duel.shot(0.0, direction.extend(0.0), nearest), miss <= self.tolerance);
                stage.line(self.shooter, passing, NAIVE.line(1.25).dashed());
                if !hit {
                    glyphs::miss(stage, passing, self.target(nearest), miss, NAIVE);
                }
                duel.draw_shot(stage, 0.0, direction.extend(0.0), time, hit.then_some(nearest), NAIVE);
            }
            Lesson::Triangle => self.draw_triangle(stage),
            Lesson::Textbook => {
                let Some(meeting) = self.textbook_time().filter(|time| *time > 0.0) else { return };
                let direction = (self.target(meeting) - self.shooter).normalize_or(DVec2::X);
                stage.line(self.shooter, self.target(meeting), QUADRATIC.line(1.25).dashed());
                glyphs::crosshair(stage, self.target(meeting), QUADRATIC);
                stage.label(self.target(meeting), format!("textbook: {}", seconds(meeting)), QUADRATIC);
                duel.draw_shot(stage, 0.0, direction.extend(0.0), time, None, QUADRATIC);
            }
            _ => {
                let Some((direction, meeting)) = self.shot_into_the_past() else { return };
                let met = self.target(meeting);
                stage.line(met, self.target(0.0), TARGET.line(1.0).dashed().faded(0.4));
                stage.line(met, self.shooter, QUADRATIC.line(1.0).dashed().faded(0.6));
                glyphs::dart(stage, met, self.v, TARGET, 0.35);
                glyphs::crosshair(stage, met, QUADRATIC);
                stage.label(met, format!("“hit” at {}", seconds(meeting)), QUADRATIC);
                stage.line(
                    self.shooter,
                    duel.shot(0.0, direction.extend(0.0), duel.horizon),
                    QUADRATIC.line(1.25).dashed(),
                );
                stage.label(
                    duel.shot(0.0, direction.extend(0.0), duel.horizon),
                    "where it really goes",
                    QUADRATIC,
                );
                duel.draw_shot(stage, 0.0, direction.extend(0.0), time, None, QUADRATIC);
            }
        }
    }

    /// One beat of each velocity, from the shooter: shot = target's + closing.
    fn draw_triangle(&self, stage: &mut Sketch) {
        let corner = self.shooter + self.v * stage.beat;
        stage.line(self.shooter, self.target(0.0), Ink::Muted.line(1.0).dashed());
        stage.circle(self.shooter, self.speed * stage.beat, VECTOR.line(1.0).dashed().faded(0.6));
        stage.arrow(self.shooter, corner, TARGET.line(2.0));
        stage.label(self.shooter.midpoint(corner), "target’s velocity", TARGET);
        let Some((direction, _)) = self.matched() else { return };
        let tip = self.shooter + direction * self.speed * stage.beat;
        stage.polygon(&[self.shooter, corner, tip], VECTOR.fill(0.1));
        stage.arrow(corner, tip, Ink::Muted.line(2.0));
        stage.arrow(self.shooter, tip, VECTOR.line(2.0));
        stage.label(corner.midpoint(tip), "closing", Ink::Muted);
        stage.label(tip, "shot’s velocity", VECTOR);
    }

    pub fn has_plot(&self) -> bool {
        !matches!(self.lesson, Lesson::Naive | Lesson::Triangle)
    }

    pub fn plot(&self, plots: &mut Plots, horizon: f64) {
        if self.lesson == Lesson::Textbook {
            self.plot_rounding(plots)
        } else {
            self.plot_parabola(plots, horizon)
        }
    }

    fn plot_parabola(&self, plots: &mut Plots, horizon: f64) {
        let [a, b, c] = self.coefficients();
        let q = -0.5 * (b + (b * b - 4.0 * a * c).sqrt().copysign(b));
        let roots = [q / a, c / q];
        let past = roots
            .iter()
            .filter(|root| **root > -4.0 * horizon)
            .fold(-horizon / 3.0, |t, root| t.min(1.15 * root));
        let height = if c > 0.0 { c } else { 1.0 };
        let axes = Axes {
            y: [-height, 2.0 * height],
            ..Axes::over_time("at² + bt + c (units²)", [past, horizon], 0.0)
        };
        plots.add(&axes, &mut |plot| {
            let shade = [[past, axes.y[0]], [0.0, axes.y[0]], [0.0, axes.y[1]], [past, axes.y[1]]];
            plot.polygon(&shade.map(DVec2::from), Ink::Muted.fill(0.1));
            let times = (0..=120).map(|index| past + (horizon - past) * f64::from(index) / 120.0);
            let curve: Vec<_> = times.map(|t| DVec2::new(t, (a * t + b) * t + c)).collect();
            plot.series("Quadratic", &curve, QUADRATIC.line(1.75));
            for root in roots {
                plot.dot(
                    DVec2::new(root, 0.0),
                    4.0,
                    QUADRATIC.line(1.5).filled(if root < 0.0 { 0.0 } else { 1.0 }),
                );
                plot.label(DVec2::new(root, 0.0), seconds(root), QUADRATIC);
            }
        });
    }

    /// The time that each formula gives as the speeds near each other.
    fn plot_rounding(&self, plots: &mut Plots) {
        let exact = |case: &Self| case.unchecked().map(|(_, time)| time);
        let curve = |time: &dyn Fn(&Self) -> Option<f64>| -> Vec<_> {
            let point = |excess: f64| DVec2::new(excess, time(&self.faster_by(excess)).unwrap_or(f64::NAN));
            (-MOST_EXCESS..=MOST_EXCESS).step_by(2).map(|excess| point(excess.into())).collect()
        };
        let middle = exact(&self.faster_by(0.0)).filter(|time| *time > 0.0).unwrap_or(2.0);
        let axes = Axes {
            x_title: "shot is faster by (×10⁻⁶ units/s)",
            y_title: "hit time given (s)",
            x: [-f64::from(MOST_EXCESS), f64::from(MOST_EXCESS)],
            y: [0.7 * middle, 1.3 * middle],
            timed: false,
        };
        plots.add(&axes, &mut |plot| {
            plot.upright(self.excess, Ink::Muted.line(1.0));
            plot.series("Textbook", &curve(&Self::textbook_time), QUADRATIC.line(1.25));
            plot.series("Vector", &curve(&exact), VECTOR.line(1.75));
        });
    }

    pub fn report(&self, values: &mut Values) {
        let [a, b, c] = self.coefficients();
        let (name, value) = match self.lesson {
            Lesson::Naive => ("noLeadMiss", Some(self.without_lead().2)),
            Lesson::Parabola => ("discriminant", Some(b * b - 4.0 * a * c)),
            Lesson::Textbook => ("textbookTime", self.textbook_time()),
            _ => ("uncheckedTime", self.unchecked().map(|(_, time)| time)),
        };
        values.maybe(name, value);
    }

    pub fn sentence(&self) -> String {
        let [a, b, c] = self.coefficients();
        let discriminant = b * b - 4.0 * a * c;
        match (self.lesson, self.matched()) {
            (Lesson::Naive, _) => match self.without_lead() {
                (.., miss) if miss <= self.tolerance => " A shot with no lead hits too.".into(),
                (.., miss) => format!(" A shot with no lead misses by {}.", amount(miss)),
            },
            (Lesson::Parabola, _) => {
                let roots = if discriminant < 0.0 {
                    "is no root"
                } else if a == 0.0 {
                    "is one root"
                } else {
                    "are two roots"
                };
                let millions = discriminant / 1e6;
                let size = if millions.abs() < 1.0 {
                    amount(discriminant)
                } else {
                    amount(millions) + "\u{a0}million"
                };
                format!(" The discriminant is {size}, so there {roots}.")
            }
            (Lesson::Textbook, _) => match (self.textbook_time(), self.unchecked()) {
                (Some(time), Some((_, exact))) if exact > 0.0 => format!(
                    " The textbook formula gives {} and aims {} away.",
                    seconds(time),
                    amount(self.target(time).distance(self.target(exact)))
                ),
                (Some(time), _) => format!(" The textbook formula gives {}.", seconds(time)),
                (None, _) if discriminant < 0.0 => {
                    " The textbook formula takes the root of a negative number.".into()
                }
                (None, _) => " The textbook formula divides by zero, and has no answer.".into(),
            },
            (_, None) => " The target crosses faster than the shot flies, so no angle can match it.".into(),
            (_, Some((direction, closing))) => {
                let turn = degrees(angle::between(self.r, direction).abs());
                let verdict = if closing > 0.0 { "closes" } else { "opens" };
                let past = self
                    .shot_into_the_past()
                    .map(|(_, time)| format!(", so its “hit” is at {}", seconds(time)));
                format!(
                    " Turning {turn} matches the sideways speed, and the range {verdict} at {} a second{}.",
                    amount(closing.abs()),
                    past.unwrap_or_default()
                )
            }
        }
    }
}
