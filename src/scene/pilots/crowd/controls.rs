//! What the pointer, the keys and the panel do to a crowd. Each gives a command.

use glam::DVec2;

use super::commands::{self, Command, FARTHEST, Verb};
use super::model::Crowd;
use super::params::{BRUSH, CLEAR, COMMANDS, DAB, RESTART, SELECT_ALL, TOOL, Tool, paints};
use super::picture::{BOX, GOAL};
use crate::Result;
use crate::scene::draw::Bounds;
use crate::scene::form::{Field, Form};
use crate::scene::params::Settings;
use crate::scene::pointer::{Click, Drag, Handle, HandleStyle, Pointer, StageUse};
use crate::scene::scale::tidy;
use crate::scene::words::Ruler;
use crate::wire::Reader;

/// The id and the label of each point that can be dragged or typed: the goal, and the box's corners.
const POINTS: [(&str, &str); 3] = [("goal", "Goal"), ("from", "Box from"), ("to", "Box to")];

impl Crowd {
    fn in_tiles(&self, at: DVec2) -> DVec2 {
        (at / self.now().tile_size).map(|axis| tidy(axis, 12))
    }

    fn give(&self, verb: Verb, points: Vec<DVec2>, settings: &mut Settings) {
        if !points.is_empty() {
            commands::give(Command { tick: self.now().tick(), verb, points }, settings);
        }
    }

    fn send(&self, verb: Verb, goal: DVec2, settings: &mut Settings) {
        if self.selected() > 0 {
            self.give(verb, vec![self.in_tiles(goal)], settings);
        }
    }

    fn select(&self, corners: [DVec2; 2], settings: &mut Settings) {
        self.give(Verb::Select, corners.map(|corner| self.in_tiles(corner)).into(), settings);
    }

    /// Paints or erases along a line through these points, which are in tiles.
    fn stroke(&self, line: &[DVec2], settings: &mut Settings) {
        let level = &self.now().level;
        let verb = if self.settings.get(&TOOL) == Tool::Erase { Verb::Erase } else { Verb::Paint };
        let mut tiles = tiles_along(line, Bounds::new(DVec2::ZERO, level.size()));
        tiles.retain(|&tile| level.holds(tile));
        self.give(verb, tiles, settings);
    }

    /// The middle of the tile that the keyboard paints.
    fn brush(&self) -> DVec2 {
        self.settings.get(&BRUSH).truncate().floor().max(DVec2::ZERO).min(self.now().level.size() - 1.0) + 0.5
    }

    fn points(&self) -> impl Iterator<Item = ((&'static str, &'static str), DVec2)> {
        let [from, to] = self.corners();
        POINTS.into_iter().zip([self.goal(), from, to])
    }

    /// Moves one of [`POINTS`].
    fn place(&self, id: &str, at: DVec2, settings: &mut Settings) {
        let [from, to] = self.corners();
        match id {
            "from" => self.select([at, to], settings),
            "to" => self.select([from, at], settings),
            _ => self.send(Verb::Send, at, settings),
        }
    }
}

/// The tiles that a line passes, once each. Each shares a side with the last, so a slanting wall has no gaps.
fn tiles_along(line: &[DVec2], level: Bounds) -> Vec<DVec2> {
    // Beyond the level's edge there is nothing to paint, however far the pointer goes.
    let Bounds { min, max } = level.grown(1.0);
    let mut points = line.iter().map(|point| point.max(min).min(max).floor());
    let Some(mut tile) = points.next() else { return Vec::new() };
    let mut tiles = vec![tile];
    for end in points {
        let way = end - tile;
        while tile != end {
            let left = (end - tile).abs();
            // It steps along the axis that has the greater share of its way left.
            let is_across = left.y == 0.0 || left.x * way.y.abs() > left.y * way.x.abs();
            tile += way.signum() * if is_across { DVec2::X } else { DVec2::Y };
            if !tiles.contains(&tile) {
                tiles.push(tile);
            }
        }
    }
    tiles
}

