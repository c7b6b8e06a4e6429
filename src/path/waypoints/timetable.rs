//! A bucket index of a route's pieces by time. A plain binary search would be dominated by cache misses.

use std::ops::Range;

/// Cuts a stretch of time into equal slots, about one a piece.
pub(super) struct Timetable {
    from: f64,
    slots_a_second: f64,
    /// How many pieces start before each slot, and then how many there are.
    earlier: Vec<u32>,
}

impl Timetable {
    /// `starts` are in order. Those outside `from..to` go in the first slot or the last.
    pub fn new(from: f64, to: f64, starts: impl ExactSizeIterator<Item = f64>) -> Self {
        let slots = starts.len();
        let mut table =
            Self { from, slots_a_second: slots as f64 / (to - from), earlier: vec![0; slots + 1] };
        for start in starts {
            let slot = table.slot(start);
            table.earlier[slot + 1] += 1;
        }
        for slot in 0..slots {
            table.earlier[slot + 1] += table.earlier[slot];
        }
        table
    }

    /// Pieces before this range start before `t`, and pieces after it start later.
    #[inline(always)]
    pub fn near(&self, t: f64) -> Range<usize> {
        let slot = self.slot(t);
        self.earlier[slot] as usize..self.earlier[slot + 1] as usize
    }

    /// It never falls as `t` grows, whatever the rounding.
    #[inline(always)]
    fn slot(&self, t: f64) -> usize {
        (((t - self.from) * self.slots_a_second) as u32 as usize).min(self.earlier.len() - 2)
    }
}
