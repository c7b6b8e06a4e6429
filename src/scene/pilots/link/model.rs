//! Two tabs that fly one ship each, in lockstep: a tick runs only once both ships' controls for it are known.
//!
//! A hidden tab gets no frames, but it does get messages. So each tab also answers the other's ticks with
//! its own, and either one can keep both going.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::DVec2;

use super::super::cast::HEALTH;
use super::super::inks::{ENEMY, SHIP};
use super::super::params::USUAL_GUN;
use super::super::{picture, stick};
use super::game::Match;
use crate::math::TICKS_A_SECOND;
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::form::Form;
use crate::scene::model::{Model, Peer, Timeline};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Pointer, StageUse};
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::recording::Recording;
use crate::wire::{Reader, Value};
use crate::{Controls, Entity, Result, Team};

/// How many ticks a tab may send beyond the world.
const LEAD: usize = 12;
/// How many seconds are kept to scrub through, and to wait for a silent partner.
const HISTORY: f64 = 61.0;
const PATIENCE: f64 = 3.0;
const PAGE: f64 = 20.0;

#[derive(Clone)]
pub(super) struct Link {
    game: Match,
    /// The other tab's name, and when it last spoke.
    partner: Option<(String, f64)>,
    /// The game that this tab has asked another to take up again.
    offered: Option<Match>,
    /// The number of its last hello. A welcome to an earlier one is for a game that has since been dropped.
    greeting: u32,
    /// A tab that has said that it has a partner already.
    turned_away_by: Option<String>,
    side: usize,
    controls: Controls,
    /// The ticks that the clock has asked for and that are not yet sent.
    owed: f64,
    outbox: Vec<Value>,
    /// The entities at each frame. The last is the present.
    history: VecDeque<(f64, Vec<Entity>)>,
    time: f64,
}

impl Link {
    pub fn new() -> Result<Self> {
        let game = Match::new()?;
        let history = VecDeque::from([(0.0, game.world.entities().collect())]);
        let mut link = Self {
            greeting: 0,
            game,
            partner: None,
            offered: None,
            turned_away_by: None,
            side: 0,
            controls: Controls::default(),
            owed: 0.0,
            outbox: Vec::new(),
            history,
            time: 0.0,
        };
        link.greet(&[]);
        Ok(link)
    }

    /// Says hello, with `more` fields.
    fn greet(&mut self, more: &[(&str, Value)]) {
        static GREETINGS: AtomicU32 = AtomicU32::new(0);
        self.greeting = GREETINGS.fetch_add(1, Ordering::Relaxed);
        let hello = [("say", "hello".into()), ("greeting", f64::from(self.greeting).into())];
        self.outbox.push(Value::object([&hello, more].concat()));
    }

    fn present(&self) -> f64 {
        self.history.back().map_or(0.0, |frame| frame.0)
    }

    fn shown(&self) -> &[Entity] {
        let index = self.history.partition_point(|frame| frame.0 <= self.time).saturating_sub(1);
        self.history.get(index).map_or(&[], |frame| &frame.1)
    }

    /// Speaks for so many more ticks, and runs what it can.
    fn send(&mut self, ticks: usize) -> Result<()> {
        self.game.inputs[self.side].extend(std::iter::repeat_n(self.controls, ticks));
        if self.partner.is_none() {
            self.game.inputs[1 - self.side].extend(std::iter::repeat_n(Controls::default(), ticks));
        }
        self.game.run(self.side)?;
        if let Some((partner, _)) = self.partner.as_ref().filter(|_| ticks > 0) {
            let (hashed, hash) = self.game.hashes[self.side].back().cloned().unwrap_or_default();
            self.outbox.push(Value::object([
                ("say", "ticks".into()),
                ("to", partner.as_str().into()),
                ("count", ticks.into()),
                ("stick", vec![self.controls.throttle.into(), self.controls.turn.into()].into()),
                ("fire", self.controls.fire.into()),
                ("hashed", (hashed as usize).into()),
                ("hash", hash.into()),
            ]));
        }
        Ok(())
    }

