// Runs the manual's own code blocks, and checks each shot without the library.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { near } from "./support.js";

/** Runs the first JavaScript block under a heading, and returns the variables in `names`. */
function run(file, heading, names) {
  const page = readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  const [, block] = page.split(`# ${heading}\n`)[1].match(/```js\n(.*?)```/s);
  const code = `${block.replace('"leadshot"', `"${import.meta.resolve("leadshot")}"`)}export { ${names} };`;
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

test("the README", async () => {
  const { hit, time, direction } = await run("README.md", "Leadshot", "hit, time, direction");
  assert.ok(hit);
  near(direction.x * 250 * time, 300 - 40 * time, 1e-5);
  near(direction.y * 250 * time, 200 + 60 * Math.sin(2 * time), 1e-5);
});

test("the tower-defence turret", async () => {
  const { answer } = await run("docs/recipes.md", "A tower-defence turret", "answer");
  const { hit, time, fireTime, direction } = answer;
  assert.ok(hit && fireTime > 0);
  assert.ok(Math.acos(-direction.x) <= 2 * fireTime + 1e-6, "the turret has had time to turn");
  const [walked, flown] = [280 + 60 * time, 400 * (time - fireTime)];
  assert.ok(walked > 300 && walked < 500, "the creep is round the corner");
  assert.ok(Math.hypot(200 + direction.x * flown - 300, 100 + direction.y * flown - (walked - 300)) <= 8);
});

test("the space fighter", async () => {
  const { answer, enemyAt, now } = await run("docs/recipes.md", "A space fighter", "answer, enemyAt, now");
  const { hit, time, direction } = answer;
  assert.ok(hit);
  const shot = [600 * direction.x + 80, 600 * direction.y, 600 * direction.z + 20];
  assert.ok(Math.hypot(...enemyAt(now + time).map((at, axis) => at - shot[axis] * time)) < 3);
});

test("the mortar", async () => {
  const { high, hits } = await run("docs/recipes.md", "A mortar", "high, hits");
  assert.ok(high.direction.y > Math.SQRT1_2 && hits[0].direction.y < Math.SQRT1_2);
  let [x, y, vx, vy] = [0, 0, 80 * high.direction.x, 80 * high.direction.y];
  while (y >= 0) {
    [vx, vy] = [vx + (0.05 * (-6 - vx)) / 60, vy + (-9.81 - 0.05 * vy) / 60];
    [x, y] = [x + vx / 60, y + vy / 60];
  }
  near(x - (vx * y) / vy, 350 - 4 * high.time, 1e-3);
});

test("the pages on tracking and batches", async () => {
  assert.ok((await run("docs/tracking.md", "Tracking", "answer")).answer.hit);
  assert.deepEqual([...(await run("docs/batch.md", "Batches", "aims")).aims.hit], [1, 0]);
});
