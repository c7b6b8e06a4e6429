//! Routes through points. Every kind becomes a list of cubics in time, whose bounds are exact.

mod cubic;
mod legs;
mod route;
mod spec;
mod timetable;

pub(crate) use self::route::Route;
pub(crate) use self::spec::{MOST_POINTS, Pace, Shape};
pub use self::spec::{PathEnd, Waypoints};
