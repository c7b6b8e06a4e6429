//! Flies a layout in a world, and measures it from the positions alone.

use leadshot::{BodySpec, Collider, EventKind, Id, Job, Part, Pilot, ShipSpec, World};

use crate::layouts::{Layout, Point, distance};

pub const TICKS_A_SECOND: u32 = 60;

pub fn ball(radius: f64) -> Collider {
    Collider::new([Part::sphere([0.0, 0.0], radius)]).unwrap()
}

pub fn position(world: &World, id: Id) -> Point {
    world.get(id).unwrap().position.into()
}

/// The world of a layout, and its ships.
pub fn build(layout: &Layout) -> (World, Vec<Id>) {
    let mut world = World::new(1);
    let mut ships = Vec::new();
    for flyer in &layout.flyers {
        let pilot = Pilot::remote(flyer.to.map(Job::fly)).with_avoidance(flyer.avoidance);
        let spec = ShipSpec::new(flyer.from, flyer.heading, ball(flyer.radius), flyer.engine, pilot);
        ships.push(world.add_ship(spec).unwrap());
    }
    for rock in &layout.rocks {
        world.add_body(BodySpec::new(rock.at, ball(rock.radius)).with_velocity(rock.velocity)).unwrap();
    }
    (world, ships)
}

#[derive(Debug)]
pub struct Outcome {
    /// The collisions that the world reported.
    pub contacts: usize,
    /// The least room between a ship and anything else, at any tick.
    pub clearance: f64,
    /// For each ship that arrived, its time over that of the straight line at top speed.
    pub arrivals: Vec<f64>,
    /// The ships with orders that did not.
    pub missing: usize,
}

impl Outcome {
    pub fn slowest(&self) -> f64 {
        self.arrivals.iter().copied().fold(0.0, f64::max)
    }
}

/// Flies until every ship has arrived or crashed, or for `seconds`.
pub fn fly(layout: &Layout, seconds: u32) -> Outcome {
    let (mut world, ships) = build(layout);
    let ordered = layout.flyers.iter().filter(|flyer| flyer.to.is_some()).count();
    let mut outcome =
        Outcome { contacts: 0, clearance: f64::INFINITY, arrivals: Vec::new(), missing: ordered };
    let mut under_way = ships.clone();
    for tick in 1..=seconds * TICKS_A_SECOND {
        for event in world.step(1).unwrap() {
            match event.kind {
                EventKind::Collision { .. } => outcome.contacts += 1,
                EventKind::Destroyed { id } => under_way.retain(|other| *other != id),
                EventKind::JobDone { ship, .. } => {
                    let flyer = layout.flyers[ships.iter().position(|id| *id == ship).unwrap()];
                    let to = flyer.to.unwrap();
                    assert!(distance(position(&world, ship), to) < 2.0 * flyer.radius, "done, but not there");
                    let straight = distance(flyer.from, to) / flyer.engine.max_speed;
                    outcome.arrivals.push(f64::from(tick) / f64::from(TICKS_A_SECOND) / straight);
                    outcome.missing -= 1;
                    under_way.retain(|other| *other != ship);
                }
                _ => {}
            }
        }
        outcome.clearance = outcome.clearance.min(clearance(&world, &ships));
        if under_way.is_empty() {
            break;
        }
    }
    outcome
}

fn clearance(world: &World, ships: &[Id]) -> f64 {
    let all: Vec<_> = world.entities().filter(|entity| entity.alive).collect();
    let mut least = f64::INFINITY;
    for ship in all.iter().filter(|entity| ships.contains(&entity.id)) {
        for other in all.iter().filter(|other| other.id > ship.id) {
            let (x, y) = (ship.position.x - other.position.x, ship.position.y - other.position.y);
            least = least.min((x * x + y * y).sqrt() - ship.radius - other.radius);
        }
    }
    least
}
