//! Where a gun should point, and whether a shot fired now would land. Pilots and turrets decide alike.

use glam::DVec3;

use super::prediction::{Meeting, Prediction};
use super::{Entity, EntityKind, Gun, Id, Team};
use crate::math::capsule::first_touch;

/// A shot must pass within this share of the target's radius, which leaves room for it to swerve.
pub(super) const BULLSEYE: f64 = 0.7;
/// A gun starts to track what is within this many times its range.
pub(crate) const WATCH: f64 = 1.5;
/// From so many of a target's radii away, a gun sees all its parts in much the same direction.
const FAR: f64 = 4.0;
/// The straight pieces that stand for the path of a body near the line of fire.
const CHORDS: u32 = 16;

/// A gun at one tick, in the world's axes.
#[derive(Clone, Copy)]
pub(crate) struct Muzzle {
    pub gun: Gun,
    pub position: DVec3,
    /// A unit vector.
    pub direction: DVec3,
    /// The velocity that its bullets inherit.
    pub carried: DVec3,
    pub owner: Id,
    pub team: Option<Team>,
    /// Its owner's.
    pub radius: f64,
}

/// Why a gun would hold its fire even if it pointed at the lead.
#[derive(Clone, Copy)]
pub(crate) enum NoShot {
    OutOfRange,
    /// This would stop the bullet.
    Screened(Id),
}

/// One gun against one target.
#[derive(Clone, Copy)]
pub(super) struct Solution<'a> {
    pub prediction: Prediction<'a>,
    pub muzzle: Muzzle,
    /// Where to point. Out of range, that is where the target is when a bullet falls short.
    pub lead: Meeting,
}

impl Prediction<'_> {
    /// The same for the side of its hull that is nearest to a gun, unless that is too far off to track.
    pub fn near_side(self, muzzle: &Muzzle) -> Self {
        let side = self.world.near_side(self.target.id, muzzle.position, muzzle.gun.range);
        side.map_or(self, |side| self.aimed_at(side))
    }

    /// The same for where a bullet fired now would meet a long hull, if it would.
    pub fn across(self, muzzle: &Muzzle) -> Option<Self> {
        let (target, Gun { speed, range, .. }) = (self.target, muzzle.gun);
        let from = muzzle.position - target.position.xyz();
        let closing = muzzle.direction * speed + muzzle.carried - target.velocity.xyz();
        first_touch(from, closing, target.radius).filter(|_| !self.is_whole)?;
        let time = self.world.time_to_hull(target.id, from, closing, 0.0, range / speed)?;
        Some(self.with_arm(from + closing * time))
    }

    /// The same for the near side, if its core is out of range, or only the near side offers a shot.
    pub fn exposed_to(self, muzzle: &Muzzle) -> Self {
        let gap = muzzle.position.distance(self.target.position.xyz() + self.arm) - self.radius;
        let has_shot = |mark: &Self| Solution::new(*mark, *muzzle).no_shot().is_none();
        if gap > muzzle.gun.range {
            self.near_side(muzzle)
        } else if self.is_whole || gap > FAR * self.target.radius || has_shot(&self) {
            self
        } else {
            Some(self.near_side(muzzle)).filter(has_shot).unwrap_or(self)
        }
    }
}

impl<'a> Solution<'a> {
    pub fn new(prediction: Prediction<'a>, muzzle: Muzzle) -> Self {
        // The place to aim at may lie this far beyond a part that is in range.
        let depth = 2.0 * (prediction.target.radius - prediction.radius).max(0.0);
        let Gun { speed, range, .. } = muzzle.gun;
        // Bullets that inherit its velocity fly as if it stood still, and the target had that much less.
        let lead =
            prediction.seen_at(muzzle.carried).meeting(muzzle.position, speed, 0.0, (range + depth) / speed);
        Self { prediction, muzzle, lead }
    }

    /// From the gun to the lead.
    pub fn offset(&self) -> DVec3 {
        self.lead.point - self.muzzle.position
    }

