//! The planner of versions 1 and 2. A ship keeps its course, its parking place and what blocks it, and plans afresh.

use glam::{DVec2, DVec3};

use crate::math::{TICK, greater};
use crate::navigation::State;
use crate::navigation::flight::{Course, Flight};
use crate::navigation::guide::Home;
use crate::navigation::guide::routing::Kind;
use crate::navigation::planner::Planner;
use crate::wire::{List, Reader, Wire};
use crate::{Blockage, Result};

/// A position, the nose and the speed.
const NUMBERS_A_KNOT: usize = 5;
const MOST_KNOTS: usize = 64;

spelling! {
    OutdatedPlanner: Planner = Planner,
    read |input| {
        let mut planner = Planner { flight: input.maybe("course", course)?.flatten(), is_overdue: true, ..Planner::default() };
        let guide = &mut planner.guide;
        (guide.home, guide.blockage) = (input.maybe("home", DVec3::read)?.map(|point| Home { point, wanted_at: 0.0 }), input.maybe("blockage", Blockage::read)?);
        if let Some(goal) = input.maybe("hopeless", DVec3::read)? {
            (guide.routing.route.kind, guide.routing.route.goal) = (Kind::NoWay, goal);
        }
        Ok(planner)
    },
    plain |planner| planner.clone(),
    shape Planner::shape(),
}

pub(crate) struct OutdatedPlanner;

/// Other ships have kept clear of it, so it is safer than a stop. `None` if it makes no sense.
fn course(input: &Reader) -> Result<Option<Flight>> {
    let (start, step) = (input.get("start")?.number()?, input.get("step")?.number()?);
    let numbers = input.get("knots")?.finite_numbers(MOST_KNOTS * NUMBERS_A_KNOT)?;
    let tracks = input.maybe("tracks", List::<DVec2, MOST_KNOTS>::read)?.unwrap_or_default();
    let knot = |(index, &[x, y, cos, sin, speed]): (usize, &[f64; NUMBERS_A_KNOT])| {
        let nose = DVec2::new(cos, sin);
        let track = tracks.get(index).unwrap_or(&nose).extend(0.0);
        State { position: DVec3::new(x, y, 0.0), nose: nose.extend(0.0), track, speed }
    };
    let knots: Vec<_> = numbers.as_chunks().0.iter().enumerate().map(knot).collect();
    let is_sound =
        |knot: &State| knot.nose.is_normalized() && knot.track.is_normalized() && knot.speed >= 0.0;
    let kick =
        knots.windows(2).map(|pair| pair[0].velocity().distance(pair[1].velocity())).fold(0.0, greater);
    let slack = kick * step * TICK / 4.0;
    let is_course = step >= 1.0 && slack > 0.0 && slack < 1e20 && knots.iter().all(is_sound);
    Ok(is_course.then(|| Flight::Following(Course::new(start, step, &knots, slack, slack))))
}
