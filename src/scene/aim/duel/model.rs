//! The firing range: a target whose path is known, and a salvo at time 0 or at each click.

use glam::DVec2;

use super::super::shared::call::aim_call;
use super::super::shared::duel::Duel;
use super::super::shared::gun::{AUTO, FIRE, QUADRATIC_DRAG, SHOOTER, TURN_RATE};
use super::super::shared::inks::{FRONT, TARGET};
use super::super::shared::limits::FIELD_OF_FIRE;
use super::super::shared::miss::report_hidden;
use super::super::shared::salvo::{self, Salvo, Solver};
use super::super::shared::stand::REST;
use super::super::shared::surroundings::draw_forces;
use super::super::shared::target::{Course, PATH, POSITION};
use super::super::shared::{editing, handles};
use super::framing::Framing;
use super::lessons::Straight;
use super::params::{
    ARCS, COMPARE, DIGITS, EXPLAIN, Lesson, MAP, METHOD, NEXT, PIECES, PREVIOUS, STEP, is_plain, lesson,
};
use super::search::Search;
use crate::scene::draw::{Bounds, Ink, Map, Plots, Sketch};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::{Choice, Settings};
use crate::scene::pointer::{Click, Drag, Handle, Pointer, StageUse};
use crate::scene::readout::{Readout, Values};
use crate::scene::recording::Recording;
use crate::scene::scale::power_of_ten;
use crate::scene::words::Ruler;
use crate::wire::{Reader, Value};
use crate::{Aim, Method, Result, Shooter, Vector, aim};

/// Older salvos leave the stage.
const MOST_SALVOS: usize = 12;
/// They leave sooner on a path so hard that the newer ones took this much work.
const MOST_SALVO_WORK: usize = 8000;

pub struct Range {
    settings: Settings,
    duel: Duel,
    methods: Vec<Method>,
    framing: Framing,
    /// The salvo at time 0, which the lessons explain.
    opening: Salvo,
    clicked: Vec<Salvo>,
    /// The last click of the whole recording, and when its shots land. The timeline runs on to that.
    last_click: Option<(f64, Option<f64>)>,
    /// The answer for firing now, while the turret waits for a click.
    ready: Option<Salvo>,
    straight: Option<Straight>,
    search: Option<Search>,
    map: Option<Map>,
    sliders: Vec<Field>,
    time: f64,
}

/// The chosen method, or earliest if it cannot serve this path, and then those to compare it with.
fn methods(settings: &Settings) -> Vec<Method> {
    let precision = power_of_ten(-f64::from(settings.get(&DIGITS)));
    let golden = Method::Golden { pieces: settings.get(&PIECES), precision };
    let mut methods = vec![Method::Earliest];
    methods.extend((settings.get(&TURN_RATE) + settings.get(&QUADRATIC_DRAG) == 0.0).then_some(golden));
    if settings.get(&PATH) == Course::Straight && is_plain(settings) {
        methods.extend([Method::Quadratic, Method::Vector]);
    }
    let chosen =
        methods.iter().position(|method| salvo::solver(*method) == settings.get(&METHOD)).unwrap_or(0);
    methods[..=chosen].rotate_right(1);
    methods.truncate(if settings.get(&COMPARE) { usize::MAX } else { 1 });
    methods
}

/// What `method` makes of the duel with the shooter moved to a point of the stage.
fn survey(duel: &Duel, method: Method, at: DVec2) -> (Option<f64>, usize) {
    let mut query = duel.query(0.0, method);
    query.shooter =
        Shooter { position: Vector::of(duel.orbit.dragged(duel.muzzle(0.0), at)), ..query.shooter };
    aim(&query).map_or((None, 1), |answer| (answer.hit.then_some(answer.time), work(duel, &answer)))
}

/// What an answer cost, in a map's units. A long formula makes each evaluation dearer.
fn work(duel: &Duel, answer: &Aim) -> usize {
    (answer.evaluations as usize).saturating_mul(1 + duel.target.cost() / 50)
        / if duel.is_integrated() { 1 } else { 16 }
}

