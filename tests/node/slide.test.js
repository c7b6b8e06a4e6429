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

const slab = (left, bottom, right, top) => ({
  kind: "box",
  center: [(left + right) / 2, (bottom + top) / 2, 0],
  halfSize: [(right - left) / 2, (top - bottom) / 2, 9],
});
const ground = slab(-9, -1, 19, 0);
const capsule = [
  {
    kind: "capsule",
    points: [
      [0, 0.35, 0],
      [0, 1.35, 0],
    ],
    radius: 0.35,
  },
];
const crate = [{ kind: "box", center: [0, 0.85, 0], halfSize: [0.35, 0.85, 0.35] }];

/** Every frame of a walk with y up. */
function walk(frames, { position = [0, 0, 0], ...rest }) {
  return Array.from({ length: frames }, () => {
    const slid = slide({ position, up: [0, 1, 0], step: 0.25, ...rest });
    position = slid.position;
    return slid;
  });
}

test("a pipe lower than a step is crossed at any speed", () => {
  for (const parts of [capsule, crate]) {
    for (const [radius, frames] of [
      [0.05, 400],
      [0.12, 400],
      [0.12, 90],
    ]) {
      const pipe = {
        kind: "capsule",
        points: [
          [1, radius, -9],
          [1, radius, 9],
        ],
        radius,
      };
      const { position } = walk(frames, { parts, level: [ground, pipe], move: [2 / frames, -0.003, 0] }).at(
        -1,
      );
      near(Math.hypot(position.x - 2, position.y), 0, 1e-3);
    }
  }
});

test("a kerb is climbed along a wall that overhangs", () => {
  const wall = { kind: "box", center: [0, 0, 1.5], halfSize: [30, 5, 1], rotation: [-0.02, 0, 0, 1] };
  const level = [ground, slab(1, 0, 19, 0.2), wall];
  for (const parts of [capsule, crate]) {
    const { position } = walk(60, { parts, level, move: [0.05, -0.003, 0.05] }).at(-1);
    near(Math.hypot(position.x - 3, position.y - 0.2), 0, 0.03);
  }
});

test("a chamfered foot stays on the stairs going down, however fast", () => {
  const points = [
    [-0.175, 0],
    [0.175, 0],
    [0.35, 0.175],
    [0.35, 1.7],
    [-0.35, 1.7],
    [-0.35, 0.175],
  ];
  const level = Array.from({ length: 30 }, (_, at) => ({
    kind: "box",
    center: [0.25 * at + 0.125, -0.18 * at - 9],
    halfSize: [0.125, 9],
  }));
  for (const speed of [0.005, 0.2, 0.42]) {
    const frames = walk(Math.floor(4 / speed), {
      parts: [{ kind: "polygon", points }],
      level,
      move: [speed, -0.003],
    });
    assert.ok(frames.every(({ grounded }) => grounded) && frames.at(-1).position.y < -2, `at ${speed}`);
  }
});

test("two steep faces that hold it up are ground, and two that do not cannot shake it", () => {
  const ditch = [
    {
      kind: "polygon",
      points: [
        [-9, -1],
        [-9, 0.7],
        [-0.6, 0.7],
        [0, 0],
        [0.6, 0.7],
        [9, 0.7],
        [9, -1],
      ],
    },
  ];
  assert.ok(walk(20, { parts: capsule, level: ditch, position: [0.1, 1], move: [0, -0.1] }).at(-1).grounded);

  const positions = [
    -4.5, 0.4793, -3.5, -4, 0.0068, -3.5, -4, 0.1195, -4, -4, 0.0068, -3.5, -4, 0.4734, -3, -3.5, 0.2664,
    -3.5,
  ];
  const [before, after] = walk(20, {
    parts: [{ kind: "sphere", center: [0, 0.47025, 0], radius: 0.47025 }],
    level: [{ kind: "mesh", positions }],
    position: [-4.1204, 0.2756, -3.3783],
    move: [-0.0243, -0.1063, 0.082],
    step: 0,
  }).slice(-2);
  near(Math.hypot(after.position.x - before.position.x, after.position.z - before.position.z), 0, 1e-4);
});

test("a ball as wide as a corridor gets round its corner", () => {
  const level = [slab(0, 0, 9, 1), slab(3, 2, 9, 3)];
  const rest = { up: undefined, step: undefined, move: [0.1, 0.02, 0] };
  const parts = [{ kind: "sphere", center: [0, 0, 0], radius: 0.5 }];
  assert.ok(walk(30, { parts, level, position: [2.9, 1.5, 0], ...rest }).at(-1).position.x > 5);
});
