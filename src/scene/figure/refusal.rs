//! Says why an edit was refused, in the panel's words. A script gets the library's words instead, which name
//! parameters as it wrote them.

use super::Figure;
use super::gesture::Refusal;
use crate::Error;
use crate::scene::download::lacking;
use crate::scene::params::{Kind, Spec};
use crate::wire::Value;

impl Figure {
    /// `error` with labels in the place of field paths. It came of the control of this `name` and `field`, if any.
    pub(super) fn reworded(&self, error: Error, name: &str, field: &str) -> Error {
        if error == lacking() {
            return error;
        }
        let fields = self.model.fields();
        let label = match fields.iter().find(|it| it.owner == name && it.id == field) {
            Some(field) => Some(self.style.word(&field.label)),
            None => self.label(name),
        };
        // The library's names are shorter than a scene's: its `speed` may be the `targetSpeed` that was typed.
        let path = error.field();
        let is_typed = |step: &str| name.to_ascii_lowercase().ends_with(&step.to_ascii_lowercase());
        let other = if field.is_empty() && !is_typed(last_step(path)) { self.label(path) } else { None };
        let title = self.model.title(path);
        let subject = title.as_deref().or(other).or(label).unwrap_or("This scene");
        // A mistake in a formula quotes the user's own names, which must stay.
        let cause =
            if error.position().is_some() { error.cause().into() } else { self.in_labels(error.cause()) };
        error.worded(format!("{subject} {cause}"))
    }

    /// The label of the shown control at the end of a field path.
    fn label(&self, path: &str) -> Option<&str> {
        let spec = self.shown().find(|spec| spec.name == last_step(path))?;
        match spec.kind {
            Kind::Code => Some("The code"),
            Kind::Data(_) | Kind::Action => None,
            _ => Some(self.style.word(spec.label)),
        }
    }

    fn shown(&self) -> impl Iterator<Item = &'static Spec> {
        let settings = &self.document.settings;
        settings.iter().map(|(spec, _)| spec).filter(|spec| (spec.shown)(settings))
    }

    /// Replaces each name of a control that is no plain word, such as `shot.delay` or `turnRate`.
    fn in_labels(&self, cause: &str) -> String {
        let mut worded = String::new();
        for piece in cause.split_inclusive([' ', ',', ';']) {
            let word = piece.trim_end_matches([' ', ',', ';']);
            let is_plain = word.bytes().all(|letter| letter.is_ascii_lowercase());
            match self.label(word).filter(|_| !is_plain) {
                Some(label) => worded.extend([label, piece.strip_prefix(word).unwrap_or_default()]),
                None => worded += piece,
            }
        }
        worded
    }

    /// Shows `error` at the panel's `button` of this name, or else on the stage.
    pub(super) fn refuse(&mut self, error: Error, button: &str) {
        let message = self.reworded(error, "", "").to_string();
        self.show_refusal(message, button);
    }

    /// Says that a `button` of the panel has changed nothing.
    pub(super) fn refuse_idle(&mut self, button: &str) {
        let spec = self.shown().find(|spec| spec.name == button);
        if let Some(spec) = spec {
            self.show_refusal(format!("“{}” has nothing to act on", self.style.word(spec.label)), button);
        }
    }

    fn show_refusal(&mut self, message: String, button: &str) {
        let button = if self.shown().any(|spec| spec.name == button) { button } else { "" };
        self.refusal = Some(Refusal { button: button.into(), message, revision: self.revision });
        self.heard += 1;
    }

    pub(super) fn clear_refusal(&mut self) {
        self.heard += usize::from(self.refusal.take().is_some());
    }

    /// For the frame's report.
    pub(super) fn refusal(&self) -> Value {
        let refusal = self.refusal.as_ref().filter(|it| it.revision == self.revision);
        refusal.map(|it| self.worded(&it.button, &it.message)).into()
    }
}

/// The last name in a field path that is not a vector's axis: `position` in `a.position.x`.
fn last_step(path: &str) -> &str {
    path.rsplit(['.']).find(|step| !matches!(*step, "x" | "y" | "z")).unwrap_or(path)
}
