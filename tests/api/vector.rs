use leadshot::Vector;

const A: Vector = Vector::new(1.0, 2.0, 2.0);
const B: Vector = Vector::new(4.0, 6.0, 2.0);

#[test]
fn operators_work_on_each_coordinate() {
    assert_eq!((A + B, B - A), (Vector::new(5.0, 8.0, 4.0), Vector::new(3.0, 4.0, 0.0)));
    assert_eq!((-A, B / 2.0), (Vector::new(-1.0, -2.0, -2.0), Vector::new(2.0, 3.0, 1.0)));
    assert_eq!([A * 2.0, 2.0 * A], [A + A; 2]);
    let mut vector = A;
    vector += B;
    vector *= 6.0;
    vector -= A;
    vector /= 2.0;
    assert_eq!(vector, Vector::new(14.5, 23.0, 11.0));
}

#[test]
fn products_lengths_and_interpolation() {
    assert_eq!((A.dot(B), A.length(), A.distance(B)), (20.0, 3.0, 5.0));
    assert_eq!(A.cross(B), Vector::new(-8.0, 6.0, -2.0));
    let far = Vector::new(1e20, 0.1, 0.0);
    assert_eq!([far.lerp(A, 0.0), far.lerp(A, 1.0), A.lerp(B, 0.5)], [far, A, Vector::new(2.5, 4.0, 2.0)]);
}

#[test]
fn normalize_works_at_any_scale_and_never_gives_nan() {
    for size in [5e-324, 1.0, 1e300] {
        assert!((Vector::new(3.0, -4.0, 0.0) * size).normalize().distance([0.6, -0.8].into()) < 1e-15);
    }
    for vector in [Vector::ZERO, Vector::new(f64::NAN, 1.0, 0.0), Vector::new(1.0, f64::INFINITY, 0.0)] {
        assert_eq!(vector.normalize(), Vector::ZERO);
    }
}
