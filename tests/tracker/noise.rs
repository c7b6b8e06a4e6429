use super::*;

const TRIALS: usize = 400;

/// One second at 60 sightings a second, and a prediction half a second ahead. Gives the root mean square
/// error of the tracker and of the last two sightings' velocity, and how often a curve was chosen.
fn measure(motion: Motion, noise: f64, solid: bool) -> (f64, f64, usize) {
    let (mut draws, mut squares, mut curves) = (Draws::new(), [0.0; 2], 0);
    for _ in 0..TRIALS {
        let (truth, mut tracker) = (draws.path(motion, 1.0, solid), Tracker::new());
        let mut last = [Vector::ZERO; 2];
        for frame in -60..=0 {
            let time = f64::from(frame) / 60.0;
            last = [last[1], plus(truth.at(time).unwrap(), draws.vector(noise, solid), 1.0)];
            tracker.observe(time, last[1]).unwrap();
        }
        let guesses = [predict(&tracker, 0.5), plus(last[1], plus(last[1], last[0], -1.0), 30.0)];
        for (sum, guess) in squares.iter_mut().zip(guesses) {
            let error = distance(guess, truth.at(0.5).unwrap());
            *sum += error * error / TRIALS as f64;
        }
        curves += usize::from(tracker.motion() != Motion::Straight);
    }
    (squares[0].sqrt(), squares[1].sqrt(), curves)
}

#[test]
fn the_error_follows_the_noise_and_beats_the_last_two_sightings() {
    for motion in MOTIONS {
        for (noise, solid) in [(0.1, false), (1.0, false), (3.0, false), (1.0, true)] {
            let (error, two_point, curves) = measure(motion, noise, solid);
            println!(
                "{motion:?}, noise {noise}, 3D {solid}: {error:.2} against {two_point:.1}, {curves} curves"
            );
            // Least squares with the right model gives 0.8 times the noise on a line in 3D, and 2.7 on a
            // parabola. A parabola that looks like a turn costs some more.
            let (bound, expected) =
                if motion == Motion::Straight { (1.0, 0..=TRIALS / 100) } else { (4.0, TRIALS..=TRIALS) };
            assert!(error < bound * noise && error < two_point / 10.0, "{motion:?} {noise}: {error}");
            assert!(expected.contains(&curves), "{motion:?} {noise}: {curves}");
        }
    }
}

#[test]
fn a_few_noisy_sightings_of_a_line_or_a_point_are_not_a_curve() {
    let mut draws = Draws::new();
    for (count, speed) in [3, 4, 5, 8, 20].into_iter().flat_map(|count| [(count, 0.0), (count, 100.0)]) {
        let mut curves = 0;
        for _ in 0..1000 {
            let mut tracker = Tracker::new();
            for time in (0..count).map(|frame| f64::from(frame) / 30.0) {
                let seen = plus(Vector::new(speed * time, 0.0, 0.0), draws.vector(1.0, false), 1.0);
                tracker.observe(time, seen).unwrap();
            }
            curves += usize::from(tracker.motion() != Motion::Straight);
        }
        assert!(curves <= 15, "{count} sightings at speed {speed}: {curves}");
    }
}

#[test]
fn noisy_laps_get_their_least_squares_circle() {
    let mut draws = Draws::new();
    for trial in 0..400 {
        let solid = trial % 2 == 0;
        let rate = draws.between(3.0, 25.0);
        let (truth, mut tracker) = (draws.path(Motion::Turning, rate, solid), Tracker::new());
        let times = (0..=60).map(|frame| f64::from(frame) / 60.0);
        let seen: Vec<_> =
            times.map(|t| (t, plus(truth.at(t).unwrap(), draws.vector(0.5, solid), 1.0))).collect();
        for &(time, position) in &seen {
            tracker.observe(time, position).unwrap();
        }
        let misfit = |path: &Path| -> f64 {
            seen.iter().map(|&(t, at)| distance(path.at(t).unwrap(), at)).map(|error| error * error).sum()
        };
        // The truth is one of the circles, so a fit that is worse has stopped at a false minimum.
        assert!(misfit(&tracker.path(0.0).unwrap()) <= misfit(&truth), "rate {rate}");
        assert_eq!(tracker.motion(), Motion::Turning);
    }
}
