//! A collider as a world uses it.

use std::sync::{Arc, OnceLock};

use glam::DVec2;

use crate::math::capsule::Capsule;
use crate::math::check;
use crate::navigation::route::rim;
use crate::{Collider, Error, ErrorKind, Part, Result, Vector};

pub(crate) struct Hull {
    pub collider: Collider,
    /// The farthest that its outline moves for each radian that it turns. For a centred disc it is 0.
    pub lever: f64,
    /// The largest disc inside any one part. Guns and missiles aim for it, since the middle may be hollow.
    pub core: Disc,
    /// Its share of the world's hash, which is worked out once.
    pub digest: OnceLock<u64>,
    rim: OnceLock<Vec<Capsule>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Disc {
    pub center: DVec2,
    pub radius: f64,
}

impl Hull {
    /// Refuses parts that leave the plane.
    pub fn new(collider: Collider) -> Result<Arc<Self>> {
        for (index, part) in collider.parts().iter().enumerate() {
            check_planar(part).map_err(|error| error.within(&format!("parts[{index}]")))?;
        }
        let (mut lever, mut core, mut widest) = (0.0_f64, Disc { center: DVec2::ZERO, radius: -1.0 }, 0.0);
        for (corners, radius) in collider.pieces() {
            let corners = corners.map(|corner| corner.truncate());
            lever = corners.iter().fold(lever, |lever, corner| lever.max(corner.length()));
            let (disc, perimeter) = inscribed(corners);
            let disc = Disc { radius: disc.radius + radius, ..disc };
            if (disc.radius, perimeter) > (core.radius, widest) {
                (core, widest) = (disc, perimeter);
            }
        }
        for part in collider.parts() {
            if let Part::Box { center, half_size, .. } = *part
                && half_size.xy().min_element() > core.radius
            {
                core = Disc { center: center.xy(), radius: half_size.xy().min_element() };
            }
        }
        Ok(Arc::new(Self { collider, lever, core, digest: OnceLock::new(), rim: OnceLock::new() }))
    }

    /// The edges that bound it, in its own axes.
    pub fn rim(&self) -> &[Capsule] {
        self.rim.get_or_init(|| rim(&self.collider))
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
                "must be about z, since a world is planar",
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

/// A triangle's incircle, and its perimeter. For a collapsed one it is the middle.
fn inscribed([p, q, r]: [DVec2; 3]) -> (Disc, f64) {
    let (a, b, c) = (q.distance(r), r.distance(p), p.distance(q));
    let (perimeter, twice_area) = (a + b + c, (q - p).perp_dot(r - p).abs());
    let disc = if twice_area > 1e-12 * perimeter * perimeter {
        Disc { center: (p * a + q * b + r * c) / perimeter, radius: twice_area / perimeter }
    } else {
        Disc { center: (p.min(q).min(r) + p.max(q).max(r)) / 2.0, radius: 0.0 }
    };
    (disc, perimeter)
}
