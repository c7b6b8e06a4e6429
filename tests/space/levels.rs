//! Seeded hangars, tunnels and caves, each turned any way, with ships bound through it in both directions at once.

use leadshot::{BodySpec, Collider, Engine, Id, Job, Pilot, ShipSpec, Vector, World};

use crate::meshes::{mesh, pipe, room_with_door, surface};
use crate::support::{RADIUS, Random, ball, rotated, vector};

pub struct Level {
    pub quads: Vec<[Vector; 4]>,
    /// Each ship's start and goal.
    pub trips: Vec<[Vector; 2]>,
}

pub type Draw = fn(&mut Random) -> Level;

pub const KINDS: [(&str, Draw); 3] = [("Hangars", hangar), ("Tunnels", tunnel), ("Caves", cave)];

impl Level {
    /// Turned and moved at random, with ships that face anywhere.
    pub fn build(&self, engine: Engine, random: &mut Random) -> (World, Vec<Id>) {
        let (mut world, rotation, center) = (World::new_3d(1), random.rotation(), random.point(1000.0));
        let hull = Collider::new([mesh(self.quads.clone())]).unwrap();
        world.add_body(BodySpec::new(center, hull).with_rotation(rotation)).unwrap();
        let add = |trip: &[Vector; 2]| {
            let [from, to] = trip.map(|point| center + rotated(rotation, point));
            let ship = ShipSpec::toward(
                from,
                random.direction(),
                ball(RADIUS),
                engine,
                Pilot::remote([Job::fly(to)]),
            );
            world.add_ship(ship).unwrap()
        };
        let ships = self.trips.iter().map(add).collect();
        (world, ships)
    }
}

/// From 2 to 8 trips, by turns from one side to the other and back. No two ends are close together.
fn both_ways(random: &mut Random, place: &dyn Fn(&mut Random, usize) -> Vector) -> Vec<[Vector; 2]> {
    let mut taken = Vec::<Vector>::new();
    let count = random.between(2.0, 9.0) as usize;
    let mut end = |side: usize| loop {
        let point = place(random, side % 2);
        if taken.iter().all(|other| other.distance(point) > 3.5 * RADIUS) {
            taken.push(point);
            break point;
        }
    };
    (0..count).map(|index| [end(index), end(index + 1)]).collect()
}

/// A room with one door, from 1.3 to 4 ships wide each way. Outside is on every side of it.
fn hangar(random: &mut Random) -> Level {
    let half = vector(random.between(100.0, 250.0), random.between(80.0, 150.0), random.between(60.0, 100.0));
    let (middle, size) =
        ([30.0, 15.0].map(|far| random.between(-far, far)), [(); 2].map(|()| random.between(13.0, 40.0)));
    let place = |random: &mut Random, side| match side {
        0 => {
            let share = random.point(1.0);
            vector(share.x * (half.x - 25.0), share.y * (half.y - 25.0), share.z * (half.z - 25.0))
        }
        _ => random.direction() * (half.length() + random.between(30.0, 200.0)),
    };
    Level { quads: room_with_door(Vector::ZERO, half, middle, size), trips: both_ways(random, &place) }
}

/// Two closed chambers, and a crooked pipe between them that is from 1.5 to 3 ships wide.
fn tunnel(random: &mut Random) -> Level {
    let (bore, at) = (random.between(17.0, 32.0), |x: f64| vector(x, 0.0, 0.0));
    let mut rings = vec![(at(-440.0), 0.0), (at(-440.0), 110.0), (at(-240.0), 110.0), (at(-240.0), bore)];
    for x in [-120.0, 0.0, 120.0] {
        rings.push((vector(x, random.between(-22.0, 22.0), random.between(-22.0, 22.0)), bore));
    }
    rings.extend([(at(240.0), bore), (at(240.0), 110.0), (at(440.0), 110.0), (at(440.0), 0.0)]);
    let place = |random: &mut Random, side| at([-340.0, 340.0][side]) + random.point(55.0);
    Level { quads: pipe(&rings), trips: both_ways(random, &place) }
}

/// Two rough chambers in thousands of triangles, joined by a winding gallery that has a blind branch.
fn cave(random: &mut Random) -> Level {
    let ends = [-1.0, 1.0].map(|side| vector(230.0 * side, 0.0, 0.0) + random.point(40.0));
    let bends =
        [-70.0, 70.0].map(|x| vector(x, random.between(-150.0, 150.0), random.between(-150.0, 150.0)));
    let (blind, bore) = (bends[0] + random.direction() * 150.0, random.between(24.0, 40.0));
    let galleries = [[ends[0], bends[0]], [bends[0], bends[1]], [bends[1], ends[1]], [bends[0], blind]];
    let depth = |point: Vector| {
        let gallery = |[from, to]: [Vector; 2]| {
            let share = (point - from).dot(to - from) / (to - from).dot(to - from);
            bore - point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
        };
        let rough = 5.0 * libm::sin(point.x / 17.0) * libm::sin(point.y / 13.0) * libm::sin(point.z / 19.0);
        let chambers = ends.map(|end| 105.0 - point.distance(end));
        rough + galleries.map(gallery).into_iter().chain(chambers).fold(f64::MIN, f64::max)
    };
    let place =
        |random: &mut Random, side: usize| ends[side] + random.direction() * random.between(20.0, 70.0);
    Level { quads: surface(&depth, 16.0, 26), trips: both_ways(random, &place) }
}
