//! Finds the mistake behind a flight, by comparing each turn with what the code was told at that moment.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::DVec2;

use crate::math::{Limit, angle};
use crate::scene::exercise::{Attempt, Evidence, Lesson, Outcome};

/// Turns follow a formula if at least this share of them have its sign.
const NEARLY_ALL: f64 = 0.95;
/// Code barely steers if it never uses more than this share of the turn limit, or this share for each radian of bearing.
const FEEBLE: f64 = 0.3;

const TURNING: &str = "which-way-to-turn";
const LEADING: &str = "a-target-that-moves";

/// What the code was told, and what it answered.
pub(super) struct Decision {
    /// From the missile to the target.
    pub offset: DVec2,
    pub target: DVec2,
    pub velocity: DVec2,
    pub heading: f64,
    pub speed: f64,
    pub turning_radius: f64,
    pub turn: f64,
    pub boost: bool,
}

impl Decision {
    pub fn is_inside_turn(&self) -> bool {
        let aside = angle::unit(self.heading).perp() * self.turning_radius;
        [aside, -aside].iter().any(|center| self.offset.distance(*center) < self.turning_radius)
    }

    /// The directions that code steers for, as angles from +x: to the target, and to the usual guess at the meeting.
    fn goals(&self) -> [f64; 2] {
        let lead = self.velocity * self.offset.length() / self.speed.max(f64::MIN_POSITIVE);
        [self.offset, self.offset + lead].map(angle::of)
    }

    /// The same from the nose.
    fn bearings(&self) -> [f64; 2] {
        self.goals().map(|goal| angle::wrap(goal - self.heading))
    }

    /// Whether it turns against a bearing, or against the drift of the line of sight.
    fn is_contrary(&self) -> bool {
        let drift = self.offset.perp_dot(self.velocity - angle::unit(self.heading) * self.speed);
        self.bearings().iter().chain([&drift]).any(|cue| cue * self.turn < 0.0)
    }
}

fn share(decisions: &[Decision], holds: &dyn Fn(&Decision) -> bool) -> f64 {
    decisions.iter().filter(|it| holds(it)).count() as f64 / decisions.len() as f64
}

/// Whether the turns have the sign of `formula`, which takes a goal. That holds whatever the gain or the clamp.
fn follows(decisions: &[Decision], formula: fn(f64, &Decision) -> f64) -> bool {
    let agrees = |it: &Decision| it.goals().iter().any(|goal| formula(*goal, it) * it.turn > 0.0);
    share(decisions, &agrees) >= NEARLY_ALL * share(decisions, &|it| it.turn != 0.0)
}

pub(super) fn suspects(decisions: &[Decision]) -> Vec<Lesson> {
    let Some(first) = decisions.iter().find(|it| it.turn != 0.0) else {
        return Vec::from_iter(
            decisions.first().map(|_| ("Its turn is always 0, so it flies straight on.", TURNING)),
        );
    };
    let always = |holds: &dyn Fn(&Decision) -> bool| share(decisions, holds) == 1.0;
    let is_goal = |goal: &f64| (goal.limit(-1.0, 1.0) - first.turn.limit(-1.0, 1.0)).abs() < 1e-9;
    let follows_goal = follows(decisions, |goal, _| goal);
    let tests = [
        (always(&|it| it.turn >= 0.0), "Its turn is never negative, so it can turn only one way."),
        (always(&|it| it.turn <= 0.0), "Its turn is never positive, so it can turn only one way."),
        (
            follows_goal && first.goals().iter().any(is_goal),
            "It returns the heading that it wants, and not the turn to it. Subtract the present heading.",
        ),
        (
            follows_goal,
            "Its turn all but ignores the heading. Subtract that, with both angles in radians and not degrees.",
        ),
        (
            follows(decisions, |goal, it| angle::wrap(goal.to_degrees() - it.heading))
                || follows(decisions, |goal, it| angle::wrap(goal - it.heading.to_degrees()))
                || follows(decisions, |goal, it| goal - it.heading.to_degrees()),
            "It mixes degrees with radians. The heading is in radians, as Math.atan2 is.",
        ),
        (
            follows(decisions, |goal, it| angle::wrap(FRAC_PI_2 - goal - it.heading)),
            "Its x and y are swapped. Math.atan2 takes y first.",
        ),
        (
            follows(decisions, |goal, it| angle::wrap(-goal - it.heading)),
            "It steers for the target’s mirror image: its y or its heading has the wrong sign.",
        ),
        (
            follows(decisions, |_, it| angle::wrap(angle::of(it.target) - it.heading)),
            "It takes the target’s position for a direction. Subtract the missile’s own position.",
        ),
        (
            follows(decisions, |_, it| angle::wrap(angle::of(it.velocity) - it.heading)),
            "It steers along the target’s velocity, and not toward the target.",
        ),
        (
            first.is_contrary(),
            "Its turn has the wrong sign, so it turns away from the target. A positive turn is from +x toward +y.",
        ),
        (
            always(&|it| {
                it.turn.abs() < FEEBLE * it.bearings().iter().fold(1.0, |most, it| it.abs().max(most))
            }),
            "It barely turns. The turn is a share of the limit, and 1 is the hardest.",
        ),
    ];
    tests.iter().filter(|test| test.0).map(|test| (test.1, TURNING)).collect()
}

