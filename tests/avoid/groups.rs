//! Ships that are ordered together.

use std::f64::consts::TAU;

use leadshot::{Blockage, BodySpec, Engine, EventKind, Id, Job, Pilot, Placement, World};

use crate::assert_all_arrive;
use crate::flight::{ball, position};
use crate::layouts::{Point, distance, polar};
use crate::trial::*;

const GOAL: Point = [400.0, 0.0];

fn for_each_kind<T>(check: impl Fn(Engine) -> Verdict<T>) {
    each_kind(engines(90.0, 200.0, 5.0), check).unwrap();
}

/// Ships of radius 8 in columns of four, which run back from `x`.
fn squad(world: &mut World, x: f64, count: u32, engine: Engine) -> Vec<Id> {
    let at = |index: u32| [x - f64::from(index / 4) * 28.0, f64::from(index % 4) * 28.0 - 42.0];
    (0..count).map(|index| add(world, at(index), 8.0, engine, Pilot::passive())).collect()
}

/// They must stop within `reach` of the point, and stay there.
fn settle(world: &mut World, ships: &[Id], point: Point, reach: f64) -> Verdict {
    pass_quietly(world, 4)?;
    let places: Vec<_> = ships.iter().map(|id| position(world, *id)).collect();
    let farthest = places.iter().map(|at| distance(*at, point)).fold(0.0, f64::max);
    ensure(farthest <= reach, || format!("one is {farthest:.0} away, over {reach:.0}"))?;
    for _ in 0..8 {
        pass_quietly(world, 1)?;
        for (id, place) in ships.iter().zip(&places) {
            let moved = distance(position(world, *id), *place);
            ensure(moved < 0.5, || format!("{id:?} has moved {moved:.1} from {place:.0?}"))?;
        }
    }
    Ok(())
}

/// The radius of a disc of which these ships cover 30%.
fn compact(world: &World, ships: &[Id]) -> f64 {
    let radii = ships.iter().map(|id| world.get(*id).unwrap().radius);
    (radii.map(|radius| radius * radius).sum::<f64>() / 0.3).sqrt()
}

/// Sends them to the goal. Where walls take up room, they may `spread` so many times as far as in the open.
fn gather(world: &mut World, ships: &[Id], spread: f64) -> Verdict {
    world.order_group(ships.iter().copied(), [Job::fly(GOAL)]).unwrap();
    finish(world, ships, 60.0)?;
    settle(world, ships, GOAL, spread * compact(world, ships))
}

#[test]
fn a_group_gathers_compactly_and_stays_put() {
    assert_each([3, 12, 48], |count| {
        each_kind(engines(90.0, 200.0, 5.0), |engine| {
            let mut world = World::new(1);
            let ships = squad(&mut world, 0.0, count, engine);
            gather(&mut world, &ships, 1.0)
        })
    });
}

#[test]
fn mixed_sizes_gather_from_all_sides() {
    for_each_kind(|engine| {
        let mut world = World::new(1);
        let member = |index: u32| {
            let [x, y] = polar(350.0, TAU * f64::from(index) / 24.0);
            let radius = [4.0, 8.0, 15.0][index as usize % 3];
            add(&mut world, [GOAL[0] + x, y], radius, engine, Pilot::passive())
        };
        let ships: Vec<_> = (0..24).map(member).collect();
        gather(&mut world, &ships, 1.1)
    });
}

#[test]
fn a_group_gathers_in_a_corridor() {
    for_each_kind(|engine| {
        let mut world = World::new(1);
        world.add_body(body(wall_with_door(GOAL, 50.0, 600.0, 400.0))).unwrap();
        let ships = squad(&mut world, 0.0, 16, engine);
        gather(&mut world, &ships, 3.0)
    });
}

