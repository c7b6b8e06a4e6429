//! Seeded levels in which every ship has a way. The tests and the `pilot_figures` example share them.

use std::f64::consts::{PI, TAU};

use leadshot::{BodySpec, Collider, Engine, EventKind, Id, Part, World};

use crate::flight::{TICKS_A_SECOND, build};
use crate::layouts::{Flyer, Layout, Point, Random, distance, polar};

#[derive(Default)]
pub struct Level {
    pub bodies: Vec<Vec<Part>>,
    pub flyers: Vec<Flyer>,
}

pub type Draw = fn(&mut Random) -> Level;

/// Each with the seconds that it is allowed.
pub const KINDS: [(&str, Draw, u32); 15] = [
    ("Up to 10 one way through a door", one_way, 150),
    ("Up to 8 both ways through a corridor", two_way, 300),
    ("The same, of mixed sizes and engines", mixed, 400),
    ("Parked ships in a corridor", parked, 150),
    ("Up to 8 among six rooms", rooms, 400),
    ("Round a wavy coast", coast, 60),
    ("Up to 6 on a tile map", tiles, 400),
    ("One in a maze", maze, 450),
    ("Up to 4 in a maze of one lane", tight_maze, 900),
    ("Into a tight formation", formation, 240),
    ("Close swaps", swaps, 120),
    ("20 both ways through one door", rush, 600),
    ("24 in a maze of two lanes", busy_maze, 900),
    ("Up to 6 in a maze, of mixed sizes and engines", mixed_maze, 1500),
    ("Fast and slow to turn, round a rock", sluggish, 400),
];

pub fn slab([left, bottom]: Point, [right, top]: Point) -> Vec<Part> {
    [[right, bottom], [left, top]].map(|corner| Part::triangle([left, bottom], corner, [right, top])).into()
}

fn pick(random: &mut Random, count: usize) -> usize {
    random.between(0.0, count as f64) as usize
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Random) -> Vec<T> {
    (1..items.len()).rev().for_each(|last| items.swap(last, pick(random, last + 1)));
    items
}

/// A room of 1,200 by 600, split by a wall so thick with a gap so wide.
pub fn split_room(thickness: f64, gap: f64, at: f64) -> Vec<Vec<Part>> {
    let half = thickness / 2.0;
    vec![
        slab([-620.0, 300.0], [620.0, 320.0]),
        slab([-620.0, -320.0], [620.0, -300.0]),
        slab([-620.0, -300.0], [-600.0, 300.0]),
        slab([600.0, -300.0], [620.0, 300.0]),
        slab([-half, -300.0], [half, at - gap / 2.0]),
        slab([-half, at + gap / 2.0], [half, 300.0]),
    ]
}

fn crossing(random: &mut Random, count: usize, side: fn(usize) -> f64) -> Vec<Flyer> {
    let rows = || (0..10).map(|row| f64::from(row) * 55.0 - 247.5).collect::<Vec<_>>();
    let (starts, ends) = (shuffled(rows(), random), shuffled(rows(), random));
    let flyer = |index: usize| {
        Flyer::new(
            [-side(index) * random.between(300.0, 420.0), starts[index]],
            [side(index) * 500.0, ends[index]],
        )
    };
    (0..count).map(flyer).collect()
}

fn one_way(random: &mut Random) -> Level {
    let bodies =
        split_room(random.between(4.0, 40.0), random.between(26.0, 60.0), random.between(-150.0, 150.0));
    let count = 5 + pick(random, 6);
    Level { bodies, flyers: crossing(random, count, |_| 1.0) }
}

fn two_way(random: &mut Random) -> Level {
    let bodies =
        split_room(random.between(10.0, 400.0), random.between(26.0, 80.0), random.between(-150.0, 150.0));
    let count = 2 + pick(random, 7);
    Level { bodies, flyers: crossing(random, count, |index| if index % 2 == 0 { 1.0 } else { -1.0 }) }
}

fn rush(random: &mut Random) -> Level {
    let flyers = [crossing(random, 10, |_| 1.0), crossing(random, 10, |_| -1.0)].concat();
    Level { bodies: split_room(20.0, random.between(26.0, 90.0), 0.0), flyers }
}

fn vary(flyer: &mut Flyer, random: &mut Random) {
    flyer.radius = random.between(3.0, 18.0);
    flyer.engine =
        Engine::new(random.between(30.0, 200.0), random.between(15.0, 150.0), random.between(0.3, 3.0));
    flyer.heading = random.between(-PI, PI);
}

fn mixed(random: &mut Random) -> Level {
    let mut level = two_way(random);
    level.flyers.iter_mut().for_each(|flyer| vary(flyer, random));
    let widest = level.flyers.iter().map(|flyer| flyer.radius).fold(0.0, f64::max);
    level.bodies = split_room(
        random.between(10.0, 400.0),
        widest * random.between(2.6, 6.0),
        random.between(-150.0, 150.0),
    );
    level
}

