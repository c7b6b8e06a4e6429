//! What the pointer does in space: selecting, dragging across the view, and ordering a ship round the hangar.

use glam::DVec3;

use super::super::deed::{Deed, Verb};
use super::super::inks::PLAN;
use super::super::names::{Kind, Name};
use super::super::params::SELECTED;
use super::super::{edits, picture};
use super::model::Space;
use super::picture::destination;
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, HandleStyle, Pointer, StageUse};
use crate::wire::Wire;
use crate::{Entity, Job, Vector};

/// The handle of the selected ship's goal.
const GOAL: &str = "goal";

impl Space {
    /// The selected ship, if it takes orders.
    fn commanded(&self) -> Option<Entity> {
        let is_remote = self.fleet.insight.as_ref()?.pilot == "remote";
        self.fleet.chosen().filter(|_| is_remote && self.fleet.selected.kind == Kind::Ship)
    }

    fn goal(&self) -> Option<DVec3> {
        self.commanded().and(self.fleet.first_goal().1).map(Vector::xyz)
    }

    fn order(&self, verb: Verb, to: DVec3, settings: &mut Settings) {
        let job = Job::write(&Job::fly(Vector::of(to)));
        edits::enact(Deed { job, ..self.fleet.deed(verb, self.fleet.selected, to) }, settings);
    }
}

impl Pointer for Space {
    fn handles(&self, _pixel: f64) -> Vec<Handle> {
        let (orbit, ruler, mut handles) = (self.orbit(), self.fleet.ruler(), Vec::new());
        let knob =
            |id: &str, title: &str, at, ink| Handle::knob(id, title, ruler.point(at), orbit.flat(at), ink);
        for (name, it) in self.fleet.movables().filter(|_| !self.flies_in_space()) {
            let handle = knob(&name.to_string(), &name.title(), it.position.xyz(), picture::ink(&it));
            handles.push(handle.styled(HandleStyle::Quiet));
        }
        handles.extend(self.goal().map(|goal| knob(GOAL, "Goal", goal, PLAN)));
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        let (run, moved) = (&self.fleet.run, |from| self.orbit().dragged(from, drag.to));
        if let Some(goal) = self.goal().filter(|_| handle == GOAL) {
            self.order(Verb::Order, drag.snap.point(moved(goal)), settings);
        } else if let Some((name, it)) = Name::parse(handle).and_then(|it| Some((it, it.living(&run.world)?)))
        {
            // A rock is placed by where it starts.
            let drift = if name.kind == Kind::Rock { run.drift(name) } else { DVec3::ZERO };
            let to = drag.snap.point(moved(it.position.xyz()) - drift);
            edits::enact(self.fleet.deed(Verb::Move, name, to), settings);
        }
    }

    fn stage_use(&self) -> StageUse {
        if self.flies_in_space() { StageUse::Fly } else { StageUse::Orbit }
    }

    fn keys_turn(&self) -> bool {
        false
    }

    fn flies_in_space(&self) -> bool {
        self.player().is_some()
    }

    fn click(&self, click: &Click, settings: &mut Settings) -> bool {
        if let Some(name) = Name::parse(click.handle) {
            settings.set_data(&SELECTED, name);
        } else if let (Some(hangar), Some(ship), "") = (&self.hangar, self.commanded(), click.handle) {
            // Off the building a click has no depth, so the ship keeps its own.
            let to = destination(self.lens(), hangar, click.at, click.snap.pixel)
                .unwrap_or_else(|| self.orbit().dragged(ship.position.xyz(), click.at));
            self.order(if click.shift { Verb::Enqueue } else { Verb::Order }, click.snap.point(to), settings);
        }
        self.flies_in_space()
    }
}
