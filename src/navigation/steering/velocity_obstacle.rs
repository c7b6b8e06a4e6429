//! The velocities that keep one sphere clear of another, as a half-space: ORCA (van den Berg and others, 2011).

use glam::DVec3;

use crate::math::planes::Bound;
use crate::math::turn::left;

pub(super) struct Encounter {
    /// From the ship to the other's centre.
    pub offset: DVec3,
    /// The other's.
    pub velocity: DVec3,
    /// The distance to keep between their centres.
    pub reach: f64,
}

impl Encounter {
    /// The bound that keeps them apart for `horizon` seconds, on the side that the ship's `own` velocity favours. One
    /// that is too close already is to be mended within that time too.
    pub fn bound(&self, own: DVec3, horizon: f64) -> Bound {
        let Self { offset, velocity, reach } = *self;
        let ((toward, distance), closing) = (offset.normalize_and_length(), own - velocity);
        // A dead heat goes to the left, so that two ships agree.
        let across = closing - toward * closing.dot(toward) + left(toward) * (0.05 * closing.length());
        let side = across.normalize_or(left(toward));
        let from_tip = closing - offset / horizon;
        let (normal, least) = if distance <= reach {
            (-toward, (reach - distance) / horizon)
        } else if from_tip.dot(offset) < 0.0
            && from_tip.dot(offset) * from_tip.dot(offset) > reach * reach * from_tip.length_squared()
        {
            // The nearest safe velocity is at the cone's rounded tip: it would touch only after the horizon.
            let normal = from_tip.normalize_or(-toward);
            (normal, (normal.dot(offset) + reach) / horizon)
        } else {
            let sine = reach / distance;
            (side * (1.0 - sine * sine).sqrt() - toward * sine, 0.0)
        };
        Bound { normal, least: least + normal.dot(velocity), tilt: 0.0 }
    }

    /// The bound that only keeps them from closing the gap within `horizon` seconds, as a long wall needs.
    pub fn frontal_bound(&self, horizon: f64) -> Bound {
        let (toward, distance) = self.offset.normalize_and_length();
        Bound {
            normal: -toward,
            least: (self.reach - distance) / horizon - toward.dot(self.velocity),
            tilt: 0.0,
        }
    }
}
