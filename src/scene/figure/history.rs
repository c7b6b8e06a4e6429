//! The ways back: undo, redo and reset.

use std::cell::RefCell;
use std::rc::Rc;

use super::Figure;
use super::document::{Document, Home, Take};
use crate::Result;
use crate::scene::pointer::StageUse;
use crate::wire::Value;

const MOST_UNDOS: usize = 100;
/// A recording can take megabytes, so only the latest steps of undo keep theirs.
const MOST_TAKES: usize = 10;

impl Figure {
    /// Runs `document` afresh, as one step of undo.
    pub(super) fn open(&mut self, document: Document) -> Result<()> {
        let loses_work =
            !self.document.same_as(&document) || !self.recording.is_empty() || self.model.peer().is_some();
        let replaced = self.restart(Document { slot: self.document.slot, ..document })?;
        if loses_work {
            self.remember(replaced);
        }
        Ok(())
    }

    /// Runs `document` from its take or from time 0, and returns the one that it replaces.
    fn restart(&mut self, mut document: Document) -> Result<Document> {
        let (left, next) = (self.take(), document.take.take());
        let replaced = self.install(document, true)?;
        self.editing = false;
        self.start_over();
        if let Some(Take { recording, time, game }) = next.as_deref() {
            self.clock.furthest = recording.end().map_or(*time, |end| end.max(*time));
            self.recording = recording.clone();
            if let Some(game) = game.as_ref().and_then(|game| Some(game.borrow_mut().peer()?.resumed())) {
                self.model = game;
            }
            self.jump(*time);
            self.fit();
            self.camera = self.goal;
        }
        Ok(Document { take: Some(left), ..replaced })
    }

    pub(super) fn take(&mut self) -> Rc<Take> {
        let game = self.model.peer().map(|peer| RefCell::new(peer.resumed()));
        let time = match &game {
            Some(_) => self.clock.furthest,
            None if self.recording.is_empty() => 0.0,
            None => self.clock.time,
        };
        Rc::new(Take { recording: self.recording.clone(), time, game })
    }

    pub(super) fn remember(&mut self, replaced: Document) {
        self.undos.drain(..(self.undos.len() + 1).saturating_sub(MOST_UNDOS));
        self.undos.push(replaced);
        if let Some(old) = self.undos.iter_mut().rev().nth(MOST_TAKES) {
            old.take = None;
        }
        self.redos.clear();
    }

    /// Makes the present scene, with an author's `values`, the one to reset to, with nothing before it to undo.
    pub fn make_home(&mut self, values: &Value) -> Result<()> {
        let take = self.model.peer().is_none().then(|| self.take());
        let document = Document { take, ..self.document.clone() };
        self.home = Some(Home { plain: document.settings.clone(), document });
        let outcome = self.set_authors(values);
        self.camera = self.goal;
        self.forget_history();
        outcome
    }

    /// Leaves nothing to undo or redo.
    pub fn forget_history(&mut self) {
        self.undos.clear();
        self.redos.clear();
        self.revision += 1;
    }

    pub fn slot(&self) -> u32 {
        self.document.slot
    }

    pub fn set_slot(&mut self, slot: u32) {
        self.document.slot = slot;
    }

    /// Replaces the author's values, here and for a reset. The reader's other edits stay until one.
    pub fn set_authors(&mut self, values: &Value) -> Result<()> {
        let Some(home) = self.home.as_ref().filter(|home| home.document.same_preset(&self.document)) else {
            return self.set(values);
        };
        let mut authors = home.plain.clone();
        authors.apply(values)?;
        (self.document.scene.settle)(&home.plain, &mut authors)?;
        self.set(&authors.changes_from(&home.document.settings))?;
        if let Some(home) = &mut self.home {
            home.document.settings = authors;
        }
        Ok(())
    }

    /// Puts the preset back as it was, or as the author had it.
    pub fn reset(&mut self) -> Result<()> {
        match self
            .home
            .as_ref()
            .map(|home| home.document.clone())
            .filter(|home| home.same_preset(&self.document))
        {
            Some(home) => self.open(home),
            None => self.load(self.document.scene.name, self.document.preset.name),
        }
    }

    pub fn undo(&mut self) -> Result<()> {
        let Some(earlier) = self.undos.pop() else { return Ok(()) };
        self.revisit(earlier).map(|replaced| self.redos.push(replaced))
    }

    pub fn redo(&mut self) -> Result<()> {
        let Some(later) = self.redos.pop() else { return Ok(()) };
        self.revisit(later).map(|replaced| self.undos.push(replaced))
    }

    pub(super) fn revisit(&mut self, document: Document) -> Result<Document> {
        if document.take.is_some() || !document.same_preset(&self.document) {
            return self.restart(document);
        }
        let replaced = self.install(document, false)?;
        self.editing = false;
        self.refit();
        Ok(replaced)
    }

    /// Runs `document`, and returns the one that it replaces. Unless `afresh`, what can go on does.
    pub(super) fn install(&mut self, document: Document, afresh: bool) -> Result<Document> {
        let keeps_layout =
            !afresh && document.settings.roster_index() == self.document.settings.roster_index();
        if !(keeps_layout && self.model.revise(&document.settings)) {
            let simulated = std::mem::replace(&mut self.model, document.build()?).is_simulation();
            // A flight is flown again under the new settings.
            let is_flight = !self.recording.is_empty()
                && self.model.stage_use() == StageUse::Fly
                && self.model.peer().is_none();
            if afresh || (simulated && !is_flight) {
                self.rewind();
            }
        }
        self.revision += 1;
        self.jump(self.clock.time);
        Ok(std::mem::replace(&mut self.document, document))
    }
}
