//! Guns that swing before they fire.

use std::f64::consts::{FRAC_PI_2, PI};

use leadshot::{Method, Path, Query, Shooter, Shot, Turret, aim, aim_all};

use crate::physical::{hits_at, proven, still};
use crate::{assert_near, formula};

fn swing(target: &Path, facing: f64, turn_rate: f64, shot: Shot) -> Query<'_> {
    let turret = Turret::new([libm::cos(facing), libm::sin(facing)], turn_rate);
    Query::new(Shooter::at([0.0, 0.0]).with_turret(turret), target, shot)
}

#[test]
fn it_swings_the_short_way_while_the_delay_runs() {
    let (target, shot) = (still(100.0 * libm::cos(3.0), -100.0 * libm::sin(3.0)), Shot::new(50.0));
    let time = (2.0 * PI - 6.0) / 0.1;
    assert_near(
        hits_at(&swing(&target, 3.0, 0.1, shot.with_delay(1.0)), time + 2.0, 1e-9).fire_time,
        time,
        1e-9,
    );
    assert_eq!(hits_at(&swing(&target, 3.0, 0.1, shot.with_delay(4.0)), 6.0, 1e-9).fire_time, 4.0);
    hits_at(&swing(&still(-100.0, 0.0), 0.0, 1.0, shot), PI + 2.0, 1e-9);
    assert_eq!(hits_at(&swing(&still(100.0, 0.0), 0.0, 1.0, shot), 2.0, 1e-9).fire_time, 0.0);
    hits_at(&swing(&still(0.0, 100.0), 0.0, 1e30, shot), 2.0, 1e-9);
}

#[test]
fn it_swings_out_of_the_plane() {
    let target = Path::linear([0.0, 0.0, 100.0], [0.0; 3]).unwrap();
    hits_at(&swing(&target, 1.0, 0.5, Shot::new(50.0)), PI + 2.0, 1e-9);
}

#[test]
fn a_slow_turret_waits_for_the_target_to_come_round() {
    // The target runs off at 2 rad/s, and the turret turns back to meet it: 0.5 + 2(s + 1) = 2π − 0.1s.
    let target = Path::circle([0.0, 0.0], 100.0, 2.0, 0.5).unwrap();
    hits_at(&swing(&target, 0.0, 0.1, Shot::new(100.0)), (2.0 * PI - 2.5) / 2.1 + 1.0, 1e-9);
    hits_at(&swing(&target, 0.0, 1e-20, Shot::new(100.0)), (2.0 * PI - 0.5) / 2.0, 1e-9);
}

#[test]
fn it_holds_fire_until_the_target_is_in_range() {
    // The range is 250, at 45°.
    let target = Path::linear([450.0, 0.0], [-10.0, 0.0]).unwrap();
    let answer = hits_at(&swing(&target, 0.0, 1.0, Shot::new(50.0).with_gravity([0.0, -10.0])), 20.0, 1e-9);
    assert_near(answer.fire_time, 20.0 - 50f64.sqrt(), 1e-4);
}

#[test]
fn the_high_arc_wins_when_the_barrel_is_near_it() {
    let (target, shot) = (still(125.0, 0.0), Shot::new(50.0).with_gravity([0.0, -10.0]));
    let (low, high) = (15f64.to_radians(), 75f64.to_radians());
    hits_at(&swing(&target, FRAC_PI_2, 0.1, shot), low / 0.1 + 10.0 * libm::sin(high), 1e-9);
    hits_at(&swing(&target, FRAC_PI_2, 1.0, shot), high + 10.0 * libm::sin(low), 1e-9);
}

#[test]
fn a_miss_is_the_closest_shot_that_the_turret_can_fire() {
    let target = still(0.0, 100.0);
    let query = swing(&target, 0.0, 0.01, Shot::new(1e4));
    let miss = proven(&query);
    assert!(!miss.hit);
    assert_near(miss.miss_distance, 100.0 * libm::cos(0.3), 0.1);
    let all = aim_all(&query).unwrap();
    assert!(all.proven && all.hits.is_empty());
    let all = aim_all(&query.with_horizon(200.0)).unwrap();
    assert!(!all.proven && all.hits.len() == 1 && all.hits[0].proven);
    let fleeing = Path::linear([50.0, 0.0], [20.0, 0.0]).unwrap();
    assert_near(proven(&swing(&fleeing, 0.0, 1.0, Shot::new(20.0))).miss_distance, 50.0, 1e-3);
}

#[test]
fn a_tolerance_admits_an_earlier_pass_but_does_not_move_a_hit() {
    let target = formula("100t + 2 + 50(t - 1)^2 - 20max(t - 2, 0)^3", "0");
    let query = swing(&target, 0.0, 1.0, Shot::new(100.0));
    assert_near(hits_at(&query.with_tolerance(5.0), 1.0, 1e-2).miss_distance, 2.0, 1e-3);
    assert!(proven(&query).time > 2.0);
    hits_at(&swing(&still(0.0, 100.0), 0.0, 0.5, Shot::new(50.0)).with_tolerance(5.0), PI + 2.0, 1e-9);
}

#[test]
fn a_graze_comes_before_a_later_crossing() {
    let target = formula("100t + 5e-7 + 50(t - 1)^2 - 20max(t - 2, 0)^3", "0");
    let answer = aim(&swing(&target, 0.0, 1.0, Shot::new(100.0))).unwrap();
    assert!(answer.hit, "{answer:?}");
    assert_near(answer.time, 1.0, 1e-4);
}

#[test]
fn waiting_catches_a_target_that_jumps_or_appears_inside_the_front() {
    // The front passes 150 at the jump, and 50 while the target is absent.
    let shot = Shot::new(100.0).with_delay(0.5);
    for (x, time) in [("300 - 200floor(t/2)", 2.0), ("50 + 0sqrt(t - 3)", 3.0)] {
        let target = formula(x, "0");
        // Without a turret both are missed. One that holds its fire meets the target as it arrives.
        let answer = hits_at(&swing(&target, 0.0, 1.0, shot).with_horizon(3.5), time, 1e-9);
        assert!(answer.fire_time > 0.9, "{answer:?}");
    }
}

#[test]
fn bad_turrets_are_refused_by_name() {
    let (target, shot) = (still(9.0, 0.0), Shot::new(10.0));
    let pointless = Shooter::at([0.0, 0.0]).with_turret(Turret::new([0.0, 0.0], 1.0));
    for (query, start) in [
        (swing(&target, 0.0, 0.0, shot), "shooter.turnRate"),
        (swing(&target, f64::NAN, 1.0, shot), "shooter.facing.x"),
        (Query::new(pointless, &target, shot), "shooter.facing must not"),
        (swing(&target, 0.0, 1.0, shot).with_method(Method::Quadratic), "method"),
        (swing(&target, 0.0, 1.0, shot).with_method(Method::Golden { pieces: 5, precision: 1e-9 }), "method"),
    ] {
        let message = aim(&query).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
