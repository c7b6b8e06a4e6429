//! One character after a tick, and what it was told to do.

use glam::DVec2;

use crate::{Contact, Slid, Vector};

/// A character that makes less than this share of its stride is stopped.
const STALLED: f64 = 0.02;
/// A unit normal's component that is smaller than this is rounding.
pub(super) const SQUARE: f64 = 1e-6;

#[derive(Clone, Copy, Default)]
pub(super) struct Command {
    /// The share of full speed, from −1 for left to 1 for right.
    pub run: f64,
    pub jump: bool,
}

pub(super) struct Walker {
    /// Where its feet were before the tick.
    pub from: DVec2,
    /// The move that it asked of its controller.
    pub movement: DVec2,
    /// The controller's answer.
    pub slid: Slid,
    /// Its upward speed.
    pub rise: f64,
}

impl Walker {
    /// In the air until its first tick says otherwise.
    pub fn at(feet: DVec2) -> Self {
        let slid = Slid { position: Vector::of(feet.extend(0.0)), grounded: false, contacts: Vec::new() };
        Self { from: feet, movement: DVec2::ZERO, slid, rise: 0.0 }
    }

    pub fn feet(&self) -> DVec2 {
        self.slid.position.xy()
    }

    pub fn travel(&self) -> DVec2 {
        self.feet() - self.from
    }

    /// The contact that faces its way most squarely.
    pub fn obstacle(&self) -> Option<&Contact> {
        let facing = |contact: &Contact| -contact.normal.x * self.movement.x.signum();
        let ahead = self.slid.contacts.iter().filter(|it| self.movement.x != 0.0 && facing(it) > SQUARE);
        ahead.max_by(|a, b| facing(a).total_cmp(&facing(b)))
    }

    /// The most level of the contacts that are under it.
    pub fn support(&self) -> Option<&Contact> {
        let below = self.slid.contacts.iter().filter(|contact| contact.normal.y > SQUARE);
        below.max_by(|a, b| a.normal.y.total_cmp(&b.normal.y))
    }

    pub fn is_stopped(&self) -> bool {
        self.obstacle().is_some() && self.travel().x / self.movement.x < STALLED
    }
}
