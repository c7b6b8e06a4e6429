//! What a step reports.

use crate::{Blockage, Id, Job, Vector};

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// The world's [`tick`](crate::World::tick) once it had happened: 1 for the first step.
    pub tick: u64,
    /// What it was.
    pub kind: EventKind,
}

/// What can happen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind {
    /// A ship touched a ship or a body. Each ship takes the other's touch damage, by default all its health.
    /// A touch that lasts is reported once.
    Collision {
        /// The lower id of the two.
        a: Id,
        /// The higher.
        b: Id,
        /// Where they touched.
        point: Vector,
    },
    /// A gun fired.
    Shot {
        /// Its ship or body.
        by: Id,
    },
    /// A bullet or a missile struck, and is gone.
    Hit {
        /// The ship or body that fired the bullet, or the missile itself.
        by: Id,
        /// The ship, body or missile that it struck.
        target: Id,
        /// Where.
        point: Vector,
    },
    /// A ship or a missile was destroyed, by the collision or hit before this event.
    Destroyed {
        /// Which.
        id: Id,
    },
    /// A missile ran out of fuel, and is gone.
    Spent {
        /// The missile.
        id: Id,
    },
    /// A job finished.
    JobDone {
        /// Whose it was.
        ship: Id,
        /// The job.
        job: Job,
    },
    /// A ship has found that its job cannot get on. [`Entity::blocked`](crate::Entity::blocked) lasts until it can.
    Blocked {
        /// The ship.
        ship: Id,
        /// The job, which stays first in its queue.
        job: Job,
        /// Why.
        cause: Blockage,
    },
}
