use leadshot::{BodySpec, Controls, EntityKind, Gun, World};

use crate::fight::fight;
use crate::support::{disc, player, refused};

#[test]
fn frames_of_any_rate_add_up_without_drift() {
    for rate in [7, 24, 30, 60, 75, 144, 1000] {
        let mut world = World::new(0);
        for second in 1..=600 {
            (0..rate).for_each(|_| drop(world.advance(1.0 / f64::from(rate)).unwrap()));
            assert_eq!(world.tick(), 60 * second, "at {rate} frames a second");
        }
    }
}

#[test]
fn how_time_is_cut_changes_no_event_and_no_hash() {
    let (mut whole, mut cut) = (fight(1), fight(1));
    let events: Vec<_> = (0..401).flat_map(|_| cut.advance(0.0125).unwrap()).collect();
    assert_eq!(events, whole.step(300).unwrap());
    assert_eq!(cut.hash(), whole.hash());
}

#[test]
fn too_much_time_is_refused() {
    let mut world = World::new(0);
    refused(world.step(216_001), "ticks must be at most 216000");
    refused(world.advance(3600.1), "seconds must be at most 3600");
    refused(world.advance(-1.0), "seconds must be at least 0");
    refused(world.advance(f64::NAN), "seconds must be a finite number");
    world.advance(3600.0).unwrap();
    assert_eq!(world.tick(), 216_000);
}

#[test]
fn bullets_leave_nothing_behind() {
    let mut world = World::new(0);
    let ship = world.add_ship(player([0.0, 0.0], 0.0).with_gun(Gun::new(300.0, 100.0, 0.0))).unwrap();
    world.add_body(BodySpec::new([60.0, 0.0], disc(30.0))).unwrap();
    world.control(ship, Controls::new(0.0, 1.0, true)).unwrap();
    world.step(36_000).unwrap();
    assert!(world.entities().filter(|it| it.kind == EntityKind::Bullet).count() <= 20);
    assert!(world.snapshot().len() < 6000);
}

#[test]
fn a_clone_goes_on_alike_on_another_thread() {
    fn shareable<T: Send + Sync>(value: T) -> T {
        value
    }
    let mut world = fight(2);
    world.step(100).unwrap();
    let mut clone = shareable(world.clone());
    let other = std::thread::spawn(move || (clone.step(200).unwrap(), clone.hash()));
    assert_eq!((world.step(200).unwrap(), world.hash()), other.join().unwrap());
}
