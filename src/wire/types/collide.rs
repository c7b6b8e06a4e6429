//! Parts, bodies, sweeps and contacts.

use crate::collide::collider::MOST_PIECES;
use crate::collide::polygon::MOST_POINTS;
use crate::wire::shape::{Leaf, Shape};
use crate::wire::{List, Nullable, Optional, Packet, Reader, Row, Sparse, Value, Wire};
use crate::{Body, Collider, Contact, Error, Part, Path, Result, Rotation, Slid, Slide, Sweep, Vector};

/// Nine coordinates and three indices for each triangle of a full collider.
const MOST_NUMBERS: usize = 12 * MOST_PIECES;

kinds! {
    /// A piece of a body, placed relative to the body.
    Part as "Part" {
        /// A solid ball or, in 2D, a disc.
        "sphere" => Sphere {
            center: Vector,
            /// With 0, the part is a point.
            radius: f64,
        } as "SpherePart",
        /// A filled, two-sided triangle. It may be collapsed to a segment or a point.
        "triangle" => Triangle {
            /// The three corners.
            points: Row<Vector, 3>,
        } as "TrianglePart",
        /// Many triangles, laid out as for a GPU. A mesh is a surface: its inside is empty.
        "mesh" => Mesh {
            /// x, y and z of each point in turn.
            positions: Positions => "ArrayLike<number>",
            /// Three points for each triangle. Without it, every three points in a row are one.
            indices: Nullable<Indices> => "ArrayLike<number> | null",
        } as "MeshPart",
        /// All that is within a radius of a segment.
        "capsule" => Capsule {
            /// The segment's ends.
            points: Row<Vector, 2>,
            radius: f64,
        } as "CapsulePart",
        /// A solid box or, in 2D, a filled rectangle.
        "box" => Box {
            center: Vector,
            /// From the centre to a face, along each of its axes.
            half_size: Vector,
            /// Turns it about its centre.
            rotation: Sparse<Turn>,
        } as "BoxPart",
        /// A filled, flat polygon. It may be concave, but may not cross itself.
        "polygon" => Polygon {
            /// The corners, either way round.
            points: Corners,
        } as "PolygonPart",
    }
}

/// The numbers of one mesh, which count against those of all, since an array may name one huge mesh many times.
fn mesh_numbers<W: Wire>(input: &Reader) -> Result<Vec<W::Of>> {
    let numbers = input.numbers(input.allowance().unwrap_or(MOST_NUMBERS), W::read)?;
    input.spend(numbers.len());
    Ok(numbers)
}

pub(crate) struct Positions;

spelling! {
    Positions: Vec<Vector> = List<f64>,
    read |input| {
        input.note_z();
        let numbers = mesh_numbers::<f64>(input)?;
        let (points, []) = numbers.as_chunks::<3>() else {
            return Err(input.fail(format!("must hold x, y and z for each point, got {} numbers", numbers.len())));
        };
        Ok(points.iter().map(|&point| point.into()).collect())
    },
    plain |points| points.iter().flat_map(|point| [point.x, point.y, point.z]).collect(),
    shape List::<f64>::shape(),
}

pub(crate) struct Corners;

spelling! {
    Corners: Vec<Vector> = List<Vector>,
    read |input| {
        let points = List::<Vector, MOST_POINTS>::read(input)?;
        if input.allowance().is_some_and(|left| left < 3 * points.len()) {
            return Err(input.fail("are too many for one collider"));
        }
        input.spend(3 * points.len());
        Ok(points)
    },
    plain Vec::clone,
    shape List::<Vector>::shape(),
}

/// An angular velocity, which in the plane is a number.
pub(crate) struct Spin;

impl Wire for Spin {
    type Of = Vector;

    fn read(input: &Reader) -> Result<Vector> {
        if input.is_number() {
            return input.number().map(|spin| Vector::new(0.0, 0.0, spin));
        }
        input.note_z();
        input.vector()
    }

    fn write(spin: &Vector) -> Value {
        if spin.xy() == glam::DVec2::ZERO { spin.z.into() } else { Value::numbers(&[spin.x, spin.y, spin.z]) }
    }

