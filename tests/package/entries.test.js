// The smaller entries of the package.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as whole from "leadshot";
import * as aiming from "leadshot/aim";
import * as colliding from "leadshot/collide";
import * as flying from "leadshot/missile";
import { crossing } from "../node/support.js";

await Promise.all([aiming.init(), colliding.init(), flying.init()]);

const BALL = [{ kind: "sphere", center: [0, 0], radius: 1 }];
const meeting = (parts) => ({
  a: { position: [0, 0], velocity: [4, 0.1], parts },
  b: { position: [10, 0], parts },
  horizon: 5,
});

test("each has its own part and nothing else, and the whole has them all", () => {
  const own = (entry) => Object.keys(entry).filter((name) => !["init", "LeadshotError"].includes(name));
  assert.deepEqual(own(aiming), ["Path", "Tracker", "aim", "aimAll", "aimBatch", "lob", "trajectory"]);
  assert.deepEqual(own(colliding), ["Collider", "slide", "sweep", "sweepAll"]);
  assert.deepEqual(own(flying), ["Missile"]);
  assert.deepEqual(own(whole), [...own(aiming), ...own(colliding), ...own(flying), "World"].sort());
});

test("each answers as the whole does, to the bit", () => {
  const query = crossing({ target: { kind: "formula", x: "300 - 40t", y: "60 sin(2t)" } });
  assert.deepEqual(aiming.aimAll(query), whole.aimAll(query));
  assert.deepEqual(colliding.sweep(meeting(new colliding.Collider(BALL))), whole.sweep(meeting(BALL)));
  for (const guidance of ["simple", "seeker", "lead", "proportional", "intercept"]) {
    const fly = ({ Missile }) =>
      new Missile({ position: [0, 0], heading: 2, guidance }).step({ position: [500, 90], radius: 5 }, 1);
    assert.deepEqual(fly(flying), fly(whole));
  }
});

test("plain data passes between entries, and an instance is refused by name", () => {
  const tracker = new whole.Tracker();
  tracker.observe(0, [400, 0]);
  assert.equal(aiming.aim(crossing({ target: tracker.path() })).time, 4);
  // Each entry has an instance of the same id, which must not be taken for it.
  new aiming.Path(crossing().target);
  const foreign = (field) => ({ name: "LeadshotError", field, message: /an instance from another entry/ });
  assert.throws(() => aiming.aim(crossing({ target: new whole.Path(crossing().target) })), foreign("target"));
  assert.throws(() => colliding.sweep(meeting(new whole.Collider(BALL))), foreign("a.parts"));
  const body = { position: [0, 0], parts: new colliding.Collider(BALL) };
  assert.throws(() => new whole.World().addBody(body), foreign("parts"));
});
