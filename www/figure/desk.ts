// The figure's side of an exercise. The editor and the sandbox are a download of their own: see `www/exercise`.

import { element } from "./dom";
import { loadWhole } from "./engine";
import type { Player } from "./player";
import { getSource } from "./source";

/** That code is loaded apart from the figure's, and so is handed all that it needs. */
export interface Workplace {
  player: Player;
  wasm(): Promise<Uint8Array>;
  /** The address and the nonce of the embed's script. */
  base: string;
  nonce: string;
}

export interface Desk {
  root: HTMLElement;
  /** What the code is still working on. */
  work: Promise<void> | undefined;
  /** Follows an edit. With `overwrite`, typing that the scene refused is dropped. */
  show(overwrite: boolean): void;
  run(): Promise<void>;
}

export class DeskLoader {
  readonly #player: Player;
  readonly #panel: Element;
  readonly #failure = element("p", { class: "failure" });
  #loading: Promise<Desk> | undefined;
  loaded: Desk | undefined;
  /** Whether the scene has code. */
  isWanted = false;

  constructor(player: Player, panel: Element) {
    [this.#player, this.#panel] = [player, panel];
  }

  show(isWanted: boolean, overwrite = false): void {
    this.isWanted = isWanted;
    this.#failure.remove();
    if (this.loaded) this.loaded.show(overwrite);
    else if (isWanted) {
      this.#load().catch(({ message }) => {
        this.#failure.textContent = message;
        this.#panel.prepend(this.#failure);
      });
    }
  }

  async run(): Promise<void> {
    if (!this.isWanted) throw new Error('run needs a scene with code, such as the preset "your-code"');
    await (await this.#load()).run();
  }

  #load(): Promise<Desk> {
    const { part, base, nonce } = getSource();
    this.#loading ??= part("code").then(
      (create) => {
        this.loaded = create({
          player: this.#player,
          wasm: async () => (await loadWhole()).wasm,
          base,
          nonce,
        });
        this.#panel.prepend(this.loaded.root);
        this.loaded.show(true);
        return this.loaded;
      },
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }
}
