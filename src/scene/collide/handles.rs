//! A body's handles, and what dragging them sets.

use glam::{DVec2, DVec3};

use super::actor::Actor;
use super::piece::Piece;
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, arrow_tip};
use crate::scene::words::{Ruler, amount, degrees};

/// How many pixels outside a body its lever is.
const LEVER_GAP: f64 = 22.0;

#[derive(Clone, Copy)]
enum Grip {
    Position,
    Velocity,
    Rotation,
    /// Of the part of this index.
    Radius(usize),
    /// A part, and one of its points.
    Point(usize, usize),
}

impl Actor {
    /// Where the rotation's handle is, unless turning would change nothing.
    pub fn lever(&self, pixel: f64) -> Option<DVec3> {
        let round = matches!(self.pieces[..], [Piece::Sphere(DVec3::ZERO, _)]);
        let lever = self.rotation * DVec3::NEG_X * (self.radius() + LEVER_GAP * pixel);
        (!round && !self.orbit.spatial).then(|| self.position + lever)
    }

    fn grips(&self, beat: f64, pixel: f64) -> Vec<(Grip, &'static str, DVec3)> {
        let mut grips = vec![
            (Grip::Position, "position", self.position),
            (Grip::Velocity, "velocity", self.position + arrow_tip(self.velocity, beat, pixel)),
        ];
        grips.extend(self.lever(pixel).map(|at| (Grip::Rotation, "rotation", at)));
        let Some(index) = self.open else { return grips };
        let mut piece = self.placed(self.pieces[index], 0.0);
        if let Piece::Sphere(center, radius) = piece {
            let rim = self.orbit.flat(center) + DVec2::new(-0.6, -0.8) * radius;
            grips.push((Grip::Radius(index), "radius", self.orbit.dragged(center, rim)));
        }
        let points = piece.point_names().iter().zip(piece.points()).enumerate();
        let apart = points.filter(|(_, (_, at))| **at != self.position);
        grips.extend(apart.map(|(point, (name, at))| (Grip::Point(index, point), *name, *at)));
        grips
    }

    pub fn handles(&self, ruler: Ruler, beat: f64, pixel: f64) -> impl Iterator<Item = Handle> {
        self.grips(beat, pixel).into_iter().map(move |(grip, what, at)| {
            let reading = match grip {
                Grip::Position => ruler.point(self.position),
                Grip::Velocity => ruler.vector(self.velocity) + " /s",
                Grip::Rotation => degrees(self.turn),
                Grip::Radius(part) => format!("radius {}", amount(self.pieces[part].reach())),
                Grip::Point(part, point) => ruler.point({ self.pieces[part] }.points()[point]),
            };
            let (id, label) = (format!("{} {what}", self.name()), format!("{}’s {what}", self.name()));
            Handle::knob(&id, &label, reading, self.orbit.flat(at), self.side.ink)
        })
    }

    /// Does nothing if the handle is the other body's.
    pub fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        let what = handle.strip_prefix(self.name()).map(str::trim);
        let grips = self.grips(drag.beat, drag.snap.pixel);
        let Some((grip, _, from)) = grips.into_iter().find(|grip| Some(grip.1) == what) else { return };
        let (to, side, snap) = (self.orbit.dragged(from, drag.to), self.side, drag.snap);
        let mut set = |key, point| settings.set(key, self.orbit.keeping(point, settings.get(key)));
        match grip {
            Grip::Position => set(side.position, snap.point(to)),
            Grip::Velocity => set(side.velocity, drag.velocity(to - self.position)),
            Grip::Rotation => settings.set(side.rotation, snap.degrees((self.position - to).truncate())),
            Grip::Radius(part) => self.edit(settings, |pieces| {
                let radius = snap.length(self.pieces[part].center().distance(self.local(to)));
                pieces[part] = Piece::Sphere(pieces[part].center(), radius);
            }),
            Grip::Point(part, point) => self.edit(settings, |pieces| {
                let stored = &mut pieces[part].points()[point];
                *stored = self.orbit.keeping(snap.point(self.local(to)), *stored);
            }),
        }
    }
}
