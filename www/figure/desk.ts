// The figure's side of an exercise. The editor and the sandbox are a download of their own: see `www/exercise`.

import { element } from "./dom";
import { loadWhole } from "./engine";
import { getSource } from "./source";
import type { Desk, Workplace } from "./workplace";

export class DeskLoader {
  readonly #player: Workplace["player"];
  readonly #panel: Element;
  readonly #failure = element("p", { class: "failure" });
  #loading: Promise<Desk> | undefined;
  loaded: Desk | undefined;
  /** Whether the scene has code. */
  #isWanted = false;

  constructor(player: Workplace["player"], panel: Element) {
    [this.#player, this.#panel] = [player, panel];
  }

  show(isWanted: boolean, overwrite = false): void {
    this.#isWanted = isWanted;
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
    if (!this.#isWanted) throw new Error('run needs a scene with code, such as the preset "your-code"');
    await (await this.#load()).run();
  }

  #load(): Promise<Desk> {
    const { part, base, nonce } = getSource();
    this.#loading ??= part("code").then(
      (create) => {
        this.loaded = create({
          player: this.#player,
          hasCode: () => this.#isWanted,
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
