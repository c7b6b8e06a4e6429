//! A ring of ships against ORCA, and the cost of a ship as the world grows.

use std::f32::consts::{FRAC_PI_6, TAU};
use std::time::Instant;

use dodgy_2d::{Agent, AvoidanceOptions, Vec2};
use leadshot::{Job, Pilot, Result, ShipSpec, World};

use crate::measure::{Random, duration, row};
use crate::swap::{ORCA_HORIZON, Outcome, RADIUS, SHIPS, SPEED, TICK, standard};

/// The spacing of 64 ships on a ring of 600.
const RING: f32 = 600.0 * SHIPS as f32 / 64.0;
/// The goal for the slowest ship, as a multiple of the straight line's time.
const ARRIVAL_GOAL: f32 = 1.25;
const ORCA: AvoidanceOptions =
    AvoidanceOptions { obstacle_margin: 0.0, time_horizon: ORCA_HORIZON, obstacle_time_horizon: 1.0 };

fn station(index: usize) -> Vec2 {
    let (sin, cos) = libm::sincosf(TAU * index as f32 / SHIPS as f32);
    Vec2::new(cos, sin) * RING
}

fn add_ship(world: &mut World, from: [f64; 2], pilot: Pilot, toward: [f64; 2]) -> Result<()> {
    let heading = libm::atan2(toward[1] - from[1], toward[0] - from[0]);
    let (hull, engine) = standard()?;
    world.add_ship(ShipSpec::new(from, heading, hull, engine, pilot)).map(drop)
}

fn ours() -> Result<Outcome> {
    let mut world = World::new(1);
    for index in 0..SHIPS {
        let [from, to] = [station(index), -station(index)].map(|point| point.to_array().map(f64::from));
        add_ship(&mut world, from, Pilot::remote([Job::fly(to)]), to)?;
    }
    Outcome::of(world, 2.0 * RING)
}

fn orca(clamped: bool) -> Outcome {
    let agent = |index| Agent {
        position: station(index),
        velocity: Vec2::ZERO,
        radius: RADIUS,
        avoidance_responsibility: 1.0,
    };
    let mut noses: Vec<_> = (0..SHIPS).map(|index| -station(index).normalize()).collect();
    let (sin, cos) = libm::sincosf(FRAC_PI_6 * TICK);
    Outcome::of_peer(
        (0..SHIPS).map(agent).collect(),
        2.0 * RING,
        |a, b| a.position.distance(b.position),
        |index, agent| agent.position.distance(-station(index)),
        |index, agent, neighbours| {
            let (wish, nose) =
                ((-station(index) - agent.position).clamp_length_max(SPEED), &mut noses[index]);
            agent.velocity = agent.compute_avoiding_velocity(neighbours, &[], wish, SPEED, TICK, &ORCA);
            if clamped {
                let wanted = agent.velocity.normalize_or(*nose);
                let turned = nose.rotate(Vec2::new(cos, sin.copysign(nose.perp_dot(wanted)))).normalize();
                *nose = if nose.dot(wanted) >= cos { wanted } else { turned };
                agent.velocity = *nose * agent.velocity.dot(*nose).max(0.0);
            }
            agent.position += agent.velocity * TICK;
        },
    )
}

/// Traders on a square grid 150 apart, each with a route near its place, so that the density holds.
fn traffic(ships: u32) -> Result<World> {
    let (mut world, mut random, side) = (World::new(1), Random(4), f64::from(ships).sqrt().ceil() as u32);
    for index in 0..ships {
        let home = [index % side, index / side].map(|cell| 150.0 * f64::from(cell));
        let route = [(); 3].map(|()| home.map(|axis| axis + random.between(-400.0, 400.0)));
        add_ship(&mut world, home, Pilot::trader(route), route[0])?;
    }
    world.step(120)?;
    Ok(world)
}

pub fn run() -> Result<()> {
    let ours = ours()?;
    for (peer, clamped) in [("`dodgy_2d`, free", false), ("`dodgy_2d`, turns clamped", true)] {
        let theirs = orca(clamped);
        let answers = ours.answers(ARRIVAL_GOAL, &theirs);
        row(
            "A tick of a ring of 250",
            peer,
            [ours.cost(), theirs.cost()],
            (!clamped).then_some(1.0 / 4.0),
            &answers,
        );
    }
    let (mut worlds, mut costs) = ([(2000, traffic(2000)?), (200, traffic(200)?)], [0.0; 2]);
    for _ in 0..20 {
        for ((ships, world), cost) in worlds.iter_mut().zip(&mut costs) {
            let start = Instant::now();
            world.step(30)?;
            *cost += start.elapsed().as_secs_f64() / f64::from(*ships * 600);
        }
    }
    let answers =
        format!("{:.2}× the cost; {} a tick in all", costs[0] / costs[1], duration(costs[0] * 2000.0));
    row("A ship’s tick, among 2,000", "among 200", costs, Some(1.0 / 1.3), &answers);
    Ok(())
}