impl Range {
    /// `map` is one that still holds, if its field does.
    pub fn new(settings: &Settings, map: Option<&mut Option<Map>>) -> Result<Self> {
        let straight = Straight::new(settings);
        let mut duel = Duel::of(settings)?;
        duel.shot.speed = straight.as_ref().map_or(duel.shot.speed, |straight| straight.speed);
        let methods = methods(settings);
        let opening = Salvo::new(&duel, 0.0, &methods, settings.get(&ARCS))?;
        let framing = Framing::new(settings, &opening, &|beat| straight.as_ref()?.landmark(beat));
        let searching = lesson(settings) == Lesson::Search;
        let search =
            searching.then(|| Search::new(&opening.duel, methods[0], settings.get(&STEP))).transpose()?;
        let map = settings.get(&MAP).then(|| {
            let field = framing.map_field(&duel);
            let kept = map.and_then(|map| map.take_if(|map| map.field == field));
            kept.unwrap_or_else(|| Map::new(field, &|at| survey(&duel, methods[0], at)))
        });
        Ok(Self {
            settings: settings.clone(),
            opening: opening.plotted(framing.plotted),
            sliders: editing::fields(settings),
            clicked: Vec::new(),
            last_click: None,
            ready: None,
            time: 0.0,
            duel,
            methods,
            framing,
            straight,
            search,
            map,
        })
    }

    fn salvo(&self, time: f64) -> Option<Salvo> {
        let salvo = Salvo::new(&self.duel, time, &self.methods, self.settings.get(&ARCS)).ok()?;
        Some(salvo.plotted(self.framing.plotted))
    }

    fn fired(&self) -> impl Iterator<Item = &Salvo> {
        self.settings.get(&AUTO).then_some(&self.opening).into_iter().chain(&self.clicked)
    }

    /// The salvo that the plot, the table and the sentence are about.
    fn current(&self) -> &Salvo {
        self.ready.as_ref().or(self.clicked.last()).unwrap_or(&self.opening)
    }

    fn rest(&self) -> f64 {
        REST * self.framing.beat
    }

    fn ruler(&self) -> Ruler {
        Ruler::new(self.framing.action.span(), self.duel.orbit.spatial)
    }

    /// In space, the shadows of the path and the lines of fire, and a stalk under each thing on them.
    fn draw_shadows(&self, stage: &mut Sketch) {
        let (Duel { orbit, .. }, floor) = (&self.duel, self.framing.floor);
        if !orbit.spatial {
            return;
        }
        orbit.track(stage, &self.framing.shadowed, floor, TARGET);
        orbit.stalk(stage, self.duel.target_in_space(self.time), floor, TARGET);
        orbit.stalk(stage, self.duel.muzzle(self.time), floor, Ink::Text);
        let current = self.current();
        for (ink, answer) in current.shots() {
            let way = current.duel.way(current.fired, answer.direction.xyz(), 0.0, answer.time);
            orbit.track(stage, &way, floor, ink);
            orbit.stalk(stage, answer.point.xyz(), floor, ink);
        }
        for salvo in self.fired() {
            let age = self.time - salvo.fired;
            for (ink, answer) in salvo.shots().filter(|(_, answer)| !answer.hit || age < answer.time) {
                orbit.stalk(
                    stage,
                    salvo.duel.shot_in_space(salvo.fired, answer.direction.xyz(), age),
                    floor,
                    ink,
                );
            }
        }
    }

    fn draw_target(&self, stage: &mut Sketch) {
        let Framing { track, way, beat, .. } = &self.framing;
        stage.curve(way, TARGET.line(1.25).dashed().faded(0.6));
        let at = |beats: f64| self.duel.target_at((self.time + beats * beat).max(0.0));
        let trail: Vec<_> = (-30..=0).map(|step| at(f64::from(step) * 0.025)).collect();
        let is_recent = |time: f64| (-0.9..0.1).contains(&((time - self.time) / beat));
        if track.iter().all(|(time, point)| point.is_finite() || !is_recent(*time)) {
            stage.trail(&trail, TARGET.line(2.5));
        }
        self.duel.draw_dart(stage, self.time);
    }

