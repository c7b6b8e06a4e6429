//! Which contact counts in a straight motion: the first, or the first with each part.

use std::collections::BTreeMap;

use super::descent::descend;
use super::encounter::{Encounter, Span};
use super::seams::Rests;
use super::{Contact, overlap, pair};

/// Times that differ by less than this share are a tie, which rounding must not decide.
const TIE: f64 = 1e-13;

/// A contact, with the indices of its pieces.
pub(super) type Found = (Contact, [u32; 2]);

pub(super) struct Search<'a> {
    pub encounter: &'a Encounter<'a>,
    pub span: Span,
    /// With `ignore_separating`, the bodies as they start, and what they rest on.
    pub start: Option<(&'a Encounter<'a>, &'a Rests)>,
    /// Whether the span is one of stepping's instants.
    pub is_stepped: bool,
}

impl Search<'_> {
    #[inline]
    pub fn test(&self, indices: [u32; 2], span: &Span) -> Option<Contact> {
        let (encounter, pieces @ [a, b]) = (self.encounter, self.encounter.pieces(indices));
        // For two spheres the exact test starts with the same squared distance.
        if !(a.is_sphere() && b.is_sphere() || encounter.pieces_may_meet(a, b, span)) {
            return None;
        }
        let Some((start, rests)) = self.start else { return pair::contact(encounter, a, b, span) };
        let contact = pair::contact(encounter, a, b, span)?;
        if !self.is_stepped {
            return rests.judge(start, pieces, contact);
        }
        let first = pair::contact(start, a, b, &start.whole());
        first.is_none_or(|first| rests.judge(start, pieces, first).is_some()).then_some(contact)
    }

    #[inline]
    pub fn first(&self) -> Option<Contact> {
        if self.encounter.a.shape.pieces.len() + self.encounter.b.shape.pieces.len() == 2 {
            return self.test([0, 0], &self.span);
        }
        self.first_of_many()
    }

    fn first_of_many(&self) -> Option<Contact> {
        let mut best: Option<Found> = None;
        descend(self.encounter, &self.span, &mut |indices, wanted| {
            // Look a little past the best time, so that a contact clamped to this horizon cannot tie with it.
            let span = Span { duration: self.span.duration.min(wanted.latest * 1.001), ..self.span };
            let Some(contact) = self.test(indices, &span) else { return };
            if best.as_ref().is_none_or(|best| self.beats(&(contact, indices), best)) {
                wanted.latest = wanted.latest.min((contact.time - self.span.start) * (1.0 + TIE));
                (best, wanted.highest) = (Some((contact, indices)), indices);
            }
        });
        best.map(|found| self.settled(found))
    }

    /// By `b`'s part.
    pub fn each(&self) -> BTreeMap<usize, Found> {
        let mut best = BTreeMap::new();
        descend(self.encounter, &self.span, &mut |indices, _| {
            let Some(found) = self.test(indices, &self.span).map(|contact| (contact, indices)) else {
                return;
            };
            if best.get(&found.0.part_b).is_none_or(|best| self.beats(&found, best)) {
                best.insert(found.0.part_b, found);
            }
        });
        best.values_mut().for_each(|found| found.0 = self.settled(*found));
        best
    }

    fn settled(&self, found: Found) -> Contact {
        let test = |indices, span: &Span| self.test(indices, span);
        overlap::settled(self.encounter, &self.span, found, self.start.is_some(), test)
    }

    fn beats(&self, &(contact, indices): &Found, &(best, best_indices): &Found) -> bool {
        if contact.time > best.time * (1.0 + TIE) || contact.time < best.time * (1.0 - TIE) {
            return contact.time < best.time;
        }
        // At a seam, a true normal has the other piece behind it too. That of an inner edge does not.
        let clears = |contact: Contact, indices| {
            self.encounter.overlap(self.encounter.pieces(indices), contact.normal.xyz(), contact.time)
                <= self.encounter.margin()
        };
        let is_seam =
            (contact.part_a, contact.part_b) == (best.part_a, best.part_b) && contact.time > self.span.start;
        match is_seam.then(|| (clears(contact, best_indices), clears(best, indices))) {
            Some((wins, loses)) if wins != loses => wins,
            _ => indices < best_indices,
        }
    }
}
