// Reads path data, an element or a whole drawing, and takes its main stroke.

import { type Bounds, boundsOf, lengthOf } from "../geometry";
import { count, type ImportedPath, isSamePoint, LARGEST, refuse } from "../path";
import { sample } from "./sample";
import { type Place, readStrokes, type Stroke } from "./segments";
import { findShapes, type Shape } from "./shapes";

/** It takes a move with both its numbers, since a table's title may be "M12 run". */
const PATH_DATA =
  /^(?:d\s*=\s*)?["']?\s*(m\s*[-+−]?(?:\d+|\d*\.\d+)(?:e[-+]?\d+)?(?:[ ,]+[-+−]?\.?\d|[-+−]\.?\d|(?<=\.\d+)\.\d)[^"']*)["']?$/i;
/** How far points may stray from a curve, as a part of the whole path's size. */
const TOLERANCE = 1e-4;

interface Candidate {
  shape: Shape;
  stroke: Stroke;
  /** Enough points to compare it with the others. */
  rough: Place[];
  bounds: Bounds;
  length: number;
}

export function isSvg(text: string): boolean {
  return /^\s*<[?!a-z]/i.test(text) || PATH_DATA.test(text.trim());
}

/** A box round everything else is a background or a border. */
function isFrame({ shape, rough, bounds }: Candidate, all: Candidate[]): boolean {
  const { left, right, low, high } = bounds;
  const isCorner = ([x, y]: Place) => (x === left || x === right) && (y === low || y === high);
  const isBox = shape.name.startsWith("the <rect>") || (rough.length >= 5 && rough.every(isCorner));
  return (
    isBox &&
    all.every(({ bounds: it }) => it.left >= left && it.right <= right && it.low >= low && it.high <= high)
  );
}

/** Flips y, and drops the noise that adding up relative steps leaves far below the drawing's digits. */
function onStage(points: Place[]): Place[] {
  const reach = points.reduce((most, [x, y]) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  if (!(reach <= LARGEST)) refuse("This path has a coordinate beyond ±1e30. Scale it down.");
  const decimals = Math.min(100, Math.max(0, 12 - Math.floor(Math.log10(reach))));
  const tidy = (value: number) => Number(value.toFixed(decimals)) + 0;
  return points
    .map(([x, y]): Place => [tidy(x), tidy(-y)])
    .filter((point, index, all) => !isSamePoint(point, all[index - 1]));
}

export function readSvg(text: string): ImportedPath {
  const notes = ["y is negated, since it points down in SVG, so the path looks as drawn."];
  const [, data] = PATH_DATA.exec(text.trim()) ?? [];
  const shapes = data
    ? [{ name: "SVG path data", data, matrix: [1, 0, 0, 1, 0, 0] }]
    : findShapes(text.trim(), notes);
  const candidates = shapes
    .flatMap((shape) =>
      readStrokes(shape.data).map((stroke): Candidate => {
        const rough = sample(stroke, shape.matrix, Infinity);
        return { shape, stroke, rough, bounds: boundsOf(rough), length: lengthOf(rough) };
      }),
    )
    .filter(({ length }) => length !== 0)
    .sort((a, b) => b.length - a.length);
  const chosen =
    candidates.find((candidate) => !isFrame(candidate, candidates)) ??
    candidates[0] ??
    refuse("This SVG has no visible path, line or shape. Convert any text or picture to a path.");
  if (candidates.length > 1) {
    const apart = chosen === candidates[0] ? "" : ", apart from a box round the rest";
    notes.unshift(`It is the longest of ${count(candidates.length, "stroke")}${apart}.`);
  }
  const { shape, stroke, bounds } = chosen;
  const points = onStage(sample(stroke, shape.matrix, bounds.size * TOLERANCE));
  const loop = points.length > 2 && isSamePoint(points[0], points.at(-1));
  if (loop) {
    points.pop();
    notes.push("It is closed, so it loops.");
  }
  return { points, times: null, loop, source: `from ${shape.name}`, notes };
}
