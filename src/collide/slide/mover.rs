//! A character at one place, what it touches there, and its moves along those surfaces.

use glam::DVec3;

use super::Slide;
use super::ground::{Gait, Ground, cast};
use crate::collide::encounter::Encounter;
use crate::collide::seams::{Meeting, Plane, Surface};
use crate::collide::touch::SLIDING;
use crate::collide::{Body, Contact, Sweep, pair};
use crate::math::planes::{self, Bound};
use crate::{Result, Vector};

/// One move turns along so many surfaces at most, and what is left of it is then dropped.
pub(super) const MOST_LEGS: usize = 16;
/// A character that starts inside the level is pushed out in so many rounds at most.
const MOST_PUSHES: usize = 8;
/// As shares of the character's size: a wider gap does not stop it, and a shallower overlap is rounding.
const WIDEST_GAP: f64 = 5e-4;
const LEAST_OVERLAP: f64 = 1e-10;

/// A surface that the character touches.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    /// Its normal points out of the level.
    pub plane: Plane,
    pub point: DVec3,
    /// The level's part.
    pub part: usize,
    pub ground: Option<Ground>,
}

impl Touch {
    /// Allows the moves that go no further against a unit vector.
    pub fn bound(&self, normal: DVec3) -> Bound {
        // Half, so that the sweep is sure to agree that such a move slides.
        Bound { normal, least: 0.0, tilt: self.plane.tilt / 2.0 }
    }
}

#[derive(Clone)]
pub(super) struct Mover<'a> {
    query: &'a Slide<'a>,
    gait: Option<&'a Gait<'a>>,
    pub size: f64,
    pub position: DVec3,
    pub touches: Vec<Touch>,
    /// The height along `up` of the lowest top of any wall that it touches.
    pub lowest_wall: f64,
    /// All that it has touched on the way here.
    pub contacts: Vec<Contact>,
}

impl<'a> Mover<'a> {
    pub fn new(query: &'a Slide<'a>, gait: Option<&'a Gait<'a>>, size: f64) -> Result<Self> {
        let (position, touches, contacts) = (query.position.xyz(), Vec::new(), Vec::new());
        let mut mover = Self { query, gait, size, position, touches, lowest_wall: f64::INFINITY, contacts };
        mover.feel(query.movement.xyz(), None).map(|()| mover)
    }

    pub fn grounds(&self) -> impl Iterator<Item = Ground> {
        self.touches.iter().filter_map(|touch| touch.ground)
    }

    pub fn is_grounded(&self) -> bool {
        self.grounds().next().is_some()
    }

    /// Whether steep faces hold it up between them, as in a ditch.
    pub fn is_wedged(&self) -> bool {
        let bounds: Vec<_> = self.touches.iter().map(|it| it.bound(it.plane.normal)).collect();
        self.gait.is_some_and(|gait| planes::nearest(-gait.up, &bounds) == Some(DVec3::ZERO))
    }

