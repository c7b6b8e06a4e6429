//! What every kind of path can say about itself.

use glam::DVec3;

use super::bounds::Bounds;
use crate::Result;
use crate::math::Dimensions;

pub(crate) trait Curve {
    /// Position and velocity. They are not finite where the path is undefined, or cannot give them.
    fn motion(&self, t: f64) -> (DVec3, DVec3);

    /// Only a callback fails, as a field of `parent`.
    #[inline]
    fn position(&self, t: f64, _parent: &str) -> Result<DVec3> {
        Ok(self.motion(t).0)
    }

    /// What holds at all times in `from..=to`, with distances measured from `origin`.
    fn bounds(&self, from: f64, to: f64, origin: DVec3) -> Bounds;

    /// The most that the velocity and the acceleration can be along a unit vector, at any time in `from..=to`. Unlike
    /// their sizes, these are 0 across a plane that the path stays in. They say nothing of jumps and corners.
    fn most_along(&self, _from: f64, _to: f64, _axis: DVec3) -> [f64; 2] {
        [f64::INFINITY; 2]
    }

    /// Whether a shorter stretch of time can have tighter bounds.
    fn has_local_bounds(&self) -> bool {
        false
    }

    /// The work of one evaluation, in the units of a formula's cost.
    fn cost(&self) -> usize;

    /// The same path as a world keeps it. In the plane, it is an error if it leaves that.
    fn in_world(&self, dimensions: Dimensions) -> Result<Self>
    where
        Self: Sized;
}
