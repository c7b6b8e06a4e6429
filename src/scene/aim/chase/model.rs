//! The turret's plan from what it has seen of the pointer, and what became of its shots.

use glam::{DVec2, DVec3};

use super::super::shared::duel::Duel;
use super::super::shared::gun::{AUTO, DELAY, SHOOTER, SPEED};
use super::super::shared::handles;
use super::super::shared::inks::{FRONT, TARGET};
use super::super::shared::salvo::Salvo;
use super::super::shared::surroundings::draw_forces;
use super::call::TrackCall;
use super::params::{FIELD, MEMORY};
use crate::math::Limit;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::form::Form;
use crate::scene::model::{Model, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, Pointer, StageUse};
use crate::scene::readout::{Readout, Values};
use crate::scene::recording::Recording;
use crate::scene::words::{Ruler, amount, count, seconds};
use crate::wire::types::aim::AimQuery;
use crate::wire::{Value, Wire};
use crate::{Method, MissReason, Motion, Path, Result, Tracker, Vector, aim};

const SHOT: Ink = Ink::Blue;
const RELOAD: f64 = 0.6;
/// The least and the most seconds that a shot flies, and stays in the tally.
const FLIGHT: [f64; 2] = [3.0, 10.0];
/// More than a hand can fire in that time. Each is flown again at every frame.
const MOST_SHOTS: usize = 40;
/// As a share of the field's width.
const TARGET_RADIUS: f64 = 14.0 / 800.0;
const MOST_SIGHTINGS: u32 = 300;
const FRAME: f64 = 1.0 / 60.0;

/// A shot, and what became of it.
struct FiredShot {
    duel: Duel,
    age: f64,
    direction: DVec3,
    hit: Option<f64>,
    /// The shot and the target at their closest, and the age then, once that is past.
    miss: Option<(DVec2, DVec2, f64)>,
}

pub(super) struct Chase {
    settings: Settings,
    field: f64,
    horizon: f64,
    trail: Vec<DVec2>,
    /// What the tracker makes of the movement.
    motion: Motion,
    /// What the turret would do now.
    plan: Option<Salvo>,
    flights: Vec<FiredShot>,
    /// The tracker's input now.
    sightings: Vec<(f64, DVec2)>,
    time: f64,
}

impl Chase {
    pub fn new(settings: &Settings) -> Result<Self> {
        let field = settings.get(&FIELD);
        let flight = (1.5 * field / settings.get(&SPEED)).limit(FLIGHT[0], FLIGHT[1]);
        let horizon = flight + settings.get(&DELAY);
        // A weapon that the library refuses is refused now, and not at each frame.
        let still = Duel { horizon, ..Duel::new(settings, Path::linear(Vector::ZERO, Vector::ZERO)?) };
        aim(&still.query(0.0, Method::Earliest))?;
        Ok(Self {
            settings: settings.clone(),
            field,
            horizon,
            trail: Vec::new(),
            motion: Motion::Straight,
            plan: None,
            flights: Vec::new(),
            sightings: Vec::new(),
            time: 0.0,
        })
    }

    /// What the turret remembers at `time`, oldest first.
    fn sightings(&self, recording: &Recording, time: f64) -> Vec<(f64, DVec2)> {
        let frames = ((self.settings.get(&MEMORY) / FRAME) as u32).min(MOST_SIGHTINGS);
        let present = recording.pointer(time).is_some();
        let past = (0..=frames).map(|back| time - f64::from(back) * FRAME);
        let unbroken = past.take_while(|then| recording.pointer(*then).is_some() == present);
        let mut sightings: Vec<_> = unbroken.map(|then| (then, recording.target(then, self.field))).collect();
        sightings.reverse();
        sightings
    }

