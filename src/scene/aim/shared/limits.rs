//! A weapon's limits, on the stage and on the plot.

use std::f64::consts::TAU;

use glam::DVec2;

use super::duel::Duel;
use crate::math::angle;
use crate::scene::draw::{Axes, Ink, Sketch, glyphs};
use crate::{Aim, Method, Vector};

pub const FIELD_OF_FIRE: Ink = Ink::Green;
/// The plot is shaded in so many strips.
const STRIPS: u32 = 180;

/// The part of a ring that starts at the angle `from`.
pub fn draw_sector(stage: &mut Sketch, at: DVec2, [near, far]: [f64; 2], from: f64, sweep: f64, ink: Ink) {
    let rims = [glyphs::arc(at, far, from, sweep), glyphs::arc(at, near, from + sweep, -sweep)];
    stage.polygon(&rims.concat(), ink.fill(0.07));
    let outline = [&rims[0][..], &rims[1], &rims[0][..1]].concat();
    let lines = if sweep < TAU { vec![outline] } else { rims.into() };
    lines.iter().for_each(|line| stage.curve(line, ink.line(1.0).faded(0.6)));
}

impl Duel {
    /// Where the gun may fire. In space, that is in the level plane.
    pub fn draw_limits(&self, stage: &mut Sketch, time: f64) {
        if self.range.is_none() && self.shooter.mount.is_none() {
            return;
        }
        let muzzle = self.muzzle(time);
        let [near, far] = self.range.unwrap_or([0.0, f64::INFINITY]);
        let radii = [near, far.min(near + 2.0 * stage.view.visible().span())];
        let (forward, [from, to]) = match self.shooter.mount {
            Some(mount) => (mount.forward.xyz(), mount.traverse.unwrap_or_default()),
            None => (glam::DVec3::X, [0.0, TAU]),
        };
        if !self.orbit.spatial {
            return draw_sector(
                stage,
                muzzle.truncate(),
                radii,
                angle::of(forward.truncate()) + from,
                to - from,
                FIELD_OF_FIRE,
            );
        }
        let left = glam::DVec3::Y.cross(forward);
        let rim = |radius: f64| glyphs::arc(DVec2::ZERO, radius, from, to - from);
        let level = rim(radii[1]).into_iter().chain(rim(radii[0]).into_iter().rev());
        let corners: Vec<_> =
            level.map(|at| self.orbit.flat(muzzle + forward * at.x + left * at.y)).collect();
        stage.polygon(&corners, FIELD_OF_FIRE.line(1.0).filled(0.1).faded(0.6));
    }

    /// Shades the times at which a hit would break a limit. `like` is any answer of this duel.
    pub fn shade_limits(&self, plot: &mut Sketch, axes: &Axes, asked: f64, like: &Aim) {
        let query = self.query(asked, Method::Earliest);
        if !query.has_limits() {
            return;
        }
        // Where the front is not on the target, there is no arc to speak of.
        let query = crate::Query { arc: None, ..query };
        let time = |strip: u32| axes.x[0] + (axes.x[1] - axes.x[0]) * f64::from(strip) / f64::from(STRIPS);
        let is_barred = |strip: u32| {
            let age = time(strip).midpoint(time(strip + 1)) - asked;
            let point = self.target_in_space(asked + age);
            let direction = Vector::of((point - self.front(asked, age).0).normalize_or_zero());
            age > like.fire_time
                && query.barrier(&Aim { time: age, point: Vector::of(point), direction, ..*like }).is_some()
        };
        let strips: Vec<_> = (0..STRIPS).map(|strip| (strip, is_barred(strip))).collect();
        for run in strips.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1) {
            let (from, to, [low, high]) = (time(run[0].0), time(run[run.len() - 1].0 + 1), axes.y);
            plot.polygon(
                &[[from, low], [to, low], [to, high], [from, high]].map(DVec2::from),
                Ink::Muted.fill(0.16),
            );
        }
    }
}
