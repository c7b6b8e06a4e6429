//! A hardpoint at work: it picks a target, turns to its lead, and fires when a shot would land.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DVec2, DVec3};

use super::gunnery::{BULLSEYE, Muzzle, Solution, WATCH};
use super::prediction::{Prediction, TurnEstimate};
use super::{Barrel, Entity, EntityKind, Hardpoint, Id, Surroundings, Targets};
use crate::math::turn::angle_between;
use crate::math::{Attitude, Dimensions, Limit, TICK, angle, greater};
use crate::{Result, Vector};

/// The ticks between looks for a target.
const LOOK_EVERY: u64 = 6;
/// Another target takes over only when it is this much nearer.
const LOYALTY: f64 = 0.7;

#[derive(Clone, Copy)]
pub(crate) struct Battery {
    pub hardpoint: Hardpoint,
    /// The axes of its traverse and elevation, in its owner's.
    pub mount: Attitude,
    /// Where it points at rest, in its owner's axes.
    pub rest: DVec3,
    /// Its traverse from rest, and its elevation.
    pub angles: DVec2,
    /// Those at rest.
    pub resting: DVec2,
    /// The first tick at which it can fire.
    pub loaded_at: u64,
    pub target: Option<Id>,
    pub watch: Option<TurnEstimate>,
}

/// What a gun sits on.
pub(crate) struct Carrier<'a> {
    pub entity: &'a Entity,
    /// Along its axis, in radians a second.
    pub turning: DVec3,
}

/// An aim, and how near the mount can come to it.
struct Attempt<'a> {
    solution: Solution<'a>,
    /// The nearest traverse and elevation that the mount allows.
    reached: DVec2,
    /// The angle by which those fall short.
    shortfall: f64,
}

impl Battery {
    pub fn new(hardpoint: Hardpoint, dimensions: Dimensions) -> Result<Self> {
        let (mount, rest) = hardpoint.mount(dimensions)?;
        let angles = DVec2::new(0.0, libm::asin(rest.dot(mount.top()).limit(-1.0, 1.0)));
        let free =
            Self { hardpoint, mount, rest, angles, resting: angles, loaded_at: 0, target: None, watch: None };
        let angles = free.allowed(angles);
        Ok(Self { angles, resting: angles, rest: free.pointing(angles), ..free })
    }

    fn arm(&self, owner: &Entity) -> DVec3 {
        owner.attitude.apply(self.hardpoint.position.xyz())
    }

    /// Where it points at these angles, in its owner's axes.
    fn pointing(&self, angles: DVec2) -> DVec3 {
        let [round, raised] = angles.to_array().map(angle::unit);
        self.mount.apply((round * raised.x).extend(raised.y))
    }

    fn direction(&self, owner: &Entity, angles: DVec2) -> DVec3 {
        owner.attitude.apply(self.pointing(angles))
    }

    pub fn barrel(&self, owner: &Entity) -> Barrel {
        let direction = self.direction(owner, self.angles);
        Barrel {
            position: owner.position + Vector::of(self.arm(owner)),
            heading: angle::of(direction.truncate()),
            direction: owner.attitude.dimensions().pick(None, Some(Vector::of(direction))),
            target: self.target,
        }
    }

    pub fn muzzle(&self, &Carrier { entity, turning }: &Carrier) -> Muzzle {
        let (arm, gun) = (self.arm(entity), self.hardpoint.gun);
        Muzzle {
            gun,
            position: entity.position.xyz() + arm,
            direction: self.direction(entity, self.angles),
            carried: if gun.inherit { entity.velocity.xyz() + turning.cross(arm) } else { DVec3::ZERO },
            owner: entity.id,
            team: entity.team,
            radius: entity.radius,
        }
    }

    /// Whether it decides for itself. A body has no trigger, so even its fixed guns do.
    pub fn is_automatic(&self, owner: &Entity) -> bool {
        self.hardpoint.turn_rate.is_some() || owner.kind != EntityKind::Ship
    }

    /// A tick of one that is automatic. Returns whether it has a shot.
    pub fn track(&mut self, carrier: &Carrier, world: &dyn Surroundings) -> bool {
        let (owner, muzzle) = (carrier.entity, self.muzzle(carrier));
        let target = self.pick(owner, &muzzle, world);
        if target.map(|target| target.id) != self.target {
            (self.target, self.watch) = (target.map(|target| target.id), None);
        }
        let Some(target) = target else {
            self.turn_to(self.resting);
            return false;
        };
        let prediction = Prediction::watching(world, target, &mut self.watch);
        let Attempt { solution, reached, .. } = self.solve(owner, &muzzle, prediction);
        self.turn_to(reached);
        self.loaded_at <= world.tick() && solution.would_hit(self.direction(owner, self.angles))
    }

