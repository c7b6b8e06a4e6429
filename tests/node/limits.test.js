// The limits in docs/limits.md.

import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, aimAll, Collider, Missile, Path, sweep, World } from "leadshot";
import { crossing, refuses } from "./support.js";

const parts = [{ kind: "sphere", center: [0, 0], radius: 1 }];
const body = { position: [0, 0], parts };
const engine = { maxSpeed: 1, acceleration: 1, turnRate: 1 };
const ship = (pilot, world = new World()) => world.addShip({ ...body, heading: 0, engine, pilot });
const formula = (x, params) => new Path({ kind: "formula", x, y: "0", params });
const wait = (parallel) => ({ kind: "wait", seconds: 1, parallel });
const nested = (levels) => wait(levels > 1 ? [nested(levels - 1)] : undefined);
const order = (job) => ship({ kind: "remote", orders: [job] });

/** An array that has only a length: to read an item fails the test. */
function unreadable(length) {
  return new Proxy([], {
    get: (_, key) =>
      key === "length" ? length : typeof key === "symbol" ? undefined : assert.fail(`read item ${key}`),
  });
}

test("an array one past its limit is refused unread", () => {
  const world = new World();
  const id = ship({ kind: "remote" }, world);
  for (const [field, limit, use] of [
    ["points", 250_000, (points) => new Path({ kind: "waypoints", points, speed: 1 })],
    ["times", 250_001, (times) => new Path({ kind: "waypoints", points: [[0, 0]], times })],
    ["parts", 1e6, (parts) => new Collider(parts)],
    ["parts[0].positions", 12e6, (positions) => new Collider([{ kind: "mesh", positions }])],
    [
      "parts[0].indices",
      12e6 - 3,
      (indices) => new Collider([{ kind: "mesh", positions: [0, 0, 0], indices }]),
    ],
    ["jobs", 10_000, (jobs) => world.order(id, jobs)],
    ["jobs[0].parallel", 64, (jobs) => world.order(id, [wait(jobs)])],
    ["pilot.route", 10_000, (route) => ship({ kind: "trader", route })],
    ["pilot.orders", 10_000, (orders) => ship({ kind: "remote", orders })],
  ]) {
    refuses(() => use(unreadable(limit + 1)), field, new RegExp(`at most ${limit} items`));
  }
});

test("a huge formula is refused by its length", () => {
  refuses(() => formula("t".repeat(2 ** 25)), "x", /the limit is 10000 characters/);
});

const params = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`p${index}`, 1]));

for (const [name, limit, cause, use] of [
  ["formula length", 10_000, /10000/, (size) => formula("t".padStart(size))],
  ["formula nesting", 200, /200/, (size) => formula(`${"(".repeat(size)}t${")".repeat(size)}`)],
  ["parameters", 256, /256/, (size) => formula("t", params(size))],
  ["a parameter's name", 64, /64/, (size) => formula("t", { ["a".repeat(size)]: 1 })],
  ["pieces", 10_000, /10,?000/, (pieces) => aim(crossing({ method: "golden", pieces }))],
  ["steps", 1e6, /1,?000,?000/, (steps) => sweep({ a: body, b: body, horizon: 1, steps })],
  ["horizon", 1e30, /1e30/, (horizon) => aim(crossing({ horizon }))],
  ["dt", 5, /milliseconds/, (dt) => new Missile({ position: [0, 0], heading: 0 }).step(null, dt)],
  ["ticks", 216_000, /216000/, (ticks) => new World().step(ticks)],
  ["seconds", 3600, /3600/, (seconds) => new World().advance(seconds)],
  ["a world's coordinates", 1e15, /1e15/, (x) => new World().addBody({ position: [x, 0], parts })],
  ["a team's name", 256, /256/, (size) => new World().addBody({ ...body, team: "a".repeat(size) })],
  ["job nesting", 8, /8 levels/, (levels) => order(nested(levels))],
  ["jobs in a tree", 64, /64 jobs/, (size) => order(wait(Array(size - 1).fill(wait())))],
]) {
  test(`${name} may reach ${limit}, and no more`, () => {
    use(limit);
    assert.throws(() => use(limit + Math.max(1, limit * Number.EPSILON)), {
      name: "LeadshotError",
      message: cause,
    });
  });
}

test("what is added one at a time stops at its limit", () => {
  const [world, collider] = [new World(), new Collider(parts)];
  const [remote, network] = ["remote", "network"].map((kind) => ship({ kind }, world));
  for (const [room, cause, add] of [
    [10_000, /10000/, () => world.enqueue(remote, [wait()])],
    [4096, /4096/, (index) => world.control(network, { tick: 10 + index })],
    [100_000 - 2, /100000/, (index) => world.addBody({ position: [index, 0], parts: collider })],
  ]) {
    for (let index = 0; index < room; index++) add(index);
    assert.throws(() => add(room), { name: "LeadshotError", message: cause });
  }
  world.free();
});

test("a mesh of too many triangles, and a snapshot that is too long or deep, are refused", () => {
  const mesh = { kind: "mesh", positions: [0, 0, 0], indices: new Uint8Array(3_000_003) };
  refuses(() => new Collider([mesh]), "parts", /at most 1000000/);
  refuses(() => World.restore(" ".repeat(2 ** 27 + 1)), "snapshot", /at most 134217728/);
  refuses(() => World.restore("[".repeat(102)), "snapshot", /nest|deep/);
});

test("the work of aiming is bounded at the longest horizon", () => {
  const shooter = { position: [0, 0], velocity: [-1, 0] };
  const target = { kind: "circle", center: [0, 0], radius: 5, angularSpeed: 3 };
  const { proven, evaluations } = aimAll({ shooter, shot: { speed: 1 }, target, horizon: 1e30 });
  assert.equal(proven, false);
  assert.ok(evaluations < 1e6, `${evaluations}`);
});
