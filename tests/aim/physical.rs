//! Gravity, drag, wind, thrust, barrels, delays, ticks and moving shooters.

use leadshot::{Aim, Method, Path, Query, Shooter, Shot, aim, aim_all};

use crate::cases::{number, path, vector};
use crate::flown::{Grid, assert_lands};
use crate::{assert_near, formula};

const DOWN: [f64; 2] = [0.0, -10.0];

pub fn still(x: f64, y: f64) -> Path {
    Path::linear([x, y], [0.0, 0.0]).unwrap()
}

fn fire(target: &Path, shot: Shot) -> Query<'_> {
    Query::new(Shooter::at([0.0, 0.0]), target, shot)
}

#[track_caller]
pub fn proven(query: &Query) -> Aim {
    let answer = aim(query).unwrap();
    assert!(answer.proven, "{answer:?}");
    assert_lands(query, &answer);
    answer
}

#[track_caller]
pub fn hits_at(query: &Query, time: f64, within: f64) -> Aim {
    let answer = proven(query);
    assert!(answer.hit, "{answer:?}");
    assert_near(answer.time, time, within);
    answer
}

#[test]
fn every_case_is_right() {
    for line in include_str!("../cases/aim-physical.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (asked, expect) = (&case["query"], &case["expect"]);
        let (shooter, shot, target) = (&asked["shooter"], &asked["shot"], path(&asked["target"]));
        let term = |key: &str| shot[key].as_f64().unwrap_or(0.0);
        let shot = Shot::new(term("speed"))
            .with_gravity(vector(&shot["gravity"]))
            .with_drag(term("drag"))
            .with_wind(vector(&shot["wind"]))
            .with_thrust(term("thrust"))
            .with_barrel(term("barrel"))
            .with_delay(term("delay"));
        let shooter = Shooter::at(vector(&shooter["position"])).with_velocity(vector(&shooter["velocity"]));
        let query = Query::new(shooter, &target, shot).with_horizon(number(&asked["horizon"]));
        if expect["hit"] == true {
            hits_at(&query, number(&expect["time"]), 1e-8);
        } else {
            assert_near(proven(&query).miss_distance, number(&expect["missDistance"]), 1e-3);
        }
    }
}

#[test]
fn the_two_arcs_match_the_range_equation_and_merge_at_the_limit() {
    let shot = Shot::new(50.0).with_gravity(DOWN);
    let arcs = |range| aim_all(&fire(&still(range, 0.0), shot)).unwrap();
    let (both, low) = (arcs(125.0), 15f64.to_radians());
    assert!(both.proven && both.hits.len() == 2);
    assert_near(both.hits[0].direction.y, libm::sin(low), 1e-12);
    assert_near(both.hits[1].direction.y, libm::cos(low), 1e-12);
    assert_eq!(
        [250.0, 250.001].map(|range| (arcs(range).hits.len(), arcs(range).proven)),
        [(1, true), (0, true)]
    );
}

#[test]
fn a_target_overhead_is_hit_going_up_and_coming_down() {
    let all = aim_all(&fire(&still(0.0, 80.0), Shot::new(50.0).with_gravity(DOWN))).unwrap();
    assert_eq!(all.hits.len(), 2);
    for (hit, time) in all.hits.iter().zip([2.0, 8.0]) {
        assert_near(hit.time, time, 1e-12);
        assert_eq!(hit.direction, [0.0, 1.0].into());
    }
}

#[test]
fn tiny_drag_and_tiny_ticks_approach_the_ideal_shot() {
    let (target, shot) =
        (formula("200 + 9t", "20sin(t)"), Shot::new(80.0).with_gravity(DOWN).with_thrust(3.0));
    let ideal = proven(&fire(&target, shot));
    for tiny in [1e-6, 1e-9, 1e-13, 1e-100, 5e-324] {
        for shot in [shot.with_drag(tiny), shot.with_tick(tiny), shot.with_drag(tiny).with_tick(tiny)] {
            let answer = aim(&fire(&target, shot)).unwrap();
            assert!(answer.hit && answer.proven && answer.evaluations < 30, "{answer:?}");
            assert_near(answer.time, ideal.time, 20.0 * tiny + 1e-13);
        }
    }
}

#[test]
fn under_huge_drag_the_shot_stops_at_once_and_rides_the_wind() {
    for drag in [1e3, 1e9, 1e18, 1e29] {
        for delay in [0.0, 1.0] {
            let shot =
                Shot::new(100.0).with_drag(drag).with_wind([10.0, 0.0]).with_barrel(1.0).with_delay(delay);
            let answer = aim(&fire(&still(51.0, 0.0), shot)).unwrap();
            assert!(answer.hit && answer.proven && answer.evaluations < 500, "{drag}: {answer:?}");
            assert_near(answer.time, delay + 5.0 - 9.0 / drag, 1e-9);
            let miss = aim(&fire(&still(51.0, 9.0), shot)).unwrap();
            assert!(!miss.hit && miss.proven, "{drag}: {miss:?}");
            assert_near(miss.miss_distance, 8.0 - 100.0 / drag, 1e-6);
        }
    }
}

