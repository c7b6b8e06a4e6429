// A stand-in for a canvas that writes SVG. It has only what the painter and the legend call.

import { escapeMarkup } from "./text";

const ANCHORS: Record<string, string> = { left: "start", center: "middle", right: "end" };

type Tag = Record<string, string | number>;

const short = (number: number) => Number(number.toFixed(2));

function open(name: string, attributes: Tag): string {
  const write = (value: string | number) => (typeof value === "number" ? short(value) : escapeMarkup(value));
  return `<${name}${Object.entries(attributes).reduce((all, [key, value]) => `${all} ${key}="${write(value)}"`, "")}>`;
}

let mixer: CanvasRenderingContext2D | null | undefined;

/** A shaded face's colour is a `color-mix()`, which few editors know. A real canvas works it out. */
function plain(colour: string): string {
  if (!colour.startsWith("color-mix")) return colour;
  mixer ??= document.createElement("canvas").getContext("2d");
  if (!mixer) return colour;
  mixer.fillStyle = colour;
  const channels = /^color\(srgb (\S+) (\S+) ([^ )]+)/.exec(mixer.fillStyle)?.slice(1);
  return channels ? `rgb(${channels.map((it) => Math.round(255 * Number(it))).join(", ")})` : mixer.fillStyle;
}

export class SvgCanvas {
  fillStyle = "";
  strokeStyle = "";
  lineWidth = 1;
  globalAlpha = 1;
  textAlign = "left";
  dash: number[] = [];
  /** The end tags that `restore` owes. */
  closing = "";
  readonly #saved: object[] = [];
  #markup = "";
  #path = "";
  #circle: Tag | undefined;
  #box = { x: 0, y: 0, width: 0, height: 0 };
  /** How the present shape is stroked and filled. It is written as one element once both are known. */
  #paint: Tag | undefined;

  get context(): CanvasRenderingContext2D {
    return this as unknown as CanvasRenderingContext2D;
  }

  get markup(): string {
    this.beginPath();
    return this.#markup;
  }

  save(): void {
    this.#saved.push({ ...this });
    this.closing = "";
  }

  restore(): void {
    this.beginPath();
    this.#markup += this.closing;
    Object.assign(this, this.#saved.pop());
  }

  beginPath(): void {
    const [name, shape] = this.#circle ? ["circle", this.#circle] : ["path", { d: this.#path }];
    if (this.#paint) this.#markup += `${open(name, { ...shape, fill: "none", ...this.#paint })}</${name}>\n`;
    [this.#path, this.#circle, this.#paint] = ["", undefined, undefined];
  }

  moveTo(x: number, y: number): void {
    this.#path += `M${short(x)},${short(y)}`;
  }

  lineTo(x: number, y: number): void {
    this.#path += `${this.#path ? " " : "M"}${short(x)},${short(y)}`;
  }

  closePath(): void {
    this.#path += "z";
  }

  arc(cx: number, cy: number, r: number): void {
    this.#circle = { cx, cy, r };
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.#box = { x, y, width, height };
  }

  setLineDash(dash: number[]): void {
    this.dash = dash;
  }

  stroke(): void {
    this.#paint = {
      stroke: plain(this.strokeStyle),
      "stroke-width": this.lineWidth,
      "stroke-opacity": this.globalAlpha,
    };
    if (this.dash.length > 0) this.#paint["stroke-dasharray"] = this.dash.join(" ");
  }

  fill(): void {
    this.#paint = { ...this.#paint, fill: plain(this.fillStyle), "fill-opacity": this.globalAlpha };
  }

  /** A halo, for the `fillText` that follows. */
  strokeText(): void {
    this.#paint = { stroke: this.strokeStyle, "stroke-width": this.lineWidth, "paint-order": "stroke" };
  }

  fillText(text: string, x: number, y: number): void {
    // From the middle of the text to its baseline. Not every editor knows `dominant-baseline`.
    const place = { x, y: y + 4, "text-anchor": ANCHORS[this.textAlign] ?? "start" };
    this.#markup += `${open("text", { ...place, ...this.#paint, fill: this.fillStyle })}${escapeMarkup(text)}</text>\n`;
    this.#paint = undefined;
  }

  /** An inner viewport clips, and needs no id that could clash in a page. */
  clip(): void {
    this.#enter("svg", { ...this.#box, viewBox: Object.values(this.#box).map(short).join(" ") });
  }

  translate(x: number, y: number): void {
    this.#enter("g", { transform: `translate(${short(x)} ${short(y)})` });
  }

  #enter(name: string, attributes: Tag): void {
    this.#markup += `${open(name, attributes)}\n`;
    this.closing = `</${name}>\n${this.closing}`;
  }
}