    /// Why the chosen method or lesson is not in use, if it is not.
    fn caveat(&self) -> &'static str {
        match self.settings.get(&METHOD) {
            chosen if chosen == salvo::solver(self.methods[0]) => match self.settings.get(&EXPLAIN) {
                wanted if wanted == lesson(&self.settings) => "",
                Lesson::Search => " That explanation needs a simpler weapon and path.",
                _ => " That explanation needs a straight path and a plain shot, in the plane.",
            },
            Solver::Golden if self.duel.is_integrated() => {
                " Golden section cannot follow quadratic drag, so Earliest is used."
            }
            Solver::Golden => " Golden section cannot wait for a turret, so Earliest is used.",
            _ => " The chosen method needs a straight path and a plain shot, so Earliest is used.",
        }
    }

    fn hint(&self) -> &'static str {
        match self.settings.get(&PATH) {
            _ if self.duel.orbit.spatial => "Drag the turret, or the empty stage to orbit. Click to fire.",
            Course::Straight => "Drag the turret, the target or its arrow. Click to fire.",
            Course::Circle => "Drag the turret or the circle’s handles. Click to fire.",
            Course::Bezier => "Drag the turret or the curve’s handles. Click to fire.",
            Course::Drawn if self.stage_use() == StageUse::Sketch => {
                "Drag on the stage to draw a path. Click to fire."
            }
            Course::Drawn => "Drag the turret. Click to fire.",
            Course::Formula | Course::Pointer => "Drag the turret, or type a path. Click to fire.",
        }
    }
}

impl Model for Range {
    /// A map is of every turret position, so it outlasts a drag of the turret.
    fn revise(&mut self, settings: &Settings) -> bool {
        let holds = self.map.is_some()
            && !self.duel.orbit.spatial
            && settings.same_but(&self.settings, &[&SHOOTER.spec]);
        let revised = holds.then(|| Self::new(settings, Some(&mut self.map)).ok()).flatten();
        revised.map(|revised| *self = revised).is_some()
    }

    fn seek(&mut self, time: f64, recording: &Recording) {
        self.time = time;
        let mut known = std::mem::take(&mut self.clicked);
        for click in recording.clicks_until(time).rev().take(MOST_SALVOS) {
            let answers = self.clicked.iter().flat_map(|salvo| &salvo.answers);
            if answers.map(|(_, answer)| work(&self.duel, answer)).sum::<usize>() > MOST_SALVO_WORK {
                break;
            }
            let kept = known
                .iter()
                .position(|salvo| salvo.fired == click.time)
                .map(|index| known.swap_remove(index));
            self.clicked.extend(kept.or_else(|| self.salvo(click.time)));
        }
        self.clicked.reverse();
        let last = recording.clicks_until(f64::INFINITY).next_back().map(|click| click.time);
        if last != self.last_click.map(|click| click.0) {
            self.last_click = last.map(|fired| (fired, self.salvo(fired).and_then(|salvo| salvo.landed())));
        }
        let is_over = |last: &Salvo| time > last.over() + self.rest();
        let waiting = !self.settings.get(&AUTO) && self.clicked.last().is_none_or(is_over);
        self.ready = waiting.then(|| self.salvo(time)).flatten();
    }

    fn refine(&mut self, _recording: &Recording) -> bool {
        self.map.as_mut().is_some_and(|map| map.refine(&|at| survey(&self.duel, self.methods[0], at)))
    }

    fn timeline(&self) -> Timeline {
        let landings =
            self.fired().filter_map(Salvo::landed).chain(self.last_click.and_then(|click| click.1));
        let end = landings.fold(self.framing.duration, |end, landed| end.max(landed + self.rest()));
        let over = self.fired().map(Salvo::over).fold(self.rest(), f64::max) + self.rest();
        Timeline::Loop { again: if self.settings.get(&AUTO) { over.min(end) } else { end }, end }
    }

    fn beat(&self) -> f64 {
        self.framing.beat
    }

    fn action(&self) -> Bounds {
        self.map.as_ref().map_or(self.framing.action, |map| map.field)
    }

    fn backdrop(&self, stage: &mut Sketch) {
        self.map.iter().for_each(|map| map.draw(stage));
        self.duel.orbit.backdrop(stage, self.framing.floor);
        self.draw_shadows(stage);
        draw_forces(&self.duel, stage, self.time);
        self.duel.draw_limits(stage, self.time);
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
        handles::draw(&self.settings, stage);
        self.draw_target(stage);
        self.fired().for_each(|salvo| salvo.draw_shots(stage, self.time));
        if duel.muzzle(self.time) != duel.muzzle(0.0) {
            stage.dot(duel.orbit.flat(duel.muzzle(0.0)), 10.0, Ink::Text.line(1.25).dashed().faded(0.6));
        }
        duel.draw_turret(stage, self.time, current.chosen().direction.xyz(), self.time - current.fired);
        self.map.iter().for_each(|map| map.draw_scale(stage));
    }

