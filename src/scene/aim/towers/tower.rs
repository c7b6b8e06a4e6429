//! A tower, and the ways to edit one: its handles, its fields, and the buttons that add and remove it.

use glam::{DVec2, DVec3};

use super::super::shared::limits::FIELD_OF_FIRE;
use super::params::{ADD_TOWER, REMOVE_TOWER, TOWERS};
use crate::Result;
use crate::math::angle;
use crate::scene::draw::{Bounds, Ink};
use crate::scene::form::Field;
use crate::scene::params::{Domain, Number, Settings, Unit};
use crate::scene::pointer::{Drag, Handle, HandleStyle};
use crate::scene::scale::tidy;
use crate::scene::words::{Ruler, degrees};
use crate::wire::{List, Reader, Wire};

const MOST_TOWERS: usize = 12;
const ARC: Number =
    Number { slider: [0.0, 360.0, 1.0], unit: Unit::Other("°"), domain: Domain::Between(0.0, 360.0) };

record! {
    /// Angles are in degrees.
    struct Tower {
        position: DVec3,
        forward: f64,
        /// The whole width of its traverse.
        arc: f64,
        range: f64,
    } then |tower| {
        crate::math::check::non_negative("range", tower.range)?;
        if (0.0..=360.0).contains(&tower.arc) { Ok(tower) } else { Err(crate::math::check::refuse("arc", "from 0 to 360", tower.arc)) }
    }
}

impl Clone for Tower {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

pub(super) fn towers(settings: &Settings) -> Result<Vec<Tower>> {
    settings.read::<List<Tower, MOST_TOWERS>>(&TOWERS)
}

/// Changes the tower that an id such as "tower 2 range" names. `change` is given the id's last word.
fn edit(
    id: &str,
    settings: &mut Settings,
    change: &mut dyn FnMut(&mut Tower, &str) -> Result<()>,
) -> Option<Result<()>> {
    let mut towers = towers(settings).ok()?;
    let (index, part) =
        (0..towers.len()).find_map(|index| Some((index, id.strip_prefix(&id_of(index, ""))?)))?;
    let outcome = change(&mut towers[index], part);
    settings.set_data(&TOWERS, List::<Tower>::write(&towers));
    Some(outcome)
}

fn id_of(index: usize, part: &str) -> String {
    format!("tower {} {part}", index + 1)
}

impl Tower {
    /// Along the middle of its arc.
    pub fn ahead(&self) -> DVec2 {
        angle::unit(self.forward.to_radians())
    }

    pub fn handles(&self, index: usize, ruler: Ruler) -> [Handle; 3] {
        let at = self.position.truncate();
        let rim = |turn: f64| at + angle::unit((self.forward + turn).to_radians()) * self.range;
        let knob = |part, reading, at, ink| {
            Handle::knob(&id_of(index, part), &label_of(index, part), reading, at, ink)
        };
        let reach =
            format!("range {}, toward {}", ruler.length(self.range), degrees(self.forward.to_radians()));
        [
            knob("position", ruler.point(self.position), at, Ink::Text).styled(HandleStyle::Body),
            knob("range", reach, rim(0.0), FIELD_OF_FIRE),
            knob(
                "arc",
                format!("arc {}", degrees(self.arc.to_radians())),
                rim(0.5 * self.arc),
                FIELD_OF_FIRE,
            ),
        ]
    }

    pub fn fields(&self, index: usize) -> [Field; 4] {
        let number = |part, kind, value| {
            Field::number(&TOWERS, &id_of(index, part), &label_of(index, part), kind, value)
        };
        [
            Field::point(&TOWERS, &id_of(index, "position"), label_of(index, "").trim_end(), self.position),
            number("range", Number::radius(400.0, Domain::NonNegative), self.range),
            number("forward", Number::ANGLE, self.forward),
            number("arc", ARC, self.arc),
        ]
    }
}

fn label_of(index: usize, part: &str) -> String {
    format!("Tower {} {part}", index + 1)
}

/// `None` if the handle is no tower's.
pub(super) fn drag(handle: &str, drag: &Drag, settings: &mut Settings) -> Option<Result<()>> {
    edit(handle, settings, &mut |tower, part| {
        let offset = drag.to - tower.position.truncate();
        match part {
            "position" => tower.position = drag.snap.flat(drag.to).extend(0.0),
            "range" => {
                (tower.range, tower.forward) = (drag.snap.length(offset.length()), drag.snap.degrees(offset))
            }
            _ => {
                tower.arc =
                    2.0 * drag.snap.degrees(angle::unit(-tower.forward.to_radians()).rotate(offset)).abs()
            }
        }
        Ok(())
    })
}

/// `None` if the field is no tower's.
pub(super) fn enter(id: &str, value: &Reader, settings: &mut Settings) -> Option<Result<()>> {
    edit(id, settings, &mut |tower, part| {
        match part {
            "position" => tower.position = value.vector()?.xyz(),
            "range" => tower.range = value.number()?,
            "forward" => tower.forward = value.number()?,
            _ => tower.arc = value.number()?,
        }
        Ok(())
    })
}

/// A new tower stands within the bounds of the `lane`.
pub(super) fn act(action: &str, lane: Bounds, settings: &mut Settings) {
    let Ok(mut towers) = towers(settings) else { return };
    if ADD_TOWER.is(action) {
        // The golden ratio spreads them evenly, however many there come to be.
        let place = 0.618 * towers.len() as f64;
        let at = lane.min + lane.size() * DVec2::new(place - place.floor(), 0.5);
        let position = at.map(|axis| tidy(axis, 3)).extend(0.0);
        towers.push(Tower { position, forward: 90.0, arc: 180.0, range: tidy(0.2 * lane.span(), 2) });
    } else if REMOVE_TOWER.is(action) {
        towers.pop();
    } else {
        return;
    }
    settings.set_data(&TOWERS, List::<Tower>::write(&towers));
}