    /// Whether a bullet fired now along `direction` reaches the target with nothing in its way.
    pub fn would_hit(&self, direction: DVec3) -> bool {
        self.prediction.is_settled() && self.prediction.target.can_be_shot() && self.shot(direction).is_ok()
    }

    /// What would keep [`would_hit`](Self::would_hit) false once the gun has turned to the lead.
    pub fn no_shot(&self) -> Option<NoShot> {
        self.shot(self.offset().normalize_or(self.muzzle.direction)).err()
    }

    /// A bullet that passes wide never reaches the target, and so is out of range.
    fn shot(&self, direction: DVec3) -> Result<(), NoShot> {
        let Self { prediction: Prediction { target, world, arm, radius, .. }, muzzle, lead } = *self;
        let (bullet, life) = (direction * muzzle.gun.speed, muzzle.gun.range / muzzle.gun.speed);
        let (start, closing) =
            (lead.point - lead.velocity * lead.time - muzzle.position, bullet - lead.velocity);
        let bullseye = first_touch(start, -closing, (radius * BULLSEYE).max(muzzle.gun.range * 1e-4));
        // The bullet stops at a hull's surface, which may be long before the bullseye. A missile has no hull.
        let time = match target.kind {
            EntityKind::Missile => bullseye,
            _ if target.radius == 0.0 => bullseye,
            _ => bullseye.and_then(|_| world.time_to_hull(target.id, arm - start, closing, 0.0, life)),
        };
        let time = time.filter(|&time| time <= life).ok_or(NoShot::OutOfRange)?;
        self.screen(bullet + muzzle.carried, time).map_or(Ok(()), |id| Err(NoShot::Screened(id)))
    }

    /// Whether nothing would stop a bullet fired at the lead.
    pub fn is_in_view(&self) -> bool {
        let time = self.lead.time;
        time == 0.0 || self.screen(self.offset() / time + self.muzzle.carried, time).is_none()
    }

    /// A body, or a ship that is no enemy, that would stop a bullet within `seconds`.
    fn screen(&self, bullet: DVec3, seconds: f64) -> Option<Id> {
        let (Muzzle { position, owner, team, radius, .. }, half) = (self.muzzle, bullet * (seconds / 2.0));
        let mut screen = None;
        self.prediction.world.solids_near(position + half, half.length() + radius, seconds, &mut |other| {
            let is_body = other.kind == EntityKind::Body;
            if screen.is_some()
                || [owner, self.prediction.target.id].contains(&other.id)
                || (!is_body && other.is_enemy_of(team))
            {
                return;
            }
            // A ship may swerve while the bullet flies. The cap lets an escort fire from beside a large one.
            let margin = if is_body { 0.0 } else { (other.radius / 2.0).min(radius) };
            screen = self.crosses(other, bullet, margin, seconds).then_some(other.id);
        });
        screen
    }

    /// Whether a bullet comes within `margin` of another entity's parts within `seconds`.
    fn crosses(&self, other: &Entity, bullet: DVec3, margin: f64, seconds: f64) -> bool {
        let (world, from) = (self.prediction.world, self.muzzle.position);
        let on_path = |time| world.path_position(other.id, time);
        let chords = if on_path(0.0).is_some() { CHORDS } else { 1 };
        let (span, mut start) = (seconds / f64::from(chords), from - other.position.xyz());
        (1..=chords).any(|chord| {
            let time = span * f64::from(chord);
            let there = on_path(time).unwrap_or(other.position.xyz() + other.velocity.xyz() * time);
            let end = from + bullet * time - there;
            let start = std::mem::replace(&mut start, end);
            // Time is counted in chords, to spare a division by a span that may be 0.
            first_touch(start, end - start, other.radius + margin).is_some_and(|share| share <= 1.0)
                && world.time_to_hull(other.id, start, end - start, margin, 1.0).is_some()
        })
    }
}
