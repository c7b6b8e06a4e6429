import assert from "node:assert/strict";
import { test } from "node:test";
import { Collider, slide, World } from "leadshot";
import { near, refuses } from "./support.js";

const parts = [{ kind: "box", center: [0, -10], halfSize: [6, 10] }];
/** In pixels, with y down: a floor at y = 100, a step of 8 from x = 64, and a wall from x = 128. */
const level = [
  { kind: "box", center: [80, 116], halfSize: [80, 16] },
  { kind: "box", center: [112, 96], halfSize: [48, 4] },
  { kind: "box", center: [144, 60], halfSize: [16, 32] },
];
const query = { position: [20, 100], move: [200, 3], parts, level, up: [0, -1], step: 8 };

test("a 2D question gets a 2D answer, with each surface once", () => {
  const { position, grounded, contacts } = slide(query);
  assert.deepEqual([Object.keys(position), grounded], [["x", "y"], true]);
  near(Math.hypot(position.x - 122, position.y - 92), 0, 1e-9);
  assert.deepEqual(
    contacts.map(({ partA, normal }) => [partA, normal.x, normal.y]),
    [
      [0, 0, -1],
      [1, -1, 0],
      [1, 0, -1],
      [2, -1, 0],
    ],
  );
  assert.deepEqual(slide({ ...query, parts: new Collider(parts), level: new Collider(level) }), slide(query));
});

test("without up, a step is a wall and nothing is ground", () => {
  const { position, grounded } = slide({ ...query, up: undefined, step: undefined });
  near(Math.hypot(position.x - 58, position.y - 100), 0, 1e-9);
  assert.equal(grounded, false);
});

test("errors name the field", () => {
  for (const [change, field, cause] of [
    [{ maxSlope: 45 }, "maxSlope", /radians.*got 45/],
    [{ step: -1 }, "step", /got -1/],
    [{ up: [0, 0] }, "up", /zero/],
    [{ up: undefined }, "up", /step and maxSlope/],
    [{ move: undefined }, "move", /missing/],
    [{ level: [] }, "level", /at least 1/],
    [{ level: [{ kind: "sphere", center: [0, 0], radius: -1 }] }, "level[0].radius", /got -1/],
  ]) {
    refuses(() => slide({ ...query, ...change }), field, cause);
  }
});

test("a polygon that crosses itself is refused, unless a snapshot holds it", () => {
  const polygon = (points) => [{ kind: "polygon", points }];
  const [simple, crossed] = [
    [
      [2, 7],
      [3, 9],
      [9, 8],
      [9, 7],
      [8, 7],
    ],
    [
      [2, 7],
      [3, 9],
      [9, 8],
      [0, 8],
      [8, 8],
    ],
  ];
  const world = new World();
  refuses(
    () => world.addBody({ position: [0, 0], parts: polygon(crossed) }),
    "parts[0].points",
    /cross itself/,
  );
  world.addBody({ position: [0, 0], parts: polygon(simple) });
  const stored = JSON.parse(world.snapshot());
  stored.hulls[0].parts = polygon(crossed);
  assert.equal(
    JSON.parse(World.restore(JSON.stringify(stored)).snapshot()).hulls[0].parts[0].points.length,
    5,
  );
});
