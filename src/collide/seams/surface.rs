//! The true surface between two bodies at one moment: the planes across which they touch, with no buried side's.

use glam::DVec3;

use super::front::free_a_point;
use super::joints::ROUNDING;
use super::plane::{self, Meeting, OPPOSED, Plane};
use crate::collide::descent::descend;
use crate::collide::encounter::{Encounter, Span};
use crate::collide::touch::SLIDING;
use crate::collide::{Contact, pair};
use crate::math::order::sort_by_key;

/// So many planes are kept, the deepest first.
const MOST_PLANES: usize = 16;
/// So many pairs that touch are looked at, if both bodies have many pieces. Two meshes could have millions.
const MOST_PAIRS: usize = 20_000;
/// And so many at a later moment, of which one sweep may have many.
const MOST_PAIRS_LATER: usize = 1000;
/// A way out is sought for so many buried pairs, each through so many pieces.
const MOST_BURIED: usize = 24;
const MOST_COVERS: usize = 96;
/// So many triangles round one corner of a mesh are compared.
const MOST_FRONTS: usize = 1024;

/// Planes whose normals have a dot product over this are one surface that bends.
pub(super) const GOES_ON: f64 = 0.5;

/// Two pieces that touch, to within rounding.
#[derive(Clone, Copy)]
pub(in crate::collide) struct Touching<'a> {
    pub meeting: Meeting<'a>,
    pub contact: Contact,
    /// As the two pieces alone would have it.
    pub plane: Plane,
    /// Whether that is the plane of a body with no thickness on a mesh.
    pub is_on_front: bool,
}

impl Touching<'_> {
    /// Its depth, at least 0. Rounding tilts a round piece's normal on an edge, so a face that is as deep comes first.
    fn rank(&self) -> f64 {
        let (meeting, Plane { normal, depth, tolerance, .. }) = (&self.meeting, self.plane);
        let is_on_face = |side: usize| {
            meeting.pieces()[1 - side].radius() > 0.0
                && meeting.faces(side).any(|it| it.cross(normal).length() < SLIDING)
        };
        depth.max(0.0) + if is_on_face(0) || is_on_face(1) { tolerance } else { 0.0 }
    }

    pub fn is_point_on_front(&self) -> bool {
        self.is_on_front && self.meeting.mover().1 == 0.0
    }
}

#[derive(Default)]
pub(in crate::collide) struct Surface<'a> {
    /// In the order of their pieces.
    pub touches: Vec<Touching<'a>>,
    /// Each with a pair that lies across it.
    pub planes: Vec<(Plane, Touching<'a>)>,
}

/// How the bodies came to be where they are.
#[derive(Clone, Copy)]
pub(super) enum Moment {
    Start,
    /// They moved here, and are no deeper than this. A sheet then faces the side from which it was come at.
    Later(f64),
}

impl<'a> Surface<'a> {
    pub(super) fn at(encounter: &'a Encounter<'a>, time: f64, moment: Moment) -> Self {
        let deepest = if let Moment::Later(deepest) = moment { deepest } else { f64::INFINITY };
        let mut surface = Self { touches: touches(encounter, time, moment), planes: Vec::new() };
        if let Moment::Start = moment {
            let on_front = surface.touches.iter_mut().filter(|it| it.is_point_on_front()).take(MOST_FRONTS);
            free_a_point(on_front.map(|it| (&it.meeting, &mut it.plane)).collect());
        }
        let (mut open, mut buried) = (surface.touches.clone(), Vec::new());
        sort_by_key(&mut open, |it| !it.rank().to_bits());
        // The side by which a point leaves one triangle says nothing of the others.
        open.retain(|it| !it.is_point_on_front() || it.meeting.front() == Some(it.plane.normal));
        open.retain(|it| it.plane.depth <= deepest + 4.0 * it.plane.tolerance);
        // A plane that gives way may leave other pairs with none, so they are gone through again.
        if surface.add_planes(&open, &mut buried) {
            surface.add_planes(&open, &mut buried);
        }
        // A piece under a corner has no near way out of its own, so the others go first and may account for it.
        buried.retain(|touch| touch.plane.depth >= -encounter.rounding() && surface.lacks(touch));
        let exposed = surface.planes.len();
        // A pair that only touches is no evidence of more depth than the exposed planes show.
        let shown = if exposed > 0 { surface.deepest() } else { deepest };
        let limit =
            |touch: &Touching| if touch.plane.depth > touch.plane.tolerance { deepest } else { shown };
        let ways = buried.into_iter().take(MOST_BURIED);
        let mut ways: Vec<_> =
            ways.filter_map(|touch| Some((way_out(&touch, limit(&touch))?, touch))).collect();
        while let Some(least) = (0..ways.len()).min_by(|&i, &j| ways[i].0.depth.total_cmp(&ways[j].0.depth)) {
            let way = ways.swap_remove(least);
            // Beyond a bend, a face's plane is in the open. The exposed plane there tells how deep the bodies are.
            let is_beyond = |&(plane, _): &(Plane, _)| {
                plane.normal.dot(way.0.normal) > GOES_ON
                    && way.0.depth > plane.depth.max(0.0) + 2.0 * plane.tolerance
            };
            if surface.lacks(&way.1) && !surface.planes[..exposed].iter().any(is_beyond) {
                surface.planes.push(way);
            }
        }
        surface
    }

