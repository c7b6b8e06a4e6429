// What a figure says when something is wrong.

import { element } from "./dom";
import { LoadFailure } from "./source";

/** The waits between tries of a failed download, in milliseconds. */
const PAUSES = [1500, 5000, 15000, 60000];

export class Notice {
  readonly root = element("div", { class: "failure", role: "alert" });
  readonly dismiss = element("button", { type: "button", class: "dismiss", "aria-label": "Dismiss" });
  readonly #retry: () => void;
  #tries = 0;
  #timer = 0;

  constructor(retry: () => void) {
    this.#retry = retry;
  }

  show(text = ""): void {
    clearTimeout(this.#timer);
    removeEventListener("online", this.#retry);
    this.root.textContent = text;
  }

  /** A reader cannot mend a download, so the cause is folded away, and it is tried again unasked. */
  showFailure(thrown: unknown, text: string): void {
    if (!(thrown instanceof LoadFailure)) {
      this.show(text);
      return;
    }
    this.show(`${thrown.advice} `);
    const button = element("button", { type: "button", class: "action" }, "Try again");
    button.addEventListener("click", this.#retry);
    this.root.append(
      button,
      element("details", {}, element("summary", {}, "For the author"), thrown.message),
    );
    addEventListener("online", this.#retry);
    const pause = PAUSES[this.#tries++];
    if (pause) this.#timer = window.setTimeout(this.#retry, pause);
  }
}
