//! A wave of creeps past some towers, worked out from start to end.

use glam::DVec3;

use super::params::{CREEPS, HEALTH, RELOAD, SPACING, SPEED, TOWERS, TURN_RATE};
use crate::math::angle;
use crate::scene::params::Settings;
use crate::wire::List;
use crate::{Aim, BatchAims, Mount, Path, Query, Result, Shooter, Shot, Turret, Vector, aim, aim_along};

pub(super) const MOST_TOWERS: usize = 12;
/// The path rates of the creeps, by turns.
const PACES: [f64; 3] = [1.0, 1.3, 0.8];
/// A tower looks this many times over the whole wave, at most.
const MOST_LOOKS: f64 = 240.0;

record! {
    /// Angles are in degrees.
    struct Tower {
        position: DVec3,
        forward: f64,
        /// The whole width of its traverse.
        arc: f64,
        range: f64,
    } then |tower| {
        crate::math::check::non_negative("range", tower.range)?;
        if (0.0..=360.0).contains(&tower.arc) { Ok(tower) } else { Err(crate::math::check::refuse("arc", "from 0 to 360", tower.arc)) }
    }
}

impl Clone for Tower {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

pub(super) fn towers(settings: &Settings) -> Result<Vec<Tower>> {
    settings.read::<List<Tower, MOST_TOWERS>>(&TOWERS)
}

pub(super) struct Creep {
    pub enters: f64,
    pub pace: f64,
    /// When it reaches the end, or is destroyed.
    pub leaves: f64,
    /// When shots hit it.
    pub hits: Vec<f64>,
}

/// One shot, with times on the scene's clock.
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
    pub firings: Vec<Firing>,
    speed: f64,
    turn_rate: f64,
    look: f64,
}

impl Wave {
    /// Each tower in turn takes the creep that it can hit soonest, of those that other shots will not finish.
    pub fn new(settings: &Settings, lane: Path) -> Result<Self> {
        let crossing = lane.duration().unwrap_or_default();
        let creep = |index: u32| {
            let (enters, pace) =
                (f64::from(index) * settings.get(&SPACING), PACES[index as usize % PACES.len()]);
            Creep { enters, pace, leaves: enters + crossing / pace, hits: Vec::new() }
        };
        let mut wave = Self {
            towers: towers(settings)?,
            creeps: (0..settings.get(&CREEPS)).map(creep).collect(),
            health: settings.get(&HEALTH) as usize,
            firings: Vec::new(),
            speed: settings.get(&SPEED),
            turn_rate: settings.radians(&TURN_RATE),
            look: 0.0,
            lane,
        };
        let end = wave.end();
        wave.look = (end / MOST_LOOKS).max(1e-9);
        let forward = |tower: &Tower| Vector::planar(angle::unit(tower.forward.to_radians()));
        let mut next: Vec<_> = wave.towers.iter().map(|tower| (0.0, forward(tower))).collect();
        while let Some(tower) =
            (0..next.len()).filter(|it| next[*it].0 < end).min_by(|a, b| next[*a].0.total_cmp(&next[*b].0))
        {
            let (asked, facing) = next[tower];
            next[tower].0 += wave.look;
            let Some(firing) = wave.choose(tower, asked, facing)? else { continue };
            let (creep, lands) = (&mut wave.creeps[firing.creep], firing.aim.time);
            creep.hits.push(lands);
            if creep.hits.len() == wave.health {
                creep.leaves = creep.hits.iter().fold(lands, |last, hit| hit.max(last));
            }
            next[tower] = (
                (firing.aim.fire_time + settings.get(&RELOAD)).max(asked + 0.1 * wave.look),
                firing.aim.direction,
            );
            wave.firings.push(firing);
        }
        Ok(wave)
    }

    pub fn end(&self) -> f64 {
        self.creeps.iter().fold(0.0, |end, creep| creep.leaves.max(end))
    }

    /// The question of a tower that points along `facing`, about a creep at the start of the lane.
    pub fn query(&self, tower: &Tower, facing: Vector) -> Query<'_> {
        let half = 0.5 * tower.arc.to_radians();
        let mut mount = Mount::new(Vector::planar(angle::unit(tower.forward.to_radians())));
        mount.traverse = (tower.arc < 360.0).then_some([-half, half]);
        let mut shooter = Shooter::at(tower.position.truncate().to_array()).with_mount(mount);
        shooter.turret = (self.turn_rate > 0.0).then(|| Turret::new(facing, self.turn_rate));
        // Long enough to swing across the arc and reach its rim. A later chance can wait for the next look.
        let swing = if self.turn_rate > 0.0 { 2.0 * half / self.turn_rate } else { 0.0 };
        let horizon = (tower.range / self.speed + swing).min(MOST_LOOKS * self.look);
        Query::new(shooter, &self.lane, Shot::new(self.speed))
            .with_range([0.0, tower.range])
            .with_horizon(horizon)
    }

    pub fn query_of(&self, Firing { tower, asked, facing, creep, .. }: &Firing) -> Query<'_> {
        let Creep { enters, pace, .. } = self.creeps[*creep];
        self.query(&self.towers[*tower], *facing).with_path_time((asked - enters) * pace).with_path_rate(pace)
    }

    fn choose(&self, tower: usize, asked: f64, facing: Vector) -> Result<Option<Firing>> {
        let is_open = |it: &Creep| it.enters <= asked && asked < it.leaves && it.hits.len() < self.health;
        let open: Vec<_> = (0..self.creeps.len()).filter(|index| is_open(&self.creeps[*index])).collect();
        let clock = |&index: &usize| {
            ((asked - self.creeps[index].enters) * self.creeps[index].pace, self.creeps[index].pace)
        };
        let (times, rates): (Vec<_>, Vec<_>) = open.iter().map(clock).unzip();
        let mut aims = BatchAims::<2>::default();
        aim_along(&self.query(&self.towers[tower], facing), &times, Some(&rates), &mut aims)?;
        let soonest =
            (0..open.len()).filter(|it| aims.hit[*it]).min_by(|a, b| aims.time[*a].total_cmp(&aims.time[*b]));
        let Some(best) = soonest else { return Ok(None) };
        let query =
            self.query(&self.towers[tower], facing).with_path_time(times[best]).with_path_rate(rates[best]);
        let aim = aim(&query)?;
        let aim = Aim { time: asked + aim.time, fire_time: asked + aim.fire_time, ..aim };
        Ok(aim.hit.then_some(Firing { tower, asked, facing, creep: open[best], aim }))
    }
}
