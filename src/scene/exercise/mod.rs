//! The reader's own code, flown beside ours and graded.
//!
//! The code never runs here. An [`Exam`] says which problems it wants solved, the page has them solved in a sandbox,
//! and the moves that come back are flown again on this side. So the code cannot grade itself.

mod card;
mod exam;
mod stage;
#[cfg(test)]
mod tests;
mod trial;

use super::model::Model;
use super::params::{Param, Settings, Spec};
use super::{Preset, aim, missile};
use crate::math::random::{Random, mix};
use crate::wire::Value;
use crate::{Error, Result};
pub(super) use card::Outcome;
pub(super) use exam::Exam;
pub(crate) use exam::Reply;
pub(super) use stage::Exercise;
pub(crate) use trial::Trial;
pub(super) use trial::{Attempt, Lesson, Moment};

/// Keys to the parameters of these names, which both scenes have.
static CODE: Param<String> = Param::code();
static MAP: Param<bool> = Param::flag("map", "", false);

/// How many cases a family has.
const EACH: usize = 50;

/// What a scene needs in order to have an exercise.
pub(super) struct Subject {
    /// The function that the code defines, and what that flies.
    pub function: &'static str,
    pub noun: &'static str,
    /// The guide's page.
    pub chapter: &'static str,
    pub params: &'static [&'static Spec],
    /// Its code is the first starter, and every case starts from its settings.
    pub preset: &'static Preset,
    pub first_starter: &'static str,
    /// Titles and code.
    pub starters: &'static [(&'static str, &'static str)],
    pub families: &'static [Family],
    /// The point that the map moves about.
    pub mapped: &'static Param<glam::DVec3>,
    pub trial: fn(&Settings) -> Result<Box<dyn Trial>>,
    /// The stage with only our answer on it.
    pub ours: fn(&Settings) -> Result<Box<dyn Model>>,
}

/// Cases of one kind.
pub(super) struct Family {
    /// Its name among the results.
    pub key: &'static str,
    pub title: &'static str,
    /// Sets up a case, and says whether it is a fair one of the kind.
    pub draw: fn(&mut Random, &mut Settings) -> bool,
}

impl Subject {
    fn cases(&self) -> usize {
        self.families.len() * EACH
    }

    fn preset_settings(&self) -> Result<Settings> {
        let mut settings = Settings::new(self.params)?;
        settings.apply(&Value::parse(self.preset.settings)?)?;
        Ok(settings)
    }

    /// A case is the same for every reader, so that grades can be compared.
    fn case(&self, index: usize) -> Result<Settings> {
        let (mut settings, mut random) = (self.preset_settings()?, Random(mix(0, index as u64)));
        let family = self.families.get(index / EACH).ok_or_else(|| Error::new("case", "is not known"))?;
        while !(family.draw)(&mut random, &mut settings) {}
        Ok(settings)
    }
}

/// The problem that a question of [`Exam::ask`] sets, for the sandbox's side.
pub(crate) fn trial(function: &str, params: &Value) -> Result<Box<dyn Trial>> {
    let subject = [&aim::exercise::SUBJECT, &missile::exercise::SUBJECT]
        .into_iter()
        .find(|subject| subject.function == function)
        .ok_or_else(|| Error::new("function", "is not known"))?;
    let mut settings = Settings::new(subject.params)?;
    settings.apply(params)?;
    (subject.trial)(&settings)
}
