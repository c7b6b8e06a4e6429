//! The plots under the stage: their layout, axes and time cursor.

use glam::DVec2;

use super::grid::tick_text;
use super::{Align, Bounds, Ink, Projection, Shape, Sketch};
use crate::scene::scale::{multiples, round_step};

/// Room for the tick numbers and the titles: left and top, then right and bottom.
const MARGINS: [DVec2; 2] = [DVec2::new(52.0, 26.0), DVec2::new(14.0, 36.0)];
/// Plots that would be narrower than this are stacked instead.
const LEAST_WIDTH: f64 = 230.0;

pub(crate) struct Axes<'a> {
    pub x_title: &'a str,
    pub y_title: &'a str,
    pub x: [f64; 2],
    pub y: [f64; 2],
    /// Whether x is the scene's time, so that the plot has a cursor and can scrub.
    pub timed: bool,
}

impl<'a> Axes<'a> {
    /// A quantity from 0 to a little over `top`, against the scene's time.
    pub fn over_time(y_title: &'a str, span: [f64; 2], top: f64) -> Self {
        Self {
            x_title: "time t (s)",
            y_title,
            x: span,
            y: [0.0, if top > 0.0 { 1.08 * top } else { 1.0 }],
            timed: true,
        }
    }
}

/// One plotted curve, in the plot's units.
pub(crate) struct Series {
    pub x_title: String,
    pub y_title: String,
    pub name: String,
    pub points: Vec<DVec2>,
}

/// A strip of plots, side by side or stacked.
pub(crate) struct Plots {
    size: DVec2,
    time: f64,
    across: usize,
    added: usize,
    /// A bit for each of the plots still to come, set if it is shown.
    wanted: u8,
    /// If it is set, the curves are kept here too.
    pub series: Option<Vec<Series>>,
    /// Those of all the scene's plots, shown or not.
    pub titles: Vec<String>,
    /// How many rows the strip needs.
    pub rows: usize,
    pub shapes: Vec<Shape>,
    pub timed: Vec<Projection>,
}

impl Plots {
    pub fn new(size: DVec2, time: f64, wanted: u8) -> Self {
        Self {
            size,
            time,
            wanted,
            series: None,
            across: 1,
            added: 0,
            titles: Vec::new(),
            rows: 1,
            shapes: Vec::new(),
            timed: Vec::new(),
        }
    }

    /// Makes room for more plots than one. Call it before adding any.
    pub fn expect(&mut self, count: usize) {
        let count = (0..count).filter(|plot| self.wanted >> plot & 1 == 1).count().max(1);
        let fits = self.size.x / count as f64 >= LEAST_WIDTH;
        (self.across, self.rows) = if fits { (count, 1) } else { (1, count) };
    }

    pub fn add(&mut self, axes: &Axes, content: &mut dyn FnMut(&mut Sketch)) {
        let shown = self.wanted & 1 == 1;
        self.wanted >>= 1;
        self.titles.push(axes.y_title.into());
        if !shown {
            return;
        }
        let size = self.size / DVec2::new(self.across as f64, self.rows as f64);
        let corner = size * DVec2::new((self.added % self.across) as f64, (self.added / self.across) as f64);
        self.added += 1;
        let frame = Bounds::new(corner + MARGINS[0], corner + size - MARGINS[1]);
        let scale = frame.size() / DVec2::new(axes.x[1] - axes.x[0], axes.y[0] - axes.y[1]);
        if frame.size().min_element() < 10.0 || !scale.is_finite() || scale.abs().min_element() == 0.0 {
            return;
        }
        let view = Projection { frame, origin: frame.min - DVec2::new(axes.x[0], axes.y[1]) * scale, scale };
        let mut sketch = Sketch::new(view);
        self.rule(axes, &mut sketch);
        self.text(DVec2::new(corner.x + 10.0, corner.y + 12.0), axes.y_title.into(), Align::Left, Ink::Text);
        self.text(frame.max + DVec2::new(0.0, 26.0), axes.x_title.into(), Align::Right, Ink::Muted);
        if axes.timed {
            sketch.upright(self.time, Ink::Muted.line(1.0));
            self.timed.push(view);
        }
        sketch.curves = self.series.as_ref().map(|_| Vec::new());
        content(&mut sketch);
        for (name, points) in sketch.curves.take().unwrap_or_default() {
            let series = Series { x_title: axes.x_title.into(), y_title: axes.y_title.into(), name, points };
            self.series.get_or_insert_default().push(series);
        }
        let Bounds { min, max } = frame.grown(6.0);
        self.shapes.push(Shape::Clipped { min, max, shapes: sketch.finish() });
    }

    fn rule(&mut self, axes: &Axes, sketch: &mut Sketch) {
        let Projection { frame, scale, .. } = sketch.view;
        let (x_step, y_step) = (round_step(52.0 / scale.x), round_step(-22.0 / scale.y));
        for x in multiples(x_step, axes.x[0], axes.x[1]) {
            sketch.upright(x, Ink::Grid.line(1.0));
            let at = DVec2::new(sketch.view.pixel(DVec2::splat(x)).x, frame.max.y + 12.0);
            self.text(at, tick_text(x, x_step), Align::Center, Ink::Muted);
        }
        for y in multiples(y_step, axes.y[0], axes.y[1]) {
            sketch.level(y, if y == 0.0 { Ink::Muted } else { Ink::Grid }.line(1.0));
            let at = DVec2::new(frame.min.x - 8.0, sketch.view.pixel(DVec2::splat(y)).y);
            self.text(at, tick_text(y, y_step), Align::Right, Ink::Muted);
        }
    }

    fn text(&mut self, at: DVec2, text: String, align: Align, ink: Ink) {
        self.shapes.push(Shape::Text { at, text, align, ink });
    }
}
