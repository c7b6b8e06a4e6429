//! The descriptions of the library's types, one file a part.

pub(crate) mod aim;
pub(crate) mod batch;
pub(crate) mod collide;
pub(crate) mod entity;
pub(crate) mod job;
pub(crate) mod lob;
pub(crate) mod missile;
pub(crate) mod path;
pub(crate) mod pilot;
pub(crate) mod team;
pub(crate) mod tracker;
pub(crate) mod world;
