//! Where a turret can point by a given time: a cap about its facing or, on a mount, a patch of angles.

use glam::DVec3;

use super::answer::direction;
use super::mount::Axes;
use super::{Mount, Turret};
use crate::math::Limit;

pub(super) fn angle_between(a: DVec3, b: DVec3) -> f64 {
    libm::atan2(a.cross(b).length(), a.dot(b))
}

/// The aims that a turret can reach.
pub(super) trait Swing {
    /// The first moment at which it may fire, because it is within its limits.
    fn ready(&self) -> f64;

    /// When it is first on `aim`.
    fn time_to(&self, aim: DVec3) -> f64;

    /// By what angle it falls short of `aim` at `time`. That is 0 or less if it gets there.
    fn lag(&self, aim: DVec3, time: f64) -> f64;

    /// The nearest to `aim` that it gets by `time`.
    fn toward(&self, aim: DVec3, time: f64) -> DVec3;
}

/// A turret that swings by the shortest arc.
pub(super) struct Free {
    pub facing: DVec3,
    pub rate: f64,
}

impl Free {
    pub fn new(turret: Turret) -> Self {
        Self { facing: direction(turret.facing.xyz()).xyz(), rate: turret.turn_rate }
    }
}

impl Swing for Free {
    fn ready(&self) -> f64 {
        0.0
    }

    fn time_to(&self, aim: DVec3) -> f64 {
        angle_between(aim, self.facing) / self.rate
    }

    fn lag(&self, aim: DVec3, time: f64) -> f64 {
        angle_between(aim, self.facing) - self.rate * time
    }

    fn toward(&self, aim: DVec3, time: f64) -> DVec3 {
        if aim == DVec3::ZERO {
            return self.facing;
        } else if self.lag(aim, time) <= 0.0 {
            return direction(aim).xyz();
        }
        // Straight behind, either way round will do, and one in the plane is preferred.
        let spare = DVec3::Z.cross(self.facing).normalize_or(DVec3::X);
        let toward = self.facing.cross(aim).cross(self.facing).normalize_or(spare);
        let (sin, cos) = libm::sincos(self.rate * time);
        (self.facing * cos + toward * sin).normalize_or(self.facing)
    }
}

/// A turret whose two axes turn at once.
pub(super) struct Mounted {
    pub axes: Axes,
    /// The traverse and the elevation now.
    pub start: [f64; 2],
    free: Free,
}

impl Mounted {
    pub fn new(turret: Turret, mount: &Mount) -> Self {
        let (axes, free) = (Axes::new(mount, turret.facing), Free::new(turret));
        Self { axes, start: axes.angles(free.facing), free }
    }

    fn confine(&self, aim: DVec3, time: f64) -> Option<DVec3> {
        let turned = self.free.rate * time;
        let patch = [0, 1].map(|axis| {
            let [least, most] = self.axes.limits[axis];
            [-turned, turned].map(|turn| (self.start[axis] + turn).limit(least, most))
        });
        self.axes.confine(aim, patch)
    }
}

impl Swing for Mounted {
    fn ready(&self) -> f64 {
        let outside = |axis: usize| {
            let ([least, most], start) = (self.axes.limits[axis], self.start[axis]);
            (start - start.limit(least, most)).abs()
        };
        outside(0).max(outside(1)) / self.free.rate
    }

    fn time_to(&self, aim: DVec3) -> f64 {
        let [traverse, elevation] = self.axes.angles(aim);
        (traverse - self.start[0]).abs().max((elevation - self.start[1]).abs()) / self.free.rate
    }

    fn lag(&self, aim: DVec3, time: f64) -> f64 {
        self.confine(aim, time).map_or(0.0, |reached| angle_between(aim, reached))
    }

    fn toward(&self, aim: DVec3, time: f64) -> DVec3 {
        let aim = if aim == DVec3::ZERO { self.free.facing } else { aim };
        self.confine(aim, time).unwrap_or_else(|| direction(aim).xyz())
    }
}

/// Runs `work` with whichever kind of swing the gun has.
pub(super) fn with_swing<R>(
    turret: Turret,
    mount: Option<&Mount>,
    work: &mut dyn FnMut(&dyn Swing) -> R,
) -> R {
    match mount {
        Some(mount) => work(&Mounted::new(turret, mount)),
        None => work(&Free::new(turret)),
    }
}
