import type { Engine } from "#engine";
import { element, tint } from "./dom";

/**
 * The theme's colours, for the canvas. Each is worn by a hidden element, whose computed colour resolves
 * any CSS. A transition inside it tells when the theme or a host's variable changes.
 */
export class Palette {
  readonly root = element("div", { class: "palette" });
  /** In the order of the engine's inks. */
  colours: string[] = [];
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
    if (!this.root.firstChild)
      this.root.append(
        ...engine
          .inks()
          .split(" ")
          .map((ink) => tint(element("i"), ink)),
      );
    this.colours = [...this.root.children].map((probe) => getComputedStyle(probe).color);
    engine.setPalette(this.colours.join("\n"), getComputedStyle(this.root).fontFamily);
  }
}
