//! A tower defence: a lane, a wave of creeps, and towers with arcs and ranges.

use glam::DVec2;

use super::call::AimCall;
use super::framing::REST;
use super::inks::TARGET;
use super::limits::{FIELD_OF_FIRE, draw_sector};
use super::params::{ADD_TOWER, REMOVE_TOWER, TOWERS, TURN_RATE};
use super::track::{position, sample};
use super::wave::{Creep, Tower, Wave, towers};
use super::{handles, target};
use crate::math::{Limit, angle};
use crate::scene::draw::{Axes, Bounds, Ink, Plots, Sketch, glyphs};
use crate::scene::form::{Field, Form};
use crate::scene::model::{Model, Timeline};
use crate::scene::params::{Domain, Number, Settings, Unit};
use crate::scene::pointer::{Drag, Handle, HandleStyle, Pointer};
use crate::scene::readout::{Readout, Table, Values};
use crate::scene::recording::Recording;
use crate::scene::scale::{beat, tidy};
use crate::scene::words::{Ruler, count, degrees};
use crate::wire::types::aim::AimQuery;
use crate::wire::{List, Reader, Value, Wire};
use crate::{Method, Result, Vector};

const SHOT: Ink = Ink::Blue;
const ARC: Number =
    Number { slider: [0.0, 360.0, 1.0], unit: Unit::Other("°"), domain: Domain::Between(0.0, 360.0) };

pub(super) struct Defence {
    settings: Settings,
    wave: Wave,
    road: Vec<DVec2>,
    time: f64,
}

/// Changes the tower that an id such as "tower 2 range" names. `change` is given the id's last word.
fn edit(
    id: &str,
    settings: &mut Settings,
    change: &mut dyn FnMut(&mut Tower, &str) -> Result<()>,
) -> Option<Result<()>> {
    let mut towers = towers(settings).ok()?;
    let (index, part) =
        (0..towers.len()).find_map(|index| Some((index, id.strip_prefix(&id_of(index, ""))?)))?;
    let outcome = change(&mut towers[index], part);
    settings.set_data(&TOWERS, List::<Tower>::write(&towers));
    Some(outcome)
}

fn id_of(index: usize, part: &str) -> String {
    format!("tower {} {part}", index + 1)
}

impl Defence {
    pub fn new(settings: &Settings) -> Result<Self> {
        let lane = target::path(settings)?;
        let road =
            sample(&|time| position(&lane, time).truncate(), [0.0, lane.duration().unwrap_or_default()], &[]);
        let (road, wave) = (road.into_iter().map(|it| it.1).collect(), Wave::new(settings, lane)?);
        Ok(Self { settings: settings.clone(), wave, road, time: 0.0 })
    }

    fn ruler(&self) -> Ruler {
        Ruler::new(self.action().span(), false)
    }

    fn place(&self, creep: &Creep, time: f64) -> DVec2 {
        position(&self.wave.lane, (time - creep.enters) * creep.pace).truncate()
    }

    /// Where a tower's barrel points now, on its way from one aim to the next.
    fn barrel(&self, index: usize) -> DVec2 {
        let (tower, rate) = (&self.wave.towers[index], self.settings.radians(&TURN_RATE));
        let forward = angle::unit(tower.forward.to_radians());
        let latest =
            self.wave.firings.iter().rfind(|firing| firing.tower == index && firing.asked <= self.time);
        let Some(firing) = latest else { return forward };
        let [from, to] = [firing.facing, firing.aim.direction].map(|aim| angle::between(forward, aim.xy()));
        let swing = if tower.arc < 360.0 { to - from } else { angle::wrap(to - from) };
        let turned = if rate > 0.0 { rate * (self.time - firing.asked) } else { swing.abs() };
        forward.rotate(angle::unit(from + swing.limit(-turned, turned)))
    }

    fn is_destroyed(&self, creep: &Creep) -> bool {
        creep.hits.len() == self.wave.health
    }
}

impl Model for Defence {
    fn seek(&mut self, time: f64, _recording: &Recording) {
        self.time = time;
    }

    fn timeline(&self) -> Timeline {
        let end = self.wave.end() + REST * self.beat();
        Timeline::Loop { again: end, end }
    }

    fn beat(&self) -> f64 {
        beat(0.5 * self.wave.lane.duration().unwrap_or_default())
    }

