//! Route searches that are long, hopeless or interrupted.

use leadshot::{Blockage, BodySpec, Engine, EventKind, Id, Part, Placement, World};

use crate::flight::{ball, position};
use crate::layouts::{Random, distance};
use crate::trial::*;

fn engine() -> Engine {
    Engine::new(60.0, 40.0, 3.0)
}

/// A closed corridor along x, with baffles from each side in turn, and a ship bound for its far end.
fn slalom(baffles: u32) -> (World, Id) {
    let (mut world, length) = (World::new(1), f64::from(baffles + 1) * 50.0);
    let baffle =
        |index: u32| block([f64::from(index) * 50.0, [-20.0, 20.0][index as usize % 2]], [5.0, 40.0]);
    let sides = [-65.0, 65.0].map(|y| block([length / 2.0, y], [length / 2.0 + 10.0, 5.0]));
    let ends = [-5.0, length + 5.0].map(|x| block([x, 0.0], [5.0, 60.0]));
    world.add_body(body((1..=baffles).map(baffle).chain(sides).chain(ends))).unwrap();
    let id = add(&mut world, [22.0, 0.0], 10.0, engine(), bound_for([length - 22.0, 0.0]));
    (world, id)
}

/// Steps until the ship is past the second baffle, and gives the seconds since the start.
fn set_off(world: &mut World, id: Id, mut each_tick: impl FnMut(&mut World)) -> u64 {
    while position(world, id)[0] < 110.0 {
        assert!(world.tick() < 60 * 60, "still at {:?}", position(world, id));
        each_tick(world);
        assert_eq!(world.step(1).unwrap(), []);
    }
    world.tick() / 60
}

#[test]
fn a_route_of_thousands_of_corners_starts() {
    let (mut world, id) = slalom(5000);
    let seconds = set_off(&mut world, id, |_| {});
    assert!(seconds < 25, "{seconds}");
}

#[test]
fn a_far_body_that_is_moved_does_not_hold_up_a_search() {
    let [calm, disturbed] = [None, Some(7)].map(|period| {
        let (mut world, id) = slalom(1500);
        let far = world.add_body(BodySpec::new([0.0, 9000.0], ball(30.0))).unwrap();
        set_off(&mut world, id, |world| {
            if period.is_some_and(|period| world.tick() % period == 0) {
                world.set(far, Placement::default().with_position([world.tick() as f64, 9000.0])).unwrap();
            }
        })
    });
    assert!(disturbed <= calm + 2, "{disturbed} s, and {calm} s when left alone");
}

#[test]
fn a_snapshot_in_mid_search_goes_on_identically() {
    let (mut world, id) = slalom(1500);
    let mut copies = Vec::new();
    for ticks in [1, 2, 9, 20, 60, 500] {
        let events = world.step(ticks).unwrap();
        copies.iter_mut().for_each(|copy: &mut World| assert_eq!(copy.step(ticks).unwrap(), events));
        copies.push(World::restore(&world.snapshot()).unwrap());
        assert!(copies.iter().all(|copy| copy.hash() == world.hash()), "at tick {}", world.tick());
        assert!(world.tick() > 3 || speed(&world, id) == 0.0, "the search was too short to interrupt");
    }
    assert!(position(&world, id)[0] > 50.0);
}

#[test]
fn hopeless_goals_do_not_delay_another_ship() {
    let [alone, in_company] = [0, 40].map(|count| {
        let (mut world, mut random) = (World::new(1), Random(5));
        let rock =
            |_| Part::sphere([(); 2].map(|()| random.between(300.0, 8000.0)), random.between(20.0, 80.0));
        world.add_body(body((0..400).map(rock))).unwrap();
        world.add_body(BodySpec::new([-900.0, 0.0], ball(400.0))).unwrap();
        // Sizes and goals differ, so that they cannot share a search.
        for index in (0..count).map(f64::from) {
            let pilot = bound_for([-900.0, index * 15.0 - 300.0]);
            add(&mut world, [-200.0, index * 50.0 - 1000.0], 5.0 + index / 4.0, engine(), pilot);
        }
        world.add_body(body([block([-4000.0, 0.0], [10.0, 120.0])])).unwrap();
        let id = add(&mut world, [-4060.0, 0.0], 10.0, engine(), bound_for([-3940.0, 0.0]));
        let events = world.step(20 * 60).unwrap();
        events
            .iter()
            .find(|it| matches!(it.kind, EventKind::JobDone { ship, .. } if ship == id))
            .unwrap()
            .tick
    });
    assert!(in_company <= alone + 60, "{in_company} ticks, and {alone} alone");
}

#[test]
fn a_very_long_wall_is_passed_by_its_door() {
    assert_each([0.0, 400.0], |y| {
        let mut world = World::new(1);
        world.add_body(body(wall_with_door([0.0, y], 50.0, 20.0, 5e6))).unwrap();
        let id = add(&mut world, [-100.0, -120.0], 10.0, engine(), bound_for([100.0, -120.0]));
        pass_quietly(&mut world, 2)?;
        assert!(world.snapshot().len() < 20_000, "{}", world.snapshot().len());
        finish(&mut world, &[id], 40.0)
    });
}

#[test]
fn a_very_long_wall_without_a_door_is_gone_round() {
    let mut world = World::new(1);
    world.add_body(body([block([0.0, 0.0], [10.0, 5e6])])).unwrap();
    let id = add(&mut world, [-100.0, 0.0], 10.0, engine(), bound_for([100.0, 0.0]));
    for _ in 0..15 {
        world.step(60).unwrap();
        assert!(world.snapshot().len() < 20_000, "{}", world.snapshot().len());
    }
    assert_ne!(world.get(id).unwrap().blocked, Some(Blockage::NoWay));
    assert!(distance(position(&world, id), [-100.0, 0.0]) > 500.0, "{:?}", position(&world, id));
}

/// The search from the goal runs out of cells here, just as it reaches the ships.
#[test]
fn ships_at_the_dead_end_of_a_closed_maze_have_a_way() {
    let (mut world, height) = (World::new(1), 31.0 * 70.0);
    let wall =
        |[left, right]: [f64; 2], y: f64| block([left.midpoint(right), y], [(right - left) / 2.0, 5.0]);
    let baffle = |row: usize| wall([[170.0, 1500.0], [110.0, 1440.0]][row % 2], row as f64 * 70.0);
    let ends = [-5.0, height + 5.0].map(|y| wall([-20.0, 1520.0], y));
    let sides = [(-5.0, height), (1505.0, height), (105.0, height - 60.0)]
        .map(|(x, length)| block([x, length / 2.0], [5.0, length / 2.0]));
    world.add_body(body((1..31).map(baffle).chain(ends).chain(sides))).unwrap();
    let ships = [124.0, 148.0].map(|x| add(&mut world, [x, 30.0], 8.0, engine(), bound_for([50.0, 60.0])));
    pass_quietly(&mut world, 10).unwrap();
    assert!(ships.iter().all(|id| position(&world, *id)[0] > 300.0));
}
