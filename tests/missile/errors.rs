use leadshot::{Guidance, Launch, Missile, MissileTarget};

use crate::engagement::laws;

#[track_caller]
fn refused(law: usize, field: &str, spoil: fn(&mut Launch)) {
    let mut launch = laws()[law].1;
    spoil(&mut launch);
    assert_eq!(Missile::new(launch).unwrap_err().field(), field);
}

#[test]
fn a_bad_launch_names_its_field() {
    refused(4, "position.z", |it| it.position.z = 1.0);
    refused(4, "position.x", |it| it.position.x = f64::NAN);
    refused(4, "heading", |it| it.heading = f64::INFINITY);
    refused(4, "speed", |it| it.speed = -1.0);
    refused(4, "airframe.cruiseSpeed", |it| it.airframe.cruise_speed = 0.0);
    refused(4, "airframe.boostSpeed", |it| it.airframe.boost_speed = 299.0);
    refused(4, "airframe.acceleration", |it| it.airframe.acceleration = 0.0);
    refused(4, "airframe.turnRate", |it| it.airframe.turn_rate = -1.0);
    refused(4, "airframe.fuel", |it| it.airframe.fuel = f64::NAN);
    refused(4, "airframe.boostBurn", |it| it.airframe.boost_burn = 0.0);
    for (law, field) in ["interval", "fieldOfView", "boostRange", "gain"].into_iter().enumerate() {
        refused(law, &format!("guidance.{field}"), |it| match &mut it.guidance {
            Guidance::Simple(law) => law.interval = 0.0,
            Guidance::Seeker(law) => law.field_of_view = Some(-1.0),
            Guidance::Lead(law) => law.afterburner.range = -1.0,
            Guidance::Proportional(law) => law.gain = f64::NAN,
            _ => {}
        });
    }
}

#[test]
fn a_bad_step_names_its_field_and_changes_nothing() {
    let mut missile = Missile::new(laws()[4].1).unwrap();
    let target = MissileTarget::new([300.0, 200.0], 8.0);
    let before = missile.step(Some(target), 0.1).unwrap();
    for (target, dt, field) in [
        (target, -0.1, "dt"),
        (target, f64::NAN, "dt"),
        (MissileTarget::new([0.0, 0.0], -1.0), 0.1, "target.radius"),
        (MissileTarget::new([0.0, f64::NAN], 1.0), 0.1, "target.position.y"),
        (target.with_velocity([0.0, 0.0, 1.0]), 0.1, "target.velocity.z"),
    ] {
        assert_eq!(missile.step(Some(target), dt).unwrap_err().field(), field);
    }
    assert!(missile.step(None, 16.7).unwrap_err().to_string().contains("milliseconds"));
    assert_eq!(missile.state(), before);
}
