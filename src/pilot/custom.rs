//! Pilots that users write, and how snapshots bring back their pilots and jobs.

use std::fmt;
use std::sync::Arc;

use super::boxed::boxed;
use super::job::custom::{CustomJob, OwnJob};
use super::{Plan, View};
use crate::{Error, ErrorKind, Result};

/// A pilot of your own, for [`Pilot::custom`](super::Pilot::custom).
///
/// Replays stay identical as long as it depends only on its own state, the view and the plan.
///
/// ```
/// use leadshot::{CustomPilot, Job, Pilot, Plan, View};
///
/// /// Stands its ground, and shoots whatever comes near.
/// #[derive(Clone)]
/// struct Sentry;
///
/// impl CustomPilot for Sentry {
///     fn kind(&self) -> &'static str {
///         "sentry"
///     }
///     fn save(&self) -> String {
///         String::new()
///     }
///     fn decide(&mut self, view: &View, plan: &mut Plan) {
///         if let Some(enemy) = view.nearest_enemy(300.0).filter(|_| plan.is_empty()) {
///             plan.interrupt(Job::shoot_standing(enemy.id)).expect("the plan is empty");
///         }
///     }
/// }
///
/// let pilot = Pilot::custom(Sentry);
/// ```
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
///
/// ```
/// use leadshot::{Collider, CustomJob, Engine, Job, Part, Pilot, Registry, ShipSpec, View, Wish, World};
///
/// #[derive(Clone)]
/// struct Count(u32);
///
/// impl CustomJob for Count {
///     fn kind(&self) -> &'static str {
///         "count"
///     }
///     fn save(&self) -> String {
///         self.0.to_string()
///     }
///     fn act(&mut self, _: &View) -> Wish {
///         self.0 += 1;
///         Wish::idle()
///     }
/// }
///
/// let mut world = World::new(1);
/// let hull = Collider::new([Part::sphere([0.0, 0.0], 10.0)])?;
/// let pilot = Pilot::remote([Job::custom(Count(0))]);
/// world.add_ship(ShipSpec::new([0.0, 0.0], 0.0, hull, Engine::new(60.0, 40.0, 1.0), pilot))?;
///
/// let registry = Registry::new().with_job("count", |text| text.parse().ok().map(Count));
/// assert_eq!(World::restore_with(&world.snapshot(), &registry)?.hash(), world.hash());
/// # Ok::<(), leadshot::Error>(())
/// ```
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
        return Err(Error::of(
            ErrorKind::Unsupported,
            "name",
            format!("is \"{kind}\", which is not in the registry"),
        ));
    };
    restore(state).ok_or_else(|| Error::new("state", format!("is not a saved \"{kind}\"")))
}

boxed!(OwnPilot, CloneablePilot, CustomPilot);
