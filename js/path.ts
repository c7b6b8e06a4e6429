import { call, exports } from "./boundary/call.js";
import { own, release } from "./boundary/resource.js";
import type { Vector, VectorInput } from "./vector.js";

/** A straight line or, with an acceleration, a parabola. */
export interface LinearSpec {
  kind: "linear";
  /** Where the target is at time 0. */
  position: VectorInput;
  velocity: VectorInput;
  acceleration?: VectorInput | undefined;
}

/** A circle at a steady rate. */
export interface CircleSpec {
  kind: "circle";
  center: VectorInput;
  radius: number;
  /** In radians a second, from +x toward +y. */
  angularSpeed: number;
  /** The angle at time 0. The default is 0. */
  phase?: number | undefined;
  /** The axis it turns about. The default is +z. */
  axis?: VectorInput | undefined;
}

/** Each coordinate as text in `t`, such as `"100 + 40 sin(2t)"`. */
export interface FormulaSpec {
  kind: "formula";
  x: string;
  y: string;
  z?: string | undefined;
  /** Named numbers that the text may use. */
  params?: Readonly<Record<string, number>> | undefined;
}

/** A route through points, timed by either `times` or `speed`. */
export type WaypointsSpec = {
  kind: "waypoints";
  points: readonly VectorInput[];
  /** Curves through the points, as a centripetal Catmull–Rom spline. */
  smooth?: boolean | undefined;
  /** Goes round again. Without it the target stops at the end. */
  loop?: boolean | undefined;
} & (
  | {
      /** When the target is at each point, in rising order. */
      times: readonly number[] | Float32Array | Float64Array;
      speed?: undefined;
    }
  | {
      /** One speed for the whole route. */
      speed: number;
      times?: undefined;
    }
);

/** Any motion, as your own function. Answers are `proven` only if you give a bound. */
export interface CallbackSpec {
  kind: "callback";
  /** Where the target is at time `t`. What this throws reaches the caller. */
  at(t: number): VectorInput;
  /** A speed that the target never exceeds. */
  maxSpeed?: number | undefined;
  /** An acceleration that the target never exceeds. */
  maxAcceleration?: number | undefined;
}

/** A path as plain data. */
export type PathSpec = LinearSpec | CircleSpec | FormulaSpec | WaypointsSpec | CallbackSpec;

export type PathKind = PathSpec["kind"];

/** Wherever a path is taken: plain data, or a {@link Path} that was parsed once. */
export type PathInput = PathSpec | Path;

type Durations = { [Kind in PathKind]: Kind extends "waypoints" ? number : undefined };

/** Where a target is at each time, checked and parsed once for many queries. */
export class Path<Kind extends PathKind = PathKind> {
  constructor(spec: PathSpec & { kind: Kind }) {
    own(this, call(exports().path_new, spec).number());
  }

  /** Where the target is at time `t`. */
  at(t: number): Vector {
    return call(exports().path_at, { path: this, t }).vector();
  }

  /** The seconds that a waypoint path takes, or one lap of a loop. Other kinds have none. */
  get duration(): Durations[Kind] {
    const [duration] = call(exports().path_duration, { path: this }).list((answer) => answer.number());
    return duration as Durations[Kind];
  }

  /** When a target on a waypoint path has travelled `distance`. */
  timeAtDistance(distance: number): number {
    return call(exports().path_time_at_distance, { path: this, distance }).number();
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}
