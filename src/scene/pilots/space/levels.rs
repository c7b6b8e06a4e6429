//! Who starts where, in each layout in space. The y axis is up in the picture, though no pilot knows that.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, DVec3, dvec3};

use super::super::cast::{Cast, HEALTH, OURS, THEIRS, rock};
use super::super::params::{Layout, POINT_DEFENCE, ROCKS, TURRETS};
use super::chase;
use super::hangar::Hangar;
use super::params::DOOR_WIDTH;
use crate::math::Dimensions;
use crate::math::random::Random;
use crate::scene::draw::Bounds;
use crate::scene::params::Settings;
use crate::{
    Avoidance, BodySpec, Collider, Engine, Gun, Hardpoint, Id, Job, Part, Pilot, Result, Rotation, ShipSpec,
    Targets, Vector,
};

/// A usual ship's nose, wing tips, fin and keel, in its own axes, and the faces between them.
const DART: [[f64; 3]; 5] =
    [[10.0, 0.0, 0.0], [-7.0, 7.0, 0.0], [-7.0, -7.0, 0.0], [-5.0, 0.0, 4.0], [-4.0, 0.0, -2.0]];
const DART_FACES: [u32; 18] = [0, 1, 3, 0, 3, 2, 0, 4, 1, 0, 2, 4, 1, 4, 3, 2, 3, 4];
/// The centre and half the size of each of the carrier's blocks: hull, bow, bridge and two engines.
const BLOCKS: [[[f64; 3]; 2]; 5] = [
    [[-5.0, 0.0, 0.0], [60.0, 20.0, 10.0]],
    [[70.0, 0.0, 0.0], [15.0, 11.0, 6.0]],
    [[-12.0, 0.0, 17.0], [10.0, 7.0, 7.0]],
    [[-55.0, 27.0, 0.0], [22.0, 7.0, 7.0]],
    [[-55.0, -27.0, 0.0], [22.0, 7.0, 7.0]],
];
const RAIDERS: [[f64; 3]; 6] = [
    [300.0, 80.0, -150.0],
    [340.0, -90.0, -60.0],
    [330.0, 40.0, 30.0],
    [320.0, -40.0, 130.0],
    [-330.0, 90.0, 40.0],
    [-340.0, -20.0, -40.0],
];

pub(super) fn cast(settings: &Settings, avoidance: Avoidance) -> Result<Cast> {
    Cast::staged(settings, avoidance, Dimensions::Three, |cast, settings, random| {
        cast.field = Bounds::around(DVec2::ZERO, extent(cast)[1].truncate());
        match cast.layout {
            Layout::Hangar => cast.hangar(settings),
            Layout::Fly => cast.solo_in_space(random),
            _ => cast.battle(settings, random),
        }
    })
}

/// Two opposite corners of the box that the action is in.
pub(super) fn extent(cast: &Cast) -> [DVec3; 2] {
    match cast.layout {
        Layout::Hangar => [dvec3(-330.0, 0.0, -130.0), dvec3(270.0, 130.0, 130.0)],
        Layout::Fly => [dvec3(-900.0, -200.0, -900.0), dvec3(900.0, 200.0, 900.0)],
        _ => [dvec3(-340.0, -150.0, -190.0), dvec3(340.0, 130.0, 190.0)],
    }
    .map(|corner| corner * cast.unit)
}

impl Cast {
    fn spot(&self, at: [f64; 3]) -> Vector {
        Vector::of(DVec3::from(at) * self.unit)
    }

    fn flight(&self, to: [f64; 3]) -> Pilot {
        Pilot::remote([Job::fly(self.spot(to))])
    }

    fn circuit(&self, route: &[[f64; 3]]) -> Pilot {
        Pilot::trader(route.iter().map(|at| self.spot(*at)))
    }

    /// It starts upright, facing the middle along the x axis.
    fn craft(&self, at: [f64; 3], hull: Collider, engine: Engine, pilot: Pilot) -> ShipSpec {
        ShipSpec::toward(self.spot(at), [-at[0].signum(), 0.0, 0.0], hull, engine, pilot)
            .with_up([0.0, 1.0, 0.0])
    }

    fn dart(&self, at: [f64; 3], pilot: Pilot) -> Result<ShipSpec> {
        let hull =
            Collider::new([Part::mesh(DART.map(|corner| self.spot(corner)), Some(DART_FACES.into()))])?;
        Ok(self.craft(at, hull, self.engine, pilot).with_health(HEALTH))
    }

    /// Scatters rocks within `reach` of the origin, clear of all else and of the way along the x axis.
    fn boulders(&mut self, count: u32, reach: [f64; 3], lane: f64, random: &mut Random) -> Result<()> {
        let mut left = count;
        for _ in 0..20 * count {
            let (at, radius) = (reach.map(|reach| random.between(-reach, reach)), random.between(9.0, 24.0));
            let is_clear = at[1] * at[1] + at[2] * at[2] > (lane + radius) * (lane + radius)
                && self
                    .world
                    .entities()
                    .all(|it| it.position.distance(self.spot(at)) > it.radius + (radius + 55.0) * self.unit);
            if is_clear && left > 0 {
                self.world.add_body(self.obstacle(rock(self.spot(at), radius * self.unit)?))?;
                left -= 1;
            }
        }
        Ok(())
    }

