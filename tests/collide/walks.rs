//! Long walks with `slide`, over generated levels in `f64` and `f32`.

use std::f64::consts::FRAC_PI_4;

use glam::DVec3;
use leadshot::{Body, Collider, Part, Slide, Sweep, Vector, slide, sweep};

use crate::draws::{Draws, for_draws};
use crate::levels::{Floor, Site, xyz};

const HEIGHT: f64 = 1.6;

/// A character on a level. Its numbers are in the level's own coordinates, and its position is at its feet.
#[derive(Debug)]
struct Walker {
    site: Site,
    kind: &'static str,
    radius: f64,
    step: f64,
    max_slope: f64,
    /// How far gravity takes it in a frame.
    fall: f64,
    has_up: bool,
    at: DVec3,
    grounded: bool,
}

struct Walk {
    walker: Walker,
    shape: Collider,
    /// A little smaller all round, so that it touches the level only if the character has sunk.
    core: Collider,
    level: Collider,
}

impl Walker {
    fn draw(draws: &mut Draws) -> Self {
        let (site, kind) = (Site::draw(draws), draws.pick(&["capsule", "capsule", "box", "ball"]));
        let (radius, step) = (draws.between(0.2, 0.5), draws.between(0.15, 0.45));
        let (fall, at) =
            (draws.pick(&[0.003, 0.1]), DVec3::new(-6.0, 0.0, 0.0) + draws.vector(1.0).with_y(0.0));
        Self { site, kind, radius, step, max_slope: FRAC_PI_4, fall, has_up: true, at, grounded: false }
    }

    fn height(&self) -> f64 {
        if self.kind == "ball" { 2.0 * self.radius } else { HEIGHT }
    }

    fn shape(&self, inset: f64) -> Collider {
        let Site { turn, unit, planar, .. } = self.site;
        let own = Site { origin: DVec3::ZERO, is_f32: false, turn, unit, planar };
        let (radius, top) = (self.radius - inset, self.height());
        let [low, high] = [self.radius, top - self.radius].map(|y| own.corner(DVec3::Y * y));
        let part = match self.kind {
            "box" => own.block([-radius, inset, -radius], [radius, top - inset, radius]),
            _ => Part::capsule(low, high, radius * unit),
        };
        Collider::new([part]).unwrap()
    }

    fn on(self, level: Vec<Part>) -> Walk {
        let (shape, core) = (self.shape(0.0), self.shape(2.0 * self.site.rounding().max(1e-7)));
        Walk { walker: self, shape, core, level: Collider::new(level).unwrap() }
    }

    /// A thousandth of its size.
    fn near(&self) -> f64 {
        1e-3 * self.radius
    }

    /// A heading along +x, with some z in space.
    fn heading(&self, draws: &mut Draws, aside: f64) -> DVec3 {
        DVec3::new(1.0, 0.0, draws.vector(1.0).z * aside) * draws.pick(&[0.01, 0.05, 0.05, 0.3])
    }
}

impl Walk {
    /// One frame, which must not sink it. It gives how far it went.
    fn frame(&mut self, by: DVec3) -> DVec3 {
        let Walker { site, step, max_slope, fall, has_up, at, .. } = self.walker;
        let mut query =
            Slide::new(&self.shape, site.corner(at), site.way(by - DVec3::Y * fall).to_array(), &self.level);
        if has_up {
            query = query
                .with_up(site.way(DVec3::Y).to_array())
                .with_step(step * site.unit)
                .with_max_slope(max_slope);
        }
        let slid = slide(&query).unwrap();
        let overlap = sweep(&Sweep::new(
            Body::new(&self.level, Vector::ZERO),
            Body::new(&self.core, slid.position),
            0.0,
        ));
        assert_eq!(overlap, Ok(None), "it sank, by {by} from {:?}", self.walker);
        assert!(slid.contacts.iter().all(|it| (xyz(it.normal).length() - 1.0).abs() < 1e-9), "{slid:?}");
        (self.walker.at, self.walker.grounded) = (site.local(slid.position), slid.grounded);
        let went = self.walker.at - at;
        let is_no_faster = went.with_y(0.0).length()
            <= by.with_y(0.0).length() + (by.y - fall).abs() + 4.0 * site.rounding();
        assert!(is_no_faster, "it went {went} for {by}, to {:?}", self.walker);
        went
    }

