//! The firing range: a target whose path is known, and a salvo at time 0 or at each click.

use glam::DVec2;

use super::duel::{Duel, is_plain};
use super::lessons::{Lesson, Straight};
use super::salvo::{self, Salvo};
use super::search::Search;
use super::target::{self, position};
use super::{FLOOR, FRONT, TARGET, call};
use crate::data::Value;
use crate::scene::draw::{Bounds, Ink, Map, Orbit, Plots, Sketch, glyphs};
use crate::scene::model::{Click, Handle, Model, Readout, StageUse, Timeline};
use crate::scene::params::Settings;
use crate::scene::recording::Recording;
use crate::{Aim, Method, Result, Shooter, Vector, aim};

/// How long the result of a salvo stays before the next.
const REST: f64 = 1.5;
/// Older salvos leave the stage.
const MOST_SALVOS: usize = 12;
/// They leave sooner on a path so hard that the newer ones took this much work.
const MOST_SALVO_WORK: usize = 8000;

pub(super) struct Range {
    settings: Settings,
    duel: Duel,
    methods: Vec<Method>,
    track: Vec<(f64, DVec2)>,
    /// The salvo at time 0, which the lessons explain.
    opening: Salvo,
    clicked: Vec<Salvo>,
    /// The answer for firing now, while the turret waits for a click.
    ready: Option<Salvo>,
    straight: Option<Straight>,
    search: Option<Search>,
    map: Option<Map>,
    time: f64,
}

/// The chosen method, or earliest if it cannot serve this path, and then those to compare it with.
fn methods(settings: &Settings) -> Vec<Method> {
    let golden = Method::Golden {
        pieces: settings.number("pieces") as u32,
        precision: libm::exp10(-settings.number("digits")),
    };
    let mut methods = vec![("earliest", Method::Earliest)];
    methods.extend((settings.number("turnRate") == 0.0).then_some(("golden", golden)));
    if settings.is("path", "straight") && is_plain(settings) {
        methods.extend([("quadratic", Method::Quadratic), ("vector", Method::Vector)]);
    }
    let chosen = methods.iter().position(|(name, _)| settings.is("method", name)).unwrap_or(0);
    methods[..=chosen].rotate_right(1);
    methods.truncate(if settings.flag("compare") { usize::MAX } else { 1 });
    methods.into_iter().map(|(_, method)| method).collect()
}

/// What `method` makes of the duel with the shooter moved to a point of the stage.
fn survey(settings: &Settings, duel: &Duel, method: Method, at: DVec2) -> (Option<f64>, usize) {
    let mut query = duel.query(0.0, method);
    query.shooter =
        Shooter { position: Vector::of(duel.orbit.dragged(duel.muzzle(0.0), at)), ..query.shooter };
    aim(&query).map_or((None, 1), |answer| (answer.hit.then_some(answer.time), work(settings, &answer)))
}

/// What an answer cost, in a map's units. A long formula makes each evaluation dearer.
fn work(settings: &Settings, answer: &Aim) -> usize {
    let letters: usize = ["x", "y", "z"].iter().map(|axis| settings.text(axis).len()).sum();
    (answer.evaluations as usize).saturating_mul(1 + letters / 100) / 16
}

impl Range {
    pub fn new(settings: &Settings) -> Result<Self> {
        let straight = Straight::new(settings);
        let mut duel = Duel::new(settings, target::path(settings)?);
        duel.shot.speed = straight.as_ref().map_or(duel.shot.speed, |straight| straight.speed);
        let methods = methods(settings);
        let opening = Salvo::new(&duel, 0.0, &methods, settings.flag("arcs"))?;
        let searching = Lesson::of(settings) == Lesson::Search;
        Ok(Self {
            track: target::sample(&|time| duel.target_at(time), [0.0, duel.horizon], &[]),
            map: settings
                .flag("map")
                .then(|| Map::new(1000.0, &|at| survey(settings, &duel, methods[0], at))),
            search: searching
                .then(|| Search::new(&opening.duel, methods[0], settings.number("step")))
                .transpose()?,
            settings: settings.clone(),
            clicked: Vec::new(),
            ready: None,
            time: 0.0,
            opening,
            duel,
            methods,
            straight,
        })
    }

    fn salvo(&self, time: f64) -> Option<Salvo> {
        Salvo::new(&self.duel, time, &self.methods, self.settings.flag("arcs")).ok()
    }

    fn fired(&self) -> impl Iterator<Item = &Salvo> {
        self.settings.flag("auto").then_some(&self.opening).into_iter().chain(&self.clicked)
    }

    /// The salvo that the plot, the table and the sentence are about.
    fn current(&self) -> &Salvo {
        self.ready.as_ref().or(self.clicked.last()).unwrap_or(&self.opening)
    }

