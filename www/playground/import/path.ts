// What every reader gives, and how it refuses.

export type Point = [x: number, y: number] | [x: number, y: number, z: number];

export interface ImportedPath {
  points: Point[];
  /** Seconds from 0, one for each point. Null means a constant speed. */
  times: number[] | null;
  loop: boolean;
  /** What the points came from, to follow their count: "columns t, x, y". */
  source: string;
  /** Whole sentences, for everything that was assumed, changed or left out. */
  notes: string[];
}

/** The library's own limit on any number. */
export const LARGEST = 1e30;

export function refuse(message: string): never {
  throw new Error(message);
}

/** A user's text inside a message. */
export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function isSamePoint(a: Point | undefined, b: Point | undefined): boolean {
  return a?.every((value, axis) => value === b?.[axis]) ?? false;
}

export function describe({ points, source, notes }: ImportedPath): string {
  return [`${count(points.length, "point")}, ${source}.`, ...notes].join(" ");
}
