// Runs the JavaScript that the guide shows against the library.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { aim } from "leadshot";
import { near } from "./support.js";

const page = readFileSync(new URL("../../www/guide/aiming.html", import.meta.url), "utf8");

function listing(name) {
  const blocks = [...page.matchAll(/<code class="language-javascript">(.*?)<\/code>/gs)];
  const [, html] = blocks.find(([block]) => block.includes(`function ${name}(`));
  const text = html
    .replace(/<\/?i>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
  return new Function(`${text.replaceAll("&amp;", "&")}\nreturn ${name};`)();
}

/** Asserts that `lead` agrees with the library, and returns whether there is a hit. */
function check(lead, r, v, speed) {
  const target = { kind: "linear", position: r, velocity: v };
  const query = { shooter: { position: [0, 0] }, target, shot: { speed }, horizon: 1e9, tolerance: 0 };
  const expected = aim(query);
  const answer = lead({ x: r[0], y: r[1] }, { x: v[0], y: v[1] }, speed);
  const label = JSON.stringify([r, v, speed]);
  assert.equal(answer !== null, expected.hit, label);
  if (!answer) return false;
  near(answer.time, expected.time, 1e-7 * expected.time, label);
  near(answer.x, expected.direction.x, 1e-7, label);
  near(answer.y, expected.direction.y, 1e-7, label);
  return true;
}

for (const name of ["leadQuadratic", "leadVector"]) {
  const lead = listing(name);

  test(`${name} holds in the edge cases`, () => {
    assert.ok(check(lead, [0, 0], [30, 40], 10), "zero range");
    assert.ok(check(lead, [400, 0], [-60, 80], 100), "equal speeds, approaching");
    assert.ok(!check(lead, [400, 0], [60, 80], 100), "equal speeds, receding");
    assert.ok(check(lead, [400, 0], [-200, 30], 100), "faster, approaching");
    assert.ok(!check(lead, [400, 0], [200, 30], 100), "a shot into the past");
    assert.ok(!check(lead, [400, 0], [-20, 150], 100), "crossing too fast");
  });

  test(`${name} agrees with the library on seeded draws`, () => {
    let seed = 1;
    const within = (reach) => {
      seed = (seed * 48271) % 2147483647;
      return reach * (seed / 2 ** 30 - 1);
    };
    let hits = 0;
    for (let draw = 0; draw < 5000; draw++) {
      const r = [within(500), within(500)];
      hits += Number(check(lead, r, [within(200), within(200)], 155 + within(145)));
      const k = 1 + (draw % 50);
      assert.equal(check(lead, r, [3 * k, 4 * k], 5 * k), 3 * r[0] + 4 * r[1] < 0);
    }
    assert.ok(hits > 1000 && hits < 4000, `${hits} hits`);
  });
}
