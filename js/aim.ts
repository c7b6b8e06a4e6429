import * as calls from "./boundary/calls.generated.js";
import type { Aim, AimQuery, Hits } from "./types.generated.js";

/** Where to fire to hit a moving target as early as possible. */
export function aim(query: AimQuery): Aim {
  return calls.aim(query);
}

/** Every way to hit a moving target within the horizon. For a turret, only the earliest. */
export function aimAll(query: AimQuery): Hits {
  return calls.aim_all(query);
}