    /// The problem as the turret sees it at `time`.
    fn duel(&self, recording: &Recording, time: f64) -> Option<(Duel, Motion)> {
        let mut tracker = Tracker::new().with_memory(self.settings.get(&MEMORY)).ok()?;
        for (then, at) in self.sightings(recording, time) {
            tracker.observe(then, Vector::planar(at)).ok()?;
        }
        let duel = Duel::new(&self.settings, tracker.path(time).ok()?);
        Some((Duel { horizon: self.horizon, ..duel }, tracker.motion()))
    }

    /// Flies the shot fired at `fired` against where the target really went.
    fn fly(&self, recording: &Recording, fired: f64, now: f64) -> Option<FiredShot> {
        let (duel, _) = self.duel(recording, fired)?;
        let answer = aim(&duel.query(0.0, Method::Earliest)).ok()?;
        let (direction, age) = (answer.direction.xyz(), now - fired);
        let duel = duel.committed(&answer);
        let passes = (0..(age / FRAME) as u32)
            .map(|frame| {
                let (start, there) = (
                    f64::from(frame) * FRAME,
                    recording.target(fired + f64::from(frame) * FRAME, self.field),
                );
                let (from, to) = (duel.shot(0.0, direction, start), duel.shot(0.0, direction, start + FRAME));
                let share = ((there - from).dot(to - from) / from.distance_squared(to)).limit(0.0, 1.0);
                (from.lerp(to, share), there, start + share * FRAME)
            })
            .filter(|pass| pass.0.is_finite());
        let gap = |pass: &(DVec2, DVec2, f64)| pass.0.distance(pass.1);
        let hit = passes.clone().find(|pass| gap(pass) <= TARGET_RADIUS * self.field).map(|pass| pass.2);
        let closest = passes.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let miss = closest.filter(|pass| hit.is_none() && age > pass.2.max(answer.time) + 0.1);
        Some(FiredShot { duel, age, direction, hit, miss })
    }
}

impl Model for Chase {
    fn seek(&mut self, time: f64, recording: &Recording) {
        let present = recording.pointer(time).is_some();
        let past = (0..36).map(|back| time - f64::from(back) * FRAME);
        let unbroken = past.take_while(|then| recording.pointer(*then).is_some() == present);
        self.trail = unbroken.map(|then| recording.target(then, self.field)).collect();
        self.trail.reverse();
        (self.time, self.sightings) = (time, self.sightings(recording, time));
        let seen = self.duel(recording, time);
        self.motion = seen.as_ref().map_or(Motion::Straight, |seen| seen.1);
        self.plan = seen.and_then(|(duel, _)| {
            Some(Salvo::new(&duel, 0.0, &[Method::Earliest], false).ok()?.plotted(self.horizon))
        });
        let fired = recording.triggers(
            time,
            self.horizon.min(2.0 * FLIGHT[1]),
            self.settings.get(&AUTO).then_some(RELOAD),
        );
        self.flights = fired.take(MOST_SHOTS).filter_map(|fired| self.fly(recording, fired, time)).collect();
    }

    fn timeline(&self) -> Timeline {
        Timeline::Live
    }

    fn action(&self) -> Bounds {
        Bounds::around(DVec2::ZERO, DVec2::new(0.425, 0.225) * self.field)
            .holding([self.settings.get(&SHOOTER).truncate()])
    }

