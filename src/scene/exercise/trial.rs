//! One problem for the reader's code, and how an answer to it flies.

use glam::DVec2;

use crate::math::Limit;

/// A problem, for any `place` of the point that the map moves.
///
/// An answer is a list of moves, of two numbers each: one direction for a shot, or a turn and a boost for each
/// of a missile's decisions.
pub(crate) trait Trial {
    /// Starts again, and gives the numbers of the first question. `www/exercise/worker.ts` names them.
    fn begin(&mut self, place: DVec2) -> Vec<f64>;

    /// Makes a move, and gives the next question. It is empty when there is none.
    fn answer(&mut self, _step: [f64; 2]) -> Vec<f64> {
        Vec::new()
    }

    fn target(&self, place: DVec2, time: f64) -> DVec2;

    fn radius(&self) -> f64;

    /// When our own answer hits, if it does.
    fn best(&self, place: DVec2) -> Option<f64>;

    fn ours(&self, place: DVec2) -> Attempt;

    fn fly(&self, place: DVec2, moves: &[f64]) -> Attempt;

    /// The time limit, if that is what keeps our own answer from a hit.
    fn cutoff(&self, place: DVec2) -> Option<f64>;

    /// The known mistakes that would give these moves, most specific first. One answer can fit a mistake by chance.
    fn suspects(&self, place: DVec2, moves: &[f64]) -> Vec<Lesson>;

    /// The cause of a failure, as far as the evidence shows it.
    fn lesson(&self, place: DVec2, evidence: &Evidence) -> Lesson;
}

/// What the sandbox says that the code did. None of it is trusted.
pub(crate) struct Reply<'a> {
    /// They end in half a move if the code returned the wrong kind of thing.
    pub moves: &'a [f64],
    pub threw: bool,
    /// What it threw, or the last thing that it returned.
    pub text: &'a str,
}

/// What is known of one failure, and of the code that made it.
pub(crate) struct Evidence<'a> {
    pub moves: &'a [f64],
    pub outcome: Outcome,
    /// Whether most of the plainest cases fail in this way too. Then what is special about this one is not the cause.
    pub fails_plain_cases: bool,
    /// The suspect that fits nearly all of those cases.
    pub habit: Option<Lesson>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Hit,
    Late,
    /// No shot, where none can hit.
    Held,
    Missed,
    /// No shot, where one can hit.
    Refused,
    /// A shot, where none can hit.
    Wasted,
    /// Numbers that are not finite, or a direction of no length.
    Invalid,
    /// Something other than the object that is asked for.
    Malformed,
    Threw,
}

/// A sentence, and the id of the guide's section that explains it.
pub(crate) type Lesson = (&'static str, &'static str);

#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub time: f64,
    pub position: DVec2,
    pub is_boosting: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Attempt {
    /// It is straight from each to the next, and empty if there was no shot.
    pub way: Vec<Moment>,
    pub hit: Option<f64>,
    /// The time of the closest pass, and the distance then.
    pub closest: (f64, f64),
    /// Whether it ended at a move that is not usable.
    pub is_invalid: bool,
}

impl Attempt {
    pub fn duration(&self) -> f64 {
        self.way.last().map_or(0.0, |moment| moment.time)
    }

    /// Where it is at `time`, or where it ended, and the way that it is going.
    pub fn at(&self, time: f64) -> Option<(Moment, DVec2)> {
        let next = self.way.partition_point(|moment| moment.time < time).min(self.way.len().checked_sub(1)?);
        let (from, to) = (self.way[next.max(1) - 1], *self.way.get(next.max(1))?);
        let share = ((time - from.time) / (to.time - from.time)).limit(0.0, 1.0);
        let position = from.position.lerp(to.position, share);
        Some((Moment { time: time.min(to.time), position, ..to }, to.position - from.position))
    }
}
