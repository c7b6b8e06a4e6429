//! The figure as the custom element calls it. Reports and problems cross as JSON text.

#[cfg(feature = "playground")]
mod exercise;
mod painter;

use glam::DVec2;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::math::Limit;
use crate::scene::draw::Ink;
use crate::scene::figure;
use crate::wire::Value;
use painter::Painter;

fn problem(error: crate::Error) -> String {
    let fields = [
        ("message", error.to_string().into()),
        ("field", error.field().into()),
        ("position", error.position().into()),
    ];
    Value::object(fields).to_json()
}

/// A number from the page. Layout can give NaN for an element that is not displayed.
fn finite(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.limit(-1e9, 1e9) }
}

fn pixel(x: f64, y: f64) -> DVec2 {
    DVec2::new(finite(x), finite(y))
}

/// Every scene with its presets.
#[cfg(feature = "playground")]
#[wasm_bindgen]
pub fn catalogue() -> Result<String, String> {
    figure::catalogue().map(|scenes| scenes.to_json()).map_err(problem)
}

#[cfg(feature = "playground")]
#[wasm_bindgen]
impl Engine {
    /// Goes on from what another download's `handOver` gave.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self, handed: &str) -> Result<(), String> {
        Value::parse(handed).and_then(|handed| self.figure.take_over(&handed)).map_err(problem)
    }
}

/// One figure. A method that can fail throws its problem as JSON text.
#[wasm_bindgen]
pub struct Engine {
    figure: figure::Figure,
    painter: Painter,
    drawn: Option<figure::Look>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, String> {
        #[cfg(debug_assertions)]
        console_error_panic_hook::set_once();
        Ok(Self {
            figure: figure::Figure::first().map_err(problem)?,
            painter: Painter::default(),
            drawn: None,
        })
    }

    pub fn twin(&self) -> Result<Self, String> {
        Ok(Self { figure: self.figure.twin().map_err(problem)?, painter: self.painter.clone(), drawn: None })
    }

    pub fn load(&mut self, scene: &str, preset: &str) -> Result<(), String> {
        self.figure.load(scene, preset).map_err(problem)
    }

    pub fn reset(&mut self) -> Result<(), String> {
        self.figure.reset().map_err(problem)
    }

    pub fn set(&mut self, changes: &str) -> Result<(), String> {
        Value::parse(changes).and_then(|changes| self.figure.set(&changes)).map_err(problem)
    }

    /// A value from a control that is still in use. `field` is "" for a plain parameter.
    pub fn enter(&mut self, name: &str, field: &str, value: &str) -> Result<(), String> {
        Value::parse(value).and_then(|value| self.figure.enter(name, field, &value)).map_err(problem)
    }

    /// Takes back what has been entered since the last `commit`.
    pub fn abandon(&mut self) {
        self.figure.abandon();
    }

    pub fn result(&self) -> String {
        self.figure.result().to_json()
    }

    #[wasm_bindgen(js_name = setSnapping)]
    pub fn set_snapping(&mut self, snapping: bool) {
        self.figure.set_snapping(snapping);
    }

    pub fn state(&self) -> String {
        self.figure.state().to_json()
    }

    pub fn replay(&self) -> Result<String, String> {
        self.figure.replay().map(|state| state.to_json()).map_err(problem)
    }

