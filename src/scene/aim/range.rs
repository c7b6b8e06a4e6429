//! The firing range: a target whose path is known, and a salvo at time 0 or at each click.

use glam::DVec2;

use super::lessons::{Lesson, Straight};
use super::salvo::{self, Duel, Salvo};
use super::search::Search;
use super::target::{self, position};
use super::{FRONT, TARGET};
use crate::scene::draw::{Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::model::{Click, Handle, Model, Readout, StageUse, Timeline};
use crate::scene::params::Settings;
use crate::scene::recording::Recording;
use crate::{Method, Result};

/// How long the result of a salvo stays before the next.
const REST: f64 = 1.5;
/// Older salvos leave the stage.
const MOST_SALVOS: usize = 12;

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
    time: f64,
}

/// The chosen method, or earliest if it cannot serve this path, and then those to compare it with.
fn methods(settings: &Settings) -> Vec<Method> {
    let golden = Method::Golden {
        pieces: settings.number("pieces") as u32,
        precision: libm::exp10(-settings.number("digits")),
    };
    let mut methods = vec![("earliest", Method::Earliest), ("golden", golden)];
    if settings.is("path", "straight") {
        methods.extend([("quadratic", Method::Quadratic), ("vector", Method::Vector)]);
    }
    let chosen = methods.iter().position(|(name, _)| settings.is("method", name)).unwrap_or(0);
    methods[..=chosen].rotate_right(1);
    methods.truncate(if settings.flag("compare") { usize::MAX } else { 1 });
    methods.into_iter().map(|(_, method)| method).collect()
}

impl Range {
    pub fn new(settings: &Settings) -> Result<Self> {
        let straight = Straight::new(settings);
        let duel = Duel {
            shooter: settings.point("shooter"),
            target: target::path(settings)?,
            speed: straight.as_ref().map_or(settings.number("speed"), |straight| straight.speed),
            horizon: settings.number("horizon"),
            tolerance: settings.number("tolerance"),
        };
        let methods = methods(settings);
        let searching = Lesson::of(settings) == Lesson::Search;
        Ok(Self {
            track: target::sample(&|time| position(&duel.target, time), [0.0, duel.horizon], &[]),
            opening: Salvo::new(&duel, 0.0, &methods)?,
            search: searching.then(|| Search::new(&duel, methods[0], settings.number("step"))).transpose()?,
            settings: settings.clone(),
            clicked: Vec::new(),
            ready: None,
            time: 0.0,
            duel,
            methods,
            straight,
        })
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
        let at = |time: f64| position(&self.duel.target, time.max(0.0));
        let trail: Vec<_> = (0..=30).map(|back| at(self.time - f64::from(30 - back) * 0.025)).collect();
        let unbroken =
            self.track.iter().all(|(time, point)| point.is_finite() || (time - self.time + 0.4).abs() > 0.5);
        if unbroken {
            stage.trail(&trail, TARGET.line(2.5));
        }
        if self.settings.is("path", "straight") {
            let start = self.settings.point("position");
            glyphs::velocity(stage, start, start + self.settings.point("velocity"), TARGET);
        }
        glyphs::dart(stage, at(self.time), at(self.time + 1e-3) - at(self.time - 1e-3), TARGET, 1.0);
    }

    /// Why the chosen method or lesson is not in use, if it is not.
    fn caveat(&self) -> &'static str {
        let closed_form = self.settings.is("method", "quadratic") || self.settings.is("method", "vector");
        let explains_line = !matches!(self.settings.text("explain"), "nothing" | "search");
        match (self.settings.is("path", "straight"), closed_form, explains_line) {
            (false, true, _) => " The chosen method needs a straight path, so Earliest is used.",
            (false, _, true) => " That explanation needs a straight path.",
            _ => "",
        }
    }
}

