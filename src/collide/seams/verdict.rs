//! What the true surface makes of one pair's contact: its normal and depth, and whether the bodies only slide.

use glam::DVec3;

use super::plane::{Meeting, OPPOSED, Plane};
use super::surface::{GOES_ON, Moment, Surface, Touching};
use crate::Vector;
use crate::collide::encounter::Encounter;
use crate::collide::touch::SLIDING;
use crate::collide::{Contact, pair};

/// A body that is this share of its size deep, or less, also slides on over a gap in the surface.
const SHALLOW: f64 = 0.25;
/// So many pairs at the start are searched for a piece of the mover.
const MOST_SUNK: usize = 256;

/// What `ignore_separating` makes of a contact.
pub(in crate::collide) enum Verdict {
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
pub(in crate::collide) fn exposed(meeting: &Meeting, contact: Contact) -> Contact {
    if meeting.is_on_seam(contact.normal.xyz()) {
        with_plane(contact, Surface::at(meeting.encounter, meeting.time, Moment::Later(0.0)).met_by(meeting))
    } else {
        contact
    }
}

fn is_shallow(plane: &Plane, size: f64) -> bool {
    plane.depth <= SHALLOW * size + 4.0 * plane.tolerance
}

fn with_plane(contact: Contact, plane: Option<Plane>) -> Contact {
    let Some(Plane { normal, depth, tolerance, .. }) = plane else { return contact };
    let depth = if contact.starts_in_contact && depth > 1e-6 * tolerance { depth } else { 0.0 };
    // Adding 0 turns -0 into 0.
    Contact { normal: Vector::of(normal + 0.0), depth, ..contact }
}

impl<'a> Surface<'a> {
    pub fn at_start(encounter: &'a Encounter<'a>) -> Self {
        Self::at(encounter, 0.0, Moment::Start)
    }

    /// The plane by which a pair has come into contact. The outermost has the most pieces behind it, and of several
    /// such it is the one that closes slowest.
    fn met_by(&self, meeting: &Meeting) -> Option<Plane> {
        let rank = |plane: &Plane| {
            let behind = self.touches.iter().filter(|it| it.meeting.excess(plane) <= 1.0);
            behind.count() as f64 - pair::closing(plane.normal, meeting.velocity) / 4.0
        };
        self.over(meeting, true)
            .copied()
            .filter(|it| !it.closes(-meeting.velocity))
            .max_by(|p, q| rank(p).total_cmp(&rank(q)))
    }

    /// The true plane of a pair that touches here, unless its contact has that already.
    fn in_place_of(&self, touch: &Touching, contact: &Contact) -> Option<Plane> {
        if self.is_buried(touch) {
            self.over(&touch.meeting, true).copied().min_by(|p, q| p.depth.total_cmp(&q.depth))
        } else {
            (touch.plane.normal != contact.normal.xyz()).then_some(touch.plane)
        }
    }

    /// The contact of a pair that touches here, with its true normal and depth.
    pub fn exposed(&self, touch: &Touching, contact: Contact) -> Contact {
        with_plane(contact, self.in_place_of(touch, &contact))
    }

    /// A plane of this surface that a pair slides along.
    fn slid_on(&self, meeting: &Meeting, or_under: bool) -> Option<Plane> {
        let planes = self.over(meeting, or_under).map(|plane| meeting.plane(plane.normal));
        planes.into_iter().find(|plane| !plane.closes(meeting.velocity))
    }

    /// For a pair that touches here.
    pub fn judge_here(&self, touch: &Touching, contact: Contact) -> Verdict {
        let (meeting, other) = (&touch.meeting, self.in_place_of(touch, &contact));
        let plane = other.unwrap_or(touch.plane);
        let own = (!plane.closes(meeting.velocity)).then(|| meeting.plane(plane.normal));
        let slid_on = own.or_else(|| {
            self.slid_on(meeting, plane.normal != touch.plane.normal).filter(|_| !touch.is_point_on_front())
        });
        match slid_on.filter(|_| !meeting.is_engulfed(&plane)) {
            Some(plane) => Verdict::Slides(plane),
            None => Verdict::Meets(with_plane(contact, other)),
        }
    }

    /// The contacts of a thin body on a mesh or inside a solid. Rounding may have left it just clear of the very piece
    /// that stops it, so a sweep would not find them all.
    pub fn within(&self) -> impl Iterator<Item = (Contact, [u32; 2])> {
        let is_within = |touch: &&Touching| {
            touch.is_on_front || self.planes.iter().any(|it| touch.meeting.is_engulfed(&it.0))
        };
        let within = self.touches.iter().filter(is_within);
        within.filter_map(|it| Some((self.judge_here(it, it.contact).contact()?, it.meeting.indices)))
    }

