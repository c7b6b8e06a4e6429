import * as calls from "./boundary/calls.generated.js";
import { own, release } from "./boundary/resource.js";
import type { PathSpec } from "./types.generated.js";
import type { Vector } from "./vector.js";

export type PathKind = PathSpec["kind"];

type Durations = { [Kind in PathKind]: Kind extends "waypoints" | "bezier" ? number : undefined };

/** Where a target is at each time, checked and parsed once for many queries. */
export class Path<Kind extends PathKind = PathKind> {
  constructor(spec: PathSpec & { kind: Kind }) {
    own(this, calls.path_new(spec));
  }

  /** Where the target is at time `t`. */
  at(t: number): Vector {
    return calls.path_at({ path: this, t });
  }

  /** The seconds that a route of waypoints or Béziers takes, or one lap of a loop. Other kinds have none. */
  get duration(): Durations[Kind] {
    return (calls.path_duration({ path: this }) ?? undefined) as Durations[Kind];
  }

  /** When a target on such a route has travelled `distance`. */
  timeAtDistance(distance: number): number {
    return calls.path_time_at_distance({ path: this, distance });
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}
