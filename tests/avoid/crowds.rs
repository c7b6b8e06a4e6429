//! Ships among ships.

use std::f64::consts::PI;

use leadshot::{Avoidance, Controls, Engine, EventKind, Pilot, ShipSpec, World};

use crate::assert_arrives;
use crate::flight::{ball, build, fly};
use crate::layouts::{Flyer, Layout, Random, distance, polar};

#[test]
fn rings_swap_sides() {
    for count in [2, 3, 4, 7, 16, 33, 64] {
        assert_arrives(&Layout::ring(count), 2.0, &format!("{count} ships"));
    }
}

#[test]
fn a_ring_may_start_facing_anywhere() {
    let mut random = Random(5);
    assert_arrives(&Layout::ring(40).with(|flyer| flyer.heading = random.between(-PI, PI)), 2.0, "askew");
}

#[test]
fn a_ring_may_mix_sizes_and_engines() {
    let mut random = Random(6);
    let mixed = Layout::ring(24).with(|flyer| {
        flyer.radius = random.between(3.0, 25.0);
        flyer.engine =
            Engine::new(random.between(30.0, 120.0), random.between(15.0, 100.0), random.between(0.3, 3.0));
    });
    assert_arrives(&mixed, 4.0, "mixed");
}

/// `side` × `side` ships, 200 apart, that each fly 1,200 units in a direction of their own.
fn traffic(side: u32, seed: u64) -> Layout {
    let mut random = Random(seed);
    let flyer = |index| {
        let from = [index % side, index / side].map(|cell| f64::from(cell) * 200.0);
        let [x, y] = polar(1200.0, random.between(0.0, std::f64::consts::TAU));
        Flyer::new(from, [from[0] + x, from[1] + y])
    };
    Layout { flyers: (0..side * side).map(flyer).collect(), rocks: Vec::new() }
}

#[test]
fn traffic_crosses_in_every_direction() {
    let mut traffic = traffic(6, 1);
    // Two ships cannot park in one place.
    let ends: Vec<_> = traffic.flyers.iter().filter_map(|flyer| flyer.to).collect();
    traffic
        .flyers
        .retain(|flyer| ends.iter().filter(|end| distance(**end, flyer.to.unwrap()) < 40.0).count() == 1);
    assert!(traffic.flyers.len() > 30);
    assert_arrives(&traffic, 2.0, "traffic");
}

#[test]
fn parked_ships_are_flown_round() {
    let mut flyers = vec![Flyer::new([-500.0, 0.0], [500.0, 0.0])];
    let parked = |place| Flyer { to: None, ..Flyer::new([0.0, f64::from(place) * 30.0], [1.0, 0.0]) };
    flyers.extend((-8..=8).map(parked));
    assert_arrives(&Layout { flyers, rocks: Vec::new() }, 2.0, "a wall of ships");
}

#[test]
fn ships_sent_to_one_point_do_not_crash() {
    let outcome = fly(&Layout::ring(8).with(|flyer| flyer.to = Some([0.0, 0.0])), 40);
    assert!(outcome.contacts == 0 && !outcome.arrivals.is_empty(), "{outcome:?}");
}

#[test]
fn ships_take_turns_at_a_waypoint() {
    for count in [3, 4, 6, 10] {
        let layout = Layout::ring(count).with(|flyer| flyer.to = Some([0.0, 0.0]));
        let (mut world, ships) = build(&layout);
        for (ship, flyer) in ships.iter().zip(&layout.flyers) {
            world.enqueue(*ship, [leadshot::Job::fly(flyer.from)]).unwrap();
        }
        crate::assert_all_arrive(world, 2 * ships.len(), 40 + 10 * count, &format!("{count} ships"));
    }
}

#[test]
fn two_ships_close_together_swap_places() {
    for gap in [25.0, 30.0, 40.0, 50.0] {
        let flyers = vec![Flyer::new([0.0, 0.0], [gap, 0.0]), Flyer::new([gap, 0.0], [0.0, 0.0])];
        crate::assert_all_arrive(
            build(&Layout { flyers, rocks: Vec::new() }).0,
            2,
            60,
            &format!("{gap} apart"),
        );
    }
}

#[test]
fn ships_that_share_no_plan_are_avoided() {
    for count in [2, 3, 5, 6] {
        let mut ring = Layout::ring(count);
        ring.flyers[0].avoidance = Avoidance::None;
        assert_arrives(&ring, 2.0, &format!("{count} ships, one blind"));
    }
}

#[test]
fn a_player_that_swerves_is_given_room() {
    let mut random = Random(7);
    for trial in 0..40 {
        let flyer = Flyer::new([-600.0, 0.0], [600.0, 0.0]);
        let (mut world, _) = build(&Layout { flyers: vec![flyer], rocks: Vec::new() });
        let bearing = random.between(-2.0, 2.0);
        let player =
            ShipSpec::new(polar(555.0, bearing), bearing + PI, ball(10.0), flyer.engine, Pilot::player());
        let player = world.add_ship(player.with_speed(60.0)).unwrap();
        for _ in 0..15 {
            world.control(player, Controls::new(0.0, random.between(-0.3, 0.3), false)).unwrap();
            let events = world.step(60).unwrap();
            assert!(!events.iter().any(|event| matches!(event.kind, EventKind::Collision { .. })), "{trial}");
        }
    }
}

#[test]
fn a_restored_crowd_goes_on_identically() {
    for avoidance in [Avoidance::Planned, Avoidance::Classic] {
        let (mut world, _) = build(&Layout::ring(12).with(|flyer| flyer.avoidance = avoidance));
        for _ in 0..6 {
            let mut copy = World::restore(&world.snapshot()).unwrap();
            assert_eq!(world.step(173).unwrap(), copy.step(173).unwrap());
            assert_eq!(world.snapshot(), copy.snapshot());
        }
    }
}
