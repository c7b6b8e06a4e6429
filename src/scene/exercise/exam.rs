//! One run of the reader's code: what is still to be asked of it, and what its answers have shown.

use std::collections::VecDeque;
use std::rc::Rc;

use glam::DVec2;

use super::card::{self, Verdict};
use super::diagnosis::{Record, Shown};
use super::subject::{CODE, EACH, MAP, Subject};
use super::{Outcome, Reply, Trial};
use crate::Result;
use crate::scene::draw::{Bounds, Map};
use crate::scene::params::Settings;
use crate::scene::readout::Values;
use crate::wire::Value;

/// So many are asked at a time, so that a drag never waits long for its turn.
const CASES_AT_ONCE: usize = 10;
const PLACES_AT_ONCE: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Stage,
    Case,
    Map,
}

#[derive(Clone)]
struct Errand {
    purpose: Purpose,
    trial: Rc<dyn Trial>,
    place: DVec2,
}

#[derive(Clone)]
pub(crate) struct Exam {
    subject: &'static Subject,
    settings: Settings,
    trial: Rc<dyn Trial>,
    /// It stays until the next, so that a drag does not flicker.
    pub(super) shown: Option<Shown>,
    is_stage_due: bool,
    verdicts: Vec<Verdict>,
    record: Record,
    pub(super) map: Option<Map>,
    /// The map's times so far, for the places that it wants next.
    surveyed: Vec<Option<f64>>,
    /// What has been asked, and not yet answered.
    asked: VecDeque<Errand>,
}

impl Exam {
    /// `action` is what the view holds.
    pub(super) fn new(subject: &'static Subject, settings: &Settings, action: Bounds) -> Result<Self> {
        let mut exam = Self {
            subject,
            settings: settings.clone(),
            trial: (subject.trial)(settings)?.into(),
            shown: None,
            is_stage_due: true,
            verdicts: Vec::new(),
            record: Record::default(),
            map: None,
            surveyed: Vec::new(),
            asked: VecDeque::new(),
        };
        exam.restart_map(action);
        Ok(exam)
    }

    /// The same run under new settings. Only the code that the reader chose to run may go on.
    pub(super) fn revised(mut self, settings: &Settings, action: Bounds) -> Option<Self> {
        if settings.differs(&self.settings, &CODE) {
            return None;
        }
        let before = std::mem::replace(&mut self.settings, settings.clone());
        (self.trial, self.is_stage_due) = ((self.subject.trial)(settings).ok()?.into(), true);
        let is_in_view = self.map.as_ref().is_some_and(|map| map.field.contains(self.place()));
        if !is_in_view || !settings.same_but(&before, &[&self.subject.mapped.spec]) {
            self.restart_map(action);
        }
        Some(self)
    }

    fn restart_map(&mut self, action: Bounds) {
        self.map =
            self.settings.get(&MAP).then(|| Map::blank(Map::field_round(action.grown(0.2 * action.span()))));
        self.surveyed.clear();
        self.asked.retain(|errand| errand.purpose != Purpose::Map);
    }

    fn place(&self) -> DVec2 {
        self.settings.get(self.subject.mapped).truncate()
    }

    fn card(&self) -> Option<&[Verdict]> {
        (self.verdicts.len() == self.subject.cases()).then_some(&self.verdicts)
    }

    /// The next few questions, each some settings and the places to try them at. There are none once all is known.
    /// They replace any that were not answered.
    pub fn ask(&mut self) -> Result<Vec<Value>> {
        self.asked.clear();
        let (settings, trial) = (self.settings.clone(), self.trial.clone());
        if std::mem::take(&mut self.is_stage_due) {
            return Ok(vec![self.question(Purpose::Stage, &settings, trial, &[self.place()])?]);
        }
        if self.card().is_none() {
            let (first, cases) = (self.verdicts.len(), self.subject.cases());
            let ask = |index| {
                let case = self.subject.case(index)?;
                let (trial, place) = ((self.subject.trial)(&case)?, case.get(self.subject.mapped));
                self.question(Purpose::Case, &case, trial.into(), &[place.truncate()])
            };
            return (first..cases).take(CASES_AT_ONCE).map(ask).collect();
        }
        let wanted = self.map.as_mut().map(Map::wanted).unwrap_or_default();
        let places: Vec<_> = wanted.into_iter().skip(self.surveyed.len()).take(PLACES_AT_ONCE).collect();
        let question = self.question(Purpose::Map, &settings, trial, &places)?;
        Ok(Vec::from_iter((!places.is_empty()).then_some(question)))
    }

