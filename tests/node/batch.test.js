import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, aimBatch } from "leadshot";
import { near, refuses } from "./support.js";

let seed = 1;
function draw() {
  seed = (seed * 48271) % 2147483647;
  return (seed / 2147483647) * 12 - 6;
}

function batch(count, dimensions = 2, Type = Float64Array, number = draw) {
  const numbers = () => Type.from({ length: count * dimensions }, number);
  const shooter = { position: [1, 2, 3].slice(0, dimensions) };
  return { shooter, shot: { speed: 5 }, positions: numbers(), velocities: numbers() };
}

test("every target gets the answer of aim, across chunks", () => {
  // Whole numbers meet every tie: equal speeds, grazes, zero range.
  for (const [Type, number, settings] of [
    [Float64Array, draw, {}],
    [Float32Array, draw, { horizon: 2, tolerance: 0.5 }],
    [Float64Array, () => Math.round(draw()), { horizon: 2 }],
  ]) {
    for (const dimensions of [2, 3]) {
      const { positions, velocities, ...gun } = { ...batch(4321, dimensions, Type, number), ...settings };
      if (settings.horizon) gun.shooter.velocity = [1, -1];
      const aims = aimBatch({ ...gun, positions, velocities });
      assert.equal(aims.hit.length, 4321);
      assert.ok(aims.hit.includes(0) && aims.hit.includes(1));
      aims.hit.forEach((hit, index) => {
        const item = (array) => array.subarray(index * dimensions, (index + 1) * dimensions);
        const target = { kind: "linear", position: item(positions), velocity: item(velocities) };
        const expected = aim({ ...gun, target });
        assert.equal(hit, Number(expected.hit));
        for (const key of ["time", "missDistance"]) near(aims[key][index], expected[key], 1e-9, key);
        for (const key of ["direction", "point"]) {
          const wanted = Object.values(expected[key]);
          for (const [axis, actual] of item(aims[key]).entries()) near(actual, wanted[axis], 1e-9, key);
        }
      });
    }
  }
});

test("a result outlasts later calls, unless it is given as out", () => {
  const first = aimBatch(batch(100));
  const [copy, { time }] = [structuredClone(first), first];
  const next = batch(100);
  const expected = aimBatch(next);
  assert.deepEqual(first, copy);
  assert.equal(aimBatch({ ...next, out: first }), first);
  assert.equal(first.time, time);
  assert.deepEqual(first, expected);
  for (const other of [batch(7, 3), batch(0), batch(300)]) {
    assert.deepEqual(aimBatch({ ...other, out: first }), aimBatch(other));
  }
});

test("dimensions overrides what the shooter implies", () => {
  const query = { ...batch(6), shooter: { position: { x: 1, y: 2, z: 0 } } };
  assert.equal(aimBatch(query).hit.length, 4);
  assert.equal(aimBatch({ ...query, dimensions: 2 }).hit.length, 6);
});

test("bad input is named", () => {
  const refused = (changes, ...error) => refuses(() => aimBatch({ ...batch(3), ...changes }), ...error);
  const spoilt = batch(5000);
  spoilt.velocities[8001] = Number.NaN;
  refused(spoilt, "velocities[8001]", /target 4000.*finite/);
  refused({ positions: [1, 2] }, "positions", /Float64Array/);
  refused({ positions: new Float64Array(5) }, "positions", /2 numbers a target/);
  refused({ velocities: new Float64Array(4) }, "velocities", /as long as positions/);
  refused({ dimensions: 4 }, "dimensions", /2 or 3/);
  refused({ out: 3 }, "out", /earlier result/);
  refused({ horizn: 3 }, "horizn", /did you mean/);
  refused({ shot: { speed: 5, gravity: [0, -9] } }, "shot", /use aim/);
  refused({ shooter: { position: [0, 0], facing: [1, 0], turnRate: 1 } }, "shooter", /use aim/);
  refuses(() => aimBatch(), "", /must be an object/);
});
