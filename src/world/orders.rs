//! Giving jobs to ships, one at a time or as a group.

use std::collections::BTreeSet;

use super::World;
use super::state::MOST_ENTITIES;
use crate::math::order::inserted;
use crate::pilot::MAX_QUEUE;
use crate::{Error, ErrorKind, Id, Job, Result};

/// The most jobs that one call may give out, counting each ship's.
const MOST_JOBS: usize = 1_000_000;

impl World {
    /// Replaces a ship's queue of jobs.
    pub fn order(&mut self, id: Id, jobs: impl IntoIterator<Item = Job>) -> Result<()> {
        self.order_group([id], jobs)
    }

    /// Appends to a ship's queue of jobs.
    pub fn enqueue(&mut self, id: Id, jobs: impl IntoIterator<Item = Job>) -> Result<()> {
        self.enqueue_group([id], jobs)
    }

    /// Replaces the queues of some ships with the same jobs. Where they fly to a point they gather round it, and each
    /// one's job ends once it has its place.
    ///
    /// ```
    /// use leadshot::{Collider, Engine, Job, Part, Pilot, ShipSpec, World};
    ///
    /// let (mut world, hull) = (World::new(1), Collider::new([Part::sphere([0.0, 0.0], 8.0)])?);
    /// let soldier = |y| ShipSpec::new([0.0, y], 0.0, hull.clone(), Engine::walker(90.0, 600.0), Pilot::passive());
    /// let squad = [world.add_ship(soldier(0.0))?, world.add_ship(soldier(30.0))?, world.add_ship(soldier(60.0))?];
    /// world.order_group(squad, [Job::fly([300.0, 0.0])])?;
    /// assert_eq!(world.advance(6.0)?.len(), 3);
    /// # Ok::<(), leadshot::Error>(())
    /// ```
    pub fn order_group(
        &mut self,
        ids: impl IntoIterator<Item = Id>,
        jobs: impl IntoIterator<Item = Job>,
    ) -> Result<()> {
        self.give(&mut ids.into_iter(), &mut jobs.into_iter(), true)
    }

    /// Appends the same jobs to the queues of some ships, which do them as a [group](Self::order_group).
    pub fn enqueue_group(
        &mut self,
        ids: impl IntoIterator<Item = Id>,
        jobs: impl IntoIterator<Item = Job>,
    ) -> Result<()> {
        self.give(&mut ids.into_iter(), &mut jobs.into_iter(), false)
    }

    fn give(
        &mut self,
        ids: &mut dyn Iterator<Item = Id>,
        jobs: &mut dyn Iterator<Item = Job>,
        replaces: bool,
    ) -> Result<()> {
        let (ids, jobs): (Vec<_>, Vec<_>) =
            (ids.take(MOST_ENTITIES + 1).collect(), jobs.take(MAX_QUEUE + 1).collect());
        if ids.len() > MOST_ENTITIES
            || ids.len() * jobs.iter().map(Job::size).sum::<usize>().min(MOST_JOBS / ids.len().max(1) + 1)
                > MOST_JOBS
        {
            return Err(Error::of(
                ErrorKind::OverLimit,
                "id",
                "must name at most 100000 ships, with at most 1000000 jobs between them",
            ));
        }
        for (index, job) in jobs.iter().enumerate() {
            let issued = job.targets().into_iter().try_for_each(|target| self.check_issued("target", target));
            issued.map_err(|error| error.within(&format!("jobs[{index}]")))?;
        }
        // A ship that is named twice is one member.
        let members: BTreeSet<_> = inserted(ids);
        for &id in &members {
            let checked = self.cockpit_mut(id).and_then(|cockpit| cockpit.check_orders(&jobs, replaces));
            checked.map_err(|error| match members.len() {
                1 => error,
                _ => {
                    Error::of(error.kind(), error.field(), format!("{} (the member {})", error.cause(), id.0))
                }
            })?;
        }
        let group = (members.len() > 1).then_some(members.len() as u32);
        for id in members {
            self.cockpit_mut(id)?.give(&jobs, replaces, group);
            self.index(id).map(|index| self.objects[index].note_blockage())?;
        }
        Ok(())
    }
}