    fn battle(&mut self, settings: &Settings, random: &mut Random) -> Result<Id> {
        self.duration = Some(30.0 * self.beat);
        let flak = Gun { speed: 2.0 * self.gun.speed, range: 0.5 * self.gun.range, reload: 0.12, ..self.gun };
        let mut guns = Vec::new();
        // Each stands on the deck or hangs from the keel, and cannot point far into the hull.
        for (x, side, is_flak) in
            [(32.0, 1.0, false), (0.0, -1.0, false), (-48.0, 1.0, true), (-48.0, -1.0, true)]
        {
            let (gun, turn_rate, targets, switch) = match is_flak {
                true => (flak, 7.0, Targets::Missiles, &POINT_DEFENCE),
                false => (self.gun, 1.6, Targets::Ships, &TURRETS),
            };
            let turret = Hardpoint::new(gun, self.spot([x, 0.0, 15.0 * side])).with_up([0.0, 0.0, side]);
            let turret =
                turret.with_turn_rate(turn_rate).with_elevation([-0.1, FRAC_PI_2]).with_targets(targets);
            guns.extend(settings.get(switch).then_some(turret));
        }
        let hull = Collider::new(
            BLOCKS.map(|[at, half]| Part::cuboid(self.spot(at), self.spot(half), Rotation::default())),
        )?;
        let engine = Engine::new(0.08 * self.engine.max_speed, 0.2 * self.engine.acceleration, 0.15);
        let carrier = self.craft([-70.0, 0.0, 0.0], hull, engine, self.flight([150.0, 0.0, 0.0]));
        let carrier =
            self.world.add_ship(carrier.with_team(OURS).with_health(30.0 * HEALTH).with_guns(guns))?;
        // Escorts that gave chase would draw the battle off the stage, so they circle the carrier and have turrets.
        let gun = self.gun.with_damage(0.5);
        for side in [1.0, -1.0] {
            let round = [
                [-170.0, 60.0, -120.0],
                [190.0, -40.0, -120.0],
                [170.0, 70.0, 120.0],
                [-190.0, -50.0, 120.0],
            ];
            let round = round.map(|[x, y, z]| [x, y * side, z * side]);
            let escort = self.dart(round[3], self.circuit(&round))?.with_team(OURS).with_health(8.0 * HEALTH);
            let turret = Hardpoint::new(gun, Vector::ZERO).with_turn_rate(3.0);
            self.world.add_ship(escort.with_guns([turret]).with_touch_damage(3.0))?;
        }
        for at in RAIDERS {
            let raider = self.dart(at, Pilot::aggressive())?.with_team(THEIRS);
            self.world.add_ship(raider.with_gun(gun).with_touch_damage(3.0))?;
        }
        self.boulders(settings.get(&ROCKS), [340.0, 90.0, 190.0], 115.0, random).map(|()| carrier)
    }

    fn hangar(&mut self, settings: &Settings) -> Result<Id> {
        for [from, to] in [
            [[250.0, 70.0, -90.0], [-280.0, 30.0, -70.0]],
            [[-290.0, 26.0, -10.0], [230.0, 30.0, 80.0]],
            [[-60.0, 26.0, -85.0], [180.0, 100.0, -90.0]],
            [[170.0, 26.0, 20.0], [-30.0, 30.0, 90.0]],
        ] {
            self.travellers.push(self.world.add_ship(self.dart(from, self.flight(to))?)?);
        }
        let round = [[-40.0, 95.0, -70.0], [170.0, 60.0, 90.0]];
        let shuttle = self.world.add_ship(self.dart(round[1], self.circuit(&round))?)?;
        self.labels.push((shuttle, "shuttle"));
        let building = Hangar::new(settings.get(&DOOR_WIDTH), self.unit).collider()?;
        self.world.add_body(BodySpec::new(Vector::ZERO, building))?;
        Ok(self.travellers[0])
    }

    fn solo_in_space(&mut self, random: &mut Random) -> Result<Id> {
        self.stick = chase::controls;
        let player = self.dart([-330.0, 0.0, 0.0], Pilot::player())?;
        let star = self.world.add_ship(player.with_team(OURS).with_gun(Gun { reload: 0.2, ..self.gun }))?;
        self.engine.max_speed *= 0.4;
        for route in [
            [[-120.0, 40.0, 130.0], [-150.0, 10.0, -130.0], [-40.0, -50.0, -60.0]],
            [[60.0, -60.0, -200.0], [-30.0, 110.0, 40.0], [40.0, -80.0, 220.0]],
            [[300.0, 90.0, 200.0], [340.0, -60.0, -250.0], [120.0, 130.0, -60.0]],
        ] {
            self.world.add_ship(self.dart(route[2], self.circuit(&route))?.with_team(THEIRS))?;
        }
        self.boulders(24, [550.0, 160.0, 500.0], 40.0, random).map(|()| star)
    }
}
