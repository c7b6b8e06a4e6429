//! Seeded numbers for tests and the examples that share their inputs.

#[path = "../../src/math/random.rs"]
#[expect(dead_code, reason = "only `mix` is borrowed")]
mod library;

/// SplitMix64's own sequence, which the manual's tables were measured on.
pub struct Random(pub u64);

impl Random {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        let bits = library::mix(self.0, 0);
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        low + (high - low) * (bits >> 11) as f64 / (1_u64 << 53) as f64
    }
}
