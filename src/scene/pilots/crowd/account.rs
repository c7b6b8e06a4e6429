//! A crowd in words and named numbers.

use super::model::Crowd;
use super::moment::{Rescue, Status, census};
use super::params::{SELECT_ALL, TOOL, Tool, UNITS, paints};
use super::picture::KEYS;
use crate::math::TICKS_A_SECOND;
use crate::scene::readout::{Offer, Readout, Values};
use crate::scene::words::count;

/// For how many ticks the sentence says what a stroke did to the units under it.
const RESCUE_NEWS: u64 = 300;

impl Crowd {
    pub fn account(&self) -> Readout {
        let (now, selected, census) = (self.now(), self.selected(), census(&self.units));
        let [under_way, gathered, no_way, obstructed, idle] = census;
        let mut values = Values::default();
        values.add("time", now.tick() as f64 / TICKS_A_SECOND);
        for (name, count) in [
            ("ships", self.units.len()),
            ("selected", selected),
            ("underWay", under_way),
            ("gathered", gathered),
            ("noWay", no_way),
            ("obstructed", obstructed),
            ("idle", idle),
            ("collisions", now.contacts),
            ("movedAside", now.rescue.moved),
        ] {
            values.count(name, count);
        }

        let mut sentence = format!("{under_way} under way, {gathered} gathered, ");
        for (count, words) in [(no_way, "with no way"), (obstructed, "obstructed"), (idle, "idle")] {
            if count > 0 {
                sentence += &format!("{count} {words}, ");
            }
        }
        sentence +=
            &format!("{}. {selected} of {} selected.", count(now.contacts, "contact"), self.units.len());
        let is_usual = |status| matches!(status, Status::UnderWay | Status::Gathered | Status::NoWay);
        let keys = KEYS.iter().filter(|key| is_usual(key.0) || census[key.0 as usize] > 0);
        let has_nobody_to_send = selected == 0 && !self.units.is_empty() && !paints(&self.settings);
        Readout {
            hint: match self.settings.get(&TOOL) {
                Tool::Send => "Drag a box round some units, and click to send them.",
                Tool::Paint => "Drag to paint walls, and the crowd finds another way.",
                Tool::Erase => "Drag over walls to erase them.",
            },
            sentence: sentence + &self.remark(no_way),
            values,
            offer: has_nobody_to_send.then(|| Offer::new("Select all", SELECT_ALL.spec.name)),
            legend: keys.map(|&(_, ink, name)| (ink, name)).collect(),
            tables: Vec::new(),
        }
    }

    /// What else the user needs to know, if anything.
    fn remark(&self, no_way: usize) -> String {
        if self.is_behind() {
            return " Catching up…".into();
        }
        let (mut remark, Rescue { tick, moved, spared }) = (String::new(), self.now().rescue);
        let is_news = self.now().tick() - tick < RESCUE_NEWS;
        if is_news && moved > 0 {
            remark += &format!(" The new wall moved {} aside.", count(moved, "unit"));
        }
        if is_news && spared > 0 {
            remark += " It has gaps where a unit had no room to move to.";
        }
        if no_way > 0 {
            remark += " Walls cut off their goal: erase a gap that they fit through, or send them elsewhere.";
        }
        if self.units.len() < self.settings.get(&UNITS) as usize {
            remark += " The level has room for no more: make them narrower.";
        }
        remark
    }
}
