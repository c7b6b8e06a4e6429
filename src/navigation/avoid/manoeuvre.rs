//! The manoeuvres, or motion primitives, that a ship chooses among, and how each is flown.

use glam::DVec3;

use super::scale::{MOVING, Scale};
use crate::math::turn::turned;
use crate::math::{Dimensions, angle};
use crate::navigation::motion::{Goal, Manner, Setpoint, State};
use crate::navigation::tuning::{CRUISE, SIDES, VEERS};

/// The cosine of the angle within which a pivot is over.
const ALIGNED: f64 = 0.97;

/// Holds a direction and a pace for a while, and then goes for the goal.
#[derive(Clone, Copy)]
pub(super) struct Manoeuvre {
    /// `None` steers for the goal throughout.
    pub direction: Option<DVec3>,
    /// The speed to hold, as a share of top speed.
    pace: f64,
    /// For how many steps it holds the direction and the pace.
    hold: usize,
    /// Whether it first brakes and turns on the spot.
    pivots: bool,
    /// For one that flies through the goal, how many steps it goes on before it brakes.
    dash: Option<usize>,
}

impl Manoeuvre {
    pub(super) const DIRECT: Self = Self { direction: None, pace: 1.0, hold: 0, pivots: false, dash: None };
    pub(super) const DASHES: [Self; 3] = [
        Self { dash: Some(0), ..Self::DIRECT },
        Self { dash: Some(5), ..Self::DIRECT },
        Self { dash: Some(5), pivots: true, ..Self::DIRECT },
    ];

    /// All but the direct one, for a ship that goes along `nose`. The paces and holds sample slow to fast and
    /// brief to lasting. More would find tighter gaps, but every search flies them all.
    pub(super) fn all(nose: DVec3, scale: &Scale, dimensions: Dimensions) -> Vec<Self> {
        let mut all = Vec::new();
        for pace in [0.7, 0.35, 0.0] {
            all.extend([4, 10, CRUISE].map(|hold| Self { pace, hold, ..Self::DIRECT }));
        }
        all.push(Self { pivots: true, ..Self::DIRECT });
        all.push(Self { pace: scale.creep / scale.top_speed, hold: CRUISE, pivots: true, ..Self::DIRECT });
        let mut veer = |direction: DVec3, may_pivot: bool| {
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
                    all.push(Self { direction: Some(direction), pace, hold, pivots, dash: None });
                }
            }
        };
        veer(nose, false);
        let top = scale.motion.rig().axes(nose).z_axis;
        // In space each veer's sides lie between those of the one before, which spreads them evenly.
        for (index, turn) in (0..).zip(VEERS.map(angle::unit)) {
            for axis in dimensions.pivots(nose, top, SIDES, f64::from(index) / 2.0) {
                veer(turned(nose, axis, turn), turn.x < ALIGNED);
            }
        }
        all
    }

    pub(super) fn is_gentle(&self, way: DVec3) -> bool {
        !self.pivots
            && self.hold < CRUISE
            && self.pace > 0.5
            && self.direction.is_none_or(|it| it.dot(way) > 0.96)
    }

    /// Adds the steps after a dash.
    pub(super) fn run_on(&self, scale: &Scale, knots: &mut Vec<State>) {
        for index in (knots.len() - 1..CRUISE).take(self.dash.unwrap_or(0)) {
            knots.push(scale.advance(&knots[index], Setpoint::along(knots[index].track, scale.top_speed)));
        }
    }

    /// Its flight from `start`, until the cruise is over, a pass has been made or the ship has settled.
    pub(super) fn fly(&self, goal: &Goal, scale: &Scale, start: State) -> Vec<State> {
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
    pub knots: Vec<State>,
    is_over: bool,
}

impl Trial {
    pub(super) fn new(manoeuvre: Manoeuvre, start: State) -> Self {
        let mut knots = Vec::with_capacity(MOVING + 1);
        knots.push(start);
        Self { manoeuvre, knots, is_over: false }
    }

    /// Flies step `index`, unless the flight is over.
    #[inline]
    pub(super) fn step(&mut self, goal: &Goal, scale: &Scale, index: usize) {
        if self.is_over {
            return;
        }
        let Manoeuvre { direction, pace, hold, pivots, dash } = &mut self.manoeuvre;
        let goal = if dash.is_some() { &Goal { manner: Manner::Pass, ..*goal } } else { goal };
        let (now, time, speed) = (&self.knots[index], scale.time(index), *pace * scale.top_speed);
        let setpoint = match *direction {
            Some(nose) if *hold > 0 => {
                *pivots &= nose.dot(now.nose) < ALIGNED;
                Setpoint::along(nose, if *pivots { 0.0 } else { speed })
            }
            _ => {
                let setpoint =
                    scale.motion.pursue(now, goal, goal.point_at(time) - now.position, scale.step.seconds);
                // The way to the goal may be through a gap with no room to spare.
                *pivots &= setpoint.nose.dot(now.nose) < 1.0 - 1e-12;
                let most = if *pivots {
                    0.0
                } else if *hold > 0 {
                    speed
                } else {
                    setpoint.speed
                };
                setpoint.no_faster_than(most)
            }
        };
        let is_free = *hold == 0;
        *hold = hold.saturating_sub(usize::from(!*pivots));
        let next = scale.advance(now, setpoint);
        let has_settled =
            is_free && next.speed + now.speed == 0.0 && next.nose == now.nose && goal.velocity == DVec3::ZERO;
        self.is_over = has_settled || has_reached(goal, scale, now, &next, time + scale.step.seconds);
        self.knots.push(next);
    }
}

fn has_reached(goal: &Goal, scale: &Scale, now: &State, next: &State, time: f64) -> bool {
    let (offset, stride) = (goal.point_at(time) - next.position, next.speed * scale.step.seconds);
    let reach = match goal.manner {
        Manner::Pass => stride,
        Manner::Arrive { .. } if goal.velocity == DVec3::ZERO && next.speed <= now.speed => {
            let slack = if now.speed > 0.0 { scale.creep * scale.step.seconds / 4.0 } else { 0.0 };
            if next.speed > scale.motion.engine().acceleration * scale.step.seconds {
                0.0
            } else {
                goal.reach() + slack
            }
        }
        Manner::Arrive { .. } | Manner::Face | Manner::Rest => 0.0,
    };
    offset.length_squared() < reach * reach
}