    fn pack(spin: &Vector, out: &mut Packet) {
        List::<f64>::pack(&vec![spin.x, spin.y, spin.z], out);
    }

    fn shape() -> Shape {
        let types = ["number | VectorInput", "number[]", "number | number[]"];
        Shape::Leaf(Leaf { types, decoder: "answer.list(() => answer.number())" })
    }
}

pub(crate) struct Indices;

spelling!(Indices: Vec<u32> = List<u32>, read mesh_numbers::<u32>, plain Vec::clone, shape List::<u32>::shape());

fn read_parts(input: &Reader, build: fn(Vec<Part>) -> Result<Collider>) -> Result<Collider> {
    let parts = List::<Part, MOST_PIECES>::read(&input.allowing(MOST_NUMBERS))?;
    // The library's errors begin with `parts`, which here may have another name.
    build(parts).map_err(|error| input.locate(error.outside("parts")))
}

spelling! {
    Collider: Collider = List<Part>,
    read |input| match input.instance::<Collider>()? {
        Some(collider) => Ok(Collider::clone(&collider)),
        None => read_parts(input, Collider::new),
    },
    plain |collider| collider.parts().to_vec(),
    shape alias!(= List<Part> | "Collider"),
}

/// A collider in a snapshot.
pub(crate) struct Stored;

spelling! {
    Stored: Collider = List<Part>,
    read |input| read_parts(input, Collider::of_stored),
    plain |collider| collider.parts().to_vec(),
    shape Collider::shape(),
}

impl Wire for Rotation {
    type Of = Self;

    fn read(input: &Reader) -> Result<Self> {
        if input.is_number() {
            input.number().map(Self::angle)
        } else {
            input.quaternion().map(Self::quaternion)
        }
    }

    /// An angle if that reads back to the same bits, since a quaternion gives results a `z`.
    fn write(rotation: &Self) -> Value {
        rotation.exact_angle().map_or_else(|| Value::numbers(&rotation.0), Value::Number)
    }

    fn pack(rotation: &Self, out: &mut Packet) {
        List::<f64>::pack(&rotation.0.to_vec(), out);
    }

    fn shape() -> Shape {
        const GIVEN: &str = "number | readonly number[] | Float32Array | Float64Array \
                             | { readonly x: number; readonly y: number; readonly z: number; readonly w: number }";
        let leaf = Leaf {
            types: [GIVEN, "number[]", "number | number[]"],
            decoder: "answer.list(() => answer.number())",
        };
        Shape::Leaf(leaf)
    }
}

via! {
    struct Turn: Rotation = Rotation, |rotation, _| Ok(rotation), |rotation| *rotation,
    alias! {
        /// An angle in radians from +x toward +y, or a quaternion: `[x, y, z, w]`, or any object with those
        /// fields, such as a three.js quaternion.
        "Rotation" = Rotation
    },
}

record! {
    /// Parts that move together: from a `position` in a straight line, or along a `path`.
    struct OwnedBody as "Body" {
        /// Where the body is at time 0.
        position: Optional<Vector>,
        /// The default is at rest.
        velocity: Optional<Vector>,
        /// What its position follows, from the path's time 0.
        path: Optional<Path>,
        /// Turns the parts about its position.
        rotation: Sparse<Turn>,
        /// How it spins about its position, in radians a second: a number in 2D, or a vector in world axes.
        angular_velocity: Sparse<Spin>,
        parts: Collider,
    }
    either [["position", "velocity"], ["path"]]
    then |body| match (&body.path, body.position, body.velocity) {
        (None, None, _) => Err(Error::new("position", "is missing; give a position or a path")),
        (Some(_), None, None) | (None, ..) => Ok(body),
        (Some(_), ..) => Err(Error::new("path", "takes the place of position and velocity, so leave those out")),
    }
}

