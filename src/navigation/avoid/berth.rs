//! Leaving a berth: a place where bounding spheres overlap, so that only the real hulls say what is clear.

use std::f64::consts::PI;

use glam::DVec3;

use super::manoeuvre::Manoeuvre;
use super::scale::Scale;
use crate::math::angle;
use crate::math::capsule::Capsule;
use crate::navigation::agent::Agent;
use crate::navigation::environment::{Obstacle, Silhouette, Situation};
use crate::navigation::flight::Flight;
use crate::navigation::motion::{Controls, Goal, Manner, State, turn_between, turned};
use crate::navigation::shapes::visit_capsules;
use crate::navigation::tuning::CLEARANCE;

/// A half turn is tried in so many steps to each side.
const TURNS: i32 = 12;
/// The way out is at most so many strides, each half the radius of the largest ship there.
const STRIDES: u32 = 16;

/// The way out of a berth: a turn on the spot, and then a straight run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Exit {
    Turning { toward: DVec3 },
    Running { to: DVec3 },
}

impl Exit {
    /// The nose stays on the point, since there is no room to turn about.
    pub fn goal(self, goal: &Goal) -> Goal {
        match self {
            Self::Turning { toward } => {
                Goal { manner: Manner::Face, aims: true, ..goal.diverted(toward, 0.0) }
            }
            Self::Running { to } => Goal { aims: true, ..goal.diverted(to, 0.0) },
        }
    }

    /// The same controls, with the nose held still in a run if the engine allows that.
    pub fn steadied(self, Agent { state, motion, radius, .. }: &Agent, controls: Controls) -> Controls {
        let ahead = Goal::new(state.position + state.nose * (1e9 * radius), DVec3::ZERO, Manner::Face);
        if matches!(self, Self::Running { .. }) { motion.aimed(state, controls, &ahead) } else { controls }
    }
}

/// The flight out of a berth, or of standing still in it, if the ship is in one. It keeps `exit` up to date.
pub(crate) fn leave_berth(now: &Situation, exit: &mut Option<Exit>) -> Option<Flight> {
    let (state, old) = (now.agent.state, exit.take());
    let may_leave = now.goal.manner != Manner::Rest && (old.is_some() || state.speed == 0.0);
    let berth = may_leave.then(|| Berth::of(now)).flatten();
    let berth = berth.filter(|berth| now.goal.manner != Manner::Face || !berth.can_face(now.goal.point))?;
    let (scale, is_aside) =
        (Scale::of(now.agent), |point: DVec3| turn_between(state.nose, point - state.position).abs() > 1e-6);
    let turn = old.filter(|exit| matches!(exit, Exit::Turning { toward } if is_aside(*toward)));
    let stand = Exit::Turning { toward: state.position + state.nose * scale.reach() };
    let mut knots = Manoeuvre::DIRECT.fly(
        &exit
            .insert(turn.or_else(|| berth.way_out(false)).or_else(|| berth.way_out(true)).unwrap_or(stand))
            .goal(now.goal),
        &scale,
        state,
    );
    scale.brake(&mut knots);
    Some(Flight::Tracking(scale.course(now.tick(), &knots)))
}

struct Berth<'a> {
    now: &'a Situation<'a>,
    /// The hulls that it must not touch, which are not those that it touches already.
    near: Vec<Obstacle>,
    capsules: Vec<Capsule>,
    stride: f64,
    /// The spheres of ships that are moving or turning, whose hulls could be anywhere inside.
    busy: Vec<Capsule>,
}

impl<'a> Berth<'a> {
    /// `None` if the ship is in the open.
    fn of(now: &'a Situation) -> Option<Self> {
        let (Situation { agent, world, .. }, position) = (*now, now.position());
        let is_round = world.obstacle(agent.id)?.silhouette == Silhouette::Round;
        let mut largest = None;
        world.obstacles_near(position, agent.radius, 0.0, &mut |other| {
            world.traffic().spend(1);
            if now.avoids(other.id)
                && !(is_round && (!other.is_ship || other.silhouette == Silhouette::Round))
            {
                visit_capsules(now, other, agent.radius, &mut |capsule| {
                    if capsule.distance(position) < capsule.radius {
                        largest = Some(largest.unwrap_or(agent.radius).max(if other.is_ship {
                            other.radius
                        } else {
                            0.0
                        }));
                    }
                });
            }
        });
        let (stride, touched) = (largest? / 2.0, world.overlapping(agent.id));
        let reach = stride * f64::from(STRIDES) + 2.0 * agent.radius;
        let mut berth = Self { now, near: Vec::new(), capsules: Vec::new(), stride, busy: Vec::new() };
        world.obstacles_near(position, reach, 0.0, &mut |other| {
            if now.avoids(other.id) {
                berth.near.extend((!touched.contains(&other.id)).then_some(*other));
                berth.busy.extend(
                    is_busy(now, other).then(|| Capsule::sphere(other.position, other.radius + agent.radius)),
                );
                visit_capsules(now, other, reach, &mut |capsule| berth.capsules.push(capsule));
            }
        });
        Some(berth)
    }

    fn is_clear(&self, between: [&State; 2], may_scrape: bool) -> bool {
        let mut others = self.near.iter().filter(|other| !(may_scrape && other.is_fender));
        !others.any(|other| self.now.world.touches(self.now.agent.id, between, other.id))
    }

    /// Whether the ship can face `point` from where it stands.
    fn can_face(&self, point: DVec3) -> bool {
        let now = &self.now.agent.state;
        now.speed == 0.0
            && self.is_clear(
                [now, &State { nose: (point - now.position).normalize_or(now.nose), ..*now }],
                false,
            )
    }

    /// The least turn after which a straight run reaches the open. If it `may_scrape`, harmless walls do not count
    /// against its hull.
    fn way_out(&self, may_scrape: bool) -> Option<Exit> {
        let (now, margin) = (&self.now.agent.state, CLEARANCE * self.now.agent.radius);
        let is_open = |point: &DVec3| self.capsules.iter().all(|it| it.distance(*point) > it.radius + margin);
        (1..if now.speed > 0.0 { 2 } else { 2 * TURNS }).find_map(|index| {
            let turn = f64::from(index / 2 * if index % 2 == 0 { 1 } else { -1 }) * PI / f64::from(TURNS);
            let way = if now.speed > 0.0 { now.track } else { turned(now.nose, angle::unit(turn)) };
            let turns = index > 1 && !self.now.agent.motion.can_sidle();
            let (after, stride) =
                (State { nose: if turns { way } else { now.nose }, ..*now }, way * self.stride);
            let position =
                (1..=STRIDES).map(|count| now.position + stride * f64::from(count)).find(is_open)?;
            let is_way =
                self.busy.iter().all(|sphere| sphere.entry(now.position, position - now.position).is_none())
                    && self.now.space().is_clear(now.position, position, 1e-3 * margin)
                    && self.is_clear([&after, &State { position, ..after }], may_scrape)
                    && self.is_clear([now, &after], may_scrape);
            is_way.then_some(if turns {
                Exit::Turning { toward: position }
            } else {
                Exit::Running { to: position }
            })
        })
    }
}

/// Whether it is a ship that moves, or plans to move or turn.
fn is_busy(now: &Situation, other: &Obstacle) -> bool {
    let knots = now
        .world
        .traffic()
        .member(other.id)
        .and_then(|it| it.flight.course())
        .map_or(&[][..], |course| &course.knots);
    other.is_ship
        && (other.velocity != DVec3::ZERO
            || knots.iter().any(|it| it.speed > 0.0 || it.nose.distance(knots[0].nose) > 1e-6))
}