    fn plot(&self, plots: &mut Plots) {
        let second = self.straight.as_ref().filter(|straight| straight.has_plot());
        plots.expect(1 + usize::from(second.is_some()));
        let (current, page) = (self.current(), self.framing.plotted);
        // It grows by halves, so that it holds a late shot and does not creep.
        let halves = (2.0 * current.landed().unwrap_or(current.fired) / page).ceil().max(2.0);
        let axes = current.axes([0.0, page * halves / 2.0], self.framing.action.span());
        plots.add(&axes, &mut |plot| {
            current.duel.shade_limits(plot, &axes, current.fired, current.chosen());
            if let Some(search) = self.search.as_ref().filter(|_| current.fired == 0.0) {
                search.plot(&self.opening.duel, plot);
            }
            current.plot(plot);
            let rho = current.duel.rho(current.fired, self.time - current.fired);
            plot.dot(DVec2::new(self.time, rho), 4.0, TARGET.fill(1.0));
        });
        if let Some(straight) = second {
            straight.plot(plots, page);
        }
    }

    fn readout(&self) -> Readout {
        let (current, mut values) = (self.current(), Values::default());
        current.report(&mut values);
        self.map.iter().for_each(|map| map.report(&mut values));
        self.straight.iter().for_each(|straight| straight.report(&mut values));
        self.search.iter().for_each(|search| search.report(&mut values));
        let lesson =
            self.straight.as_ref().map(Straight::sentence).or(self.search.as_ref().map(Search::sentence));
        let mut legend = vec![(TARGET, "Target"), (FRONT, "Front of all shots")];
        legend
            .extend(self.methods.iter().map(|method| (salvo::ink(*method), salvo::solver(*method).label())));
        if self.duel.range.is_some() || self.duel.shooter.mount.is_some() {
            legend.push((FIELD_OF_FIRE, "Field of fire"));
        }
        legend.extend(self.straight.iter().filter_map(Straight::legend));
        legend.extend(self.map.iter().flat_map(|_| [(Map::HIT, "Time to hit"), (Map::FAIL, "No hit")]));
        let hits = current.hit_table(self.ruler());
        let mut readout = Readout {
            hint: self.hint(),
            sentence: current.sentence()
                + self.caveat()
                + &self.map.as_ref().map(Map::sentence).unwrap_or_default()
                + &lesson.unwrap_or_default(),
            values,
            offer: None,
            legend,
            tables: hits.into_iter().chain([current.method_table(self.framing.action.span())]).collect(),
        };
        report_hidden(&current.hits.hidden(), current.fired, &mut readout);
        readout
    }

    fn call(&self) -> (&'static str, Value) {
        aim_call(
            &self.duel.query(self.current().fired, Method::Earliest),
            &self.methods,
            self.duel.orbit.spatial,
        )
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        let landed = self.fired().filter(|salvo| salvo.chosen().hit);
        landed.map(|salvo| (salvo.fired + salvo.chosen().time, salvo.chosen().point.xy())).collect()
    }
}

impl Pointer for Range {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let mut handles = handles::handles(&self.settings, self.ruler(), self.framing.beat, pixel);
        let turret = handles::rider(&handles, &SHOOTER, self.duel.orbit.flat(self.duel.muzzle(self.time)));
        let target = handles::rider(&handles, &POSITION, self.duel.target_at(self.time));
        handles.extend(turret.into_iter().chain(target));
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        handles::drag(handle, drag, settings);
    }

    fn stage_use(&self) -> StageUse {
        editing::stage_use(&self.settings)
    }

    fn sketch(&self, points: &[DVec2], pixel: f64, settings: &mut Settings) {
        editing::sketch(points, pixel, settings);
    }

    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        true
    }

    fn time_near(&self, at: DVec2, reach: f64) -> Option<f64> {
        let near = self.framing.track.iter().filter(|sample| sample.1.distance(at) < reach);
        // Where the path repeats, the first lap wins.
        let cost = |sample: &&(f64, DVec2)| sample.1.distance(at) / reach + sample.0 / self.framing.beat;
        near.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|sample| sample.0)
    }
}

impl Form for Range {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        if let Some(search) = self.search.as_ref().filter(|_| PREVIOUS.is(action) || NEXT.is(action)) {
            settings.set(&STEP, search.neighbour(NEXT.is(action)));
        }
        editing::act(action, settings);
        FIRE.is(action)
    }

    fn fields(&self) -> Vec<Field> {
        self.sliders.clone()
    }

    fn enter(&self, name: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        editing::enter(name, value, settings)
    }

    fn title(&self, path: &str) -> Option<String> {
        editing::title(path)
    }
}
