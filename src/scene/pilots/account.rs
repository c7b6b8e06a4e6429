//! A world in words, tables and named numbers.

use super::fleet::Fleet;
use super::inks::{ENEMY, FLAME, LANE, PLAN, REJECTED, ROUTE, SHIP};
use super::orders::SKIP;
use super::params::{CLASSIC, Layout};
use super::run::Run;
use super::{jobs, picture};
use crate::math::TICKS_A_SECOND;
use crate::scene::readout::{Offer, Readout, Table, Values};
use crate::scene::words::{amount, count, degrees, seconds};
use crate::{Entity, EntityKind, Event, EventKind};

/// What has happened in a run so far.
struct Tally {
    collisions: usize,
    hits: usize,
    destroyed: usize,
    shot_down: usize,
    arrived: usize,
    travellers: usize,
    ships: usize,
    missiles: usize,
}

impl Tally {
    fn of(run: &Run) -> Self {
        let events = |wanted: fn(&EventKind) -> bool| {
            run.past_events().iter().filter(|event| wanted(&event.kind)).count()
        };
        let flying = |kind| run.world.entities().filter(|entity| entity.kind == kind).count();
        // A ship leaves a wreck, and a missile nothing.
        let is_missile = |event: &&Event| matches!(event.kind, EventKind::Destroyed { id } if run.cast.layout == Layout::Carrier && run.cast.world.get(id).is_err() && run.world.get(id).is_err());
        let shot_down = run.past_events().iter().filter(is_missile).count();
        Self {
            shot_down,
            collisions: events(|kind| matches!(kind, EventKind::Collision { .. })),
            hits: events(|kind| matches!(kind, EventKind::Hit { .. })),
            destroyed: events(|kind| matches!(kind, EventKind::Destroyed { .. })) - shot_down,
            arrived: run.travellers().filter(|ship| ship.alive && !run.is_busy(ship.id)).count(),
            travellers: run.travellers().count(),
            ships: flying(EntityKind::Ship),
            missiles: flying(EntityKind::Missile),
        }
    }

    fn words(&self, layout: Layout) -> String {
        let (collisions, hits) = (count(self.collisions, "collision"), count(self.hits, "hit"));
        match layout {
            Layout::Ring | Layout::Asteroids | Layout::Door | Layout::Maze | Layout::Drift => {
                format!("{} of {} arrived, {collisions}", self.arrived, self.travellers)
            }
            Layout::Convoy => collisions,
            Layout::Carrier => format!(
                "{} shot down, {} destroyed, {collisions}",
                count(self.shot_down, "missile"),
                count(self.destroyed, "ship")
            ),
            Layout::Swarm => format!(
                "{} and {}, {hits}, {collisions}",
                count(self.ships, "ship"),
                count(self.missiles, "missile")
            ),
            Layout::Faults => format!("{hits}, {collisions}"),
            Layout::Dogfight | Layout::Command | Layout::Fly | Layout::TwoTabs => {
                format!("{hits}, {collisions}, {} destroyed", self.destroyed)
            }
        }
    }

    fn report(&self, values: &mut Values) {
        let Self { collisions, hits, destroyed, arrived, travellers, ships, missiles, .. } = *self;
        let names = ["collisions", "hits", "destroyed", "arrived", "travellers", "ships", "missiles"];
        for (name, count) in
            names.into_iter().zip([collisions, hits, destroyed, arrived, travellers, ships, missiles])
        {
            values.count(name, count);
        }
    }
}

impl Fleet {
    pub fn account(&self) -> Readout {
        let (layout, chosen) = (self.run.cast.layout, self.living(self.selected));
        let (tally, classic, mut values) =
            (Tally::of(&self.run), self.classic.as_ref().map(Tally::of), Values::default());
        let thinking = chosen.as_ref().zip(self.insight.as_ref());
        let holdup = thinking.and_then(|(ship, insight)| jobs::holdup(&self.run, ship, insight));

        tally.report(&mut values);
        values.maybe("shotDown", (layout == Layout::Carrier).then_some(tally.shot_down as f64));
        values.maybe("classicCollisions", classic.as_ref().map(|tally| tally.collisions as f64));
        values.maybe("classicHits", classic.as_ref().map(|tally| tally.hits as f64));
        values.add("time", self.run.world.tick() as f64 / TICKS_A_SECOND);
        values.add("heldUp", holdup.is_some());
        values.maybe("finishTime", self.finish_time());
        chosen.iter().for_each(|chosen| values.vector("position", chosen.position));

        let mut tables: Vec<_> = chosen.iter().map(|chosen| self.state_table(chosen)).collect();
        let busy = self.insight.iter().filter(|insight| !insight.jobs.is_empty());
        tables.extend(busy.map(|insight| jobs::table(insight, &self.run.world, self.ruler())));
        let tally = match classic {
            Some(classic) => format!("Planned: {}. Classic: {}.", tally.words(layout), classic.words(layout)),
            None => tally.words(layout) + ".",
        };
        Readout {
            hint: self.hint(),
            sentence: tally + &self.about_selected(holdup.as_deref()),
            offer: holdup.map(|_| Offer::new("Skip this job", SKIP)),
            legend: self.legend(),
            values,
            tables,
        }
    }

