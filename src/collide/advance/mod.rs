//! Bodies that spin or follow paths, by conservative advancement (Mirtich, 1996).
//!
//! Time moves on in steps that provably hold no contact, until the gap is gone. Pairs of BVH nodes wait in a queue
//! with the time up to which they are clear, and the earliest goes next. So when the work runs out, all is known to
//! be clear until then, and that time is given as the contact: none is missed.

mod course;
mod gap;
mod nodes;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::DVec3;

use super::encounter::{Encounter, Span};
use super::seams::Rests;
use super::search::{Found, Search};
use super::touch::SLIDING;
use super::{Body, Contact, Sweep, distance, pair, tree};
use crate::{Result, Vector};
pub(super) use course::Course;
use course::Stretch;
use gap::Gap;

/// Two nodes are opened after so many steps together, and two pieces then let others have a turn.
const TURN: u32 = 8;
/// After so many steps, two pieces are also tested by what their spin cannot change.
const PATIENCE: u32 = 24;
/// Times that differ by less than this share are a tie.
const TIE: f64 = 1e-9;

/// A pair of nodes, which is clear until `time`.
#[derive(Clone, Copy)]
struct Trail {
    nodes: [usize; 2],
    time: f64,
    /// How far ahead to ask for bounds on the paths.
    window: f64,
    steps: u32,
    /// The last separating axis, and its time.
    last: Option<(DVec3, f64)>,
    /// How deep two pieces may go that started in contact, or on one surface. With it, whether that lasts.
    give: Option<(f64, bool)>,
}

