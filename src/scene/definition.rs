//! How a scene presents itself to the framework.

use super::download::Download;
use super::model::Model;
use super::params::{Roster, Settings};
use crate::Result;

/// All that the framework knows about one scene.
pub(crate) struct Scene {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) layouts: &'static [&'static Layout],
    /// The preset that the scene opens on.
    pub(super) opening: &'static str,
    /// Follows up an edit, given the settings before it: it keeps one parameter true to another, or refuses.
    pub(super) settle: fn(&Settings, &mut Settings) -> Result<()>,
    /// Migrates settings that were stored as version 1.
    pub(super) migrate: fn(&mut Settings) -> Result<()>,
}

/// One kind of figure within a scene, with a model of its own.
pub(super) struct Layout {
    pub roster: &'static Roster,
    pub presets: &'static [Preset],
    pub imports: Imports,
    pub download: Download,
    /// There is none in another download, which so leaves out the model's code.
    pub build: Option<Build>,
}

type Build = fn(&Settings) -> Result<Box<dyn Model>>;

/// What a layout makes of a path from a file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Imports {
    Nothing,
    /// It leaves out the path's z.
    PlanarPath,
    SpatialPath,
}

/// A named starting point.
pub(super) struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    /// Two sentences on what to notice.
    pub note: &'static str,
    /// A JSON object of the parameters that differ from their defaults.
    pub settings: &'static str,
}

impl Layout {
    pub const fn new(
        roster: &'static Roster,
        presets: &'static [Preset],
        download: Download,
        build: Build,
    ) -> Self {
        let build = if download.is_here() { Some(build) } else { None };
        Self { roster, presets, imports: Imports::Nothing, download, build }
    }

    pub const fn importing(self, imports: Imports) -> Self {
        Self { imports, ..self }
    }
}

impl Scene {
    /// The scene, if this download can build any of its layouts.
    pub(super) const fn if_here(&'static self) -> Option<&'static Self> {
        let mut layouts = self.layouts;
        while let [layout, rest @ ..] = layouts {
            if layout.build.is_some() {
                return Some(self);
            }
            layouts = rest;
        }
        None
    }

    pub(super) fn presets(&self) -> impl Iterator<Item = &'static Preset> + use<> {
        self.layouts.iter().flat_map(|layout| layout.presets)
    }

    /// Every parameter of every layout, at its default.
    pub(super) fn defaults(&self) -> Result<Settings> {
        Settings::new(self.layouts.iter().map(|layout| layout.roster).collect())
    }

    /// `settings` must come from [`defaults`](Self::defaults).
    pub(super) fn layout(&self, settings: &Settings) -> &'static Layout {
        self.layouts[settings.roster_index()]
    }
}