/// `is_cut_off` says that our own missile is still flying when the exercise stops following it.
pub(super) fn lesson(
    decisions: &[Decision],
    evidence: &Evidence,
    ours: &Attempt,
    is_cut_off: bool,
) -> Lesson {
    let share = |holds: &dyn Fn(&Decision) -> bool| share(decisions, holds);
    let goes_the_long_way = |it: &Decision| {
        (it.goals()[0] - it.heading).abs() > PI && it.bearings().iter().all(|bearing| bearing * it.turn < 0.0)
    };
    let circles = |it: &Decision| it.is_inside_turn() && it.bearings()[0] * it.turn > 0.0;
    let chases = |it: &Decision| it.bearings()[0].abs() < 0.5 * it.bearings()[1].abs();
    let (boosting, ours_boosts) = (share(&|it| it.boost), ours.way.iter().any(|moment| moment.is_boosting));
    let is_miss = evidence.outcome == Outcome::Missed;
    match (evidence.outcome, evidence.habit) {
        (Outcome::Invalid, _) if evidence.fails_plain_cases => {
            ("Its turn must be a finite number. A misspelt or missing field makes any sum NaN.", TURNING)
        }
        (Outcome::Invalid, _) => ("Its turn must be a finite number.", TURNING),
        (_, Some(habit)) => habit,
        (Outcome::Wasted, _) if is_cut_off => {
            ("Ours still has fuel, but a flight is followed no further.", LEADING)
        }
        (Outcome::Wasted, _) => ("Ours runs dry first.", LEADING),
        _ if follows(decisions, |goal, it| goal - it.heading) && decisions.iter().any(goes_the_long_way) => {
            ("It turns the long way round. Wrap the difference of the angles into −π to π.", TURNING)
        }
        _ if share(&circles) > 0.3 || is_miss && decisions.first().is_some_and(circles) => (
            "Turning toward a target inside the turning circle only circles it. Make room first.",
            "the-dead-zone",
        ),
        _ if share(&|it| it.bearings()[0].abs() > FRAC_PI_2) == 1.0 => {
            ("It starts facing away, and never turns about.", TURNING)
        }
        _ if share(&chases) > 0.5 => {
            ("It chases where the target is, and not where the two will meet.", LEADING)
        }
        _ if is_miss && evidence.fails_plain_cases => (
            "It fails on most straight paths, so start with a target that stands still.",
            "point-at-the-target",
        ),
        _ if boosting == 1.0 && is_miss => {
            ("Its afterburner is always lit, which widens its turns and spends its fuel.", LEADING)
        }
        _ if boosting == 0.0 && ours_boosts => {
            ("It never boosts. Ours lights its afterburner once it is lined up.", LEADING)
        }
        _ => ("Ours finds a quicker way: compare the two trails.", "turn-away-first"),
    }
}
