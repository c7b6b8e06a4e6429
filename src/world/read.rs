//! What goes into a world, from plain data. Ranges are left to the world, and teams to the caller.

use crate::data::Reader;
#[cfg(feature = "js")]
use crate::{BodySpec, Collider, Error, Launch, MissileSpec, Path, Pilot, Placement, ShipSpec};
use crate::{Engine, Gun, Id, Result};

pub(crate) fn id(input: &Reader) -> Result<Id> {
    input.integer().map(Id)
}

pub(super) fn engine(input: &Reader) -> Result<Engine> {
    input.object(&["maxSpeed", "acceleration", "turnRate"])?;
    let number = |key| input.get(key)?.number();
    Ok(Engine::new(number("maxSpeed")?, number("acceleration")?, number("turnRate")?))
}

pub(super) fn gun(input: &Reader) -> Result<Gun> {
    input.object(&["speed", "range", "reload", "damage"])?;
    let number = |key| input.get(key)?.number();
    let gun = Gun::new(number("speed")?, number("range")?, number("reload")?);
    Ok(Gun { damage: input.maybe("damage", |it| it.number())?.unwrap_or(gun.damage), ..gun })
}

#[cfg(feature = "js")]
pub(crate) fn body(input: &Reader) -> Result<BodySpec> {
    input.object(&["position", "velocity", "heading", "path", "parts", "team"])?;
    let mut spec = match (input.maybe("path", Path::read)?, input.optional("position")?) {
        (None, Some(position)) => BodySpec::new(position.vector()?, Collider::read(input)?),
        (None, None) => return Err(Error::new("position", "is missing; give a position or a path")),
        (Some(path), None) => BodySpec::on_path(path, Collider::read(input)?),
        (Some(_), Some(position)) => return Err(position.fail("cannot be given with a path")),
    };
    spec.velocity = input.maybe("velocity", |it| it.vector())?.unwrap_or(spec.velocity);
    spec.heading = input.maybe("heading", |it| it.number())?.unwrap_or(spec.heading);
    Ok(spec)
}

#[cfg(feature = "js")]
pub(crate) fn ship(input: &Reader) -> Result<ShipSpec> {
    input.object(&["position", "heading", "speed", "parts", "engine", "gun", "health", "team", "pilot"])?;
    let mut spec = ShipSpec::new(
        input.get("position")?.vector()?,
        input.get("heading")?.number()?,
        Collider::read(input)?,
        engine(&input.get("engine")?)?,
        Pilot::read(&input.get("pilot")?)?,
    );
    spec.speed = input.maybe("speed", |it| it.number())?.unwrap_or(spec.speed);
    spec.health = input.maybe("health", |it| it.number())?.unwrap_or(spec.health);
    spec.gun = input.maybe("gun", gun)?;
    Ok(spec)
}

/// With its target.
#[cfg(feature = "js")]
pub(crate) fn missile(input: &Reader) -> Result<(MissileSpec, Id)> {
    let launch = Launch::read(input, &["target", "damage", "team"])?;
    let damage = input.maybe("damage", |it| it.number())?;
    Ok((MissileSpec { launch, damage, team: None }, id(&input.get("target")?)?))
}

#[cfg(feature = "js")]
pub(crate) fn placement(input: &Reader) -> Result<Placement> {
    input.object(&["position", "velocity", "heading"])?;
    Ok(Placement {
        position: input.maybe("position", |it| it.vector())?,
        velocity: input.maybe("velocity", |it| it.vector())?,
        heading: input.maybe("heading", |it| it.number())?,
    })
}
