//! Random pairs of parts, against the oracle and against contacts that are true by construction.

use std::cell::Cell;

use glam::DVec3;

use crate::contract::{
    ON_TIME, assert_first_contact, assert_separates, assert_swaps, assert_time, checked, require,
};
use crate::draws::{Draws, for_draws};
use crate::oracle::Pair;
use crate::scene::{Mover, Scene, Shape, at, xyz};

#[test]
fn times_match_the_search_near_the_origin_and_far_from_it() {
    let (hits, misses) = (Cell::new(0), Cell::new(0));
    for_draws(1, 20, |draws| {
        let scene = draws.pair().shifted(draws.pick(&[0.0, 0.0, 8e3, 1e6]));
        let (contact, first) = (checked(&scene), Pair::of(&scene).first_touch());
        match (contact, first) {
            (None, _) => misses.update(|count| count + 1),
            (Some(contact), Some(first)) => {
                require!(contact.time >= first - ON_TIME, scene, "earlier than {first}");
                hits.update(|count| count + u32::from(first > 0.0));
            }
            // `checked` has found this pass within the allowance.
            (Some(_), None) => {}
        }
    });
    assert!(hits.get() < 4 * misses.get() && misses.get() < 4 * hits.get(), "{hits:?} and {misses:?}");
}

#[test]
fn each_body_may_have_its_own_rotation() {
    for_draws(2, 10, |draws| {
        let scene = draws.pair().with_both(|mover| mover.turn = draws.turn());
        checked(&scene.shifted(draws.pick(&[0.0, 8e3, 1e6])));
    });
}

#[test]
fn turning_a_whole_scene_or_changing_its_last_bits_keeps_the_answer() {
    for_draws(3, 20, |draws| {
        let scene = draws.pair();
        let time = checked(&scene).map(|contact| contact.time);
        let turned = scene.turned(draws.turn());
        // Parts with no size and no travel have no allowance for rounding.
        if Pair::of(&scene).scale > 0.0 {
            assert_time(&turned, time);
            assert_time(&draws.jittered(&scene), time);
        }
        checked(&turned.shifted(draws.pick(&[8e3, 1e6])));
    });
}

#[test]
fn the_unit_of_length_does_not_matter() {
    for_draws(4, 10, |draws| {
        let (scene, unit) = (draws.pair(), draws.pick(&[1e-20, 1e-9, 1e-3, 1e5, 1e20]));
        let scaled = scene.with_both(|mover| {
            (mover.position, mover.velocity) = (mover.position * unit, mover.velocity * unit);
            mover.shapes[0] = match mover.shapes[0] {
                Shape::Ball(center, radius) => Shape::Ball(center * unit, radius * unit),
                triangle => triangle.map(|point| point * unit),
            };
        });
        if Pair::of(&scene).scale > 0.0 {
            assert_time(&scaled, scene.sweep().map(|contact| contact.time));
        }
    });
}

#[test]
fn swapping_the_bodies_only_turns_the_normal_round() {
    for_draws(5, 20, |draws| {
        let scene = draws.pair();
        let contact = scene.sweep();
        assert_time(&scene.swapped(), contact.as_ref().map(|contact| contact.time));
        let is_round = scene.a.shapes[0].radius() + scene.b.shapes[0].radius() > 0.0;
        if let Some(contact) = contact.filter(|it| !it.starts_in_contact && (is_round || !draws.whole)) {
            assert_swaps(&scene, &contact);
        }
    });
}

/// A corner, or a point on an edge, a face or a rim. On whole numbers it is exact.
fn point_on(draws: &mut Draws, shape: Shape) -> DVec3 {
    match shape {
        Shape::Ball(center, radius) if draws.whole => center + radius * draws.pick(&[DVec3::X, -DVec3::Y]),
        Shape::Ball(center, radius) => center + radius * draws.vector(1.0).normalize(),
        Shape::Triangle([p, q, r]) => {
            let mut share = || draws.pick(&[0.0, 1.0, 0.125, 0.5]);
            let on_edge = p + (q - p) * share();
            on_edge + (r - on_edge) * share()
        }
    }
}

/// Places `a` so that one of its points meets one of `b`'s at the time returned.
fn meeting(draws: &mut Draws, a: Shape, b: Shape, turned: bool) -> (Scene, f64) {
    let mut scene = draws.approach(vec![a], vec![b], 5.0);
    if turned {
        scene = scene.with_both(|mover| mover.turn = draws.turn());
    }
    let [p, q, _] = b.core();
    if p != q && draws.below(4) == 0 {
        scene.a.velocity = scene.b.velocity + scene.b.turn.apply(q - p);
    }
    let time = scene.horizon * draws.pick(&[0.0, 0.25, 0.625, 0.75, 1.0]);
    let place = |mover: &Mover, point| mover.turn.apply(point) + mover.velocity * time;
    let meets = scene.b.position + place(&scene.b, point_on(draws, b));
    scene.a.position = meets - place(&scene.a, point_on(draws, a));
    (scene, time)
}

fn assert_meets_by(scene: &Scene, time: f64) {
    let found = checked(scene).is_some_and(|contact| contact.time <= time + ON_TIME);
    require!(found || Pair::of(scene).scale == 0.0, scene, "missed the meeting at {time}");
}

