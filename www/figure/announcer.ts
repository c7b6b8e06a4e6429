// Sends the `result` event: only for finished work, only when it differs, and not too often.

import type { Engine } from "#engine";
import type { DeskLoader } from "./desk";
import { settle } from "./settle";

/** The least time between two events, in milliseconds. */
const SPACING = 250;

/** What works the result out, and draws it. */
interface ResultSource {
  root: HTMLElement;
  engine: Engine | undefined;
  visible: boolean;
  desk: DeskLoader;
  draw(): void;
}

export class Announcer {
  readonly #player: ResultSource;
  readonly #emit: (result: unknown) => void;
  #last = "";
  #lastTime = -SPACING;
  #waiting = false;

  constructor(player: ResultSource, emit: (result: unknown) => void) {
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
