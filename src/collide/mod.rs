//! Swept colliders: when and where two moving bodies first touch.
//!
//! Build a [`Collider`] once from [`Part`]s: spheres, capsules, boxes, triangles, polygons and meshes. A [`Body`]
//! places it and gives it a velocity, a spin or a path, and [`sweep`] gives the first [`Contact`] of two bodies. This
//! is continuous collision detection: the time is solved for, so nothing tunnels however fast or thin it is.
//!
//! ```
//! use leadshot::collide::{Body, Collider, Part, Sweep, sweep};
//!
//! let ball = Collider::new([Part::sphere([0.0, 0.0, 0.0], 1.0)])?;
//! let floor = Collider::new([Part::triangle([-9.0, -9.0, 0.0], [9.0, -9.0, 0.0], [0.0, 9.0, 0.0])])?;
//! let falling = Body::new(&ball, [0.0, 0.0, 11.0]).with_velocity([0.0, 0.0, -1000.0]);
//! let contact = sweep(&Sweep::new(falling, Body::new(&floor, [0.0, 0.0, 0.0]), 1.0 / 60.0))?.unwrap();
//! assert!((contact.time - 0.01).abs() < 1e-12 && contact.normal.z == -1.0);
//! # Ok::<(), leadshot::Error>(())
//! ```
//!
//! Each collider has a bounding volume hierarchy (BVH), so only nearby parts are tested. Pairs with a sphere
//! or a capsule have closed forms, and the rest use the separating axis theorem. Spin and paths use conservative
//! advancement.

mod advance;
mod anatomy;
mod ball;
pub(crate) mod collider;
mod convex;
mod crossing;
mod descent;
mod distance;
mod encounter;
mod excerpt;
mod geometry;
mod nearest;
mod outline;
mod overlap;
mod pair;
mod part;
mod piece;
pub(crate) mod polygon;
mod polytopes;
mod query;
mod rotation;
mod rounded;
mod seams;
mod search;
mod separating;
mod slide;
#[cfg(test)]
mod tests;
mod touch;
mod tree;
mod triangles;

use std::collections::BTreeMap;

pub(crate) use anatomy::Convex;
pub use collider::Collider;
pub(crate) use distance::{closest, tested_pairs};
pub use part::Part;
pub use query::{Body, Contact, Sweep};
pub use rotation::Rotation;
pub use slide::{Slid, Slide, slide};
pub(crate) use slide::{Support, Trail, deflect, trail};

use crate::math::check;
use crate::{Result, Vector};
use advance::Course;
use encounter::{Encounter, Span};
use seams::Surface;
use search::Search;

const MOST_STEPS: u32 = 1_000_000;
/// The steps of conservative advancement that one sweep may take.
const MOST_WORK: u32 = 300_000;

/// The first contact of two moving bodies within the horizon, if there is one.
///
/// ```
/// use leadshot::{Body, Collider, Part, Sweep, sweep};
///
/// let ball = Collider::new([Part::sphere([0.0, 0.0], 1.0)])?;
/// let a = Body::new(&ball, [0.0, 0.0]).with_velocity([4.0, 0.0]);
/// let b = Body::new(&ball, [10.0, 0.0]);
/// let contact = sweep(&Sweep::new(a, b, 5.0))?.unwrap();
/// assert_eq!((contact.time, contact.exit_time), (2.0, Some(3.0)));
/// # Ok::<(), leadshot::Error>(())
/// ```
pub fn sweep(query: &Sweep) -> Result<Option<Contact>> {
    if !query.is_plain() {
        query.check()?;
        return sweep_within(query, MOST_WORK);
    }
    sweep_steady(query)
}

/// A checked sweep that takes at most so many steps.
#[inline(never)]
pub(crate) fn sweep_within(query: &Sweep, work: u32) -> Result<Option<Contact>> {
    match steadied(query) {
        Some(query) => sweep_steady(&query),
        None => Ok(advance::contacts(query, false, work)?.into_values().next().map(|found| found.0)),
    }
}

/// A checked sweep with neither spin nor path. It cannot fail, but gives its callers' `Result` so that the contact
/// is built in place: moving one costs nearly as much as sweeping two balls.
#[inline(always)]
fn sweep_steady(query: &Sweep) -> Result<Option<Contact>> {
    match pair::plain_balls(query) {
        Some(radii) => pair::of_plain_balls(query, radii),
        None => straight(query, |search| Ok(search.first())),
    }
}

/// The same sweep with neither spin nor path, if those change nothing.
fn steadied<'a>(query: &Sweep<'a>) -> Option<Sweep<'a>> {
    let steady = |body: Body<'a>| {
        let (position, velocity) = match body.path {
            Some(path) => {
                path.as_straight().map(|(position, velocity)| (Vector::of(position), Vector::of(velocity)))?
            }
            None => (body.position, body.velocity),
        };
        let is_round = body.collider.0.ball.is_some() || body.angular_velocity == Vector::ZERO;
        is_round.then_some(Body { position, velocity, angular_velocity: Vector::ZERO, path: None, ..body })
    };
    Some(Sweep { a: steady(query.a)?, b: steady(query.b)?, ..*query })
}

