use leadshot::{Collider, Engine, Event, EventKind, Id, Part, Pilot, Result, ShipSpec, Vector};

pub fn disc(radius: f64) -> Collider {
    Collider::new([Part::sphere([0.0, 0.0], radius)]).unwrap()
}

/// A line of no thickness.
pub fn segment(from: [f64; 2], to: [f64; 2]) -> Collider {
    Collider::new([Part::triangle(from, to, to)]).unwrap()
}

pub fn engine() -> Engine {
    Engine::new(60.0, 40.0, std::f64::consts::FRAC_PI_6)
}

/// A ship of radius 10 that does only what its controls say.
pub fn player(position: [f64; 2], heading: f64) -> ShipSpec {
    ShipSpec::new(position, heading, disc(10.0), engine(), Pilot::player())
}

/// Each event as `tick kind ids`.
pub fn story(events: Result<Vec<Event>>) -> Vec<String> {
    let tell = |event: Event| {
        let what = match event.kind {
            EventKind::Collision { a, b, .. } => format!("collision {} {}", a.0, b.0),
            EventKind::Hit { by, target, .. } => format!("hit {} {}", by.0, target.0),
            EventKind::Shot { by } => format!("shot {}", by.0),
            EventKind::Destroyed { id } => format!("destroyed {}", id.0),
            EventKind::Spent { id } => format!("spent {}", id.0),
            EventKind::JobDone { ship, .. } => format!("done {}", ship.0),
            _ => unreachable!(),
        };
        format!("{} {what}", event.tick)
    };
    events.unwrap().into_iter().map(tell).collect()
}

pub fn hits(events: Result<Vec<Event>>) -> Vec<(Id, Id)> {
    let hit = |event: Event| match event.kind {
        EventKind::Hit { by, target, .. } => Some((by, target)),
        _ => None,
    };
    events.unwrap().into_iter().filter_map(hit).collect()
}

#[track_caller]
pub fn assert_near(actual: Vector, [x, y]: [f64; 2], tolerance: f64) {
    assert!(libm::hypot(actual.x - x, actual.y - y) <= tolerance, "{actual:?} is not near {x}, {y}");
}

#[track_caller]
pub fn refused<T: std::fmt::Debug>(result: Result<T>, start: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

/// A linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn point(&mut self, reach: f64) -> [f64; 2] {
        [self.between(-reach, reach), self.between(-reach, reach)]
    }
}