    fn hear(&mut self, own_name: &str, from: &str, message: &Reader) -> Result<()> {
        if message.maybe("to", |to| to.text())?.is_some_and(|to| to != own_name) {
            return Ok(());
        }
        let now = self.present();
        let known = self.partner.as_ref().is_some_and(|partner| partner.0 == from);
        let free = self.partner.as_ref().is_none_or(|partner| now - partner.1 > PATIENCE);
        let greeting = message.maybe("greeting", |number| number.integer())?;
        match message.get("say")?.choice(&["hello", "welcome", "busy", "ticks", "bye"])? {
            "hello" if free || known => {
                let old =
                    message.maybe("game", Match::read)?.zip(message.maybe("side", |side| side.integer())?);
                (self.game, self.side) = match old {
                    Some((game, side)) => (game, usize::from(side == 0)),
                    None => (Match::new()?, usize::from(own_name > from)),
                };
                (self.partner, self.offered) = (Some((from.into(), now)), None);
                self.reply("welcome", from, greeting);
            }
            "hello" => self.reply("busy", from, greeting),
            "welcome" if free && greeting.is_none_or(|number| number == self.greeting) => {
                (self.game, self.side) = match self.offered.take() {
                    Some(game) => (game, self.side),
                    None => (Match::new()?, usize::from(own_name > from)),
                };
                self.partner = Some((from.into(), now));
            }
            "busy" => self.turned_away_by = Some(from.into()),
            "ticks" if known => {
                let (stick, other) = (message.get("stick")?.vector()?, 1 - self.side);
                let controls = Controls::new(stick.x, stick.y, message.get("fire")?.boolean()?);
                let count = (message.get("count")?.integer()? as usize).min(2 * LEAD);
                self.game.inputs[other].extend(std::iter::repeat_n(controls, count));
                self.game.note_hash(
                    other,
                    message.get("hashed")?.integer()?.into(),
                    message.get("hash")?.text()?,
                );
                self.partner = Some((from.into(), now));
                let behind = self.game.inputs[other].len().saturating_sub(self.game.inputs[self.side].len());
                self.owed = (self.owed - behind as f64).max(-(LEAD as f64));
                self.send(behind)?;
            }
            "bye" if known => {
                (self.game, self.partner, self.turned_away_by) = (Match::new()?, None, None);
                self.greet(&[]);
            }
            "bye" => _ = self.turned_away_by.take_if(|name| name == from),
            _ => {}
        }
        Ok(())
    }

    fn reply(&mut self, say: &str, to: &str, greeting: Option<u32>) {
        self.outbox.push(Value::object([
            ("say", say.into()),
            ("to", to.into()),
            ("greeting", greeting.map(f64::from).into()),
        ]));
    }

    fn who(&self, side: usize) -> &'static str {
        if side == self.side { "This tab" } else { "Other tab" }
    }

    fn own_ship<'a>(&self, entities: &'a [Entity], side: usize) -> Option<&'a Entity> {
        entities.iter().find(|entity| entity.health.is_some() && entity.team == Some(Team(side as u32)))
    }
}

impl Model for Link {
    fn is_simulation(&self) -> bool {
        true
    }

    fn seek(&mut self, time: f64, recording: &Recording) {
        self.time = time;
        if time <= self.present() {
            return;
        }
        if let Ok(ship) = self.game.world.get(self.game.ships[self.side]) {
            self.controls = stick::controls(recording, time, &ship, false);
        }
        self.owed = (self.owed + (time - self.present()) * TICKS_A_SECOND).min(LEAD as f64);
        let ticks = (self.owed as usize).min(LEAD.saturating_sub(self.game.inputs[self.side].len()));
        self.owed -= ticks as f64;
        self.send(ticks).ok();
        self.history.push_back((time, self.game.world.entities().collect()));
        while self.history.front().is_some_and(|frame| frame.0 < time - HISTORY) {
            self.history.pop_front();
        }
    }

    fn peer(&mut self) -> Option<&mut dyn Peer> {
        Some(self)
    }

    fn subject(&self) -> Option<DVec2> {
        self.own_ship(self.shown(), self.side).map(|ship| ship.position.xy())
    }

    fn timeline(&self) -> Timeline {
        Timeline::Live
    }

    fn action(&self) -> Bounds {
        Bounds::around(DVec2::ZERO, DVec2::new(460.0, 250.0))
    }

