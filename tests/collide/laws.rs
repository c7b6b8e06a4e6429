//! What must hold for every mix of part, motion and floor. The floors are level, so each answer is known in closed form.

use glam::DVec3;
use leadshot::{Body, Collider, Contact, Part, Path, Rotation, Sweep, Vector, Waypoints, sweep, sweep_all};

use crate::draws::{Draws, for_draws};
use crate::levels::{Floor, Site, xyz};

/// Each but the point stands on its position, is 1 tall, and reaches 0.4 along x.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mover {
    Point,
    Ball,
    Capsule,
    Log,
    Box,
    /// A square as a polygon, or a cube as a mesh.
    Hollow,
    Cart,
}

impl Mover {
    const ALL: [Self; 7] =
        [Self::Point, Self::Ball, Self::Capsule, Self::Log, Self::Box, Self::Hollow, Self::Cart];

    fn collider(self, site: &Site) -> Collider {
        let own = Site { turn: Default::default(), origin: DVec3::ZERO, is_f32: false, ..*site };
        let (at, unit) = (|x: f64, y: f64| own.corner(DVec3::new(x, y, 0.0)), site.unit);
        let parts = match self {
            Self::Point => vec![Part::sphere(at(0.0, 0.0), 0.0)],
            Self::Ball => vec![Part::sphere(at(-0.1, 0.5), 0.5 * unit)],
            Self::Capsule => vec![Part::capsule(at(0.0, 0.4), at(0.0, 0.6), 0.4 * unit)],
            Self::Log => vec![Part::capsule(at(-0.9, 0.5), at(-0.1, 0.5), 0.5 * unit)],
            Self::Box => vec![own.block([-0.4, 0.0, -0.3], [0.4, 1.0, 0.3])],
            Self::Hollow => vec![own.hollow([-0.4, 0.0, -0.3], [0.4, 1.0, 0.3])],
            Self::Cart => vec![
                own.block([-0.6, 0.0, -0.3], [0.0, 1.0, 0.3]),
                own.block([0.0, 0.0, -0.3], [0.4, 0.7, 0.3]),
                Part::sphere(at(-0.6, 0.4), 0.4 * unit),
            ],
        };
        Collider::new(parts).unwrap()
    }

    fn nose(self) -> f64 {
        if self == Self::Point { 0.0 } else { 0.4 }
    }
}

/// Ways to say start + velocity·t + acceleration·t²/2.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Velocity,
    Accelerating,
    Formula,
    Waypoints,
    Callback(Option<f64>, Option<f64>),
}

const HORIZON: f64 = 2.0;

#[derive(Debug)]
struct Mix {
    site: Site,
    floor: Floor,
    mover: Mover,
    motion: Motion,
    /// In the level's own coordinates.
    start: DVec3,
    velocity: DVec3,
    acceleration: DVec3,
    /// About the floor's normal.
    spin: f64,
    is_level_first: bool,
    ignores: bool,
}

impl Mix {
    /// It starts on the floor and moves along it, as far as x = 9 at most.
    fn draw(draws: &mut Draws) -> Self {
        let site = Site::draw(draws);
        let bounds = [Some(40.0 * site.unit), None];
        let callback = Motion::Callback(draws.pick(&bounds), draws.pick(&bounds));
        let motion = draws.pick(&[
            Motion::Velocity,
            Motion::Velocity,
            Motion::Accelerating,
            Motion::Formula,
            Motion::Waypoints,
            callback,
        ]);
        let mut flat = |x: f64, z: f64| draws.vector(1.0) * DVec3::new(x, 0.0, z);
        let (start, velocity) = (flat(1.0, 1.0) - DVec3::X * 4.0, flat(1.0, 1.0) + DVec3::X * 3.0);
        let acceleration =
            flat(0.5, 0.5) * f64::from(!matches!(motion, Motion::Velocity | Motion::Waypoints));
        let (floor, mover, is_level_first) =
            (draws.pick(&Floor::ALL), draws.pick(&Mover::ALL), draws.below(2) == 0);
        Self {
            site,
            floor,
            mover,
            motion,
            start,
            velocity,
            acceleration,
            spin: 0.0,
            is_level_first,
            ignores: true,
        }
    }

