//! Drawing in three dimensions. A [`Lens`] flattens space onto the stage, a [`Floor`] shows where things stand in it,
//! and [`Solids`] paints what is opaque.

mod face;
mod floor;
mod lens;
mod models;
mod solids;
#[cfg(test)]
mod tests;

pub(crate) use floor::Floor;
pub(crate) use lens::Lens;
pub(crate) use solids::Solids;
