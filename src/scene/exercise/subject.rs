//! What an exercise is about, and the cases on which it is graded.

use super::Trial;
use crate::math::random::{Random, mix};
use crate::scene::Preset;
use crate::scene::model::Model;
use crate::scene::params::{Param, Roster, Settings};
use crate::wire::Value;
use crate::{Error, Result};

/// Keys to the parameters of these names, which both scenes have.
pub(super) static CODE: Param<String> = Param::code();
pub(super) static MAP: Param<bool> = Param::flag("map", "", false);

/// How many cases a family has.
pub(super) const EACH: usize = 50;

/// What a scene needs in order to have an exercise.
pub(in crate::scene) struct Subject {
    /// The function that the code defines, and what that flies.
    pub function: &'static str,
    pub noun: &'static str,
    /// The guide's page, and the section of it that sets the problem.
    pub chapter: &'static str,
    pub first_section: &'static str,
    pub roster: &'static Roster,
    /// Its code is the first starter, and every case starts from its settings.
    pub preset: &'static Preset,
    pub first_starter: &'static str,
    /// Titles and code.
    pub starters: &'static [(&'static str, &'static str)],
    /// The first is the plainest.
    pub families: &'static [Family],
    /// The point that the map moves about.
    pub mapped: &'static Param<glam::DVec3>,
    pub trial: fn(&Settings) -> Result<Box<dyn Trial>>,
    /// The stage with only our answer on it.
    pub ours: fn(&Settings) -> Result<Box<dyn Model>>,
}

/// Cases of one kind.
pub(in crate::scene) struct Family {
    /// Its name among the results.
    pub key: &'static str,
    pub title: &'static str,
    /// Sets up a case, and says whether it is a fair one of the kind.
    pub draw: fn(&mut Random, &mut Settings) -> bool,
}

impl Subject {
    pub(super) fn cases(&self) -> usize {
        self.families.len() * EACH
    }

    pub(super) fn preset_settings(&self) -> Result<Settings> {
        let mut settings = Settings::of(self.roster)?;
        settings.apply(&Value::parse(self.preset.settings)?)?;
        Ok(settings)
    }

    /// A case is the same for every reader, so that grades can be compared.
    pub(super) fn case(&self, index: usize) -> Result<Settings> {
        let (mut settings, mut random) = (self.preset_settings()?, Random(mix(0, index as u64)));
        let family = self.families.get(index / EACH).ok_or_else(|| Error::new("case", "is not known"))?;
        while !(family.draw)(&mut random, &mut settings) {}
        Ok(settings)
    }
}