    fn draw_target(&self, stage: &mut Sketch) {
        let points: Vec<_> = self.track.iter().map(|sample| sample.1).collect();
        stage.curve(&points, TARGET.line(1.25).dashed().faded(0.6));
        let at = |time: f64| self.duel.target_at(time.max(0.0));
        let trail: Vec<_> = (0..=30).map(|back| at(self.time - f64::from(30 - back) * 0.025)).collect();
        let unbroken =
            self.track.iter().all(|(time, point)| point.is_finite() || (time - self.time + 0.4).abs() > 0.5);
        if unbroken {
            stage.trail(&trail, TARGET.line(2.5));
        }
        if self.settings.is("path", "straight") {
            glyphs::velocity(stage, at(0.0), at(1.0), TARGET);
        }
        self.duel.orbit.stalk(stage, position(&self.duel.target, self.time), FLOOR, TARGET);
        glyphs::dart(stage, at(self.time), at(self.time + 1e-3) - at(self.time - 1e-3), TARGET, 1.0);
    }

    /// Why the chosen method or lesson is not in use, if it is not.
    fn caveat(&self) -> &'static str {
        let chosen = self.settings.text("method");
        let replaced = chosen != "earliest" && self.methods[0] == Method::Earliest;
        match (
            replaced,
            !self.settings.is("explain", "nothing") && Lesson::of(&self.settings) == Lesson::None,
        ) {
            (true, _) if chosen == "golden" => {
                " Golden section cannot wait for a turret, so Earliest is used."
            }
            (true, _) => " The chosen method needs a straight path and a plain shot, so Earliest is used.",
            (_, true) => " That explanation needs a straight path and a plain shot, in the plane.",
            _ => "",
        }
    }
}

impl Model for Range {
    fn seek(&mut self, time: f64, recording: &Recording) {
        self.time = time;
        let mut known = std::mem::take(&mut self.clicked);
        for click in recording.clicks_until(time).rev().take(MOST_SALVOS) {
            let answers = self.clicked.iter().flat_map(|salvo| &salvo.answers);
            if answers.map(|(_, answer)| work(&self.settings, answer)).sum::<usize>() > MOST_SALVO_WORK {
                break;
            }
            let kept = known
                .iter()
                .position(|salvo| salvo.fired == click.time)
                .map(|index| known.swap_remove(index));
            self.clicked.extend(kept.or_else(|| self.salvo(click.time)));
        }
        self.clicked.reverse();
        let waiting =
            !self.settings.flag("auto") && self.clicked.last().is_none_or(|last| time > last.over() + REST);
        self.ready = waiting.then(|| self.salvo(time)).flatten();
    }

    fn refine(&mut self, _recording: &Recording) -> bool {
        self.map
            .as_mut()
            .is_some_and(|map| map.refine(&|at| survey(&self.settings, &self.duel, self.methods[0], at)))
    }

    fn timeline(&self) -> Timeline {
        let end = self.duel.horizon;
        let over = self.fired().map(Salvo::over).fold(REST, f64::max) + REST;
        Timeline::Loop { again: if self.settings.flag("auto") { over.min(end) } else { end }, end }
    }

    fn action(&self) -> Bounds {
        let until =
            |end: f64| self.track.iter().take_while(move |sample| sample.0 <= end).map(|sample| sample.1);
        if let Some(map) = &self.map {
            return map.field.holding(self.handles().iter().map(|handle| handle.at));
        }
        let core = Bounds::around(self.duel.orbit.flat(self.duel.muzzle(0.0)), DVec2::splat(20.0))
            .holding(self.handles().iter().map(|handle| handle.at))
            .holding([self.duel.orbit.flat(self.opening.chosen().point.xyz()), self.duel.target_at(0.0)])
            .holding(self.straight.iter().flat_map(Straight::landmarks));
        let ways = self.opening.shots().flat_map(|(_, answer)| self.opening.trajectory(answer));
        let core = core.holding(ways.filter(|point| core.grown(600.0).contains(*point)));
        // All of the path if that costs little, but a pole must not shrink the scene to a dot.
        let near = core.grown(core.size().max_element().max(300.0));
        let whole = core.holding(until(self.duel.horizon));
        let small = self.straight.is_none() && near.contains(whole.min) && near.contains(whole.max);
        let start = until(self.opening.chosen().time + REST).filter(|point| near.contains(*point));
        if small { whole } else { core.holding(start) }
    }

    fn backdrop(&self, stage: &mut Sketch) {
        self.duel.orbit.backdrop(stage, FLOOR);
        self.map.iter().for_each(|map| map.draw(stage));
        let visible = stage.view.visible();
        // Streaks that drift with the wind.
        for index in
            (0..24).map(f64::from).filter(|_| self.duel.shot.wind.x != 0.0 && !self.duel.orbit.spatial)
        {
            let across = 0.618 * index + self.duel.shot.wind.x * self.time / visible.size().x;
            let at = visible.min + visible.size() * DVec2::new(across - across.floor(), (index + 0.5) / 24.0);
            stage.arrow(at, at + self.duel.shot.wind.xy() * 0.25, Ink::Muted.line(1.0).faded(0.25));
        }
    }