    fn question(
        &mut self,
        purpose: Purpose,
        settings: &Settings,
        trial: Rc<dyn Trial>,
        places: &[DVec2],
    ) -> Result<Value> {
        self.asked.extend(places.iter().map(|&place| Errand { purpose, trial: trial.clone(), place }));
        let places = places.iter().map(|place| Value::numbers(&place.to_array())).collect();
        let params = settings.recast(self.subject.roster)?.changes_from(&Settings::of(self.subject.roster)?);
        Ok(Value::object([("params", params), ("places", Value::List(places))]))
    }

    /// Takes the reply to the oldest question. Returns whether it was about the stage.
    pub fn hear(&mut self, reply: &Reply) -> bool {
        let Some(Errand { purpose, trial, place }) = self.asked.pop_front() else { return false };
        let attempt = trial.fly(place, reply.moves);
        let verdict = || Verdict::new(&attempt, reply, trial.best(place));
        match purpose {
            Purpose::Case => {
                let verdict = verdict();
                self.verdicts.push(verdict);
                if self.verdicts.len() <= EACH {
                    self.record.add(verdict.outcome, trial.suspects(place, reply.moves));
                }
                if self.verdicts.len() == EACH {
                    self.explain(&*self.trial.clone(), self.place());
                }
            }
            Purpose::Map => {
                let time = attempt.hit.filter(|_| !reply.threw);
                self.surveyed.push(time.or_else(|| trial.best(place).is_none().then_some(Map::BLANK)));
                if let Some(map) = self.map.as_mut().filter(|_| self.asked.is_empty())
                    && map.wanted().len() <= self.surveyed.len()
                {
                    map.fill(&std::mem::take(&mut self.surveyed));
                }
            }
            Purpose::Stage => {
                let verdict = verdict();
                self.shown = Some(Shown::new(attempt, verdict, reply));
                self.explain(&*trial, place);
            }
        }
        purpose == Purpose::Stage
    }

    /// The stage is answered first, but its cause waits for the plain cases.
    fn explain(&mut self, trial: &dyn Trial, place: DVec2) {
        if let Some(shown) = self.shown.as_mut().filter(|_| self.verdicts.len() >= EACH) {
            shown.explain(self.subject, trial, place, &self.record);
        }
    }

    /// The sentence, with its numbers put in `values`.
    pub(super) fn account(&self, values: &mut Values) -> String {
        let (Some(shown), Some(verdicts)) = (&self.shown, self.card()) else {
            return "Running your code…".into();
        };
        values.add("yourHit", shown.verdict.hit.is_some());
        values.maybe("yourTime", shown.verdict.hit);
        card::report(self.subject, verdicts, values);
        self.map.iter().for_each(|map| map.report(values));
        let whole = self.map.as_ref().map_or(format!(" {}", card::sentence(verdicts)), Map::sentence);
        shown.sentence.clone() + &whole
    }

    /// What the editor shows of it. `www/exercise/report.ts` has the types.
    pub(super) fn report(&self) -> Value {
        let section = self.shown.as_ref().and_then(|shown| shown.section);
        let always_throws = |all: &[Verdict]| all.iter().all(|it| it.outcome == Outcome::Threw);
        Value::object([
            ("rows", self.card().map(|verdicts| card::rows(self.subject, verdicts)).into()),
            ("summary", self.card().map(card::sentence).into()),
            ("alwaysThrows", self.card().is_some_and(always_throws).into()),
            ("lesson", section.map(|section| format!("{}#{section}", self.subject.chapter)).into()),
        ])
    }
}