#[test]
fn a_meeting_is_never_missed_even_with_its_last_bits_changed() {
    for_draws(6, 15, |draws| {
        let (a, b, turned) = (draws.shape(), draws.shape(), draws.below(2) == 0);
        let (scene, time) = meeting(draws, a, b, turned);
        assert_meets_by(&scene, time);
        assert_meets_by(&draws.jittered(&scene), time);
        if draws.whole && !turned {
            assert_meets_by(&scene.shifted(draws.pick(&[8e3, 1e6])), time);
        }
    });
}

#[test]
fn slivers_specks_and_nearly_parallel_triangles_meet_too() {
    for_draws(7, 15, |draws| {
        let ([p, q, r], tiny) = (draws.triangle().core(), libm::exp10(draws.between(-16.0, -2.0)));
        let b = Shape::Triangle([p, q, r]);
        let a = match draws.below(4) {
            0 => Shape::Triangle([p, q, p.lerp(q, draws.between(-1.0, 2.0)) + tiny * draws.vector(1.0)]),
            1 => draws.triangle().map(|point| point * tiny),
            2 => Shape::Ball(p, tiny),
            _ => b.map(|point| point + tiny * draws.vector(1.0)),
        };
        let (a, b) = draws.pick(&[(a, b), (b, a), (a, a)]);
        let (scene, time) = meeting(draws, a, b, false);
        // Rounding of the positions must be well inside the allowance.
        let pair = Pair::of(&scene);
        if a.size() + b.size() + pair.velocity.length() * scene.horizon < 0.1 {
            return;
        }
        let Some(contact) = scene.sweep() else { panic!("missed the meeting at {time}\n{scene:?}") };
        assert_first_contact(&scene, &contact);
        // These may close at 1e-13 a second, where the last bit of a corner is worth milliseconds. So a
        // later time stands if its normal shows that they had overlapped by no more than rounding.
        let first = pair.first_touch().map_or(time, |first| first.min(time));
        let normal = xyz(contact.normal);
        let depth = |time| pair.a_at(time).reach(normal) + pair.b.reach(-normal);
        let skims = depth(first).max(depth(contact.time)) <= 8.0 * pair.rounding;
        require!(contact.time <= first + ON_TIME || skims, scene, "missed the contact at {first}");
    });
}

#[test]
fn a_pass_just_beyond_the_allowance_is_no_contact() {
    for_draws(8, 10, |draws| {
        let mut scene = resting(draws);
        scene.a.velocity = draws.vector(3.0).with_x(0.0);
        scene.a.position = -scene.a.velocity;
        scene.a.position.x = -1.1 * Pair::of(&scene).allowance() - 1e-300;
        if Pair::of(&scene).scale > 0.0 {
            assert_time(&scene, None);
            assert_time(&scene.turned(draws.turn()), None);
        }
    });
}

/// Parts on either side of the plane x = 0, which touch at the origin.
fn resting(draws: &mut Draws) -> Scene {
    let [a, b] = [-1.0, 1.0].map(|side| match draws.shape() {
        Shape::Ball(_, radius) => Shape::Ball(at([side * radius, 0.0]), radius),
        Shape::Triangle([p, q, _]) => {
            Shape::Triangle([p, DVec3::ZERO, q]).map(|point| point.with_x(side * point.x.abs()))
        }
    });
    Scene::cast(a, DVec3::ZERO, DVec3::ZERO, b)
}

#[test]
fn parts_that_touch_and_slide_or_move_apart_can_be_ignored() {
    for_draws(9, 15, |draws| {
        let mut scene = resting(draws);
        scene.a.velocity = draws.vector(3.0).with_x(-draws.number(3.0).abs() * draws.pick(&[0.0, 1.0]));
        // Parts that lie and move wholly in the plane may be running into each other, not sliding.
        let thickness = scene.a.shapes[0].reach(-DVec3::X) + scene.b.shapes[0].reach(DVec3::X);
        if thickness == 0.0 && scene.a.velocity.x == 0.0 {
            return;
        }
        for scene in [scene.turned(draws.turn()), scene.swapped(), scene] {
            let contact = assert_time(&scene, Some(0.0)).unwrap();
            assert_separates(&scene, 0.0, xyz(contact.normal));
            assert_time(&scene.ignoring_separation(), None);
        }
    });
}

#[test]
fn ignoring_separation_changes_only_contacts_at_the_start() {
    for_draws(10, 10, |draws| {
        let scene = draws.pair();
        let (plain, ignoring) = (scene.sweep(), scene.ignoring_separation().sweep());
        let skipped = ignoring.is_none() && plain.as_ref().is_some_and(|it| it.starts_in_contact);
        require!(skipped || ignoring.map(|it| it.time) == plain.map(|it| it.time), scene, "it changed");
        // Where a ball's centre is outside the other part, the gap says whether it is sinking in.
        let (pair, radii) = (Pair::of(&scene), scene.a.shapes[0].radius() + scene.b.shapes[0].radius());
        if pair.gap(0.0) <= 0.0 && pair.gap(0.0) + radii > 1e-3 {
            let rate = (pair.gap(1e-7) - pair.gap(0.0)) / 1e-7;
            // A point or a line that is inside a ball is in contact whichever way it goes.
            let is_thin = |shape: Shape| {
                shape.radius() == 0.0
                    && (shape.core()[1] - shape.core()[0]).cross(shape.core()[2] - shape.core()[0])
                        == DVec3::ZERO
            };
            let is_engulfed = pair.gap(0.0) < -1e-3 && (is_thin(pair.a_at(0.0)) || is_thin(pair.b));
            require!(
                rate.abs() < 0.01 || skipped == (rate > 0.0 && !is_engulfed),
                scene,
                "the gap grows at {rate}"
            );
        }
    });
}