    /// Sinks it by up to most of its height, or in a surface with no inside by less than half.
    fn sink(&mut self, draws: &mut Draws) {
        let deep = if self.floor.is_solid(&self.site) && self.mover != Mover::Cart { 0.7 } else { 0.3 };
        self.start.y = -draws.pick(&[0.0, 0.0, 0.01, 0.25, deep]) * f64::from(self.mover != Mover::Point);
    }

    /// Lifts it by so many roundings. A bound with no direction could prove so near a pass only by millions of steps.
    fn hover(&mut self, roundings: f64) {
        self.start.y = roundings * self.site.rounding();
        if let Motion::Callback(..) = self.motion {
            self.motion = Motion::Callback(None, None);
        }
    }

    fn at(&self, time: f64) -> DVec3 {
        self.start + (self.velocity + self.acceleration * time / 2.0) * time
    }

    fn path(&self) -> Path {
        let site = self.site;
        let [p, v, a] = [site.place(self.start), site.way(self.velocity), site.way(self.acceleration)];
        match self.motion {
            Motion::Velocity => Path::linear(p.to_array(), v.to_array()),
            Motion::Accelerating => Path::accelerating(p.to_array(), v.to_array(), a.to_array()),
            Motion::Formula => {
                let [x, y, z] = [0, 1, 2]
                    .map(|at| format!("({:?}) + ({:?}) * t + ({:?}) * t^2", p[at], v[at], a[at] / 2.0));
                Path::formula_3d(&x, &y, &z, &[])
            }
            Motion::Waypoints => {
                let times = [0.0, 0.3, 1.1, HORIZON];
                Path::waypoints(Waypoints::timed(times.map(|time| (p + v * time).to_array()), times))
            }
            Motion::Callback(speed, bend) => {
                Path::callback(move |t| (p + (v + a * t / 2.0) * t).to_array().into(), speed, bend)
            }
        }
        .unwrap()
    }

    fn with_query<T>(&self, level: Vec<Part>, path: &Path, then: impl FnOnce(&Sweep) -> T) -> T {
        let (shape, level) = (self.mover.collider(&self.site), Collider::new(level).unwrap());
        let mover = Body::along(&shape, path)
            .with_rotation(Rotation::quaternion(self.site.turn.to_array()))
            .with_angular_velocity((self.site.turn * DVec3::Y * self.spin).to_array());
        let level = Body::new(&level, Vector::ZERO);
        let (a, b) = if self.is_level_first { (level, mover) } else { (mover, level) };
        then(&Sweep::new(a, b, HORIZON).with_ignore_separating(self.ignores))
    }

    /// With its normal out of the level, and in the level's own axes.
    fn sweep(&self, level: Vec<Part>, path: &Path) -> Option<(Contact, DVec3)> {
        let contact =
            self.with_query(level, path, sweep).unwrap_or_else(|error| panic!("{error}\n{self:?}"))?;
        Some((
            contact,
            self.site.turn.conjugate() * xyz(contact.normal) * if self.is_level_first { 1.0 } else { -1.0 },
        ))
    }

    #[track_caller]
    fn expect(&self, found: Option<(Contact, DVec3)>, time: f64, within: f64, normal: DVec3) {
        let is_right =
            |it: (Contact, DVec3)| (it.0.time - time).abs() <= within && it.1.distance(normal) < 2e-4;
        assert!(found.is_some_and(is_right), "expected {time} and {normal}, got {found:?}\n{self:?}");
    }
}

/// The first time at which a quantity that starts at `from` and ends past `to` reaches that.
fn reaches(to: f64, from: f64, speed: f64, acceleration: f64) -> f64 {
    let root = (speed * speed + 2.0 * acceleration * (to - from)).sqrt();
    2.0 * (to - from).abs() / (root + speed * (to - from).signum())
}

