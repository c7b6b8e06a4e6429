// Runs the JavaScript that the guide shows against the library, and its GDScript in emulation.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { aim } from "leadshot";
import { gdscript } from "../listings/gdscript.js";
import { near } from "./support.js";

const page = readFileSync(new URL("../../www/guide/aiming.html", import.meta.url), "utf8");

function listing(language, name) {
  const blocks = [...page.matchAll(new RegExp(`<code class="language-${language}">(.*?)</code>`, "gs"))];
  const [, html] = blocks.find(([block]) => block.includes(` ${name}(`));
  return html.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
}

const javascript = (name) => new Function(`${listing("javascript", name)}\nreturn ${name};`)();

/** Gives a GDScript listing the JavaScript one's form of answer. */
function inGodot(source) {
  const lead = gdscript(source);
  return (r, v, u) => {
    const { time, direction } = lead(r, v, u);
    return time === undefined ? null : { time, x: direction?.x, y: direction?.y };
  };
}

const LISTINGS = {
  leadQuadratic: javascript("leadQuadratic"),
  leadVector: javascript("leadVector"),
  lead_quadratic: inGodot(listing("gdscript", "lead_quadratic")),
  lead_vector: inGodot(listing("gdscript", "lead_vector")),
};

/** The usual way to write them, with Vector2's own methods and no margin. They give only the time. */
const WITHOUT_MARGIN = [
  `func lead_quadratic(r: Vector2, v: Vector2, u: float) -> Dictionary:
    var a := v.dot(v) - u * u
    var h := v.dot(r)
    var c := r.dot(r)
    var d := h * h - a * c
    if d < 0.0 or (h >= 0.0 and a >= 0.0):
        return {}
    var time: float = c / (sqrt(d) - h) if h < 0.0 else (sqrt(d) + h) / -a
    return {"time": time}`,
  `func lead_vector(r: Vector2, v: Vector2, u: float) -> Dictionary:
    var distance := r.length()
    var away := r.dot(v) / distance
    var across := r.cross(v) / distance
    if absf(across) > u:
        return {}
    var forward := sqrt(u * u - across * across)
    var spare := u * u - v.dot(v)
    var closing: float = forward - away if away < 0.0 else spare / (forward + away)
    if closing > 0.0:
        return {"time": distance / closing}
    return {}`,
];

function seeded() {
  let seed = 1;
  return (reach) => {
    seed = (seed * 48271) % 2147483647;
    return Math.fround(reach * (seed / 2 ** 30 - 1));
  };
}

/** The times of the hits on targets that flee at `direction.normalized() * u`, worked in 32 bits. */
function hitsOnFleeing(lead) {
  const [within, single] = [seeded(), Math.fround];
  const times = [];
  for (let draw = 0; draw < 20_000; draw++) {
    const [bearing, u] = [within(Math.PI), 155.1 + within(145)];
    const [x, y] = [Math.cos, Math.sin].map((part) => single(7 * part(bearing)));
    const length = single(Math.sqrt(single(single(x * x) + single(y * y))));
    const v = { x: single(single(x / length) * single(u)), y: single(single(y / length) * single(u)) };
    const toTarget = bearing + within(1.5);
    const answer = lead({ x: single(400 * Math.cos(toTarget)), y: single(400 * Math.sin(toTarget)) }, v, u);
    if (answer) times.push(answer.time);
  }
  return times;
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

test("in Godot's floats, listings with no margin hit targets that flee at equal speed", () => {
  for (const source of WITHOUT_MARGIN) {
    const late = hitsOnFleeing(inGodot(source)).filter((time) => time > 1e6);
    assert.ok(late.length > 5000, `${late.length} hits`);
  }
});

for (const [name, lead] of Object.entries(LISTINGS)) {
  test(`${name} hits no target that flees at equal speed, but catches a slightly slower one`, () => {
    assert.deepEqual(hitsOnFleeing(lead), []);
    assert.ok(check(lead, [400, 0], [60, 80], 100.001));
  });

  test(`${name} holds in the edge cases`, () => {
    assert.ok(check(lead, [0, 0], [30, 40], 10), "zero range");
    assert.ok(check(lead, [400, 0], [-60, 80], 100), "equal speeds, approaching");
    assert.ok(!check(lead, [400, 0], [60, 80], 100), "equal speeds, receding");
    assert.ok(check(lead, [400, 0], [-200, 30], 100), "faster, approaching");
    assert.ok(!check(lead, [400, 0], [200, 30], 100), "a shot into the past");
    assert.ok(!check(lead, [400, 0], [-20, 150], 100), "crossing too fast");
  });

  test(`${name} agrees with the library on seeded draws`, () => {
    const within = seeded();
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