    pub fn restore(&mut self, state: &str) -> Result<(), String> {
        Value::parse(state).and_then(|state| self.figure.restore(&state)).map_err(problem)
    }

    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&self) -> String {
        self.figure.hand_over().to_json()
    }

    #[wasm_bindgen(js_name = makeHome)]
    pub fn make_home(&mut self, values: &str) -> Result<(), String> {
        Value::parse(values).and_then(|values| self.figure.make_home(&values)).map_err(problem)
    }

    #[wasm_bindgen(js_name = setAuthors)]
    pub fn set_authors(&mut self, values: &str) -> Result<(), String> {
        Value::parse(values).and_then(|values| self.figure.set_authors(&values)).map_err(problem)
    }

    #[wasm_bindgen(js_name = checkNames)]
    pub fn check_names(&self, words: &str) -> Result<(), String> {
        self.figure.check_names(words).map_err(problem)
    }

    /// `labels` is a JSON object of texts, or null.
    pub fn present(&mut self, plots: u8, y_down: bool, labels: &str) -> Result<(), String> {
        let rename = |(old, new)| if let Value::Text(new) = new { Some((old, new)) } else { None };
        let labels = match Value::parse(labels).map_err(problem)? {
            Value::Object(labels) => Some(labels.into_iter().filter_map(rename).collect()),
            _ => None,
        };
        self.figure.set_style(figure::Style { plots, y_down, labels });
        Ok(())
    }

    pub fn call(&self) -> Result<String, String> {
        self.figure.call().map(|call| call.to_json()).map_err(problem)
    }

    pub fn series(&self) -> String {
        self.figure.series().to_json()
    }

    #[wasm_bindgen(js_name = plotTitles)]
    pub fn plot_titles(&self) -> String {
        self.figure.plot_titles().to_json()
    }

    pub fn commit(&mut self) {
        self.figure.commit();
    }

    pub fn undo(&mut self) -> Result<(), String> {
        self.figure.undo().map_err(problem)
    }

    pub fn redo(&mut self) -> Result<(), String> {
        self.figure.redo().map_err(problem)
    }

    #[wasm_bindgen(js_name = forgetHistory)]
    pub fn forget_history(&mut self) {
        self.figure.forget_history();
    }

    /// The page's number for the place where it stores the present work. Edits keep it, and undo restores it.
    pub fn slot(&self) -> u32 {
        self.figure.slot()
    }

    #[wasm_bindgen(js_name = setSlot)]
    pub fn set_slot(&mut self, slot: u32) {
        self.figure.set_slot(slot);
    }

    pub fn act(&mut self, action: &str) {
        self.figure.act(action);
    }

    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(&mut self, playing: bool) {
        self.figure.set_playing(playing);
    }

    /// Returns a JSON array of the hits on the way, if there were any.
    pub fn tick(&mut self, seconds: f64, rate: f64) -> Option<String> {
        let hits = self.figure.tick(finite(seconds), finite(rate));
        let describe = |&(time, at): &(f64, DVec2)| {
            Value::object([
                ("time", time.into()),
                ("point", Value::object([("x", at.x.into()), ("y", at.y.into())])),
            ])
        };
        (!hits.is_empty()).then(|| Value::List(hits.iter().map(describe).collect()).to_json())
    }

    pub fn seek(&mut self, time: f64) {
        self.figure.seek(finite(time));
    }

    pub fn jump(&mut self, time: f64) {
        self.figure.jump(finite(time));
    }

    pub fn work(&mut self) -> bool {
        self.figure.work()
    }

    pub fn press(&mut self, x: f64, y: f64, handle: &str) {
        self.figure.press(pixel(x, y), handle);
    }

    #[wasm_bindgen(js_name = handleUnder)]
    pub fn handle_under(&self, x: f64, y: f64) -> String {
        self.figure.handle_under(pixel(x, y))
    }

    pub fn point(&mut self, x: f64, y: f64) {
        self.figure.point(pixel(x, y));
    }

    pub fn release(&mut self, shift: bool) {
        self.figure.release(shift);
    }

    #[wasm_bindgen(js_name = holdKeys)]
    pub fn hold_keys(&mut self, keys: u16) {
        self.figure.hold_keys(keys);
    }

    /// A JSON array of messages for other tabs, if the scene talks to any.
    pub fn outbox(&mut self) -> Option<String> {
        self.figure.outbox().map(|messages| Value::List(messages).to_json())
    }

    pub fn receive(&mut self, own_name: &str, from: &str, message: &str) -> Result<(), String> {
        Value::parse(message).map(|message| self.figure.receive(own_name, from, &message)).map_err(problem)
    }

    pub fn leave(&mut self) {
        self.figure.leave();
    }

    pub fn nudge(&mut self, handle: &str, x: f64, y: f64) {
        self.figure.nudge(handle, pixel(x, y));
    }

    #[wasm_bindgen(js_name = pointAtPlot)]
    pub fn point_at_plot(&mut self, x: f64, y: f64, dragging: bool) {
        self.figure.point_at_plot(pixel(x, y), dragging);
    }

    pub fn zoom(&mut self, factor: f64, x: f64, y: f64, shift_x: f64, shift_y: f64) {
        self.figure.zoom(finite(factor), pixel(x, y), pixel(shift_x, shift_y));
    }

    pub fn fit(&mut self) {
        self.figure.fit();
    }

    pub fn resize(&mut self, stage_width: f64, stage_height: f64, plot_width: f64, plot_height: f64) {
        self.figure.resize(pixel(stage_width, stage_height), pixel(plot_width, plot_height));
    }

    /// The palette's names, in the order that `setPalette` takes its colours.
    pub fn inks(&self) -> String {
        Ink::NAMES.join(" ")
    }

    /// Takes one CSS colour a line, and a font family.
    #[wasm_bindgen(js_name = setPalette)]
    pub fn set_palette(&mut self, colours: &str, font: &str) {
        self.painter = Painter::new(colours, font);
    }

    #[wasm_bindgen(js_name = paintStage)]
    pub fn paint_stage(&self, canvas: &CanvasRenderingContext2d) {
        self.painter.paint(canvas, &self.figure.stage_shapes());
    }

    #[wasm_bindgen(js_name = paintPlots)]
    pub fn paint_plots(&mut self, canvas: &CanvasRenderingContext2d) {
        self.painter.paint(canvas, &self.figure.plot_shapes());
    }

    pub fn panel(&self) -> String {
        self.figure.panel().to_json()
    }

    /// Whether anything has changed since the last `frame`.
    pub fn changed(&self) -> bool {
        self.drawn != Some(self.figure.look())
    }

    pub fn frame(&mut self) -> String {
        self.drawn = Some(self.figure.look());
        self.figure.frame().to_json()
    }
}
