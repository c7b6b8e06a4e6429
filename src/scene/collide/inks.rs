//! The scene's colours.

use crate::scene::draw::Ink;

pub(super) const CONTACT: Ink = Ink::Green;
pub(super) const STEPPING: Ink = Ink::Gold;
pub(super) const TESTED: Ink = Ink::Purple;
pub(super) const NAIVE: Ink = Ink::Gold;
pub(super) const SLIDER: Ink = Ink::Blue;
pub(super) const LEVEL: Ink = Ink::Muted;
