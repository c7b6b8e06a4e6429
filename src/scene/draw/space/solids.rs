//! Shaded solids that hide what is behind them.
//!
//! Faces are painted from far to near, as in the painter's algorithm. No such order is right for faces that cross, or
//! for a wall that reaches past a small thing. So each face first loses what those already painted hide of it, and so
//! does each line. That is exact in any order, and the sort only makes the cuts rare.

use glam::{DVec2, DVec3};

use super::Lens;
use super::face::{Extent, Face, area, wind};
use super::lens::{clip, join};
use crate::math::{Limit, angle};
use crate::scene::draw::{Ink, Pen, Sketch, Tone};

/// What is less than so many pixels behind a face lies on it, and is seen.
const SLACK: f64 = 0.02;
/// A face that is in this many pieces is cut no further, so that a heap of solids cannot stall a frame.
const MOST_PIECES: usize = 64;
/// Toward the light, along the view's right, up and back. It goes round with the eye, so no side is ever all dark.
const LIGHT: DVec3 = DVec3::new(-0.48, 0.64, 0.6);
/// The light on a face that is turned away from it, and on one that is square to it.
const DARKEST: f64 = -0.35;
const LIGHTEST: f64 = 0.5;
const SHADOW: f32 = 0.2;

/// Solids are added and then painted. Lines that they should hide come after.
///
/// A pen's `fill` is the strength of its ink on the paper, and its line draws the edges. With no fill a solid is a
/// ghost: an outline that hides nothing and casts no shadow.
pub(crate) struct Solids {
    pub lens: Lens,
    /// The height at which what is added next casts its shadow.
    pub floor: Option<f64>,
    /// Whether a face that is added next is left out if its corners run clockwise to the eye. That halves a closed
    /// mesh, and cuts away the near walls of a room whose faces look inward.
    pub one_sided: bool,
    /// The share of the usual light and shade that what is added next gets. A room wants little, to stay behind its contents.
    pub relief: f64,
    /// The length of a pixel on the stage.
    pixel: f64,
    /// Those that are painted, and then those that wait, from far to near.
    faces: Vec<Face>,
    painted: usize,
    /// How many solids there are.
    count: usize,
    shadows: Vec<(Ink, Vec<DVec3>)>,
}

impl Solids {
    pub fn new(lens: Lens, floor: Option<f64>, pixel: f64) -> Self {
        Self {
            lens,
            floor,
            one_sided: false,
            relief: 1.0,
            pixel,
            faces: Vec::new(),
            painted: 0,
            count: 0,
            shadows: Vec::new(),
        }
    }

    /// A flat convex polygon.
    pub fn face(&mut self, corners: &[DVec3], pen: Pen) {
        let (lens, seen) = (self.lens, self.lens.view(corners));
        let side = area(&seen).z;
        if side > 0.0 || !self.one_sided {
            let toward = lens.right * LIGHT.x + lens.up * LIGHT.y + lens.back * LIGHT.z;
            // Lambert's law, wrapped a little round so that faces out of the light still differ.
            let lit = (area(corners).normalize_or_zero().dot(toward) * side.signum() + 0.3) / 1.3;
            self.count += 1;
            self.insert(seen, pen, lit.max(0.0));
        }
        self.cast(corners.to_vec(), pen);
    }

    /// A capsule, or with its ends together a ball. It is a stack of slices that face the eye, each lighter than the last.
    pub fn round(&mut self, ends: [DVec3; 2], radius: f64, pen: Pen) {
        let lens = self.lens;
        let level = |out: DVec2| {
            let out = DVec3::new(out.x, 0.0, out.y);
            ends[usize::from(out.dot(ends[1] - ends[0]) > 0.0)] + out * radius
        };
        self.cast(angle::around(32).map(level).collect(), pen);
        let [from, to] = clip(&ends, lens.ahead(radius))[..] else { return };
        let width = |end| lens.project(end + lens.right * radius).x - lens.project(end).x;
        let pixels = width(from).max(width(to)) / self.pixel;
        let slices = if pen.fill > 0.0 { (pixels / 2.0).limit(3.0, 20.0) as u32 } else { 1 };
        self.count += 1;
        for slice in 0..slices {
            let share = f64::from(slice) / f64::from(slices);
            let latitude = angle::unit(1.55 * share) * radius;
            // The smaller slices lean toward the light.
            let lean = LIGHT.truncate() * 0.55 * (radius - latitude.x);
            let rim = |out: DVec2| {
                let across = lean + out * latitude.x;
                let offset = lens.right * across.x + lens.up * across.y + lens.back * latitude.y;
                let (first, last) = (lens.project(from + offset), lens.project(to + offset));
                if (last - first).truncate().dot(out) > 0.0 { last } else { first }
            };
            let corners = angle::around((pixels + 6.0).limit(8.0, 48.0) as u32).map(rim).collect();
            self.insert(corners, if slice == 0 { pen } else { Pen { width: 0.0, ..pen } }, 0.15 + share);
        }
    }

