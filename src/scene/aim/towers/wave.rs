//! A wave of creeps past some towers, worked out from start to end.
//!
//! A turret can hold its fire, so one query gives a tower's soonest hit on a creep, however far off that is. The soonest of
//! all those is fired, and so on. Firing only delays a tower's other hits, so an outdated answer is still a lower bound, and
//! is asked again only when it is the least: the lazy greedy method.

use super::super::shared::gun::{SPEED, TURN_RATE};
use super::super::shared::path::{route, waypoints};
use super::super::shared::target::drawn;
use super::params::{CREEPS, HEALTH, RELOAD, SECOND_PACE, SPACING, THIRD_PACE};
use super::tower::{Tower, towers};
use crate::path::waypoints::Pace;
use crate::scene::params::Settings;
use crate::{Aim, Mount, Path, PathEnd, Query, Result, Shooter, Shot, Turret, Vector, aim};

/// A tower that needs no time to turn is a turret that turns so many radians while a creep walks the lane.
const INSTANT: f64 = 1e9;

pub(super) struct Creep {
    pub enters: f64,
    pub pace: f64,
    /// When it reaches the end, or is destroyed.
    pub leaves: f64,
    /// When shots hit it, in order.
    pub hits: Vec<f64>,
}

/// One shot, with times on the scene's clock.
#[derive(Clone, Copy)]
pub(super) struct Firing {
    pub tower: usize,
    pub asked: f64,
    pub facing: Vector,
    pub creep: usize,
    pub aim: Aim,
}

pub(super) struct Wave {
    pub lane: Path,
    pub towers: Vec<Tower>,
    pub creeps: Vec<Creep>,
    pub health: usize,
    /// In the order in which they land.
    pub firings: Vec<Firing>,
    /// In radians a second.
    pub turn_rate: f64,
    /// Whether every search for a hit was finished.
    pub is_proven: bool,
    speed: f64,
}

/// A tower's next hit on one creep.
struct Chance {
    firing: Firing,
    /// If not, it is only known to come no sooner than `firing` does.
    is_current: bool,
}

/// A creep sets off as it enters, walks the lane once and is gone, so a loop is a lane that ends where it began.
fn lane(settings: &Settings) -> Result<Path> {
    let mut lane = waypoints(settings)?;
    if lane.looped && drawn(settings) && lane.points.first() != lane.points.last() {
        lane.points.extend(lane.points.first().copied());
    }
    if let Pace::Times(times) = &mut lane.pace {
        let start = times.first().copied().unwrap_or_default();
        times.iter_mut().for_each(|time| *time -= start);
    }
    route(settings, lane.with_looped(false).with_end(PathEnd::Vanish))
}

impl Wave {
    /// Each tower takes the creep that it can hit soonest, of those that other shots will not finish first.
    pub fn new(settings: &Settings) -> Result<Self> {
        let (lane, paces) = (lane(settings)?, [1.0, settings.get(&SECOND_PACE), settings.get(&THIRD_PACE)]);
        let (crossing, turn_rate) = (lane.duration().unwrap_or_default(), settings.radians(&TURN_RATE));
        let creep = |index: u32| {
            let (enters, pace) =
                (f64::from(index) * settings.get(&SPACING), paces[index as usize % paces.len()]);
            Creep { enters, pace, leaves: enters + crossing / pace, hits: Vec::new() }
        };
        let mut wave = Self {
            towers: towers(settings)?,
            creeps: (0..settings.get(&CREEPS)).map(creep).collect(),
            health: settings.get(&HEALTH) as usize,
            firings: Vec::new(),
            turn_rate: if turn_rate > 0.0 { turn_rate } else { INSTANT / crossing.max(1e-9) },
            is_proven: true,
            speed: settings.get(&SPEED),
            lane,
        };
        wave.fight(settings.get(&RELOAD))?;
        Ok(wave)
    }

    fn fight(&mut self, reload: f64) -> Result<()> {
        // When each tower is next free to turn, and where it then points.
        let mut free: Vec<_> = self.towers.iter().map(|tower| (0.0, Vector::planar(tower.ahead()))).collect();
        let mut chances = Vec::new();
        for pair in 0..free.len() * self.creeps.len() {
            let tower = pair % free.len();
            chances.extend(self.chance(tower, pair / free.len(), free[tower])?);
        }
        let lands = |chance: &Chance| chance.firing.aim.time;
        while let Some(next) =
            (0..chances.len()).min_by(|a, b| lands(&chances[*a]).total_cmp(&lands(&chances[*b])))
        {
            let Chance { firing, is_current } = chances[next];
            if !is_current {
                let renewed = self.chance(firing.tower, firing.creep, free[firing.tower])?;
                chances.splice(next..=next, renewed);
                continue;
            }
            free[firing.tower] = (firing.aim.fire_time + reload, firing.aim.direction);
            chances.iter_mut().for_each(|other| other.is_current &= other.firing.tower != firing.tower);
            let creep = &mut self.creeps[firing.creep];
            creep.hits.push(firing.aim.time);
            if creep.hits.len() == self.health {
                creep.leaves = firing.aim.time;
                chances.retain(|other| other.firing.creep != firing.creep);
            }
            self.firings.push(firing);
        }
        Ok(())
    }

    fn chance(
        &mut self,
        tower: usize,
        creep: usize,
        (asked, facing): (f64, Vector),
    ) -> Result<Option<Chance>> {
        if asked >= self.creeps[creep].leaves {
            return Ok(None);
        }
        let aim = aim(&self.query(&self.towers[tower], creep, asked, facing))?;
        self.is_proven &= aim.proven;
        let aim = Aim { time: asked + aim.time, fire_time: asked + aim.fire_time, ..aim };
        Ok(aim
            .hit
            .then_some(Chance { firing: Firing { tower, asked, facing, creep, aim }, is_current: true }))
    }

    pub fn end(&self) -> f64 {
        self.creeps.iter().fold(0.0, |end, creep| creep.leaves.max(end))
    }

    pub fn is_destroyed(&self, creep: &Creep) -> bool {
        creep.hits.len() == self.health
    }

    /// The question, at the time `asked`, of a tower that points along `facing`. It may turn at once, but fires at no
    /// creep that has yet to enter.
    pub fn query(&self, tower: &Tower, creep: usize, asked: f64, facing: Vector) -> Query<'_> {
        let (&Creep { enters, pace, .. }, half) = (&self.creeps[creep], 0.5 * tower.arc.to_radians());
        let mut mount = Mount::new(Vector::planar(tower.ahead()));
        mount.traverse = (tower.arc < 360.0).then_some([-half, half]);
        let shooter = Shooter::at(tower.position.truncate().to_array()).with_mount(mount);
        let shot = Shot::new(self.speed).with_delay((enters - asked).max(0.0));
        Query::new(shooter.with_turret(Turret::new(facing, self.turn_rate)), &self.lane, shot)
            .with_range([0.0, tower.range])
            .with_path_time((asked - enters) * pace)
            .with_path_rate(pace)
            .with_horizon((enters - asked + self.lane.duration().unwrap_or_default() / pace).max(0.0))
    }
}
