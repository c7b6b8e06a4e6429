// Turns a stroke into points.

import { distanceToLeg } from "../geometry";
import type { Place, Stroke } from "./strokes";

/** Fewer first cuts could miss the bends of an S. */
const FIRST_CUTS = 4;
const MOST_HALVINGS = 8;
/** With this many segments, their ends alone show a stroke's size and length. */
const MANY_SEGMENTS = 50;

/** Every segment's ends are among the points, and curves stray by about `tolerance` after the transform. */
export function sample({ start, segments }: Stroke, matrix: DOMMatrix, tolerance: number): Place[] {
  const transform = ([x, y]: Place): Place => {
    const moved = matrix.transformPoint({ x, y });
    return [moved.x, moved.y];
  };
  const points = [transform(start)];
  for (const segment of segments) {
    const curve = segment.measure?.();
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

/** Enough points to compare a stroke with others. */
export function sampleRoughly({ start, segments }: Stroke, matrix: DOMMatrix): Place[] {
  const kept = segments.length < MANY_SEGMENTS ? segments : segments.map(({ to }) => ({ to }));
  return sample({ start, segments: kept }, matrix, Infinity);
}
