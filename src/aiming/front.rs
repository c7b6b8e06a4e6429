//! The sphere on which every possible shot lies. It is all that the searches know of the shot.
//!
//! With c and f from [`Ballistics`], its centre is C = muzzle + W·τ + (Vₛ − W)·c + G·f and its radius is
//! R = b + u·c + T·f. Vₛ is the shooter's velocity, G gravity, W wind, b the barrel, u the shot's speed and T its
//! thrust. A thrust that ends at the age β is one that does not, less another that starts then.
//!
//! The age τ is itself a blend of c and f, so the wind folds into the other two terms, and nothing cancels.

use glam::DVec3;

use super::ballistics::{Ballistics, Weights};
use super::integrator::Recurrence;
use super::{Query, ShotArc};

#[derive(Clone, Copy)]
pub(super) struct Front {
    /// When the shot leaves.
    pub start: f64,
    /// Whether it only grows, from a fixed point at time 0 and at a steady speed.
    pub is_plain: bool,
    pub ballistics: Ballistics,
    origin: DVec3,
    shooter_velocity: DVec3,
    /// What c multiplies in C. Without a tick it is Vₛ.
    inherited: DVec3,
    /// What f multiplies in C. Without a tick it is G + drag·W.
    pull: DVec3,
    barrel: f64,
    speed: f64,
    thrust: f64,
    /// β, or infinity.
    burnout: f64,
}

/// The front at one time: its centre C and radius R, and their rates.
#[derive(Clone, Copy)]
pub(super) struct Sphere {
    pub center: DVec3,
    pub velocity: DVec3,
    pub radius: f64,
    pub growth: f64,
    /// The size of the terms that moved the centre, which may cancel but still round.
    pub travel: f64,
}

/// Limits on the front over a stretch of time.
pub(super) struct FrontBounds {
    /// The most that |C′| can be.
    pub drift: f64,
    /// The most that |C″| + |R″| can be. With a tick, C′ and R′ jump at each step, and over a time h
    /// they change by at most this × (h + tick).
    pub acceleration: f64,
    /// The least and the most that R′ can be.
    pub growth: [f64; 2],
}

impl Front {
    #[inline]
    pub fn new(query: &Query) -> Self {
        let Query { shooter, shot, .. } = query;
        let (ballistics, wind) = (Ballistics::new(shot), shot.wind.xyz());
        let [coasting, falling] = ballistics.steady;
        Self {
            start: shot.delay,
            is_plain: query.is_plain(),
            ballistics,
            origin: shooter.position.xyz() + shooter.velocity.xyz() * shot.delay,
            shooter_velocity: shooter.velocity.xyz(),
            inherited: shooter.velocity.xyz() + wind * (coasting - 1.0),
            pull: shot.gravity.xyz() + wind * falling,
            barrel: shot.barrel,
            speed: shot.speed,
            thrust: shot.thrust,
            burnout: shot.burnout(),
        }
    }

    /// The front in the shooter's frame, as a function of the shot's age. It does not depend on the firing time.
    pub fn seen_from_shooter(&self) -> Self {
        let [coasting, falling] = self.ballistics.steady;
        Self {
            start: 0.0,
            origin: DVec3::ZERO,
            shooter_velocity: DVec3::ZERO,
            inherited: self.inherited - self.shooter_velocity * coasting,
            pull: self.pull - self.shooter_velocity * falling,
            ..*self
        }
    }

    #[inline]
    pub fn at(&self, t: f64) -> Sphere {
        if self.is_plain {
            let (center, growth) = (self.origin, self.speed);
            return Sphere { center, velocity: DVec3::ZERO, radius: growth * t, growth, travel: 0.0 };
        }
        self.sphere(t - self.start, self.ballistics.at(t - self.start))
    }

    #[inline]
    pub fn bounds(&self, from: f64, to: f64) -> FrontBounds {
        if self.is_plain {
            return FrontBounds { drift: 0.0, acceleration: 0.0, growth: [self.speed; 2] };
        }
        // C′ and R′ each move one way along a line, ever more slowly, so the ends hold the extremes.
        let weights = self.ballistics.at(from - self.start);
        let (first, last) = (self.sphere(from - self.start, weights), self.at(to));
        // Each step changes them by `coast_rate` times what the first does to the velocity at launch.
        let Recurrence { gained, damping, .. } = self.ballistics.step;
        let at_launch = (self.pull * gained - self.inherited * damping).length()
            + (self.thrust * gained - self.speed * damping).abs();
        let mut bounds = FrontBounds {
            drift: first.velocity.length_squared().max(last.velocity.length_squared()).sqrt(),
            acceleration: at_launch * weights.coast_rate,
            growth: [first.growth.min(last.growth), first.growth.max(last.growth)],
        };
        // The end of the thrust is felt over two steps, in shares that depend on the integrator.
        let (end, tick) = (self.start + self.burnout, self.ballistics.tick);
        if to >= end - tick {
            bounds.acceleration += self.thrust
                * self
                    .ballistics
                    .at((from - end - 2.0 * tick).max(0.0))
                    .coast_rate
                    .max(f64::from(from < end + 2.0 * tick));
            // The growth may peak at the end, too.
            for turn in [end - 0.5 * tick, end + 0.5 * tick] {
                bounds.growth[1] = bounds.growth[1].max(self.at(turn.max(from).min(to)).growth);
            }
        }
        bounds
    }

