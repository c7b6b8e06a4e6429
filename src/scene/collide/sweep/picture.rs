//! How an encounter is drawn.

use glam::DVec2;

use super::super::actor::Actor;
use super::super::inks::{CONTACT, NAIVE, STEPPING, TESTED};
use super::super::piece::{Kind, hull};
use super::encounter::Encounter;
use crate::Contact;
use crate::collide::closest;
use crate::math::angle;
use crate::scene::draw::{Axes, Ink, Pen, Plots, Sketch, Solids, glyphs};
use crate::scene::pointer::arrow_tip;
use crate::scene::words::seconds;

impl Encounter {
    /// A part where it is at `time`. In space it is only an outline, which the bodies hide.
    fn part(&self, stage: &mut Sketch, solids: &mut Solids, actor: &Actor, part: usize, time: f64, pen: Pen) {
        let piece = actor.placed(&actor.pieces[part], time);
        match piece.kind {
            _ if self.orbit.spatial => {
                actor.add(solids, part, time, pen.filled(0.0));
                solids.paint(stage);
            }
            Kind::Sphere => {
                stage.circle(self.orbit.flat(piece.center()), piece.radius.max(stage.pixels(1.5)), pen)
            }
            _ => stage.polygon(&piece.outline(&self.orbit), pen),
        }
    }

    fn ghost(&self, stage: &mut Sketch, solids: &mut Solids, actor: &Actor, time: f64, pen: Pen) {
        (0..actor.pieces.len()).for_each(|part| self.part(stage, solids, actor, part, time, pen));
    }

    pub fn draw_stage(&self, stage: &mut Sketch) {
        let solids = &mut self.orbit.solids(self.floor, stage.pixels(1.0));
        if let Some(stepping) = &self.stepping {
            for actor in
                self.actors.iter().filter(|actor| actor.velocity != glam::DVec3::ZERO || actor.spins())
            {
                self.instants(stepping)
                    .for_each(|time| self.ghost(stage, solids, actor, time, STEPPING.line(1.25)));
            }
            if let Some(found) = stepping.found {
                stage.label(self.orbit.flat(self.actors[0].origin(found.time)), "stepping sees it", STEPPING);
            }
        }
        // In space the bodies come first, and hide what is behind them. In the plane they lie over their courses.
        if self.orbit.spatial {
            self.draw_bodies(stage, solids);
        }
        self.actors.iter().for_each(|actor| self.draw_course(stage, solids, actor));
        if !self.orbit.spatial {
            self.draw_bodies(stage, solids);
        }
        if let Some(Some(caught)) = self.naive.filter(|naive| self.is_caught(*naive)) {
            let point = self.orbit.flat(caught.point.xyz());
            self.ghost(stage, solids, &self.actors[0], caught.time, NAIVE.line(1.5).filled(0.15));
            stage.arrow(
                point,
                point + self.orbit.flat(caught.normal.xyz()) * stage.pixels(42.0),
                NAIVE.line(2.0),
            );
            stage.label(point, "caught on a seam", NAIVE);
        }
        let between = closest(&self.actors[0].body(), &self.actors[1].body(), self.moment());
        solids.curve(stage, &[between.on_a, between.on_b], Ink::Text.line(1.0).faded(0.7));
        if let Some(contact) = &self.contact {
            self.draw_contact(stage, solids, contact);
        }
    }

