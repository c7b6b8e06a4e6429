//! The API as a game engine meets it.

use bevy_math::{DVec3, Vec2};
use leadshot::{Aim, Error, Hits, Method, Path, Query, Shooter, Shot, Waypoints, aim};

#[test]
fn bevy_vectors_pass_through_arrays() {
    let (turret, enemy, velocity) = (Vec2::new(10.0, 20.0), Vec2::new(410.0, 20.0), Vec2::new(0.0, 60.0));
    let path = Path::linear(enemy.to_array(), velocity.to_array()).unwrap();
    let answer = aim(&Query::new(Shooter::at(turret.to_array()), &path, Shot::new(100.0))).unwrap();
    let (direction, time) = (Vec2::from_array(answer.direction.into()), answer.time as f32);
    assert!((turret + direction * 100.0 * time).distance(enemy + velocity * time) < 1e-3);
    assert_eq!(DVec3::from_array(answer.point.into()), DVec3::new(410.0, 320.0, 0.0));
}

#[test]
#[cfg(feature = "glam-0-33")]
fn bevy_vectors_and_quaternions_convert_with_their_glam_feature() {
    use bevy_math::{Quat, Vec3};
    use leadshot::{Body, Collider, Part, Sweep, sweep};

    let path = Path::linear(Vec2::new(400.0, 0.0), DVec3::new(0.0, 0.0, 60.0)).unwrap();
    let answer = aim(&Query::new(Shooter::at(Vec3::ZERO), &path, Shot::new(100.0))).unwrap();
    assert_eq!(Vec3::from(answer.direction), Vec3::new(0.8, 0.0, 0.6));

    // A quarter turn swings the arm from +x to +y, into the ball's way.
    let arm = Collider::new([Part::sphere(Vec2::X * 5.0, 1.0)]).unwrap();
    let ball = Collider::new([Part::sphere(Vec2::ZERO, 1.0)]).unwrap();
    let turned = Body::new(&arm, Vec2::ZERO).with_rotation(Quat::from_xyzw(0.0, 0.0, 1.0, 1.0).into());
    let falling = Body::new(&ball, Vec2::Y * 10.0).with_velocity(Vec2::NEG_Y);
    let contact = sweep(&Sweep::new(turned, falling, 5.0)).unwrap().unwrap();
    assert_eq!((contact.time, Vec2::from(contact.point)), (3.0, Vec2::Y * 6.0));
}

#[test]
fn every_public_type_is_clone_send_and_sync() {
    fn share<T: Clone + Send + Sync>(value: &T) -> T {
        std::thread::scope(|scope| scope.spawn(|| value.clone()).join().unwrap())
    }
    let path = Path::callback(|t| [400.0, 60.0 * t].into(), Some(60.0), None).unwrap();
    let query = crate::query(&path, 100.0);
    assert_eq!(aim(&share(&query)), aim(&query));
    share::<Option<(Path, Waypoints, Shooter, Shot, Method, Aim, Hits, Error)>>(&None);
}
