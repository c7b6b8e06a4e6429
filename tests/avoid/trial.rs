//! Worlds put together by hand, and checks that say what went wrong in them.

use leadshot::{BodySpec, Collider, Engine, EventKind, Id, Job, Part, Pilot, Rotation, ShipSpec, World};

use crate::flight::{ball, position};
use crate::layouts::{Point, distance};

pub type Verdict<T = ()> = Result<T, String>;

/// An engine of each kind.
pub fn engines(speed: f64, acceleration: f64, turn_rate: f64) -> [(&'static str, Engine); 3] {
    let ship = Engine::new(speed, acceleration, turn_rate);
    [("walker", Engine::walker(speed, acceleration)), ("ship", ship), ("inertia", ship.with_inertia(true))]
}

pub fn block(center: Point, half_size: Point) -> Part {
    Part::cuboid(center, half_size, Rotation::default())
}

pub fn body(parts: impl IntoIterator<Item = Part>) -> BodySpec {
    BodySpec::new([0.0, 0.0], Collider::new(parts).unwrap())
}

/// A wall along y through `door`, which reaches `length` to each side of it.
pub fn wall_with_door([x, y]: Point, width: f64, thickness: f64, length: f64) -> [Part; 2] {
    [-1.0, 1.0].map(|side| block([x, y + side * (width + length) / 2.0], [thickness / 2.0, length / 2.0]))
}

pub fn add(world: &mut World, at: Point, radius: f64, engine: Engine, pilot: Pilot) -> Id {
    world.add_ship(ShipSpec::new(at, 0.0, ball(radius), engine, pilot)).unwrap()
}

pub fn bound_for(to: Point) -> Pilot {
    Pilot::remote([Job::fly(to)])
}

pub fn gap(world: &World, a: Id, b: Id) -> f64 {
    distance(position(world, a), position(world, b))
}

pub fn speed(world: &World, id: Id) -> f64 {
    distance(world.get(id).unwrap().velocity.into(), [0.0, 0.0])
}

pub fn ensure(holds: bool, fault: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(fault()) }
}

/// Steps until each of `ships` has ended a job, as often as it is listed, with nothing else happening.
/// Gives the seconds that it took.
pub fn finish(world: &mut World, ships: &[Id], seconds: f64) -> Verdict<f64> {
    let (start, mut left) = (world.tick(), ships.to_vec());
    let elapsed = |world: &World| (world.tick() - start) as f64 / 60.0;
    while let Some(&first) = left.first() {
        ensure(elapsed(world) < seconds, || {
            format!("{} left after {seconds:.0} s, one at {:.2?}", left.len(), position(world, first))
        })?;
        for event in world.step(1).unwrap() {
            let due = |id: &Id| matches!(event.kind, EventKind::JobDone { ship, .. } if ship == *id);
            left.remove(left.iter().position(due).ok_or_else(|| format!("{event:.2?}"))?);
        }
    }
    Ok(elapsed(world))
}

/// Steps for `seconds`, in which nothing may be reported.
pub fn pass_quietly(world: &mut World, seconds: u32) -> Verdict {
    world.step(seconds * 60).unwrap().first().map_or(Ok(()), |event| Err(format!("{event:.2?}")))
}

/// Tries every case, and lists all that fail.
#[track_caller]
pub fn assert_each<Case: std::fmt::Debug + Copy, T>(
    cases: impl IntoIterator<Item = Case>,
    check: impl Fn(Case) -> Verdict<T>,
) {
    let fault = |case| check(case).err().map(|fault| format!("{case:?}: {fault}"));
    let faults: Vec<_> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Tries an engine of each kind, and names all that fail.
pub fn each_kind<T>(engines: [(&str, Engine); 3], check: impl Fn(Engine) -> Verdict<T>) -> Verdict {
    let fault = |(name, engine)| check(engine).err().map(|fault| format!("{name}: {fault}"));
    let faults: Vec<_> = engines.into_iter().filter_map(fault).collect();
    ensure(faults.is_empty(), || faults.join("; "))
}
