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
    const ZOOMS: (f64, f64) = (1e-5, 1e3);

    pub fn fitting(action: Bounds, stage: DVec2) -> Self {
        // The margin leaves room for handles and labels.
        let room = (stage - DVec2::new(64.0, 56.0)).max(stage / 2.0);
        let zoom = (room / action.size().max(DVec2::ONE)).min_element();
        Self { center: action.center(), zoom: zoom.limit(Self::ZOOMS.0, Self::ZOOMS.1) }
    }

    pub fn projection(self, stage: DVec2, y_down: bool) -> Projection {
        let scale = DVec2::new(self.zoom, if y_down { self.zoom } else { -self.zoom });
        Projection {
            frame: Bounds::new(DVec2::ZERO, stage),
            origin: stage / 2.0 - self.center * scale,
            scale,
        }
    }

    /// Zoomed so that `fixed` stays where it is on screen.
    pub fn zoomed(self, factor: f64, fixed: DVec2) -> Self {
        let zoom = (self.zoom * factor).limit(Self::ZOOMS.0, Self::ZOOMS.1);
        Self { center: fixed + (self.center - fixed) * (self.zoom / zoom), zoom }
    }

    /// `share` of the way to `goal`, and exactly there once the rest would not show.
    pub fn toward(self, goal: Self, share: f64) -> Self {
        let ratio = goal.zoom / self.zoom;
        if (ratio - 1.0).abs() < 0.002 && self.center.distance(goal.center) * goal.zoom < 0.5 {
            return goal;
        }
        Self { center: self.center.lerp(goal.center, share), zoom: self.zoom * libm::pow(ratio, share) }
    }
}
