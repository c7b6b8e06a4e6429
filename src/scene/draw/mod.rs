//! Drawing as data: scenes sketch in world units, and painters get shapes in CSS pixels.

mod contour;
pub(super) mod glyphs;
mod grid;
mod labels;
mod map;
pub(super) mod orbit;
mod plot;
mod shape;
mod sketch;
mod space;
mod view;

pub(super) use grid::{grid, grid_step};
pub(super) use map::Map;
pub(super) use orbit::Orbit;
pub(super) use plot::{Axes, Plots, Series};
pub(crate) use shape::{Align, DASH, FONT_SIZE, Ink, Pen, Shape, Tone};
pub(super) use sketch::Sketch;
pub(super) use space::{Floor, Lens, Solids};
pub(super) use view::{Bounds, Camera, Projection};
