// A character controller that a game has built for itself from `sweep`.

import { Collider, init, sweep } from "leadshot";

await init();

const capsule = new Collider([
  {
    kind: "capsule",
    points: [
      [0, 0.3, 0],
      [0, 1.5, 0],
    ],
    radius: 0.3,
  },
]);
const STEP = 0.25;
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const add = (a, b, times = 1) => a.map((value, axis) => value + b[axis] * times);
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];

/** With one round, it stops at what it meets. */
export function slide(level, position, velocity, rounds = 5) {
  const planes = [];
  while (planes.length < rounds) {
    const a = { position: [0, 0, 0], parts: level };
    const hit = sweep({ a, b: { position, velocity, parts: capsule }, horizon: 1, ignoreSeparating: true });
    if (!hit) return add(position, velocity);
    const normal = [hit.normal.x, hit.normal.y, hit.normal.z];
    position = add(add(position, velocity, hit.time), normal, hit.depth);
    velocity = add([0, 0, 0], add(velocity, normal, -dot(velocity, normal)), 1 - hit.time);
    // Between two planes, it can only go along their crease.
    const crease = planes
      .filter((plane) => dot(velocity, plane) < -1e-12)
      .map((plane) => cross(plane, normal))[0];
    if (crease) velocity = add([0, 0, 0], crease, dot(velocity, crease) / (dot(crease, crease) || 1));
    planes.push(normal);
  }
  return position;
}

/** `move` is this frame's, across the ground, and `fall` is how far gravity takes it. */
export function walk(level, position, move, fall) {
  const lifted = slide(level, position, [0, STEP, 0], 1);
  const moved = slide(level, lifted, move);
  return slide(level, moved, [0, position[1] - lifted[1] - fall, 0], 1);
}
