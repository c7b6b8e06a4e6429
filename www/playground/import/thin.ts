// Ramer–Douglas–Peucker to a budget: it splits whichever leg strays most, until the points run out.

import { distanceToLeg } from "./geometry";
import { count, type ImportedPath, type Point } from "./path";

/** The most that the aim scene takes. */
export const MOST_POINTS = 2000;

interface Leg {
  first: number;
  last: number;
  farthest: number;
  error: number;
}

/** With times, a point is compared with where the leg is at that moment, so pauses and changes of speed stay. */
function measure({ points, times }: ImportedPath, first: number, last: number): Leg {
  const [from, to] = [points[first] as Point, points[last] as Point];
  const [start = 0, end = 0] = [times?.[first], times?.[last]];
  const middle = (first + last) / 2;
  const leg = { first, last, farthest: first, error: 0 };
  for (let index = first + 1; index < last; index++) {
    const fraction = times ? ((times[index] as number) - start) / (end - start) : undefined;
    const error = distanceToLeg(points[index] as Point, from, to, fraction);
    // Ties go to the middle, or a repeating pattern would spend every point at one end.
    const winsTie = error === leg.error && Math.abs(index - middle) < Math.abs(leg.farthest - middle);
    if (error > leg.error || winsTie) [leg.farthest, leg.error] = [index, error];
  }
  return leg;
}

export function thin(path: ImportedPath): ImportedPath {
  const { points, times, notes } = path;
  if (points.length <= MOST_POINTS) return path;
  const legs = [measure(path, 0, points.length - 1)];
  const worstLeg = () => legs.reduce((worst, leg) => (leg.error > worst.error ? leg : worst));
  let worst = worstLeg();
  for (; worst.error > 0 && legs.length + 1 < MOST_POINTS; worst = worstLeg()) {
    const { first, farthest, last } = worst;
    legs.splice(legs.indexOf(worst), 1, measure(path, first, farthest), measure(path, farthest, last));
  }
  const kept = new Set([0, ...legs.map((leg) => leg.last)]);
  const isKept = (_: unknown, index: number) => kept.has(index);
  const note =
    `Thinned from ${count(points.length, "point")}, as the most is ${MOST_POINTS.toLocaleString("en")}; ` +
    `it strays by up to about ${Number(worst.error.toPrecision(2))}.`;
  return {
    ...path,
    points: points.filter(isKept),
    times: times?.filter(isKept) ?? null,
    notes: [note, ...notes],
  };
}
