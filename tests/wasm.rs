//! Results are bit-identical natively and in a browser: both must give the digests pinned here.
//!
//! A change to a solver or a path may move a digest. Take the new one from the native run, and let the
//! browser run confirm it.

#[path = "world/fight.rs"]
mod fight;

use leadshot::{
    Aim, Body, Collider, Guidance, Integrator, Launch, Method, Missile, MissileStatus, MissileTarget, Part,
    Path, Query, Rotation, Shooter, Shot, Slide, Sweep, Turret, Vector, Waypoints, World, aim, aim_all,
    slide, sweep, sweep_stepped,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// FNV-1a over the bits of every number.
fn digest(numbers: impl IntoIterator<Item = f64>) -> String {
    let bytes = numbers.into_iter().flat_map(f64::to_le_bytes);
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, mix))
}

fn numbers(aim: &Aim) -> Vec<f64> {
    let scalars = [aim.hit.into(), aim.proven.into(), aim.time, aim.miss_distance, aim.evaluations.into()];
    [&scalars[..], &<[f64; 3]>::from(aim.direction), &<[f64; 3]>::from(aim.point)].concat()
}

fn line() -> Path {
    Path::linear([310.7, -45.3], [-21.9, 33.1]).unwrap()
}

/// Every kind of path, and every function of the formula language.
fn paths() -> Vec<Path> {
    let points = [[200.0, 10.0], [260.0, 140.0], [90.0, 170.0], [120.0, -60.0]];
    let swerve = |t: f64| Vector::new(250.0 - 3.0 * t, 40.0 * libm::sin(t), 0.0);
    let paths = [
        Ok(line()),
        Path::accelerating([300.0, 20.0, 5.0], [-10.0, 40.0, 0.0], [0.0, -9.81, 0.0]),
        Path::circle([220.0, 30.0], 110.0, 1.7, 0.3),
        Path::circle_about([220.0, 30.0], 110.0, -0.9, 0.0, [1.0, 2.0, 3.0]),
        Path::formula("200 + a sin(1.3t)", "a cos(0.7t) + 9tan(t/40)", &[("a", 120.0)]),
        Path::formula("150exp(t/30) + 20ln(t + 1)", "30sqrt(t) + t^1.3 - pow(1.1, t)", &[]),
        Path::formula("180 + 40asin(t/50) + 30acos(t/60)", "50atan(t - 4) + 20atan2(t, 3)", &[]),
        Path::formula_3d("170 + abs(t - 3)", "min(9t, 80) + max(t, 2)", "mod(t, 4) + floor(t)", &[]),
        Path::waypoints(Waypoints::timed(points, [0.0, 1.5, 4.0, 9.0])),
        Path::waypoints(Waypoints::at_speed(points, 130.0).smooth(true).looped(true)),
        Path::callback(swerve, Some(41.0), Some(40.0)),
        Path::callback(swerve, None, None),
    ];
    paths.into_iter().map(Result::unwrap).collect()
}

/// From shots too slow to hit, to shots that hit at once.
fn queries(path: &Path) -> impl Iterator<Item = Query<'_>> {
    [1.5, 17.0, 39.0, 83.0, 410.0]
        .map(|speed| Query::new(Shooter::at([3.1, -7.7]), path, Shot::new(speed)))
        .into_iter()
}

#[test]
fn positions() {
    let paths = paths();
    let positions = paths.iter().flat_map(|path| (0..200).map(|step| path.at(0.137 * f64::from(step))));
    assert_eq!(
        digest(positions.flat_map(|position| <[f64; 3]>::from(position.unwrap()))),
        "caa809b87595c380"
    );
}

#[test]
fn closed_forms() {
    let line = line();
    let both =
        |query: Query| [Method::Quadratic, Method::Vector].map(|method| aim(&query.with_method(method)));
    assert_eq!(
        digest(queries(&line).flat_map(both).flat_map(|aim| numbers(&aim.unwrap()))),
        "9b0dd14bff6fcd75"
    );
}

#[test]
fn golden_section() {
    let method = Method::Golden { pieces: 5, precision: 1e-9 };
    let solve = |query: Query| numbers(&aim(&query.with_method(method)).unwrap());
    assert_eq!(digest(paths().iter().flat_map(queries).flat_map(solve)), "9569fe253d761bbc");
}

#[test]
fn earliest_and_every_hit() {
    let solve = |query: Query| [vec![aim(&query).unwrap()], aim_all(&query).unwrap().hits].concat();
    assert_eq!(
        digest(paths().iter().flat_map(queries).flat_map(solve).flat_map(|aim| numbers(&aim))),
        "6363c711829c9d6c"
    );
}

#[test]
fn real_shots_and_turrets() {
    let moving = Shooter::at([3.1, -7.7]).with_velocity([4.0, 9.0, -1.0]);
    let lob = Shot::new(140.0).with_gravity([0.0, -9.81]).with_barrel(2.0).with_delay(0.3);
    let rocket = lob.with_drag(0.4).with_wind([-6.0, 1.0]).with_thrust(25.0);
    let mut all = Vec::new();
    for path in &paths() {
        for shooter in [moving, moving.with_turret(Turret::new([-1.0, 0.4], 1.3))] {
            for shot in [lob, rocket] {
                let answer = aim(&Query::new(shooter, path, shot)).unwrap();
                all.extend(numbers(&answer).into_iter().chain([answer.fire_time]));
            }
        }
    }
    assert_eq!(digest(all), "d9c64b9a1838b58c");
}

