use leadshot::{Rotation, Vector};
use mint::{Point2, Point3, Quaternion, Vector2, Vector3};

fn through<T: From<Vector> + Into<Vector>>(vector: Vector) -> Vector {
    T::from(vector).into()
}

#[test]
fn mint_vectors_and_points_convert_both_ways() {
    let (solid, flat) = (Vector::new(1.0, 2.0, 3.0), Vector::new(1.0, 2.0, 0.0));
    assert_eq!(Vector3::<f64>::from(solid), Vector3 { x: 1.0, y: 2.0, z: 3.0 });
    for trip in
        [through::<Vector3<f32>>, through::<Vector3<f64>>, through::<Point3<f32>>, through::<Point3<f64>>]
    {
        assert_eq!(trip(solid), solid);
    }
    for trip in
        [through::<Vector2<f32>>, through::<Vector2<f64>>, through::<Point2<f32>>, through::<Point2<f64>>]
    {
        assert_eq!(trip(solid), flat);
    }
}

#[test]
fn a_mint_quaternion_has_its_scalar_last() {
    let expected = Rotation::quaternion([1.0, 2.0, 3.0, 4.0]);
    assert_eq!(Rotation::from(Quaternion { v: [1.0_f32, 2.0, 3.0].into(), s: 4.0 }), expected);
    assert_eq!(Rotation::from(Quaternion { v: [1.0_f64, 2.0, 3.0].into(), s: 4.0 }), expected);
}
