//! Sweeps against parry's shape cast, and against stepping.

use leadshot::{Body, Collider, Part, Result, Rotation, Sweep, Vector, sweep, sweep_stepped};
use parry3d_f64::math::{Pose, Vector as ParryVector};
use parry3d_f64::query::{NonlinearRigidMotion, ShapeCastOptions, cast_shapes, cast_shapes_nonlinear};
use parry3d_f64::shape::{Ball, Capsule, Cuboid, Shape, Triangle};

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

fn capsule(random: &mut Random) -> (Part, Box<dyn Shape>) {
    let ([p, q], radius) =
        ([(); 2].map(|()| Vector::from(random.vector::<3>(2.0))), random.between(0.2, 1.0));
    (Part::capsule(p, q, radius), Box::new(Capsule::new(for_parry(p), for_parry(q), radius)))
}

fn cuboid(random: &mut Random) -> (Part, Box<dyn Shape>) {
    let half = Vector::from([(); 3].map(|()| random.between(0.2, 2.0)));
    (Part::cuboid(Vector::ZERO, half, Rotation::IDENTITY), Box::new(Cuboid::new(for_parry(half))))
}

/// How the first body of a pair is turned.
#[derive(Clone, Copy, PartialEq)]
enum Turning {
    Never,
    AtStart,
    /// Both spin.
    Always,
}

fn contact_time(query: &Sweep) -> Option<f64> {
    sweep(query).ok().flatten().map(|contact| contact.time)
}

fn pair(work: &str, draws: [Draw; 2], turning: Turning, goal: f64, steps: &[u32]) -> Result<()> {
    let random = &mut Random(3);
    let mut build = |draw: Draw| {
        let (part, shape) = draw(random);
        Ok((Collider::new([part])?, shape))
    };
    let shapes = (0..INPUTS).map(|_| Ok([build(draws[0])?, build(draws[1])?])).collect::<Result<Vec<_>>>()?;
    // Each is aimed near the other, so that many touch and few are rejected cheaply.
    let (mut queries, mut casts) = (Vec::new(), Vec::new());
    for [(a, _), (b, _)] in &shapes {
        let (from, to) = (random.vector::<3>(15.0), random.vector::<3>(2.5));
        let velocity = Vector::from([0, 1, 2].map(|axis| to[axis] - from[axis]));
        let mut draw =
            |is_used: bool| if is_used { Vector::from(random.vector::<3>(3.0)) } else { Vector::ZERO };
        let pose = Pose::new(for_parry(from.into()), for_parry(draw(turning != Turning::Never)));
        let spins = [(); 2].map(|()| draw(turning == Turning::Always));
        let mover = Body::new(a, from)
            .with_velocity(velocity)
            .with_rotation(Rotation::quaternion(pose.rotation.to_array()));
        let other = Body::new(b, Vector::ZERO).with_angular_velocity(spins[1]);
        queries.push(Sweep::new(mover.with_angular_velocity(spins[0]), other, HORIZON));
        let motion = |pose, velocity, spin| {
            NonlinearRigidMotion::new(pose, ParryVector::ZERO, for_parry(velocity), for_parry(spin))
        };
        casts.push([motion(pose, velocity, spins[0]), motion(Pose::IDENTITY, Vector::ZERO, spins[1])]);
    }
    let peer = |index: usize| {
        let ([first, second], [a, b]) = (&casts[index], &shapes[index]);
        if turning == Turning::Always {
            return cast_shapes_nonlinear(first, &*a.1, second, &*b.1, 0.0, HORIZON, true).ok().flatten();
        }
        let options = ShapeCastOptions::with_max_time_of_impact(HORIZON);
        cast_shapes(&first.start, first.linvel, &*a.1, &Pose::IDENTITY, ParryVector::ZERO, &*b.1, options)
            .ok()
            .flatten()
    };
    let ours = |index: usize| sweep(&queries[index]);
    let touching = queries.iter().filter_map(contact_time).count();
    let same = agreeing(
        |index| contact_time(&queries[index]),
        |index| peer(index).map(|hit| hit.time_of_impact),
        TOLERANCE,
    );
    // Under spin, parry may step over a contact. It must never find one that we do not.
    let is_missed = |&index: &usize| {
        let own = contact_time(&queries[index]).unwrap_or(f64::INFINITY);
        peer(index).is_some_and(|hit| hit.time_of_impact < own - TOLERANCE)
    };
    let (earlier, spins) = ((0..INPUTS).filter(is_missed).count(), turning == Turning::Always);
    assert!(
        if spins { earlier } else { INPUTS - same } <= INPUTS / 200,
        "{work}: {same} agree, and parry is earlier in {earlier}"
    );
    let rest = if spins {
        format!("; parry is late or misses in {}", INPUTS - same - earlier)
    } else {
        String::new()
    };
    row(
        work,
        "`parry3d-f64`",
        race(ours, peer),
        Some(goal),
        &format!("{same} agree; {touching} touch{rest}"),
    );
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
    pair("Sphere–sphere", [sphere, sphere], Turning::Never, 1.3, &[])?;
    pair("Triangle–triangle", [triangle, triangle], Turning::Never, 2.0, &[])?;
    pair("Capsule–triangle", [capsule, triangle], Turning::Never, 2.0, &[])?;
    pair("Box–box", [cuboid, cuboid], Turning::AtStart, 1.0, &[])?;
    pair("Box–box, both spinning", [cuboid, cuboid], Turning::Always, 1.0, &[])?;
    pair("Capsule–box, both spinning", [capsule, cuboid], Turning::Always, 1.0, &[])?;
    pair("Sphere–triangle", [sphere, triangle], Turning::Never, 13.0, &[4, 16, 64])
}
