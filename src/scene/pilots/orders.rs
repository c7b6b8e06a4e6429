//! What the pointer does to a fleet: selecting, dragging and ordering.

use glam::DVec2;

use super::cast::OURS;
use super::fleet::Fleet;
use super::params::{Attack, Beside, Layout, ON_ENEMY, PARALLEL, QUEUE, SELECTED};
use super::picture::{self, ENEMY};
use super::script::{self, Deed, Verb};
use super::stick::nearest_enemy;
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, HandleStyle, Pointer, StageUse};
use crate::wire::Wire;
use crate::{Entity, EntityKind, Id, Job, Vector};

/// The action of the offer to drop a job that cannot finish.
pub(super) const SKIP: &str = "skip";

impl Fleet {
    /// The ship that a click gives an order to.
    pub fn commanded(&self) -> Option<Entity> {
        self.living(self.selected)
            .filter(|ship| ship.team == Some(OURS) && self.run.cast.layout == Layout::Command)
    }

    pub fn solids(&self) -> impl Iterator<Item = Entity> {
        self.run.world.entities().filter(|entity| matches!(entity.kind, EntityKind::Ship | EntityKind::Body))
    }

    pub fn deed(&self, verb: Verb, id: Id, at: DVec2) -> Deed {
        Deed::new(self.run.world.tick(), verb, id, at)
    }

    fn handled(&self, handle: &str) -> Option<Entity> {
        self.living(Id(handle.parse().ok()?))
    }

    /// The job that a click on `target`, or on the point `at`, gives to `ship`.
    fn job(&self, ship: &Entity, target: Option<Id>, at: DVec2) -> Job {
        let job = match (target, self.settings.get(&ON_ENEMY)) {
            (None, _) => Job::fly(Vector::planar(at)),
            (Some(target), Attack::Follow) => Job::follow(target, 7.0 * ship.radius),
            (Some(target), Attack::ShootStanding) => Job::shoot_standing(target),
            (Some(target), Attack::ShootUntilClose) => Job::shoot_until_close(target, 9.0 * ship.radius),
        };
        job.with_parallel(match self.settings.get(&PARALLEL) {
            Beside::Nothing => None,
            Beside::Shoot => nearest_enemy(&self.run.world, ship).map(|enemy| Job::shoot_standing(enemy.id)),
            Beside::Wait => Some(Job::wait(8.0)),
        })
    }
}

impl Pointer for Fleet {
    fn handles(&self, _pixel: f64) -> Vec<Handle> {
        // The player's pointer is busy flying, and hundreds of moving buttons would cost more than the drawing.
        let has_handle = |entity: &Entity| match self.run.cast.layout {
            Layout::Fly => false,
            Layout::Swarm => entity.id == self.selected,
            _ => true,
        };
        let handle = |entity: Entity| {
            let (id, reading) = (entity.id.0.to_string(), self.ruler().point(entity.position.xyz()));
            Handle::knob(&id, &picture::title(&entity), reading, entity.position.xy(), picture::ink(&entity))
                .styled(HandleStyle::Quiet)
        };
        self.solids().filter(has_handle).map(handle).collect()
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        if let Some(entity) = self.handled(handle) {
            script::add(self.deed(Verb::Move, entity.id, drag.snap.flat(drag.to)), settings).ok();
        }
    }

    fn stage_use(&self) -> StageUse {
        if self.run.cast.layout == Layout::Fly { StageUse::Fly } else { StageUse::Pan }
    }

    fn click(&self, click: &Click, settings: &mut Settings) -> bool {
        let range = |entity: &Entity| entity.position.xy().distance(click.at);
        let crowd = self.solids().filter(|_| self.run.cast.layout == Layout::Swarm);
        let clicked =
            self.handled(click.handle).or_else(|| crowd.min_by(|a, b| range(a).total_cmp(&range(b))));
        let enemy = clicked.filter(|other| picture::ink(other) == ENEMY);
        match (self.commanded(), clicked) {
            (Some(ship), _)
                if enemy.is_some() || clicked.is_none_or(|other| other.kind == EntityKind::Body) =>
            {
                let verb = if click.shift || self.settings.get(&QUEUE) { Verb::Enqueue } else { Verb::Order };
                let at = click.snap.flat(click.at);
                let job = Job::write(&self.job(&ship, enemy.map(|enemy| enemy.id), at));
                script::add(Deed { job, ..self.deed(verb, ship.id, at) }, settings).ok();
            }
            (_, Some(entity)) => settings.set_data(&SELECTED, entity.id.0 as usize),
            _ => {}
        }
        self.stage_use() == StageUse::Fly
    }
}
