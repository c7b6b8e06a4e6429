// Which wasm a figure runs on. It starts on its scene's own, and moves to the whole when it needs more.

import type { Engine } from "#engine";
import { loadScene, loadWhole, type Module } from "./engine";
import { readOpening } from "./opening";
import type { Player } from "./player";

/** No scene's own wasm has this name, so to ask for it is to ask for the whole. */
export const EVERY_SCENE = "";

/** The figures that are in a document. Together they decide which downloads are least. */
export const figuresOfPage = new Set<Element>();

/** A figure whose attributes cannot be read will show only a message, for which any scene does. */
async function scenesOfPage(): Promise<string[]> {
  const openings = await Promise.allSettled([...figuresOfPage].map(readOpening));
  return openings.flatMap((opening) => (opening.status === "fulfilled" ? [opening.value.needs] : []));
}

export class ModuleChoice {
  readonly #player: Player;
  #module: Module | undefined;
  /** What a reset goes back to, which an engine that takes over must be told: a state, and the author's values. */
  home = { state: "", params: "" };

  constructor(player: Player) {
    this.#player = player;
  }

  /** Chooses a module that holds `scene`, for a figure that is not running. */
  async choose(scene: string): Promise<void> {
    this.#module = await loadScene(scene, scenesOfPage);
  }

  /** The caller frees it. */
  newEngine(): Engine {
    return new (this.#chosen().Engine)();
  }

  /** The running engine if it holds `scene`. Otherwise one that holds every scene takes over from it. */
  async holding(scene: string, running: Engine): Promise<Engine> {
    if ((this.#chosen().scene ?? scene) === scene) return running;
    const module = await loadWhole();
    const engine = new module.Engine();
    engine.restore(this.home.state);
    engine.makeHome(this.home.params);
    engine.restore(running.state());
    engine.forgetHistory();
    engine.setPlaying(JSON.parse(running.frame()).playing);
    this.#module = module;
    this.#player.setOptions(engine);
    this.#player.swap(engine);
    return engine;
  }

  #chosen(): Module {
    if (!this.#module) throw new Error("it has not started.");
    return this.#module;
  }
}
