//! Follows one pair of pieces through time, apart or sliding, until they meet.

use glam::DVec3;

use super::course::Stretch;
use super::gap::Gap;
use crate::collide::encounter::Encounter;
use crate::collide::seams::{self, Meeting, OPPOSED, Plane, Surface, Verdict};
use crate::collide::{Contact, Rotation, Sweep, distance};
use crate::{Result, Vector};

/// After so many steps, two pieces are also tested by what their spin cannot change, and by a callback's samples.
pub(super) const PATIENCE: u32 = 24;
/// Axes with a dot product over this are one axis that has turned.
const ALIKE: f64 = 0.9;
/// The moment at which a slide turned into the surface is found by so many bisections.
const BISECTIONS: u32 = 36;

/// What is remembered of a pair from one step to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub steps: u32,
    /// The last separating axis, and its time.
    last: Option<(DVec3, f64)>,
    pub slide: Option<Sliding>,
}

/// With `ignore_separating`, pieces that touch may go on as long as they get no deeper across one plane.
#[derive(Clone, Copy)]
pub(super) struct Sliding {
    plane: Plane,
    /// The angular velocity of its normal since the last step.
    turn: DVec3,
    /// The last time at which they were seen not to be going deeper.
    since: f64,
}

impl Sliding {
    fn new(plane: Plane, gap: &Gap, since: f64) -> Self {
        let (depth, tolerance) = (plane.depth.max(0.0), plane.tolerance.max(100.0 * gap.tolerance()));
        Self { plane: Plane { depth, tolerance, ..plane }, turn: DVec3::ZERO, since }
    }

    /// Whether the pieces have gone deeper, and are still going.
    fn is_diving(&self, meeting: &Meeting) -> bool {
        meeting.depth(self.plane.normal) > self.plane.depth && self.plane.closes(meeting.velocity)
    }

    /// Whether pieces with no thickness have come out on the other side, where they did not start.
    fn is_through(&self, gap: &Gap) -> bool {
        let Plane { normal, depth, tolerance, .. } = self.plane;
        depth <= 4.0 * tolerance && gap.axis().dot(normal) < OPPOSED && gap.width() > -tolerance
    }
}

/// What a look at two pieces shows.
pub(super) enum Step {
    /// They stay apart for so long.
    Safe(f64),
    Meets(Contact),
}

/// Two pieces at one moment.
pub(super) struct Look<'a> {
    pub stretch: &'a Stretch<'a>,
    pub encounter: &'a Encounter<'a>,
    pub indices: [u32; 2],
    /// With `ignore_separating`, the surface at time 0.
    pub start: Option<&'a Surface<'a>>,
}

impl Progress {
    pub fn step(&mut self, look: &Look) -> Result<Step> {
        let (gap, time) = (Gap::new(look.encounter, look.indices), look.stretch.time);
        if let (0, Some(start)) = (self.steps, look.start) {
            self.slide = look.opening_slide(start).map(|plane| Sliding::new(plane, &gap, time));
        }
        if let Some(contact) = self.follow_slide(look, &gap)? {
            return Ok(Step::Meets(contact));
        }
        if gap.width() <= gap.tolerance() && self.slide.is_none() {
            match self.arrive(look, &gap) {
                Verdict::Meets(contact) => return Ok(Step::Meets(contact)),
                Verdict::Slides(plane) => self.slide = Some(Sliding::new(plane, &gap, time)),
            }
        }
        let axis = self.slide.map_or(gap.axis(), |slide| slide.plane.normal);
        let swing =
            self.last.map(|(last, then)| last.cross(axis) / (time - then)).filter(|it| it.is_finite());
        let give = self.slide.map_or(0.0, |slide| slide.plane.depth + slide.plane.tolerance);
        let (mut safe, turn) = gap.step(look.stretch, axis, give, swing);
        if let Some(slide) = &mut self.slide {
            // It goes half way, so that it sees the pieces part.
            (slide.turn, safe) = (turn, safe / 2.0);
        } else if self.steps >= PATIENCE && self.steps.is_multiple_of(2) {
            safe = safe.max(gap.step_whatever_the_spin(look.stretch));
        }
        (self.steps, self.last) = (self.steps + 1, Some((axis, time)));
        Ok(Step::Safe(safe))
    }

    /// Judges pieces that have just come to touch.
    fn arrive(&self, look: &Look, gap: &Gap) -> Verdict {
        let (meeting, contact) = touching(look.encounter, look.indices, gap.axis(), look.stretch.time);
        // With no gap left, the axis may lie along the motion or point either way. They met across one that closes.
        let axes =
            meeting.crossed_sheet().into_iter().chain([gap.axis()]).chain(self.last.map(|last| last.0));
        let mut planes = axes.map(|axis| meeting.plane(axis));
        let entry = planes.find(|it| it.closes(meeting.velocity) && it.depth <= it.tolerance);
        let contact =
            Contact { normal: entry.map_or(contact.normal, |it| Vector::of(it.normal + 0.0)), ..contact };
        match look.start {
            Some(start) => start.judge_later(&meeting, contact),
            None => Verdict::Meets(seams::exposed(&meeting, contact)),
        }
    }

