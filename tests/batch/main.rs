//! `aim_batch`, against `aim` on each target.
#![cfg(not(target_arch = "wasm32"))]

use leadshot::{BatchAims, BatchQuery, Path, Query, Shooter, Shot, Turret, Vector, aim, aim_batch};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

fn agree<const D: usize>(query: &BatchQuery, positions: &[[f64; D]], velocities: &[[f64; D]]) -> usize
where
    Vector: From<[f64; D]> + Into<[f64; D]>,
{
    let mut aims = BatchAims::default();
    aim_batch(query, positions, velocities, &mut aims).unwrap();
    for (index, (&position, &velocity)) in positions.iter().zip(velocities).enumerate() {
        let target = Path::linear(position, velocity).unwrap();
        let single = Query::new(query.shooter, &target, query.shot);
        let expected = aim(&single.with_horizon(query.horizon).with_tolerance(query.tolerance)).unwrap();
        let near = |actual: &[f64], wanted: &[f64], scale: f64| {
            let is_near = actual.iter().zip(wanted).all(|(a, b)| (a - b).abs() <= 1e-9 * (b.abs() + scale));
            assert!(is_near, "{actual:?} for {position:?} {velocity:?} {query:?}: {expected:?}");
        };
        near(&[aims.hit[index].into()], &[expected.hit.into()], 0.0);
        near(&[aims.time[index]], &[expected.time], 1e-3);
        near(&aims.direction[index], &expected.direction.into(), 1.0);
        near(&aims.point[index], &expected.point.into(), query.shot.speed);
        near(&[aims.miss_distance[index]], &[expected.miss_distance], query.shot.speed);
    }
    aims.hit.iter().filter(|&&hit| hit).count()
}

fn random_batches<const D: usize>()
where
    Vector: From<[f64; D]> + Into<[f64; D]>,
{
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let (mut hits, mut total) = (0, 0);
    for count in 0..420 {
        let scale = [1.0, 1e-6, 1e9, 1.0, 1e20][count % 5];
        // Small whole numbers meet every tie: equal speeds, grazes, zero range, hits on the horizon.
        let steps = if count % 2 == 0 { 5 } else { 1_000_000 };
        let mut draw = || -> [f64; D] {
            let mut step = || f64::from(random.next_u32() % (2 * steps + 1)) - f64::from(steps);
            [(); D].map(|()| step() * 5.0 / f64::from(steps) * scale)
        };
        let mut shooter = Shooter::at(draw());
        if count % 3 == 0 {
            shooter.velocity = draw().into();
        }
        let query = BatchQuery::new(shooter, Shot::new([5.0, 3.0, 4.0, 20.0][count / 2 % 4] * scale))
            .with_horizon([30.0, 1.0, 0.0, 2.0, 1e6, 30.0, 30.0][count % 7])
            .with_tolerance([1e-6, 0.0, scale][count / 7 % 3]);
        let (positions, velocities): (Vec<_>, Vec<_>) = (0..count).map(|_| (draw(), draw())).unzip();
        hits += agree(&query, &positions, &velocities);
        total += count;
    }
    assert!(hits > total / 4 && hits < total * 3 / 4, "{hits} of {total}");
}

#[test]
fn it_agrees_with_aim_in_the_plane() {
    random_batches::<2>();
}

#[test]
fn it_agrees_with_aim_in_space() {
    random_batches::<3>();
}

fn plain() -> BatchQuery {
    BatchQuery::new(Shooter::at([0.0, 0.0]), Shot::new(100.0))
}

#[test]
fn it_agrees_on_either_side_of_a_graze_and_of_equal_speeds() {
    for nudge in [0.0, 1e-15, 1e-12, 1e-9, 1e-6, 1e-3].into_iter().flat_map(|it| [1.0 + it, 1.0 - it]) {
        let velocities =
            [[-75.0, 100.0 * nudge], [-60.0, 80.0 * nudge], [0.0, 100.0 * nudge], [100.0 * nudge, 0.0]];
        for velocity in velocities {
            agree(&plain().with_horizon(1e9), &[[400.0, 0.0]; 2], &[velocity; 2]);
        }
    }
}

#[test]
fn it_takes_f32_and_resizes_its_output() {
    let mut aims = BatchAims::default();
    for count in [5, 2, 0] {
        aim_batch(&plain(), &vec![[400.0f32, 0.0]; count], &vec![[0.0, 60.0]; count], &mut aims).unwrap();
        assert_eq!(aims.point, vec![[400.0, 300.0]; count]);
    }
}

#[test]
fn bad_input_is_named() {
    let field = |query: BatchQuery, positions: &[[f64; 2]], velocities: &[[f64; 2]]| {
        aim_batch(&query, positions, velocities, &mut BatchAims::default()).unwrap_err().field().to_owned()
    };
    let good = [[1.0, 2.0]; 5];
    for (index, bad) in [f64::NAN, f64::INFINITY, -1e31, f64::NAN, f64::NAN].into_iter().enumerate() {
        let mut spoilt = good;
        spoilt[index][1] = bad;
        assert_eq!(field(plain(), &spoilt, &good), format!("positions[{index}].y"));
        assert_eq!(field(plain(), &good, &spoilt), format!("velocities[{index}].y"));
    }
    assert_eq!(field(plain(), &good, &good[1..]), "velocities");
    assert_eq!(field(plain().with_horizon(-1.0), &[], &[]), "horizon");
    let [mut falling, mut raised, mut slow] = [plain(); 3];
    falling.shot.gravity.y = -10.0;
    raised.shooter.position.z = 1.0;
    slow.shooter.turret = Some(Turret::new([1.0, 0.0], 1.0));
    for (query, expected) in [(falling, "shot"), (raised, "shooter.position.z"), (slow, "shooter")] {
        assert_eq!(field(query, &good, &good), expected);
    }
}
