//! Says what became of the code's answer on the stage, and why.
//!
//! One answer can look like a mistake by chance. So a cause is checked against the first family of cases, which is
//! the plainest.

use glam::DVec2;

use super::card::Verdict;
use super::subject::{EACH, Subject};
use super::{Attempt, Evidence, Lesson, Outcome, Reply, Trial};
use crate::scene::words::{amount, seconds};

/// A mistake is a habit if it fits at least so many of the plain cases.
const HABITUAL: usize = EACH * 9 / 10;
const LONGEST_QUOTE: usize = 240;

/// How the code has fared on the plain cases.
#[derive(Clone, Default)]
pub(super) struct Record {
    outcomes: Vec<Outcome>,
    /// Each suspect, and how many cases it fits.
    suspects: Vec<(Lesson, usize)>,
}

impl Record {
    pub fn add(&mut self, outcome: Outcome, suspects: Vec<Lesson>) {
        self.outcomes.push(outcome);
        for lesson in suspects {
            match self.suspects.iter_mut().find(|known| known.0 == lesson) {
                Some(known) => known.1 += 1,
                None => self.suspects.push((lesson, 1)),
            }
        }
    }

    fn is_usual(&self, outcome: Outcome) -> bool {
        self.outcomes.iter().filter(|it| **it == outcome).count() > EACH / 2
    }

    /// Code that hits has no habit, whatever its answers resemble.
    fn habit(&self) -> Option<Lesson> {
        let habit = self.suspects.iter().find(|suspect| suspect.1 >= HABITUAL);
        habit.filter(|_| self.is_usual(Outcome::Missed)).map(|suspect| suspect.0)
    }
}

/// The code's answer to the problem on the stage.
#[derive(Clone)]
pub(super) struct Shown {
    pub attempt: Attempt,
    pub verdict: Verdict,
    moves: Vec<f64>,
    quote: String,
    pub sentence: String,
    /// The guide's section on what went wrong.
    pub section: Option<&'static str>,
}

impl Shown {
    /// It has no words until it is explained.
    pub fn new(attempt: Attempt, verdict: Verdict, reply: &Reply) -> Self {
        let (moves, quote) = (reply.moves.into(), reply.text.chars().take(LONGEST_QUOTE).collect());
        Self { attempt, verdict, moves, quote, sentence: String::new(), section: None }
    }

    pub fn explain(&mut self, subject: &Subject, trial: &dyn Trial, place: DVec2, record: &Record) {
        let evidence = Evidence {
            moves: &self.moves,
            outcome: self.verdict.outcome,
            fails_plain_cases: record.is_usual(self.verdict.outcome),
            habit: record.habit(),
        };
        let lesson = match evidence.outcome {
            Outcome::Hit | Outcome::Held => None,
            // The quote says it all.
            Outcome::Threw | Outcome::Malformed => Some(("", subject.first_section)),
            _ => Some(trial.lesson(place, &evidence)),
        };
        let fate = self.fate(subject.noun, &within(trial.cutoff(place)));
        self.sentence = format!("{fate} {}", lesson.unwrap_or_default().0).trim_end().into();
        self.section = lesson.map(|lesson| lesson.1);
    }

    fn fate(&self, noun: &str, within: &str) -> String {
        let (Verdict { outcome, hit, best }, quote) = (self.verdict, &self.quote);
        let (gap, [hit, ours]) =
            (amount(self.attempt.closest.1), [hit, best].map(|it| seconds(it.unwrap_or(0.0))));
        match outcome {
            Outcome::Hit if best.is_none() => format!("Your {noun} hits after {hit}, and ours does not."),
            Outcome::Hit | Outcome::Late => format!("Your {noun} hits after {hit}, and ours after {ours}."),
            Outcome::Held => format!("Your code holds its fire, and it is right: nothing can hit{within}."),
            Outcome::Missed => format!("Your {noun} misses by {gap}. Ours hits after {ours}."),
            Outcome::Refused => format!("Your code does not fire, yet ours hits after {ours}."),
            Outcome::Wasted => format!("Your {noun} misses by {gap}, and ours cannot hit{within} either."),
            Outcome::Invalid | Outcome::Malformed => format!("Your code returns {quote}."),
            Outcome::Threw => format!("Your code throws “{quote}”."),
        }
    }
}

/// The words that bound "cannot hit" by a time limit.
pub(super) fn within(cutoff: Option<f64>) -> String {
    cutoff.map(|time| format!(" within {}\u{a0}s", amount(time))).unwrap_or_default()
}
