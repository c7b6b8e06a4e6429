//! Meshes to fly through.

use std::f64::consts::TAU;

use leadshot::{Part, Vector};

use crate::support::vector;

/// Each four corners make two triangles.
pub fn mesh(quads: impl IntoIterator<Item = [Vector; 4]>) -> Part {
    Part::mesh(quads.into_iter().flat_map(|[p, q, r, s]| [p, q, r, p, r, s]), None)
}

/// The six thin walls of a room, the one toward +x first.
pub fn walls(center: Vector, half: Vector) -> Vec<[Vector; 4]> {
    let axes = [vector(half.x, 0.0, 0.0), vector(0.0, half.y, 0.0), vector(0.0, 0.0, half.z)];
    let wall = |index: usize| {
        let [out, u, v] = [0, 1, 2].map(|next| axes[(index / 2 + next) % 3]);
        [u + v, v - u, -u - v, u - v]
            .map(|corner| center + corner + if index.is_multiple_of(2) { out } else { -out })
    };
    (0..6).map(wall).collect()
}

/// A room whose wall toward +x has a door, given by its middle and its half size in y and z.
pub fn room_with_door(
    center: Vector,
    half: Vector,
    [y, z]: [f64; 2],
    [wide, high]: [f64; 2],
) -> Vec<[Vector; 4]> {
    let mut quads = walls(center, half);
    let front = quads.swap_remove(0);
    let door = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]
        .map(|[side, top]| center + vector(half.x, y + side * wide, z + top * high));
    quads.extend((0..4).map(|at| [front[at], front[(at + 1) % 4], door[(at + 1) % 4], door[at]]));
    quads
}

/// A closed pipe of twelve sides, through rings that are square to x. Each is a centre and a radius.
pub fn pipe(rings: &[(Vector, f64)]) -> Vec<[Vector; 4]> {
    let corner = |(center, radius): (Vector, f64), side: u32| {
        let (sin, cos) = libm::sincos(TAU * f64::from(side % 12) / 12.0);
        center + vector(0.0, cos, sin) * radius
    };
    let band = |pair: &[(Vector, f64)]| {
        let [near, far] = [pair[0], pair[1]];
        (0..12).map(move |side| {
            [corner(near, side), corner(near, side + 1), corner(far, side + 1), corner(far, side)]
        })
    };
    rings.windows(2).flat_map(band).collect()
}

/// Where `depth` is 0, within `cells` cells of the origin, by naive surface nets.
pub fn surface(depth: &dyn Fn(Vector) -> f64, cell: f64, cells: i32) -> Vec<[Vector; 4]> {
    let axes = [vector(cell, 0.0, 0.0), vector(0.0, cell, 0.0), vector(0.0, 0.0, cell)];
    let crossing = |from: Vector, axis: usize| {
        let [here, there] = [from, from + axes[axis]].map(depth);
        ((here > 0.0) != (there > 0.0)).then(|| from + axes[axis] * (here / (here - there)))
    };
    let around = |axis: usize| {
        let [u, v] = [1, 2].map(|next| axes[(axis + next) % 3]);
        [Vector::ZERO, u, u + v, v]
    };
    let vertex = |low: Vector| {
        let edges = (0..3).flat_map(|axis| around(axis).map(|step| crossing(low + step, axis)));
        let (sum, count) =
            edges.flatten().fold((Vector::ZERO, 0.0), |(sum, count), it| (sum + it, count + 1.0));
        sum / count
    };
    let range = || (-cells..=cells).map(|index| f64::from(index) * cell);
    let points = range().flat_map(|x| range().flat_map(move |y| range().map(move |z| vector(x, y, z))));
    let crossed = points
        .flat_map(|at| (0..3).filter(move |axis| crossing(at, *axis).is_some()).map(move |axis| (at, axis)));
    crossed.map(|(at, axis)| around(axis).map(|step| vertex(at - step))).collect()
}
