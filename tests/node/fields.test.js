import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, init } from "leadshot";

await init();

test("an optional field counts however the object holds it", () => {
  const time = (shot) =>
    aim({
      shooter: { position: [0, 0] },
      target: { kind: "linear", position: [100, 0], velocity: [0, 0] },
      shot,
    }).time;
  class Shell {
    speed = 50;
    get delay() {
      return 3;
    }
  }
  for (const shot of [
    { speed: 50, delay: 3 },
    new Shell(),
    Object.assign(Object.create({ delay: 3 }), { speed: 50 }),
    Object.defineProperty({ speed: 50 }, "delay", { value: 3 }),
    new Proxy({}, { get: (_, key) => ({ speed: 50, delay: 3 })[key] }),
  ]) {
    assert.ok(Math.abs(time(shot) - 5) < 1e-9);
  }
});
