//! A ship's route, and its dealings with other ships. What is empty is left out.

use glam::DVec2;

use crate::pilot::avoid::claim::{Claim, MOST_POINTS, Rank};
use crate::pilot::avoid::courtesy::{Aside, Courtesy, DEEPEST};
use crate::pilot::avoid::guide::Guide;
use crate::pilot::avoid::progress::Progress;
use crate::pilot::avoid::way::{Inquiry, MOST_CELLS, MOST_HURRY, Unsaved, Way};
use crate::pilot::route::{Line, MOST_CORNERS};
use crate::wire::{Flat, List, Optional, Sparse};
use crate::{Blockage, Error, Id};

record! {
    Guide {
        way: Flat<Way>,
        courtesy: Flat<Courtesy>,
        progress: Optional<Progress>,
        home: Optional<DVec2>,
        waits_for: Optional<Id>,
        blockage: Optional<Blockage>,
    }
}

record! {
    Way {
        route: Sparse<Line>,
        level: Sparse<u64>,
        hopeless: Optional<DVec2>,
        inquiry: Optional<Inquiry>,
        detour: Sparse<Line>,
    }
}

record! {
    Inquiry { from: DVec2, goal: DVec2, within: f64, target: Optional<Id>, cells: u32, hurry: u32 }
    with { search: Unsaved::default() }
    then |inquiry| match inquiry.cells <= MOST_CELLS && inquiry.hurry <= MOST_HURRY && inquiry.within >= 0.0 {
        true => Ok(inquiry),
        false => Err(Error::new("", "is not a search that a pilot could have begun")),
    }
}

record!(Courtesy { ticket: Optional<f64>, held_at: Optional<f64>, aside: Optional<Aside>, claim: Optional<Claim> });
record!(Aside { line: Line, cause: Id, since: f64, cornered: Optional<Rank> });
record!(Progress { goal: DVec2, remaining: f64, least: f64, gained_at: f64, hoped_at: f64 });
record!(Claim { rank: Rank, yields_to: Optional<Id>, lane: Lane, is_advancing as "advancing": bool });

record! {
    Rank { ticket: f64, owner: Id, depth: u32 } then |rank| match rank.depth <= DEEPEST {
        true => Ok(rank),
        false => Err(Error::new("depth", "is more than any claim has")),
    }
}

via!(Line = List<DVec2, MOST_CORNERS>, |corners, _| Ok(Line { corners }), |line| line.corners.clone());

via! {
    struct Lane: std::sync::Arc<[DVec2]> = List<DVec2, MOST_POINTS>,
    |points, _| if points.len() > 1 { Ok(points.into()) } else { Err(Error::new("", "must hold two points or more")) },
    |points| points.to_vec(),
}
