//! A pilot at work.

use glam::DVec3;

use crate::math::{Attitude, Dimensions, check};
use crate::navigation::Navigator;
use crate::pilot::job::MAX_SIZE;
use crate::pilot::job::task::{Progress, Task};
use crate::pilot::personality::stick::{MAX_WAITING, Stick};
use crate::pilot::personality::{Attack, Personality};
use crate::pilot::prediction::TurnEstimate;
use crate::pilot::{Cockpit, MAX_QUEUE};
use crate::wire::shape::Shape;
use crate::wire::types::collide::Spin;
use crate::wire::types::entity::Quaternion;
use crate::wire::{Flat, List, Nullable, Optional, Packet, Reader, Value, Wire};
use crate::{Controls, Error, Id, Job, Pilot, Plan, Result, Vector};

/// A cockpit holds only what its kind of pilot uses.
pub(crate) struct SavedCockpit;

impl Wire for SavedCockpit {
    type Of = Box<Cockpit>;

    fn read(input: &Reader) -> Result<Self::Of> {
        let cockpit = if input.optional("stick")?.is_some() {
            let Manual { pilot, stick } = Manual::read(input)?;
            Cockpit { stick, ..Cockpit::new(pilot, 0, Dimensions::Three)? }
        } else {
            Cockpit::read(input)?
        };
        Ok(Box::new(cockpit))
    }

    fn write(cockpit: &Self::Of) -> Value {
        if cockpit.pilot.is_manual() {
            Manual::write(&Manual { pilot: cockpit.pilot.clone(), stick: cockpit.stick.clone() })
        } else {
            Cockpit::write(cockpit)
        }
    }

    fn pack(cockpit: &Self::Of, out: &mut Packet) {
        out.text(Self::write(cockpit).to_json());
    }

    fn shape() -> Shape {
        Shape::leaf("unknown", "JSON.parse(answer.text())")
    }
}

record! {
    struct Manual { pilot: Pilot, stick: Stick } then |manual| match manual.pilot.is_manual() {
        true => Ok(manual),
        false => Err(Error::new("stick", "is only for a player or a network pilot")),
    }
}

record! {
    Cockpit {
        pilot: Pilot,
        quirk: u32,
        is_awake as "awake": bool,
        orders: Plan,
        impulse: Plan,
        target: Nullable<Id>,
        attack: Attack,
        leg: usize,
        navigator: Navigator,
    } with { stick: Stick::default(), overlooks: false }
    then |cockpit| match &cockpit.pilot.role {
        _ if cockpit.pilot.is_manual() => Err(Error::new("stick", "is missing")),
        Personality::Trader(route) if cockpit.leg >= route.len() => Err(Error::new("leg", "must be a place in the route")),
        // A remote pilot's orders are in the plan.
        Personality::Remote(_) => Ok(Cockpit { pilot: Pilot { role: Personality::Remote(Vec::new()), ..cockpit.pilot }, ..cockpit }),
        _ => Ok(cockpit),
    }
}

record!(Attack { ticks: u64, aimed: u64 });

via!(Plan = List<Task, MAX_QUEUE>, |tasks, _| Ok(Plan { tasks: tasks.into(), ..Plan::default() }), |plan| plan.tasks.clone().into());

record! {
    Task { job: Job, progress: List<Progress, MAX_SIZE>, group: Optional<u32> } then |task| {
        match [0, task.job.size()].contains(&task.progress.len()) {
            true => Ok(task),
            false => Err(Error::new("progress", "must be empty, or have one item for each job")),
        }
    }
}

record!(Progress { ticks: u64, done: bool, watch: Nullable<TurnEstimate> });
record!(TurnEstimate { tick: u64, bearing: Attitude, turn: Nullable<TurnRate> });

via!(struct TurnRate: DVec3 = Spin, |turn, _| check::vector("", turn), |turn| Vector::of(*turn));

// A heading in the plane, and a quaternion in space.
impl Wire for Attitude {
    type Of = Self;

    fn read(input: &Reader) -> Result<Self> {
        match input.is_number() {
            true => input.number().map(Self::level),
            false => {
                Quaternion::read(input)?.attitude().map_err(|error| input.locate(error.outside("rotation")))
            }
        }
    }

    fn write(attitude: &Self) -> Value {
        Quaternion::of(*attitude).map_or(attitude.heading().into(), |it| Quaternion::write(&it))
    }

    fn pack(attitude: &Self, out: &mut Packet) {
        out.text(Self::write(attitude).to_json());
    }

    fn shape() -> Shape {
        SavedCockpit::shape()
    }
}

record! {
    struct Message { tick: u64, controls: Flat<Controls> }
    then |message| message.controls.check(Controls::MOST_TURN, Dimensions::Three).map(|()| message)
}

record!(
    struct SavedStick {
        held: Message,
        fresh: bool,
        waiting: List<Message, MAX_WAITING>,
    }
);

via! {
    Stick = SavedStick,
    |SavedStick { held, fresh, waiting }, _| {
        let mut stick = Stick { held: held.controls, held_since: held.tick, is_fresh: fresh, waiting: Vec::new() };
        waiting.iter().try_for_each(|message| stick.receive(message.controls, Some(message.tick)))?;
        Ok(stick)
    },
    |stick| SavedStick {
        held: Message { tick: stick.held_since, controls: stick.held },
        fresh: stick.is_fresh,
        waiting: stick.waiting.iter().map(|&(tick, controls)| Message { tick, controls }).collect(),
    },
}
