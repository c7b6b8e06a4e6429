//! A body's parts in the panel: fields for their numbers, and the buttons that add and remove them.

use glam::DVec3;

use super::actor::Actor;
use super::params::{ADD_BOX, ADD_CAPSULE, ADD_CORNER, ADD_POLYGON, ADD_SPHERE, ADD_TRIANGLE, REMOVE_PART};
use super::piece::{Kind, Piece};
use crate::math::angle;
use crate::scene::form::{Field, Widget};
use crate::scene::params::{Domain, Number, Settings};
use crate::scene::scale::{power_below, round_to, tidy};
use crate::wire::Reader;
use crate::{Result, Rotation};

const RADIUS: Number = Number::radius(150.0, Domain::NonNegative);
const HALF_SIZE: &str = "half size";
const ANGLE: &str = "box’s angle";
const SELECTED: &str = "selected part";

impl Actor {
    pub fn fields(&self) -> Vec<Field> {
        let (owner, mut fields) = (self.side.parts, Vec::new());
        let named = |what: &str| format!("{}’s {what}", self.name());
        if self.is_compound() {
            let none = self.open.is_none().then(|| (String::new(), "None".into()));
            let parts = self.pieces.iter().enumerate();
            let options =
                parts.map(|(index, piece)| (index.to_string(), format!("Part {index}: {}", piece.name())));
            let widget = Widget::Choice(none.into_iter().chain(options).collect());
            let value = self.open.map(|index| index.to_string()).unwrap_or_default();
            fields.push(Field::new(owner, &named(SELECTED), &named(SELECTED), widget, value.into()));
        }
        if let Some(piece) = self.open.map(|index| &self.stored[index]) {
            let number =
                |what, number, value| Field::number(owner, &named(what), &named(what), number, value);
            let point = |what: &str, at| Field::point(owner, &named(what), &named(what), at);
            fields.extend(piece.is_round().then(|| number("radius", RADIUS, piece.radius)));
            // A lone ball is placed by the body's position.
            if self.is_compound() || piece.kind != Kind::Sphere || piece.center() != DVec3::ZERO {
                fields.extend(
                    piece.points.iter().enumerate().map(|(index, at)| point(&piece.point_name(index), *at)),
                );
            }
            if let Kind::Box(half, rotation) = piece.kind {
                let turn = angle::of(rotation.matrix().x_axis.truncate()).to_degrees();
                fields.extend([point(HALF_SIZE, half), number(ANGLE, Number::ANGLE, tidy(turn, 12))]);
            }
        }
        fields.into_iter().map(|field| field.ink(self.side.ink)).collect()
    }

    /// Does nothing if the field is the other body's.
    pub fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        match (id.strip_prefix(self.name()).and_then(|rest| rest.strip_prefix("’s ")), self.open) {
            (Some(SELECTED), _) => {
                value.text()?.parse().into_iter().for_each(|part| self.select(part, settings))
            }
            (Some("radius"), Some(part)) => {
                let radius = RADIUS.domain.admit(value.number()?)?;
                self.edit(settings, |pieces| pieces[part].radius = radius);
            }
            (Some(what @ (HALF_SIZE | ANGLE)), Some(part)) => {
                let Kind::Box(half, rotation) = self.stored[part].kind else { return Ok(()) };
                let kind = match what {
                    ANGLE => Kind::Box(half, Rotation::angle(value.number()?.to_radians())),
                    _ => Kind::Box(value.vector()?.xyz(), rotation),
                };
                self.edit(settings, |pieces| pieces[part].kind = kind);
            }
            (Some(what), Some(part)) => {
                let (at, piece) = (value.vector()?.xyz(), &self.stored[part]);
                if let Some(point) = (0..piece.points.len()).find(|index| piece.point_name(*index) == what) {
                    self.edit(settings, |pieces| pieces[part].points[point] = at);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// What the panel calls its list of parts, or one of them as a whole.
    pub fn title(&self, path: &str) -> Option<String> {
        let whole =
            if self.side.motion.is_some() { format!("Body {}", self.name()) } else { "The level".into() };
        match path.strip_prefix(self.side.parts.spec.name)? {
            "" => Some(whole),
            // Only a polygon is refused for its points together.
            item => item.ends_with("].points").then(|| format!("{whole}’s polygon")),
        }
    }

    /// Adds a part near `around` and selects it, or removes the selected one. `size` is the scene's.
    pub fn act(&self, action: &str, size: f64, around: DVec3, settings: &mut Settings) {
        // A level's first part may be its whole floor.
        let most = if self.side.motion.is_some() { f64::INFINITY } else { size / 12.0 };
        let reach = self.pieces[0].reach().min(most).max(size / 40.0);
        let round = |length: f64| round_to(length * reach, power_below(reach / 10.0));
        // The golden angle keeps new parts from landing on each other.
        let spot = around / reach + angle::unit(2.4 * self.pieces.len() as f64).extend(0.0);
        let block = Kind::Box(DVec3::new(0.6, 0.4, 0.4).map(round), Rotation::IDENTITY);
        let notched = [[-0.6, -0.5], [0.6, -0.5], [0.6, 0.5], [0.0, 0.0], [-0.6, 0.5]];
        let kinds: [(_, _, &[[f64; 2]], _); 5] = [
            (&ADD_SPHERE, Kind::Sphere, &[[0.0, 0.0]], 0.5),
            (&ADD_TRIANGLE, Kind::Triangle, &[[-0.6, -0.4], [0.6, -0.35], [0.0, 0.7]], 0.0),
            (&ADD_CAPSULE, Kind::Capsule, &[[-0.5, -0.2], [0.5, 0.2]], 0.3),
            (&ADD_BOX, block, &[[0.0, 0.0]], 0.0),
            (&ADD_POLYGON, Kind::Polygon, &notched, 0.0),
        ];
        if let Some((_, kind, points, radius)) = kinds.into_iter().find(|kind| kind.0.is(action)) {
            let points = points.iter().map(|&[x, y]| (spot + DVec3::new(x, y, 0.0)).map(round));
            let piece = Piece::new(kind, points.collect(), round(radius));
            self.edit(settings, |pieces| pieces.push(piece));
            self.select(self.pieces.len(), settings);
        } else if let Some(open) =
            self.open.filter(|open| ADD_CORNER.is(action) && self.pieces[*open].kind == Kind::Polygon)
        {
            // It halves the longest edge.
            self.edit(settings, |pieces| {
                let points = &mut pieces[open].points;
                let ends = |index: usize| [points[index], points[(index + 1) % points.len()]];
                let length = |index| ends(index)[0].distance(ends(index)[1]);
                let edge = (0..points.len())
                    .fold(0, |best, index| if length(index) > length(best) { index } else { best });
                points.insert(edge + 1, ends(edge)[0].midpoint(ends(edge)[1]));
            });
        } else if let Some(open) = self.open.filter(|_| REMOVE_PART.is(action)) {
            self.edit(settings, |pieces| _ = pieces.remove(open));
        }
    }
}
