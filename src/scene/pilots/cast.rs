//! Who starts where, in each layout.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use glam::DVec2;

use super::names::name_layout;
use super::params::{
    ACCELERATION, CROWD, EACH_WAY, FLARES, GUN_RANGE, GUN_SPEED, INHERIT, LAYOUT, Layout, MAX_SPEED,
    MISSILES, RELOAD, ROCKS, SEED, SHIP_RADIUS, SHIPS, SOLID, STRAFE, TURN_RATE, USUAL_RADIUS, has_inertia,
    walks,
};
use super::stick;
use crate::math::random::Random;
use crate::math::{Dimensions, Limit, angle};
use crate::scene::draw::Bounds;
use crate::scene::params::Settings;
use crate::scene::recording::Recording;
use crate::scene::scale::power_below;
use crate::{
    Airframe, Avoidance, BodySpec, Collider, Controls, Engine, Entity, EntityKind, Error, Gun, Id, Job,
    Launch, MissileSpec, Part, Pilot, Result, ShipSpec, Team, Vector, World,
};

pub(super) const OURS: Team = Team(0);
pub(super) const THEIRS: Team = Team(1);
pub(super) const HEALTH: f64 = 12.0;
/// The outline of a ship of the usual radius: nose, wing, notch, wing.
pub(super) const HULL: [[f64; 2]; 4] = [[10.0, 0.0], [-7.0, 7.0], [-3.5, 0.0], [-7.0, -7.0]];
const MISSILE_EVERY: u64 = 420;

/// `unit` is its size, beside a usual ship's.
pub(super) fn ship(at: DVec2, heading: f64, unit: f64, engine: Engine, pilot: Pilot) -> Result<ShipSpec> {
    let [nose, left, notch, right] = HULL.map(|corner| corner.map(|axis| axis * unit));
    let hull = Collider::new([Part::triangle(nose, left, notch), Part::triangle(nose, notch, right)])?;
    Ok(ShipSpec::new(Vector::planar(at), heading, hull, engine, pilot).with_health(HEALTH))
}

pub(super) fn ball(radius: f64) -> Result<Collider> {
    Collider::new([Part::sphere(Vector::ZERO, radius)])
}

pub(super) fn rock(at: Vector, radius: f64) -> Result<BodySpec> {
    Ok(BodySpec::new(at, ball(radius)?))
}

pub(super) fn engine(settings: &Settings, is_walker: bool, inertia: bool) -> Engine {
    let (max_speed, acceleration) = (settings.get(&MAX_SPEED), settings.get(&ACCELERATION));
    if is_walker {
        return Engine::walker(max_speed, acceleration);
    }
    let engine = Engine::new(max_speed, acceleration, settings.radians(&TURN_RATE));
    engine.with_inertia(inertia).with_strafe(if inertia { settings.get(&STRAFE) } else { 0.0 })
}

/// The world refuses only what is too large for it, and names its own fields. This names the setting instead.
pub(super) fn blame_setting(error: Error) -> Error {
    let setting = error.field().strip_prefix("engine.").unwrap_or(SHIP_RADIUS.spec.name);
    Error::of(error.kind(), setting, "is too large for a world, whose numbers end at 1e15")
}

