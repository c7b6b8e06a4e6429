//! A map of the time to hit over a field. It is filled coarse to fine, so that dragging stays smooth, and
//! the finest points are worked out only where their neighbours disagree.

use glam::DVec2;

use super::grid::tick_text;
use super::{Align, Bounds, Ink, Sketch, contour};
use crate::scene::readout::Values;
use crate::scene::scale::{round_step, round_to};
use crate::scene::words::fixed;

const COLUMNS: usize = 145;
const ROWS: usize = 81;
/// The spacing of the first points, and the finest at which every point is worked out.
const COARSEST: usize = 16;
const THOROUGH: usize = 4;
/// About half a frame, in the units of a [`Survey`].
const WORK_A_FRAME: usize = 2000;
/// The most bands of colour, and how much each darkens the one before.
const BANDS: f64 = 10.0;
const TINT: f32 = 0.085;

/// The time to hit at a point, if there is a hit, and the work spent in a unit of about 5 µs.
pub(crate) type Survey<'a> = &'a dyn Fn(DVec2) -> (Option<f64>, usize);

#[derive(Clone)]
pub(crate) struct Map {
    pub field: Bounds,
    /// Row by row. NaN where there is no hit.
    times: Vec<f64>,
    /// The spacing of the points being worked out, 0 once it is done, and the next point.
    spacing: usize,
    next: usize,
    /// The seconds from one band to the next.
    band: f64,
    /// Round all that takes at least 0, 1, 2… bands, and round all that fails.
    bands: Vec<Vec<Vec<DVec2>>>,
    failures: Vec<Vec<DVec2>>,
}

impl Map {
    pub const HIT: Ink = Ink::Sky;
    pub const FAIL: Ink = Ink::Purple;

    /// A field round `core`. It is in round numbers, so that it seldom changes during a drag.
    pub fn field_round(core: Bounds) -> Bounds {
        let shape = DVec2::new(1.0, (ROWS - 1) as f64 / (COLUMNS - 1) as f64);
        let least = 1.3 * Bounds::new(DVec2::ZERO, core.size() / shape).span();
        let step = round_step(least / 10.0);
        Bounds::around(
            core.center().map(|axis| round_to(axis, step)),
            shape * (least / step).ceil() * step / 2.0,
        )
    }

    pub fn blank(field: Bounds) -> Self {
        let (times, bands, failures) = (vec![f64::NAN; COLUMNS * ROWS], Vec::new(), Vec::new());
        Self { field, times, spacing: COARSEST, next: 0, band: 1.0, bands, failures }
    }

    /// The coarsest points are worked out at once, unless they are very slow, so that a drag shows a map.
    pub fn new(field: Bounds, survey: Survey) -> Self {
        let (mut map, mut spent) = (Self::blank(field), 0);
        while map.spacing == COARSEST && spent < 5 * WORK_A_FRAME {
            spent += map.advance(survey);
        }
        map
    }

    /// Does about half a frame's work. Returns whether there was any to do.
    pub fn refine(&mut self, survey: Survey) -> bool {
        let (unfinished, mut spent) = (self.spacing > 0, 0);
        while self.spacing > 0 && spent < WORK_A_FRAME {
            spent += self.advance(survey);
        }
        unfinished
    }

    fn place(&self, point: DVec2) -> DVec2 {
        self.field.min + point * (self.field.size().x / (COLUMNS - 1) as f64)
    }

    /// Fills the next point, and returns the work that it took.
    fn advance(&mut self, survey: Survey) -> usize {
        let (spacing, across) = (self.spacing, (COLUMNS - 1) / self.spacing + 1);
        let (column, row) = (self.next % across * spacing, self.next / across * spacing);
        let mut work = 0;
        if !self.is_known(column, row) {
            self.times[row * COLUMNS + column] = self.guess(column, row).unwrap_or_else(|| {
                let (time, spent) = survey(self.place(DVec2::new(column as f64, row as f64)));
                work = spent.max(1);
                time.unwrap_or(f64::NAN)
            });
        }
        self.next += 1;
        if (column, row) == (COLUMNS - 1, ROWS - 1) {
            self.outline();
            (self.spacing, self.next) = (spacing / 2, 0);
        }
        work
    }

    fn is_known(&self, column: usize, row: usize) -> bool {
        self.spacing < COARSEST && (column | row).is_multiple_of(2 * self.spacing)
    }

    /// The mean of the coarser points round this one, if they all fail or all hit at about the same time.
    fn guess(&self, column: usize, row: usize) -> Option<f64> {
        if self.spacing >= THOROUGH {
            return None;
        }
        let sides = |index: usize| [index - index % (2 * self.spacing), index + index % (2 * self.spacing)];
        let ([left, right], [low, high]) = (sides(column), sides(row));
        let around = [(left, low), (right, low), (left, high), (right, high)]
            .map(|(column, row)| self.times[row * COLUMNS + column]);
        let mean = around.iter().sum::<f64>() / 4.0;
        let agree = around.iter().all(|time| (time - mean).abs() < 0.4 * self.band);
        (agree || around.iter().all(|time| time.is_nan())).then_some(mean)
    }

