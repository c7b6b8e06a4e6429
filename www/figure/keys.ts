// The keys that steer a ship or a character. They are taken only while the stage has focus.

import { element } from "./dom";
import type { Driver } from "./driver";

/** Physical keys, in the order of `Key` in `src/scene/recording.rs`. */
const KEYS = [
  ["ArrowLeft", "KeyA"],
  ["ArrowRight", "KeyD"],
  ["ArrowUp", "KeyW"],
  ["ArrowDown", "KeyS"],
  ["Space"],
  ["KeyQ"],
  ["KeyE"],
  ["KeyF"],
  ["KeyR"],
];
/** The rest are only for flight in space. */
const PLANAR_KEYS = 5;
/** The buttons that a finger holds in place of a key: each one's label, its key's name, and that key's index. */
const PAD = [
  ["Roll left", "Q", 5],
  ["Roll right", "E", 6],
  ["Slower", "F", 7],
  ["Faster", "R", 8],
  ["Fire", "Space", 4],
] as const;

export class Keys {
  readonly pad = element("div", { class: "pad", hidden: "" });
  readonly #field: HTMLElement;
  #enabled = false;
  #held = 0;

  constructor(field: HTMLElement, driver: Driver) {
    this.#field = field;
    const hold = (held: number) => {
      if (held !== this.#held) driver.run((engine) => engine.holdKeys(held));
      this.#held = held;
    };
    const set = (index: number, down: boolean) =>
      hold(down ? this.#held | (1 << index) : this.#held & ~(1 << index));
    for (const [label, key, index] of PAD) {
      const button = element("button", { type: "button", tabindex: "-1" }, label, element("kbd", {}, key));
      button.addEventListener("pointerdown", (event) => {
        // The keys stay with the stage.
        event.preventDefault();
        field.focus({ preventScroll: true });
        button.setPointerCapture(event.pointerId);
        set(index, true);
      });
      button.addEventListener("lostpointercapture", () => set(index, false));
      button.addEventListener("contextmenu", (event) => event.preventDefault());
      this.pad.append(button);
    }
    const onKey = (event: KeyboardEvent) => {
      const index = KEYS.findIndex((codes) => codes.includes(event.code));
      const down = event.type === "keydown";
      if (!this.#enabled || index < 0 || (down && (event.ctrlKey || event.metaKey))) return;
      if (down && index >= PLANAR_KEYS && this.pad.hidden) return;
      event.preventDefault();
      event.stopPropagation();
      set(index, down);
    };
    field.addEventListener("keydown", onKey);
    field.addEventListener("keyup", onKey);
    field.addEventListener("blur", () => hold(0));
  }

  enable(enabled: boolean, inSpace: boolean): void {
    this.pad.hidden = !inSpace;
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    const attributes = {
      tabindex: "0",
      role: "application",
      "aria-label": "Steer with the arrow keys and Space",
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (enabled) this.#field.setAttribute(name, value);
      else this.#field.removeAttribute(name);
    }
  }
}
