//! Sweeps against parry's shape cast, and against stepping.

use leadshot::{Body, Collider, Part, Result, Sweep, Vector, sweep, sweep_stepped};
use parry3d_f64::math::{Pose, Vector as ParryVector};
use parry3d_f64::query::{ShapeCastOptions, cast_shapes};
use parry3d_f64::shape::{Ball, Shape, Triangle};

use crate::measure::{INPUTS, Random, agreeing, race, row};

const HORIZON: f64 = 2.0;
/// parry iterates to a tolerance, so its times are not exact.
const TOLERANCE: f64 = 1e-3;

type Draw = fn(&mut Random) -> (Part, Box<dyn Shape>);

fn for_parry(vector: Vector) -> ParryVector {
    ParryVector::new(vector.x, vector.y, vector.z)
}

fn sphere(random: &mut Random) -> (Part, Box<dyn Shape>) {
    let radius = random.between(0.2, 2.0);
    (Part::sphere(Vector::ZERO, radius), Box::new(Ball::new(radius)))
}

fn triangle(random: &mut Random) -> (Part, Box<dyn Shape>) {
    let [p, q, r] = [(); 3].map(|()| Vector::from(random.vector::<3>(4.0)));
    (Part::triangle(p, q, r), Box::new(Triangle::new(for_parry(p), for_parry(q), for_parry(r))))
}

fn contact_time(query: &Sweep) -> Option<f64> {
    sweep(query).ok().flatten().map(|contact| contact.time)
}

fn pair(work: &str, draws: [Draw; 2], goal: f64, steps: &[u32]) -> Result<()> {
    let random = &mut Random(3);
    let mut build = |draw: Draw| {
        let (part, shape) = draw(random);
        Ok((Collider::new([part])?, shape))
    };
    let shapes = (0..INPUTS).map(|_| Ok([build(draws[0])?, build(draws[1])?])).collect::<Result<Vec<_>>>()?;
    // Each is aimed near the other, so that many touch and few are rejected cheaply.
    let mut queries = Vec::new();
    for [(a, _), (b, _)] in &shapes {
        let (from, to) = (random.vector::<3>(15.0), random.vector::<3>(2.5));
        let mover = Body::new(a, from).with_velocity([0, 1, 2].map(|axis| to[axis] - from[axis]));
        queries.push(Sweep::new(mover, Body::new(b, Vector::ZERO), HORIZON));
    }
    let casts: Vec<_> = queries
        .iter()
        .map(|query| (Pose::from_translation(for_parry(query.a.position)), for_parry(query.a.velocity)))
        .collect();
    let peer = |index: usize| {
        let ((pose, velocity), [a, b]) = (&casts[index], &shapes[index]);
        let options = ShapeCastOptions::with_max_time_of_impact(HORIZON);
        cast_shapes(pose, *velocity, &*a.1, &Pose::IDENTITY, ParryVector::ZERO, &*b.1, options).ok().flatten()
    };
    let ours = |index: usize| sweep(&queries[index]);
    let touching = queries.iter().filter_map(contact_time).count();
    let same = agreeing(
        |index| contact_time(&queries[index]),
        |index| peer(index).map(|hit| hit.time_of_impact),
        TOLERANCE,
    );
    assert!(same >= INPUTS - INPUTS / 200, "{work}: only {same} agree with parry");
    row(work, "`parry3d-f64`", race(ours, peer), Some(goal), &format!("{same} agree; {touching} touch"));
    for &steps in steps {
        let stepped = |index: usize| sweep_stepped(&queries[index], steps);
        let found =
            (0..INPUTS).filter(|index| stepped(*index).is_ok_and(|contact| contact.is_some())).count();
        let missed = format!("stepping misses {} of {touching} contacts", touching - found);
        row(work, &format!("{steps} steps"), race(ours, stepped), None, &missed);
    }
    Ok(())
}

pub fn run() -> Result<()> {
    pair("Sphere–sphere", [sphere, sphere], 1.0, &[])?;
    pair("Triangle–triangle", [triangle, triangle], 2.0, &[])?;
    pair("Sphere–triangle", [sphere, triangle], 3.0, &[4, 16, 64])
}