    /// Finds what it touches. Where corners meet, `heading` picks the plane that hinders it least. `hit` is what it has
    /// just run into, which must be among them.
    fn feel(&mut self, heading: DVec3, hit: Option<Contact>) -> Result<()> {
        let character =
            Body::new(self.query.collider, Vector::of(self.position)).with_velocity(Vector::of(heading));
        let query = Sweep::new(Body::new(self.query.level, Vector::ZERO), character, 0.0);
        let encounter = Encounter::new(&query);
        let mut surface = Surface::at_start(&encounter);
        surface.planes.retain(|it| it.0.depth >= -WIDEST_GAP * self.size);
        if let Some(hit) = hit.filter(|_| !surface.planes.iter().any(|it| it.0.closes(-heading))) {
            let pair = surface
                .touches
                .iter()
                .find(|it| (it.contact.part_a, it.contact.triangle_a) == (hit.part_a, hit.triangle_a));
            let plane = pair
                .filter(|_| hit.time == 0.0)
                .map(|pair| (Plane { depth: 0.0, ..pair.meeting.plane(hit.normal.xyz()) }, *pair));
            surface.planes.extend(plane);
        }
        self.touches.clear();
        let is_sunk = surface.touches.iter().any(|it| it.plane.depth > 4.0 * it.plane.tolerance);
        for &(mut plane, pair) in &surface.planes {
            // A plane stands for all that is level with it, and the deepest of those is what it must clear.
            let level = surface.touches.iter().filter(|it| it.meeting.excess(&plane) <= 1.0);
            let overlaps = level.map(|it| it.plane.depth.min(it.meeting.depth(plane.normal)));
            plane.depth = overlaps.fold(if is_sunk { plane.depth } else { plane.depth.min(0.0) }, f64::max);
            // Whichever way it heads now, its next leg may slide along the face.
            plane.normal = Meeting { velocity: DVec3::ZERO, ..pair.meeting }.smoothed(plane.normal).normal;
            plane.tilt = pair.meeting.least_tilt();
            let ground = self.gait.map(|gait| gait.ground(&pair.meeting, plane.normal, self.position));
            self.touches.push(Touch {
                plane,
                point: pair.meeting.point,
                part: pair.contact.part_a,
                ground: ground.transpose()?.flatten(),
            });
            self.record(pair.contact, &plane);
        }
        if let Some(gait) = self.gait {
            let walls = surface.touches.iter().filter(|it| !gait.is_walkable(it.plane.normal));
            let tops = walls.map(|it| it.meeting.pieces()[0].most(gait.up) - it.plane.tolerance);
            let sole = self.position.dot(gait.up) + gait.sole;
            self.lowest_wall = tops.filter(|top| *top > sole).fold(f64::INFINITY, f64::min);
        }
        Ok(())
    }

    fn record(&mut self, contact: Contact, plane: &Plane) {
        let is_same = |it: &Contact| {
            it.part_a == contact.part_a && it.normal.xyz().distance(plane.normal) <= plane.tilt
        };
        if self.contacts.iter().any(is_same) {
            return;
        }
        let gone = self.position.distance(self.query.position.xyz());
        let share = if gone > 0.0 { (gone / self.query.movement.length()).min(1.0) } else { 0.0 };
        self.contacts.push(Contact {
            time: self.contacts.last().map_or(share, |last| last.time.max(share)),
            normal: Vector::of(plane.normal + 0.0),
            starts_in_contact: gone == 0.0,
            depth: if gone == 0.0 && plane.depth > LEAST_OVERLAP * self.size { plane.depth } else { 0.0 },
            exit_time: None,
            ..contact
        });
    }

    /// Pushes it out of all that it overlaps. Squeezed between two surfaces, it stays where it is.
    pub fn push_out(&mut self) -> Result<()> {
        for _ in 0..MOST_PUSHES {
            let depths = self.touches.iter().map(|it| it.plane.depth);
            let Some(least) = depths.filter(|depth| *depth > self.rounding()).reduce(f64::min) else { break };
            // The shallow overlaps go first, since a deep way out may be deep only because they hide a better one.
            let limit = (2.0 * least).max(self.size / 8.0);
            let bound = |&Touch { plane: Plane { normal, depth, .. }, .. }: &Touch| Bound {
                normal,
                least: if depth <= limit { depth } else { 0.0 },
                tilt: 0.0,
            };
            let bounds: Vec<_> = self.touches.iter().map(bound).collect();
            let (push, most) = (
                planes::nearest(DVec3::ZERO, &bounds),
                bounds.iter().fold(0.0, |most, it| it.least.max(most)),
            );
            // Between two planes that are all but parallel, the way out is too far to be meant.
            let Some(push) = push.filter(|push| push.length() <= 64.0 * most) else {
                break;
            };
            self.shift(push)?;
        }
        Ok(())
    }