struct Advance<'a> {
    courses: [Course<'a>; 2],
    horizon: f64,
    /// With `ignore_separating`.
    start: Option<(&'a Encounter<'a>, &'a Rests)>,
    is_for_each_part: bool,
    work: u32,
    trails: Vec<Trail>,
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    found: BTreeMap<usize, Found>,
}

/// The first contact, or the first with each part of `b`, within `work` steps.
pub(super) fn contacts(query: &Sweep, is_for_each_part: bool, work: u32) -> Result<BTreeMap<usize, Found>> {
    let courses = [Course::new(&query.a, "a", query.horizon)?, Course::new(&query.b, "b", query.horizon)?];
    let bodies = courses[0].at(0.0)?.zip(courses[1].at(0.0)?);
    let opening = bodies.map(|(a, b)| Sweep { a, b, ..*query });
    let encounter = opening.as_ref().map(Encounter::new);
    let rests = encounter.as_ref().filter(|_| query.ignore_separating).map(Rests::of);
    let mut found = BTreeMap::new();
    if let Some(encounter) = encounter.as_ref().filter(|_| rests.is_none()) {
        let search = Search {
            encounter,
            span: Span { duration: 0.0, ..encounter.whole() },
            start: None,
            is_stepped: false,
        };
        if is_for_each_part {
            found = search.each();
        } else if let Some(contact) = search.first() {
            return Ok(BTreeMap::from([(0, (Contact { exit_time: None, ..contact }, [0, 0]))]));
        }
        found.values_mut().for_each(|found| found.0.exit_time = None);
    }
    let horizon = courses.iter().fold(query.horizon, |horizon, course| horizon.min(course.end()));
    let (start, trails, queue) = (encounter.as_ref().zip(rests.as_ref()), Vec::new(), BinaryHeap::new());
    let mut advance = Advance { courses, horizon, start, is_for_each_part, work, trails, queue, found };
    advance.run().map(|()| advance.found)
}

impl Advance<'_> {
    fn run(&mut self) -> Result<()> {
        self.trails.push(Trail {
            nodes: [0, 0],
            time: 0.0,
            window: self.horizon,
            steps: 0,
            last: None,
            give: None,
        });
        self.queue.push(Reverse((0, 0)));
        let [a, b] = self.courses.each_ref().map(|course| &*course.body.collider.0);
        while let Some(Reverse((_, at))) = self.queue.pop() {
            let mut trail = self.trails[at];
            let pieces = [a.nodes[trail.nodes[0]].lowest, b.nodes[trail.nodes[1]].lowest];
            let children = tree::split(&a.nodes, &b.nodes, trail.nodes);
            let key = if self.is_for_each_part { b.pieces[pieces[1] as usize].part as usize } else { 0 };
            let best = self.found.get(&key).filter(|_| children.is_none() || !self.is_for_each_part);
            let latest = best.map_or(self.horizon, |best| self.horizon.min(best.0.time * (1.0 + TIE)));
            if trail.time > latest
                || best.is_some_and(|best| best.0.starts_in_contact) && self.start.is_none()
            {
                continue;
            }
            let is_spent = self.work == 0;
            let contact = match self.follow(&mut trail, pieces, children.is_none(), latest)? {
                Outcome::Clear => continue,
                Outcome::Touch(contact) => contact,
                Outcome::Undecided => {
                    if let Some([first, second]) = children {
                        self.queue.push(Reverse((trail.time.to_bits(), self.trails.len())));
                        self.trails.push(Trail { nodes: second, ..trail });
                        trail.nodes = first;
                    }
                    self.queue.push(Reverse((trail.time.to_bits(), at)));
                    self.trails[at] = trail;
                    continue;
                }
            };
            let wins = |&(best, indices): &Found| contact.time < best.time * (1.0 - TIE) || pieces < indices;
            if self.found.get(&key).is_none_or(wins) {
                self.found.insert(key, (contact, pieces));
            }
            if is_spent && !self.is_for_each_part {
                break;
            }
        }
        Ok(())
    }

    /// Takes a few steps.
    fn follow(
        &mut self,
        trail: &mut Trail,
        indices: [u32; 2],
        is_leaf: bool,
        latest: f64,
    ) -> Result<Outcome> {
        let is_spent = self.work == 0;
        for _ in 0..TURN {
            self.work = self.work.saturating_sub(1);
            let stretch = Stretch::new(&self.courses, trail.time, trail.window, self.horizon)?;
            let mut step = stretch.window;
            if let Some([a, b]) = stretch.bodies {
                let query = Sweep::new(a, b, self.horizon);
                let encounter = Encounter::new(&query);
                let safe = if is_spent {
                    Step::Touches
                } else if is_leaf {
                    self.step(&encounter, &stretch, trail, indices)
                } else {
                    let Some(safe) = nodes::step(&encounter, &stretch, trail.nodes) else { break };
                    Step::Safe(safe)
                };
                match safe {
                    Step::Safe(safe) => step = step.min(safe),
                    Step::StartsIn(contact) => return Ok(Outcome::Touch(contact)),
                    Step::Touches => return Ok(Outcome::Touch(touching(&encounter, indices, trail))),
                }
            }
            // A contact at the very end counts, so the end itself is looked at.
            if trail.time >= latest {
                return Ok(Outcome::Clear);
            }
            (trail.time, trail.window) =
                (latest.min((trail.time + step).max(trail.time.next_up())), 4.0 * step);
        }
        Ok(Outcome::Undecided)
    }

    /// How long two pieces are sure to stay apart.
    fn step(&self, encounter: &Encounter, stretch: &Stretch, trail: &mut Trail, indices: [u32; 2]) -> Step {
        let gap = Gap::new(encounter, indices);
        if let (0, Some((start, rests))) = (trail.steps, self.start) {
            let pieces @ [a, b] = start.pieces(indices);
            trail.give = rests
                .under(start, pieces)
                .map(|rest| (rest.1, true))
                .reduce(|a, b| if b.0 > a.0 { b } else { a });
            let opening = Span { duration: 0.0, ..start.whole() };
            if let Some(contact) = pair::contact(start, a, b, &opening).filter(|_| trail.time == 0.0) {
                let felt = Encounter {
                    velocity: velocity_at(start, contact.point.xyz()),
                    ..Encounter::new(start.query)
                };
                let contact =
                    pair::contact(&felt, a, b, &Span { duration: 0.0, ..felt.whole() }).unwrap_or(contact);
                if let Some(contact) = rests.judge(&felt, pieces, contact) {
                    return Step::StartsIn(Contact { exit_time: None, ..contact });
                }
                let lasts = trail
                    .give
                    .is_some_and(|give| a.triangle.or(b.triangle).is_some() && give.0 > contact.depth);
                trail.give = Some((
                    trail.give.map_or(0.0, |give| give.0).max(contact.depth) + 100.0 * gap.tolerance(),
                    lasts,
                ));
                trail.last = Some((contact.normal.xyz(), 0.0));
            } else if trail.time == 0.0 && gap.width() <= gap.tolerance() {
                (trail.give, trail.last) = (Some((100.0 * gap.tolerance(), false)), Some((gap.axis(), 0.0)));
            }
        }
        trail.give =
            trail.give.filter(|&(give, lasts)| lasts || gap.width() <= give.min(200.0 * gap.tolerance()));
        let give = trail.give.map_or(0.0, |give| give.0);
        // With no gap and no thickness, the axis may point either way.
        let is_flipped =
            |&(last, _): &(DVec3, f64)| gap.width() <= gap.tolerance() && last.dot(gap.axis()) < -0.5;
        // What has no thickness never gets deeper than it may. It comes out on the other side.
        let is_through = |&(last, _): &(DVec3, f64)| {
            let closes = pair::closing(last, velocity_at(encounter, gap.place())) > SLIDING;
            last.dot(gap.axis()) < -0.5 && gap.width() <= 2.0 * give && closes
        };
        if gap.width() + give <= gap.tolerance()
            || trail.give.and(trail.last).as_ref().is_some_and(is_through)
        {
            trail.last = trail
                .last
                .filter(|last| is_flipped(last) || is_through(last))
                .or(Some((gap.axis(), trail.time)));
            return Step::Touches;
        }
        let swing = trail
            .last
            .map(|(last, then)| last.cross(gap.axis()) / (trail.time - then))
            .filter(|it| it.is_finite());
        let mut safe = gap.step(stretch, give, swing);
        if trail.steps >= PATIENCE && trail.steps.is_multiple_of(2) {
            safe = safe.max(gap.step_whatever_the_spin(stretch));
        }
        (trail.steps, trail.last) =
            (trail.steps + 1, trail.last.filter(is_flipped).or(Some((gap.axis(), trail.time))));
        // With give, it goes half way, so that it sees the pieces part, or pass through.
        Step::Safe(if trail.give.is_some() { safe / 2.0 } else { safe })
    }
}

