import { type Engine, inks } from "#engine";
import { element, tint } from "./dom";

/**
 * The theme's colours, for the canvas. Each is worn by a hidden element, whose computed colour resolves
 * any CSS, and whose transition tells when the theme or a host's variable changes.
 */
export class Palette {
  readonly #probes = inks()
    .split(" ")
    .map((ink) => tint(element("i"), ink));
  readonly root = element("div", { class: "palette" }, ...this.#probes);
  #stale = true;

  constructor(onChange: () => void) {
    this.root.addEventListener("transitionend", () => {
      this.invalidate();
      onChange();
    });
  }

  invalidate(): void {
    this.#stale = true;
  }

  update(engine: Engine): void {
    if (!this.#stale) return;
    this.#stale = false;
    const colours = this.#probes.map((probe) => getComputedStyle(probe).color);
    engine.setPalette(colours.join("\n"), getComputedStyle(this.root).fontFamily);
  }
}
