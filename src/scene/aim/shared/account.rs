//! A salvo in words, tables and named numbers. Times are on the scene's clock, as the stage's are.

use glam::DVec3;

use super::hits::Hit;
use super::miss::{Miss, after};
use super::salvo::{MOST_LISTED, Salvo, ink, solver};
use crate::math::angle;
use crate::scene::params::Choice;
use crate::scene::readout::{Table, Values};
use crate::scene::words::{Ruler, amount, count, degrees, precise_degrees, precise_seconds, seconds};
use crate::{Aim, Method, MissReason, ShotArc as Arc};

/// The angle above the level plane, and the angle in it from +x toward +z.
fn elevation_and_bearing(direction: DVec3) -> [f64; 2] {
    [libm::atan2(direction.y, libm::hypot(direction.x, direction.z)), libm::atan2(direction.z, direction.x)]
}

impl Salvo {
    /// The moment that is `age` after the question.
    fn when(&self, age: f64) -> String {
        if self.fired == 0.0 { after(age) } else { format!("at {}", seconds(self.fired + age)) }
    }

    pub fn sentence(&self) -> String {
        let (method, chosen) = &self.answers[0];
        let mut sentence =
            if self.fired == 0.0 { String::new() } else { format!("Fired at {}. ", seconds(self.fired)) };
        sentence += &if chosen.hit { self.hit_sentence() } else { self.miss_sentence() };
        if chosen.hit && chosen.fire_time > 0.0 {
            sentence += &format!(" The shot leaves at {}.", seconds(self.fired + chosen.fire_time));
        }
        if self.duel.is_integrated() {
            sentence += " With quadratic drag, this is not proven.";
        } else if *method == Method::Earliest && !chosen.proven {
            sentence += " The work limit ran out, so this is not proven.";
        }
        for (other, answer) in &self.answers[1..] {
            let (name, when) = (solver(*other).label(), self.when(answer.time));
            if !answer.hit && (chosen.hit || answer.miss_distance > 1.005 * chosen.miss_distance) {
                sentence += &format!(" {}", self.stopped(*other, answer));
            } else if answer.hit && (!chosen.hit || (answer.time - chosen.time).abs() > 0.002 * chosen.time) {
                sentence += &format!(" {name} hits {when}.");
            }
        }
        if self.hits.within.len() > 1 && self.hits.complete {
            sentence += &format!(" There are {} in all.", count(self.hits.within.len(), "possible hit"));
        }
        if let (Some(time), None) = (self.hits.hidden_high_arc, self.hits.miss) {
            let (when, horizon) = (self.when(time), seconds(self.duel.horizon));
            sentence += &format!(" The high arc lands {when}, beyond the horizon of {horizon}.");
        }
        if self.duel.shot.gravity.y > 0.0 {
            sentence += " Gravity is positive, so it pulls toward +y.";
        }
        sentence
    }

    fn hit_sentence(&self) -> String {
        let (chosen, direction) = (self.chosen(), self.chosen().direction.xyz());
        let sight = self.duel.target_in_space(self.fired) - self.duel.muzzle(self.fired);
        let lead = libm::atan2(sight.cross(direction).length(), sight.dot(direction));
        let leading =
            if lead.is_finite() { format!(", leading by {}", degrees(lead)) } else { String::new() };
        let flight =
            if self.fired == 0.0 { String::new() } else { format!(" (after {})", seconds(chosen.time)) };
        format!("Hits {}{flight}{leading}.", self.when(chosen.time))
    }

    fn miss_sentence(&self) -> String {
        let (method, chosen) = &self.answers[0];
        let is_sure = |miss: &Miss| miss.hidden.is_some() || chosen.proven || self.duel.is_integrated();
        let Some(miss) = self.hits.miss.filter(is_sure) else { return self.stopped(*method, chosen) };
        let sentence = miss.sentence("shot", &|age| self.when(age));
        if miss.hidden.is_some() || !matches!(miss.reason, MissReason::Reach | MissReason::Horizon) {
            return sentence;
        }
        let is_limited = self.has_turret || self.duel.query(0.0, *method).has_limits();
        let kind = if is_limited { "A near" } else { "The closest" };
        let is_cut_short = chosen.time >= (1.0 - 1e-6) * self.duel.horizon;
        let end =
            if is_cut_short { ", where the horizon ends the search while the gap still closes" } else { "" };
        format!(
            "{sentence} {kind} pass is {}, {}{end}.",
            amount(chosen.miss_distance),
            self.when(chosen.time)
        )
    }