#[test]
fn nothing_catches_on_a_level_floor() {
    for_draws(21, 3, |draws| {
        let mut mix = Mix::draw(draws);
        mix.sink(draws);
        mix.spin = draws.pick(&[0.0, 0.0, 3.0]) * f64::from(!draws.planar);
        if mix.start.y == 0.0 && mix.mover != Mover::Point && draws.below(2) == 0 {
            mix.hover(draws.pick(&[0.2, 2.0]));
        }
        let floor = mix.floor.parts(&mix.site, draws);
        assert_eq!(mix.sweep(floor.clone(), &mix.path()), None, "{mix:?}");
        assert_eq!(mix.with_query(floor, &mix.path(), sweep_all), Ok(vec![]), "{mix:?}");
    });
}

#[test]
fn nothing_catches_on_a_curve_along_a_level_floor() {
    for_draws(22, 1, |draws| {
        draws.planar = false;
        let mut mix = Mix::draw(draws);
        mix.sink(draws);
        mix.spin = draws.pick(&[0.0, -1.5]);
        let (site, y) = (mix.site, mix.start.y);
        let corners = [[-9.0, 0.0], [-2.0, 3.0], [4.0, -3.0], [8.0, 2.0]]
            .map(|[x, z]| site.place(DVec3::new(x, y, z)).to_array());
        let route = Waypoints::at_speed(corners, 12.0 * site.unit);
        let up = site.way(DVec3::Y).to_array();
        let path = match draws.below(4) {
            0 => Path::waypoints(route),
            1 => Path::bezier(route),
            2 => Path::waypoints(route.with_smooth(true)),
            _ => Path::circle_about(site.place(DVec3::Y * y).to_array(), 4.0 * site.unit, 2.5, 0.3, up),
        };
        let path = path.unwrap();
        assert_eq!(mix.sweep(mix.floor.parts(&site, draws), &path), None, "{path:?} {mix:?}");
    });
}

#[test]
fn a_pass_just_over_the_floor_is_no_contact() {
    for_draws(23, 1, |draws| {
        let mut mix = Mix { ignores: false, ..Mix::draw(draws) };
        mix.hover(3.0);
        assert_eq!(mix.sweep(mix.floor.parts(&mix.site, draws), &mix.path()), None, "{mix:?}");
    });
}

#[test]
fn a_wall_or_a_low_kerb_on_the_floor_is_hit() {
    for_draws(24, 2, |draws| {
        let mut mix = Mix::draw(draws);
        mix.sink(draws);
        let is_square = matches!(mix.mover, Mover::Point | Mover::Box | Mover::Hollow | Mover::Cart);
        let (site, height) = (mix.site, if is_square { draws.pick(&[0.001, 2.0]) } else { 2.0 });
        mix.start.y = mix.start.y.max(-0.3);
        // Only boxes are welded, so a point may fit through the crack that rounding leaves under a mesh.
        let may_crack = mix.mover == Mover::Point && site.is_f32 && mix.floor == Floor::Hollow;
        let foot = if may_crack { -1.0 } else { draws.pick(&[0.0, -1.0]) };
        let mut level = mix.floor.parts(&site, draws);
        for z in if site.planar { 0..1 } else { -6..6 } {
            let [low, high] = [[-2.25, foot, f64::from(z)], [2.0, height, f64::from(z + 1)]];
            level.push(if mix.floor == Floor::Hollow && height > 1.0 {
                site.hollow(low, high)
            } else {
                site.block(low, high)
            });
        }
        let time = reaches(-2.25 - mix.mover.nose(), mix.start.x, mix.velocity.x, mix.acceleration.x);
        mix.expect(mix.sweep(level, &mix.path()), time, site.rounding(), -DVec3::X);
    });
}

