//! Controls from outside: a player's, or messages stamped with a tick.

use crate::data::{Reader, Value};
use crate::math::check;
use crate::pilot::Controls;
use crate::pilot::saved::{LAST_TICK, bad_tick, read_tick, whole};
use crate::{Error, Result};

/// The most messages that may wait for their tick: over a minute of one a tick.
const MAX_WAITING: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(in crate::pilot) struct Stick {
    held: Controls,
    /// The stamp of what is held. Anything older is stale.
    held_since: u64,
    /// Whether what is held came without a stamp, and so counts as stamped with the coming tick.
    is_fresh: bool,
    /// In the order of their stamps, which are all different.
    waiting: Vec<(u64, Controls)>,
}

impl Stick {
    pub fn receive(&mut self, controls: Controls, stamp: Option<u64>) -> Result<()> {
        check_controls(controls)?;
        let Some(stamp) = stamp else {
            (self.held, self.is_fresh) = (controls, true);
            return Ok(());
        };
        if stamp > LAST_TICK {
            return Err(bad_tick("tick", stamp as f64));
        }
        match self.waiting.binary_search_by_key(&stamp, |message| message.0) {
            _ if stamp < self.held_since => {}
            Ok(place) => self.waiting[place].1 = controls,
            Err(_) if self.waiting.len() == MAX_WAITING => {
                return Err(Error::new(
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

    pub fn save(&self) -> Value {
        Value::object([
            ("held", save_message(&(self.held_since, self.held))),
            ("fresh", self.is_fresh.into()),
            ("waiting", Value::List(self.waiting.iter().map(save_message).collect())),
        ])
    }

    pub fn restore(input: &Reader) -> Result<Self> {
        let (held_since, held) = read_message(&input.object(&["held", "fresh", "waiting"])?.get("held")?)?;
        let mut stick =
            Self { held, held_since, is_fresh: input.get("fresh")?.boolean()?, waiting: Vec::new() };
        for item in input.get("waiting")?.items(MAX_WAITING)? {
            let (stamp, controls) = read_message(&item)?;
            stick.receive(controls, Some(stamp))?;
        }
        Ok(stick)
    }
}

fn check_controls(controls: Controls) -> Result<()> {
    for (field, value) in [("throttle", controls.throttle), ("turn", controls.turn)] {
        if check::finite(field, value)?.abs() > 1.0 {
            return Err(check::refuse(field, "from -1 to 1", value));
        }
    }
    Ok(())
}

fn save_message(&(tick, Controls { throttle, turn, fire }): &(u64, Controls)) -> Value {
    Value::object([
        ("tick", whole(tick)),
        ("throttle", throttle.into()),
        ("turn", turn.into()),
        ("fire", fire.into()),
    ])
}

fn read_message(input: &Reader) -> Result<(u64, Controls)> {
    input.object(&["tick", "throttle", "turn", "fire"])?;
    let (throttle, turn) = (input.get("throttle")?.number()?, input.get("turn")?.number()?);
    let controls = Controls::new(throttle, turn, input.get("fire")?.boolean()?);
    check_controls(controls).map_err(|error| input.locate(error))?;
    Ok((read_tick(&input.get("tick")?)?, controls))
}
