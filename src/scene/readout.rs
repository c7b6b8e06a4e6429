//! What a scene says, around its stage.

use super::draw::Ink;
use super::scale::horizon_for;
use super::words::amount;

#[derive(Default)]
pub(super) struct Readout {
    /// One line on what to drag.
    pub hint: &'static str,
    /// What happened. Screen readers get this too.
    pub sentence: String,
    /// The same, as named numbers. What does not exist, such as the point of no contact, is left out.
    pub values: Values,
    /// A way out of what the sentence reports.
    pub offer: Option<Offer>,
    pub legend: Vec<(Ink, &'static str)>,
    pub tables: Vec<Table>,
}

#[derive(Default)]
pub(super) struct Values(pub Vec<(String, f64)>);

impl Values {
    /// A yes or no is 1 or 0.
    pub fn add(&mut self, name: &str, value: impl Into<f64>) {
        self.0.push((name.into(), value.into()));
    }

    pub fn maybe(&mut self, name: &str, value: Option<f64>) {
        self.0.extend(value.map(|value| (name.into(), value)));
    }

    pub fn count(&mut self, name: &str, count: usize) {
        self.add(name, count as f64);
    }

    /// Adds `stem` with X, Y and Z after it.
    pub fn vector(&mut self, stem: &str, vector: crate::Vector) {
        for (axis, value) in [("X", vector.x), ("Y", vector.y), ("Z", vector.z)] {
            self.add(&format!("{stem}{axis}"), value);
        }
    }
}

/// A button on the stage.
pub(super) struct Offer {
    pub label: String,
    /// It goes to [`Form::act`](super::form::Form::act).
    pub action: &'static str,
    /// What it sets the parameter `horizon` to, if it does.
    pub horizon: Option<f64>,
}

impl Offer {
    pub fn new(label: impl Into<String>, action: &'static str) -> Self {
        Self { label: label.into(), action, horizon: None }
    }

    /// A horizon that holds `time`.
    pub fn horizon_for(time: f64) -> Self {
        let horizon = horizon_for(time);
        let label = format!("Extend the horizon to {}\u{a0}s", amount(horizon));
        Self { label, action: "extend", horizon: Some(horizon) }
    }
}

#[derive(Default)]
pub(super) struct Table {
    pub columns: &'static [&'static str],
    pub rows: Vec<(Option<Ink>, Vec<String>)>,
    /// A line under it.
    pub footnote: String,
}
