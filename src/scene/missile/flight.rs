//! One missile's flight, kept frame by frame so that it can be scrubbed and plotted.

use glam::DVec3;

use super::params::{FRAME_RATE, Law, VARIANT, Variant, launch};
use crate::missile::Quarry;
use crate::scene::draw::Ink;
use crate::scene::params::{Choice, Settings};
use crate::scene::scale::beat;
use crate::{Guidance, Launch, Missile, MissileState, MissileStatus, Result};

/// How many beats a flight goes on being shown after its hit or the end of its fuel.
pub(super) const AFTERMATH: f64 = 1.2;
/// Ten minutes, at the usual rate. A flight is not followed further.
pub(super) const MOST_FRAMES: usize = 36_000;

/// Where the target is at a scene time.
pub(super) type Course<'a> = &'a dyn Fn(f64) -> Quarry<DVec3>;

#[derive(Clone)]
pub(super) struct Frame {
    pub missile: Missile,
    pub state: MissileState,
    /// From the missile to the target's centre.
    pub offset: DVec3,
}

#[derive(Clone)]
pub(super) struct Flight {
    /// Its name among the results, and in copied code.
    pub key: &'static str,
    pub name: &'static str,
    pub ink: Ink,
    pub launch: Launch,
    /// The scene time of the launch.
    pub launched: f64,
    /// The seconds between frames.
    pub period: f64,
    /// Whether hits are swept. If not, the distance is tested once a frame.
    pub swept: bool,
    /// Never empty.
    pub frames: Vec<Frame>,
}

/// The flights of a race, before launch. `chosen` is under the chosen law.
pub(super) fn squadron(settings: &Settings, chosen: &Flight) -> Result<Vec<Flight>> {
    Ok(match settings.get(&VARIANT) {
        Variant::Chase => Vec::new(),
        Variant::Single | Variant::Reach => vec![chosen.clone()],
        Variant::Race | Variant::Space => {
            Law::ALL.iter().map(|law| Flight::under(settings, *law)).collect::<Result<_>>()?
        }
        Variant::DeadZone => {
            let (narrow, mut wide) = (Flight::under(settings, Law::Seeker)?, launch(settings, Law::Seeker));
            if let Guidance::Seeker(law) = &mut wide.guidance {
                law.field_of_view = None;
            }
            vec![
                Flight::new(Law::Seeker, wide)?,
                Flight { key: "narrowSeeker", name: "Narrow seeker", ink: Ink::Purple, ..narrow },
                Flight::under(settings, Law::Intercept)?,
            ]
        }
        Variant::FlyThrough => {
            let swept = Flight {
                key: "swept",
                name: "Swept",
                ink: Ink::Green,
                period: 1.0 / settings.get(&FRAME_RATE),
                ..chosen.clone()
            };
            let sampled = Flight {
                key: "onceAFrame",
                name: "Once a frame",
                ink: Ink::Purple,
                swept: false,
                ..swept.clone()
            };
            vec![swept, sampled]
        }
    })
}

impl Flight {
    pub fn under(settings: &Settings, law: Law) -> Result<Self> {
        Self::new(law, launch(settings, law))
    }

    pub fn new(law: Law, launch: Launch) -> Result<Self> {
        let missile = Missile::new(launch)?;
        let frames = vec![Frame { state: missile.state(), missile, offset: DVec3::ZERO }];
        let (key, name, ink) = (law.name(), law.label(), law.ink());
        Ok(Self { key, name, ink, launch, launched: 0.0, period: 1.0 / 60.0, swept: true, frames })
    }

    pub fn last(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    /// The frame at which it hit or ran dry, if it has.
    pub fn end(&self) -> Option<&Frame> {
        self.frames.get(self.frames.partition_point(|frame| frame.state.status == MissileStatus::Flying))
    }

    /// The seconds for which it flies under power, or is followed.
    pub fn length(&self) -> f64 {
        self.end().unwrap_or(self.last()).state.time
    }

    /// The seconds from launch to its hit, if it has hit.
    pub fn hit(&self) -> Option<f64> {
        Some(self.last().state).filter(|state| state.status == MissileStatus::Hit).map(|state| state.time)
    }

    fn after(&self, frame: &Frame, dt: f64, course: Course) -> Frame {
        let (mut missile, quarry) = (frame.missile.clone(), course(self.launched + frame.state.time));
        missile.pursue(Some(quarry), dt, self.swept);
        let state = missile.state();
        Frame {
            missile,
            state,
            offset: quarry.after(state.time - frame.state.time).position - state.position.xyz(),
        }
    }

    /// Makes its frames those up to `time`, since what follows may yet change.
    pub fn fly_until(&mut self, time: f64, course: Course) {
        let age = time - self.launched;
        self.frames.truncate(self.until(time).len());
        self.frames[0].offset = course(self.launched).position - self.launch.position.xyz();
        let over = |flight: &Self| {
            let rested = |end: &Frame| end.state.time + AFTERMATH * beat(end.state.time).max(1.0);
            flight.frames.len() > MOST_FRAMES
                || flight.end().is_some_and(|end| flight.last().state.time > rested(end))
        };
        while self.hit().is_none() && !over(self) {
            let mut frame = self.after(self.last(), self.period, course);
            let flying = frame.state.status == MissileStatus::Flying;
            if !self.swept && flying && frame.offset.length() <= course(self.launched).radius {
                frame.state.status = MissileStatus::Hit;
            }
            if frame.state.time > age {
                break;
            }
            self.frames.push(frame);
        }
    }

    /// The frames up to a scene time, and at least the first.
    pub fn until(&self, time: f64) -> &[Frame] {
        &self.frames[..self.frames.partition_point(|frame| frame.state.time <= time - self.launched).max(1)]
    }

    /// The missile at a scene time, between frames too.
    pub fn at(&self, time: f64, course: Course) -> Frame {
        let frame = &self.frames[self.until(time).len() - 1];
        let dt = (time - self.launched - frame.state.time).min(self.period);
        if frame.state.status == MissileStatus::Hit || dt <= 0.0 {
            frame.clone()
        } else {
            self.after(frame, dt, course)
        }
    }
}
