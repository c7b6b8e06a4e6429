//! Which contact counts in a straight motion: the first, or the first with each part.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::descent::descend;
use super::encounter::{Encounter, Span};
use super::seams::{self, Meeting, Surface};
use super::{Contact, overlap, pair};

/// Times that differ by less than this share are a tie, which rounding must not decide.
const TIE: f64 = 1e-13;

/// A contact, with the indices of its pieces.
pub(super) type Found = (Contact, [u32; 2]);

pub(super) struct Search<'a> {
    pub encounter: &'a Encounter<'a>,
    pub span: Span,
    /// With `ignore_separating`, the bodies as they start, and the surface between them then.
    pub start: Option<(&'a Encounter<'a>, &'a Surface<'a>)>,
    /// Whether the span is one of stepping's instants.
    pub is_stepped: bool,
}

impl Search<'_> {
    /// With `is_hasty`, a later contact that may be with a seam is left for the caller to judge.
    #[inline]
    fn test(&self, indices: [u32; 2], span: &Span, is_hasty: bool) -> Option<Contact> {
        let (encounter, [a, b]) = (self.encounter, self.encounter.pieces(indices));
        // For two spheres the exact test starts with the same squared distance.
        if !(a.is_sphere() && b.is_sphere() || encounter.pieces_may_meet(a, b, span)) {
            return None;
        }
        let Some((start, _)) = self.start else { return pair::contact(encounter, a, b, span) };
        let contact = pair::contact(encounter, a, b, span)?;
        if !self.is_stepped {
            return self.judged((contact, indices), is_hasty);
        }
        let first = pair::contact(start, a, b, &start.whole());
        first.is_none_or(|first| self.judged((first, indices), false).is_some()).then_some(contact)
    }

    /// The contact as `ignore_separating` has it, if it is not skipped.
    fn judged(&self, (contact, indices): Found, is_hasty: bool) -> Option<Contact> {
        let (start, surface) = self.start?;
        let meeting = || Meeting::new(start, indices, contact.time, contact.point);
        match surface.touching(indices) {
            Some(touch) => surface.judge_here(touch, contact).contact(),
            None if is_hasty => {
                surface.level_with(&meeting(), contact.normal.xyz()).is_none().then_some(contact)
            }
            None => surface.judge_later(&meeting(), contact).contact(),
        }
    }

    #[inline]
    pub fn first(&self) -> Option<Contact> {
        if self.encounter.a.shape.pieces.len() + self.encounter.b.shape.pieces.len() == 2
            && self.start.is_none()
        {
            return self.test([0, 0], &self.span, false);
        }
        self.first_of_many()
    }

    fn first_of_many(&self) -> Option<Contact> {
        // Judging a seam is slow, and most are beaten by an earlier contact. So at first only the winner is judged.
        let mut found = self.earliest(true)?;
        if self.start.is_some_and(|start| start.1.touching(found.1).is_none()) && !self.is_stepped {
            found = self
                .judged(found, false)
                .map(|contact| (contact, found.1))
                .or_else(|| self.earliest(false))?;
        }
        Some(self.settled(found, &OnceCell::new()))
    }

    fn earliest(&self, is_hasty: bool) -> Option<Found> {
        let mut best = self.within().next();
        descend(self.encounter, &self.span, &mut |indices, wanted| {
            // Look a little past the best time, so that a contact clamped to this horizon cannot tie with it.
            let span = Span { duration: self.span.duration.min(wanted.latest * 1.001), ..self.span };
            let Some(contact) = self.test(indices, &span, is_hasty) else { return };
            if best.as_ref().is_none_or(|best| beats(&(contact, indices), best)) {
                wanted.latest = wanted.latest.min((contact.time - self.span.start) * (1.0 + TIE));
                (best, wanted.highest) = (Some((contact, indices)), indices);
            }
        });
        best
    }

    /// By `b`'s part.
    pub fn each(&self) -> BTreeMap<usize, Found> {
        let mut best = BTreeMap::new();
        let mut offer = |found: Found| {
            if best.get(&found.0.part_b).is_none_or(|best| beats(&found, best)) {
                best.insert(found.0.part_b, found);
            }
        };
        self.within().for_each(&mut offer);
        descend(self.encounter, &self.span, &mut |indices, _| {
            self.test(indices, &self.span, false).into_iter().for_each(|contact| offer((contact, indices)));
        });
        let surface = OnceCell::new();
        best.values_mut().for_each(|found| found.0 = self.settled(*found, &surface));
        best
    }

    fn within(&self) -> impl Iterator<Item = Found> {
        self.start.filter(|_| !self.is_stepped).into_iter().flat_map(|start| start.1.within())
    }

    /// The contact as the whole bodies have it. `surface` keeps the one at the start, if that has to be found.
    #[inline]
    fn settled<'a>(&'a self, (contact, indices): Found, surface: &OnceCell<Surface<'a>>) -> Contact {
        let start = self.start.filter(|_| !self.is_stepped);
        match (contact.starts_in_contact, start) {
            (false, Some(_)) => contact,
            (false, None) => {
                seams::exposed(&Meeting::new(self.encounter, indices, contact.time, contact.point), contact)
            }
            (true, Some((_, surface))) => overlap::settled(surface, (contact, indices), true),
            (true, None) => {
                let surface = surface.get_or_init(|| Surface::at_start(self.encounter));
                overlap::settled(surface, (contact, indices), false)
            }
        }
    }
}

fn beats((contact, indices): &Found, (best, best_indices): &Found) -> bool {
    let is_tie = contact.time <= best.time * (1.0 + TIE) && contact.time >= best.time * (1.0 - TIE);
    if is_tie { indices < best_indices } else { contact.time < best.time }
}
