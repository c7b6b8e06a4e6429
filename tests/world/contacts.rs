use leadshot::{
    Body, BodySpec, Collider, Controls, Engine, Entity, EventKind, Id, Part, Pilot, Rotation, ShipSpec,
    Sweep, World, sweep,
};

use crate::support::{Dice, assert_near, disc, player, segment, story};

fn fast(position: [f64; 2], heading: f64, speed: f64) -> ShipSpec {
    ShipSpec::new(position, heading, disc(1.0), Engine::new(1e6, 1.0, 1.0), Pilot::player()).with_speed(speed)
}

#[test]
fn a_spinning_bar_at_rest_strikes_its_neighbour() {
    // The fastest passes right over the neighbour between two ticks.
    for (turn_rate, tick) in [(0.5, 187), (20.0, 5), (170.0, 1), (1e9, 1)] {
        let mut world = World::new(0);
        let (bar, engine) = (segment([-50.0, 0.0], [50.0, 0.0]), Engine::new(1.0, 1.0, turn_rate));
        let ship = world.add_ship(ShipSpec::new([0.0, 0.0], 0.0, bar, engine, Pilot::player())).unwrap();
        world.add_body(BodySpec::new([0.0, 52.0], disc(1.0))).unwrap();
        world.add_body(BodySpec::new([0.0, 45.0], disc(0.9))).unwrap();
        world.control(ship, Controls::new(0.0, 1.0, false)).unwrap();
        assert_eq!(story(world.step(400)), [format!("{tick} collision 1 3"), format!("{tick} destroyed 1")]);
    }
}

#[test]
fn a_fast_ship_stops_at_a_thin_wall_however_far_out() {
    for x in [0.0, -3e9, 1e13] {
        let mut world = World::new(0);
        let ship = world.add_ship(fast([x, 0.0], 0.0, 60_000.0)).unwrap();
        world.add_body(BodySpec::new([x + 1500.0, 0.0], segment([0.0, -1e6], [0.0, 1e6]))).unwrap();
        let events = world.step(3).unwrap();
        let EventKind::Collision { point, .. } = events[0].kind else { panic!("{events:?}") };
        assert_near(point, [x + 1500.0, 0.0], 0.01);
        let wreck = world.get(ship).unwrap();
        assert_near(wreck.position, [x + 1499.0, 0.0], 0.01);
        assert_eq!((wreck.alive, wreck.health, world.entities().count()), (false, Some(0.0), 1));
    }
}

#[test]
fn a_ship_destroyed_earlier_in_a_tick_harms_nothing_later() {
    let mut world = World::new(0);
    world.add_ship(player([600.0, 0.0], 0.0)).unwrap();
    world.add_ship(fast([0.0, 0.0], 0.0, 60_000.0)).unwrap();
    world.add_ship(player([300.0, 0.0], 0.0)).unwrap();
    assert_eq!(story(world.step(2)), ["1 collision 2 3", "1 destroyed 2", "1 destroyed 3"]);
}

#[test]
fn a_pile_up_spares_nobody_and_reports_no_more_collisions_than_ships() {
    for (count, distance) in [(3, 30.0), (7, 40.0), (500, 0.0)] {
        let mut world = World::new(0);
        for index in 0..count {
            let angle = std::f64::consts::TAU * f64::from(index) / f64::from(count);
            let position = [-distance * libm::cos(angle), -distance * libm::sin(angle)];
            world.add_ship(player(position, angle).with_speed(50.0)).unwrap();
        }
        let events = story(world.step(60));
        assert_eq!(world.entities().count(), 0);
        assert!(events.len() < 2 * count as usize);
    }
}

#[test]
fn bodies_pass_through_each_other() {
    let mut world = World::new(0);
    let moving = world.add_body(BodySpec::new([-50.0, 0.0], disc(9.0)).with_velocity([100.0, 0.0])).unwrap();
    world.add_body(BodySpec::new([0.0, 0.0], disc(9.0))).unwrap();
    assert_eq!(world.step(60).unwrap(), []);
    assert_near(world.get(moving).unwrap().position, [50.0, 0.0], 1e-9);
}

/// A ship alone in a world, to learn how it moves when nothing stops it.
struct Solo {
    collider: Collider,
    spec: ShipSpec,
    turn: f64,
    swing: f64,
    ends: [Entity; 2],
}

