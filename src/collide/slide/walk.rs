//! Walking: slopes, walls, and ledges up and down.

use glam::DVec3;

use super::ground::{Gait, Ground, UPRIGHT};
use super::mover::{MOST_LEGS, Mover, Touch};
use crate::Result;
use crate::math::planes::{self, Bound};

/// A move is cut into strides, so that it follows the ground, but into no more than this.
const MOST_STRIDES: f64 = 256.0;
/// A ledge may be higher than `step` by this share of the character's size, or by the level's rounding.
const LEEWAY: f64 = 1e-4;
/// A tread is at least this share of `step` deep. The lips of a wall of bricks are no stairs.
const LEAST_TREAD: f64 = 0.125;

impl Gait<'_> {
    pub fn walk(&self, mover: &mut Mover, mut movement: DVec3) -> Result<()> {
        if !mover.is_grounded() {
            movement *= mover.go(movement)?;
        }
        // In a stride of half a step, no flight of stairs up to 45° falls by more than a step.
        let stride =
            if self.step > 0.0 { (self.step / 2.0).clamp(mover.size / 8.0, mover.size) } else { mover.size };
        let strides = (self.flat(movement).length() / stride).ceil().clamp(1.0, MOST_STRIDES);
        let (flat, rise) = (self.flat(movement) / strides, movement.dot(self.up) / strides);
        // A level move has a little rise from rounding, unless `up` is along an axis.
        let is_jump = rise > 1e-6 * flat.length();
        for _ in 0..strides as usize {
            let before = mover.clone();
            if is_jump {
                mover.glide(self.up * rise, false)?;
            }
            self.cross(mover, flat, is_jump)?;
            mover.glide(self.up * rise.min(0.0), true)?;
            // A stride off the ground may slip back to behind where it began. Repeated, that would be a shake.
            let has_slipped = (mover.position - before.position).dot(flat) < 0.0;
            if has_slipped && !is_jump && before.is_grounded() && mover.is_grounded() {
                *mover = before;
                break;
            } else if mover.position == before.position {
                break;
            }
        }
        Ok(())
    }

    /// The highest ledge, with room for rounding.
    fn highest(&self, mover: &Mover) -> f64 {
        self.step
            + mover.touches.iter().fold(LEEWAY * mover.size, |most, it| most.max(4.0 * it.plane.tolerance))
    }

    /// Makes a level move along walls, and up and down slopes and ledges. A jump is not held down.
    fn cross(&self, mover: &mut Mover, mut wanted: DVec3, is_jump: bool) -> Result<()> {
        for _ in 0..MOST_LEGS {
            if wanted == DVec3::ZERO {
                break;
            }
            let way = self.steer(mover, wanted)?;
            let is_blocked = way.dot(wanted) < (1.0 - 1e-9) * wanted.length_squared();
            let before = mover.clone();
            let stepped = if is_blocked { self.step_up(mover, wanted, way)? } else { None };
            wanted *= stepped.map_or_else(|| mover.go(way), Ok)?;
            if !is_jump && before.is_grounded() && !mover.is_grounded() && !self.step_down(mover, &before)? {
                *mover = before;
                break;
            }
        }
        Ok(())
    }

    /// The nearest to a level move that the walls allow, raised or lowered just enough to clear floors and ceilings.
    fn steer(&self, mover: &Mover, wanted: DVec3) -> Result<DVec3> {
        let upward = |touch: &Touch| touch.plane.normal.dot(self.up);
        let mut bounds: Vec<Bound> = Vec::new();
        let mut bar = |touch: &Touch, normal: DVec3| {
            if normal.length() > 0.9 * touch.plane.tilt {
                bounds.push(touch.bound(normal.normalize()));
            }
        };
        for touch in &mover.touches {
            // Stood upright, a steep face gives no lift.
            if upward(touch).abs() < self.least_up || self.is_too_high(mover, touch)? {
                bar(touch, self.flat(touch.plane.normal));
            }
            // Fourier–Motzkin elimination of the height: a floor and a ceiling that converge act as one wall.
            for ceiling in mover.touches.iter().filter(|it| upward(touch) > 0.0 && upward(it) < 0.0) {
                bar(
                    ceiling,
                    self.flat(ceiling.plane.normal * upward(touch) - touch.plane.normal * upward(ceiling)),
                );
            }
        }
        let flat = planes::nearest(wanted, &bounds).unwrap_or_default();
        let needs = |sign: f64| {
            let touches = mover.touches.iter().filter(move |it| upward(it) * sign >= self.least_up);
            touches.map(|it| -it.plane.normal.dot(flat) / upward(it))
        };
        Ok(flat + self.up * needs(1.0).fold(needs(-1.0).fold(0.0, f64::min), f64::max))
    }

    /// Whether a touch is the edge of a ledge that is more than a step above the ground. A large round foot meets even
    /// such an edge with a gentle normal.
    fn is_too_high(&self, mover: &Mover, touch: &Touch) -> Result<bool> {
        let Some(top) = touch.ground else { return Ok(false) };
        let mut others = mover.grounds().filter(|it| it.point != top.point).peekable();
        let is_high =
            others.peek().is_some() && others.all(|from| self.rise(&from, top.point) > self.highest(mover));
        Ok(is_high && self.is_ledge(touch.point, touch.plane.normal)?)
    }

    /// Tries a leg by lifting, moving and dropping. If that gains more than `plain` would, and lands no more than a step
    /// higher, it takes the leg, and gives the share of the move that is left.
    fn step_up(&self, mover: &mut Mover, wanted: DVec3, plain: DVec3) -> Result<Option<f64>> {
        let highest = self.highest(mover);
        // A full lift could meet the lintel of a door whose sill needs far less.
        let least = mover.lowest_wall - mover.position.dot(self.up) - self.sole + (highest - self.step);
        let mut footing = Vec::new();
        for touch in mover.touches.iter().filter(|_| self.step > 0.0) {
            if !self.is_too_high(mover, touch)? {
                footing.extend(touch.ground);
            }
        }
        for lift in [highest, least].into_iter().filter(|lift| !footing.is_empty() && *lift <= highest) {
            let mut lifted = mover.clone();
            lifted.go_past_walls(self.up * lift, self.least_up)?;
            let way = self.steer(&lifted, wanted)?;
            let gains =
                |by: DVec3, share: f64| (by - plain * share).dot(wanted) > 1e-6 * wanted.length_squared();
            if !gains(way, 1.0) || !self.has_tread(&lifted, way - plain)? {
                continue;
            }
            // On steep stairs, a whole leg may carry a round foot onto the stair after next.
            for share in [1.0, 0.25] {
                let mut trial = lifted.clone();
                let left = 1.0 - share * (1.0 - trial.go(way * share)?);
                let (over, height) = (trial.position, (trial.position - mover.position).dot(self.up));
                trial.glide(-self.up * (height + highest), true)?;
                let is_a_step = |to: Ground| footing.iter().any(|from| self.rise(from, to.point) <= highest);
                let is_over_a_drop = trial.touches.is_empty()
                    && self.flat(trial.position - over).length() <= LEEWAY * mover.size;
                let has_landed = is_over_a_drop || trial.grounds().any(is_a_step);
                let went = self.flat(trial.position - mover.position);
                if has_landed
                    && gains(went, 1.0 - left)
                    && went.length() <= share * wanted.length() + UPRIGHT * lift
                {
                    *mover = trial;
                    return Ok(Some(left));
                }
            }
        }
        Ok(None)
    }

    /// Whether a character that has been lifted has room to go in over a ledge.
    fn has_tread(&self, lifted: &Mover, inward: DVec3) -> Result<bool> {
        let (mut trial, inward) = (lifted.clone(), self.flat(inward).normalize_or_zero());
        // Twice as far, since a wall or a ceiling may turn it aside.
        trial.glide(inward * 2.0 * LEAST_TREAD * self.step, false)?;
        Ok((trial.position - lifted.position).dot(inward) >= LEAST_TREAD * self.step)
    }

    /// Puts a character that has just left the ground back down, if there is ground within a step and what a slope can
    /// fall. It gives false if the leg has only carried it up against a steep face, from which it would slip back.
    fn step_down(&self, mover: &mut Mover, before: &Mover) -> Result<bool> {
        let (went, mut trial) = (mover.position - before.position, mover.clone());
        let fall = went.dot(self.up).max(0.0) + self.gradient * self.flat(went).length();
        trial.go_past_walls(-self.up * (fall + self.highest(mover) + LEEWAY * mover.size), UPRIGHT)?;
        let is_a_step = |from: Ground, to: Ground| {
            self.rise(&to, from.point).min(-self.above(&from, to.point)) <= self.highest(&trial)
        };
        let is_a_slope = mover.position.distance(trial.position) <= fall;
        if trial.grounds().any(|to| is_a_slope || before.grounds().any(|from| is_a_step(from, to))) {
            *mover = trial;
            return Ok(true);
        }
        let is_opposed =
            mover.touches.iter().chain(&trial.touches).any(|it| it.plane.normal.dot(self.flat(went)) < 0.0);
        Ok(trial.is_grounded() || !is_opposed || (trial.position - before.position).dot(self.up) <= 0.0)
    }
}
