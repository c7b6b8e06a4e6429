//! Pictures are read as a viewer reads them: by what ends up on top at a place.

use glam::{DMat3, DVec2, DVec3, dvec2, dvec3};

use super::{Lens, Solids};
use crate::math::angle;
use crate::scene::draw::{Camera, Ink, Pen, Projection, Shape, Sketch};
use crate::scene::testing::{click, edited, handle, handles, open, param, settle};
use crate::{Part, Rotation};

const STAGE: DVec2 = DVec2::new(800.0, 450.0);
const INKS: [Ink; 6] = [Ink::Blue, Ink::Red, Ink::Gold, Ink::Green, Ink::Purple, Ink::Sky];

/// A unit is a pixel.
fn view() -> Projection {
    Camera { center: DVec2::ZERO, zoom: 1.0 }.projection(STAGE, false)
}

fn front() -> Lens {
    Lens::parallel(DVec3::X, DVec3::Y)
}

fn from_above() -> Lens {
    Lens::parallel(DVec3::X, dvec3(0.0, 0.8, -0.6))
}

fn solid(ink: Ink) -> Pen {
    ink.line(1.0).filled(1.0)
}

fn picture(lens: Lens, draw: impl FnOnce(&mut Solids, &mut Sketch)) -> Vec<Shape> {
    let (mut solids, mut stage) = (Solids::new(lens, None, 1.0), Sketch::new(view()));
    draw(&mut solids, &mut stage);
    solids.paint(&mut stage);
    stage.finish()
}

fn add(solids: &mut Solids, part: Part, ink: Ink) {
    solids.part(&part, DVec3::ZERO, DMat3::IDENTITY, solid(ink));
}

fn block(center: [f64; 3], half: [f64; 3]) -> Part {
    Part::cuboid(center, half, Rotation::IDENTITY)
}

/// The ink of the last region over a pixel, and its light, which a shadow lacks.
fn top_at_pixel(shapes: &[Shape], at: DVec2) -> Option<(Ink, Option<i32>)> {
    let turns = |ring: &Vec<DVec2>| -> i32 {
        let edges = ring.iter().zip(ring.iter().cycle().skip(1));
        let crossing = edges.filter(|(p, q)| (p.y > at.y) != (q.y > at.y));
        crossing.map(|(p, q)| if (*q - *p).perp_dot(at - *p) > 0.0 { 1 } else { -1 }).sum()
    };
    shapes.iter().rev().find_map(|shape| match shape {
        Shape::Region { rings, pen, tone } if rings.iter().map(turns).sum::<i32>() != 0 => {
            Some((pen.ink, tone.map(|tone| tone.light)))
        }
        _ => None,
    })
}

fn top(shapes: &[Shape], at: DVec2) -> Option<(Ink, Option<i32>)> {
    top_at_pixel(shapes, view().pixel(at))
}

fn ink_at(shapes: &[Shape], x: f64, y: f64) -> Option<Ink> {
    top(shapes, dvec2(x, y)).map(|top| top.0)
}

fn length_of(shapes: &[Shape], ink: Ink) -> f64 {
    let length = |shape: &Shape| match shape {
        Shape::Path { points, pen, .. } if pen.ink == ink => {
            points.windows(2).map(|it| it[0].distance(it[1])).sum()
        }
        _ => 0.0,
    };
    shapes.iter().map(length).sum()
}

/// How far along a ray it meets a triangle, by Möller and Trumbore's test.
fn meets((start, along): (DVec3, DVec3), [p, q, r]: [DVec3; 3]) -> Option<f64> {
    let (across, aside) = (along.cross(r - p), (start - p).cross(q - p));
    let [u, v, distance] =
        [(start - p).dot(across), along.dot(aside), (r - p).dot(aside)].map(|it| it / (q - p).dot(across));
    (u >= 0.0 && v >= 0.0 && u + v <= 1.0).then_some(distance)
}

#[test]
fn triangles_that_cross_show_and_are_picked_as_a_ray_finds_them() {
    let mut count = 0.0;
    let mut scatter = || {
        count += 1.0;
        angle::unit(count * count).x * 220.0
    };
    // The eye is among the triangles, so some cross the near plane.
    let inside = Lens::perspective(dvec3(10.0, 20.0, 120.0), dvec3(0.1, -0.2, -1.0), DVec3::Y, 300.0);
    for (lens, near) in [(from_above(), f64::NEG_INFINITY), (inside, -294.0)].repeat(12) {
        let triangles = INKS.map(|ink| (ink, [(); 3].map(|()| dvec3(scatter(), scatter(), scatter()))));
        let mut picks = Vec::new();
        let places: Vec<_> = (0..300).map(|_| dvec2(scatter(), scatter())).collect();
        let shapes = picture(lens, |solids, _| {
            triangles.iter().for_each(|(ink, corners)| solids.face(corners, solid(*ink)));
            picks.extend(places.iter().map(|at| solids.pick(*at)));
        });
        let mut covered = 0;
        for (at, pick) in places.into_iter().zip(picks) {
            let (start, along) = lens.ray(at);
            let hits =
                triangles.iter().filter_map(|(ink, corners)| Some((*ink, meets((start, along), *corners)?)));
            let first =
                hits.filter(|hit| -hit.1 * along.dot(lens.back) > near).min_by(|a, b| a.1.total_cmp(&b.1));
            assert_eq!(ink_at(&shapes, at.x, at.y), first.map(|hit| hit.0), "at {at}");
            assert_eq!(pick.is_some(), first.is_some());
            if let Some((pick, hit)) = pick.zip(first) {
                assert!(pick.distance(start + along * hit.1) < 1e-6 && lens.flat(pick).distance(at) < 1e-6);
                covered += 1;
            }
        }
        assert!(covered > 10);
    }
}

