import { type Answer, call, exports } from "./boundary/call.js";
import { own, release } from "./boundary/resource.js";
import type { Vector, VectorInput } from "./vector.js";

/** A missile's limits. The defaults suit a world measured in pixels. */
export interface Airframe {
  /** The speed without the afterburner. The default is 300. */
  cruiseSpeed?: number | undefined;
  /** The speed with it. Equal to `cruiseSpeed`, there is none. The default is 1.6 times `cruiseSpeed`. */
  boostSpeed?: number | undefined;
  /** The rate of every change of speed. The default is twice `cruiseSpeed`. */
  acceleration?: number | undefined;
  /** The most radians a second up to cruise speed. Above it the limit falls as 1/speed. The default is 3. */
  turnRate?: number | undefined;
  /** In seconds of cruise. The default is 10. */
  fuel?: number | undefined;
  /** How many times as fast the afterburner burns fuel. The default is 2.5. */
  boostBurn?: number | undefined;
}

/** A classic law lights the afterburner once both range and bearing are under these. */
export interface Afterburner {
  /** The default is 300. At 0 it never lights. */
  boostRange?: number | undefined;
  /** Radians to either side of the nose. The default is 0.3. */
  boostAngle?: number | undefined;
}

/** Jerks round to face the target at intervals. The one law that ignores the turn limit. */
export interface SimpleLaw {
  kind: "simple";
  /** The seconds between two turns, each of up to a right angle. The default is 0.2. */
  interval?: number | undefined;
}

/** Turns toward the target, knowing only its bearing and range. */
export interface SeekerLaw extends Afterburner {
  kind: "seeker";
  /** The full width of the cone that it sees, in radians. By default it sees all round. */
  fieldOfView?: number | undefined;
}

/** Turns toward where a straight shot would meet the target. */
export interface LeadLaw extends Afterburner {
  kind: "lead";
}

/** Turns in proportion to the rotation of the line of sight. */
export interface ProportionalLaw extends Afterburner {
  kind: "proportional";
  /** How many times as fast as the line of sight it turns. The default is 4. */
  gain?: number | undefined;
}

/** Flies the soonest meeting that its turn limit allows. */
export interface InterceptLaw {
  kind: "intercept";
  /** Whether it boosts when that hits sooner and the fuel allows. The default is true. */
  afterburner?: boolean | undefined;
}

export type GuidanceLaw = SimpleLaw | SeekerLaw | LeadLaw | ProportionalLaw | InterceptLaw;

/** How a missile steers: a law's name, or the law with its settings. */
export type Guidance = GuidanceLaw["kind"] | GuidanceLaw;

export interface MissileOptions {
  /** In the plane: a `z` must be 0. */
  position: VectorInput;
  /** In radians from +x toward +y. */
  heading: number;
  /** Along the heading. The default is 0. */
  speed?: number | undefined;
  airframe?: Airframe | undefined;
  /** The default is `"intercept"`. */
  guidance?: Guidance | undefined;
}

/** A disc to hit, as it is at the start of a step. */
export interface MissileTarget {
  position: VectorInput;
  /** What it keeps through the step. The default is at rest. */
  velocity?: VectorInput | undefined;
  /** The missile is a point, so add its own radius to this. */
  radius: number;
}

/** After a hit a missile stays as it was. A spent one coasts, and hits nothing. */
export type MissileStatus = "flying" | "hit" | "spent";

export interface MissileState {
  status: MissileStatus;
  /** Seconds since launch. */
  time: number;
  position: Vector;
  velocity: Vector;
  /** In radians from +x toward +y, within ±π. */
  heading: number;
  speed: number;
  /** What is left, in seconds of cruise. */
  fuel: number;
  /** Whether the afterburner is lit. */
  boosting: boolean;
}

/** In the order of Rust's `MissileStatus`. */
const STATUSES = ["flying", "hit", "spent"] as const;

function readState(answer: Answer): MissileState {
  return {
    status: STATUSES[answer.number()] as MissileStatus,
    time: answer.number(),
    position: answer.vector(),
    velocity: answer.vector(),
    heading: answer.number(),
    speed: answer.number(),
    fuel: answer.number(),
    boosting: answer.boolean(),
  };
}

/** A homing missile, to step from a game's own loop. */
export class Missile {
  constructor(options: MissileOptions) {
    own(this, call(exports().missile_new, options).number());
  }

  /** Flies for `dt` seconds, at most 5, or until it touches the target. With `null` it flies straight. */
  step(target: MissileTarget | null, dt: number): MissileState {
    return readState(call(exports().missile_step, { missile: this, target, dt }));
  }

  /** The missile now. */
  get state(): MissileState {
    return readState(call(exports().missile_state, { missile: this }));
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}
