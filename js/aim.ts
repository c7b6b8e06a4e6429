import * as calls from "./boundary/calls.generated.js";
import type { Aim, AimQuery, Hits, Lob, LobQuery, Trajectory } from "./types.generated.js";

/** Where to fire to hit a moving target as early as possible. */
export function aim(query: AimQuery): Aim {
  return calls.aim(query);
}

/** Every way to hit a moving target within the horizon. For a turret, only the earliest. */
export function aimAll(query: AimQuery): Hits {
  return calls.aim_all(query);
}

/** The speed and the aim of a throw that has a given apex, angle or time of flight. */
export function lob(query: LobQuery): Lob {
  return calls.lob(query);
}

/** The path of an answer's shot, as plain data. Its time 0 is the moment of firing, and it lasts until the hit. */
export function trajectory(query: AimQuery, answer: Pick<Aim, "direction" | "time" | "fireTime">): Trajectory;
export function trajectory(query: LobQuery, answer: Lob): Trajectory;
export function trajectory(query: unknown, answer: unknown): Trajectory {
  return calls.trajectory({ query, answer });
}
