//! A tree of jobs as it runs.

use super::{Job, JobKind, Wish, shoot, travel};
use crate::math::{Dimensions, TICK};
use crate::navigation::{Goal, Manner, Navigator};
use crate::pilot::View;
use crate::pilot::aim::Steadiness;
use crate::pilot::prediction::{Prediction, TurnEstimate};

#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub job: Job,
    /// In the order of [`Job::walk`]. It is empty until the tree starts.
    pub progress: Vec<Progress>,
    /// How many ships were given it together, if several were.
    pub group: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub ticks: u64,
    pub done: bool,
    pub watch: Option<TurnEstimate>,
}

/// What a whole tree wishes.
#[derive(Default)]
pub(in crate::pilot) struct Verdict {
    /// The goal of the first job that wants to steer.
    pub goal: Option<Goal>,
    /// That job's place in the tree.
    pub helm: Option<usize>,
    /// The goal of the first job that wants the nose on it.
    pub aim: Option<Goal>,
    pub fire: bool,
    /// What the shot of the first job that fires needs of the ship's turning.
    pub steadiness: Option<Steadiness>,
    /// Whether a job spent this tick, so that the next tree must not start in it.
    pub busy: bool,
    pub unfinished: bool,
}

impl Task {
    pub fn new(job: Job) -> Self {
        Self { job, progress: Vec::new(), group: None }
    }

    /// Runs every unfinished job for a tick. `reckless` jobs keep no distance from their targets.
    pub(in crate::pilot) fn act(&mut self, view: &View, navigator: &Navigator, reckless: bool) -> Verdict {
        if self.progress.is_empty() {
            self.progress = vec![Progress::default(); self.job.size()];
        }
        let mut run = Run {
            view,
            navigator,
            group: self.group,
            reckless,
            progress: &mut self.progress,
            next: 0,
            verdict: Verdict::default(),
        };
        run.tree(&mut self.job);
        run.verdict
    }

    /// Whether the job at this place in the tree has finished.
    pub fn is_done(&self, place: usize) -> bool {
        self.progress.get(place).is_some_and(|progress| progress.done)
    }
}

struct Run<'a> {
    view: &'a View<'a>,
    navigator: &'a Navigator,
    group: Option<u32>,
    reckless: bool,
    progress: &'a mut [Progress],
    next: usize,
    verdict: Verdict,
}

impl Run<'_> {
    fn tree(&mut self, job: &mut Job) {
        let place = self.next;
        self.next += 1;
        if !self.progress[place].done {
            let wish = self.wish(job, place);
            self.progress[place].done = wish.done;
            if wish.fire && !self.verdict.fire {
                (self.verdict.fire, self.verdict.steadiness) = (true, wish.steadiness);
            }
            self.verdict.busy |= !wish.done;
            self.verdict.unfinished |= !wish.done;
            self.verdict.aim =
                self.verdict.aim.or(wish.goal.filter(|goal| goal.aims || goal.manner == Manner::Face));
            if let (None, Some(goal)) = (self.verdict.helm, wish.goal) {
                (self.verdict.goal, self.verdict.helm) =
                    (Some(Goal { target: job.kind.target(), ..goal }), Some(place));
            }
        }
        job.parallel.iter_mut().for_each(|job| self.tree(job));
    }

    fn wish(&mut self, job: &mut Job, place: usize) -> Wish {
        let (view, progress) = (self.view, &mut self.progress[place]);
        let target = job.kind.target().filter(|&id| id != view.ship.id).and_then(|id| view.world.entity(id));
        if let (JobKind::Follow { distance, offset: Some(offset), .. }, Some(leader)) = (job.kind, target) {
            return travel::keep_station(view, leader, offset.xyz(), distance, &mut progress.watch);
        }
        let prediction = target.map(|target| Prediction::watching(view.world, target, &mut progress.watch));
        match (job.kind, &prediction) {
            (JobKind::Fly { to, within }, _) => {
                match self.group.filter(|_| self.navigator.planner().is_some()) {
                    Some(size) => {
                        travel::gather(view.ship, to.xyz(), within, size, self.navigator.gathered_at())
                    }
                    None => travel::fly(view.ship, to.xyz(), within),
                }
            }
            (JobKind::Follow { .. }, Some(prediction)) if self.reckless => travel::ram(view, prediction),
            (JobKind::Follow { distance, .. }, Some(prediction)) => {
                travel::follow(view, prediction.target, distance)
            }
            (JobKind::ShootUntilClose { distance, .. }, Some(prediction)) => {
                shoot::until_close(view, prediction, distance, self.reckless)
            }
            (JobKind::ShootStanding { .. }, Some(prediction)) => shoot::standing(view, prediction),
            (JobKind::Wait { seconds }, _) => {
                let ticks = (seconds / TICK + 0.5) as u64;
                self.verdict.busy |= ticks > 0;
                progress.ticks += 1;
                if progress.ticks >= ticks { Wish::done() } else { Wish::idle() }
            }
            // The target is gone.
            (
                JobKind::Follow { .. } | JobKind::ShootUntilClose { .. } | JobKind::ShootStanding { .. },
                None,
            ) => Wish::done(),
            (JobKind::Custom, _) => {
                let wish = job.custom.as_mut().map_or(Wish::done(), |custom| custom.get_mut().act(view));
                let is_spatial = view.ship.attitude.dimensions() == Dimensions::Three;
                Wish { goal: wish.goal.filter(|goal| is_spatial || goal.point.z == 0.0), ..wish }
            }
        }
    }
}
