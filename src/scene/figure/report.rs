//! What the page shows around the canvases, as plain data. `www/figure/reports.ts` has the types.

use super::recorder::PRESENT;
use super::{Figure, Look};
use crate::scene::draw::Ink;
use crate::scene::model::Timeline;
use crate::scene::pointer::{Handle, HandleStyle, StageUse};
use crate::scene::readout::{Offer, Table};
use crate::wire::Value;

pub(super) fn list<T>(items: impl IntoIterator<Item = T>, describe: impl FnMut(T) -> Value) -> Value {
    Value::List(items.into_iter().map(describe).collect())
}

fn named(name: &str, title: &str) -> Value {
    Value::object([("name", name.into()), ("title", title.into())])
}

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

    /// What can change with any frame.
    pub fn frame(&self) -> Value {
        let readout = self.model.readout();
        let [start, end] = self.span();
        let again = if let Timeline::Loop { again, .. } = self.model.timeline() { Some(again) } else { None };
        let present = self.is_replaying().then(|| Offer::new("Back to the present", PRESENT));
        let offer = present.or(readout.offer).map(|offer| self.worded(offer.action, &offer.label));
        Value::object([
            ("revision", self.revision.into()),
            ("time", self.clock.shown().into()),
            ("start", start.into()),
            ("end", end.into()),
            ("loop", again.into()),
            ("beat", self.model.pace().into()),
            ("playing", self.clock.playing.into()),
            ("moving", (self.running() || self.refining || self.camera != self.goal).into()),
            ("takesPointer", (!matches!(self.model.stage_use(), StageUse::Pan | StageUse::Select)).into()),
            ("takesKeys", (self.model.stage_use() == StageUse::Fly).into()),
            ("fliesInSpace", self.model.flies_in_space().into()),
            ("plotRows", self.plot_rows.into()),
            ("handles", list(self.handles(), |handle| self.handle(handle))),
            ("hint", self.caption("hint", readout.hint)),
            ("sentence", readout.sentence.into()),
            ("offer", offer.into()),
            ("refusal", self.refusal()),
            ("fields", self.fields()),
            ("legend", list(readout.legend, |(ink, title)| self.worded(ink.name(), title))),
            ("tables", list(readout.tables, |table| self.table(table))),
        ])
    }

    /// The sentence, and the same as named numbers.
    pub fn result(&self) -> Value {
        let readout = self.model.readout();
        let values = readout.values.0.into_iter().map(|(name, value)| (name, value.into()));
        Value::object([("sentence", readout.sentence.into()), ("values", Value::Object(values.collect()))])
    }

    /// A text, or the author's in its place.
    pub(super) fn word(&self, text: &str) -> Value {
        self.style.word(text).into()
    }

    pub(super) fn worded(&self, name: &str, title: &str) -> Value {
        named(name, self.style.word(title))
    }

    /// A text that an author replaces by its name.
    pub(super) fn caption(&self, name: &str, text: &str) -> Value {
        let word = self.style.word(name);
        if word == name { text } else { word }.into()
    }

    fn handle(&self, handle: Handle) -> Value {
        let at = self.view().pixel(handle.at);
        let style = match handle.style {
            HandleStyle::Knob => "knob",
            HandleStyle::Body => "body",
            HandleStyle::Quiet => "quiet",
            HandleStyle::Flush => "flush",
            HandleStyle::Rider => "rider",
        };
        Value::object([
            ("id", handle.id.into()),
            ("reading", handle.reading.into()),
            ("label", self.word(&handle.label)),
            ("x", at.x.into()),
            ("y", at.y.into()),
            ("ink", handle.ink.name().into()),
            ("style", style.into()),
        ])
    }

    fn table(&self, table: Table) -> Value {
        let rows = list(table.rows, |(ink, cells)| {
            Value::object([
                ("ink", ink.map(Ink::name).into()),
                ("cells", list(cells, |cell| self.word(&cell))),
            ])
        });
        Value::object([
            ("columns", list(table.columns, |title| self.word(title))),
            ("rows", rows),
            ("footnote", self.word(&table.footnote)),
        ])
    }
}
