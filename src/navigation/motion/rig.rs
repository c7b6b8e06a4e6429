//! An engine in its ship: from the turns that a plan wants to the controls that make them, and back.
//!
//! Plans know only a ship's nose. It turns the shortest way, which adds no roll, so its top matters only here.

use std::ops::Deref;

use glam::{DMat3, DVec3};

use super::engine::{Controls, Engine};
use crate::math::Limit;
use crate::math::turn::{Turn, pivot, square_to};

#[derive(Clone, Copy)]
pub(crate) struct Rig {
    pub engine: Engine,
    /// As the tick begins.
    pub top: DVec3,
}

impl Deref for Rig {
    type Target = Engine;

    #[inline(always)]
    fn deref(&self) -> &Engine {
        &self.engine
    }
}

impl Rig {
    /// Ahead, to the left and up, for a ship that points along `nose`.
    #[inline]
    pub fn axes(&self, nose: DVec3) -> DMat3 {
        let top = square_to(nose, self.top);
        DMat3::from_cols(nose, top.cross(nose), top)
    }

    /// Its axes once `turn` has brought its nose from one direction to another.
    #[inline]
    pub fn axes_after(&self, [from, to]: [DVec3; 2], turn: Turn) -> DMat3 {
        let top = turn.apply(square_to(from, self.top));
        DMat3::from_cols(to, top.cross(to), top)
    }

    /// The axis about which it turns from one direction to another.
    #[inline]
    pub fn pivot(&self, from: DVec3, to: DVec3) -> DVec3 {
        pivot(from, to, self.top)
    }

    #[inline]
    pub fn turn_between(&self, from: DVec3, to: DVec3) -> Turn {
        Turn::between(from, to, self.top)
    }

    /// The turn that `controls` make in a tick.
    #[inline]
    pub fn turn_of(&self, nose: DVec3, controls: Controls) -> Turn {
        Turn::of(self.axes(nose) * self.spin(controls))
    }

    /// Controls that only turn about `axis`, with the stick so far over.
    #[inline]
    pub fn steering(&self, nose: DVec3, axis: DVec3, amount: f64) -> Controls {
        let (axes, most) = (self.axes(nose), self.most_turn());
        let share = |along: DVec3| (axis.dot(along) * amount.limit(0.0, most)).limit(-most, most) + 0.0;
        Controls { turn: share(axes.z_axis), pitch: share(-axes.y_axis), ..Controls::default() }
    }
}