#[test]
fn a_very_fast_shot_at_short_range_keeps_its_digits() {
    let shot = Shot::new(1e8).with_gravity(DOWN);
    for shot in [shot, shot.with_drag(1e-3), shot.with_tick(0.02)] {
        hits_at(&fire(&still(0.5, 0.0), shot), 5e-9, 1e-19);
    }
}

#[test]
fn a_target_inside_the_barrel_is_hit_only_on_its_way_out() {
    let shot = Shot::new(10.0).with_barrel(5.0);
    hits_at(&fire(&Path::linear([2.0, 0.0], [13.0, 0.0]).unwrap(), shot), 1.0, 1e-12);
    // From the front's very centre, and through it.
    hits_at(&fire(&Path::linear([0.0, 0.0], [0.0, 15.0]).unwrap(), shot), 1.0, 1e-12);
    hits_at(&fire(&Path::linear([-2.0, 0.0], [17.0, 0.0]).unwrap(), shot), 1.0, 1e-12);
    for (x, distance) in [(2.0, 3.0), (0.0, 5.0)] {
        let miss = proven(&fire(&still(x, 0.0), shot));
        assert_eq!((miss.hit, miss.time, miss.miss_distance), (false, 0.0, distance));
    }
    // A lob comes back down on it.
    hits_at(&fire(&still(0.0, 0.0), shot.with_gravity(DOWN)), 1.0 + 2f64.sqrt(), 1e-12);
}

#[test]
fn a_target_that_falls_with_the_shot_costs_few_evaluations() {
    let target = Path::accelerating([50.0, 0.0], [20.0, 0.0], DOWN).unwrap();
    let miss = proven(&fire(&target, Shot::new(20.0).with_gravity(DOWN)));
    assert!(!miss.hit && miss.evaluations < 50, "{miss:?}");
}

#[test]
fn nothing_is_hit_before_the_delay() {
    let (target, shot) = (Path::linear([10.0, 0.0], [-20.0, 0.0]).unwrap(), Shot::new(30.0).with_delay(1.0));
    hits_at(&fire(&target, shot), 2.0, 1e-12);
    hits_at(&fire(&formula("10 - 20t", "0"), shot), 2.0, 1e-12);
    assert_eq!(proven(&fire(&target, shot.with_drag(1.0)).with_horizon(1.0)).miss_distance, 10.0);
}

#[test]
fn a_stepped_shot_needs_its_own_aim() {
    let (target, shot) = (still(200.0, 0.0), Shot::new(50.0).with_gravity(DOWN));
    let stepped = fire(&target, shot.with_tick(1.0 / 30.0));
    assert!(proven(&stepped).direction.y > proven(&fire(&target, shot)).direction.y + 1e-3);
    let grid = Grid::new(&stepped, 30_000);
    assert_eq!(aim_all(&stepped).unwrap().hits.len(), grid.crossings(0).count());
}

#[test]
fn the_classic_methods_serve_what_their_equations_cover() {
    let target = Path::linear([400.0, 0.0], [-5.0, 60.0]).unwrap();
    let shooter = Shooter::at([3.0, 4.0]).with_velocity([20.0, -10.0]);
    let steady = Shot::new(150.0).with_delay(0.5).with_tick(0.1).with_wind([9.0, 0.0]);
    let curve = formula("400 - 5t", "60t");
    let time = proven(&Query::new(shooter, &curve, steady)).time;
    for method in [Method::Earliest, Method::Quadratic, Method::Vector] {
        hits_at(&Query::new(shooter, &target, steady).with_method(method), time, 1e-12);
    }
    let real = Query::new(shooter, &target, steady.with_gravity(DOWN).with_drag(0.1));
    let golden = aim(&real.with_method(Method::Golden { pieces: 5, precision: 1e-9 })).unwrap();
    hits_at(&real, golden.time, 1e-8);
    let refusal = aim(&real.with_method(Method::Vector)).unwrap_err().to_string();
    assert!(refusal.contains("a shot without gravity"), "{refusal}");
}

#[test]
fn bad_terms_are_refused_by_name() {
    let (target, shot) = (still(9.0, 0.0), Shot::new(10.0));
    for (shot, start) in [
        (shot.with_gravity([0.0, f64::NAN]), "shot.gravity.y"),
        (shot.with_wind([f64::INFINITY, 0.0]), "shot.wind.x"),
        (shot.with_drag(-1.0), "shot.drag"),
        (shot.with_thrust(-1.0), "shot.thrust"),
        (shot.with_barrel(-1.0), "shot.barrel"),
        (shot.with_delay(-1.0), "shot.delay"),
        (shot.with_delay(31.0), "horizon must be at least shot.delay"),
        (shot.with_tick(0.0), "shot.tick must be above 0"),
        (shot.with_tick(0.5).with_drag(2.0), "shot.tick must be under 1/drag"),
    ] {
        let message = aim(&fire(&target, shot)).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
