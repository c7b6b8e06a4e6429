//! What planning ships tell each other in one tick, and the work that they share.

use std::cell::{Cell, OnceCell};

use glam::DVec2;

use super::avoid::claim::{Claim, WIDTH};
use super::{Course, Id};
use crate::math::Area;
use crate::math::tree::{Item, Tree};

/// Work is counted in steps flown or tested, and never in time, so that worlds replay.
/// A ship may spend this much a tick, over time.
const WORK_A_SHIP: u32 = 120;
/// So that a few ships never wait, they share at least this much.
const SPARE_WORK: u32 = 20_000;
/// In one tick, all together may spend this much for each ship.
const PEAK_A_SHIP: u32 = 150;
/// The cells that searches for routes may expand in a tick: so many, and so many for each ship.
const CELLS: [u32; 2] = [800, 2];

pub(crate) struct Member {
    pub id: Id,
    pub position: DVec2,
    pub radius: f64,
    pub course: Course,
    pub claim: Option<Claim>,
}

impl Member {
    /// How far to each side its lane reaches.
    pub fn lane_radius(&self) -> f64 {
        WIDTH * self.radius
    }

    fn area(&self) -> Area {
        self.course.area.with(self.position).grown(self.radius + self.course.slack)
    }
}

pub(crate) struct Traffic {
    /// In the order of their ids.
    members: Vec<Member>,
    /// With each member's slot in it.
    courses: OnceCell<(Tree, Vec<usize>)>,
    claims: Tree,
    /// What each ship earns in a tick.
    pub income: u32,
    spent: Cell<u32>,
    allowance: u32,
    cells: Cell<u32>,
}

impl Traffic {
    pub fn new(members: Vec<Member>, ships: u32) -> Self {
        let claim = |(index, member): (usize, &Member)| {
            Some(Item::still(index, member.claim.as_ref()?.area().grown(member.lane_radius())))
        };
        Self {
            claims: Tree::new(members.iter().enumerate().filter_map(claim).collect()),
            courses: OnceCell::new(),
            members,
            income: WORK_A_SHIP.max(SPARE_WORK / ships.max(1)),
            spent: Cell::new(0),
            allowance: (PEAK_A_SHIP * ships).max(SPARE_WORK),
            cells: Cell::new(CELLS[0] + CELLS[1] * ships),
        }
    }

    fn find(&self, id: Id) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }

    pub fn member(&self, id: Id) -> Option<&Member> {
        self.find(id).map(|index| &self.members[index])
    }

    /// Takes the course that a ship has just committed to. Claims stay as they were when the tick began.
    pub fn update(&mut self, id: Id, course: &Course) {
        let Some(index) = self.find(id) else { return };
        self.members[index].course = course.clone();
        if let Some((tree, slots)) = self.courses.get_mut() {
            tree.refit(slots[index], self.members[index].area());
        }
    }

    /// Visits each ship whose course, with its hull, reaches into `area`.
    pub fn crossing(&self, area: Area, visit: &mut dyn FnMut(&Member)) {
        let (tree, _) = self.courses.get_or_init(|| {
            let items =
                self.members.iter().enumerate().map(|(index, member)| Item::still(index, member.area()));
            let (tree, mut slots) = (Tree::new(items.collect()), vec![0; self.members.len()]);
            tree.items().iter().enumerate().for_each(|(slot, item)| slots[item.index] = slot);
            (tree, slots)
        });
        let mut work = 4;
        tree.overlapping(area, &mut |index| {
            work += 1;
            visit(&self.members[index]);
        });
        self.spend(work);
    }

    /// The ships whose claims reach into `area`.
    pub fn claiming(&self, area: Area) -> Vec<(&Member, &Claim)> {
        let mut found = Vec::new();
        self.claims.overlapping(area, &mut |index| {
            let member = &self.members[index];
            found.extend(member.claim.as_ref().map(|claim| (member, claim)));
        });
        self.spend(2 * found.len() as u32);
        found
    }

    pub fn spend(&self, work: u32) {
        self.spent.update(|spent| spent.saturating_add(work));
    }

    pub fn spent(&self) -> u32 {
        self.spent.get()
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent() > self.allowance
    }

    /// How many cells a search may expand now. It leaves some for the ships after it.
    pub fn cells_to_spare(&self) -> u32 {
        self.cells.get() - self.cells.get() / 4
    }

    pub fn spend_cells(&self, cells: u32) {
        self.cells.update(|left| left.saturating_sub(cells));
    }
}
