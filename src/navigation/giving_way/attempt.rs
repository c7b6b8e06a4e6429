//! How one try at a joint plan goes about it. No two in a row are alike, so that one dead end does not stop them all.

use glam::DVec3;

use crate::math::random::mix;
use crate::math::{Dimensions, angle};
use crate::navigation::tuning::{
    AMPLE_ROOM, GLANCE_SHUFFLERS, GLANCE_WORK, MOST_ATTEMPTS, MOST_SHUFFLERS, PLAIN_SIGHT, SHUFFLE_CELLS,
    SHUFFLE_WORK, SPACING,
};

pub(crate) struct Attempt {
    number: u32,
    /// The size of its roadmap.
    pub cells: usize,
    pub work: u32,
    /// It begins with so many ships, and takes in more up to the most.
    pub fewest_ships: usize,
    pub most_ships: usize,
    /// Whether, to keep a plan small, it may leave a member wherever that made way to.
    pub is_hasty: bool,
    /// Whether it gives up on the places of parked ships, so that one with a job gets through.
    pub is_last_resort: bool,
    /// The radii between the places at which ships may wait.
    pub stop_spacing: f64,
    /// The radii that ships first move off the walls to, or `None` to plan from where they stand.
    pub room: Option<f64>,
}

impl Attempt {
    /// In a world that `is_busy`, most jams loosen by themselves, so the first attempt is only a glance.
    pub fn new(number: u32, is_busy: bool) -> Self {
        // The first few look ever further and harder. Later ones must be quick, since a jam with no solution never ends.
        let effort = if number < MOST_ATTEMPTS { number } else { number / 2 % 3 };
        let is_glance = is_busy && number == 0;
        Self {
            number,
            cells: SHUFFLE_CELLS * (1 + effort as usize),
            work: if is_glance { GLANCE_WORK } else { SHUFFLE_WORK * (1 + effort * effort * 2) },
            fewest_ships: 2 + effort as usize,
            most_ships: if is_glance { GLANCE_SHUFFLERS } else { MOST_SHUFFLERS },
            is_hasty: effort == 0,
            is_last_resort: number % MOST_ATTEMPTS + 2 >= MOST_ATTEMPTS,
            stop_spacing: SPACING / f64::from(1 + number % 2),
            room: [Some(PLAIN_SIGHT), Some(AMPLE_ROOM), None][number as usize % 3],
        }
    }

    /// The way that a member is pushed in a `round` of loosening. Later attempts begin by shaking the jam.
    pub fn shake(&self, round: usize, member: usize, dimensions: Dimensions) -> DVec3 {
        if self.number < MOST_ATTEMPTS || round >= 4 {
            return DVec3::ZERO;
        }
        let bits = mix(self.number.into(), member as u64);
        let z = dimensions.pick(0.0, f64::from((bits >> 16) as i16) / 32768.0);
        (angle::unit(f64::from(bits as u16)) * (1.0 - z * z).sqrt()).extend(z)
    }
}