    /// When the selected ship finished its orders, if it had any and has none now.
    fn finish_time(&self) -> Option<f64> {
        let is_its =
            |kind: &EventKind| matches!(kind, EventKind::JobDone { ship, .. } if *ship == self.selected);
        let last = self.run.past_events().iter().rfind(|event| is_its(&event.kind))?;
        let is_idle = self.insight.as_ref().is_some_and(|insight| insight.pilot == "remote")
            && !self.run.is_busy(self.selected);
        is_idle.then(|| last.tick as f64 / TICKS_A_SECOND)
    }

    fn about_selected(&self, holdup: Option<&str>) -> String {
        let insight = match (self.living(self.selected), &self.insight) {
            _ if self.is_behind() => return " Catching up…".into(),
            (None, _) if self.run.cast.layout == Layout::Fly => {
                return " You are gone. Scrub back, or press Reset.".into();
            }
            (None, _) => return " The selected one is gone.".into(),
            (_, None) => return String::new(),
            (_, Some(insight)) => insight,
        };
        let guide = self.run.world.guide(self.selected);
        let courtesy = guide.and_then(|guide| {
            let deed = if guide.courtesy.aside.is_some() { "making way" } else { "waiting" };
            Some(format!("{deed} for ship {}", guide.waits_for?.0))
        });
        let state = match (holdup, self.finish_time(), insight.foresight.rejected.len()) {
            (Some(cause), ..) => format!("held up: {cause}"),
            _ if courtesy.is_some() => courtesy.unwrap_or_default(),
            (_, Some(time), _) => format!("{}, and finished its orders at {}", insight.doing, seconds(time)),
            (.., 0) => insight.doing.into(),
            (.., rejected) => format!("{}, and rejects {}", insight.doing, count(rejected, "manoeuvre")),
        };
        format!(" Ship {} ({}) is {state}.", self.selected.0, insight.pilot)
    }

    fn state_table(&self, chosen: &Entity) -> Table {
        let heading = if chosen.kind == EntityKind::Ship { degrees(chosen.heading) } else { "–".into() };
        let (place, speed) =
            (self.ruler().point(chosen.position.xyz()), amount(chosen.velocity.xy().length()));
        let row = (
            Some(picture::ink(chosen)),
            vec![picture::title(&self.run.world, chosen), place, speed, heading],
        );
        Table { columns: &["Now", "Position", "Speed", "Heading"], rows: vec![row], footnote: String::new() }
    }

    fn legend(&self) -> Vec<(crate::scene::draw::Ink, &'static str)> {
        let cast = &self.run.cast;
        let mut legend = vec![(SHIP, "Ship")];
        legend.extend(
            cast.world.entities().any(|entity| picture::ink(&entity) == ENEMY).then_some((ENEMY, "Enemy")),
        );
        legend.extend((cast.missiles > 0).then_some((ENEMY, "Missile")));
        let has_flares = cast.layout == Layout::Carrier && cast.has_flares;
        legend.extend(
            (cast.engine.inertia || has_flares)
                .then_some((FLAME, if has_flares { "Flame or flare" } else { "Thrust" })),
        );

        legend.extend(self.classic.as_ref().map(|_| (CLASSIC, "Classic")));
        legend.extend(
            matches!(cast.layout, Layout::Door | Layout::Maze)
                .then_some([(ROUTE, "Route"), (LANE, "Claimed lane")])
                .into_iter()
                .flatten(),
        );
        legend.extend([(PLAN, "Plan"), (REJECTED, "Rejected, with its contact")]);
        legend
    }

    fn hint(&self) -> &'static str {
        match self.run.cast.layout {
            _ if self.draws_walls() => "Drag in the open to draw a wall, or drag a wall.",
            Layout::Door | Layout::Maze => "Click a ship to see its route. Drag any ship or wall.",
            Layout::Command if self.commanded().is_none() => "Click one of your ships, to give it orders.",
            Layout::Command => {
                "Click to order the selected ship there, or at an enemy. Shift-click to queue."
            }
            Layout::Fly => "Point to steer and click to fire. Or click, then use the arrow keys and Space.",
            Layout::Swarm => "Click a ship to see its plan, and then drag it.",
            _ => "Click a ship to see its plan. Drag any ship or rock.",
        }
    }
}
