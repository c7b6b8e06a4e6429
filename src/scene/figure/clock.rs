//! The time that a figure is at.

/// About a year of play.
pub(super) const LATEST: f64 = 3e7;

#[derive(Default)]
pub(super) struct Clock {
    pub time: f64,
    pub playing: bool,
    /// A time shown while the pointer hovers. The clock waits meanwhile.
    pub peek: Option<f64>,
    /// The latest time that a live scene has reached.
    pub furthest: f64,
}

impl Clock {
    pub fn shown(&self) -> f64 {
        self.peek.unwrap_or(self.time)
    }
}
