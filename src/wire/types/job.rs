//! Jobs, and the ids that they name.

use crate::math::Dimensions;
use crate::pilot::job::{MAX_SIZE, too_large};
use crate::wire::shape::{Presence, Shape};
use crate::wire::{Field, Fields, Flat, Keys, List, Optional, Packet, Reader, Sparse, Value, Wire};
use crate::{ErrorKind, Id, Job, JobKind, Registry, Result, Vector};

via! {
    Id = u32, |id, _| Ok(Id(id)), |id| id.0,
    alias! {
        /// Names one entity of a world. It is a whole number above 0, and is never reused.
        "Id" = u32
    },
}

kinds! {
    JobKind {
        /// Flies to a point.
        "fly" => Fly {
            to: Point => "Point",
            /// How near is near enough. The default is the ship's radius.
            within: Optional<f64>,
        },
        /// Keeps `distance` from the target, at its speed, until it is gone.
        "follow" => Follow {
            target: Id,
            /// It must be given, unless there is an offset. Then it is how near to that place is near enough.
            distance: Spacing,
            /// A place in formation, with x ahead of the target and z toward its top. It turns with the target.
            offset: Optional<Point> => "Point",
        },
        /// Flies at the target, firing, until it is within `distance`.
        "shootUntilClose" => ShootUntilClose { target: Id, distance: f64 },
        /// Stops, turns on the spot and fires, until the target is gone.
        "shootStanding" => ShootStanding { target: Id },
        /// Lets time pass, and leaves the helm to any job beside it.
        "wait" => Wait { seconds: f64 },
        // It is read as a `CustomTree`.
        "custom" if |_| false => Custom {} as "never",
    }
}

record! {
    /// Something for a ship to do. Distances are between centres. A job whose target is gone ends.
    /// `Point` is `Vector` in the jobs that a world gives back.
    struct Tree as "Job<Point = VectorInput>" {
        kind: Flat<JobKind>,
        /// Jobs that run beside this one, and must finish too.
        parallel: Sparse<List<Job, MAX_SIZE>> => "readonly Job<Point>[]",
    }
}

record! {
    /// A job or a pilot of the game's own, as the [`Registry`] knows it.
    struct Saved { name: String, state: String }
}

record!(
    struct CustomTree {
        kind: String,
        saved: Flat<Saved>,
        parallel: Sparse<List<Job, MAX_SIZE>>,
    }
);

impl Wire for Job {
    type Of = Self;

    /// It counts jobs as it goes, because a JavaScript tree may hold itself.
    fn read(input: &Reader) -> Result<Self> {
        match input.allowance() {
            None => return Self::read(&input.allowing(MAX_SIZE)),
            Some(0) => return Err(input.fail(too_large()).with_kind(ErrorKind::OverLimit)),
            Some(_) => input.spend(1),
        }
        let job = match registry_for(input) {
            Some(registry) => {
                let CustomTree { saved, parallel, .. } = CustomTree::read(input)?;
                registry.job(&saved.name, &saved.state).map(|own| Self::own(own).with_parallel(parallel))
            }
            None => {
                let Tree { kind, parallel } = Tree::read(input)?;
                Ok(Self::of(kind).with_parallel(parallel))
            }
        };
        job.and_then(|job| job.check_root(Dimensions::Three).map(|()| job))
            .map_err(|error| input.locate(error))
    }

    fn write(job: &Self) -> Value {
        let Some(custom) = job.as_custom() else { return Tree::write(&tree(job)) };
        let saved = Saved { name: custom.kind().into(), state: custom.save() };
        CustomTree::write(&CustomTree { kind: "custom".into(), saved, parallel: job.parallel().to_vec() })
    }

    fn pack(job: &Self, out: &mut Packet) {
        Tree::pack(&tree(job), out);
    }

    fn shape() -> Shape {
        Tree::shape()
    }
}

fn tree(job: &Job) -> Tree {
    Tree { kind: job.kind(), parallel: job.parallel().to_vec() }
}

/// The registry, if there is one and this is a custom job.
fn registry_for<'a>(input: &Reader<'a>) -> Option<&'a Registry> {
    input.context().registry.filter(|_| input.kind(&["custom"]).is_ok())
}

/// A vector that is written as `{ x, y }`, as snapshots hold jobs and routes.
pub(crate) struct Point;

impl Wire for Point {
    type Of = Vector;

    fn read(input: &Reader) -> Result<Vector> {
        input.vector()
    }

    fn write(point: &Vector) -> Value {
        let axes = [("x", point.x), ("y", point.y), ("z", point.z)];
        Value::object(
            axes.into_iter().take(if point.z == 0.0 { 2 } else { 3 }).map(|(key, it)| (key, it.into())),
        )
    }

    fn pack(point: &Vector, out: &mut Packet) {
        Vector::pack(point, out);
    }

    fn shape() -> Shape {
        Vector::shape()
    }
}

/// A follower's distance, which is 0 if it has an offset and gives none.
pub(crate) struct Spacing;

impl Field for Spacing {
    type Of = f64;

    fn read_from(owner: &Reader, key: &'static str, whole: Keys) -> Result<f64> {
        match owner.optional("offset")? {
            Some(_) => Sparse::<f64>::read_from(owner, key, whole),
            None => f64::read_from(owner, key, whole),
        }
    }

    fn write_into(value: &f64, key: &str, out: &mut Fields) {
        f64::write_into(value, key, out);
    }

    fn pack_field(value: &f64, out: &mut Packet) {
        f64::pack_field(value, out);
    }

    fn member() -> (Presence, Shape) {
        (Presence::Defaulted, f64::shape())
    }
}
