//! A carrier and its wing under a raid: every rule that a game can choose.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::DVec2;

use super::cast::{Cast, HEALTH, OURS, THEIRS, ball};
use super::params::{POINT_DEFENCE, SPIN, TOUCH, TURRETS, Touch};
use super::walls;
use crate::math::angle;
use crate::scene::draw::Bounds;
use crate::scene::params::Settings;
use crate::{
    Airframe, BodySpec, Collider, Engine, Entity, EntityKind, Gun, Hardpoint, Id, Job, Launch, MissileSpec,
    Part, Pilot, Placement, Result, ShipSpec, Targets, Vector, World,
};

/// One side of its outline, from the nose.
const SIDE: [[f64; 2]; 6] =
    [[75.0, 6.0], [45.0, 20.0], [-20.0, 20.0], [-30.0, 28.0], [-66.0, 28.0], [-60.0, 10.0]];
const WING: [[f64; 2]; 4] = [[30.0, 135.0], [30.0, -135.0], [-50.0, 175.0], [-50.0, -175.0]];
/// The ticks between one raider's missiles.
const SALVO_EVERY: u64 = 200;
/// A fighter drops a flare when a missile is this near.
const ALARM: f64 = 170.0;
/// A flare starts this far outside its fighter, and keeps twice that from other ships.
const FLARE_ROOM: f64 = 12.0;
/// A flare's way is checked for so many tenths of a second, by when its missile has met it.
const FLARE_TENTHS: u32 = 12;

impl Cast {
    fn point(&self, [x, y]: [f64; 2]) -> Vector {
        Vector::planar(self.at(x, y))
    }

    fn hardpoints(&self, settings: &Settings) -> Vec<Hardpoint> {
        let turret = |at, heading| {
            Hardpoint::new(self.gun, self.point(at))
                .with_heading(heading)
                .with_turn_rate(1.6)
                .with_traverse(2.3)
        };
        let flak =
            Gun { speed: 2.0 * self.gun.speed, range: 0.45 * self.gun.range, reload: 0.12, ..self.gun };
        let flak = |y: f64| {
            let gun = Hardpoint::new(flak, self.point([-5.0, y])).with_heading(FRAC_PI_2.copysign(y));
            gun.with_turn_rate(7.0).with_traverse(1.9).with_targets(Targets::Missiles)
        };
        let turrets = [turret([38.0, 0.0], 0.0), turret([-42.0, 0.0], PI)]
            .into_iter()
            .filter(|_| settings.get(&TURRETS));
        turrets
            .chain([flak(13.0), flak(-13.0)].into_iter().filter(|_| settings.get(&POINT_DEFENCE)))
            .collect()
    }

    pub(super) fn carrier(&mut self, settings: &Settings) -> Result<Id> {
        (self.field, self.duration) =
            (Bounds::around(DVec2::ZERO, self.at(580.0, 290.0)), Some(36.0 * self.beat));
        let touch = match settings.get(&TOUCH) {
            Touch::Damage => Some(3.0),
            Touch::Destroy => None,
            Touch::Report => Some(0.0),
        };
        let touching = |ship: ShipSpec| touch.into_iter().fold(ship, ShipSpec::with_touch_damage);

        let outline = SIDE.into_iter().chain(SIDE.into_iter().rev().map(|[x, y]| [x, -y]));
        let hull = Collider::new([Part::polygon(outline.map(|corner| self.point(corner)))])?;
        let engine = Engine::new(0.22 * self.engine.max_speed, 0.2 * self.engine.acceleration, 0.15);
        let pilot =
            Pilot::remote([self.fly(60.0, -50.0), self.fly(330.0, -90.0)]).with_avoidance(self.avoidance);
        let carrier = ShipSpec::new(self.point([-400.0, -50.0]), 0.0, hull, engine, pilot).with_team(OURS);
        let carrier = self
            .world
            .add_ship(touching(carrier.with_health(20.0 * HEALTH).with_guns(self.hardpoints(settings))))?;

        for place @ [x, y] in WING {
            let pilot = Pilot::remote([Job::follow_at(carrier, self.point(place))]);
            let fighter = self.spec(self.at(x - 400.0, y - 50.0), 0.0, pilot)?;
            self.world.add_ship(touching(fighter.with_team(OURS).with_health(2.0 * HEALTH)))?;
        }
        for (x, y) in [(260.0, -270.0), (440.0, -240.0), (540.0, -150.0), (560.0, -20.0), (550.0, 110.0)] {
            let guns = [6.0, -6.0].map(|y| Hardpoint::new(self.gun.with_damage(0.25), self.point([0.0, y])));
            let raider = self.spec(self.at(x, y), PI, Pilot::aggressive())?;
            self.world.add_ship(touching(raider.with_team(THEIRS).with_guns(guns)))?;
        }

        let arm = |end| Part::capsule(self.point(end), -self.point(end), 6.0 * self.unit);
        let station = Collider::new([
            arm([80.0, 0.0]),
            arm([0.0, 80.0]),
            Part::sphere(Vector::ZERO, 22.0 * self.unit),
        ])?;
        let station =
            BodySpec::new(self.point([330.0, 200.0]), station).with_angular_velocity(settings.get(&SPIN));
        self.world.add_body(touch.into_iter().fold(station, BodySpec::with_touch_damage))?;
        Ok(carrier)
    }

