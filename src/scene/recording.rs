//! What the user did on the stage, stamped with scene time, so that any moment can be replayed.

use glam::DVec2;

/// More inputs than minutes of play give. Past it the oldest go.
pub(super) const MOST_INPUTS: usize = 40_000;
/// The width of the field in which a pointer is chased, unless the user sets another.
pub(super) const USUAL_FIELD: f64 = 800.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    Move,
    Leave,
    Click,
    /// The keys now held, a bit for each [`Key`].
    Keys(u16),
}

impl Deed {
    fn is_pointer(self) -> bool {
        matches!(self, Self::Move | Self::Leave)
    }
}

/// In the order of `KEYS` in `www/figure/keys.ts`.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Left,
    Right,
    Up,
    Down,
    Fire,
    RollLeft,
    RollRight,
    Slower,
    Faster,
}

/// The bits of the keys that steer.
const ARROWS: u16 = 0b1111;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Input {
    pub time: f64,
    pub deed: Deed,
    pub at: DVec2,
}

/// What all the inputs so far add up to.
#[derive(Clone, Copy, Default, PartialEq)]
struct Held {
    pointer: Option<DVec2>,
    keys: u16,
    keys_steer: bool,
}

impl Held {
    fn after(self, input: Input) -> Self {
        match input.deed {
            Deed::Move => Self { pointer: Some(input.at), keys_steer: false, ..self },
            Deed::Leave => Self { pointer: None, ..self },
            Deed::Click => self,
            Deed::Keys(keys) => Self { keys, keys_steer: self.keys_steer || keys & ARROWS != 0, ..self },
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Recording {
    /// In time order.
    inputs: Vec<Input>,
    /// One for each input, so that no look-up walks back through thousands of clicks.
    held: Vec<Held>,
}

impl Recording {
    /// Adds an input. One made after scrubbing back starts a new future, so later ones are dropped.
    pub fn add(&mut self, input: Input) {
        let past = self.until(input.time);
        let repeated = past.last().is_some_and(|last| (last.time, last.deed) == (input.time, input.deed));
        self.remove(past.len() - usize::from(repeated)..self.inputs.len());
        if self.inputs.len() >= MOST_INPUTS {
            self.remove(0..MOST_INPUTS / 4);
        }
        self.held.push(self.held_at(input.time).after(input));
        self.inputs.push(input);
    }

    /// Forgets what happened before `time`, except where the pointer was left.
    pub fn forget_before(&mut self, time: f64) {
        let past = self.until(time);
        let (count, last_pointer) = (past.len(), past.iter().rposition(|input| input.deed.is_pointer()));
        self.remove(last_pointer.map_or(0, |index| index + 1)..count);
        self.remove(0..last_pointer.unwrap_or(0));
    }

    fn remove(&mut self, range: std::ops::Range<usize>) {
        self.inputs.drain(range.clone());
        self.held.drain(range);
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    pub fn until(&self, time: f64) -> &[Input] {
        &self.inputs[..self.inputs.partition_point(|input| input.time <= time)]
    }

    pub fn clicks_until(&self, time: f64) -> impl DoubleEndedIterator<Item = &Input> {
        self.until(time).iter().filter(|input| input.deed == Deed::Click)
    }

    /// The pointer or, while there is none, a lazy figure of eight in a field of this width.
    pub fn target(&self, time: f64, field: f64) -> DVec2 {
        let idle = || DVec2::new(300.0 * libm::sin(0.45 * time - 0.9), 90.0 + 70.0 * libm::sin(0.9 * time));
        self.pointer(time).unwrap_or_else(|| idle() * (field / USUAL_FIELD))
    }

    /// The target's mean velocity over the last `memory` seconds. Coming or going is no movement.
    pub fn target_velocity(&self, time: f64, field: f64, memory: f64) -> DVec2 {
        let unbroken = self.pointer(time).is_some() == self.pointer(time - memory).is_some();
        if unbroken {
            (self.target(time, field) - self.target(time - memory, field)) / memory
        } else {
            DVec2::ZERO
        }
    }

    /// When to fire: at each click and, if there is a `reload`, on that beat. Only the last `seconds` count.
    pub fn triggers(&self, time: f64, seconds: f64, reload: Option<f64>) -> impl Iterator<Item = f64> {
        let recent = move |then: &f64| time - then < seconds;
        let beats =
            reload.map(|reload| (0..=(time / reload) as u64).rev().map(move |beat| beat as f64 * reload));
        let clicks = self.clicks_until(time).rev().map(|click| click.time).take_while(recent);
        beats.into_iter().flatten().take_while(recent).chain(clicks)
    }

    pub fn holds(&self, time: f64, key: Key) -> bool {
        self.keys(time) & (1 << key as u8) != 0
    }

    /// The keys held at `time`, a bit for each.
    pub fn keys(&self, time: f64) -> u16 {
        self.held_at(time).keys
    }

    /// The time of the last input, if there is any.
    pub fn end(&self) -> Option<f64> {
        self.inputs.last().map(|input| input.time)
    }

    /// The pointer, unless a key has steered since it last moved.
    pub fn steering_pointer(&self, time: f64) -> Option<DVec2> {
        let held = self.held_at(time);
        held.pointer.filter(|_| !held.keys_steer)
    }

    /// Where the pointer was at `time`, if it was on the stage. It looks only at the past.
    pub fn pointer(&self, time: f64) -> Option<DVec2> {
        self.held_at(time).pointer
    }

    fn held_at(&self, time: f64) -> Held {
        self.held[..self.until(time).len()].last().copied().unwrap_or_default()
    }
}
