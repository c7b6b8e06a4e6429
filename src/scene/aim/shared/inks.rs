//! The scene's colours.

use crate::scene::draw::Ink;

pub const TARGET: Ink = Ink::Red;
pub const FRONT: Ink = Ink::Sky;
pub const RHO: Ink = Ink::Text;
