// aimBatch against a plain loop that fills the same arrays.

import { aimBatch, type BatchAims } from "leadshot";
import { between, type Row, race } from "./measure";

const TARGETS = 100_000;
const HORIZON = 30;

function plainLoop(positions: Float64Array, velocities: Float64Array, speed: number, out: BatchAims): void {
  const { hit, time, direction, point, missDistance } = out;
  for (let index = 0; index < hit.length; index++) {
    const x = positions[2 * index] as number;
    const y = positions[2 * index + 1] as number;
    const vx = velocities[2 * index] as number;
    const vy = velocities[2 * index + 1] as number;
    const pace = vx * vx + vy * vy;
    const a = pace - speed * speed;
    const b = vx * x + vy * y;
    const c = x * x + y * y;
    const discriminant = b * b - a * c;
    let t = Infinity;
    if (discriminant >= 0 && b < 0) t = c / (Math.sqrt(discriminant) - b);
    else if (discriminant >= 0 && a < 0) t = (Math.sqrt(discriminant) + b) / -a;
    const reached = t <= HORIZON;
    if (!reached && a <= 0) t = HORIZON;
    else if (!reached)
      t = Math.min(HORIZON, Math.max(0, ((Math.abs(vx * y - vy * x) * speed) / Math.sqrt(a) - b) / pace));
    const px = x + vx * t;
    const py = y + vy * t;
    const range = Math.sqrt(px * px + py * py);
    const inverse = 1 / range;
    hit[index] = reached ? 1 : 0;
    time[index] = t;
    direction[2 * index] = px * inverse;
    direction[2 * index + 1] = py * inverse;
    point[2 * index] = px;
    point[2 * index + 1] = py;
    missDistance[index] = reached ? 0 : range - speed * t;
  }
}

export function batchRows(): Row[] {
  const draw = (reach: number) => Float64Array.from({ length: 2 * TARGETS }, () => between(-reach, reach));
  const [positions, velocities] = [draw(1000), draw(100)];
  return [300, 80].map((speed) => {
    const query = { shooter: { position: [0, 0] as const }, shot: { speed }, positions, velocities };
    const [ours, theirs] = [aimBatch(query), aimBatch(query)];
    theirs.time.fill(Number.NaN);
    const times = race(
      () => aimBatch({ ...query, out: ours }),
      () => plainLoop(positions, velocities, speed, theirs),
      8,
    );
    const differs = (time: number, index: number) =>
      !(Math.abs(time - (theirs.time[index] as number)) < 1e-6) || ours.hit[index] !== theirs.hit[index];
    if (ours.time.some(differs)) throw new Error("aimBatch differs from the plain loop");
    const share = Math.round((100 * ours.hit.reduce((sum, hit) => sum + hit)) / TARGETS);
    return {
      work: `\`aimBatch\`, 100,000 targets, ${share}% hit`,
      peer: "a plain loop",
      times,
      goal: 1.5,
      answers: "all agree",
    };
  });
}
