//! A world in words, tables and named numbers.

use super::super::inks::{ENEMY, FLAME, LANE, PLAN, REJECTED, ROUTE, SHIP};
use super::super::names::mention;
use super::super::params::{CLASSIC, Layout};
use super::super::picture;
use super::jobs;
use super::model::Fleet;
use super::orders::SKIP;
use super::tally::Tally;
use crate::math::TICKS_A_SECOND;
use crate::navigation::giving_way::Role;
use crate::scene::readout::{Offer, Readout, Table, Values};
use crate::scene::words::{amount, count, degrees, seconds};
use crate::{Entity, EntityKind};

impl Fleet {
    pub fn account(&self) -> Readout {
        let (layout, chosen) = (self.run.cast.layout, self.chosen());
        let (tally, classic, mut values) =
            (Tally::of(&self.run), self.classic.as_ref().map(Tally::of), Values::default());
        let thinking = self.watched_ship().zip(self.insight.as_ref());
        let holdup = thinking.and_then(|(ship, insight)| jobs::holdup(&self.run, &ship, insight));

        tally.report(layout, &mut values);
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
            offer: holdup
                .and(self.insight.as_ref())
                .filter(|insight| insight.has_orders)
                .map(|_| Offer::new("Skip this job", SKIP)),
            legend: self.legend(),
            values,
            tables,
        }
    }

    /// When the selected ship finished its orders, if it had any and has none now.
    fn finish_time(&self) -> Option<f64> {
        self.insight.as_ref().filter(|insight| insight.pilot == "remote")?;
        let tick = self.run.finish_tick(self.watched_ship()?.id)?;
        Some(tick as f64 / TICKS_A_SECOND)
    }

    fn about_selected(&self, holdup: Option<&str>) -> String {
        let (ship, insight) = match (self.chosen(), self.watched_ship().zip(self.insight.as_ref())) {
            _ if self.is_behind() => return " Catching up…".into(),
            (None, _) if self.run.cast.layout == Layout::Fly => {
                return " You are gone. Scrub back, or press Reset.".into();
            }
            (None, _) => return " The selected one is gone.".into(),
            (_, None) => return String::new(),
            (_, Some(watched)) => watched,
        };
        let guide = self.run.world.guide(ship.id);
        let courtesy = guide.and_then(|guide| {
            if let Role::Shuffling { .. } = guide.courtesy.role {
                return Some("following a joint plan with the ships in its way".into());
            }
            let deed =
                if matches!(guide.courtesy.role, Role::MakingWay { .. }) { "making way" } else { "waiting" };
            Some(format!("{deed} for {}", mention(&self.run.world, guide.courtesy.role.cause()?)))
        });
        let state = match (holdup, self.finish_time(), insight.foresight.rejected.len()) {
            (Some(cause), ..) => format!("held up: {cause}"),
            _ if courtesy.is_some() => courtesy.unwrap_or_default(),
            (_, Some(time), _) => format!("{}, and finished its orders at {}", insight.doing, seconds(time)),
            (.., 0) => insight.doing.into(),
            (.., rejected) => format!("{}, and rejects {}", insight.doing, count(rejected, "manoeuvre")),
        };
        format!(" {} ({}) is {state}.", self.watched().title(), insight.pilot)
    }

    fn state_table(&self, chosen: &Entity) -> Table {
        let is_flat = self.run.world.dimensions() == 2;
        let heading = if chosen.kind == EntityKind::Ship { degrees(chosen.heading) } else { "–".into() };
        let (place, speed) =
            (self.ruler().point(chosen.position.xyz()), amount(chosen.velocity.xyz().length()));
        let mut cells = vec![self.selected.title(), place, speed];
        cells.extend(is_flat.then_some(heading));
        let columns = &["Now", "Position", "Speed", "Heading"][..cells.len()];
        Table { columns, rows: vec![(Some(picture::ink(chosen)), cells)], footnote: String::new() }
    }

    fn legend(&self) -> Vec<(crate::scene::draw::Ink, &'static str)> {
        let cast = &self.run.cast;
        let mut legend = vec![(SHIP, "Ship")];
        legend.extend(
            cast.world.entities().any(|entity| picture::ink(&entity) == ENEMY).then_some((ENEMY, "Enemy")),
        );
        legend.extend((cast.missiles > 0).then_some((ENEMY, "Missile")));
        let has_flares = cast.has_flares;
        legend.extend(
            (cast.engine.inertia || has_flares)
                .then_some((FLAME, if has_flares { "Flame or flare" } else { "Thrust" })),
        );

        legend.extend(self.classic.as_ref().map(|_| (CLASSIC, "Classic")));
        legend.extend((cast.layout == Layout::Hangar).then_some((ROUTE, "Route")));
        legend.extend(
            matches!(cast.layout, Layout::Door | Layout::Maze)
                .then_some([(ROUTE, "Route"), (LANE, "Claimed lane")])
                .into_iter()
                .flatten(),
        );
        // Behind the player, no other ship can be selected.
        if cast.layout == Layout::Fly && cast.world.dimensions() == 3 {
            return legend;
        }
        legend.extend([(PLAN, "Plan"), (REJECTED, "Rejected, with its contact")]);
        legend
    }

    fn hint(&self) -> &'static str {
        match self.run.cast.layout {
            _ if self.draws_walls() => "Drag to draw a wall. Click a wall to select it, and then drag it.",
            Layout::Door | Layout::Maze => "Click a ship to see its route. Drag any ship or wall.",
            Layout::Command if self.commanded().is_none() => "Click one of your ships, to give it orders.",
            Layout::Command => {
                "Click to order the selected ship there, or at an enemy. Shift-click to queue."
            }
            Layout::Space => "Click a ship to see its plan. Drag to orbit.",
            Layout::Hangar => "Click a floor or a wall to send the selected ship there. Drag to orbit.",
            Layout::Fly if self.run.world.dimensions() == 3 => {
                "Hold Faster to set off. Point or use the arrow keys to steer, and click to fire."
            }
            Layout::Fly => "Point to steer and click to fire. Or click, then use the arrow keys and Space.",
            Layout::Swarm => "Click a ship to see its plan, and then drag it.",
            _ => "Click a ship to see its plan. Drag any ship or rock.",
        }
    }
}
