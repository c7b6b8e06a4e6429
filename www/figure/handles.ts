// The buttons that stand over what can be dragged, and the numbers of the one in use.

import { cached, element, setChildren, setText, tint } from "./dom";
import type { Driver } from "./driver";
import type { Handle } from "./reports";

const REACH = 22;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Handles {
  readonly #layer = element("div");
  readonly #reading = element("span", { class: "reading", "aria-hidden": "true" });
  readonly root = element("div", { class: "handles" }, this.#layer, this.#reading);
  readonly #nodes = new Map<string, HTMLElement>();
  readonly #driver: Driver;
  #handles: Handle[] = [];
  /** The id of the one under the pointer. */
  #hot = "";

  constructor(driver: Driver) {
    this.#driver = driver;
    for (const type of ["focusin", "focusout"]) this.root.addEventListener(type, () => this.#showReading());
  }

  show(handles: Handle[]): void {
    this.#handles = handles;
    setChildren(
      this.#layer,
      handles.map((handle) => this.#place(handle)),
    );
    for (const [key, node] of this.#nodes) if (!node.parentNode) this.#nodes.delete(key);
    this.#showReading();
  }

  /** Where handles overlap, the nearest wins and not the topmost. */
  nearest(x: number, y: number): string {
    let [id, least] = ["", REACH];
    for (const handle of this.#handles) {
      const distance = Math.hypot(handle.x - x, handle.y - y);
      // A rider passes by, and should not take a press that is meant for something that stands still.
      const isBetter = handle.style === "rider" ? !id && distance <= least : distance <= least;
      if (isBetter && handle.style !== "flush") [id, least] = [handle.id, distance];
    }
    return id;
  }

  highlight(id: string): void {
    this.#hot = id;
    for (const [key, node] of this.#nodes) node.classList.toggle("hot", key === id || key === `${id} rider`);
    this.#showReading();
  }

  focus(id: string): void {
    this.#nodes.get(id)?.focus({ preventScroll: true, focusVisible: false });
  }

  #showReading(): void {
    const focused = this.#layer.querySelector<HTMLElement>(":focus-visible")?.dataset.handle;
    const handle = this.#handles.find(({ id }) => id === (this.#hot || focused));
    setText(this.#reading, handle?.reading ?? "");
    if (!handle) return;
    // Above the handle, clear of a finger, and inside the stage.
    const { offsetWidth: width } = this.#reading;
    const left = Math.max(2, Math.min(handle.x - width / 2, this.root.offsetWidth - width - 2));
    this.#reading.style.translate = `${Math.round(left)}px ${Math.round(handle.y + (handle.y > 54 ? -50 : 28))}px`;
  }

  #place(handle: Handle): HTMLElement {
    const isRider = handle.style === "rider";
    const node = isRider
      ? cached(this.#nodes, `${handle.id} rider`, () => element("span", { class: "handle" }))
      : cached(this.#nodes, handle.id, () => this.#newButton(handle.id));
    if (!isRider && node.title !== handle.label) {
      node.title = handle.label;
      node.setAttribute("aria-label", `${handle.label}. Move it with the arrow keys.`);
    }
    node.dataset.style = handle.style;
    node.style.translate = `${handle.x}px ${handle.y}px`;
    return tint(node, handle.ink);
  }

  #newButton(id: string): HTMLButtonElement {
    const button = element("button", { type: "button", class: "handle", "data-handle": id });
    button.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      event.stopPropagation();
      const pixels = event.shiftKey ? 20 : 4;
      this.#driver.run((engine) => engine.nudge(id, arrow[0] * pixels, arrow[1] * pixels));
    });
    // Enter or Space on a handle is a click on it. A pointer's click has a count, and is dealt with above.
    button.addEventListener("click", (event) => {
      const handle = this.#handles.find((own) => own.id === id);
      if (event.detail > 0 || !handle) return;
      this.#driver.run((engine) => {
        engine.press(handle.x, handle.y, id);
        engine.release(event.shiftKey);
      });
    });
    button.addEventListener("keyup", (event) => {
      if (!ARROWS[event.key]) return;
      event.stopPropagation();
      this.#driver.run((engine) => engine.commit());
    });
    return button;
  }
}
