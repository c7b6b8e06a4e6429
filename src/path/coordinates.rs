//! A path whose coordinates are formulas.

use std::sync::Arc;

use glam::DVec3;

use super::bounds::{Bounds, Extent};
use super::curve::Curve;
use super::formula::{self, Defined, Expression};
use crate::math::Dimensions;
use crate::math::interval::Interval;
use crate::{Error, ErrorKind, Result};

pub(super) const AXES: [&str; 3] = ["x", "y", "z"];

pub(crate) type Params = Vec<(String, f64)>;

type Parse = fn(&str, &str, &[(String, f64)]) -> Result<Expression>;

/// Two or three expressions in `t`.
pub(crate) struct Formula {
    /// As they were given.
    pub texts: Vec<String>,
    pub params: Params,
    /// Behind a trait, so that a download that parses no formula does not link their evaluation either.
    axes: Arc<dyn Axes>,
}

trait Axes: Send + Sync + std::panic::RefUnwindSafe {
    fn position(&self, t: f64) -> DVec3;
    fn motion(&self, t: f64) -> (DVec3, DVec3);
    fn bounds(&self, from: f64, to: f64, origin: DVec3) -> Bounds;
    fn most_along(&self, from: f64, to: f64, axis: DVec3) -> [f64; 2];
    fn cost(&self) -> usize;
    /// Whether z is always 0.
    fn is_flat(&self) -> bool;
}

impl Formula {
    pub fn parse(texts: Vec<String>, params: Params) -> Result<Arc<Self>> {
        Self::read(texts, params, Expression::parse)
    }

    /// See [`Expression::parse_stored`].
    pub fn parse_stored(texts: Vec<String>, params: Params) -> Result<Arc<Self>> {
        Self::read(texts, params, Expression::parse_stored)
    }

    fn read(texts: Vec<String>, params: Params, parse: Parse) -> Result<Arc<Self>> {
        formula::check_params(&params)?;
        let mut expressions = Vec::with_capacity(texts.len());
        for (axis, text) in AXES.iter().zip(&texts) {
            expressions.push(parse(axis, text, &params)?);
        }
        Ok(Arc::new(Self { texts, params, axes: Arc::new(expressions) }))
    }
}

impl Curve for Arc<Formula> {
    fn motion(&self, t: f64) -> (DVec3, DVec3) {
        self.axes.motion(t)
    }

    fn position(&self, t: f64, _parent: &str) -> Result<DVec3> {
        Ok(self.axes.position(t))
    }

    fn bounds(&self, from: f64, to: f64, origin: DVec3) -> Bounds {
        self.axes.bounds(from, to, origin)
    }

    fn most_along(&self, from: f64, to: f64, axis: DVec3) -> [f64; 2] {
        self.axes.most_along(from, to, axis)
    }

    fn has_local_bounds(&self) -> bool {
        true
    }

    fn cost(&self) -> usize {
        self.axes.cost()
    }

    fn in_world(&self, dimensions: Dimensions) -> Result<Self> {
        if dimensions == Dimensions::Two && !self.axes.is_flat() {
            return Err(Error::of(ErrorKind::OutOfRange, "z", "must be 0, because this is in the plane"));
        }
        let texts = self.texts.iter().take(dimensions.count()).cloned().collect();
        Ok(Arc::new(Formula { texts, params: self.params.clone(), axes: self.axes.clone() }))
    }
}

/// A corner exactly at an end must count, since the slope there may be the other side's.
fn with_ends(from: f64, to: f64) -> Interval {
    Interval::new((from - 1e-100).next_down(), (to + 1e-100).next_up())
}

impl Axes for Vec<Expression> {
    fn position(&self, t: f64) -> DVec3 {
        let mut position = [0.0; 3];
        for (coordinate, expression) in position.iter_mut().zip(self) {
            *coordinate = expression.value(t);
        }
        position.into()
    }

    fn motion(&self, t: f64) -> (DVec3, DVec3) {
        let (mut position, mut velocity) = ([0.0; 3], [0.0; 3]);
        for (axis, expression) in self.iter().enumerate() {
            (position[axis], velocity[axis]) = expression.value_and_slope(t);
        }
        (position.into(), velocity.into())
    }

    fn bounds(&self, from: f64, to: f64, origin: DVec3) -> Bounds {
        let times = with_ends(from, to);
        let [mut low, mut high, mut slope, mut bend] = [[0.0; 3]; 4];
        for (axis, expression) in self.iter().enumerate() {
            let enclosure = expression.enclose(times);
            (low[axis], high[axis]) = (enclosure.value.lo, enclosure.value.hi);
            (slope[axis], bend[axis]) = match enclosure.defined {
                Defined::Everywhere => (enclosure.slope.magnitude(), enclosure.bend.magnitude()),
                Defined::Partly => (f64::INFINITY, f64::INFINITY),
                Defined::Nowhere => return Bounds::ABSENT,
            };
        }
        let [speed, acceleration] = [slope, bend].map(|limits| DVec3::from(limits).length());
        Extent { low: low.into(), high: high.into(), speed, acceleration }.seen_from(origin)
    }

    fn most_along(&self, from: f64, to: f64, axis: DVec3) -> [f64; 2] {
        let terms = self.iter().zip(axis.to_array()).filter(|term| term.1 != 0.0);
        terms.fold([0.0; 2], |sum, (expression, share)| {
            let enclosure = expression.enclose(with_ends(from, to));
            let most = |range: Interval| (range.lo * share).max(range.hi * share);
            [sum[0] + most(enclosure.slope), sum[1] + most(enclosure.bend)]
        })
    }

    fn cost(&self) -> usize {
        self.iter().map(Expression::cost).sum()
    }

    fn is_flat(&self) -> bool {
        self.get(2).is_none_or(|z| {
            let enclosure = z.enclose(Interval::new(0.0, 1e15));
            matches!(enclosure.defined, Defined::Everywhere) && enclosure.value.magnitude() < 1e-200
        })
    }
}
