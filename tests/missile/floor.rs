//! The least time to hit, from the closed-form shortest path of bounded curvature. Intercept does not use it.

use std::f64::consts::TAU;

use glam::DVec2;
use libm::{acos, atan2};

use crate::engagement::{Engagement, RADIUS, cases, share, unit};

const SPEED: f64 = 300.0;
const TURNING_RADIUS: f64 = 150.0;

/// The length of the shortest path from the origin, heading along +x. Lengths are in turning radii.
pub fn shortest(point: DVec2) -> f64 {
    let (x, y) = (point.x, point.y.abs());
    let inner = DVec2::new(x, y - 1.0).length();
    if inner >= 1.0 {
        let turn = (atan2(x, 1.0 - y) - acos(1.0 / inner) + 1e-9).rem_euclid(TAU);
        return turn + (inner * inner - 1.0).sqrt();
    }
    let outer = DVec2::new(x, y + 1.0).length();
    let away = atan2(x, y + 1.0) + acos((outer * outer + 3.0) / (4.0 * outer));
    away + TAU - acos((5.0 - outer * outer) / 4.0)
}

pub fn least_time(target: &Engagement) -> f64 {
    let rim: Vec<DVec2> = (0..32).map(|index| unit(TAU * f64::from(index) / 32.0) * RADIUS).collect();
    let reachable = |&time: &f64| {
        let (centre, flown) = (target.position + target.velocity * time, SPEED * time);
        centre.length() - RADIUS <= flown
            && rim.iter().any(|&edge| shortest((centre + edge) / TURNING_RADIUS) * TURNING_RADIUS <= flown)
    };
    let coarse = (0..).map(|step| 0.01 * f64::from(step)).find(reachable).unwrap();
    (0..=20).map(|step| coarse - 0.0005 * f64::from(20 - step)).find(reachable).unwrap()
}

#[test]
fn it_matches_the_recorded_floors() {
    let matching = share(&cases(), |(target, least)| (least_time(target) / least - 1.0).abs() < 0.005);
    assert!(matching >= 0.98, "{matching}");
}
