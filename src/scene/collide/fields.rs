//! A body's parts in the panel: fields for their numbers, and the buttons that add and remove them.

use glam::DVec3;

use super::actor::Actor;
use super::params::{ADD_SPHERE, ADD_TRIANGLE, REMOVE_PART};
use super::piece::Piece;
use crate::Result;
use crate::math::angle;
use crate::scene::form::{Field, Widget};
use crate::scene::params::{Domain, Number, Settings};
use crate::scene::scale::{power_below, round_to};
use crate::wire::Reader;

const RADIUS: Number = Number::radius(150.0, Domain::NonNegative);
const SELECTED: &str = "selected part";

impl Actor {
    pub fn fields(&self) -> Vec<Field> {
        let (owner, mut fields) = (self.side.parts, Vec::new());
        let named = |what: &str| format!("{}’s {what}", self.name());
        if self.is_compound() {
            let none = self.open.is_none().then(|| (String::new(), "None".into()));
            let parts = self.pieces.iter().enumerate();
            let options =
                parts.map(|(index, piece)| (index.to_string(), format!("Part {index}: {}", piece.kind())));
            let widget = Widget::Choice(none.into_iter().chain(options).collect());
            let value = self.open.map(|index| index.to_string()).unwrap_or_default();
            fields.push(Field::new(owner, &named(SELECTED), &named(SELECTED), widget, value.into()));
        }
        if let Some(mut piece) = self.open.map(|index| self.stored[index]) {
            if let Piece::Sphere(_, radius) = piece {
                fields.push(Field::number(owner, &named("radius"), &named("radius"), RADIUS, radius));
            }
            // A lone ball is placed by the body's position.
            if !matches!(self.stored[..], [Piece::Sphere(DVec3::ZERO, _)]) {
                let points = piece.point_names().iter().zip(piece.points());
                fields.extend(points.map(|(name, at)| Field::point(owner, &named(name), &named(name), *at)));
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
                self.edit(settings, |pieces| pieces[part] = Piece::Sphere(pieces[part].center(), radius));
            }
            (Some(what), Some(part)) => {
                let at = value.vector()?.xyz();
                if let Some(point) = self.stored[part].point_names().iter().position(|name| *name == what) {
                    self.edit(settings, |pieces| pieces[part].points()[point] = at);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds a part beside the first and selects it, or removes the selected one. `size` is the scene's.
    pub fn act(&self, action: &str, size: f64, settings: &mut Settings) {
        let reach = self.pieces[0].reach().max(size / 40.0);
        let round = |length: f64| round_to(length * reach, power_below(reach / 10.0));
        // The golden angle keeps new parts from landing on each other.
        let spot = angle::unit(2.4 * self.pieces.len() as f64).extend(0.0);
        let corners = [[-0.6, -0.4, 0.0], [0.6, -0.35, 0.0], [0.0, 0.7, 0.0]];
        let added = if ADD_SPHERE.is(action) {
            Some(Piece::Sphere(spot.map(round), round(0.5)))
        } else {
            ADD_TRIANGLE
                .is(action)
                .then(|| Piece::Triangle(corners.map(|at| (spot + DVec3::from(at)).map(round))))
        };
        if let Some(piece) = added {
            self.edit(settings, |pieces| pieces.push(piece));
            self.select(self.pieces.len(), settings);
        } else if let Some(open) = self.open.filter(|_| REMOVE_PART.is(action) && self.is_compound()) {
            self.edit(settings, |pieces| _ = pieces.remove(open));
        }
    }
}
