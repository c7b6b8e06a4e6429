//! The broad phase: a bounding volume hierarchy (BVH) over circles, rebuilt each tick.
//!
//! Unlike a grid it has no cell size to suit, so huge, fast and distant things cost no more than others.

use glam::DVec2;

/// The most items in a leaf. More makes the tree quicker to build, and slower to search.
const LEAF: usize = 6;
/// Below this depth lists are halved as they stand, which bounds the recursion.
const DEEPEST: u32 = 96;

#[derive(Clone, Copy)]
pub(super) struct Item {
    pub center: DVec2,
    pub radius: f64,
    /// How fast it may move from there.
    pub speed: f64,
    /// The caller's name for it.
    pub index: usize,
}

/// Its first child follows it in the list.
struct Node {
    low: DVec2,
    high: DVec2,
    speed: f64,
    items: std::ops::Range<usize>,
    /// The first node that is not below it.
    after: usize,
}

impl Node {
    fn squared_distance(&self, point: DVec2) -> f64 {
        (self.low - point).max(point - self.high).max(DVec2::ZERO).length_squared()
    }
}

pub(super) struct Tree {
    items: Vec<Item>,
    nodes: Vec<Node>,
}

impl Tree {
    pub fn new(items: Vec<Item>) -> Self {
        let count = items.len();
        let mut tree = Self { items, nodes: Vec::with_capacity(count / 2 + 1) };
        tree.grow(0, count, 0);
        tree
    }

    fn grow(&mut self, from: usize, to: usize, depth: u32) {
        let items = &mut self.items[from..to];
        let (at, mut speed) = (self.nodes.len(), 0.0_f64);
        let (mut low, mut high) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        self.nodes.push(Node { low, high, speed, items: from..to, after: at + 1 });
        if items.len() <= LEAF {
            for item in items {
                (low, high) = (low.min(item.center - item.radius), high.max(item.center + item.radius));
                speed = speed.max(item.speed);
            }
        } else {
            let split = if depth < DEEPEST { partition(items) } else { 0 };
            let middle = from + if split == 0 || split == items.len() { items.len() / 2 } else { split };
            self.grow(from, middle, depth + 1);
            self.grow(middle, to, depth + 1);
            let (first, second) = (&self.nodes[at + 1], &self.nodes[self.nodes[at + 1].after]);
            (low, high) = (first.low.min(second.low), first.high.max(second.high));
            speed = first.speed.max(second.speed);
        }
        self.nodes[at] = Node { low, high, speed, items: from..to, after: self.nodes.len() };
    }

    /// Visits each item whose circle may come within `reach` of `center` in so many seconds.
    pub fn near(&self, center: DVec2, reach: f64, seconds: f64, visit: &mut dyn FnMut(usize)) {
        // ∞ · 0 should give no travel, and `max` turns its NaN into 0.
        let range = |speed: f64| reach + (speed * seconds).max(0.0);
        let mut at = 0;
        while let Some(node) = self.nodes.get(at) {
            if node.squared_distance(center) > range(node.speed) * range(node.speed) {
                at = node.after;
                continue;
            }
            at += 1;
            if node.after == at {
                for item in &self.items[node.items.clone()] {
                    let range = range(item.speed) + item.radius;
                    if item.center.distance_squared(center) <= range * range {
                        visit(item.index);
                    }
                }
            }
        }
    }

    /// Lowers `best`, a squared distance and an index, to that of the nearest wanted centre.
    pub fn nearest(&self, from: DVec2, wanted: &dyn Fn(usize) -> bool, best: &mut (f64, usize)) {
        self.descend(0, from, wanted, best);
    }

    fn descend(&self, at: usize, from: DVec2, wanted: &dyn Fn(usize) -> bool, best: &mut (f64, usize)) {
        let node = &self.nodes[at];
        if node.after == at + 1 {
            for item in &self.items[node.items.clone()] {
                let offer = (item.center.distance_squared(from), item.index);
                if offer < *best && wanted(item.index) {
                    *best = offer;
                }
            }
            return;
        }
        let children = [at + 1, self.nodes[at + 1].after];
        let gaps = children.map(|child| self.nodes[child].squared_distance(from));
        let nearer = usize::from(gaps[1] < gaps[0]);
        for side in [nearer, 1 - nearer] {
            if gaps[side] <= best.0 {
                self.descend(children[side], from, wanted, best);
            }
        }
    }
}

/// Cuts the centres' box across its longer side, and returns how many items now come before the cut.
fn partition(items: &mut [Item]) -> usize {
    let (mut low, mut high) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
    for item in &*items {
        (low, high) = (low.min(item.center), high.max(item.center));
    }
    let axis = (high - low).max_position();
    let (cut, mut before) = ((low[axis] + high[axis]) / 2.0, 0);
    for index in 0..items.len() {
        // Swapping either way saves a branch that could not be predicted.
        let below = items[index].center[axis] < cut;
        items.swap(before, index);
        before += usize::from(below);
    }
    before
}