    /// Keeps, renews or ends a slide. It gives the contact if the pieces have turned into each other.
    fn follow_slide(&mut self, look: &Look, gap: &Gap) -> Result<Option<Contact>> {
        let (Some(mut slide), Some((_, then))) = (self.slide, self.last) else { return Ok(None) };
        let (time, Plane { tolerance, .. }) = (look.stretch.time, slide.plane);
        let (meeting, contact) = touching(look.encounter, look.indices, gap.axis(), time);
        let mut normal = Rotation::IDENTITY.turned(slide.turn * (time - then)).matrix() * slide.plane.normal;
        // Along a round piece the normal keeps turning.
        let is_round = meeting.pieces().iter().any(|it| it.radius() > 0.0);
        if is_round
            && gap.width() <= tolerance
            && gap.axis().dot(normal) > ALIKE
            && -gap.width() < meeting.depth(normal)
        {
            normal = gap.axis();
        }
        slide.plane.normal = normal;
        if !slide.is_diving(&meeting) {
            slide.since = time;
        }
        let depth = meeting.depth(normal);
        self.slide = (depth >= -2.0 * tolerance).then_some(slide);
        if depth <= slide.plane.depth + tolerance / 2.0 {
            return Ok(None);
        }
        self.slide = None;
        let mut normal = Vector::of(normal + 0.0);
        if !slide.is_through(gap) {
            // They have left that plane, but may be apart, or sliding on another.
            let surface = (gap.width() <= gap.tolerance()).then(|| Surface::at_start(look.encounter));
            let verdict = surface
                .and_then(|surface| Some(surface.judge_here(surface.touching(look.indices)?, contact)));
            match verdict {
                None => return Ok(None),
                Some(Verdict::Meets(met))
                    if met.normal.dot(normal) > ALIKE || !slide.plane.closes(meeting.velocity) =>
                {
                    normal = met.normal
                }
                Some(Verdict::Meets(_)) => {}
                Some(Verdict::Slides(plane)) => {
                    self.slide = Some(Sliding::new(plane, gap, time));
                    return Ok(None);
                }
            }
        } else if !slide.plane.closes(meeting.velocity) && gap.width() <= 2.0 * tolerance {
            self.slide = Some(Sliding::new(meeting.plane(slide.plane.normal), gap, time));
            return Ok(None);
        }
        Ok(Some(Contact { normal, ..look.start_of_dive(&slide)?.unwrap_or(contact) }))
    }
}

impl Look<'_> {
    /// The plane that the pieces slide along from the start, if they are on one or level with one.
    fn opening_slide(&self, start: &Surface) -> Option<Plane> {
        match start.touching(self.indices).filter(|_| self.stretch.time == 0.0) {
            Some(touch) => match start.judge_here(touch, touch.contact) {
                Verdict::Slides(plane) => Some(plane),
                Verdict::Meets(_) => None,
            },
            None => {
                start.level_with(&touching(self.encounter, self.indices, DVec3::ZERO, 0.0).0, DVec3::ZERO)
            }
        }
    }

    /// A dive is noticed only once it is deeper than rounding. This goes back to the contact where it began.
    fn start_of_dive(&self, slide: &Sliding) -> Result<Option<Contact>> {
        let (mut before, mut after, mut first) = (slide.since, self.stretch.time, None);
        for _ in 0..BISECTIONS {
            let time = before.midpoint(after);
            let Some((a, b)) = self.stretch.courses[0].at(time)?.zip(self.stretch.courses[1].at(time)?)
            else {
                break;
            };
            let query = Sweep { a, b, ..*self.encounter.query };
            let encounter = Encounter::new(&query);
            let (meeting, contact) = touching(&encounter, self.indices, slide.plane.normal, time);
            let is_near = |gap: Gap| gap.width() <= slide.plane.tolerance || slide.is_through(&gap);
            if slide.is_diving(&meeting) && is_near(Gap::new(&encounter, self.indices)) {
                (after, first) = (time, Some(contact));
            } else {
                before = time;
            }
        }
        Ok(first)
    }
}

/// The contact of two pieces that are placed as they are at `time`.
fn touching<'a>(
    encounter: &'a Encounter<'a>,
    indices: [u32; 2],
    normal: DVec3,
    time: f64,
) -> (Meeting<'a>, Contact) {
    let [a, b] = encounter.pieces(indices);
    let nearest = distance::of_pieces(encounter, a, b, 0.0);
    let point = Vector::of(nearest.on_a.midpoint(nearest.on_b));
    let contact = Contact {
        time,
        point,
        normal: Vector::of(normal + 0.0),
        part_a: a.part as usize,
        part_b: b.part as usize,
        triangle_a: a.triangle.map(|index| index as usize),
        triangle_b: b.triangle.map(|index| index as usize),
        starts_in_contact: time == 0.0,
        depth: 0.0,
        exit_time: None,
    };
    (Meeting::new(encounter, indices, 0.0, point), contact)
}