#[test]
fn a_long_wall_hides_only_the_small_things_behind_it() {
    let shapes = picture(front(), |solids, _| {
        let wall =
            [[-300.0, -99.0, -900.0], [300.0, -99.0, 900.0], [300.0, 99.0, 900.0], [-300.0, 99.0, -900.0]];
        solids.face(&wall.map(DVec3::from), solid(Ink::Muted));
        add(solids, Part::sphere([-200.0, 0.0, -500.0], 10.0), Ink::Blue);
        add(solids, Part::sphere([200.0, 0.0, 500.0], 10.0), Ink::Red);
    });
    assert_eq!([-200.0, 200.0].map(|x| ink_at(&shapes, x, 0.0)), [Some(Ink::Blue), Some(Ink::Muted)]);
}

#[test]
fn a_ball_shows_only_its_cap_through_a_face() {
    let shapes = picture(front(), |solids, _| {
        add(solids, Part::sphere([0.0, 0.0, -80.0], 100.0), Ink::Blue);
        add(solids, block([0.0, 0.0, -1.0], [150.0, 150.0, 1.0]), Ink::Red);
    });
    // The cap's radius is 60. The slices lean, which moves it by a fifth of the ball's radius at most.
    for out in angle::around(12) {
        assert_eq!(
            [40.0, 80.0].map(|far| ink_at(&shapes, out.x * far, out.y * far)),
            [Some(Ink::Blue), Some(Ink::Red)]
        );
    }
}

#[test]
fn a_line_is_cut_where_it_is_behind_a_solid_and_not_by_a_ghost() {
    let seen = |from: [f64; 3], to: [f64; 3], pen: Pen| {
        let shapes = picture(front(), |solids, stage| {
            solids.part(&block([0.0; 3], [50.0; 3]), DVec3::ZERO, DMat3::IDENTITY, pen);
            solids.paint(stage);
            solids.curve(stage, &[from.into(), to.into()], Ink::Red.line(1.0));
        });
        length_of(&shapes, Ink::Red).round()
    };
    assert_eq!(seen([-100.0, 0.0, -60.0], [100.0, 0.0, -60.0], solid(Ink::Blue)), 100.0);
    assert_eq!(seen([-100.0, 0.0, 50.0], [100.0, 0.0, 50.0], solid(Ink::Blue)), 200.0);
    // It comes out through the middle of the near face.
    assert_eq!(seen([-100.0, 0.0, 0.0], [100.0, 0.0, 100.0], solid(Ink::Blue)), 150.0);
    assert_eq!(seen([-100.0, 0.0, -60.0], [100.0, 0.0, -60.0], Ink::Blue.line(1.0)), 200.0);
}

#[test]
fn light_falls_from_the_upper_left() {
    let lens = Lens::parallel(dvec3(0.8, 0.0, -0.6), dvec3(-0.36, 0.8, -0.48));
    let light = |shapes: &[Shape], at: DVec2| top(shapes, at).unwrap().1.unwrap();
    let cube = picture(lens, |solids, _| add(solids, block([0.0; 3], [50.0; 3]), Ink::Blue));
    let [above, left, right] = [DVec3::Y, DVec3::Z, DVec3::X].map(|out| light(&cube, lens.flat(out * 50.0)));
    assert!(above > left + 10 && left > right + 10, "{above} {left} {right}");
    let ball = picture(lens, |solids, _| add(solids, Part::sphere([0.0; 3], 50.0), Ink::Blue));
    let [lit, dark] = [1.0, -1.0].map(|side| light(&ball, dvec2(-18.0, 24.0) * side));
    assert!(lit > dark + 15, "{lit} {dark}");
}

