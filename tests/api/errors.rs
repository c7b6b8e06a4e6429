use leadshot::ErrorKind::*;
use leadshot::*;

#[track_caller]
fn kind<T: std::fmt::Debug>(result: Result<T>) -> ErrorKind {
    result.unwrap_err().kind()
}

fn query(path: &Path) -> Query<'_> {
    Query::new(Shooter::at([0.0, 0.0]), path, Shot::new(100.0))
}

#[test]
fn paths_and_aiming_give_each_mistake_its_kind() {
    assert_eq!(kind(Path::circle([0.0, 0.0], -1.0, 1.0, 0.0)), OutOfRange);
    assert_eq!(kind(Path::waypoints(Waypoints::timed([[0.0, 0.0]], [0.0, 1.0]))), Malformed);
    assert_eq!(kind(Path::formula("2 +", "0", &[])), Syntax);
    assert_eq!(kind(Path::formula(&"t".repeat(10_001), "0", &[])), OverLimit);
    let nowhere = Path::formula("sqrt(-1 - t)", "0", &[]).unwrap();
    assert_eq!(kind(nowhere.at(0.0)), Undefined);
    assert_eq!(kind(aim(&query(&nowhere))), Undefined);
    assert_eq!(kind(aim(&query(&nowhere).with_method(Method::Quadratic))), Unsupported);
    assert_eq!(
        kind(Path::callback(|_| Vector::new(f64::NAN, 0.0, 0.0), None, None).unwrap().at(0.0)),
        Undefined
    );
    assert_eq!(kind(Tracker::new().path(0.0)), Undefined);
}

#[test]
fn worlds_tell_a_lost_id_from_the_wrong_sort_of_entity() {
    let mut world = World::new(1);
    let ball = Collider::new([Part::sphere([0.0, 0.0], 1.0)]).unwrap();
    let rock = world.add_body(BodySpec::new([0.0, 0.0], ball)).unwrap();
    assert_eq!(kind(world.get(Id(9))), UnknownId);
    assert_eq!(kind(world.order(rock, [Job::wait(1.0)])), Unsupported);
    world.remove(rock).unwrap();
    assert_eq!(kind(world.get(rock)), UnknownId);
    assert_eq!(kind(Plan::default().enqueue(vec![Job::wait(1.0); 10_001])), OverLimit);
}

#[test]
fn snapshots_tell_damage_from_a_newer_version() {
    let text = World::new(1).snapshot();
    assert_eq!(kind(World::restore(&text[..text.len() / 2])), Malformed);
    assert_eq!(kind(World::restore(&text.replacen('{', "{\"extra\":1,", 1))), Malformed);
    assert_eq!(kind(World::restore(&text.replace("\"version\":", "\"version\":9"))), NewerVersion);
    assert_eq!(kind(World::restore(&"[".repeat(10_000))), OverLimit);
}
