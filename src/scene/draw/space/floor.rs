//! The level grid under a scene, and the marks on it that show where things stand.

use glam::{DVec2, DVec3};

use super::Lens;
use crate::scene::draw::grid::{is_multiple, tick_text};
use crate::scene::draw::labels::half_size;
use crate::scene::draw::{Align, Bounds, Ink, Sketch};
use crate::scene::scale::{multiples, round_step};

#[derive(Clone, Copy)]
pub(crate) struct Floor {
    /// Two opposite corners, on the grid's lines and at one height.
    low: DVec3,
    high: DVec3,
    step: f64,
}

impl Floor {
    /// The least that lies under all the points which are finite.
    pub fn under(points: &[DVec3]) -> Self {
        let (mut low, mut high) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        for &point in points.iter().filter(|point| point.is_finite()) {
            (low, high) = (low.min(point), high.max(point));
        }
        if !low.is_finite() {
            (low, high) = (DVec3::ZERO, DVec3::ZERO);
        }
        let size = Some((high - low).max_element()).filter(|size| *size > 0.0).unwrap_or(1.0);
        let step = round_step(size / 18.0);
        // Nothing stands on its very edge, and a scene that is flat still gets a floor with some width.
        let margin = DVec3::new(0.2, -1e-9, 0.2);
        let (low, high) = ((low / step - margin).floor() * step, (high / step + margin).ceil() * step);
        Self { low, high: high.with_y(low.y), step }
    }

    pub fn height(&self) -> f64 {
        self.low.y
    }

    /// Where the shadow of `point` falls.
    fn below(&self, point: DVec3) -> DVec3 {
        point.with_y(self.low.y)
    }

    /// What the view should hold: the `action`, the shadows of `points`, and the middle of each edge. The
    /// corners are empty, and would shrink the rest.
    pub fn framing(&self, lens: &Lens, action: Bounds, points: &[DVec3]) -> Bounds {
        let (Self { low, high, .. }, middle) = (*self, self.low.midpoint(self.high));
        let edges =
            [middle.with_x(low.x), middle.with_x(high.x), middle.with_z(low.z), middle.with_z(high.z)];
        action.holding(points.iter().chain(&edges).map(|point| lens.flat(self.below(*point))))
    }

    pub fn draw(&self, stage: &mut Sketch, lens: &Lens) {
        let Self { low, high, step } = *self;
        let plate: Vec<DVec2> = lens
            .view(&[low, low.with_x(high.x), high, low.with_z(high.z)])
            .iter()
            .map(|corner| corner.truncate())
            .collect();
        stage.polygon(&plate, Ink::Muted.line(1.0).filled(0.2).faded(0.35));
        for (name, along, across) in [("x = ", DVec3::X, DVec3::Z), ("z = ", DVec3::Z, DVec3::X)] {
            let (width, middle) = (across * (high - low).dot(across), low.midpoint(high).dot(along));
            for value in multiples(step, low.dot(along), high.dot(along)) {
                let start = low + along * (value - low.dot(along));
                // The numbers stand on the edge that is nearer to the eye.
                let ends =
                    if lens.back.dot(across) > 0.0 { [start, start + width] } else { [start + width, start] };
                lens.curve(stage, &ends, Ink::Muted.line(1.0).faded(0.14));
                if is_multiple(value, 2.0 * step) {
                    let is_named = (-0.75..1.25).contains(&((value - middle) / step));
                    let text = String::from(if is_named { name } else { "" }) + &tick_text(value, step);
                    let (far, near) = (lens.flat(ends[0]), lens.flat(ends[1]));
                    let at = near
                        + (near - far).normalize_or_zero() * (half_size(&text) + 8.0) * stage.pixels(1.0);
                    stage.text(at, text, Align::Center, Ink::Muted);
                }
            }
        }
        let height = format!("floor at y = {}", tick_text(low.y, step));
        stage.text(stage.corner(8.0, -12.0), height, Align::Left, Ink::Muted);
    }

    /// A line from `point` down to a spot of shadow.
    pub fn stalk(&self, stage: &mut Sketch, lens: &Lens, point: DVec3, ink: Ink) {
        lens.curve(stage, &[point, self.below(point)], ink.line(1.0).faded(0.5));
        stage.dot(lens.flat(self.below(point)), 2.5, ink.fill(0.6));
    }

    /// The shadow of a line through the points.
    pub fn track(&self, stage: &mut Sketch, lens: &Lens, points: &[DVec3], ink: Ink) {
        let mut shadow = points.to_vec();
        shadow.iter_mut().for_each(|point| *point = self.below(*point));
        lens.curve(stage, &shadow, ink.line(2.0).faded(0.22));
    }
}
