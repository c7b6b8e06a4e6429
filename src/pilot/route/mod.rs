//! Routes over whatever stands still.
//!
//! `walls` measures room against true outlines. `chart` cuts the free space into a quadtree, as searches ask for
//! it, and `still` keeps both for a world until a body changes. `search` is A* over those cells, and `line`
//! follows what it finds.

mod chart;
mod line;
mod search;
mod still;
mod walls;

pub(crate) use self::chart::Chart;
pub(crate) use self::line::{Line, MOST_CORNERS};
pub(crate) use self::search::{Girth, Quest, Search};
pub(crate) use self::still::Still;
pub(crate) use self::walls::{Outline, Space, Walls};

/// Goals and sizes are held to this, which is far outside any world, so that a snapshot can hold every route.
pub(crate) const FARTHEST: f64 = 1e20;
