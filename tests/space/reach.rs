//! The work that the manual's tables measure.

use crate::levels::KINDS;
use crate::seeds::sampled;
use crate::support::{Random, engines, finish};
use crate::trials::{QUARRIES, attack, rock_field, swap};
use crate::{assert_each, at_most};

#[test]
fn ships_swap_sides_of_a_sphere() {
    let counts = sampled([250, 2, 3, 4, 6, 12, 20, 33, 64, 100, 150].into_iter());
    assert_each(counts, |engine, count| {
        at_most(swap(engine, count)?, if engine.inertia { 2.0 } else { 1.5 })
    });
}

#[test]
fn a_ship_crosses_drifting_rocks() {
    assert_each(sampled(0..32), |engine, seed| at_most(rock_field(engine, 350.0, seed)?, 2.5));
}

#[test]
fn ships_pass_both_ways_through_meshes() {
    for (name, draw) in KINDS {
        assert_each(sampled(0..8).map(|seed| (name, seed)), |engine, (_, seed)| {
            let mut random = Random(seed);
            let (mut world, ships) = draw(&mut random).build(engine, &mut random);
            finish(&mut world, &ships, 300.0)
        });
    }
}

#[test]
fn attacks_from_any_direction_hit_without_crashing() {
    for (name, engine) in engines() {
        let cases =
            Vec::from_iter(QUARRIES.into_iter().flat_map(|it| sampled(0..400).map(move |seed| (it, seed))));
        let faults =
            Vec::from_iter(cases.iter().filter_map(|&(quarry, seed)| attack(engine, quarry, seed).err()));
        assert!(faults.len() * 200 <= cases.len(), "{name}: {faults:?}");
    }
}
