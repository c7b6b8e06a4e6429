//! A collider as a world uses it.

use std::sync::{Arc, OnceLock};

use glam::DVec3;

use crate::math::{Dimensions, Facet, check, greater};
use crate::navigation::route::rim;
use crate::pilot::Core;
use crate::{Collider, Error, ErrorKind, Part, Result, Vector};

use super::cores;

pub(crate) struct Hull {
    pub collider: Collider,
    /// The farthest that its outline moves for each radian that it turns. For a centred ball it is 0.
    pub lever: f64,
    /// The radius of the largest ball inside any one of its convex pieces.
    pub thickness: f64,
    /// Its share of the world's hash, which is worked out once.
    pub digest: OnceLock<u64>,
    dimensions: Dimensions,
    core: OnceLock<Core>,
    rim: OnceLock<Vec<Facet>>,
}

impl Hull {
    /// In the plane, it refuses parts that leave that.
    pub fn new(collider: Collider, dimensions: Dimensions) -> Result<Arc<Self>> {
        for (index, part) in collider.parts().iter().enumerate().filter(|_| dimensions == Dimensions::Two) {
            check_planar(part).map_err(|error| error.within(&format!("parts[{index}]")))?;
        }
        let corners = collider.pieces().flat_map(|piece| piece.triangles(dimensions)).flatten();
        let lever = corners.map(DVec3::length).fold(0.0, greater);
        let solid =
            collider.pieces().map(|piece| cores::of_piece(piece, dimensions)).filter(|it| it.is_solid);
        let thickness = solid.map(|it| it.radius).fold(0.0, greater);
        let (digest, core, rim) = Default::default();
        Ok(Arc::new(Self { collider, lever, thickness, digest, dimensions, core, rim }))
    }

    /// The facets that bound it, in its own axes.
    pub fn rim(&self) -> &[Facet] {
        self.rim.get_or_init(|| rim(&self.collider, self.dimensions))
    }

    /// What guns and missiles aim for, since its middle may be hollow.
    pub fn core(&self) -> Core {
        *self.core.get_or_init(|| cores::largest(&self.collider, self.dimensions, &|| self.rim()))
    }

    /// How far a point in its own axes is from it. That is 0 inside.
    pub fn gap(&self, point: DVec3) -> f64 {
        self.collider.nearest_piece(point).1
    }
}

fn check_planar(part: &Part) -> Result<()> {
    let (field, points): (_, &[Vector]) = match part {
        Part::Sphere { center, .. } => return check::planar("center", *center).map(drop),
        Part::Triangle { points } => ("points", points),
        Part::Mesh { positions, .. } => ("positions", positions),
        Part::Capsule { points, .. } => ("points", points),
        Part::Polygon { points } => ("points", points),
        Part::Box { rotation, .. } if !rotation.is_planar() => {
            return Err(Error::of(
                ErrorKind::Unsupported,
                "rotation",
                "must be about z, since this world is planar",
            ));
        }
        Part::Box { center, half_size, .. } => {
            return check::planar("center", *center).and(check::planar("halfSize", *half_size)).map(drop);
        }
    };
    match points.iter().position(|point| point.z != 0.0) {
        None => Ok(()),
        Some(index) => check::planar(&format!("{field}[{index}]"), points[index]).map(drop),
    }
}