#[test]
fn a_group_gathers_on_its_points_side_of_a_wall() {
    for_each_kind(|engine| {
        let mut world = World::new(1);
        world.add_body(body([block([GOAL[0] - 16.0, 0.0], [3.0, 140.0])])).unwrap();
        let ships = squad(&mut world, 0.0, 20, engine);
        gather(&mut world, &ships, 1.6)?;
        ensure(ships.iter().all(|id| position(&world, *id)[0] > GOAL[0] - 16.0), || "behind the wall".into())
    });
}

#[test]
fn a_group_sent_into_a_rock_has_no_way_and_waits_beside_it() {
    for_each_kind(|engine| {
        let mut world = World::new(1);
        world.add_body(BodySpec::new(GOAL, ball(60.0))).unwrap();
        let ships = squad(&mut world, 0.0, 12, engine);
        world.order_group(ships.clone(), [Job::fly(GOAL)]).unwrap();
        let events = world.step(30 * 60).unwrap();
        let blocked = |id: &Id| world.get(*id).unwrap().blocked == Some(Blockage::NoWay);
        let told = events.iter().all(|it| matches!(it.kind, EventKind::Blocked { .. }));
        ensure(told && events.len() == 12 && ships.iter().all(blocked), || format!("{events:.0?}"))?;
        settle(&mut world, &ships, GOAL, 160.0)
    });
}

#[test]
fn a_group_visits_each_point_in_its_queue() {
    for_each_kind(|engine| {
        let (mut world, last) = (World::new(1), [400.0, 400.0]);
        let ships = squad(&mut world, 0.0, 16, engine);
        world.order_group(ships.clone(), [Job::fly(GOAL)]).unwrap();
        world.enqueue_group(ships.clone(), [Job::fly(last)]).unwrap();
        finish(&mut world, &ships.repeat(2), 60.0)?;
        let reach = compact(&world, &ships);
        settle(&mut world, &ships, last, reach)
    });
}

#[test]
fn a_second_group_joins_the_first() {
    for_each_kind(|engine| {
        let mut world = World::new(1);
        let [first, second] = [0.0, -200.0].map(|x| squad(&mut world, x, 16, engine));
        gather(&mut world, &first, 1.0)?;
        gather(&mut world, &second, 2.0)?;
        let all = [first, second].concat();
        let reach = 1.3 * compact(&world, &all);
        settle(&mut world, &all, GOAL, reach)
    });
}

#[test]
fn a_group_gathers_without_members_that_leave_midway() {
    for_each_kind(|engine| {
        let (mut world, elsewhere) = (World::new(1), [100.0, 400.0]);
        let mut ships = squad(&mut world, 0.0, 24, engine);
        world.order_group(ships.clone(), [Job::fly(GOAL)]).unwrap();
        pass_quietly(&mut world, 2)?;
        ships.drain(..6).for_each(|id| world.remove(id).unwrap());
        world.order(ships[0], [Job::fly(elsewhere)]).unwrap();
        finish(&mut world, &ships, 60.0)?;
        let reach = 1.2 * compact(&world, &ships);
        settle(&mut world, &ships[1..], GOAL, reach)?;
        settle(&mut world, &ships[..1], elsewhere, 8.0)
    });
}

#[test]
fn a_bad_id_or_an_empty_list_changes_nothing() {
    let (mut world, engine) = (World::new(1), Engine::walker(90.0, 600.0));
    let ships = squad(&mut world, 0.0, 3, engine);
    let rock = world.add_body(BodySpec::new([0.0, 500.0], ball(9.0))).unwrap();
    let player = add(&mut world, [0.0, -500.0], 8.0, engine, Pilot::player());
    world.remove(ships[2]).unwrap();
    world.order(ships[0], [Job::wait(5.0)]).unwrap();
    let before = world.snapshot();
    for bad in [rock, player, ships[2]] {
        let error = world.order_group([ships[0], bad, ships[1]], [Job::fly(GOAL)]).unwrap_err();
        assert!(error.to_string().ends_with(&format!("(the member {})", bad.0)), "{error}");
        assert!(world.enqueue_group([ships[0], ships[1], bad], [Job::fly(GOAL)]).is_err());
    }
    world.order_group([], [Job::fly(GOAL)]).unwrap();
    world.enqueue_group([], [Job::fly(GOAL)]).unwrap();
    assert_eq!(world.snapshot(), before);
}

