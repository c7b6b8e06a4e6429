//! Bodies that spin or follow paths, by conservative advancement (Mirtich, 1996).
//!
//! Time moves on in steps that provably hold no contact, until the gap is gone. Pairs of BVH nodes wait in a queue
//! with the time up to which they are clear, and the earliest goes next. So if the work runs out, the error can say
//! how long all is known to be clear.

mod course;
mod gap;
mod lathe;
mod nodes;
mod pieces;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

pub(super) use course::Course;
use course::{Stretch, Trust};
use lathe::Revolved;
use pieces::{Look, PATIENCE, Progress, Step};

use super::encounter::{Encounter, Span};
use super::seams::Surface;
use super::search::{Found, Search};
use super::{Contact, Sweep, tree};
use crate::math::check;
use crate::math::order::inserted;
use crate::{Error, ErrorKind, Result};

/// Two nodes are opened after so many steps together, and two pieces then let others have a turn.
const TURN: u32 = 8;
/// Times that differ by less than this share are a tie.
const TIE: f64 = 1e-9;
/// One step costs about as much as revolving so many nodes.
const NODES_A_STEP: usize = 16;

/// A pair of nodes, which is clear until `time`.
#[derive(Clone, Copy)]
struct Trail {
    nodes: [usize; 2],
    time: f64,
    /// How far ahead to ask for bounds on the paths.
    window: f64,
    progress: Progress,
}

enum Outcome {
    Clear,
    Undecided,
    Touch(Contact),
}

struct Advance<'a> {
    courses: [Course<'a>; 2],
    horizon: f64,
    /// With `ignore_separating`, the surface at time 0.
    start: Option<&'a Surface<'a>>,
    is_for_each_part: bool,
    steps: u32,
    /// Each spinning body's nodes, revolved. They are worked out once the steps have cost as much as that does.
    revolved: [Vec<Revolved>; 2],
    found: BTreeMap<usize, Found>,
}

/// The first contact, or the first with each part of `b`. It is an error if that takes more than `work` steps.
pub(super) fn contacts(query: &Sweep, is_for_each_part: bool, work: u32) -> Result<BTreeMap<usize, Found>> {
    let courses = [Course::new(&query.a, "a", query.horizon)?, Course::new(&query.b, "b", query.horizon)?];
    let bodies = courses[0].at(0.0)?.zip(courses[1].at(0.0)?);
    let opening = bodies.map(|(a, b)| Sweep { a, b, ..*query });
    let encounter = opening.as_ref().map(Encounter::new);
    let surface =
        query.ignore_separating.then(|| encounter.as_ref().map(Surface::at_start).unwrap_or_default());
    let (start, mut found) = (surface.as_ref(), BTreeMap::new());
    if let Some(encounter) = &encounter {
        let span = Span { duration: 0.0, ..encounter.whole() };
        let search =
            Search { encounter, span, start: start.map(|start| (encounter, start)), is_stepped: false };
        if is_for_each_part {
            found = search.each();
        } else if let Some(contact) = search.first() {
            return Ok(inserted([(0, (Contact { exit_time: None, ..contact }, [0, 0]))]));
        }
        found.values_mut().for_each(|found| found.0.exit_time = None);
    }
    let horizon = courses.iter().fold(query.horizon, |horizon, course| horizon.min(course.end()));
    let revolved = Default::default();
    let mut advance = Advance { courses, horizon, start, is_for_each_part, steps: 0, revolved, found };
    advance.run(work).map(|()| advance.found)
}

