import { element, windowOf } from "./dom";

/** The device pixels that a length covers, when both of its ends are put on the nearest. */
function snapped(start: number, length: number, ratio: number): number {
  // Browsers lay out in about 64ths of a pixel and report rounded lengths, so an exact half can read as a little less.
  const nearest = (at: number) => Math.round(at * ratio + 1 / 256);
  return nearest(start + length) - nearest(start);
}

/** A canvas that is drawn on in CSS pixels and stays sharp at any pixel ratio. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  /** In CSS pixels, and a whole number of device pixels. */
  width = 0;
  height = 0;
  #ratio = 1;
  /** The device pixels that the browser last said the canvas covers. */
  #reported: ResizeObserverSize | undefined;

  constructor(label: string) {
    this.canvas = element("canvas", { role: "img", "aria-label": label });
  }

  /** Calls `onResize` whenever the canvas covers another number of pixels or is wiped, until `signal` aborts. */
  watch(onResize: () => void, signal: AbortSignal): void {
    this.canvas.addEventListener("contextrestored", onResize, { signal });
    const observer = new (windowOf(this.canvas).ResizeObserver)((entries) => {
      this.#reported = entries.at(-1)?.devicePixelContentBoxSize?.[0];
      onResize();
    });
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  measure(): void {
    this.#ratio = windowOf(this.canvas).devicePixelRatio;
    // The style's size is fractional, unlike clientWidth, and no transform scales it, unlike the box's.
    const [style, box] = [getComputedStyle(this.canvas), this.canvas.getBoundingClientRect()];
    const length = (start: number, size: string, reported = Number.NaN) => {
      const estimate = this.canvas.clientWidth > 0 ? snapped(start, Number.parseFloat(size), this.#ratio) : 0;
      // A report is far out when it is stale, or when developer tools emulate the ratio.
      return (estimate > 0 && Math.abs(reported - estimate) <= 1 ? reported : estimate) / this.#ratio;
    };
    this.width = length(box.left, style.width, this.#reported?.inlineSize);
    this.height = length(box.top, style.height, this.#reported?.blockSize);
  }

  /** A pointer's place on the canvas, also when the page scales it with a transform. */
  locate(event: { clientX: number; clientY: number }): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * this.width) / box.width,
      ((event.clientY - box.top) * this.height) / box.height,
    ];
  }

  /** Clears the canvas and paints it, unless it has no area. */
  draw(paint: (context: CanvasRenderingContext2D) => void): void {
    const width = Math.round(this.width * this.#ratio);
    const height = Math.round(this.height * this.#ratio);
    const context = this.canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.canvas.width = width;
      this.canvas.height = height;
    }
    context.setTransform(this.#ratio, 0, 0, this.#ratio, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    paint(context);
  }
}
