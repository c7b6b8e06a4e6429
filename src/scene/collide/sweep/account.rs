//! An encounter in words, a table and named numbers.

use super::super::inks::{CONTACT, NAIVE, STEPPING, TESTED};
use super::encounter::{Encounter, Stepping};
use super::future::Beyond;
use crate::Contact;
use crate::scene::draw::Ink;
use crate::scene::readout::{Offer, Readout, Table, Values};
use crate::scene::words::{Ruler, amount, count, precise_seconds, seconds};

impl Encounter {
    pub fn account(&self) -> Readout {
        let [a, b] = &self.actors;
        let mut legend = vec![(a.side.ink, "Body A"), (b.side.ink, "Body B"), (CONTACT, "First contact")];
        legend.extend(self.stepping.as_ref().map(|_| (STEPPING, "Stepping")));
        legend.extend(self.naive.map(|_| (NAIVE, "Naive test")));
        legend.extend(self.tested.as_ref().map(|_| (TESTED, "Swept exactly")));
        let hint = match (self.orbit.spatial, a.is_compound() || b.is_compound()) {
            (true, _) => "Drag the handles, or the empty stage to orbit. Click a part to edit it.",
            (_, true) => "Drag the bodies, their arrows and levers. Click a part to edit it.",
            _ => "Drag the bodies, their arrows, rims and corners.",
        };
        let offer = self.hidden().map(Offer::horizon_for);
        Readout {
            hint,
            sentence: self.sentence(),
            values: self.values(),
            offer,
            legend,
            tables: vec![self.table()],
        }
    }

    fn pairs(&self) -> usize {
        self.actors[0].pieces.len() * self.actors[1].pieces.len()
    }

    fn outcome(&self) -> String {
        match (&self.contact, self.beyond) {
            (Some(contact), _) if contact.depth > 0.0 => {
                format!("They are in contact from the start, {} deep.", amount(contact.depth))
            }
            (Some(contact), _) if contact.starts_in_contact => "They are in contact from the start.".into(),
            (Some(contact), _) => {
                let parts = format!("Part {} of A touches part {} of B", contact.part_a, contact.part_b);
                let who = if self.is_compound() { &parts } else { "They touch" };
                let exit = self.parting.filter(|_| !self.is_compound());
                let exit = exit.map(|time| format!(", and part at {}", seconds(time))).unwrap_or_default();
                format!(
                    "{who} after {} at {}{exit}.",
                    seconds(contact.time),
                    self.ruler().point(contact.point.xyz())
                )
            }
            (None, Some(Beyond::Contact(hidden))) => {
                format!(
                    "The horizon of {} is too short: they touch after {}.",
                    seconds(self.horizon),
                    seconds(hidden.time)
                )
            }
            (None, beyond) => {
                let (bound, ending) = match beyond {
                    Some(Beyond::ClearUntil(time)) => {
                        (format!(" in {}, which is as far as the scene looked", seconds(time)), "")
                    }
                    _ => (String::new(), ", and never touch"),
                };
                if self.ignored {
                    return format!("There is no other contact{bound}.");
                }
                let (gap, time) = (amount(self.closest.y), seconds(self.closest.x));
                let mut text = format!("No contact{bound}. They come within {gap}, after {time}.");
                if self.horizon > 0.0 && self.closest.x >= self.horizon {
                    text += &format!(" They are still closing at the horizon{ending}.");
                }
                text
            }
        }
    }

    fn sentence(&self) -> String {
        let ignored = "They start in contact and do not move deeper, so that is ignored. ";
        let mut sentence = format!("{}{}", if self.ignored { ignored } else { "" }, self.outcome());
        if let (Some(Stepping { steps, found }), Some(contact)) = (&self.stepping, &self.contact) {
            let steps = count(*steps as usize, "step");
            sentence += &match found {
                Some(found) => {
                    format!(" With {steps}, stepping finds it {} late.", seconds(found.time - contact.time))
                }
                None => format!(" With {steps}, stepping sees no contact at all."),
            };
        }
        if let Some(Some(naive)) = self.naive.filter(|naive| self.is_caught(*naive)) {
            sentence += &format!(" The naive test catches on a seam after {}.", seconds(naive.time));
        }
        if let Some(tested) = &self.tested {
            let rejected = self.pairs() - tested.len();
            sentence += &format!(" The cheap test rejects {rejected} of {}.", count(self.pairs(), "pair"));
        }
        sentence
    }

    fn table(&self) -> Table {
        let row = |ink: Ink, name: &str, contact: Option<Contact>| {
            let cells = contact.map_or(["none", "–", "–"].map(String::from), |contact| {
                let normal = Ruler::new(100.0, self.orbit.spatial).point(contact.normal.xyz());
                [precise_seconds(contact.time), self.ruler().brief().point(contact.point.xyz()), normal]
            });
            (Some(ink), [&[name.into()], &cells[..]].concat())
        };
        let mut rows = vec![row(CONTACT, "Sweep", self.contact)];
        rows.extend(self.stepping.as_ref().map(|stepping| row(STEPPING, "Stepping", stepping.found)));
        rows.extend(self.naive.map(|naive| row(NAIVE, "Naive", naive)));
        let footnote = if self.contact.is_some() { "The normal points from A toward B." } else { "" };
        Table { columns: &["Method", "Time (s)", "Point", "Normal"], rows, footnote: footnote.into() }
    }

    fn values(&self) -> Values {
        let mut values = Values::default();
        values.add("contact", self.contact.is_some());
        values.add("ignoredStart", self.ignored);
        values.maybe("hiddenTime", self.hidden());
        if let Some(contact) = &self.contact {
            values.add("time", contact.time);
            values.vector("point", contact.point);
            values.vector("normal", contact.normal);
            values.add("depth", contact.depth);
            values.count("partA", contact.part_a);
            values.count("partB", contact.part_b);
            values.maybe("exitTime", self.parting);
        } else {
            values.add("closestDistance", self.closest.y);
            values.add("closestTime", self.closest.x);
        }
        values.maybe("naiveTime", self.naive.flatten().map(|naive| naive.time));
        if let Some(stepping) = &self.stepping {
            values.add("steppingContact", stepping.found.is_some());
            values.maybe("steppingTime", stepping.found.map(|found| found.time));
        }
        if let Some(tested) = &self.tested {
            values.count("pairs", self.pairs());
            values.count("rejectedPairs", self.pairs() - tested.len());
        }
        values
    }
}
