//! A wave in words, tables and named numbers.

use super::super::shared::inks::TARGET;
use super::super::shared::limits::FIELD_OF_FIRE;
use super::wave::{Creep, Wave};
use crate::scene::draw::Ink;
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::words::{amount, count, precise_seconds};

pub(super) const SHOT: Ink = Ink::Blue;
pub(super) const DESTROYED: Ink = Ink::Muted;
/// The sentence names up to so many creeps that escape. The table has them all.
const MOST_NAMED: usize = 6;

pub(super) fn readout(wave: &Wave) -> Readout {
    let escaped: Vec<_> = (1..).zip(&wave.creeps).filter(|(_, creep)| !wave.is_destroyed(creep)).collect();
    let (creeps, shots, mut values) = (wave.creeps.len(), wave.firings.len(), Values::default());
    let (destroyed, unhurt) =
        (creeps - escaped.len(), escaped.iter().filter(|it| it.1.hits.is_empty()).count());
    for (name, number) in
        [("shots", shots), ("destroyed", destroyed), ("escaped", escaped.len()), ("unhurt", unhurt)]
    {
        values.count(name, number);
    }
    let mut sentence = format!(
        "The towers fire {}, and destroy {destroyed} of {}.",
        count(shots, "shot"),
        count(creeps, "creep")
    );
    let numbers: Vec<_> = escaped.iter().map(|(number, _): &(u32, _)| number.to_string()).collect();
    match &numbers[..] {
        [one] => sentence += &format!(" Creep {one} escapes."),
        [others @ .., last] if others.len() < MOST_NAMED => {
            sentence += &format!(" Creeps {} and {last} escape.", others.join(", "));
        }
        _ => {}
    }
    if unhurt > 0 {
        sentence +=
            &format!(" {} {} never hit.", count(unhurt, "creep"), if unhurt == 1 { "is" } else { "are" });
    }
    if !wave.is_proven {
        sentence += " The work limit ran out, so a tower may have let a chance go by.";
    }
    Readout {
        hint: "Drag a tower, its arc and range, or any other handle.",
        sentence,
        values,
        offer: None,
        legend: vec![
            (TARGET, "Creep"),
            (DESTROYED, "Destroyed"),
            (FIELD_OF_FIRE, "Field of fire"),
            (SHOT, "Shot"),
        ],
        tables: vec![tower_table(wave), creep_table(wave)],
    }
}

fn tower_table(wave: &Wave) -> Table {
    let row = |tower: usize| {
        // Shots may land together, and then the last blow is the last of them.
        let finished = wave.creeps.iter().enumerate().filter(|(_, creep)| wave.is_destroyed(creep));
        let last_blows =
            finished.filter_map(|(creep, _)| wave.firings.iter().rfind(|firing| firing.creep == creep));
        let [shots, last_blows] = [
            wave.firings.iter().filter(|firing| firing.tower == tower).count(),
            last_blows.filter(|firing| firing.tower == tower).count(),
        ];
        (None, vec![format!("Tower {}", tower + 1), shots.to_string(), last_blows.to_string()])
    };
    Table {
        columns: &["Tower", "Shots", "Last blows"],
        rows: (0..wave.towers.len()).map(row).collect(),
        footnote: "Every shot hits, within its tower’s arc and range.".into(),
    }
}

fn creep_table(wave: &Wave) -> Table {
    let row = |(index, creep): (usize, &Creep)| {
        let (ink, fate) =
            if wave.is_destroyed(creep) { (DESTROYED, "destroyed") } else { (TARGET, "escapes") };
        let [number, hits] = [index + 1, creep.hits.len()].map(|number| number.to_string());
        (Some(ink), vec![number, amount(creep.pace), hits, fate.into(), precise_seconds(creep.leaves)])
    };
    Table {
        columns: &["Creep", "Pace", "Hits", "Fate", "At (s)"],
        rows: wave.creeps.iter().enumerate().map(row).collect(),
        footnote: String::new(),
    }
}
