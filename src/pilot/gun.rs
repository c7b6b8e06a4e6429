//! Guns, and where they sit on a hull.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use super::facing::{Facing, needs_space};
use crate::aiming::{check_direction, check_limits};
use crate::builders::builders;
use crate::math::turn::square_to;
use crate::math::{Attitude, Dimensions, check};
use crate::{Id, Result, Vector};

/// A gun. Given to a ship as it is, it is a [`Hardpoint`] at its centre that fires along its nose.
///
/// ```
/// let cannon = leadshot::Gun::new(300.0, 400.0, 0.5).with_damage(25.0);
/// assert_eq!((cannon.range, cannon.damage), (400.0, 25.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gun {
    /// Of its bullets.
    pub speed: f64,
    /// How far they fly, apart from what they inherit.
    pub range: f64,
    /// The seconds between shots.
    pub reload: f64,
    /// The health that a hit takes. The default is 1.
    pub damage: f64,
    /// Whether the gun's own velocity, with its owner's turning, is added to its bullets'. The default is false.
    pub inherit: bool,
}

builders!(Gun { with_damage(damage: f64), with_inherit(inherit: bool) });

impl Gun {
    /// A gun that does 1 damage.
    pub fn new(speed: f64, range: f64, reload: f64) -> Self {
        Self { speed, range, reload, damage: 1.0, inherit: false }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::positive("speed", self.speed)?;
        check::positive("range", self.range)?;
        check::non_negative("reload", self.reload)?;
        check::non_negative("damage", self.damage).map(drop)
    }
}

/// What a gun that aims itself shoots at. Only enemies count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Targets {
    /// The default.
    #[default]
    Ships,
    /// Those that have a radius.
    Missiles,
    /// Either, and a missile before a ship.
    All,
}

/// A gun at a place on a ship or a body. Without a turn rate it is fixed, and fires with its ship's trigger.
///
/// ```
/// use leadshot::{Gun, Hardpoint, Targets};
///
/// let wing = Hardpoint::new(Gun::new(300.0, 400.0, 0.5), [0.0, 8.0]);
/// let flak = Hardpoint::new(Gun::new(600.0, 250.0, 0.1), [-40.0, 0.0]).with_turn_rate(6.0).with_targets(Targets::Missiles);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hardpoint {
    /// What it fires.
    pub gun: Gun,
    /// In its owner's own axes, with the nose along +x.
    pub position: Vector,
    /// Where it points at rest, from its owner's nose. The default is 0.
    pub heading: f64,
    /// In three dimensions, in place of the heading, in its owner's own axes.
    pub direction: Option<Vector>,
    /// In three dimensions, the axis of its traverse, in its owner's own axes. The default is +z.
    pub up: Option<Vector>,
    /// In radians a second. With one, even 0, it picks its own targets, aims and fires.
    pub turn_rate: Option<f64>,
    /// How far it can turn to either side of its heading. By default it goes all round.
    pub traverse: Option<f64>,
    /// In three dimensions, the least and the most that it points toward `up`, within ±π/2. By default there is no limit.
    pub elevation: Option<[f64; 2]>,
    /// What it picks.
    pub targets: Targets,
}

builders!(Hardpoint {
    with_heading(heading: f64),
    with_turn_rate(turn_rate: f64),
    with_traverse(traverse: f64),
    with_elevation(elevation: [f64; 2]),
    with_targets(targets: Targets),
});

impl Hardpoint {
    /// A fixed gun that points ahead.
    pub fn new(gun: Gun, position: impl Into<Vector>) -> Self {
        let position = position.into();
        Self {
            gun,
            position,
            heading: 0.0,
            direction: None,
            up: None,
            turn_rate: None,
            traverse: None,
            elevation: None,
            targets: Targets::Ships,
        }
    }

    /// Sets [`direction`](Self::direction).
    #[must_use]
    pub fn with_direction(self, direction: impl Into<Vector>) -> Self {
        Self { direction: Some(direction.into()), ..self }
    }

    /// Sets [`up`](Self::up).
    #[must_use]
    pub fn with_up(self, up: impl Into<Vector>) -> Self {
        Self { up: Some(up.into()), ..self }
    }

    /// Checks it, and gives the axes of its traverse and elevation, and where it points at rest. Both are in its owner's axes.
    pub(crate) fn mount(&self, dimensions: Dimensions) -> Result<(Attitude, DVec3)> {
        let Self { heading, direction, up, .. } = *self;
        let facing = Facing { heading: (heading != 0.0).then_some(heading), direction, up, rotation: None };
        facing.check(dimensions)?;
        let rest = Facing { up: None, ..facing }.attitude(dimensions, None)?;
        if self.elevation.is_some() && dimensions == Dimensions::Two {
            return Err(needs_space("elevation", "only a traverse"));
        }
        // π/2 as an `f32` is a little more than π/2.
        check_limits("elevation", self.elevation, [-FRAC_PI_2 - 1e-6, FRAC_PI_2 + 1e-6], "−π/2 to π/2")?;
        check::non_negative("turnRate", self.turn_rate.unwrap_or(0.0))?;
        check::non_negative("traverse", self.traverse.unwrap_or(0.0))?;
        self.gun.check()?;
        if dimensions == Dimensions::Two {
            return Ok((rest, rest.nose()));
        }
        // A barrel that rests raised leaves the axis of its traverse as it is. One along that axis traverses from the nose.
        let up = up.map_or(Ok(DVec3::Z), |up| check_direction("up", up))?;
        let ahead = [rest.nose(), DVec3::X].into_iter().find(|it| it.cross(up).length() > 1e-6);
        Ok((Attitude::spanned(square_to(up, ahead.unwrap_or(DVec3::Z)), up), rest.nose()))
    }
}

/// A [`Hardpoint`] at one tick, in the world's axes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Barrel {
    /// Where its bullets start.
    pub position: Vector,
    /// In radians from +x toward +y.
    pub heading: f64,
    /// Where it points, as a unit vector, in three dimensions.
    pub direction: Option<Vector>,
    /// What it has picked, if it aims itself.
    pub target: Option<Id>,
}
