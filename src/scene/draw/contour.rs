//! Smooth outlines round the high ground of a grid: marching squares, then Chaikin's corner cutting.

use glam::DVec2;

/// The rings round the points whose `height` is at least 0, in the grid's own coordinates. Holes run the
/// other way round. A height of NaN is outside, with the edge halfway to it, and so is all beyond the grid.
pub(super) fn rings([columns, rows]: [usize; 2], height: &dyn Fn(usize, usize) -> f64) -> Vec<Vec<DVec2>> {
    // A border of outside points closes every ring.
    let width = columns + 2;
    let inner = |index: usize| {
        let (column, row) = ((index % width).wrapping_sub(1), (index / width).wrapping_sub(1));
        if column < columns && row < rows { height(column, row) } else { f64::NAN }
    };
    let heights: Vec<f64> = (0..width * (rows + 2)).map(inner).collect();
    // Edge 2p leads from point p along its row, and edge 2p + 1 along its column.
    let mut next = vec![usize::MAX; 2 * heights.len()];
    for corner in (0..width * (rows + 1)).filter(|corner| corner % width < width - 1) {
        let inside = [0, 1, width + 1, width].map(|offset| heights[corner + offset] >= 0.0);
        let edges = [2 * corner, 2 * corner + 3, 2 * (corner + width), 2 * corner + 1];
        for side in (0..4).filter(|side| inside[*side] && !inside[(side + 1) % 4]) {
            let back_in = (1..4).map(|turn| (side + turn) % 4).find(|side| inside[(side + 1) % 4]);
            next[edges[side]] = back_in.map_or(usize::MAX, |side| edges[side]);
        }
    }
    let crossing = |edge: usize| {
        let (from, along) = (edge / 2, if edge.is_multiple_of(2) { 1 } else { width });
        let share = heights[from] / (heights[from] - heights[from + along]);
        let place = |index: usize| DVec2::new((index % width) as f64, (index / width) as f64) - 1.0;
        place(from).lerp(place(from + along), if share.is_finite() { share } else { 0.5 })
    };
    let mut rings = Vec::new();
    for start in 0..next.len() {
        let (mut ring, mut edge) = (Vec::new(), start);
        while next.get(edge).is_some_and(|next| *next != usize::MAX) {
            ring.push(crossing(edge));
            edge = std::mem::replace(&mut next[edge], usize::MAX);
        }
        rings.extend((!ring.is_empty()).then(|| cut_corners(&relaxed(&ring))));
    }
    rings
}

fn neighbours(ring: &[DVec2]) -> impl Iterator<Item = [DVec2; 3]> {
    (0..ring.len()).map(|index| [0, 1, 2].map(|ahead| ring[(index + ahead) % ring.len()]))
}

/// Irons out the steps that a yes-or-no height leaves.
fn relaxed(ring: &[DVec2]) -> Vec<DVec2> {
    neighbours(ring).map(|[before, point, after]| (before + point + after) / 3.0).collect()
}

fn cut_corners(ring: &[DVec2]) -> Vec<DVec2> {
    neighbours(ring).flat_map(|[from, to, _]| [from.lerp(to, 0.25), from.lerp(to, 0.75)]).collect()
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    #[test]
    fn a_band_between_two_circles_has_their_area() {
        let radius = |column, row| DVec2::new(column as f64 - 30.0, row as f64 - 30.0).length();
        let rings = super::rings([61, 61], &|column, row| 5.0 - (radius(column, row) - 20.0).abs());
        let twice_area: f64 = rings
            .iter()
            .flat_map(|ring| super::neighbours(ring))
            .map(|[from, to, _]| from.perp_dot(to))
            .sum();
        assert_eq!(rings.len(), 2);
        assert!((twice_area.abs() / 2.0 / (std::f64::consts::PI * (625.0 - 225.0)) - 1.0).abs() < 0.01);
    }
}
