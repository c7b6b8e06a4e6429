//! What follows the first sweep: a contact beyond the horizon, and the time at which bodies part.

use std::f64::consts::TAU;

use super::super::actor::Actor;
use crate::collide::sweep_within;
use crate::math::check::LARGEST;
use crate::{Body, Collider, Contact, Result, Sweep, Vector, sweep};

/// Spinning bodies are followed by so many sweeps, each of which is so many times longer than the last.
const MOST_LOOKS: usize = 6;
const LOOK_GROWTH: f64 = 16.0;
/// Each of those sweeps may take so many steps, so that a drag stays smooth.
const LOOK_WORK: u32 = 30_000;
/// Two contacts run into each other if the pause between them is under this share of the whole encounter.
const SEAMLESS: f64 = 1e-9;

/// What a longer horizon would find.
#[derive(Clone, Copy)]
pub(super) enum Beyond {
    Contact(Contact),
    /// It is proved that they never touch.
    Never,
    /// They do not touch up to this time, and nothing is known after it.
    ClearUntil(f64),
}

/// The time by which the bodies have passed each other. It is infinite if neither moves from the other.
pub(super) fn passing_time([a, b]: &[Actor; 2]) -> f64 {
    let time = (a.position.distance(b.position) + a.radius() + b.radius()) / a.velocity.distance(b.velocity);
    if time > 0.0 { time } else { f64::INFINITY }
}

/// The seconds that one turn takes. They are infinite for a body whose shape stays as it is.
fn period(actor: &Actor) -> f64 {
    if actor.spins() { TAU / actor.spin.length() } else { f64::INFINITY }
}

/// A time such that bodies which have not touched by then never do. It is infinite if none is known.
fn last_chance(actors @ [a, b]: &[Actor; 2]) -> f64 {
    if a.velocity != b.velocity {
        2.0 * passing_time(actors)
    } else if a.position.distance(b.position) > a.radius() + b.radius() || !(a.spins() || b.spins()) {
        0.0
    } else if a.spins() != b.spins() || period(a) == period(b) {
        // The motion repeats. The second turn holds the return of a contact that was ignored at the start.
        2.0 * period(a).min(period(b))
    } else {
        f64::INFINITY
    }
}

/// Looks past the horizon of a `query` that found no contact.
pub(super) fn beyond(actors @ [a, b]: &[Actor; 2], query: &Sweep) -> Beyond {
    let (last, mut looked) = (last_chance(actors), query.horizon);
    let mut reach = looked + period(a).min(period(b));
    for _ in 0..MOST_LOOKS {
        let horizon = reach.min(last).min(LARGEST);
        if horizon <= looked {
            break;
        }
        match sweep_within(&Sweep { horizon, ..*query }, LOOK_WORK) {
            Ok(Some(contact)) => return Beyond::Contact(contact),
            Ok(None) => (looked, reach) = (horizon, LOOK_GROWTH * horizon),
            Err(_) => break,
        }
    }
    if looked >= last { Beyond::Never } else { Beyond::ClearUntil(looked) }
}

/// Calls `visit` with the sweep of each pair of parts on their own.
pub(super) fn each_pair(query: &Sweep, visit: &mut dyn FnMut(&Sweep) -> Result<()>) -> Result<()> {
    let alone = |body: &Body| -> Result<Vec<_>> {
        body.collider.parts().iter().map(|part| Collider::of_stored(vec![part.clone()])).collect()
    };
    let others = alone(&query.b)?;
    for a in &alone(&query.a)? {
        for b in &others {
            visit(&Sweep {
                a: Body { collider: a, ..query.a },
                b: Body { collider: b, ..query.b },
                ..*query
            })?;
        }
    }
    Ok(())
}

/// When bodies that touch at `entry` are clear of each other again. There is no answer under spin.
///
/// A contact's own exit time is that of two parts, and others may still overlap then. So each pair of parts is swept
/// forward for its entry and backward for its exit, and the bodies part where those spans leave a gap.
pub(super) fn parting_time(actors @ [a, b]: &[Actor; 2], entry: f64) -> Option<f64> {
    if a.spins() || b.spins() {
        return None;
    }
    let (end, closing) = (2.0 * passing_time(actors), a.velocity - b.velocity);
    let query =
        Sweep::new(a.body().with_velocity(Vector::of(closing)), b.body().with_velocity(Vector::ZERO), end);
    let mut spans = Vec::new();
    each_pair(&query, &mut |pair| {
        if let Some(first) = sweep(pair)? {
            let (position, velocity) = (Vector::of(a.position + closing * end), Vector::of(-closing));
            let last = sweep(&Sweep { a: Body { position, velocity, ..pair.a }, ..*pair })?;
            spans.push([first.time, last.map_or(first.time, |last| end - last.time)]);
        }
        Ok(())
    })
    .ok()?;
    let mut parting = entry;
    while let Some(span) = spans.iter().find(|span| span[0] <= parting + SEAMLESS * end && span[1] > parting)
    {
        parting = span[1];
    }
    (!spans.is_empty()).then_some(parting)
}