impl Solo {
    fn random(dice: &mut Dice) -> Self {
        let mut triangle = || Part::triangle(dice.point(12.0), dice.point(12.0), dice.point(12.0));
        let parts = [triangle(), triangle(), Part::sphere(dice.point(10.0), dice.between(0.0, 2.0))];
        let collider = Collider::new(parts).unwrap();
        let (engine, turn) = (Engine::new(2000.0, 10.0, 150.0), dice.between(-1.0, 1.0));
        let spec = ShipSpec::new(
            dice.point(22.0),
            dice.between(-3.0, 3.0),
            collider.clone(),
            engine,
            Pilot::player(),
        );
        let spec = spec.with_speed(dice.between(0.0, 1500.0));
        let mut world = World::new(0);
        let id = world.add_ship(spec.clone()).unwrap();
        let before = world.get(id).unwrap();
        world.control(id, Controls::new(0.0, turn, false)).unwrap();
        world.step(1).unwrap();
        Self { collider, spec, turn, swing: turn * 2.5, ends: [before, world.get(id).unwrap()] }
    }

    fn at(&self, time: f64) -> Body<'_> {
        let [from, to] = self.ends.map(|it| it.position);
        Body::new(&self.collider, [from.x + (to.x - from.x) * time, from.y + (to.y - from.y) * time])
            .with_rotation(Rotation::angle(self.ends[0].heading + self.swing * time))
    }
}

#[test]
fn turning_hulls_agree_with_fine_stepping() {
    let mut dice = Dice(7);
    let (mut contacts, mut early) = (0, 0);
    for case in 0..1500 {
        let pair = [Solo::random(&mut dice), Solo::random(&mut dice)];
        let touch =
            |&time: &f64| sweep(&Sweep::new(pair[0].at(time), pair[1].at(time), 0.0)).unwrap().is_some();
        let stepped = (0..=1000).map(|step| f64::from(step) / 1000.0).find(touch);
        let mut world = World::new(0);
        for solo in &pair {
            let id = world.add_ship(solo.spec.clone()).unwrap();
            world.control(id, Controls::new(0.0, solo.turn, false)).unwrap();
        }
        world.step(1).unwrap();
        let (ship, [from, to]) = (world.get(Id(1)).unwrap(), pair[0].ends.map(|it| it.position));
        let time = (!ship.alive).then(|| (ship.position.x - from.x) / (to.x - from.x));
        contacts += usize::from(stepped.is_some_and(|time| time > 0.0));
        assert!(time.unwrap_or(2.0) <= stepped.unwrap_or(2.0) + 1e-3, "case {case}: {time:?}, {stepped:?}");
        early += usize::from(time.unwrap_or(2.0) < stepped.unwrap_or(2.0) - 0.02);
    }
    // Only a graze may count early.
    assert!(contacts > 150 && early <= 8, "{contacts} contacts, {early} early");
}

#[test]
fn the_broad_phase_agrees_with_trying_every_pair() {
    let mut dice = Dice(3);
    let mut world = World::new(0);
    let mut rocks = Vec::new();
    for index in 0..400 {
        let (radius, speed) = [(3.0, 10.0), (8.0, 30_000.0), (1.0, 0.0)][index % 3];
        let (radius, reach) = if index % 100 == 0 { (1e7, 0.0) } else { (radius, 1500.0) };
        let position = if reach == 0.0 { [1e7 + 1400.0, index as f64] } else { dice.point(reach) };
        let (collider, velocity) = (disc(radius), dice.point(speed));
        world.add_body(BodySpec::new(position, collider.clone()).with_velocity(velocity)).unwrap();
        rocks.push((collider, position, velocity));
    }
    let (hull, mut expected) = (disc(10.0), Vec::new());
    for cell in 0..900 {
        let position = [f64::from(cell % 30) * 100.0 - 1450.0, f64::from(cell / 30) * 100.0 - 1450.0];
        let id = world.add_ship(player(position, 0.0)).unwrap();
        let strikes = |(collider, from, velocity): &(Collider, [f64; 2], [f64; 2])| {
            let rock = Body::new(collider, *from).with_velocity(*velocity);
            sweep(&Sweep::new(Body::new(&hull, position), rock, 1.0 / 60.0)).unwrap().is_some()
        };
        expected.push((id, !rocks.iter().any(strikes)));
    }
    world.step(1).unwrap();
    assert!((100..800).contains(&expected.iter().filter(|(_, alive)| *alive).count()));
    assert!(expected.iter().all(|&(id, alive)| world.get(id).unwrap().alive == alive));
}
