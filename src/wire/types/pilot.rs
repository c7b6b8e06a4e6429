//! Pilots, and what they fly.

use super::job::{Point, Saved};
use crate::math::Dimensions;
use crate::pilot::MAX_QUEUE;
use crate::pilot::personality::Personality;
use crate::wire::shape::{Presence, Shape};
use crate::wire::{Field, Fields, Flat, Keys, List, Optional, Packet, Reader, Row, Sparse};
use crate::{Avoidance, Barrel, Controls, Engine, Gun, Hardpoint, Id, Job, Pilot, Registry, Targets, Vector};

names! {
    /// How a pilot keeps from crashing. `"classic"` looks straight ahead, for comparison: it does crash.
    Avoidance as "Avoidance" {
        "planned" => Planned,
        "classic" => Classic,
        "none" => None,
    }
}

record! {
    /// What all pilots who steer for themselves have.
    struct Autopilot as "Autopilot" {
        /// The default is `"planned"`.
        avoidance: Avoidance = Avoidance::Planned,
    }
}

kinds! {
    /// Who flies a ship.
    enum PlainPilot as "Pilot" {
        /// Makes attack runs on the nearest enemy.
        "aggressive" => Aggressive {
            auto: Flat<Autopilot>,
            /// How far it looks for enemies. By default there is no limit.
            range: Optional<f64>,
            /// Whether it flies into its target. The default is false.
            ram: Sparse<bool>,
        } as "AggressivePilot",
        /// Rests until it gets orders.
        "passive" => Passive { auto: Flat<Autopilot> } as "PassivePilot",
        /// Flees threats, and then resumes its orders.
        "coward" => Coward {
            auto: Flat<Autopilot>,
            /// How near it lets a threat come. The default is 8 seconds at its top speed.
            range: Optional<f64>,
        } as "CowardPilot",
        /// Flies to each point in turn, over and over.
        "trader" => Trader { auto: Flat<Autopilot>, route: List<Point, MAX_QUEUE> } as "TraderPilot",
        /// Holds the controls that it was last given. A network pilot's are stamped with a tick.
        "player" => Player {} as "ManualPilot",
        /// Does exactly what it is told.
        "remote" => Remote { auto: Flat<Autopilot>, orders: Sparse<List<Job, MAX_QUEUE>> } as "RemotePilot",
        "network" => Network {} as "ManualPilot",
        "custom" if |input: &Reader| input.context().registry.is_some() => Custom {
            auto: Flat<Autopilot>,
            saved: Flat<Saved>,
        } as "never",
    }
}

via! {
    Pilot = PlainPilot,
    |plain, input| {
        let manual = Autopilot { avoidance: Avoidance::Planned };
        let (role, Autopilot { avoidance }, range) = match plain {
            PlainPilot::Aggressive { auto, range, ram } => (if ram { Personality::Rammer } else { Personality::Aggressive }, auto, range),
            PlainPilot::Passive { auto } => (Personality::Passive, auto, None),
            PlainPilot::Coward { auto, range } => (Personality::Coward, auto, range),
            PlainPilot::Trader { auto, route } => (Personality::Trader(route), auto, None),
            PlainPilot::Remote { auto, orders } => (Personality::Remote(orders), auto, None),
            PlainPilot::Player {} => (Personality::Player, manual, None),
            PlainPilot::Network {} => (Personality::Network, manual, None),
            PlainPilot::Custom { auto, saved } => {
                let own = input.context().registry.unwrap_or(&Registry::new()).pilot(&saved.name, &saved.state)?;
                (Personality::Custom(own), auto, None)
            }
        };
        let pilot = Pilot { role, avoidance, range };
        pilot.check(Dimensions::Three).map(|()| pilot)
    },
    |&Pilot { ref role, avoidance, range }| {
        let auto = Autopilot { avoidance };
        match role {
            Personality::Aggressive | Personality::Rammer => PlainPilot::Aggressive { auto, range, ram: matches!(role, Personality::Rammer) },
            Personality::Passive => PlainPilot::Passive { auto },
            Personality::Coward => PlainPilot::Coward { auto, range },
            Personality::Trader(route) => PlainPilot::Trader { auto, route: route.clone() },
            Personality::Remote(orders) => PlainPilot::Remote { auto, orders: orders.clone() },
            Personality::Player => PlainPilot::Player {},
            Personality::Network => PlainPilot::Network {},
            Personality::Custom(own) => {
                PlainPilot::Custom { auto, saved: Saved { name: own.get().kind().into(), state: own.get().save() } }
            }
        }
    },
}

record! {
    /// A ship's limits. It can turn at rest. It moves along its nose, unless it has inertia or is a walker.
    Engine as "Engine" {
        max_speed: f64,
        /// Along the nose or, for a walker, any way. Without inertia it brakes as hard.
        acceleration: f64,
        /// How fast its nose turns, whichever way, in radians a second at any speed. Without one it is a walker, which accelerates in any direction.
        turn_rate: TurnRate,
        /// Whether it keeps its velocity as it turns. The default is false.
        inertia: Sparse<bool>,
        /// With inertia, its acceleration sideways and backwards. The default is 0.
        strafe: Sparse<f64>,
        /// In three dimensions, how fast it rolls about its nose. The default is as fast as it turns.
        roll_rate: Optional<f64>,
    }
}