#[test]
fn stepped_shots() {
    use Integrator::{Box2d2, Box2d3, Explicit, Physx, Rapier, SemiImplicit};
    let moving = Shooter::at([3.1, -7.7]).with_velocity([4.0, 9.0, -1.0]);
    let lob = Shot::new(140.0).with_gravity([0.0, -9.81]).with_barrel(2.0).with_delay(0.3);
    let rocket = lob.with_drag(0.4).with_wind([-6.0, 1.0]).with_thrust(25.0);
    let mut all = Vec::new();
    for path in &paths() {
        for shooter in [moving, moving.with_turret(Turret::new([-1.0, 0.4], 1.3))] {
            for integrator in [SemiImplicit, Explicit, Physx, Box2d2, Box2d3, Rapier] {
                for shot in [rocket.with_tick(1.0 / 60.0), rocket.with_tick(0.5)] {
                    let answer = aim(&Query::new(shooter, path, shot.with_integrator(integrator))).unwrap();
                    all.extend(numbers(&answer).into_iter().chain([answer.fire_time]));
                }
            }
        }
    }
    assert_eq!(digest(all), "5bc8aa2359516d4b");
}

#[test]
fn sweeps() {
    let corners = [[1.3, 0.1, -0.4], [-0.9, 1.1, 0.2], [-0.7, -1.2, 0.3], [0.1, 0.2, 1.4]].map(Vector::from);
    let colliders = [
        Part::sphere([0.1, -0.2], 0.9),
        Part::triangle([1.3, 0.1], [-0.9, 1.1], [-0.7, -1.2]),
        Part::mesh(corners.to_vec(), Some(vec![0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3])),
    ]
    .map(|part| Collider::new([part]).unwrap());
    let mut numbers = Vec::new();
    for rotation in [Rotation::IDENTITY, Rotation::angle(0.7), Rotation::quaternion([0.1, -0.7, 0.1, 0.7])] {
        for (a, b) in colliders.iter().flat_map(|a| colliders.iter().map(move |b| (a, b))) {
            let a = Body::new(a, [-7.1, 0.9]).with_velocity([3.3, -0.4]).with_rotation(rotation);
            let query = Sweep::new(a, Body::new(b, [0.2, -0.1]), 4.0);
            let contact = sweep(&query).unwrap().unwrap();
            let stepped = sweep_stepped(&query, 50).unwrap().map_or(-1.0, |it| it.time);
            numbers.extend([contact.time, contact.exit_time.unwrap_or(-1.0), stepped]);
            numbers.extend([contact.point, contact.normal].into_iter().flat_map(<[f64; 3]>::from));
        }
    }
    assert_eq!(digest(numbers), "8e402b579dbc8cdc");
}

#[test]
fn walks() {
    let hill = |at: u32| [f64::from(at / 8), libm::sin(f64::from(at)) / 5.0, f64::from(at % 8)];
    let cells = (0..55).filter(|at| at % 8 < 7).flat_map(|at| [0, 1, 8, 1, 9, 8].map(|corner| at + corner));
    let crate_ = Part::cuboid([4.0, 0.0, 3.0], [0.7, 0.3, 1.1], Rotation::angle(0.2));
    let level = Collider::new([Part::mesh((0..64).map(hill), Some(cells.collect())), crate_]).unwrap();
    let capsule = Collider::new([Part::capsule([0.0, 0.3], [0.0, 1.5], 0.3)]).unwrap();
    let (mut position, mut numbers) = (Vector::new(0.7, 0.5, 1.3), Vec::new());
    for _ in 0..60 {
        let query = Slide::new(&capsule, position, [0.09, -0.1, 0.05], &level);
        position = slide(&query.with_up([0.0, 1.0]).with_step(0.3)).unwrap().position;
        numbers.extend(<[f64; 3]>::from(position));
    }
    assert_eq!(digest(numbers), "040622126e8b10d2");
}

#[test]
fn missile_flights() {
    let circle = Path::circle([-220.0, 130.0], 110.0, 1.1, 0.3).unwrap();
    let mut numbers = Vec::new();
    for guidance in [
        Guidance::Simple(Default::default()),
        Guidance::Seeker(Default::default()),
        Guidance::Lead(Default::default()),
        Guidance::Proportional(Default::default()),
        Guidance::Intercept(Default::default()),
    ] {
        let mut missile = Missile::new(Launch::new([3.1, -7.7], 0.4).with_guidance(guidance)).unwrap();
        while missile.state().status == MissileStatus::Flying {
            let at = circle.at(missile.state().time).unwrap();
            let velocity = [1.1 * (130.0 - at.y), 1.1 * (at.x + 220.0)];
            let state =
                missile.step(Some(MissileTarget::new(at, 8.0).with_velocity(velocity)), 0.023).unwrap();
            numbers.extend([state.time, state.position.x, state.position.y, state.heading, state.fuel]);
        }
    }
    assert_eq!(digest(numbers), "64abd81283a92b53");
}

#[test]
fn a_busy_fight() {
    let mut world = fight::fight(2026);
    world.step(200).unwrap();
    let mut restored = World::restore(&world.snapshot()).unwrap();
    assert_eq!(restored.step(1000), world.step(1000));
    assert_eq!(restored.hash(), world.hash());
    assert_eq!(world.hash(), "7f66a6e7c4469f2a");
}

#[test]
fn a_fight_in_space() {
    let mut world = World::restore(include_str!("world/snapshot-3-space.json")).unwrap();
    world.step(600).unwrap();
    assert_eq!(world.hash(), "c76fc2153dd7e6db");
}
