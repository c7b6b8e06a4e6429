//! The scene comes in two small downloads, each of which leaves out the largest parts of the other. One has formulas,
//! and duels with no limits or quadratic drag. The other has the pointer, and the layouts beyond a duel.

use crate::aiming::{aim_all_basic, aim_basic};
pub(super) use crate::scene::download::lacking;
use crate::{Aim, Hits, Query, Result};

pub(super) const HAS_FORMULAS: bool = cfg!(feature = "_scene-aim");
pub(super) const HAS_WEAPONS: bool = cfg!(feature = "_scene-weapons");

pub(super) fn aim(query: &Query) -> Result<Aim> {
    if HAS_WEAPONS { crate::aim(query) } else { aim_basic(query) }
}

pub(super) fn aim_all(query: &Query) -> Result<Hits> {
    if HAS_WEAPONS { crate::aim_all(query) } else { aim_all_basic(query) }
}
