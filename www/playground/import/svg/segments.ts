// Cuts path data into strokes and segments. Browsers keep only 32 bits of a coordinate and hide where the
// corners are, so the ends of segments are worked out here.

import { quote, refuse } from "../path";

export type Place = [x: number, y: number];

export interface Segment {
  from: Place;
  to: Place;
  /** One for a quadratic curve, and two for a cubic. */
  controls: Place[];
  arc?: { radii: Place; angleAndFlags: number[] };
}

/** What is drawn without lifting the pen. */
export interface Stroke {
  segments: Segment[];
}

const GAP = /[\s,]*/y;
const COMMAND = /[mlhvcsqtaz]/iy;
const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/iy;
/** An arc's flags need nothing between them. */
const FLAG = /[01]/y;

class Scanner {
  readonly #data: string;
  #at = 0;

  constructor(data: string) {
    this.#data = data.replaceAll("−", "-");
    this.take(GAP);
  }

  get isDone(): boolean {
    return this.#at >= this.#data.length;
  }

  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const token = pattern.exec(this.#data)?.[0];
    if (token === undefined) return undefined;
    GAP.lastIndex = pattern.lastIndex;
    GAP.test(this.#data);
    this.#at = GAP.lastIndex;
    return token;
  }

  number(pattern = NUMBER): number {
    return Number(this.take(pattern) ?? this.fail(pattern === FLAG ? "a flag of 0 or 1" : "a number"));
  }

  fail(wanted: string): never {
    const rest = this.#data.slice(this.#at, this.#at + 12);
    return refuse(
      rest
        ? `The path data needs ${wanted} at character ${this.#at + 1}, and has ${quote(rest)}. Correct it there.`
        : `The path data stops after ${quote(this.#data.slice(-12))}, and needs ${wanted}. Copy the whole of it.`,
    );
  }
}

export function readStrokes(data: string): Stroke[] {
  const scanner = new Scanner(data);
  const strokes: Stroke[] = [];
  let [start, from]: [Place, Place] = [
    [0, 0],
    [0, 0],
  ];
  let command = "";
  while (!scanner.isDone) {
    const previous = command.toUpperCase();
    // Further numbers repeat a command, except that a move goes on as lines.
    const repeated = { M: "L", m: "l", Z: "", z: "" }[command] ?? command;
    command = scanner.take(previous ? COMMAND : /m/iy) ?? (repeated || scanner.fail("a command such as M"));
    const kind = command.toUpperCase();
    const [x, y] = kind === command ? [0, 0] : from;
    const place = (): Place => [x + scanner.number(), y + scanner.number()];
    if (kind === "M" || previous === "Z") strokes.push({ segments: [] });
    const stroke = strokes.at(-1) as Stroke;
    const mirrored = (kinds: string): Place => {
      const control = (kinds.includes(previous) && stroke.segments.at(-1)?.controls.at(-1)) || from;
      return [2 * from[0] - control[0], 2 * from[1] - control[1]];
    };

    const segment: Segment = { from, to: start, controls: [] };
    if (kind === "C") segment.controls = [place(), place()];
    else if (kind === "S") segment.controls = [mirrored("CS"), place()];
    else if (kind === "Q") segment.controls = [place()];
    else if (kind === "T") segment.controls = [mirrored("QT")];
    else if (kind === "A") {
      const radii: Place = [scanner.number(), scanner.number()];
      segment.arc = { radii, angleAndFlags: [scanner.number(), scanner.number(FLAG), scanner.number(FLAG)] };
    }
    if (kind === "H") segment.to = [x + scanner.number(), from[1]];
    else if (kind === "V") segment.to = [from[0], y + scanner.number()];
    else if (kind !== "Z") segment.to = place();
    if (kind === "M") start = segment.to;
    else stroke.segments.push(segment);
    from = segment.to;
  }
  return strokes.filter(({ segments }) => segments.length > 0);
}
