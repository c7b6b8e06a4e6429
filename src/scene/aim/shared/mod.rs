//! What the aim scene's layouts have in common.

pub mod account;
pub mod call;
pub mod curve;
pub mod duel;
pub mod editing;
pub mod gun;
pub mod handles;
pub mod hits;
pub mod inks;
pub mod limits;
pub mod miss;
pub mod path;
pub mod salvo;
pub mod settle;
pub mod stand;
pub mod surroundings;
pub mod target;
pub mod track;
