import { element } from "./dom";

/** A canvas that is drawn on in CSS pixels and stays sharp at any pixel ratio. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  width = 0;
  height = 0;

  constructor(label: string) {
    this.canvas = element("canvas", { role: "img", "aria-label": label });
  }

  measure(): void {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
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
    const width = Math.round(this.width * devicePixelRatio);
    const height = Math.round(this.height * devicePixelRatio);
    const context = this.canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.canvas.width = width;
      this.canvas.height = height;
    }
    context.setTransform(width / this.width, 0, 0, height / this.height, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    paint(context);
  }
}
