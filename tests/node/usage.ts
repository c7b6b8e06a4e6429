// Compiled by types.test.js, and never run.

import { type Aim, aim, aimAll, Collider, init, Path, sweep, World } from "leadshot";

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

const hull = new Collider([{ kind: "mesh", positions: new Float32Array(9), indices: new Uint16Array(3) }]);
const ship = { position: [0, 0], rotation: { x: 0, y: 0, z: 0, w: 1 }, parts: hull };
const contact = sweep({ a: ship, b: { ...ship, parts: [{ kind: "triangle", points }] }, horizon: 1 });

contact?.triangleA satisfies number | undefined;
// @ts-expect-error: there may be no contact
contact.time;
// @ts-expect-error: a sphere without a radius
new Collider([{ kind: "sphere", center: [0, 0] }]);

const world = new World({ seed: 1 });
const rock = world.addBody({ path: route, parts: hull, team: "rocks" });
const engine = { maxSpeed: 60, acceleration: 40, turnRate: 1 };
const scout = world.addShip({
  position: [0, 0],
  heading: 0,
  parts: hull,
  engine,
  pilot: { kind: "passive" },
});

world.order(scout, [{ kind: "fly", to: [9, 9], parallel: [{ kind: "shootStanding", target: rock }] }]);
world.enqueue(scout, world.get(scout).jobs ?? []);
for (const event of world.step()) if (event.kind === "hit") event.point.x satisfies number;
// @ts-expect-error: both a path and a position
world.addBody({ path: route, position: [0, 0], parts: hull });
// @ts-expect-error: a trader without a route
world.addShip({ position: [0, 0], heading: 0, parts: hull, engine, pilot: { kind: "trader" } });
