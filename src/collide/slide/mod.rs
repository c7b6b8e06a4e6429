//! A character controller.

mod query;

pub use query::{Slid, Slide};

use super::{Body, Sweep, sweep};
use crate::{Result, Vector};

/// Moves a character along whatever it meets.
pub fn slide(query: &Slide) -> Result<Slid> {
    query.check()?;
    let (mut position, mut left, mut contacts) = (query.position, query.movement, Vec::new());
    for _ in 0..5 {
        let character = Body::new(query.collider, position).with_velocity(left);
        let cast = Sweep::new(Body::new(query.level, Vector::ZERO), character, 1.0);
        let Some(hit) = sweep(&cast.with_ignore_separating(true))? else {
            position += left;
            break;
        };
        position += left * hit.time + hit.normal * hit.depth;
        left = (left - hit.normal * left.dot(hit.normal)) * (1.0 - hit.time);
        contacts.push(hit);
    }
    let grounded = contacts.iter().any(|it| query.up.is_some_and(|up| up.dot(it.normal) > 0.7));
    Ok(Slid { position, grounded, contacts })
}