impl Advance<'_> {
    fn run(&mut self, work: u32) -> Result<()> {
        let mut trails =
            vec![Trail { nodes: [0, 0], time: 0.0, window: self.horizon, progress: Progress::default() }];
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        let [a, b] = self.courses.each_ref().map(|course| &*course.body.collider.0);
        while let Some(Reverse((_, at))) = queue.pop() {
            let mut trail = trails[at];
            let pieces = [a.nodes[trail.nodes[0]].lowest, b.nodes[trail.nodes[1]].lowest];
            let children = self.split(trail.nodes);
            let key = if self.is_for_each_part { b.pieces[pieces[1] as usize].part as usize } else { 0 };
            let best = self.found.get(&key).filter(|_| children.is_none() || !self.is_for_each_part);
            let latest = best.map_or(self.horizon, |best| self.horizon.min(best.0.time * (1.0 + TIE)));
            if trail.time > latest || best.is_some_and(|best| best.0.starts_in_contact) {
                continue;
            } else if self.steps >= work {
                return Err(out_of_work(work, trail.time));
            }
            let contact = match self.follow(&mut trail, pieces, children.is_none(), latest)? {
                Outcome::Clear => continue,
                Outcome::Touch(contact) => contact,
                Outcome::Undecided => {
                    if let Some([first, second]) = children {
                        queue.push(Reverse((trail.time.to_bits(), trails.len())));
                        trails.push(Trail { nodes: second, ..trail });
                        trail.nodes = first;
                    }
                    queue.push(Reverse((trail.time.to_bits(), at)));
                    trails[at] = trail;
                    continue;
                }
            };
            let wins = |&(best, indices): &Found| contact.time < best.time * (1.0 - TIE) || pieces < indices;
            if self.found.get(&key).is_none_or(wins) {
                self.found.insert(key, (contact, pieces));
            }
        }
        Ok(())
    }

    /// Opens one of two nodes. A small body that spins is kept whole for as long as possible, since each of its nodes
    /// revolves into nearly the same solid as all of it.
    fn split(&mut self, nodes: [usize; 2]) -> Option<[[usize; 2]; 2]> {
        let shapes = self.courses.each_ref().map(|course| &*course.body.collider.0);
        for side in 0..2 {
            if self.revolved[side].is_empty() && self.steps as usize * NODES_A_STEP > shapes[side].nodes.len()
            {
                self.revolved[side] = lathe::revolved(&self.courses[side].body);
            }
            let level = &shapes[1 - side].nodes[nodes[1 - side]];
            let is_still = self.courses[1 - side].body.angular_velocity == crate::Vector::ZERO;
            if !self.revolved[side].is_empty()
                && is_still
                && shapes[side].size < shapes[1 - side].size
                && !level.is_leaf()
            {
                let children = [nodes[1 - side] + 1, level.second as usize];
                return Some(
                    children.map(|child| if side == 0 { [nodes[0], child] } else { [child, nodes[1]] }),
                );
            }
        }
        tree::split(&shapes[0].nodes, &shapes[1].nodes, nodes)
    }

    /// Takes a few steps.
    fn follow(
        &mut self,
        trail: &mut Trail,
        indices: [u32; 2],
        is_leaf: bool,
        latest: f64,
    ) -> Result<Outcome> {
        for _ in 0..TURN {
            self.steps += 1;
            let trust = match trail.progress {
                Progress { steps: ..PATIENCE, .. } => Trust::BoundsOnly,
                Progress { slide: None, .. } if self.start.is_none_or(|start| start.planes.is_empty()) => {
                    Trust::UnboundedSamples
                }
                _ => self.courses.iter_mut().try_for_each(Course::sample).map(|()| Trust::AnySamples)?,
            };
            let mut stretch = Stretch::new(&self.courses, trail.time, trail.window, self.horizon)?;
            stretch.trust = trust;
            let mut step = stretch.window;
            if let Some([a, b]) = stretch.bodies {
                let (query, stretch) = (Sweep::new(a, b, self.horizon), &stretch);
                let encounter = &Encounter::new(&query);
                if is_leaf {
                    match trail.progress.step(&Look { stretch, encounter, indices, start: self.start })? {
                        Step::Safe(safe) => step = step.min(safe),
                        Step::Meets(contact) => return Ok(Outcome::Touch(contact)),
                    }
                } else {
                    let Some(safe) = nodes::step(encounter, stretch, trail.nodes, &self.revolved) else {
                        break;
                    };
                    step = step.min(safe);
                }
            }
            // A contact at the very end counts, so the end itself is looked at.
            if trail.time >= latest {
                return Ok(Outcome::Clear);
            }
            trail.time = latest.min((trail.time + step).max(trail.time.next_up()));
            // A step may be short only because of what is far on in the window, so the window shrinks by degrees.
            trail.window = (4.0 * step).max(stretch.window / 4.0);
        }
        Ok(Outcome::Undecided)
    }
}

#[cold]
fn out_of_work(work: u32, time: f64) -> Error {
    let time = check::quote(time);
    let cause = format!(
        "is too long for bodies that keep so close: after {work} steps the sweep had reached only {time}"
    );
    Error::of(ErrorKind::OverLimit, "horizon", cause)
}
