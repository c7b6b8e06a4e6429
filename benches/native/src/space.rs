//! Ships that swap sides of a sphere, against ORCA in three dimensions.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::time::Instant;

use dodgy_3d::{Agent, AvoidanceOptions, Vec3};
use leadshot::{Job, Pilot, Result, ShipSpec, World};

use crate::measure::row;
use crate::swap::{ORCA_HORIZON, Outcome, RADIUS, SHIPS, SPEED, TICK, standard};

const SPHERE: f32 = 600.0;
/// The goal for the slowest ship, as a multiple of the straight line's time.
const ARRIVAL_GOAL: f32 = 1.5;

/// A Fibonacci lattice.
fn station(index: usize) -> Vec3 {
    let z = 1.0 - (2 * index + 1) as f32 / SHIPS as f32;
    let (sin, cos) = libm::sincosf(index as f32 * std::f32::consts::PI * (3.0 - 5.0_f32.sqrt()));
    (Vec3::new(cos, sin, 0.0) * (1.0 - z * z).sqrt() + Vec3::Z * z) * SPHERE
}

fn ours() -> Result<Outcome> {
    let (mut world, (hull, engine)) = (World::new_3d(1), standard()?);
    for index in 0..SHIPS {
        let [from, to] = [station(index), -station(index)].map(|point| point.to_array());
        world.add_ship(ShipSpec::toward(from, to, hull.clone(), engine, Pilot::remote([Job::fly(to)])))?;
    }
    Outcome::of(world, 2.0 * SPHERE)
}

/// Only the solver is timed, and not the search for neighbours.
fn orca() -> Outcome {
    let agent = |index| Agent {
        position: station(index),
        velocity: Vec3::ZERO,
        radius: RADIUS,
        avoidance_responsibility: 1.0,
    };
    let (mut agents, options) =
        (Vec::from_iter((0..SHIPS).map(agent)), AvoidanceOptions { time_horizon: ORCA_HORIZON });
    let (mut outcome, mut arrived) = (Outcome::new(2.0 * SPHERE), BTreeSet::new());
    while outcome.goes_on() {
        let before = agents.clone();
        let neighbours = |own: usize| {
            let near =
                outcome.neighbours(own, before.iter().map(|it| it.position.distance(before[own].position)));
            Vec::from_iter(near.into_iter().map(|other| Cow::Borrowed(&before[other])))
        };
        let (neighbours, start) = (Vec::from_iter((0..SHIPS).map(neighbours)), Instant::now());
        for (index, agent) in agents.iter_mut().enumerate() {
            let wish = (-station(index) - agent.position).clamp_length_max(SPEED);
            agent.velocity = agent.compute_avoiding_velocity(&neighbours[index], wish, SPEED, TICK, &options);
            agent.position += agent.velocity * TICK;
        }
        outcome.seconds += start.elapsed().as_secs_f64();
        arrived
            .extend((0..SHIPS).filter(|index| agents[*index].position.distance(-station(*index)) <= RADIUS));
        (outcome.arrived, outcome.ticks) = (arrived.len(), outcome.ticks + 1);
    }
    outcome
}

pub fn run() -> Result<()> {
    let (ours, theirs) = (ours()?, orca());
    let answers = ours.answers(ARRIVAL_GOAL, &theirs);
    row("A tick of a sphere of 250", "`dodgy_3d`", [ours.cost(), theirs.cost()], Some(1.0 / 6.0), &answers);
    Ok(())
}
