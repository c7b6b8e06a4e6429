//! Stand-ins for walkers, group orders and solid bodies, until the library has them.

use crate::{BodySpec, Engine, Id, Job, Result, World};

/// For `Engine::walker`.
pub fn walker(max_speed: f64, acceleration: f64) -> Engine {
    Engine::new(max_speed, acceleration, 12.0)
}

/// For `World::order_group`.
pub fn order_group(world: &mut World, ids: Vec<Id>, jobs: [Job; 1]) -> Result<()> {
    ids.into_iter().try_for_each(|id| world.order(id, jobs.clone()))
}

/// For `World::enqueue_group`.
pub fn enqueue_group(world: &mut World, ids: Vec<Id>, jobs: [Job; 1]) -> Result<()> {
    ids.into_iter().try_for_each(|id| world.enqueue(id, jobs.clone()))
}

/// For `BodySpec::with_solid`.
pub fn with_solid(body: BodySpec, solid: bool) -> BodySpec {
    if solid { body.with_touch_damage(0.0) } else { body }
}
