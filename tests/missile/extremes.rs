//! Any input that is accepted gives finite results, and a status that only moves on.

use leadshot::{Missile, MissileStatus, MissileTarget};

use crate::engagement::{Random, laws};

const SIZES: [f64; 8] = [0.0, 5e-324, 1e-300, 1e-13, 1e-6, 1.0, 1e12, 1e30];

/// `usual` about half of the time.
fn size(random: &mut Random, usual: f64) -> f64 {
    SIZES.get(random.between(0.0, 16.0) as usize).copied().unwrap_or(usual)
}

fn vector(random: &mut Random) -> [f64; 2] {
    [(); 2].map(|()| size(random, 200.0).copysign(random.between(-1.0, 1.0)))
}

#[test]
fn extreme_inputs_give_finite_states() {
    let (random, mut flown) = (&mut Random(11), 0);
    for (_, mut launch) in laws().into_iter().cycle().take(5000) {
        (launch.position, launch.heading) = (vector(random).into(), size(random, 1.0));
        launch.speed = size(random, 300.0);
        let frame = &mut launch.airframe;
        frame.cruise_speed = size(random, 300.0);
        frame.boost_speed = size(random, 480.0).max(frame.cruise_speed);
        for field in [&mut frame.acceleration, &mut frame.turn_rate, &mut frame.fuel, &mut frame.boost_burn] {
            *field = size(random, *field);
        }
        let Ok(mut missile) = Missile::new(launch) else { continue };
        for _ in 0..8 {
            let before = missile.state();
            let mut target =
                MissileTarget::new(vector(random), size(random, 8.0).min(8.0)).with_velocity(vector(random));
            match random.between(0.0, 20.0) as u32 {
                0 => target.position = before.position,
                1..=4 => target.velocity = before.velocity,
                _ => {}
            }
            let seen = (random.between(0.0, 1.0) < 0.9).then_some(target);
            let Ok(state) = missile.step(seen, size(random, 1.0 / 60.0).min(0.1)) else { continue };
            let (at, velocity) = (state.position, state.velocity);
            let numbers =
                [state.time, at.x, at.y, velocity.x, velocity.y, state.heading, state.speed, state.fuel];
            assert!(numbers.iter().all(|it| it.is_finite()), "{launch:?} {state:?}");
            assert!(state.time >= before.time && state.speed >= 0.0, "{launch:?} {state:?}");
            assert!(before.status == MissileStatus::Flying || state.status == before.status, "{launch:?}");
            flown += 1;
        }
    }
    assert!(flown > 25_000, "{flown}");
}
