//! What is under way for several ships at once. A search is saved as it stands, so no tick has to do it again.

use glam::DVec3;

use super::guide::Size;
use super::object::Amount;
use crate::navigation::dispatcher::Dispatcher;
use crate::navigation::dispatcher::gathering::{Gathering, Place, Tenant};
use crate::navigation::giving_way::shuffle::{Leg, Post, Shuffle, Stage};
use crate::navigation::route::{Asker, Inquiry, Key, Node, Outward, Query, Router, Search, TOP_LEVEL};
use crate::wire::{Flat, List, Optional, Sparse};
use crate::world::MOST_ENTITIES;
use crate::{Error, Id};

/// A key without its z, a point, the room, the cost, and the parent, which is negative for a node that is open.
const NUMBERS_A_NODE: usize = 9;

record!(Dispatcher { router: Flat<Router>, shuffles: Listed<Shuffle>, gatherings: Listed<Gathering> });
record!(Router { inquiries: Listed<Inquiry> });

type Listed<W> = List<W, MOST_ENTITIES>;

record! {
    Inquiry {
        query: Flat<Query>,
        askers: Listed<Asker>,
        origin: DVec3,
        level: u64,
        work: u32,
        outward: Optional<Outward>,
        inward: Optional<Search>,
        is_walled_in as "walledIn": Sparse<bool>,
    }
}

record!(Asker { id: Id, since: f64, from: DVec3, entry: Optional<Key> });

record! {
    Outward { search: Search, nearest: Optional<u32>, fruitless: u32 }
    then |outward| match outward.nearest.is_none_or(|index| (index as usize) < outward.search.nodes.len()) {
        true => Ok(outward),
        false => Err(Error::new("nearest", "is not among the nodes")),
    }
}

fn key([level, x, y, z]: [f64; 4]) -> crate::Result<Key> {
    match (0.0..=TOP_LEVEL as f64).contains(&level) {
        true => Ok(Key { level: level as i64, at: [x as i64, y as i64, z as i64] }),
        false => Err(Error::new("", "names a cell that no chart has")),
    }
}

fn key_numbers(key: &Key) -> [f64; 4] {
    [key.level, key.at[0], key.at[1], key.at[2]].map(|number| number as f64)
}

// A z of 0 is left out.
via! {
    Key = List<f64, 4>,
    |row, _| match row[..] {
        [level, x, y] => key([level, x, y, 0.0]),
        [level, x, y, z] => key([level, x, y, z]),
        _ => Err(Error::new("", "must hold a level and two or three coordinates")),
    },
    |key| key_numbers(key)[..if key.at[2] == 0 { 3 } else { 4 }].to_vec(),
}

record!(
    struct SavedSearch {
        radius: Size,
        nodes: List<f64>,
        /// The z of each node's key, unless all are 0.
        layers: Sparse<List<f64>>,
    }
);

via! {
    Search = SavedSearch,
    |SavedSearch { radius, nodes, layers }, _| {
        let (rows, _) = nodes.as_chunks::<NUMBERS_A_NODE>();
        let node = |(index, &[level, at_x, at_y, x, y, z, room, cost, parent]): (usize, &[f64; _])| {
            let (is_closed, parent) = (parent >= 0.0, if parent >= 0.0 { parent } else { -1.0 - parent });
            if parent >= rows.len() as f64 || cost < 0.0 {
                return Err(Error::new("nodes", "are not those of a search"));
            }
            Ok(Node { key: key([level, at_x, at_y, layers.get(index).copied().unwrap_or(0.0)])?, point: DVec3::new(x, y, z), room, cost, parent: parent as u32, is_closed })
        };
        Ok(Search::new(radius, rows.iter().enumerate().map(node).collect::<crate::Result<_>>()?))
    },
    |search| {
        let row = |&Node { key, point, room, cost, parent, is_closed }: &Node| {
            let ([level, at_x, at_y, _], parent) = (key_numbers(&key), f64::from(parent));
            [level, at_x, at_y, point.x, point.y, point.z, room, cost, if is_closed { parent } else { -1.0 - parent }]
        };
        let layers = search.nodes.iter().map(|node| node.key.at[2] as f64);
        let layers = if layers.clone().all(|z| z == 0.0) { Vec::new() } else { layers.collect() };
        SavedSearch { radius: search.radius, nodes: search.nodes.iter().flat_map(row).collect(), layers }
    },
}

record!(Shuffle { legs: List<Leg>, posts: Listed<Post>, stage: Stage, deadline: f64 } then |shuffle| {
    match shuffle.legs.iter().all(|leg| shuffle.posts.iter().take(64).any(|post| post.ship == leg.ship)) {
        true => Ok(shuffle),
        false => Err(Error::new("legs", "must be those of ships that have posts")),
    }
});
names! {
    Stage as "" {
        "loosening" => Loosening,
        "passing" => Passing,
    }
}

record!(Leg { ship: Id, to: DVec3 });
record!(Post { ship: Id, point: DVec3, radius: Size, leaves: Sparse<bool> });
record!(Gathering { point: DVec3, radius: Size, extent: Amount, places: List<Place>, advanced_at: f64 });

record!(
    struct SavedPlace {
        point: DVec3,
        ship: Optional<Id>,
        closed: Sparse<bool>,
    }
);

via! {
    Place = SavedPlace,
    |SavedPlace { point, ship, closed }, _| Ok(Place { point, tenant: ship.map_or(if closed { Tenant::Closed } else { Tenant::Nobody }, Tenant::Coming) }),
    |&Place { point, tenant }| SavedPlace { point, ship: if let Tenant::Coming(id) = tenant { Some(id) } else { None }, closed: tenant == Tenant::Closed },
}
