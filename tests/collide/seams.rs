//! Balls, capsules and boxes slide over floors of many pieces.

use glam::DVec3;
use leadshot::{Body, Collider, Contact, Part, Rotation, Sweep, Vector, sweep};

use crate::draws::{Draws, for_draws};

/// Each reaches 0.5 below its position. The last is for the plane.
fn movers(planar: bool) -> [Part; 5] {
    let depth = if planar { 0.0 } else { 0.3 };
    [
        Part::sphere([0.0, 0.0], 0.5),
        Part::capsule([0.0, -0.25], [0.0, 0.75], 0.25),
        Part::capsule([-0.5, -0.25, 0.0], [0.5, -0.25, depth], 0.25),
        Part::cuboid([0.0, 0.0], [0.4, 0.5, depth], Rotation::IDENTITY),
        Part::polygon([[-0.4, -0.5], [0.4, -0.5], [0.4, 0.5], [0.0, 0.1], [-0.4, 0.5]]),
    ]
}

/// A floor at y = 0 from x = −8, which from x = 4 rises at `slope`. In the plane it is solid below.
fn level(planar: bool, slope: f64) -> Part {
    let mut corners = Vec::new();
    for (x, z) in (-8..12).flat_map(|x| (-4..4).map(move |z| (f64::from(x), f64::from(z)))) {
        let at = |x: f64, z: f64| {
            if planar { [x, (x - 4.0).max(0.0) * slope + z, 0.0] } else { [x, (x - 4.0).max(0.0) * slope, z] }
        };
        if !planar || z < 0.0 {
            corners.extend([
                at(x, z),
                at(x + 1.0, z),
                at(x, z + 1.0),
                at(x + 1.0, z),
                at(x + 1.0, z + 1.0),
                at(x, z + 1.0),
            ]);
        }
    }
    Part::mesh(corners, None)
}

/// A slide along x in the level's own frame, with all of it turned at random. The normal is put back in that frame.
fn slide(
    draws: &mut Draws,
    mover: &Part,
    level: Vec<Part>,
    sunk: f64,
    ignores: bool,
) -> Option<(Contact, DVec3)> {
    let (mover, level) = (Collider::new([mover.clone()]).unwrap(), Collider::new(level).unwrap());
    let axis = if draws.planar { DVec3::Z } else { draws.vector(1.0) };
    let turn = crate::solids::about(if draws.whole { DVec3::ZERO } else { axis * draws.number(3.0) });
    let (start, aside) = (draws.vector(1.0).with_y(0.5 - sunk) - DVec3::X * 4.0, draws.vector(1.0).z / 8.0);
    let rotation = Rotation::quaternion(turn.to_array());
    let a = Body::new(&mover, (turn * start).to_array())
        .with_velocity((turn * DVec3::new(1.0, 0.0, aside)).to_array());
    let (a, b, sign) = (
        a.with_rotation(rotation),
        Body::new(&level, [0.0, 0.0]).with_rotation(rotation),
        draws.pick(&[1.0, -1.0]),
    );
    let query = if sign > 0.0 { Sweep::new(b, a, 12.0) } else { Sweep::new(a, b, 12.0) };
    let contact = sweep(&query.with_ignore_separating(ignores)).unwrap()?;
    let Vector { x, y, z, .. } = contact.normal;
    Some((contact, turn.conjugate() * DVec3::new(x, y, z) * sign))
}

#[test]
fn nothing_catches_on_a_flat_or_falling_floor() {
    for_draws(1, 2, |draws| {
        let (mover, sunk) =
            (&movers(draws.planar)[draws.below(4 + usize::from(draws.planar))], draws.pick(&[0.0, 0.01]));
        let half = [0.5, 0.5, if draws.planar { 0.0 } else { 4.0 }];
        let crates = (-8..12).map(|x| Part::cuboid([f64::from(x), -0.5], half, Rotation::IDENTITY));
        let floor = match draws.below(3) {
            0 => crates.collect(),
            falls => vec![level(draws.planar, 0.3 * (1.0 - falls as f64))],
        };
        assert_eq!(slide(draws, mover, floor, sunk, true), None, "{mover:?} {sunk}");
    });
}

#[test]
fn a_ramp_is_met_with_its_own_normal() {
    for_draws(2, 2, |draws| {
        let (mover, sunk) =
            (&movers(draws.planar)[draws.below(4 + usize::from(draws.planar))], draws.pick(&[0.0, 0.01]));
        let slope = draws.pick(&[0.01, 0.1, 1.0]);
        let (contact, normal) = slide(draws, mover, vec![level(draws.planar, slope)], sunk, true).unwrap();
        let expected = DVec3::new(-slope, 1.0, 0.0).normalize();
        assert!(
            contact.time > 5.0 && normal.distance(expected) < 1e-6,
            "{mover:?} {sunk} {contact:?} {normal}"
        );
    });
}

#[test]
fn a_body_that_starts_inside_has_the_floor_s_normal_and_its_depth() {
    for_draws(3, 2, |draws| {
        let mover = &movers(draws.planar)[draws.below(4)];
        let (contact, normal) = slide(draws, mover, vec![level(draws.planar, 0.0)], 0.01, false).unwrap();
        assert!(
            (contact.depth - 0.01).abs() < 1e-9 && normal.distance(DVec3::Y) < 1e-9,
            "{mover:?} {contact:?}"
        );
    });
}

#[test]
fn what_stands_on_the_floor_is_still_hit() {
    for_draws(4, 1, |draws| {
        let (mover, sunk) = (&movers(draws.planar)[draws.below(4)], draws.pick(&[0.0, 0.01]));
        let depth = if draws.planar { 0.0 } else { 4.0 };
        let kerb = Part::cuboid([3.0, 0.002], [0.5, 0.002, depth], Rotation::IDENTITY);
        let overhang = Part::triangle([3.0, 0.0, -depth], [3.0, 0.0, depth], [2.0, 5.0, 0.0]);
        for obstacle in [kerb, overhang] {
            let (contact, _) =
                slide(draws, mover, vec![level(draws.planar, 0.0), obstacle], sunk, true).unwrap();
            assert_eq!(contact.part_a + contact.part_b, 1, "{mover:?} {sunk} {contact:?}");
        }
    });
}
