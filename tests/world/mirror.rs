use leadshot::{BodySpec, Gun, Job, Launch, Path, Pilot, Placement, ShipSpec, Team, World};

use crate::support::{assert_near, disc, engine, hits, player, segment, story};

fn at(position: [f64; 2]) -> Placement {
    Placement::default().with_position(position)
}

#[test]
fn a_teleport_sweeps_nothing_but_may_land_on_something() {
    let mut world = World::new(0);
    let ship = world.add_ship(player([-100.0, 0.0], 0.0)).unwrap();
    let wall = world.add_body(BodySpec::new([0.0, 0.0], segment([0.0, -200.0], [0.0, 200.0]))).unwrap();
    world.set(ship, at([100.0, 0.0])).unwrap();
    assert_eq!(world.step(1).unwrap(), []);
    world.set(wall, Placement::default().with_heading(std::f64::consts::FRAC_PI_2)).unwrap();
    assert_eq!(story(world.step(1)), ["2 collision 1 2", "2 destroyed 1"]);
}

#[test]
fn a_ship_faces_a_velocity_or_slips_for_one_tick() {
    let mut world = World::new(0);
    let ship = world.add_ship(player([0.0, 0.0], 0.0)).unwrap();
    world.set(ship, Placement::default().with_velocity([0.0, 30.0])).unwrap();
    assert_eq!(world.get(ship).unwrap().heading, std::f64::consts::FRAC_PI_2);
    world.set(ship, Placement::default().with_heading(0.0)).unwrap();
    assert_near(world.get(ship).unwrap().velocity, [30.0, 0.0], 1e-12);
    world.set(ship, Placement::default().with_velocity([6.0, 60.0]).with_heading(0.0)).unwrap();
    assert_near(world.get(ship).unwrap().velocity, [6.0, 60.0], 0.0);
    world.step(2).unwrap();
    assert_near(world.get(ship).unwrap().position, [0.2, 1.0], 1e-12);
}

#[test]
fn something_set_at_every_tick_is_avoided_and_led() {
    for pilot in [None, Some(Pilot::player()), Some(Pilot::passive())] {
        let mut world = World::new(0);
        let ship = |position, pilot| ShipSpec::new(position, 0.0, disc(10.0), engine(), pilot);
        let mirror = match pilot {
            Some(pilot) => world.add_ship(ship([0.0, 0.0], pilot).with_health(99.0).with_team(Team(1))),
            None => world.add_body(BodySpec::new([0.0, 0.0], disc(10.0)).with_team(Team(1))),
        };
        let mirror = mirror.unwrap();
        let traveller = world.add_ship(ship([-300.0, 0.0], Pilot::remote([Job::fly([500.0, 0.0])]))).unwrap();
        let sniper = ship([-200.0, 250.0], Pilot::remote([Job::shoot_standing(mirror)]));
        let sniper = world.add_ship(sniper.with_gun(Gun::new(300.0, 600.0, 0.5))).unwrap();
        let mut landed = Vec::new();
        for tick in 0..1500 {
            // It drifts sideways, as no engine of ours can.
            let placement = at([400.0 - 0.5 * f64::from(tick), 0.0]).with_velocity([-30.0, 0.0]);
            world.set(mirror, placement.with_heading(1.5)).unwrap();
            landed.extend(hits(world.step(1)));
            if landed.contains(&(sniper, mirror)) {
                world.order(sniper, []).unwrap();
            }
        }
        assert_eq!(landed[0], (sniper, mirror));
        assert_near(world.get(traveller).unwrap().position, [500.0, 0.0], 15.0);
    }
}

#[test]
fn a_placed_body_leaves_its_path_and_a_turned_one_does_not() {
    let mut world = World::new(0);
    let path = Path::accelerating([0.0, 0.0], [0.0, 0.0], [2.0, 0.0]).unwrap();
    let body = world.add_body(BodySpec::on_path(path, disc(1.0))).unwrap();
    world.set(body, Placement::default().with_heading(1.0)).unwrap();
    world.step(60).unwrap();
    world.set(body, at([0.0, 5.0])).unwrap();
    world.step(60).unwrap();
    assert_near(world.get(body).unwrap().position, [2.0, 5.0], 1e-9);
}

#[test]
fn a_placed_missile_homes_from_there() {
    let mut world = World::new(0);
    let target = world.add_ship(player([0.0, 0.0], 0.0)).unwrap();
    let missile = world.add_missile(Launch::new([1e6, 0.0], 0.0), target).unwrap();
    world.step(30).unwrap();
    world.set(missile, at([0.0, 300.0]).with_velocity([120.0, 0.0])).unwrap();
    world.step(1).unwrap();
    assert_near(world.get(missile).unwrap().position, [2.0, 300.0], 0.2);
    assert_eq!(hits(world.step(200)), [(missile, target)]);
}
