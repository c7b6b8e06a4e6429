//! One of the two bodies, or the level: read from the settings, and placed in the world.

use glam::{DMat3, DQuat, DVec2, DVec3};

use super::params::{BODY, PART, Side};
use super::piece::{Kind, Piece, read_pieces};
use crate::math::angle;
use crate::scene::draw::{Orbit, Pen, Solids};
use crate::scene::params::Settings;
use crate::wire::Wire;
use crate::{Body, Collider, Part, Result, Rotation, Vector};

pub(super) struct Actor {
    pub side: &'static Side,
    pub orbit: Orbit,
    pub position: DVec3,
    pub velocity: DVec3,
    /// In the plane, in radians. With the tilt, it makes the rotation.
    pub turn: f64,
    pub rotation: DQuat,
    pub spin: DVec3,
    /// Relative to the body.
    pub pieces: Vec<Piece>,
    /// The same as they are stored, with the z that the plane ignores.
    pub stored: Vec<Piece>,
    /// The part that has handles and fields: the selected one, or the only one.
    pub open: Option<usize>,
    pub collider: Collider,
}

impl Actor {
    pub fn new(settings: &Settings, side: &'static Side) -> Result<Self> {
        let orbit = if side.motion.is_some() { Orbit::of(settings) } else { Orbit::PLANE };
        let within = |error| side.blame(error);
        let stored = read_pieces(settings.data(side.parts)).map_err(within)?;
        let pieces: Vec<_> = stored.iter().map(|piece| piece.admitted(&orbit)).collect();
        let collider =
            Collider::of_stored(pieces.iter().map(|piece| piece.part()).collect()).map_err(within)?;
        let is_open =
            side.motion.as_ref().is_none_or(|it| settings.get(&BODY) == it.which) || pieces.len() == 1;
        let still = Self {
            position: DVec3::ZERO,
            velocity: DVec3::ZERO,
            turn: 0.0,
            rotation: DQuat::IDENTITY,
            spin: DVec3::ZERO,
            open: is_open.then(|| (settings.get(&PART) as usize).min(pieces.len().saturating_sub(1))),
            side,
            orbit,
            pieces,
            stored,
            collider,
        };
        let Some(motion) = &side.motion else { return Ok(still) };
        let half_turn = |key| angle::unit(settings.radians(key) / 2.0);
        let (turn, tilt) =
            (half_turn(motion.rotation), if orbit.spatial { half_turn(motion.tilt) } else { DVec2::X });
        Ok(Self {
            position: orbit.admit(settings.get(motion.position)),
            velocity: orbit.admit(settings.get(motion.velocity)),
            turn: settings.radians(motion.rotation),
            rotation: DQuat::from_xyzw(0.0, 0.0, turn.y, turn.x) * DQuat::from_xyzw(tilt.y, 0.0, 0.0, tilt.x),
            spin: DVec3::new(
                if orbit.spatial { settings.radians(motion.tumble) } else { 0.0 },
                0.0,
                settings.radians(motion.spin),
            ),
            ..still
        })
    }

    pub fn name(&self) -> &'static str {
        self.side.name
    }

    pub fn is_compound(&self) -> bool {
        self.pieces.len() > 1
    }

    pub fn body(&self) -> Body<'_> {
        Body::new(&self.collider, Vector::of(self.position))
            .with_velocity(Vector::of(self.velocity))
            .with_rotation(Rotation::quaternion(self.rotation.to_array()))
            .with_angular_velocity(Vector::of(self.spin))
    }

    /// Whether it is one ball about its position, which turning does not change.
    pub fn is_ball(&self) -> bool {
        matches!(&self.pieces[..], [piece] if piece.kind == Kind::Sphere && piece.center() == DVec3::ZERO)
    }

    pub fn spins(&self) -> bool {
        self.spin != DVec3::ZERO && !self.is_ball()
    }

    pub fn radius(&self) -> f64 {
        self.collider.radius()
    }

    pub fn origin(&self, time: f64) -> DVec3 {
        self.position + self.velocity * time
    }

    fn turned(&self, time: f64) -> DMat3 {
        self.body().rotation.turned(self.spin * time).matrix()
    }

    /// A piece where it is in the world at `time`.
    pub fn placed(&self, piece: &Piece, time: f64) -> Piece {
        piece.placed(self.origin(time), self.turned(time))
    }

    pub fn all_placed(&self, time: f64) -> impl Iterator<Item = Piece> {
        self.pieces.iter().map(move |piece| self.placed(piece, time))
    }

    /// A point of the world at time 0, relative to the body.
    pub fn local(&self, point: DVec3) -> DVec3 {
        self.rotation.conjugate() * (point - self.position)
    }

    /// Adds a part to the solids, where it is at `time`.
    pub fn add(&self, solids: &mut Solids, part: usize, time: f64, pen: Pen) {
        solids.part(&self.pieces[part].part(), self.origin(time), self.turned(time), pen);
    }

    /// The part that is seen at a point of the stage at `time`, and how near to the eye it is there.
    pub fn part_at(&self, at: DVec2, time: f64) -> Option<(usize, f64)> {
        let mut found = None::<(usize, f64)>;
        for part in 0..self.pieces.len() {
            // A pixel of no length makes a ball as round as can be.
            let mut solids = Solids::new(self.orbit.lens(), None, 0.0);
            self.add(&mut solids, part, time, self.side.ink.fill(1.0));
            // In the plane, the later part is on top.
            let depth = solids.pick(at).map(|point| self.orbit.depth(self.orbit.admit(point)));
            if depth >= Some(found.map_or(f64::NEG_INFINITY, |found| found.1)) {
                found = depth.map(|depth| (part, depth));
            }
        }
        found
    }

    pub fn select(&self, part: usize, settings: &mut Settings) {
        self.side.motion.iter().for_each(|motion| settings.set(&BODY, motion.which));
        settings.set(&PART, part as u32);
    }

    /// Stores its parts after a change to them.
    pub fn edit(&self, settings: &mut Settings, change: impl FnOnce(&mut Vec<Piece>)) {
        let mut pieces = self.stored.clone();
        change(&mut pieces);
        settings.set_data(
            self.side.parts,
            pieces.iter().map(|piece| Part::write(&piece.part())).collect::<Vec<_>>(),
        );
    }
}
