//! Every kind of part as plain triangles and a radius, with the distance between two bodies by brute force.

use glam::{DQuat, DVec3};
use leadshot::{Body, Collider, Part, Path, Rotation};

use crate::draws::Draws;
use crate::oracle::gap;
use crate::scene::Shape;

pub const KINDS: usize = 5;

#[derive(Clone, Debug)]
pub struct Solid {
    pub part: Part,
    faces: Vec<[DVec3; 3]>,
    radius: f64,
    /// A box's centre, rotation and half size.
    inside: Option<(DVec3, DQuat, DVec3)>,
}

fn quaternion(draws: &mut Draws) -> DQuat {
    let axis = if draws.planar { DVec3::Z * draws.number(1.0) } else { draws.vector(1.0) };
    DQuat::from_vec4(axis.extend(1.0))
}

impl Solid {
    pub fn draw(draws: &mut Draws, kind: usize) -> Self {
        let [p, q, r] = [(); 3].map(|()| draws.vector(2.0));
        let radius = draws.number(1.0).abs();
        let plain = |part, faces, radius| Self { part, faces, radius, inside: None };
        match kind {
            0 => plain(Part::sphere(p.to_array(), radius), vec![[p; 3]], radius),
            1 => plain(Part::capsule(p.to_array(), q.to_array(), radius), vec![[p, q, q]], radius),
            2 => plain(Part::triangle(p.to_array(), q.to_array(), r.to_array()), vec![[p, q, r]], 0.0),
            3 => {
                let (turn, half) = (quaternion(draws), q.abs());
                let part = Part::cuboid(p.to_array(), half.to_array(), Rotation::quaternion(turn.to_array()));
                let mut faces = Vec::new();
                for (axis, side) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
                    let [u, v, w] =
                        [0, 1, 2].map(|next| turn.normalize() * (DVec3::AXES[(axis + next) % 3] * half));
                    let middle = p + u * side;
                    faces.extend([
                        [middle + v + w, middle + v - w, middle - v - w],
                        [middle + v + w, middle - v + w, middle - v - w],
                    ]);
                }
                Self { part, faces, radius: 0.0, inside: Some((p, turn.normalize(), half)) }
            }
            _ => {
                // A star, which a fan from its middle covers.
                let (u, v) = if draws.planar {
                    (DVec3::X, DVec3::Y)
                } else {
                    (DVec3::new(1.0, 0.0, 1.0), DVec3::new(0.0, 1.0, -1.0))
                };
                let spokes =
                    [u, u + v, v, v - u, -u, -v].map(|spoke| p + spoke * (0.5 + draws.number(1.0).abs()));
                let faces = (0..6).map(|index| [p, spokes[index], spokes[(index + 1) % 6]]).collect();
                plain(Part::polygon(spokes.map(|spoke| spoke.to_array())), faces, 0.0)
            }
        }
    }

    pub fn point(at: DVec3) -> Self {
        Self { part: Part::sphere(at.to_array(), 0.0), faces: vec![[at; 3]], radius: 0.0, inside: None }
    }
}

#[derive(Clone, Debug)]
pub struct Flyer {
    pub solid: Solid,
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
    pub rotation: DQuat,
    pub spin: DVec3,
}

impl Flyer {
    pub fn still(solid: Solid) -> Self {
        let none = DVec3::ZERO;
        Self {
            solid,
            position: none,
            velocity: none,
            acceleration: none,
            rotation: DQuat::IDENTITY,
            spin: none,
        }
    }

    pub fn draw(draws: &mut Draws, kind: usize, range: f64) -> Self {
        let (solid, position) = (Solid::draw(draws, kind), draws.vector(range));
        Self {
            position,
            velocity: draws.vector(1.0) - position,
            rotation: quaternion(draws),
            ..Self::still(solid)
        }
    }

    pub fn with_body<T>(&self, then: impl FnOnce(Body) -> T) -> T {
        let collider = Collider::new([self.solid.part.clone()]).unwrap();
        let [position, velocity, acceleration] =
            [self.position, self.velocity, self.acceleration].map(|it| it.to_array());
        let path = Path::accelerating(position, velocity, acceleration).unwrap();
        let body = match self.acceleration {
            DVec3::ZERO => Body::new(&collider, position).with_velocity(velocity),
            _ => Body::along(&collider, &path),
        };
        then(
            body.with_rotation(Rotation::quaternion(self.rotation.to_array()))
                .with_angular_velocity(self.spin.to_array()),
        )
    }

    fn pose(&self, time: f64) -> (DVec3, DQuat) {
        let position = self.position + (self.velocity + self.acceleration * time / 2.0) * time;
        (position, about(self.spin * time) * self.rotation.normalize())
    }

    fn faces(&self, time: f64) -> Vec<[DVec3; 3]> {
        let (position, turn) = self.pose(time);
        self.solid.faces.iter().map(|face| face.map(|corner| position + turn * corner)).collect()
    }

    fn holds(&self, point: DVec3, time: f64) -> bool {
        let (position, turn) = self.pose(time);
        let local = turn.conjugate() * (point - position);
        self.solid
            .inside
            .is_some_and(|(center, turn, half)| (turn.conjugate() * (local - center)).abs().cmple(half).all())
    }

    /// It is 0 or less where they touch.
    pub fn distance(&self, other: &Self, time: f64) -> f64 {
        let (own, theirs) = (self.faces(time), other.faces(time));
        let mut least =
            if self.holds(theirs[0][0], time) || other.holds(own[0][0], time) { 0.0 } else { f64::MAX };
        let bounds = |[p, q, r]: [DVec3; 3]| (p.min(q).min(r), p.max(q).max(r));
        for (&a, &b) in own.iter().flat_map(|a| theirs.iter().map(move |b| (a, b))) {
            let (first, second) = (bounds(a), bounds(b));
            if (first.0 - second.1).max(second.0 - first.1).max(DVec3::ZERO).length() < least {
                least = least.min(gap(Shape::Triangle(a), Shape::Triangle(b)));
            }
        }
        least - self.solid.radius - other.solid.radius
    }

    /// A time before `end` at which they surely touch, from a scan whose every dip is searched.
    pub fn touch_before(&self, other: &Self, end: f64) -> Option<f64> {
        const SAMPLES: usize = 40;
        let time = |index: usize| end * index.min(SAMPLES) as f64 / SAMPLES as f64;
        let gaps: Vec<_> = (0..=SAMPLES).map(|index| self.distance(other, time(index))).collect();
        (0..=SAMPLES).find_map(|index| {
            if gaps[index] <= 1e-13 {
                return Some(time(index));
            } else if gaps[index] > gaps[index.saturating_sub(1)].min(gaps[(index + 1).min(SAMPLES)]).min(1.0)
            {
                return None;
            }
            let (mut low, mut high) = (time(index.saturating_sub(1)), time(index + 1));
            for _ in 0..70 {
                let [early, late] = [0.382, 0.618].map(|share| low + (high - low) * share);
                let gaps = [early, late].map(|time| self.distance(other, time));
                if gaps[0] <= 1e-13 {
                    return Some(early);
                } else if gaps[0] > 100.0 * (high - low) {
                    break;
                }
                if gaps[0] < gaps[1] { high = late } else { low = early }
            }
            None
        })
    }
}

/// The turn about `axis` by its length.
pub fn about(axis: DVec3) -> DQuat {
    let (sin, cos) = libm::sincos(axis.length() / 2.0);
    DQuat::from_vec4((axis.normalize_or_zero() * sin).extend(cos))
}
