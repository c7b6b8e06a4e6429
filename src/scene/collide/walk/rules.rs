//! The game round the two controllers: the level, the character, gravity and jumps. It is the same for both.

use glam::{DVec2, DVec3};

use super::super::actor::Actor;
use super::super::params::{
    GRAVITY, HEIGHT, JUMP, LEVEL, MAX_SLOPE, SHAPE, SPEED, START, STEP, Shape, WIDTH,
};
use super::super::piece::{Kind, Piece};
use super::naive::push_out;
use super::walker::{Command, SQUARE, Walker};
use crate::math::TICK;
use crate::scene::draw::{Bounds, Orbit};
use crate::scene::params::Settings;
use crate::{Collider, Result, Rotation, Slide, Vector, slide};

#[derive(Clone, Copy)]
pub(super) enum Controller {
    Slide,
    Naive,
}

pub(super) struct Rules {
    pub level: Actor,
    /// The level's parts, each on its own, for the naive controller.
    parts: Vec<Collider>,
    /// It holds the level, and a character at the start.
    pub bounds: Bounds,
    /// The character, with its feet at the origin.
    pub shape: Piece,
    collider: Collider,
    pub size: DVec2,
    pub start: DVec2,
    pub speed: f64,
    pub max_slope: f64,
    step: f64,
    gravity: f64,
    jump_speed: f64,
}

fn character(shape: Shape, size: DVec2) -> Piece {
    let (half, radius) = (size.extend(0.0) / 2.0, size.min_element() / 2.0);
    let (center, along) = (DVec3::Y * half.y, (half - radius).with_z(0.0));
    match shape {
        Shape::Box => Piece::new(Kind::Box(half, Rotation::IDENTITY), vec![center], 0.0),
        _ if along == DVec3::ZERO => Piece::new(Kind::Sphere, vec![center], radius),
        _ => Piece::new(Kind::Capsule, vec![center - along, center + along], radius),
    }
}

impl Rules {
    pub fn new(settings: &Settings) -> Result<Self> {
        let (level, kind) = (Actor::new(settings, &LEVEL)?, settings.get(&SHAPE));
        let height = settings.get(if kind == Shape::Sphere { &WIDTH } else { &HEIGHT });
        let (size, start) = (DVec2::new(settings.get(&WIDTH), height), settings.get(&START).truncate());
        let (shape, gravity) = (character(kind, size), settings.get(&GRAVITY));
        let outlines = level.pieces.iter().flat_map(|piece| piece.outline(&Orbit::PLANE));
        Ok(Self {
            parts: level
                .pieces
                .iter()
                .map(|piece| Collider::of_stored(vec![piece.part()]))
                .collect::<Result<_>>()?,
            bounds: Bounds::of(outlines).holding(shape.outline(&Orbit::PLANE).iter().map(|at| start + *at)),
            collider: Collider::new([shape.part()])?,
            speed: settings.get(&SPEED),
            max_slope: settings.radians(&MAX_SLOPE),
            step: settings.get(&STEP),
            jump_speed: (2.0 * gravity * settings.get(&JUMP)).sqrt(),
            level,
            shape,
            size,
            start,
            gravity,
        })
    }

    pub fn query(&self, from: DVec2, movement: DVec2) -> Slide<'_> {
        let [from, movement] = [from, movement].map(|vector| Vector::of(vector.extend(0.0)));
        Slide::new(&self.collider, from, movement, &self.level.collider)
            .with_up([0.0, 1.0])
            .with_step(self.step)
            .with_max_slope(self.max_slope)
    }

    /// A character one tick later. One that has fallen off the level starts again.
    pub fn advance(&self, walker: &Walker, command: Command, controller: Controller) -> Result<Walker> {
        let has_fallen = walker.feet().y < self.bounds.min.y - self.bounds.span() / 2.0;
        let walker = if has_fallen { &Walker::at(self.start) } else { walker };
        let rise = if command.jump && walker.slid.grounded { self.jump_speed } else { walker.rise };
        let (from, rise) = (walker.feet(), rise - self.gravity * TICK);
        let movement = DVec2::new(command.run * self.speed, rise) * TICK;
        // One that stands, or pushes at a wall, asks the same again. Most of a long replay is that.
        let is_repeat = walker.slid.grounded && (from, movement) == (walker.from, walker.movement);
        let slid = match controller {
            _ if is_repeat => walker.slid.clone(),
            Controller::Slide => slide(&self.query(from, movement))?,
            Controller::Naive => push_out(&self.query(from, movement), &self.parts)?,
        };
        let hits_ceiling = slid.contacts.iter().any(|contact| contact.normal.y < -SQUARE);
        let is_halted = if rise > 0.0 { hits_ceiling } else { slid.grounded };
        Ok(Walker { from, movement, slid, rise: if is_halted { 0.0 } else { rise } })
    }
}