    /// Adds the plane of each pair that lacks one, unless it is `buried`. Where edges meet, a pair could take either of two
    /// planes, so its own gives way to a later one that it is behind too. It gives whether any did.
    fn add_planes(&mut self, open: &[Touching<'a>], buried: &mut Vec<Touching<'a>>) -> bool {
        let mut has_given_way = false;
        buried.clear();
        for &touch in open {
            if !self.lacks(&touch) {
                continue;
            } else if self.is_buried(&touch) {
                buried.push(touch);
                continue;
            }
            let count = self.planes.len();
            self.planes.retain(|it| it.1.is_on_front || it.1.meeting.excess(&touch.plane) > 1.0);
            has_given_way |= self.planes.len() < count;
            self.planes.push((touch.plane, touch));
        }
        has_given_way
    }

    /// Whether a pair's own plane is that of a buried side.
    pub fn is_buried(&self, Touching { meeting, plane, .. }: &Touching) -> bool {
        // What buried a side that is only touched would be touched too.
        (self.touches.len() > 1 || plane.depth > plane.tolerance) && meeting.covered(plane.normal).is_some()
    }

    /// Whether there is room for another plane, and the pair is not behind one already.
    fn lacks(&self, touch: &Touching) -> bool {
        self.planes.len() < MOST_PLANES && self.over(&touch.meeting, true).next().is_none()
    }

    /// The planes that a pair is level with and, if `or_under`, those that it is further behind.
    pub fn over(&self, meeting: &Meeting, or_under: bool) -> impl Iterator<Item = &Plane> {
        let least = if or_under { f64::NEG_INFINITY } else { -1.0 };
        self.planes.iter().map(|it| &it.0).filter(move |plane| (least..=1.0).contains(&meeting.excess(plane)))
    }

    pub fn touching(&self, indices: [u32; 2]) -> Option<&Touching<'a>> {
        self.touches.binary_search_by_key(&indices, |it| it.meeting.indices).ok().map(|at| &self.touches[at])
    }

    pub fn deepest(&self) -> f64 {
        self.planes.iter().fold(0.0, |deepest, it| it.0.depth.max(deepest))
    }
}

fn touches<'a>(encounter: &'a Encounter<'a>, time: f64, moment: Moment) -> Vec<Touching<'a>> {
    let widened = || Encounter { skin: ROUNDING, ..Encounter::new(encounter.query) };
    let (mut near, mut found) = (widened(), Vec::new());
    let instant = |velocity| Span { start: time, duration: 0.0, velocity };
    let is_lone = encounter.a.shape.pieces.len().min(encounter.b.shape.pieces.len()) == 1;
    let mut left = match moment {
        _ if is_lone => usize::MAX,
        Moment::Start => MOST_PAIRS,
        Moment::Later(_) => MOST_PAIRS_LATER,
    };
    descend(&widened(), &instant(encounter.velocity), &mut |indices, wanted| {
        left -= 1;
        if left == 0 {
            wanted.latest = -1.0;
        }
        let pieces @ [a, b] = encounter.pieces(indices);
        near.skin = (plane::tolerance(encounter, pieces) / (a.bound + b.bound)).min(0.1);
        let touch = |velocity| pair::contact(&near, a, b, &instant(velocity));
        let Some(contact) = touch(encounter.velocity) else { return };
        let meeting = Meeting::new(encounter, indices, time, contact.point);
        // Of several normals it takes the one that closes slowest, which under spin depends on the place.
        let velocity = meeting.velocity;
        let contact = (velocity != encounter.velocity).then(|| touch(velocity)).flatten().unwrap_or(contact);
        let crossed = matches!(moment, Moment::Later(_)).then(|| meeting.crossed_sheet()).flatten();
        let (normal, is_mesh) = (contact.normal.xyz(), pieces[1 - meeting.mover().0].triangle.is_some());
        // Any other sheet may be left by either side, but rounding must not choose the side that is slid along.
        let is_slid_on = |front: DVec3| {
            let is_over_it = || front.dot(normal) < OPPOSED || meeting.covered(normal).is_some();
            !meeting.plane(front).closes(velocity) && is_over_it()
        };
        let front = meeting.front().filter(|front| crossed.is_none() && (is_mesh || is_slid_on(*front)));
        let plane = crossed.or(front).map_or_else(|| meeting.smoothed(normal), |it| meeting.plane(it));
        found.push(Touching { meeting, contact, plane, is_on_front: is_mesh && front.is_some() });
    });
    sort_by_key(&mut found, |it| u64::from(it.meeting.indices[0]) << 32 | u64::from(it.meeting.indices[1]));
    found
}

/// The shortest way out along the faces' normals, where each leads on through whatever buries it. Best-first search.
fn way_out(touch: &Touching, deepest: f64) -> Option<Plane> {
    let meeting = touch.meeting;
    let faces = (0..2).flat_map(|side| meeting.faces(side)).flat_map(|face| [face, -face]);
    // An edge that rests on a corner of a mesh may be parted from it by no face's plane.
    let crossings = meeting
        .crossings()
        .flat_map(|axis| [axis, -axis])
        .filter(|it| meeting.depth(*it) <= meeting.tolerance);
    let mut ways: Vec<_> = faces
        .chain([touch.plane.normal])
        .chain(crossings)
        .map(|axis| (meeting.plane(axis), meeting))
        .collect();
    for _ in 0..MOST_COVERS {
        let (plane, last) = ways.iter_mut().min_by(|p, q| p.0.depth.total_cmp(&q.0.depth))?;
        if plane.depth > deepest + 4.0 * plane.tolerance {
            return None;
        }
        let Some(next) = last.covered(plane.normal) else { return Some(*plane) };
        (plane.depth, *last) = (next.depth(plane.normal), next);
    }
    None
}
