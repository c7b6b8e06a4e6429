//! Text on a sketch, placed clear of handles, lines and other text.

use glam::DVec2;

use super::{Align, Bounds, FONT_SIZE, Ink, Shape, Sketch};

/// Where a label may stand from its point, best first.
const SIDES: [[f64; 2]; 12] = [
    [0.0, -1.0],
    [0.0, 1.0],
    [1.0, 0.0],
    [-1.0, 0.0],
    [1.0, -1.0],
    [-1.0, -1.0],
    [1.0, 1.0],
    [-1.0, 1.0],
    [0.0, -2.0],
    [0.0, 2.0],
    [0.0, -3.0],
    [0.0, 3.0],
];

/// Half the width and height of a text, roughly.
pub(super) fn half_size(text: &str) -> DVec2 {
    DVec2::new(text.chars().count() as f64 * 0.28 * FONT_SIZE + 2.0, 0.6 * FONT_SIZE)
}

impl Sketch {
    /// Text beside a point, on a side where it is whole, covers nothing and crosses fewest lines.
    pub fn label(&mut self, at: DVec2, text: impl Into<String>, ink: Ink) {
        let (at, text) = (self.view.pixel(at), text.into());
        if self.view.frame.grown(1.0).contains(at) && !text.is_empty() {
            self.labels.waiting.push((at, text, ink));
        }
    }

    /// Text at a point of the world, unless it would be cut off or cover other text.
    pub fn text(&mut self, at: DVec2, text: String, align: Align, ink: Ink) {
        let (at, half) = (self.view.pixel(at), half_size(&text));
        let shift = match align {
            Align::Left => half.x,
            Align::Center => 0.0,
            Align::Right => -half.x,
        };
        let place = Bounds::around(at + DVec2::X * shift, half);
        if self.is_free(place) {
            self.labels.taken.push(place);
            self.shapes.push(Shape::Text { at, text, align, ink });
        }
    }

    fn is_free(&self, place: Bounds) -> bool {
        let frame = self.view.frame;
        frame.contains(place.min)
            && frame.contains(place.max)
            && !self.labels.taken.iter().any(|other| other.overlaps(place))
    }

    /// The shapes, with the labels placed on top. Those with no room are left out.
    pub fn finish(mut self) -> Vec<Shape> {
        let waiting = std::mem::take(&mut self.labels.waiting);
        self.labels.taken.extend(waiting.iter().map(|label| Bounds::around(label.0, DVec2::splat(5.0))));
        for (at, text, ink) in waiting {
            let half = half_size(&text);
            let places =
                SIDES.iter().map(|side| Bounds::around(at + DVec2::from(*side) * (half + 14.0), half));
            let free = places.filter(|place| self.is_free(*place));
            // A far side has to be much clearer to be worth it.
            let cost = |place: &Bounds| {
                crossings(&self.shapes, *place) + 2 * usize::from((place.center() - at).y.abs() > 30.0)
            };
            if let Some(place) = free.min_by_key(cost) {
                self.shapes.push(Shape::Text { at: place.center(), text, align: Align::Center, ink });
                self.labels.taken.push(place);
            }
        }
        self.shapes
    }
}

/// How many drawn lines pass through `place`. The grid does not count.
fn crossings(shapes: &[Shape], place: Bounds) -> usize {
    let crosses = |shape: &&Shape| match shape {
        Shape::Path { points, closed, pen }
            if pen.ink != Ink::Grid && pen.width > 0.0 && pen.opacity > 0.4 =>
        {
            let ends = points.iter().skip(1).chain(points.first().filter(|_| *closed));
            points.iter().zip(ends).any(|(&from, &to)| {
                Bounds::new(from.min(to), from.max(to)).overlaps(place) && place.clip(from, to).is_some()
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
