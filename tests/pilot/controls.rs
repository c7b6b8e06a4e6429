use leadshot::{Controls, Job, Pilot};

use crate::support::*;

fn messages() -> Vec<(u64, Controls)> {
    let controls = |step: u32| Controls::new(1.0 - f64::from(step) / 8.0, libm::sin(step.into()), step == 3);
    (0..7).map(|step| (u64::from(step * step * 3), controls(step))).collect()
}

#[test]
fn a_player_holds_its_last_controls() {
    let (mut world, id) = alone(Pilot::player());
    world.control(id, Controls::new(0.5, 1.0, true)).unwrap();
    assert_eq!(watch(&mut world, id, 2).shots, 4);
    assert!((speed(&world, id) - 40.0).abs() < 1e-9);
    assert!((world.get(id).unwrap().heading - std::f64::consts::FRAC_PI_3).abs() < 1e-9);
}

#[test]
fn messages_in_any_order_fly_as_a_player_on_time_would() {
    let (mut played, id) = alone(Pilot::player());
    for tick in 0..150 {
        if let Some((_, controls)) = messages().into_iter().find(|message| message.0 == tick) {
            played.control(id, controls).unwrap();
        }
        played.step(1).unwrap();
    }
    for stride in 1..7 {
        let (mut world, id) = alone(Pilot::network());
        // Each is sent twice.
        for index in 0..14 {
            let (tick, controls) = messages()[(index * stride + 2) % 7];
            world.control_at(id, tick, controls).unwrap();
        }
        world.step(150).unwrap();
        assert_eq!(world.get(id), played.get(id));
    }
}

#[test]
fn a_late_message_applies_at_once_unless_a_newer_one_has() {
    let (mut world, id) = alone(Pilot::network());
    world.step(100).unwrap();
    for (tick, throttle, expected) in [(50, 1.0, 20.0), (49, -1.0, 40.0), (50, 1.0, 60.0), (51, -1.0, 40.0)] {
        world.control_at(id, tick, Controls::new(throttle, 0.0, false)).unwrap();
        world.step(30).unwrap();
        assert!((speed(&world, id) - expected).abs() < 1e-9, "{tick}");
    }
}

#[test]
fn the_buffer_is_bounded_and_drains() {
    let (mut world, id) = alone(Pilot::network());
    (0..4096).for_each(|tick| world.control_at(id, tick, Controls::default()).unwrap());
    assert_eq!(world.control_at(id, 5000, Controls::default()).unwrap_err().field(), "tick");
    world.step(1).unwrap();
    world.control_at(id, 5000, Controls::default()).unwrap();
    assert_eq!(world.control_at(id, u64::MAX, Controls::default()).unwrap_err().field(), "tick");
}

#[test]
fn pilots_refuse_what_they_cannot_take() {
    let (mut world, id) = alone(Pilot::player());
    assert!(world.order(id, vec![Job::wait(1.0)]).unwrap_err().to_string().contains("takes controls"));
    assert!(world.control_at(id, 1, Controls::default()).unwrap_err().to_string().contains("network"));
    assert!(world.control(id, Controls::new(0.0, 1.5, false)).unwrap_err().field().ends_with("turn"));
    let (mut world, id) = alone(Pilot::passive());
    assert!(world.control(id, Controls::default()).unwrap_err().to_string().contains("takes jobs"));
}
