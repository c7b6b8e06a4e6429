use super::*;

#[test]
fn clean_sightings_give_the_path_back_in_any_order_on_any_clock_and_map() {
    let mut draws = Draws::new();
    for trial in 0..3000 {
        let (motion, solid) = (MOTIONS[trial % 3], trial % 2 == 0);
        let (clock, far) = if trial % 5 == 0 { (1.7e9, 1e6) } else { (0.0, 0.0) };
        let (count, rate) =
            [(5, 2.0), (12, 0.01), (60, 9.0), (120, 20.0), (400, 1.0), (7, 0.5), (30, 3.0)][trial % 7];
        let truth = draws.path(motion, rate, solid);
        let at = |time: f64| plus(truth.at(time - clock).unwrap(), Vector::new(1.0, -1.0, 0.0), far);
        let mut tracker = Tracker::new();
        for index in 0..count {
            let time = clock + (f64::from(index * 11 % count) + draws.between(0.0, 0.9)) / f64::from(count);
            for _ in 0..=index % 2 {
                tracker.observe(time, at(time)).unwrap();
            }
        }
        // On a far clock a tiny turn is within the rounding of the times of a parabola.
        assert!(tracker.motion() == motion || (far > 0.0 && rate < 0.1), "trial {trial}");
        let allowed = if tracker.motion() == motion { 1e-6 } else { 0.01 };
        for tracker in [tracker.clone(), tracker.with_motion(motion)] {
            let error = distance(tracker.path(clock + 1.25).unwrap().at(0.75).unwrap(), at(clock + 2.0));
            assert!(error < allowed, "trial {trial}, {motion:?}: {error}");
        }
    }
}

#[test]
fn a_line_seen_by_a_rounded_clock_is_straight() {
    let mut tracker = Tracker::new();
    for time in (0..200).map(|frame| f64::from(frame) / 60.0) {
        tracker.observe(1.7e9 + time, [300.0 * time, 1e6 - 70.0 * time]).unwrap();
        assert_eq!(tracker.motion(), Motion::Straight);
    }
    assert!(distance(predict(&tracker, 1.7e9 + 5.0), [1500.0, 1e6 - 350.0].into()) < 1e-3);
}

#[test]
fn every_model_keeps_a_resting_target_at_rest() {
    for mut tracker in MOTIONS.map(|it| Tracker::new().with_motion(it)).into_iter().chain([Tracker::new()]) {
        for frame in 0..20 {
            tracker.observe(f64::from(frame) * 0.1, [0.1, 1e6, 3.0]).unwrap();
            assert_eq!(predict(&tracker, 50.0), Vector::new(0.1, 1e6, 3.0));
        }
    }
}

#[test]
fn a_forced_model_is_used() {
    let seen = |motion| {
        let mut tracker = Tracker::new().with_motion(motion);
        for (time, position) in [(0.0, [1.0, 0.0]), (2.0, [0.0, 1.0]), (4.0, [-1.0, 0.0])] {
            tracker.observe(time, position).unwrap();
        }
        assert_eq!(tracker.motion(), motion);
        predict(&tracker, 6.0)
    };
    for (motion, expected) in MOTIONS.into_iter().zip([[-2.0, -1.0], [-2.0, -3.0], [0.0, -1.0]]) {
        assert!(distance(seen(motion), expected.into()) < 1e-9, "{motion:?}");
    }
}

#[test]
fn only_the_memory_counts_and_its_size_is_bounded() {
    let mut tracker = Tracker::new().with_memory(0.5).unwrap();
    for time in (0..=16_000).map(|tick| f64::from(tick) / 10_000.0) {
        tracker.observe(time, [time.min(1.0), (time - 1.0).max(0.0)]).unwrap();
    }
    tracker.observe(0.2, [99.0, 99.0]).unwrap();
    assert!(distance(predict(&tracker, 3.0), [1.0, 2.0].into()) < 1e-9);
    assert_eq!(format!("{tracker:?}").matches("time").count(), 256);
}

#[test]
fn a_sighting_of_the_same_moment_replaces_the_first() {
    let mut tracker = Tracker::new();
    tracker.observe(1.0, [0.0, 0.0]).unwrap();
    tracker.observe(1.0 + 1e-12, [4.0, 5.0]).unwrap();
    assert_eq!(predict(&tracker, 9.0), Vector::new(4.0, 5.0, 0.0));
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let mut tracker = Tracker::new();
    assert_eq!(tracker.observe(f64::NAN, [0.0, 0.0]).unwrap_err().field(), "time");
    assert_eq!(tracker.observe(0.0, [0.0, f64::INFINITY]).unwrap_err().field(), "position.y");
    assert_eq!(tracker.path(0.0).unwrap_err().field(), "tracker");
    tracker.observe(0.0, [0.0, 0.0]).unwrap();
    assert_eq!(tracker.path(f64::NAN).unwrap_err().field(), "now");
    tracker.clear();
    assert!(tracker.path(0.0).is_err());
    assert_eq!(tracker.with_memory(0.0).unwrap_err().field(), "memory");
}

#[test]
fn extreme_sightings_give_a_path_or_a_size_error() {
    let (mut draws, sizes) = (Draws::new(), [1e-300, 1e-5, 1.0, 1e9, 1e29]);
    for trial in 0..3000 {
        let mut tracker = Tracker::new().with_memory(1e30).unwrap().with_motion(MOTIONS[trial % 3]);
        for _ in 0..=trial % 7 {
            let [when, size] = [(); 2].map(|()| sizes[draws.between(0.0, 4.99) as usize]);
            tracker.observe(draws.between(-when, when), draws.vector(size, trial % 2 == 0)).unwrap();
        }
        match tracker.path(0.0) {
            Ok(path) => assert!(path.at(1.0).is_ok()),
            Err(error) => assert!(error.to_string().contains("within ±1e30"), "{error}"),
        }
    }
}
