//! The report card: how each case went, by family.

use super::subject::{EACH, Subject};
use super::{Attempt, Outcome, Reply};
use crate::scene::readout::Values;
use crate::scene::words::{seconds, trimmed};
use crate::wire::Value;

/// A hit is late once it takes this share longer than ours, and these seconds more.
const LATE: [f64; 2] = [0.1, 0.02];

/// The outcomes that are faults, with their words on the card and their names among the results.
/// Those that share a name are counted together.
const FAULTS: [(Outcome, &str, &str); 7] = [
    (Outcome::Threw, "threw", "throws"),
    (Outcome::Invalid, "NaN", "nans"),
    (Outcome::Malformed, "wrong type", "nans"),
    (Outcome::Missed, "missed", "misses"),
    (Outcome::Refused, "not fired", "refusals"),
    (Outcome::Wasted, "wasted", "wastedShots"),
    (Outcome::Late, "late", "lateHits"),
];

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub outcome: Outcome,
    /// When the code hits, and when we do.
    pub hit: Option<f64>,
    pub best: Option<f64>,
}

impl Verdict {
    pub fn new(attempt: &Attempt, &Reply { moves, threw, .. }: &Reply, best: Option<f64>) -> Self {
        let hit = attempt.hit.filter(|_| !threw);
        let outcome = match (hit, best) {
            _ if threw => Outcome::Threw,
            _ if attempt.is_invalid && moves.len() % 2 == 1 => Outcome::Malformed,
            _ if attempt.is_invalid => Outcome::Invalid,
            (Some(hit), Some(best)) if hit > best * (1.0 + LATE[0]) + LATE[1] => Outcome::Late,
            (Some(_), _) => Outcome::Hit,
            (None, Some(_)) if attempt.way.is_empty() => Outcome::Refused,
            (None, Some(_)) => Outcome::Missed,
            (None, None) if attempt.way.is_empty() => Outcome::Held,
            (None, None) => Outcome::Wasted,
        };
        Self { outcome, hit, best }
    }
}

/// Of the cases that can be hit, the share that were.
fn hit_rate(verdicts: &[Verdict]) -> Option<f64> {
    mean(verdicts.iter().filter(|it| it.best.is_some()).map(|it| f64::from(it.hit.is_some())))
}

/// How much later than ours the hits were.
fn mean_delay(verdicts: &[Verdict]) -> Option<f64> {
    mean(verdicts.iter().filter_map(|it| Some((it.hit? - it.best?).max(0.0))))
}

fn mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), number| (sum + number, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// Rounded down, so that only a clean sheet reads 100%.
fn percent(share: f64) -> String {
    format!("{}%", trimmed((100.0 * share + 1e-9).floor(), 0))
}

fn cases_of(verdicts: &[Verdict], outcome: Outcome) -> impl Iterator<Item = usize> {
    verdicts.iter().enumerate().filter(move |it| it.1.outcome == outcome).map(|it| it.0)
}

pub(super) fn sentence(verdicts: &[Verdict]) -> String {
    let possible = verdicts.iter().filter(|it| it.best.is_some()).count();
    format!(
        "In all, it hits {} of the {possible} cases that can be hit.",
        percent(hit_rate(verdicts).unwrap_or(0.0))
    )
}

pub(super) fn report(subject: &Subject, verdicts: &[Verdict], values: &mut Values) {
    values.count("cases", verdicts.len());
    values.maybe("hitRate", hit_rate(verdicts));
    values.maybe("meanDelay", mean_delay(verdicts));
    for faults in FAULTS.chunk_by(|a, b| a.2 == b.2) {
        values.count(faults[0].2, faults.iter().flat_map(|fault| cases_of(verdicts, fault.0)).count());
    }
    for (family, verdicts) in subject.families.iter().zip(verdicts.chunks(EACH)) {
        values.maybe(&format!("{}Rate", family.key), hit_rate(verdicts));
    }
}

/// A row for each family. `www/exercise/report.ts` has the types.
pub(super) fn rows(subject: &Subject, verdicts: &[Verdict]) -> Value {
    let row = |(index, verdicts): (usize, &[Verdict])| {
        let faults = FAULTS.iter().filter_map(|&(outcome, word, _)| {
            let cases: Vec<Value> =
                cases_of(verdicts, outcome).map(|it| (index * EACH + it).into()).collect();
            let is_mild = outcome == Outcome::Late;
            (!cases.is_empty()).then(|| {
                Value::object([("word", word.into()), ("isMild", is_mild.into()), ("cases", cases.into())])
            })
        });
        let delay = mean_delay(verdicts).map(|delay| seconds((delay * 100.0).round() / 100.0));
        Value::object([
            ("title", subject.families[index].title.into()),
            ("share", hit_rate(verdicts).into()),
            ("hit", hit_rate(verdicts).map_or("–".into(), percent).into()),
            ("late", delay.unwrap_or("–".into()).into()),
            ("faults", Value::List(faults.collect())),
        ])
    };
    Value::List(verdicts.chunks(EACH).enumerate().map(row).collect())
}