    /// The planes that the bodies start on. Corners of the level that poke deep into a flat face make none.
    fn rests(&self) -> impl Iterator<Item = &(Plane, Touching<'a>)> {
        self.planes.iter().filter(|(plane, Touching { meeting, .. })| {
            is_shallow(plane, meeting.pieces()[meeting.mover().0].bound)
                || !self.touches.iter().all(|it| it.meeting.pokes(plane.normal))
        })
    }

    /// The planes that the bodies started on, across which a later pair goes no deeper, each with how far its piece of
    /// the level stands out of the plane, in tolerances.
    fn still_behind(&self, meeting: &Meeting, entry: DVec3) -> impl Iterator<Item = (Plane, &Plane, f64)> {
        let level = 1 - meeting.mover().0;
        self.rests().filter(|it| meeting.excess(&it.0) <= 1.0).filter_map(move |(start, touch)| {
            let mut at_start = touch.meeting;
            at_start.indices[level] = meeting.indices[level];
            let (own, excess) = (meeting.plane(start.normal), at_start.excess(start));
            // A point cannot have sunk into a sheet, so one that it meets from behind is a wall.
            let may_meet = start.normal.dot(entry) > OPPOSED || meeting.mover().1 > 0.0;
            (may_meet && excess <= 1.0 && !own.closes(meeting.velocity)).then_some((own, start, excess))
        })
    }

    /// Such a plane that the level's piece is flush with. From deep in a surface a body may come out by the side, so
    /// then it counts only for a pair that meets from behind it, with the normal `entry`.
    pub fn level_with(&self, meeting: &Meeting, entry: DVec3) -> Option<Plane> {
        let (mover, size) = meeting.mover();
        let is_from_behind = |start: &Plane| start.normal.dot(entry) < OPPOSED;
        // Another of the mover's pieces may come at the same surface from the open. Under a sheet, it has sunk.
        let is_in_it = |start: &Plane| {
            let mut own = self
                .touches
                .iter()
                .take(MOST_SUNK)
                .filter(|it| it.meeting.indices[mover] == meeting.indices[mover]);
            meeting.excess(start) >= -1.0
                || is_from_behind(start)
                    && meeting.thickness(1 - mover, start.normal) <= 2.0 * meeting.tolerance
                || own.any(|it| it.plane.normal.dot(start.normal) > 0.999)
        };
        let mut flush = self.still_behind(meeting, entry).filter(|it| it.2 >= -1.0);
        flush.find(|it| (is_shallow(it.1, size) || is_from_behind(it.1)) && is_in_it(it.1)).map(|it| it.0)
    }

    /// For a pair that comes into contact later, in a sweep that started here.
    pub fn judge_later(&self, meeting: &Meeting, contact: Contact) -> Verdict {
        let entry = contact.normal.xyz();
        if let Some(plane) = self.level_with(meeting, entry) {
            return Verdict::Slides(plane);
        }
        // It may settle onto a face that rounding has tilted.
        let (own, velocity) = (meeting.smoothed(entry), meeting.velocity);
        if !own.closes(velocity)
            && (pair::closing(own.normal, velocity) > SLIDING || !self.touches.is_empty())
        {
            return Verdict::Slides(own);
        }
        let deepest = self.rests().fold(0.0, |deepest, it| it.0.depth.max(deepest));
        let is_sunk = deepest > meeting.tolerance;
        let is_buried = meeting.is_on_seam(entry) || is_sunk && meeting.covered(entry).is_some();
        if let Some((plane, ..)) = self.still_behind(meeting, entry).next().filter(|_| is_buried) {
            return Verdict::Slides(plane);
        } else if !is_buried && !is_sunk || contact.starts_in_contact {
            return Verdict::Meets(contact);
        }
        // It may be only as deep as it started, and in the same surface, or a shot would slide through a wall.
        let mut there = Surface::at(meeting.encounter, meeting.time, Moment::Later(deepest));
        let starts = || self.planes.iter().map(|it| it.0.normal);
        let goes_on = |plane: &Plane| starts().any(|it| it.dot(plane.normal) > GOES_ON);
        let counts =
            |plane: &Plane| if plane.depth <= 4.0 * plane.tolerance { is_buried } else { goes_on(plane) };
        // Nor may a point slip between the floor and what stands on it. A larger body may brush its floor from behind.
        let is_opposed = |plane: &Plane| match meeting.mover().1 == 0.0 {
            true => starts().chain([entry]).any(|it| it.dot(plane.normal) < OPPOSED),
            false => entry.dot(plane.normal) < OPPOSED && !goes_on(plane),
        };
        there.planes.retain(|it| counts(&it.0) && (it.0.closes(meeting.velocity) || !is_opposed(&it.0)));
        match there.slid_on(meeting, is_buried) {
            Some(plane) => Verdict::Slides(plane),
            None => Verdict::Meets(with_plane(contact, there.met_by(meeting).filter(|_| is_buried))),
        }
    }
}
