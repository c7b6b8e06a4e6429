//! The figure as shapes, for the canvases and for export.

use glam::DVec2;

use super::Figure;
use super::report::list;
use super::style::Style;
use crate::scene::draw::{Bounds, Plots, Series, Shape, Sketch};
use crate::scene::pointer::HandleStyle;
use crate::wire::Value;

impl Figure {
    pub fn set_style(&mut self, style: Style) {
        self.style = style;
    }

    pub fn stage_shapes(&self) -> Vec<Shape> {
        let mut stage = Sketch::new(self.view());
        stage.beat = self.model.beat();
        stage.worded = self.style.labels.is_some();
        self.model.backdrop(&mut stage);
        self.model.draw(&mut stage);
        for handle in self.handles().iter().filter(|handle| handle.style != HandleStyle::Quiet) {
            stage.labels.keep_off(Bounds::around(self.view().pixel(handle.at), DVec2::splat(11.0)));
        }
        stage.labels.waiting.iter_mut().for_each(|label| label.1 = self.style.word(&label.1).into());
        let mut shapes = stage.finish();
        shapes.retain(|shape| self.style.labels.is_some() || !matches!(shape, Shape::Text { .. }));
        shapes
    }

    pub fn plot_shapes(&mut self) -> Vec<Shape> {
        let mut plots = Plots::new(self.plot_size, self.clock.shown(), self.style.plots);
        self.model.plot(&mut plots);
        (self.timed_plots, self.plot_rows) = (plots.timed, plots.rows);
        for shape in &mut plots.shapes {
            if let Shape::Text { text, .. } = shape {
                *text = self.style.word(text).into();
            }
        }
        plots.shapes
    }

    /// Every plotted curve, shown or not.
    pub fn series(&self) -> Value {
        let mut plots = Plots::new(DVec2::splat(2000.0), self.clock.shown(), u8::MAX);
        plots.series = Some(Vec::new());
        self.model.plot(&mut plots);
        let describe = |Series { x_title, y_title, name, points }| {
            let points = points.iter().map(|point| vec![point.x.into(), point.y.into()].into()).collect();
            let (plot, x) = (self.style.word(&y_title).into(), self.style.word(&x_title).into());
            Value::object([
                ("plot", plot),
                ("x", x),
                ("name", self.style.word(&name).into()),
                ("points", Value::List(points)),
            ])
        };
        Value::List(plots.series.into_iter().flatten().map(describe).collect())
    }

    /// Those of all the scene's plots, shown or not.
    pub fn plot_titles(&self) -> Value {
        let mut plots = Plots::new(self.plot_size, self.clock.shown(), 0);
        self.model.plot(&mut plots);
        list(plots.titles, Value::from)
    }
}