enum Outcome {
    Clear,
    Undecided,
    Touch(Contact),
}

/// Of `a`'s point there, as `b`'s sees it.
fn velocity_at(encounter: &Encounter, point: DVec3) -> DVec3 {
    let swing = |body: &Body| body.angular_velocity.xyz().cross(point - body.position.xyz());
    encounter.velocity + swing(encounter.a.body) - swing(encounter.b.body)
}

/// The contact of two pieces that touch now, or that the work ran out on.
fn touching(encounter: &Encounter, indices: [u32; 2], trail: &Trail) -> Contact {
    let [a, b] = encounter.pieces(indices);
    let nearest = distance::of_pieces(encounter, a, b, 0.0);
    let normal = trail.last.map_or_else(|| Gap::new(encounter, indices).axis(), |last| last.0);
    Contact {
        time: trail.time,
        point: Vector::of(nearest.on_a.midpoint(nearest.on_b)),
        normal: Vector::of(normal + 0.0),
        part_a: a.part as usize,
        part_b: b.part as usize,
        triangle_a: a.triangle.map(|index| index as usize),
        triangle_b: b.triangle.map(|index| index as usize),
        starts_in_contact: trail.time == 0.0,
        depth: 0.0,
        exit_time: None,
    }
}

/// What a look at two pieces shows.
enum Step {
    /// They stay apart for so long.
    Safe(f64),
    Touches,
    StartsIn(Contact),
}
