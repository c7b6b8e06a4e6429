//! How a scene presents itself to the framework.

use super::model::Model;
use super::params::{Settings, Spec};
use crate::Result;

/// All that the framework knows about one scene.
pub(crate) struct Scene {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) params: &'static [&'static Spec],
    pub(super) presets: &'static [Preset],
    /// The preset that the scene opens on.
    pub(super) opening: &'static str,
    /// Follows up an edit, given the settings before it: it keeps one parameter true to another, or refuses.
    pub(super) settle: fn(&Settings, &mut Settings) -> Result<()>,
    pub(super) build: fn(&Settings) -> Result<Box<dyn Model>>,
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