    /// Where a body starts, its velocity, and what it sweeps: an area, or in space a track on the floor.
    fn draw_course(&self, stage: &mut Sketch, solids: &mut Solids, actor: &Actor) {
        let (flat, ink, end) =
            (|point| self.orbit.flat(point), actor.side.ink, self.halt().unwrap_or(self.duration));
        let way = [actor.position, actor.origin(end)];
        if let Some(floor) = solids.floor {
            solids.curve(
                stage,
                &[way[0].with_y(floor), way[1].with_y(floor)],
                ink.line(1.0).dashed().faded(0.5),
            );
        } else if actor.spins() {
            (1..12).for_each(|step| {
                self.ghost(stage, solids, actor, end * f64::from(step) / 12.0, ink.fill(0.04))
            });
        } else if actor.velocity != glam::DVec3::ZERO {
            let outlines = actor
                .all_placed(0.0)
                .chain(actor.all_placed(end))
                .flat_map(|piece| piece.outline(&self.orbit));
            stage.polygon(&hull(&outlines.collect::<Vec<_>>()), ink.fill(0.06));
        }
        if let Some((radius, swing)) = actor.dial(stage.beat, stage.pixels(1.0)) {
            let (center, start) = (flat(actor.position), actor.turn);
            stage.curve(&glyphs::arc(center, radius, start, swing), ink.line(1.5));
            let [inner, outer] =
                [-5.0, 5.0].map(|out| center + angle::unit(start) * (radius + stage.pixels(out)));
            stage.line(inner, outer, ink.line(1.5));
        }
        for index in 0..actor.pieces.len() {
            let pen = match actor.open {
                _ if !actor.is_compound() => ink.line(1.0).faded(0.75),
                open if self.orbit.spatial => {
                    ink.line(1.0).faded(if open == Some(index) { 0.75 } else { 0.3 })
                }
                Some(open) if open == index => ink.line(1.5).filled(0.12),
                _ => ink.fill(0.12),
            };
            self.part(stage, solids, actor, index, 0.0, pen);
        }
        if let Some(lever) = actor.lever(stage.pixels(1.0)) {
            stage.line(flat(actor.position), flat(lever), ink.line(1.0).faded(0.35));
        }
        solids.curve(stage, &way, ink.line(1.0).dashed().faded(0.35));
        let tip = actor.position + arrow_tip(actor.velocity, stage.beat, stage.pixels(1.0));
        glyphs::velocity(stage, flat(actor.position), flat(tip), actor.velocity == glam::DVec3::ZERO, ink);
        solids.stalk(stage, actor.origin(self.moment()), ink);
    }

    /// The bodies now. Parts that the cheap test rejects are paler.
    fn draw_bodies(&self, stage: &mut Sketch, solids: &mut Solids) {
        for (body, actor) in self.actors.iter().enumerate() {
            let (ink, now) = (actor.side.ink, self.moment());
            for part in 0..actor.pieces.len() {
                let tested = self
                    .tested
                    .as_ref()
                    .is_none_or(|pairs| pairs.iter().any(|pair| [pair.0, pair.1][body] == part));
                if self.orbit.spatial {
                    actor.add(solids, part, now, ink.line(1.25).filled(if tested { 0.62 } else { 0.2 }));
                } else {
                    let paper = Ink::Paper.fill(if self.halt().is_some() { 0.85 } else { 0.5 });
                    self.part(stage, solids, actor, part, now, paper);
                    self.part(
                        stage,
                        solids,
                        actor,
                        part,
                        now,
                        ink.line(1.75).filled(if tested { 0.32 } else { 0.08 }),
                    );
                }
            }
        }
        solids.paint(stage);
        // Hidden edges are faint dashes, as in a technical drawing. Without them a pyramid can pass for a triangle.
        let through = &mut self.orbit.solids(self.floor, stage.pixels(1.0));
        for actor in self.actors.iter().filter(|_| self.orbit.spatial) {
            let pen = actor.side.ink.line(1.0).dashed().faded(0.45);
            for part in (0..actor.pieces.len()).filter(|part| !actor.pieces[*part].is_round()) {
                self.part(stage, through, actor, part, self.moment(), pen);
            }
        }
    }

