//! The scene comes in two small downloads, each of which leaves out the largest parts of the other. One has formulas,
//! and duels with no limits or quadratic drag. The other has the pointer, and the layouts beyond a duel.

use crate::aiming::{aim_all_basic, aim_basic};
use crate::{Aim, Error, ErrorKind, Hits, Query, Result};

pub(super) const HAS_FORMULAS: bool = cfg!(feature = "_scene-aim");
pub(super) const HAS_WEAPONS: bool = cfg!(feature = "_scene-weapons");

/// The element answers an error with this field by loading the whole: see `www/figure/reports.ts`.
pub(super) fn lacking() -> Error {
    Error::of(ErrorKind::Unsupported, "download", "lacks a part of this scene")
}

pub(super) fn aim(query: &Query) -> Result<Aim> {
    if HAS_WEAPONS { crate::aim(query) } else { aim_basic(query) }
}

pub(super) fn aim_all(query: &Query) -> Result<Hits> {
    if HAS_WEAPONS { crate::aim_all(query) } else { aim_all_basic(query) }
}
