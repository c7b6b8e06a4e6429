//! What a pilot is thinking, for a scene to show.

use glam::DVec3;

use super::Cockpit;
use crate::navigation::Foresight;
use crate::pilot::gunnery::NoShot;
use crate::pilot::personality::Personality;
use crate::pilot::prediction::Prediction;
use crate::pilot::{Job, JobKind, Ship, Surroundings, View};

pub(crate) struct Insight {
    pub pilot: &'static str,
    /// It continues "The pilot is".
    pub doing: &'static str,
    /// Whether its present job is an order, and not its personality's own.
    pub has_orders: bool,
    /// Whether it goes for its target without a thought of breaking off.
    pub reckless: bool,
    /// Why the job at the helm has no shot at its target.
    pub no_shot: Option<NoShot>,
    pub jobs: Vec<JobLine>,
    pub foresight: Foresight,
}

pub(crate) struct JobLine {
    /// 0 for a queued job, and one more for each level of parallel jobs.
    pub depth: usize,
    pub kind: JobKind,
    /// Its destination, or where its target is.
    pub point: Option<DVec3>,
    pub state: JobState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobState {
    Helm,
    Running,
    Done,
    Queued,
}

impl Cockpit {
    /// What it will think in the coming tick, found on a copy.
    pub(crate) fn insight(&self, ship: &Ship, world: &dyn Surroundings) -> Insight {
        let pilot = match &self.pilot.role {
            Personality::Rammer => "rammer",
            Personality::Custom(custom) => custom.get().kind(),
            _ => self.pilot.kind(),
        };
        if self.pilot.is_manual() {
            let (jobs, foresight) = Default::default();
            return Insight {
                pilot,
                doing: self.doing(),
                has_orders: false,
                reckless: false,
                no_shot: None,
                jobs,
                foresight,
            };
        }
        let (view, mut copy) = (View { ship, world }, self.clone());
        let verdict = copy.think(&view, &mut Vec::new());
        let (mut jobs, mut no_shot) = (Vec::new(), None);
        for (index, task) in copy.impulse.tasks.iter().chain(&copy.orders.tasks).enumerate() {
            let first = jobs.len();
            task.job.walk(0, &mut |job, depth| {
                let state = match jobs.len() - first {
                    place if task.is_done(place) => JobState::Done,
                    _ if index > 0 => JobState::Queued,
                    place if verdict.helm == Some(place) => JobState::Helm,
                    _ => JobState::Running,
                };
                let target = job.kind().target().and_then(|id| world.entity(id));
                if let (JobState::Helm, Some(target), false) = (state, target, verdict.fire) {
                    let watch = task.progress.get(jobs.len() - first).and_then(|progress| progress.watch);
                    let stands = matches!(job.kind(), JobKind::ShootStanding { .. });
                    let aim = ship.aim(&Prediction::recalled(world, target, watch), stands);
                    no_shot = aim.map_or(Some(NoShot::OutOfRange), |aim| aim.solution.no_shot());
                }
                let point = match job.kind() {
                    JobKind::Fly { to, .. } => Some(to.xyz()),
                    _ => target.map(|target| target.position.xyz()),
                };
                jobs.push(JobLine { depth, kind: job.kind(), point, state });
            });
        }
        let foresight = Foresight::of(&self.navigator, &ship.agent, &copy.goal(ship, &verdict), world);
        let has_orders = copy.impulse.is_empty() && !copy.orders.is_empty();
        Insight {
            pilot,
            doing: copy.doing(),
            has_orders,
            reckless: copy.is_reckless(),
            no_shot,
            jobs,
            foresight,
        }
    }

    fn doing(&self) -> &'static str {
        match (&self.pilot.role, self.impulse.jobs().next().map(Job::kind)) {
            (Personality::Player, _) => "at the controls",
            (Personality::Network, _) => "flying by messages",
            (_, None) if !self.orders.is_empty() => "following orders",
            (Personality::Aggressive | Personality::Rammer, None) => "looking for an enemy",
            (_, None) => "resting",
            (Personality::Coward, _) => "fleeing",
            (Personality::Trader(_), _) => "flying its route",
            (Personality::Rammer, _) => "ramming",
            _ if self.is_reckless() => "chasing at full speed",
            (_, Some(JobKind::Fly { .. })) => "breaking off",
            (_, Some(JobKind::ShootStanding { .. })) => "turning to aim",
            _ => "on an attack run",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::JobState::{Done, Helm, Queued, Running};
    use crate::{Collider, Engine, Job, Part, Pilot, ShipSpec, World};

    #[test]
    fn shows_the_live_tree_and_changes_nothing() {
        let tree = Job::wait(9.0).with_parallel([Job::wait(0.1), Job::fly([120.2, -40.0])]);
        let hull = Collider::new([Part::sphere([0.0, 0.0], 10.0)]).unwrap();
        let (pilot, mut world) = (Pilot::remote([tree, Job::wait(2.0)]), World::new(0));
        let id = world
            .add_ship(ShipSpec::new([0.0, 0.0], 0.0, hull, Engine::new(60.0, 40.0, 1.0), pilot))
            .unwrap();
        world.step(30).unwrap();
        let (before, insight) = (world.hash(), world.insight(id).unwrap());
        let lines: Vec<_> = insight.jobs.iter().map(|line| (line.depth, line.kind, line.state)).collect();
        let expected = [
            (0, Job::wait(9.0).kind(), Running),
            (1, Job::wait(0.1).kind(), Done),
            (1, Job::fly([120.2, -40.0]).kind(), Helm),
            (0, Job::wait(2.0).kind(), Queued),
        ];
        assert_eq!(lines, expected);
        assert_eq!((insight.pilot, insight.doing, world.hash()), ("remote", "following orders", before));
    }
}
