//! Uniform motion round a circle, in any plane.

use glam::DVec3;

use super::Bounds;
use super::write::planar;
use crate::data::Value;
use crate::math::check;
use crate::{Error, Result, Vector};

#[derive(Clone)]
pub(super) struct Circle {
    center: DVec3,
    /// Unit vectors toward the angles 0 and π/2.
    basis: [DVec3; 2],
    radius: f64,
    angular_speed: f64,
    phase: f64,
}

impl Circle {
    pub fn new(center: Vector, radius: f64, angular_speed: f64, phase: f64, axis: Vector) -> Result<Self> {
        Ok(Self {
            center: check::vector("center", center)?,
            radius: check::non_negative("radius", radius)?,
            angular_speed: check::finite("angularSpeed", angular_speed)?,
            phase: check::finite("phase", phase)?,
            basis: basis(check::vector("axis", axis)?)?,
        })
    }

    pub fn planar_fields(&self) -> Result<Vec<(&'static str, Value)>> {
        let [x, y] = self.basis;
        if x.z != 0.0 || y.z != 0.0 {
            return Err(Error::new("axis", "must be along z, because this is in the plane"));
        }
        Ok(vec![
            ("kind", "circle".into()),
            ("center", planar("center", Vector::of(self.center))?),
            ("radius", self.radius.into()),
            ("angularSpeed", self.angular_speed.into()),
            ("phase", self.phase.into()),
            ("axis", Value::numbers(&[0.0, 0.0, y.y])),
        ])
    }

    #[inline]
    pub fn motion(&self, t: f64) -> (DVec3, DVec3) {
        let (sin, cos) = libm::sincos(self.phase + self.angular_speed * t);
        let [x, y] = self.basis.map(|unit| unit * self.radius);
        (self.center + x * cos + y * sin, (y * cos - x * sin) * self.angular_speed)
    }

    /// Distances are to the whole ring, so a target that spins very fast costs no more steps.
    pub fn bounds(&self, origin: DVec3) -> Bounds {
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
}

/// Where the shortest turn from +z to `axis` takes +x and +y. For −z it is the half turn about x.
fn basis(axis: DVec3) -> Result<[DVec3; 2]> {
    let size = axis.abs().max_element();
    if size == 0.0 {
        return Err(Error::new("axis", "must not be zero"));
    }
    let axis = (axis / size).normalize();
    let x = match axis.with_z(0.0).try_normalize() {
        // The part of +x along the lean tips with the axis, and the rest stays.
        Some(lean) => DVec3::X + (lean * (axis.z - 1.0) - DVec3::Z * axis.dot(lean)) * lean.x,
        None => DVec3::X,
    };
    Ok([x, axis.cross(x)])
}