    /// Walks a distance with nothing in its way, on the ground throughout.
    fn freely(&mut self, by: DVec3, distance: f64) {
        for _ in 0..(distance / by.length()) as usize {
            let went = self.frame(by);
            let is_free = went.with_y(0.0).distance(by) <= self.walker.near() / 2.0;
            assert!(is_free && self.walker.grounded, "it went {went} for {by}, to {:?}", self.walker);
        }
    }

    /// Walks on until it must have been stopped, and sees that it then stays still.
    fn until_still(&mut self, by: DVec3, distance: f64) -> DVec3 {
        (0..(distance / by.length()) as usize + 8).for_each(|_| _ = self.frame(by));
        for _ in 0..6 {
            let went = self.frame(by);
            assert!(
                went.length() <= self.walker.site.rounding(),
                "it shakes by {went}, at {:?}",
                self.walker
            );
        }
        self.walker.at
    }
}

/// A box of the level, as a solid or as a polygon or mesh.
fn solid(site: &Site, is_hollow: bool, [left, bottom]: [f64; 2], [right, top]: [f64; 2]) -> Part {
    let [low, high] = [[left, bottom, -6.0], [right, top, 6.0]];
    if is_hollow { site.hollow(low, high) } else { site.block(low, high) }
}

fn floor(walker: &Walker, draws: &mut Draws) -> Vec<Part> {
    draws.pick(&Floor::ALL).parts(&walker.site, draws)
}

/// Runs a check for a third of the draws, since each is hundreds of frames.
fn for_walks(seed: u64, check: impl Fn(Walker, &mut Draws)) {
    for_draws(seed, 1, |draws| {
        if draws.below(3) == 0 {
            check(Walker::draw(draws), draws);
        }
    });
}

#[test]
fn it_crosses_any_level_floor_at_full_speed() {
    for_walks(31, |walker, draws| {
        let (by, level) = (walker.heading(draws, 0.3), floor(&walker, draws));
        let mut walk = walker.on(level);
        walk.freely(by, 3.0);
        assert!(walk.walker.at.y.abs() <= walk.walker.site.rounding(), "{:?}", walk.walker);
    });
}

#[test]
fn it_walks_up_and_down_stairs() {
    for_walks(32, |mut walker, draws| {
        let (rise, is_hollow) = (walker.step * draws.pick(&[0.2, 0.7, 1.0]), draws.below(2) == 0);
        let (run, mut level) = (draws.between(1.2, 3.0) * rise.max(0.15), floor(&walker, draws));
        let stair = |index: f64| {
            solid(&walker.site, is_hollow, [-4.0 + run * index, rise * index], [9.0, rise * (index + 1.0)])
        };
        level.extend([0.0, 1.0, 2.0, 3.0].map(stair));
        walker.at.x = -4.6;
        let (by, distance) = (walker.heading(draws, 0.3), 1.7 + 3.0 * run);
        let mut walk = walker.on(level);
        walk.freely(by, distance);
        assert!(
            (walk.walker.at.y - 4.0 * rise).abs() <= walk.walker.near(),
            "{rise} {run} {:?}",
            walk.walker
        );
        walk.freely(-by, distance);
        assert!(walk.walker.at.y.abs() <= walk.walker.near(), "{rise} {run} {:?}", walk.walker);
    });
}

