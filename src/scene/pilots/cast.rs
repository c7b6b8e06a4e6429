//! Who starts where, in each layout.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::DVec2;

use crate::math::angle;
use crate::math::random::Random;
use crate::scene::draw::Bounds;
use crate::scene::params::Settings;
use crate::{
    Airframe, Avoidance, BodySpec, Collider, Engine, EntityKind, Gun, Id, Job, Launch, MissileSpec, Part,
    Pilot, Result, ShipSpec, Team, Vector, World,
};

pub(super) const OURS: Team = Team(0);
pub(super) const THEIRS: Team = Team(1);
pub(super) const GUN: Gun = Gun { speed: 300.0, range: 400.0, reload: 0.5, damage: 1.0 };
pub(super) const HEALTH: f64 = 12.0;
/// A ship's outline: nose, wing, notch, wing.
pub(super) const HULL: [[f64; 2]; 4] = [[10.0, 0.0], [-7.0, 7.0], [-3.5, 0.0], [-7.0, -7.0]];
const MISSILE_EVERY: u64 = 420;

pub(super) fn ship(at: DVec2, heading: f64, engine: Engine, pilot: Pilot) -> Result<ShipSpec> {
    let [nose, left, notch, right] = HULL;
    let hull = Collider::new([Part::triangle(nose, left, notch), Part::triangle(nose, notch, right)])?;
    Ok(ShipSpec::new(Vector::planar(at), heading, hull, engine, pilot).with_health(HEALTH))
}

pub(super) fn rock(at: DVec2, radius: f64) -> Result<BodySpec> {
    Ok(BodySpec::new(Vector::planar(at), Collider::new([Part::sphere(Vector::ZERO, radius)])?))
}

fn fly(to: DVec2) -> Pilot {
    Pilot::remote([Job::fly(Vector::planar(to))])
}

fn point(x: f64, y: f64) -> DVec2 {
    DVec2::new(x, y)
}

