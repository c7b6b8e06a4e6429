import { call, exports } from "./boundary/call.js";
import { own, release } from "./boundary/resource.js";
import type { CircleSpec, LinearSpec } from "./path.js";
import type { VectorInput } from "./vector.js";

/** A constant velocity, a constant acceleration, or a circle at a constant speed. */
export type Motion = "straight" | "accelerating" | "turning";

/** In the order of Rust's `Motion`. */
const MOTIONS = ["straight", "accelerating", "turning"] as const;

export interface TrackerOptions {
  /** How many seconds to remember. Longer is steadier, and slower to notice a swerve. The default is 1. */
  memory?: number | undefined;
  /** Always fit this model. The default is to choose one. */
  motion?: Motion | undefined;
}

/** Estimates the path of a target from where it was seen. */
export class Tracker {
  constructor(options: TrackerOptions = {}) {
    own(this, call(exports().tracker_new, options).number());
  }

  /** Adds a sighting at `time`, in seconds on any clock. They may come in any order. */
  observe(time: number, position: VectorInput): void {
    call(exports().tracker_observe, { tracker: this, time, position });
  }

  /** The estimated path as plain data, whose time 0 is `now`. The default is the latest sighting's time. */
  path(now?: number): LinearSpec | CircleSpec {
    const answer = call(exports().tracker_path, { tracker: this, now });
    if (answer.boolean()) {
      const [position, velocity, acceleration] = [answer.vector(), answer.vector(), answer.vector()];
      return { kind: "linear", position, velocity, acceleration };
    }
    const center = answer.vector();
    const [radius, angularSpeed, phase] = [answer.number(), answer.number(), answer.number()];
    const circle: CircleSpec = { kind: "circle", center, radius, angularSpeed, phase };
    if (answer.hasZ) circle.axis = answer.vector();
    return circle;
  }

  /** The model that `path` fits. */
  get motion(): Motion {
    return MOTIONS[call(exports().tracker_motion, { tracker: this }).number()] as Motion;
  }

  /** Forgets every sighting, as when the target respawns or the clock restarts. */
  clear(): void {
    call(exports().tracker_clear, { tracker: this });
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}