#[test]
fn a_ledge_higher_than_a_step_stops_it() {
    for_walks(33, |mut walker, draws| {
        let height = walker.step * draws.pick(&[1.02, 1.3, 2.0, 9.0]);
        walker.step *= draws.pick(&[0.0, 0.3, 1.0, 1.0]);
        let mut level = floor(&walker, draws);
        level.push(solid(&walker.site, draws.below(2) == 0, [-4.0, draws.pick(&[0.0, -1.0])], [9.0, height]));
        walker.at.x = -4.6;
        let (by, radius) = (walker.heading(draws, 0.0), walker.radius);
        let reach = if walker.kind == "box" || height > radius {
            radius
        } else {
            (height * (2.0 * radius - height)).sqrt()
        };
        let mut walk = walker.on(level);
        let end = walk.until_still(by, 0.7);
        let is_beside = (end.x + 4.0 + reach).abs().max(end.y.abs()) <= walk.walker.near();
        assert!(is_beside && walk.walker.grounded, "{height} {:?}", walk.walker);
    });
}

#[test]
fn it_climbs_a_kerb_that_starts_where_the_wall_beside_it_ends() {
    for_walks(43, |mut walker, draws| {
        (walker.site.planar, walker.at) = (false, DVec3::new(-4.6, 0.0, -walker.radius));
        let (site, rise, mut level) =
            (walker.site, walker.step * draws.pick(&[0.1, 0.9]), floor(&walker, draws));
        level.push(site.hollow([-9.0, 0.0, 0.0], [-4.0, 4.0, 3.0]));
        level.push(solid(&site, draws.below(2) == 0, [-4.0, 0.0], [9.0, rise]));
        let mut walk = walker.on(level);
        (0..30).for_each(|_| _ = walk.frame(DVec3::new(0.05, 0.0, 0.03)));
        assert!((walk.walker.at.y - rise).abs() <= walk.walker.near(), "{rise} {:?}", walk.walker);
    });
}

#[test]
fn a_round_foot_climbs_stairs_that_are_shorter_than_its_stride() {
    for_walks(44, |walker, draws| {
        let walker = Walker { kind: "capsule", radius: 0.3, step: 0.3, at: DVec3::X * -4.6, ..walker };
        let stair =
            |index: f64| solid(&walker.site, false, [-4.0 + 0.08 * index, 0.0], [9.0, 0.18 * (index + 1.0)]);
        let level = floor(&walker, draws).into_iter().chain((0..12).map(f64::from).map(stair)).collect();
        let (by, mut walk) = (DVec3::X * draws.between(0.06, 0.14), walker.on(level));
        walk.freely(by, 2.0);
        assert!((walk.walker.at.y - 2.16).abs() <= walk.walker.near(), "{by} {:?}", walk.walker);
    });
}

#[test]
fn it_climbs_steep_stairs_but_not_the_lips_of_a_wall() {
    for_walks(42, |mut walker, draws| {
        let (rise, share) = draws.pick(&[(0.4, 0.01), (0.8, 0.01), (0.4, 0.1), (1.0, 0.1), (1.0, 0.7)]);
        let (rise, is_hollow, mut level) = (rise * walker.step, draws.below(2) == 0, floor(&walker, draws));
        let course = |index: f64| {
            solid(
                &walker.site,
                is_hollow,
                [-4.0 + share * rise * index, rise * index],
                [9.0, rise * (index + 1.0)],
            )
        };
        level.extend((0..12).map(f64::from).map(course));
        walker.at.x = -4.6;
        let (by, mut walk) = (walker.heading(draws, 0.0), walker.on(level));
        (0..(1.5 / by.x) as usize).for_each(|_| _ = walk.frame(by));
        let Walker { at, grounded, .. } = walk.walker;
        let is_right = if share < 0.5 { at.y.abs() <= walk.walker.near() } else { at.y > 3.0 * rise };
        assert!(is_right && grounded, "{rise} {share} {:?}", walk.walker);
    });
}

