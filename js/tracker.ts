import * as calls from "./boundary/calls.generated.js";
import { own, release } from "./boundary/resource.js";
import type { CircleSpec, LinearSpec, Motion, TrackerOptions } from "./types.generated.js";
import type { VectorInput } from "./vector.js";

/** Estimates the path of a target from where it was seen. */
export class Tracker {
  constructor(options: TrackerOptions = {}) {
    own(this, calls.tracker_new(options));
  }

  /** Adds a sighting at `time`, in seconds on any clock. They may come in any order. */
  observe(time: number, position: VectorInput): void {
    calls.tracker_observe({ tracker: this, time, position });
  }

  /** The estimated path as plain data, whose time 0 is `now`. The default is the latest sighting's time. */
  path(now?: number): LinearSpec | CircleSpec {
    return calls.tracker_path({ tracker: this, now }) as LinearSpec | CircleSpec;
  }

  /** The model that `path` fits. */
  get motion(): Motion {
    return calls.tracker_motion({ tracker: this });
  }

  /** Forgets every sighting, as when the target respawns or the clock restarts. */
  clear(): void {
    calls.tracker_clear({ tracker: this });
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}
