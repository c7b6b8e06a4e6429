//! A result as a run of numbers. JavaScript builds its objects from those, which is far quicker than setting
//! their properties from the wasm.

use super::dialect::Dialect;

#[derive(Default)]
pub(crate) struct Packet {
    pub numbers: Vec<f64>,
    /// What the numbers point into.
    pub texts: Vec<String>,
    /// That of the world that the result is about.
    pub dialect: Option<Dialect>,
}

impl Packet {
    #[inline]
    pub fn number(&mut self, number: f64) {
        self.numbers.push(number);
    }

    #[inline]
    pub fn boolean(&mut self, flag: bool) {
        self.number(flag.into());
    }

    /// As its address and its length.
    pub fn text(&mut self, text: String) {
        self.numbers.extend([text.as_ptr().expose_provenance() as f64, text.len() as f64]);
        self.texts.push(text);
    }
}
