//! A queue of trees of jobs.

use std::collections::VecDeque;

use glam::DVec3;

use super::Job;
use super::job::check_each;
use super::job::task::Task;
use crate::math::check::LARGEST;
use crate::math::{Dimensions, Limit};
use crate::{Error, ErrorKind, Result, Vector};

/// The most trees in a queue, and the most points in a route.
pub(crate) const MAX_QUEUE: usize = 10_000;

/// A ship's queue of jobs. The first one runs, with its parallel jobs, and the rest wait.
///
/// An edit that fails changes nothing. It fails for a job with a bad number, or past 10,000 jobs. A default plan is
/// for the plane, so a pilot in space empties its own with [`clear`](Self::clear).
///
/// ```
/// use leadshot::{Job, Plan};
///
/// let mut plan = Plan::default();
/// plan.enqueue(vec![Job::fly([100.0, 0.0])])?;
/// plan.interrupt(Job::wait(1.0))?;
/// assert_eq!((plan.cancel(), plan.jobs().len()), (Some(Job::wait(1.0)), 1));
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub(crate) tasks: VecDeque<Task>,
    /// Those of its ship's world, which its jobs must keep to.
    pub(crate) dimensions: Dimensions,
}

impl Plan {
    pub(crate) fn empty(dimensions: Dimensions) -> Self {
        Self { tasks: VecDeque::new(), dimensions }
    }

    /// The jobs, starting with the one that runs.
    pub fn jobs(&self) -> impl ExactSizeIterator<Item = &Job> {
        self.tasks.iter().map(|task| &task.job)
    }

    /// Whether there is nothing to do.
    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Drops the running job, and gives it back. The next one starts.
    pub fn cancel(&mut self) -> Option<Job> {
        self.tasks.pop_front().map(|task| task.job)
    }

    /// Drops every job.
    pub fn clear(&mut self) {
        self.tasks.clear();
    }

    /// Drops every job, and queues these.
    pub fn replace(&mut self, jobs: Vec<Job>) -> Result<()> {
        let mut plan = Self::empty(self.dimensions);
        plan.enqueue(jobs)?;
        *self = plan;
        Ok(())
    }

    /// Queues these after the others.
    pub fn enqueue(&mut self, jobs: Vec<Job>) -> Result<()> {
        self.admit(&jobs).map_err(|error| error.within("jobs"))?;
        self.append(jobs);
        Ok(())
    }

    /// Runs this job now. The one that was running resumes after it.
    pub fn interrupt(&mut self, job: Job) -> Result<()> {
        self.admit(std::slice::from_ref(&job)).map_err(|error| error.within("jobs"))?;
        self.tasks.push_front(Task::new(job));
        Ok(())
    }

    pub(super) fn admit(&self, jobs: &[Job]) -> Result<()> {
        let length = self.tasks.len() + jobs.len();
        if length > MAX_QUEUE {
            return Err(Error::of(
                ErrorKind::OverLimit,
                "",
                format!("must make a queue of at most {MAX_QUEUE}, got {length}"),
            ));
        }
        check_each(jobs, self.dimensions)
    }

    pub(super) fn append(&mut self, jobs: Vec<Job>) {
        for job in jobs {
            self.tasks.push_back(Task::new(job));
        }
    }

    /// Makes a built-in pilot's job the only one.
    pub(super) fn set(&mut self, job: Job) {
        self.clear();
        self.tasks.push_back(Task::new(job));
    }
}

/// A flight to a point that a pilot worked out, held to what a snapshot can bring back.
pub(super) fn fly_toward(point: DVec3) -> Job {
    // An infinite distance along no z gives NaN.
    let held = |axis: f64| if axis.is_nan() { 0.0 } else { axis.limit(-LARGEST, LARGEST) };
    Job::fly(Vector::of(point.map(held)))
}