fn parked(random: &mut Random) -> Level {
    let (length, count) = (random.between(20.0, 300.0), 1 + pick(random, 3));
    let mut flyers = crossing(random, count, |_| 1.0);
    for place in 0..1 + pick(random, 3) {
        let (from, heading) = ([place as f64 * 40.0 - 40.0, 0.0], random.between(-PI, PI));
        flyers.push(Flyer { to: None, heading, ..Flyer::new(from, from) });
    }
    Level { bodies: split_room(length, random.between(26.0, 50.0), 0.0), flyers }
}

/// Trips between different places.
fn trips(places: Vec<Point>, count: usize, random: &mut Random) -> Vec<Flyer> {
    shuffled(places, random).chunks_exact(2).take(count).map(|pair| Flyer::new(pair[0], pair[1])).collect()
}

/// A grid of rooms, joined by a random spanning tree of doors and by `loops` more.
fn warren(
    [across, up]: [usize; 2],
    side: f64,
    door: f64,
    loops: usize,
    random: &mut Random,
) -> Vec<Vec<Part>> {
    let cells = || (0..across).flat_map(|x| (0..up).map(move |y| [x, y]));
    let between = cells().flat_map(|[x, y]| [([x, y], [x + 1, y]), ([x, y], [x, y + 1])]);
    let (mut group, mut loops): (Vec<_>, _) = ((0..across * up).collect(), loops);
    let [width, height] = [across, up].map(|count| count as f64 * side);
    let mut bodies = vec![slab([-5.0, -5.0], [width + 5.0, 5.0]), slab([-5.0, -5.0], [5.0, height + 5.0])];
    for (a, b) in shuffled(between.collect(), random) {
        let groups = (b[0] < across && b[1] < up).then(|| [a, b].map(|[x, y]| group[x * up + y]));
        let is_open = groups.is_some_and(|[a, b]| a != b || std::mem::replace(&mut loops, 0) > 0);
        if let Some([from, to]) = groups {
            group.iter_mut().filter(|it| **it == from).for_each(|it| *it = to);
        }
        let start = 5.0 + random.between(0.0, side - 10.0 - door);
        let spans =
            if is_open { vec![[-5.0, start], [start + door, side + 5.0]] } else { vec![[-5.0, side + 5.0]] };
        let [x, y] = b.map(|cell| cell as f64 * side);
        bodies.extend(spans.iter().map(|[from, to]| match a[0] == b[0] {
            true => slab([x + from, y - 5.0], [x + to, y + 5.0]),
            false => slab([x - 5.0, y + from], [x + 5.0, y + to]),
        }));
    }
    bodies
}

fn middles([across, up]: [usize; 2], side: f64) -> Vec<Point> {
    (0..across * up).map(|cell| [cell / up, cell % up].map(|it| (it as f64 + 0.5) * side)).collect()
}

fn rooms(random: &mut Random) -> Level {
    let (bodies, count) = (warren([3, 2], 240.0, random.between(27.0, 60.0), 1, random), 2 + pick(random, 7));
    Level { bodies, flyers: trips(middles([9, 6], 80.0), count, random) }
}

fn maze(random: &mut Random) -> Level {
    let (size, side) = (4 + pick(random, 5), random.between(40.0, 100.0));
    let flyers = vec![Flyer::new([0.5 * side; 2], [(size as f64 - 0.5) * side; 2])];
    Level { bodies: warren([size; 2], side, side - 10.0, 0, random), flyers }
}

fn tight_maze(random: &mut Random) -> Level {
    let (side, count) = (random.between(40.0, 50.0), 2 + pick(random, 3));
    Level {
        bodies: warren([5; 2], side, side - 10.0, 1, random),
        flyers: trips(middles([5; 2], side), count, random),
    }
}

fn busy_maze(random: &mut Random) -> Level {
    let side = random.between(70.0, 110.0);
    Level {
        bodies: warren([7; 2], side, side - 10.0, 1, random),
        flyers: trips(middles([7; 2], side), 24, random),
    }
}

fn mixed_maze(random: &mut Random) -> Level {
    let (side, count) = (random.between(58.0, 90.0), 2 + pick(random, 5));
    let mut flyers = trips(middles([5; 2], side), count, random);
    flyers.iter_mut().for_each(|flyer| vary(flyer, random));
    Level { bodies: warren([5; 2], side, side - 10.0, 1, random), flyers }
}

fn sluggish(random: &mut Random) -> Level {
    let engine =
        Engine::new(random.between(100.0, 400.0), random.between(30.0, 200.0), random.between(0.04, 0.25));
    let rock = Part::sphere([0.0, random.between(-20.0, 20.0)], random.between(30.0, 300.0));
    let [from, to] = [-1.0, 1.0].map(|side| [side * random.between(350.0, 900.0), 0.0]);
    Level { bodies: vec![vec![rock]], flyers: vec![Flyer { engine, ..Flyer::new(from, to) }] }
}

