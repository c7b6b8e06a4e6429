//! serde for the library's types, by way of a [`Value`], so that it has JavaScript's spelling and messages.
//!
//! Formats that do not describe themselves, such as bincode and postcard, hold that value's JSON.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{self, Serialize, Serializer};

use super::types::aim::AimQuery;
use super::types::collide::{OwnedBody, SlideQuery, SweepQuery};
use super::types::lob::OwnedLobQuery;
use super::types::missile::Law;
use super::{Context, Reader, Value, Wire, snapshot};
use crate::*;

fn serialize<S: Serializer>(value: &Value, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    if let Some(cause) = flaw(value) {
        Err(ser::Error::custom(cause))
    } else if serializer.is_human_readable() {
        value.serialize(serializer)
    } else {
        serializer.serialize_str(&value.to_json())
    }
}

/// Why a value could not be read back, if it could not.
fn flaw(value: &Value) -> Option<&'static str> {
    match value {
        Value::Number(number) if !number.is_finite() => Some("a number that is not finite cannot be saved"),
        Value::List(items) => items.iter().find_map(flaw),
        Value::Object(fields) => fields.iter().find_map(|(key, value)| match value {
            Value::Text(kind) if key == "kind" && kind == "callback" => {
                Some("a callback path cannot be saved")
            }
            value => flaw(value),
        }),
        _ => None,
    }
}

fn deserialize<'de, T, D: Deserializer<'de>>(
    deserializer: D,
    read: fn(&Reader) -> Result<T>,
) -> std::result::Result<T, D::Error> {
    let value = if deserializer.is_human_readable() {
        Value::deserialize(deserializer)?
    } else {
        Value::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)?
    };
    let registry = Registry::new();
    let context = Context { registry: Some(&registry), ..Context::STORED };
    read(&Reader::with_context(&value, &context)).map_err(de::Error::custom)
}

macro_rules! implement {
    (@write $type:ty: $write:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serialize(&$write(self), serializer)
            }
        }
    };
    ($type:ty: $read:expr, $write:expr) => {
        implement!(@write $type: $write);

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                deserialize(deserializer, $read)
            }
        }
    };
    ($($type:ty),* $(,)?) => { $(implement!($type: <$type as Wire>::read, <$type as Wire>::write);)* };
}

implement!(Vector, Path, Waypoints, Shooter, Turret, Shot, Method, BatchQuery, Aim, Hits, Motion, Tracker);
implement!(Mount, Integrator, ShotArc, MissReason, PathEnd, Lob, LobShape);
implement!(Part, Collider, Rotation, Contact, Slid);
implement!(Airframe, Afterburner, SimpleLaw, SeekerLaw, LeadLaw, ProportionalLaw, InterceptLaw);
implement!(Launch, MissileTarget, Missile, MissileState, MissileStatus);
implement!(Id, Team, Job, Pilot, Avoidance, Engine, Gun, Hardpoint, Targets, Barrel, Controls);
implement!(BodySpec, ShipSpec, MissileSpec, Placement, Entity, EntityKind, Event, EventKind);
implement!(Guidance: Law::read, Law::write);
implement!(World: snapshot::from_value, snapshot::to_value);
// These borrow, so they can only be written.
implement!(@write Query<'_>: |query| AimQuery::write(&AimQuery::of(query)));
implement!(@write LobQuery<'_>: |query| OwnedLobQuery::write(&OwnedLobQuery::of(query)));
implement!(@write Body<'_>: |body| OwnedBody::write(&OwnedBody::of(body)));
implement!(@write Slide<'_>: |slide| SlideQuery::write(&SlideQuery::of(slide)));
implement!(@write Sweep<'_>: |sweep| SweepQuery::write(&SweepQuery::of(sweep)));

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            // An id or a count must not read as 3.0. Negative zero is not whole here, so it keeps its sign.
            Self::Number(number)
                if (*number as i64 as f64).to_bits() == number.to_bits() && number.abs() < 9e15 =>
            {
                serializer.serialize_i64(*number as i64)
            }
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            // TOML has no null, and a field that is left out reads the same.
            Self::Object(fields) => {
                let given: Vec<_> = fields.iter().filter(|field| field.1 != Self::Null).collect();
                serializer.collect_map(given.into_iter().map(|(key, value)| (key, value)))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! visits {
    ($($visit:ident($($given:ident: $type:ty)?) => $value:expr;)*) => {$(
        fn $visit<E>(self $(, $given: $type)?) -> std::result::Result<Value, E> {
            Ok($value)
        }
    )*};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("plain data")
    }

    visits! {
        visit_bool(flag: bool) => flag.into();
        visit_i64(number: i64) => Value::Number(number as f64);
        visit_u64(number: u64) => Value::Number(number as f64);
        visit_f64(number: f64) => number.into();
        visit_str(text: &str) => text.into();
        visit_none() => Value::Null;
        visit_unit() => Value::Null;
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> std::result::Result<Value, D::Error> {
        Value::deserialize(inner)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> std::result::Result<Value, D::Error> {
        Value::deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<std::result::Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> std::result::Result<Value, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose())
            .collect::<std::result::Result<_, _>>()
            .map(Value::Object)
    }
}
