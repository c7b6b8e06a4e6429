//! Where there is a way, a ship arrives, and reports nothing else.

use std::f64::consts::PI;

use leadshot::{Collider, Engine, EventKind, Job, Pilot, ShipSpec, World};

use crate::flight::{ball, position};
use crate::layouts::{Point, Random, distance};
use crate::levels::KINDS;
use crate::seeds;
use crate::trial::*;

fn ordinary() -> [(&'static str, Engine); 3] {
    engines(60.0, 40.0, PI)
}

#[test]
fn any_engine_gets_through_a_door_in_any_units() {
    let cases = seeds::sampled(0..240).flat_map(|seed| [10.0, 0.5, 0.03].map(|radius| (seed, radius)));
    assert_each(cases, |(seed, radius)| {
        let mut random = Random(seed);
        let mut spread = |least: f64, ratio: f64| least * libm::pow(ratio, random.between(0.0, 1.0));
        // In radii.
        let (speed, acceleration, turn_rate) = (spread(0.5, 1e3), spread(0.5, 1e3), spread(0.1, 1e3));
        let (door, aside) = (random.between(2.6, 6.0), random.between(-12.0, 12.0));
        let seconds = 20.0 + 200.0 / speed + 20.0 * (10.0 / acceleration).sqrt() + 20.0 * PI / turn_rate;
        each_kind(engines(speed * radius, acceleration * radius, turn_rate), |engine| {
            let mut world = World::new(1);
            let wall = wall_with_door([0.0, 0.0], door * radius, 2.0 * radius, 300.0 * radius);
            world.add_body(body(wall)).unwrap();
            let [from, to] = [-14.0, 11.0].map(|x| [x * radius, aside * radius]);
            let id = add(&mut world, from, radius, engine, bound_for(to));
            finish(&mut world, &[id], seconds)
        })
        .map_err(|fault| format!("{speed:.2}, {acceleration:.2}, {turn_rate:.2}, door {door:.2}: {fault}"))
    });
}

type Cell = [i32; 2];

fn neighbours([x, y]: Cell) -> [Cell; 4] {
    [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]
}

/// Trips among `open` cells, which lie from 1 to 6 each way. The rest are solid.
fn solve(open: &[Cell], trips: &[(Cell, Cell)], engine: Engine) -> Verdict<f64> {
    let (mut world, at) = (World::new(1), |cell: Cell| cell.map(|it| f64::from(it) * 30.0));
    let solid = (0..64).map(|index| [index / 8, index % 8]).filter(|cell| !open.contains(cell));
    world.add_body(body(solid.map(|cell| block(at(cell), [15.0, 15.0])))).unwrap();
    let ships: Vec<_> =
        trips.iter().map(|(from, to)| add(&mut world, at(*from), 10.0, engine, bound_for(at(*to)))).collect();
    finish(&mut world, &ships, 300.0)
}

#[test]
fn ships_change_order_by_a_side_pocket() {
    let open = [[1, 3], [2, 3], [3, 3], [4, 3], [2, 4], [4, 2], [4, 4]];
    let trips = [([4, 3], [1, 3]), ([2, 3], [4, 3]), ([1, 3], [2, 3])];
    each_kind(ordinary(), |engine| solve(&open, &trips, engine)).unwrap();
}

#[test]
fn eight_walkers_change_places_in_thirteen_cells() {
    let open = [
        [3, 3],
        [2, 3],
        [3, 2],
        [3, 4],
        [4, 4],
        [5, 4],
        [3, 5],
        [6, 4],
        [5, 5],
        [2, 5],
        [6, 3],
        [3, 6],
        [3, 1],
    ];
    let trips = [(3, 5), (4, 9), (10, 7), (5, 6), (9, 4), (1, 3), (7, 10), (8, 11)];
    solve(&open, &trips.map(|(from, to)| (open[from], open[to])), Engine::walker(60.0, 400.0)).unwrap();
}

#[test]
fn puzzles_that_single_moves_can_solve_are_solved() {
    assert_each(seeds::sampled(0..96), |seed| {
        let mut random = Random(seed);
        let mut pick = |count: usize| random.between(0.0, count as f64) as usize;
        let (mut open, size) = (vec![[3, 3]], 7 + pick(5));
        while open.len() < size {
            let cell = neighbours(open[pick(open.len())])[pick(4)];
            let ways_in = neighbours(cell).iter().filter(|it| open.contains(it)).count();
            if ways_in == 1 && !open.contains(&cell) && cell.iter().all(|it| (1..=5).contains(it)) {
                open.push(cell);
            }
        }
        let starts = open[..2 + pick(3)].to_vec();
        let mut ends = starts.clone();
        for _ in 0..2000 {
            let mover = pick(ends.len());
            let cell = neighbours(ends[mover])[pick(4)];
            if open.contains(&cell) && !ends.contains(&cell) {
                ends[mover] = cell;
            }
        }
        let trips: Vec<_> = starts.into_iter().zip(ends).collect();
        each_kind(ordinary(), |engine| solve(&open, &trips, engine))
            .map_err(|fault| format!("{open:?}, {trips:?}: {fault}"))
    });
}

#[test]
fn a_hopeless_jam_is_reported_though_others_get_on_behind_the_wall() {
    each_kind(engines(70.0, 60.0, 2.5), |engine| {
        // A closed corridor at y = -40, and one with a pocket at y = 0.
        let mut world = World::new(1);
        let sides = [-1.0, 1.0].map(|side| [block([75.0 * side, 0.0], [5.0, 64.0]), block([45.0 * side, 39.0], [30.0, 25.0])]);
        let across = [(-59.0, 5.0), (-20.0, 6.0), (54.0, 10.0)].map(|(y, half)| block([0.0, y], [80.0, half]));
        world.add_body(body(sides.concat().into_iter().chain(across))).unwrap();
        let jammed = [-58.0, 58.0].map(|x| add(&mut world, [x, -40.0], 10.0, engine, bound_for([-x, -40.0])));
        for x in [-55.0, 55.0] {
            add(&mut world, [x, 0.0], 10.0, engine, Pilot::trader([[-x, 0.0], [x, 0.0]]));
        }
        let events = world.step(400 * 60).unwrap();
        let is_reported = |it: &leadshot::Event| matches!(it.kind, EventKind::Blocked { ship, .. } if jammed.contains(&ship));
        ensure(events.iter().any(is_reported), || "no report".to_owned())
    })
    .unwrap();
}

/// Where a ship ends up, which comes from the far side of a wall that is at x = 0.
fn follow_past_wall(leader: Point, job: impl Fn(leadshot::Id) -> Job, engine: Engine) -> Verdict<Point> {
    let mut world = World::new(1);
    world.add_body(body([block([0.0, 0.0], [12.0, 90.0])])).unwrap();
    let leader = add(&mut world, leader, 8.0, engine, Pilot::player());
    let id = add(&mut world, [-180.0, 15.0], 8.0, engine, Pilot::remote([job(leader)]));
    pass_quietly(&mut world, 40).map(|()| position(&world, id))
}

#[test]
fn a_follower_comes_round_to_its_leaders_side_of_a_wall() {
    assert_each([(25.0, 30.0), (40.0, 42.0), (25.0, 60.0), (30.0, 80.0)], |(x, range)| {
        each_kind(ordinary(), |engine| {
            let at = follow_past_wall([x, 0.0], |leader| Job::follow(leader, range), engine)?;
            let is_in_sight = at[0] > 12.0;
            ensure(is_in_sight && distance(at, [x, 0.0]) < range + 10.0, || format!("at {at:.0?}"))
        })
    });
}

#[test]
fn a_place_in_formation_that_is_in_or_behind_a_wall_moves_to_the_leaders_side() {
    assert_each([[-40.0, 0.0], [-45.0, 30.0], [-75.0, -20.0]], |offset| {
        each_kind(ordinary(), |engine| {
            let at = follow_past_wall([45.0, 0.0], |leader| Job::follow_at(leader, offset), engine)?;
            let range = distance(offset, [0.0, 0.0]);
            ensure(at[0] > 12.0 && distance(at, [45.0, 0.0]) < range + 10.0, || format!("at {at:.0?}"))
        })
    });
}

#[test]
fn a_bay_that_slowly_turns_or_drifts_is_entered() {
    let motions =
        [(1e-6, 0.0), (0.001, 0.0), (-0.01, 0.0), (0.03, 0.0), (0.06, 0.0), (0.0, 0.3), (0.004, -0.3)];
    let cases =
        motions.into_iter().flat_map(|motion| [(motion, 55.0, 100.0, PI), (motion, 45.0, 80.0, PI / 6.0)]);
    assert_each(cases, |((spin, drift), width, depth, turn_rate)| {
        each_kind(engines(60.0, 40.0, turn_rate), |engine| {
            let mut world = World::new(1);
            let sides = [-width, width].map(|y| block([0.0, y], [depth, 6.0]));
            let bay = body(sides.into_iter().chain([block([6.0 - depth, 0.0], [6.0, width])]));
            world.add_body(bay.with_angular_velocity(spin).with_velocity([drift, 0.0])).unwrap();
            let id = add(&mut world, [-400.0, 10.0], 10.0, engine, bound_for([0.0, 0.0]));
            // With inertia, each stop costs a turn about.
            finish(&mut world, &[id], 40.0 + 20.0 * PI / turn_rate)
        })
    });
}

#[test]
fn a_ship_leaves_a_harmless_hull() {
    let starts = [[0.0, 0.0], [-60.0, 15.0], [20.0, -38.0]];
    assert_each(
        [false, true].into_iter().flat_map(|is_ship| starts.map(|at| (is_ship, at))),
        |(is_ship, at)| {
            each_kind(ordinary(), |engine| {
                let (mut world, hull) = (World::new(1), [block([0.0, 0.0], [110.0, 40.0])]);
                if is_ship {
                    let carrier = ShipSpec::new(
                        [0.0, 0.0],
                        0.0,
                        Collider::new(hull).unwrap(),
                        engine,
                        Pilot::passive(),
                    );
                    world.add_ship(carrier.with_touch_damage(0.0)).unwrap();
                } else {
                    world.add_body(body(hull).with_touch_damage(0.0)).unwrap();
                }
                let fighter = ShipSpec::new(at, 0.0, ball(7.0), engine, bound_for([450.0, 150.0]));
                let id = world.add_ship(fighter.with_touch_damage(0.0)).unwrap();
                let touch = world.step(1).unwrap();
                assert!(touch.iter().all(|it| matches!(it.kind, EventKind::Collision { .. })));
                finish(&mut world, &[id], 40.0)
            })
        },
    );
}

#[test]
fn ships_that_queue_long_at_a_door_are_not_obstructed() {
    each_kind(ordinary(), |engine| {
        let mut world = World::new(1);
        world.add_body(body(wall_with_door([0.0, 0.0], 28.0, 160.0, 3000.0))).unwrap();
        let ship = |index: u32| {
            let (side, y) = ([-1.0, 1.0][index as usize % 2], f64::from(index / 2) * 45.0 - 180.0);
            add(&mut world, [side * 200.0, y], 10.0, engine, bound_for([-side * 320.0, y]))
        };
        let ships: Vec<_> = (0..18).map(ship).collect();
        finish(&mut world, &ships, 400.0)
    })
    .unwrap();
}

#[test]
fn parked_ships_that_make_way_all_go_back() {
    assert_each(seeds::sampled(0..48), |seed| {
        each_kind(ordinary(), |engine| {
            let (mut world, mut random) = (World::new(1), Random(seed));
            let wall =
                wall_with_door([0.0, 0.0], random.between(27.0, 40.0), random.between(40.0, 220.0), 3000.0);
            world.add_body(body(wall)).unwrap();
            let homes = [-45.0, -15.0, 15.0, 45.0].map(|x| [x + random.between(-2.0, 2.0), 0.0]);
            let parked = homes.map(|at| add(&mut world, at, 10.0, engine, Pilot::passive()));
            let ships =
                [-60.0, 60.0].map(|y| add(&mut world, [-250.0, y], 10.0, engine, bound_for([400.0, y])));
            finish(&mut world, &ships, 200.0)?;
            pass_quietly(&mut world, 120)?;
            let places = parked.map(|id| position(&world, id));
            let are_home = places.iter().zip(homes).all(|(at, home)| distance(*at, home) <= 10.0);
            ensure(are_home, || format!("at {places:.0?}"))
        })
    });
}

#[test]
fn clumsy_ships_do_not_wedge_at_a_door_or_beside_a_claimant() {
    // Each is a kind of level and a seed.
    assert_each([(1, 53), (1, 55), (3, 85), (3, 93), (3, 105), (6, 44)], |(kind, seed)| {
        KINDS[kind].1(&mut Random(seed)).fly(55)
    });
}
