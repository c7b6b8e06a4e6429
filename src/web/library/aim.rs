//! `aim`, `aimAll`, `lob` and `trajectory`.

use crate::wire::Wire;
use crate::wire::types::aim::AimQuery;
use crate::wire::types::lob::{OwnedLobQuery, Trajectory};
use crate::{Aim, Hits, Lob, Path};

exports! {
    /// `aim(query)`
    fn aim(input) -> Aim {
        crate::aim(&AimQuery::read(input)?.query())
    }

    /// `aimAll(query)`
    fn aim_all(input) -> Hits {
        crate::aim_all(&AimQuery::read(input)?.query())
    }

    /// `lob(query)`
    fn lob(input) -> Lob {
        crate::lob(&OwnedLobQuery::read(input)?.query())
    }

    /// `trajectory(query, answer)`
    fn trajectory(input) -> Trajectory {
        let (query, answer) = (input.get("query")?, input.get("answer")?);
        let direction = answer.get("direction")?.vector()?;
        let time = answer.get("time")?.number()?;
        let path = match answer.maybe("velocity", |velocity| velocity.vector())? {
            Some(velocity) => {
                let lob = OwnedLobQuery::read(&query)?;
                Path::accelerating(lob.shooter.position, velocity, lob.gravity)
            }
            None => AimQuery::read(&query)?.query().trajectory(direction, answer.get("fireTime")?.number()?, time),
        };
        Ok(Trajectory::of(&path?))
    }
}
