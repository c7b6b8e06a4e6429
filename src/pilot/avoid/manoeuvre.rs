//! The manoeuvres, or motion primitives, that a ship chooses among, and how each is flown.

use glam::DVec2;

use super::course::Knot;
use super::goal::{Goal, Manner, Setpoint};
use super::scale::{CRUISE, MOVING, Scale};
use crate::math::angle;

/// The turns that are tried to each side, in radians. They are densest near straight on, which costs least.
const VEERS: [f64; 6] = [0.1, 0.25, 0.5, 0.9, 1.5, 2.4];
/// The cosine of the angle within which a pivot is over.
const ALIGNED: f64 = 0.97;

/// Holds a direction and a pace for a while, and then goes for the goal.
#[derive(Clone, Copy)]
pub(super) struct Manoeuvre {
    /// `None` steers for the goal throughout.
    pub direction: Option<DVec2>,
    /// The speed to hold, as a share of top speed.
    pace: f64,
    /// For how many steps it holds the direction and the pace.
    hold: usize,
    /// Whether it first brakes and turns on the spot.
    pivots: bool,
}

impl Manoeuvre {
    pub(super) const DIRECT: Self = Self { direction: None, pace: 1.0, hold: 0, pivots: false };

    /// All but the direct one, for a ship that points along `nose`. The paces and holds sample slow to fast and
    /// brief to lasting. More would find tighter gaps, but every search flies them all.
    pub(super) fn all(nose: DVec2) -> Vec<Self> {
        let mut all = Vec::new();
        for pace in [0.7, 0.35, 0.0] {
            all.extend([4, 10, CRUISE].map(|hold| Self { direction: None, pace, hold, pivots: false }));
        }
        let mut veer = |turn: DVec2, may_pivot: bool| {
            let direction = Some(turn.rotate(nose));
            for (pace, hold, pivots) in [
                (1.0, 6, false),
                (1.0, 13, false),
                (1.0, CRUISE, false),
                (0.45, 8, false),
                (0.45, CRUISE, false),
                (0.6, 8, true),
                (1.0, CRUISE, true),
            ] {
                if may_pivot || !pivots {
                    all.push(Self { direction, pace, hold, pivots });
                }
            }
        };
        veer(DVec2::X, false);
        for turn in VEERS.map(angle::unit) {
            veer(turn, turn.x < ALIGNED);
            veer(DVec2::new(turn.x, -turn.y), turn.x < ALIGNED);
        }
        all
    }

    /// Its flight from `start`, until the cruise is over or a pass has been made.
    pub(super) fn fly(&self, goal: &Goal, scale: &Scale, start: Knot) -> Vec<Knot> {
        let mut trial = Trial::new(*self, start);
        for index in 0..CRUISE {
            trial.step(goal, scale, index);
        }
        trial.knots
    }
}

/// A manoeuvre part of the way through its flight.
pub(super) struct Trial {
    /// What is left of it.
    pub manoeuvre: Manoeuvre,
    pub knots: Vec<Knot>,
    is_over: bool,
}

impl Trial {
    pub(super) fn new(manoeuvre: Manoeuvre, start: Knot) -> Self {
        let mut knots = Vec::with_capacity(MOVING + 1);
        knots.push(start);
        Self { manoeuvre, knots, is_over: false }
    }

    /// Flies step `index`, unless a pass has been made.
    #[inline]
    pub(super) fn step(&mut self, goal: &Goal, scale: &Scale, index: usize) {
        if self.is_over {
            return;
        }
        let Manoeuvre { direction, pace, hold, pivots } = &mut self.manoeuvre;
        let (now, time, speed) = (&self.knots[index], scale.time(index), *pace * scale.top_speed);
        let setpoint = match *direction {
            Some(nose) if *hold > 0 => {
                *pivots &= nose.dot(now.nose) < ALIGNED;
                Setpoint { nose, speed: if *pivots { 0.0 } else { speed } }
            }
            _ => {
                let setpoint = goal.setpoint(&scale.engine, now, time, scale.step);
                if *hold > 0 { Setpoint { speed: setpoint.speed.min(speed), ..setpoint } } else { setpoint }
            }
        };
        *hold = hold.saturating_sub(usize::from(!*pivots));
        let next = scale.advance(now, setpoint);
        self.is_over = goal.manner == Manner::Pass && has_passed(goal, scale, &next, time + scale.step);
        self.knots.push(next);
    }
}

fn has_passed(goal: &Goal, scale: &Scale, now: &Knot, time: f64) -> bool {
    let stride = now.speed * scale.step;
    now.position.distance_squared(goal.point_at(time)) < stride * stride
}
