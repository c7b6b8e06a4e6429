// Contact by search on distance. It shares no method with either side, so it can judge between them.

export type Point = Record<"x" | "y" | "z", number>;
/** How far apart two shapes are at a time. In a straight motion it is convex. */
export type Gap = (time: number) => number;

const minus = (p: Point, q: Point, times = 1) => ({
  x: p.x - q.x * times,
  y: p.y - q.y * times,
  z: p.z - q.z * times,
});
const dot = (p: Point, q: Point) => p.x * q.x + p.y * q.y + p.z * q.z;
const length = (p: Point) => Math.sqrt(dot(p, p));

function toSegment(point: Point, from: Point, to: Point): number {
  const [offset, edge] = [minus(point, from), minus(to, from)];
  const share = dot(offset, edge) / dot(edge, edge) || 0;
  return length(minus(offset, edge, Math.min(Math.max(share, 0), 1)));
}

export function toTriangle(point: Point, [p, q, r]: readonly [Point, Point, Point]): number {
  const [u, v, offset] = [minus(q, p), minus(r, p), minus(point, p)];
  const area = dot(u, u) * dot(v, v) - dot(u, v) ** 2;
  const s = (dot(offset, u) * dot(v, v) - dot(offset, v) * dot(u, v)) / area;
  const t = (dot(offset, v) * dot(u, u) - dot(offset, u) * dot(u, v)) / area;
  if (s >= 0 && t >= 0 && s + t <= 1) return length(minus(minus(offset, u, s), v, t));
  return Math.min(toSegment(point, p, q), toSegment(point, q, r), toSegment(point, r, p));
}

/** Ternary search finds the least gap, and bisection the first 0 before it. */
export function firstTouch(gap: Gap, horizon: number): number | undefined {
  let [low, high] = [0, horizon];
  while (high - low > 1e-12) {
    const third = (high - low) / 3;
    if (gap(low + third) < gap(high - third)) high -= third;
    else low += third;
  }
  if (gap(high) > 0) return undefined;
  for (low = 0; high - low > 1e-12; ) {
    const middle = (low + high) / 2;
    if (gap(middle) > 0) low = middle;
    else high = middle;
  }
  return high;
}
