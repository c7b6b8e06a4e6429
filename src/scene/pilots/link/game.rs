//! The game that two tabs play.

use std::collections::VecDeque;

use glam::DVec2;

use super::super::cast::{ball, rock, ship};
use super::super::params::USUAL_GUN;
use crate::wire::{Context, Reader, Value, snapshot};
use crate::{BodySpec, Controls, Engine, Id, Path, Pilot, Result, Team, World};

const HASH_EVERY: u64 = 30;
const HASHES_KEPT: usize = 8;
const LONGEST_SNAPSHOT: usize = 1_000_000;

/// One game: a world, and each side's controls for its coming ticks.
#[derive(Clone)]
pub(super) struct Match {
    pub world: World,
    pub ships: [Id; 2],
    pub inputs: [VecDeque<Controls>; 2],
    /// Each side's latest ticks and hashes.
    pub hashes: [VecDeque<(u64, String)>; 2],
}

fn spawn(world: &mut World, side: usize) -> Result<Id> {
    let (at, heading) =
        [(DVec2::new(-330.0, -90.0), 0.0), (DVec2::new(330.0, 90.0), std::f64::consts::PI)][side];
    world.add_ship(
        ship(at, heading, 1.0, Engine::new(130.0, 130.0, 2.8), Pilot::network())?
            .with_team(Team(side as u32))
            .with_gun(USUAL_GUN),
    )
}

impl Match {
    pub fn new() -> Result<Self> {
        let mut world = World::new(1);
        let ships = [spawn(&mut world, 0)?, spawn(&mut world, 1)?];
        let orbit = Path::circle([0.0, 0.0], 130.0, 0.25, 1.5)?;
        world.add_body(rock(crate::Vector::ZERO, 45.0)?)?;
        world.add_body(BodySpec::on_path(orbit, ball(18.0)?))?;
        Ok(Self::between(world, ships))
    }

    /// With no controls or hashes yet.
    pub fn between(world: World, ships: [Id; 2]) -> Self {
        Self { world, ships, inputs: Default::default(), hashes: Default::default() }
    }

    pub fn to_value(&self) -> Value {
        let ships = Value::numbers(&self.ships.map(|ship| ship.0.into()));
        Value::object([("world", self.world.snapshot().into()), ("ships", ships)])
    }

    pub fn read(input: &Reader) -> Result<Self> {
        let ships = input.get("ships")?.vector()?;
        let world = snapshot::from_text(
            &input.get("world")?.text_up_to(LONGEST_SNAPSHOT, "a snapshot")?,
            &Context::BARE,
        )?;
        Ok(Self::between(world, [ships.x, ships.y].map(|ship| Id(ship as u32))))
    }

    pub fn note_hash(&mut self, side: usize, tick: u64, hash: String) {
        if self.hashes[side].back().is_none_or(|last| last.0 < tick) {
            self.hashes[side].push_back((tick, hash));
        }
        if self.hashes[side].len() > HASHES_KEPT {
            self.hashes[side].pop_front();
        }
    }

    /// Runs every tick that both sides have spoken for. A destroyed ship comes back.
    pub fn run(&mut self, own: usize) -> Result<()> {
        while self.inputs.iter().all(|queue| !queue.is_empty()) {
            for side in 0..2 {
                if !self.world.get(self.ships[side]).is_ok_and(|ship| ship.alive) {
                    self.ships[side] = spawn(&mut self.world, side)?;
                }
                let controls = self.inputs[side].pop_front().unwrap_or_default();
                self.world.control_at(self.ships[side], self.world.tick(), controls)?;
            }
            self.world.step(1)?;
            if self.world.tick().is_multiple_of(HASH_EVERY) {
                self.note_hash(own, self.world.tick(), self.world.hash());
            }
        }
        Ok(())
    }

    /// The latest tick that both have hashed, with each side's hash.
    pub fn compared(&self) -> Option<(u64, [&str; 2])> {
        let twin = |tick| self.hashes[1].iter().find(|other| other.0 == tick);
        self.hashes[0]
            .iter()
            .rev()
            .find_map(|(tick, hash)| Some((*tick, [hash.as_str(), twin(*tick)?.1.as_str()])))
    }
}
