//! One piece against another: moves them to where the numbers are small, and picks the closed form.

use glam::DVec3;

use super::convex::{Block, Core};
use super::encounter::{Encounter, LAST_BITS, Placed, Span};
use super::nearest::Triangle;
use super::piece::{Piece, Shape, unit_of};
use super::touch::{Approach, SLIDING, SLOP, Touch};
use super::{Contact, Sweep, ball, polytopes, rounded, triangles};
use crate::math::lesser;
use crate::{Result, Vector};

/// What rounding took from `difference`, which is `p - q` (Knuth's two-sum).
#[inline]
fn lost(p: DVec3, q: DVec3, difference: DVec3) -> DVec3 {
    let kept = p - difference;
    (p - (difference + kept)) + (kept - q)
}

/// A gap that still counts as touching, since rounding the caller's coordinates could have opened it. It is
/// capped at a tiny share of the sweep's size, so that contacts stay accurate.
#[inline]
fn forgiven(coordinates: DVec3, size: f64, velocity: DVec3, horizon: f64) -> f64 {
    lesser(LAST_BITS * coordinates.max_element(), 1e-11 * (size + velocity.abs().max_element() * horizon))
}

/// Two pieces, measured from the first one's first corner.
pub(super) struct Pair<'a> {
    /// The simpler shape comes first. The order of two alike follows from where they are, so that
    /// swapping the bodies repeats the same arithmetic.
    pub sides: [(&'a Placed<'a>, &'a Piece); 2],
    pub swapped: bool,
    /// To the second piece's first corner, in the caller's units.
    between: DVec3,
    /// The length that counts as 1, and its inverse.
    pub unit: f64,
    pub scale: f64,
    pub slop: f64,
}

impl<'a> Pair<'a> {
    #[inline]
    pub fn new(encounter: &'a Encounter, a: &'a Piece, b: &'a Piece, time: f64) -> Self {
        let Encounter { query, offset, velocity, .. } = *encounter;
        let (p, q) = (encounter.a.turned(a.corners[0]), encounter.b.turned(b.corners[0]));
        // Positions and part offsets may both be huge and cancel, so their lost bits are added back.
        let remainder = lost(q, p, q - p) + lost(query.b.position.xyz(), query.a.position.xyz(), offset);
        let between = (q - p) + offset + remainder - velocity * time;

        // Rotating and stepping round in proportion to their own lengths, however near the pieces are.
        let rounded =
            |side: &Placed, anchor: DVec3| if side.turn.is_some() { anchor.abs() } else { DVec3::ZERO };
        let computed = rounded(&encounter.a, p) + rounded(&encounter.b, q) + velocity.abs() * time;
        let placed = p.abs() + q.abs() + encounter.remoteness();
        let size = a.bound + b.bound;
        let doubt = LAST_BITS * computed.max_element() + forgiven(placed, size, velocity, query.horizon);

        let extent = between.abs().max_element() + size + doubt;
        let (unit, scale) = unit_of(extent);
        let slop = ((SLOP + encounter.skin) * extent + doubt) * scale;

        let is_behind = || !a.is_sphere() && between.to_array() < [0.0; 3];
        let swapped = if a.rank() == b.rank() { is_behind() } else { b.rank() < a.rank() };
        let (a, b) = ((&encounter.a, a), (&encounter.b, b));
        let (sides, between) = if swapped { ([b, a], -between) } else { ([a, b], between) };
        Self { sides, swapped, between, unit, scale, slop }
    }

    pub fn radius(&self, side: usize) -> f64 {
        self.sides[side].1.radius() * self.scale
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn corners(&self, side: usize) -> Triangle {
        let (placed, Piece { corners: [p, q, r], .. }) = self.sides[side];
        let anchor = if side == 0 { DVec3::ZERO } else { self.between * self.scale };
        [anchor, anchor + placed.turned((q - p) * self.scale), anchor + placed.turned((r - p) * self.scale)]
    }

    pub fn core(&self, side: usize) -> Core {
        let ((placed, piece), corners) = (self.sides[side], self.corners(side));
        match &piece.shape {
            Shape::Box(block) => {
                let axes = placed.turn.map_or(block.axes, |turn| turn * block.axes);
                Core::of_block(Block { center: corners[0], axes, half: block.half * self.scale })
            }
            _ => Core::of_corners(corners, piece.rank() + 1, self.radius(side)),
        }
    }

    // Neither of these is inlined, so that spheres and triangles do not pay for their stack frames.
    #[inline(never)]
    fn touch_of_cores(&self, motion: &Approach, planar: bool) -> Option<Touch> {
        let is_rounded = matches!(self.sides[0].1.shape, Shape::Sphere | Shape::Capsule(_));
        let touch = if is_rounded { rounded::touch } else { polytopes::touch };
        touch(&self.core(0), &self.core(1), motion, planar)
    }

    #[inline(never)]
    fn overlap(&self, axis: DVec3) -> f64 {
        self.core(0).overlap(&self.core(1), axis)
    }
}

pub(super) fn contact(encounter: &Encounter, a: &Piece, b: &Piece, span: &Span) -> Option<Contact> {
    let pair = Pair::new(encounter, a, b, span.start);
    let sign = if pair.swapped { -1.0 } else { 1.0 };
    let (speed_unit, speed_scale) = unit_of(span.velocity.abs().max_element());
    let velocity = span.velocity * (sign * speed_scale);
    // A velocity of zero has a unit near the least float, and subnormal arithmetic is slow.
    let horizon = if velocity == DVec3::ZERO { 0.0 } else { span.duration * speed_unit * pair.scale };
    let motion = Approach { velocity, horizon: lesser(horizon, 1e30), slop: pair.slop };
    let seconds = |time: f64| time * pair.unit * speed_scale;
    let planar = || encounter.is_planar();

    let (touch, exit) = match (&pair.sides[0].1.shape, &pair.sides[1].1.shape) {
        (Shape::Sphere, Shape::Sphere) => {
            ball::against_ball(pair.radius(0), pair.between * pair.scale, pair.radius(1), &motion)?
        }
        (Shape::Sphere, Shape::Triangle) => {
            (ball::against_triangle(pair.radius(0), &pair.corners(1), &motion, planar())?, None)
        }
        (Shape::Triangle, Shape::Triangle) => {
            (triangles::touch(&pair.corners(0), &pair.corners(1), &motion, planar())?, None)
        }
        _ => (pair.touch_of_cores(&motion, planar())?, None),
    };
    let time = span.start + lesser(seconds(touch.time), span.duration);
    let (placed, piece) = pair.sides[0];
    let starts_in_contact = touch.at_start && span.start == 0.0;
    let depth = if starts_in_contact { pair.overlap(touch.normal) } else { 0.0 };
    Some(Contact {
        time,
        point: Vector::of(placed.locate(piece, (touch.point - velocity * touch.time) * pair.unit, time)),
        // Adding 0 turns -0 into 0.
        normal: Vector::of(touch.normal * sign + 0.0),
        part_a: a.part as usize,
        part_b: b.part as usize,
        triangle_a: a.triangle.map(|index| index as usize),
        triangle_b: b.triangle.map(|index| index as usize),
        starts_in_contact,
        depth: if depth > pair.slop { depth * pair.unit } else { 0.0 },
        exit_time: exit.map(seconds).filter(|exit| exit.is_finite()),
    })
}

/// The radii of the commonest bodies: two centred balls, moving, at a scale whose squares are safe.
#[inline(always)]
pub(super) fn plain_balls(Sweep { a, b, ignore_separating, .. }: &Sweep) -> Option<[f64; 2]> {
    let radii = [a.collider.0.ball?, b.collider.0.ball?];
    // A point that starts inside a solid has a rule of its own.
    if *ignore_separating && radii.contains(&0.0) {
        return None;
    }
    let speed_squared = (a.velocity.xyz() - b.velocity.xyz()).length_squared();
    (radii[0] + radii[1] >= 1e-40 && speed_squared >= 1e-80).then_some(radii)
}

/// The whole sweep for those. Most start apart and clearly hit or miss, which a bound on the slop can show.
#[inline(always)]
pub(super) fn of_plain_balls(query: &Sweep, [radius, other_radius]: [f64; 2]) -> Result<Option<Contact>> {
    let Sweep { a, b, horizon, .. } = query;
    let (from, size) = (a.position.xyz(), radius + other_radius);
    let (between, velocity) = (b.position.xyz() - from, a.velocity.xyz() - b.velocity.xyz());
    let slop = 2.0 * SLOP * (between.abs().max_element() + from.abs().max_element() + size);
    if size > slop && between.length_squared() > (size + slop) * (size + slop) {
        let motion = Approach { velocity, horizon: *horizon, slop };
        let Some(pass) = ball::Pass::new(between, size, velocity, slop) else { return Ok(None) };
        let Some((time, toward)) = pass.entry(size, velocity, &motion) else { return Ok(None) };
        if let Some(normal) = ball::normal(toward, size).filter(|_| pass.half > 0.0 && time < *horizon) {
            let touch = Touch { time, point: velocity * time + normal * radius, normal, at_start: false };
            return Ok(Some(contact_of_balls(query, &touch, 0.0, Some(pass.exit()))));
        }
    }
    of_close_balls(query, radius, other_radius)
}

/// The rest: those that start in contact, graze, or meet at the horizon.
#[inline(never)]
fn of_close_balls(query: &Sweep, radius: f64, other_radius: f64) -> Result<Option<Contact>> {
    let Sweep { a, b, horizon, ignore_separating } = query;
    let (from, to, size) = (a.position.xyz(), b.position.xyz(), radius + other_radius);
    let (between, velocity) = (to - from, a.velocity.xyz() - b.velocity.xyz());
    let doubt = forgiven(from.abs() + to.abs(), size, velocity, *horizon);
    let motion =
        Approach { velocity, horizon: *horizon, slop: SLOP * (between.abs().max_element() + size) + doubt };
    let Some((touch, exit_time)) = ball::against_ball(radius, between, other_radius, &motion) else {
        return Ok(None);
    };
    let mut depth = 0.0;
    if touch.at_start {
        if *ignore_separating && closing(touch.normal, velocity) <= SLIDING {
            return Ok(None);
        }
        depth = Some(size - between.length()).filter(|depth| *depth > motion.slop).unwrap_or(0.0);
    }
    Ok(Some(contact_of_balls(query, &touch, depth, exit_time)))
}

#[inline(always)]
fn contact_of_balls(
    Sweep { a, b, .. }: &Sweep,
    touch: &Touch,
    depth: f64,
    exit_time: Option<f64>,
) -> Contact {
    let (own, relative) = (a.velocity.xyz(), a.velocity.xyz() - b.velocity.xyz());
    Contact {
        time: touch.time,
        point: Vector::of(a.position.xyz() + own * touch.time + (touch.point - relative * touch.time)),
        normal: Vector::of(touch.normal + 0.0),
        part_a: 0,
        part_b: 0,
        triangle_a: None,
        triangle_b: None,
        starts_in_contact: touch.at_start,
        depth,
        exit_time,
    }
}

/// The share of `velocity` that is along a unit vector.
#[inline]
pub(super) fn closing(axis: DVec3, velocity: DVec3) -> f64 {
    axis.dot((velocity * unit_of(velocity.abs().max_element()).1).normalize_or_zero())
}
