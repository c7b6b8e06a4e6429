// What a preset or a stored state is when this release opens it. A stored state may lack newer parameters.

import type { Engine } from "#engine";
import { type SceneSource, sourceIn } from "../figure/catalogue";
import type { SceneState } from "../figure/events";
import type { Internals } from "../figure/internals";
import { problemOf } from "../figure/reports";

export type Source = SceneState | { scene: string; preset: string };

export const paramsOf = (state: SceneState): string => JSON.stringify(state.params);

/** Whether two states differ by no more than their clocks. */
export function isSameWork(one: SceneState, other: SceneState): boolean {
  const work = ({ scene, preset, params, recording }: SceneState) =>
    JSON.stringify([scene, preset, params, recording]);
  return work(one) === work(other);
}

/** The name that the JSON of a link or a file gives its scene, or "". */
export function nameIn(text: string): string {
  const { name }: SceneSource & { name?: unknown } = sourceIn(text);
  return typeof name === "string" ? name : "";
}

export function openIn(engine: Engine, source: Source): void {
  if ("params" in source) engine.restore(JSON.stringify(source));
  else engine.load(source.scene, source.preset);
}

/** A simulation opens at once at time 0, and must be run to reach any other. */
export const atStart = (source: Source): Source =>
  "params" in source ? { ...source, time: 0, recording: [] } : source;

export const NOT_LOADED = "a part of the playground did not load. Check your connection, and try again.";

/** Fetches what it takes to open a source, and the preset that it came from. It throws only if a download fails. */
export async function prepare(internals: Internals, source: Source | string): Promise<void> {
  const { scene, preset, params } = typeof source === "string" ? sourceIn(source) : (source as SceneSource);
  await Promise.all([internals.hold({ scene, preset, params }), internals.hold({ scene, preset })]).catch(
    () => {
      throw new Error(NOT_LOADED);
    },
  );
}

/** The whole state of a source at time 0, or of JSON text at its own time. It throws if that will not open. */
export function wholeState(internals: Internals, source: Source | string): SceneState {
  const engine = internals.spareEngine();
  try {
    if (typeof source === "string") engine.restore(source);
    else openIn(engine, atStart(source));
    return JSON.parse(engine.state());
  } catch (thrown) {
    throw new Error(problemOf(thrown).message);
  } finally {
    engine.free();
  }
}

export function isUnedited(internals: Internals, state: SceneState): boolean {
  return paramsOf(state) === paramsOf(wholeState(internals, { scene: state.scene, preset: state.preset }));
}
