//! The input that both characters get: the reader's or, while there is none, a patrol.

use super::rules::Rules;
use super::walker::{Command, Walker};
use crate::math::TICK;
use crate::scene::recording::{Deed, Key, Recording};

/// For this many seconds after a click, a character jumps as soon as it is on the ground.
const JUMP_BUFFER: f64 = 0.15;
/// The patrol takes over this many seconds after the last key.
const PATIENCE: f64 = 6.0;
/// The patrol pushes at an obstacle for this many ticks before it turns.
const PUSH: u32 = 90;
/// The patrol rests during these ticks of a climb, which shows who stays put on a slope.
const REST: std::ops::Range<u32> = 45..165;

/// What the reader asks for, if they are steering. The pointer leads `leader`.
pub(super) fn reader(recording: &Recording, time: f64, leader: &Walker, rules: &Rules) -> Option<Command> {
    let holds = |key| recording.holds(time, key);
    let clicked = recording.clicks_until(time).next_back().is_some_and(|it| time - it.time < JUMP_BUFFER);
    let jump = clicked || holds(Key::Up) || holds(Key::Fire);
    if let Some(pointer) = recording.steering_pointer(time) {
        let offset = pointer.x - leader.feet().x;
        // Within a stride of the pointer it stands, or it would step to and fro.
        let is_there = offset.abs() <= rules.speed * TICK;
        return Some(Command { run: if is_there { 0.0 } else { offset.signum() }, jump });
    }
    let last = recording.until(time).last()?;
    let is_at_keys = recording.keys(time) != 0 || last.deed != Deed::Leave && time - last.time < PATIENCE;
    is_at_keys.then(|| Command { run: f64::from(holds(Key::Right)) - f64::from(holds(Key::Left)), jump })
}

/// It watches the character that slides and not the clock, so it suits any level.
#[derive(Clone, Copy, Default)]
pub(super) struct Patrol {
    leftward: bool,
    /// For how many ticks the character has been stopped.
    stopped: u32,
    /// For how many ticks it has gone up a slope, with the rest.
    climbed: u32,
}

impl Patrol {
    pub fn command(self) -> Command {
        let run = if self.leftward { -1.0 } else { 1.0 };
        Command { run: if REST.contains(&self.climbed) { 0.0 } else { run }, jump: false }
    }

    pub fn after(self, leader: &Walker, rules: &Rules) -> Self {
        let (x, margin) = (leader.feet().x, rules.size.x / 2.0);
        let room = if self.leftward { x - rules.bounds.min.x } else { rules.bounds.max.x - x };
        if self.stopped >= PUSH || room < margin {
            return Self { leftward: !self.leftward, ..Self::default() };
        }
        let climbs = leader.slid.grounded && leader.travel().y > 0.05 * rules.speed * TICK;
        Self {
            stopped: if leader.is_stopped() { self.stopped + 1 } else { 0 },
            climbed: if climbs || REST.contains(&self.climbed) { self.climbed + 1 } else { 0 },
            ..self
        }
    }
}