#[test]
fn a_landing_has_the_floor_s_normal_even_on_a_seam() {
    for_draws(25, 3, |draws| {
        let mut mix = Mix { ignores: draws.below(2) == 0, ..Mix::draw(draws) };
        mix.velocity = mix.velocity.with_y(-2.0) * DVec3::new(draws.pick(&[1.0, -1.0, 0.0]), 1.0, 1.0);
        // With whole numbers, a corner of it lands on a corner of the floor's.
        mix.start += mix.start - mix.at(1.0) - DVec3::X * (mix.mover.nose() * draws.pick(&[0.0, 1.0]) - 3.0);
        mix.expect(
            mix.sweep(mix.floor.parts(&mix.site, draws), &mix.path()),
            1.0,
            mix.site.rounding(),
            DVec3::Y,
        );
    });
}

#[test]
fn a_body_on_the_floor_that_heads_into_it_is_in_contact_at_once() {
    for_draws(26, 3, |draws| {
        let mut mix = Mix { ignores: draws.below(2) == 0, ..Mix::draw(draws) };
        mix.sink(draws);
        mix.velocity = mix.velocity * draws.pick(&[0.0, 1.0]) - DVec3::Y;
        // Between closed meshes there are real faces, and a body that is deep among them may be nearer to one of those.
        if mix.floor == Floor::Hollow && !mix.floor.is_solid(&mix.site) {
            mix.start.y = 0.0;
        }
        if !mix.ignores && mix.start.y == 0.0 && mix.site.is_f32 {
            mix.start.y = mix.site.rounding();
        }
        let found = mix.sweep(mix.floor.parts(&mix.site, draws), &mix.path());
        mix.expect(found, 0.0, 3.0 * mix.site.rounding(), DVec3::Y);
        let depth = found.unwrap().0.depth / mix.site.unit;
        assert!((depth + mix.start.y.min(0.0)).abs() < 2e-4, "{found:?}\n{mix:?}");
    });
}

#[test]
fn a_slide_that_turns_into_the_floor_is_a_contact_then() {
    for_draws(27, 2, |draws| {
        let mut mix = Mix::draw(draws);
        mix.sink(draws);
        let (site, turns) = (mix.site, draws.between(0.2, 1.5));
        let corners =
            [mix.start, mix.at(turns), mix.at(HORIZON) - DVec3::Y].map(|it| site.place(it).to_array());
        let path = Path::waypoints(Waypoints::timed(corners, [0.0, turns, HORIZON])).unwrap();
        mix.expect(
            mix.sweep(mix.floor.parts(&site, draws), &path),
            turns,
            4.0 * site.rounding().max(1e-6),
            DVec3::Y,
        );
    });
}

#[test]
fn a_hop_lands_again() {
    for_draws(28, 2, |draws| {
        let mut mix = Mix::draw(draws);
        if matches!(mix.motion, Motion::Velocity | Motion::Waypoints) {
            mix.motion = Motion::Accelerating;
        }
        mix.sink(draws);
        (mix.velocity.y, mix.acceleration.y) = (6.0, -8.0);
        let time = 0.75 + (0.75 * 0.75 + mix.start.y / 4.0).sqrt();
        mix.expect(
            mix.sweep(mix.floor.parts(&mix.site, draws), &mix.path()),
            time,
            mix.site.rounding(),
            DVec3::Y,
        );
    });
}

#[test]
fn a_point_well_inside_a_floor_is_in_contact_whichever_way_it_goes() {
    for_draws(29, 1, |draws| {
        let mut mix = Mix { mover: Mover::Point, ..Mix::draw(draws) };
        (mix.start.y, mix.velocity) = (-draws.pick(&[0.1, 0.25, 1.0]), draws.vector(3.0));
        let (site, middle) = (mix.site, mix.site.corner(mix.start + DVec3::X * 0.2));
        let level = match draws.below(4) {
            0 => vec![Part::sphere(middle, site.unit)],
            1 => vec![Part::capsule(middle, site.corner(DVec3::ZERO), site.unit)],
            _ if mix.floor.is_solid(&site) => mix.floor.parts(&site, draws),
            _ => return,
        };
        assert!(mix.sweep(level, &mix.path()).is_some_and(|it| it.0.starts_in_contact), "{mix:?}");
    });
}