    fn action(&self) -> Bounds {
        let rims = self.wave.towers.iter().flat_map(|tower| {
            let (at, arc) = (tower.position.truncate(), tower.arc.to_radians());
            glyphs::arc(at, tower.range, tower.forward.to_radians() - 0.5 * arc, arc).into_iter().chain([at])
        });
        let grips = handles::grips(&self.settings, 1.0, 0.0);
        Bounds::of(self.road.clone()).holding(rims).holding(grips.iter().map(|grip| grip.at.truncate()))
    }

    fn draw(&self, stage: &mut Sketch) {
        stage.curve(&self.road, Ink::Muted.line(16.0).faded(0.16));
        handles::draw(&self.settings, stage);
        for (index, tower) in self.wave.towers.iter().enumerate() {
            let (at, arc) = (tower.position.truncate(), tower.arc.to_radians());
            draw_sector(
                stage,
                at,
                [0.0, tower.range],
                tower.forward.to_radians() - 0.5 * arc,
                arc,
                FIELD_OF_FIRE,
            );
            glyphs::turret(stage, at, self.barrel(index));
            stage.label(at, (index + 1).to_string(), Ink::Muted);
        }
        for creep in self.wave.creeps.iter().filter(|it| (it.enters..it.leaves).contains(&self.time)) {
            let (at, ahead) =
                (self.place(creep, self.time), self.place(creep, self.time + 1e-3 * stage.beat));
            glyphs::dart(stage, at, ahead - at, TARGET, 1.0);
            let taken = creep.hits.iter().filter(|hit| **hit <= self.time).count();
            glyphs::gauge(stage, at, 1.0 - taken as f64 / self.wave.health as f64, TARGET);
        }
        for firing in &self.wave.firings {
            let (aim, from) = (&firing.aim, self.wave.towers[firing.tower].position.truncate());
            if (aim.fire_time..aim.time).contains(&self.time) {
                let at = from.lerp(aim.point.xy(), (self.time - aim.fire_time) / (aim.time - aim.fire_time));
                stage.line(at, aim.point.xy(), SHOT.line(1.0).dashed().faded(0.5));
                stage.dot(at, 4.0, SHOT.fill(1.0));
            }
            glyphs::flash(stage, aim.point.xy(), 2.0 * (self.time - aim.time), SHOT);
        }
    }

    fn plot(&self, plots: &mut Plots) {
        let crossing = self.wave.lane.duration().unwrap_or_default();
        let span = [0.0, self.wave.end() + REST * self.beat()];
        plots.add(&Axes::over_time("share of the lane walked (%)", span, 100.0), &mut |plot| {
            for (index, creep) in self.wave.creeps.iter().enumerate() {
                let at = |time: f64| DVec2::new(time, 100.0 * (time - creep.enters) * creep.pace / crossing);
                plot.series(
                    &format!("Creep {}", index + 1),
                    &[at(creep.enters), at(creep.leaves)],
                    TARGET.line(1.25),
                );
                creep.hits.iter().for_each(|hit| plot.dot(at(*hit), 2.5, SHOT.fill(1.0)));
            }
        });
    }

    fn readout(&self) -> Readout {
        let (creeps, shots, mut values) =
            (self.wave.creeps.len(), self.wave.firings.len(), Values::default());
        let destroyed = self.wave.creeps.iter().filter(|creep| self.is_destroyed(creep)).count();
        for (name, number) in [("shots", shots), ("destroyed", destroyed), ("escaped", creeps - destroyed)] {
            values.count(name, number);
        }
        let row = |index: usize| {
            let own = || self.wave.firings.iter().filter(move |firing| firing.tower == index);
            let last = own().filter(|it| self.wave.creeps[it.creep].leaves == it.aim.time).count();
            (None, vec![format!("Tower {}", index + 1), own().count().to_string(), last.to_string()])
        };
        Readout {
            hint: "Drag a tower, its arc and range, or the lane’s handles.",
            sentence: format!(
                "The towers fire {}, and destroy {destroyed} of {}.",
                count(shots, "shot"),
                count(creeps, "creep")
            ),
            values,
            offer: None,
            legend: vec![(TARGET, "Creep"), (FIELD_OF_FIRE, "Field of fire"), (SHOT, "Shot")],
            tables: vec![Table {
                columns: &["Tower", "Shots", "Last blows"],
                rows: (0..self.wave.towers.len()).map(row).collect(),
                footnote: "Every shot hits, within its tower’s arc and range.".into(),
            }],
        }
    }

