//! A query from plain data.

use crate::data::Reader;
use crate::{Method, Path, Query, Result, Shooter, Shot};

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

fn shooter(input: &Reader) -> Result<Shooter> {
    Ok(Shooter::at(input.object(&["position"])?.get("position")?.vector()?))
}

fn shot(input: &Reader) -> Result<Shot> {
    Ok(Shot::new(input.object(&["speed"])?.get("speed")?.number()?))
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
