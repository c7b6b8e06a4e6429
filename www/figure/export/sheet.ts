// The layout of a picture: the stage, its legend, and the plots under them.

import type { Engine } from "#engine";
import type { FrameReport } from "../reports";
import type { View } from "./subject";

/** The legend's measures, in CSS pixels. */
const [MARGIN, LINE, SWATCH, GAP] = [14, 20, 15, 14];

type Context = CanvasRenderingContext2D;

export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly paper: string;
  readonly fontFamily: string;
  readonly #stageHeight: number;
  readonly #plotsTop: number;
  readonly #hasPlots: boolean;
  readonly #muted: string;
  readonly #keys: { title: string; colour: string; x: number; y: number }[];

  constructor(engine: Engine, { stage, plots, palette, root }: View) {
    this.width = stage.surface.width;
    if (this.width === 0) throw new Error("a figure that is not displayed has no picture");
    const colour = (ink: string) => palette.colours[engine.inks().split(" ").indexOf(ink)] ?? "gray";
    [this.paper, this.#muted] = [colour("paper"), colour("muted")];
    this.fontFamily = getComputedStyle(root).fontFamily;
    this.#stageHeight = stage.surface.height;
    this.#hasPlots = plots.surface.height > 0;

    const { legend }: FrameReport = JSON.parse(engine.frame());
    const ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = `12px ${this.fontFamily}`;
    let [x, y] = [MARGIN, this.#stageHeight + LINE / 2 + 3];
    this.#keys = (stage.legend.offsetParent ? legend : []).map(({ name, title }) => {
      const width = SWATCH + (ruler?.measureText(title).width ?? 0);
      if (x > MARGIN && x + width > this.width - MARGIN) [x, y] = [MARGIN, y + LINE];
      const key = { title, colour: colour(name), x, y };
      x += width + GAP;
      return key;
    });
    this.#plotsTop = this.#keys.length > 0 ? y + LINE / 2 + 3 : this.#stageHeight;
    this.height = this.#plotsTop + plots.surface.height;
  }

  /** Paints everything but the paper. */
  paint(context: Context, engine: Engine): void {
    const apart = (paint: () => void) => {
      context.save();
      context.beginPath();
      paint();
      context.restore();
    };
    apart(() => {
      context.rect(0, 0, this.width, this.#stageHeight);
      context.clip();
      engine.paintStage(context);
    });
    apart(() => this.#paintLegend(context));
    if (!this.#hasPlots) return;
    apart(() => {
      context.translate(0, this.#plotsTop);
      engine.paintPlots(context);
    });
  }

  /** Paints the whole of `canvas`, at `scale` of its pixels to a CSS pixel. */
  fill(canvas: HTMLCanvasElement, scale: number, engine: Engine): void {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("the picture is too large");
    context.resetTransform();
    context.fillStyle = this.paper;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.scale(scale, scale);
    this.paint(context, engine);
  }

  #paintLegend(context: Context): void {
    context.font = `12px ${this.fontFamily}`;
    context.textBaseline = "middle";
    for (const { title, colour, x, y } of this.#keys) {
      context.arc(x + 4.5, y, 4.5, 0, 2 * Math.PI);
      context.fillStyle = colour;
      context.fill();
      context.beginPath();
      context.fillStyle = this.#muted;
      context.fillText(title, x + SWATCH, y);
    }
  }
}
