//! The scene's colours.

use crate::scene::draw::Ink;

pub(super) const TARGET: Ink = Ink::Red;
