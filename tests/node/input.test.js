import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { aim, aimAll } from "leadshot";
import { crossing, refuses } from "./support.js";

test("vectors come in any shape that a game has", () => {
  class WithGetters {
    get x() {
      return 30;
    }
    get y() {
      return 40;
    }
  }
  const cyclic = { x: 30, y: 40, isVector2: true };
  cyclic.owner = cyclic;
  const from = (position) => aim(crossing({ shooter: { position } }));
  const foreign = runInNewContext("[30, 40]");
  for (const position of [{ x: 30, y: 40 }, Float32Array.of(30, 40), new WithGetters(), cyclic, foreign]) {
    assert.deepEqual(from(position), from([30, 40]));
  }
});

test("an optional field may be undefined or null", () => {
  assert.deepEqual(aim(crossing({ horizon: undefined, method: null, pieces: undefined })), aim(crossing()));
});

test("errors name the field and the cause", () => {
  const route = (point) => ({ target: { kind: "waypoints", speed: 1, points: [[0, 0], point] } });
  for (const [changes, field, cause] of [
    [{ shot: { speed: -3 } }, "shot.speed", /^shot\.speed must be above 0, got -3$/],
    [{ shot: { speed: Number.NaN } }, "shot.speed", /finite number, got NaN/],
    [{ shot: { speed: 5n } }, "shot.speed", /got a bigint/],
    [{ shot: {} }, "shot.speed", /is missing/],
    [{ shot: { sped: 3 } }, "shot.sped", /did you mean "speed"/],
    [{ shot: 3 }, "shot", /must be an object, got 3/],
    [{ horizn: 3 }, "horizn", /did you mean "horizon"/],
    [{ method: "goldn" }, "method", /did you mean "golden"/],
    [{ shooter: { position: [1] } }, "shooter.position", /must be a vector.*an array of 1/],
    [{ shooter: { position: [1, Infinity] } }, "shooter.position[1]", /finite/],
    [route({ x: "3", y: 0 }), "target.points[1].x", /must be a number, got "3"/],
    [{ target: { type: "linear" } }, "target.kind", /is missing.*"linear"/],
    [{ target: { Kind: "linear" } }, "target.Kind", /did you mean "kind"/],
    [{ target: { kind: "formula", x: "t", y: "a", params: { a: "1" } } }, "target.params.a", /number/],
    [{ target: { kind: "circle", center: [0, 0], radius: -1, angularSpeed: 1 } }, "target.radius", /-1/],
    [{ target: { kind: "callback", at: 3 } }, "target.at", /must be a function/],
    [{ target: { kind: "waypoints", speed: 1, points: new Array(4e9) } }, "target.points", /at most/],
  ]) {
    // Twice, because a list of keys is checked another way once it has been seen.
    refuses(() => aim(crossing(changes)), field, cause);
    refuses(() => aimAll(crossing(changes)), field, cause);
  }
  refuses(() => aim(), "", /the input must be an object, got undefined/);
});

test("any wrong value in any field gives an answer or a named error, and the module lives on", () => {
  const numbers = [0, -0, -1, 5e-324, 1e30, 1e308, Number.NaN, Infinity, -Infinity];
  const others = [undefined, null, true, "", "\ud800", Symbol(), 1n, () => 1, {}, [], [[]], new Date(0)];
  const points = [
    [9, 0],
    [9, 9],
  ];
  const targets = [
    { kind: "linear", position: [9, 0], velocity: [0, 1], acceleration: { x: 0, y: 1, z: 0 } },
    { kind: "circle", center: [9, 0], radius: 1, angularSpeed: 1, phase: 0, axis: [0, 0, 1] },
    { kind: "formula", x: "a", y: "t", z: "0", params: { a: 9 } },
    { kind: "waypoints", points, times: [0, 1], smooth: true, loop: true },
    { kind: "waypoints", points, speed: 1 },
    { kind: "callback", at: (t) => [9, t], maxSpeed: 1, maxAcceleration: 0 },
  ];
  const spoil = (owner, query) => {
    for (const [key, right] of Object.entries(owner)) {
      for (const wrong of [...numbers, ...others]) {
        owner[key] = wrong;
        let answer;
        try {
          answer = aim(query);
        } catch (error) {
          assert.ok(error.name === "LeadshotError" && error.field, error);
        }
        // JSON writes NaN and the infinities as null.
        assert.doesNotMatch(JSON.stringify(answer ?? {}), /null/, `${key} = ${String(wrong)}`);
      }
      owner[key] = right;
      if (typeof right === "object") spoil(right, query);
    }
  };
  for (const target of targets) {
    const query = crossing({ target, pathTime: 0, horizon: 9, tolerance: 0.1, method: "earliest" });
    spoil(query, query);
  }
  assert.equal(aim(crossing()).time, 5);
});

test("what a getter or a proxy throws reaches the caller", () => {
  const thrown = new RangeError("mine");
  const fail = () => {
    throw thrown;
  };
  const withGetter = (key) => Object.defineProperty({}, key, { get: fail, enumerable: true });
  for (const changes of [
    { shot: withGetter("speed") },
    { shooter: { position: withGetter("x") } },
    { shot: new Proxy({}, { ownKeys: fail }) },
    { target: new Proxy({}, { get: fail }) },
    { target: Object.assign(withGetter("at"), { kind: "callback" }) },
    { target: { kind: "formula", x: "t", y: "t", params: withGetter("a") } },
  ]) {
    assert.throws(
      () => aim(crossing(changes)),
      (error) => error === thrown,
    );
  }
});
