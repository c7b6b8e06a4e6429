// The stage: its canvas, the handles over it, and the gestures on both.

import { cached, element, setChildren, setText, swatch, tint } from "./dom";
import type { Driver } from "./driver";
import { iconButton } from "./icons";
import { Keys } from "./keys";
import type { FrameReport, Handle } from "./reports";
import { Surface } from "./surface";

const HANDLE_REACH = 22;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Stage {
  readonly surface = new Surface("The scene. The sentence below it says what happens.");
  readonly root: HTMLElement;
  readonly #field = element("div", { class: "field" });
  readonly #layer = element("div");
  readonly #hint = element("p", { class: "hint" });
  readonly #legend = element("ul", { class: "legend" });
  readonly #buttons = new Map<string, HTMLButtonElement>();
  /** The pointers that are down, and where. */
  readonly #pointers = new Map<number, [number, number]>();
  readonly #driver: Driver;
  readonly #keys: Keys;
  #handles: Handle[] = [];
  #legendKey = "";

  constructor(driver: Driver) {
    this.#driver = driver;
    this.#keys = new Keys(this.#field, driver);
    const zoom = (factor: number) => () =>
      driver.run((engine) => engine.zoom(factor, this.surface.width / 2, this.surface.height / 2, 0, 0));
    const tools = element(
      "div",
      { class: "zoom" },
      iconButton("plus", "Zoom in", zoom(1.4)),
      iconButton("minus", "Zoom out", zoom(1 / 1.4)),
      iconButton("fit", "Fit the view", () => driver.run((engine) => engine.fit())),
    );
    const field = this.#field;
    field.append(this.surface.canvas, this.#layer);
    this.root = element("div", { class: "stage" }, this.#hint, field, tools, this.#legend);
    field.addEventListener("pointerdown", (event) => this.#down(event));
    field.addEventListener("pointermove", (event) => this.#move(event));
    field.addEventListener("pointerup", (event) => this.#up(event));
    field.addEventListener("pointercancel", (event) => this.#leave(event));
    field.addEventListener("pointerleave", (event) => {
      // A lifted finger leaves the target where it was.
      if (event.pointerType !== "touch") this.#leave(event);
    });
    field.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  show(frame: FrameReport): void {
    setText(this.#hint, frame.hint);
    this.#field.classList.toggle("takes-pointer", frame.takesPointer);
    const legendKey = JSON.stringify(frame.legend);
    if (legendKey !== this.#legendKey) {
      this.#legendKey = legendKey;
      this.#legend.replaceChildren(
        ...frame.legend.map((key) => element("li", {}, ...swatch(key.name), key.title)),
      );
    }
    this.#keys.enable(frame.takesKeys);
    this.#handles = frame.handles;
    setChildren(
      this.#layer,
      frame.handles.map((handle) => this.#place(handle)),
    );
    for (const [id, button] of this.#buttons) if (!button.parentNode) this.#buttons.delete(id);
  }

  #place(handle: Handle): HTMLButtonElement {
    const button = cached(this.#buttons, handle.id, () => this.#newButton(handle.id));
    if (button.title !== handle.label) {
      button.title = handle.label;
      button.setAttribute("aria-label", `${handle.label}. Move it with the arrow keys.`);
    }
    button.dataset.style = handle.style;
    button.style.translate = `${handle.x}px ${handle.y}px`;
    return tint(button, handle.ink);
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

  /** Where handles overlap, the nearest wins and not the topmost. */
  #nearest(event: PointerEvent): string {
    const [x, y] = this.surface.locate(event);
    let [id, least] = ["", HANDLE_REACH];
    for (const handle of this.#handles) {
      const distance = Math.hypot(handle.x - x, handle.y - y);
      if (distance <= least) [id, least] = [handle.id, distance];
    }
    // A finger that is off every handle scrolls the page.
    if (!id && event.pointerType !== "touch") {
      this.#driver.run((engine) => {
        id = engine.handleUnder(x, y);
      });
    }
    return id;
  }

  #highlight(id: string): void {
    for (const [own, button] of this.#buttons) button.classList.toggle("hot", own === id);
    this.#field.classList.toggle("grabs", id !== "");
  }

  #down(event: PointerEvent): void {
    if (event.button !== 0) return;
    const at = this.surface.locate(event);
    this.#pointers.set(event.pointerId, at);
    this.#field.setPointerCapture(event.pointerId);
    if (this.#pointers.size > 1) {
      this.#driver.run((engine) => engine.leave());
      return;
    }
    const handle = this.#nearest(event);
    if (handle) {
      event.preventDefault();
      this.#buttons.get(handle)?.focus({ preventScroll: true, focusVisible: false });
    }
    this.#highlight(handle);
    this.#field.classList.toggle("dragging", handle !== "");
    this.#driver.run((engine) => engine.press(...at, handle));
  }

  #move(event: PointerEvent): void {
    const at = this.surface.locate(event);
    const before = this.#pointers.get(event.pointerId);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (before) this.#pointers.set(event.pointerId, at);
    else this.#highlight(this.#nearest(event));
    if (before && other) {
      // Two fingers zoom about their middle, and pan as it moves.
      const span = (from: [number, number]) =>
        Math.max(1, Math.hypot(from[0] - other[0], from[1] - other[1]));
      const shift = [(at[0] - before[0]) / 2, (at[1] - before[1]) / 2] as const;
      const middle = [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2] as const;
      this.#driver.run((engine) => engine.zoom(span(at) / span(before), ...middle, ...shift));
    } else {
      this.#driver.run((engine) => engine.point(...at));
    }
  }

  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    this.#field.classList.remove("dragging");
    this.#driver.run((engine) => engine.release(event.shiftKey));
  }

  #leave(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    this.#field.classList.remove("dragging");
    this.#highlight("");
    this.#driver.run((engine) => engine.leave());
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120);
    this.#driver.run((engine) => engine.zoom(factor, ...this.surface.locate(event), 0, 0));
  }
}
