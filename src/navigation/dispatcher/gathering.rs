//! The places of a group round one point.
//!
//! They are a close-packed lattice, hexagonal in the plane and face-centred cubic in space, flooded out from the point.
//! Members take them as they come near, deepest first, so that nobody has to pass a ship that has stopped. Two neighbours
//! swap places whenever that shortens their ways, as in TSWAP (Okumura and Défago, 2022).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec3;

use crate::math::Dimensions;
use crate::navigation::id::Id;
use crate::navigation::route::{Names, Space, name, nudged};
use crate::navigation::tuning::{LEAST_ROOM, SPACING};

#[derive(Clone, Debug)]
pub(crate) struct Gathering {
    pub point: DVec3,
    /// Of its largest member.
    pub radius: f64,
    /// How far the group reaches from the point, round walls.
    pub extent: f64,
    /// In the order in which they are filled.
    pub places: Vec<Place>,
    /// The last tick at which a member was given a place, or settled.
    pub advanced_at: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub point: DVec3,
    pub tenant: Tenant,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tenant {
    Nobody,
    Coming(Id),
    /// A member has settled there, or it has turned out to be of no use.
    Closed,
}

struct Site {
    point: DVec3,
    /// From the gathering's point, round walls.
    distance: f64,
    /// Whether a ship can stand there, and not only pass.
    is_place: bool,
    neighbours: Vec<usize>,
}

/// The radius of a circle, or in space a sphere, that holds so many ships with ease.
pub(crate) fn room_for(count: usize, radius: f64, dimensions: Dimensions) -> f64 {
    SPACING
        * radius
        * if dimensions == Dimensions::Two { (count as f64).sqrt() } else { libm::cbrt(count as f64) }
}

/// To a site's neighbours: six in its own layer, three above and three below.
#[rustfmt::skip]
const STEPS: [[i64; 3]; 12] = [
    [1, 0, 0], [0, 1, 0], [-1, 1, 0], [-1, 0, 0], [0, -1, 0], [1, -1, 0],
    [0, 0, 1], [-1, 0, 1], [0, -1, 1], [0, 0, -1], [1, 0, -1], [0, 1, -1],
];

/// A site of the lattice whose neighbours are 1 apart.
fn lattice_point(at: [i64; 3]) -> DVec3 {
    let [along, across, layer] = at.map(|axis| axis as f64);
    DVec3::new(
        along + 0.5 * (across + layer),
        0.75_f64.sqrt() * (across + layer / 3.0),
        (2.0_f64 / 3.0).sqrt() * layer,
    )
}

/// The sites nearest to `center`, until `count` of them are places. `is_taken` rules out where other ships are parked.
fn flood(
    space: &Space,
    center: DVec3,
    radius: f64,
    count: usize,
    is_taken: &dyn Fn(DVec3) -> bool,
) -> Vec<Site> {
    let (spacing, least) = (SPACING * radius, LEAST_ROOM * radius);
    let key = |at: [i64; 3]| name(&at.map(i64::cast_unsigned));
    let (mut sites, mut known, mut places) = (Vec::<Site>::new(), Names::default(), 0);
    // Each offer is a lattice point and the site that it is reached from.
    let (mut offers, mut open) = (vec![([0; 3], center, 0.0)], BinaryHeap::from([Reverse((0_u64, 0_usize))]));
    while places < count
        && sites.len() < 64 * count
        && let Some(Reverse((_, offer))) = open.pop()
    {
        let (at, from, distance) = offers[offer];
        if known.contains_key(&key(at)) {
            continue;
        }
        let exact = center + lattice_point(at) * spacing;
        let nearest = space.nearest(exact, 2.0 * radius);
        let (point, room) = if nearest.0 < least {
            nudged(space, exact, nearest, [1.01 * least, 0.6 * spacing])
        } else {
            (exact, nearest.0)
        };
        if room < 0.9 * radius || !space.is_clear(from, point, 0.5 * radius) {
            continue;
        }
        let steps = STEPS[..space.dimensions.pick(6, 12)].iter();
        let adjacent = Vec::from_iter(steps.map(|step| [0, 1, 2].map(|axis| at[axis] + step[axis])));
        let index_of = |at: [i64; 3]| known.get(&key(at)).map(|index| *index as usize);
        let mut neighbours: Vec<_> = adjacent.iter().filter_map(|at| index_of(*at)).collect();
        let is_crowded = neighbours
            .iter()
            .any(|it| sites[*it].is_place && sites[*it].point.distance(point) < 0.97 * spacing);
        neighbours.retain(|it| space.is_clear(point, sites[*it].point, 0.5 * radius));
        let index = sites.len();
        neighbours.iter().for_each(|it| sites[*it].neighbours.push(index));
        // In the open, the straight distance keeps the crowd round and not hexagonal.
        let distance = if space.is_clear(center, point, 0.0) { center.distance(point) } else { distance };
        let is_place = room >= least && !is_crowded && !is_taken(point);
        places += usize::from(is_place);
        known.insert(key(at), index as u32);
        sites.push(Site { point, distance, is_place, neighbours });
        for at in adjacent {
            open.push(Reverse(((distance + spacing).to_bits(), offers.len())));
            offers.push((at, point, distance + spacing));
        }
    }
    sites
}

impl Gathering {
    /// Places round `center` for `count` ships that were sent to `point`. `approach` gives points
    /// that members will come from, so far from the end of their ways.
    pub fn new(
        space: &Space,
        [point, center]: [DVec3; 2],
        radius: f64,
        count: usize,
        is_taken: &dyn Fn(DVec3) -> bool,
        approach: &dyn Fn(f64) -> Vec<DVec3>,
    ) -> Self {
        let sites = flood(space, center, radius, count + count / 4 + 6, is_taken);
        let places = || (0..sites.len()).filter(|site| sites[*site].is_place);
        let inner = places().nth(count.saturating_sub(1)).map_or(sites.len(), |last| last + 1);
        let extent = sites[..inner].last().map_or(0.0, |site| site.distance);
        // A site's depth is its distance from where members come in, round walls (Dijkstra's algorithm). That place is
        // taken to be further off than it is, so that the crowd fills with a flat front and has no hollow to clog.
        let (mut open, mut depths) = (BinaryHeap::new(), vec![f64::INFINITY; inner]);
        for from in approach(extent + SPACING * radius) {
            let (far, before) = (from + (from - center) * 3.0, open.len());
            let offer = |site: usize| Reverse((far.distance(sites[site].point).to_bits(), site));
            open.extend((0..inner).filter(|site| space.is_clear(from, sites[*site].point, 0.0)).map(offer));
            let nearest = (0..inner)
                .min_by(|a, b| sites[*a].point.distance(from).total_cmp(&sites[*b].point.distance(from)));
            open.extend(nearest.filter(|_| open.len() == before).map(offer));
        }
        let mut order = Vec::new();
        while let Some(Reverse((depth, site))) = open.pop() {
            if depths.get(site).is_some_and(|depth| depth.is_infinite()) {
                depths[site] = f64::from_bits(depth);
                order.push(site);
                let offer = |next: &usize| {
                    Reverse((
                        (depths[site] + sites[site].point.distance(sites[*next].point)).to_bits(),
                        *next,
                    ))
                };
                open.extend(sites[site].neighbours.iter().map(offer));
            }
        }
        // If all the members are there already, the middle is deepest.
        order.extend((0..inner).rev().filter(|site| depths[*site].is_infinite()));
        let order = order.into_iter().rev().chain(inner..sites.len()).filter(|site| sites[*site].is_place);
        Self {
            point,
            radius,
            extent,
            advanced_at: 0.0,
            places: order.map(|site| Place { point: sites[site].point, tenant: Tenant::Nobody }).collect(),
        }
    }

    /// Whether a ship that stops for good at this place could be in the way of one that is bound for a deeper place.
    pub fn is_needed(&self, place: usize) -> bool {
        let (point, reach) = (self.places[place].point, 1.8 * SPACING * self.radius);
        self.places[..place].iter().any(|other| {
            matches!(other.tenant, Tenant::Coming(_)) && other.point.distance_squared(point) < reach * reach
        })
    }
}