    /// Its aim at the target's core or, if that is out of range, hidden or off its mount, at the near side, or else at
    /// where the hull crosses its barrel.
    fn solve<'a>(&self, owner: &Entity, muzzle: &Muzzle, prediction: Prediction<'a>) -> Attempt<'a> {
        let attempt = |prediction| {
            let solution = Solution::new(prediction, *muzzle);
            let wanted = self.angles_of(owner, solution.offset());
            let reached = if self.can_turn() { self.nearest_to(wanted) } else { self.angles };
            let shortfall = || angle_between(self.direction(owner, reached), solution.offset());
            Attempt { solution, reached, shortfall: if reached == wanted { 0.0 } else { shortfall() } }
        };
        let mut best = attempt(prediction.exposed_to(muzzle));
        if best.shortfall > 0.0 {
            let side = attempt(prediction.near_side(muzzle));
            best = if side.shortfall < best.shortfall { side } else { best };
        }
        if best.shortfall > 0.0 {
            let barrel = Muzzle { direction: self.direction(owner, best.reached), ..*muzzle };
            best = prediction.across(&barrel).map_or(best, attempt);
        }
        best
    }

    /// The traverse and the elevation of a direction in the world's axes.
    fn angles_of(&self, owner: &Entity, direction: DVec3) -> DVec2 {
        let local = self.mount.local(owner.attitude.local(direction));
        DVec2::new(angle::of(local.truncate()), libm::atan2(local.z, local.truncate().length()))
    }

    fn traverse(&self) -> f64 {
        self.hardpoint.traverse.unwrap_or(PI).min(PI)
    }

    fn can_turn(&self) -> bool {
        self.hardpoint.turn_rate.unwrap_or(0.0) > 0.0
    }

    /// The angles within its limits that point nearest to `wanted`. Held at a stop, it gets nearer by rising.
    fn nearest_to(&self, wanted: DVec2) -> DVec2 {
        let beyond = wanted.x.abs() - self.traverse();
        if beyond <= 0.0 || wanted.y == 0.0 {
            return self.allowed(wanted);
        }
        let raised = angle::unit(wanted.y);
        self.allowed(wanted.with_y(libm::atan2(raised.y, raised.x * libm::cos(beyond))))
    }

    /// Each angle, cut to its limits.
    pub fn allowed(&self, angles: DVec2) -> DVec2 {
        let free = self.mount.dimensions().pick(0.0, FRAC_PI_2);
        let [low, high] = self.hardpoint.elevation.unwrap_or([-free, free]);
        DVec2::new(angles.x.limit(-self.traverse(), self.traverse()), angles.y.limit(low, high) + 0.0)
    }

    /// With a limit on its traverse it may have to go the long way round.
    fn turn_to(&mut self, wanted: DVec2) {
        let (mut turn, most) = (wanted - self.angles, self.hardpoint.turn_rate.unwrap_or(0.0) * TICK);
        if self.traverse() == PI {
            turn.x = angle::wrap(turn.x);
        }
        // Its rate limits the barrel's own arc. A traverse moves that less the higher it points, so it has no trouble overhead.
        let lowest = greater(self.angles.y.abs() - most.min(turn.y.abs()), 0.0);
        let arc = turn.with_x(turn.x * libm::cos(lowest)).length();
        let angles = self.angles + if arc > most { turn / arc * most } else { turn };
        self.angles = self.allowed(angles.with_x(angle::wrap(angles.x)));
    }

    fn pick<'a>(&self, owner: &Entity, muzzle: &Muzzle, world: &'a dyn Surroundings) -> Option<&'a Entity> {
        let (kept, range) = (self.target.and_then(|id| world.entity(id)), WATCH * self.hardpoint.gun.range);
        let is_due = (world.tick() + u64::from(owner.id.0)).is_multiple_of(LOOK_EVERY);
        if !is_due && kept.is_some() == self.target.is_some() {
            return kept;
        }
        let is_open = |other: &Entity| {
            // A missile of no side is an enemy to the side that it homes on.
            let prey = || other.target.and_then(|id| world.entity(id)).filter(|_| other.team.is_none());
            let is_ours =
                |prey: &Entity| prey.id == owner.id || prey.team.is_some() && prey.team == owner.team;
            other.can_be_shot() && (other.is_enemy_of(owner.team) || prey().is_some_and(is_ours)) && {
                let Attempt { solution, shortfall, .. } =
                    self.solve(owner, muzzle, Prediction::glimpsed(world, other));
                // One that cannot turn looks a little wider than it fires, to see what is about to cross it.
                let slack = solution.prediction.radius * if self.can_turn() { BULLSEYE } else { 1.0 };
                shortfall * solution.offset().length() <= slack && solution.is_in_view()
            }
        };
        let gap = |other: &Entity| world.gap(other, muzzle.position);
        let nearest = |kind: EntityKind| {
            let kept = kept.filter(|it| it.kind == kind && gap(it) <= range + it.radius && is_open(it));
            let range = kept.map_or(range, |kept| LOYALTY * gap(kept));
            world.nearest(muzzle.position, range, &|it| it.kind == kind && is_open(it)).or(kept)
        };
        match self.hardpoint.targets {
            Targets::Ships => nearest(EntityKind::Ship),
            Targets::Missiles => nearest(EntityKind::Missile),
            Targets::All => nearest(EntityKind::Missile).or_else(|| nearest(EntityKind::Ship)),
        }
    }
}
