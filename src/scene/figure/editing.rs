//! Changes to the settings. Those that follow each other until a commit undo as one.

use super::Figure;
use super::document::Document;
use super::recorder::PRESENT;
use crate::Result;
use crate::scene::params::Settings;
use crate::wire::{Reader, Value};

impl Figure {
    /// Changes parameters, as one step of undo. After an error the last good scene keeps running.
    pub fn set(&mut self, changes: &Value) -> Result<()> {
        let mut settings = self.document.settings.clone();
        settings.apply(changes)?;
        self.commit();
        self.edit(settings)?;
        self.commit();
        self.refit();
        Ok(())
    }

    /// A value from a control that is still in use: for the parameter `name` or, if one is named, for its
    /// `field`. It replaces the last such value. An error takes that back too, so that typing "1500" into a
    /// field that refuses it does not leave 150 in use.
    pub fn enter(&mut self, name: &str, field: &str, value: &Value) -> Result<()> {
        let value = &self.completed(name, field, value);
        let finished = self.undos.last().filter(|_| self.editing).unwrap_or(&self.document).settings.clone();
        let mut settings = finished.clone();
        let outcome = match field {
            "" => settings.apply(&Value::object([(name, value.clone())])),
            _ => self.model.enter(field, &Reader::new(value), &mut settings),
        };
        let is_change = settings != finished;
        let outcome =
            outcome.and_then(|()| if is_change { self.edit_from(&finished, settings) } else { Ok(()) });
        if outcome.is_err() || !is_change {
            self.abandon();
        }
        self.refit();
        outcome.map_err(|error| self.reworded(error, name, field))
    }

    /// A point's control gives null for each axis that it leaves alone, since what it shows may be a frame old.
    fn completed(&self, name: &str, field: &str, value: &Value) -> Value {
        let Value::List(typed) = value else { return value.clone() };
        let present = match field {
            "" => self.document.settings.iter().find(|(spec, _)| spec.name == name).map(|(_, value)| value),
            _ => self.model.fields().into_iter().find(|own| own.id == field).map(|own| own.value),
        };
        let Some(Value::List(mut point)) = present else { return value.clone() };
        point.resize(typed.len(), Value::Number(0.0));
        for (axis, typed) in point.iter_mut().zip(typed).filter(|(_, typed)| **typed != Value::Null) {
            *axis = typed.clone();
        }
        Value::List(point)
    }

    /// Takes back the edits since the last commit.
    pub fn abandon(&mut self) {
        if let Some(finished) = self.undos.pop_if(|_| self.editing) {
            self.revisit(finished).ok();
        }
    }

    /// Ends a run of edits that undo as one.
    pub fn commit(&mut self) {
        self.editing = false;
    }

    /// A button of the panel, or an offer.
    pub fn act(&mut self, action: &str) {
        if action == PRESENT {
            return self.go_to_present();
        }
        if let Some(horizon) =
            self.model.readout().offer.filter(|it| it.action == action).and_then(|it| it.horizon)
        {
            return drop(self.set(&Value::object([("horizon", horizon.into())])));
        }
        self.commit();
        let mut settings = self.document.settings.clone();
        let recorded = self.model.act(action, &mut settings);
        let is_idle = !recorded && settings == self.document.settings;
        self.respond(settings, recorded.then_some(glam::DVec2::ZERO), action);
        if is_idle {
            self.refuse_idle(action);
        }
        self.commit();
        self.bring_into_view();
    }

    pub(super) fn edit(&mut self, settings: Settings) -> Result<()> {
        self.edit_from(&self.document.settings.clone(), settings)
    }

    fn edit_from(&mut self, before: &Settings, mut settings: Settings) -> Result<()> {
        (self.document.scene.settle)(before, &mut settings)?;
        let document = Document { settings, take: None, ..self.document };
        if self.document.same_as(&document) {
            return Ok(());
        }
        let is_flown = self.model.is_simulation() && !self.recording.is_empty();
        let take = (is_flown && !self.editing).then(|| self.take());
        let replaced = self.install(document, false)?;
        if !std::mem::replace(&mut self.editing, true) {
            self.remember(Document { take, ..replaced });
        }
        Ok(())
    }
}
