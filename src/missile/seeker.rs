//! Pure pursuit. It orbits a target inside its turning circle, and loses one outside its field of view.

use super::Afterburner;
use super::command::{Command, Sight};
use crate::builders::builders;

/// The settings of [`Guidance::Seeker`](super::Guidance::Seeker).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SeekerLaw {
    /// When it boosts.
    pub afterburner: Afterburner,
    /// The full width of the cone that it sees, in radians. By default it sees all round.
    pub field_of_view: Option<f64>,
}

builders!(SeekerLaw { with_afterburner(afterburner: Afterburner), with_field_of_view(field_of_view: f64) });

impl SeekerLaw {
    pub(super) fn command(&self, sight: &Sight) -> Command {
        let bearing = sight.bearing(sight.offset());
        if self.field_of_view.is_some_and(|width| bearing.angle.abs() > width / 2.0) {
            return Command::STRAIGHT;
        }
        Command::turn_by(bearing, self.afterburner.lit(sight, bearing))
    }
}
