import * as calls from "./boundary/calls.generated.js";
import { sweepPrebuilt } from "./boundary/prebuilt.js";
import { own, release } from "./boundary/resource.js";
import type { Contact, Part, Slid, SlideQuery, SweepQuery } from "./types.generated.js";

/** A body's parts, checked, copied and indexed once for many sweeps. */
export class Collider {
  constructor(parts: readonly Part[]) {
    own(this, calls.collider_new({ parts }));
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}

/** When and where two bodies first touch, or `null` if not within the horizon. */
export function sweep(query: SweepQuery): Contact | null {
  const answer = sweepPrebuilt(query);
  if (!answer) return calls.sweep(query);
  return answer.boolean() ? calls.readContact(answer) : null;
}

/** The first contact with each part of `b`, in the order of time, as for a shot that pierces. */
export function sweepAll(query: Omit<SweepQuery, "steps">): Contact[] {
  return calls.sweep_all(query);
}

/** Moves a character by `move`, along whatever it meets. With `up`, it walks: it climbs ledges and slopes, but no wall. */
export function slide(query: SlideQuery): Slid {
  return calls.slide(query);
}
