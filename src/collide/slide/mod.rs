//! A character controller: gather the planes that it touches, take the nearest move that respects them all, sweep, and
//! repeat.

mod ground;
mod mover;
mod query;
mod trail;
mod walk;

use ground::Gait;
use mover::Mover;
pub use query::{Slid, Slide};
pub(crate) use trail::{Support, Trail, deflect, trail};

use crate::{Error, ErrorKind, Result, Vector};

/// Moves a character as far as it can, along whatever it meets. With an `up` it walks: it climbs and descends ledges and
/// slopes, and takes a steep face for a wall.
///
/// ```
/// use leadshot::{Collider, Part, Rotation, Slide, slide};
///
/// let floor = Part::cuboid([0.0, -1.0], [9.0, 1.0], Rotation::IDENTITY);
/// let kerb = Part::cuboid([5.0, 0.0], [4.0, 0.25], Rotation::IDENTITY);
/// let level = Collider::new([floor, kerb])?;
/// let character = Collider::new([Part::capsule([0.0, 0.3], [0.0, 1.5], 0.3)])?;
/// let query = Slide::new(&character, [0.0, 0.0], [2.0, -0.1], &level).with_up([0.0, 1.0]).with_step(0.3);
/// let slid = slide(&query)?;
/// assert!(slid.grounded && slid.position.distance([2.0, 0.25].into()) < 1e-9);
/// # Ok::<(), leadshot::Error>(())
/// ```
pub fn slide(query: &Slide) -> Result<Slid> {
    query.check()?;
    // A sweep can refuse nothing else.
    slid(query)
        .map_err(|_| Error::of(ErrorKind::OutOfRange, "move", "must not take the character beyond ±1e30"))
}

fn slid(query: &Slide) -> Result<Slid> {
    let (movement, size) = (query.movement.xyz(), query.size());
    let gait = Gait::new(query, size);
    let mut mover = Mover::new(query, gait.as_ref(), size)?;
    mover.push_out()?;
    match &gait {
        Some(gait) => gait.walk(&mut mover, movement)?,
        None => mover.glide(movement, false)?,
    }
    mover.sit()?;
    mover.push_out()?;
    Ok(Slid {
        position: Vector::of(mover.position),
        grounded: mover.is_grounded() || mover.is_wedged(),
        contacts: mover.contacts,
    })
}
