//! How the level and its two characters are drawn.

use glam::DVec2;

use super::super::inks::{CONTACT, LEVEL, NAIVE, SLIDER};
use super::model::{Moment, Walk};
use super::walker::Walker;
use crate::math::TICK;
use crate::scene::draw::{Axes, Ink, Orbit, Plots, Sketch, glyphs};

/// The length of a trail, in ticks.
const TRAIL: usize = 150;
/// The plot has a point for every so many ticks.
const PLOT_EVERY: usize = 3;

/// How one of a moment's characters is drawn.
struct Role {
    of: fn(&Moment) -> &Walker,
    name: &'static str,
    ink: Ink,
    contact_ink: Ink,
    width: f32,
}

/// From back to front. The outline at the back is wider, so that it shows when the two are in one place.
const ROLES: [Role; 2] = [
    Role { of: |it| &it.naive, name: "Naive", ink: NAIVE, contact_ink: NAIVE, width: 3.5 },
    Role { of: |it| &it.slider, name: "With slide", ink: SLIDER, contact_ink: CONTACT, width: 1.5 },
];

impl Walk {
    pub(super) fn draw_stage(&self, stage: &mut Sketch) {
        let level = &self.rules.level;
        for (index, piece) in level.pieces.iter().enumerate() {
            let is_open = level.open == Some(index);
            let pen = if is_open { LEVEL.line(2.0).filled(0.32) } else { LEVEL.line(1.0).filled(0.16) };
            stage.polygon(&piece.outline(&Orbit::PLANE), pen);
        }
        stage.glyph(self.rules.start, DVec2::Y, &[[0.0, 0.0], [-8.0, 5.0], [-8.0, -5.0]], SLIDER.fill(0.6));
        ROLES.iter().for_each(|role| self.draw_walker(stage, role));
    }

    fn draw_walker(&self, stage: &mut Sketch, &Role { of, ink, contact_ink, width, .. }: &Role) {
        let (walker, height) = (of(self.now()), DVec2::Y * self.rules.size);
        // The trail ends at a fall off the level, after which the character starts again.
        let recent = self.past.windows(2).rev().take(TRAIL);
        let unbroken = recent.take_while(|pair| of(&pair[0]).feet() == of(&pair[1]).from);
        let mut trail: Vec<_> = unbroken.map(|pair| of(&pair[1]).feet() + height / 2.0).collect();
        trail.reverse();
        stage.trail(&trail, ink.line(1.5).faded(0.6));

        let outline: Vec<_> =
            self.rules.shape.outline(&Orbit::PLANE).iter().map(|at| walker.feet() + *at).collect();
        stage.polygon(&outline, Ink::Paper.fill(0.7));
        stage.polygon(&outline, ink.line(width).filled(if walker.slid.grounded { 0.5 } else { 0.0 }));
        let length = stage.pixels(26.0).min(height.y.max(stage.pixels(14.0)));
        for contact in &walker.slid.contacts {
            let point = contact.point.xy();
            // It ends at the contact, so as not to cover a small character.
            stage.arrow(point - contact.normal.xy() * length, point, contact_ink.line(1.75));
        }
        glyphs::beacon(stage, walker.feet(), ink);
    }

    pub(super) fn draw_plot(&self, plots: &mut Plots) {
        let bounds = self.rules.bounds;
        let y = [bounds.min.y, bounds.max.y];
        plots.add(
            &Axes { y, ..Axes::over_time("height of the feet (units)", [0.0, self.end()], 0.0) },
            &mut |plot| {
                for Role { of, name, ink, .. } in ROLES {
                    let ticks = self.past.iter().enumerate().step_by(PLOT_EVERY);
                    let heights =
                        ticks.map(|(tick, moment)| DVec2::new(tick as f64 * TICK, of(moment).feet().y));
                    plot.series(name, &heights.collect::<Vec<_>>(), ink.line(1.75));
                }
            },
        );
    }
}
