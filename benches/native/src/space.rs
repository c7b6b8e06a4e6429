//! Ships that swap sides of a sphere, against ORCA in three dimensions.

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

fn orca() -> Outcome {
    let agent = |index| Agent {
        position: station(index),
        velocity: Vec3::ZERO,
        radius: RADIUS,
        avoidance_responsibility: 1.0,
    };
    let options = AvoidanceOptions { time_horizon: ORCA_HORIZON };
    Outcome::of_peer(
        (0..SHIPS).map(agent).collect(),
        2.0 * SPHERE,
        |a, b| a.position.distance(b.position),
        |index, agent| agent.position.distance(-station(index)),
        |index, agent, neighbours| {
            let wish = (-station(index) - agent.position).clamp_length_max(SPEED);
            agent.velocity = agent.compute_avoiding_velocity(neighbours, wish, SPEED, TICK, &options);
            agent.position += agent.velocity * TICK;
        },
    )
}

pub fn run() -> Result<()> {
    let (ours, theirs) = (ours()?, orca());
    let answers = ours.answers(ARRIVAL_GOAL, &theirs);
    row("A tick of a sphere of 250", "`dodgy_3d`", [ours.cost(), theirs.cost()], Some(1.0 / 6.0), &answers);
    Ok(())
}
