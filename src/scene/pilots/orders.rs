//! What the pointer does to a fleet: selecting, dragging and ordering.

use glam::DVec2;

use super::cast::OURS;
use super::fleet::Fleet;
use super::inks::ENEMY;
use super::params::{Attack, Beside, DRAW_WALLS, Layout, ON_ENEMY, PARALLEL, QUEUE, SELECTED};
use super::script::{self, Deed, Verb};
use super::stick::nearest_enemy;
use super::{picture, walls};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, HandleStyle, Pointer, Snap, StageUse};
use crate::wire::Wire;
use crate::{Entity, EntityKind, Id, Job, Vector};

/// The action of the offer to drop a job that cannot finish.
pub(super) const SKIP: &str = "skip";
/// What a wall's two ends are called.
pub(super) const ENDS: [&str; 2] = ["start", "end"];

/// `deed`, for a wall that has one of its `ends` moved.
pub(super) fn spanning(deed: Deed, mut ends: [DVec2; 2], end: usize, to: DVec2) -> Deed {
    ends[end] = to;
    Deed { verb: Verb::Span, at: ends[0], to: Some(ends[1]), ..deed }
}

impl Fleet {
    pub fn draws_walls(&self) -> bool {
        self.settings.get(&DRAW_WALLS) && self.run.cast.layout != Layout::Fly
    }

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
        self.living(Id(handle.split(' ').next()?.parse().ok()?))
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
        let mut handles = Vec::new();
        for entity in self.solids().filter(has_handle) {
            let (id, title) = (entity.id.0.to_string(), picture::title(&self.run.world, &entity));
            let mut add = |id: &str, title: &str, at: DVec2| {
                let knob =
                    Handle::knob(id, title, self.ruler().point(at.extend(0.0)), at, picture::ink(&entity));
                handles.push(knob.styled(if entity.id == self.selected && id.contains(' ') {
                    HandleStyle::Knob
                } else {
                    HandleStyle::Quiet
                }));
            };
            add(&id, &title, entity.position.xy());
            // In a maze every end is shared, so only the selected wall offers its own.
            let has_ends = entity.id == self.selected || self.run.cast.layout != Layout::Maze;
            for (end, at) in ENDS
                .into_iter()
                .zip(walls::ends(&self.run.world, &entity).filter(|_| has_ends).into_iter().flatten())
            {
                add(&format!("{id} {end}"), &format!("{title}, {end}"), at);
            }
        }
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        let (Some(entity), to) = (self.handled(handle), drag.snap.flat(drag.to)) else { return };
        let deed = match (
            ENDS.iter().position(|end| handle.ends_with(end)),
            walls::ends(&self.run.world, &entity),
        ) {
            (Some(end), Some(ends)) => spanning(self.deed(Verb::Span, entity.id, to), ends, end, to),
            (None, Some(ends)) => {
                let [at, to] = ends.map(|end| end + to - entity.position.xy());
                Deed { to: Some(to), ..self.deed(Verb::Span, entity.id, at) }
            }
            (_, None) => self.deed(Verb::Move, entity.id, to),
        };
        script::add(deed, settings).ok();
    }

    fn handle_under(&self, at: DVec2) -> Option<String> {
        let is_under = |it: &Entity| {
            walls::line(&self.run.world, it).is_some_and(|wall| wall.distance(at) < 1.5 * wall.radius)
        };
        self.solids()
            .filter(|_| self.run.cast.layout != Layout::Fly)
            .find(is_under)
            .map(|wall| wall.id.0.to_string())
    }

    fn stage_use(&self) -> StageUse {
        match self.run.cast.layout {
            Layout::Fly => StageUse::Fly,
            _ if self.draws_walls() => StageUse::Sketch,
            _ => StageUse::Pan,
        }
    }

    fn sketch(&self, points: &[DVec2], pixel: f64, settings: &mut Settings) {
        let (&[from, .., to], snap) = (points, Snap { pixel, to_grid: false }) else { return };
        script::add(
            Deed { to: Some(snap.flat(to)), ..self.deed(Verb::AddWall, Id(0), snap.flat(from)) },
            settings,
        )
        .ok();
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
