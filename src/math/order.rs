//! One stable sort for every list. The standard sorts are compiled anew for each, at kilobytes of download apiece.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Puts the least `key` first. Ties keep their order.
pub(crate) fn sort_by_key<T: Copy>(items: &mut Vec<T>, key: impl Fn(&T) -> u64) {
    if items.len() > 1 {
        *items = order(items.len(), &|at| key(&items[at])).into_iter().map(|at| items[at]).collect();
    }
}

/// A key that sorts as `f64::total_cmp` does.
pub(crate) fn rank(number: f64) -> u64 {
    if number.is_sign_negative() { !number.to_bits() } else { number.to_bits() | 1 << 63 }
}

/// Fills a `BTreeMap` or a `BTreeSet` without the standard sort that `collect` brings along.
pub(crate) fn inserted<T, Tree: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> Tree {
    let mut tree = Tree::default();
    tree.extend(items);
    tree
}

/// Heapsort.
fn order(count: usize, key: &dyn Fn(usize) -> u64) -> Vec<usize> {
    let mut heap = BinaryHeap::with_capacity(count);
    (0..count).for_each(|at| heap.push(Reverse((key(at), at))));
    std::iter::from_fn(|| heap.pop()).map(|Reverse((_, at))| at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sorts_as_the_standard_stable_sort_does() {
        let numbers = [2.5, -0.0, f64::INFINITY, -7.0, 0.0, 2.5, 1e-310, f64::NEG_INFINITY, -1e-310, -7.0];
        let mut ours = Vec::from_iter(0..numbers.len());
        let mut standard = ours.clone();
        sort_by_key(&mut ours, |at| rank(numbers[*at]));
        standard.sort_by(|a, b| numbers[*a].total_cmp(&numbers[*b]));
        assert_eq!(ours, standard);
    }
}
