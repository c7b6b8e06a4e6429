//! What a figure is set to.

use std::cell::RefCell;
use std::rc::Rc;

use crate::Result;
use crate::scene::download::lacking;
use crate::scene::model::Model;
use crate::scene::params::{Settings, find};
use crate::scene::recording::Recording;
use crate::scene::{Preset, Scene, scenes};
use crate::wire::Value;

/// Recorded input, and the moment at which it was left.
pub(super) struct Take {
    pub recording: Recording,
    pub time: f64,
    /// A game with another tab, which no recording can bring back.
    pub game: Option<RefCell<Box<dyn Model>>>,
}

/// What an author has set up.
pub(super) struct Home {
    /// The settings without the author's own values.
    pub plain: Settings,
    pub document: Document,
}

/// What an undo brings back.
#[derive(Clone)]
pub(super) struct Document {
    pub scene: &'static Scene,
    pub preset: &'static Preset,
    pub settings: Settings,
    /// What to go on from when it is opened. A document that is running has none.
    pub take: Option<Rc<Take>>,
    /// The page's number for the place where it stores this work. Undo brings it back with the rest.
    pub slot: u32,
}

impl Document {
    /// An empty name means the default.
    pub fn named(scene: &str, preset: &str) -> Result<Self> {
        let scenes: Vec<_> = scenes().collect();
        let names: Vec<_> = scenes.iter().map(|scene| scene.name).collect();
        let scene = scenes[if scene.is_empty() { 0 } else { find("scene", scene, &names)? }];
        let presets: Vec<_> = scene.presets().collect();
        let names: Vec<_> = presets.iter().map(|preset| preset.name).collect();
        let preset = presets[find("preset", if preset.is_empty() { scene.opening } else { preset }, &names)?];
        let mut settings = scene.defaults()?;
        settings.apply(&Value::parse(preset.settings)?)?;
        Ok(Self { scene, preset, settings, take: None, slot: 0 })
    }

    pub fn build(&self) -> Result<Box<dyn Model>> {
        self.scene.layout(&self.settings).build.ok_or_else(lacking)?(&self.settings)
    }

    pub fn same_as(&self, other: &Self) -> bool {
        self.same_preset(other) && self.settings == other.settings
    }

    pub fn same_preset(&self, other: &Self) -> bool {
        (self.scene.name, self.preset.name) == (other.scene.name, other.preset.name)
    }
}
