// Compiled by types.test.js, and never run.

import { type Aim, aim, aimAll, init, Path } from "leadshot";

await init();

const points = [[0, 0], { x: 1, y: 2, z: 3 }, new Float32Array(2)];
const route = new Path({ kind: "waypoints", points, speed: 3 });
const query = { shooter: { position: route.at(0) }, target: route, shot: { speed: 9 } };

route.duration satisfies number;
new Path({ kind: "callback", at: (t) => [t, 2 * t] }).duration satisfies undefined;
aim({ ...query, method: "golden", pieces: 2 }).direction.x satisfies number;
aimAll({ ...query, target: { kind: "formula", x: "t", y: "a", params: { a: 1 } } }).hits satisfies Aim[];

// @ts-expect-error: a misspelt field
aim({ ...query, horizn: 3 });
// @ts-expect-error: no such method
aim({ ...query, method: "newton" });
// @ts-expect-error: both times and a speed
new Path({ kind: "waypoints", points, speed: 3, times: [0, 1, 2] });
// @ts-expect-error: a field of another kind
new Path({ kind: "linear", position: [0, 0], velocity: [1, 0], radius: 1 });
