// The figure's side of an exercise. The editor and the sandbox are a download of their own: see `www/exercise`.

import { loadWhole } from "./engine";
import { PolicyRefusal } from "./policy";
import { getSource, LoadFailure } from "./source";
import type { Desk, Workplace } from "./workplace";

export class DeskLoader {
  readonly #player: Workplace["player"];
  readonly #panel: Element;
  #loading: Promise<Desk> | undefined;
  loaded: Desk | undefined;
  /** Whether the scene has code. */
  #isWanted = false;
  /** Called when the editor is wanted and its download fails. */
  onFailure = (_failure: Error) => {};

  constructor(player: Workplace["player"], panel: Element) {
    [this.#player, this.#panel] = [player, panel];
  }

  /** Whether a failed download has left the scene without its editor. */
  get isMissing(): boolean {
    return this.#isWanted && !this.#loading;
  }

  show(isWanted: boolean, overwrite = false): void {
    this.#isWanted = isWanted;
    if (this.loaded) this.loaded.show(overwrite);
    else if (isWanted) this.#load().catch(() => {});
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
      (error: Error) => {
        this.#loading = undefined;
        const failure =
          error instanceof PolicyRefusal
            ? error
            : new LoadFailure(error.message, "The editor could not be loaded. Check your connection.");
        if (this.#isWanted) this.onFailure(failure);
        throw failure;
      },
    );
    return this.#loading;
  }
}
