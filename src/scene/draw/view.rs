//! Which part of the world is on screen.

use crate::math::Limit;
use glam::DVec2;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub fn new(min: DVec2, max: DVec2) -> Self {
        Self { min, max }
    }

    pub fn around(center: DVec2, reach: DVec2) -> Self {
        Self::new(center - reach, center + reach)
    }

    /// The least that holds the points which are finite, or the origin if none is.
    pub fn of(points: impl IntoIterator<Item = DVec2>) -> Self {
        let mut finite = points.into_iter().filter(|point| point.is_finite());
        let first = finite.next().unwrap_or_default();
        Self::new(first, first).holding(finite)
    }

    /// Its longer side. A point has no scale, so it counts as of size 1.
    pub fn span(self) -> f64 {
        let span = self.size().max_element();
        if span > 0.0 { span } else { 1.0 }
    }

    /// Grown to hold the points, except those that are not finite.
    pub fn holding(self, points: impl IntoIterator<Item = DVec2>) -> Self {
        let finite = points.into_iter().filter(|point| point.is_finite());
        finite.fold(self, |bounds, point| Self::new(bounds.min.min(point), bounds.max.max(point)))
    }

    pub fn grown(self, by: f64) -> Self {
        Self::new(self.min - by, self.max + by)
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn center(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    pub fn contains(self, point: DVec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The part of the segment from `a` to `b` that is inside, by Liang–Barsky clipping.
    pub fn clip(self, a: DVec2, b: DVec2) -> Option<(DVec2, DVec2)> {
        if self.contains(a) && self.contains(b) {
            return Some((a, b));
        }
        let (to_min, to_max) = ((self.min - a) / (b - a), (self.max - a) / (b - a));
        let enter = to_min.min(to_max).max_element().max(0.0);
        let leave = to_min.max(to_max).min_element().min(1.0);
        let (from, to) = (a + (b - a) * enter, if leave < 1.0 { a + (b - a) * leave } else { b });
        let sound = self.grown(1.0);
        (enter < leave && sound.contains(from) && sound.contains(to)).then_some((from, to))
    }
}

/// pixel = origin + world · scale, inside `frame`.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub frame: Bounds,
    pub origin: DVec2,
    pub scale: DVec2,
}

impl Projection {
    pub fn pixel(&self, world: DVec2) -> DVec2 {
        self.origin + world * self.scale
    }

    pub fn world(&self, pixel: DVec2) -> DVec2 {
        (pixel - self.origin) / self.scale
    }

    pub fn visible(&self) -> Bounds {
        Bounds::around(self.world(self.frame.center()), self.frame.size() / self.scale.abs() / 2.0)
    }
}

/// The stage's centre, and its pixels per unit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Camera {
    pub center: DVec2,
    pub zoom: f64,
}

impl Camera {
    /// Held to where a pixel is still wider than the rounding of the coordinates.
    fn usable(zoom: f64, center: DVec2) -> f64 {
        zoom.min(1e13 / center.abs().max_element()).limit(1e-40, 1e40)
    }

    pub fn fitting(action: Bounds, stage: DVec2) -> Self {
        // The margin leaves room for handles and labels.
        let room = (stage - DVec2::new(84.0, 76.0)).max(stage / 2.0);
        let zoom = (room / action.size().max(DVec2::splat(action.span() / 8.0))).min_element();
        Self { center: action.center(), zoom: Self::usable(zoom, action.center()) }
    }

    pub fn projection(self, stage: DVec2, y_down: bool) -> Projection {
        let scale = DVec2::new(self.zoom, if y_down { self.zoom } else { -self.zoom });
        Projection {
            frame: Bounds::new(DVec2::ZERO, stage),
            origin: stage / 2.0 - self.center * scale,
            scale,
        }
    }

    /// The world length of one pixel.
    pub fn pixel(self) -> f64 {
        1.0 / self.zoom
    }

    /// Zoomed so that `fixed` stays where it is on screen.
    pub fn zoomed(self, factor: f64, fixed: DVec2) -> Self {
        let zoom = Self::usable(self.zoom * factor, fixed);
        Self { center: fixed + (self.center - fixed) * (self.zoom / zoom), zoom }
    }

    /// `share` of the way to `goal`, and exactly there once the rest would not show.
    pub fn toward(self, goal: Self, share: f64) -> Self {
        let ratio = goal.zoom / self.zoom;
        if (ratio - 1.0).abs() < 0.002 && self.center.distance(goal.center) * goal.zoom < 0.5 {
            return goal;
        }
        // Easing across a change of units would show an empty stage for seconds.
        if !(0.05..20.0).contains(&ratio) || self.center.distance(goal.center) * goal.zoom > 1e4 {
            return goal;
        }
        Self { center: self.center.lerp(goal.center, share), zoom: self.zoom * libm::pow(ratio, share) }
    }
}
