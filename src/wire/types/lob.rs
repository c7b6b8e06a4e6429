//! Lobs, and the paths of shots.

use super::aim::Rate;
use crate::aiming::query::DEFAULT_HORIZON;
use crate::path::Kind;
use crate::path::waypoints::Pace;
use crate::wire::{Flat, List, Optional, Sparse};
use crate::{Error, ErrorKind, Lob, LobQuery, LobShape, Path, Shooter, Vector};

record! {
    struct PlainShape {
        /// The greatest height above the shooter. The hit comes after it.
        apex: Optional<f64>,
        /// The elevation of the barrel, in radians between ±π/2.
        angle: Optional<f64>,
        /// The time of flight.
        time: Optional<f64>,
    } either [["apex"], ["angle"], ["time"]]
}

via! {
    record LobShape = PlainShape,
    |shape, _| match (shape.apex, shape.angle, shape.time) {
        (Some(apex), None, None) => Ok(LobShape::Apex(apex)),
        (None, Some(angle), None) => Ok(LobShape::Angle(angle)),
        (None, None, Some(time)) => Ok(LobShape::Time(time)),
        (None, None, None) => Err(Error::new("apex", "is missing; give an apex, an angle or a time")),
        (_, _, time) => {
            let field = if time.is_some() { "time" } else { "angle" };
            Err(Error::of(ErrorKind::Unsupported, field, "is one too many; give only one of apex, angle and time"))
        }
    },
    |shape| match *shape {
        LobShape::Apex(apex) => PlainShape { apex: Some(apex), angle: None, time: None },
        LobShape::Angle(angle) => PlainShape { apex: None, angle: Some(angle), time: None },
        LobShape::Time(time) => PlainShape { apex: None, angle: None, time: Some(time) },
    },
}

record! {
    /// What `lob` is asked.
    struct OwnedLobQuery as "LobQuery" {
        shooter: Shooter => "Pick<Shooter, \"position\" | \"velocity\">",
        target: Path,
        /// A steady acceleration. Up is against it.
        gravity: Vector,
        shape: Flat<LobShape>,
        /// How far along its path the target is now, in seconds. The default is 0.
        path_time: Sparse<f64>,
        path_rate: Flat<Rate>,
        /// The latest time of a hit, in seconds from now. The default is 30.
        horizon: f64 = DEFAULT_HORIZON,
    }
}

impl OwnedLobQuery {
    pub fn of(query: &LobQuery) -> Self {
        let LobQuery { shooter, target, gravity, shape, path_time, path_rate, horizon } = *query;
        Self { shooter, target: target.clone(), gravity, shape, path_time, path_rate, horizon }
    }

    pub fn query(&self) -> LobQuery<'_> {
        let Self { shooter, ref target, gravity, shape, path_time, path_rate, horizon } = *self;
        LobQuery { shooter, target, gravity, shape, path_time, path_rate, horizon }
    }
}

record! {
    /// A throw. When `hit` is false it still goes to `point`, but not with the apex, angle or time asked for.
    Lob as "Lob" {
        hit: bool,
        /// The time of flight.
        time: f64,
        /// The shot's whole velocity as it leaves.
        velocity: Vector,
        /// The size of that velocity less the shooter's.
        speed: f64,
        /// The unit vector of the same.
        direction: Vector,
        /// Where the target is at `time`.
        point: Vector,
    }
}

kinds! {
    /// The path of a shot, whose time 0 is the moment of firing.
    enum Trajectory as "Trajectory" {
        "linear" => Linear { position: Vector, velocity: Vector, acceleration: Vector },
        "waypoints" => Waypoints { points: List<Vector>, times: List<f64> },
        "bezier" => Bezier { points: List<Vector>, times: List<f64> },
    }
}

impl Trajectory {
    /// `path` is one that [`trajectory`](crate::trajectory) gave.
    pub fn of(path: &Path) -> Self {
        let Some(route) = path.route() else {
            let (position, velocity) = path.motion(0.0);
            let [position, velocity, acceleration] =
                [position, velocity, path.steady_acceleration().unwrap_or_default()].map(Vector::of);
            return Self::Linear { position, velocity, acceleration };
        };
        let points = route.spec.points.clone();
        let times = if let Pace::Times(times) = &route.spec.pace { times.clone() } else { Vec::new() };
        if let Kind::Bezier(_) = path.0 {
            Self::Bezier { points, times }
        } else {
            Self::Waypoints { points, times }
        }
    }
}
