//! Finding the next place on a ship's way where there is no room to pass.

use glam::DVec3;

use crate::navigation::route::{Space, legs};
use crate::navigation::tuning::{LONGEST_LANE, MOUTH, NARROW};

pub(crate) const MOST_POINTS: usize = 32;

/// The distances along `way` at which its next narrow stretch begins and ends, if that begins within `sight`.
pub(super) fn next_passage(way: &[DVec3], space: &Space, radius: f64, sight: f64) -> Option<[f64; 2]> {
    let (wide, mut flown, mut next, mut passage) = (NARROW * radius, 0.0, 0.0, None::<[f64; 2]>);
    // Two narrow places are one if their mouths would meet.
    let end = |passage: Option<[f64; 2]>| {
        passage.map_or(sight, |[_, exit]| exit + MOUTH * radius).min(LONGEST_LANE * radius)
    };
    for leg in legs(way, 0.0).take(MOST_POINTS - 2) {
        let length = leg.axis.length();
        while next < (flown + length).min(end(passage)) {
            let point = leg.start + leg.axis * ((next - flown) / length);
            let (room, away) = space.nearest(point, sight + wide);
            // It is narrow if stepping back from the nearest wall runs into another.
            if room < wide && space.nearest(point + away * (wide - room), wide).0 < 0.97 * wide {
                passage = Some([passage.map_or(next, |[entrance, _]| entrance), next]);
            }
            next += (1.5 * radius).max(room - wide);
        }
        flown += length;
    }
    passage
}

/// The part of `way` between two distances along it, as two points or more.
pub(crate) fn stretch(way: &[DVec3], [from, to]: [f64; 2]) -> Vec<DVec3> {
    let (mut points, mut flown) = (Vec::new(), 0.0);
    for leg in legs(way, 0.0) {
        let (along, length) = leg.axis.normalize_and_length();
        if points.is_empty() && from <= flown + length {
            points.push(leg.start + along * (from - flown).max(0.0));
        }
        if !points.is_empty() {
            points.push(leg.start + along * (to - flown).min(length));
        }
        flown += length;
        if flown >= to || points.len() == MOST_POINTS {
            break;
        }
    }
    points.resize(points.len().max(2), way[way.len() - 1]);
    points
}
