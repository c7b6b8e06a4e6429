// Turns a stroke into points, with the browser's geometry for its curves.

import { distanceToLeg } from "../geometry";
import { svgElement } from "./element";
import type { Place, Segment, Stroke } from "./segments";

/** Browsers measure curves to a fixed tolerance, so each is measured at this size, from the origin. */
const MEASURING_SIZE = 1000;
/** Fewer first cuts could miss the bends of an S. */
const FIRST_CUTS = 4;
const MOST_HALVINGS = 8;

/** The place at a fraction of the curve's length, or nothing for a straight segment. */
function curveOf({ from, to, controls, arc }: Segment): ((fraction: number) => Place) | undefined {
  const offsets = [...controls, to].flatMap(([x, y]) => [x - from[0], y - from[1]]);
  const scale = MEASURING_SIZE / Math.max(...offsets.map(Math.abs));
  if ((!arc && controls.length === 0) || !(scale > 0 && scale < Infinity)) return undefined;
  const scaled = (numbers: number[]) => numbers.map((number) => number * scale).join(" ");
  const command = arc
    ? `A${scaled(arc.radii)} ${arc.angleAndFlags.join(" ")}`
    : controls.length === 1
      ? "Q"
      : "C";
  const path = svgElement("path", { d: `M0 0${command} ${scaled(offsets)}` });
  const length = path.getTotalLength();
  return (fraction) => {
    const { x, y } = path.getPointAtLength(fraction * length);
    return [from[0] + x / scale, from[1] + y / scale];
  };
}

/** Every segment's ends are among the points, and curves stray by about `tolerance` after the transform. */
export function sample({ segments }: Stroke, matrix: number[], tolerance: number): Place[] {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = matrix;
  const transform = ([x, y]: Place): Place => [a * x + c * y + e, b * x + d * y + f];
  const points = segments.slice(0, 1).map(({ from }) => transform(from));
  for (const segment of segments) {
    const curve = curveOf(segment);
    if (!curve) {
      points.push(transform(segment.to));
      continue;
    }
    const at = (fraction: number) => transform(fraction === 1 ? segment.to : curve(fraction));
    const extend = (start: number, end: number, to: Place, halvings: number): void => {
      const half = (start + end) / 2;
      const middle = halvings > 0 && at(half);
      if (middle && distanceToLeg(middle, points.at(-1) as Place, to) > tolerance) {
        extend(start, half, middle, halvings - 1);
        extend(half, end, to, halvings - 1);
      } else points.push(to);
    };
    for (let cut = 1; cut <= FIRST_CUTS; cut++) {
      const end = cut / FIRST_CUTS;
      extend((cut - 1) / FIRST_CUTS, end, at(end), tolerance < Infinity ? MOST_HALVINGS : 0);
    }
  }
  return points;
}
