// Which wasm a figure runs on. It starts on its layout's own, and moves to the whole when it needs more.

import type { Engine } from "#engine";
import { WHOLE } from "./catalogue";
import { loadDownload, loadWhole, type Module } from "./engine";
import { readOpening } from "./opening";
import type { Player } from "./player";

/** The figures that are in a document. Together they decide which downloads are least. */
export const figuresOfPage = new Set<Element>();

/** A figure whose attributes cannot be read will show only a message, for which any download does. */
async function downloadsOfPage(): Promise<string[]> {
  const openings = await Promise.allSettled([...figuresOfPage].map(readOpening));
  return openings.flatMap((opening) => (opening.status === "fulfilled" ? [opening.value.download] : []));
}

export class ModuleChoice {
  readonly #player: Player;
  #module: Module | undefined;

  constructor(player: Player) {
    this.#player = player;
  }

  /** Chooses a module that holds `download`, for a figure that is not running. */
  async choose(download: string): Promise<void> {
    this.#module = await loadDownload(download, downloadsOfPage);
  }

  /** The caller frees it. */
  newEngine(): Engine {
    return new (this.#chosen().Engine)();
  }

  holds(download: string): boolean {
    return [WHOLE, download].includes(this.#chosen().download);
  }

  /** The running engine if it holds `download`. Otherwise the whole takes over from it. */
  async holding(download: string, running: Engine): Promise<Engine> {
    if (this.holds(download)) return running;
    const module = await loadWhole();
    const engine = new module.Engine();
    engine.takeOver(running.handOver());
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
