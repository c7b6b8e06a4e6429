//! The exports for the reader's code: the figure's side, and the sandbox's. Only the whole wasm has them.

use glam::DVec2;
use wasm_bindgen::prelude::*;

use super::{Engine, problem};
use crate::scene::exercise::{self, Reply};
use crate::wire::Value;

#[wasm_bindgen]
impl Engine {
    pub fn exercise(&mut self) -> Result<String, String> {
        self.figure.exercise().map(|report| report.to_json()).map_err(problem)
    }

    #[wasm_bindgen(js_name = setExam)]
    pub fn set_exam(&mut self, is_on: bool) -> Result<(), String> {
        self.figure.stop_exam();
        if is_on { self.figure.start_exam().map_err(problem) } else { Ok(()) }
    }

    pub fn ask(&mut self) -> Result<String, String> {
        self.figure.ask().map(|questions| Value::List(questions).to_json()).map_err(problem)
    }

    pub fn hear(&mut self, moves: &[f64], threw: bool, text: &str) {
        self.figure.hear(&Reply { moves, threw, text });
    }
}

/// One question, inside the sandbox.
#[wasm_bindgen]
pub struct Trial(Box<dyn exercise::Trial>);

#[wasm_bindgen]
impl Trial {
    #[wasm_bindgen(constructor)]
    pub fn new(function: &str, params: &str) -> Result<Self, String> {
        Value::parse(params).and_then(|params| exercise::trial(function, &params)).map(Self).map_err(problem)
    }

    pub fn begin(&mut self, x: f64, y: f64) -> Vec<f64> {
        self.0.begin(DVec2::new(x, y))
    }

    pub fn answer(&mut self, first: f64, second: f64) -> Vec<f64> {
        self.0.answer([first, second])
    }

    /// One coordinate of an aiming target, which does not depend on the turret's place.
    pub fn at(&self, time: f64, is_y: bool) -> f64 {
        self.0.target(DVec2::ZERO, time)[usize::from(is_y)]
    }
}