    fn draw_contact(&self, stage: &mut Sketch, solids: &mut Solids, contact: &Contact) {
        let flat = |point| self.orbit.flat(point);
        let [a, b] = &self.actors;
        let touching = [(a, contact.part_a), (b, contact.part_b)].map(|(actor, part)| {
            self.part(stage, solids, actor, part, contact.time, actor.side.ink.line(1.25).dashed());
            self.part(stage, solids, actor, part, contact.time, CONTACT.fill(0.16));
            actor.placed(&actor.pieces[part], contact.time)
        });
        let point = flat(contact.point.xyz());
        // In space the bodies surround the point, so its label stands at the foot of its stalk.
        let foot = solids.floor.map_or(point, |floor| flat(contact.point.xyz().with_y(floor)));
        stage.label(foot, format!("contact at {}", seconds(contact.time)), CONTACT);
        if touching.iter().all(|piece| piece.kind == Kind::Sphere) && !a.is_compound() && !b.is_compound() {
            let [from, to] = touching.map(|piece| piece.center());
            for (center, name, actor) in [(flat(from), "R₁", a), (flat(to), "R₂", b)] {
                stage.line(center, point, actor.side.ink.line(1.5));
                stage.dot(center, 2.5, actor.side.ink.fill(1.0));
                stage.label(center, name, actor.side.ink);
            }
            if let Some(exit) = contact.exit_time.filter(|exit| *exit <= self.horizon) {
                self.actors.iter().for_each(|actor| {
                    self.ghost(stage, solids, actor, exit, Ink::Muted.line(1.0).dashed().faded(0.7))
                });
                let across = a.radius() / (a.radius() + b.radius());
                stage.label(
                    flat(a.origin(exit).lerp(b.origin(exit), across)),
                    format!("exit at {}", seconds(exit)),
                    Ink::Muted,
                );
            }
        }
        solids.stalk(stage, contact.point.xyz(), CONTACT);
        stage.arrow(point, point + flat(contact.normal.xyz()) * stage.pixels(42.0), CONTACT.line(2.0));
        let is_hidden = solids.hides(contact.point.xyz());
        stage.dot(point, 4.5, if is_hidden { CONTACT.line(2.0) } else { CONTACT.fill(1.0) });
        glyphs::flash(stage, point, self.time - contact.time, CONTACT);
    }

    pub fn draw_plots(&self, plots: &mut Plots) {
        plots.expect(1 + usize::from(self.tested.is_some()));
        let top = self.gaps.iter().fold(0.0, |top, gap| gap.y.max(top));
        let gap =
            |time| DVec2::new(time, closest(&self.actors[0].body(), &self.actors[1].body(), time).distance);
        plots.add(
            &Axes::over_time("distance between the bodies (units)", [0.0, self.duration], top),
            &mut |plot| {
                plot.series("Distance", &self.gaps, Ink::Text.line(1.75));
                for time in self.stepping.iter().flat_map(|stepping| self.instants(stepping)) {
                    plot.dot(gap(time), 3.5, STEPPING.fill(1.0));
                }
                if let Some(contact) = &self.contact {
                    plot.dot(DVec2::new(contact.time, 0.0), 4.5, CONTACT.fill(1.0));
                    plot.label(DVec2::new(contact.time, 0.0), "contact", CONTACT);
                }
                plot.dot(gap(self.time), 3.0, Ink::Text.fill(1.0));
            },
        );
        if let Some(tested) = &self.tested {
            self.plot_pairs(plots, tested);
        }
    }

    /// A dot for each pair of parts: rejected, swept exactly, or the one that touches.
    fn plot_pairs(&self, plots: &mut Plots, tested: &[(usize, usize)]) {
        let [rows, columns] = self.actors.each_ref().map(|actor| actor.pieces.len());
        let span = |parts: usize| [-0.5, (parts as f64).max(5.0) - 0.5];
        let axes = Axes {
            x_title: "part of B",
            y_title: "part of A",
            x: span(columns),
            y: span(rows),
            timed: false,
        };
        plots.add(&axes, &mut |plot| {
            for pair in (0..rows).flat_map(|a| (0..columns).map(move |b| (a, b))) {
                let (radius, pen) = match self.contact {
                    Some(contact) if (contact.part_a, contact.part_b) == pair => (6.0, CONTACT.fill(1.0)),
                    _ if tested.contains(&pair) => (5.0, TESTED.fill(1.0)),
                    _ => (2.0, Ink::Muted.fill(0.6)),
                };
                plot.dot(DVec2::new(pair.1 as f64, pair.0 as f64), radius, pen);
            }
        });
    }
}
