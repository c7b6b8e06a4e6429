//! A cockpit in a snapshot.

use super::Cockpit;
use crate::Result;
use crate::data::{Reader, Value};
use crate::pilot::personality::{Attack, Role, Stick};
use crate::pilot::saved::whole;
use crate::pilot::{Id, Navigator, Pilot, Plan, Registry};

impl Cockpit {
    pub(crate) fn save(&self) -> Value {
        let pilot = ("pilot", self.pilot.save());
        if self.pilot.is_manual() {
            return Value::object([pilot, ("stick", self.stick.save())]);
        }
        Value::object([
            pilot,
            ("quirk", whole(self.quirk.into())),
            ("awake", self.is_awake.into()),
            ("orders", self.orders.save()),
            ("impulse", self.impulse.save()),
            ("target", self.target.map(|id| whole(id.0.into())).into()),
            ("attack", self.attack.save()),
            ("leg", self.leg.into()),
            ("navigator", self.navigator.save()),
        ])
    }

    pub(crate) fn restore(input: &Reader, registry: &Registry) -> Result<Self> {
        let fresh = Self::new(Pilot::read_with(&input.get("pilot")?, Some(registry))?, 0)?;
        if fresh.pilot.is_manual() {
            return Ok(Self {
                stick: Stick::restore(&input.object(&["pilot", "stick"])?.get("stick")?)?,
                ..fresh
            });
        }
        input.object(&[
            "pilot",
            "quirk",
            "awake",
            "orders",
            "impulse",
            "target",
            "attack",
            "leg",
            "navigator",
        ])?;
        let leg = input.get("leg")?.integer()? as usize;
        if matches!(&fresh.pilot.role, Role::Trader(route) if leg >= route.len()) {
            return Err(input.get("leg")?.fail("must be a place in the route"));
        }
        Ok(Self {
            quirk: input.get("quirk")?.integer()?,
            is_awake: input.get("awake")?.boolean()?,
            orders: Plan::restore(&input.get("orders")?, registry)?,
            impulse: Plan::restore(&input.get("impulse")?, registry)?,
            target: input.maybe("target", |id| id.integer())?.map(Id),
            attack: Attack::restore(&input.get("attack")?)?,
            leg,
            navigator: Navigator::restore(&input.get("navigator")?)?,
            ..fresh
        })
    }
}
