//! The scene's colours.

use crate::scene::draw::Ink;

pub(super) const TARGET: Ink = Ink::Red;
pub(super) const FRONT: Ink = Ink::Sky;
pub(super) const RHO: Ink = Ink::Text;