fn coast(random: &mut Random) -> Level {
    let waves = [(); 3]
        .map(|()| (random.between(3.0, 20.0).round(), random.between(5.0, 35.0), random.between(0.0, TAU)));
    let shore = |step: u32| {
        let angle = TAU * f64::from(step % 300) / 300.0;
        polar(
            220.0
                + waves
                    .iter()
                    .map(|(count, size, phase)| size * libm::sin(count * angle + phase))
                    .sum::<f64>(),
            angle,
        )
    };
    let island = (0..300).map(|step| Part::triangle([0.0, 0.0], shore(step), shore(step + 1))).collect();
    let bearing = random.between(0.0, TAU);
    Level { bodies: vec![island], flyers: vec![Flyer::new(polar(400.0, bearing), polar(-400.0, bearing))] }
}

/// Each tile is a body, and the trips join tiles that a flood from the middle reaches.
fn tiles(random: &mut Random) -> Level {
    const SIZE: usize = 20;
    let is_edge = |tile: usize| [tile / SIZE, tile % SIZE].iter().any(|it| [0, SIZE - 1].contains(it));
    let middle = SIZE * (SIZE + 1) / 2;
    let is_solid =
        |tile: usize| is_edge(tile) || (random.between(0.0, 1.0) < 0.28 && tile.abs_diff(middle) > 4);
    let solid: Vec<_> = (0..SIZE * SIZE).map(is_solid).collect();
    let (mut reached, mut next) = (vec![middle], 0);
    while let Some(&tile) = reached.get(next) {
        for near in [tile - 1, tile + 1, tile - SIZE, tile + SIZE] {
            reached.extend((!solid[near] && !reached.contains(&near)).then_some(near));
        }
        next += 1;
    }
    let at = |tile: usize, share: f64| [tile / SIZE, tile % SIZE].map(|it| (it as f64 + share) * 32.0);
    let bodies =
        (0..SIZE * SIZE).filter(|tile| solid[*tile]).map(|tile| slab(at(tile, 0.0), at(tile, 1.0))).collect();
    let count = (1 + pick(random, 6)).min(1 + reached.len() / 20);
    Level { bodies, flyers: trips(reached.iter().map(|tile| at(*tile, 0.5)).collect(), count, random) }
}

fn formation(random: &mut Random) -> Level {
    let (side, spacing) = (3 + pick(random, 3), random.between(25.0, 36.0));
    let starts = shuffled(middles([side; 2], 60.0), random);
    let flyer = |([x, y], to): (Point, Point)| Flyer::new([x - 700.0, y - 80.0], to);
    Level {
        flyers: starts.into_iter().zip(middles([side; 2], spacing)).map(flyer).collect(),
        ..Level::default()
    }
}

fn swaps(random: &mut Random) -> Level {
    let (count, mut places) = (2 + pick(random, 4), Vec::<Point>::new());
    while places.len() < count {
        let place = polar(random.between(0.0, 50.0), random.between(0.0, TAU));
        places.extend(places.iter().all(|other| distance(*other, place) > 23.0).then_some(place));
    }
    let flyer = |index: usize| Flyer {
        heading: random.between(-PI, PI),
        ..Flyer::new(places[index], places[(index + 1) % count])
    };
    Level { flyers: (0..count).map(flyer).collect(), ..Level::default() }
}

impl Level {
    pub fn build(&self) -> (World, Vec<Id>) {
        let (mut world, ships) = build(&Layout { flyers: self.flyers.clone(), rocks: Vec::new() });
        for parts in &self.bodies {
            world.add_body(BodySpec::new([0.0, 0.0], Collider::new(parts.clone()).unwrap())).unwrap();
        }
        (world, ships)
    }

    /// The seconds until every ship has arrived, or else what went wrong.
    pub fn fly(&self, seconds: u32) -> Result<f64, String> {
        let ((mut world, ships), mut left) =
            (self.build(), self.flyers.iter().filter(|it| it.to.is_some()).count());
        while left > 0 && world.tick() < u64::from(seconds * TICKS_A_SECOND) {
            for event in world.step(1).unwrap() {
                let EventKind::JobDone { ship, .. } = event.kind else { return Err(format!("{event:?}")) };
                let flyer = self.flyers[ships.iter().position(|id| *id == ship).unwrap()];
                assert!(
                    distance(world.get(ship).unwrap().position.into(), flyer.to.unwrap())
                        < 2.0 * flyer.radius + 8.0
                );
                left -= 1;
            }
        }
        if left > 0 {
            Err(format!("{left} did not arrive"))
        } else {
            Ok(world.tick() as f64 / f64::from(TICKS_A_SECOND))
        }
    }
}
