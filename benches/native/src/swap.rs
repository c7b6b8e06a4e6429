//! What the benchmarks in which ships swap sides have in common.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::time::Instant;

use leadshot::{Collider, Engine, EventKind, Part, Result, World};

pub const SHIPS: usize = 250;
pub const RADIUS: f32 = 10.0;
pub const SPEED: f32 = 60.0;
pub const TICK: f32 = 1.0 / 60.0;
/// ORCA heeds the nearest few neighbours within its sight.
const NEIGHBOURS: usize = 10;
const SIGHT: f32 = 15.0 * RADIUS;
/// In seconds.
pub const ORCA_HORIZON: f32 = 3.0;

pub fn standard() -> Result<(Collider, Engine)> {
    let hull = Collider::new([Part::sphere([0.0; 3], RADIUS.into())])?;
    Ok((hull, Engine::new(SPEED.into(), 40.0, std::f64::consts::FRAC_PI_6)))
}

pub struct Outcome {
    /// How far each ship has to go.
    distance: f32,
    /// A peer's are the pairs that ever overlap by 1%.
    contacts: BTreeSet<[usize; 2]>,
    arrived: usize,
    ticks: u32,
    seconds: f64,
}

impl Outcome {
    fn new(distance: f32) -> Self {
        Self { distance, contacts: Default::default(), arrived: 0, ticks: 0, seconds: 0.0 }
    }

    pub fn of(mut world: World, distance: f32) -> Result<Self> {
        let (mut outcome, start) = (Self::new(distance), Instant::now());
        while outcome.goes_on() {
            outcome.ticks += 1;
            for event in world.step(1)? {
                if let EventKind::Collision { a, b, .. } = event.kind {
                    outcome.contacts.insert([a.0 as usize, b.0 as usize]);
                }
                outcome.arrived += usize::from(matches!(event.kind, EventKind::JobDone { .. }));
            }
        }
        Ok(Self { seconds: start.elapsed().as_secs_f64(), ..outcome })
    }

    /// A peer's run. `apart` is the distance between two agents, and `left` that from one to its goal. Only `step` is
    /// timed, and not the search for neighbours.
    pub fn of_peer<Agent: Clone>(
        mut agents: Vec<Agent>,
        distance: f32,
        apart: impl Fn(&Agent, &Agent) -> f32,
        left: impl Fn(usize, &Agent) -> f32,
        mut step: impl FnMut(usize, &mut Agent, &[Cow<Agent>]),
    ) -> Self {
        let (mut outcome, mut arrived) = (Self::new(distance), BTreeSet::new());
        while outcome.goes_on() {
            let before = agents.clone();
            let neighbours = |own: usize| {
                let near = outcome.neighbours(own, before.iter().map(|it| apart(it, &before[own])));
                Vec::from_iter(near.into_iter().map(|other| Cow::Borrowed(&before[other])))
            };
            let (neighbours, start) = (Vec::from_iter((0..SHIPS).map(neighbours)), Instant::now());
            for (index, agent) in agents.iter_mut().enumerate() {
                step(index, agent, &neighbours[index]);
            }
            outcome.seconds += start.elapsed().as_secs_f64();
            arrived.extend((0..SHIPS).filter(|index| left(*index, &agents[*index]) <= RADIUS));
            (outcome.arrived, outcome.ticks) = (arrived.len(), outcome.ticks + 1);
        }
        outcome
    }

    /// Until all have arrived, or for three times the straight line.
    fn goes_on(&self) -> bool {
        self.arrived < SHIPS && self.stretch() < 3.0
    }

    /// Whom a peer's agent heeds, given its `distances` to all. It notes those that it touches.
    fn neighbours(&mut self, own: usize, distances: impl Iterator<Item = f32>) -> Vec<usize> {
        let mut near =
            Vec::from_iter(distances.enumerate().filter(|(other, far)| *other != own && *far < SIGHT));
        near.sort_by(|a, b| a.1.total_cmp(&b.1));
        let touching = near.iter().filter(|(other, far)| *far < 1.98 * RADIUS && *other > own);
        self.contacts.extend(touching.map(|other| [own, other.0]));
        near.iter().take(NEIGHBOURS).map(|other| other.0).collect()
    }

    pub fn cost(&self) -> f64 {
        self.seconds / f64::from(self.ticks)
    }

    /// The slowest ship's time over that of the straight line.
    fn stretch(&self) -> f32 {
        self.ticks as f32 * TICK * SPEED / self.distance
    }

    fn describe(&self) -> String {
        format!("{} contacts, {} arrive within {:.2}×", self.contacts.len(), self.arrived, self.stretch())
    }

    /// Ours and a peer's. `goal` is for our slowest ship.
    pub fn answers(&self, goal: f32, peer: &Self) -> String {
        let verdict = if self.stretch() > goal { ", **missed**" } else { "" };
        format!("ours: {} (goal {goal}×{verdict}); peer: {}", self.describe(), peer.describe())
    }
}