#[test]
fn a_part_is_placed_and_turned_and_a_concave_one_keeps_its_notch() {
    let quarter = DMat3::from_cols(DVec3::Y, DVec3::NEG_X, DVec3::Z);
    let shapes = picture(front(), |solids, _| {
        let notched = Part::polygon([[0.0, 0.0], [50.0, 60.0], [100.0, 0.0], [100.0, 100.0], [0.0, 100.0]]);
        solids.part(&notched, dvec3(-100.0, 0.0, 0.0), quarter, solid(Ink::Blue));
        solids.part(
            &Part::capsule([0.0, 0.0], [90.0, 0.0], 10.0),
            dvec3(99.0, 0.0, 0.0),
            quarter,
            solid(Ink::Red),
        );
    });
    assert_eq!([-120.0, -180.0].map(|x| ink_at(&shapes, x, 50.1)), [None, Some(Ink::Blue)]);
    assert_eq!([45.0, 97.0, 103.0].map(|y| ink_at(&shapes, 99.0, y)), [Some(Ink::Red), Some(Ink::Red), None]);
}

#[test]
fn a_room_is_cut_away_and_shadows_fall_on_its_floor() {
    let corner = |at: u32| [1, 2, 4].map(|bit| if at & bit == 0 { -150.0 } else { 150.0 });
    let walls = [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]];
    let room = Part::mesh(
        (0..8).map(corner),
        Some(walls.iter().flat_map(|&[p, q, r, s]| [p, q, r, p, r, s]).collect()),
    );
    let (lens, floor) = (from_above(), -150.0);
    let ball = dvec3(20.0, -40.0, 0.0);
    let seen = |one_sided: bool| {
        let shapes = picture(lens, |solids, stage| {
            solids.one_sided = one_sided;
            add(solids, room.clone(), Ink::Muted);
            solids.paint(stage);
            solids.floor = Some(floor);
            solids.round([ball; 2], 20.0, solid(Ink::Blue));
        });
        let places = [ball, ball.with_y(floor), ball.with_y(floor) + DVec3::X * 25.0];
        places.map(|place| top(&shapes, lens.flat(place)).map(|(ink, light)| (ink, light.is_some())).unwrap())
    };
    assert_eq!(seen(true), [(Ink::Blue, true), (Ink::Blue, false), (Ink::Muted, true)]);
    assert_eq!(seen(false), [(Ink::Muted, true); 3]);
}

#[test]
fn perspective_shrinks_what_is_far_and_drops_what_is_behind_the_eye() {
    let lens = Lens::perspective(DVec3::ZERO, DVec3::NEG_Z, dvec3(0.0, 3.0, 1.0), 100.0);
    let shapes = picture(lens, |solids, _| {
        add(solids, Part::sphere([0.0, 0.0, -400.0], 80.0), Ink::Blue);
        add(solids, Part::sphere([0.0, 0.0, 400.0], 300.0), Ink::Red);
    });
    assert_eq!([0.0, 19.0, 21.0].map(|x| ink_at(&shapes, x, 0.1)), [Some(Ink::Blue), Some(Ink::Blue), None]);
    assert!(
        lens.flat(dvec3(40.0, 20.0, -200.0)).distance(dvec2(20.0, 10.0)) < 1e-9
            && lens.flat(DVec3::Z).is_nan()
    );
    // A line that passes under the eye runs off the bottom of the stage, and does not come back at the top.
    let line = [dvec3(0.0, -50.0, -200.0), dvec3(0.0, -50.0, 200.0)];
    let shapes = picture(lens, |solids, stage| solids.curve(stage, &line, Ink::Red.line(1.0)));
    let [Shape::Path { points, .. }] = &shapes[..] else { panic!("{shapes:?}") };
    assert!(points[0].distance(view().pixel(dvec2(0.0, -25.0))) < 1e-9 && points[1].y > STAGE.y);
}

#[test]
fn each_scene_in_space_frames_the_foot_of_every_stalk() {
    // The target, the turret or the contact, and each shot, missile or body.
    for (scene, stalks) in [("aim", 4), ("missile", 7), ("collide", 3)] {
        for view in ["{}", r#"{"yaw":-110,"pitch":30}"#, r#"{"yaw":60,"pitch":8}"#] {
            let mut figure = edited(scene, "space", view);
            figure.fit();
            figure.seek(1.4);
            settle(&mut figure);
            let is_foot = |shape: &&Shape| {
                matches!(shape, Shape::Circle { center, radius: 2.5, pen }
                    if pen.fill == 0.6 && center.cmpgt(DVec2::ZERO).all() && center.cmplt(STAGE).all())
            };
            assert_eq!(figure.stage_shapes().iter().filter(is_foot).count(), stalks, "{scene} {view}");
            assert!(
                handles(&figure).iter().all(|(_, at)| at.cmpgt(DVec2::ZERO).all() && at.cmplt(STAGE).all())
            );
        }
    }
}

#[test]
fn a_click_selects_the_part_that_is_seen() {
    // The pyramid's part 1 is in front of its part 2.
    let mut figure = open("collide", "space");
    let at = handle(&figure, "B position");
    assert!(matches!(top_at_pixel(&figure.stage_shapes(), at), Some((Ink::Red, Some(_)))));
    click(&mut figure, at, "");
    assert_eq!((param(&figure, "body"), param(&figure, "part")), ("b".into(), 1.0.into()));
}
