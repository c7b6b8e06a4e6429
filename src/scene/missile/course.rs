//! The target's set course: a straight line, with a sine across it.

use glam::{DVec2, DVec3};

use super::flight::{Flight, MOST_FRAMES};
use super::params::{POSITION, RADIUS, VELOCITY, WEAVE, orbit};
use crate::math::angle;
use crate::missile::Quarry;

use crate::scene::params::Settings;
use crate::{Guidance, MissileStatus};

pub(super) const WEAVE_FREQUENCY: f64 = 1.5;

#[derive(Clone, Copy)]
pub(super) struct SetCourse {
    pub start: Quarry<DVec3>,
    /// The sine's reach, which gives the wanted rate of turn.
    pub sway: DVec3,
}

impl SetCourse {
    pub fn new(settings: &Settings) -> Self {
        let orbit = orbit(settings);
        let [position, velocity] = [&POSITION, &VELOCITY].map(|key| orbit.admit(settings.get(key)));
        // In space the weave is level.
        let aside = if orbit.spatial { DVec3::Y } else { DVec3::Z }.cross(velocity);
        let sway = aside * settings.get(&WEAVE) / (WEAVE_FREQUENCY * WEAVE_FREQUENCY);
        Self { start: Quarry { position, velocity, radius: settings.get(&RADIUS) }, sway }
    }

    pub fn at(&self, time: f64) -> Quarry<DVec3> {
        let wave = angle::unit(WEAVE_FREQUENCY * time);
        let Quarry { position, velocity, radius } = self.start.after(time);
        let swing = self.sway * (WEAVE_FREQUENCY * wave.y);
        Quarry { position: position + self.sway * (1.0 - wave.x), velocity: velocity + swing, radius }
    }

    /// How `unflown` fares against this course, moved to start at `position`. It is a map's survey.
    pub fn survey(mut self, unflown: &Flight, position: DVec2) -> (Option<f64>, usize) {
        self.start.position = position.extend(0.0);
        // Against a straight course, long steps give the same flight.
        let frames = if self.sway == DVec3::ZERO { 30 } else { 1 };
        let (mut missile, mut flown) = (unflown.last().missile.clone(), 0);
        let mut state = missile.state();
        while state.status == MissileStatus::Flying && flown < MOST_FRAMES {
            missile.pursue(Some(self.at(state.time)), frames as f64 * unflown.period, true);
            (state, flown) = (missile.state(), flown + frames);
        }
        let planning = matches!(unflown.launch.guidance, Guidance::Intercept(_));
        ((state.status == MissileStatus::Hit).then_some(state.time), flown / if planning { 2 } else { 16 })
    }
}
