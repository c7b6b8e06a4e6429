//! The broad phase: a bounding volume hierarchy (BVH) over boxes.
//!
//! Unlike a grid it has no cell size to suit, so huge, fast and distant things cost no more than others.

use glam::DVec3;

use super::{Area, greater};

/// The most items in a leaf. More makes the tree quicker to build, and slower to search.
const LEAF: usize = 6;
/// Below this depth lists are halved as they stand, which bounds the recursion.
const DEEPEST: u32 = 96;

#[derive(Clone, Copy)]
pub(crate) struct Item {
    pub area: Area,
    /// How fast it may move from there.
    pub speed: f64,
    /// The caller's name for it.
    pub index: usize,
}

impl Item {
    pub fn still(index: usize, area: Area) -> Self {
        Self { area, speed: 0.0, index }
    }
}

/// Its first child follows it in the list.
struct Node {
    area: Area,
    speed: f64,
    items: std::ops::Range<usize>,
    /// The first node that is not below it.
    after: usize,
}

#[derive(Default)]
pub(crate) struct Tree {
    items: Vec<Item>,
    nodes: Vec<Node>,
}

impl Tree {
    pub fn new(items: Vec<Item>) -> Self {
        let count = items.len();
        let mut tree = Self { items, nodes: Vec::with_capacity(count / 2) };
        if count > 0 {
            tree.grow(0, count, 0);
        }
        tree
    }

    fn grow(&mut self, from: usize, to: usize, depth: u32) {
        let items = &mut self.items[from..to];
        let (at, mut area, mut speed) = (self.nodes.len(), Area::NOWHERE, 0.0);
        self.nodes.push(Node { area, speed, items: from..to, after: at + 1 });
        if items.len() <= LEAF {
            for item in items {
                (area, speed) = (area.union(item.area), greater(item.speed, speed));
            }
        } else {
            let split = if depth < DEEPEST { partition(items) } else { 0 };
            let middle = from + if split == 0 || split == items.len() { items.len() / 2 } else { split };
            self.grow(from, middle, depth + 1);
            self.grow(middle, to, depth + 1);
            let (first, second) = (&self.nodes[at + 1], &self.nodes[self.nodes[at + 1].after]);
            (area, speed) = (first.area.union(second.area), greater(first.speed, second.speed));
        }
        self.nodes[at] = Node { area, speed, items: from..to, after: self.nodes.len() };
    }

    /// The box about everything.
    pub fn area(&self) -> Area {
        self.nodes.first().map_or(Area::NOWHERE, |root| root.area)
    }

    /// In the order of their slots.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Gives the item in `slot` another box.
    pub fn refit(&mut self, slot: usize, area: Area) {
        self.items[slot].area = area;
        let mut at = 0;
        while let Some(node) = self.nodes.get_mut(at).filter(|node| node.items.start <= slot) {
            if slot < node.items.end {
                (node.area, at) = (node.area.union(area), at + 1);
            } else {
                at = node.after;
            }
        }
    }

    /// Visits each item whose box and speed pass `is_near`. That must pass all that holds what it passes.
    #[inline(always)]
    pub fn search(&self, is_near: impl Fn(&Area, f64) -> bool, visit: &mut dyn FnMut(usize)) {
        let mut at = 0;
        while let Some(node) = self.nodes.get(at) {
            if !is_near(&node.area, node.speed) {
                at = node.after;
                continue;
            }
            at += 1;
            if node.after == at {
                for item in &self.items[node.items.clone()] {
                    if is_near(&item.area, item.speed) {
                        visit(item.index);
                    }
                }
            }
        }
    }

    pub fn overlapping(&self, area: Area, visit: &mut dyn FnMut(usize)) {
        self.search(|other, _| other.overlaps(&area), visit);
    }

    /// For items that are named from 0 up, whether each has some other whose box it overlaps and that it `meets`. It
    /// searches once for a whole leaf, which is several times cheaper than asking for each item.
    pub fn crowded(&self, meets: &dyn Fn(usize, usize) -> bool) -> Vec<bool> {
        let mut is_crowded = vec![false; self.items.len()];
        for (_, leaf) in self.nodes.iter().enumerate().filter(|(at, node)| node.after == at + 1) {
            let (own, mut at, mut left) = (&self.items[leaf.items.clone()], 0, leaf.items.len());
            while let Some(node) = self.nodes.get(at).filter(|_| left > 0) {
                let is_near = node.area.overlaps(&leaf.area);
                if is_near && node.after == at + 1 {
                    for item in own.iter().filter(|item| item.area.overlaps(&node.area)) {
                        let is_met =
                            |other: &Item| other.area.overlaps(&item.area) && meets(item.index, other.index);
                        if !is_crowded[item.index] && self.items[node.items.clone()].iter().any(is_met) {
                            (is_crowded[item.index], left) = (true, left - 1);
                        }
                    }
                }
                at = if is_near { at + 1 } else { node.after };
            }
        }
        is_crowded
    }

    /// Visits each item that may come within `reach` of `center` in so many seconds.
    pub fn near(&self, center: DVec3, reach: f64, seconds: f64, visit: &mut dyn FnMut(usize)) {
        let is_near = |area: &Area, speed: f64| {
            // ∞ · 0 should give no travel, and `greater` turns its NaN into 0.
            let range = reach + greater(speed * seconds, 0.0);
            area.squared_gap(Area::at(center)) <= range * range
        };
        self.search(is_near, visit);
    }

    /// Branch and bound: visits each item whose squared distance from `from` may be within `bound`, and lets
    /// the visit lower that.
    pub fn nearest(&self, from: DVec3, bound: &mut f64, visit: &mut dyn FnMut(usize, &mut f64)) {
        if !self.nodes.is_empty() {
            self.descend(0, Area::at(from), bound, visit);
        }
    }

    fn descend(&self, at: usize, from: Area, bound: &mut f64, visit: &mut dyn FnMut(usize, &mut f64)) {
        let node = &self.nodes[at];
        if node.after == at + 1 {
            for item in &self.items[node.items.clone()] {
                if item.area.squared_gap(from) <= *bound {
                    visit(item.index, bound);
                }
            }
            return;
        }
        let children = [at + 1, self.nodes[at + 1].after];
        let gaps = children.map(|child| self.nodes[child].area.squared_gap(from));
        let nearer = usize::from(gaps[1] < gaps[0]);
        for side in [nearer, 1 - nearer] {
            if gaps[side] <= *bound {
                self.descend(children[side], from, bound, visit);
            }
        }
    }
}

/// Cuts the centres' box across its longest side, and returns how many items now come before the cut.
fn partition(items: &mut [Item]) -> usize {
    let doubled = |item: &Item| item.area.low + item.area.high;
    let Area { low, high } = items.iter().fold(Area::NOWHERE, |area, item| area.with(doubled(item)));
    let axis = (high - low).max_position();
    let (cut, mut before) = ((low + high)[axis] / 2.0, 0);
    for index in 0..items.len() {
        // Swapping either way saves a branch that could not be predicted.
        let below = items[index].area.low.as_ref()[axis] + items[index].area.high.as_ref()[axis] < cut;
        items.swap(before, index);
        before += usize::from(below);
    }
    before
}
