//! The hangar's building, in a layout's lengths: a hall with a door, a back room behind a bulkhead with a high window,
//! and a store that has no opening.

use glam::{DVec3, dvec3};

use super::super::params::USUAL_RADIUS;
use crate::{Collider, Part, Result, Vector};

const LOW: DVec3 = dvec3(-330.0, 0.0, -130.0);
const HIGH: DVec3 = dvec3(70.0, 130.0, 130.0);
const BULKHEAD: f64 = -130.0;
/// The deck reaches this far in front of the door.
const APRON: f64 = 270.0;
/// The store's corner that is not the building's.
pub(super) const STORE: DVec3 = dvec3(-240.0, 60.0, 40.0);
/// How far from every wall a click sends a ship.
const HOVER: f64 = 24.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Deck,
    /// It is solid from within. From outside it is glass, so that the rooms can be seen.
    Outer,
    Inner,
    Store,
}

/// A rectangle that is square to an axis.
pub(super) struct Panel {
    pub look: Look,
    /// Anticlockwise from within the building. The first is the lowest on every axis, and the third the highest.
    pub corners: [DVec3; 4],
}

pub(super) struct Hangar {
    pub panels: Vec<Panel>,
    /// The corners of the door and of the window.
    pub openings: Vec<[DVec3; 4]>,
    unit: f64,
}

impl Hangar {
    /// The door is so many ships wide.
    pub fn new(door_width: f64, unit: f64) -> Self {
        let mut hangar = Self { panels: Vec::new(), openings: Vec::new(), unit };
        let (door, store) = (door_width * USUAL_RADIUS, LOW.with_z(STORE.z));
        for (look, low, high) in [
            (Look::Deck, LOW, dvec3(APRON, 0.0, HIGH.z)),
            (Look::Outer, LOW.with_y(HIGH.y), HIGH),
            (Look::Outer, LOW, HIGH.with_x(LOW.x)),
            (Look::Outer, LOW, HIGH.with_z(LOW.z)),
            (Look::Outer, LOW.with_z(HIGH.z), HIGH),
            (Look::Store, store, STORE),
            (Look::Store, store.with_x(STORE.x), STORE.with_z(HIGH.z)),
            (Look::Store, store.with_y(STORE.y), STORE.with_z(HIGH.z)),
        ] {
            hangar.add(look, low, high);
        }
        hangar.pierce(Look::Outer, dvec3(HIGH.x, 0.0, -door), dvec3(HIGH.x, 70.0, door));
        hangar.pierce(Look::Inner, dvec3(BULKHEAD, 50.0, 10.0), dvec3(BULKHEAD, 112.0, 90.0));
        hangar
    }

    fn rectangle(&self, low: DVec3, high: DVec3) -> [DVec3; 4] {
        let flat = (high - low).min_position();
        let mut sides = [1, 2].map(|next| low + (high - low) * DVec3::AXES[(flat + next) % 3]);
        if low[flat] == HIGH[flat] {
            sides.swap(0, 1);
        }
        [low, sides[0], high, sides[1]].map(|corner| corner * self.unit)
    }

    fn add(&mut self, look: Look, low: DVec3, high: DVec3) {
        if (high - low).cmpgt(DVec3::ZERO).bitmask().count_ones() == 2 {
            self.panels.push(Panel { look, corners: self.rectangle(low, high) });
        }
    }

    /// A wall across the building, round an opening.
    fn pierce(&mut self, look: Look, low: DVec3, high: DVec3) {
        let (least, most) = (LOW.with_x(low.x), HIGH.with_x(low.x));
        self.add(look, least, most.with_z(low.z));
        self.add(look, least.with_z(high.z), most);
        self.add(look, low.with_y(least.y), high.with_y(low.y));
        self.add(look, low.with_y(high.y), high.with_y(most.y));
        self.openings.push(self.rectangle(low, high));
    }

    pub fn collider(&self) -> Result<Collider> {
        let triangles = |panel: &Panel| [0, 1, 2, 0, 2, 3].map(|corner| Vector::of(panel.corners[corner]));
        Collider::new([Part::mesh(self.panels.iter().flat_map(triangles), None)])
    }

    /// Where a ship can hover by a point on a panel, on the side that is seen from `toward` the eye. Any point of the
    /// store stands for its middle.
    pub fn beside(&self, point: DVec3, toward: DVec3) -> DVec3 {
        let [low, high] = [LOW.with_z(STORE.z), STORE.with_z(HIGH.z)].map(|corner| corner * self.unit);
        if point.distance(point.clamp(low, high)) < 0.01 * self.unit {
            return low.midpoint(high);
        }
        self.panels.iter().fold(point + toward * (0.01 * self.unit), |at, Panel { corners, .. }| {
            let nearest = at.clamp(corners[0], corners[2]);
            nearest + (at - nearest).normalize_or(toward) * at.distance(nearest).max(HOVER * self.unit)
        })
    }
}
