//! Checks of what the public tests cannot reach, and of the ends of the range of numbers.

use glam::DVec3;

use super::{Body, Collider, Part, Rotation, Sweep, sweep};

struct Draws(u64);

impl Draws {
    /// From -2 to 2 in halves, so that degenerate pairs are common.
    fn number(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((self.0 >> 33) % 9) as f64 / 2.0 - 2.0
    }

    fn vector(&mut self, unit: f64) -> [f64; 3] {
        [(); 3].map(|()| self.number() * unit)
    }

    fn collider(&mut self, parts: u64, unit: f64) -> Collider {
        let part = |_| match self.number() {
            ..-1.0 => Part::sphere([0.0; 3], self.number().abs() * unit),
            ..0.0 => Part::sphere(self.vector(unit), self.number().abs() * unit),
            _ => Part::triangle(self.vector(unit), self.vector(unit), self.vector(unit)),
        };
        Collider::new((0..parts).map(part)).unwrap()
    }

    fn rotation(&mut self) -> Rotation {
        Rotation::quaternion([self.number(), self.number(), self.number(), 1.0])
    }
}

#[test]
fn extreme_units_of_length_and_time_change_nothing() {
    for seed in 0..1500 {
        let answer = |length: f64, time: f64| {
            let mut draws = Draws(seed);
            let (a, b) = (draws.collider(1 + seed % 2, length), draws.collider(1, length));
            let from = DVec3::from(draws.vector(2.0));
            let velocity = (DVec3::from(draws.vector(1.0)) - from) * (length / time);
            let a = Body::new(&a, (from * length).to_array()).with_velocity(velocity.to_array());
            let query = Sweep::new(a, Body::new(&b, [0.0; 3]), 2.0 * time);
            let contact = sweep(&query.with_ignore_separating(seed % 3 == 0)).unwrap()?;
            Some((contact.time / time, contact.point.xyz() / length, contact.normal.xyz()))
        };
        let plain = answer(1.0, 1.0);
        // The last two speeds are denormal.
        for (length, time) in [(90, 0), (0, 95), (-500, 0), (-900, -900), (-1000, 0), (-960, 95), (-1000, 60)]
        {
            let same = match (plain, answer(libm::scalbn(1.0, length), libm::scalbn(1.0, time))) {
                (Some(p), Some(q)) => (p.0 - q.0).abs() + p.1.distance(q.1) + p.2.distance(q.2) < 1e-9,
                (p, q) => p.is_none() && q.is_none(),
            };
            assert!(same, "seed {seed}, lengths of 2^{length}, times of 2^{time}");
        }
    }
}

#[test]
fn the_distance_is_the_shortest_way_to_a_contact() {
    for seed in 0..1500 {
        let mut draws = Draws(seed);
        let (a, b) = (draws.collider(1 + seed % 5, 1.0), draws.collider(1 + seed % 3, 1.0));
        let a = Body::new(&a, draws.vector(3.0)).with_rotation(draws.rotation());
        let b = Body::new(&b, draws.vector(1.0)).with_rotation(draws.rotation());
        let drift = DVec3::from(draws.vector(1.0));
        let earlier = Body { position: (a.position.xyz() - drift).to_array().into(), ..a };
        let found = super::closest(&earlier.with_velocity(drift.to_array()), &b, 1.0);
        let travel = |way: DVec3| {
            let query = Sweep::new(a.with_velocity(way.normalize_or_zero().to_array()), b, 100.0);
            let contact = sweep(&query).unwrap()?;
            assert!(super::tested_pairs(&query).contains(&(contact.part_a, contact.part_b)), "seed {seed}");
            Some(contact.time)
        };
        assert!((found.on_a.distance(found.on_b) - found.distance).abs() < 1e-9, "seed {seed}");
        assert!((travel(found.on_b - found.on_a).unwrap() - found.distance).abs() < 1e-9, "seed {seed}");
        for _ in 0..10 {
            let way = found.on_b - found.on_a + DVec3::from(draws.vector(0.2));
            assert!(travel(way).is_none_or(|time| time > found.distance - 1e-9), "seed {seed}");
        }
    }
}
