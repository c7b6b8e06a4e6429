//! Why a query has no hit, and which shot to show for it.

use super::answer::direction;
use super::mount::Fence;
use super::probe::Probe;
use super::swing::with_swing;
use super::{Aim, Method, MissReason, Query, earliest, fixed};
use crate::math::Limit;
use crate::{Result, Vector};

/// To tell the horizon from the reach, a search goes this many times as far, for so many evaluations.
const FURTHER: f64 = 1000.0;
const FURTHER_EVALUATIONS: u64 = 600;
/// Flights under quadratic drag are dear, so they go less far.
const FURTHER_WITH_DRAG: f64 = 4.0;

/// `answer` is the first hit or the closest pass without limits. The reason is what bars the first hit, on the
/// wanted arc, of a gun with no limits, no horizon and no need to turn.
pub(super) fn reason(query: &Query, answer: &Aim, presence: f64) -> MissReason {
    let fixed = query.without_turret();
    let hit = if answer.hit && fixed.is_on_wanted_arc(answer) {
        *answer
    } else {
        let hits = hits_ahead(&fixed, presence);
        match hits.iter().find(|hit| fixed.is_on_wanted_arc(hit)) {
            Some(hit) => *hit,
            // A callback is never asked about times past the horizon, so one that is still closing must do.
            None if query.target.as_callback().is_some() && answer.time >= query.horizon => {
                return MissReason::Horizon;
            }
            None if hits.is_empty() => return MissReason::Reach,
            None => return MissReason::Arc,
        }
    };
    fixed.barrier(&hit).unwrap_or_else(|| match query.shooter.turret {
        // A turret that has the time, and still no hit, turns too slowly for the target.
        Some(turret) if query.has_limits() || presence < query.horizon => {
            let swung =
                with_swing(turret, query.shooter.mount.as_ref(), &mut |it| it.time_to(hit.direction.xyz()));
            if hit.time + swung > query.horizon { MissReason::Horizon } else { MissReason::Mount }
        }
        Some(_) if hit.time > query.horizon || answer.time >= query.horizon => MissReason::Horizon,
        Some(_) => MissReason::Mount,
        None if hit.time > query.horizon => MissReason::Horizon,
        None => MissReason::Reach,
    })
}

fn hits_ahead(query: &Query, presence: f64) -> Vec<Aim> {
    let until = |times: f64| {
        query.with_method(Method::Earliest).with_horizon((times * query.horizon.max(1.0)).min(presence))
    };
    let found = |query: &Query| fixed::all(query).map(|all| all.hits).unwrap_or_default();
    if query.target.as_callback().is_some() {
        return if query.has_limits() {
            found(&query.with_horizon(query.horizon.min(presence)))
        } else {
            Vec::new()
        };
    } else if query.shot.quadratic_drag > 0.0 {
        return found(&until(FURTHER_WITH_DRAG));
    }
    let further = until(FURTHER);
    let mut probe = Probe::new(&further);
    probe.allow(FURTHER_EVALUATIONS);
    earliest::marched(&mut probe, query.wanted_arc().is_some())
}

/// The miss to report, given the first hit or the closest pass without limits. It is the shot nearest to that one
/// which the gun can fire, at the last moment at which it counts.
pub(super) fn describe(query: &Query, fence: Option<&Fence>, answer: Aim, reason: MissReason) -> Result<Aim> {
    let (shot, mount) = (&query.shot, query.shooter.mount.as_ref());
    if !answer.hit && mount.is_none() && shot.lifetime.is_none_or(|it| answer.time - answer.fire_time <= it) {
        return Ok(Aim { reason: Some(reason), ..answer });
    }
    let mut aim = answer.direction.xyz();
    let mut fire_time = shot.delay;
    if let Some(fence) = fence {
        aim = fence.confine(aim).unwrap_or(aim);
    }
    if let Some(turret) = query.shooter.turret {
        (fire_time, aim) = with_swing(turret, mount, &mut |swing| {
            let time = swing.time_to(aim).limit(shot.delay, query.horizon);
            (time, swing.toward(aim, time))
        });
    }
    let ([near, far], distance) = (query.range.unwrap_or([0.0, f64::INFINITY]), query.distance_of(&answer));
    let share = if distance > 0.0 { distance.limit(near, far) / distance } else { 1.0 };
    let age = ((answer.time - answer.fire_time) * share).min(shot.lifetime.unwrap_or(f64::INFINITY));
    let shown = |time: f64| -> Result<Aim> {
        let point = query.target.position(query.path_time + query.path_rate * time, "target")?;
        let (point, time) =
            if point.is_finite() { (point, time) } else { (answer.point.xyz(), answer.time.max(fire_time)) };
        let miss_distance = query.shot_at(aim, fire_time, time - fire_time).0.distance(point);
        let [direction, point] = [aim, point].map(Vector::of);
        Ok(Aim {
            hit: false,
            time,
            fire_time,
            direction,
            point,
            miss_distance,
            reason: Some(reason),
            ..answer
        })
    };
    let pass = shown((fire_time + age).min(query.horizon))?;
    if pass.miss_distance > query.tolerance {
        return Ok(pass);
    } else if query.barrier_within(fence, &pass).is_none() {
        // It clips the target, though no aim at the target's centre is allowed.
        return Ok(Aim { hit: true, proven: false, reason: None, ..pass });
    }
    shown(fire_time).map(|unfired| clear_of(query, unfired))
}

/// The answer for a target that has vanished before a shot can leave.
pub(super) fn gone(query: &Query) -> Result<Aim> {
    let (time, shooter) = (query.shot.delay, &query.shooter);
    let point = query.target.position(query.target.vanishes_at().unwrap_or(query.path_time), "target")?;
    let offset = point - shooter.position.xyz() - shooter.velocity.xyz() * time;
    let aim = direction(offset).xyz();
    let answer = Aim {
        hit: false,
        proven: true,
        time,
        fire_time: time,
        direction: Vector::of(query.fence().and_then(|fence| fence.confine(aim)).unwrap_or(aim)),
        point: Vector::of(point),
        miss_distance: offset.length(),
        evaluations: 1,
        reason: Some(MissReason::Reach),
    };
    Ok(clear_of(query, answer))
}

/// A target that cannot be hit may yet be on the muzzle. So that `hit` agrees with the distance, no miss is put
/// within the tolerance.
fn clear_of(query: &Query, miss: Aim) -> Aim {
    Aim { miss_distance: miss.miss_distance.max((2.0 * query.tolerance).max(1e-6)), ..miss }
}