    /// The question behind the latest shot, or the first.
    fn call(&self) -> (&'static str, Value) {
        let latest =
            self.wave.firings.iter().rfind(|firing| firing.asked <= self.time).or(self.wave.firings.first());
        let idle = Tower { position: glam::DVec3::ZERO, forward: 0.0, arc: 360.0, range: 0.0 };
        let query = match latest {
            Some(firing) => self.wave.query_of(firing),
            None => self.wave.query(self.wave.towers.first().unwrap_or(&idle), Vector::new(1.0, 0.0, 0.0)),
        };
        (
            "aim",
            AimCall::write(&AimCall {
                query: AimQuery::of(&query),
                methods: vec![Method::Earliest],
                spatial: false,
            }),
        )
    }

    fn hits(&self) -> Vec<(f64, DVec2)> {
        self.wave.firings.iter().map(|firing| (firing.aim.time, firing.aim.point.xy())).collect()
    }
}

impl Pointer for Defence {
    fn handles(&self, pixel: f64) -> Vec<Handle> {
        let mut handles = handles::handles(&self.settings, self.ruler(), self.beat(), pixel);
        for (index, tower) in self.wave.towers.iter().enumerate() {
            let (at, ruler) = (tower.position.truncate(), self.ruler());
            let rim = |turn: f64| at + angle::unit((tower.forward + turn).to_radians()) * tower.range;
            let knob = |part, reading, at, ink| {
                Handle::knob(&id_of(index, part), &format!("Tower {} {part}", index + 1), reading, at, ink)
            };
            let reach = format!(
                "range {}, toward {}",
                ruler.length(tower.range),
                degrees(tower.forward.to_radians())
            );
            handles.extend([
                knob("position", ruler.point(tower.position), at, Ink::Text).styled(HandleStyle::Body),
                knob("range", reach, rim(0.0), FIELD_OF_FIRE),
                knob(
                    "arc",
                    format!("arc {}", degrees(tower.arc.to_radians())),
                    rim(0.5 * tower.arc),
                    FIELD_OF_FIRE,
                ),
            ]);
        }
        handles
    }

    fn drag(&self, handle: &str, drag: &Drag, settings: &mut Settings) {
        let edited = edit(handle, settings, &mut |tower, part| {
            let offset = drag.to - tower.position.truncate();
            match part {
                "position" => tower.position = drag.snap.flat(drag.to).extend(0.0),
                "range" => {
                    (tower.range, tower.forward) =
                        (drag.snap.length(offset.length()), drag.snap.degrees(offset))
                }
                _ => {
                    tower.arc =
                        2.0 * drag.snap.degrees(angle::unit(-tower.forward.to_radians()).rotate(offset)).abs()
                }
            }
            Ok(())
        });
        if edited.is_none() {
            handles::drag(handle, drag, settings);
        }
    }
}

impl Form for Defence {
    fn act(&self, action: &str, settings: &mut Settings) -> bool {
        let mut towers = self.wave.towers.clone();
        if ADD_TOWER.is(action) {
            let (bounds, place) = (Bounds::of(self.road.clone()), 0.618 * towers.len() as f64);
            let at = bounds.min + bounds.size() * DVec2::new(place - place.floor(), 0.5);
            let position = at.map(|axis| tidy(axis, 3)).extend(0.0);
            towers.push(Tower { position, forward: 90.0, arc: 180.0, range: tidy(0.2 * bounds.span(), 2) });
        } else if REMOVE_TOWER.is(action) {
            towers.pop();
        }
        settings.set_data(&TOWERS, List::<Tower>::write(&towers));
        false
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = target::fields(&self.settings);
        for (index, tower) in self.wave.towers.iter().enumerate() {
            let number = |part, kind, value| {
                Field::number(
                    &TOWERS,
                    &id_of(index, part),
                    &format!("Tower {} {part}", index + 1),
                    kind,
                    value,
                )
            };
            fields.extend([
                Field::point(
                    &TOWERS,
                    &id_of(index, "position"),
                    &format!("Tower {}", index + 1),
                    tower.position,
                ),
                number("range", Number::radius(400.0, Domain::NonNegative), tower.range),
                number("forward", Number::ANGLE, tower.forward),
                number("arc", ARC, tower.arc),
            ]);
        }
        fields
    }

    fn enter(&self, id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
        let edited = edit(id, settings, &mut |tower, part| {
            match part {
                "position" => tower.position = value.vector()?.xyz(),
                "range" => tower.range = value.number()?,
                "forward" => tower.forward = value.number()?,
                _ => tower.arc = value.number()?,
            }
            Ok(())
        });
        edited.unwrap_or_else(|| target::enter(id, value, settings))
    }

    fn title(&self, path: &str) -> Option<String> {
        TOWERS.is(path).then(|| "The list of towers".into())
    }
}
