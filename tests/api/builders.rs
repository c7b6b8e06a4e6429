use leadshot::missile::*;
use leadshot::{Controls, Gun, Waypoints};

#[test]
fn each_builder_sets_its_own_field() {
    let it = Airframe::default()
        .with_cruise_speed(1.0)
        .with_boost_speed(2.0)
        .with_acceleration(3.0)
        .with_turn_rate(4.0)
        .with_fuel(5.0)
        .with_boost_burn(6.0);
    assert_eq!(
        [it.cruise_speed, it.boost_speed, it.acceleration, it.turn_rate, it.fuel, it.boost_burn],
        [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]
    );
    let burner = Afterburner::default().with_range(7.0).with_angle(0.1);
    assert_eq!((burner.range, burner.angle), (7.0, 0.1));
    let seeker = SeekerLaw::default().with_afterburner(burner).with_field_of_view(2.0);
    assert_eq!((seeker.afterburner, seeker.field_of_view), (burner, Some(2.0)));
    let proportional = ProportionalLaw::default().with_afterburner(burner).with_gain(3.0);
    assert_eq!((proportional.afterburner, proportional.gain), (burner, 3.0));
    assert_eq!(LeadLaw::default().with_afterburner(burner).afterburner, burner);
    assert_eq!(SimpleLaw::default().with_interval(0.5).interval, 0.5);
    assert!(!InterceptLaw::default().with_afterburner(false).afterburner);
    assert_eq!(Gun::new(1.0, 2.0, 3.0).with_damage(4.0).damage, 4.0);
    assert_eq!(
        Controls::default().with_throttle(0.5).with_turn(-1.0).with_fire(true),
        Controls::new(0.5, -1.0, true)
    );
    let route = || Waypoints::at_speed([[0.0, 0.0], [1.0, 0.0]], 1.0);
    assert_eq!(route().with_smooth(true), route().smooth(true));
    assert_eq!(route().with_looped(true), route().looped(true));
}

#[test]
fn laws_convert_into_guidance() {
    assert!(matches!(SimpleLaw::default().into(), Guidance::Simple(_)));
    assert!(matches!(SeekerLaw::default().into(), Guidance::Seeker(_)));
    assert!(matches!(LeadLaw::default().into(), Guidance::Lead(_)));
    assert!(matches!(ProportionalLaw::default().into(), Guidance::Proportional(_)));
    let launch = Launch::new([0.0, 0.0], 0.0);
    assert_eq!(
        launch.with_guidance(InterceptLaw::default().into()),
        launch.with_guidance(Default::default())
    );
}
