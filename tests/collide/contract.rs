//! What every answer must satisfy, whatever the shapes.

use glam::DVec3;
use leadshot::Contact;

use crate::oracle::{Pair, gap};
use crate::scene::{Scene, Shape, xyz};

/// In seconds.
pub const ON_TIME: f64 = 1e-6;

/// Asserts, and on failure prints the scene and its answer.
macro_rules! require {
    ($holds:expr, $scene:expr, $($why:tt)+) => {
        assert!($holds, "{}\n{:?}\n{:?}", format!($($why)+), $scene, $scene.sweep())
    };
}
pub(crate) use require;

/// The parts named do touch, the point is on both, and the normal is a unit vector.
pub fn assert_touches(whole: &Scene, contact: &Contact) {
    let scene = &whole.pair(contact.part_a, contact.part_b);
    let (pair, time) = (Pair::of(scene), contact.time);
    require!((0.0..=scene.horizon).contains(&time), scene, "time {time} is outside the horizon");
    require!(pair.gap(time) <= pair.allowance(), scene, "false contact, {:e} apart", pair.gap(time));
    require!(!contact.starts_in_contact || time == 0.0, scene, "starts in contact, but later");

    let point = Shape::Ball(xyz(contact.point) - scene.b.position - scene.b.velocity * time, 0.0);
    let off = gap(point, pair.a_at(time)).max(gap(point, pair.b));
    let within = pair.allowance() + 4.0 * f64::EPSILON * scene.b.position.length();
    require!(xyz(contact.point).is_finite() && off <= within, scene, "the point is {off:e} off a part");

    require!((xyz(contact.normal).length() - 1.0).abs() < 1e-12, scene, "the normal is not a unit vector");
    let in_plane = contact.normal.z == 0.0 && contact.point.z == 0.0;
    require!(in_plane || !whole.is_planar(), whole, "the contact leaves the plane");
}

/// A plane with this normal has `a` behind it and `b` before it.
pub fn assert_separates(scene: &Scene, time: f64, normal: DVec3) {
    let pair = Pair::of(scene);
    let overlap = pair.a_at(time).reach(normal) + pair.b.reach(-normal);
    let within = 1e-6 * (pair.a_at(time).size() + pair.b.size()) + pair.allowance();
    require!(overlap <= within, scene, "the parts overlap by {overlap:e} along the normal");
}

/// [`assert_touches`], and what holds only at the moment of first contact.
pub fn assert_first_contact(whole: &Scene, contact: &Contact) {
    assert_touches(whole, contact);
    let scene = &whole.pair(contact.part_a, contact.part_b);
    let (pair, normal) = (Pair::of(scene), xyz(contact.normal));
    if !contact.starts_in_contact {
        assert_separates(scene, contact.time, normal);
        let closing = pair.velocity.dot(normal);
        require!(closing >= -1e-4 * pair.velocity.length(), scene, "they part along the normal");
    }
    let two_balls = matches!((scene.a.shapes[0], scene.b.shapes[0]), (Shape::Ball(..), Shape::Ball(..)));
    match contact.exit_time {
        None => {
            let parts_in_time = two_balls && pair.velocity.length() > 1e-100;
            require!(!parts_in_time, scene, "two moving balls have no exit time");
        }
        Some(exit) => {
            require!(two_balls && exit.is_finite() && exit >= contact.time, scene, "bad exit time");
            let leaves = pair.velocity.dot(pair.a_at(exit).core()[0] - pair.b.core()[0]);
            let on_rim = pair.gap(exit).abs() <= pair.allowance();
            let outward = leaves >= -1e-4 * pair.scale * pair.velocity.length();
            require!(on_rim && outward, scene, "the balls do not part at the exit time");
        }
    }
}

/// Sweeps two single parts, and holds the answer to the oracle's: nothing missed, late or false.
pub fn checked(scene: &Scene) -> Option<Contact> {
    let (pair, contact) = (Pair::of(scene), scene.sweep());
    if let Some(first) = pair.first_touch() {
        let in_time = contact.as_ref().is_some_and(|it| it.time <= first + ON_TIME);
        require!(in_time, scene, "missed the contact at {first}");
        let starts = contact.as_ref().is_some_and(|it| it.starts_in_contact);
        require!(starts || first > 0.0, scene, "missed the contact at the start");
    }
    contact.inspect(|contact| assert_first_contact(scene, contact))
}

/// The answer is sound, and comes at `expected` or not at all.
pub fn assert_time(scene: &Scene, expected: Option<f64>) -> Option<Contact> {
    let contact = scene.sweep();
    let right = match (&contact, expected) {
        (Some(contact), Some(time)) => {
            (contact.time - time).abs() <= ON_TIME && contact.starts_in_contact == (time == 0.0)
        }
        (contact, expected) => contact.is_none() && expected.is_none(),
    };
    require!(right, scene, "expected {expected:?}");
    contact.inspect(|contact| assert_first_contact(scene, contact))
}

/// For a contact that is unique, swapping the bodies only turns the normal round and swaps the parts.
pub fn assert_swaps(scene: &Scene, contact: &Contact) {
    let Some(other) = scene.swapped().sweep() else { panic!("no contact when swapped\n{scene:?}") };
    let same = (other.time - contact.time).abs() <= 1e-9
        && xyz(other.point).distance(xyz(contact.point)) <= 1e-6
        && xyz(other.normal).distance(-xyz(contact.normal)) <= 1e-6
        && (other.part_a, other.part_b) == (contact.part_b, contact.part_a)
        && other.starts_in_contact == contact.starts_in_contact
        && (other.exit_time.unwrap_or(-1.0) - contact.exit_time.unwrap_or(-1.0)).abs() <= ON_TIME;
    require!(same, scene, "swapped, it gives {other:?}");
}
