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
fn every_public_type_is_clone_send_and_sync() {
    fn share<T: Clone + Send + Sync>(value: &T) -> T {
        std::thread::scope(|scope| scope.spawn(|| value.clone()).join().unwrap())
    }
    let path = Path::callback(|t| [400.0, 60.0 * t].into(), Some(60.0), None).unwrap();
    let query = crate::query(&path, 100.0);
    assert_eq!(aim(&share(&query)), aim(&query));
    share::<Option<(Path, Waypoints, Shooter, Shot, Method, Aim, Hits, Error)>>(&None);
}
