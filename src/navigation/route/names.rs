//! A table whose keys are already well mixed.

use std::hash::{BuildHasherDefault, Hasher};

use crate::math::random::mix;

/// From a [`name`] to a place in some list.
#[expect(clippy::disallowed_types, reason = "its hasher is fixed, and nothing depends on its order")]
pub(crate) type Names = std::collections::HashMap<u64, u32, BuildHasherDefault<Unhashed>>;

/// A fingerprint of some words. Two of a million collide about once in 10⁷ tables.
pub(crate) fn name(words: &[u64]) -> u64 {
    words.iter().fold(0, |state, word| mix(state, *word))
}

#[derive(Default)]
pub(crate) struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |state, byte| mix(state, (*byte).into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = word;
    }
}
