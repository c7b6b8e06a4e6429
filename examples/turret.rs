//! A turret fires at a weaving drone, with and without lead: `cargo run --example turret`.

use leadshot::{Body, Collider, Part, Path, Query, Result, Shooter, Shot, Sweep, Vector, aim, sweep};

const SHOT_SPEED: f64 = 300.0;
const SHOTS: u32 = 8;
const FRAME: f64 = 1.0 / 60.0;

/// Plays a shot out as a game would, frame by frame, and gives its time of flight if it hits.
fn fly(path: &Path, fired: f64, direction: Vector) -> Result<Option<f64>> {
    let bullet = Collider::new([Part::sphere(Vector::ZERO, 0.5)])?;
    let drone = Collider::new([Part::sphere(Vector::ZERO, 4.0)])?;
    let velocity = [direction.x * SHOT_SPEED, direction.y * SHOT_SPEED];
    for flown in (0..240).map(|frame| f64::from(frame) * FRAME) {
        let (from, to) = (path.at(fired + flown)?, path.at(fired + flown + FRAME)?);
        let a = Body::new(&bullet, velocity.map(|speed| speed * flown)).with_velocity(velocity);
        let b = Body::new(&drone, from).with_velocity([(to.x - from.x) / FRAME, (to.y - from.y) / FRAME]);
        if let Some(contact) = sweep(&Sweep::new(a, b, FRAME))? {
            return Ok(Some(flown + contact.time));
        }
    }
    Ok(None)
}

fn main() -> Result<()> {
    let path = Path::formula("90t - 360", "300 + 30 sin(2t)", &[])?;
    let (mut straight_hits, mut led_hits) = (0, 0);
    for now in (0..SHOTS).map(f64::from) {
        let turret = Shooter::at(Vector::ZERO);
        let standing = Path::linear(path.at(now)?, Vector::ZERO)?;
        let straight = aim(&Query::new(turret, &standing, Shot::new(SHOT_SPEED)))?;
        straight_hits += u32::from(fly(&path, now, straight.direction)?.is_some());

        let led = aim(&Query::new(turret, &path, Shot::new(SHOT_SPEED)).with_path_time(now))?;
        if let Some(time) = fly(&path, now, led.direction)? {
            led_hits += 1;
            println!(
                "At {now} s, a shot toward ({:.0}, {:.0}) hits after {time:.2} s.",
                led.point.x, led.point.y
            );
        }
    }
    println!("Aiming straight at it: {straight_hits} of {SHOTS} shots hit.");
    println!("Leading it: {led_hits} of {SHOTS} shots hit.");
    Ok(())
}
