use leadshot::{
    Airframe, BodySpec, Collider, Controls, Engine, Gun, Id, Job, Launch, MissileSpec, Part, Path, Pilot,
    Placement, ShipSpec, Team, World,
};

use crate::fight::fight;
use crate::support::{Dice, disc, player, refused};

#[test]
fn a_refused_call_names_its_cause_and_changes_nothing() {
    let mut world = fight(0);
    world.step(2).unwrap();
    world.remove(Id(2)).unwrap();
    let before = world.snapshot();
    let (ship, launch) = (|| player([0.0, 0.0], 0.0), Launch::new([0.0, 0.0], 0.0));
    let raised = Collider::new([Part::triangle([0.0, 0.0], [1.0, 0.0], [0.0, 0.0, 1.0])]).unwrap();
    refused(world.add_body(BodySpec::new([0.0, 0.0], raised)), "parts[0].points[2].z must be 0");
    refused(world.add_body(BodySpec::new([2e15, 0.0], disc(1.0))), "position must be within ±1e15");
    refused(world.add_ship(ship().with_health(0.0)), "health must be above 0");
    refused(world.add_ship(ship().with_speed(-1.0)), "speed must be at least 0");
    refused(world.add_ship(ship().with_gun(Gun::new(1.0, f64::NAN, 1.0))), "gun.range must be a finite");
    refused(world.add_missile(launch, Id(999)), "target 999 is unknown");
    refused(world.add_missile(launch, Id(17)), "target 17 is not a ship or a body");
    refused(
        world.add_missile(MissileSpec::new(launch).with_damage(-1.0), Id(1)),
        "damage must be at least 0",
    );
    let half_good = Placement::default().with_position([1.0, 1.0]).with_heading(f64::INFINITY);
    refused(world.set(Id(7), half_good), "heading must be a finite number");
    let nested = Job::wait(1.0).with_parallel([Job::follow(Id(999), 1.0)]);
    refused(world.order(Id(16), [Job::wait(1.0), nested]), "jobs[1].target 999 is unknown");
    refused(world.enqueue(Id(16), std::iter::repeat(Job::wait(1.0))), "jobs must make a queue of at most");
    refused(world.order(Id(1), []), "id 1 is not a ship");
    refused(world.control(Id(7), Controls::new(2.0, 0.0, false)), "throttle must be from -1 to 1");
    refused(world.get(Id(0)), "id 0 is unknown");
    refused(world.get(Id(2)), "id 2 is no longer in the world");
    refused(world.remove(Id(2)), "id 2 is no longer in the world");
    assert_eq!(world.snapshot(), before);
}

#[test]
fn only_the_latest_wrecks_are_remembered() {
    let mut world = World::new(0);
    world.add_body(BodySpec::new([0.0, 0.0], disc(1.0))).unwrap();
    for _ in 0..4097 {
        world.add_ship(player([0.0, 0.0], 0.0)).unwrap();
        world.step(1).unwrap();
    }
    refused(world.get(Id(2)), "id 2 is no longer in the world");
    assert!(!world.get(Id(3)).unwrap().alive && world.jobs(Id(3)).unwrap().is_empty());
    refused(world.set(Id(3), Placement::default()), "id 3 is a ship that has been destroyed");
    world.remove(Id(3)).unwrap();
    refused(world.get(Id(3)), "id 3 is no longer in the world");
}

#[test]
fn extreme_worlds_stay_finite_and_restorable() {
    const SIZES: [f64; 9] = [0.0, 5e-324, 1e-160, 1e-9, 1.0, 40.0, 700.0, 1e15, 1e30];
    let mut dice = Dice(5);
    let mut any = || SIZES[dice.between(0.0, 9.0) as usize];
    let mut added = 0;
    for case in 0..400 {
        let mut world = World::new(case);
        for (team, pilot) in
            (0..).zip([Pilot::player(), Pilot::aggressive(), Pilot::coward(), Pilot::rammer()])
        {
            let hull = Collider::new([Part::triangle([any(), 0.0], [0.0, any()], [-1.0, 0.0])]).unwrap();
            let ship = ShipSpec::new([any(), -any()], any(), hull, Engine::new(any(), any(), any()), pilot);
            let ship = ship.with_speed(any()).with_gun(Gun::new(any(), any(), any())).with_team(Team(team));
            let mut airframe = Airframe::cruising_at(any());
            (airframe.turn_rate, airframe.fuel) = (any(), any());
            let path = Path::formula("a/(t - 0.1)", "exp(b t)", &[("a", any()), ("b", any())]).unwrap();
            let results = [
                world.add_ship(ship),
                world.add_body(
                    BodySpec::new([-any(), 9e3], disc(any().min(700.0))).with_velocity([any(), any()]),
                ),
                world.add_body(BodySpec::on_path(path, disc(1.0))),
                world.add_missile(Launch::new([any(), 77.0], any()).with_airframe(airframe), Id(1)),
            ];
            added += results.iter().flatten().count();
        }
        _ = world.control(Id(1), Controls::new(1.0, 1.0, true));
        let events = world.step(12).unwrap();
        let all = format!("{events:?} {:?}", world.entities().collect::<Vec<_>>());
        assert!(!all.contains("NaN") && !all.contains("inf"), "case {case}: {all}");
        let mut copy =
            World::restore(&world.snapshot()).unwrap_or_else(|error| panic!("case {case}: {error}"));
        assert_eq!((copy.step(3), copy.hash()), (world.step(3), world.hash()), "case {case}");
    }
    assert!(added > 3000, "{added}");
}
