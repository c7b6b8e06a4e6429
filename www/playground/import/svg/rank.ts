// Orders a drawing's strokes by how likely each is to be the path: the longest first, and scenery last.

import { type Bounds, boundsOf, lengthOf } from "../geometry";
import { sampleRoughly } from "./sample";
import type { Drawing, Shape } from "./shapes";
import type { Place, Stroke } from "./strokes";

export interface Candidate {
  shape: Shape;
  stroke: Stroke;
  bounds: Bounds;
  length: number;
  isBox: boolean;
}

export interface RankedCandidate extends Candidate {
  /** The kind of scenery that it seems to be, if any. */
  scenery: string | undefined;
}

/** What matplotlib, D3 and other plotting tools call the parts that are not data. */
const PLOT_PART = /(?<![a-z])([xy]?(axis|tick|grid)|legend|patch|pane|text|background)(?![a-z])/i;
/** Each box is compared with every stroke, so only this many of the longest can be frames. */
const MOST_FRAMES = 20;
/** What is smaller than this part of a box is a marker in it, and does not make it a frame. */
const MARKER_SIZE = 0.05;
/** Edges that differ by this part of a box's size are the same edge. */
const ROUNDING = 1e-3;

function measure(shape: Shape, stroke: Stroke): Candidate {
  const points = sampleRoughly(stroke, shape.matrix);
  const bounds = boundsOf(points);
  const { left, right, low, high } = bounds;
  const isCorner = ([x, y]: Place) => (x === left || x === right) && (y === low || y === high);
  const isLevel = ([x, y]: Place, index: number) => {
    const [lastX, lastY] = points[index - 1] ?? [x, y];
    return x === lastX || y === lastY;
  };
  const isBox = shape.isRectangle || (points.length >= 5 && points.every(isCorner) && points.every(isLevel));
  return { shape, stroke, bounds, length: lengthOf(points), isBox };
}

function encloses(box: Bounds, { left, right, low, high }: Bounds): boolean {
  return Math.max(box.left - left, right - box.right, box.low - low, high - box.high) <= box.size * ROUNDING;
}

function isFrame({ bounds: box }: Candidate, all: Candidate[]): boolean {
  const inside = all.filter(({ bounds }) => encloses(box, bounds));
  const isContent = ({ bounds }: Candidate) => bounds.size > box.size * MARKER_SIZE && !encloses(bounds, box);
  return inside.length === all.length || inside.some(isContent);
}

/** Whether a level or upright line runs from one side of the frame to the other. */
function spans(line: Bounds, frame: Bounds): boolean {
  const across = line.low === line.high ? frame.right - frame.left : frame.high - frame.low;
  const isRuled = line.low === line.high || line.left === line.right;
  return isRuled && encloses(frame, line) && line.size >= across * (1 - ROUNDING);
}

export function rankStrokes({ shapes, page }: Drawing): RankedCandidate[] {
  const all = shapes
    .flatMap((shape) => shape.strokes.map((stroke) => measure(shape, stroke)))
    .filter(({ length }) => length !== 0)
    .sort((a, b) => b.length - a.length);
  const boxes = all.filter(({ isBox }) => isBox).slice(0, MOST_FRAMES);
  const frames = boxes.filter((box) => isFrame(box, all));
  const isOffPage = ({ bounds: { left, right, low, high } }: Candidate) =>
    page !== undefined && (right < page.left || left > page.right || high < page.low || low > page.high);
  // The least likely to be the path comes first.
  const kinds: [scenery: string, fits: (candidate: Candidate) => boolean][] = [
    ["what has no fill or stroke", ({ shape }) => !shape.isPainted],
    ["what is off the page", isOffPage],
    ["a box round the rest", (candidate) => frames.includes(candidate)],
    ["axes or labels", ({ shape }) => PLOT_PART.test(shape.labels)],
    ["grid lines", ({ bounds }) => frames.some((frame) => spans(bounds, frame.bounds))],
  ];
  const ranked = all.map((candidate) => ({
    ...candidate,
    scenery: kinds.find(([, fits]) => fits(candidate))?.[0],
  }));
  const order = [undefined, ...kinds.map(([scenery]) => scenery).reverse()];
  return ranked.sort((a, b) => order.indexOf(a.scenery) - order.indexOf(b.scenery));
}
