//! Flies the library's own airframe and hit test under another's commands.

use glam::DVec2;

use super::super::course::SetCourse;
use super::super::params::{Law, launch};
use super::mistakes::{self, Decision};
use crate::math::TICK;
use crate::missile::Quarry;
use crate::scene::exercise::{Attempt, Evidence, Lesson, Moment, Trial};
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

    /// Flies `moves`, and shows each to `watch` with the missile that is about to make it.
    fn replay(&self, place: DVec2, moves: &[f64], watch: &mut dyn FnMut(&Missile, &[f64])) -> Attempt {
        let mut moves = moves.chunks_exact(2);
        self.follow(place, &mut |missile| {
            let Some(step) = moves.next().filter(|step| step[0].is_finite()) else { return false };
            watch(missile, step);
            missile.steer(step[0], step[1] > 0.0);
            true
        })
    }

    fn decision(&self, place: DVec2, missile: &Missile, step: &[f64]) -> Decision {
        let (state, airframe) = (missile.state(), self.launch.airframe);
        let Quarry { position, velocity, .. } = self.quarry(place, state.time);
        Decision {
            offset: position - state.position.xy(),
            target: position,
            velocity,
            heading: state.heading,
            speed: state.speed,
            turning_radius: state.speed / airframe.turn_limit(state.speed),
            turn: step[0],
            boost: step[1] > 0.0,
        }
    }

    fn decisions(&self, place: DVec2, moves: &[f64]) -> Vec<Decision> {
        let mut decisions = Vec::new();
        self.replay(place, moves, &mut |missile, step| decisions.push(self.decision(place, missile, step)));
        decisions
    }

    /// Whether the target starts inside one of the tightest turns.
    pub fn starts_inside(&self, place: DVec2) -> bool {
        self.decision(place, &self.unflown, &[0.0; 2]).is_inside_turn()
    }
}

/// Whether it is still flying when the exercise stops following it.
fn is_cut_off(flight: &Attempt) -> bool {
    flight.hit.is_none() && flight.duration() >= LONGEST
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
        self.replay(place, moves, &mut |_, _| {})
    }

    fn cutoff(&self, place: DVec2) -> Option<f64> {
        is_cut_off(&self.ours(place)).then_some(LONGEST)
    }

    fn suspects(&self, place: DVec2, moves: &[f64]) -> Vec<Lesson> {
        mistakes::suspects(&self.decisions(place, moves))
    }

    fn lesson(&self, place: DVec2, evidence: &Evidence) -> Lesson {
        let (decisions, ours) = (self.decisions(place, evidence.moves), self.ours(place));
        mistakes::lesson(&decisions, evidence, &ours, is_cut_off(&ours))
    }
}
