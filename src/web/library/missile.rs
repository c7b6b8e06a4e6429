//! The methods of `Missile`.

use super::instances::{self, Class, Owned};
use crate::wire::Wire;
use crate::{Launch, Missile, MissileState, MissileTarget};

impl Class for Missile {
    const KEY: &str = "missile";
    const NAME: &str = "Missile";
}

exports! {
    /// `new Missile(options)`
    fn missile_new(input) -> usize {
        Ok(instances::keep(Owned::new(Missile::new(Launch::read(input)?)?), input))
    }

    /// `missile.step(target, dt)`
    fn missile_step(input) -> MissileState {
        let (target, dt) = (input.maybe("target", MissileTarget::read)?, input.get("dt")?.number()?);
        Missile::with(input, |missile| missile.step(target, dt))
    }

    /// `missile.state`
    fn missile_state(input) -> MissileState {
        Missile::with(input, |missile| Ok(missile.state()))
    }
}
