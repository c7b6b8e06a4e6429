//! The methods of `Path`.

use super::instances;
use crate::wire::{OrNull, Wire};
use crate::{Path, Vector};

exports! {
    /// `new Path(spec)`
    fn path_new(spec) -> usize {
        Ok(instances::keep(Path::read(spec)?, spec))
    }

    /// `path.at(t)`
    fn path_at(input) -> Vector {
        Path::read(&input.get("path")?)?.at(input.get("t")?.number()?)
    }

    /// `path.duration`
    fn path_duration(input) -> OrNull<f64> {
        Ok(Path::read(&input.get("path")?)?.duration())
    }

    /// `path.timeAtDistance(distance)`
    fn path_time_at_distance(input) -> f64 {
        Path::read(&input.get("path")?)?.time_at_distance(input.get("distance")?.number()?)
    }
}
