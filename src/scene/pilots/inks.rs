//! The scene's colours.

use crate::scene::draw::Ink;

pub(super) const SHIP: Ink = Ink::Blue;
pub(super) const ENEMY: Ink = Ink::Red;
pub(super) const PLAN: Ink = Ink::Green;
pub(super) const LANE: Ink = Ink::Sky;
pub(super) const ROUTE: Ink = Ink::Text;
pub(super) const REJECTED: Ink = Ink::Purple;
pub(super) const FLAME: Ink = Ink::Gold;
