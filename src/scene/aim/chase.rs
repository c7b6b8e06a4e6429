//! A turret that leads the pointer, whose path it can only estimate.

use glam::DVec2;

use super::salvo::{Duel, Salvo};
use super::{FRONT, TARGET};
use crate::math::Limit;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::model::{Click, Handle, Model, Readout, StageUse, Timeline};
use crate::scene::params::Settings;
use crate::scene::recording::Recording;
use crate::scene::words::{count, distance};
use crate::{Method, Path, Vector, aim};

const SHOT: Ink = Ink::Blue;
const RELOAD: f64 = 0.6;
/// The horizon, and how long a shot stays in the tally.
const FLIGHT: f64 = 3.0;
const TARGET_RADIUS: f64 = 14.0;
const FRAME: f64 = 1.0 / 60.0;

/// A shot, and what became of it.
struct Flight {
    duel: Duel,
    age: f64,
    direction: DVec2,
    hit: Option<f64>,
    /// The shot and the target at their closest, and the age then, once that is past.
    miss: Option<(DVec2, DVec2, f64)>,
}

pub(super) struct Chase {
    settings: Settings,
    trail: Vec<DVec2>,
    velocity: DVec2,
    /// What the turret would do now.
    plan: Option<(Duel, Salvo)>,
    flights: Vec<Flight>,
}

impl Chase {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            trail: Vec::new(),
            velocity: DVec2::ZERO,
            plan: None,
            flights: Vec::new(),
        }
    }

    /// The problem as the turret sees it at `time`.
    fn duel(&self, recording: &Recording, time: f64) -> Option<Duel> {
        let (position, velocity) =
            (recording.target(time), recording.target_velocity(time, self.settings.number("memory")));
        Some(Duel {
            shooter: self.settings.point("shooter"),
            target: Path::linear(Vector::planar(position), Vector::planar(velocity)).ok()?,
            speed: self.settings.number("speed"),
            horizon: FLIGHT,
            tolerance: 1e-6,
        })
    }

    /// Flies the shot fired at `fired` against where the target really went.
    fn fly(&self, recording: &Recording, fired: f64, now: f64) -> Option<Flight> {
        let duel = self.duel(recording, fired)?;
        let answer = aim(&duel.query(0.0, Method::Earliest)).ok()?;
        let (direction, age) = (answer.direction.xy(), now - fired);
        let passes = (0..(age / FRAME) as u32).map(|frame| {
            let (start, there) =
                (f64::from(frame) * FRAME, recording.target(fired + f64::from(frame) * FRAME));
            let ahead = ((there - duel.shot(direction, start)).dot(direction) / duel.speed).limit(0.0, FRAME);
            (duel.shot(direction, start + ahead), there, start + ahead)
        });
        let gap = |pass: &(DVec2, DVec2, f64)| pass.0.distance(pass.1);
        let hit = passes.clone().find(|pass| gap(pass) <= TARGET_RADIUS).map(|pass| pass.2);
        let closest = passes.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let miss = closest.filter(|pass| hit.is_none() && age > pass.2.max(answer.time) + 0.1);
        Some(Flight { duel, age, direction, hit, miss })
    }
}

impl Model for Chase {
    fn seek(&mut self, time: f64, recording: &Recording) {
        let present = recording.pointer(time).is_some();
        let past = (0..36).map(|back| time - f64::from(back) * FRAME);
        let unbroken = past.take_while(|then| recording.pointer(*then).is_some() == present);
        self.trail = unbroken.map(|then| recording.target(then)).collect();
        self.trail.reverse();
        self.velocity = recording.target_velocity(time, self.settings.number("memory"));
        self.plan = self.duel(recording, time).and_then(|duel| {
            let salvo = Salvo::new(&duel, 0.0, &[Method::Earliest]).ok()?;
            Some((duel, salvo))
        });
        let fired = recording.triggers(time, FLIGHT, self.settings.flag("auto").then_some(RELOAD));
        self.flights = fired.filter_map(|fired| self.fly(recording, fired, time)).collect();
    }

    fn timeline(&self) -> Timeline {
        Timeline::Live
    }

    fn action(&self) -> Bounds {
        Bounds::around(DVec2::ZERO, DVec2::new(340.0, 180.0)).holding([self.settings.point("shooter")])
    }

    fn draw(&self, stage: &mut Sketch) {
        let (Some((duel, plan)), Some(&at)) = (&self.plan, self.trail.last()) else { return };
        let lead = plan.chosen().point.xy();
        stage.trail(&self.trail, TARGET.line(2.5));
        stage.circle(duel.shooter, duel.speed * plan.chosen().time, FRONT.line(1.0).dashed());
        stage.line(at, lead, TARGET.line(1.25).dashed().faded(0.6));
        stage.line(duel.shooter, lead, SHOT.line(1.25).dashed().faded(0.8));
        glyphs::crosshair(stage, lead, SHOT);
        stage.circle(at, TARGET_RADIUS, TARGET.line(1.0).filled(0.1).faded(0.7));
        glyphs::dart(stage, at, self.velocity, TARGET, 1.0);
        for flight in &self.flights {
            flight.duel.draw_shot(stage, flight.direction, flight.age, flight.hit, SHOT);
            if let Some((shot, there, _)) = flight.miss.filter(|miss| flight.age < miss.2 + 1.0) {
                stage.line(shot, there, Ink::Muted.line(1.5));
                stage.label(
                    shot.midpoint(there),
                    format!("missed by {}", distance(shot.distance(there))),
                    Ink::Muted,
                );
            }
        }
        glyphs::turret(stage, duel.shooter, plan.chosen().direction.xy());
    }

    fn plot(&self, plots: &mut Plots) {
        let Some((_, plan)) = &self.plan else { return };
        let axes =
            Axes { x_title: "time from now (s)", y: [0.0, 650.0], timed: false, ..plan.axes([0.0, FLIGHT]) };
        plots.add(&axes, &mut |plot| plan.plot(plot));
    }

    fn readout(&self) -> Readout {
        let hits = self.flights.iter().filter(|flight| flight.hit.is_some()).count();
        let decided = hits + self.flights.iter().filter(|flight| flight.miss.is_some()).count();
        let plan = self.plan.as_ref().map(|(duel, plan)| plan.sentence(duel)).unwrap_or_default();
        let tally = if decided > 0 {
            format!(" {hits} of the last {} hit.", count(decided, "shot"))
        } else {
            String::new()
        };
        Readout {
            hint: "Move your pointer over the stage, and dodge.",
            sentence: plan + &tally,
            legend: vec![(TARGET, "You"), (FRONT, "Front at the meeting"), (SHOT, "Earliest")],
            tables: Vec::new(),
        }
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::body("shooter", "Turret", self.settings.point("shooter"), Ink::Text)]
    }

    fn stage_use(&self) -> StageUse {
        StageUse::Follow
    }

    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        true
    }

    fn act(&self, _action: &str, _settings: &mut Settings) -> bool {
        true
    }
}
