// The keys that steer a ship or a character. They are taken only while the stage has focus.

import type { Driver } from "./driver";

/** Physical keys, in the order of `Key` in `src/scene/recording.rs`. */
const KEYS = [
  ["ArrowLeft", "KeyA"],
  ["ArrowRight", "KeyD"],
  ["ArrowUp", "KeyW"],
  ["ArrowDown", "KeyS"],
  ["Space"],
];

export class Keys {
  readonly #field: HTMLElement;
  #enabled = false;
  #held = 0;

  constructor(field: HTMLElement, driver: Driver) {
    this.#field = field;
    const hold = (held: number) => {
      if (held !== this.#held) driver.run((engine) => engine.holdKeys(held));
      this.#held = held;
    };
    const onKey = (event: KeyboardEvent) => {
      const index = KEYS.findIndex((codes) => codes.includes(event.code));
      const down = event.type === "keydown";
      if (!this.#enabled || index < 0 || (down && (event.ctrlKey || event.metaKey))) return;
      event.preventDefault();
      event.stopPropagation();
      hold(down ? this.#held | (1 << index) : this.#held & ~(1 << index));
    };
    field.addEventListener("keydown", onKey);
    field.addEventListener("keyup", onKey);
    field.addEventListener("blur", () => hold(0));
  }

  enable(enabled: boolean): void {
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
