//! Routes over whatever stands still.
//!
//! `walls` measures room against true outlines. `chart` cuts the free space into a quadtree or an octree, as searches ask for it,
//! and `level` keeps both for a world until a body changes. `search` is A* over those cells. An `inquiry` runs it for
//! all the ships that share a goal, the `router` shares out the work, and `line` follows what they find.

mod band;
mod chart;
mod destination;
mod inquiry;
mod level;
mod line;
mod names;
mod plain;
mod rim;
mod router;
mod search;
mod walls;

pub(crate) use self::chart::{Key, TOP_LEVEL, grain_for, nudged};
pub(crate) use self::destination::Destination;
pub(crate) use self::inquiry::{Answer, Asker, Inquiry, Outcome, Outward, Query};
pub(crate) use self::level::Level;
pub(crate) use self::line::{Line, legs, length};
pub(crate) use self::names::{Names, name};
pub(crate) use self::rim::rim;
pub(crate) use self::router::Router;
pub(crate) use self::search::{Costs, Node, Search, pulled_taut};
pub(crate) use self::walls::{Space, Walls};