/// A floor to x = −4, then a ramp to a height of 1.5, and then a floor again.
fn ramp(site: &Site, slope: f64, draws: &mut Draws) -> Vec<Part> {
    let (sin, cos) = libm::sincos(slope);
    let run = 1.5 * cos / sin;
    let mut level = vec![
        solid(site, false, [-12.0, -3.0], [-4.0, 0.0]),
        solid(site, false, [run - 4.0, -3.0], [60.0, 1.5]),
    ];
    let (along, half) =
        (DVec3::new(run, 1.5, 0.0) / 4.0, DVec3::new(1.5 / sin / 8.0, 0.25, 6.0 * f64::from(!site.planar)));
    let middle = |index: f64| DVec3::new(-4.0 + 0.25 * sin, -0.25 * cos, 0.0) + along * (index + 0.5);
    match draws.below(2) {
        0 => level.extend([0.0, 1.0, 2.0, 3.0].map(|index| site.tilted_block(middle(index), half, slope))),
        _ if site.planar => level.push(Part::polygon(
            [[-4.0, 0.0], [run - 4.0, 0.0], [run - 4.0, 1.5]]
                .map(|[x, y]| site.corner(DVec3::new(x, y, 0.0))),
        )),
        _ => {
            let at = |index: u32| {
                DVec3::new(-4.0, 0.0, 12.0 * f64::from(index % 2) - 6.0) + along * f64::from(index / 2)
            };
            let indices = (0..4).flat_map(|row| [0, 1, 2, 2, 1, 3].map(|it| it + 2 * row)).collect();
            level.push(Part::mesh((0..10).map(|index| site.corner(at(index))), Some(indices)));
        }
    }
    level
}

#[test]
fn it_walks_over_a_ramp_and_stands_still_on_it() {
    for_walks(34, |mut walker, draws| {
        (walker.max_slope, walker.step, walker.at.x) =
            (draws.pick(&[0.6, FRAC_PI_4, 1.1]), draws.pick(&[0.0, walker.step]), -4.6);
        let slope = walker.max_slope * draws.pick(&[0.6, 0.9, 1.0]);
        let (by, level, run) =
            (walker.heading(draws, 0.3), ramp(&walker.site, slope, draws), 1.5 / libm::tan(slope));
        let mut walk = walker.on(level);
        walk.freely(by, 0.6 + run / 2.0);
        let stood = walk.walker.at;
        assert!(
            walk.until_still(DVec3::ZERO, 0.0).distance(stood) <= walk.walker.near(),
            "{:?}",
            walk.walker
        );
        walk.freely(by, 1.2 + run / 2.0);
        assert!((walk.walker.at.y - 1.5).abs() <= walk.walker.near(), "{slope} {:?}", walk.walker);
        walk.freely(-by, 2.1 + run);
        assert!(walk.walker.at.y.abs() <= walk.walker.near(), "{slope} {:?}", walk.walker);
    });
}

#[test]
fn a_steep_face_is_a_wall_that_it_slips_down() {
    for_walks(35, |mut walker, draws| {
        let slope = draws.pick(&[46.0, 50.0, 60.0, 80.0, 89.0_f64]).to_radians();
        let (by, level) = (walker.heading(draws, 0.0), ramp(&walker.site, slope, draws));
        walker.at.x = -4.6;
        let mut walk = walker.on(level);
        let foot = walk.until_still(by, 0.7);
        assert!(foot.y.abs() <= walk.walker.near() && walk.walker.grounded, "{slope} {:?}", walk.walker);
        (walk.walker.at, walk.walker.fall) = (foot + DVec3::new(0.3 / libm::tan(slope), 0.31, 0.0), 0.02);
        walk.frame(by);
        assert!(!walk.walker.grounded, "{slope} {:?}", walk.walker);
        assert!(
            walk.until_still(by, 40.0 * by.x).distance(foot) <= walk.walker.near(),
            "{slope} {:?}",
            walk.walker
        );
    });
}

