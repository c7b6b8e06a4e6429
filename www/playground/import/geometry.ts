// Measures of points in the plane or in space.

import type { Point } from "./path";

export interface Bounds {
  left: number;
  right: number;
  low: number;
  high: number;
  /** The longer side. */
  size: number;
}

export function boundsOf(points: Point[]): Bounds {
  let [left, right, low, high] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [low, high] = [Math.min(low, y), Math.max(high, y)];
  }
  return { left, right, low, high, size: Math.max(right - left, high - low) };
}

export function lengthOf(points: Point[]): number {
  return points.reduce(
    (sum, point, index) => sum + distanceToLeg(points[index - 1] ?? point, point, point),
    0,
  );
}

/** The distance to the place a `fraction` along the leg or, without one, to its nearest place. */
export function distanceToLeg(point: Point, from: Point, to: Point, fraction?: number): number {
  const legX = to[0] - from[0];
  const legY = to[1] - from[1];
  const legZ = (to[2] ?? 0) - (from[2] ?? 0);
  const x = point[0] - from[0];
  const y = point[1] - from[1];
  const z = (point[2] ?? 0) - (from[2] ?? 0);
  const nearest = (x * legX + y * legY + z * legZ) / (legX ** 2 + legY ** 2 + legZ ** 2) || 0;
  const along = fraction ?? Math.min(1, Math.max(0, nearest));
  return Math.sqrt((x - along * legX) ** 2 + (y - along * legY) ** 2 + (z - along * legZ) ** 2);
}
