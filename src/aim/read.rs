//! A query from plain data.

use crate::data::Reader;
use crate::math::angle;
use crate::{Error, Method, Path, Query, Result, Shooter, Shot, Turret, Vector};

const FIELDS: &[&str] =
    &["shooter", "target", "pathTime", "shot", "horizon", "tolerance", "method", "pieces", "precision"];

impl<'a> Query<'a> {
    /// Checks the query's keys and reads its target, which the query then borrows.
    pub(crate) fn read_target(input: &Reader) -> Result<Path> {
        Path::read(&input.object(FIELDS)?.get("target")?)
    }

    /// Reads the rest. Ranges are left to the solvers, which check them for every caller.
    pub(crate) fn read(input: &Reader, target: &'a Path) -> Result<Self> {
        let mut query = Self::new(shooter(&input.get("shooter")?)?, target, shot(&input.get("shot")?)?);
        let number = |key, default| input.maybe(key, |it| it.number()).map(|given| given.unwrap_or(default));
        query.path_time = number("pathTime", query.path_time)?;
        query.horizon = number("horizon", query.horizon)?;
        query.tolerance = number("tolerance", query.tolerance)?;
        query.method = method(input)?;
        Ok(query)
    }
}

pub(super) fn shooter(input: &Reader) -> Result<Shooter> {
    let position =
        input.object(&["position", "velocity", "facing", "turnRate"])?.get("position")?.vector()?;
    let turret = match (input.maybe("facing", facing)?, input.maybe("turnRate", |it| it.number())?) {
        (Some(facing), Some(turn_rate)) => Some(Turret::new(facing, turn_rate)),
        (None, None) => None,
        (None, _) => return Err(Error::new("shooter.facing", "must be given with turnRate")),
        (_, None) => return Err(Error::new("shooter.turnRate", "must be given with facing")),
    };
    Ok(Shooter { position, velocity: vector_or_zero(input, "velocity")?, turret })
}

/// An angle in the plane, or a vector.
fn facing(input: &Reader) -> Result<Vector> {
    if input.is_number() { Ok(Vector::planar(angle::unit(input.number()?))) } else { input.vector() }
}

fn vector_or_zero(input: &Reader, key: &'static str) -> Result<Vector> {
    Ok(input.maybe(key, |it| it.vector())?.unwrap_or_default())
}

pub(super) fn shot(input: &Reader) -> Result<Shot> {
    input.object(&["speed", "gravity", "drag", "wind", "thrust", "barrel", "delay", "tick"])?;
    let number = |key| input.maybe(key, |it| it.number());
    Ok(Shot {
        speed: input.get("speed")?.number()?,
        gravity: vector_or_zero(input, "gravity")?,
        drag: number("drag")?.unwrap_or(0.0),
        wind: vector_or_zero(input, "wind")?,
        thrust: number("thrust")?.unwrap_or(0.0),
        barrel: number("barrel")?.unwrap_or(0.0),
        delay: number("delay")?.unwrap_or(0.0),
        tick: number("tick")?,
    })
}

fn method(input: &Reader) -> Result<Method> {
    let name = input.maybe("method", |it| it.choice(&["earliest", "quadratic", "vector", "golden"]))?;
    let (pieces, precision) = (input.optional("pieces")?, input.optional("precision")?);
    if name == Some("golden") {
        return Ok(Method::Golden {
            pieces: pieces.map_or(Ok(5), |it| it.integer())?,
            precision: precision.map_or(Ok(1e-9), |it| it.number())?,
        });
    }
    if let Some(setting) = pieces.or(precision) {
        return Err(setting.fail("is only for the method \"golden\""));
    }
    Ok(match name {
        Some("quadratic") => Method::Quadratic,
        Some("vector") => Method::Vector,
        _ => Method::Earliest,
    })
}