#[test]
fn it_comes_to_rest_in_a_corner_of_any_angle() {
    for_walks(36, |mut walker, draws| {
        (draws.planar, walker.site.planar, walker.has_up) = (false, false, draws.below(3) > 0);
        let (half, site) = (draws.pick(&[15.0, 45.0, 46.0, 60.0, 80.0, 88.0_f64]).to_radians(), walker.site);
        let mut level = floor(&walker, draws);
        for sign in [-1.0, 1.0] {
            let turn = site.turn * crate::solids::about(DVec3::Y * half * sign);
            let wall = Site { turn, origin: site.place(DVec3::X * -2.0), ..site };
            level.push(wall.block([-9.0, -1.0, (sign - 1.0) / 2.0], [0.0, 4.0, (sign + 1.0) / 2.0]));
        }
        let (sin, cos) = libm::sincos(half);
        let apex = -2.0 - walker.radius * if walker.kind == "box" { 1.0 + cos / sin } else { 1.0 / sin };
        walker.at = DVec3::new(apex - 0.4, 0.0, draws.between(-0.05, 0.05));
        let by =
            DVec3::new(1.0, 0.0, draws.between(-0.5, 0.5) * (cos / sin).min(1.0)) * draws.pick(&[0.05, 0.3]);
        let mut walk = walker.on(level);
        let end = walk.until_still(by, 0.6 + 0.2 / cos);
        assert!(
            ((end - DVec3::X * apex) * DVec3::new(sin, 1.0, cos)).length() <= walk.walker.near(),
            "{half} {apex} {:?}",
            walk.walker
        );
    });
}

#[test]
fn it_passes_under_what_it_fits_under_and_no_further() {
    for_walks(37, |mut walker, draws| {
        let (site, sill, room) =
            (walker.site, walker.step * draws.pick(&[0.0, 0.3]), draws.pick(&[0.0, 0.001, 0.03]));
        let (mut level, roof) =
            (floor(&walker, draws), sill + walker.height() + if sill > 0.0 { 0.03 } else { room });
        level.extend([
            solid(&site, false, [-4.0, -1.0], [9.0, sill]),
            solid(&site, false, [-4.0, roof], [-2.0, 4.0]),
        ]);
        // Further on, the ceiling slopes down to the floor.
        let tilt = draws.pick(&[0.1, 0.5, 1.2]);
        let ceiling = Site {
            turn: site.turn * crate::solids::about(DVec3::Z * -tilt),
            origin: site.place(DVec3::new(-2.0, roof, 0.0)),
            ..site
        };
        level.push(ceiling.block([0.0, 0.0, -6.0], [9.0, 1.0, 6.0]));
        walker.at.x = -4.6;
        let by = walker.heading(draws, 0.0);
        let mut walk = walker.on(level);
        walk.freely(by, 1.8);
        let end = walk.until_still(by, 1.5);
        assert!(
            (end.y - sill).abs() <= walk.walker.near() && end.x > -2.6,
            "{sill} {room} {tilt} {:?}",
            walk.walker
        );
    });
}

fn hills(draws: &mut Draws, gradient: f64) -> impl Fn(f64, f64) -> f64 + use<> {
    let [p, q, r] = [(); 3].map(|()| draws.between(0.5, 2.5));
    move |x, z| {
        gradient / 3.0
            * (libm::sin(p * x) / p + libm::sin(q * z + 1.0) / q + libm::sin(r * (x + z)) / r / 1.5)
    }
}

#[test]
fn it_follows_gentle_hills_at_full_speed() {
    for_walks(38, |mut walker, draws| {
        walker.step *= draws.pick(&[0.0, 1.0]);
        let level = vec![walker.site.terrain([-12.0, 12.0], draws.pick(&[0.25, 1.0]), hills(draws, 0.8))];
        let by = walker.heading(draws, 0.5);
        walker.at.y = 2.0;
        let mut walk = walker.on(level);
        walk.frame(DVec3::Y * -5.0);
        walk.freely(by, 150.0 * by.x.min(0.05));
    });
}