    /// `lit` runs from 0 to 1.
    fn insert(&mut self, corners: Vec<DVec3>, pen: Pen, lit: f64) {
        if corners.len() > 2 && corners.iter().all(|corner| corner.is_finite()) {
            let face =
                Face::new(corners, pen, (DARKEST + (LIGHTEST - DARKEST) * lit) * self.relief, self.count);
            // A ghost cuts nothing out of what follows it, so it comes last.
            let turn = |face: &Face| if face.pen.fill > 0.0 { face.extent.low.z } else { f64::INFINITY };
            let further = self.faces[self.painted..].partition_point(|it| turn(it) <= turn(&face));
            self.faces.insert(self.painted + further, face);
        }
    }

    fn cast(&mut self, mut corners: Vec<DVec3>, pen: Pen) {
        if let Some(floor) = self.floor.filter(|_| pen.fill > 0.0) {
            corners.iter_mut().for_each(|corner| corner.y = floor);
            let mut shadow = self.lens.view(&corners);
            // Rings that run the same way are filled as their union.
            wind(&mut shadow);
            self.shadows.push((pen.ink, shadow));
        }
    }

    /// Paints what has been added since it was last called, over its shadows. So a room is painted by itself first,
    /// for shadows to fall on its floor.
    pub fn paint(&mut self, stage: &mut Sketch) {
        for run in std::mem::take(&mut self.shadows).chunk_by(|a, b| a.0 == b.0) {
            let mut rings = Vec::new();
            run.iter().for_each(|shadow| self.rings(&shadow.1, 0, &mut rings));
            stage.region(&rings, run[0].0.fill(SHADOW));
        }
        while let Some(&Face { ref corners, pen, light, solid, .. }) = self.faces.get(self.painted) {
            let (mut rings, visible) = (Vec::new(), stage.view.visible());
            if Extent::of(&[visible.min.extend(0.0), visible.max.extend(f64::INFINITY)])
                .may_hide(&Extent::of(corners))
            {
                if pen.fill > 0.0 {
                    self.rings(corners, solid, &mut rings);
                    let tone =
                        Tone { paper: (100.0 - 100.0 * pen.fill) as u32, light: (100.0 * light) as i32 };
                    // The line closes the hairline gaps that antialiasing leaves between faces.
                    stage.toned(&rings, pen.ink.line(0.6).filled(1.0), Some(tone));
                }
                if pen.width > 0.0 {
                    let mut outline = corners.clone();
                    outline.push(corners[0]);
                    let segments = &mut outline.windows(2).map(<[_]>::to_vec);
                    self.stroke(stage, segments, solid, pen.filled(0.0));
                }
            }
            if pen.fill > 0.0 {
                self.painted += 1;
            } else {
                self.faces.remove(self.painted);
            }
        }
    }

    /// What the painted faces of other solids leave in sight of a projected polygon or segment.
    fn seen(&self, whole: Vec<DVec3>, solid: usize) -> Vec<Vec<DVec3>> {
        let (extent, mut pieces) = (Extent::of(&whole), vec![whole]);
        for face in &self.faces[..self.painted] {
            if face.extent.may_hide(&extent) && face.solid != solid && pieces.len() < MOST_PIECES {
                for piece in std::mem::take(&mut pieces) {
                    face.subtract(piece, SLACK * self.pixel, &mut pieces);
                }
            }
        }
        pieces
    }

    fn rings(&self, corners: &[DVec3], solid: usize, rings: &mut Vec<Vec<DVec2>>) {
        for piece in self.seen(corners.to_vec(), solid) {
            rings.push(piece.iter().map(|corner| corner.truncate()).collect());
        }
    }

    fn stroke(
        &self,
        stage: &mut Sketch,
        segments: &mut dyn Iterator<Item = Vec<DVec3>>,
        solid: usize,
        pen: Pen,
    ) {
        let mut line = Vec::new();
        for segment in segments {
            self.seen(segment, solid).iter().for_each(|piece| join(&mut line, piece));
        }
        stage.curve(&line, pen);
    }

    /// A line through the points, where the painted solids do not hide it.
    pub fn curve(&self, stage: &mut Sketch, points: &[DVec3], pen: Pen) {
        self.stroke(stage, &mut points.windows(2).map(|ends| self.lens.view(ends)), 0, pen);
    }

    /// A line from `point` down to the floor, if there is one, where the painted solids do not hide it.
    pub fn stalk(&self, stage: &mut Sketch, point: DVec3, ink: Ink) {
        if let Some(foot) = self.floor.map(|floor| point.with_y(floor)) {
            self.curve(stage, &[point, foot], ink.line(1.0).faded(0.5));
            if !self.hides(foot) {
                stage.dot(self.lens.flat(foot), 2.5, ink.fill(0.6));
            }
        }
    }

    /// Whether a painted solid is in front of `point`.
    pub fn hides(&self, point: DVec3) -> bool {
        self.seen(self.lens.view(&[point]), 0).iter().all(Vec::is_empty)
    }

    /// The nearest point of any solid that is drawn at a place on the stage. It needs no painting first.
    pub fn pick(&self, at: DVec2) -> Option<DVec3> {
        let points =
            self.faces.iter().filter(|face| face.pen.fill > 0.0).filter_map(|face| face.point_at(at));
        points.reduce(|a, b| if a.z > b.z { a } else { b }).map(|point| self.lens.unproject(point))
    }
}
