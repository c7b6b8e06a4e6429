//! What the pointer does to a fleet: selecting, dragging and ordering.

use glam::{DVec2, DVec3};

use super::super::cast::OURS;
use super::super::deed::{Deed, Verb};
use super::super::inks::ENEMY;
use super::super::names::{Kind, Name, named};
use super::super::params::{Attack, Beside, DRAW_WALLS, Layout, ON_ENEMY, PARALLEL, QUEUE, SELECTED};
use super::super::stick::nearest_enemy;
use super::super::{edits, picture, walls};
use super::model::Fleet;
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, HandleStyle, Pointer, Snap, StageUse};
use crate::wire::{Value, Wire};
use crate::{Entity, Id, Job, Vector};

/// The action of the offer to drop a job that cannot finish.
pub(super) const SKIP: &str = "skip";
/// What a wall's two ends are called.
pub(super) const ENDS: [&str; 2] = ["start", "end"];
/// Within so many pixels, a wall's end snaps to another's.
const SNAP_REACH: f64 = 12.0;
/// Within so many pixels of a wall, a click is on it.
const CLICK_REACH: f64 = 8.0;

/// `deed`, for a wall that has one of its `ends` moved.
pub(super) fn spanning(deed: Deed, mut ends: [DVec2; 2], end: usize, to: DVec2) -> Deed {
    ends[end] = to;
    Deed { verb: Verb::Span, at: ends[0].extend(0.0), to: Some(ends[1]), ..deed }
}

impl Fleet {
    pub fn draws_walls(&self) -> bool {
        self.settings.get(&DRAW_WALLS) && self.run.cast.layout != Layout::Fly
    }

    /// The ship that a click gives an order to.
    pub fn commanded(&self) -> Option<Entity> {
        self.chosen().filter(|ship| ship.team == Some(OURS) && self.run.cast.layout == Layout::Command)
    }

    pub fn deed(&self, verb: Verb, name: Name, at: DVec3) -> Deed {
        Deed::new(self.run.world.tick(), verb, name, at)
    }

    /// What a handle belongs to and, if it is a wall's end, which.
    fn handled(&self, handle: &str) -> Option<(Name, Entity, Option<usize>)> {
        let end = ENDS.iter().position(|end| handle.ends_with(end));
        let name = Name::parse(if end.is_some() { handle.rsplit_once(' ')?.0 } else { handle })?;
        Some((name, name.living(&self.run.world)?, end))
    }

    /// How near to a wall's end a point is on that end.
    fn end_radius(&self) -> f64 {
        2.0 * walls::HALF_THICKNESS * self.run.cast.unit
    }

    /// The end of a wall that is near this point, or else the point.
    fn joined(&self, at: DVec2, pixel: f64, except: Option<Id>) -> DVec2 {
        walls::end_near(&self.run.world, at, self.end_radius().max(SNAP_REACH * pixel), except).unwrap_or(at)
    }

