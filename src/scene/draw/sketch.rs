//! Turns drawing in world units into shapes in pixels.

use glam::DVec2;

use super::{Align, Bounds, FONT_SIZE, Ink, Pen, Projection, Shape};

/// Circles wider than this many pixels are slow to dash, and look straight anyway.
const LARGEST_RADIUS: f64 = 20_000.0;

pub(crate) struct Sketch {
    pub view: Projection,
    shapes: Vec<Shape>,
    pub(in crate::scene) labels: Vec<(DVec2, String, Ink)>,
    /// If it is set, every curve is kept here too, in world units.
    pub(super) curves: Option<Vec<(Ink, Vec<DVec2>)>>,
}

impl Sketch {
    pub fn new(view: Projection) -> Self {
        Self { view, shapes: Vec::new(), labels: Vec::new(), curves: None }
    }

    /// The world length of so many pixels.
    pub fn pixels(&self, pixels: f64) -> f64 {
        pixels / self.view.scale.x
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        self.stroke(&[from, to], pen);
    }

    /// A line through the points. It breaks at any that is not finite, and is cut to the view.
    pub fn curve(&mut self, points: &[DVec2], pen: Pen) {
        if let Some(curves) = &mut self.curves {
            curves.push((pen.ink, points.iter().copied().filter(|point| point.is_finite()).collect()));
        }
        self.stroke(points, pen);
    }

    fn stroke(&mut self, points: &[DVec2], pen: Pen) {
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

    /// A rectangle on whole pixels, so that neighbours show no seam.
    pub fn block(&mut self, corner: DVec2, opposite: DVec2, pen: Pen) {
        let (a, b) = (self.view.pixel(corner).round(), self.view.pixel(opposite).round());
        self.outline(vec![a, a.with_x(b.x), b, a.with_y(b.y)], pen);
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

    /// Text beside a point, on a side where it is whole, covers no other label and crosses fewest lines.
    pub fn label(&mut self, at: DVec2, text: impl Into<String>, ink: Ink) {
        let at = self.view.pixel(at);
        if self.view.frame.grown(1.0).contains(at) {
            self.labels.push((at, text.into(), ink));
        }
    }

    /// The shapes, with the labels placed on top. Those with no room are left out.
    pub fn finish(mut self) -> Vec<Shape> {
        const SIDES: [[f64; 2]; 8] = [
            [0.0, -1.0],
            [0.0, 1.0],
            [1.0, 0.0],
            [-1.0, 0.0],
            [1.0, -1.0],
            [-1.0, -1.0],
            [0.0, -1.8],
            [0.0, 1.8],
        ];
        let frame = self.view.frame;
        let mut taken: Vec<_> =
            self.labels.iter().map(|label| Bounds::around(label.0, DVec2::splat(5.0))).collect();
        for (at, text, ink) in self.labels {
            let half = DVec2::new(text.chars().count() as f64 * 0.27 * FONT_SIZE + 2.0, 0.6 * FONT_SIZE);
            let places =
                SIDES.iter().map(|side| Bounds::around(at + DVec2::from(*side) * (half + 13.0), half));
            let free = |place: &Bounds| {
                frame.contains(place.min)
                    && frame.contains(place.max)
                    && !taken.iter().any(|other| other.overlaps(*place))
            };
            if let Some(place) = places.filter(free).min_by_key(|place| crossings(&self.shapes, *place)) {
                self.shapes.push(Shape::Text { at: place.center(), text, align: Align::Center, ink });
                taken.push(place);
            }
        }
        self.shapes
    }
}

/// How many drawn lines pass through `place`. The grid does not count.
fn crossings(shapes: &[Shape], place: Bounds) -> usize {
    let crosses = |shape: &&Shape| match shape {
        Shape::Path { points, pen, .. } if pen.ink != Ink::Grid && pen.opacity > 0.4 => {
            points.windows(2).any(|ends| {
                let extent = Bounds::new(ends[0].min(ends[1]), ends[0].max(ends[1]));
                extent.overlaps(place) && place.clip(ends[0], ends[1]).is_some()
            })
        }
        Shape::Circle { center, radius, .. } => {
            let nearest = center.distance(center.clamp(place.min, place.max));
            nearest < *radius && *radius < nearest + place.size().y
        }
        _ => false,
    };
    shapes.iter().filter(crosses).count()
}
