// What a figure shows and tells its page: the player while it runs, and a notice and an event when it fails.

import type { Engine } from "#engine";
import { element } from "./dom";
import { Notice } from "./notice";
import { Player } from "./player";
import { problemOf } from "./reports";

export class Frame {
  readonly player = new Player((type, detail) => this.#emit(type, detail));
  readonly notice: Notice;
  readonly root: HTMLElement;
  readonly #host: Element;

  /** `retry` is called to try a failed download again. */
  constructor(host: Element, retry: () => void) {
    const { player } = this;
    const notice = new Notice(() => {
      retry();
      if (!player.desk.isMissing) return;
      notice.show();
      player.desk.show(true);
    });
    player.desk.onFailure = (failure) => this.showFailure(failure, this.report(failure).message);
    this.#host = host;
    this.notice = notice;
    this.root = element("div", { class: "frame" }, player.root, element("slot"), notice.root, notice.dismiss);
    notice.dismiss.addEventListener("click", () => {
      notice.show();
      player.stage.root.focus({ preventScroll: true });
    });
    this.root.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && player.engine) notice.show();
    });
  }

  start(engine: Engine): void {
    this.root.dataset.state = "running";
    this.player.start(engine);
    this.#emit("ready", null);
  }

  stop(): void {
    this.player.stop();
    this.root.dataset.state = "";
  }

  /** Sends the `error` event, and returns the error to reject a call with. */
  report(thrown: unknown): Error {
    const { message } = problemOf(thrown);
    this.#emit("error", { message });
    return new Error(message);
  }

  /** Says what went wrong: over the scene if one is running, and otherwise in its place. */
  showFailure(thrown: unknown, message: string): void {
    const isRunning = this.player.engine;
    this.notice.showFailure(thrown, isRunning ? message : `This figure could not start: ${message}`);
    if (!isRunning) this.root.dataset.state = "failed";
  }

  #emit(type: string, detail: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
