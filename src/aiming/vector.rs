//! The vector method: the shot matches the target's speed across the line of sight, and closes the
//! range with what is left.

use super::straight::{NO_ZEROS, Straight, Zeros};

#[inline]
pub(super) fn zeros(chase: &Straight) -> Zeros {
    let (v, u, range) = (chase.velocity, chase.speed, chase.offset.length());
    let sight = chase.offset.normalize_or_zero();
    let (receding, sideways) = (v.dot(sight), v.cross(sight).length());
    if sideways > u {
        return NO_ZEROS;
    }
    // u·cos φ, where sin φ = sideways/u. The shot may spend it toward the target or away from it.
    let forward = ((u - sideways) * (u + sideways)).sqrt();
    // The closing speeds ±forward − receding multiply to V² − u², which gives the one that cancels.
    let product = v.length_squared() - u * u;
    let closing = if receding > 0.0 {
        [-product / (forward + receding), 0.0]
    } else {
        [forward - receding, product / (forward - receding)]
    };
    // A closing speed that is not above zero is a shot into the past.
    closing.map(|speed| if speed > 0.0 { range / speed } else { f64::INFINITY })
}
