// Damaged input to every export gives a sound answer, or an error that names the field.
// HOSTILE_ROUNDS sets the number of calls to each, and HOSTILE_SEED chooses other ones.

import "./support.js";
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import * as leadshot from "leadshot";
import { calls, instances } from "./hostile/calls.js";

/** Milliseconds. Only a call that never returns comes near it. */
const WATCHDOG = 120_000;

const members = (owner, ...skipped) =>
  Object.getOwnPropertyNames(owner).filter((name) => !skipped.includes(name));

test("the calls cover every export and member", () => {
  // `init` has its own tests, and `free` is tested below.
  const exported = Object.entries(leadshot).filter(([name]) => name !== "init" && name !== "LeadshotError");
  const names = exported.flatMap(([name, value]) => {
    const own = members(value, "length", "name", "prototype");
    const inherited = members(value.prototype, "constructor", "free");
    return [name, ...[...own, ...inherited].map((member) => `${name}.${member}`)];
  });
  assert.deepEqual(new Set(calls.flatMap((call) => call.covers)), new Set(names));
});

test("damaged input never gives a NaN, a crash or a hang", async () => {
  const workerData = {
    rounds: Number(process.env.HOSTILE_ROUNDS ?? 60),
    seed: Number(process.env.HOSTILE_SEED ?? 1),
  };
  const worker = new Worker(new URL("hostile/worker.js", import.meta.url), { workerData });
  const faults = [];
  let latest;
  const watchdog = setTimeout(() => {
    faults.push(`${latest} hangs`);
    worker.terminate();
  }, WATCHDOG);
  worker.on("message", ({ call, fault }) => {
    watchdog.refresh();
    if (fault) faults.push(fault);
    else latest = call;
  });
  await once(worker, "exit").finally(() => clearTimeout(watchdog));
  assert.deepEqual(faults, []);
});

test("every member refuses a freed instance, and one of another class", () => {
  const part = { kind: "sphere", center: [0, 0], radius: 1 };
  const placed = { position: [0, 0], heading: 0 };
  const engine = { maxSpeed: 1, acceleration: 1, turnRate: 1 };
  const valid = {
    observe: [0, [0, 0]],
    addBody: [{ ...placed, parts: [part] }],
    addShip: [{ ...placed, parts: [part], engine, pilot: { kind: "passive" } }],
    addMissile: [{ ...placed, target: 2 }],
    set: [1, {}],
    order: [2, []],
    enqueue: [2, []],
    control: [3, {}],
    controls: [2],
  };
  const live = instances();
  for (const [index, instance] of instances().entries()) {
    instance.free();
    instance.free();
    // These take over the freed instance's memory.
    const heirs = instances();
    const prototype = Object.getPrototypeOf(instance);
    for (const name of members(prototype, "constructor", "free")) {
      const { value, get } = Object.getOwnPropertyDescriptor(prototype, name);
      const input = valid[name] ?? (instance instanceof leadshot.Missile ? [null, 1] : [1]);
      const use = (owner) => () => (value ?? get).apply(owner, input);
      assert.throws(use(instance), { name: "LeadshotError", message: /free/ }, name);
      assert.throws(
        use(live[(index + 1) % live.length]),
        { name: "LeadshotError", message: /must be/ },
        name,
      );
    }
    for (const heir of heirs) heir.free();
  }
});
