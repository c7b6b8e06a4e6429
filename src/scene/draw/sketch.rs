//! Turns drawing in world units into shapes in pixels.

use glam::DVec2;

use super::{Bounds, Ink, Pen, Projection, Shape, Tone};

/// Circles wider than this many pixels are slow to dash, and look straight anyway.
const LARGEST_RADIUS: f64 = 20_000.0;

pub(crate) struct Sketch {
    pub view: Projection,
    /// The scene's beat, which paces flashes.
    pub beat: f64,
    /// Whether its text is shown. Keys that mean nothing without it are left out too.
    pub worded: bool,
    pub(super) shapes: Vec<Shape>,
    pub labels: Labels,
    /// If it is set, every named curve is kept here too, in world units.
    pub(super) curves: Option<Vec<(String, Vec<DVec2>)>>,
}

#[derive(Default)]
pub(crate) struct Labels {
    /// Each with the pixel that it is about.
    pub waiting: Vec<(DVec2, String, Ink)>,
    /// The pixels that they must keep off.
    pub(super) taken: Vec<Bounds>,
}

impl Labels {
    pub fn keep_off(&mut self, pixels: Bounds) {
        self.taken.push(pixels);
    }
}

impl Sketch {
    pub fn new(view: Projection) -> Self {
        Self { view, beat: 1.0, worded: true, shapes: Vec::new(), labels: Labels::default(), curves: None }
    }

    /// The world length of so many pixels.
    pub fn pixels(&self, pixels: f64) -> f64 {
        pixels / self.view.scale.x
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        self.curve(&[from, to], pen);
    }

    /// A curve of a plot, which a table of the plots has under `name`.
    pub fn series(&mut self, name: &str, points: &[DVec2], pen: Pen) {
        if let Some(curves) = &mut self.curves {
            curves.push((name.into(), points.iter().copied().filter(|point| point.is_finite()).collect()));
        }
        self.curve(points, pen);
    }

    /// A line through the points. It breaks at any that is not finite, and is cut to the view.
    pub fn curve(&mut self, points: &[DVec2], pen: Pen) {
        let frame = self.view.frame.grown(20.0);
        let mut run: Vec<DVec2> = Vec::new();
        for pair in points.windows(2) {
            let (a, b) = (self.view.pixel(pair[0]), self.view.pixel(pair[1]));
            let Some((from, to)) = (a.is_finite() && b.is_finite()).then(|| frame.clip(a, b)).flatten()
            else {
                continue;
            };
            if run.last() != Some(&from) {
                self.path(std::mem::replace(&mut run, vec![from]), false, pen);
            }
            run.push(to);
        }
        self.path(run, false, pen);
    }

    /// A curve that fades toward its start.
    pub fn trail(&mut self, points: &[DVec2], pen: Pen) {
        let stride = points.len().div_ceil(10).max(1);
        for start in (0..points.len()).step_by(stride) {
            let end = (start + stride + 1).min(points.len());
            self.curve(&points[start..end], pen.faded(end as f64 / points.len() as f64));
        }
    }

    pub fn polygon(&mut self, corners: &[DVec2], pen: Pen) {
        self.outline(corners.iter().map(|corner| self.view.pixel(*corner)).collect(), pen);
    }

    /// A polygon of fixed size on screen. Its corners are in pixels, with +x along `heading`.
    pub fn glyph(&mut self, at: DVec2, heading: DVec2, corners: &[[f32; 2]], pen: Pen) {
        let center = self.view.pixel(at);
        let forward = (heading * self.view.scale).normalize_or(DVec2::X);
        let place = |&[x, y]: &[f32; 2]| center + forward.rotate(DVec2::new(x.into(), y.into()));
        self.outline(corners.iter().map(place).collect(), pen);
    }

    fn outline(&mut self, points: Vec<DVec2>, pen: Pen) {
        let Some(&first) = points.first() else { return };
        let extent = Bounds::new(first, first).holding(points.iter().copied());
        if points.iter().all(|point| point.is_finite()) && extent.grown(4.0).overlaps(self.view.frame) {
            let dashed = pen.dashed && extent.size().max_element() < LARGEST_RADIUS;
            self.path(points, true, Pen { dashed, ..pen });
        }
    }

    fn path(&mut self, points: Vec<DVec2>, closed: bool, pen: Pen) {
        if points.len() > 1 {
            self.shapes.push(Shape::Path { points, closed, pen });
        }
    }

    pub fn circle(&mut self, center: DVec2, radius: f64, pen: Pen) {
        self.dot(center, radius * self.view.scale.x, pen);
    }

    /// A circle whose radius is in pixels.
    pub fn dot(&mut self, center: DVec2, radius: f64, pen: Pen) {
        let center = self.view.pixel(center);
        if radius > 0.0 && radius < LARGEST_RADIUS && self.view.frame.grown(radius + 4.0).contains(center) {
            self.shapes.push(Shape::Circle { center, radius, pen });
        }
    }

    pub fn arrow(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        let along = to - from;
        let length = (along * self.view.scale).length();
        if length > 9.0 {
            self.line(from, to - along * (7.0 / length), pen);
            self.glyph(to, along, &[[0.0, 0.0], [-9.0, 4.0], [-9.0, -4.0]], pen.ink.fill(pen.opacity));
        }
    }

    /// A line from the bottom of the view to its top.
    pub fn upright(&mut self, x: f64, pen: Pen) {
        let visible = self.view.visible();
        self.line(DVec2::new(x, visible.min.y), DVec2::new(x, visible.max.y), pen);
    }

    /// A line across the view.
    pub fn level(&mut self, y: f64, pen: Pen) {
        let visible = self.view.visible();
        self.line(DVec2::new(visible.min.x, y), DVec2::new(visible.max.x, y), pen);
    }

    /// A fill bounded by several rings.
    pub fn region(&mut self, rings: &[Vec<DVec2>], pen: Pen) {
        self.toned(rings, pen, None);
    }

    pub(super) fn toned(&mut self, rings: &[Vec<DVec2>], pen: Pen, tone: Option<Tone>) {
        let ring = |ring: &Vec<DVec2>| ring.iter().map(|point| self.view.pixel(*point)).collect();
        self.shapes.push(Shape::Region { rings: rings.iter().map(ring).collect(), pen, tone });
    }

    /// The point of the world at a pixel, counted from the view's top left or, if negative, its bottom right.
    pub fn corner(&self, x: f64, y: f64) -> DVec2 {
        let (offset, Bounds { min, max }) = (DVec2::new(x, y), self.view.frame);
        self.view.world(DVec2::select(offset.cmplt(DVec2::ZERO), max, min) + offset)
    }
}
