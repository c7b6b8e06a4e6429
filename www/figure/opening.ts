// A scene to open, and the download that its layout needs.

import type { Engine } from "#engine";
import type { Attributes } from "./attributes";
import { choicesIn, downloadOf, sourceIn } from "./catalogue";
import { NO_SLOT } from "./internals";
import { stateText } from "./link";
import type { Player } from "./player";

export interface Opening {
  download: string;
  open(engine: Engine): void;
}

export function presetOpening(scene: string, preset: string): Opening {
  return { download: downloadOf({ scene, preset }), open: (engine) => engine.load(scene, preset) };
}

export function stateOpening(text: string): Opening {
  return { download: downloadOf(sourceIn(text)), open: (engine) => engine.restore(text) };
}

/** What a figure's attributes ask for. */
export async function readOpening(figure: Attributes): Promise<Opening> {
  const [state, scene = "", preset = "", params = ""] = ["state", "scene", "preset", "params"].map(
    (name) => figure.getAttribute(name) ?? "",
  );
  const text = state
    ? await stateText(state)
    : JSON.stringify({ format: "leadshot-scene", version: 1, scene, preset });
  const source = sourceIn(text);
  // An author's layout may be in another download than the preset's own, so it cannot wait for the other values.
  const relaid = { ...source, params: { ...source.params, ...choicesIn(sourceIn(params)) } };
  if (downloadOf(relaid) !== downloadOf(source)) return stateOpening(JSON.stringify(relaid));
  return state ? stateOpening(text) : presetOpening(scene, preset);
}

/** Opens another scene, which must not be stored in the place of the last. */
export function openScene(opening: Opening, engine: Engine, player: Player): void {
  player.onLeaving();
  opening.open(engine);
  engine.setSlot(NO_SLOT);
}
