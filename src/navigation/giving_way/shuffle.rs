//! A joint plan for ships that giving way one by one has not freed.
//!
//! It is flown by its order of passing and not by a clock (Hönig and others, 2019), so any engine can follow it: a ship
//! may fly its next leg once every earlier leg that crosses it has been flown.

use glam::DVec3;

use crate::math::capsule::Capsule;
use crate::navigation::id::Id;
use crate::navigation::tuning::{MOST_SHUFFLERS, PLACE_TOLERANCE};

#[derive(Clone, Debug)]
pub(crate) struct Shuffle {
    /// Those that are yet to be flown, in order.
    pub legs: Vec<Leg>,
    /// The ships that stand or fly as it says, each with the point at which it waits.
    pub posts: Vec<Post>,
    pub stage: Stage,
    /// The tick at which it is given up, unless another leg has been flown.
    pub deadline: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    /// All go at once to their first posts, which are a little further apart than they stood.
    Loosening,
    Passing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub ship: Id,
    pub to: DVec3,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Post {
    pub ship: Id,
    pub point: DVec3,
    pub radius: f64,
    /// Whether it flies on by itself after its last leg.
    pub leaves: bool,
}

impl Shuffle {
    /// What is left of each leg, as the shape that its ship sweeps.
    fn sweeps(&self, position: &dyn Fn(Id) -> DVec3) -> Vec<Capsule> {
        let mut places: Vec<_> = self.posts.iter().map(|post| position(post.ship)).collect();
        let sweep = |leg: &Leg| {
            let post = self.posts.iter().position(|post| post.ship == leg.ship)?;
            Some(Capsule::between(
                std::mem::replace(&mut places[post], leg.to),
                leg.to,
                self.posts[post].radius,
            ))
        };
        self.legs.iter().take(4 * MOST_SHUFFLERS).filter_map(sweep).collect()
    }

    /// Sends each ship that is at its post on its next leg, if it may go. Returns whether a leg has been flown.
    pub fn advance(&mut self, position: &dyn Fn(Id) -> DVec3) -> bool {
        if self.stage == Stage::Loosening {
            let is_loose = self
                .posts
                .iter()
                .all(|post| position(post.ship).distance(post.point) < 2.0 * PLACE_TOLERANCE * post.radius);
            self.stage = if is_loose { Stage::Passing } else { Stage::Loosening };
            return is_loose;
        }
        let (sweeps, mut flown) = (self.sweeps(position), None);
        for post in &mut self.posts {
            let Some(next) = self.legs.iter().take(sweeps.len()).position(|leg| leg.ship == post.ship) else {
                continue;
            };
            if post.point == self.legs[next].to
                && position(post.ship).distance(post.point) < PLACE_TOLERANCE * post.radius
            {
                flown = Some(next);
            } else if sweeps[..next].iter().all(|earlier| earlier.gap(&sweeps[next]) > 0.1 * post.radius) {
                post.point = self.legs[next].to;
            }
        }
        let Some(leg) = flown.map(|index| self.legs.remove(index)) else { return false };
        let legs = &self.legs;
        self.posts.retain(|post| {
            !(post.ship == leg.ship && post.leaves && legs.iter().all(|leg| leg.ship != post.ship))
        });
        true
    }
}
