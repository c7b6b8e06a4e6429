//! Avoidance in the open, for seconds ahead: receding-horizon, prioritised planning.
//!
//! `choice` tests a fixed set of motion primitives (`manoeuvre`) with a `lookahead`, and `plan` commits to the best as
//! a course that ends in a safe stop. `classic` is there for comparison.

mod choice;
pub(crate) mod classic;
mod forecast;
mod lookahead;
mod manoeuvre;
mod neighbours;
mod plan;
mod scale;

pub(crate) use self::plan::{direct_path, plan_course, rejected_paths};
