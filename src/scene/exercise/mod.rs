//! The reader's own code, flown beside ours and graded.
//!
//! The code never runs here. An [`Exam`] says which problems it wants solved, the page has them solved in a sandbox,
//! and the moves that come back are flown again on this side. So the code cannot grade itself.

mod card;
mod diagnosis;
#[cfg(test)]
mod diagnosis_tests;
mod exam;
mod stage;
mod subject;
#[cfg(test)]
mod tests;
mod trial;

use super::params::Settings;
use super::{aim, missile};
use crate::wire::Value;
use crate::{Error, Result};
pub(super) use exam::Exam;
pub(super) use stage::Exercise;
pub(super) use subject::{Family, Subject};
pub(super) use trial::{Attempt, Evidence, Lesson, Moment, Outcome};
pub(crate) use trial::{Reply, Trial};

/// The problem that a question of [`Exam::ask`] sets, for the sandbox's side.
pub(crate) fn trial(function: &str, params: &Value) -> Result<Box<dyn Trial>> {
    let subject = [&aim::exercise::SUBJECT, &missile::exercise::SUBJECT]
        .into_iter()
        .find(|subject| subject.function == function)
        .ok_or_else(|| Error::new("function", "is not known"))?;
    let mut settings = Settings::of(subject.roster)?;
    settings.apply(params)?;
    (subject.trial)(&settings)
}