// Not inlined, so that two balls do not pay for its stack frame.
#[inline(never)]
fn straight<T>(query: &Sweep, find: fn(&Search) -> T) -> T {
    let encounter = &Encounter::new(query);
    let search = Search { encounter, span: encounter.whole(), start: None, is_stepped: false };
    if query.ignore_separating {
        find(&Search { start: Some((encounter, &Surface::at_start(encounter))), ..search })
    } else {
        find(&search)
    }
}

/// The first contact with each part of `b`, in the order of time, as for a shot that pierces.
///
/// ```
/// use leadshot::{Body, Collider, Part, Sweep, sweep_all};
///
/// let row = Collider::new([9.0, 3.0, 6.0].map(|x| Part::sphere([x, 0.0], 1.0)))?;
/// let point = Collider::new([Part::sphere([0.0, 0.0], 0.0)])?;
/// let shot = Body::new(&point, [0.0, 0.0]).with_velocity([1.0, 0.0]);
/// let contacts = sweep_all(&Sweep::new(shot, Body::new(&row, [0.0, 0.0]), 6.0))?;
/// assert_eq!(contacts.iter().map(|it| it.part_b).collect::<Vec<_>>(), [1, 2]);
/// # Ok::<(), leadshot::Error>(())
/// ```
pub fn sweep_all(query: &Sweep) -> Result<Vec<Contact>> {
    query.check()?;
    let level = &query.b.collider.0;
    let mut found = match steadied(query) {
        Some(query) => straight(&query, |search| search.each()),
        None => advance::contacts(query, true, MOST_WORK + 100 * level.parts.len() as u32)?,
    };
    for [leaf, twin] in level.twins.iter().map(|twins| twins.map(|index| &level.pieces[index as usize])) {
        let original = found.get(&(leaf.part as usize)).copied();
        if let Some((contact, indices)) =
            original.filter(|it| std::ptr::eq(&level.pieces[it.1[1] as usize], leaf))
        {
            let (part_b, triangle_b) = (twin.part as usize, twin.triangle.map(|index| index as usize));
            if found.get(&part_b).is_none_or(|own| contact.time < own.0.time) {
                found.insert(part_b, (Contact { part_b, triangle_b, ..contact }, indices));
            }
        }
    }
    let by_time = found.into_values().map(|(contact, _)| ((contact.time.to_bits(), contact.part_b), contact));
    let mut ordered = BTreeMap::new();
    ordered.extend(by_time);
    Ok(ordered.into_values().collect())
}

/// The classic method, for comparison: tests for overlap at `i · horizon / steps`, for `i` from 0 to
/// `steps`. It reports contacts late, and misses those that fall between two steps.
///
/// ```
/// use leadshot::{Body, Collider, Part, Sweep, sweep, sweep_stepped};
///
/// let ball = Collider::new([Part::sphere([0.0, 0.0], 1.0)])?;
/// let bullet = Body::new(&ball, [0.0, 0.0]).with_velocity([100.0, 0.0]);
/// let query = Sweep::new(bullet, Body::new(&ball, [15.0, 0.0]), 1.0);
/// assert!(sweep(&query)?.is_some() && sweep_stepped(&query, 10)?.is_none());
/// # Ok::<(), leadshot::Error>(())
/// ```
pub fn sweep_stepped(query: &Sweep, steps: u32) -> Result<Option<Contact>> {
    query.check()?;
    if !(1..=MOST_STEPS).contains(&steps) {
        return Err(check::refuse("steps", "from 1 to 1000000", steps.into()));
    }
    let time =
        |step| if step == steps { query.horizon } else { f64::from(step) * query.horizon / f64::from(steps) };
    let courses = [Course::new(&query.a, "a", query.horizon)?, Course::new(&query.b, "b", query.horizon)?];
    let posed = |time| -> Result<_> {
        Ok(courses[0].at(time)?.zip(courses[1].at(time)?).map(|(a, b)| Sweep { a, b, ..*query }))
    };
    let steady = steadied(query);
    let opening = if query.ignore_separating { posed(0.0)? } else { None };
    let start = opening.as_ref().map(Encounter::new);
    let surface = start.as_ref().map(Surface::at_start);
    let start = start.as_ref().zip(surface.as_ref());
    let look = |encounter: &Encounter, from| {
        Search { encounter, span: Span::instant(from), start, is_stepped: true }.first()
    };
    let steady = steady.as_ref().map(Encounter::new);
    for time in (0..=steps).map(time) {
        let contact = match &steady {
            Some(encounter) => look(encounter, time),
            None => posed(time)?.and_then(|query| look(&Encounter::new(&query), 0.0)),
        };
        if let Some(contact) = contact {
            let depth = if time == 0.0 { contact.depth } else { 0.0 };
            return Ok(Some(Contact { time, starts_in_contact: time == 0.0, depth, ..contact }));
        }
    }
    Ok(None)
}
