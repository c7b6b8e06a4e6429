//! Taking turns where there is no room to pass.
//!
//! `courtesy` settles most meetings ship by ship: one claims the `passage`, and the other waits or finds a `refuge`.
//! That is quick, and not complete. Where it fails, `joint` planning solves a `puzzle` on a `roadmap` for a few ships
//! at once, and they fly it as a `shuffle`.

mod attempt;
mod courtesy;
pub(crate) mod joint;
mod lanes;
mod passage;
mod puzzle;
mod refuge;
mod roadmap;
pub(crate) mod shuffle;
mod ticket;

pub(crate) use self::attempt::Attempt;
pub(crate) use self::courtesy::{Courtesy, Role};
pub(crate) use self::passage::{MOST_POINTS, stretch};
pub(crate) use self::ticket::{Standing, Ticket};
