//! What the two characters are doing, in words, a table and named numbers.

use glam::DVec2;

use super::super::inks::{CONTACT, NAIVE, SLIDER};
use super::model::{Moment, Walk};
use super::walker::{SQUARE, Walker};
use crate::Contact;
use crate::math::angle;
use crate::scene::draw::Orbit;
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::words::{amount, degrees};

/// A character that has left the ground and landed again and again within this many ticks is hopping.
const HOPPING: usize = 12;

impl Walk {
    pub(super) fn account(&self) -> Readout {
        let Moment { slider, naive, .. } = self.now();
        let sentence = match &self.refusal {
            Some(error) => format!("The walk ends here: {error}."),
            None if self.is_behind() => "Catching up…".into(),
            None => format!(
                "With slide, the character {}. The naive one {}.",
                self.doing(|it| &it.slider),
                self.doing(|it| &it.naive)
            ),
        };
        let row = |ink, name: &str, walker: &Walker| {
            let grounded = if walker.slid.grounded { "yes" } else { "no" };
            let feet = self.ruler().point(walker.slid.position.xyz());
            (Some(ink), vec![name.into(), feet, grounded.into(), walker.slid.contacts.len().to_string()])
        };
        Readout {
            hint: "Point or press ← → to walk. Click or press Space to jump. Click a part to edit it.",
            sentence,
            values: self.values(),
            offer: None,
            legend: vec![(SLIDER, "With slide"), (CONTACT, "Its contacts"), (NAIVE, "Naive")],
            tables: vec![Table {
                columns: &["Method", "Feet", "Grounded", "Contacts"],
                rows: vec![row(SLIDER, "Slide", slider), row(NAIVE, "Naive", naive)],
                footnote: "A character is filled in while it is grounded.".into(),
            }],
        }
    }

    /// Whether a round character touches a corner of the level, where the normal is that of no face.
    fn is_corner(&self, contact: &Contact) -> bool {
        let (piece, near) = (&self.rules.level.pieces[contact.part_a], 0.01 * self.rules.size.min_element());
        self.rules.shape.is_round()
            && !piece.is_round()
            && piece.outline(&Orbit::PLANE).iter().any(|at| at.distance(contact.point.xy()) < near)
    }

    /// What a contact is with.
    fn surface(&self, contact: &Contact, feet: DVec2) -> String {
        let slope = angle::between(DVec2::Y, contact.normal.xy()).abs();
        match contact.normal {
            normal if normal.y < -SQUARE => "an overhang".into(),
            normal if normal.y <= SQUARE => {
                let (point, near) = (contact.point.xy(), 0.01 * self.rules.size.x);
                let outline = self.rules.level.pieces[contact.part_a].outline(&Orbit::PLANE);
                let face = outline.iter().filter(|at| (at.x - point.x).abs() < near);
                let top = face.fold(point.y, |top, at| top.max(at.y));
                format!("a face that rises {} above its feet", amount(top - feet.y))
            }
            normal if normal.x.abs() <= SQUARE => "level ground".into(),
            _ if self.is_corner(contact) => "a corner".into(),
            _ if slope > self.rules.max_slope => format!("a steep face of {}", degrees(slope)),
            _ => format!("a slope of {}", degrees(slope)),
        }
    }

    /// Stairs and corners pass in a tick or two, too fast to read, so over them it just walks.
    fn doing(&self, of: fn(&Moment) -> &Walker) -> String {
        let walker = of(self.now());
        let (travel, least) = (walker.travel(), 1e-3 * walker.movement.length());
        let (grounded, walks) = (walker.slid.grounded, walker.movement.x != 0.0);
        let is_slope = |it: &&Contact| it.normal.y > SQUARE && it.normal.x.abs() > SQUARE;
        let slope = walker.slid.contacts.iter().filter(is_slope).find(|it| !walks || !self.is_corner(it));
        let recent = self.past.windows(2).rev().take(HOPPING);
        let changes = recent.filter(|pair| of(&pair[0]).slid.grounded != of(&pair[1]).slid.grounded).count();
        let (verb, contact) = match slope {
            _ if walker.is_stopped() => ("is stopped by", walker.obstacle()),
            _ if changes > 2 => ("keeps losing the ground", None),
            Some(_) if !grounded && travel.y < -least => ("slips down", slope),
            _ if !grounded => ("is in the air", None),
            Some(_) if walks && travel.y > least => ("climbs", slope),
            Some(_) if travel.y < -least => (if walks { "walks down" } else { "creeps down" }, slope),
            _ if walks => ("walks", None),
            _ if walker.support().is_some() => ("stands on", walker.support()),
            _ => ("stands", None),
        };
        contact.map_or(verb.into(), |contact| format!("{verb} {}", self.surface(contact, walker.feet())))
    }

    fn values(&self) -> Values {
        let (Moment { slider, naive, steered, .. }, mut values) = (self.now(), Values::default());
        values.add("steered", *steered);
        for (walker, [position, grounded, stopped, contacts]) in [
            (slider, ["position", "grounded", "stopped", "contacts"]),
            (naive, ["naivePosition", "naiveGrounded", "naiveStopped", "naiveContacts"]),
        ] {
            values.vector(position, walker.slid.position);
            values.add(grounded, walker.slid.grounded);
            values.add(stopped, walker.is_stopped());
            values.count(contacts, walker.slid.contacts.len());
        }
        values
    }
}
