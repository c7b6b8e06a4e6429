//! A body's handles, and what dragging them sets.

use glam::{DVec2, DVec3};

use super::actor::Actor;
use super::piece::Kind;
use crate::math::{Limit, angle};
use crate::scene::params::Settings;
use crate::scene::pointer::{Drag, Handle, arrow_tip};
use crate::scene::scale::tidy;
use crate::scene::words::{Ruler, amount, degrees};

/// How many pixels outside a body its lever is.
const LEVER_GAP: f64 = 22.0;

#[derive(Clone, Copy)]
enum Grip {
    Position,
    Velocity,
    Rotation,
    Spin,
    /// Of the part of this index.
    Radius(usize),
    Size(usize),
    /// It moves all of a part's points.
    Whole(usize),
    /// A part, and one of its points.
    Point(usize, usize),
}

impl Actor {
    /// Where the rotation's handle is, unless turning would change nothing.
    pub fn lever(&self, pixel: f64) -> Option<DVec3> {
        let lever = self.rotation * DVec3::NEG_X * (self.radius() + LEVER_GAP * pixel);
        (!self.is_ball() && !self.orbit.spatial).then(|| self.position + lever)
    }

    /// The radius of the arc that shows the spin, and its angle: one beat's worth, or as much of that as fits.
    pub fn dial(&self, beat: f64, pixel: f64) -> Option<(f64, f64)> {
        self.lever(pixel).map(|_| (self.radius() + LEVER_GAP * pixel, (self.spin.z * beat).limit(-2.8, 2.8)))
    }

    fn motion_grips(&self, beat: f64, pixel: f64) -> Vec<(Grip, String, DVec3)> {
        let mut grips = vec![
            (Grip::Position, "position".into(), self.position),
            (Grip::Velocity, "velocity".into(), self.position + arrow_tip(self.velocity, beat, pixel)),
        ];
        grips.extend(self.lever(pixel).map(|at| (Grip::Rotation, "rotation".into(), at)));
        let on_dial = |(radius, swing): (f64, f64)| {
            self.position + (angle::unit(self.turn + swing) * radius).extend(0.0)
        };
        grips.extend(self.dial(beat, pixel).map(|dial| (Grip::Spin, "spin".into(), on_dial(dial))));
        grips
    }

    fn grips(&self, beat: f64, pixel: f64) -> Vec<(Grip, String, DVec3)> {
        let moves = self.side.motion.is_some();
        let mut grips = if moves { self.motion_grips(beat, pixel) } else { Vec::new() };
        let Some(index) = self.open else { return grips };
        let piece = self.placed(&self.pieces[index], 0.0);
        if let [center, ref rest @ ..] = piece.points[..]
            && piece.is_round()
        {
            let along = rest.first().map_or(DVec2::ZERO, |end| self.orbit.flat(*end - center));
            let rim =
                self.orbit.flat(center) - along.perp().normalize_or(DVec2::new(0.6, 0.8)) * piece.radius;
            grips.push((Grip::Radius(index), "radius".into(), self.orbit.dragged(center, rim)));
        } else if let Kind::Box(..) = piece.kind {
            grips.push((Grip::Size(index), "half size".into(), piece.last_corner()));
        }
        if !moves && piece.points.len() > 1 {
            grips.push((Grip::Whole(index), "centre".into(), piece.center()));
        }
        let apart = piece.points.iter().enumerate().filter(|(_, at)| !moves || **at != self.position);
        grips.extend(apart.map(|(point, at)| (Grip::Point(index, point), piece.point_name(point), *at)));
        grips
    }

    pub fn handles(&self, ruler: Ruler, beat: f64, pixel: f64) -> impl Iterator<Item = Handle> {
        self.grips(beat, pixel).into_iter().map(move |(grip, what, at)| {
            let reading = match grip {
                Grip::Position => ruler.point(self.position),
                Grip::Velocity => ruler.vector(self.velocity) + " /s",
                Grip::Rotation => degrees(self.turn),
                Grip::Radius(part) => format!("radius {}", amount(self.pieces[part].radius)),
                Grip::Spin => degrees(self.spin.z) + " /s",
                Grip::Size(part) => ruler.point(self.half_size(part, self.pieces[part].last_corner())),
                Grip::Whole(part) => ruler.point(self.pieces[part].center()),
                Grip::Point(part, point) => ruler.point(self.pieces[part].points[point]),
            };
            let (id, label) = (format!("{} {what}", self.name()), format!("{}’s {what}", self.name()));
            Handle::knob(&id, &label, reading, self.orbit.flat(at), self.side.ink)
        })
    }

    /// Does nothing if the handle is the other body's.
    pub fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        let what = handle.strip_prefix(self.name()).map(str::trim);
        let grips = self.grips(drag.beat, drag.snap.pixel);
        let Some((grip, _, from)) = grips.into_iter().find(|grip| Some(grip.1.as_str()) == what) else {
            return;
        };
        let (to, snap) = (self.orbit.dragged(from, drag.to), drag.snap);
        let mut set = |key, point| settings.set(key, self.orbit.keeping(point, settings.get(key)));
        match (grip, &self.side.motion) {
            (Grip::Position, Some(motion)) => set(motion.position, snap.point(to)),
            (Grip::Velocity, Some(motion)) => set(motion.velocity, drag.velocity(to - self.position)),
            (Grip::Rotation, Some(motion)) => {
                settings.set(motion.rotation, snap.degrees((self.position - to).truncate()))
            }
            (Grip::Spin, Some(motion)) => {
                let swing = snap.degrees(angle::unit(-self.turn).rotate((to - self.position).truncate()));
                settings.set(motion.spin, tidy(swing / drag.beat, 3));
            }
            (Grip::Position | Grip::Velocity | Grip::Rotation | Grip::Spin, None) => {}
            (Grip::Whole(part), _) => self.edit(settings, |pieces| {
                // The first point snaps, since the mean of the corners is seldom on the grid.
                let first = self.pieces[part].points[0];
                let shift = snap.point(first + to - from) - first;
                pieces[part]
                    .points
                    .iter_mut()
                    .for_each(|point| *point = (*point + shift).map(|axis| tidy(axis, 12)));
            }),
            (Grip::Radius(part), _) => self.edit(settings, |pieces| {
                pieces[part].radius = snap.length(self.pieces[part].points[0].distance(self.local(to)));
            }),
            (Grip::Size(part), _) => self.edit(settings, |pieces| {
                if let Kind::Box(half, _) = &mut pieces[part].kind {
                    *half = self.orbit.keeping(snap.point(self.half_size(part, self.local(to))), *half);
                }
            }),
            (Grip::Point(part, point), _) => self.edit(settings, |pieces| {
                let (is_flat, to) = (pieces[part].kind == Kind::Polygon, snap.point(self.local(to)));
                let stored = &mut pieces[part].points[point];
                *stored = if is_flat { to.with_z(stored.z) } else { self.orbit.keeping(to, *stored) };
            }),
        }
    }

    /// That which gives a box this corner, relative to the body.
    fn half_size(&self, part: usize, corner: DVec3) -> DVec3 {
        let Kind::Box(_, rotation) = self.pieces[part].kind else { return DVec3::ZERO };
        rotation.matrix().transpose_mul_vec3(corner - self.pieces[part].center()).abs()
    }
}
