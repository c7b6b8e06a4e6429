import * as calls from "./boundary/calls.generated.js";
import { own, release } from "./boundary/resource.js";
import type { MissileOptions, MissileState, MissileTarget } from "./types.generated.js";

/** A homing missile, to step from a game's own loop. */
export class Missile {
  constructor(options: MissileOptions) {
    own(this, calls.missile_new(options));
  }

  /** Flies for `dt` seconds, at most 5, or until it touches the target. With `null` it flies straight. */
  step(target: MissileTarget | null, dt: number): MissileState {
    return calls.missile_step({ missile: this, target, dt });
  }

  /** The missile now. */
  get state(): MissileState {
    return calls.missile_state({ missile: this });
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}