    fn draw(&self, stage: &mut Sketch) {
        let (Some(plan), Some(&at)) = (&self.plan, self.trail.last()) else { return };
        let (duel, answer) = (&plan.duel, plan.chosen());
        let forecast: Vec<_> =
            (0..=40).map(|index| duel.target_at(answer.time * f64::from(index) / 40.0)).collect();
        draw_forces(duel, stage, self.time);
        stage.trail(&self.trail, TARGET.line(2.5));
        duel.outline_front(stage, 0.0, answer.time);
        stage.curve(&forecast, TARGET.line(1.25).dashed().faded(0.6));
        stage.curve(&plan.trajectory(answer), SHOT.line(1.25).dashed().faded(0.8));
        glyphs::crosshair(stage, answer.point.xy(), SHOT);
        stage.circle(at, TARGET_RADIUS * self.field, TARGET.line(1.0).filled(0.1).faded(0.7));
        glyphs::dart(stage, at, forecast[1] - forecast[0], TARGET, 1.0);
        for flight in &self.flights {
            flight.duel.draw_shot(stage, 0.0, flight.direction, flight.age, flight.hit, SHOT);
            if let Some((shot, there, _)) = flight.miss.filter(|miss| flight.age < miss.2 + 1.0) {
                stage.line(shot, there, Ink::Muted.line(1.5));
                stage.label(
                    shot.midpoint(there),
                    format!("missed by {}", amount(shot.distance(there))),
                    Ink::Muted,
                );
            }
        }
        duel.draw_limits(stage, 0.0);
        duel.draw_turret(stage, 0.0, answer.direction.xyz(), 0.0);
    }

    fn plot(&self, plots: &mut Plots) {
        let Some(plan) = &self.plan else { return };
        let axes = Axes {
            x_title: "time from now (s)",
            y: [0.0, 0.8 * self.field],
            timed: false,
            ..plan.axes([0.0, self.horizon], self.field)
        };
        plots.add(&axes, &mut |plot| plan.plot(plot));
    }

    fn readout(&self) -> Readout {
        let hits = self.flights.iter().filter(|flight| flight.hit.is_some()).count();
        let decided = hits + self.flights.iter().filter(|flight| flight.miss.is_some()).count();
        // This layout's horizon follows from its field, and is no setting that could be extended.
        let plan = self.plan.as_ref().map_or(String::new(), |plan| match plan.hits.miss {
            Some(miss) if miss.reason == MissReason::Horizon => {
                format!("No shot can hit in the {} that the turret looks ahead.", seconds(self.horizon))
            }
            _ => plan.sentence(),
        });
        let tally = if decided > 0 {
            format!(" {hits} of the last {} hit.", count(decided, "shot"))
        } else {
            String::new()
        };
        let motion = match self.motion {
            Motion::Straight => "going straight",
            Motion::Accelerating => "accelerating",
            Motion::Turning => "turning",
        };
        let mut values = Values::default();
        self.plan.iter().for_each(|plan| plan.report(&mut values));
        values.count("recentShots", decided);
        values.count("recentHits", hits);
        Readout {
            values,
            offer: None,
            hint: "Move your pointer over the stage, and dodge.",
            sentence: format!("You seem to be {motion}. {plan}{tally}"),
            legend: vec![(TARGET, "You"), (FRONT, "Front at the meeting"), (SHOT, "Earliest")],
            tables: Vec::new(),
        }
    }

    fn call(&self) -> (&'static str, Value) {
        let call = TrackCall {
            memory: self.settings.get(&MEMORY),
            now: self.time,
            sightings: self.sightings.iter().map(|(time, at)| [*time, at.x, at.y]).collect(),
            query: self.plan.as_ref().map(|plan| AimQuery::of(&plan.duel.query(0.0, Method::Earliest)).rest),
        };
        ("track", TrackCall::write(&call))
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        // A hit is known only at the end of its frame.
        let known =
            |flight: &FiredShot, age: f64| self.time - flight.age + ((age / FRAME).floor() + 1.0) * FRAME;
        let hit = |flight: &FiredShot| {
            flight.hit.map(|age| (known(flight, age), flight.duel.shot(0.0, flight.direction, age)))
        };
        self.flights.iter().filter_map(hit).collect()
    }
}

impl Pointer for Chase {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        handles::handles(&self.settings, Ruler::new(self.field, false), 1.0, pixel)
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        handles::drag(handle, drag, settings);
    }

    fn stage_use(&self) -> StageUse {
        StageUse::Follow
    }

    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        true
    }
}

impl Form for Chase {
    fn act(&self, _action: &str, _settings: &mut Settings) -> bool {
        true
    }
}
