// Makes the damaged calls, where a hang can be seen from outside. It announces each before making it.

import "../support.js";
import assert from "node:assert/strict";
import { inspect } from "node:util";
import { parentPort, workerData } from "node:worker_threads";
import { LeadshotError } from "leadshot";
import { Broken, calls } from "./calls.js";
import { damage, seeded } from "./damage.js";

function checkResult(value, trail, dimensions) {
  if (typeof value === "number") assert.ok(Number.isFinite(value), `${trail} is ${value}`);
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) checkResult(item, `${trail}.${key}`, dimensions);
  if (!/(direction|normal)$/.test(trail)) return;
  const coordinates = Object.values(value);
  const size = ArrayBuffer.isView(value) ? dimensions : coordinates.length;
  while (coordinates.length > 0) {
    const length = Math.hypot(...coordinates.splice(0, size));
    assert.ok(Math.abs(length - 1) < 1e-9, `${trail} has length ${length}`);
  }
}

function checkRefusal(error) {
  if (error instanceof Broken || !(error instanceof LeadshotError)) throw error;
  const named = error.field ? error.message.startsWith(error.field) : error.message.startsWith("the input ");
  assert.ok(named, `no field is named: ${error.message}`);
}

const { rounds, seed } = workerData;
for (const { covers, inputs, run } of calls) {
  const known = inputs.map(run)[0];
  let answered = 0;
  for (let round = 0; round < rounds; round++) {
    const { input, changes } = damage(inputs, seeded(seed * 1e6 + round));
    const call = `${covers[0]} ${inspect(Object.fromEntries(changes), { breakLength: Infinity, depth: 1 })}`;
    parentPort.postMessage({ call });
    try {
      let result;
      try {
        result = run(input);
        answered++;
      } catch (error) {
        checkRefusal(error);
      }
      checkResult(result, "result", input.query?.dimensions ?? 2);
      if (round % 10 === 9) assert.deepEqual(run(inputs[0]), known);
    } catch (error) {
      parentPort.postMessage({ fault: `${call}: ${error}` });
    }
  }
  if (answered === 0 || answered === rounds)
    parentPort.postMessage({ fault: `${covers[0]} answered ${answered} times` });
}
