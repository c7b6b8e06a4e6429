//! What can be changed in a duel.

use super::super::shared::gun::{
    AIR, ARC, Arc, BARREL, DELAY, DRAG, FIELD_LIMITS, GRAVITY, LAUNCH, LEAST_RANGE, LIFETIME, MOST_RANGE,
    MOTION, MOUNTED, MOVING, QUADRATIC_DRAG, SEARCH, SHOOTER, SOLVER, SPEED, THRUST, TICK, TRIGGER,
    TURN_RATE, WIND,
};
use super::super::shared::inks::FRONT;
use super::super::shared::salvo::Solver;
use super::super::shared::target::{ENDS, PATH, PATH_RATE, SHAPES, VANISH, straight};
use crate::scene::draw::{Ink, orbit};
use crate::scene::params::Domain::Any;
use crate::scene::params::{Action, Param, Roster, Settings, Unit, choice, params};

choice!(Lesson {
    Nothing = "nothing" "Nothing",
    Naive = "naive" "No lead",
    Search = "search" "Search steps",
    Parabola = "parabola" "Parabola",
    Triangle = "triangle" "Velocity triangle",
    Textbook = "textbook" "Textbook formula",
    Past = "past" "Shots into the past",
});

const VIEW: &str = "Space";

pub static ROSTER: Roster = Roster::new(
    &[("duel", "One shooter")],
    &[
        &[&PATH.spec],
        SHAPES,
        ENDS,
        &[&SHOOTER.spec],
        METHODS,
        TRIGGER,
        AIR,
        LAUNCH,
        MOTION,
        &[&PATH_RATE.spec],
        FIELD_LIMITS,
        OTHER_HITS,
        SEARCH,
        GOLDEN,
        ORBIT,
    ],
);

params! {
    METHODS {
        FREE_SPEED: f64 = SPEED.when(|s| lesson(s) != Lesson::Textbook);
        EXCESS: f64 = Param::number("excess", "Shot is faster by", 0.0, [-500.0, 500.0, 1.0], Unit::Other("×10⁻⁶"), Any)
            .ink(FRONT)
            .when(|s| lesson(s) == Lesson::Textbook);
        METHOD: Solver = Param::choice("method", "Method");
        EXPLAIN: Lesson = Param::choice("explain", "Explain");
        STEP: u32 = Param::count("step", "Step", 1, [1, 100, 1_000_000]).when(searching);
        PREVIOUS: Action = Param::action("previous", "Previous step").when(searching);
        NEXT: Action = Param::action("next", "Next step").when(searching);
        COMPARE: bool = Param::flag("compare", "Compare methods", true);
    }
    OTHER_HITS {
        ARCS: bool = Param::flag("arcs", "Fire the later hits too", false).group(SOLVER);
        MAP: bool = Param::flag("map", "Map every turret position", false).group(SOLVER);
    }
    GOLDEN {
        PIECES: u32 =
            Param::count("pieces", "Golden pieces", 1, [1, 20, 10_000]).group(SOLVER).ink(Ink::Gold);
        DIGITS: u32 =
            Param::count("digits", "Golden precision, in digits", 9, [1, 12, 30]).group(SOLVER).ink(Ink::Gold);
    }
    ORBIT {
        SPACE: bool = orbit::SPACE.group(VIEW);
        YAW: f64 = orbit::YAW.group(VIEW);
        PITCH: f64 = orbit::PITCH.group(VIEW);
    }
}

/// Whether the shooter stands still, and the shot flies straight at once.
pub fn is_plain(settings: &Settings) -> bool {
    let terms = [&GRAVITY, &DRAG, &QUADRATIC_DRAG, &WIND, &THRUST, &BARREL, &DELAY, &TICK, &TURN_RATE];
    !settings.get(&MOVING) && terms.iter().all(|term| settings.get(term) == 0.0)
}

/// Whether every zero of ρ is a hit, on the path's own clock, which is what each lesson takes for granted.
fn is_unlimited(settings: &Settings) -> bool {
    let terms = [&QUADRATIC_DRAG, &LEAST_RANGE, &MOST_RANGE, &LIFETIME];
    settings.get(&PATH_RATE) == 1.0
        && settings.get(&ARC) == Arc::Either
        && terms.iter().all(|term| settings.get(term) == 0.0)
        && [&MOUNTED, &VANISH].iter().all(|flag| !settings.get(flag))
}

/// The chosen lesson, if it applies. Most need a straight path and a plain shot, in the plane.
pub fn lesson(settings: &Settings) -> Lesson {
    let chosen = settings.get(&EXPLAIN);
    let suits = chosen == Lesson::Search || straight(settings) && is_plain(settings) && !settings.get(&SPACE);
    if suits && is_unlimited(settings) { chosen } else { Lesson::Nothing }
}

fn searching(settings: &Settings) -> bool {
    settings.get(&EXPLAIN) == Lesson::Search
}
