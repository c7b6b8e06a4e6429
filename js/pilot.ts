import type { VectorInput } from "./vector.js";

/** Names one entity of a world. It is a whole number above 0, and is never reused. */
export type Id = number;

/**
 * Something for a ship to do. Distances are between centres. A job whose target is gone ends.
 * `Point` is `Vector` in the jobs that a world gives back.
 */
export type Job<Point = VectorInput> = (
  | {
      /** Flies to a point. */
      kind: "fly";
      to: Point;
      /** How near is near enough. The default is the ship's radius. */
      within?: number | undefined;
    }
  | {
      /** Keeps `distance` from the target, at its speed, until it is gone. */
      kind: "follow";
      target: Id;
      distance: number;
    }
  | {
      /** Flies at the target, firing, until it is within `distance`. */
      kind: "shootUntilClose";
      target: Id;
      distance: number;
    }
  | {
      /** Stops, turns on the spot and fires, until the target is gone. */
      kind: "shootStanding";
      target: Id;
    }
  | {
      /** Lets time pass, and leaves the helm to any job beside it. */
      kind: "wait";
      seconds: number;
    }
) & {
  /** Jobs that run beside this one, and must finish too. */
  parallel?: readonly Job<Point>[] | undefined;
};

/** How a pilot keeps from crashing. `"classic"` looks straight ahead, for comparison: it does crash. */
export type Avoidance = "planned" | "classic" | "none";

/** What all pilots who steer for themselves have. */
export interface Autopilot {
  /** The default is `"planned"`. */
  avoidance?: Avoidance | undefined;
}

/** Makes attack runs on the nearest enemy. */
export interface AggressivePilot extends Autopilot {
  kind: "aggressive";
  /** How far it looks for enemies. By default there is no limit. */
  range?: number | undefined;
  /** Whether it flies into its target. The default is false. */
  ram?: boolean | undefined;
}

/** Rests until it gets orders. */
export interface PassivePilot extends Autopilot {
  kind: "passive";
}

/** Flees threats, and then resumes its orders. */
export interface CowardPilot extends Autopilot {
  kind: "coward";
  /** How near it lets a threat come. The default is 8 seconds at its top speed. */
  range?: number | undefined;
}

/** Flies to each point in turn, over and over. */
export interface TraderPilot extends Autopilot {
  kind: "trader";
  route: readonly VectorInput[];
}

/** Does exactly what it is told. */
export interface RemotePilot extends Autopilot {
  kind: "remote";
  orders?: readonly Job[] | undefined;
}

/** Holds the controls that it was last given. A network pilot's are stamped with a tick. */
export interface ManualPilot {
  kind: "player" | "network";
}

export type Pilot = AggressivePilot | PassivePilot | CowardPilot | TraderPilot | RemotePilot | ManualPilot;

/** A ship's limits. It moves along its heading, never backwards, and can turn at rest. */
export interface Engine {
  maxSpeed: number;
  /** It brakes as hard as it speeds up. */
  acceleration: number;
  /** In radians a second, at any speed. */
  turnRate: number;
}

/** A gun that fires along the ship's nose. */
export interface Gun {
  /** Of its bullets, which leave the ship's centre and do not inherit its velocity. */
  speed: number;
  /** How far they fly. */
  range: number;
  /** The seconds between shots, rounded up to whole ticks. */
  reload: number;
  /** The health that a hit takes. The default is 1. */
  damage?: number | undefined;
}

/** A ship's stick and trigger. What is left out is 0 or false. */
export interface Controls {
  /** From −1, the hardest braking, to 1. At 0 the ship keeps its speed. */
  throttle?: number | undefined;
  /** From −1 to 1. Positive is toward +y. */
  turn?: number | undefined;
  /** Whether the gun fires when it is loaded. */
  fire?: boolean | undefined;
  /** For a network pilot: they hold from the step that starts at this tick. */
  tick?: number | undefined;
}
