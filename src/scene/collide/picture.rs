//! How an encounter is drawn.

use glam::DVec2;

use super::actor::{Actor, Piece};
use super::encounter::{Encounter, FLOOR};
use super::{CONTACT, STEPPING, TESTED};
use crate::Contact;
use crate::collide::closest;
use crate::scene::draw::{Axes, Ink, Pen, Plots, Sketch, glyphs};
use crate::scene::words::seconds;

/// The convex hull, by wrapping: each next corner has all the points on its left.
fn hull(points: &[DVec2]) -> Vec<DVec2> {
    let first = points
        .iter()
        .copied()
        .fold(points[0], |least, p| if (p.x, p.y) < (least.x, least.y) { p } else { least });
    let mut corners = vec![first];
    for _ in points {
        let last = corners[corners.len() - 1];
        let next = points.iter().copied().fold(last, |best, point| {
            let side = (best - last).perp_dot(point - last);
            let further = side < 1e-9 && point.distance_squared(last) > best.distance_squared(last);
            if side < -1e-9 || further { point } else { best }
        });
        if next == first {
            break;
        }
        corners.push(next);
    }
    corners
}

impl Encounter {
    fn piece(&self, stage: &mut Sketch, piece: Piece, pen: Pen) {
        match piece {
            Piece::Sphere(center, radius) => {
                stage.circle(self.orbit.flat(center), radius.max(stage.pixels(1.5)), pen);
            }
            Piece::Triangle(_) => stage.polygon(&piece.outline(&self.orbit), pen),
        }
    }

    fn ghost(&self, stage: &mut Sketch, actor: &Actor, time: f64, pen: Pen) {
        actor.all_placed(time).for_each(|piece| self.piece(stage, piece, pen));
    }

    pub fn draw_stage(&self, stage: &mut Sketch) {
        for (body, actor) in self.actors.iter().enumerate() {
            self.draw_course(stage, actor, self.selected(body));
        }
        if let Some(stepping) = &self.stepping {
            for actor in self.actors.iter().filter(|actor| actor.velocity != glam::DVec3::ZERO) {
                self.instants(stepping).for_each(|time| self.ghost(stage, actor, time, STEPPING.line(1.25)));
            }
            if let Some(found) = stepping.found {
                stage.label(self.orbit.flat(self.actors[0].origin(found.time)), "stepping sees it", STEPPING);
            }
        }
        self.draw_bodies(stage);
        let between = closest(&self.actors[0].body(), &self.actors[1].body(), self.time);
        stage.line(
            self.orbit.flat(between.on_a),
            self.orbit.flat(between.on_b),
            Ink::Text.line(1.0).faded(0.7),
        );
        if let Some(contact) = &self.contact {
            self.draw_contact(stage, contact);
        }
    }

    /// Where a body starts, its velocity, and the volume that it sweeps.
    fn draw_course(&self, stage: &mut Sketch, actor: &Actor, selected: Option<usize>) {
        let flat = |point| self.orbit.flat(point);
        let opacity = 0.07 / (actor.pieces.len() as f32).sqrt();
        for (index, (start, end)) in actor.all_placed(0.0).zip(actor.all_placed(self.horizon)).enumerate() {
            stage.polygon(
                &hull(&[start.outline(&self.orbit), end.outline(&self.orbit)].concat()),
                actor.ink.fill(opacity),
            );
            let chosen = selected == Some(index) && actor.pieces.len() > 1;
            self.piece(stage, start, actor.ink.line(if chosen { 2.0 } else { 1.0 }).faded(0.75));
        }
        if let Some(lever) = actor.lever().filter(|_| !self.orbit.spatial) {
            stage.line(flat(actor.position), flat(lever), actor.ink.line(1.0).faded(0.35));
        }
        stage.line(
            flat(actor.position),
            flat(actor.origin(self.horizon)),
            actor.ink.line(1.0).dashed().faded(0.35),
        );
        glyphs::velocity(stage, flat(actor.position), flat(actor.origin(1.0)), actor.ink);
        self.orbit.stalk(stage, actor.origin(self.time), FLOOR, actor.ink);
    }