    /// Not every ship of a swarm has a handle, and a finger finds none along a wall.
    fn clicked(&self, click: &Click) -> Option<(Name, Entity)> {
        let world = &self.run.world;
        let wall = || Name::of(world, walls::near(world, click.at, CLICK_REACH * click.snap.pixel)?);
        let range = |entity: &Entity| entity.position.xy().distance(click.at);
        let crowd = named(world).filter(|_| self.run.cast.layout == Layout::Swarm);
        let nearest = || crowd.min_by(|a, b| range(&a.1).total_cmp(&range(&b.1))).map(|it| it.0);
        let name = self.handled(click.handle).map(|it| it.0).or_else(wall).or_else(nearest)?;
        Some((name, name.living(world)?))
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
        let (layout, mut handles) = (self.run.cast.layout, Vec::new());
        // The player's pointer is busy flying, and hundreds of moving buttons would cost more than the drawing.
        let has_handle = |name: Name| match layout {
            Layout::Fly => false,
            Layout::Swarm => name == self.selected || name.kind != Kind::Ship,
            _ => true,
        };
        for (name, entity) in named(&self.run.world).filter(|it| has_handle(it.0)) {
            let mut add = |id: String, title: String, at: DVec2, style| {
                let reading = self.ruler().point(at.extend(0.0));
                handles.push(Handle::knob(&id, &title, reading, at, picture::ink(&entity)).styled(style));
            };
            // While walls are drawn, the room round them is for drawing in. Only the selected one has knobs.
            let style = match name.kind {
                Kind::Wall if name == self.selected => HandleStyle::Knob,
                Kind::Wall if self.draws_walls() => HandleStyle::Flush,
                _ => HandleStyle::Quiet,
            };
            add(name.to_string(), name.title(), entity.position.xy(), style);
            // In a maze every end is shared, so only the selected wall offers its own.
            if style == HandleStyle::Knob || (style == HandleStyle::Quiet && layout != Layout::Maze) {
                for (end, at) in
                    ENDS.into_iter().zip(walls::ends(&self.run.world, &entity).into_iter().flatten())
                {
                    add(format!("{name} {end}"), format!("{}, {end}", name.title()), at, style);
                }
            }
        }
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        let (Some((name, entity, end)), to) = (self.handled(handle), drag.snap.flat(drag.to)) else { return };
        let (deed, finely) =
            (self.deed(Verb::Move, name, to.extend(0.0)), Snap { to_grid: false, ..drag.snap });
        let deed = match (end, walls::ends(&self.run.world, &entity)) {
            // An arrow key's step is too short to leave an end that it snapped to.
            (Some(end), Some(ends)) if drag.is_nudge => spanning(deed, ends, end, to),
            (Some(end), Some(ends)) => {
                spanning(deed, ends, end, self.joined(to, drag.snap.pixel, Some(entity.id)))
            }
            (None, Some(ends)) => {
                let [at, to] = ends.map(|end| end + to - entity.position.xy());
                Deed { verb: Verb::Span, at: at.extend(0.0), to: Some(to), ..deed }
            }
            _ if name.kind == Kind::Rock => Deed { at: finely.point(deed.at - self.run.drift(name)), ..deed },
            _ => deed,
        };
        edits::enact(deed, settings);
    }

    fn handle_under(&self, at: DVec2) -> Option<String> {
        let world = &self.run.world;
        let starts_wall = self.draws_walls() && walls::end_near(world, at, self.end_radius(), None).is_some();
        let wall = walls::near(world, at, self.end_radius() / 4.0);
        Name::of(world, wall.filter(|_| !starts_wall && self.run.cast.layout != Layout::Fly)?)
            .map(|name| name.to_string())
    }

    fn stage_use(&self) -> StageUse {
        match self.run.cast.layout {
            Layout::Fly => StageUse::Fly,
            _ if self.draws_walls() => StageUse::Line,
            _ => StageUse::Pan,
        }
    }

    fn sketch(&self, points: &[DVec2], pixel: f64, settings: &mut Settings) {
        let (&[from, to], Ok(before)) = (points, edits::Edits::read(settings)) else { return };
        // The wall that is being drawn is already in the world.
        let own = before.new_name(Kind::Wall).id(&self.run.world);
        let [start, end] = [from, to].map(|end| self.joined(end, pixel, own));
        edits::add(0, Verb::AddWall, start, Some(if end == start { to } else { end }), settings);
    }

    fn click(&self, click: &Click, settings: &mut Settings) -> bool {
        if self.stage_use() == StageUse::Fly {
            return true;
        }
        let clicked = self.clicked(click);
        let enemy = clicked.map(|it| it.1).filter(|other| picture::ink(other) == ENEMY);
        match (self.commanded(), clicked) {
            (Some(ship), _) if enemy.is_some() || clicked.is_none_or(|it| it.0.kind == Kind::Rock) => {
                let verb = if click.shift || self.settings.get(&QUEUE) { Verb::Enqueue } else { Verb::Order };
                let at = click.snap.flat(click.at);
                let job = Job::write(&self.job(&ship, enemy.map(|enemy| enemy.id), at));
                edits::enact(Deed { job, ..self.deed(verb, self.selected, at.extend(0.0)) }, settings);
            }
            (_, Some((name, _))) => settings.set_data(&SELECTED, name),
            // Letting go of a wall frees its ends to be drawn from.
            _ if self.selected.kind == Kind::Wall => settings.set_data(&SELECTED, Value::Null),
            _ => {}
        }
        false
    }
}
