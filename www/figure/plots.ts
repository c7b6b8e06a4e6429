// The plots under the stage. Hovering shows a time, and dragging scrubs to it.

import { element } from "./dom";
import type { Driver } from "./driver";
import type { FrameReport } from "./reports";
import { Surface } from "./surface";

export class Plots {
  readonly surface = new Surface("Plots of the scene over time.");
  readonly root = element("div", { class: "plots" }, this.surface.canvas);

  constructor(driver: Driver) {
    const root = this.surface.canvas;
    const point = (event: PointerEvent, dragging: boolean) =>
      driver.run((engine) => engine.pointAtPlot(...this.surface.locate(event), dragging));
    root.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      root.setPointerCapture(event.pointerId);
      // A touch may yet turn out to be a scroll.
      point(event, event.pointerType !== "touch");
    });
    root.addEventListener("pointermove", (event) => point(event, root.hasPointerCapture(event.pointerId)));
    for (const type of ["pointerleave", "pointercancel"]) {
      root.addEventListener(type, () => driver.run((engine) => engine.leave()));
    }
  }

  show(frame: FrameReport): void {
    this.root.style.setProperty("--rows", String(frame.plotRows));
    // Stacked plots scroll, which a keyboard must be able to do too.
    this.root.tabIndex = frame.plotRows > 1 ? 0 : -1;
  }
}
