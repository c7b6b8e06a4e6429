//! Numbers and vectors that every other part builds on.

pub(crate) mod angle;
mod area;
mod attitude;
pub(crate) mod capsule;
pub(crate) mod check;
mod dimensions;
mod facet;
pub(crate) mod interval;
mod limit;
pub(crate) mod nearest;
pub(crate) mod order;
pub(crate) mod planes;
mod pose;
pub(crate) mod random;
pub(crate) mod roots;
pub(crate) mod text;
pub(crate) mod tree;
pub(crate) mod turn;
mod vector;

pub(crate) use area::Area;
pub(crate) use attitude::Attitude;
pub(crate) use dimensions::Dimensions;
pub(crate) use facet::Facet;
pub(crate) use limit::{Limit, greater, lesser};
pub(crate) use pose::{Pose, TICK, TICKS_A_SECOND};
pub use vector::Vector;
