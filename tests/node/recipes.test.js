// Runs the manual's own code blocks, and checks each shot without the library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Collider } from "leadshot";
import { slide, walk } from "./own-character.js";
import { near, run } from "./support.js";

test("the README", async () => {
  const { hit, time, direction } = await run("README.md", "Leadshot", "hit, time, direction");
  assert.ok(hit);
  near(direction.x * 250 * time, 300 - 40 * time, 1e-5);
  near(direction.y * 250 * time, 200 + 60 * Math.sin(2 * time), 1e-5);
});

test("the tower-defence turret", async () => {
  const { aims, best } = await run("docs/recipes.md", "A tower-defence turret", "aims, best");
  assert.deepEqual([[...aims.hit], best], [[0, 1, 0], 1]);
  const [time, fireTime, x, y] = [aims.time[1], aims.fireTime[1], aims.direction[2], aims.direction[3]];
  assert.ok(fireTime > 0 && Math.acos(y) <= 2 * fireTime + 1e-6, "the turret has had time to turn");
  const [walked, flown] = [280 + 60 * time, 400 * (time - fireTime)];
  assert.ok(walked > 300 && walked < 500, "the creep is round the corner");
  near(Math.hypot(200 + x * flown - 300, 100 + y * flown - (walked - 300)), 0, 1e-6);
});

test("the rifle, and the lob", async () => {
  const { answer, tracer } = await run("docs/recipes.md", "A rifle", "answer, tracer");
  const { x, y, z } = answer.direction;
  const [at, air, step] = [[0, 1.5, 0], [790 * x, 790 * y, 790 * z + 4], answer.time / 1e6];
  for (let left = 1e6; left > 0; left--) {
    const slowing = 0.0011 * Math.hypot(...air);
    for (const axis of [0, 1, 2]) {
      at[axis] += (air[axis] - (axis === 2 ? 4 : 0)) * step;
      air[axis] -= (slowing * air[axis] + (axis === 1 ? 9.81 : 0)) * step;
    }
  }
  near(Math.hypot(at[0] - 640, at[1] - 12, at[2] - 3 * answer.time), 0, 1e-3);
  near(tracer.at(answer.time).z, 3 * answer.time, 1e-5);
  const { grenade } = await run("docs/weapons.md", "Lobs", "grenade");
  near(Math.hypot(grenade.velocity.x - 20, grenade.velocity.y - 10, grenade.time - 2), 0, 1e-9);
});

test("the space fighter", async () => {
  const { answer, enemyAt, now } = await run("docs/recipes.md", "A space fighter", "answer, enemyAt, now");
  const { hit, time, direction } = answer;
  assert.ok(hit);
  const shot = [600 * direction.x + 80, 600 * direction.y, 600 * direction.z + 20];
  assert.ok(Math.hypot(...enemyAt(now + time).map((at, axis) => at - shot[axis] * time)) < 3);
});

test("the mortar", async () => {
  const { high } = await run("docs/recipes.md", "A mortar", "high");
  assert.ok(high.direction.y > Math.SQRT1_2);
  let [x, y, vx, vy] = [0, 0, 80 * high.direction.x, 80 * high.direction.y];
  while (y >= 0) {
    [vx, vy] = [vx + (0.05 * (-6 - vx)) / 60, vy + (-9.81 - 0.05 * vy) / 60];
    [x, y] = [x + vx / 60, y + vy / 60];
  }
  near(x - (vx * y) / vy, 350 - 4 * high.time, 1e-3);
});

test("the pages on engines, tracking and batches", async () => {
  assert.ok((await run("docs/engines.md", "Engines", "direction")).direction.y > 0.7);
  assert.ok((await run("docs/tracking.md", "Tracking", "answer")).answer.hit);
  assert.deepEqual([...(await run("docs/batch.md", "Batches", "aims")).aims.hit], [1, 0]);
});

test("the line of fire", async () => {
  const { low, high, none } = await run("docs/recipes.md", "A line of fire", "low, high, none");
  const raised = Math.asin((400 * 9.81) / 70 ** 2) / 2;
  near(low.direction.y, Math.sin(raised), 1e-6);
  near(high.direction.y, Math.cos(raised), 1e-6);
  assert.equal(none, null);
});

test("a character made of sweeps crosses seams, climbs stairs, and slides along a wall into a corner", () => {
  const tile = (x, z) => [x, 0, z, x + 1, 0, z, x, 0, z + 1, x + 1, 0, z, x + 1, 0, z + 1, x, 0, z + 1];
  const floor = Array.from({ length: 400 }, (_, index) =>
    tile((index % 20) - 5, Math.floor(index / 20) - 10),
  );
  const box = (center, halfSize) => ({ kind: "box", center, halfSize });
  const stairs = [0, 1, 2, 3, 4].map((step) => box([9 + 0.3 * step, 0.18 * step + 0.09, 0], [4, 0.09, 9]));
  const walls = [box([12, 2, 0], [0.5, 4, 9]), box([0, 2, 2.5], [20, 4, 0.5])];
  const level = new Collider([{ kind: "mesh", positions: floor.flat() }, ...stairs, ...walls]);
  const is = (position, expected) =>
    position.forEach((value, axis) => void near(value, expected[axis], 1e-9));
  const go = (position, frames, step) => Array.from({ length: frames }).reduce(step, position);

  is(
    go([-4, -0.01, 0.3], 100, (at) => slide(level, at, [0.05, -0.02, 0.04])),
    [1, 0, 1.7],
  );
  const top = go([0, 0, 0], 300, (at) => walk(level, at, [0.05, 0, 0.02], 0.1));
  is(top, [11.2, 0.9, 1.7]);
  is(
    go(top, 200, (at) => walk(level, at, [-0.05, 0, 0], 0.1)),
    [1.2, 0, 1.7],
  );
});

test("the page on sliding", async () => {
  const { player, update } = await run("docs/sliding.md", "Sliding", "player, update");
  for (let frame = 0; frame < 240; frame++) update(1 / 60, 3, 1, false);
  assert.ok(player.grounded);
  near(Math.hypot(player.position.x - 6.7, player.position.y - 0.2, player.position.z - 4), 0, 1e-9);
  update(1 / 60, 3, 0, true);
  assert.ok(!player.grounded && player.position.y > 0.28);
});