    /// |D″| + |R″| for a target of this steady acceleration, if the front's is steady too.
    pub fn acceleration_against(&self, target: DVec3) -> Option<f64> {
        let is_steady = self.ballistics.step.damping == 0.0 && self.ballistics.tick == 0.0;
        is_steady.then(|| (target - self.pull).length() + self.thrust)
    }

    /// With a tick: for how long from `t` no velocity jumps, forward if `way` is 1 and back if it is −1.
    pub fn straight_for(&self, t: f64, way: f64) -> f64 {
        let age = t - self.start;
        let past = age - self.ballistics.last_tick(age);
        if way > 0.0 { self.ballistics.tick - past } else { past }
    }

    fn sphere(&self, age: f64, Weights { coast, fall, coast_rate, fall_rate }: Weights) -> Sphere {
        let (carried, pulled) = (self.inherited * coast, self.pull * fall);
        let unburnt = self.ballistics.since(self.burnout, age);
        let (spared, spared_rate) = unburnt.map_or((0.0, 0.0), |it| (it.fall, it.fall_rate));
        Sphere {
            center: self.origin + carried + pulled,
            velocity: self.inherited * coast_rate + self.pull * fall_rate,
            radius: self.barrel + self.speed * coast + self.thrust * (fall - spared),
            growth: self.speed * coast_rate + self.thrust * (fall_rate - spared_rate),
            travel: (carried.abs() + pulled.abs()).element_sum() + self.thrust * spared,
        }
    }
}

impl Sphere {
    /// How fast the front moves outward, at its point along the unit vector `aim`.
    pub fn spread(&self, aim: DVec3) -> f64 {
        self.growth + self.velocity.dot(aim)
    }
}

impl Query<'_> {
    /// See [`Query::arc_of`].
    pub(super) fn sphere_arc(&self, aim: DVec3, age: f64) -> ShotArc {
        if Front::new(self).at(self.shot.delay + age).spread(aim) < 0.0 {
            ShotArc::High
        } else {
            ShotArc::Low
        }
    }

    /// The front's centre and radius at `t`, ignoring the turret: a shot along d is at centre + radius·d.
    pub(crate) fn front_at(&self, t: f64) -> (DVec3, f64) {
        let sphere = Front::new(self).at(t.max(self.shot.delay));
        (sphere.center, sphere.radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Integrator::{Box2d2, Box2d3, Explicit, Physx, Rapier, SemiImplicit};
    use crate::{Path, Shooter, Shot};

    const TICK: f64 = 0.1;

    /// The fronts of a moving shooter's rocket in a wind, with and without gravity, over drags and burns.
    fn fronts() -> Vec<Front> {
        let target = Path::linear([0.0, 0.0], [0.0, 0.0]).unwrap();
        let shooter = Shooter::at([1.0, 2.0]).with_velocity([30.0, -5.0]);
        let rocket = Shot::new(20.0).with_wind([-8.0, 3.0]).with_thrust(90.0).with_tick(TICK);
        let mut fronts = Vec::new();
        for integrator in [SemiImplicit, Explicit, Physx, Box2d2, Box2d3, Rapier] {
            for (drag, burn, gravity) in
                [(0.0, 0.7, 0.0), (0.4, 0.0, -10.0), (2.0, 0.3, 0.0), (9.0, 9.0, -10.0)]
            {
                let shot = rocket.with_integrator(integrator).with_drag(drag).with_burn(burn);
                fronts.push(Front::new(&Query::new(shooter, &target, shot.with_gravity([0.0, gravity]))));
            }
        }
        fronts
    }

    /// Ages on the ticks, however they round, and between them.
    fn ages() -> impl Iterator<Item = f64> + Clone {
        (0..40).map(|index| f64::from(index) * TICK / 2.0)
    }

    #[test]
    fn bounds_hold_across_ticks_and_the_end_of_a_burn() {
        for front in fronts() {
            for (from, to) in ages().flat_map(|from| ages().map(move |length| (from, from + length))) {
                let (bounds, first) = (front.bounds(from, to), front.at(from));
                for t in ages().filter(|t| (from..=to).contains(t)) {
                    let Sphere { velocity, growth, .. } = front.at(t);
                    let change = velocity.distance(first.velocity) + (growth - first.growth).abs();
                    assert!(change <= bounds.acceleration * (t - from + TICK) + 1e-9);
                    assert!(velocity.length() <= bounds.drift + 1e-9);
                    assert!(bounds.growth[0] - 1e-9 <= growth && growth <= bounds.growth[1] + 1e-9);
                }
            }
        }
    }

    #[test]
    fn rates_hold_until_the_next_tick() {
        for front in fronts() {
            for age in ages() {
                let (sphere, rest) = (front.at(age), front.straight_for(age, 1.0));
                let next = front.at(age + rest);
                assert!(next.center.distance(sphere.center + sphere.velocity * rest) < 1e-9);
                assert!((next.radius - sphere.radius - sphere.growth * rest).abs() < 1e-9, "{age}");
            }
        }
    }

    #[test]
    fn the_shooter_sees_the_front_less_its_own_travel() {
        for front in fronts() {
            for age in ages() {
                let shooter = front.origin + front.shooter_velocity * age;
                assert!(
                    front.seen_from_shooter().at(age).center.distance(front.at(age).center - shooter) < 1e-9
                );
            }
        }
    }
}