    /// Raiders launch by turns at the carrier and at its wing, which answers with flares.
    pub(super) fn raid(&self, world: &mut World) {
        let all: Vec<Entity> = world.entities().filter(|it| it.kind != EntityKind::Bullet).collect();
        let side = |team| all.iter().filter(move |it| it.kind == EntityKind::Ship && it.team == Some(team));
        for raider in side(THEIRS) {
            let clock = world.tick() + 53 * u64::from(raider.id.0);
            let turn = (clock / SALVO_EVERY) as usize + raider.id.0 as usize;
            let prey =
                side(OURS).nth(if turn.is_multiple_of(2) { 0 } else { turn / 2 % side(OURS).count().max(1) });
            let is_due = |prey: &&Entity| {
                clock.is_multiple_of(SALVO_EVERY)
                    && prey.position.distance(raider.position) < 1000.0 * self.unit
            };
            if let Some(prey) = prey.filter(is_due) {
                let airframe = Airframe {
                    fuel: 9.0,
                    boost_speed: 190.0 * self.unit,
                    ..Airframe::cruising_at(190.0 * self.unit)
                };
                let launch = self.dimensions().pick(
                    Launch::new(raider.position, raider.heading),
                    Launch::toward(raider.position, raider.direction()),
                );
                let launch = launch.with_airframe(airframe).with_launcher_velocity(raider.velocity);
                let missile = MissileSpec::new(launch).with_launcher(raider.id).with_team(THEIRS);
                world.add_missile(missile.with_damage(4.0).with_radius(4.0 * self.unit), prey.id).ok();
            }
        }
        for missile in all.iter().filter(|it| it.kind == EntityKind::Missile && self.has_flares) {
            let fighter = side(OURS).find(|it| Some(it.id) == missile.target && it.id != self.star);
            if let Some(fighter) =
                fighter.filter(|it| it.position.distance(missile.position) < ALARM * self.unit)
            {
                self.drop_flare(world, fighter, missile).ok();
            }
        }
        let is_spent =
            |it: &&Entity| is_flare(it) && !all.iter().any(|missile| missile.target == Some(it.id));
        all.iter().filter(is_spent).for_each(|flare| drop(world.remove(flare.id)));
    }

    /// It is thrown across the missile's way, to the side that the missile is already heading for. A flare is a body, so
    /// if it would strike a wingmate there it goes to the other side, or waits.
    fn drop_flare(&self, world: &mut World, fighter: &Entity, missile: &Entity) -> Result<()> {
        let sight = (fighter.position - missile.position).xy().normalize_or(DVec2::X);
        let aside = sight.perp() * 1f64.copysign(sight.perp_dot(angle::unit(missile.heading)));
        let throw = |side: DVec2| {
            let out = Vector::planar(side * self.unit);
            (
                fighter.position + out * (fighter.radius / self.unit + FLARE_ROOM),
                fighter.velocity + out * 70.0,
            )
        };
        let is_clear = |&(from, velocity): &(Vector, Vector)| {
            world.entities().filter(|it| it.kind == EntityKind::Ship && it.id != fighter.id).all(|ship| {
                let after = |tenths| from + (velocity - ship.velocity) * (f64::from(tenths) / 10.0);
                (0..=FLARE_TENTHS)
                    .all(|it| walls::gap(world, ship.id, after(it).xyz()) > 2.0 * FLARE_ROOM * self.unit)
            })
        };
        let Some((from, velocity)) = [aside, -aside].map(throw).into_iter().find(is_clear) else {
            return Ok(());
        };
        let flare = BodySpec::new(from, ball(3.0 * self.unit)?).with_velocity(velocity);
        let flare = world.add_body(flare.with_touch_damage(0.0).with_team(OURS))?;
        world.set(missile.id, Placement::default().with_target(flare))
    }
}

pub(super) fn is_flare(entity: &Entity) -> bool {
    entity.kind == EntityKind::Body && entity.team == Some(OURS)
}
