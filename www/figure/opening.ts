// A scene to open, and which scene's wasm that needs.

import type { Engine } from "#engine";
import type { Attributes } from "./attributes";
import { NO_SLOT } from "./internals";
import { stateText } from "./link";
import type { Player } from "./player";

export interface Opening {
  /** A download's name. An unknown one takes the whole wasm, which can say what is wrong with it. */
  needs: string;
  open(engine: Engine): void;
}

/** This guesses which download serves, and one that does not gives way to the whole. */
function downloadFor(scene: string, preset: string): string {
  if (["two-tabs", "your-code", "cover"].includes(preset)) return "";
  return scene === "aim" && ["tower", "lob", "rifle", "mouse"].includes(preset) ? "weapons" : scene;
}

export function presetOpening(scene: string, preset: string): Opening {
  return { needs: downloadFor(scene || "aim", preset), open: (engine) => engine.load(scene, preset) };
}

export function stateOpening(text: string): Opening {
  const open = (engine: Engine) => engine.restore(text);
  try {
    const { scene, preset } = JSON.parse(text);
    return { needs: downloadFor(String(scene), preset), open };
  } catch {
    return { needs: "", open };
  }
}

/** What a figure's attributes ask for. */
export async function readOpening(figure: Attributes): Promise<Opening> {
  const [state, scene, preset] = ["state", "scene", "preset"].map((name) => figure.getAttribute(name));
  return state ? stateOpening(await stateText(state)) : presetOpening(scene ?? "", preset ?? "");
}

/** Opens another scene, which must not be stored in the place of the last. */
export function openScene(opening: Opening, engine: Engine, player: Player): void {
  player.onLeaving();
  opening.open(engine);
  engine.setSlot(NO_SLOT);
}