    /// The bodies now, far parts first.
    fn draw_bodies(&self, stage: &mut Sketch) {
        let mut pieces: Vec<(Piece, Ink, bool)> = Vec::new();
        for (body, actor) in self.actors.iter().enumerate() {
            for (index, piece) in actor.all_placed(self.time).enumerate() {
                let tested = self
                    .tested
                    .as_ref()
                    .is_none_or(|pairs| pairs.iter().any(|pair| [pair.0, pair.1][body] == index));
                let depth = self.orbit.depth(piece.center());
                let place = pieces.partition_point(|other| self.orbit.depth(other.0.center()) <= depth);
                pieces.insert(place, (piece, actor.ink, tested));
            }
        }
        for (piece, ink, tested) in pieces {
            self.piece(stage, piece, Ink::Paper.fill(0.5));
            self.piece(stage, piece, ink.line(1.75).filled(if tested { 0.3 } else { 0.04 }));
            if let Piece::Sphere(center, radius) = piece {
                self.orbit.equator(stage, center, radius, ink);
            }
        }
        for &(a, b) in self.tested.iter().flatten() {
            let center = |actor: &Actor, part: usize| {
                self.orbit.flat(actor.placed(actor.pieces[part], self.time).center())
            };
            stage.line(center(&self.actors[0], a), center(&self.actors[1], b), TESTED.line(1.0).faded(0.4));
        }
    }

    fn draw_contact(&self, stage: &mut Sketch, contact: &Contact) {
        let flat = |point| self.orbit.flat(point);
        let [a, b] = &self.actors;
        let touching = [(a, contact.part_a), (b, contact.part_b)].map(|(actor, part)| {
            let piece = actor.placed(actor.pieces[part], contact.time);
            self.ghost(stage, actor, contact.time, actor.ink.line(1.25).dashed());
            self.piece(stage, piece, CONTACT.fill(0.16));
            piece
        });
        let point = flat(contact.point.xyz());
        stage.label(point, format!("contact at {}", seconds(contact.time)), CONTACT);
        if let ([Piece::Sphere(from, _), Piece::Sphere(to, _)], 1, 1) =
            (touching, a.pieces.len(), b.pieces.len())
        {
            for (center, name, actor) in [(flat(from), "R₁", a), (flat(to), "R₂", b)] {
                stage.line(center, point, actor.ink.line(1.5));
                stage.dot(center, 2.5, actor.ink.fill(1.0));
                stage.label(center, name, actor.ink);
            }
            if let Some(exit) = contact.exit_time.filter(|exit| *exit <= self.horizon) {
                self.actors.iter().for_each(|actor| {
                    self.ghost(stage, actor, exit, Ink::Muted.line(1.0).dashed().faded(0.7))
                });
                let across = a.radius() / (a.radius() + b.radius());
                stage.label(
                    flat(a.origin(exit).lerp(b.origin(exit), across)),
                    format!("exit at {}", seconds(exit)),
                    Ink::Muted,
                );
            }
        }
        self.orbit.stalk(stage, contact.point.xyz(), FLOOR, CONTACT);
        stage.arrow(point, point + flat(contact.normal.xyz()) * stage.pixels(42.0), CONTACT.line(2.0));
        stage.dot(point, 4.5, CONTACT.fill(1.0));
        glyphs::flash(stage, point, self.time - contact.time, CONTACT);
    }

    pub fn draw_plots(&self, plots: &mut Plots) {
        plots.expect(1 + usize::from(self.tested.is_some()));
        let top = self.gaps.iter().fold(10.0, |top, gap| gap.y.max(top));
        let gap =
            |time| DVec2::new(time, closest(&self.actors[0].body(), &self.actors[1].body(), time).distance);
        plots.add(
            &Axes::over_time("distance between the bodies (units)", [0.0, self.horizon], top),
            &mut |plot| {
                plot.curve(&self.gaps, Ink::Text.line(1.75));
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
