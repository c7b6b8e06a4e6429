//! Jobs that users write.

use super::Wish;
use crate::pilot::View;
use crate::pilot::boxed::boxed;

/// A job of your own, for [`Job::custom`](super::Job::custom).
///
/// Replays stay identical as long as it depends only on its own state and the view.
///
/// ```
/// use leadshot::{CustomJob, Id, Job, View, Wish};
///
/// /// Keeps the nose on a target, and holds its fire.
/// #[derive(Clone)]
/// struct Menace(Id);
///
/// impl CustomJob for Menace {
///     fn kind(&self) -> &'static str {
///         "menace"
///     }
///     fn save(&self) -> String {
///         self.0.0.to_string()
///     }
///     fn act(&mut self, view: &View) -> Wish {
///         view.lead(self.0).map_or(Wish::done(), Wish::face)
///     }
/// }
///
/// let job = Job::custom(Menace(Id(3)));
/// ```
pub trait CustomJob: Send + Sync + 'static {
    /// Its name in a snapshot and in the [`Registry`](crate::Registry).
    fn kind(&self) -> &'static str;

    /// Its whole state, as text that the function in the [`Registry`](crate::Registry) reads.
    fn save(&self) -> String;

    /// Called once a tick while its tree runs, until it gives [`Wish::done`].
    fn act(&mut self, view: &View) -> Wish;
}

boxed!(OwnJob, CloneableJob, CustomJob);
