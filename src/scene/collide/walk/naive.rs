//! The character controller of many tutorials: move, then push out of each part by the shortest way.

use crate::{Body, Collider, Result, Slid, Slide, Sweep, Vector, sweep};

/// `parts` are the level's, each on its own. Whatever pushes the character upward counts as ground.
pub(super) fn push_out(query: &Slide, parts: &[Collider]) -> Result<Slid> {
    let (mut position, mut contacts) = (query.position + query.movement, Vec::new());
    for (index, part) in parts.iter().enumerate() {
        let overlap = Sweep::new(Body::new(part, Vector::ZERO), Body::new(query.collider, position), 0.0);
        if let Some(mut contact) = sweep(&overlap)?.filter(|contact| contact.depth > 0.0) {
            position += contact.normal * contact.depth;
            contact.part_a = index;
            contacts.push(contact);
        }
    }
    Ok(Slid { position, grounded: contacts.iter().any(|contact| contact.normal.y > 1e-6), contacts })
}
