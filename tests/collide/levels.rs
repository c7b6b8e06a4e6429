//! Levels as games make them: one shape cut up in many ways, placed anywhere, and perhaps rounded to `f32`.

use glam::{DQuat, DVec3};
use leadshot::{Part, Rotation, Vector};

use crate::draws::Draws;
use crate::solids::about;

/// Where a level's own coordinates are in the world.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub planar: bool,
    pub turn: DQuat,
    pub origin: DVec3,
    pub unit: f64,
    pub is_f32: bool,
}

impl Site {
    pub fn draw(draws: &mut Draws) -> Self {
        let axis = if draws.planar { DVec3::Z } else { draws.vector(1.0) };
        let turn = about(if draws.whole { DVec3::ZERO } else { axis * draws.number(3.0) });
        let unit = draws.pick(&[1.0, 1.0, 32.0, 0.01]);
        let origin = draws.vector(1.0) * draws.pick(&[0.0, 1.1, 60.0]) * unit;
        Self { planar: draws.planar, turn, origin, unit, is_f32: draws.below(2) == 0 }
    }

    pub fn way(&self, local: DVec3) -> DVec3 {
        self.turn * local * self.unit
    }

    pub fn place(&self, local: DVec3) -> DVec3 {
        self.origin + self.way(local)
    }

    pub fn local(&self, world: Vector) -> DVec3 {
        self.turn.conjugate() * (xyz(world) - self.origin) / self.unit
    }

    pub fn stored<const N: usize>(&self, numbers: [f64; N]) -> [f64; N] {
        numbers.map(|number| if self.is_f32 { f64::from(number as f32) } else { number })
    }

    pub fn corner(&self, local: DVec3) -> [f64; 3] {
        self.stored(self.place(local).to_array())
    }

    /// How far its rounding may move a thing, in its own units.
    pub fn rounding(&self) -> f64 {
        if self.is_f32 { 3e-7 * (20.0 + self.origin.length() / self.unit) } else { 1e-8 }
    }

    /// A box between two corners. In the plane their z is left out.
    pub fn block(&self, low: [f64; 3], high: [f64; 3]) -> Part {
        let [low, high] =
            [low, high].map(|it| DVec3::from(it) * DVec3::new(1.0, 1.0, f64::from(!self.planar)));
        self.tilted_block(low.midpoint(high), (high - low) / 2.0, 0.0)
    }

    pub fn tilted_block(&self, center: DVec3, half: DVec3, angle: f64) -> Part {
        let rotation = Rotation::quaternion(self.stored((self.turn * about(DVec3::Z * angle)).to_array()));
        Part::cuboid(self.corner(center), self.stored((half * self.unit).to_array()), rotation)
    }

    /// The same box as a polygon in the plane, or in space as a closed mesh that faces outward.
    pub fn hollow(&self, low: [f64; 3], high: [f64; 3]) -> Part {
        let pick = |bits: usize| DVec3::from([0, 1, 2].map(|axis| [low, high][bits >> axis & 1][axis]));
        if self.planar {
            return Part::polygon([0, 1, 3, 2].map(|bits| self.corner(pick(bits).with_z(0.0))));
        }
        let faces = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
        let indices = faces.iter().flat_map(|&[p, q, r, s]| [p, q, r, p, r, s]).collect();
        Part::mesh((0..8).map(|bits| self.corner(pick(bits))), Some(indices))
    }

    /// The ground y = `height(x, z)`, in cells from `from` to `to` along x. In the plane it is filled down to y = −3.
    pub fn terrain(&self, [from, to]: [f64; 2], cell: f64, height: impl Fn(f64, f64) -> f64) -> Part {
        let at = |x: f64, row: f64| match self.planar {
            true => DVec3::new(x, if row < 0.0 { height(x, 0.0) } else { -3.0 }, 0.0),
            false => DVec3::new(x, height(x, row), row),
        };
        let steps = |from: f64, to: f64| {
            (0..((to - from) / cell).round() as u32).map(move |it| from + f64::from(it) * cell)
        };
        let rows: Vec<_> = if self.planar { vec![-cell] } else { steps(-6.0, 6.0).collect() };
        let quad =
            |x, z| [(x, z), (x, z + cell), (x + cell, z), (x + cell, z), (x, z + cell), (x + cell, z + cell)];
        let corners = steps(from, to).flat_map(|x| rows.iter().flat_map(move |&z| quad(x, z)));
        Part::mesh(corners.map(|(x, z)| self.corner(at(x, z))), None)
    }
}

