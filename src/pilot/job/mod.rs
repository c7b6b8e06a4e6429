//! Jobs. They only act: each tick one says what it wishes of the helm and the trigger.

pub(super) mod custom;
mod shoot;
pub(crate) mod task;
mod travel;
mod wish;

pub(super) use self::shoot::closest_approach;

use self::custom::{CustomJob, OwnJob};
pub(super) use self::travel::arrival_distance;
pub use self::wish::Wish;
use super::Id;
use crate::math::{Dimensions, check};
use crate::{Error, ErrorKind, Result, Vector};

/// The most levels in one tree of jobs.
const MAX_DEPTH: usize = 8;
/// The most jobs in one tree.
pub(crate) const MAX_SIZE: usize = 64;

/// Something for a ship to do, with the jobs that run beside it.
///
/// ```
/// use leadshot::{Id, Job};
///
/// let strafe = Job::fly([400.0, 0.0]).with_parallel([Job::shoot_standing(Id(3))]);
/// assert_eq!(strafe.parallel().len(), 1);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    kind: JobKind,
    custom: Option<OwnJob>,
    parallel: Vec<Job>,
    /// Above [`MAX_DEPTH`] the children are dropped, so that nothing recurses further, and `check` fails.
    depth: usize,
}

/// What a [`Job`] does. Distances are between centres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum JobKind {
    /// See [`Job::fly`].
    #[non_exhaustive]
    Fly {
        /// Where to.
        to: Vector,
        /// How near is near enough, if that was given.
        within: Option<f64>,
    },
    /// See [`Job::follow`].
    #[non_exhaustive]
    Follow {
        /// What to follow.
        target: Id,
        /// How far off to stay: from the target or, with an offset, at most from that place.
        distance: f64,
        /// The place to keep, in the target's own axes.
        offset: Option<Vector>,
    },
    /// See [`Job::shoot_until_close`].
    #[non_exhaustive]
    ShootUntilClose {
        /// What to shoot.
        target: Id,
        /// Where the job ends.
        distance: f64,
    },
    /// See [`Job::shoot_standing`].
    #[non_exhaustive]
    ShootStanding {
        /// What to shoot.
        target: Id,
    },
    /// See [`Job::wait`].
    #[non_exhaustive]
    Wait {
        /// How long.
        seconds: f64,
    },
    /// One of your own, which [`Job::as_custom`] gives.
    Custom,
}

impl Job {
    pub(crate) fn of(kind: JobKind) -> Self {
        Self { kind, custom: None, parallel: Vec::new(), depth: 1 }
    }

    /// Flies to a point, and ends within the ship's own radius of it.
    pub fn fly(to: impl Into<Vector>) -> Self {
        Self::of(JobKind::Fly { to: to.into(), within: None })
    }

    /// Flies to a point, and ends `within` this distance of it.
    pub fn fly_within(to: impl Into<Vector>, within: f64) -> Self {
        Self::of(JobKind::Fly { to: to.into(), within: Some(within) })
    }

    /// Keeps `distance` from the target, at the target's speed, until it is gone.
    pub fn follow(target: Id, distance: f64) -> Self {
        Self::of(JobKind::Follow { target, distance, offset: None })
    }

    /// Keeps a place in formation until the target is gone. The `offset` has x ahead of it, and turns with it.
    pub fn follow_at(target: Id, offset: impl Into<Vector>) -> Self {
        Self::of(JobKind::Follow { target, distance: 0.0, offset: Some(offset.into()) })
    }

    /// Flies at the target, firing, until it is within `distance` or gone.
    pub fn shoot_until_close(target: Id, distance: f64) -> Self {
        Self::of(JobKind::ShootUntilClose { target, distance })
    }

    /// Stops, turns on the spot and fires, until the target is gone. It ends at once without a gun, or at a missile
    /// that has no radius.
    pub fn shoot_standing(target: Id) -> Self {
        Self::of(JobKind::ShootStanding { target })
    }

