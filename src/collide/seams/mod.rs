//! Makes a collider of many pieces act as one solid. Other engines know the lack of this as ghost collisions.
//!
//! A pair of pieces, taken alone, may meet by a side that is buried. So such a contact is put to the true surface,
//! which gives its normal and, with `ignore_separating`, says whether the bodies only slide. Straight motion, spin,
//! paths and characters all ask here.

mod buried;
mod plane;
mod surface;

use glam::DVec3;
pub(super) use plane::{Meeting, Plane};
use surface::Moment;
pub(super) use surface::{Surface, Touching};

use super::encounter::Encounter;
use super::{Contact, pair};
use crate::Vector;

/// A body that is this share of its size deep, or less, also slides on over a gap in the surface.
const SHALLOW: f64 = 0.25;
/// A point or a line is well inside a solid once it is this share of the solid's size deep.
const WELL_INSIDE: f64 = 1e-4;

/// Planes whose normals have a dot product over this are one surface that bends.
const GOES_ON: f64 = 0.5;
/// Normals with a dot product under this are on opposite sides of a thing.
pub(super) const OPPOSED: f64 = -0.9;

/// What `ignore_separating` makes of a contact.
pub(super) enum Verdict {
    /// They go no deeper across this plane.
    Slides(Plane),
    Meets(Contact),
}

impl Verdict {
    pub fn contact(self) -> Option<Contact> {
        if let Self::Meets(contact) = self { Some(contact) } else { None }
    }
}

/// A contact after the start, with the surface's normal in place of a buried one.
#[inline]
pub(super) fn exposed(meeting: &Meeting, contact: Contact) -> Contact {
    if !meeting.is_on_seam(contact.normal.xyz()) {
        return contact;
    }
    let surface = Surface::at(meeting.encounter, meeting.time, Moment::Later(0.0));
    with_plane(contact, slowest(surface.over(meeting, true).copied(), meeting.velocity()))
}

fn slowest(planes: impl Iterator<Item = Plane>, velocity: DVec3) -> Option<Plane> {
    planes.min_by(|p, q| pair::closing(p.normal, velocity).total_cmp(&pair::closing(q.normal, velocity)))
}

fn with_plane(contact: Contact, plane: Option<Plane>) -> Contact {
    let Some(plane) = plane.filter(|plane| plane.normal != contact.normal.xyz()) else { return contact };
    let is_deep = contact.starts_in_contact && plane.depth > 1e-6 * plane.tolerance;
    // Adding 0 turns -0 into 0.
    Contact {
        normal: Vector::of(plane.normal + 0.0),
        depth: if is_deep { plane.depth } else { 0.0 },
        ..contact
    }
}

/// The surface where a sweep starts.
impl<'a> Surface<'a> {
    pub fn at_start(encounter: &'a Encounter<'a>) -> Self {
        Self::at(encounter, 0.0, Moment::Start)
    }

    /// A pair's own plane unless that is buried, and otherwise the surface's.
    fn true_plane(&self, &Touching { ref meeting, plane, .. }: &Touching) -> Option<Plane> {
        match meeting.covered(plane.normal) {
            None => Some(plane),
            Some(_) => self.over(meeting, true).copied().min_by(|p, q| p.depth.total_cmp(&q.depth)),
        }
    }

    /// The contact of a pair that touches here, with its true normal and depth.
    pub fn exposed(&self, touch: &Touching, contact: Contact) -> Contact {
        with_plane(contact, self.true_plane(touch))
    }

    /// A plane of this surface that a pair slides along.
    fn slid_on(&self, meeting: &Meeting, or_under: bool) -> Option<Plane> {
        let velocity = meeting.velocity();
        self.over(meeting, or_under)
            .map(|plane| meeting.plane(plane.normal))
            .find(|plane| !plane.closes(velocity))
    }

    /// For a pair that touches here.
    pub fn judge_here(&self, touch: &Touching, contact: Contact) -> Verdict {
        let (meeting, own) = (&touch.meeting, self.true_plane(touch));
        let plane = own.unwrap_or(touch.plane);
        let slid_on = || {
            let own = (!plane.closes(meeting.velocity())).then(|| meeting.plane(plane.normal));
            own.or_else(|| self.slid_on(meeting, plane.normal != touch.plane.normal))
        };
        match slid_on().filter(|_| !meeting.is_engulfed(&plane, WELL_INSIDE)) {
            Some(plane) => Verdict::Slides(plane),
            None => Verdict::Meets(with_plane(contact, own)),
        }
    }

    /// A plane that the bodies started on, and that this pair is level with and slides along.
    pub fn level_with(&self, meeting: &Meeting) -> Option<Plane> {
        let shallow = SHALLOW * meeting.mover().1;
        self.slid_on(meeting, false).filter(|plane| plane.depth <= shallow + 4.0 * plane.tolerance)
    }

    /// For a pair that comes into contact later, in a sweep that started here.
    pub fn judge_later(&self, meeting: &Meeting, contact: Contact) -> Verdict {
        if let Some(plane) = self.level_with(meeting) {
            return Verdict::Slides(plane);
        }
        let is_on_seam = meeting.is_on_seam(contact.normal.xyz());
        if let Some(plane) = is_on_seam.then(|| self.slid_on(meeting, true)).flatten() {
            return Verdict::Slides(plane);
        } else if !is_on_seam && self.touches.is_empty() {
            return Verdict::Meets(contact);
        }
        // It may be no deeper than it started, or a shot would slide through the inside of a wall.
        let mut there = Surface::at(meeting.encounter, meeting.time, Moment::Later(self.deepest()));
        // An exposed side, or a plane that it is deep in, counts only as part of the surface that it started on.
        let goes_on = |plane: &Plane| {
            is_on_seam && plane.depth <= 4.0 * plane.tolerance
                || self.planes.iter().any(|start| start.0.normal.dot(plane.normal) > GOES_ON)
        };
        there.planes.retain(|it| goes_on(&it.0) && it.0.normal.dot(contact.normal.xyz()) > OPPOSED);
        if there.touches.len() < 2 {
            return Verdict::Meets(contact);
        }
        match there.slid_on(meeting, is_on_seam) {
            Some(plane) => Verdict::Slides(plane),
            None => {
                let planes = there.over(meeting, true).copied().filter(|_| is_on_seam);
                Verdict::Meets(with_plane(contact, slowest(planes, meeting.velocity())))
            }
        }
    }
}