/// A layout, set up in a world.
#[derive(Clone)]
pub(super) struct Cast {
    pub world: World,
    engine: Engine,
    avoidance: Avoidance,
    /// What to call a ship on the stage.
    pub names: Vec<(Id, &'static str)>,
    /// The ship that is selected at first. In `fly`, the player.
    pub star: Id,
    pub captions: Vec<(DVec2, &'static str)>,
    pub field: Bounds,
    /// How many seconds it runs before it starts again.
    pub duration: f64,
    /// How many missiles to keep in the air, in a swarm.
    pub missiles: usize,
}

impl Cast {
    pub fn new(settings: &Settings, avoidance: Avoidance) -> Result<Self> {
        let (number, seed) = (|name| settings.number(name), settings.number("seed") as u64);
        let mut cast = Self {
            world: World::new(seed),
            engine: Engine::new(number("maxSpeed"), number("acceleration"), number("turnRate").to_radians()),
            avoidance,
            names: Vec::new(),
            star: Id(0),
            captions: Vec::new(),
            field: Bounds::around(DVec2::ZERO, point(520.0, 280.0)),
            duration: 600.0,
            missiles: if settings.is("layout", "swarm") { number("missiles") as usize } else { 0 },
        };
        let random = &mut Random(seed);
        cast.star = match settings.text("layout") {
            "ring" => cast.ring(number("ships") as u32),
            "asteroids" => cast.asteroids(number("rocks") as u32, random),
            "dogfight" => cast.dogfight(random),
            "convoy" => cast.convoy(random),
            "command" => cast.command(),
            "fly" => cast.solo(random),
            "swarm" => cast.swarm(number("crowd") as u32, random),
            _ => cast.faults(),
        }?;
        Ok(cast)
    }

    pub fn spec(&self, at: DVec2, heading: f64, pilot: Pilot) -> Result<ShipSpec> {
        ship(at, heading, self.engine, pilot.with_avoidance(self.avoidance))
    }

    fn civilian(&mut self, at: DVec2, heading: f64, pilot: Pilot) -> Result<Id> {
        self.world.add_ship(self.spec(at, heading, pilot)?)
    }

    /// A ship of a team, facing the middle.
    fn named(
        &mut self,
        name: &'static str,
        at: DVec2,
        team: Team,
        pilot: Pilot,
        gun: Option<Gun>,
    ) -> Result<Id> {
        let spec = self.spec(at, angle::of(-at), pilot)?.with_team(team);
        let id = self.world.add_ship(if let Some(gun) = gun { spec.with_gun(gun) } else { spec })?;
        self.names.push((id, name));
        Ok(id)
    }

    /// Scatters rocks within `reach` of the origin, clear of the ships.
    fn rocks(&mut self, count: u32, reach: DVec2, drift: f64, random: &mut Random) -> Result<()> {
        for _ in 0..count {
            let at = point(random.between(-1.0, 1.0), random.between(-1.0, 1.0)) * reach;
            let (radius, velocity) = (
                random.between(10.0, 45.0),
                angle::unit(random.between(0.0, TAU)) * random.between(0.0, drift),
            );
            let mut ships = self.world.entities().filter(|entity| entity.kind == EntityKind::Ship);
            let clear = ships.all(|ship| ship.position.xy().distance(at) > radius + 60.0);
            drop(ships);
            if clear {
                self.world.add_body(rock(at, radius)?.with_velocity(Vector::planar(velocity)))?;
            }
        }
        Ok(())
    }

    fn ring(&mut self, ships: u32) -> Result<Id> {
        (self.field, self.duration) = (
            Bounds::around(DVec2::ZERO, DVec2::splat(600.0)),
            (1700.0 + 10.0 * f64::from(ships)) / self.engine.max_speed,
        );
        let ids =
            angle::around(ships).map(|out| self.civilian(-600.0 * out, angle::of(out), fly(600.0 * out)));
        ids.collect::<Result<Vec<_>>>().map(|ids| ids[0])
    }

    fn asteroids(&mut self, rocks: u32, random: &mut Random) -> Result<Id> {
        (self.field, self.duration) =
            (Bounds::around(DVec2::ZERO, point(820.0, 430.0)), 2700.0 / self.engine.max_speed);
        let star = self.civilian(point(-800.0, 0.0), 0.0, fly(point(800.0, 0.0)))?;
        self.rocks(rocks, DVec2::splat(500.0), 12.0, random).map(|()| star)
    }

    fn trader_route(&self) -> Pilot {
        Pilot::trader([[-420.0, -220.0], [420.0, -220.0], [420.0, 220.0], [-420.0, 220.0]])
    }

    fn dogfight(&mut self, random: &mut Random) -> Result<Id> {
        self.duration = 32.0;
        self.named("aggressive", point(-460.0, 110.0), OURS, Pilot::aggressive(), Some(GUN))?;
        let star = self.named("aggressive", point(-480.0, -60.0), OURS, Pilot::aggressive(), Some(GUN))?;
        self.named("coward", point(-130.0, -170.0), OURS, Pilot::coward(), None)?;
        self.named("aggressive", point(470.0, -120.0), THEIRS, Pilot::aggressive(), Some(GUN))?;
        self.named("aggressive", point(490.0, 40.0), THEIRS, Pilot::aggressive(), Some(GUN))?;
        self.named("rammer", point(560.0, 200.0), THEIRS, Pilot::rammer(), None)?;
        self.named("passive", point(190.0, 170.0), THEIRS, Pilot::passive(), None)?;
        let trader = self.civilian(point(-420.0, 230.0), -FRAC_PI_2, self.trader_route())?;
        self.names.push((trader, "trader"));
        self.rocks(6, point(330.0, 230.0), 3.0, random).map(|()| star)
    }

    fn convoy(&mut self, random: &mut Random) -> Result<Id> {
        self.duration = 90.0;
        let engine = Engine { max_speed: 0.7 * self.engine.max_speed, ..self.engine };
        let route = Pilot::trader([
            [0.0, -120.0],
            [430.0, -190.0],
            [400.0, 200.0],
            [-60.0, 110.0],
            [-450.0, 200.0],
            [-420.0, -180.0],
        ]);
        let mut ahead = self.world.add_ship(
            ship(point(-150.0, -200.0), 0.0, engine, route.with_avoidance(self.avoidance))?.with_team(OURS),
        )?;
        self.names.push((ahead, "leader"));
        for place in 1..=5 {
            let at = point(-150.0 - 65.0 * f64::from(place), -200.0);
            ahead = self.civilian(at, 0.0, Pilot::remote([Job::follow(ahead, 65.0)]))?;
        }
        self.rocks(16, point(480.0, 260.0), 3.0, random).map(|()| ahead)
    }

    fn command(&mut self) -> Result<Id> {
        let first = [Job::fly([-120.0, 150.0]), Job::fly([40.0, -20.0]).with_parallel([Job::wait(6.0)])];
        let star = self.named("", point(-440.0, 60.0), OURS, Pilot::remote(first), Some(GUN))?;
        self.named("", point(-440.0, -120.0), OURS, Pilot::remote([]), Some(GUN))?;
        self.named("", point(400.0, 150.0), THEIRS, Pilot::passive(), None)?;
        self.named("", point(300.0, -60.0), THEIRS, Pilot::passive(), None)?;
        self.named(
            "",
            point(460.0, -220.0),
            THEIRS,
            Pilot::trader([[120.0, -220.0], [460.0, -220.0]]),
            None,
        )?;
        for (x, y, radius) in [(-250.0, 105.0, 38.0), (-130.0, -110.0, 48.0), (170.0, 110.0, 30.0)] {
            self.world.add_body(rock(point(x, y), radius)?)?;
        }
        Ok(star)
    }

    fn solo(&mut self, random: &mut Random) -> Result<Id> {
        let quick = Gun { reload: 0.2, ..GUN };
        let star = self.world.add_ship(
            ship(point(-330.0, -20.0), 0.0, self.engine, Pilot::player())?.with_team(OURS).with_gun(quick),
        )?;
        self.names.push((star, "you"));
        self.engine.max_speed *= 0.6;
        self.named("", point(420.0, 220.0), THEIRS, self.trader_route(), None)?;
        self.named("", point(20.0, -190.0), THEIRS, Pilot::trader([[-20.0, 200.0], [20.0, -190.0]]), None)?;
        self.named(
            "",
            point(250.0, 30.0),
            THEIRS,
            Pilot::trader([[380.0, -130.0], [330.0, 150.0], [170.0, 0.0]]),
            None,
        )?;
        self.rocks(5, point(380.0, 180.0), 0.0, random).map(|()| star)
    }

    fn faults(&mut self) -> Result<Id> {
        (self.field, self.duration) = (Bounds::around(DVec2::ZERO, point(720.0, 320.0)), 18.0);
        self.captions = vec![
            (point(-520.0, -300.0), "Goes wide"),
            (point(0.0, -300.0), "Never aims"),
            (point(520.0, -300.0), "Collides"),
        ];
        let star = self.civilian(point(-520.0, -230.0), FRAC_PI_2, fly(point(-520.0, 250.0)))?;
        self.world.add_body(rock(point(-520.0, 0.0), 45.0)?)?;
        self.world.add_ship(
            self.spec(point(0.0, -110.0), 0.0, Pilot::aggressive())?.with_team(OURS).with_gun(GUN),
        )?;
        self.world.add_body(rock(point(0.0, -20.0), 10.0)?.with_team(THEIRS))?;
        for side in [-1.0, 1.0] {
            self.civilian(
                point(520.0 + 40.0 * side, -260.0),
                FRAC_PI_2,
                fly(point(520.0 + 40.0 * side, 290.0)),
            )?;
            self.world.add_body(rock(point(520.0 + 60.0 * side, 40.0), 20.0)?)?;
        }
        Ok(star)
    }

    /// Now and then, each attacker of a dogfight launches a missile at its nearest enemy.
    pub fn launch_missiles(&self, world: &mut World) {
        if self.missiles > 0 {
            return self.rain(world);
        }
        for (index, (id, _)) in self.names.iter().enumerate().filter(|(_, named)| named.1 == "aggressive") {
            let due = (world.tick() + 97 * index as u64) % MISSILE_EVERY == MISSILE_EVERY - 1;
            let Some(ship) = world.get(*id).ok().filter(|ship| due && ship.alive) else { continue };
            let Some(enemy) = super::stick::nearest_enemy(world, &ship) else { continue };
            let rail = Vector::planar(ship.position.xy() + angle::unit(ship.heading) * 18.0);
            let airframe = Airframe { fuel: 4.0, ..Airframe::cruising_at(170.0) };
            let launch = Launch::new(rail, ship.heading)
                .with_speed(ship.velocity.xy().length())
                .with_airframe(airframe);
            world.add_missile(MissileSpec::from(launch).with_damage(3.0), enemy.id).ok();
        }
    }
}
