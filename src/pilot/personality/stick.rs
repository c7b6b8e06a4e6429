//! Controls from outside: a player's, or messages stamped with a tick.

use crate::math::check;
use crate::pilot::Controls;
use crate::{Error, ErrorKind, Result};

/// Up to here an `f64` holds every whole number.
const LAST_TICK: u64 = 1 << 53;
/// The most messages that may wait for their tick: over a minute of one a tick.
pub(crate) const MAX_WAITING: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(crate) struct Stick {
    pub held: Controls,
    /// The stamp of what is held. Anything older is stale.
    pub held_since: u64,
    /// Whether what is held came without a stamp, and so counts as stamped with the coming tick.
    pub is_fresh: bool,
    /// In the order of their stamps, which are all different.
    pub waiting: Vec<(u64, Controls)>,
}

impl Stick {
    pub fn receive(&mut self, controls: Controls, stamp: Option<u64>) -> Result<()> {
        let Some(stamp) = stamp else {
            (self.held, self.is_fresh) = (controls, true);
            return Ok(());
        };
        if stamp > LAST_TICK {
            return Err(check::refuse("tick", "a whole number from 0 to 2^53", stamp as f64));
        }
        match self.waiting.binary_search_by_key(&stamp, |message| message.0) {
            _ if stamp < self.held_since => {}
            Ok(place) => self.waiting[place].1 = controls,
            Err(_) if self.waiting.len() == MAX_WAITING => {
                return Err(Error::of(
                    ErrorKind::OverLimit,
                    "tick",
                    format!("cannot be taken: {MAX_WAITING} messages are waiting"),
                ));
            }
            Err(place) => self.waiting.insert(place, (stamp, controls)),
        }
        Ok(())
    }

    /// The newest controls that are due.
    pub fn at(&mut self, tick: u64) -> Controls {
        let due = self.waiting.partition_point(|message| message.0 <= tick);
        if std::mem::take(&mut self.is_fresh) {
            self.held_since = tick;
        } else if let Some(&newest) = self.waiting[..due].last() {
            (self.held_since, self.held) = newest;
        }
        self.waiting.drain(..due);
        self.held
    }
}