#[test]
fn a_ship_named_twice_is_one_member() {
    let [once, twice] = [1, 2].map(|times| {
        let mut world = World::new(1);
        let ships = squad(&mut world, 0.0, 3, Engine::walker(90.0, 600.0));
        world.enqueue_group(ships.repeat(times), [Job::fly(GOAL)]).unwrap();
        finish(&mut world, &ships, 10.0).unwrap();
        world.hash()
    });
    assert_eq!(once, twice);
}

#[test]
fn restored_groups_keep_in_step() {
    for (name, engine) in engines(90.0, 200.0, 5.0) {
        let mut world = World::new(1);
        world.add_body(body(wall_with_door([200.0, 30.0], 64.0, 20.0, 600.0))).unwrap();
        let ships = squad(&mut world, 0.0, 16, engine);
        world.order_group(ships, [Job::fly(GOAL), Job::fly([400.0, 250.0])]).unwrap();
        assert_all_arrive(world, 32, 90, name);
    }
}

#[test]
fn a_group_gathers_round_a_player_who_stands_on_its_point() {
    for_each_kind(|engine| {
        let mut world = World::new(1);
        add(&mut world, GOAL, 8.0, engine, Pilot::player());
        let ships = squad(&mut world, 0.0, 10, engine);
        world.order_group(ships.iter().copied(), [Job::fly(GOAL)]).unwrap();
        finish(&mut world, &ships, 30.0)?;
        settle(&mut world, &ships, GOAL, 70.0)
    });
}

#[test]
fn a_group_goes_up_to_a_building_that_is_within_reach() {
    // The first leaves too little room for them all, and the second plenty.
    assert_each([(60.0, 140.0), (200.0, 230.0)], |(within, reach)| {
        let mut world = World::new(1);
        world.add_body(body([block(GOAL, [30.0, 30.0])])).unwrap();
        let ships = squad(&mut world, 0.0, 16, Engine::walker(90.0, 600.0));
        world.order_group(ships.iter().copied(), [Job::fly_within(GOAL, within)]).unwrap();
        finish(&mut world, &ships, 20.0)?;
        let farthest = ships.iter().map(|id| distance(position(&world, *id), GOAL)).fold(0.0, f64::max);
        ensure(farthest < reach, || format!("one is {farthest:.0} away"))
    });
}

#[test]
fn a_member_that_does_not_fit_holds_up_no_other() {
    let (mut world, engine) = (World::new(1), Engine::walker(90.0, 600.0));
    world.add_body(body(wall_with_door(GOAL, 50.0, 300.0, 80.0))).unwrap();
    let ships = squad(&mut world, 0.0, 6, engine);
    let large = add(&mut world, [0.0, 150.0], 40.0, engine, Pilot::passive());
    world.order_group(ships.iter().copied().chain([large]), [Job::fly(GOAL)]).unwrap();
    world.step(1200).unwrap();
    assert!(ships.iter().all(|id| world.jobs(*id).unwrap().is_empty()));
    assert_eq!(world.get(large).unwrap().blocked, Some(Blockage::NoWay));
}

#[test]
fn a_group_that_has_been_taken_away_flies_back() {
    let mut world = World::new(1);
    let ships = squad(&mut world, 0.0, 3, Engine::walker(90.0, 600.0));
    world.order_group(ships.iter().copied(), [Job::fly(GOAL), Job::wait(5.0), Job::fly(GOAL)]).unwrap();
    world.step(420).unwrap();
    for (id, y) in ships.iter().zip([0.0, 30.0, 60.0]) {
        world.set(*id, Placement::default().with_position([-300.0, y])).unwrap();
    }
    world.step(1200).unwrap();
    assert!(ships.iter().all(|id| world.jobs(*id).unwrap().is_empty()));
    settle(&mut world, &ships, GOAL, 30.0).unwrap();
}
