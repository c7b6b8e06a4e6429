import { type Answer, call, exports } from "./boundary/call.js";
import type { PathInput } from "./path.js";
import type { Vector, VectorInput } from "./vector.js";

export interface Shooter {
  position: VectorInput;
  /** The shot inherits it. */
  velocity?: VectorInput | undefined;
  /** Where a turret points now: an angle from +x toward +y, or a vector. It needs `turnRate`. */
  facing?: number | VectorInput | undefined;
  /** How fast a turret swings, in radians a second. It needs `facing`. */
  turnRate?: number | undefined;
}

export interface Shot {
  /** How fast the shot leaves the shooter. */
  speed: number;
  /** A steady acceleration. */
  gravity?: VectorInput | undefined;
  /** Linear drag, per second: it adds the acceleration −drag·(velocity − wind). */
  drag?: number | undefined;
  /** The velocity of the air, which acts only through `drag`. */
  wind?: VectorInput | undefined;
  /** An acceleration along the direction of fire. */
  thrust?: number | undefined;
  /** How far from the shooter the shot starts, along the direction of fire. */
  barrel?: number | undefined;
  /** Seconds until the shot can leave. */
  delay?: number | undefined;
  /** The step of an engine that does `v += a * tick`, then `p += v * tick`. Without it, flight is continuous. */
  tick?: number | undefined;
}

/**
 * - `earliest` finds the first hit on any path, or proves that there is none.
 * - `quadratic` and `vector` are the closed forms, for a straight line at a steady speed.
 * - `golden` is golden-section search, which can overlook hits.
 */
export type AimMethod = "earliest" | "quadratic" | "vector" | "golden";

export interface AimQuery {
  shooter: Shooter;
  target: PathInput;
  /** How far along its path the target is now, in seconds. The default is 0. */
  pathTime?: number | undefined;
  shot: Shot;
  /** The latest time of a hit, in seconds from now. The default is 30. */
  horizon?: number | undefined;
  /** A pass this close is a hit. A game may give the target's radius. The default is 1e-6. */
  tolerance?: number | undefined;
  /** The default is `earliest`. */
  method?: AimMethod | undefined;
  /** For `golden` only: how many pieces of the horizon to search. 1 is the plain search; the default is 5. */
  pieces?: number | undefined;
  /** For `golden` only: the search stops at a bracket this wide, in seconds. The default is 1e-9. */
  precision?: number | undefined;
}

/** A hit or, when `hit` is false, the closest pass that any shot can make. */
export interface Aim {
  hit: boolean;
  /** True when no earlier hit, or for a miss no hit at all, can exist. */
  proven: boolean;
  /** In seconds from now. */
  time: number;
  /** When the shot leaves, in seconds from now: the delay, or later for a turret. */
  fireTime: number;
  /** The unit vector to fire along. */
  direction: Vector;
  /** Where the target is at `time`. */
  point: Vector;
  /** How far the shot is from the target at `time`. */
  missDistance: number;
  /** How often the path was evaluated, at a point or over an interval. */
  evaluations: number;
}

export interface Hits {
  /** In time order. A lasting contact counts once. */
  hits: Aim[];
  /** True when there can be no other hit. */
  proven: boolean;
  /** How often the path was evaluated, at a point or over an interval. */
  evaluations: number;
}

/** Where to fire to hit a moving target as early as possible. */
export function aim(query: AimQuery): Aim {
  return readAim(call(exports().aim, query));
}

/** Every way to hit a moving target within the horizon. For a turret, only the earliest. */
export function aimAll(query: AimQuery): Hits {
  const answer = call(exports().aim_all, query);
  return { hits: answer.list(readAim), proven: answer.boolean(), evaluations: answer.number() };
}

function readAim(answer: Answer): Aim {
  return {
    hit: answer.boolean(),
    proven: answer.boolean(),
    time: answer.number(),
    fireTime: answer.number(),
    direction: answer.vector(),
    point: answer.vector(),
    missDistance: answer.number(),
    evaluations: answer.number(),
  };
}
