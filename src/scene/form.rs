//! What a scene does in the panel, beyond its plain parameters: buttons, and fields that edit its data.

use glam::DVec3;

use super::draw::Ink;
use super::params::{Number, Param, Settings, vector_value};
use crate::Result;
use crate::wire::{Reader, Value};

pub(super) trait Form {
    /// A button. It may edit the settings, and says whether to record it as a click.
    fn act(&self, _action: &str, _settings: &mut Settings) -> bool {
        false
    }

    /// They may change with the time.
    fn fields(&self) -> Vec<Field> {
        Vec::new()
    }

    /// Takes a value for the field of this id.
    fn enter(&self, _id: &str, _value: &Reader, _settings: &mut Settings) -> Result<()> {
        Ok(())
    }

    /// What the panel calls the data at an error's `path`, if no one field holds it: a list, or a whole item.
    fn title(&self, _path: &str) -> Option<String> {
        None
    }
}

/// A control for one piece of a parameter that holds data, such as a triangle's corner.
#[derive(Clone)]
pub(super) struct Field {
    /// That parameter's name. The field takes its place in the panel.
    pub owner: &'static str,
    pub id: String,
    pub label: String,
    pub widget: Widget,
    pub value: Value,
    pub ink: Option<Ink>,
}

#[derive(Clone)]
pub(super) enum Widget {
    Number(Number),
    Point,
    /// Pairs of a name and a label.
    Choice(Vec<(String, String)>),
}

impl Field {
    pub fn new(owner: &Param<Value>, id: &str, label: &str, widget: Widget, value: Value) -> Self {
        Self { owner: owner.spec.name, id: id.into(), label: label.into(), widget, value, ink: None }
    }

    pub fn number(owner: &Param<Value>, id: &str, label: &str, number: Number, value: f64) -> Self {
        Self::new(owner, id, label, Widget::Number(number), value.into())
    }

    pub fn point(owner: &Param<Value>, id: &str, label: &str, point: DVec3) -> Self {
        Self::new(owner, id, label, Widget::Point, vector_value(point))
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self { ink: Some(ink), ..self }
    }
}
