//! The families of missile cases. Intercept hits every one, with the scene's usual airframe.

use std::f64::consts::PI;

use glam::DVec2;

use super::super::params::{HEADING, LAUNCHER, POSITION, RADIUS, VELOCITY, WEAVE};
use super::steering::Steering;
use crate::math::angle;
use crate::math::random::Random;
use crate::scene::exercise::{Family, Trial};
use crate::scene::params::Settings;

/// In a fair case, Intercept needs at most so many of its 8 seconds of fuel.
const LATEST_HIT: f64 = 4.5;
const TARGET_RADIUS: f64 = 5.0;

/// The least and the most of each.
struct Engagement {
    range: [f64; 2],
    /// To either side of the nose.
    bearing: [f64; 2],
    speed: [f64; 2],
    weave: [f64; 2],
    is_inside: bool,
}

const AHEAD: Engagement = Engagement {
    range: [300.0, 800.0],
    bearing: [0.0, 1.0],
    speed: [0.0, 200.0],
    weave: [0.0; 2],
    is_inside: false,
};
const FASTER: Engagement = Engagement { speed: [310.0, 420.0], ..AHEAD };
const INSIDE: Engagement =
    Engagement { range: [40.0, 180.0], bearing: [0.5, 2.6], speed: [0.0, 12.0], is_inside: true, ..AHEAD };
const AWAY: Engagement = Engagement { bearing: [2.4, PI], ..AHEAD };
const WEAVING: Engagement = Engagement { speed: [100.0, 220.0], weave: [0.6, 1.8], ..AHEAD };

pub(super) const FAMILIES: &[Family] = &[
    Family { key: "straight", title: "Straight", draw: |random, case| AHEAD.draw(random, case) },
    Family { key: "faster", title: "Faster than cruise", draw: |random, case| FASTER.draw(random, case) },
    Family {
        key: "insideTurn",
        title: "Inside the turning circle",
        draw: |random, case| INSIDE.draw(random, case),
    },
    Family { key: "facingAway", title: "Facing away", draw: |random, case| AWAY.draw(random, case) },
    Family { key: "weave", title: "Weave", draw: |random, case| WEAVING.draw(random, case) },
];

impl Engagement {
    fn draw(&self, random: &mut Random, case: &mut Settings) -> bool {
        let mut within = |[least, most]: [f64; 2]| random.between(least, most);
        let launcher = DVec2::new(within([-200.0, 200.0]), within([-200.0, 200.0])).round();
        let heading = within([-180.0, 180.0]).round();
        let bearing = within(self.bearing).copysign(within([-1.0, 1.0]));
        let place = (launcher + angle::unit(heading.to_radians() + bearing) * within(self.range)).round();
        case.set(&LAUNCHER, launcher.extend(0.0));
        case.set(&HEADING, heading);
        case.set(&POSITION, place.extend(0.0));
        case.set(&VELOCITY, (angle::unit(within([-PI, PI])) * within(self.speed)).round().extend(0.0));
        case.set(&WEAVE, (10.0 * within(self.weave)).round() / 10.0);
        case.set(&RADIUS, TARGET_RADIUS);
        Steering::new(case).is_ok_and(|trial| {
            trial.starts_inside(place) == self.is_inside
                && trial.best(place).is_some_and(|hit| hit <= LATEST_HIT)
        })
    }
}
