//! What the page shows around the canvases, as plain data. `www/figure/reports.ts` has the types.

use super::Figure;
use crate::data::{Reader, Value};
use crate::scene::SCENES;
use crate::scene::draw::{Camera, Ink};
use crate::scene::model::{Handle, StageUse, Table, Timeline};
use crate::scene::params::{Kind, Param};

fn list<T>(items: impl IntoIterator<Item = T>, describe: impl FnMut(T) -> Value) -> Value {
    Value::List(items.into_iter().map(describe).collect())
}

fn named(name: &str, title: &str) -> Value {
    Value::object([("name", name.into()), ("title", title.into())])
}

/// Every scene with its presets.
pub(crate) fn catalogue() -> Value {
    list(SCENES, |scene| {
        let presets = list(scene.presets, |preset| named(preset.name, preset.title));
        Value::object([("name", scene.name.into()), ("title", scene.title.into()), ("presets", presets)])
    })
}

/// All that a picture depends on. While it stays the same, there is nothing to draw.
#[derive(PartialEq)]
pub(crate) struct Look(usize, f64, bool, bool, Camera, Camera);

impl Figure {
    pub fn look(&self) -> Look {
        Look(
            self.revision + self.heard,
            self.clock.shown(),
            self.clock.playing,
            self.running(),
            self.camera,
            self.goal,
        )
    }

    /// What changes only with an edit.
    pub fn panel(&self) -> Value {
        let settings = &self.document.settings;
        let shown = settings.iter().filter(|(param, _)| (param.shown)(settings));
        let preset = Value::parse(self.document.preset.settings).unwrap_or(Value::Null);
        let is_set = |name| Reader::new(&preset).get(name).is_ok();
        let controls = shown.filter_map(|(param, value)| {
            let group = if param.featured && is_set(param.name) { "" } else { param.group };
            control(param, self.style.word(param.label), group, value)
        });
        Value::object([
            ("scene", self.document.scene.name.into()),
            ("preset", self.document.preset.name.into()),
            ("params", settings.to_value()),
            ("note", self.caption("note", self.document.preset.note)),
            ("controls", Value::List(controls.collect())),
            ("canUndo", (!self.undos.is_empty()).into()),
            ("canRedo", (!self.redos.is_empty()).into()),
        ])
    }

    /// What can change with any frame.
    pub fn frame(&self) -> Value {
        let readout = self.model.readout();
        let [start, end] = self.span();
        let again = if let Timeline::Loop { again, .. } = self.model.timeline() { Some(again) } else { None };
        Value::object([
            ("revision", self.revision.into()),
            ("time", self.clock.shown().into()),
            ("start", start.into()),
            ("end", end.into()),
            ("loop", again.into()),
            ("playing", self.clock.playing.into()),
            ("moving", (self.running() || self.refining || self.camera != self.goal).into()),
            ("takesPointer", (self.model.stage_use() != StageUse::Pan).into()),
            ("takesKeys", (self.model.stage_use() == StageUse::Fly).into()),
            ("plotRows", self.plot_rows.into()),
            ("handles", list(self.model.handles(), |handle| self.handle(handle))),
            ("hint", self.caption("hint", readout.hint)),
            ("sentence", readout.sentence.into()),
            ("legend", list(readout.legend, |(ink, title)| named(ink.name(), self.style.word(title)))),
            ("tables", list(readout.tables, table)),
        ])
    }

    /// A text that an author replaces by its name.
    fn caption(&self, name: &str, text: &str) -> Value {
        let word = self.style.word(name);
        if word == name { text } else { word }.into()
    }

    fn handle(&self, handle: Handle) -> Value {
        let at = self.view().pixel(handle.at);
        Value::object([
            ("id", handle.id.into()),
            ("label", handle.label.into()),
            ("x", at.x.into()),
            ("y", at.y.into()),
            ("ink", handle.ink.name().into()),
            ("style", handle.style.into()),
        ])
    }
}

fn table(table: Table) -> Value {
    let rows = list(table.rows, |(ink, cells)| {
        Value::object([("ink", ink.map(Ink::name).into()), ("cells", list(cells, Value::from))])
    });
    Value::object([("columns", list(table.columns, |title| (*title).into())), ("rows", rows)])
}

fn control(param: &Param, label: &str, group: &str, value: &Value) -> Option<Value> {
    let (kind, details) = match param.kind {
        Kind::Number { min, max, step, unit, .. } => (
            "number",
            Value::object([
                ("min", min.into()),
                ("max", max.into()),
                ("step", step.into()),
                ("unit", unit.into()),
            ]),
        ),
        Kind::Choice(options) => ("choice", list(options, |(name, title)| named(name, title))),
        Kind::Flag(_) => ("flag", Value::Null),
        Kind::Formula(_) => ("formula", Value::Null),
        Kind::Action => ("action", Value::Null),
        Kind::Point(..) | Kind::Data(_) => return None,
    };
    Some(Value::object([
        ("name", param.name.into()),
        ("label", label.into()),
        ("group", group.into()),
        ("ink", param.ink.map(Ink::name).into()),
        ("kind", kind.into()),
        ("details", details),
        ("value", value.clone()),
    ]))
}