    fn draw(&self, stage: &mut Sketch) {
        let (current, duel) = (self.current(), &self.duel);
        if self.ready.is_none() {
            current.duel.draw_front(stage, current.fired, self.time - current.fired);
        }
        if let Some(search) = &self.search {
            search.draw(&self.opening.duel, stage);
        }
        current.draw_aim(stage);
        if let Some(straight) = &self.straight {
            straight.draw(duel, stage, self.time);
        }
        self.draw_target(stage);
        self.fired().for_each(|salvo| salvo.draw_shots(stage, self.time));
        glyphs::velocity(
            stage,
            duel.orbit.flat(duel.muzzle(0.0)),
            duel.orbit.flat(duel.muzzle(1.0)),
            Ink::Text,
        );
        duel.orbit.stalk(stage, duel.muzzle(self.time), FLOOR, Ink::Text);
        duel.draw_turret(stage, self.time, current.chosen().direction.xyz(), self.time - current.fired);
    }

    fn plot(&self, plots: &mut Plots) {
        let second = self.straight.as_ref().filter(|straight| straight.has_plot());
        plots.expect(1 + usize::from(second.is_some()));
        let current = self.current();
        plots.add(&current.axes([0.0, self.duel.horizon]), &mut |plot| {
            if let Some(search) = self.search.as_ref().filter(|_| current.fired == 0.0) {
                search.plot(&self.opening.duel, plot);
            }
            current.plot(plot);
            let rho = current.duel.rho(current.fired, self.time - current.fired);
            plot.dot(DVec2::new(self.time, rho), 4.0, TARGET.fill(1.0));
        });
        if let Some(straight) = second {
            straight.plot(plots, self.duel.horizon);
        }
    }

    fn readout(&self) -> Readout {
        let current = self.current();
        let lesson =
            self.straight.as_ref().map(Straight::sentence).or(self.search.as_ref().map(Search::sentence));
        let mut legend = vec![(TARGET, "Target"), (FRONT, "Front of all shots")];
        legend.extend(self.methods.iter().map(|method| (salvo::ink(*method), salvo::title(*method))));
        legend.extend(self.straight.iter().filter_map(Straight::legend));
        legend.extend(self.map.iter().flat_map(|_| [(Map::HIT, "Time to hit"), (Map::FAIL, "No hit")]));
        Readout {
            hint: match self.settings.text("path") {
                _ if self.duel.orbit.spatial => {
                    "Drag the turret, or the empty stage to orbit. Click to fire."
                }
                "straight" => "Drag the turret, the target or its arrow. Click to fire.",
                "circle" => "Drag the turret or the circle’s handles. Click to fire.",
                "drawn" => "Drag on the stage to draw a path. Click to fire.",
                _ => "Drag the turret, or type a path. Click to fire.",
            },
            sentence: current.sentence()
                + self.caveat()
                + &self.map.as_ref().map(Map::sentence).unwrap_or_default()
                + &lesson.unwrap_or_default(),
            legend,
            tables: vec![current.table()],
        }
    }

    fn call(&self) -> (&'static str, Value) {
        let mut query = call::query(&self.duel.query(self.current().fired, self.methods[0]));
        query.insert(1, ("target".into(), call::path(&self.settings)));
        ("aim", Value::Object(query))
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let landed = self.fired().filter(|salvo| salvo.chosen().hit);
        landed.map(|salvo| (salvo.fired + salvo.chosen().time, salvo.chosen().point.xy())).collect()
    }

    fn handles(&self) -> Vec<Handle> {
        target::handles(&self.settings)
    }

    fn drag(&self, handle: &str, to: DVec2, settings: &mut Settings) {
        target::drag(handle, to, settings);
    }

    fn stage_use(&self) -> StageUse {
        if self.duel.orbit.spatial || self.settings.is("path", "drawn") {
            StageUse::Stroke
        } else {
            StageUse::Pan
        }
    }

    fn stroke(&self, points: &[DVec2], settings: &mut Settings) {
        if self.duel.orbit.spatial {
            return Orbit::turn(points, settings);
        }
        target::sketch(points, settings);
        // A long sketch should be flown to its end.
        if let Some(duration) = target::path(settings).ok().and_then(|path| path.duration()) {
            settings.set("horizon", settings.number("horizon").max(duration + 1.0));
        }
    }

    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        true
    }

    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        if let (Some(search), "previous" | "next") = (&self.search, action) {
            settings.set("step", search.neighbour(action == "next"));
        }
        action == "fire"
    }

    fn time_near(&self, at: DVec2, reach: f64) -> Option<f64> {
        let near = self.track.iter().filter(|sample| sample.1.distance(at) < reach);
        // Where the path repeats, the first lap wins.
        let cost = |sample: &&(f64, DVec2)| sample.1.distance(at) / reach + sample.0;
        near.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|sample| sample.0)
    }
}
