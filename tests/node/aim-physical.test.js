import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { aim, aimAll } from "leadshot";
import { crossing, near, refuses } from "./support.js";

const still = (...position) => ({ kind: "linear", position, velocity: [0, 0] });
const lob = { speed: 50, gravity: [0, -10] };

test("every physical case with a known answer", () => {
  const lines = readFileSync(new URL("../cases/aim-physical.jsonl", import.meta.url), "utf8").trim();
  for (const { name, query, expect } of lines.split("\n").map((line) => JSON.parse(line))) {
    const answer = aim(query);
    assert.deepEqual([answer.hit, answer.proven], [expect.hit, true], name);
    assert.equal(answer.fireTime, query.shot.delay ?? 0, name);
    if (expect.hit) near(answer.time, expect.time, 1e-5, name);
    else near(answer.missDistance, expect.missDistance, 1e-3, name);
  }
});

test("aimAll gives the low and the high arc", () => {
  const [low, high] = aimAll(crossing({ target: still(125, 0), shot: lob })).hits;
  near(low.direction.y, Math.sin(Math.PI / 12));
  near(high.direction.y, Math.cos(Math.PI / 12));
});

test("a shot stepped at its tick lands on the target", () => {
  const tick = 1 / 30;
  const { time, direction } = aim(crossing({ target: still(200, 0), shot: { ...lob, tick } }));
  let [y, rise] = [0, 50 * direction.y];
  for (let left = time; left > 0; left -= tick) {
    rise -= 10 * tick;
    y += rise * Math.min(left, tick);
  }
  near(50 * direction.x * time, 200);
  near(y, 0);
});

test("a turret faces along an angle or a vector", () => {
  for (const facing of [Math.PI / 2, [0, 3], { x: 0, y: 1 }]) {
    const shooter = { position: [0, 0], facing, turnRate: 0.5 };
    const answer = aim(crossing({ shooter, target: still(200, 0) }));
    near(answer.fireTime, Math.PI);
    near(answer.time, Math.PI + 2);
  }
});

test("a z in any term makes the answer 3D", () => {
  assert.ok(aim(crossing({ shot: { speed: 100, gravity: [0, 0, -1] } })).direction.z > 0);
});

test("bad terms are refused by name", () => {
  const turret = (fields) => () => aim(crossing({ shooter: { position: [0, 0], ...fields } }));
  refuses(turret({ facing: 0 }), "shooter.turnRate", /with facing/);
  refuses(turret({ turnRate: 1 }), "shooter.facing", /with turnRate/);
  refuses(turret({ facing: Number.NaN, turnRate: 1 }), "shooter.facing", /finite/);
  refuses(() => aim(crossing({ shot: { speed: 1, drag: -1 } })), "shot.drag", /at least 0/);
  refuses(() => aim(crossing({ shot: lob, method: "quadratic" })), "method", /without gravity/);
});