#[test]
fn it_never_sinks_or_shakes_among_steep_hills_and_clutter() {
    for_walks(39, |mut walker, draws| {
        let site = walker.site;
        let mut level = vec![site.terrain([-12.0, 12.0], draws.pick(&[0.5, 1.0]), hills(draws, 2.0))];
        level.extend((0..30).map(|index| {
            let center = draws.vector(1.0) * DVec3::new(6.0, 1.0, 5.0) - DVec3::X * 4.0;
            match index % 3 {
                0 => Part::sphere(site.corner(center), draws.between(0.1, 0.7) * site.unit),
                _ => site.tilted_block(center, draws.vector(0.7).abs(), draws.pick(&[0.0, 0.4, 1.0])),
            }
        }));
        (walker.at.y, walker.fall, walker.has_up) = (5.0, 0.1, draws.below(4) > 0);
        let mut walk = walker.on(level);
        for _ in 0..5 {
            // It heads for the middle, so that it stays on the level.
            let by = (draws.vector(4.0) - walk.walker.at).with_y(0.0).normalize_or_zero()
                * draws.pick(&[0.02, 0.06]);
            let mut last = walk.frame(by + DVec3::Y * draws.pick(&[0.0, 0.5]));
            let mut reversals = 0;
            for _ in 0..50 {
                let went = walk.frame(by);
                let is_reversal = went.dot(last) < -0.5 * went.length() * last.length()
                    && went.length() > walk.walker.near();
                (reversals, last) = (if is_reversal { reversals + 1 } else { 0 }, went);
                assert!(reversals < 4, "it shakes by {went}, at {:?}", walk.walker);
            }
        }
    });
}

#[test]
fn it_falls_off_a_ledge_higher_than_a_step_and_can_jump() {
    for_walks(40, |mut walker, draws| {
        let (height, mut level) =
            (walker.step * 1.1 + walker.radius * f64::from(walker.kind != "box"), floor(&walker, draws));
        level.push(solid(&walker.site, false, [-12.0, 0.0], [-4.0, height]));
        (walker.at.x, walker.at.y, walker.fall) = (-4.1, height, 0.003);
        let mut walk = walker.on(level);
        assert!(
            (0..14).any(|_| walk.frame(DVec3::X * 0.05).y > -1.0 && !walk.walker.grounded),
            "{:?}",
            walk.walker
        );
        walk.frame(DVec3::new(1.0, 0.0, 0.0));
        walk.frame(DVec3::Y * -9.0);
        let jumped = walk.frame(DVec3::new(0.05, 0.053, 0.0));
        assert!(
            jumped.distance(DVec3::new(0.05, 0.05, 0.0)) < 1e-3 && !walk.walker.grounded,
            "{:?}",
            walk.walker
        );
    });
}

#[test]
fn a_character_that_starts_inside_is_put_outside() {
    for_walks(41, |mut walker, draws| {
        let mut level = floor(&walker, draws);
        level.push(solid(&walker.site, false, [-4.0, draws.pick(&[0.0, -1.0])], [9.0, 3.0]));
        let beside = walker.at.with_x(-4.0 - walker.radius);
        walker.at =
            beside + DVec3::new(draws.between(0.0, 0.8), draws.between(-0.8, 0.0), 0.0) * walker.radius;
        let site = walker.site;
        let walk = walker.on(level);
        let slid =
            slide(&Slide::new(&walk.shape, site.corner(walk.walker.at), Vector::ZERO, &walk.level)).unwrap();
        assert!(
            site.local(slid.position).distance(beside) <= walk.walker.near(),
            "{slid:?} {:?}",
            walk.walker
        );
    });
}
