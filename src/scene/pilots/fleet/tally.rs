//! Counts of what has happened in a run so far.

use super::super::cast::{OURS, THEIRS};
use super::super::names::{Kind, Name};
use super::super::params::Layout;
use super::super::run::Run;
use crate::scene::readout::Values;
use crate::scene::words::count;
use crate::{EntityKind, EventKind, Id};

#[derive(Default)]
pub(super) struct Tally {
    pub collisions: usize,
    pub hits: usize,
    shots: usize,
    destroyed: usize,
    /// Of the ships destroyed, those of our side and of theirs.
    losses: [usize; 2],
    is_star_lost: bool,
    shot_down: usize,
    arrived: usize,
    travellers: usize,
    ships: usize,
    missiles: usize,
}

/// Whether a shot that strikes this is a hit: it is a ship, or an enemy's body. Anything else only stops the shot.
pub(super) fn is_target(run: &Run, id: Id) -> bool {
    Name::of(&run.world, id).is_some_and(|name| name.kind == Kind::Ship)
        || run.cast.world.get(id).is_ok_and(|body| body.team == Some(THEIRS))
}

impl Tally {
    pub fn of(run: &Run) -> Self {
        let flying = |kind| run.world.entities().filter(|entity| entity.kind == kind).count();
        let mut tally = Self {
            arrived: run.travellers().filter(|ship| run.has_arrived(ship)).count(),
            travellers: run.travellers().count(),
            ships: flying(EntityKind::Ship),
            missiles: flying(EntityKind::Missile),
            ..Self::default()
        };
        for event in run.past_events() {
            match event.kind {
                EventKind::Collision { .. } => tally.collisions += 1,
                EventKind::Shot { .. } => tally.shots += 1,
                EventKind::Hit { target, .. } if is_target(run, target) => tally.hits += 1,
                EventKind::Destroyed { id } if is_target(run, id) => {
                    let team = run.cast.world.get(id).ok().and_then(|ship| ship.team);
                    tally.destroyed += 1;
                    tally.losses[0] += usize::from(team == Some(OURS));
                    tally.losses[1] += usize::from(team == Some(THEIRS));
                    tally.is_star_lost |= id == run.cast.star;
                }
                EventKind::Destroyed { .. } => tally.shot_down += 1,
                _ => {}
            }
        }
        tally
    }

    pub fn words(&self, layout: Layout) -> String {
        let (collisions, hits) = (count(self.collisions, "collision"), count(self.hits, "hit"));
        match layout {
            Layout::Ring
            | Layout::Asteroids
            | Layout::Door
            | Layout::Maze
            | Layout::Drift
            | Layout::Hangar => {
                format!("{} of {} arrived, {collisions}", self.arrived, self.travellers)
            }
            Layout::Convoy => collisions,
            Layout::Carrier | Layout::Space => format!(
                "{} shot down, {collisions}. The defenders have lost {}{}, and the raiders {}",
                count(self.shot_down, "missile"),
                if self.is_star_lost { "the carrier and " } else { "" },
                count(self.losses[0] - usize::from(self.is_star_lost), "fighter"),
                count(self.losses[1], "ship"),
            ),
            Layout::Swarm => format!(
                "{} and {}, {hits}, {collisions}",
                count(self.ships, "ship"),
                count(self.missiles, "missile")
            ),
            Layout::Faults => format!("{hits}, {collisions}"),
            Layout::Dogfight | Layout::Command | Layout::Fly => {
                format!("{hits}, {collisions}, {} destroyed", self.destroyed)
            }
        }
    }

    pub fn report(&self, layout: Layout, values: &mut Values) {
        let counts = [
            ("collisions", self.collisions),
            ("shots", self.shots),
            ("hits", self.hits),
            ("destroyed", self.destroyed),
            ("arrived", self.arrived),
            ("travellers", self.travellers),
            ("ships", self.ships),
            ("missiles", self.missiles),
        ];
        let of_raid = [
            ("shotDown", self.shot_down),
            ("defendersLost", self.losses[0]),
            ("raidersLost", self.losses[1]),
        ];
        for (name, count) in counts.iter().chain(if layout.is_raid() { &of_raid[..] } else { &[] }) {
            values.count(name, *count);
        }
    }
}