    /// Lets time pass, and leaves the helm to any job beside it.
    pub fn wait(seconds: f64) -> Self {
        Self::of(JobKind::Wait { seconds })
    }

    /// A job of your own.
    pub fn custom(job: impl CustomJob + Clone) -> Self {
        Self::own(OwnJob::new(job))
    }

    pub(crate) fn own(job: OwnJob) -> Self {
        Self { custom: Some(job), ..Self::of(JobKind::Custom) }
    }

    /// Adds jobs that run beside this one, and must finish too. A tree holds up to 64 jobs on 8 levels, and
    /// a larger one is refused when it is ordered.
    #[must_use]
    pub fn with_parallel(mut self, jobs: impl IntoIterator<Item = Self>) -> Self {
        for job in jobs.into_iter().take(MAX_SIZE) {
            self.depth = self.depth.max(job.depth + 1);
            self.parallel.push(job);
        }
        if self.depth > MAX_DEPTH {
            self.parallel.clear();
        }
        self
    }

    /// What it does.
    pub fn kind(&self) -> JobKind {
        self.kind
    }

    /// The jobs that run beside it.
    pub fn parallel(&self) -> &[Self] {
        &self.parallel
    }

    /// What [`Job::custom`] was given, in its present state.
    pub fn as_custom(&self) -> Option<&dyn CustomJob> {
        self.custom.as_ref().map(OwnJob::get)
    }

    /// Visits the tree, each job before its children, with its level from 0.
    pub(super) fn walk(&self, level: usize, visit: &mut dyn FnMut(&Self, usize)) {
        visit(self, level);
        self.parallel.iter().for_each(|job| job.walk(level + 1, visit));
    }

    pub(crate) fn size(&self) -> usize {
        1 + self.parallel.iter().map(Self::size).sum::<usize>()
    }

    /// Every entity that the tree names.
    pub(crate) fn targets(&self) -> Vec<Id> {
        let mut targets = Vec::new();
        self.walk(0, &mut |job, _| targets.extend(job.kind.target()));
        targets
    }

    /// Checks its own numbers and the size of its tree.
    pub(crate) fn check_root(&self, dimensions: Dimensions) -> Result<()> {
        if self.depth > MAX_DEPTH || self.size() > MAX_SIZE {
            return Err(Error::of(ErrorKind::OverLimit, "parallel", too_large()));
        }
        self.kind.check(dimensions)
    }

    pub(super) fn check(&self, dimensions: Dimensions) -> Result<()> {
        self.check_root(dimensions)?;
        check_each(&self.parallel, dimensions).map_err(|error| error.within("parallel"))
    }
}

pub(crate) fn too_large() -> String {
    format!("must make a tree of at most {MAX_SIZE} jobs on {MAX_DEPTH} levels")
}

pub(super) fn check_each(jobs: &[Job], dimensions: Dimensions) -> Result<()> {
    let check = |(index, job): (usize, &Job)| {
        job.check(dimensions).map_err(|error| error.within(&format!("[{index}]")))
    };
    jobs.iter().enumerate().try_for_each(check)
}

impl JobKind {
    pub(super) fn target(self) -> Option<Id> {
        match self {
            Self::Follow { target, .. }
            | Self::ShootUntilClose { target, .. }
            | Self::ShootStanding { target } => Some(target),
            Self::Fly { .. } | Self::Wait { .. } | Self::Custom => None,
        }
    }

    fn check(self, dimensions: Dimensions) -> Result<()> {
        match self {
            Self::Fly { to, within } => {
                dimensions.check("to", to)?;
                check::non_negative("within", within.unwrap_or(0.0)).map(drop)
            }
            Self::Follow { distance, offset, .. } => {
                dimensions.check("offset", offset.unwrap_or_default())?;
                check::non_negative("distance", distance).map(drop)
            }
            Self::ShootUntilClose { distance, .. } => check::non_negative("distance", distance).map(drop),
            Self::Wait { seconds } => check::non_negative("seconds", seconds).map(drop),
            Self::ShootStanding { .. } | Self::Custom => Ok(()),
        }
    }
}
