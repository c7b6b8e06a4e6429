//! Paints a list of shapes on a 2D canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use web_sys::CanvasRenderingContext2d as Canvas;

use crate::scene::draw::{Align, DASH, FONT_SIZE, Ink, Pen, Shape, Tone};

#[derive(Clone, Default)]
pub(super) struct Painter {
    colours: Vec<String>,
    font: String,
}

impl Painter {
    pub fn new(colours: &str, font: &str) -> Self {
        Self {
            colours: colours.lines().map(String::from).collect(),
            font: format!("{}px {font}", FONT_SIZE as u32),
        }
    }

    fn colour(&self, ink: Ink) -> &str {
        self.colours.get(ink as usize).map_or("gray", String::as_str)
    }

    fn mixed(&self, ink: Ink, Tone { paper, light }: Tone) -> String {
        let (ink, sheet) = (self.colour(ink), self.colour(Ink::Paper));
        let (lamp, light) = (if light < 0 { "black" } else { "white" }, light.unsigned_abs());
        format!("color-mix(in srgb,color-mix(in srgb,{ink},{sheet} {paper}%),{lamp} {light}%)")
    }

    pub fn paint(&self, canvas: &Canvas, shapes: &[Shape]) {
        canvas.save();
        canvas.set_font(&self.font);
        canvas.set_text_baseline("middle");
        canvas.set_line_join("round");
        Brush { canvas, painter: self, colour: None, dashed: false, width: 1.0, opacity: 1.0 }.shapes(shapes);
        canvas.restore();
    }
}

/// A canvas and what is set on it, since passing a colour costs more than drawing a line.
#[derive(Clone, Copy)]
struct Brush<'a> {
    canvas: &'a Canvas,
    painter: &'a Painter,
    colour: Option<(Ink, Option<Tone>)>,
    dashed: bool,
    width: f32,
    opacity: f32,
}

// The canvas calls whose results are dropped fail only on a negative radius, which no shape has.
impl Brush<'_> {
    fn shapes(&mut self, shapes: &[Shape]) {
        let canvas = self.canvas;
        for shape in shapes {
            canvas.begin_path();
            match shape {
                Shape::Path { points, closed, pen } => {
                    points.iter().for_each(|point| canvas.line_to(point.x, point.y));
                    if *closed {
                        canvas.close_path();
                    }
                    self.finish(pen, None);
                }
                Shape::Region { rings, pen, tone } => {
                    for ring in rings {
                        ring.iter().take(1).for_each(|start| canvas.move_to(start.x, start.y));
                        ring.iter().for_each(|point| canvas.line_to(point.x, point.y));
                        canvas.close_path();
                    }
                    self.finish(pen, *tone);
                }
                Shape::Circle { center, radius, pen } => {
                    canvas.arc(center.x, center.y, *radius, 0.0, TAU).ok();
                    self.finish(pen, None);
                }
                Shape::Text { at, text, align, ink } => {
                    canvas.set_text_align(match align {
                        Align::Left => "left",
                        Align::Center => "center",
                        Align::Right => "right",
                    });
                    self.hold(&Ink::Paper.line(4.0), None);
                    canvas.stroke_text(text, at.x, at.y).ok();
                    self.hold(&ink.line(0.0), None);
                    canvas.fill_text(text, at.x, at.y).ok();
                }
                Shape::Clipped { min, max, shapes } => {
                    canvas.save();
                    canvas.rect(min.x, min.y, max.x - min.x, max.y - min.y);
                    canvas.clip();
                    // A copy, because `restore` undoes what the inner shapes set.
                    Self { ..*self }.shapes(shapes);
                    canvas.restore();
                }
            }
        }
    }

    fn dip(&mut self, ink: Ink, tone: Option<Tone>) {
        if self.colour.replace((ink, tone)) != Some((ink, tone)) {
            let mixed = tone.map(|tone| self.painter.mixed(ink, tone));
            let colour = mixed.as_deref().unwrap_or(self.painter.colour(ink));
            self.canvas.set_fill_style_str(colour);
            self.canvas.set_stroke_style_str(colour);
        }
    }

    fn hold(&mut self, pen: &Pen, tone: Option<Tone>) {
        self.dip(pen.ink, tone);
        if std::mem::replace(&mut self.dashed, pen.dashed) != pen.dashed {
            let dash = if pen.dashed { Array::of2(&DASH[0].into(), &DASH[1].into()) } else { Array::new() };
            self.canvas.set_line_dash(&dash).ok();
        }
        if pen.width > 0.0 && std::mem::replace(&mut self.width, pen.width) != pen.width {
            self.canvas.set_line_width(pen.width.into());
        }
        self.fade(if pen.width == 0.0 && pen.fill > 0.0 { pen.fill } else { pen.opacity });
    }

    fn fade(&mut self, opacity: f32) {
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.canvas.set_global_alpha(opacity.into());
        }
    }

    fn finish(&mut self, pen: &Pen, tone: Option<Tone>) {
        self.hold(pen, tone);
        if pen.width > 0.0 {
            self.canvas.stroke();
        }
        if pen.fill > 0.0 {
            self.fade(pen.fill);
            self.canvas.fill();
        }
    }
}