impl OwnedBody {
    pub fn of(&Body { collider, position, velocity, rotation, angular_velocity, path }: &Body) -> Self {
        let position = path.is_none().then_some(position);
        let velocity = position.and(Some(velocity)).filter(|velocity| *velocity != Vector::ZERO);
        Self { position, velocity, path: path.cloned(), rotation, angular_velocity, parts: collider.clone() }
    }

    fn body(&self) -> Body<'_> {
        Body {
            collider: &self.parts,
            position: self.position.unwrap_or_default(),
            velocity: self.velocity.unwrap_or_default(),
            rotation: self.rotation,
            angular_velocity: self.angular_velocity,
            path: self.path.as_ref(),
        }
    }
}

record! {
    /// What `sweep` is asked.
    struct SweepQuery as "SweepQuery" {
        a: OwnedBody,
        b: OwnedBody,
        /// The latest time of a contact, in seconds from now.
        horizon: f64,
        /// Skips each pair of parts that touches at the start but slides or moves apart, and the seams of the surface
        /// that they slide on. The default is false.
        ignore_separating: Sparse<bool>,
        /// Selects the stepping method, which looks only at time 0 and after each of this many steps, and so tunnels.
        steps: Optional<u32>,
    }
}

impl SweepQuery {
    pub fn of(&Sweep { a, b, horizon, ignore_separating }: &Sweep) -> Self {
        Self { a: OwnedBody::of(&a), b: OwnedBody::of(&b), horizon, ignore_separating, steps: None }
    }

    pub fn query(&self) -> Sweep<'_> {
        Sweep {
            a: self.a.body(),
            b: self.b.body(),
            horizon: self.horizon,
            ignore_separating: self.ignore_separating,
        }
    }
}

record! {
    /// The first moment at which two bodies share a point.
    Contact as "Contact" {
        /// In seconds from now.
        time: f64,
        /// A point on both bodies, in world coordinates.
        point: Vector,
        /// The unit vector from `a` toward `b`.
        normal: Vector,
        /// The index in `a.parts` of the part that touches.
        part_a: usize,
        /// The index in `b.parts` of the part that touches.
        part_b: usize,
        /// True when those parts touch or overlap at time 0.
        starts_in_contact: bool,
        /// How far `b` must move along the normal for those parts to be clear. It is 0 unless they overlap at time 0.
        depth: f64,
        /// For two spheres in relative motion, when they part again.
        exit_time: Optional<f64>,
        /// If `partA` is a mesh, which of its triangles touches.
        triangle_a: Optional<usize>,
        /// If `partB` is a mesh, which of its triangles touches.
        triangle_b: Optional<usize>,
    }
}

record! {
    /// What `slide` is asked.
    struct SlideQuery as "SlideQuery" {
        /// Where the character is.
        position: Vector,
        /// How far it would go if nothing were in the way, gravity included.
        movement as "move": Vector,
        /// The character's shape, about its position.
        parts: Collider,
        /// What it slides along, in world coordinates.
        level: Collider,
        /// The direction away from the ground. Without it, every surface is alike.
        up: Optional<Vector>,
        /// The highest ledge that it climbs or descends. The default is 0.
        step: Sparse<f64>,
        /// The steepest face that is ground and not a wall, in radians. The default is 45°.
        max_slope: f64 = Slide::MAX_SLOPE,
    }
}

impl SlideQuery {
    pub fn of(&Slide { collider, position, movement, level, up, step, max_slope }: &Slide) -> Self {
        Self { position, movement, parts: collider.clone(), level: level.clone(), up, step, max_slope }
    }

    pub fn query(&self) -> Slide<'_> {
        let Self { position, movement, parts: ref collider, ref level, up, step, max_slope } = *self;
        Slide { collider, position, movement, level, up, step, max_slope }
    }
}

record! {
    /// Where a `slide` ends.
    Slid as "Slid" {
        /// The character's new position.
        position: Vector,
        /// Whether it stands on ground there. Without `up` it never does.
        grounded: bool,
        /// Each surface that it touched, once, in the order met. The level is `a` and the character is `b`, so normals
        /// point out of the level. A `time` is how far it had come by then, as a share of the move.
        contacts: List<Contact>,
    }
}