    fn draw(&self, stage: &mut Sketch) {
        let entities = self.shown();
        if let Some(own) = self.own_ship(entities, self.side) {
            picture::gunsight(stage, own, USUAL_GUN, entities);
            glyphs::beacon(stage, own.position.xy(), picture::ink(own));
            stage.label(own.position.xy(), "this tab", picture::ink(own));
        }
        for entity in entities {
            picture::entity(stage, entity, picture::ink(entity), false);
            picture::gauge(
                stage,
                entity,
                entity.position.xy(),
                super::super::cast::HEALTH,
                picture::ink(entity),
            );
        }
    }

    fn plot(&self, plots: &mut Plots) {
        let page = (self.time / PAGE).floor() * PAGE;
        plots.add(&Axes::over_time("health (hits)", [page, page + PAGE], HEALTH), &mut |plot| {
            for (side, pen) in [(1, ENEMY.line(3.5)), (0, SHIP.line(1.5))] {
                let health =
                    |entities| self.own_ship(entities, side).and_then(|ship| ship.health).unwrap_or(0.0);
                let frames = self.history.iter().filter(|frame| frame.0 >= page);
                plot.series(
                    self.who(side),
                    &frames.map(|frame| DVec2::new(frame.0, health(&frame.1))).collect::<Vec<_>>(),
                    pen,
                );
            }
        });
    }

    fn readout(&self) -> Readout {
        let compared = self.partner.as_ref().and_then(|_| self.game.compared());
        let sentence = match (&self.partner, compared) {
            (None, _) if self.turned_away_by.is_some() => {
                "Two other tabs are playing already. This one joins when either of them leaves.".into()
            }
            (None, _) => "Alone for now. Open this preset in a second tab or window to join.".into(),
            (Some((_, heard)), _) if self.present() - heard > 1.0 => {
                "Waiting for the other tab’s controls.".into()
            }
            (_, None) => "Linked to another tab.".into(),
            (_, Some((tick, [a, b]))) => {
                format!("In lockstep. At tick {tick} the hashes {}.", if a == b { "agree" } else { "differ" })
            }
        };
        let inks = [SHIP, ENEMY];
        let table = |(_, hashes): (u64, [&str; 2])| {
            let row = |side: usize| {
                (Some(inks[side]), vec![self.who(side).into(), hashes[side].chars().take(16).collect()])
            };
            Table { columns: &["World", "Hash"], rows: vec![row(0), row(1)], footnote: String::new() }
        };
        let mut values = Values::default();
        values.add("linked", self.partner.is_some());
        values.add("tick", self.game.world.tick() as f64);
        values.maybe("hashesAgree", compared.map(|(_, [a, b])| f64::from(a == b)));
        self.own_ship(self.shown(), self.side)
            .iter()
            .for_each(|ship| values.vector("position", ship.position));
        Readout {
            values,
            offer: None,
            hint: "Point to steer and click to fire. Or click, then use the arrow keys and Space.",
            sentence,
            legend: vec![(inks[0], self.who(0)), (inks[1], self.who(1)), (Ink::Muted, "Rock")],
            tables: compared.map(table).into_iter().collect(),
        }
    }

    fn call(&self) -> (&'static str, Value) {
        super::super::call::world(&self.game.world, 0)
    }
}

impl Peer for Link {
    fn outbox(&mut self) -> Vec<Value> {
        std::mem::take(&mut self.outbox)
    }

    fn receive(&mut self, own_name: &str, from: &str, message: &Value) {
        // Anything on this origin can post to the channel, so what makes no sense is dropped.
        self.hear(own_name, from, &Reader::new(message)).ok();
    }

    fn resumed(&self) -> Box<dyn Model> {
        let game = Match::between(self.game.world.clone(), self.game.ships);
        let offer = [("game", game.to_value()), ("side", self.side.into())];
        let mut link =
            Self { partner: None, offered: Some(game.clone()), game, outbox: Vec::new(), ..self.clone() };
        link.greet(&offer);
        Box::new(link)
    }
}

impl Form for Link {}

impl Pointer for Link {
    fn stage_use(&self) -> StageUse {
        StageUse::Fly
    }

    fn click(&self, _click: &Click, _settings: &mut Settings) -> bool {
        true
    }
}
