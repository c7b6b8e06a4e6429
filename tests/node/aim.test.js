import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { aim, aimAll, Path } from "leadshot";
import { crossing, near, refuses } from "./support.js";

test("every case with a known answer", () => {
  const lines = readFileSync(new URL("../cases/aim-plain.jsonl", import.meta.url), "utf8").trim();
  for (const { name, query, expect } of lines.split("\n").map((line) => JSON.parse(line))) {
    const answer = aim(query);
    assert.equal(answer.hit, expect.hit, name);
    if (expect.hit) near(answer.time, expect.time, 1e-5, name);
    else near(answer.missDistance, expect.missDistance, 1e-3, name);
    assert.deepEqual(aim({ ...query, target: new Path(query.target) }), answer, name);
  }
});

test("a result is a plain object with the documented fields", () => {
  const { evaluations, missDistance, ...rest } = aim(crossing());
  const [direction, point] = [
    { x: 0.8, y: 0.6 },
    { x: 400, y: 300 },
  ];
  assert.deepEqual(rest, { hit: true, proven: true, time: 5, fireTime: 0, direction, point });
  assert.ok(Number.isInteger(evaluations));
  near(missDistance, 0);
});

test("each method finds the hit, and golden proves nothing", () => {
  for (const method of ["earliest", "quadratic", "vector", "golden"]) {
    const answer = aim(crossing({ method }));
    near(answer.time, 5, 1e-6, method);
    assert.equal(answer.proven, method !== "golden");
  }
});

test("pieces and precision set golden's work, and default to 5 and 1e-9", () => {
  const golden = (settings) => aim(crossing({ method: "golden", shot: { speed: 10 }, ...settings }));
  assert.deepEqual(golden({}), golden({ pieces: 5, precision: 1e-9 }));
  assert.ok(golden({ pieces: 1 }).evaluations < golden({}).evaluations);
  assert.ok(golden({ precision: 1e-2 }).evaluations < golden({}).evaluations);
  refuses(() => golden({ pieces: 0 }), "pieces", /got 0/);
  refuses(() => golden({ pieces: 2.5 }), "pieces", /whole number/);
  refuses(() => aim(crossing({ pieces: 2 })), "pieces", /only for the method "golden"/);
  refuses(() => aim(crossing({ method: "vector", precision: 1 })), "precision", /only for/);
});

test("pathTime, horizon and tolerance reach the solver", () => {
  near(aim(crossing({ pathTime: -4 })).time, 4);
  assert.equal(aim(crossing({ horizon: 4.9 })).hit, false);
  assert.equal(aim(crossing({ horizon: 4.9, tolerance: 10 })).hit, true);
});

test("aimAll lists full results in time order", () => {
  const query = crossing({
    target: { kind: "linear", position: [100, 0], velocity: [-100, 0] },
    shot: { speed: 50 },
  });
  const { hits, proven, evaluations } = aimAll(query);
  assert.deepEqual([hits.length, proven, Number.isInteger(evaluations)], [2, true, true]);
  near(hits[0].time, 2 / 3);
  near(hits[1].time, 2);
  assert.deepEqual(Object.keys(hits[1]), Object.keys(aim(query)));
  near(hits[1].direction.x, -1);
  assert.deepEqual(aimAll(crossing({ horizon: 1 })).hits, []);
});

test("a method that cannot serve the path says so", () => {
  const target = { kind: "circle", center: [0, 0], radius: 9, angularSpeed: 1 };
  refuses(() => aim(crossing({ target, method: "quadratic" })), "method", /quadratic/);
});

test("results have z only if an input had one", () => {
  const circle = { kind: "circle", center: [50, 0], radius: 9, angularSpeed: 1 };
  const formula = { kind: "formula", x: "50", y: "t" };
  const callback = (vector) => ({ kind: "callback", at: () => vector });
  const hasZ = (changes) => {
    const { direction, point } = aim(crossing(changes));
    assert.equal("z" in direction, "z" in point);
    return "z" in point;
  };
  for (const spec of [circle, formula, callback([50, 0])]) {
    assert.deepEqual([hasZ({ target: spec }), hasZ({ target: new Path(spec) })], [false, false]);
  }
  for (const spec of [{ ...circle, axis: [1, 0] }, { ...formula, z: "0" }, callback([50, 0, 0])]) {
    assert.deepEqual([hasZ({ target: spec }), hasZ({ target: new Path(spec) })], [true, true]);
  }
  assert.equal(hasZ({ shooter: { position: [0, 0, 0] } }), true);
  assert.equal(hasZ({ shooter: { position: { x: 0, y: 0, z: undefined } } }), false);
});
