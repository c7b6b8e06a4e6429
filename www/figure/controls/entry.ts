// A text field whose value is tried out at a pause in the typing, and counts once it is finished.

import { element } from "../dom";

/** A pause of this many milliseconds shows what has been typed so far. */
const PAUSE = 350;

export interface EntryOwner {
  /** Tries `text` in the scene. Returns whether it was taken. */
  offer(text: string, finished: boolean): boolean;
  /** Takes back what has been tried. */
  abandon(): void;
}

export class Entry {
  readonly input = element("input", {
    type: "text",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
  });
  readonly #owner: EntryOwner;
  /** The scene's value as it was last shown. */
  #shown = "";
  /** The same when the typing began, until the scene takes what was typed. */
  #before: string | undefined;
  #timer = 0;

  constructor(owner: EntryOwner) {
    this.#owner = owner;
    const { input } = this;
    input.addEventListener("input", (event) => {
      this.#setBefore(this.#before ?? this.#shown);
      // A paste or a script gives a whole value at once.
      const { data, inputType, isComposing } = event as InputEvent;
      const isWhole =
        !inputType || /^insertFrom/.test(inputType) || ((data?.length ?? 0) > 1 && !isComposing);
      if (isWhole) this.finish();
      else this.#timer = window.setTimeout(() => owner.offer(input.value, false), PAUSE);
    });
    input.addEventListener("blur", () => this.finish());
    input.addEventListener("change", () => this.finish());
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") this.finish();
      if (key !== "Escape" || this.#before === undefined) return;
      owner.abandon();
      this.show(this.#before, true);
    });
  }

  get isTyping(): boolean {
    return this.#before !== undefined;
  }

  finish(): void {
    if (this.#before === undefined) return;
    clearTimeout(this.#timer);
    if (this.#owner.offer(this.input.value, true)) this.#setBefore(undefined);
  }

  /** Puts `text` in as if it had been typed and finished. */
  enter(text: string): void {
    this.input.value = text;
    this.#setBefore(this.#before ?? this.#shown);
    this.finish();
  }

  /** What was typed stays, unless the value has since been changed by other means, or `overwrite` is set. */
  show(text: string, overwrite: boolean, means = (typed: string) => typed === text): void {
    this.#shown = text;
    if (!overwrite && this.isTyping && (text === this.#before || this.input.matches(":focus"))) return;
    this.#setBefore(undefined);
    // Setting equal text would move the caret.
    if (!means(this.input.value)) this.input.value = text;
  }

  #setBefore(before: string | undefined): void {
    clearTimeout(this.#timer);
    this.#before = before;
    this.input.toggleAttribute("data-typing", this.isTyping);
  }
}
