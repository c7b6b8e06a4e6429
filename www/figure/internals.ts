// What the playground needs from its figure beyond the public surface. Any release may change it.

import type { Engine } from "#engine";
import type { SceneSource } from "./catalogue";

/** Registered by name, because the playground and the element are in separate bundles. */
export const INTERNALS = Symbol.for("leadshot.internals");

/** The slot of a scene that was opened through the public surface. */
export const NO_SLOT = 0;

export interface Internals {
  /** The engine, if the figure is running. Unlike a method, it is there at once, as a closing page needs. */
  engine(): Engine | undefined;
  /** Runs an action that replaces the scene, in turn with the public methods. */
  replace(action: (engine: Engine) => void): Promise<void>;
  /** Moves the figure to a download that can open `source`, if its own cannot. Spare engines then can too. */
  hold(source: SceneSource): Promise<void>;
  /** Calls `listener` just before the scene is replaced, by an undo too. */
  onLeaving(listener: () => void): void;
  /** Has Reset run `action`, in place of going back to what the attributes set up. */
  onReset(action: (engine: Engine) => void): void;
  /** Undoes or redoes, if the key asks for that. */
  undoByKey(event: KeyboardEvent): void;
  /** An engine that is on no stage and in no channel. The caller frees it. */
  spareEngine(): Engine;
  /** Gives a spare engine the figure's present colours. */
  lendPalette(engine: Engine): void;
}

export function internalsOf(figure: HTMLElement): Internals {
  return Reflect.get(figure, INTERNALS);
}
