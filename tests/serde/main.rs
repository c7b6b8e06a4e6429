//! The `serde` feature, through JSON, RON and postcard.
#![cfg(not(target_arch = "wasm32"))]

use std::fmt::Debug;

use leadshot::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What comes back from each format.
fn copies<T: Serialize + DeserializeOwned>(value: &T) -> [T; 3] {
    [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        ron::from_str(&ron::to_string(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap(),
    ]
}

fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    copies(&value).iter().for_each(|copy| assert_eq!(*copy, value));
}

fn json<T: DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(text).unwrap()
}

fn refusal<T: DeserializeOwned + Debug>(text: &str) -> String {
    serde_json::from_str::<T>(text).unwrap_err().to_string()
}

#[test]
fn a_weapon_loads_from_json_or_ron_as_javascript_spells_it() {
    let shot = Shot::new(820.0).with_gravity([0.0, -9.81]).with_drag(0.1).with_tick(0.02);
    assert_eq!(
        json::<Shot>(r#"{"speed": 820, "gravity": {"x": 0, "y": -9.81}, "drag": 0.1, "tick": 0.02}"#),
        shot
    );
    for text in [
        "(speed: 820, gravity: (0, -9.81), drag: 0.1, tick: 0.02)",
        "Shot(speed: 820.0, gravity: (x: 0, y: -9.81), drag: 0.1, tick: Some(0.02), wind: None)",
        r#"{"speed": 820, "gravity": [0, -9.81, 0], "drag": 0.1, "tick": 0.02}"#,
    ] {
        assert_eq!(ron::from_str::<Shot>(text).unwrap(), shot, "{text}");
    }
    assert_eq!(json::<Airframe>(r#"{"cruiseSpeed": 25}"#), Airframe::cruising_at(25.0));
    assert_eq!(json::<Guidance>(r#""seeker""#), Guidance::Seeker(SeekerLaw::default()));
    assert_eq!(
        serde_json::to_string(&Job::follow(Id(3), 2.5)).unwrap(),
        r#"{"kind":"follow","target":3,"distance":2.5}"#
    );
}

#[test]
fn a_mistake_names_its_field() {
    assert!(
        refusal::<Shot>(r#"{"sped": 1}"#).starts_with(r#"sped is not a known field; did you mean "speed"?"#)
    );
    let launch = r#"{"position": [0, 0], "heading": 0, "airframe": {"fuel": "9"}}"#;
    assert!(refusal::<Launch>(launch).starts_with("airframe.fuel must be a number"));
    assert!(
        refusal::<Path>(r#"{"kind": "formula", "x": "sni(t)", "y": "0"}"#).contains("did you mean \"sin\"")
    );
    let callback = Path::callback(|_| Vector::ZERO, None, None).unwrap();
    assert!(serde_json::to_string(&callback).unwrap_err().to_string().contains("callback"));
    assert!(serde_json::to_string(&Shot::new(f64::NAN)).unwrap_err().to_string().contains("not finite"));
}

#[test]
fn settings_come_back_the_same() {
    assert_round_trips(Id(7));
    assert_round_trips(Shooter::at([1.0, 2.0, 3.0]).with_turret(Turret::new([0.0, 1.0], 0.7)));
    assert_round_trips(Method::Golden { pieces: 3, precision: 1e-7 });
    assert_round_trips(Rotation::angle(0.3));
    assert_round_trips(Rotation::quaternion([0.1, 0.2, 0.3, 0.9]));
    assert_round_trips(Part::mesh([[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]], Some(vec![0, 2, 1])));
    assert_round_trips(
        Launch::new([1.0, 2.0], 0.1).with_guidance(json(r#"{"kind": "seeker", "fieldOfView": 1}"#)),
    );
    assert_round_trips(Gun::new(300.0, 400.0, 0.25));
    assert_round_trips(Pilot::rammer().with_range(90.0));
    assert_round_trips(Pilot::remote([Job::fly_within([5.0, 6.0], 1.0).with_parallel([Job::wait(2.0)])]));
    assert_round_trips(Placement::default().with_heading(1.0));
}

#[test]
fn every_kind_of_path_comes_back_to_the_bit() {
    let corners = [[0.0, 0.0], [30.0, 1.0], [31.0, 40.0]];
    for path in [
        Path::accelerating([1.0, 2.0], [3.0, 4.0, 5.0], [0.0, -9.81]),
        Path::circle_about([1.0, 2.0], 3.0, 0.7, 0.1, [0.3, 0.4, 1.1]),
        Path::formula_3d("a t", "sin(t)", "t^2", &[("a", 0.1)]),
        Path::waypoints(Waypoints::at_speed(corners, 7.0).smooth(true).looped(true)),
        Path::waypoints(Waypoints::timed(corners, [0.0, 1.0, 4.0])),
    ] {
        let path = path.unwrap();
        copies(&path).iter().for_each(|copy| assert_eq!(copy.at(2.3), path.at(2.3)));
    }
}

#[test]
fn a_missile_goes_on_the_same_in_flight_after_a_hit_and_when_spent() {
    for (away, seconds, status) in
        [(2000.0, 1, MissileStatus::Flying), (300.0, 4, MissileStatus::Hit), (1e5, 30, MissileStatus::Spent)]
    {
        let target = Some(MissileTarget::new([0.0, away], 5.0).with_velocity([20.0, 0.0]));
        let mut missile = Missile::new(Launch::new([0.0, 0.0], 0.0)).unwrap();
        (0..seconds).for_each(|_| _ = missile.step(target, 1.01).unwrap());
        assert_eq!(missile.state().status, status);
        for mut copy in copies(&missile) {
            assert_eq!(copy.step(target, 0.7), missile.clone().step(target, 0.7));
        }
    }
}

#[test]
fn a_tracker_keeps_its_sightings() {
    let mut tracker = Tracker::new().with_memory(3.0).unwrap();
    for time in (0..20).map(|step| f64::from(step) * 0.1) {
        tracker.observe(time, [time * time, 3.0 * time]).unwrap();
    }
    let ahead = |tracker: &Tracker| tracker.path(2.0).unwrap().at(1.0);
    copies(&tracker).iter().for_each(|copy| assert_eq!(ahead(copy), ahead(&tracker)));
}

#[test]
fn a_world_is_built_from_data_and_comes_back() {
    let mut world = World::new(3);
    let ball = r#""parts": [{"kind": "sphere", "center": [0, 0], "radius": 2}]"#;
    let body: BodySpec =
        json(&format!(r#"{{"path": {{"kind": "formula", "x": "40", "y": "t"}}, "team": 2, {ball}}}"#));
    let engine = r#""engine": {"maxSpeed": 9, "acceleration": 9, "turnRate": 2}"#;
    let ship: ShipSpec = json(&format!(
        r#"{{"position": [0, 0], "heading": 0, "team": 1, "pilot": {{"kind": "aggressive"}}, {engine}, {ball}}}"#
    ));
    let [body, ..] = copies(&body);
    let [.., ship] = copies(&ship);
    let rock = world.add_body(body).unwrap();
    world.add_ship(ship).unwrap();
    world
        .add_missile(json::<MissileSpec>(r#"{"position": [0, 900], "heading": 0, "damage": 2}"#), rock)
        .unwrap();
    world.step(30).unwrap();
    copies(&world).iter().for_each(|copy| assert_eq!(copy.snapshot(), world.snapshot()));
}
