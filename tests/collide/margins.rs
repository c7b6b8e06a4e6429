//! Answers near the line between a hit and a miss, where a shortcut or an iterating solver goes wrong.

use crate::contract::{assert_time, checked};
use crate::scene::{Mover, Scene, at, ball, triangle};

// In the next two, Rapier reports a contact while the gap is still over 0.001. The true answers are from a search on
// distance in 60 digits.

#[test]
fn a_ball_that_passes_a_triangle_by_a_thousandth_misses() {
    let wall = triangle([
        [1.2910652179270983, -3.779586113989353, 2.312155654653907],
        [2.7796065770089626, -1.4738603737205267, -3.550023376941681],
        [3.2270399313420057, 2.5302608348429203, -3.6953393053263426],
    ]);
    let from = at([4.617545446380973, -3.083823525812477, -4.2722638277336955]);
    let velocity = at([-3.428515320410952, 4.63459363905713, 6.075352247571573]);
    let cast = |more: f64| Scene::cast(ball([0, 0], 0.3359678980894387 + more), from, velocity, wall);
    assert_time(&cast(0.0), None);
    assert_time(&cast(0.001172), None);
    assert!(checked(&cast(0.001173)).is_some());
}

#[test]
fn a_ball_that_closes_slowly_on_an_edge_is_not_early() {
    let wall = triangle([
        [3.561603995040059, -3.22161216288805, 3.9031125511974096],
        [-1.6921743489801884, -0.6196924652904272, -3.712243765592575],
        [-0.6653791982680559, -2.4214533530175686, 0.24611221440136433],
    ]);
    let from = at([-8.166674198582768, 3.7116432026959956, -10.015993262641132]);
    let velocity = at([9.149431107798591, -4.086990871001035, 10.618747681146488]);
    assert_time(
        &Scene::cast(ball([0, 0], 1.586115123797208), from, velocity, wall),
        Some(1.1389279740833105),
    );
}

#[test]
fn a_horizon_of_minus_zero_finds_an_overlap_in_a_tree() {
    let row = Mover::still([ball([0, 0], 1.0), ball([5, 0], 1.0)]);
    for a in [Mover::still([ball([1, 0], 1.0)]), row.clone()] {
        assert!(Scene::new(a, row.clone(), -0.0).sweep().is_some_and(|it| it.starts_in_contact));
    }
}
