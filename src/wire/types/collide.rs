//! Parts, bodies, sweeps and contacts.

use crate::collide::collider::MOST_PIECES;
use crate::wire::shape::{Leaf, Shape};
use crate::wire::{List, Nullable, Optional, Packet, Reader, Row, Sparse, Value, Wire};
use crate::{Body, Collider, Contact, Part, Result, Rotation, Sweep, Vector};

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

pub(crate) struct Indices;

spelling!(Indices: Vec<u32> = List<u32>, read mesh_numbers::<u32>, plain Vec::clone, shape List::<u32>::shape());

spelling! {
    Collider: Collider = List<Part>,
    read |input| match input.instance::<Collider>()? {
        Some(collider) => Ok(Collider::clone(&collider)),
        None => {
            let parts = List::<Part, MOST_PIECES>::read(&input.allowing(MOST_NUMBERS))?;
            // The library's errors begin with `parts` already.
            Collider::new(parts).map_err(|error| input.owner().locate(error))
        }
    },
    plain |collider| collider.parts().to_vec(),
    shape alias!(= List<Part> | "Collider"),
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
    /// Parts that move together in a straight line, without spinning.
    struct OwnedBody as "Body" {
        /// Where the body is at time 0.
        position: Vector,
        /// The default is at rest.
        velocity: Sparse<Vector>,
        /// Turns the parts about `position`.
        rotation: Sparse<Turn>,
        parts: Collider,
    }
}

impl OwnedBody {
    pub fn of(&Body { collider, position, velocity, rotation }: &Body) -> Self {
        Self { position, velocity, rotation, parts: collider.clone() }
    }

    fn body(&self) -> Body<'_> {
        Body {
            collider: &self.parts,
            position: self.position,
            velocity: self.velocity,
            rotation: self.rotation,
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
        /// Skips each pair of parts that touches at the start but slides or moves apart. The default is false.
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
        /// For two spheres in relative motion, when they part again.
        exit_time: Optional<f64>,
        /// If `partA` is a mesh, which of its triangles touches.
        triangle_a: Optional<usize>,
        /// If `partB` is a mesh, which of its triangles touches.
        triangle_b: Optional<usize>,
    }
}
