//! A figure as plain data, for files, links and browser storage. `docs/embedding.md` gives the format.

use glam::DVec2;

use super::Figure;
use super::clock::LATEST;
use super::document::{Document, Take};
use crate::math::check;
use crate::scene::download::lacking;
use crate::scene::recording::{Deed, Input, Key, MOST_INPUTS, Recording};
use crate::wire::{Reader, Value};
use crate::{Error, Result};

const FORMAT: &str = "leadshot-scene";
const VERSION: u32 = 2;
/// `name` is for the page that saved the scene. A figure has no use for it.
const KEYS_OF_A_STATE: &[&str] =
    &["format", "version", "name", "scene", "preset", "params", "time", "recording"];
/// Codes for inputs. The keys' bits are added to the last.
const CODES: [(u32, Deed); 3] = [(0, Deed::Move), (1, Deed::Leave), (2, Deed::Click)];
const KEYS: u32 = 32;
const PAST_KEYS: u32 = KEYS + (2 << Key::Faster as u32);

fn input_value(input: &Input) -> Value {
    let code = match input.deed {
        Deed::Keys(keys) => KEYS + u32::from(keys),
        deed => CODES.iter().find(|code| code.1 == deed).map_or(0, |code| code.0),
    };
    Value::List([input.time, code.into(), input.at.x, input.at.y].map(Value::from).to_vec())
}

fn read_time(input: &Reader) -> Result<f64> {
    match input.number()? {
        time @ 0.0..=LATEST => Ok(time),
        time => Err(input.locate(check::refuse("", "from 0 to 30000000", time))),
    }
}

fn read_recording(list: &Reader) -> Result<Recording> {
    let (mut recording, mut latest) = (Recording::default(), 0.0);
    for item in &list.items(MOST_INPUTS)? {
        let [time, code, x, y] = &item.items(4)?[..] else {
            return Err(item.fail("must be [time, code, x, y]"));
        };
        let deed = match code.integer()? {
            keys @ KEYS..PAST_KEYS => Deed::Keys((keys - KEYS) as u16),
            known @ 0..3 => CODES[known as usize].1,
            _ => return Err(code.fail("is not the code of an input")),
        };
        let at = DVec2::new(x.number()?, y.number()?);
        if read_time(time)? < std::mem::replace(&mut latest, read_time(time)?) {
            return Err(time.fail("is earlier than the input before it"));
        }
        recording.add(Input { time: latest, deed, at });
    }
    Ok(recording)
}

/// Returns its version.
fn check_format(state: &Reader) -> Result<u32> {
    let format = state.maybe("format", |format| format.text()).ok().flatten();
    if format.as_deref() != Some(FORMAT) {
        return Err(Error::new(
            "",
            format!("this is not a Leadshot scene, which has \"format\": \"{FORMAT}\""),
        ));
    }
    let version = state.get("version")?;
    match version.integer()? {
        known @ 1..=VERSION => state.object(KEYS_OF_A_STATE).map(|_| known),
        0 => Err(version.fail("must be at least 1")),
        newer => Err(version.fail(format!(
            "is {newer}, from a newer Leadshot; this one reads up to {VERSION}, so update it"
        ))),
    }
}

impl Figure {
    /// Every parameter is written, so that a saved scene does not depend on today's defaults.
    pub fn state(&self) -> Value {
        self.state_with(self.clock.time, self.document.settings.to_value())
    }

    /// The state at the start of its timeline, from which it plays as it did. To keep a link short, it has only
    /// what differs from the preset, whose values `tests/fixtures/presets` holds fixed.
    pub fn replay(&self) -> Result<Value> {
        let preset = Document::named(self.document.scene.name, self.document.preset.name)?;
        Ok(self.state_with(self.span()[0], self.document.settings.changes_from(&preset.settings)))
    }

    pub fn call(&self) -> Result<Value> {
        match self.model.call() {
            (_, Value::Null) => Err(lacking()),
            (kind, input) => Ok(Value::object([("kind", kind.into()), ("input", input.pruned())])),
        }
    }

    fn state_with(&self, time: f64, params: Value) -> Value {
        write_state(&self.document, params, time, &self.recording)
    }

    /// Opens a saved state. After an error the present scene is as it was.
    pub fn restore(&mut self, state: &Value) -> Result<()> {
        self.open(read_state(state)?)
    }
}

pub(super) fn write_state(document: &Document, params: Value, time: f64, recording: &Recording) -> Value {
    Value::object([
        ("format", FORMAT.into()),
        ("version", (VERSION as usize).into()),
        ("scene", document.scene.name.into()),
        ("preset", document.preset.name.into()),
        ("params", params),
        ("time", time.into()),
        ("recording", Value::List(recording.until(f64::INFINITY).iter().map(input_value).collect())),
    ])
}

pub(super) fn read_state(state: &Value) -> Result<Document> {
    let reader = Reader::new(state);
    let version = check_format(&reader)?;
    let preset = reader.maybe("preset", |name| name.text())?.unwrap_or_default();
    let mut document = Document::named(&reader.get("scene")?.text()?, &preset)?;
    if let Value::Object(fields) = state {
        for (_, params) in fields.iter().filter(|field| field.0 == "params") {
            document.settings.apply(params)?;
        }
    }
    if version == 1 {
        (document.scene.migrate)(&mut document.settings)?;
    }
    let time = reader.maybe("time", read_time)?.unwrap_or(0.0);
    let recording = reader.maybe("recording", read_recording)?.unwrap_or_default();
    Ok(Document { take: Some(Take { recording, time, game: None }.into()), ..document })
}
