//! The check to make before any steering: where the centre is, where zero points, and how bearings wrap.

use std::f64::consts::{PI, TAU};

use glam::DVec2;

use super::super::flight::Flight;
use super::super::inks::TARGET;
use super::super::params::{self, Law};
use crate::math::angle;
use crate::missile::Quarry;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::form::Form;
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Pointer, StageUse};
use crate::scene::readout::{Readout, Values};
use crate::scene::recording::Recording;
use crate::scene::words::degrees;
use crate::wire::Value;
use crate::{Launch, Result};

const HEADING: Ink = Ink::Blue;
const WHOLE_TURN: Ink = Ink::Purple;
const SIGNED: Ink = Ink::Green;
/// The seconds of spinning, and of each page of the plot.
const SPIN: f64 = 6.0;
const PAGE: f64 = 18.0;
const DIAL: f64 = 150.0;

pub(super) struct Calibration {
    rest: f64,
    /// From the dial's centre, for the copied code.
    unflown: Flight,
    time: f64,
    target: DVec2,
    /// Time and signed bearing, on this page of the plot.
    bearings: Vec<DVec2>,
}

/// An angle from 0 up to a whole turn.
fn positive(angle: f64) -> f64 {
    angle - TAU * (angle / TAU).floor()
}

impl Calibration {
    pub fn new(settings: &Settings) -> Result<Self> {
        let rest = settings.radians(&params::HEADING);
        let unflown = Flight::new(Law::Intercept, Launch::new([0.0, 0.0], rest))?;
        Ok(Self { rest, unflown, time: 0.0, target: DVec2::ZERO, bearings: Vec::new() })
    }

    /// One turn from zero, and on to the resting heading.
    fn heading(&self, time: f64) -> f64 {
        positive((TAU + self.rest) * (time / SPIN).min(1.0))
    }

    fn bearing(&self, target: DVec2) -> f64 {
        angle::between(angle::unit(self.rest), target)
    }

    fn page(&self) -> f64 {
        (self.time / PAGE).floor() * PAGE
    }
}

const LEGEND: [(Ink, &str); 3] =
    [(HEADING, "Heading"), (WHOLE_TURN, "Bearing, 0–360°"), (SIGNED, "Bearing, ±180°")];

/// Plots angles in degrees against time, broken where they wrap.
fn plot_angles(plot: &mut Sketch, angles: &[DVec2], (ink, name): (Ink, &str), width: f32) {
    for run in angles.chunk_by(|a, b| (a.y - b.y).abs() < PI) {
        plot.series(
            name,
            &run.iter().map(|at| DVec2::new(at.x, at.y.to_degrees())).collect::<Vec<_>>(),
            ink.line(width),
        );
    }
}

impl Model for Calibration {
    fn seek(&mut self, time: f64, recording: &Recording) {
        let target = |time: f64| {
            recording.pointer(time).unwrap_or_else(|| angle::unit(2.0 - 0.7 * (time - SPIN)) * 185.0)
        };
        (self.time, self.target) = (time, target(time));
        let times = (0..)
            .map(|index| self.page().max(SPIN) + f64::from(index) / 30.0)
            .take_while(|then| *then <= time);
        self.bearings = times.map(|then| DVec2::new(then, self.bearing(target(then)))).collect();
    }

    fn timeline(&self) -> Timeline {
        Timeline::Live
    }

    fn action(&self) -> Bounds {
        Bounds::around(DVec2::ZERO, DVec2::splat(195.0))
    }

    fn draw(&self, stage: &mut Sketch) {
        let (center, heading) = (DVec2::ZERO, self.heading(self.time));
        stage.circle(center, DIAL, Ink::Muted.line(1.0).faded(0.4));
        for (out, mark) in angle::around(4).zip(["0°", "90°", "180°", "270°"]) {
            stage.line(out * (DIAL - 6.0), out * (DIAL + 6.0), Ink::Muted.line(1.5));
            stage.label(out * (DIAL + 6.0), mark, Ink::Muted);
        }
        let nose = angle::unit(heading);
        stage.line(center, nose * DIAL, HEADING.line(1.25).dashed());
        let hull = glyphs::MISSILE.map(|[x, y]| nose.rotate(DVec2::new(x.into(), y.into())) * 5.0);
        stage.polygon(&hull, HEADING.line(1.75).filled(0.25));
        glyphs::crosshair(stage, center, Ink::Text);
        let mut arc = |radius: f64, from: f64, sweep: f64, ink: Ink| {
            stage.curve(&glyphs::arc(center, radius, from, sweep), ink.line(2.5));
            stage.label(angle::unit(from + sweep / 2.0) * radius, degrees(sweep), ink);
        };
        if self.time < SPIN {
            return arc(85.0, 0.0, heading, HEADING);
        }
        arc(80.0, heading, self.bearing(self.target), SIGNED);
        arc(118.0, heading, positive(self.bearing(self.target)), WHOLE_TURN);
        stage.line(center, self.target, TARGET.line(1.25));
        stage.dot(self.target, 8.0, TARGET.line(1.5).filled(0.3));
    }

    fn plot(&self, plots: &mut Plots) {
        let axes = Axes {
            y: [-200.0, 380.0],
            ..Axes::over_time("angle (°)", [self.page(), self.page() + PAGE], 0.0)
        };
        plots.add(&axes, &mut |plot| {
            let spin =
                (0..=120).map(|index| SPIN * f64::from(index) / 120.0).filter(|then| *then <= self.time);
            plot_angles(
                plot,
                &spin.map(|then| DVec2::new(then, self.heading(then))).collect::<Vec<_>>(),
                LEGEND[0],
                1.75,
            );
            let whole: Vec<_> = self.bearings.iter().map(|at| DVec2::new(at.x, positive(at.y))).collect();
            plot_angles(plot, &whole, LEGEND[1], 4.0);
            plot_angles(plot, &self.bearings, LEGEND[2], 1.75);
        });
    }

    fn readout(&self) -> Readout {
        let bearing = self.bearing(self.target);
        let sentence = if self.time < SPIN {
            format!("The heading is {}, counted from +x toward +y.", degrees(self.heading(self.time)))
        } else {
            let (whole, signed) = (degrees(positive(bearing)), degrees(bearing));
            format!(
                "The bearing is {whole} of 360°, or {signed} within ±180°, which is always the shorter turn."
            )
        };
        let mut values = Values::default();
        values.add("heading", self.heading(self.time).to_degrees());
        values.maybe("bearing", (self.time >= SPIN).then(|| bearing.to_degrees()));
        Readout {
            values,
            offer: None,
            hint: "Once it stops spinning, move your pointer round it.",
            sentence,
            legend: LEGEND.into(),
            tables: Vec::new(),
        }
    }

    /// A launch from the dial's centre at the pointer.
    fn call(&self) -> (&'static str, Value) {
        let target = Quarry { position: self.target, velocity: DVec2::ZERO, radius: 8.0 };
        super::super::call::flights(std::slice::from_ref(&self.unflown), target.into(), glam::DVec3::ZERO)
    }
}

impl Form for Calibration {}

impl Pointer for Calibration {
    fn stage_use(&self) -> StageUse {
        StageUse::Follow
    }
}