impl Pointer for Crowd {
    /// Only the goal takes a press. The rest are for the keyboard, and leave the stage to the tool.
    fn handles(&self, _pixel: f64) -> Vec<Handle> {
        let tile_size = self.now().tile_size;
        let handle = |((id, label), at): ((&str, &str), DVec2)| {
            let reading = Ruler::new(tile_size * 100.0, false).point(at.extend(0.0));
            match id {
                "goal" => Handle::knob(id, label, reading, at, GOAL),
                _ => Handle::knob(id, label, reading, at, BOX).styled(HandleStyle::Flush),
            }
        };
        match paints(&self.settings) {
            true => vec![handle(((BRUSH.spec.name, "Brush, which Enter uses"), self.brush() * tile_size))],
            false => self.points().map(handle).collect(),
        }
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        if BRUSH.is(handle) {
            // An arrow key moves it by a whole tile.
            let step = (drag.to / self.now().tile_size - self.brush()).normalize_or_zero().round();
            settings.set(&BRUSH, (self.brush() + step).floor().extend(0.0));
        } else {
            self.place(handle, drag.snap.flat(drag.to), settings);
        }
    }

    fn stage_use(&self) -> StageUse {
        if paints(&self.settings) { StageUse::Sketch } else { StageUse::Select }
    }

    fn sketch(&self, points: &[DVec2], _pixel: f64, settings: &mut Settings) {
        match *points {
            [from, to] if !paints(&self.settings) => self.select([from, to], settings),
            _ => self.stroke(&points.iter().map(|&at| self.in_tiles(at)).collect::<Vec<_>>(), settings),
        }
    }

    fn click(&self, click: &Click, settings: &mut Settings) -> bool {
        if paints(&self.settings) {
            let at = if BRUSH.is(click.handle) { self.brush() } else { self.in_tiles(click.at) };
            self.stroke(&[at], settings);
        } else if matches!(click.handle, "" | "goal") {
            self.send(
                if click.shift { Verb::Queue } else { Verb::Send },
                click.snap.flat(click.at),
                settings,
            );
        } else {
            self.select(self.corners(), settings);
        }
        false
    }
}

impl Form for Crowd {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        let level = &self.now().level;
        if SELECT_ALL.is(action) && self.selected() < self.units.len() {
            // Units may have left the level through a gap in its edge.
            let all = self.units.iter().map(|unit| self.in_tiles(unit.entity.position.xy()));
            let Bounds { min, max } = Bounds::new(DVec2::ZERO, level.size()).holding(all);
            let corners = [min.floor().max(DVec2::splat(-FARTHEST)), max.ceil().min(DVec2::splat(FARTHEST))];
            self.give(Verb::Select, corners.into(), settings);
        } else if CLEAR.is(action) {
            let is_inner =
                |&tile: &DVec2| level.is_wall(tile) && level.holds(tile - 1.0) && level.holds(tile + 1.0);
            self.give(Verb::Erase, level.tiles().filter(is_inner).collect(), settings);
        } else if RESTART.is(action) {
            commands::paint_from_start(settings);
        } else if DAB.is(action) {
            self.stroke(&[self.brush()], settings);
        }
        false
    }

    fn fields(&self) -> Vec<Field> {
        let field = |((id, label), at): ((&str, &str), DVec2)| {
            Field::point(&COMMANDS, id, label, at.map(|axis| tidy(axis, 10)).extend(0.0))
        };
        self.points().filter(|_| !paints(&self.settings)).map(field).collect()
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        let at = value.vector()?.xy();
        if id == "goal" && self.selected() == 0 {
            return Err(value.fail("needs some units to be selected"));
        }
        self.place(id, at, settings);
        Ok(())
    }

    fn title(&self, path: &str) -> Option<String> {
        COMMANDS.is(path).then(|| "The list of commands".into())
    }
}