/// A layout, set up in a world.
#[derive(Clone)]
pub(super) struct Cast {
    pub layout: Layout,
    pub world: World,
    /// What the layout's lengths are multiplied by, to suit the ships.
    pub unit: f64,
    pub engine: Engine,
    pub gun: Gun,
    pub avoidance: Avoidance,
    /// What to call a ship on the stage.
    pub labels: Vec<(Id, &'static str)>,
    /// The ships whose arrival is the point of the layout.
    pub travellers: Vec<Id>,
    /// The ship that is selected at first. In `fly`, the player.
    pub star: Id,
    pub captions: Vec<(DVec2, &'static str)>,
    pub field: Bounds,
    /// It is 1 unless the ships would take ten minutes to cross the field.
    pub beat: f64,
    /// How many seconds it runs before it starts again. There is none if it is for playing in.
    pub duration: Option<f64>,
    /// How many missiles to keep in the air, in a swarm.
    pub missiles: usize,
    pub has_flares: bool,
    has_solid_bodies: bool,
    /// The player's controls at a time.
    pub stick: fn(&Self, &Recording, f64, &Entity) -> Controls,
}

/// Puts a layout's ships and bodies into an empty cast, and returns its star.
type Staging = fn(&mut Cast, &Settings, &mut Random) -> Result<Id>;

impl Cast {
    /// A layout in the plane.
    pub fn new(settings: &Settings, avoidance: Avoidance) -> Result<Self> {
        Self::staged(settings, avoidance, Dimensions::Two, Self::planar)
    }

    /// Each download gives its own `staging`, and so holds no other's layouts.
    pub fn staged(
        settings: &Settings,
        avoidance: Avoidance,
        dimensions: Dimensions,
        staging: Staging,
    ) -> Result<Self> {
        let (layout, seed) = (settings.get(&LAYOUT), settings.get(&SEED).into());
        let unit = settings.get(&SHIP_RADIUS) / USUAL_RADIUS;
        let engine = engine(settings, walks(settings), has_inertia(settings));
        let crossing = 1800.0 * unit / engine.max_speed;
        let mut cast = Self {
            world: World::of(seed, dimensions),
            gun: Gun::new(settings.get(&GUN_SPEED), settings.get(&GUN_RANGE), settings.get(&RELOAD))
                .with_inherit(settings.get(&INHERIT)),
            has_flares: layout == Layout::Carrier && settings.get(&FLARES),
            has_solid_bodies: layout == Layout::Fly && settings.get(&SOLID),
            labels: Vec::new(),
            travellers: Vec::new(),
            star: Id(0),
            captions: Vec::new(),
            field: Bounds::around(DVec2::ZERO, DVec2::new(520.0, 280.0) * unit),
            beat: if layout == Layout::Fly { 1.0 } else { power_below(crossing / 60.0).limit(1.0, 100.0) },
            duration: None,
            missiles: if layout == Layout::Swarm { settings.get(&MISSILES) as usize } else { 0 },
            stick: |cast, recording, time, ship| stick::controls(recording, time, ship, cast.engine.inertia),
            layout,
            unit,
            engine,
            avoidance,
        };
        cast.star = staging(&mut cast, settings, &mut Random(seed)).map_err(blame_setting)?;
        name_layout(&mut cast.world);
        Ok(cast)
    }

    fn planar(&mut self, settings: &Settings, random: &mut Random) -> Result<Id> {
        match self.layout {
            Layout::Ring => self.ring(settings.get(&SHIPS)),
            Layout::Asteroids => self.asteroids(settings.get(&ROCKS), random),
            Layout::Dogfight => self.dogfight(random),
            Layout::Convoy => self.convoy(random),
            Layout::Command => self.command(),
            Layout::Fly => self.solo(random),
            Layout::Swarm => self.swarm(settings.get(&CROWD), random),
            Layout::Faults => self.faults(),
            Layout::Door => self.door(settings.get(&EACH_WAY)),
            Layout::Maze => self.maze(random),
            Layout::Drift => self.drift(),
            Layout::Carrier => self.carrier(settings),
            Layout::Space | Layout::Hangar => Err(Error::new("layout", "is not in the plane")),
        }
    }

    pub fn dimensions(&self) -> Dimensions {
        if self.world.dimensions() == 3 { Dimensions::Three } else { Dimensions::Two }
    }

    /// A point of the layout, in the world.
    pub fn at(&self, x: f64, y: f64) -> DVec2 {
        DVec2::new(x, y) * self.unit
    }

    pub fn fly(&self, x: f64, y: f64) -> Job {
        Job::fly(Vector::planar(self.at(x, y)))
    }

    pub fn trader(&self, route: &[[f64; 2]]) -> Pilot {
        Pilot::trader(route.iter().map(|&[x, y]| Vector::planar(self.at(x, y))))
    }

    pub fn spec(&self, at: DVec2, heading: f64, pilot: Pilot) -> Result<ShipSpec> {
        ship(at, heading, self.unit, self.engine, pilot.with_avoidance(self.avoidance))
    }

    pub fn civilian(&mut self, [x, y]: [f64; 2], heading: f64, pilot: Pilot) -> Result<Id> {
        self.world.add_ship(self.spec(self.at(x, y), heading, pilot)?)
    }

    /// A ship of a team, facing the middle.
    fn combatant(
        &mut self,
        label: &'static str,
        [x, y]: [f64; 2],
        team: Team,
        pilot: Pilot,
        armed: bool,
    ) -> Result<Id> {
        let spec = self.spec(self.at(x, y), angle::of(-self.at(x, y)), pilot)?.with_team(team);
        let id = self.world.add_ship(if armed { spec.with_gun(self.gun) } else { spec })?;
        self.labels.push((id, label));
        Ok(id)
    }

    fn rock(&self, x: f64, y: f64, radius: f64) -> Result<BodySpec> {
        rock(Vector::planar(self.at(x, y)), radius * self.unit).map(|rock| self.obstacle(rock))
    }

    /// A rock or a wall, which is solid if the settings say so.
    pub fn obstacle(&self, body: BodySpec) -> BodySpec {
        body.with_solid(self.has_solid_bodies)
    }

    /// Scatters rocks within `reach` of the origin, clear of the ships.
    fn rocks(&mut self, count: u32, reach: [f64; 2], drift: f64, random: &mut Random) -> Result<()> {
        for _ in 0..count {
            let [x, y] = reach.map(|reach| random.between(-1.0, 1.0) * reach);
            let radius = random.between(10.0, 45.0);
            let velocity = angle::unit(random.between(0.0, TAU)) * random.between(0.0, drift) * self.unit;
            let mut ships = self.world.entities().filter(|entity| entity.kind == EntityKind::Ship);
            let clear =
                ships.all(|ship| ship.position.xy().distance(self.at(x, y)) > (radius + 60.0) * self.unit);
            drop(ships);
            if clear {
                self.world.add_body(self.rock(x, y, radius)?.with_velocity(Vector::planar(velocity)))?;
            }
        }
        Ok(())
    }

    /// The seconds to allow for a straight `distance` of the layout, which dodging may make as long as `way`.
    pub fn allow(&mut self, distance: f64, way: f64) {
        let Engine { max_speed, acceleration, turn_rate, .. } = self.engine;
        let peak = max_speed.min((distance * self.unit * acceleration).sqrt());
        let straight = distance * self.unit / peak + peak / acceleration;
        self.duration = Some((way * self.unit / max_speed).max(straight + (PI / turn_rate).min(straight)));
    }

    fn ring(&mut self, ships: u32) -> Result<Id> {
        let radius = 600.0 * (f64::from(ships) / 64.0).max(1.0);
        self.field = Bounds::around(DVec2::ZERO, self.at(radius, radius));
        self.allow(2.0 * radius, 2.0 * radius + 500.0 + 10.0 * f64::from(ships));
        for out in angle::around(ships) {
            let pilot = Pilot::remote([self.fly(radius * out.x, radius * out.y)]);
            let id = self.civilian((-radius * out).into(), angle::of(out), pilot)?;
            self.travellers.push(id);
        }
        Ok(self.travellers[0])
    }

    fn asteroids(&mut self, rocks: u32, random: &mut Random) -> Result<Id> {
        self.field = Bounds::around(DVec2::ZERO, self.at(820.0, 430.0));
        self.allow(1600.0, 2700.0);
        let star = self.civilian([-800.0, 0.0], 0.0, Pilot::remote([self.fly(800.0, 0.0)]))?;
        self.travellers.push(star);
        self.rocks(rocks, [500.0; 2], 12.0, random).map(|()| star)
    }

    fn trader_route(&self) -> Pilot {
        self.trader(&[[-420.0, -220.0], [420.0, -220.0], [420.0, 220.0], [-420.0, 220.0]])
    }

    fn dogfight(&mut self, random: &mut Random) -> Result<Id> {
        self.duration = Some(32.0 * self.beat);
        self.combatant("aggressive", [-460.0, 110.0], OURS, Pilot::aggressive(), true)?;
        let star = self.combatant("aggressive", [-480.0, -60.0], OURS, Pilot::aggressive(), true)?;
        self.combatant("coward", [-130.0, -170.0], OURS, Pilot::coward(), false)?;
        self.combatant("aggressive", [470.0, -120.0], THEIRS, Pilot::aggressive(), true)?;
        self.combatant("aggressive", [490.0, 40.0], THEIRS, Pilot::aggressive(), true)?;
        self.combatant("rammer", [560.0, 200.0], THEIRS, Pilot::rammer(), false)?;
        self.combatant("passive", [190.0, 170.0], THEIRS, Pilot::passive(), false)?;
        let trader = self.civilian([-420.0, 230.0], -FRAC_PI_2, self.trader_route())?;
        self.labels.push((trader, "trader"));
        self.rocks(6, [330.0, 230.0], 3.0, random).map(|()| star)
    }

    fn convoy(&mut self, random: &mut Random) -> Result<Id> {
        self.duration = Some(90.0 * self.beat);
        let engine = Engine { max_speed: 0.7 * self.engine.max_speed, ..self.engine };
        let route = [
            [0.0, -120.0],
            [430.0, -190.0],
            [400.0, 200.0],
            [-60.0, 110.0],
            [-450.0, 200.0],
            [-420.0, -180.0],
        ];
        let pilot = self.trader(&route).with_avoidance(self.avoidance);
        let mut ahead = self
            .world
            .add_ship(ship(self.at(-150.0, -200.0), 0.0, self.unit, engine, pilot)?.with_team(OURS))?;
        self.labels.push((ahead, "leader"));
        for place in 1..=5 {
            let pilot = Pilot::remote([Job::follow(ahead, 65.0 * self.unit)]);
            ahead = self.civilian([-150.0 - 65.0 * f64::from(place), -200.0], 0.0, pilot)?;
        }
        self.rocks(16, [480.0, 260.0], 3.0, random).map(|()| ahead)
    }

    fn command(&mut self) -> Result<Id> {
        let first = [self.fly(-120.0, 150.0), self.fly(40.0, -20.0).with_parallel([Job::wait(6.0)])];
        let star = self.combatant("", [-440.0, 60.0], OURS, Pilot::remote(first), true)?;
        self.combatant("", [-440.0, -120.0], OURS, Pilot::remote([]), true)?;
        self.combatant("", [400.0, 150.0], THEIRS, Pilot::passive(), false)?;
        self.combatant("", [300.0, -60.0], THEIRS, Pilot::passive(), false)?;
        self.combatant("", [460.0, -220.0], THEIRS, self.trader(&[[120.0, -220.0], [460.0, -220.0]]), false)?;
        for (x, y, radius) in [(-250.0, 105.0, 38.0), (-130.0, -110.0, 48.0), (170.0, 110.0, 30.0)] {
            self.world.add_body(self.rock(x, y, radius)?)?;
        }
        Ok(star)
    }

    fn solo(&mut self, random: &mut Random) -> Result<Id> {
        let player = ship(self.at(-330.0, -20.0), 0.0, self.unit, self.engine, Pilot::player())?;
        let star = self.world.add_ship(player.with_team(OURS).with_gun(Gun { reload: 0.2, ..self.gun }))?;
        self.labels.push((star, "you"));
        self.engine.max_speed *= 0.6;
        self.combatant("", [420.0, 220.0], THEIRS, self.trader_route(), false)?;
        self.combatant("", [20.0, -190.0], THEIRS, self.trader(&[[-20.0, 200.0], [20.0, -190.0]]), false)?;
        self.combatant(
            "",
            [250.0, 30.0],
            THEIRS,
            self.trader(&[[380.0, -130.0], [330.0, 150.0], [170.0, 0.0]]),
            false,
        )?;
        self.rocks(5, [380.0, 180.0], 0.0, random).map(|()| star)
    }

    /// One course twice over, for each kind of engine.
    fn drift(&mut self) -> Result<Id> {
        self.field = Bounds::around(DVec2::ZERO, self.at(600.0, 300.0));
        self.allow(1500.0, 1900.0);
        for (x, inertia, caption) in [(-310.0, false, "Without inertia"), (310.0, true, "With inertia")] {
            self.captions.push((self.at(x, -290.0), caption));
            let orders = [[200.0, -170.0], [150.0, 220.0], [-210.0, -20.0], [-90.0, 230.0]]
                .map(|[dx, y]| self.fly(x + dx, y));
            let (engine, pilot) =
                (Engine { inertia, ..self.engine }, Pilot::remote(orders).with_avoidance(self.avoidance));
            let id = self.world.add_ship(ship(self.at(x - 220.0, -200.0), 0.0, self.unit, engine, pilot)?)?;
            self.travellers.push(id);
            self.world.add_body(self.rock(x - 20.0, 95.0, 40.0)?)?;
        }
        Ok(self.travellers[1])
    }

    fn faults(&mut self) -> Result<Id> {
        (self.field, self.duration) =
            (Bounds::around(DVec2::ZERO, self.at(720.0, 320.0)), Some(18.0 * self.beat));
        self.captions = [(-520.0, "Goes wide"), (0.0, "Never aims"), (520.0, "Collides")]
            .map(|(x, words)| (self.at(x, -300.0), words))
            .into();
        let star = self.civilian([-520.0, -230.0], FRAC_PI_2, Pilot::remote([self.fly(-520.0, 250.0)]))?;
        self.world.add_body(self.rock(-520.0, 0.0, 45.0)?)?;
        self.world.add_ship(
            self.spec(self.at(0.0, -110.0), 0.0, Pilot::aggressive())?.with_team(OURS).with_gun(self.gun),
        )?;
        self.world.add_body(self.rock(0.0, -20.0, 10.0)?.with_team(THEIRS))?;
        for side in [-1.0, 1.0] {
            let x = 520.0 + 40.0 * side;
            self.civilian([x, -260.0], FRAC_PI_2, Pilot::remote([self.fly(x, 290.0)]))?;
            self.world.add_body(self.rock(520.0 + 60.0 * side, 40.0, 20.0)?)?;
        }
        Ok(star)
    }

    /// What a tick costs, in ship-ticks. A missile's costs a fraction of a ship's.
    pub fn work_a_tick(&self, ships: usize) -> u64 {
        (ships + self.missiles / 8).max(1) as u64
    }

    /// Whether the scene leaves the world alone between its ticks, apart from the script.
    pub fn is_hands_off(&self) -> bool {
        !matches!(
            self.layout,
            Layout::Dogfight | Layout::Fly | Layout::Swarm | Layout::Carrier | Layout::Space
        )
    }

    /// Now and then, each attacker of a dogfight launches a missile at its nearest enemy.
    pub fn launch_missiles(&self, world: &mut World) {
        if self.missiles > 0 {
            return self.rain(world);
        } else if self.layout.is_raid() {
            return self.raid(world);
        }
        for (index, (id, _)) in
            self.labels.iter().enumerate().filter(|(_, labelled)| labelled.1 == "aggressive")
        {
            let due = (world.tick() + 97 * index as u64) % MISSILE_EVERY == MISSILE_EVERY - 1;
            let Some(ship) = world.get(*id).ok().filter(|ship| due && ship.alive) else { continue };
            let Some(enemy) = stick::nearest_enemy(world, &ship) else { continue };
            let rail = Vector::planar(ship.position.xy() + angle::unit(ship.heading) * 18.0 * self.unit);
            let airframe = Airframe { fuel: 4.0, ..Airframe::cruising_at(170.0 * self.unit) };
            let launch = Launch::new(rail, ship.heading)
                .with_speed(ship.velocity.xy().length())
                .with_airframe(airframe);
            world.add_missile(MissileSpec::from(launch).with_damage(3.0), enemy.id).ok();
        }
    }
}