    fn stopped(&self, method: Method, answer: &Aim) -> String {
        let (name, time) = (solver(method).label(), seconds(self.fired + answer.time));
        format!("{name} stopped at {time} and misses by {}.", amount(answer.miss_distance))
    }

    /// Every hit, unless there is none.
    pub fn hit_table(&self, ruler: Ruler) -> Option<Table> {
        let spatial = self.duel.orbit.spatial;
        let row = |(index, Hit { aim, arc }): (usize, &Hit)| {
            let name = match arc {
                // In space the row has no room for more.
                Some(arc) if spatial => if *arc == Arc::Low { "Low" } else { "High" }.into(),
                Some(Arc::Low) => "Low arc".into(),
                Some(Arc::High) => "High arc".into(),
                None => (index + 1).to_string(),
            };
            let mut cells =
                vec![name, precise_seconds(self.fired + aim.time), ruler.brief().point(aim.point.xyz())];
            if spatial {
                cells.extend(elevation_and_bearing(aim.direction.xyz()).map(precise_degrees));
            } else {
                cells.push(precise_degrees(angle::of(aim.direction.xy())));
            }
            (None, cells)
        };
        let angles = if spatial {
            "Up is toward +y. Round runs from +x toward +z."
        } else {
            "Angles run from +x toward +y."
        };
        let limit = match self.hits.within.len() {
            _ if self.has_turret => " A turret can hold its fire, so only its earliest hit is listed.".into(),
            hits if hits > MOST_LISTED => format!(" These are the first {MOST_LISTED} of {hits}."),
            _ if !self.hits.complete => " The work limit ran out, so there may be more.".into(),
            _ => String::new(),
        };
        (!self.hits.within.is_empty()).then(|| Table {
            columns: if spatial {
                &["Hit", "Time (s)", "Point", "Up", "Round"]
            } else {
                &["Hit", "Time (s)", "Point", "Angle"]
            },
            rows: self.hits.within.iter().take(MOST_LISTED).enumerate().map(row).collect(),
            footnote: format!("{angles}{limit}"),
        })
    }

    /// `size` is the scene's.
    pub fn method_table(&self, size: f64) -> Table {
        let row = |(method, answer): &(Method, Aim)| {
            let time = if answer.hit { precise_seconds(self.fired + answer.time) } else { "none".into() };
            let is_exact = answer.hit && answer.miss_distance < 1e-7 * size;
            let miss = amount(if is_exact { 0.0 } else { answer.miss_distance });
            (
                Some(ink(*method)),
                vec![solver(*method).label().into(), time, miss, answer.evaluations.to_string()],
            )
        };
        Table {
            columns: &["Method", "Hit (s)", "Miss", "Evaluations"],
            rows: self.answers.iter().map(row).collect(),
            footnote: String::new(),
        }
    }

    pub fn report(&self, values: &mut Values) {
        let chosen = self.chosen();
        values.add("hit", chosen.hit);
        values.add("proven", chosen.proven);
        values.add("time", self.fired + chosen.time);
        values.add("fireTime", self.fired + chosen.fire_time);
        values.add("missDistance", chosen.miss_distance);
        values.vector("point", chosen.point);
        values.vector("direction", chosen.direction);
        for (method, answer) in &self.answers {
            values.add(&format!("{}Hit", solver(*method).name()), answer.hit);
            values.add(&format!("{}Time", solver(*method).name()), self.fired + answer.time);
        }
        values.count("hits", self.hits.within.len());
        for (arc, name) in [(Arc::Low, "lowArcTime"), (Arc::High, "highArcTime")] {
            let first = self.hits.within.iter().find(|hit| hit.arc == Some(arc));
            values.maybe(name, first.map(|hit| self.fired + hit.aim.time));
        }
    }
}
