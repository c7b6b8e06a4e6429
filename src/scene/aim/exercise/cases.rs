//! The families of aiming cases. Their numbers are short, so that a case reads well in the panel.

use std::f64::consts::PI;

use glam::DVec2;

use super::super::shared::gun::{SHOOTER, SPEED};
use super::super::shared::target::{
    ANGULAR_SPEED, CENTER, Course, PATH, PHASE, POSITION, RADIUS, VELOCITY, X, Y,
};
use super::params::TARGET_RADIUS;
use super::shot::Shooting;
use crate::math::angle;
use crate::math::check::quote;
use crate::math::random::Random;
use crate::scene::exercise::Family;
use crate::scene::params::Settings;
use crate::scene::scale::{round_to, tidy};

const USUAL_RANGE: [f64; 2] = [200.0, 500.0];
/// The target's radius, as a share of its range at the start.
const SIZE: f64 = 0.005;
/// A fair case is hit within the first of these seconds, and the target stays in the front for the second.
const LATEST_HIT: f64 = 6.0;
const LEAST_WINDOW: f64 = 0.2;

pub(super) const FAMILIES: &[Family] = &[
    Family {
        key: "straight",
        title: "Straight",
        draw: |random, case| line(random, case, USUAL_RANGE, [0.2, 0.8]),
    },
    Family { key: "equalSpeeds", title: "Equal speeds", draw: equal_speeds },
    Family {
        key: "faster",
        title: "Faster than the shot",
        draw: |random, case| line(random, case, USUAL_RANGE, [1.1, 2.5]),
    },
    Family { key: "curved", title: "Curved", draw: curved },
    Family {
        key: "pointBlank",
        title: "Point-blank",
        draw: |random, case| line(random, case, [0.5, 8.0], [0.2, 0.9]),
    },
    Family { key: "outOfReach", title: "Out of reach", draw: out_of_reach },
];

fn toward(random: &mut Random, [least, most]: [f64; 2]) -> DVec2 {
    (angle::unit(random.between(-PI, PI)) * random.between(least, most)).map(|axis| round_to(axis, 0.1))
}

/// Sets all but a curved target's own numbers. Returns the target's start, and the shot's speed.
fn start(random: &mut Random, case: &mut Settings, range: [f64; 2], pace: [f64; 2]) -> (DVec2, f64) {
    let (shooter, offset) = (toward(random, [0.0, 150.0]), toward(random, range));
    let (position, speed) =
        ((shooter + offset).map(|axis| round_to(axis, 0.1)), random.between(100.0, 300.0).round());
    case.set(&PATH, Course::Straight);
    case.set(&SHOOTER, shooter.extend(0.0));
    case.set(&POSITION, position.extend(0.0));
    case.set(&VELOCITY, toward(random, pace.map(|pace| pace * speed)).extend(0.0));
    case.set(&SPEED, speed);
    case.set(&TARGET_RADIUS, tidy(SIZE * offset.length(), 2));
    (position, speed)
}

/// Whether it can be hit soon, and by more than a graze that only an exact method would find.
fn is_fair(case: &Settings) -> bool {
    let (Ok(trial), shooter) = (Shooting::new(case), case.get(&SHOOTER).truncate()) else { return false };
    let is_inside = |time: f64| trial.at(time).distance(shooter) < case.get(&SPEED) * time;
    let stays = |hit: f64| (1..=10).all(|step| is_inside(hit + LEAST_WINDOW * f64::from(step) / 10.0));
    trial.solve(shooter, LATEST_HIT).is_some_and(|answer| answer.hit && stays(answer.time))
}

fn line(random: &mut Random, case: &mut Settings, range: [f64; 2], pace: [f64; 2]) -> bool {
    start(random, case, range, pace);
    is_fair(case)
}

/// Sides of right triangles in whole numbers make the two speeds equal to the last bit.
fn equal_speeds(random: &mut Random, case: &mut Settings) -> bool {
    start(random, case, USUAL_RANGE, [1.0, 1.0]);
    let mut whole = |least: f64, most: f64| random.between(least, most + 1.0).floor();
    let root = DVec2::new(whole(-16.0, 16.0), whole(0.0, 16.0));
    case.set(&VELOCITY, root.rotate(root).extend(0.0));
    case.set(&SPEED, root.length_squared());
    (100.0..300.0).contains(&root.length_squared()) && is_fair(case)
}

fn curved(random: &mut Random, case: &mut Settings) -> bool {
    let (position, speed) = start(random, case, USUAL_RANGE, [0.1, 0.5]);
    let (reach, phase) = (random.between(40.0, 160.0).round(), random.between(-PI, PI));
    let turning =
        round_to(random.between(0.4, 2.2) * speed / reach, 0.01).copysign(random.between(-1.0, 1.0));
    if random.between(0.0, 1.0) < 0.5 {
        case.set(&PATH, Course::Circle);
        case.set(&CENTER, (position - angle::unit(phase) * reach).round().extend(0.0));
        case.set(&RADIUS, reach);
        case.set(&PHASE, phase.to_degrees().round());
        case.set(&ANGULAR_SPEED, turning);
    } else {
        let drift = case.get(&VELOCITY).truncate();
        let sway = (drift.perp().normalize_or_zero() * reach).round();
        let term = |number: f64| format!("{} {}", if number < 0.0 { '-' } else { '+' }, quote(number.abs()));
        for (key, axis) in [(&X, 0), (&Y, 1)] {
            let [start, drift, sway] = [quote(position[axis]), term(drift[axis]), term(sway[axis])];
            case.set(key, format!("{start} {drift}t {sway} sin({}t)", quote(turning.abs())));
        }
        case.set(&PATH, Course::Formula);
    }
    is_fair(case)
}

/// No shot comes near it, however long it flies.
fn out_of_reach(random: &mut Random, case: &mut Settings) -> bool {
    start(random, case, USUAL_RANGE, [1.1, 2.5]);
    let answer = Shooting::new(case).ok().and_then(|trial| trial.solve(case.get(&SHOOTER).truncate(), 1e4));
    answer.is_some_and(|answer| answer.miss_distance > 20.0 * case.get(&TARGET_RADIUS))
}
