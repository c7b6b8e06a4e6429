//! A figure that needs the whole download moves to it with all that it has: its undo, its home, its clock and its view.
//! What is handed over is never stored, so its form is free to change.

use glam::DVec2;

use super::Figure;
use super::document::{Document, Home};
use super::report::list;
use super::state::{read_state, write_state};
use crate::Result;
use crate::scene::draw::Camera;
use crate::scene::recording::Recording;
use crate::wire::{Reader, Value, Wire};

fn write(document: &Document) -> Value {
    let (take, params, none) = (document.take.as_deref(), document.settings.to_value(), Recording::default());
    let state =
        write_state(document, params, take.map_or(0.0, |it| it.time), take.map_or(&none, |it| &it.recording));
    Value::object([
        ("state", state),
        ("slot", u32::write(&document.slot)),
        ("hasTake", take.is_some().into()),
    ])
}

fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let Value::Object(fields) = object else { return &Value::Null };
    fields.iter().find(|field| field.0 == name).map_or(&Value::Null, |field| &field.1)
}

fn read(written: &Value) -> Result<Document> {
    let (document, reader) = (read_state(field(written, "state"))?, Reader::new(written));
    let (slot, has_take) = (reader.get("slot")?.integer()?, reader.get("hasTake")?.boolean()?);
    Ok(Document { slot, take: document.take.filter(|_| has_take), ..document })
}

impl Figure {
    pub fn hand_over(&self) -> Value {
        let plain = |home: &Home| Document { settings: home.plain.clone(), ..home.document.clone() };
        let Camera { center, zoom } = self.goal;
        Value::object([
            ("state", self.state()),
            ("slot", u32::write(&self.document.slot)),
            ("undos", list(&self.undos, write)),
            ("redos", list(&self.redos, write)),
            (
                "home",
                list(self.home.iter().flat_map(|home| [plain(home), home.document.clone()]), |it| write(&it)),
            ),
            ("playing", self.clock.playing.into()),
            ("view", self.steered.then(|| Value::numbers(&[center.x, center.y, zoom])).into()),
        ])
    }

    #[cfg_attr(not(feature = "playground"), allow(dead_code))]
    pub fn take_over(&mut self, handed: &Value) -> Result<()> {
        let documents = |name| match field(handed, name) {
            Value::List(written) => written.iter().map(read).collect(),
            _ => Ok(Vec::new()),
        };
        let reader = Reader::new(handed);
        self.restore(field(handed, "state"))?;
        (self.undos, self.redos) = (documents("undos")?, documents("redos")?);
        if let Ok([plain, document]) = <[Document; 2]>::try_from(documents("home")?) {
            self.home = Some(Home { plain: plain.settings, document });
        }
        self.document.slot = reader.get("slot")?.integer()?;
        self.set_playing(reader.get("playing")?.boolean()?);
        if let Some(view) = reader.maybe("view", |view| view.vector())? {
            self.steer(Camera { center: DVec2::new(view.x, view.y), zoom: view.z });
        }
        Ok(())
    }
}
