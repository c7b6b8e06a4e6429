//! What the user has done to a crowd, each at its tick. It is kept in the settings, so it replays and can be undone.

use glam::DVec2;

use super::level::{LONGEST_SIDE, Level};
use super::params::COMMANDS;
use crate::Result;
use crate::scene::params::{Choice, Settings, choice};
use crate::wire::{Reader, Value};

const MOST_COMMANDS: usize = 2000;
/// Each may add a job to a thousand queues, in every checkpoint.
const MOST_QUEUED: usize = 100;
/// How many tiles from the origin a point may be.
pub(super) const FARTHEST: f64 = 10_000.0;

choice!(Verb {
    Select = "select" "",
    Send = "send" "",
    Queue = "queue" "",
    Paint = "paint" "",
    Erase = "erase" "",
});

#[derive(Clone, PartialEq)]
pub(super) struct Command {
    pub tick: u64,
    pub verb: Verb,
    /// In tiles: a box's two corners, a goal, or the tiles of a stroke.
    pub points: Vec<DVec2>,
}

impl Command {
    fn read(input: &Reader) -> Result<Self> {
        input.object(&["tick", "do", "points"])?;
        let verbs: Vec<_> = Verb::ALL.iter().map(|verb| verb.name()).collect();
        let (verb, list) = (Verb::ALL[input.get("do")?.choice_index(&verbs)?], input.get("points")?);
        let point = |item: &Reader| match item.vector()?.xy() {
            at if at.abs().max_element() <= FARTHEST => Ok(at),
            _ => Err(item.fail("must be within 10000 tiles of the origin")),
        };
        let points: Vec<_> = list.items(LONGEST_SIDE.pow(2))?.iter().map(point).collect::<Result<_>>()?;
        match verb {
            Verb::Select if points.len() != 2 => Err(list.fail("must be two corners of a box")),
            Verb::Send | Verb::Queue if points.len() != 1 => Err(list.fail("must be one goal")),
            _ => Ok(Self { tick: input.get("tick")?.integer()?.into(), verb, points }),
        }
    }

    fn value(&self) -> Value {
        let points: Vec<_> = self.points.iter().map(|at| Value::numbers(&at.to_array())).collect();
        let tick = self.tick as usize;
        Value::object([("tick", tick.into()), ("do", self.verb.name().into()), ("points", points.into())])
    }

    fn is_stroke(&self) -> bool {
        matches!(self.verb, Verb::Paint | Verb::Erase)
    }

    /// Only a stroke changes the level.
    pub fn paint(&self, level: &mut Level) {
        if self.is_stroke() {
            self.points.iter().for_each(|&tile| level.set(tile, self.verb == Verb::Paint));
        }
    }
}

/// In order of tick.
pub(super) fn read(settings: &Settings) -> Result<Vec<Command>> {
    let list = Reader::new(settings.data(&COMMANDS));
    let read = || {
        let commands: Vec<_> = list.items(MOST_COMMANDS)?.iter().map(Command::read).collect::<Result<_>>()?;
        if !commands.is_sorted_by_key(|command| command.tick) {
            Err(list.fail("must be in order of their ticks"))
        } else if commands.iter().filter(|command| command.verb == Verb::Queue).count() > MOST_QUEUED {
            Err(list.fail(format!("can queue at most {MOST_QUEUED} goals")))
        } else {
            Ok(commands)
        }
    };
    read().map_err(|error| error.within(COMMANDS.spec.name))
}

fn write(commands: &[Command], settings: &mut Settings) {
    settings.set_data(&COMMANDS, commands.iter().map(Command::value).collect::<Vec<_>>());
}

/// Gives a command in the present. After a selection or an order, later ones belong to a future that is gone.
pub(super) fn give(command: Command, settings: &mut Settings) {
    let Ok(mut commands) = read(settings) else { return };
    commands.retain(|old| old.tick <= command.tick || old.is_stroke() || command.is_stroke());
    let end = commands.partition_point(|old| old.tick <= command.tick);
    // The moves of one drag make one command.
    let repeats = |last: &&mut Command| {
        (last.tick, last.verb) == (command.tick, command.verb)
            && matches!(last.verb, Verb::Select | Verb::Send)
    };
    match commands[..end].last_mut().filter(repeats) {
        Some(last) => *last = command,
        None => commands.insert(end, command),
    }
    write(&commands, settings);
}

/// Takes every stroke off the timeline, and puts it into the level as it starts.
pub(super) fn paint_from_start(settings: &mut Settings) {
    let (Ok(mut commands), Ok(mut level)) = (read(settings), Level::read(settings)) else { return };
    if commands.iter().any(Command::is_stroke) {
        commands.iter().for_each(|command| command.paint(&mut level));
        commands.retain(|command| !command.is_stroke());
        level.write(settings);
        write(&commands, settings);
    }
}