pub fn xyz(vector: Vector) -> DVec3 {
    DVec3::new(vector.x, vector.y, vector.z)
}

/// Ways to make a floor whose top is y = 0, from −12 to 12 along x and from −6 to 6 along z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Floor {
    Slab,
    /// Small, and four layers deep.
    Tiles,
    /// Of many lengths and thicknesses, with their joints out of line.
    Planks,
    Overlapping,
    /// Squares as polygons, or cubes as meshes.
    Hollow,
    Mesh,
    /// A mesh of long, narrow triangles.
    Strips,
    /// A mesh that goes on as a slab.
    Mixed,
}

impl Floor {
    pub const ALL: [Self; 8] = [
        Self::Slab,
        Self::Tiles,
        Self::Planks,
        Self::Overlapping,
        Self::Hollow,
        Self::Mesh,
        Self::Strips,
        Self::Mixed,
    ];

    pub fn parts(self, site: &Site, draws: &mut Draws) -> Vec<Part> {
        let rows = if site.planar { 0..1 } else { -3..3 };
        let cells = (-12..12).flat_map(|x| rows.clone().map(move |z| (f64::from(x), 2.0 * f64::from(z))));
        match self {
            Self::Slab => vec![site.block([-12.0, -3.0, -6.0], [12.0, 0.0, 6.0])],
            Self::Tiles => {
                let stack = |(x, z)| {
                    [-3.0, -1.0, -0.5, -0.25]
                        .into_iter()
                        .zip([-1.0, -0.5, -0.25, 0.0])
                        .map(move |y| (x, y, z))
                };
                cells
                    .flat_map(stack)
                    .map(|(x, y, z)| site.block([x, y.0, z], [x + 1.0, y.1, z + 2.0]))
                    .collect()
            }
            Self::Planks => {
                let plank = |(x, z): (f64, f64)| {
                    site.block(
                        [x + 0.07 * z, -draws.between(1.5, 3.0), z],
                        [x + 0.07 * z + 1.0, 0.0, z + 2.0],
                    )
                };
                cells.map(plank).collect()
            }
            Self::Overlapping => {
                cells.map(|(x, z)| site.block([x - 0.3, -3.0, z - 0.2], [x + 1.1, 0.0, z + 2.0])).collect()
            }
            Self::Hollow => cells.map(|(x, z)| site.hollow([x, -3.0, z], [x + 1.0, 0.0, z + 2.0])).collect(),
            Self::Mesh => vec![site.terrain([-12.0, 12.0], draws.pick(&[0.5, 1.0]), |_, _| 0.0)],
            Self::Strips => {
                let [near, far] = if site.planar {
                    [DVec3::Y * -3.0, DVec3::ZERO]
                } else {
                    [DVec3::Z * -6.0, DVec3::Z * 6.0]
                };
                let corners = (-120..=120)
                    .flat_map(|x| [near, far].map(|end| site.corner(end + DVec3::X * f64::from(x) / 10.0)));
                vec![Part::mesh(
                    corners,
                    Some((0..240).flat_map(|x| [0, 1, 2, 2, 1, 3].map(|it| it + 2 * x)).collect()),
                )]
            }
            Self::Mixed => vec![
                site.terrain([-12.0, 0.0], 1.0, |_, _| 0.0),
                site.block([0.0, -3.0, -6.0], [12.0, 0.0, 6.0]),
            ],
        }
    }

    /// Whether it has an inside.
    pub fn is_solid(self, site: &Site) -> bool {
        site.planar || !matches!(self, Self::Hollow | Self::Mesh | Self::Strips | Self::Mixed)
    }
}
