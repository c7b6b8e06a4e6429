//! Finds the pair of pieces that touches first, by descending both BVHs together, nearer boxes first.

use super::Contact;
use super::encounter::{Encounter, Frame, Span};
use super::piece::Piece;
use super::{pair, tree};

/// Times that differ by less than this share are a tie, which rounding must not decide.
const TIE: f64 = 1e-13;

#[derive(Clone, Copy)]
pub(super) enum Mode {
    /// Every time up to the horizon.
    Swept,
    /// Overlap at this one time.
    Instant(f64),
}

#[inline]
pub(super) fn first(encounter: &Encounter, mode: Mode) -> Option<Contact> {
    let span = match mode {
        Mode::Swept => encounter.whole(),
        Mode::Instant(time) => Span::instant(time),
    };
    match (&encounter.a.shape.pieces[..], &encounter.b.shape.pieces[..]) {
        ([a], [b]) => test(encounter, a, b, mode, &span),
        _ => first_of_many(encounter, mode, span),
    }
}

#[inline]
fn test(encounter: &Encounter, a: &Piece, b: &Piece, mode: Mode, span: &Span) -> Option<Contact> {
    // For two spheres the exact test starts with the same squared distance.
    if !(a.is_sphere && b.is_sphere || encounter.pieces_may_meet(a, b, span)) {
        return None;
    }
    let contact = pair::contact(encounter, a, b, span)?;
    let ignored = encounter.query.ignore_separating
        && match mode {
            Mode::Swept => pair::separates(&contact, encounter.velocity),
            Mode::Instant(_) => pair::contact(encounter, a, b, &Span { duration: 0.0, ..encounter.whole() })
                .is_some_and(|start| pair::separates(&start, encounter.velocity)),
        };
    (!ignored).then_some(contact)
}

fn first_of_many(encounter: &Encounter, mode: Mode, span: Span) -> Option<Contact> {
    if !encounter.bodies_may_meet(&span) {
        return None;
    }
    let views = encounter.views(&span);
    let mut search = Search { encounter, mode, span, views, latest: span.duration, best: None };
    search.visit([0, 0], search.entry([0, 0]));
    search.best.map(|(contact, _)| contact)
}

struct Search<'a> {
    encounter: &'a Encounter<'a>,
    mode: Mode,
    span: Span,
    views: (Frame, Option<Frame>),
    /// From the span's start, the last time at which a contact could still win.
    latest: f64,
    /// With the indices of its pieces.
    best: Option<(Contact, [u32; 2])>,
}

impl Search<'_> {
    /// No piece of one node touches a piece of the other before this time.
    fn entry(&self, [i, j]: [usize; 2]) -> f64 {
        let (a, b) = (&self.encounter.a.shape.nodes[i], &self.encounter.b.shape.nodes[j]);
        let mut times = self.views.0.clip(a, b, [0.0, self.latest]);
        if let (Some(so_far), Some(view)) = (times, &self.views.1) {
            times = view.clip(b, a, so_far);
        }
        times.map_or(f64::INFINITY, |[enter, _]| enter)
    }

    fn visit(&mut self, nodes: [usize; 2], entry: f64) {
        if entry > self.latest {
            return;
        }
        let (a, b) = (self.encounter.a.shape, self.encounter.b.shape);
        let lowest = [a.nodes[nodes[0]].lowest, b.nodes[nodes[1]].lowest];
        // Only lower indices can beat a contact at the very start.
        if self.latest == 0.0 && self.best.as_ref().is_some_and(|(_, best)| *best < lowest) {
            return;
        }
        if let Some(children) = tree::split(&a.nodes, &b.nodes, nodes) {
            let entries = [self.entry(children[0]), self.entry(children[1])];
            let nearer = usize::from(entries[1] < entries[0]);
            self.visit(children[nearer], entries[nearer]);
            self.visit(children[1 - nearer], entries[1 - nearer]);
        } else {
            self.offer(&a.pieces[lowest[0] as usize], &b.pieces[lowest[1] as usize], lowest);
        }
    }

    fn offer(&mut self, a: &Piece, b: &Piece, indices: [u32; 2]) {
        // Look a little past the best time, so that a contact clamped to this horizon cannot tie with it.
        let span = Span { duration: self.span.duration.min(self.latest * 1.001), ..self.span };
        let Some(contact) = test(self.encounter, a, b, self.mode, &span) else { return };
        let wins = self.best.as_ref().is_none_or(|(best, best_indices)| {
            contact.time <= best.time * if indices < *best_indices { 1.0 + TIE } else { 1.0 - TIE }
                && (contact.time < best.time || indices < *best_indices)
        });
        if wins {
            self.latest = self.latest.min((contact.time - self.span.start) * (1.0 + TIE));
            self.best = Some((contact, indices));
        }
    }
}
