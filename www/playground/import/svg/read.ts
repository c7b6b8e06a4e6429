// Reads path data, an element or a whole drawing, and takes its main stroke.

import { type Choices, HOW_TO_PICK } from "../choices";
import { count, type ImportedPath, isSamePoint, LARGEST, refuse } from "../path";
import { type RankedCandidate, rankStrokes } from "./rank";
import { sample } from "./sample";
import { type Drawing, layOut } from "./shapes";
import { type Place, strokesInData } from "./strokes";

/** It takes a move with both its numbers, since a table's title may be "M12 run". */
const PATH_DATA =
  /^(?:d\s*=\s*)?["']?\s*(m\s*[-+−]?(?:\d+|\d*\.\d+)(?:e[-+]?\d+)?(?:[ ,]+[-+−]?\.?\d|[-+−]\.?\d|(?<=\.\d+)\.\d)[^"']*)["']?$/i;
/** How far points may stray from a curve, as a part of the whole path's size. */
const TOLERANCE = 1e-4;

export function isSvg(text: string): boolean {
  return /^\s*<[?!a-z]/i.test(text) || PATH_DATA.test(text.trim());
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

function whyFirst(first: RankedCandidate, all: RankedCandidate[]): string {
  const passedOver = new Set(all.flatMap(({ length, scenery }) => (length > first.length && scenery) || []));
  const apart = passedOver.size > 0 ? `, apart from ${new Intl.ListFormat("en").format(passedOver)}` : "";
  return `It is the longest of ${count(all.length, "stroke")}${apart}. ${HOW_TO_PICK}`;
}

function readDrawing(drawing: Drawing, choices: Choices): ImportedPath {
  const candidates = rankStrokes(drawing);
  const nameOf = ({ shape, length }: RankedCandidate) =>
    `${shape.name}, about ${Number(length.toPrecision(2))} long`;
  const chosen =
    choices.pick("Shape", candidates, nameOf) ??
    refuse("This SVG has no visible path, line or shape. Convert any text or picture to a path.");
  const { shape, stroke, bounds } = chosen;
  const notes = candidates.length > 1 && chosen === candidates[0] ? [whyFirst(chosen, candidates)] : [];
  if (!shape.isPainted) notes.push("It has no fill or stroke, so the drawing does not show it.");
  notes.push("y is negated, since it points down in SVG, so the path looks as drawn.");
  const points = onStage(sample(stroke, shape.matrix, bounds.size * TOLERANCE));
  const loop = points.length > 2 && isSamePoint(points[0], points.at(-1));
  if (loop) {
    points.pop();
    notes.push("It is closed, so it loops.");
  }
  return { points, times: null, loop, source: `from ${shape.name}`, notes };
}

export function readSvg(text: string, choices: Choices): ImportedPath {
  const [, data] = PATH_DATA.exec(text.trim()) ?? [];
  if (!data) return readDrawing(layOut(text.trim()), choices);
  const shape = {
    name: "SVG path data",
    labels: "",
    matrix: new DOMMatrix(),
    isPainted: true,
    isRectangle: false,
  };
  return readDrawing({ shapes: [{ ...shape, strokes: strokesInData(data) }] }, choices);
}
