//! A record of a search, for the scene that steps through one.

use super::probe::Probe;
use super::sphere::closed_form;
use super::step::{Step, Trace};
use super::{Method, Query, earliest, golden};
use crate::Result;

/// The first steps of the query's search. `Earliest` marches even where `aim` has a closed form,
/// and the two closed-form methods take no steps.
pub(crate) fn trace(query: &Query) -> Result<Vec<Step>> {
    query.check()?;
    let mut probe = Probe::new(query);
    probe.trace = Trace(Some(Vec::new()));
    match query.method {
        Method::Earliest => drop(earliest::first(&mut probe)),
        Method::Golden { pieces, precision } => drop(golden::search(&mut probe, pieces, precision)),
        Method::Quadratic | Method::Vector => drop(closed_form(query)?),
    }
    let steps = probe.trace.0.take();
    probe.finish(steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::aiming::step::MOST_STEPS;
    use crate::{Path, Shooter, Shot, aim};

    #[test]
    fn safe_steps_lie_under_the_gap_and_end_at_the_hit() {
        let path = Path::formula("400 + 150cos(2t)", "abs(t - 1) * 90", &[]).unwrap();
        let query = Query::new(Shooter::at([0.0, 0.0]), &path, Shot::new(170.0));
        let mut reached = 0.0;
        for step in trace(&query).unwrap() {
            let Step::Safe { from, to, gap, slope, bend } = step else { panic!("not a safe step") };
            assert_eq!(from, reached);
            for h in [0.0, 0.3, 0.7, 1.0].map(|share| share * (to - from)) {
                let truth = path.at(from + h).unwrap().xyz().length() - 170.0 * (from + h);
                assert!(truth.abs() >= gap + slope * h - 0.5 * bend * h * h - 1e-9);
            }
            reached = to;
        }
        assert!((reached - aim(&query).unwrap().time).abs() < 1e-9);
    }

    #[test]
    fn brackets_hold_their_probes_and_are_limited_in_number() {
        let path = Path::linear([400.0, 0.0], [0.0, 60.0]).unwrap();
        let query = Query::new(Shooter::at([0.0, 0.0]), &path, Shot::new(100.0));
        let steps = trace(&query.with_method(Method::Golden { pieces: 50, precision: 1e-9 })).unwrap();
        assert_eq!(steps.len(), MOST_STEPS);
        for step in steps {
            let Step::Bracket { low, high, probes } = step else { panic!("not a bracket") };
            assert!(low < probes[0] && probes[0] < probes[1] && probes[1] < high);
        }
    }
}