/// A walker has none, which in Rust is an infinite one.
pub(crate) struct TurnRate;

impl Field for TurnRate {
    type Of = f64;

    fn read_from(owner: &Reader, key: &'static str, whole: Keys) -> crate::Result<f64> {
        Ok(Optional::<f64>::read_from(owner, key, whole)?.unwrap_or(f64::INFINITY))
    }

    fn write_into(rate: &f64, key: &str, out: &mut Fields) {
        Optional::<f64>::write_into(&rate.is_finite().then_some(*rate), key, out);
    }

    fn pack_field(rate: &f64, out: &mut Packet) {
        Optional::<f64>::pack_field(&rate.is_finite().then_some(*rate), out);
    }

    fn member() -> (Presence, Shape) {
        Optional::<f64>::member()
    }
}

record! {
    /// A gun. A ship's `gun` is short for the last of its `guns`: at its centre, along its nose, and aimed by its pilot.
    Gun as "Gun" {
        /// Of its bullets.
        speed: f64,
        /// How far they fly, apart from what they inherit.
        range: f64,
        /// The seconds between shots, rounded up to whole ticks.
        reload: f64,
        /// The health that a hit takes. The default is 1.
        damage: f64 = Gun::new(speed, range, reload).damage,
        /// Whether the gun's own velocity, with its owner's turning, is added to its bullets'. The default is false.
        inherit: Sparse<bool>,
    }
}

names! {
    /// What a gun that aims itself shoots at. With `"all"`, a missile comes before a ship.
    Targets as "Targets" {
        "ships" => Ships,
        "missiles" => Missiles,
        "all" => All,
    }
}

record! {
    /// A gun at a place on a ship or a body. Without a `turnRate` it is fixed, and fires with its ship's trigger.
    Hardpoint as "Hardpoint" {
        gun: Flat<Gun>,
        /// In its owner's own axes, with the nose along +x. The default is the centre.
        position: Vector = Vector::ZERO,
        /// Where it points at rest, from its owner's nose. The default is 0.
        heading: Sparse<f64>,
        /// In three dimensions, in place of the heading, in its owner's own axes.
        direction: Optional<Vector>,
        /// In three dimensions, the axis of its traverse, in its owner's own axes. The default is +z.
        up: Optional<Vector>,
        /// In radians a second. With one, even 0, it picks its own targets, aims and fires.
        turn_rate: Optional<f64>,
        /// How far it can turn to either side of its heading. By default it goes all round.
        traverse: Optional<f64>,
        /// In three dimensions, the least and the most that it points toward `up`, within ±π/2. By default there is no limit.
        elevation: Optional<Row<f64, 2>>,
        /// The default is `"ships"`.
        targets: Sparse<Targets>,
    }
}

record! {
    /// A hardpoint at one tick, in the world's axes.
    Barrel as "Barrel" {
        position: Vector,
        heading: f64,
        /// Where it points, as a unit vector, in three dimensions.
        direction: Optional<Vector>,
        /// What it has picked, if it aims itself.
        target: Optional<Id>,
    }
}

record! {
    /// What a pilot asked for in the last tick, with the meanings of `Controls`.
    struct WantedControls as "PilotControls" {
        throttle: f64,
        turn: f64,
        strafe: f64,
        fire: bool,
        /// In three dimensions.
        pitch: Optional<f64>,
        /// In three dimensions.
        roll: Optional<f64>,
        /// In three dimensions.
        lift: Optional<f64>,
    }
}

record! {
    Controls {
        /// From −1, the hardest braking, to 1. At 0 the ship keeps its speed. With inertia, −1 is its strafe, astern.
        /// For a walker, this and `strafe` are the velocity to reach, as shares of its top speed.
        throttle: f64 = 0.0,
        /// From −1 to 1, or for a walker from −30 to 30 whole turns a second. Positive is toward its own +y.
        turn: f64 = 0.0,
        /// Whether its fixed guns fire when they are loaded.
        fire: bool = false,
        /// With inertia, the thrust to the side of a positive turn, from −1 to 1.
        strafe: Sparse<f64>,
        /// In three dimensions, like `turn` but toward its top. Together they turn no faster than either can alone.
        pitch: Sparse<f64>,
        /// In three dimensions, from −1 to 1. Positive takes its own +y toward its top, which banks it to the right.
        roll: Sparse<f64>,
        /// In three dimensions, like `strafe` but toward its top. Together they push no harder than either can alone.
        lift: Sparse<f64>,
    }
}

record! {
    /// A ship's stick and trigger. What is left out is 0 or false.
    struct StampedControls as "Controls" {
        controls: Flat<Controls>,
        /// For a network pilot: they hold from the step that starts at this tick.
        tick: Optional<u64>,
    }
}
