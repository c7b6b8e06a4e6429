//! A world's state as plain data. The snapshot and the hash both come from it, so they cover the same things.

use super::World;
use super::digest::{absorb, to_hex};
use super::hull::Hull;
use super::object::{Object, Role};
use crate::data::Value;
use crate::math::random::mix;
use crate::{Engine, Entity, Gun, Id};

pub(super) const FORMAT: &str = "leadshot-world";
/// Raise it when the layout changes, and keep reading the older ones.
pub(super) const VERSION: u32 = 1;

type Fields = Vec<(&'static str, Value)>;

impl World {
    /// Sixteen hex digits that change with any of the state that decides what later ticks do.
    ///
    /// The time that [`advance`](Self::advance) holds over is left out, so that peers with different frame
    /// rates agree.
    pub fn hash(&self) -> String {
        let mut state = absorb(0, &Value::object(self.header()));
        for object in &self.objects {
            // Hulls and paths never change, so their digests were taken once.
            state = mix(state, object.hull.as_ref().map_or(0, |hull| hull.digest));
            state = mix(state, object.track().map_or(0, |track| track.digest));
            state = object.fields().iter().fold(state, |state, (_, value)| absorb(state, value));
        }
        to_hex(state)
    }

    /// The whole world as versioned JSON, from which [`restore`](Self::restore) goes on identically.
    pub fn snapshot(&self) -> String {
        let (mut hulls, mut entities) = (Vec::<&Hull>::new(), Vec::new());
        for object in &self.objects {
            let mut fields = object.fields();
            if let Some(hull) = object.hull.as_deref() {
                let same =
                    |it: &&Hull| it.digest == hull.digest && it.collider.parts() == hull.collider.parts();
                // Looking only among the latest keeps this linear.
                let known = hulls.iter().rev().take(256).position(same).map(|back| hulls.len() - 1 - back);
                fields.push(("hull", known.unwrap_or(hulls.len()).into()));
                hulls.extend(known.is_none().then_some(hull));
            }
            fields.extend(object.track().map(|track| ("path", track.spec.clone())));
            entities.push(Value::object(fields));
        }
        let hulls = hulls.iter().map(|hull| Value::object(vec![("parts", hull.collider.to_value())]));
        let mut fields = vec![("format", FORMAT.into()), ("version", f64::from(VERSION).into())];
        fields.extend(self.header());
        fields.extend([
            ("remainder", self.remainder.into()),
            ("hasZ", self.dialect.has_z.into()),
            ("hulls", Value::List(hulls.collect())),
            ("entities", entities.into()),
        ]);
        Value::object(fields).to_json()
    }

    fn header(&self) -> Fields {
        let wreck = |wreck: &Entity| {
            let mut fields = common(wreck);
            fields.push(("radius", wreck.radius.into()));
            Value::object(fields)
        };
        vec![
            ("seed", to_hex(self.seed).into()),
            ("tick", (self.tick as f64).into()),
            ("lastId", id(Id(self.issued))),
            ("teamNames", Value::List(self.dialect.team_names.to_vec())),
            ("wrecks", Value::List(self.wrecks.iter().map(wreck).collect())),
        ]
    }
}

impl Object {
    fn fields(&self) -> Fields {
        let mut fields = common(&self.entity);
        fields.extend(self.turned_at.map(|tick| ("turnedAt", (tick as f64).into())));
        fields.extend(match &self.role {
            Role::Body(track) => {
                vec![("kind", "body".into()), ("began", track.as_ref().map(|it| it.began as f64).into())]
            }
            Role::Ship(vessel) => vec![
                ("kind", "ship".into()),
                ("speed", vessel.speed.into()),
                ("health", self.entity.health.into()),
                ("engine", engine(vessel.engine)),
                ("gun", vessel.gun.map(gun).into()),
                ("loadedAt", (vessel.loaded_at as f64).into()),
                ("slip", vessel.slip.map(|slip| Value::numbers(&slip.to_array())).into()),
                ("cockpit", vessel.cockpit.as_ref().map(|cockpit| cockpit.save()).into()),
            ],
            Role::Missile(homing) => vec![
                ("kind", "missile".into()),
                ("target", id(homing.target)),
                ("damage", homing.damage.into()),
                ("spared", Value::List(homing.spared.iter().copied().map(id).collect())),
                ("flight", homing.missile.save()),
            ],
            Role::Bullet(bullet) => vec![
                ("kind", "bullet".into()),
                ("owner", id(bullet.owner)),
                ("damage", bullet.damage.into()),
                ("life", bullet.life.into()),
            ],
        });
        fields
    }
}

fn id(id: Id) -> Value {
    f64::from(id.0).into()
}

fn common(entity: &Entity) -> Fields {
    vec![
        ("id", id(entity.id)),
        ("position", Value::point(entity.position)),
        ("velocity", Value::point(entity.velocity)),
        ("heading", entity.heading.into()),
        ("team", entity.team.map(|team| f64::from(team.0)).into()),
    ]
}

fn engine(Engine { max_speed, acceleration, turn_rate }: Engine) -> Value {
    Value::named(&[("maxSpeed", max_speed), ("acceleration", acceleration), ("turnRate", turn_rate)])
}

fn gun(Gun { speed, range, reload, damage }: Gun) -> Value {
    Value::named(&[("speed", speed), ("range", range), ("reload", reload), ("damage", damage)])
}