    fn slowest(&self) -> f64 {
        self.times.iter().fold(0.0, |slowest, time| time.max(slowest))
    }

    /// Traces the bands through the points of the present spacing.
    fn outline(&mut self) {
        let (spacing, slowest) = (self.spacing, self.slowest());
        self.band = if slowest > 0.0 { round_step(slowest / BANDS) } else { 1.0 };
        let trace = |height: &dyn Fn(f64) -> f64| {
            let size = [COLUMNS, ROWS].map(|points| (points - 1) / spacing + 1);
            let mut rings =
                contour::rings(size, &|column, row| height(self.times[(row * COLUMNS + column) * spacing]));
            for point in rings.iter_mut().flatten() {
                *point = self.place(*point * spacing as f64).clamp(self.field.min, self.field.max);
            }
            rings
        };
        let levels = (0..=(slowest / self.band) as u32).map(|index| f64::from(index) * self.band);
        let bands = levels.map(|level| trace(&|time| time - level)).collect();
        (self.failures, self.bands) = (trace(&|time| if time.is_nan() { 1.0 } else { f64::NAN }), bands);
    }

    pub fn draw(&self, stage: &mut Sketch) {
        self.bands.iter().for_each(|rings| stage.region(rings, Self::HIT.fill(TINT)));
        stage.region(&self.failures, Self::FAIL.line(1.0).filled(0.38));
    }

    /// The colour scale, at the top left.
    pub fn draw_scale(&self, stage: &mut Sketch) {
        const CELL: f64 = 18.0;
        if !stage.worded {
            return;
        }
        let (bands, left) = (self.bands.len(), 58.0);
        let right = left + CELL * bands as f64;
        let mut bar = |[from, to]: [f64; 2], [top, bottom]: [f64; 2], pen| {
            let corners =
                [[from, top], [to, top], [to, bottom], [from, bottom]].map(|[x, y]| stage.corner(x, y));
            stage.polygon(&corners, pen);
        };
        bar([left - 10.0, right + 28.0], [8.0, 44.0], Ink::Paper.fill(0.92));
        (0..bands)
            .for_each(|band| bar([left + CELL * band as f64, right], [14.0, 24.0], Self::HIT.fill(TINT)));
        for band in (0..=bands).step_by(2) {
            let unit = if band + 2 > bands { "\u{a0}s" } else { "" };
            let text = tick_text(band as f64 * self.band, self.band) + unit;
            stage.text(stage.corner(left + CELL * band as f64, 35.0), text, Align::Center, Ink::Text);
        }
    }

    /// The share of the field on which it fails, once the map is done.
    fn failing(&self) -> Option<f64> {
        let failures = self.times.iter().filter(|time| time.is_nan()).count();
        (self.spacing == 0).then(|| failures as f64 / self.times.len() as f64)
    }

    pub fn sentence(&self) -> String {
        match self.failing() {
            None => " Filling in the map…".into(),
            Some(0.0) => " It hits everywhere on the map.".into(),
            Some(share) => format!(
                " It fails on {}% of the map.",
                fixed(100.0 * share, if share < 1e-3 { 2 } else { 1 })
            ),
        }
    }

    pub fn report(&self, values: &mut Values) {
        if let Some(share) = self.failing() {
            values.add("mapFailing", share);
            values.add("mapSlowest", self.slowest());
        }
    }
}

/// For a survey that answers later, a round at a time.
impl Map {
    /// A time that is neither shaded nor a failure.
    pub const BLANK: f64 = -1e-9;

    /// The places of the next round. There are none once it is done.
    pub fn wanted(&mut self) -> Vec<DVec2> {
        while self.spacing > 0 {
            let rows = (0..ROWS).step_by(self.spacing);
            let points =
                rows.flat_map(|row| (0..COLUMNS).step_by(self.spacing).map(move |column| (column, row)));
            let unknown = points
                .filter(|&(column, row)| !self.is_known(column, row) && self.guess(column, row).is_none());
            let places: Vec<_> =
                unknown.map(|(column, row)| self.place(DVec2::new(column as f64, row as f64))).collect();
            if !places.is_empty() {
                return places;
            }
            self.fill(&[]);
        }
        Vec::new()
    }

    /// Takes the times at the places that it wanted.
    pub fn fill(&mut self, times: &[Option<f64>]) {
        let (spacing, times) = (self.spacing, std::cell::RefCell::new(times.iter().copied()));
        while self.spacing == spacing && spacing > 0 {
            self.advance(&|_| (times.borrow_mut().next().flatten(), 1));
        }
    }
}
