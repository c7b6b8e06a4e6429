//! A busy fight with every kind of entity, pilot, path and guidance law.

use leadshot::{
    Avoidance, BodySpec, Collider, Controls, Engine, Guidance, Gun, Id, Job, Launch, MissileSpec, Part, Path,
    Pilot, Placement, ShipSpec, Team, Vector, Waypoints, World,
};

const PATROL: [[f64; 2]; 3] = [[-300.0, 250.0], [0.0, 420.0], [280.0, 230.0]];

fn add_bodies(world: &mut World) {
    let rock = Collider::new([Part::sphere([0.0, 0.0], 24.0)]).unwrap();
    let corners = [[-30.0, -8.0], [30.0, -8.0], [30.0, 8.0], [-30.0, 8.0]];
    let slab = Collider::new([Part::mesh(corners.map(Vector::from), Some(vec![0, 1, 2, 0, 2, 3]))]).unwrap();
    world.add_body(BodySpec::new([10.0, -20.0], slab).with_velocity([1.5, 4.0]).with_heading(0.4)).unwrap();
    for path in [
        Path::accelerating([-500.0, -400.0], [20.0, 0.0], [0.0, 1.5]),
        Path::circle_about([0.0, 0.0], 130.0, 0.2, 1.0, [0.0, 0.0, -1.0]),
        Path::formula("a sin(t/5)", "-330 + 20cos(t)", &[("a", 200.0)]),
        Path::waypoints(Waypoints::at_speed(PATROL, 25.0).smooth(true).looped(true)),
        Path::waypoints(Waypoints::timed([[600.0, 0.0], [600.0, 300.0]], [1.0, 20.0])),
    ] {
        world.add_body(BodySpec::on_path(path.unwrap(), rock.clone())).unwrap();
    }
}

/// Bodies are 1 to 6 and ships 7 to 16, of which 7 is a player's and 8 a network pilot's.
pub fn fight(seed: u64) -> World {
    let mut world = World::new(seed);
    add_bodies(&mut world);
    let dart = [Part::triangle([12.0, 0.0], [-8.0, 7.0], [-8.0, -7.0]), Part::sphere([-4.0, 0.0], 5.0)];
    let dart = Collider::new(dart).unwrap();
    let errand = Job::fly([0.0, 220.0]).with_parallel([Job::wait(2.0), Job::shoot_until_close(Id(7), 80.0)]);
    let pilots = [
        Pilot::player(),
        Pilot::network(),
        Pilot::aggressive(),
        Pilot::aggressive(),
        Pilot::aggressive().with_avoidance(Avoidance::Classic),
        Pilot::rammer(),
        Pilot::coward(),
        Pilot::trader(PATROL),
        Pilot::passive(),
        Pilot::remote([Job::wait(0.5), errand, Job::follow(Id(3), 90.0)]),
    ];
    for (index, pilot) in (0_u32..).zip(pilots) {
        let (sin, cos) = libm::sincos(0.628 * f64::from(index));
        let (position, heading) = ([260.0 * cos, 240.0 * sin], 3.0 + 0.6 * f64::from(index));
        let ship = ShipSpec::new(position, heading, dart.clone(), Engine::new(60.0, 40.0, 0.9), pilot);
        let ship = ship.with_gun(Gun::new(300.0, 400.0, 0.5)).with_health(6.0).with_team(Team(index % 2));
        world.add_ship(ship).unwrap();
    }
    world.control(Id(7), Controls::new(0.3, 0.2, true)).unwrap();
    world.control_at(Id(8), 400, Controls::new(-1.0, -1.0, false)).unwrap();
    world.control_at(Id(8), 30, Controls::new(1.0, 0.4, true)).unwrap();
    let laws = [
        Guidance::Simple(Default::default()),
        Guidance::Seeker(Default::default()),
        Guidance::Lead(Default::default()),
        Guidance::Proportional(Default::default()),
        Guidance::Intercept(Default::default()),
    ];
    for (index, law) in (0_u32..).zip(laws) {
        let launch = Launch::new([-1100.0, 100.0 * f64::from(index)], 2.0).with_guidance(law);
        world.add_missile(MissileSpec::new(launch).with_damage(2.5), Id(10 + index)).unwrap();
    }
    world.add_missile(Launch::new([700.0, -300.0], 2.0), Id(15)).unwrap();
    world.set(Id(9), Placement::default().with_velocity([3.0, 20.0]).with_heading(-2.0)).unwrap();
    world
}
