//! The panel's controls, as plain data. `www/figure/reports.ts` has the types.

use super::Figure;
use super::report::list;
use crate::scene::draw::{Ink, orbit};
use crate::scene::form::Widget;
use crate::scene::params::{Domain, Kind, Number, Place, Spec, Unit};
use crate::scene::scale::{USUAL_SIZE, nearest_power, tidy};
use crate::wire::{Reader, Value};

/// A control's kind, and what that kind needs to know.
type Look = (&'static str, Value);

impl Figure {
    /// What changes only with an edit.
    pub fn panel(&self) -> Value {
        let settings = &self.document.settings;
        let preset = Value::parse(self.document.preset.settings).unwrap_or(Value::Null);
        let group = |spec: &Spec| match spec.place {
            Place::Featured(_) if Reader::new(&preset).get(spec.name).is_ok() => Some(""),
            Place::Open => Some(""),
            Place::Folded(title) | Place::Featured(title) => Some(self.style.word(title)),
            Place::Unlisted => None,
        };
        let scale = self.slider_scale();
        let choice =
            |options: &[(&str, &str)]| ("choice", list(options, |(name, title)| self.worded(name, title)));
        let controls = list(settings.iter().filter(|(spec, _)| (spec.shown)(settings)), |(spec, value)| {
            let look = match spec.kind {
                Kind::Number(_, number) => slider(number, scale),
                Kind::Choice(options) => choice(options),
                Kind::Layout => choice(&settings.layouts()),
                Kind::Flag(_) => ("flag", Value::Null),
                Kind::Formula(_) => ("formula", Value::Null),
                Kind::Code => ("code", Value::Null),
                Kind::Point(_) => self.axes(),
                Kind::Data(_) => ("fields", Value::Null),
                Kind::Action => ("action", Value::Null),
            };
            let value = if let Kind::Data(_) = spec.kind { Value::Null } else { value };
            let more = [("group", group(spec).into()), ("help", self.word(spec.help))];
            self.control([spec.name, "", spec.label], spec.ink, look, value, &more)
        });
        Value::object([
            ("scene", self.document.scene.name.into()),
            ("preset", self.document.preset.name.into()),
            ("params", settings.to_value()),
            ("note", self.caption("note", self.document.preset.note)),
            ("controls", controls),
            ("canUndo", (!self.undos.is_empty()).into()),
            ("canRedo", (!self.redos.is_empty()).into()),
        ])
    }

    /// The controls that stand in for parameters of data.
    pub(super) fn fields(&self) -> Value {
        list(self.model.fields(), |field| {
            let look = match field.widget {
                Widget::Number(number) => slider(number, self.slider_scale()),
                Widget::Point => self.axes(),
                Widget::Choice(options) => {
                    ("choice", list(options, |(name, title)| self.worded(&name, &title)))
                }
            };
            self.control([field.owner, &field.id, &field.label], field.ink, look, field.value, &[])
        })
    }

    fn control(
        &self,
        [name, field, label]: [&str; 3],
        ink: Option<Ink>,
        (kind, details): Look,
        value: Value,
        more: &[(&str, Value)],
    ) -> Value {
        let own = [
            ("name", name.into()),
            ("field", field.into()),
            ("label", self.word(label)),
            ("ink", ink.map(Ink::name).into()),
            ("kind", kind.into()),
            ("details", details),
            ("value", value),
        ];
        Value::object([&own, more].concat())
    }

    fn axes(&self) -> Look {
        ("point", if orbit::in_space(&self.document.settings) { 3 } else { 2 }.into())
    }

    /// What the usual ranges of lengths are multiplied by, to suit the scene.
    fn slider_scale(&self) -> f64 {
        let ratio = self.model.action().span() / USUAL_SIZE;
        if (0.2..5.0).contains(&ratio) { 1.0 } else { nearest_power(ratio) }
    }
}

fn slider(number: Number, scale: f64) -> Look {
    let (unit, scale) = match number.unit {
        Unit::Length(unit) => (unit, scale),
        Unit::Other(unit) => (unit, 1.0),
    };
    let [min, max, step] = number.slider.map(|end| tidy(end * scale, 6));
    let limits = match number.domain {
        Domain::Between(least, most) | Domain::Whole(least, most) => Some(Value::numbers(&[least, most])),
        Domain::Any | Domain::NonNegative | Domain::Positive => None,
    };
    let range = [
        ("min", min.into()),
        ("max", max.into()),
        ("step", step.into()),
        ("unit", unit.into()),
        ("limits", limits.into()),
        ("whole", matches!(number.domain, Domain::Whole(..)).into()),
    ];
    ("number", Value::object(range))
}
