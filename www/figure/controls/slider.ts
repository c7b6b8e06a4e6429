// A range input that a scrolling finger leaves alone.

import { element } from "../dom";

/** A finger slides once it has gone this many pixels sideways. */
const SLOP = 8;

export class Slider {
  readonly input: HTMLInputElement;
  #shown = 0;
  #held = false;
  /** A finger that has not yet shown whether it slides or scrolls, and the value that it would set. */
  #touch: { x: number; y: number; wanted?: number } | undefined;

  constructor(label: string, onInput: (value: number) => void, onDone = () => {}) {
    const input = element("input", { type: "range", step: "any", "aria-label": label });
    this.input = input;
    const set = (value: number) => {
      this.show(value);
      onInput(value);
    };
    const allow = () => {
      const wanted = this.#touch?.wanted;
      this.#touch = undefined;
      if (wanted !== undefined) set(wanted);
    };
    input.addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
      this.#held = true;
      this.#touch = pointerType === "touch" ? { x, y } : undefined;
    });
    input.addEventListener("pointermove", ({ clientX, clientY }) => {
      const touch = this.#held && this.#touch;
      if (touch && Math.abs(clientX - touch.x) > Math.max(SLOP, Math.abs(clientY - touch.y))) allow();
    });
    input.addEventListener("pointerup", ({ clientY }) => {
      this.#held = false;
      if (this.#touch && Math.abs(clientY - this.#touch.y) <= SLOP) allow();
      onDone();
    });
    // The browser has taken the finger to scroll. Its value is held back until the finger lifts.
    input.addEventListener("pointercancel", () => {
      this.#held = false;
    });
    for (const type of ["touchend", "touchcancel"]) {
      input.addEventListener(type, () => setTimeout(() => this.#held || this.#forgetTouch()));
    }
    input.addEventListener("input", () => {
      if (!this.#touch) return set(input.valueAsNumber);
      this.#touch.wanted = input.valueAsNumber;
      this.show(this.#shown);
    });
    input.addEventListener("change", onDone);
  }

  /** Whether a pointer is on it, so that its range should hold still. */
  get held(): boolean {
    return this.#held;
  }

  setRange(min: number, max: number, step: number | "any"): void {
    Object.assign(this.input, { min, max, step });
  }

  show(value: number): void {
    this.#shown = value;
    this.input.value = String(value);
  }

  #forgetTouch(): void {
    this.#touch = undefined;
  }
}
