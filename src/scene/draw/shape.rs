//! The few shapes that every painter must know.

use glam::DVec2;

pub(crate) const FONT_SIZE: f64 = 12.0;
/// The lengths of a dash and of its gap.
pub(crate) const DASH: [f64; 2] = [5.0, 4.0];

/// A colour of the palette. The theme's CSS variable of the same name gives its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Paper,
    Grid,
    Muted,
    Text,
    Blue,
    Red,
    Gold,
    Green,
    Purple,
    Sky,
}

impl Ink {
    pub const NAMES: [&str; 10] =
        ["paper", "grid", "muted", "text", "blue", "red", "gold", "green", "purple", "sky"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// A line of this width, in pixels.
    pub const fn line(self, width: f32) -> Pen {
        Pen { ink: self, width, opacity: 1.0, fill: 0.0, dashed: false }
    }

    /// A fill of this opacity, with no outline.
    pub const fn fill(self, fill: f32) -> Pen {
        Pen { fill, ..self.line(0.0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub ink: Ink,
    /// Of the outline. 0 draws none.
    pub width: f32,
    pub opacity: f32,
    /// The opacity of the inside. 0 draws none.
    pub fill: f32,
    pub dashed: bool,
}

impl Pen {
    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub const fn filled(self, fill: f32) -> Self {
        Self { fill, ..self }
    }

    pub const fn faded(self, by: f64) -> Self {
        Self { opacity: self.opacity * by as f32, fill: self.fill * by as f32, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

/// What a solid's face mixes its ink with, in hundredths. One opaque colour leaves no fringe, as layers would.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tone {
    pub paper: u32,
    /// White, or if it is negative black. These are the same in every theme, so light always looks like light.
    pub light: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Path {
        points: Vec<DVec2>,
        closed: bool,
        pen: Pen,
    },
    /// A fill bounded by several rings. One that runs the other way round is a hole.
    Region {
        rings: Vec<Vec<DVec2>>,
        pen: Pen,
        tone: Option<Tone>,
    },
    Circle {
        center: DVec2,
        radius: f64,
        pen: Pen,
    },
    /// `at` is halfway up the text, which has a halo of paper.
    Text {
        at: DVec2,
        text: String,
        align: Align,
        ink: Ink,
    },
    /// Confines the shapes inside it to a rectangle.
    Clipped {
        min: DVec2,
        max: DVec2,
        shapes: Vec<Shape>,
    },
}
