// Sends the `result` event: only for finished work, only when it differs, and not too often.

import type { Player } from "./player";
import { settle } from "./settle";

/** The least time between two events, in milliseconds. */
const SPACING = 250;

export class Announcer {
  readonly #player: Player;
  readonly #emit: (result: unknown) => void;
  #last = "";
  #lastTime = -SPACING;
  #waiting = false;

  constructor(player: Player, emit: (result: unknown) => void) {
    this.#player = player;
    this.#emit = emit;
  }

  /** Call it whenever the result may have changed. */
  check(): void {
    if (this.#waiting) return;
    this.#waiting = true;
    setTimeout(() => this.#announce(), this.#lastTime + SPACING - performance.now());
  }

  async #announce(): Promise<void> {
    const player = this.#player;
    // In view, the frames do the work, so that it can be watched.
    const watched = player.visible && !player.root.ownerDocument.hidden;
    if (!watched && (await settle(() => player.engine))) player.draw();
    this.#waiting = false;
    this.#lastTime = performance.now();
    if (player.engine?.work() || player.desk.loaded?.work) return this.check();
    const [last, result] = [this.#last, player.engine?.result() ?? ""];
    this.#last = result;
    if (result && result !== last) this.#emit(JSON.parse(result));
  }
}
