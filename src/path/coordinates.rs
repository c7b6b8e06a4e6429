//! A path whose coordinates are formulas.

use glam::DVec3;

use super::bounds::{Bounds, Extent};
use super::formula::{self, Defined, Expression};
use crate::data::Value;
use crate::math::interval::Interval;
use crate::{Error, Result};

pub(super) const AXES: [&str; 3] = ["x", "y", "z"];

/// Two or three expressions in `t`.
pub(super) struct Coordinates {
    expressions: Vec<Expression>,
    /// As they were given.
    texts: Vec<String>,
    params: Vec<(String, f64)>,
}

impl Coordinates {
    pub fn parse(texts: &[&str], params: &[(&str, f64)]) -> Result<Self> {
        let params: Vec<_> = params.iter().map(|&(name, value)| (name.to_owned(), value)).collect();
        formula::check_params(&params)?;
        let mut expressions = Vec::with_capacity(texts.len());
        for (axis, text) in AXES.iter().zip(texts) {
            expressions.push(Expression::parse(axis, text, &params)?);
        }
        Ok(Self { expressions, texts: texts.iter().map(|&text| text.to_owned()).collect(), params })
    }

    pub fn planar_fields(&self) -> Result<Vec<(&'static str, Value)>> {
        let is_flat = |z: &Expression| {
            let enclosure = z.enclose(Interval::new(0.0, 1e15));
            matches!(enclosure.defined, Defined::Everywhere) && enclosure.value.magnitude() < 1e-200
        };
        if !self.expressions.get(2).is_none_or(is_flat) {
            return Err(Error::new("z", "must be 0, because this is in the plane"));
        }
        let params = self.params.iter().map(|(name, value)| (name.clone(), Value::Number(*value)));
        Ok(vec![
            ("kind", "formula".into()),
            ("x", self.texts[0].as_str().into()),
            ("y", self.texts[1].as_str().into()),
            ("params", Value::Object(params.collect())),
        ])
    }

    pub fn cost(&self) -> usize {
        self.expressions.iter().map(Expression::cost).sum()
    }

    pub fn position(&self, t: f64) -> DVec3 {
        let mut position = [0.0; 3];
        for (coordinate, expression) in position.iter_mut().zip(&self.expressions) {
            *coordinate = expression.value(t);
        }
        position.into()
    }

    pub fn motion(&self, t: f64) -> (DVec3, DVec3) {
        let (mut position, mut velocity) = ([0.0; 3], [0.0; 3]);
        for (axis, expression) in self.expressions.iter().enumerate() {
            (position[axis], velocity[axis]) = expression.value_and_slope(t);
        }
        (position.into(), velocity.into())
    }

    pub fn bounds(&self, from: f64, to: f64, origin: DVec3) -> Bounds {
        // A corner exactly at an end must count, since the slope there may be the other side's.
        let times = Interval::new((from - 1e-100).next_down(), (to + 1e-100).next_up());
        let [mut low, mut high, mut slope, mut bend] = [[0.0; 3]; 4];
        for (axis, expression) in self.expressions.iter().enumerate() {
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
}
