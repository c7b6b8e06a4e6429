use leadshot::{EntityKind, Id, World};
use serde_json::{Value, json};

use crate::fight::fight;
use crate::support::refused;

/// Written by the first release. Never rewrite it: add another when the version rises.
const VERSION_1: &str = include_str!("snapshot-1.json");
/// The same version, with ships that leave a berth and share a goal, and a body that has been turned.
const VERSION_1_BERTH: &str = include_str!("snapshot-1-berth.json");

/// Ships at a door, with routes, claims, one that makes way and one that has no way.
const VERSION_2: &str = include_str!("snapshot-2.json");

/// A group of walkers that has begun to gather beyond a solid wall, and three ships part of the way through a joint plan.
const VERSION_3: &str = include_str!("snapshot-3.json");

#[test]
fn a_restored_world_goes_on_identically() {
    let (mut world, mut copy) = (fight(4), fight(4));
    for _ in 0..90 {
        copy = World::restore(&copy.snapshot()).unwrap();
        assert_eq!(copy.advance(0.173).unwrap(), world.advance(0.173).unwrap());
        assert_eq!((copy.hash(), copy.snapshot()), (world.hash(), world.snapshot()));
        assert!(copy.entities().eq(world.entities()));
    }
    assert!((7..=16).any(|id| !copy.get(Id(id)).unwrap().alive));
}

#[test]
fn the_first_version_opens() {
    let mut world = World::restore(VERSION_1).unwrap();
    assert_eq!(world.tick(), 170);
    for kind in [EntityKind::Body, EntityKind::Ship, EntityKind::Missile, EntityKind::Bullet] {
        assert!(world.entities().any(|entity| entity.kind == kind));
    }
    assert!(!world.get(Id(15)).unwrap().alive);
    assert!(!world.step(300).unwrap().is_empty());
    let world = World::restore(VERSION_1_BERTH).unwrap();
    assert_eq!((world.tick(), world.entities().count()), (40, 5));
}

#[test]
fn the_second_version_opens() {
    let mut world = World::restore(VERSION_2).unwrap();
    assert_eq!(world.entities().filter(|entity| entity.blocked.is_some()).count(), 1);
    let events = world.step(6000).unwrap();
    assert!(events.iter().all(|event| matches!(event.kind, leadshot::EventKind::JobDone { .. })));
    assert_eq!(events.len(), 4);
}

#[test]
fn the_third_version_opens() {
    let mut world = World::restore(VERSION_3).unwrap();
    let busy =
        world.entities().filter(|entity| world.jobs(entity.id).is_ok_and(|jobs| !jobs.is_empty())).count();
    assert!(busy > 3);
    let events = world.step(6000).unwrap();
    assert!(events.iter().all(|event| matches!(event.kind, leadshot::EventKind::JobDone { .. })));
    assert_eq!(events.len(), busy);
}

#[test]
fn other_files_are_told_apart() {
    refused(World::restore(""), "snapshot cannot be read: the JSON is cut off");
    refused(World::restore(&VERSION_1[..900]), "snapshot cannot be read: the JSON is cut off");
    refused(World::restore("<html>"), "snapshot cannot be read: the JSON is not valid at line 1");
    for other in ["[]", "null", "{\"name\": \"leadshot\", \"version\": 1}"] {
        refused(World::restore(other), "snapshot is not the snapshot of a leadshot world");
    }
    let newer = json!({ "format": "leadshot-world", "version": 4, "novelty": 1 });
    refused(World::restore(&newer.to_string()), "snapshot.version is 4, newer than");
}

fn parsed(world: &World) -> Value {
    serde_json::from_str(&world.snapshot()).unwrap()
}

/// The JSON pointer of every number.
fn numbers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Number(_) => found.push(path),
        // The start of a long row stands for the rest.
        Value::Array(items) if items.iter().all(Value::is_number) => {
            found.extend((0..items.len().min(8)).map(|index| format!("{path}/{index}")));
        }
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| numbers(item, format!("{path}/{index}"), found));
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| numbers(it, format!("{path}/{key}"), found))
        }
        _ => {}
    }
}

#[test]
fn an_edited_number_is_refused_or_shows_in_the_hash_and_runs() {
    let mut world = fight(0);
    world.step(170).unwrap();
    let (original, mut places) = (parsed(&world), Vec::new());
    numbers(&original, String::new(), &mut places);
    let mut accepted = 0;
    let wild = [-1.0, 0.0, 3.0, 5e-324, 4e9, 1e15, 1e30, -1e30];
    for (index, place) in places.iter().enumerate() {
        for value in [wild[index % 8], wild[(index / 8 + index + 3) % 8]] {
            let mut edited = original.clone();
            *edited.pointer_mut(place).unwrap() = value.into();
            match World::restore(&edited.to_string()) {
                Err(error) => assert!(error.field().starts_with("snapshot"), "{place}: {error}"),
                Ok(mut other) => {
                    let same = place == "/remainder" || parsed(&other) == original;
                    assert_eq!(other.hash() == world.hash(), same, "{place} = {value}");
                    let events = other.step(3).unwrap();
                    let all = format!("{events:?} {:?}", other.entities().collect::<Vec<_>>());
                    assert!(!all.contains("NaN"), "{place} = {value}");
                    accepted += 1;
                }
            }
        }
    }
    assert!(accepted > places.len());
}
