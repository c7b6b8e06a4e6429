//! Parts, bodies and sweeps from plain data. Ranges are left to the library, which checks them for all.

use crate::data::Reader;
#[cfg(feature = "js")]
use crate::{Body, Contact, Rotation, Sweep, Vector};
use crate::{Collider, Part, Result};

/// As many as a collider can hold.
const MOST_PARTS: usize = 1_000_000;
/// Nine coordinates and three indices for each triangle of a full collider.
const MOST_NUMBERS: usize = 12 * MOST_PARTS;

impl Part {
    /// Reads an array of parts.
    pub(crate) fn read_all(input: &Reader) -> Result<Vec<Self>> {
        let mut parts = Vec::new();
        // Shared by all the meshes, since an array may name one huge mesh many times.
        let mut numbers_left = MOST_NUMBERS;
        for part in &input.items(MOST_PARTS)? {
            parts.push(match part.kind(&["sphere", "triangle", "mesh"])? {
                "sphere" => sphere(part)?,
                "triangle" => triangle(part)?,
                _ => mesh(part, &mut numbers_left)?,
            });
        }
        Ok(parts)
    }
}

fn sphere(input: &Reader) -> Result<Part> {
    input.object(&["kind", "center", "radius"])?;
    Ok(Part::sphere(input.get("center")?.vector()?, input.get("radius")?.number()?))
}

fn triangle(input: &Reader) -> Result<Part> {
    let points = input.object(&["kind", "points"])?.get("points")?;
    match points.items(3)?.as_slice() {
        [p, q, r] => Ok(Part::triangle(p.vector()?, q.vector()?, r.vector()?)),
        fewer => Err(points.fail(format!("must have 3 items, got {}", fewer.len()))),
    }
}

fn mesh(input: &Reader, numbers_left: &mut usize) -> Result<Part> {
    input.object(&["kind", "positions", "indices"])?.note_z();
    let positions = input.get("positions")?;
    let coordinates = positions.numbers(*numbers_left, |it| it.number())?;
    *numbers_left -= coordinates.len();
    let (points, []) = coordinates.as_chunks::<3>() else {
        let count = coordinates.len();
        return Err(positions.fail(format!("must hold x, y and z for each point, got {count} numbers")));
    };
    let indices = input.optional("indices")?;
    let indices = indices.map(|list| list.numbers(*numbers_left, |it| it.integer())).transpose()?;
    *numbers_left -= indices.as_ref().map_or(0, Vec::len);
    Ok(Part::mesh(points.iter().copied(), indices))
}

impl Collider {
    /// Reads the `parts` of `owner`: an array, or an instance of `Collider`.
    pub(crate) fn read(owner: &Reader) -> Result<Self> {
        let parts = owner.get("parts")?;
        #[cfg(feature = "js")]
        if let Some(collider) = parts.instance::<Self>()? {
            return Ok(Self::clone(&collider));
        }
        Self::new(Part::read_all(&parts)?).map_err(|error| owner.locate(error))
    }
}

#[cfg(feature = "js")]
impl Sweep<'_> {
    /// Reads a query and answers it, by stepping if it has `steps`.
    pub(crate) fn read_and_run(input: &Reader) -> Result<Option<Contact>> {
        const BODY: &[&str] = &["position", "velocity", "rotation", "parts"];
        input.object(&["a", "b", "horizon", "ignoreSeparating", "steps"])?;
        let (a, b) = (input.get("a")?, input.get("b")?);
        let colliders = (Collider::read(a.object(BODY)?)?, Collider::read(b.object(BODY)?)?);
        let query =
            Sweep::new(body(&a, &colliders.0)?, body(&b, &colliders.1)?, input.get("horizon")?.number()?)
                .with_ignore_separating(input.maybe("ignoreSeparating", |it| it.boolean())?.unwrap_or(false));
        match input.maybe("steps", |it| it.integer())? {
            None => crate::sweep(&query),
            Some(steps) => crate::sweep_stepped(&query, steps),
        }
    }
}

#[cfg(feature = "js")]
fn body<'a>(input: &Reader, collider: &'a Collider) -> Result<Body<'a>> {
    Ok(Body::new(collider, input.get("position")?.vector()?)
        .with_velocity(input.maybe("velocity", |it| it.vector())?.unwrap_or(Vector::ZERO))
        .with_rotation(input.maybe("rotation", rotation)?.unwrap_or(Rotation::IDENTITY)))
}

#[cfg(feature = "js")]
fn rotation(input: &Reader) -> Result<Rotation> {
    if input.is_number() {
        input.number().map(Rotation::angle)
    } else {
        input.quaternion().map(Rotation::quaternion)
    }
}
