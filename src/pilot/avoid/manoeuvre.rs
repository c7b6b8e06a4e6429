//! The manoeuvres that a ship chooses among, and how each is flown.

use glam::DVec2;

use super::course::Knot;
use super::goal::{Goal, Manner, Wish};
use super::scale::{CRUISE, Scale};
use crate::math::angle;

/// In radians, to each side.
const VEERS: [f64; 6] = [0.1, 0.25, 0.5, 0.9, 1.5, 2.4];
/// The cosine of the angle within which a pivot is over.
const ALIGNED: f64 = 0.97;

/// Holds a direction and a pace for a while, and then goes for the goal.
#[derive(Clone, Copy)]
pub(super) struct Manoeuvre {
    /// `None` steers for the goal throughout.
    pub direction: Option<DVec2>,
    /// The share of top speed.
    pace: f64,
    /// The steps for which they are held.
    hold: usize,
    /// Whether it first brakes and turns on the spot.
    pivots: bool,
}

impl Manoeuvre {
    pub(super) const DIRECT: Self = Self { direction: None, pace: 1.0, hold: 0, pivots: false };

    /// All but the direct one, for a ship that points along `nose`.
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

    /// Fills `knots` with its flight from `now`, until the cruise is over or a pass has been made.
    pub(super) fn fly(&self, goal: &Goal, scale: &Scale, mut now: Knot, knots: &mut Vec<Knot>) {
        knots.clear();
        knots.push(now);
        let (mut hold, mut pivoting) = (self.hold, self.pivots);
        for index in 0..CRUISE {
            let time = scale.time(index);
            let speed = self.pace * scale.top_speed;
            let wish = match self.direction {
                Some(nose) if hold > 0 => {
                    pivoting &= nose.dot(now.nose) < ALIGNED;
                    Wish { nose, speed: if pivoting { 0.0 } else { speed } }
                }
                _ => {
                    let wish = goal.wish(&scale.engine, &now, time, scale.step);
                    if hold > 0 { Wish { speed: wish.speed.min(speed), ..wish } } else { wish }
                }
            };
            hold = hold.saturating_sub(usize::from(!pivoting));
            now = scale.advance(&now, wish);
            knots.push(now);
            if goal.manner == Manner::Pass && has_passed(goal, scale, &now, time + scale.step) {
                break;
            }
        }
    }
}

fn has_passed(goal: &Goal, scale: &Scale, now: &Knot, time: f64) -> bool {
    let stride = now.speed * scale.step;
    now.position.distance_squared(goal.point_at(time)) < stride * stride
}
