//! Flies the library's own airframe and hit test under another's commands.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::DVec2;

use super::super::course::SetCourse;
use super::super::params::{Law, launch};
use crate::math::{TICK, angle};
use crate::missile::Quarry;
use crate::scene::exercise::{Attempt, Lesson, Moment, Outcome, Trial};
use crate::scene::params::Settings;
use crate::{Launch, Missile, MissileStatus, Result};

/// A flight is followed for so many seconds at most.
const LONGEST: f64 = 60.0;

pub(super) struct Steering {
    launch: Launch,
    course: SetCourse,
    unflown: Missile,
    /// The flight that the code is being asked about, and where its target started.
    asked: (Missile, DVec2),
}

fn is_flying(missile: &Missile) -> bool {
    missile.state().status == MissileStatus::Flying && missile.state().time < LONGEST
}

impl Steering {
    pub fn new(settings: &Settings) -> Result<Self> {
        let launch = launch(settings, Law::Intercept);
        let unflown = Missile::new(launch)?;
        Ok(Self { launch, course: SetCourse::new(settings), asked: (unflown.clone(), DVec2::ZERO), unflown })
    }

    fn quarry(&self, position: DVec2, time: f64) -> Quarry {
        let start = Quarry { position: position.extend(0.0), ..self.course.start };
        let Quarry { position, velocity, radius } = SetCourse { start, ..self.course }.at(time);
        Quarry { position: position.truncate(), velocity: velocity.truncate(), radius }
    }

    fn question(&self) -> Vec<f64> {
        let (missile, place) = &self.asked;
        let state = missile.state();
        let Quarry { position, velocity, .. } = self.quarry(*place, state.time);
        let own = [state.position.x, state.position.y, state.heading, state.speed, state.fuel, TICK];
        if is_flying(missile) {
            [&own[..], &position.to_array(), &velocity.to_array()].concat()
        } else {
            Vec::new()
        }
    }

    /// `decide` is called before each tick, and says whether to go on.
    fn follow(&self, place: DVec2, decide: &mut dyn FnMut(&mut Missile) -> bool) -> Attempt {
        let mut missile = self.unflown.clone();
        let mut attempt = Attempt { closest: (0.0, f64::INFINITY), ..Attempt::default() };
        loop {
            let state = missile.state();
            let (quarry, position) = (self.quarry(place, state.time), state.position.xy());
            attempt.way.push(Moment { time: state.time, position, is_boosting: state.boosting });
            if position.distance(quarry.position) < attempt.closest.1 {
                attempt.closest = (state.time, position.distance(quarry.position));
            }
            attempt.hit = (state.status == MissileStatus::Hit).then_some(state.time);
            attempt.is_invalid = is_flying(&missile) && !decide(&mut missile);
            if attempt.is_invalid || !is_flying(&missile) {
                return attempt;
            }
            missile.fly(Some(quarry), TICK, true);
        }
    }

    /// Whether the target starts inside one of the tightest turns at cruise speed.
    pub fn starts_inside(&self, place: DVec2) -> bool {
        let Launch { position, heading, airframe, .. } = self.launch;
        let aside = angle::unit(heading).perp() * airframe.cruise_speed / airframe.turn_rate;
        [aside, -aside].iter().any(|side| place.distance(position.xy() + *side) < aside.length())
    }
}

impl Trial for Steering {
    fn begin(&mut self, place: DVec2) -> Vec<f64> {
        self.asked = (self.unflown.clone(), place);
        self.question()
    }

    fn answer(&mut self, [turn, boost]: [f64; 2]) -> Vec<f64> {
        if !turn.is_finite() {
            return Vec::new();
        }
        let quarry = self.quarry(self.asked.1, self.asked.0.state().time);
        self.asked.0.steer(turn, boost > 0.0);
        self.asked.0.fly(Some(quarry), TICK, true);
        self.question()
    }

    fn target(&self, place: DVec2, time: f64) -> DVec2 {
        self.quarry(place, time).position
    }

    fn radius(&self) -> f64 {
        self.course.start.radius
    }

    fn best(&self, place: DVec2) -> Option<f64> {
        self.ours(place).hit
    }

    fn ours(&self, place: DVec2) -> Attempt {
        self.follow(place, &mut |_| true)
    }

    fn fly(&self, place: DVec2, moves: &[f64]) -> Attempt {
        let mut moves = moves.chunks_exact(2);
        self.follow(place, &mut |missile| {
            let step = moves.next().filter(|step| step[0].is_finite());
            step.map(|step| missile.steer(step[0], step[1] > 0.0)).is_some()
        })
    }

    fn lesson(&self, place: DVec2, attempt: &Attempt, outcome: Outcome) -> Lesson {
        let steps: Vec<_> = attempt.way.windows(2).map(|pair| pair[1].position - pair[0].position).collect();
        let turned: f64 = steps.windows(2).map(|pair| angle::between(pair[0], pair[1])).sum();
        let bearing = angle::between(angle::unit(self.launch.heading), place - self.launch.position.xy());
        let boosts = |attempt: &Attempt| attempt.way.iter().any(|moment| moment.is_boosting);
        let is_still = self.course.start.velocity.truncate() == DVec2::ZERO;
        match outcome {
            Outcome::Threw => ("", "point-at-the-target"),
            Outcome::Invalid => ("Its turn must be a finite number.", "which-way-to-turn"),
            Outcome::Wasted => ("The target is out of this airframe’s reach.", "a-target-that-moves"),
            _ if turned.abs() > 1.25 * TAU || self.starts_inside(place) && outcome == Outcome::Missed => (
                "Turning toward a target inside the turning circle only circles it. Make room first.",
                "the-dead-zone",
            ),
            Outcome::Missed if bearing.abs() > FRAC_PI_2 && turned.abs() < FRAC_PI_2 => {
                ("It starts facing away, and never turns about.", "which-way-to-turn")
            }
            _ if !boosts(attempt) && boosts(&self.ours(place)) => (
                "Ours flies to where the two will meet, and lights its afterburner once it is lined up.",
                "a-target-that-moves",
            ),
            _ if is_still => ("It does not take the shortest turn onto the target.", "turn-away-first"),
            _ => (
                "It does not fly to where the two will meet, so it spends its fuel on a longer way.",
                "a-target-that-moves",
            ),
        }
    }
}
