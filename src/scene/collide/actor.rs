//! One of the two bodies: read from the settings, and placed in the world.

use glam::{DQuat, DVec2, DVec3};

use super::params::{BODY, PART, Side};
use super::piece::{Piece, read_pieces};
use crate::math::angle;
use crate::scene::draw::Orbit;
use crate::scene::params::{Choice, Settings};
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
    /// Relative to the body.
    pub pieces: Vec<Piece>,
    /// The same as they are stored, with the z that the plane ignores.
    pub stored: Vec<Piece>,
    /// The part that has handles and fields: the selected one, or the only one.
    pub open: Option<usize>,
    collider: Collider,
}

impl Actor {
    pub fn new(settings: &Settings, side: &'static Side) -> Result<Self> {
        let (orbit, within) = (Orbit::of(settings), |error: crate::Error| error.within(side.parts.spec.name));
        let stored = read_pieces(settings.data(side.parts)).map_err(within)?;
        let pieces: Vec<_> = stored.iter().map(|piece| piece.map(|point| orbit.admit(point))).collect();
        let collider = Collider::new(pieces.iter().map(|piece| piece.part())).map_err(within)?;
        let half_turn = |key| angle::unit(settings.radians(key) / 2.0);
        let (turn, tilt) =
            (half_turn(side.rotation), if orbit.spatial { half_turn(side.tilt) } else { DVec2::X });
        let is_open = settings.get(&BODY) == side.which || pieces.len() == 1;
        Ok(Self {
            position: orbit.admit(settings.get(side.position)),
            velocity: orbit.admit(settings.get(side.velocity)),
            turn: settings.radians(side.rotation),
            rotation: DQuat::from_xyzw(0.0, 0.0, turn.y, turn.x) * DQuat::from_xyzw(tilt.y, 0.0, 0.0, tilt.x),
            open: is_open.then(|| (settings.get(&PART) as usize).min(pieces.len().saturating_sub(1))),
            side,
            orbit,
            pieces,
            stored,
            collider,
        })
    }

    /// "A" or "B".
    pub fn name(&self) -> &'static str {
        self.side.which.label()
    }

    pub fn is_compound(&self) -> bool {
        self.pieces.len() > 1
    }

    pub fn body(&self) -> Body<'_> {
        Body::new(&self.collider, Vector::of(self.position))
            .with_velocity(Vector::of(self.velocity))
            .with_rotation(Rotation::quaternion(self.rotation.to_array()))
    }

    pub fn radius(&self) -> f64 {
        self.collider.radius()
    }

    pub fn origin(&self, time: f64) -> DVec3 {
        self.position + self.velocity * time
    }

    /// A piece where it is in the world at `time`.
    pub fn placed(&self, piece: Piece, time: f64) -> Piece {
        piece.map(|point| self.origin(time) + self.rotation * point)
    }

    pub fn all_placed(&self, time: f64) -> impl Iterator<Item = Piece> {
        self.pieces.iter().map(move |piece| self.placed(*piece, time))
    }

    /// A point of the world at time 0, relative to the body.
    pub fn local(&self, point: DVec3) -> DVec3 {
        self.rotation.conjugate() * (point - self.position)
    }

    /// The topmost part under a point of the stage, at `time`.
    pub fn part_at(&self, at: DVec2, time: f64) -> Option<usize> {
        self.pieces.iter().rposition(|piece| {
            let outline = self.placed(*piece, time).outline(&self.orbit);
            let sides =
                outline.iter().zip(outline.iter().cycle().skip(1)).map(|(p, q)| (*q - *p).perp_dot(at - *p));
            sides.clone().all(|side| side > 0.0) || sides.clone().all(|side| side < 0.0)
        })
    }

    pub fn select(&self, part: usize, settings: &mut Settings) {
        settings.set(&BODY, self.side.which);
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
