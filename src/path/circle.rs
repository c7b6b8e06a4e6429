//! Uniform motion round a circle, in any plane.

use glam::DVec3;

use super::bounds::Bounds;
use super::curve::Curve;
use crate::math::Dimensions;
use crate::math::check;
use crate::{Error, ErrorKind, Result, Vector};

#[derive(Clone)]
pub(crate) struct Circle {
    pub center: DVec3,
    /// Unit vectors toward the angles 0 and π/2.
    pub basis: [DVec3; 2],
    pub radius: f64,
    pub angular_speed: f64,
    pub phase: f64,
    /// As it was given. Without one it is +z.
    pub axis: Option<Vector>,
}

impl Circle {
    pub fn new(
        center: Vector,
        radius: f64,
        angular_speed: f64,
        phase: f64,
        axis: Option<Vector>,
    ) -> Result<Self> {
        Ok(Self {
            center: check::vector("center", center)?,
            radius: check::non_negative("radius", radius)?,
            angular_speed: check::finite("angularSpeed", angular_speed)?,
            phase: check::finite("phase", phase)?,
            basis: basis(axis.map_or(Ok(DVec3::Z), |axis| check::vector("axis", axis))?)?,
            axis,
        })
    }
}

impl Curve for Circle {
    #[inline]
    fn motion(&self, t: f64) -> (DVec3, DVec3) {
        let (sin, cos) = libm::sincos(self.phase + self.angular_speed * t);
        let [x, y] = self.basis.map(|unit| unit * self.radius);
        (self.center + x * cos + y * sin, (y * cos - x * sin) * self.angular_speed)
    }

    /// Distances are to the whole ring, so a target that spins very fast costs no more steps.
    fn bounds(&self, _from: f64, _to: f64, origin: DVec3) -> Bounds {
        let ([x, y], offset) = (self.basis, origin - self.center);
        let (across, height) = (offset.dot(x), offset.dot(x.cross(y)));
        let out = (across * across + offset.dot(y) * offset.dot(y)).sqrt();
        let distance = |flat: f64| (flat * flat + height * height).sqrt();
        let speed = self.radius * self.angular_speed.abs();
        Bounds {
            nearest: distance(out - self.radius),
            farthest: distance(out + self.radius),
            speed,
            acceleration: speed * self.angular_speed.abs(),
        }
    }

    fn most_along(&self, _from: f64, _to: f64, axis: DVec3) -> [f64; 2] {
        let [x, y] = self.basis.map(|unit| unit.dot(axis));
        let speed = self.radius * self.angular_speed.abs() * (x * x + y * y).sqrt();
        [speed, speed * self.angular_speed.abs()]
    }

    fn cost(&self) -> usize {
        4
    }

    fn in_world(&self, dimensions: Dimensions) -> Result<Self> {
        let [x, y] = self.basis;
        if dimensions == Dimensions::Three {
            return Ok(self.clone());
        } else if x.z != 0.0 || y.z != 0.0 {
            return Err(Error::of(
                ErrorKind::OutOfRange,
                "axis",
                "must be along z, because this is in the plane",
            ));
        }
        check::planar("center", Vector::of(self.center))?;
        Ok(Self { axis: Some(Vector::new(0.0, 0.0, y.y)), ..*self })
    }
}

/// Where the shortest turn from +z to `axis` takes +x and +y. For −z it is the half turn about x.
fn basis(axis: DVec3) -> Result<[DVec3; 2]> {
    let size = axis.abs().max_element();
    if size == 0.0 {
        return Err(Error::of(ErrorKind::OutOfRange, "axis", "must not be zero"));
    }
    let axis = (axis / size).normalize();
    let x = match axis.with_z(0.0).try_normalize() {
        // Rodrigues' rotation: only the part of +x along the axis's direction of lean turns.
        Some(lean) => DVec3::X + (lean * (axis.z - 1.0) - DVec3::Z * axis.dot(lean)) * lean.x,
        None => DVec3::X,
    };
    Ok([x, axis.cross(x)])
}
