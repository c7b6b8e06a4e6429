import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, aimAll, Path } from "leadshot";
import { crossing, near, refuses } from "./support.js";

const line = (t) => [400, 60 * t];
const aimAt = (at, bounds = {}) => aim(crossing({ target: { kind: "callback", at, ...bounds } }));

test("only a callback with a bound gives a proven answer", () => {
  for (const bounds of [{}, { maxSpeed: 60 }, { maxAcceleration: 0 }]) {
    const answer = aimAt(line, bounds);
    near(answer.time, 5);
    assert.equal(answer.proven, Object.keys(bounds).length > 0);
  }
});

test("at is called as a method, once for each evaluation", () => {
  class Target {
    kind = "callback";
    #calls = 0;
    at(t) {
      this.#calls++;
      return line(t);
    }
    get calls() {
      return this.#calls;
    }
  }
  const target = new Target();
  assert.equal(aim(crossing({ target })).evaluations, target.calls);
});

test("whatever a callback throws reaches the caller, however often", () => {
  // Each exception that unwound through the wasm would leak some of its 1 MB stack.
  for (let round = 0; round < 5000; round++) {
    for (const thrown of [{ mine: true }, undefined]) {
      let caught = "nothing";
      try {
        aimAt(() => {
          throw thrown;
        });
      } catch (error) {
        caught = error;
      }
      assert.equal(caught, thrown);
    }
  }
  near(aimAt(line).time, 5);
});

test("a bad result is named with its time", () => {
  refuses(() => aimAt(() => {}), "target.at(0)", /must be a vector.*got undefined/);
  refuses(() => aimAt(() => ({ x: 1, y: Number.NaN })), "target.at(0).y", /finite/);
});

test("a callback may use the library, catch its errors, and grow its memory", () => {
  const spatial = new Path({ kind: "callback", at: (t) => [...line(t), 0] });
  const points = Array.from({ length: 20_000 }, (_, index) => [index, 0]);
  const kept = [];
  const at = (t) => {
    assert.throws(() => aim({}));
    assert.equal(aimAll(crossing()).hits.length, 1);
    if (kept.length < 3) kept.push(new Path({ kind: "waypoints", points, speed: 1 }));
    const { x, y } = spatial.at(t);
    return { x, y };
  };
  assert.deepEqual(aimAt(at, { maxSpeed: 60 }), aimAt(line, { maxSpeed: 60 }));
});

test("a callback may free its own path", () => {
  const target = new Path({
    kind: "callback",
    at(t) {
      target.free();
      return line(t);
    },
  });
  near(aim(crossing({ target })).time, 5);
});

test("endless re-entry is refused", () => {
  const at = () => aimAt(at).point;
  assert.throws(() => aimAt(at), /levels deep/);
  near(aimAt(line).time, 5);
});
