// The stage: its canvas, the handles over it, and the gestures on both.

import { element, setText, swatch } from "./dom";
import type { Driver } from "./driver";
import { Handles } from "./handles";
import { iconButton } from "./icons";
import { Keys } from "./keys";
import type { FrameReport } from "./reports";
import { Surface } from "./surface";

export class Stage {
  readonly surface = new Surface("The scene. The sentence below it says what happens.");
  readonly root: HTMLElement;
  readonly #field = element("div", { class: "field" });
  readonly #offer = element("button", { type: "button", class: "offer" });
  readonly #refusal = element("p", { class: "refusal", role: "alert" });
  /** Buttons that come and go with the result. */
  readonly offers = element("div", { class: "offers" }, this.#offer);
  readonly #hint = element("p", { class: "hint" });
  readonly legend = element("ul", { class: "legend" });
  /** The pointers that are down, and where. */
  readonly #pointers = new Map<number, [number, number]>();
  readonly #driver: Driver;
  readonly #keys: Keys;
  readonly #handles: Handles;
  #offered: FrameReport["offer"] = null;
  #snapping = false;
  #legendKey = "";

  constructor(driver: Driver) {
    this.#driver = driver;
    this.#keys = new Keys(this.#field, driver);
    this.#handles = new Handles(driver);
    const snap = iconButton("snap", "Snap to the grid", () => {
      this.#snapping = !this.#snapping;
      snap.ariaPressed = String(this.#snapping);
    });
    snap.ariaPressed = "false";
    const zoom = (factor: number) => () =>
      driver.run((engine) => engine.zoom(factor, this.surface.width / 2, this.surface.height / 2, 0, 0));
    const tools = element(
      "div",
      { class: "zoom" },
      iconButton("plus", "Zoom in", zoom(1.4)),
      iconButton("minus", "Zoom out", zoom(1 / 1.4)),
      iconButton("fit", "Fit the view", () => driver.run((engine) => engine.fit())),
      snap,
    );
    const field = this.#field;
    field.append(this.surface.canvas, this.#handles.root);
    this.root = element(
      "div",
      { class: "stage" },
      this.#hint,
      field,
      tools,
      this.offers,
      this.#refusal,
      this.#keys.pad,
      this.legend,
    );
    this.#offer.addEventListener("click", () => {
      this.root.focus({ preventScroll: true });
      driver.run((engine) => engine.act(this.#offer.value));
    });
    field.addEventListener("keydown", () => this.#snap(false), { capture: true });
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
      this.legend.replaceChildren(
        ...frame.legend.map((key) => element("li", {}, ...swatch(key.name), key.title)),
      );
    }
    this.#keys.enable(frame.takesKeys, frame.fliesInSpace);
    this.#handles.show(frame.handles);
    setText(this.#refusal, frame.refusal?.name === "" ? frame.refusal.title : "");
    this.#offered = frame.offer;
    this.#showOffer();
  }

  /** It waits for a drag to end. Where the hint and the tools are hidden, an offer takes room from the picture. */
  #showOffer(): void {
    if (this.#pointers.size > 0) return;
    this.#offer.value = this.#offered?.name ?? "";
    setText(this.#offer, this.#offered?.title ?? "");
  }

  /** Shift does the opposite of the button, during a drag. */
  #snap(opposite: boolean): void {
    this.#driver.run((engine) => engine.setSnapping(this.#snapping !== opposite));
  }

  #nearest(event: PointerEvent): string {
    const [x, y] = this.surface.locate(event);
    let id = this.#handles.nearest(x, y);
    // A finger that is off every handle scrolls the page.
    if (!id && event.pointerType !== "touch") {
      this.#driver.run((engine) => {
        id = engine.handleUnder(x, y);
      });
    }
    return id;
  }

  #highlight(id: string): void {
    this.#handles.highlight(id);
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
      this.#handles.focus(handle);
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
      this.#snap(event.shiftKey);
      this.#driver.run((engine) => engine.point(...at));
    }
  }

  #up(event: PointerEvent): void {
    // A lifted finger lets go of the stick, and is no shot.
    if (event.pointerType === "touch" && !this.#keys.pad.hidden) this.#leave(event);
    if (!this.#pointers.delete(event.pointerId)) return;
    this.#field.classList.remove("dragging");
    if (event.pointerType === "touch") this.#highlight("");
    this.#snap(false);
    this.#driver.run((engine) => engine.release(event.shiftKey));
    this.#showOffer();
  }

  #leave(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    this.#field.classList.remove("dragging");
    this.#highlight("");
    this.#driver.run((engine) => engine.leave());
    this.#showOffer();
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120);
    this.#driver.run((engine) => engine.zoom(factor, ...this.surface.locate(event), 0, 0));
  }
}
