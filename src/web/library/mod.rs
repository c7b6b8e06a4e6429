//! The exports of the npm package, one file a part. Each has a namesake in `js/`, which holds the types.

mod aim;
mod answer;
mod batch;
mod collide;
mod host;
mod instances;
mod missile;
mod path;
mod tracker;
mod world;
