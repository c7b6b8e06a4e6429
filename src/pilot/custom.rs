//! Jobs and pilots that users write, and how snapshots bring them back.

use std::fmt;
use std::sync::Arc;

use super::{Plan, View, Wish};
use crate::{Error, Result};

/// A job of your own, for [`Job::custom`](super::Job::custom).
///
/// Replays stay identical as long as it depends only on its own state and the view.
pub trait CustomJob: Send + Sync + 'static {
    /// Its name in a snapshot and in the [`Registry`].
    fn kind(&self) -> &'static str;

    /// Its whole state, as text that the function in the [`Registry`] reads.
    fn save(&self) -> String;

    /// Called once a tick while its tree runs, until it gives [`Wish::done`].
    fn act(&mut self, view: &View) -> Wish;
}

/// A pilot of your own, for [`Pilot::custom`](super::Pilot::custom).
///
/// Replays stay identical as long as it depends only on its own state, the view and the plan.
pub trait CustomPilot: Send + Sync + 'static {
    /// Its name in a snapshot and in the [`Registry`].
    fn kind(&self) -> &'static str;

    /// Its whole state, as text that the function in the [`Registry`] reads. The plan is saved for it.
    fn save(&self) -> String;

    /// Called once a tick, before the jobs act. Orders from outside arrive in the same plan.
    fn decide(&mut self, view: &View, plan: &mut Plan);
}

type Restorers<T> = Vec<(&'static str, Arc<dyn Fn(&str) -> Option<T> + Send + Sync>)>;

/// The functions that restore your own jobs and pilots from the text that they saved.
#[derive(Clone, Default)]
pub struct Registry {
    jobs: Restorers<OwnJob>,
    pilots: Restorers<OwnPilot>,
}

impl Registry {
    /// One that knows only the built-in jobs and pilots.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a kind of job. `restore` gives `None` for text that it cannot read.
    #[must_use]
    pub fn with_job<J: CustomJob + Clone>(
        mut self,
        kind: &'static str,
        restore: impl Fn(&str) -> Option<J> + Send + Sync + 'static,
    ) -> Self {
        self.jobs.push((kind, Arc::new(move |text| restore(text).map(OwnJob::new))));
        self
    }

    /// Adds a kind of pilot. `restore` gives `None` for text that it cannot read.
    #[must_use]
    pub fn with_pilot<P: CustomPilot + Clone>(
        mut self,
        kind: &'static str,
        restore: impl Fn(&str) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        self.pilots.push((kind, Arc::new(move |text| restore(text).map(OwnPilot::new))));
        self
    }

    pub(crate) fn job(&self, kind: &str, state: &str) -> Result<OwnJob> {
        restore(&self.jobs, kind, state)
    }

    pub(crate) fn pilot(&self, kind: &str, state: &str) -> Result<OwnPilot> {
        restore(&self.pilots, kind, state)
    }
}

impl fmt::Debug for Registry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (jobs, pilots) = (self.jobs.iter().map(|job| job.0), self.pilots.iter().map(|pilot| pilot.0));
        out.debug_list().entries(jobs.chain(pilots)).finish()
    }
}

fn restore<T>(restorers: &Restorers<T>, kind: &str, state: &str) -> Result<T> {
    let Some((_, restore)) = restorers.iter().rfind(|(known, _)| *known == kind) else {
        let kind: String = kind.chars().take(40).collect();
        return Err(Error::new("name", format!("is \"{kind}\", which is not in the registry")));
    };
    restore(state).ok_or_else(|| Error::new("state", format!("is not a saved \"{kind}\"")))
}

/// A box round a user's value that can be cloned, compared and shown, which a trait object cannot.
macro_rules! boxed {
    ($name:ident, $cloneable:ident, $user:ident) => {
        trait $cloneable: $user {
            fn duplicate(&self) -> $name;
        }

        impl<T: $user + Clone> $cloneable for T {
            fn duplicate(&self) -> $name {
                $name::new(self.clone())
            }
        }

        pub(crate) struct $name(Box<dyn $cloneable>);

        impl $name {
            pub fn new(value: impl $user + Clone) -> Self {
                Self(Box::new(value))
            }

            pub fn get(&self) -> &dyn $user {
                &*self.0
            }

            pub fn get_mut(&mut self) -> &mut dyn $user {
                &mut *self.0
            }
        }

        impl Clone for $name {
            fn clone(&self) -> Self {
                self.0.duplicate()
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.0.kind() == other.0.kind() && self.0.save() == other.0.save()
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.debug_tuple(self.0.kind()).field(&self.0.save()).finish()
            }
        }
    };
}

boxed!(OwnJob, CloneableJob, CustomJob);
boxed!(OwnPilot, CloneablePilot, CustomPilot);
