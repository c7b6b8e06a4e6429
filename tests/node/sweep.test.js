import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Collider, Path, sweep, sweepAll } from "leadshot";
import { near, refuses } from "./support.js";

const ball = { kind: "sphere", center: [0, 0], radius: 1 };

/** A square of two triangles in the plane x = 0. The second holds the points with z above y. */
const positions = [0, -4, -4, 0, 4, -4, 0, 4, 4, 0, -4, 4];
const indices = [0, 1, 2, 0, 2, 3];
const square = { kind: "mesh", positions, indices };

/** A ball that flies along the x axis, and touches another at (-1, 0) after 4 s. */
function headOn(a = {}, b = {}, rest = {}) {
  return {
    a: { position: [-10, 0], velocity: [2, 0], parts: [ball], ...a },
    b: { position: [0, 0], parts: [ball], ...b },
    horizon: 10,
    ...rest,
  };
}

test("every case is right, with arrays of parts and with colliders", () => {
  const lines = readFileSync(new URL("../cases/sweep.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  assert.equal(lines.length, 300);
  for (const line of lines) {
    const { query, expect } = JSON.parse(line);
    const contact = sweep(query);
    if (expect === null) assert.equal(contact, null, line);
    else near(contact?.time, expect, 1e-6, line);
    const [a, b] = [query.a, query.b].map((body) => ({ ...body, parts: new Collider(body.parts) }));
    assert.deepEqual(sweep({ ...query, a, b }), contact);
  }
});

test("a contact has only the fields that apply", () => {
  const { time, point, normal, exitTime, ...rest } = sweep(headOn());
  near(time, 4);
  near(exitTime, 6);
  near(Math.hypot(point.x + 1, point.y), 0);
  near(Math.hypot(normal.x - 1, normal.y), 0);
  assert.deepEqual(rest, { partA: 0, partB: 0, startsInContact: false, depth: 0 });
  const always = ["time", "point", "normal", "partA", "partB", "startsInContact", "depth"];
  assert.deepEqual(Object.keys(sweep(headOn({}, { parts: [square] }))), [...always, "triangleB"]);
  assert.deepEqual(Object.keys(sweep(headOn({ parts: [square] }))), [...always, "triangleA"]);
  assert.equal(sweep(headOn({}, {}, { horizon: 3 })), null);
});

test("results have z if any input had one", () => {
  const deep = { ...ball, center: { x: 0, y: 0, z: 0 } };
  for (const [b, hasZ] of [
    [{ rotation: 1 }, false],
    [{ parts: new Collider([ball]) }, false],
    [{ velocity: [0, 0, 0] }, true],
    [{ parts: [deep] }, true],
    [{ parts: new Collider([deep]) }, true],
    [{ parts: [square] }, true],
    [{ rotation: [0, 0, 0, 1] }, true],
  ]) {
    const { point, normal } = sweep(headOn({}, b));
    assert.deepEqual(["z" in point, "z" in normal], [hasZ, hasZ], JSON.stringify(b));
  }
});

test("a rotation is an angle, four numbers, or a quaternion with getters and other fields", () => {
  const half = Math.SQRT1_2;
  const quaternion = { isQuaternion: true, _parts: [0, 0, half, half] };
  const getter = (name, index) => [name, { get: () => quaternion._parts[index] }];
  Object.setPrototypeOf(quaternion, Object.defineProperties({}, Object.fromEntries([..."xyzw"].map(getter))));
  for (const rotation of [Math.PI / 2, quaternion, quaternion._parts, Float32Array.from(quaternion._parts)]) {
    near(sweep(headOn({}, { rotation, parts: [{ ...ball, center: [0, 4] }] })).time, 2);
  }
});

test("a mesh is read from any kind of array, with or without indices", () => {
  const soup = indices.flatMap((index) => positions.slice(3 * index, 3 * index + 3));
  const meshes = [{ positions: soup }, { positions: Float32Array.of(7, ...soup).subarray(1), indices: null }];
  for (const Floats of [Array, Float32Array, Float64Array]) {
    for (const Integers of [Array, Uint8Array, Uint16Array, Int32Array, Uint32Array]) {
      meshes.push({ positions: Floats.from(positions), indices: Integers.from(indices) });
    }
  }
  for (const mesh of meshes) {
    const parts = [
      { ...ball, center: [9, 9] },
      { kind: "mesh", ...mesh },
    ];
    const contact = sweep(headOn({ position: [-10, -2, 2] }, { parts }));
    near(contact.time, 4.5);
    assert.deepEqual([contact.partB, contact.triangleB], [1, 1]);
  }
});

test("a collider keeps its own copy of a mesh large enough to grow the memory", () => {
  const tiles = new Float32Array(9 * 100_000);
  for (let tile = 0; tile < 100_000; tile++) {
    tiles.set([0, 4 * tile - 1, -1, 0, 4 * tile + 1, -1, 0, 4 * tile, 1], 9 * tile);
  }
  const parts = new Collider([{ kind: "mesh", positions: tiles }]);
  tiles.fill(0);
  assert.equal(sweep(headOn({ position: [-10, 4 * 76_543] }, { parts })).triangleB, 76_543);
  parts.free();
});

test("ignoreSeparating skips a start in contact, and steps selects stepping", () => {
  const leaving = { position: [2, 0] };
  assert.equal(sweep(headOn(leaving)).startsInContact, true);
  assert.equal(sweep(headOn(leaving, {}, { ignoreSeparating: true })), null);
  assert.equal(sweep(headOn({}, {}, { steps: 3 })), null);
  near(sweep(headOn({}, {}, { steps: 4 })).time, 5);
});

test("errors name the whole path of the field", () => {
  for (const [part, field, cause] of [
    [{ ...ball, radius: -1 }, "radius", /got -1/],
    [{ kind: "sphere", centre: [0, 0], radius: 1 }, "centre", /"center"/],
    [{ ...ball, kind: "spere" }, "kind", /"sphere"/],
    [{ kind: "triangle", points: [ball.center] }, "points", /3 items, got 1/],
    [{ kind: "triangle", points: [ball.center, ball.center, [0, NaN]] }, "points[2][1]", /NaN/],
    [{ ...square, positions: "none" }, "positions", /an array/],
    [{ ...square, positions: [0, 0, 0, 0] }, "positions", /4 numbers/],
    [{ ...square, positions: [0, "1", 0] }, "positions[1]", /a number/],
    [{ ...square, positions: Float32Array.of(0, 0, NaN) }, "positions[2]", /NaN/],
    [{ ...square, positions: new Array(2 ** 31) }, "positions", /at most/],
    [{ ...square, indices: Int8Array.of(0, -1, 2) }, "indices[1]", /not negative/],
    [{ ...square, indices: [0, 1, 1.5] }, "indices[2]", /whole/],
    [{ ...square, indices: new BigInt64Array(3) }, "indices[0]", /bigint/],
    [{ ...square, indices: [0, 1, 4] }, "indices[2]", /4/],
  ]) {
    refuses(() => sweep(headOn({ parts: [ball, part] })), `a.parts[1].${field}`, cause);
    refuses(() => new Collider([ball, part]), `parts[1].${field}`, cause);
  }
  for (const [b, field, cause] of [
    [{ velocty: [0, 0] }, "velocty", /"velocity"/],
    [{ position: undefined }, "position", /missing/],
    [{ rotation: "left" }, "rotation", /angle.*quaternion/],
    [{ rotation: [0, 0, 1] }, "rotation", /array of 3/],
    [{ rotation: { x: 0, y: 0, z: 1 } }, "rotation.w", /missing/],
    [{ rotation: [0, 0, 0, 0] }, "rotation", /must/],
    [{ parts: ball }, "parts", /an array/],
    [{ parts: new Path({ kind: "formula", x: "t", y: "t" }) }, "parts", /an array/],
  ]) {
    refuses(() => sweep(headOn({}, b)), `b.${field}`, cause);
  }
  refuses(() => sweep(headOn({}, {}, { horizon: -1 })), "horizon", /got -1/);
  refuses(() => sweep(headOn({}, {}, { steps: 0 })), "steps", /got 0/);
  near(sweep(headOn()).time, 4);
});

test("what a getter in a mesh throws reaches the caller", () => {
  const broken = Object.defineProperty([...positions], 5, { get: () => assert.fail("unreadable") });
  assert.throws(() => new Collider([{ ...square, positions: broken }]), /unreadable/);
});

test("a freed collider is refused, and may be freed again", () => {
  const parts = new Collider([ball]);
  near(sweep(headOn({ parts }, { parts })).time, 4);
  parts.free();
  parts.free();
  refuses(() => sweep(headOn({}, { parts })), "b.parts", /after free\(\)/);
});

test("prebuilt colliders give what their parts give, errors included", () => {
  const outcome = (query) => {
    try {
      return sweep(query);
    } catch (error) {
      return error.message;
    }
  };
  const parts = [
    {
      kind: "triangle",
      points: [
        [-2, -1],
        [3, 0],
        [0, 2],
      ],
    },
  ];
  const collider = new Collider(parts);
  const changes = [
    {},
    { rotation: 0.7 },
    { rotation: { x: 0, y: 0, z: 0.6, w: 0.8 } },
    { rotation: { x: 0.5, y: 0, w: 0.8 } },
    { rotation: { x: 0, y: 0, z: 0, w: 0 } },
    { rotation: Number.NaN },
    { position: { x: -9, y: 0.5, z: 0 } },
    { position: [-9, 0, 0, 1] },
    { position: [1, 0], velocity: undefined },
    { velocity: [Number.POSITIVE_INFINITY, 0] },
    { velocity: ["5", 0] },
    { velocty: [5, 0] },
  ];
  for (const change of changes) {
    for (const rest of [{}, { ignoreSeparating: true }, { horizon: -1 }, { steps: 3 }, { horizn: 1 }]) {
      const query = (parts) => ({
        a: { position: [-9, 0.5], velocity: [5, 0], parts, ...change },
        b: { position: [0, 0], parts },
        horizon: 4,
        ...rest,
      });
      assert.deepEqual(outcome(query(collider)), outcome(query(parts)), JSON.stringify([change, rest]));
    }
  }
});

test("the known shapes and spins are right either way round", () => {
  const lines = readFileSync("tests/cases/shapes.jsonl", "utf8").trim().split("\n");
  for (const { query, expect } of lines.map((line) => JSON.parse(line))) {
    for (const asked of [query, { ...query, a: query.b, b: query.a }])
      near(sweep(asked)?.time ?? -1, expect ?? -1, 1e-6);
  }
});

test("a shot on a path pierces a row of boxes in order", () => {
  const parts = [9, 3, 6].map((x) => ({ kind: "box", center: [x, 0], halfSize: [0.5, 1] }));
  const a = {
    path: { kind: "callback", at: (t) => [t * t, 0] },
    parts: [{ kind: "sphere", center: [0, 0], radius: 0 }],
  };
  const query = { a, b: { position: [0, 0], parts }, horizon: 2.5 };
  const [first, second, ...rest] = sweepAll(query);
  assert.deepEqual(
    [first.partB, first.depth, first.normal, second.partB, rest],
    [1, 0, { x: 1, y: 0 }, 2, []],
  );
  near(second.time, Math.sqrt(5.5), 1e-8);
  assert.throws(
    () => sweep({ ...query, a: { ...a, position: [0, 0] } }),
    /a\.path takes the place of position/,
  );
});

test("a corner that is only touched gives no depth, and hides no other contact", () => {
  const box = (center, halfSize) => ({ kind: "box", center, halfSize });
  const level = (...parts) => ({ position: [0, 0, 0], parts });
  const peak = { kind: "mesh", positions: [0, 0.15, -5, 0, 0.2, -4.5, 0.5, 0.25, -5] };
  const resting = { position: [0.5, 0.25, -4.625], parts: [box([0, 0.5, 0], [0.375, 0.5, 0.375])] };
  const touches = sweepAll({ a: resting, b: level(peak, box([0, 10, -7], [9, 10, 2])), horizon: 0 });
  assert.deepEqual(
    touches.map(({ depth }) => depth),
    [0, 0],
  );

  const fin = {
    kind: "triangle",
    points: [
      [0.5, 0.5, 1.5],
      [0.5, 0, 0.5],
      [1, -1.5, 2],
    ],
  };
  const a = { position: [0.5, -0.5, 0], velocity: [0, 4, -2], parts: [box([0, 0, 0], [0.5, 0.5, 0.5])] };
  const b = level(box([1, 0.5, -0.5], [0.5, 0.5, 1]), fin);
  assert.equal(sweep({ a, b, horizon: 1, ignoreSeparating: true })?.time, 0);
});

test("a ball on a path enters a corridor of its own height, as it does with a velocity", () => {
  const parts = [
    { kind: "box", center: [0, -2], halfSize: [9, 1] },
    { kind: "box", center: [6, 2], halfSize: [3, 1] },
  ];
  const motions = [
    { position: [0, 0], velocity: [5, 0] },
    { path: { kind: "formula", x: "5t + t^2", y: "0" } },
  ];
  for (const motion of motions) {
    const query = { a: { ...motion, parts: [ball] }, b: { position: [0, 0], parts }, horizon: 1 };
    assert.equal(sweep({ ...query, ignoreSeparating: true }), null);
  }
});