    /// Closes a gap that rounding has left under it, which could otherwise grow from frame to frame.
    pub fn sit(&mut self) -> Result<()> {
        let Some(up) = self.gait.map(|gait| gait.up) else { return Ok(()) };
        let faces =
            self.touches.iter().filter(|it| it.ground.is_some_and(|ground| ground.normal == it.plane.normal));
        let floor = faces.map(|it| it.plane).max_by(|p, q| p.depth.total_cmp(&q.depth));
        let Some(floor) = floor.filter(|floor| floor.depth < -self.rounding()) else { return Ok(()) };
        let bound = |normal, least| Bound { normal, least, tilt: 0.0 };
        let others = self.touches.iter().map(|it| bound(it.plane.normal, it.plane.depth.min(0.0)));
        let bounds: Vec<_> = others.chain([bound(-floor.normal, -floor.depth)]).collect();
        let down = up * (floor.depth / floor.normal.dot(up).max(0.25));
        match planes::nearest(down, &bounds).filter(|pull| pull.length() <= -8.0 * floor.depth) {
            Some(pull) => self.shift(pull),
            None => Ok(()),
        }
    }

    fn rounding(&self) -> f64 {
        LEAST_OVERLAP * self.size + 4.0 * f64::EPSILON * self.position.abs().max_element()
    }

    fn shift(&mut self, by: DVec3) -> Result<()> {
        self.position += by;
        self.feel(self.query.movement.xyz(), None)
    }

    /// Moves in a straight line until something is in the way. It gives the share of the move that is left.
    pub fn go(&mut self, by: DVec3) -> Result<f64> {
        if by == DVec3::ZERO {
            return Ok(0.0);
        }
        let (mut left, mut hit) = (1.0, None);
        for _ in 0..MOST_LEGS {
            hit = cast(self.query.level, self.query.collider, self.position, by * left)?;
            let share = hit.map_or(1.0, |hit| hit.time);
            (self.position, left) = (self.position + by * left * share, left * (1.0 - share));
            // What it only grazes is not in the way, and a sweep that starts on it slides by.
            if hit.is_none_or(|hit| share == 0.0 || pair::closing(hit.normal.xyz(), -by) > SLIDING) {
                break;
            }
        }
        self.feel(by, hit).map(|()| left)
    }

    /// The same, but it bends just enough to pass a wall that leans into the move by an angle of up to this sine.
    pub fn go_past_walls(&mut self, mut by: DVec3, lean: f64) -> Result<()> {
        // Where a corner meets a corner, it may be stopped and then find the way open.
        for _ in 0..2 {
            let walls = self.touches.iter().filter(|it| it.plane.normal.dot(by).abs() <= lean * by.length());
            let bounds: Vec<_> = walls.map(|it| it.bound(it.plane.normal)).collect();
            by *= self.go(planes::nearest(by, &bounds).unwrap_or_default())?;
            if self.is_grounded() {
                break;
            }
        }
        Ok(())
    }

    /// Moves along whatever it meets, unless it is `falling` and that is ground.
    ///
    /// Each leg is the nearest to what is left of `wanted`, and not to the leg before. So every leg gains along
    /// `wanted`, and no corner can make it shake.
    pub fn glide(&mut self, wanted: DVec3, is_falling: bool) -> Result<()> {
        self.glide_watched(wanted, is_falling, &mut |_, _| {})
    }

    /// The same. After each leg, `watch` is told the share of the move that is left.
    pub fn glide_watched(
        &mut self,
        mut wanted: DVec3,
        is_falling: bool,
        watch: &mut dyn FnMut(&Self, f64),
    ) -> Result<()> {
        let mut left = 1.0;
        for _ in 0..MOST_LEGS {
            if wanted == DVec3::ZERO || is_falling && self.is_grounded() {
                break;
            }
            // It may need the last of a gap to get round a corner.
            let bound = |it: &Touch| Bound { least: it.plane.depth.min(0.0), ..it.bound(it.plane.normal) };
            let bounds: Vec<_> = self.touches.iter().map(bound).collect();
            let share = self.go(planes::nearest(wanted, &bounds).unwrap_or_default())?;
            (wanted, left) = (wanted * share, left * share);
            watch(self, left);
        }
        Ok(())
    }
}
