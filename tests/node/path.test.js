import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, Path } from "leadshot";
import { crossing, near, refuses } from "./support.js";

const points = [
  [0, 0],
  [30, 0],
  [30, 40],
];

test("every field of every kind has its effect", () => {
  const linear = { kind: "linear", position: [1, 2], velocity: [3, 4] };
  const circle = { kind: "circle", center: [1, 2], radius: 3, angularSpeed: Math.PI / 4 };
  const route = { kind: "waypoints", points, speed: 10 };
  for (const [spec, t, expected] of [
    [linear, 2, { x: 7, y: 10 }],
    [{ ...linear, acceleration: [0, 0, 1] }, 2, { x: 7, y: 10, z: 2 }],
    [circle, 2, { x: 1, y: 5 }],
    [{ ...circle, phase: Math.PI / 2 }, 2, { x: -2, y: 2 }],
    [{ ...circle, axis: [0, 1, 0] }, 2, { x: 1, y: 2, z: -3 }],
    [{ kind: "formula", x: "a t", y: "t²", z: "b", params: { a: 3, b: 5 } }, 2, { x: 6, y: 4, z: 5 }],
    [route, 13, { x: 30, y: 40 }],
    [{ ...route, loop: true }, 13, { x: 10, y: 0 }],
    [{ kind: "waypoints", points, times: Float64Array.of(0, 1, 5) }, 2, { x: 30, y: 10 }],
    [{ kind: "callback", at: (t) => [t, -t] }, 2, { x: 2, y: -2 }],
  ]) {
    const position = new Path(spec).at(t);
    assert.deepEqual(Object.keys(position), Object.keys(expected));
    for (const axis in expected) near(position[axis], expected[axis], 1e-9, JSON.stringify(spec));
  }
  assert.ok(new Path({ ...route, smooth: true }).at(2).y < -0.1);
});

test("waypoints have a duration and times at distances", () => {
  const path = new Path({ kind: "waypoints", points, speed: 10 });
  near(path.duration, 7);
  near(path.timeAtDistance(45), 4.5);
  refuses(() => path.timeAtDistance("far"), "distance", /must be a number/);
  const line = new Path(crossing().target);
  assert.equal(line.duration, undefined);
  assert.throws(() => line.timeAtDistance(1), /waypoints/);
  refuses(() => line.at(), "t", /is missing/);
});

test("waypoints take either times or a speed", () => {
  refuses(() => new Path({ kind: "waypoints", points }), "times", /times or a speed/);
  refuses(() => new Path({ kind: "waypoints", points, speed: 1, times: [0, 1, 2] }), "speed", /choose one/);
});

test("a formula's error has its position", () => {
  const target = { kind: "formula", x: "1", y: "2 + sni(t)" };
  assert.throws(() => new Path(target), { field: "y", position: 4, message: /sin/ });
  assert.throws(() => aim(crossing({ target })), { field: "target.y", position: 4 });
});

test("a freed path is refused, even once its id is reused, and may be freed again", () => {
  const path = new Path(crossing().target);
  path.free();
  const next = new Path({ kind: "formula", x: "7", y: "8" });
  path.free();
  refuses(() => path.at(0), "path", /after free\(\)/);
  refuses(() => path.duration, "path", /after free\(\)/);
  refuses(() => aim(crossing({ target: path })), "target", /after free\(\)/);
  assert.deepEqual(next.at(0), { x: 7, y: 8 });
});

test("a path works frozen, and inside a proxy", () => {
  const path = Object.freeze(new Path(crossing().target));
  const proxy = new Proxy(path, {});
  assert.equal(aim(crossing({ target: proxy })).time, 5);
  proxy.free();
  refuses(() => path.at(0), "path", /after free\(\)/);
});
