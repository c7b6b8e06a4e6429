//! A body's handles, and the edits that they and the buttons make.

use glam::{DVec2, DVec3};

use super::actor::{Actor, Piece};
use crate::math::Limit;
use crate::math::angle;
use crate::scene::draw::{Orbit, glyphs};
use crate::scene::model::Handle;
use crate::scene::params::{Settings, spatial_point_value};

#[derive(Clone, Copy)]
enum Grip {
    Position,
    Velocity,
    Rotation,
    Center(usize),
    Radius(usize),
    Corner(usize, usize),
}

impl Actor {
    fn store(&self, pieces: &[Piece], settings: &mut Settings) {
        settings.set(
            &format!("parts{}", self.name),
            pieces.iter().map(|piece| piece.value()).collect::<Vec<_>>(),
        );
    }

    /// Where the rotation's handle is, unless turning would change nothing.
    pub fn lever(&self) -> Option<DVec3> {
        let round = matches!(self.pieces[..], [Piece::Sphere(DVec3::ZERO, _)]);
        (!round).then(|| self.position + self.rotation * DVec3::new(-self.radius() - 22.0, 0.0, 0.0))
    }

    /// A body of one part always shows that part's handles. Others show the selected part's.
    fn grips(&self, selected: Option<usize>, orbit: &Orbit) -> Vec<(Grip, &'static str, DVec3)> {
        let arrow = glyphs::arrow_tip(self.velocity.truncate()).extend(self.velocity.z);
        let mut grips = vec![
            (Grip::Position, "position", self.position),
            (Grip::Velocity, "velocity", self.position + arrow),
        ];
        grips.extend(self.lever().filter(|_| !orbit.spatial).map(|at| (Grip::Rotation, "rotation", at)));
        let Some(index) = selected.or((self.pieces.len() == 1).then_some(0)) else { return grips };
        match self.placed(self.pieces[index], 0.0) {
            Piece::Sphere(center, radius) => {
                let rim = orbit.dragged(center, orbit.flat(center) + DVec2::new(-0.6, -0.8) * radius);
                grips.push((Grip::Radius(index), "radius", rim));
                grips.extend((center != self.position).then_some((Grip::Center(index), "centre", center)));
            }
            Piece::Triangle(corners) => {
                let names = ["corner 1", "corner 2", "corner 3"];
                grips.extend(
                    (0..3).map(|corner| (Grip::Corner(index, corner), names[corner], corners[corner])),
                );
            }
        }
        grips
    }

    pub fn handles(&self, selected: Option<usize>, orbit: &Orbit) -> impl Iterator<Item = Handle> {
        self.grips(selected, orbit).into_iter().map(move |(_, what, at)| {
            Handle::knob(
                &format!("{} {what}", self.name),
                &format!("{}’s {what}", self.name),
                orbit.flat(at),
                self.ink,
            )
        })
    }

    /// Does nothing if the handle is the other body's.
    pub fn drag(
        &self,
        handle: &str,
        to: DVec2,
        selected: Option<usize>,
        orbit: &Orbit,
        settings: &mut Settings,
    ) {
        let what = handle.strip_prefix(self.name).map(str::trim);
        let Some((grip, _, from)) = self.grips(selected, orbit).into_iter().find(|grip| Some(grip.1) == what)
        else {
            return;
        };
        let (to, key) = (orbit.dragged(from, to), |stem: &str| format!("{stem}{}", self.name));
        let mut pieces = self.pieces.clone();
        match grip {
            Grip::Position => return settings.set(&key("position"), spatial_point_value(to)),
            Grip::Velocity => return settings.set(&key("velocity"), spatial_point_value(to - self.position)),
            Grip::Rotation => {
                return settings
                    .set(&key("rotation"), angle::of((self.position - to).truncate()).to_degrees());
            }
            Grip::Center(index) => pieces[index] = pieces[index].map(|_| self.local(to)),
            Grip::Radius(index) => {
                let center = pieces[index].center();
                pieces[index] = Piece::Sphere(center, center.distance(self.local(to)).round());
            }
            Grip::Corner(index, corner) => {
                if let Piece::Triangle(corners) = &mut pieces[index] {
                    corners[corner] = self.local(to);
                }
            }
        }
        self.store(&pieces, settings);
    }

    /// Adds a part on the body's rim and selects it, or removes the selected one.
    pub fn act(&self, action: &str, selected: usize, settings: &mut Settings) {
        let mut pieces = self.pieces.clone();
        // The golden angle keeps new parts from landing on each other.
        let spot =
            (angle::unit(2.4 * pieces.len() as f64) * self.radius().limit(30.0, 70.0)).round().extend(0.0);
        match action {
            "addSphere" => pieces.push(Piece::Sphere(spot, 24.0)),
            "addTriangle" => {
                let corners = [[-28.0, -20.0, 0.0], [30.0, -16.0, 0.0], [0.0, 32.0, 0.0]];
                pieces.push(Piece::Triangle(corners.map(|corner| spot + DVec3::from(corner))));
            }
            "removePart" if pieces.len() > 1 => _ = pieces.remove(selected),
            _ => return,
        }
        settings.set("part", pieces.len() - 1);
        self.store(&pieces, settings);
    }

    /// The topmost part under a point of the stage, at `time`.
    pub fn part_at(&self, at: DVec2, time: f64, orbit: &Orbit) -> Option<usize> {
        self.pieces.iter().rposition(|piece| {
            let outline = self.placed(*piece, time).outline(orbit);
            let sides =
                outline.iter().zip(outline.iter().cycle().skip(1)).map(|(p, q)| (*q - *p).perp_dot(at - *p));
            sides.clone().all(|side| side > 0.0) || sides.clone().all(|side| side < 0.0)
        })
    }
}
