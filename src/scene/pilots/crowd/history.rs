//! A crowd through time, with checkpoints so that it can be scrubbed.

use super::super::pacing;
use super::commands::Command;
use super::moment::{Census, Moment, census};

/// In ticks.
const FIRST_CHECKPOINT_GAP: u64 = 60;
pub(super) const SAMPLE_EVERY: u64 = 15;
/// A checkpoint of a thousand units is large. At this many, every other one goes.
const MOST_CHECKPOINTS: usize = 48;

pub(super) struct History {
    pub commands: Vec<Command>,
    /// The present, before its commands. So a drag can change those without running anything again.
    reached: Moment,
    /// The same after them, if it has any.
    commanded: Option<Moment>,
    /// The moments at each multiple of the gap, before their commands. Never empty.
    checkpoints: Vec<Moment>,
    gap: u64,
    /// One at each multiple of [`SAMPLE_EVERY`], as far as it has ever run.
    pub samples: Vec<Census>,
}

impl History {
    pub fn new(start: Moment, commands: Vec<Command>) -> Self {
        let mut history = Self {
            commands,
            samples: vec![census(&start.units())],
            checkpoints: vec![start.clone()],
            gap: FIRST_CHECKPOINT_GAP,
            reached: start,
            commanded: None,
        };
        history.obey();
        history
    }

    pub fn now(&self) -> &Moment {
        self.commanded.as_ref().unwrap_or(&self.reached)
    }

    /// Those that have been given by now.
    pub fn past_commands(&self) -> &[Command] {
        &self.commands[..self.commands.partition_point(|command| command.tick <= self.reached.tick())]
    }

    /// Takes other commands, and forgets what followed the first that differs.
    pub fn revise(&mut self, commands: Vec<Command>) {
        let old = std::mem::replace(&mut self.commands, commands);
        let shared = old.iter().zip(&self.commands).take_while(|(old, new)| old == new).count();
        let changed = old.get(shared).into_iter().chain(self.commands.get(shared));
        let Some(tick) = changed.map(|command| command.tick).min() else { return };
        self.checkpoints.truncate((tick / self.gap) as usize + 1);
        self.samples.truncate((tick / SAMPLE_EVERY) as usize + 1);
        if tick < self.reached.tick() {
            self.reached = self.checkpoint(tick).clone();
        }
        self.obey();
    }

    /// It may stop short, and go on at the next call.
    pub fn seek(&mut self, tick: u64) {
        if tick < self.reached.tick() || self.checkpoint(tick).tick() > self.reached.tick() + 1 {
            self.reached = self.checkpoint(tick).clone();
            self.obey();
        }
        let until = pacing::slice_end(self.reached.tick(), tick, self.reached.head_count().max(1) as u64);
        while self.reached.tick() < until {
            if let Some(commanded) = self.commanded.take() {
                self.reached = commanded;
            }
            if !self.reached.step() {
                return;
            }
            self.record();
            self.obey();
        }
    }

    fn checkpoint(&self, tick: u64) -> &Moment {
        &self.checkpoints[((tick / self.gap) as usize).min(self.checkpoints.len() - 1)]
    }

    fn obey(&mut self) {
        let past = self.past_commands();
        let present = &past[past.partition_point(|command| command.tick < self.reached.tick())..];
        self.commanded = (!present.is_empty()).then(|| {
            let mut moment = self.reached.clone();
            moment.obey(present);
            moment
        });
    }

    fn record(&mut self) {
        let tick = self.reached.tick();
        if tick == self.samples.len() as u64 * SAMPLE_EVERY {
            self.samples.push(census(&self.reached.units()));
        }
        if tick == self.checkpoints.len() as u64 * self.gap {
            self.checkpoints.push(self.reached.clone());
        }
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.gap *= 2;
            self.checkpoints.retain(|moment| moment.tick().is_multiple_of(self.gap));
        }
    }
}