impl Model for Range {
    fn seek(&mut self, time: f64, recording: &Recording) {
        self.time = time;
        let mut known = std::mem::take(&mut self.clicked);
        for click in recording.clicks_until(time).rev().take(MOST_SALVOS) {
            let kept = known
                .iter()
                .position(|salvo| salvo.fired == click.time)
                .map(|index| known.swap_remove(index));
            self.clicked.extend(kept.or_else(|| Salvo::new(&self.duel, click.time, &self.methods).ok()));
        }
        self.clicked.reverse();
        let waiting =
            !self.settings.flag("auto") && self.clicked.last().is_none_or(|last| time > last.over() + REST);
        self.ready = waiting.then(|| Salvo::new(&self.duel, time, &self.methods).ok()).flatten();
    }

    fn timeline(&self) -> Timeline {
        let end = self.duel.horizon;
        let over = self.fired().map(Salvo::over).fold(REST, f64::max) + REST;
        Timeline::Loop { again: if self.settings.flag("auto") { over.min(end) } else { end }, end }
    }

    fn action(&self) -> Bounds {
        let until =
            |end: f64| self.track.iter().take_while(move |sample| sample.0 <= end).map(|sample| sample.1);
        let core = Bounds::around(self.duel.shooter, DVec2::splat(20.0))
            .holding(self.handles().iter().map(|handle| handle.at))
            .holding([self.opening.chosen().point.xy(), position(&self.duel.target, 0.0)])
            .holding(self.straight.iter().flat_map(Straight::landmarks));
        let misses =
            self.opening.answers.iter().map(|(_, answer)| self.duel.shot(answer.direction.xy(), answer.time));
        let core = core.holding(misses.filter(|end| core.grown(400.0).contains(*end)));
        // All of the path if that costs little, but a pole must not shrink the scene to a dot.
        let near = core.grown(core.size().max_element().max(300.0));
        let whole = core.holding(until(self.duel.horizon));
        let small = self.straight.is_none() && near.contains(whole.min) && near.contains(whole.max);
        let start = until(self.opening.chosen().time + REST).filter(|point| near.contains(*point));
        if small { whole } else { core.holding(start) }
    }

    fn draw(&self, stage: &mut Sketch) {
        let current = self.current();
        if self.ready.is_none() {
            self.duel.draw_front(stage, current.fired, self.time - current.fired);
        }
        if let Some(search) = &self.search {
            search.draw(&self.duel, stage);
        }
        current.draw_aim(&self.duel, stage);
        if let Some(straight) = &self.straight {
            straight.draw(&self.duel, stage, self.time);
        }
        self.draw_target(stage);
        self.fired().for_each(|salvo| salvo.draw_shots(&self.duel, stage, self.time));
        glyphs::turret(stage, self.duel.shooter, current.chosen().direction.xy());
    }

    fn plot(&self, plots: &mut Plots) {
        let second = self.straight.as_ref().filter(|straight| straight.has_plot());
        plots.expect(1 + usize::from(second.is_some()));
        let current = self.current();
        plots.add(&current.axes([0.0, self.duel.horizon]), &mut |plot| {
            if let Some(search) = self.search.as_ref().filter(|_| current.fired == 0.0) {
                search.plot(&self.duel, plot);
            }
            current.plot(plot);
            let rho = self.duel.rho(current.fired, self.time - current.fired);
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
        Readout {
            hint: match self.settings.text("path") {
                "straight" => "Drag the turret, the target or its arrow. Click to fire.",
                "circle" => "Drag the turret or the circle’s handles. Click to fire.",
                "drawn" => "Drag on the stage to draw a path. Click to fire.",
                _ => "Drag the turret, or type a path. Click to fire.",
            },
            sentence: current.sentence(&self.duel) + self.caveat() + &lesson.unwrap_or_default(),
            legend,
            tables: vec![current.table()],
        }
    }

    fn handles(&self) -> Vec<Handle> {
        let mut handles = vec![Handle::body("shooter", "Turret", self.duel.shooter, Ink::Text)];
        handles.extend(target::handles(&self.settings));
        handles
    }

    fn drag(&self, handle: &str, to: DVec2, settings: &mut Settings) {
        target::drag(handle, to, settings);
    }

    fn stage_use(&self) -> StageUse {
        if self.settings.is("path", "drawn") { StageUse::Stroke } else { StageUse::Pan }
    }

    fn stroke(&self, points: &[DVec2], settings: &mut Settings) {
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
