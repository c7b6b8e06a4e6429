//! Pilots, and what they fly.

use super::job::{Point, Saved};
use crate::pilot::MAX_QUEUE;
use crate::pilot::personality::Personality;
use crate::wire::{Flat, List, Optional, Reader, Sparse};
use crate::{Avoidance, Controls, Engine, Gun, Job, Pilot, Registry};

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
        pilot.check().map(|()| pilot)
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
    /// A ship's limits. It moves along its heading, never backwards, and can turn at rest.
    Engine as "Engine" {
        max_speed: f64,
        /// It brakes as hard as it speeds up.
        acceleration: f64,
        /// In radians a second, at any speed.
        turn_rate: f64,
    }
}

record! {
    /// A gun that fires along the ship's nose.
    Gun as "Gun" {
        /// Of its bullets, which leave the ship's centre and do not inherit its velocity.
        speed: f64,
        /// How far they fly.
        range: f64,
        /// The seconds between shots, rounded up to whole ticks.
        reload: f64,
        /// The health that a hit takes. The default is 1.
        damage: f64 = Gun::new(speed, range, reload).damage,
    }
}

record! {
    Controls {
        /// From −1, the hardest braking, to 1. At 0 the ship keeps its speed.
        throttle: f64 = 0.0,
        /// From −1 to 1. Positive is toward +y.
        turn: f64 = 0.0,
        /// Whether the gun fires when it is loaded.
        fire: bool = false,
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
